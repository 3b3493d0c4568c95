title: That patch release was published for only some packages
affects: 1.18.1 and 1.20.2
describes:
  - '\A[^\n]*\b(no|missing|need) (DirectML (build|binar\w+|package)|(maven|java) (archive|artifacts?|package|release))\b'
  - '\A[^\n]*\b(maven|java) (archive|artifacts?|package|release) (\S+ ){0,2}(needed|missing|unavailable)'
  - 'release assets\b.*\b(only (the )?source|no (\S+ )?binaries)'
requires: {ort_version: ['==1.18.1', '==1.20.2']}
rank: symptom
answers_requests: true
cause: >-
  {ort_version} was a partial release. The packages that it lacks were left out on purpose, and came again
  with the next full release.
fix:
  - text: Take 1.19.0 or later, or stay on 1.18.0.
    requires: {ort_version: '==1.18.1'}
  - text: Take 1.21.0 or later, or stay on 1.20.1, from which 1.20.2 differs only in the QNN provider.
    requires: {ort_version: '==1.20.2'}
sources:
  - https://github.com/microsoft/onnxruntime/issues/21350
  - https://github.com/microsoft/onnxruntime/issues/23721
  - https://github.com/microsoft/onnxruntime/issues/21460
  - https://github.com/microsoft/onnxruntime/issues/21653
examples:
  matches:
    - 'Title: ONNX Runtime 1.18.1 has no DirectML build'
    - 'Title: Java artifacts unavailable for ONNX Runtime 1.18.1'
    - 'The release assets of onnxruntime 1.20.2 hold only the source code.'
  ignores:
    - 'Title: No Java artifacts for ONNX Runtime 1.27.0'
