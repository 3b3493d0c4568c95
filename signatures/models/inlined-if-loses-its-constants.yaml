title: Folding an `If` node loses the constants of its branch
affects: 1.24 to 1.27
match:
  - 'SaveInitializedTensors.*!utils::HasExternalDataInMemory\(tensor_proto\) was false'
when: {ort_version: '>=1.24'}
rank: defect
cause: >-
  When the condition of an `If` is constant, its branch is inlined, and this regression leaves
  the data of its larger constants behind. The model is valid, and no external file is missing.
fix:
  - text: Upgrade to 1.28 or later, or stay on 1.23.
  - text: >-
      Or turn that one optimization off. Outside Python, set the session entry `optimization.disable_specified_optimizers`
      to `ConstantFolding`.
    run: |-
      session = ort.InferenceSession(path, providers=providers, disabled_optimizers=["ConstantFolding"])
fixed_in: '1.28.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/29158
  - https://github.com/microsoft/onnxruntime/issues/29071
examples:
  matches:
    - |-
      onnxruntime 1.26.0
      [ONNXRuntimeError] : 1 : FAIL : Exception during initialization: /onnxruntime_src/onnxruntime/core/framework/session_state_utils.cc:413 onnxruntime::common::Status onnxruntime::session_state_utils::SaveInitializedTensors(const onnxruntime::Env&, const std::__cxx11::basic_string<char>&, const onnxruntime::GraphViewer&, const onnxruntime::AllocatorPtr&, const onnxruntime::OrtValueNameIdxMap&, const std::vector<int>&, onnxruntime::ITensorAllocator&, const SaveTensorFunction&, const onnxruntime::logging::Logger&, const onnxruntime::DataTransferManager&, const onnxruntime::ExternalDataLoaderManager&, const onnxruntime::ExecutionPlanBase&, const onnxruntime::SessionOptions&, const MemoryProfileFunction&, onnxruntime::PrepackedWeightsForGraph&) !utils::HasExternalDataInMemory(tensor_proto) was false.
proof:
  code: |
    import onnxruntime as ort, tiny
    ones = ",".join("1" * 64)
    tiny.model("""(float[64] x) => (float[64] y) <bool always = {1}> { y = If(always) <
      then_branch = yes () => (float[64] a) <float[64] w = {%s}> { a = Add(x, w) },
      else_branch = no () => (float[64] b) { b = Neg(x) }> }""" % ones)
    path, providers = "model.onnx", ["CPUExecutionProvider"]
    session = tiny.session(path)
    tiny.run(session)
  cures:
    - {fix: Upgrade, release: named}
    - {fix: optimization off, replace: {'session = tiny.session(path)': PASTE}}
