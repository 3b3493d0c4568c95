title: The model gives one name to dimensions of different sizes
affects: All releases
match:
  - 'Shape mismatch attempting to re-?use buffer'
unless:
  - '\[ (RUN|OK|FAILED) \]'
  - 'allocation_planner|webgpu|CPU EP handles|\bScan\b|memory planner'
  - '\bsame (code|model|file|script|inputs?) (\w+ ){0,2}(work|load|run|ran)\w* (\w+ )?(in|with|on) (onnxruntime\S* |ort |version )?v?1\.\d\d|\A[^\n]*\bregression (in|since|from|after) v?1\.\d|\bworked (\w+ )?(in|with|on) (onnxruntime\S* |ort |version )?v?1\.\d\d'
  - 'ORT_DISABLE_ALL|ORT_ENABLE_(BASIC|EXTENDED)|optimi[sz]ations? (is |are )?(disabled|off)|without (graph )?optimi[sz]ation'
rank: symptom
cause: >-
  Dynamic dimensions with the same name (`dim_param`) are taken to be equal, so ONNX Runtime plans
  to reuse one buffer for both tensors. In this run their sizes differ.
fix:
  - text: >-
      Give each independent dimension its own name in `dynamic_axes` and export again, or feed
      inputs whose equally named dimensions agree.
  - text: >-
      As a workaround in Python, turn buffer reuse off, at the cost of more memory.
    run: |-
      options.enable_mem_reuse = False
    when: {binding: python}
    tried:
      - 'enable_mem_reuse'
sources:
  - https://github.com/microsoft/onnxruntime/pull/1356
  - https://github.com/microsoft/onnxruntime/issues/10148
  - https://github.com/huggingface/transformers/issues/19937
examples:
  matches:
    - |-
      Non-zero status code returned while running MatMul node. Shape mismatch attempting to re-use buffer. {1,1,768} != {1,133,768}. Validate usage of dim_value
    - |-
      I have set enable_mem_reuse = False.
      Non-zero status code returned while running MatMul node. Shape mismatch attempting to re-use buffer. {1,1,768} != {1,133,768}. Validate usage of dim_value
  ignores:
    - |-
      Shape mismatch attempting to re-use buffer. {1,320,640,3} != {1,720,1280,3}. My patch to allocation_planner.cc avoids it.
    - |-
      Shape mismatch attempting to re-use buffer. {1,4} != {1,8}. The CPU EP handles this model.
    - |-
      [ RUN      ] InferenceSessionTests.TestModelSerialization
      Non-zero status code returned while running MatMul node. Shape mismatch attempting to re-use buffer. {1,1,768} != {1,133,768}. Validate usage of dim_value
    - |-
      This worked with onnxruntime 1.20.1.
      Non-zero status code returned while running MatMul node. Shape mismatch attempting to re-use buffer. {1,1,768} != {1,133,768}. Validate usage of dim_value
    - |-
      It runs fine on the CPU.
      Non-zero status code returned while running MatMul node. Shape mismatch attempting to re-use buffer. {1,1,768} != {1,133,768}. Validate usage of dim_value
    - |-
      With ORT_ENABLE_BASIC this does not happen.
      Non-zero status code returned while running MatMul node. Shape mismatch attempting to re-use buffer. {1,1,768} != {1,133,768}. Validate usage of dim_value
proof:
  model: |
    (float[N] a, float[N] b) => (float[M] y) {
      first = Sin(a)
      total = ReduceSum(first)
      moved = Add(b, total)
      second = Cos(moved)
      y = Concat<axis = 0>(second, b)
    }
  code: |
    import numpy, onnxruntime as ort, tiny
    options = ort.SessionOptions()
    session = ort.InferenceSession("model.onnx", options)
    tiny.run(session, a=numpy.ones(2, "f"), b=numpy.ones(5, "f"))
  cures:
    - {fix: its own name, replace: {'float[N] b': 'float[K] b'}}
    - {fix: buffer reuse off, replace: {'session = ': "PASTE\nsession = "}}
