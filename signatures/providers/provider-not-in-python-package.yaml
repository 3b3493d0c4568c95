title: The installed Python package has no {provider} provider
listed_as: The installed Python package lacks the provider
affects: All releases
match:
  - 'Specified provider \W*(?P<provider>ROCM|MIGraphX|QNN|CANN|Dnnl|ACL|Xnnpack|WebGpu|NvTensorRTRTX|VitisAI)ExecutionProvider\W* is not in available provider name'
  - 'Unknown Provider Type: (?P<provider>ROCM|MIGraphX|QNN|CANN|Dnnl|ACL|Xnnpack|WebGpu|NvTensorRTRTX|VitisAI)ExecutionProvider'
describes:
  - '\A[^\n]*\b(?P<provider>ROCM|MIGraphX|QNN|CANN|Dnnl)ExecutionProvider\W? (is )?(not (available|listed|showing)|missing|unavailable)'
also:
  - 'Specified provider|Unknown Provider Type|pip|python|get_available_providers'
unless:
  - '\[ (RUN|OK|FAILED) \]'
  - 'register_execution_provider_library'
  - '(?-i:ROCmExecutionProvider)'
  - 'Specified provider \W*(CUDA|Tensorrt|Dml|OpenVINO)ExecutionProvider'
rank: symptom
cause: >-
  A provider is compiled into its own package. The one that Python imported lacks this one: either
  it is plain `onnxruntime` or `onnxruntime-gpu`, or one of those was installed afterwards and
  overwrote it, since they share a folder.
fix:
  - text: >-
      Uninstall every `onnxruntime*` package, then install only AMD's wheel for your ROCm release:
      `onnxruntime-migraphx`, or up to ROCm 7.0 `onnxruntime-rocm`. `onnxruntime-gpu` is for NVIDIA
      only.
    when: {provider: [ROCM, MIGraphX]}
  - text: >-
      The ROCm provider was removed in 1.23, so from there on select `MIGraphXExecutionProvider`.
    when: {provider: ROCM}
  - text: >-
      Uninstall every `onnxruntime*` package, then install only `onnxruntime-qnn`, in an ARM64
      Python to run on the NPU.
    when: {provider: QNN}
  - text: >-
      From 2.0, `onnxruntime-qnn` is a plugin beside plain `onnxruntime`. Register it with
      `ort.register_execution_provider_library("QNNExecutionProvider",
      onnxruntime_qnn.get_library_path())`, and select it from `ort.get_ep_devices()`.
    when: {provider: QNN}
  - text: >-
      Install the plugin `onnxruntime-ep-webgpu` beside `onnxruntime`. Register it with
      `ort.register_execution_provider_library("webgpu", onnxruntime_ep_webgpu.get_library_path())`,
      and select it from `ort.get_ep_devices()`.
    when: {provider: WebGpu}
  - text: >-
      Uninstall every `onnxruntime*` package, then install only `onnxruntime-cann`.
    when: {provider: CANN}
  - text: >-
      Build a wheel with this provider and `--build_wheel`, and install it in place of every other
      `onnxruntime*` package.
sources:
  - https://github.com/microsoft/onnxruntime/pull/28553
  - https://github.com/microsoft/onnxruntime/issues/22171
  - https://github.com/microsoft/onnxruntime/issues/22617
  - https://github.com/microsoft/onnxruntime/issues/27832
  - https://onnxruntime.ai/docs/execution-providers/MIGraphX-ExecutionProvider.html
  - https://onnxruntime.ai/docs/install/
examples:
  matches:
    - "Specified provider 'WebGpuExecutionProvider' is not in available provider names."
    - |-
      UserWarning: Specified provider 'ROCMExecutionProvider' is not in available provider names.Available providers: 'TensorrtExecutionProvider, CUDAExecutionProvider, CPUExecutionProvider'
    - |-
      Specified provider 'QNNExecutionProvider' is not in available provider names.Available providers: 'AzureExecutionProvider, CPUExecutionProvider'
    - |-
      Title: ROCMExecutionProvider not available
      pip install onnxruntime-gpu on AMD 7900
    - |-
      Title: QNNExecutionProvider missing from get_available_providers
    - "EP Error Unknown Provider Type: MIGraphXExecutionProvider when using ['MIGraphXExecutionProvider']"
  ignores:
    - |-
      After ort.register_execution_provider_library(name, path): Specified provider 'QNNExecutionProvider' is not in available provider names
    - 'Title: QNNExecutionProvider is not available in my C# app'
    - "Specified provider 'ROCmExecutionProvider' is not in available provider names."
    - |-
      Specified provider 'CUDAExecutionProvider' is not in available provider names.
      UserWarning: Specified provider 'ROCMExecutionProvider' is not in available provider names.Available providers: 'TensorrtExecutionProvider, CUDAExecutionProvider, CPUExecutionProvider'
    - |-
      [ RUN      ] InferenceSessionTests.TestModelSerialization
      UserWarning: Specified provider 'ROCMExecutionProvider' is not in available provider names.Available providers: 'TensorrtExecutionProvider, CUDAExecutionProvider, CPUExecutionProvider'
