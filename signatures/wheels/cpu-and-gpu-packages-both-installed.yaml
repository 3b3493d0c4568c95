title: Two ONNX Runtime packages are installed, and overwrite each other
affects: All releases
failures:
  - {kind: provider, reason: not-in-package, provider: CUDA|Tensorrt|Dml|OpenVINO}
match:
  - 'get_available_providers\(\)+[^\[]*\[\W?(AzureExecutionProvider\W+)?CPUExecutionProvider\W?\]'
  - '\[\W?AzureExecutionProvider\W+CPUExecutionProvider\W?\]'
  - 'module .onnxruntime. has no attribute'
  - 'multiple onnxruntime packages are installed'
  - 'Available providers\W+AzureExecutionProvider\W+CPUExecutionProvider'
describes:
  - '(n.t|not|never) (\w+ ){0,2}(us(e|es|ing)|detect\w*|find\w*|see\w*|pick\w* up|run\w* on) (the |my )?(GPU|CUDA)\b'
  - 'only (shows|lists|returns|has|offers) (the )?\W?(Azure\w*\W+(and\W+)?)?CPUExecutionProvider|providers (are|is) only \W?(Azure|CPU)|only \W?CPUExecutionProvider\W? is (shown|listed|available)'
  - '(CUDA|Dml|OpenVINO)ExecutionProvider\W* (is )?(not (in|available|listed|among|visible)|missing|gone|unavailable|disappear)'
rule: installed-packages
requires: {installed: [several, shadowed]}
when: {binding: python, os: not macos}
because: the report shows {rivals_in_words} in one environment
cause: >-
  {rivals_in_words} install into the same folder, so with both the last one wins, and removing one
  breaks the other. Here the wrong one has most likely won; other libraries often pull one in. Your
  CUDA and driver versions play no part in this.
fix:
  - text: Uninstall all of them, then install only the one that you need.
    run: "{replacement}"
    when: {on_jetson: "no", install: package}
  - text: >-
      Uninstall both, and install only {jetson_wheel|the GPU wheel for your JetPack}. The last line should list
      `CUDAExecutionProvider`. {jetson_install_notes|}
    run: "{jetson_install}"
    when: {install: package}
  - text: To keep a GPU wheel of your own, uninstall all of them, then install only that one again.
    run: python -m pip uninstall -y {rival_packages}
    requires: {own_wheel: "yes"}
  - text: >-
      Check `python -m pip list` after installing anything that depends on `onnxruntime`, since that
      brings the CPU package back.
sources:
  - https://github.com/microsoft/onnxruntime/issues/23833
  - https://github.com/microsoft/onnxruntime/issues/23736
  - https://github.com/microsoft/onnxruntime/issues/3326
  - https://github.com/Gourieff/comfyui-reactor-node/issues/236
examples:
  matches:
    - |
      UserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names.Available providers: 'AzureExecutionProvider, CPUExecutionProvider'
      onnxruntime      1.19.2
      onnxruntime-gpu  1.19.2
    - |
      I installed onnxruntime-gpu, yet
      >>> ort.get_available_providers()
      ['AzureExecutionProvider', 'CPUExecutionProvider']
    - |
      My model does not use the GPU. pip list shows:
      onnxruntime      1.20.1
      onnxruntime-gpu  1.20.0
    - |
      I have onnxruntime-gpu, and after pip uninstall onnxruntime I get
      AttributeError: module 'onnxruntime' has no attribute 'InferenceSession'
    - 'I installed onnxruntime-gpu, yet it only lists CPUExecutionProvider.'
    - 'UserWarning: Specified provider ''CUDAExecutionProvider'' is not in available provider names.Available providers: ''DmlExecutionProvider, CPUExecutionProvider'''
    - 'I installed onnxruntime-directml, but DmlExecutionProvider is not in the list of available providers.'
    - "I installed onnxruntime-gpu, yet `ort.get_available_providers()` gives only `['CPUExecutionProvider']`."
    - "I installed onnxruntime-gpu, and the list is ['AzureExecutionProvider', 'CPUExecutionProvider']"
    - |-
      onnxruntime==1.22.0
      onnxruntime-gpu==1.22.0
      WARNING: multiple onnxruntime packages are installed to the same location. Please 'pip uninstall` all above packages, then `pip install` only one of them.
    - "I installed onnxruntime-gpu, yet it says: Available providers: 'AzureExecutionProvider, CPUExecutionProvider'"
  ignores:
    - |
      The session doesn't use the GPU.
      pip uninstall onnxruntime onnxruntime-gpu -y
      pip install onnxruntime-gpu
proof:
  language: pip
  with: [numpy]
  files:
    main.py: |
      import onnxruntime
      session = onnxruntime.InferenceSession("model.onnx", providers=["OpenVINOExecutionProvider"])
      assert "OpenVINOExecutionProvider" in session.get_providers()
  code: |
    pip install -q onnxruntime-openvino && pip install -q onnxruntime==$RELEASE
    pip list
    python main.py
  since: '1.19'
  cures:
    - {fix: then install only the one, replace: {pip list: PASTE}}
