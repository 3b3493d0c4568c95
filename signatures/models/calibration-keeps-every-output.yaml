title: Calibration keeps the outputs of every sample in memory
affects: Releases before 1.24
describes:
  - '\A[^\n]*((quantize_static|calibrat\w+|static quantization)[^\n]*\b(out of memory|OOM|memory (leak|grow\w*|usage|consumption))|\b(out of memory|OOM|memory (leak|grow\w*|usage|consumption))[^\n]*(quantize_static|calibrat\w+|static quantization))'
unless:
  - '\A[^\n]*\b(TensorRT|TRT|inference|after)\b|Entropy|Percentile|Distribution|histogram'
requires: {ort_version: '<1.24.0'}
rank: symptom
cause: >-
  The MinMax calibrator stores all outputs of the model for each sample, though it needs only
  the ranges, so memory grows with the data set.
fix:
  - text: Upgrade to 1.24 or later.
  - text: Or calibrate with fewer samples.
fixed_in: '1.24.0'
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/pull/26321
examples:
  matches:
    - |-
      Title: quantize_static runs out of memory during calibration
      onnxruntime 1.22.0. I use the default method.
  ignores:
    - |-
      Title: quantize_static runs out of memory during calibration
      onnxruntime 1.22.0. I use CalibrationMethod.Entropy.
proof:
  with: [onnx==1.18.0, ml_dtypes]
  code: |
    import numpy, tiny, resource
    from onnxruntime.quantization import quantize_static
    tiny.model("(float[N] x) => (float[N] y) { y = Sigmoid(x) }")
    samples = [{"x": numpy.ones(500_000, "f")}] * 100
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    quantize_static("model.onnx", "quantized.onnx", tiny.Samples(*samples))
    assert resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before < 100_000  # In KB.
  silent: true
  says: "quantize_static runs out of memory"
  cures:
    - {fix: Upgrade, release: named}
    - {fix: fewer, replace: {'* 100': '* 5'}}
