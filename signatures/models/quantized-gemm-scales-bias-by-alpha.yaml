title: An optimization changes the results of a quantized `Gemm` with `alpha`
affects: Releases before 1.28
describes:
  - '\A[^\n]*((QGemm|(quantized|QDQ)[^\n]*Gemm)[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*(QGemm|(quantized|QDQ)[^\n]*Gemm))'
also:
  - '\balpha\W+(0\.\d|[2-9]|1\.0*[1-9])|alpha ?!= ?1'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
  - 'Smooth_?Quant'
requires: {ort_version: '<1.28.0'}
cause: >-
  The fused `QGemm` multiplies the bias by `alpha` too, so the output is wrong when there is a
  bias and `alpha` is not 1.
fix:
  - text: Upgrade to 1.28 or later.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `QDQSelectorActionTransformer`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["QDQSelectorActionTransformer"])
fixed_in: '1.28.0'
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/pull/28131
  - https://github.com/microsoft/onnxruntime/issues/28130
examples:
  matches:
    - |-
      Title: QDQ Gemm gives wrong output with optimizations on
      onnxruntime 1.24.4. It has a bias and alpha=2.0.
  ignores:
    - |-
      Title: Quantized Gemm gives wrong output
      onnxruntime 1.24.4. I used SmoothQuant with alpha=0.5.
    - |-
      Title: QDQ Gemm gives wrong output with optimizations on
      onnxruntime 1.24.4. It has a bias.
    - |-
      Title: [OpenVINO] QDQ Gemm gives wrong output with optimizations on
      onnxruntime 1.24.4. It has a bias and alpha=2.0.
proof:
  model: >-
    (uint8[1,1] x) => (float[1,1] y) <float s = {1}, uint8 z = {0}, uint8[1,1] w = {1},
    int32[1] bias = {5}> { a = DequantizeLinear(x, s, z) b = DequantizeLinear(w, s, z)
    c = DequantizeLinear(bias, s) y = Gemm<alpha = 2.0>(a, b, c) }
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    assert tiny.run(session)[0] == 2 + 5
  silent: true
  says: "A quantized Gemm is wrong\nIt has alpha=2."
  cures:
    - {fix: Upgrade, release: named}
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
