title: That provider has no function of its own, and is added by name
affects: All releases
match:
  - '(error|C1083)\b.*[\s''"](?P<provider>xnnpack|qnn|snpe)_provider_factory\.h\W+(No such file|file not found)'
  - '(no member named|undeclared identifier|undefined (reference to|symbol:)|C2039:|C3861:) \W?(OrtSessionOptions)?AppendExecutionProvider_(?P<provider>xnnpack|qnn|snpe|webgpu)\b'
  - 'OrtSessionOptionsAppendExecutionProvider_(?P<provider>xnnpack|qnn|snpe|webgpu)\W+was not declared'
describes:
  - '(\bno|(not|n.t) (find|include|install|contain)|where is|missing) (the |an? )?(?P<provider>xnnpack|qnn|snpe)(_provider_factory\.h| (ep|(execution )?provider) head(er)?\b)'
  - '\b(?P<provider>xnnpack|qnn|snpe)(_provider_factory\.h\W?| (ep|(execution )?provider) head(er)?( file)?) is (missing|not (included|installed|there))'
unless:
  - 'generated_source\.c|onnxruntime_\w+\.(dir|vcxproj)'
cause: >-
  XNNPACK, QNN, SNPE and WebGPU have no `AppendExecutionProvider_` function, and the first three have no public
  header. Nothing is missing from the package: one generic call adds them.
fix:
  - text: >-
      Include only `onnxruntime_cxx_api.h`, and pass `XNNPACK`, `QNN`, `SNPE` or `WebGPU` with the provider's
      options. In C, the call is `SessionOptionsAppendExecutionProvider`. The library must be built with that provider.
    run: session_options.AppendExecutionProvider("XNNPACK", provider_options);
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/onnxruntime/core/session/provider_registration.cc
  - https://github.com/microsoft/onnxruntime/pull/12720
  - https://github.com/microsoft/onnxruntime/issues/26038
examples:
  matches:
    - 'main.cpp:1:10: fatal error: xnnpack_provider_factory.h: No such file or directory'
    - "main.cpp:3:3: error: 'struct Ort::SessionOptions' has no member named 'AppendExecutionProvider_QNN'; did you mean 'AppendExecutionProvider_CANN'?"
    - "main.cpp:4:1: error: 'OrtSessionOptionsAppendExecutionProvider_Xnnpack' was not declared in this scope; did you mean 'OrtSessionOptionsAppendExecutionProvider_Dnnl'?"
    - 'I cannot find qnn_provider_factory.h in the package.'
    - 'After installing, the XNNPACK provider header is missing.'
  ignores:
    - |-
      The build cannot find xnnpack_provider_factory.h:
      build/generated_source.c:3:10: fatal error: core/providers/xnnpack/xnnpack_provider_factory.h: No such file or directory
