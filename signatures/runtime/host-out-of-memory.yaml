title: The process could not get enough memory for the model
affects: All releases
match:
  - '(Load model from .* failed|Exception during (initialization|loading)): ?(bad allocation|std::bad_alloc)'
unless:
  - '\[ (RUN|OK|FAILED) \]'
  - '\bsame (code|model|file|script|inputs?) (\w+ ){0,2}(work|load|run|ran)\w* (\w+ )?(in|with|on) (onnxruntime\S* |ort |version )?v?1\.\d\d|\A[^\n]*\bregression (in|since|from|after) v?1\.\d|\bworked (\w+ )?(in|with|on) (onnxruntime\S* |ort |version )?v?1\.\d\d'
  - 'ORT_DISABLE_ALL|ORT_ENABLE_(BASIC|EXTENDED)|optimi[sz]ations? (is |are )?(disabled|off)|without (graph )?optimi[sz]ation'
  - 'tensorrt|openvino|\bqnn|wasm|onnxruntime-web|\bleak'
when: {os: not web}
rank: symptom
cause: >-
  `bad allocation` means that a request for main memory failed. Loading can take two to three times
  the size of the model file, which a 32-bit process or a machine with little free memory cannot
  give.
fix:
  - text: >-
      Run as a 64-bit process (in .NET, target x64 and clear "Prefer 32-bit"), close other sessions
      and programs, and allow a larger page file or memory limit.
  - text: >-
      Use a smaller or quantized model, or store its weights as external data.
sources:
  - https://github.com/microsoft/onnxruntime/issues/4136
examples:
  matches:
    - |-
      FAIL : Load model from g2pW.onnx failed:bad allocation
  ignores:
    - |-
      With TensorRT: Exception during initialization: bad allocation
    - |-
      [ RUN      ] InferenceSessionTests.TestModelSerialization
      FAIL : Load model from g2pW.onnx failed:bad allocation
    - |-
      This worked with onnxruntime 1.20.1.
      FAIL : Load model from g2pW.onnx failed:bad allocation
    - |-
      The model works with the CPU provider.
      FAIL : Load model from g2pW.onnx failed:bad allocation
    - |-
      It goes away when optimizations are disabled.
      FAIL : Load model from g2pW.onnx failed:bad allocation
proof:
  setup: |
    import numpy, tiny
    tiny.model("(float[1] x) => (float[N] y) { y = Add(x, W) }", W=numpy.zeros(2**24, "f"))
  code: |
    import onnxruntime, resource, tiny
    used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + 40 * 2**20,) * 2)
    tiny.session(intra_op_num_threads=1)
  cures:
    - {fix: memory limit, replace: {40 *: 600 *}}
    - {fix: Use a smaller, replace: {2**24: 2**18}}
