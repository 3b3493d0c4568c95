title: Overriding a float16 initializer crashes the CPU provider
affects: 1.23 to 1.29
describes:
  - '\A[^\n]*(\b(overrid\w+|feed\w*)\b[^\n]*initializer[^\n]*\b(segfault\w*|segmentation|SIGSEGV|crash\w*|access violation)|\b(segfault\w*|segmentation|SIGSEGV|crash\w*|access violation)[^\n]*\b(overrid\w+|feed\w*)\b[^\n]*initializer)'
also:
  - 'float16|\bfp16\b'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)|\A[^\n]*\bconver[ts]'
requires: {ort_version: '>=1.23,<1.30.0'}
cause: >-
  An optimization converts float16 initializers to float32 even when they are also inputs of the
  graph. Feeding such an input then crashes the process.
fix:
  - text: Upgrade to 1.30 or later.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `FuseFp16InitializerToFp32NodeTransformer`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["FuseFp16InitializerToFp32NodeTransformer"])
fixed_in: '1.30.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/32143
examples:
  matches:
    - |-
      Title: Segfault when I override a float16 initializer
      onnxruntime 1.26.0. It is listed as a graph input.
  ignores:
    - |-
      Title: [OpenVINO] Segfault when I override a float16 initializer
      onnxruntime 1.26.0. It is listed as a graph input.
    - |-
      Title: Segfault when I override an initializer
      onnxruntime 1.26.0. It is float32.
proof:
  model: >-
    (float16[2] x, float16[2] w) => (float16[2] y) <float16[2] w = {15360,15360}> { y = Mul(x, w) }
  code: |
    import numpy, onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    assert tiny.run(session, w=numpy.float16([3, 3]))[0][0] == 3
  silent: true
  says: "Segfault when I override a float16 initializer"
  cures:
    - {fix: Upgrade, release: named}
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
