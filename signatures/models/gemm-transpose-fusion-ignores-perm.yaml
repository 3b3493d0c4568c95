title: A `Transpose` that changes nothing is fused into `Gemm` as a real one
affects: Releases before 1.30
match:
  - 'GemmTransposeFusion.*Dimension mismatch'
also:
  - 'perm\W+0, ?1\s?[\])]|identity (transpose|perm)'
rank: defect
cause: >-
  `GemmTransposeFusion` does not look at `perm`, so it takes a `Transpose` with `perm=[0, 1]`
  for a swap of the two axes.
fix:
  - text: Upgrade to 1.30 or later.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `GemmTransposeFusion`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["GemmTransposeFusion"])
fixed_in: '1.30.0'
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406c/onnxruntime/core/optimizer/gemm_transpose_fusion.cc
examples:
  matches:
    - |-
      The Transpose has perm=[0, 1].
      onnxruntime 1.27.0
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Non-zero status code returned while running Gemm node. Name:'/GemmTransposeFusion/' Status Message: GEMM: Dimension mismatch, W: {3,4} K: 2 N:4
    - |-
      The Transpose has perm=[0, 1].
      onnxruntime 1.29.0
      [ONNXRuntimeError] : 1 : FAIL : Node (/GemmTransposeFusion/) Op (Gemm) [ShapeInferenceError] Dimension mismatch in unification between 3 and 2
  ignores:
    - |-
      onnxruntime 1.27.0
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Non-zero status code returned while running Gemm node. Name:'/GemmTransposeFusion/' Status Message: GEMM: Dimension mismatch, W: {3,4} K: 2 N:4
proof:
  model: >-
    (float[2,3] x, float[3,4] w) => (float[?,?] y) { t = Transpose<perm = [0,1]>(x) y = Gemm(t, w) }
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session)
  says: "Gemm fails after a Transpose with perm=[0, 1]"
  since: '1.18'
  cures:
    - {fix: Upgrade, release: named}
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
