title: The fusion of `Relu` and `Clip` fails on float64 and integers
affects: Seen up to 1.32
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
