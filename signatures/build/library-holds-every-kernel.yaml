title: A default build holds the kernels of every operator
affects: All releases
describes:
  - '\A[^\n]*\b(reduc(e|ing)|shrink(ing)?|minimi[sz](e|ing)|decreas(e|ing)) (\S+ ){0,3}(size of (\S+ ){0,3}\W?(lib(rary|raries|onnxruntime\S*)?|binary|\w*\.?(dll|aar)|\w*\.so)\b|\W?(lib(rary|onnxruntime\S*)?|binary|\w*\.?(dll|aar)|\w*\.so)\W? (file )?size)'
  - '\A[^\n]*\b(library|libonnxruntime\S*|onnxruntime\.(dll|so)|(runtime|ort) binary)\W? (file |size )?(smaller|(is )?too (large|big))\b'
unless:
  - 'include_ops_by_config|--minimal_build|REDUCED_OPS_BUILD=ON'
  - '\A[^\n]*(\bmodel|\bcontext|\bengine|\bcache|\bmemory|increas|regress|\bgrew|\bsince\b|\bthan\b|\berror|\bfail|\bcrash)'
  - 'providers_(cuda|tensorrt|rocm)|--use_(cuda|tensorrt|rocm)\b|onnxruntime.gpu|\bwasm\b|build_wasm|onnxruntime-(web|node)'
rank: symptom
cause: >-
  The library has code for every operator, opset and element type, and one model needs few of them.
  A reduced operator build leaves out the rest, and then runs only models that need no more.
fix:
  - text: >-
      List your models' operators with `tools/python/create_reduced_build_config.py`, and give that file to
      `build.py` as `--include_ops_by_config`, with `--config MinSizeRel`.
  - text: >-
      To go further, convert the models with `python -m onnxruntime.tools.convert_onnx_models_to_ort`, use the
      list that it writes, and add `--minimal_build`. That library loads only `.ort` files.
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/docs/Reduced_Operator_Kernel_build.md
  - https://github.com/microsoft/onnxruntime/issues/21544
examples:
  matches:
    - 'Title: How to reduce the size of libonnxruntime.so?'
    - 'Title: [Build] The shared library is too big for my board'
  ignores:
    - |-
      Title: How to reduce the size of libonnxruntime.so?
      I already build with --include_ops_by_config.
    - 'Title: Reduce the size of the QNN context binary'
    - |-
      Title: How to reduce the library size?
      libonnxruntime_providers_cuda.so takes most of my image.
