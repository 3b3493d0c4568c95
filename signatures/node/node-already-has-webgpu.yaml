title: onnxruntime-node has the WebGPU provider
affects: Releases before 1.22
describes:
  - '\A[^\n]*(\bWebGPU (EP |(execution )?provider |backend )?(support(ed)? |available )?(for|in|on|to) (the )?\W?(onnxruntime-node|node\.?js)|(onnxruntime-node|\bnode\.?js)\W? (\w+ )?(support|have|include)s? (for |the )?WebGPU)'
also:
  - '\A[^\n]*(feature request|\?|\badd\b)|### Describe the feature request'
unless:
  - '\A[^\n]*\b(arm64|aarch64|jetson|raspberry|onnxruntime-web|wasm|buffers?|tensors?|binding|options?|capture|device|plugin|slow\w*|fail\w*|crash\w*|error|wrong|why)\b'
  - 'executionProviders\W+webgpu'
rank: symptom
answers_requests: true
cause: >-
  From 1.22 the published package includes WebGPU, marked as experimental, for Windows, macOS and
  Linux x64. It is not built for Linux on ARM64.
fix:
  - text: Use onnxruntime-node 1.22 or later, and ask for the provider by name.
    run: "await ort.InferenceSession.create(path, { executionProviders: ['webgpu'] })"
labels: ['api:Javascript', 'ep:WebGPU']
sources:
  - https://github.com/microsoft/onnxruntime/blob/cc8e901ecc/js/node/README.md
examples:
  matches:
    - 'Title: [Feature Request] WebGPU support in Node.js'
    - 'Title: Does onnxruntime-node support WebGPU?'
  ignores:
    - 'Title: WebGPU in onnxruntime-node leaks memory'
    - 'Title: [Feature Request] WebGPU support in onnxruntime-node on Linux arm64'
    - |-
      Title: [Feature Request] Better WebGPU support in onnxruntime-node
      With executionProviders: ['webgpu'], half of my nodes stay on the CPU.
