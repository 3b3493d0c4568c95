title: '`onnxruntime-node` returns results under the wrong output names'
affects: Releases before 1.24
describes:
  - '\A[^\n]*(\b(output (names?|keys?)|fetches)\b[^\n]*\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b|\b(wrong\w*|incorrect\w*|mismatch\w*|differ\w*|inconsistent|diverg\w+|discrepan\w+)\b[^\n]*\b(output (names?|keys?)|fetches)\b)'
also:
  - 'onnxruntime-node'
  - 'fetches'
unless:
  - '\A[^\n]*(\btyp(es?|ings?|escript)\b|\.d\.ts\b)|\berror TS\d{4}'
requires: {ort_version: '<1.24.0'}
cause: >-
  When `run` is asked for only some outputs, the binding labels them with the first output names
  of the model.
fix:
  - text: Upgrade to 1.24 or later.
  - text: Or call `run` without `fetches`, and pick the outputs from the result.
fixed_in: '1.24.0'
labels: ['api:Javascript']
sources:
  - https://github.com/microsoft/onnxruntime/pull/26939
  - https://github.com/microsoft/onnxruntime/issues/26865
examples:
  matches:
    - |-
      Title: Wrong output names when run is given fetches
      onnxruntime 1.23.2. I use onnxruntime-node.
  ignores:
    - |-
      Title: Wrong output names when run is given fetches
      onnxruntime 1.23.2. I use the web package.
    - |-
      Title: Wrong output names
      onnxruntime-node 1.23.2.
    - |-
      Title: Wrong output names in the typings of fetches
      onnxruntime-node 1.23.2.
proof:
  model: '(float[1] x) => (float[1] a, float[1] b) { a = Abs(x) b = Neg(x) }'
  language: node
  code: |
    const ort = require('onnxruntime-node');
    ort.InferenceSession.create('model.onnx')
      .then((session) => session.run({ x: new ort.Tensor('float32', [1], [1]) }, ['b']))
      .then((result) => require('assert').equal(result.b?.data[0], -1));
  silent: true
  says: "Wrong output names with fetches\nI use onnxruntime-node."
  cures:
    - {fix: Upgrade, release: named}
    - {fix: without, replace: {", ['b'])": )}}
