title: The weights of a `MatMulNBits` node do not have the shape that its attributes give
affects: 1.28 and later
match:
  - 'MatMulNBits PrePack: \w+ initializer shape .* does not match'
cause: >-
  From 1.28 the weights must have the shape `[N, blocks, bytes per block]`, and the scales and
  zero points must fit too. Earlier releases did not look at the shape of constant weights.
fix:
  - text: >-
      Reshape that initializer to the shape in the message. If the number of elements differs,
      quantize the model again.
  - text: Or stay on 1.27.
labels: [quantization]
sources:
  - https://github.com/microsoft/onnxruntime/pull/29445
examples:
  matches:
    - |-
      onnxruntime 1.28.0
      [ONNXRuntimeError] : 1 : FAIL : matmul_nbits.cc:303 PrePack MatMulNBits PrePack: B initializer shape {2,16} does not match attribute-derived shape [2,1,16] (N=2, K=32, bits=4, block_size=32)
proof:
  code: |
    import numpy, tiny
    text = """(float[1,32] x) => (float[1,2] y) {
      y = com.microsoft.MatMulNBits<K = 32, N = 2, bits = 4, block_size = 32>(x, B, S)
    }"""
    tiny.model(text, B=numpy.ones((2, 16), "uint8"), S=numpy.ones(2, "f"))
    tiny.run()
  cures:
    - {fix: Reshape, replace: {'(2, 16)': '(2, 1, 16)'}}
    - {fix: stay on, release: named}
