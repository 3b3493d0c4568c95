title: The build command does not turn on the {provider_name} provider
listed_as: The build command does not turn on the provider
affects: All releases
match:
  - 'Specified provider \W*(?P<provider>[A-Za-z]+)ExecutionProvider\W* is not in available provider name'
  - '(?P<provider>[A-Za-z]+) execution provider is not (supported|enabled) in this build'
  - 'This binary was not compiled with (?P<provider>[A-Za-z]+) support'
describes:
  - '(\bno|(can.?n?.?t|could ?n.t|could not|unable to) find( the)?) \W?(lib)?onnxruntime_providers_(?P<provider>[a-z]+)\.(so|dll)'
  - 'onnxruntime_providers_(?P<provider>[a-z]+)\.(so|dll)\W* (file )?(is |was )?(missing|(not|never) (generated|created|produced|built))'
  - '\b(?P<provider>[A-Za-z]+)ExecutionProvider\W? (is )?(not (available|listed)|missing|unavailable)'
rule: provider-option
requires: {provider_is_built: "no"}
outranks: [provider-not-in-python-package, provider-not-in-native-build]
cause: >-
  A provider is compiled in only with its own option, and your command has no `{provider_option}`.
  Giving the path of its SDK does not turn it on.
fix:
  - text: Add `{provider_option}`, build again, and replace the library or wheel that you installed.
    build: {set: {"{provider_option}": null}}
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/26994
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/tools/ci_build/build_args.py
examples:
  matches:
    - |-
      ./build.sh --build_wheel --cuda_home /opt/cuda-12.6 --cudnn_home /usr/share/cuda
      UserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names.Available providers: 'CPUExecutionProvider'
    - |-
      ./build.sh --config Release --build_shared_lib
      XNNPACK execution provider is not supported in this build.
    - |-
      ./build.sh --config Release --build_java
      This binary was not compiled with CoreML support.
    - |-
      ./build.sh --build_shared_lib --cuda_home /usr/local/cuda
      Afterwards there is no libonnxruntime_providers_cuda.so.
    - |-
      ./build.sh --build_shared_lib --use_cuda --tensorrt_home /opt/trt
      libonnxruntime_providers_tensorrt.so is not generated.
    - |-
      ./build.sh --build_wheel --config Release
      With that wheel, DnnlExecutionProvider is not available.
  ignores:
    - |-
      ./build.sh --build_shared_lib --use_tensorrt
      libonnxruntime_providers_cuda.so is not generated.
