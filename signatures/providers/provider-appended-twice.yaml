title: The same provider was added to the session twice
affects: All releases
match:
  - 'Provider (?P<provider>\w+ExecutionProvider) has already been registered'
unless:
  - '\[ +(RUN|FAILED) +\]'
cause: >-
  A session takes each provider once, and its options name `{provider}` twice. Every call that
  appends a provider adds to the options, whether it is built in or a plugin, and none replaces an earlier one.
fix:
  - text: >-
      Append it in one way only, and once for each `SessionOptions`. If you reuse the options for several
      sessions, do not append it again.
  - text: >-
      If you loop over `get_ep_devices()`, stop at the first match. One provider can be listed for several devices.
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/onnxruntime/core/framework/execution_providers.h
  - https://github.com/microsoft/onnxruntime/issues/7119
  - https://github.com/microsoft/Olive/pull/1963
examples:
  matches:
    - 'onnxruntime.capi.onnxruntime_pybind11_state.Fail: [ONNXRuntimeError] : 1 : FAIL : Provider NvTensorRTRTXExecutionProvider has already been registered.'
  ignores:
    - |-
      [ RUN      ] InferenceSessionTests.TestModelSerialization
      Provider OpenVINOExecutionProvider has already been registered.
