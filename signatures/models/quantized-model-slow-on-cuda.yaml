title: The CUDA provider leaves these quantized operators to the CPU
affects: All releases
match:
  - 'CUDA kernel not found in registries for Op type: (DynamicQuantize\w+|ConvInteger|QLinear\w+|MatMulIntegerToFloat)'
describes:
  - '\bquanti[sz]ed\b[^\n.]*\bslower than'
also:
  - 'quantize_dynamic|dynamic(ally)? quanti|QLinear|ConvInteger|DynamicQuantize'
unless:
  - '\A[^\n]*\bon (the )?CPU\b'
requires: {providers: CUDA}
rank: symptom
cause: >-
  It has no kernels for `DynamicQuantizeLinear`, `ConvInteger` or `QLinearConv`. Those nodes run on the CPU, with
  a copy each way, so the model is slower than the float one.
fix:
  - text: On a GPU, convert the float model to `float16` instead.
  - text: For 8-bit integers, quantize statically to the QDQ format and use the TensorRT provider.
labels: ['ep:CUDA', performance, quantization]
sources:
  - https://onnxruntime.ai/docs/performance/model-optimizations/quantization.html
  - https://github.com/microsoft/onnxruntime/issues/3294
  - https://github.com/microsoft/onnxruntime/issues/12229
examples:
  matches:
    - |-
      With CUDAExecutionProvider:
      CUDA kernel not found in registries for Op type: QLinearConv node name: conv7_fwd_quant
    - 'With CUDAExecutionProvider, the model that I quantized with quantize_dynamic is slower than the original.'
  ignores:
    - |-
      Title: The quantized model is slower than the original on the CPU
      I used quantize_dynamic. My providers are ["CUDAExecutionProvider", "CPUExecutionProvider"].
    - 'With CUDAExecutionProvider, the model that I quantized to 4 bits is slower than the original.'
