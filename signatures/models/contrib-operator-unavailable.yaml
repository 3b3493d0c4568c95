title: This ONNX Runtime lacks a contrib operator that the model uses
affects: All releases
match:
  - 'com\.microsoft:(?P<op>\w+)(\(-?\d+\))? is not a registered function'
  - 'Unrecognized attribute: (?P<attribute>\w+) for operator (?P<op>GroupQueryAttention|MatMulNBits|MultiHeadAttention|RotaryEmbedding|Q?MoE|GatherBlockQuantized|BeamSearch)\b'
  - '", (?P<op>GroupQueryAttention|MatMulNBits|MultiHeadAttention|Q?MoE), "com\.microsoft".*has input size (9|[1-9]\d) not in range'
unless:
  - '\[ (RUN|OK|FAILED) \]'
  - 'PyTorchCustomOperator|register_custom_op'
rank: symptom
cause: >-
  `{op}` is in the `com.microsoft` domain, whose operators, inputs and attributes grow with each
  release. The model was most likely
  optimized or quantized with a newer ONNX Runtime than the one that loads it, or this build leaves
  out contrib operators.
fix:
  - text: '`{op}` came in 1.25.1. Upgrade to that release or a later one.'
    requires: {op: [LinearAttention, CausalConvWithState]}
    when: {ort_version: '<1.25.1'}
  - text: '`{op}` came in 1.29. Upgrade to that release or a later one.'
    requires: {op: [MRotaryEmbedding, GatedRMSNorm, GatedAdd, LinearAttentionGate]}
    when: {ort_version: '<1.29'}
  - text: '`{op}` came in 1.30. Upgrade to that release or a later one.'
    requires: {op: [GatedDeltaNet, VarlenCausalConvWithState, EngramGate, NGramHashMapping]}
    when: {ort_version: '<1.30'}
  - text: The attribute `{attribute}` came in 1.23. Upgrade to that release or a later one.
    requires:
      op: [GatherBlockQuantized, GroupQueryAttention, MoE, QMoE]
      attribute: [bits, qk_output, activation_alpha, activation_beta, swiglu_fusion, swiglu_limit]
    when: {ort_version: '<1.23'}
  - text: >-
      Upgrade the runtime to at least the version that produced the model, and check that no older
      copy of the library is loaded.
  - text: >-
      Build without `--disable_contrib_ops`.
    requires: {build_flags: --disable_contrib_ops}
    build: {remove: [--disable_contrib_ops]}
sources:
  - https://onnxruntime.ai/docs/reference/operators/ContribOperators.html
  - https://github.com/microsoft/onnxruntime/blob/df012c2f8747/onnxruntime/core/graph/graph.cc
  - https://github.com/microsoft/onnxruntime-genai/issues/1024
examples:
  matches:
    - 'Fatal error: com.microsoft:LinearAttention(-1) is not a registered function/op'
    - 'This is an invalid model. Error Unrecognized attribute: bits for operator GatherBlockQuantized'
    - |-
      FAIL : Load model from model.onnx failed:Fatal error: com.microsoft:MatMulNBits(-1) is not a registered function/op
    - |-
      This is an invalid model. Error Unrecognized attribute: softcap for operator GroupQueryAttention
    - |-
      Title: com.microsoft:MatMulNBits is not a registered function/op
      1.15
    - 'This is an invalid model. In Node, ("gqa", GroupQueryAttention, "com.microsoft", -1) : ("query": tensor(float),) -> ("output": tensor(float),) , Error Node(gqa) with schema(com.microsoft::GroupQueryAttention:1) has input size 19 not in range [min=7, max=17].'
  ignores:
    - |-
      I wrote this operator and used register_custom_op_symbolic.
      Fatal error: com.microsoft:Reduction_dd(-1) is not a registered function/op
    - |-
      [ RUN      ] InferenceSessionTests.TestModelSerialization
      FAIL : Load model from model.onnx failed:Fatal error: com.microsoft:MatMulNBits(-1) is not a registered function/op
