title: The fusion of two `Reshape` nodes mistakes a shape for data
affects: Seen on 1.26 to 1.32
match:
  - 'of node \(\S*_new_reshape\w*\) does not match expected type \(tensor\(int64'
unless:
  - 'ReshapeFusion'
rank: defect
cause: >-
  `ReshapeFusion` merges two `Reshape` nodes even when the first computes the shape input of the
  second. The model is valid, and 1.24 loads it.
fix:
  - text: >-
      Turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `ReshapeFusion`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["ReshapeFusion"])
sources:
  - https://github.com/microsoft/onnxruntime/issues/32105
examples:
  matches:
    - |-
      onnxruntime 1.28.0
      [ONNXRuntimeError] : 1 : FAIL : Type Error: Type (tensor(float)) of output arg (y) of node (_new_reshape) does not match expected type (tensor(int64)).
  ignores:
    - |-
      onnxruntime 1.28.0
      [ONNXRuntimeError] : 1 : FAIL : Type Error: Type (tensor(float)) of output arg (y) of node (_new_reshape) does not match expected type (tensor(int64)).
      ReshapeFusion does it.
