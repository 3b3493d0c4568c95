title: One option of the build script adds the {provider_name} provider
listed_as: One option of the build script adds the provider
affects: All releases
describes:
  - '\A[^\n]*\bhow (to|do I|can I) (build|compile)\b[^\n]*\b(?P<provider>CoreML|DirectML|XNNPACK|NNAPI|oneDNN|DNNL|WebGPU)\b'
unless:
  - '--use_\w|\d\)?: (fatal )?error\b|CMake Error|\b(wasm|webassembly|web|browser|static\w*|nuget)\b'
also:
  - '\A\W*\[Build\]|from source|### Build script|\bbuild\.(sh|bat|py)\b|\b(build|compile) (onnx ?runtime|ORT)\b'
rule: provider-option
rank: symptom
answers_requests: true
cause: >-
  This provider needs no SDK path. It is compiled into the library when the build gets `{provider_option}`.
fix:
  - text: >-
      Add `{provider_option}` to the usual command for a system that has this provider, such as
      `./build.sh --config Release --parallel --build_shared_lib`. Then select the provider in your
      session's options.
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/issues/23556
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/tools/ci_build/build_args.py
examples:
  matches:
    - 'Title: [Build] How do I build with XNNPACK on Linux?'
  ignores:
    - |-
      Title: How to build a C# app with DirectML?
    - |-
      Title: [Build] How do I build with XNNPACK on Linux?
      I passed --use_xnnpack and it stops.
