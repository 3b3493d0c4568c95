title: The CUDA fusion of `GroupQueryAttention` breaks nodes with more than nine inputs
affects: Seen in the sources of 1.28
match:
  - 'sum of input arg count is not equal to size of input defs in node'
also:
  - 'GroupQueryAttention'
unless:
  - 'GroupQueryAttentionFusion'
cause: >-
  `GroupQueryAttentionFusion` rewrites the node with nine inputs, so one that also has `position_ids`,
  `attention_bias` or `head_sink` becomes invalid. The model is fine.
fix:
  - text: >-
      Turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `GroupQueryAttentionFusion`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["GroupQueryAttentionFusion"])
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/issues/29524
examples:
  matches:
    - |-
      onnxruntime-gpu 1.28.0
      A GroupQueryAttention node with attention_bias is refused:
      The sum of input arg count is not equal to size of input defs in node
  ignores:
    - |-
      onnxruntime-gpu 1.28.0
      A GroupQueryAttention node with attention_bias is refused:
      The sum of input arg count is not equal to size of input defs in node
      GroupQueryAttentionFusion does it.
    - |-
      The sum of input arg count is not equal to size of input defs in node
