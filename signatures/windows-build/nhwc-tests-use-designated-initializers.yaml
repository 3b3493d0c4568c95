title: The NHWC tests use C++20 syntax that MSVC refuses in C++17
affects: '1.17, with the CUDA NHWC operators'
match:
  - '[/\\]nhwc[/\\]\w+\.(cc|h)\S* error C7555\b'
rank: defect
cause: >-
  The tests of the NHWC kernels use designated initializers. GCC accepts them in C++17, and MSVC
  does not.
fix:
  - text: >-
      Leave the tests out, with `--skip_tests --cmake_extra_defines
      onnxruntime_BUILD_UNIT_TESTS=OFF`.
    build: {set: {--skip_tests: null}, define: {onnxruntime_BUILD_UNIT_TESTS: 'OFF'}}
  - text: >-
      Build 1.18 or later, or apply PR 19497.
fixed_in: '1.18.0'
labels: [build, 'platform:windows', 'ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/pull/19497
examples:
  matches:
    - 'onnxruntime\test\providers\cuda\nhwc\conv_test.cc(55,5): error C7555: use of designated initializers requires at least ''/std:c++20'''
