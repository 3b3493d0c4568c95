title: '`--enable_training` also builds the Python bindings'
affects: 1.16 and later, for Android and iOS
match:
  - '\bbuild\.(sh|bat|py)\b.* --enable_training(\s|`|\z)'
also:
  - '\bpybind(11)?([/\\]| build)|onnxruntime_pybind|\b(Python|pyconfig)\.h\b'
unless:
  - '\s--(build_wheel|enable_pybind)\b'
requires: {os: [android, ios], build_flags: --enable_training}
when: {ort_version: '>=1.16'}
outranks: [python-headers-missing]
cause: >-
  `--enable_training` is the full training build, for which `build.py` turns the Python bindings on.
  A cross build for a phone has no Python of the target to compile them against.
fix:
  - text: >-
      Drop `--enable_training` and use only `--enable_training_apis`, as the published packages for
      on-device training do.
    build:
      set: {--enable_training_apis: null}
      remove: [--enable_training]
labels: [build, training, 'platform:mobile']
sources:
  - https://github.com/microsoft/onnxruntime/pull/16993
  - https://github.com/microsoft/onnxruntime/blob/cc8e901ecc/tools/ci_build/github/android/training_full_aar_build_settings.json
  - https://github.com/microsoft/onnxruntime/issues/21754
examples:
  matches:
    - |-
      ./build.sh --android --android_abi arm64-v8a --enable_training --build_java
      pybind11/detail/common.h:274:10: fatal error: Python.h: No such file or directory
  ignores:
    - |-
      ./build.sh --android --android_abi arm64-v8a --enable_training --build_java
      -- pybind11 v2.13.1
      -- Configuring incomplete, errors occurred!
    - |-
      ./build.sh --android --android_abi arm64-v8a --enable_training --build_wheel
      pybind11/detail/common.h:274:10: fatal error: Python.h: No such file or directory
