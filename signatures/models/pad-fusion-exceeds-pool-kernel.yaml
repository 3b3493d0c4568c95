title: A `Pad` node is folded into a pooling node that cannot take it
affects: 1.17 to 1.31
match:
  - 'was false\. Pad should be smaller than kernel'
also:
  - 'DISABLE_ALL|optimi[sz]ations? (is |are )?(disabled|off)|without (graph )?optimi[sz]ation|\bPad (node|op|layer)|\b(Zero|Constant)Pad'
when: {ort_version: '>=1.17'}
rank: defect
cause: >-
  `Pad_Fusion` moves the padding of a `Pad` into the `MaxPool` or `AveragePool` after it, even
  where that padding is as large as the kernel, which pooling forbids.
fix:
  - text: Upgrade to 1.32 or later.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `Pad_Fusion`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["Pad_Fusion"])
fixed_in: '1.32.0'
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406c/onnxruntime/core/optimizer/pad_fusion.cc
examples:
  matches:
    - |-
      It loads with ORT_DISABLE_ALL.
      onnxruntime 1.22.1
      [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Exception during initialization: /onnxruntime_src/onnxruntime/core/providers/cpu/nn/pool_attributes.h:78 onnxruntime::PoolAttributes::PoolAttributes(const onnxruntime::OpNodeProtoHelper<onnxruntime::ProtoHelperNodeContext>&, const std::string&, int) pads[dim] < kernel_shape[dim] && pads[dim + kernel_shape.size()] < kernel_shape[dim] was false. Pad should be smaller than kernel.
  ignores:
    - |-
      onnxruntime 1.22.1
      [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Exception during initialization: /onnxruntime_src/onnxruntime/core/providers/cpu/nn/pool_attributes.h:78 onnxruntime::PoolAttributes::PoolAttributes(const onnxruntime::OpNodeProtoHelper<onnxruntime::ProtoHelperNodeContext>&, const std::string&, int) pads[dim] < kernel_shape[dim] && pads[dim + kernel_shape.size()] < kernel_shape[dim] was false. Pad should be smaller than kernel.
proof:
  model: >-
    (float[1,1,2,2] x) => (float[?,?,?,?] y) <int64[8] pads = {0,0,2,2,0,0,2,2}>
    { p = Pad(x, pads) y = MaxPool<kernel_shape = [2,2], pads = [0,0,0,0]>(p) }
  code: |
    import onnxruntime as ort, tiny
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session)
  says: "It loads only with ORT_DISABLE_ALL"
  cures:
    - {fix: Upgrade, release: named}
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
