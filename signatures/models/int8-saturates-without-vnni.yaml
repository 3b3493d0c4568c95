title: 8-bit products saturate on x64 processors without VNNI
affects: All releases
describes:
  - '\A[^\n]*\b(quanti[sz]\w+|int8)\b[^\n]*\b(different|other|some|across|between) (\w+ )?(CPUs?|machines|processors|servers)\b'
  - '\A[^\n]*\b(wrong|incorrect|inaccurate|accuracy)\b[^\n]*\bmodels?\b[^\n]*\b(AVX2|without (\w+.)?VNNI|non.VNNI)\b'
also:
  - 'quanti[sz]|int8'
  - 'inconsistent|incorrect|wrong|accura|(unexpected|different) (result|output)'
unless:
  - '\A[^\n]*(slow|latency|speed|crash|illegal)|x64quantprecision|reduce_range\W*True|saturat|NBits|\bAMX\b'
when: {arch: x86_64}
rank: symptom
cause: >-
  With `uint8` activations and `int8` weights, the AVX2 and AVX-512 instructions add pairs of products in 16 bits, which can
  overflow. Processors with VNNI, and Arm ones, do not.
fix:
  - text: Quantize again with `reduce_range=True`, or with `uint8` weights.
  - text: From 1.13, the session entry `session.x64quantprecision` set to `1` avoids it, at a cost in speed.
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/issues/14642
  - https://github.com/microsoft/onnxruntime/pull/12088
examples:
  matches:
    - 'Title: A quantized model gives inconsistent results on different CPUs'
    - 'Title: Incorrect predictions of an INT8 model on AVX2'
  ignores:
    - 'Title: Incorrect output of a float model on AVX2'
    - 'Title: A quantized model needs more memory on some CPUs'
    - |-
      Title: Incorrect predictions of an INT8 model on AVX2
      It is the same with x64quantprecision.
proof:
  with: [onnx==1.18.0, ml_dtypes]
  files:
    quantize.py: |
      import numpy, tiny
      from onnxruntime.quantization import QuantType, quantize_dynamic
      tiny.model("(float[1,64] x) => (float[1,16] y) { y = MatMul(x, W) }", W=numpy.ones((64, 16), "f"))
      quantize_dynamic("model.onnx", "quantized.onnx", weight_type=QuantType.QInt8)
  command: |
    python quantize.py
    qemu-x86_64 -cpu Haswell "$(command -v python)" main.py  # AVX2, and no VNNI.
  code: |
    import onnxruntime as ort, tiny
    options = ort.SessionOptions()
    # The defaults.
    y = tiny.run(ort.InferenceSession("quantized.onnx", options, ["CPUExecutionProvider"]))[0]
    assert abs(y - 64).max() < 1, y
  silent: true
  says: "A quantized model is wrong on some CPUs"
  cures:
    - {fix: Quantize again, replace: {'QuantType.QInt8': 'QuantType.QInt8, reduce_range=True'}}
    - fix: x64quantprecision
      replace:
        '# The defaults.': 'options.add_session_config_entry("session.x64quantprecision", "1")'
