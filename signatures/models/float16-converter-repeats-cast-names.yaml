title: The float16 converter gives its casts the same name
affects: Releases before 1.25
match:
  - 'two nodes with same node name \(_(in|out)put_cast_?\d+\)'
cause: >-
  `convert_float_to_float16` names each `Cast` that it adds after the node beside it, so nodes
  without a name get casts with the same one.
fix:
  - text: >-
      Name the nodes of the float32 model, and convert it again. From 1.25 the converter copes
      with unnamed nodes.
    run: |-
      for index, node in enumerate(model.graph.node):
          node.name = node.name or "node_" + str(index)
sources:
  - https://github.com/microsoft/onnxruntime/pull/27469
  - https://github.com/microsoft/onnxruntime/issues/14827
examples:
  matches:
    - |-
      onnxruntime 1.24.4
      [ONNXRuntimeError] : 1 : FAIL : This is an invalid model. Error: two nodes with same node name (_input_cast2).
proof:
  model: >-
    (float[1,1,2,2] x, float[4] s, float[4] t) => (float[1,1,?,?] y)
    { a = Resize(x, "", s) y = Resize(a, "", t) }
  code: |
    import onnx, tiny
    from onnxruntime.transformers.float16 import convert_float_to_float16
    model = onnx.load("model.onnx")
    # Unnamed nodes.
    tiny.session(convert_float_to_float16(model).SerializeToString())
  cures:
    - {replace: {'# Unnamed nodes.': 'PASTE'}}
