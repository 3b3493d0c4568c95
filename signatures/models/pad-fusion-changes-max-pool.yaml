title: An optimization changes the results of `Pad` followed by `MaxPool`
affects: 1.17 to 1.31
describes:
  - '\A[^\n]*(\bPad(_?Fusion)?\b[^\n]*MaxPool[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*\bPad(_?Fusion)?\b[^\n]*MaxPool)'
also:
  - 'DISABLE_ALL|optimi[sz]ation|fusion'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
  - '\A[^\n]*\b(shapes?|types?|dimensions?)\b'
requires: {ort_version: '>=1.17,<1.32.0'}
cause: >-
  `Pad_Fusion` moves the padding into the `MaxPool`, which ignores padded cells instead of seeing
  zeros. The output differs where a window at the edge has only negative values.
fix:
  - text: Upgrade to 1.32 or later.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `Pad_Fusion`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["Pad_Fusion"])
fixed_in: '1.32.0'
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406c/onnxruntime/core/optimizer/pad_fusion.cc
examples:
  matches:
    - |-
      Title: Pad and MaxPool give a wrong result with optimizations on
      onnxruntime 1.28.0. It is right with ORT_DISABLE_ALL.
  ignores:
    - |-
      Title: Pad and MaxPool give the wrong output shape
      onnxruntime 1.28.0. It is right with ORT_DISABLE_ALL.
    - |-
      Title: [OpenVINO] Pad and MaxPool give a wrong result with optimizations on
      onnxruntime 1.28.0. It is right with ORT_DISABLE_ALL.
    - |-
      Title: Pad and MaxPool give a wrong result
      onnxruntime 1.28.0.
proof:
  model: >-
    (float[1,1,2,2] x) => (float[?,?,?,?] y) <int64[8] pads = {0,0,1,1,0,0,1,1}>
    { p = Pad(x, pads) y = MaxPool<kernel_shape = [2,2], pads = [0,0,0,0]>(p) }
  code: |
    import numpy, onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    assert tiny.run(session, x=-numpy.ones((1, 1, 2, 2), "f"))[0].max() == 0
  silent: true
  says: "Pad and MaxPool are wrong with optimizations on"
  cures:
    - {fix: Upgrade, release: named}
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
