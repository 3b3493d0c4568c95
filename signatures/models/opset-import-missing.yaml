title: The model does not import the opset of one of its nodes
affects: All releases
match:
  - 'No opset import for domain (''|ai\.onnx|com\.microsoft)'
  - 'Missing opset in the model\. All ModelProtos MUST have at least one entry'
unless:
  - '\[ (RUN|OK|FAILED) \]'
  - 'layout_transform|com\.ms\.internal'
  - '\bsame (code|model|file|script|inputs?) (\w+ ){0,2}(work|load|run|ran)\w* (\w+ )?(in|with|on) (onnxruntime\S* |ort |version )?v?1\.\d\d|\A[^\n]*\bregression (in|since|from|after) v?1\.\d|\bworked (\w+ )?(in|with|on) (onnxruntime\S* |ort |version )?v?1\.\d\d'
rank: symptom
cause: >-
  Every domain that a node uses must be listed in the model's `opset_import`. Building, merging
  or editing a graph by hand easily drops an entry, and a damaged file can look the same.
fix:
  - text: >-
      Add the missing domain (`""` for standard operators) with the version that its nodes were
      written for, and save the model.
    run: |-
      model.opset_import.append(onnx.helper.make_opsetid(domain, version))
sources:
  - https://github.com/microsoft/onnxruntime/blob/df012c2f8747/onnxruntime/core/graph/model.cc
examples:
  matches:
    - |-
      INVALID_GRAPH : This is an invalid model. In Node, ("", Gelu, "com.example", -1) , Error No opset import for domain 'com.example'
    - |-
      Missing opset in the model. All ModelProtos MUST have at least one entry that specifies which version of the ONNX OperatorSet is being imported.
    - |-
      Title: No opset import for domain ai.onnx.ml
  ignores:
    - "Error No opset import for domain 'com.ms.internal.nhwc'"
    - |-
      [ RUN      ] InferenceSessionTests.TestModelSerialization
      INVALID_GRAPH : This is an invalid model. In Node, ("", Gelu, "com.example", -1) , Error No opset import for domain 'com.example'
    - |-
      This worked with onnxruntime 1.20.1.
      INVALID_GRAPH : This is an invalid model. In Node, ("", Gelu, "com.example", -1) , Error No opset import for domain 'com.example'
    - |-
      It runs with ORT_DISABLE_ALL.
      INVALID_GRAPH : This is an invalid model. In Node, ("", Gelu, "com.example", -1) , Error No opset import for domain 'com.example'
proof:
  model: |
    <ir_version: 8, opset_import: ["ai.onnx.ml" : 3]>
    graph (float[2] x) => (float[2] y) { y = Relu(x) }
  code: |
    import onnx, tiny
    model = onnx.load("model.onnx")
    del model.opset_import[:]
    tiny.run(model.SerializeToString())
  cures:
    - replace: {tiny.run: "domain, version = '', 17\nPASTE\ntiny.run"}
