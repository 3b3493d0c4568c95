title: 1.19 removed the WebAssembly files that your configuration names
affects: 1.19 and later
match:
  - '(unable to locate|Can.t resolve|Could not resolve|Failed to resolve import|ENOENT|No file was found to copy)[^\n]*ort-wasm(-simd|-threaded)?(\.jsep)?\.wasm'
describes:
  - 'wasmPaths = \{\s*.ort-wasm(-simd|-threaded)?\.wasm.:'
  - 'ort-wasm(-simd|-threaded)?\.wasm\W* (\w+ ){0,3}(missing|gone|removed|no longer) (\w+ ){0,4}v?1\.(19|[23]\d)\b'
also:
  - 'onnxruntime-web'
  - 'no (available )?backend|404|unable to locate|resolve|ENOENT|No file was found|missing|gone|removed|no longer|where (is|are|did)'
  - '(\b|v)1\.(19|[2-9]\d)\b|\b404\b|unable to locate|(t|to) resolve|ENOENT|No file was found|ort-wasm-simd-threaded\S*\.mjs'
when: {ort_version: '>=1.19'}
answers_requests: true
cause: >-
  Since 1.19 the package only has the `ort-wasm-simd-threaded*` builds, each with an `.mjs` loader.
  They also run single-threaded.
fix:
  - text: >-
      Copy `ort-wasm-simd-threaded*.wasm` and `ort-wasm-simd-threaded*.mjs` instead, and set `wasmPaths`
      to their folder rather than to a map of the old names.
labels: ['platform:web']
sources:
  - https://github.com/microsoft/onnxruntime/issues/21811
  - https://github.com/microsoft/onnxruntime/pull/20165
  - https://onnxruntime.ai/docs/tutorials/web/deploy.html
  - https://github.com/microsoft/onnxruntime/issues/23515
examples:
  matches:
    - |-
      onnxruntime-web 1.19.0
      ERROR in unable to locate '/app/node_modules/onnxruntime-web/dist/ort-wasm-simd.wasm' glob
    - |-
      No available backend since I upgraded.
      ort.env.wasm.wasmPaths = {
        'ort-wasm.wasm': '/ort/ort-wasm.wasm' }
      onnxruntime-web 1.21.0
    - |-
      Title: [Feature Request] Ship the small files again
      ort-wasm-simd.wasm is missing in 1.19.0 of onnxruntime-web
  ignores:
    - |-
      onnxruntime-web 1.17.3
      ERROR in unable to locate '/app/node_modules/onnxruntime-web/dist/ort-wasm-simd.wasm' glob
    - |-
      No available backend with onnxruntime-web 1.17.3.
      ort.env.wasm.wasmPaths = { 'ort-wasm.wasm': '/ort/ort-wasm.wasm' }
    - |-
      We moved to 1.19.0.
      ERROR in unable to locate '/app/vendor/ort-wasm-simd.wasm' glob
    - |-
      Inference is slow with onnxruntime-web 1.21.0.
      ort.env.wasm.wasmPaths = { 'ort-wasm.wasm': '/ort/ort-wasm.wasm' }
    - |-
      No available backend with onnxruntime-web.
      ort.env.wasm.wasmPaths = { 'ort-wasm.wasm': '/ort/ort-wasm.wasm' }
proof:
  language: node
  package: onnxruntime-web
  code: |
    require('fs').copyFileSync('node_modules/onnxruntime-web/dist/ort-wasm-simd.wasm', 'ort-wasm-simd.wasm');
  cures:
    - code: |
        for (const name of ['ort-wasm-simd-threaded.wasm', 'ort-wasm-simd-threaded.mjs'])
          require('fs').copyFileSync(`node_modules/onnxruntime-web/dist/${name}`, name);
        const ort = require('onnxruntime-web');
        ort.env.wasm.numThreads = 1;
        ort.env.wasm.wasmPaths = `${__dirname}/`;
        ort.InferenceSession.create('model.onnx');
