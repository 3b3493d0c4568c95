title: Deprecations in TensorRT's headers stop the build of the tests
affects: Seen before 1.16 and on 1.23, with TensorRT from an archive
match:
  - 'NvInfer\w*\.h:\d\S* error: .*is deprecated'
when: {install: source}
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  TensorRT's headers use declarations that they deprecate themselves. The compiler is silent about
  that in `/usr/include`, but not in an unpacked archive, and some test programs lacked the option
  that hides it.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Leave the tests out, with `--skip_tests --cmake_extra_defines
      onnxruntime_BUILD_UNIT_TESTS=OFF`.
    build: {set: {--skip_tests: null}, define: {onnxruntime_BUILD_UNIT_TESTS: 'OFF'}}
labels: [build, 'ep:TensorRT']
sources:
  - https://github.com/microsoft/onnxruntime/pull/16035
  - https://github.com/microsoft/onnxruntime/pull/16948
  - https://github.com/microsoft/onnxruntime/pull/26250
examples:
  matches:
    - 'TensorRT-8.6.0.12/include/NvInferRuntimeBase.h:479:26: error: ‘virtual void nvinfer1::IGpuAllocator::free(void*)’ is deprecated [-Werror=deprecated-declarations]'
