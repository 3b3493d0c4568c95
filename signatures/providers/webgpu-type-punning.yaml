title: GCC warns about aliasing in the WebGPU provider and Dawn
affects: Seen before 1.22
match:
  - '(providers/webgpu/|dawn\S*/webgpu_cpp)\S+ error: dereferencing type-punned pointer'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  The provider and the C++ header of Dawn read values through pointers of another type. GCC warns,
  and the build treats that as an error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Build 1.22 or later, where PRs 23454 and 23984 hide these warnings.
fixed_in: '1.22.0'
labels: [build, 'ep:WebGPU']
sources:
  - https://github.com/microsoft/onnxruntime/pull/23984
  - https://github.com/microsoft/onnxruntime/pull/23454
examples:
  matches:
    - 'onnxruntime/core/providers/webgpu/math/unary_elementwise_ops.cc:208:30: error: dereferencing type-punned pointer will break strict-aliasing rules [-Werror=strict-aliasing]'
