title: The DLL's version resource does not give the release
affects: The official Windows packages from 1.22 to 1.27, and local builds before 1.22
describes:
  - '\A[^\n]*(\b(wrong|incorrect|right|correct)\b[^\n]*\b(version.?info|(file|product) ?version)|\b(version.?info|(file|product) ?version)\b[^\n]*\b(wrong|incorrect|not set|mismatch))'
also:
  - '\bdlls?\b'
unless:
  - '0\.0\.0\.0|System32|\A[^\n]*(\bload|DirectML\.dll)'
answers_requests: true
cause: >-
  The release pipeline writes the build's date where the patch number belongs, as in `1.27.26.615` for 1.27.0 (PR 29545).
  A local build had `ORT_VERSION` there until 1.22 (PR 24606).
fix:
  - text: Upgrade, or read the release from `OrtGetApiBase()->GetVersionString()`.
fixed_in: '1.28.0'
labels: ['platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/29545
  - https://github.com/microsoft/onnxruntime/pull/24606
examples:
  matches:
    - 'Title: onnxruntime.dll has the wrong file version'
  ignores:
    - 'Title: The model has the wrong version info'
    - 'Title: Wrong file version 0.0.0.0 on Microsoft.ML.OnnxRuntime.dll'
