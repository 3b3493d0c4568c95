title: Batched or grouped convolutions on the CPU reserve far too much memory
affects: 1.23.2 to 1.26
match:
  - 'running (Fused)?Conv node.*Failed to allocate memory for requested buffer of size \d{10}'
describes:
  - '\A[^\n]*(Conv[^\n]*\b(memory|RAM)\b[^\n]*1\.23\.2|1\.23\.2[^\n]*Conv[^\n]*\b(memory|RAM)\b)'
also:
  - '\bCPU (execution provider|EP|provider)|Default CPU|CPUExecutionProvider'
unless:
  - 'CUDAExecutionProvider|CUDA failure|cudnn'
requires: {ort_version: '>=1.23.2'}
rank: defect
cause: >-
  This regression (PR 26103) gives each thread a scratch buffer for a whole image when a `Conv`
  has a batch or groups, so the memory grows with the number of threads.
fix:
  - text: Upgrade to 1.27 or later, or go back to 1.23.0.
  - text: Or lower `intra_op_num_threads`, or run one image at a time.
fixed_in: '1.27.0'
labels: [performance]
sources:
  - https://github.com/microsoft/onnxruntime/pull/28482
  - https://github.com/microsoft/onnxruntime/issues/28466
  - https://github.com/microsoft/onnxruntime/pull/26103
examples:
  matches:
    - |-
      On the CPU execution provider, with onnxruntime 1.26.0
      Non-zero status code returned while running FusedConv node. Name:'Conv__4386' Status Message: bfc_arena.cc:358 void* onnxruntime::BFCArena::AllocateRawInternal(size_t, bool, onnxruntime::Stream*) Failed to allocate memory for requested buffer of size 76672189440
    - |-
      Title: [Performance] Conv3D needs ten times the memory since 1.23.2
      onnxruntime 1.24.4 on the CPU execution provider, with a batch of 4.
  ignores:
    - |-
      onnxruntime 1.26.0
      Non-zero status code returned while running FusedConv node. Name:'Conv__4386' Status Message: bfc_arena.cc:358 void* onnxruntime::BFCArena::AllocateRawInternal(size_t, bool, onnxruntime::Stream*) Failed to allocate memory for requested buffer of size 76672189440
    - |-
      With CUDAExecutionProvider and CPUExecutionProvider, onnxruntime 1.26.0
      Non-zero status code returned while running FusedConv node. Name:'Conv__4386' Status Message: bfc_arena.cc:358 void* onnxruntime::BFCArena::AllocateRawInternal(size_t, bool, onnxruntime::Stream*) Failed to allocate memory for requested buffer of size 76672189440
proof:
  model: '(float[4,8,512,512] x, float[2,8,9,9] w) => (float[?,?,?,?] y) { y = Conv(x, w) }'
  env: {OPENBLAS_NUM_THREADS: '1'}
  command: ulimit -v 2000000; python main.py  # 2 GB, for an input of 34 MB.
  code: |
    import onnxruntime as ort, tiny
    basic = ort.GraphOptimizationLevel.ORT_ENABLE_BASIC
    tiny.run(tiny.session(graph_optimization_level=basic, intra_op_num_threads=4))
  says: "Conv fails on the CPU provider"
  cures:
    - {fix: Upgrade, release: named}
    - {fix: Or lower, replace: {'threads=4': 'threads=1'}}
