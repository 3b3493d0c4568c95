title: The package does not export its WebAssembly files under that path
affects: All releases that have an export map
match:
  - '(Missing|Package (sub)?path) \W?\./(dist/)?ort-wasm[\w.-]*\W? (specifier in|is not (exported|defined))'
cause: >-
  A bundler may import only what `exports` lists. The `.wasm` and `.mjs` files are listed from 1.24, and without `dist/`.
fix:
  - text: From 1.24, import them like this, and pass the addresses in `ort.env.wasm.wasmPaths`.
    run: import wasmUrl from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
  - text: With an older release, copy the files from `node_modules/onnxruntime-web/dist` to a folder that is served.
    when: {ort_version: <1.24}
labels: ['platform:web']
sources:
  - https://github.com/microsoft/onnxruntime/pull/26394
examples:
  matches:
    - 'Missing "./dist/ort-wasm-simd-threaded.wasm" specifier in "onnxruntime-web" package'
proof:
  language: node
  package: onnxruntime-web
  code: require.resolve('onnxruntime-web/dist/ort-wasm-simd-threaded.wasm');
  since: '1.17.3'
  cures:
    - {fix: import them like this, replace: {dist/: ''}, paste: false}  # `?url` needs a bundler.
