title: The package is not marked as typed
affects: All releases
match:
  - 'Skipping analyzing \Wonnxruntime[\w.]*\W+module is installed, but missing library stubs or py\.typed'
answers_requests: true
cause: >-
  Without a `py.typed` file, mypy ignores the package's annotations. The source has one from 1.27,
  but the Linux wheels up to 1.32 leave it out.
fix:
  - text: Set `ignore_missing_imports` for `onnxruntime.*` in mypy's settings.
sources:
  - https://github.com/microsoft/onnxruntime/pull/28438
examples:
  matches:
    - 'error: Skipping analyzing "onnxruntime": module is installed, but missing library stubs or py.typed marker  [import-untyped]'
proof:
  with: [mypy]
  without: [onnx]
  command: python -m mypy main.py
  code: import onnxruntime
  cures:
    - files:
        mypy.ini: "[mypy]\n[mypy-onnxruntime.*]\nignore_missing_imports = True\n"
