title: The CPU provider computes most of a float16 model as float32
affects: All releases
describes:
  - '\A[^\n]*\b(fp16|float16|half.precision)\b[^\n]*\b(slower than|not faster than)\b[^\n]*\b(fp32|float32)\b'
also:
  - '\A[^\n]*\bCPU\b|Default CPU'
unless:
  - '\A[^\n]*(\b1\.\d\d|regress)|\bcast|PrecisionFreeCast|CUDA|TensorRT|DirectML|OpenVINO|CoreML|WebGPU|QNN|MLAS'
rank: symptom
cause: >-
  It has few `float16` kernels, so it puts `Cast` nodes around the others. That adds time and saves none.
fix:
  - text: On a CPU, use the `float32` model, or quantize that to 8 bits.
labels: [performance]
sources:
  - https://github.com/microsoft/onnxruntime/issues/11831
  - https://github.com/microsoft/onnxruntime/issues/16778
examples:
  matches:
    - 'Title: [Performance] FP16 is slower than FP32 on the CPU'
  ignores:
    - 'Title: [Performance] FP16 is slower than FP32'
    - |-
      Title: [Performance] FP16 is slower than FP32 on the CPU
      The casts take half of the time.
proof:
  model: '(float16[1,1,2,2] x) => (float16[1,1,1,1] y) { y = Conv(x, x) }'
  code: |
    import onnx, tiny
    tiny.session(optimized_model_filepath="optimized.onnx")
    added = [node for node in onnx.load("optimized.onnx").graph.node if node.op_type == "Cast"]
    assert not added
  silent: true
  says: "FP16 is slower than FP32 on the CPU"
  cures:
    - {replace: {'float16': 'float'}}
