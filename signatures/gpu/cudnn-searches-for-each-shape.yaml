title: Convolutions are planned again for each new input shape
affects: All releases, and most of all those before 1.20
describes:
  - '\A[^\n]*(\bslow[^\n]*\b(dynamic|varying|variable|changing) (\w+ )?(shape|input|size)|\b(dynamic|varying|variable|changing) (\w+ )?(shape|input|size)[^\n]*\bslow|\bfirst (run|inference)\b[^\n]*\bslow)'
also:
  - '(dynamic|varying|variable|changing|new|different|another) (\w+ )?(shape|size)'
  - '\bfirst (run|inference|time|call)|\bConv\w*|\bwarm.?up'
unless:
  - '\A[^\n]*\b(load\w*|session|LLM|decoder|transformer|BERT)\b|algo_?search|TensorrtExecutionProvider'
requires: {providers: CUDA}
when: {ort_version: <1.20}
rank: symptom
cause: >-
  By default the CUDA provider benchmarks cuDNN's algorithms for every `Conv` node whenever it meets a new
  shape. Only the later runs with that shape are fast.
fix:
  - text: Set the provider option `cudnn_conv_algo_search` to `HEURISTIC`.
  - text: Pad the inputs to a few fixed shapes, and run each once at start-up.
labels: ['ep:CUDA', performance]
sources:
  - https://github.com/microsoft/onnxruntime/issues/6978
  - https://github.com/PaddlePaddle/PaddleX/pull/5057
examples:
  matches:
    - |-
      Title: [Performance] Slow with dynamic shapes
      I use CUDAExecutionProvider. The first run takes seconds.
  ignores:
    - |-
      Title: [Performance] Slow with dynamic shapes
      I use CUDAExecutionProvider, and every run is slower than PyTorch.
    - |-
      Title: [Performance] Slow with dynamic shapes
      I use CUDAExecutionProvider, for a ConvNet, and cudnn_conv_algo_search is HEURISTIC.
    - |-
      Title: [Performance] The first run is slow
      I use CUDAExecutionProvider. The first run takes seconds.
