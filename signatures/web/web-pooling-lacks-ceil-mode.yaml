title: This WebGPU backend has no pooling with `ceil_mode`
affects: Seen up to 1.30
match:
  - 'using ceil\(\) in shape computation is not yet supported'
  - 'ceil_mode kernel execution \(\S+\) is not yet implemented'
also:
  - 'webgpu|jsep'
outranks: [web-webgl-backend-incomplete]
cause: >-
  The WebGPU kernels that are written in JavaScript (JSEP) refuse `MaxPool` and `AveragePool`
  with `ceil_mode=1`.
fix:
  - text: Use the `wasm` provider for this model.
  - text: >-
      Or export the model with `ceil_mode=False`, and pad the input of that layer where the output
      would shrink.
labels: ['platform:web']
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406c/js/web/lib/wasm/jsep/webgpu/ops/pool.ts
  - https://github.com/microsoft/onnxruntime/pull/29627
examples:
  matches:
    - |-
      With the webgpu provider: Error: using ceil() in shape computation is not yet supported for MaxPool
    - |-
      Error: ceil_mode output-shape is computed, but ceil_mode kernel execution (padding) is not yet implemented in the WebGPU MaxPool kernel
  ignores:
    - |-
      Error: using ceil() in shape computation is not yet supported for MaxPool
