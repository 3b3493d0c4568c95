title: The fusion of two `Reshape` nodes mistakes a shape for data
affects: 1.21 and later
match:
  - 'of node \(\S*_new_reshape\w*\) does not match expected type \(tensor\(int64'
unless:
  - 'ReshapeFusion'
rank: defect
cause: >-
  `ReshapeFusion` merges two `Reshape` nodes even when the first computes the shape input of the
  second. The model is valid.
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
proof:
  model: >-
    (float[2,2] x, int64[1,1] s) => (float[4] y) <int64[1] flat = {1}>
    { shape = Reshape(s, flat) y = Reshape(x, shape) }
  code: |
    import numpy, onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session, s=numpy.int64([[4]]))
  cures:
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
