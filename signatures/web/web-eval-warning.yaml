title: The `eval` that the bundler warns of is never called in a browser
affects: Bundles that hold the WebGL backend
match:
  - 'Use of eval in \W?\S*onnxruntime-web/'
describes:
  - '\A[^\n]*\bwarn[^\n]*\buse of eval\b'
rank: warning
answers_requests: true
cause: It is in protobufjs, which only the WebGL backend needs.
fix:
  - text: Unless you use WebGL, import `onnxruntime-web/wasm` or `onnxruntime-web/webgpu`, which lack it.
labels: ['platform:web']
sources:
  - https://github.com/microsoft/onnxruntime/issues/22156
examples:
  matches:
    - 'Use of eval in "node_modules/onnxruntime-web/dist/ort-web.min.js" is strongly discouraged as it poses security risks and may cause issues with minification.'
    - 'Title: [Web] Rollup warns of the use of eval'
