title: The fusion of `Relu` and `Clip` fails on float64 and integers
affects: All releases
match:
  - 'Unexpected data type for Clip ''?min''? input of \d+'
rank: defect
cause: >-
  `FuseReluClip` throws when the `min` of a `Clip` that follows a `Relu` is of a type that it
  does not handle. The model is valid.
fix:
  - text: >-
      Turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `FuseReluClip`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["FuseReluClip"])
  - text: >-
      Or drop the `Relu`, and raise the `min` of the `Clip` to at least 0, which computes the
      same.
sources:
  - https://github.com/microsoft/onnxruntime/issues/11836
  - https://github.com/microsoft/onnxruntime/issues/23116
  - https://github.com/microsoft/onnxruntime/issues/24158
examples:
  matches:
    - |-
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 1 : FAIL : Exception during initialization: /onnxruntime_src/onnxruntime/core/optimizer/relu_clip_fusion.cc:83 virtual onnxruntime::common::Status onnxruntime::FuseReluClip::Apply(onnxruntime::Graph&, onnxruntime::Node&, onnxruntime::RewriteRule::RewriteRuleEffect&, const onnxruntime::logging::Logger&) const Unexpected data type for Clip 'min' input of 11
proof:
  model: >-
    (double[2] x) => (double[2] y) <double low = {-1}, double high = {6}>
    { r = Relu(x) y = Clip(r, low, high) }
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session)
  cures:
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
    - {fix: drop the, replace: {'r = Relu(x) y = Clip(r': 'y = Clip(x', '{-1}': '{0}'}}
