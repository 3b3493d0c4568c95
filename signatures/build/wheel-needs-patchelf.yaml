title: Packaging this wheel needs patchelf
affects: All releases, for OpenVINO wheels, and before 1.16 for manylinux GPU wheels
match:
  - 'No such file or directory: \Wpatchelf\W'
cause: >-
  `setup.py` runs `patchelf` to edit the libraries that go into the wheel, and it is not on the
  `PATH`.
fix:
  - text: >-
      Install it, and run the build again. The compiled files are kept.
    run: 'python3 -m pip install patchelf'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/17365
  - https://github.com/microsoft/onnxruntime/blob/main/setup.py
examples:
  matches:
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''patchelf'''
