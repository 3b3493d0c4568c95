title: GCC warns inside pybind11 3's headers
affects: Before 1.27, with pybind11 3
match:
  - 'pybind11::detail::property_cpp_function_classic<onnxruntime'
also:
  - '-Werror\b|warnings being treated as errors'
outranks: [system-dependency-picked-up]
cause: >-
  GCC wrongly reports an uninitialized value in the way that pybind11 3 binds members, and the build
  treats that as an error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Build 1.27 or later, or apply PR 28251, which turns the warning off for the Python module.
fixed_in: '1.27.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/28251
  - https://github.com/microsoft/onnxruntime/issues/25681
examples:
  matches:
    - |-
      With pybind11 3.0, -Werror stops the build.
      In function ‘pybind11::detail::property_cpp_function_classic<onnxruntime::ModelMetadata, std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> > >::readonly
  ignores:
    - 'In function ‘pybind11::detail::property_cpp_function_classic<onnxruntime::ModelMetadata, std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> > >::readonly'
