title: Windows ML succeeds DirectML
affects: All releases
describes:
  - '\A[^\n]*(\b(is|has|will) (the )?(DirectML|DML)( EP| provider)? (\w+ )?(deprecated|discontinued|abandoned|dead|maintained)|\b(future|roadmap) (of|for) (the )?(DirectML|DML)\b)'
unless:
  - 'Win(dows )?ML'
rank: symptom
answers_requests: true
cause: >-
  DirectML is in maintenance. The maintainers recommend Windows ML, which has the same ONNX Runtime API and
  chooses a provider for the machine's hardware.
fix:
  - text: For new work on Windows, use Windows ML. The DirectML packages that are published keep working.
labels: ['ep:DML']
sources:
  - https://github.com/microsoft/onnxruntime/issues/25899
  - https://github.com/microsoft/DirectML
examples:
  matches:
    - 'Title: Is DirectML still maintained?'
  ignores:
    - |-
      Title: Is DirectML still maintained?
      We cannot move to Windows ML.
