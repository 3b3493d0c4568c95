title: The package is not marked as typed
affects: Releases before 1.27
match:
  - 'Skipping analyzing "onnxruntime[\w.]*": module is installed, but missing library stubs'
answers_requests: true
cause: >-
  These wheels lack the file `py.typed`, so mypy skips the annotations in the package.
fix:
  - text: Upgrade to 1.27 or later.
  - text: >-
      Or end the import with `# type: ignore[import-untyped]`.
fixed_in: '1.27.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/28438
  - https://github.com/microsoft/onnxruntime/issues/23108
examples:
  matches:
    - |-
      error: Skipping analyzing "onnxruntime": module is installed, but missing library stubs or py.typed marker  [import-untyped]
