title: The device ran out of memory
affects: All releases
match:
  - 'Failed to allocate memory for requested buffer of size \d{1,11}\b'
  - 'CUDA failure 2: out of memory'
  - 'CUBLAS failure 3: (CUBLAS_STATUS_ALLOC_FAILED|the resource allocation failed).*cublasCreate'
  - 'CUDA error cudaErrorMemoryAllocation|CUDNN_STATUS_ALLOC_FAILED'
  - 'DmlExecutionProvider.*8007000E|8007000E.*DmlExecutionProvider'
describes:
  - '\A.*\b(CUDA|GPU) (runs |ran )?(out.of.memory|OOM)\W* (error )?(during|when|while|on|at|in) (the )?(inference|running|session|creating|loading)'
unless:
  - '\[ (RUN|OK|FAILED) \]'
  - 'memory leak|\bleak(s|ing)\b|keeps? (on )?(growing|increasing)|regression'
  - '\bsame (code|model|file|script|inputs?) (\w+ ){0,2}(work|load|run|ran)\w* (\w+ )?(in|with|on) (onnxruntime\S* |ort |version )?v?1\.\d\d|\A[^\n]*\bregression (in|since|from|after) v?1\.\d|\bworked (\w+ )?(in|with|on) (onnxruntime\S* |ort |version )?v?1\.\d\d'
  - 'memory (usage )?(\w+ )?(grows|increases|rises|accumulates) (\w+ )?(with|after|on) (each|every)|memory (is |was )?(not|never|isn.t) (being )?(freed|released)'
  - 'running Memcpy(To|From)Host node'
  - 'after (a (certain )?number of|many|several|some|a few|\d+) (hours|days|calls|runs|requests|inferences|iterations)'
  - '\A\W*Build\]'
rank: symptom
cause: >-
  The weights, intermediate tensors and workspaces did not fit in the free memory. Each session
  keeps its own arena, which by default grows in doubling steps and is not given back.
fix:
  - text: >-
      Use a smaller batch or input size, and check what else holds memory (`nvidia-smi` for a
      GPU), including your other sessions and workers.
  - text: >-
      With the CUDA provider, these options make it reserve less:
    run: |-
      {"arena_extend_strategy": "kSameAsRequested", "cudnn_conv_use_max_workspace": "0", "cudnn_conv_algo_search": "HEURISTIC"}
    when: {providers: CUDA}
    tried:
      - 'kSameAsRequested'
sources:
  - https://github.com/microsoft/onnxruntime/issues/16307
  - https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html
examples:
  matches:
    - 'CUBLAS failure 3: the resource allocation failed ; GPU=0 ; expr=cublasCreate(&cublas_handle_);'
    - |-
      bfc_arena.cc:376 onnxruntime::BFCArena::AllocateRawInternal Failed to allocate memory for requested buffer of size 939524096
    - |-
      CUDA failure 2: out of memory ; GPU=0 ; expr=cudaMalloc((void**)&p, size);
    - |-
      CUBLAS failure 3: CUBLAS_STATUS_ALLOC_FAILED ; GPU=0 ; hostname=box ; expr=cublasCreate(&cublas_handle_);
    - |-
      Title: CUDA out of memory during inference
      onnxruntime-gpu with batch 64
    - |-
      Title: GPU OOM when running the model
      onnxruntime-gpu 4GB card
    - |-
      Title: DirectML
      8007000E Not enough memory resources are available to complete this operation. DmlExecutionProvider
    - "Non-zero status code returned while running Conv node. Name:'Conv_0' Status Message: CUDA error cudaErrorMemoryAllocation:out of memory"
    - |-
      arena_extend_strategy is already kSameAsRequested.
      bfc_arena.cc:376 onnxruntime::BFCArena::AllocateRawInternal Failed to allocate memory for requested buffer of size 939524096
  ignores:
    - 'GPU memory increases after every run, until CUDA failure 2: out of memory'
    - |-
      After several hours of requests: Failed to allocate memory for requested buffer of size 2830172160
    - "Non-zero status code returned while running MemcpyFromHost node. Name:'Memcpy' Status Message: Failed to allocate memory for requested buffer of size 939524096"
    - |-
      Title: [Build] The tests fail after the build
      CUDA failure 2: out of memory ; GPU=0 ; expr=cudaMalloc((void**)&p, size);
    - |-
      It looks like a memory leak.
      bfc_arena.cc:376 onnxruntime::BFCArena::AllocateRawInternal Failed to allocate memory for requested buffer of size 939524096
    - |-
      [ RUN      ] InferenceSessionTests.TestModelSerialization
      bfc_arena.cc:376 onnxruntime::BFCArena::AllocateRawInternal Failed to allocate memory for requested buffer of size 939524096
    - |-
      The same script ran on 1.20.1.
      bfc_arena.cc:376 onnxruntime::BFCArena::AllocateRawInternal Failed to allocate memory for requested buffer of size 939524096
