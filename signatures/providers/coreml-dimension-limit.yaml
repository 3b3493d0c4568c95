title: The CoreML provider does not take tensors with a dimension above 16384
affects: Before 1.23
match:
  - 'CoreML does not support input dim > 16384'
unless:
  - '\bFAIL :|Non-zero status code|Error (compiling|executing) model|SIGSEGV|segmentation fault'
  - 'Traceback \(most recent call last'
  - '\A[^\n]*\b(crash|unable to|exception)'
rank: warning
cause: >-
  This is a warning. The nodes that use such a tensor run on the CPU provider instead, so results are
  unaffected, but the graph is split.
fix:
  - text: Upgrade to 1.23 or later, which applies the limit only to convolutions (PR 24594).
  - text: >-
      No change is needed if the speed is acceptable. Otherwise compare with `CPUExecutionProvider`
      alone, which can be faster than a graph in many pieces, or export with smaller dimensions.
fixed_in: '1.23.0'
labels: ['ep:CoreML']
sources:
  - https://github.com/microsoft/onnxruntime/issues/19543
  - https://github.com/microsoft/onnxruntime/pull/24594
examples:
  matches:
    - |-
      [W:onnxruntime:, helper.cc:83 IsInputSupported] CoreML does not support input dim > 16384. Input:embeddings.weight, shape: {250002,1024}
  ignores:
    - |-
      CoreML does not support input dim > 16384.
      FAIL : model_builder.cc:768 Unable to get shape for output: /Squeeze_output_0
    - |-
      CoreML does not support input dim > 16384.
      Traceback (most recent call last):
    - |-
      Title: CoreML fails with Unable to get shape for output
      CoreML does not support input dim > 16384. Input:decoder.generator.stft.stft.window_sum, shape: {5000015}
