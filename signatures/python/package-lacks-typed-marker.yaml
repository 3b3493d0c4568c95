title: The package is not marked as typed
affects: Before 1.27
match:
  - 'Skipping analyzing \Wonnxruntime[\w.]*\W+module is installed, but missing library stubs or py\.typed'
answers_requests: true
cause: Without a `py.typed` file, mypy ignores the package's annotations.
fix:
  - text: Upgrade, or set `ignore_missing_imports` for `onnxruntime.*` in mypy's settings.
fixed_in: '1.27.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/28438
examples:
  matches:
    - 'error: Skipping analyzing "onnxruntime": module is installed, but missing library stubs or py.typed marker  [import-untyped]'
