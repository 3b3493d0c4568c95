title: Two `Reshape` nodes in a row give wrong results for an empty tensor
affects: 1.21 to 1.26
describes:
  - '\A[^\n]*(Reshape[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*Reshape)'
also:
  - 'allowzero\W+1'
  - '\bempty\b|zero.(siz|length|element|dim)|\b0.siz|[\[{(,] ?0, ?\d|\d, ?0[\]})]'
unless:
  - '(\A[^\n]*\b|### Execution Provider )(CUDA|TensorRT|DML|DirectML|OpenVINO|CoreML|QNN|WebGPU|WebNN|XNNPACK|MIGraphX)'
requires: {ort_version: '>=1.21,<1.27.0'}
cause: >-
  `ReshapeFusion` merges them and drops `allowzero=1`, so a 0 in the shape copies a dimension
  of the input.
fix:
  - text: Upgrade to 1.27 or later.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `ReshapeFusion`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["ReshapeFusion"])
fixed_in: '1.27.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/28349
  - https://github.com/microsoft/onnxruntime/pull/28455
  - https://github.com/microsoft/onnxruntime/issues/28348
examples:
  matches:
    - |-
      Title: Reshape gives the wrong shape for an empty tensor
      onnxruntime 1.24.4. The second node has allowzero=1.
  ignores:
    - |-
      Title: Reshape shape mismatch with a dynamic batch
      onnxruntime 1.24.4. The exporter wrote allowzero=1.
    - |-
      Title: Reshape gives the wrong shape for an empty tensor
      onnxruntime 1.24.4. It has one dimension of 0.
    - |-
      Title: [OpenVINO] Reshape gives the wrong shape for an empty tensor
      onnxruntime 1.24.4. The second node has allowzero=1.
proof:
  model: >-
    (float[0,6,2] x) => (float[?,?,?] y) <int64[3] first = {3,2,-1}, int64[3] second = {0,0,3}>
    { r = Reshape(x, first) y = Reshape<allowzero = 1>(r, second) }
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    assert tiny.run(session)[0].shape == (0, 0, 3)
  silent: true
  says: "Reshape is wrong for an empty tensor\nIt has allowzero=1."
  cures:
    - {fix: Upgrade, release: named}
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
