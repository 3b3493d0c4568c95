title: A CUDA call that cannot be captured came during the capture of a graph
affects: All releases
match:
  - 'CUDA failure 90[01]: operation (not permitted when stream is capturing|failed due to a previous error during capture)'
also:
  - 'cuda.?graph'
unless:
  - 'cuda_graph(_enable)?\W{1,5}(0|false)\b|cudaGraphLaunch|cudaStreamBeginCapture|torch\.cuda\.graph'
rank: symptom
cause: >-
  While a session captures its graph, in its first runs, CUDA refuses calls that synchronize or allocate, from
  any thread of the process. Either another thread used the GPU, or one of the model's kernels synchronizes.
fix:
  - text: Warm each session up alone, before other threads use the GPU, and run it from one thread.
  - text: If it fails with a single thread too, this model cannot be captured. Turn `enable_cuda_graph` off.
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/issues/15002
  - https://github.com/microsoft/onnxruntime/blob/cc8e901ecc3f/onnxruntime/core/providers/cuda/cuda_graph.cc
examples:
  matches:
    - 'With enable_cuda_graph: CUDA failure 900: operation not permitted when stream is capturing ; GPU=0 ; expr=cudaDeviceSynchronize();'
  ignores:
    - 'CUDA failure 900: operation not permitted when stream is capturing ; GPU=0'
    - 'CUDA failure 900: operation not permitted when stream is capturing ; expr=cudaGraphLaunch(graph_exec, stream_);'
