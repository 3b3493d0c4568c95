title: A CUDA graph replays the addresses and shapes of the run that it captured
affects: All releases
describes:
  - '\b(results?|outputs?) (\w+ ){0,2}(not|never|\w+n.t) (ever )?(updated?|changes?)\b|\b(results?|outputs?|values) (is that )?of the first (\w+ )?(image|input|run|step|call|frame)|\bfirst (step|run|input).s (values|results?|outputs?)|\b(same|stale) (results?|outputs?) (for|on|with) (every|each|all|different|new)\b|\btensor that was bound (just )?before'
also:
  - 'cuda.?graph'
unless:
  - 'cuda_graph(_enable)?\W{1,5}(0|false)\b'
  - 'update_inplace|\A[^\n]*WebGPU'
  - '\A\W*feature request'
answers_requests: true
cause: >-
  A replay reads and writes the GPU buffers that were bound at the capture. An input in CPU memory, or one bound
  afterwards, is not seen, and no shape may change.
fix:
  - text: >-
      Bind every input and output once, in GPU memory. Before each run, copy the new values to the same addresses,
      with `OrtValue.update_inplace` or `cudaMemcpy`.
  - text: If the shapes vary, pad the inputs to one shape, or turn the graph off.
sources:
  - https://github.com/microsoft/onnxruntime/issues/20050
  - https://github.com/microsoft/onnxruntime/issues/20824
  - https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html#using-cuda-graphs-preview
examples:
  matches:
    - 'With enable_cuda_graph, the outputs never change after the first run.'
  ignores:
    - |-
      Title: [Feature Request] CUDA graph for models with If
      In my prototype the outputs do not change from those of an eager run.
    - 'The outputs never change after the first run.'
    - "The outputs never change. My options are {'enable_cuda_graph': '0'}."
    - 'With enable_cuda_graph and update_inplace, the outputs never change.'
