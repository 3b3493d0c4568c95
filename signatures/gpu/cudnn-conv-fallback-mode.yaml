title: '`cudnn_conv_algo_search` set to `DEFAULT` selects the slowest convolutions'
affects: 1.20 and later
match:
  - 'running in Fallback mode\. May be extremely slow'
describes:
  - '\A[^\n]*cudnn_conv_algo_search\W+DEFAULT\b[^\n]*\bslow'
rank: symptom
cause: >-
  Despite its name, `DEFAULT` is not the default. From 1.20 it selects cuDNN's fallback mode, which can be many
  times slower. A library that creates the session for you may have set it.
fix:
  - text: Set the CUDA provider's option `cudnn_conv_algo_search` to `HEURISTIC`, or remove it to get `EXHAUSTIVE`.
labels: ['ep:CUDA', performance]
sources:
  - https://github.com/microsoft/onnxruntime/issues/22705
  - https://github.com/PaddlePaddle/PaddleOCR/pull/17970
examples:
  matches:
    - '[W:onnxruntime:Default, conv.cc:425 UpdateState] OP Conv(Conv_0) running in Fallback mode. May be extremely slow.'
    - 'Title: cudnn_conv_algo_search=DEFAULT is slow after an upgrade'
