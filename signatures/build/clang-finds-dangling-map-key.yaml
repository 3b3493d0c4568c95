title: A newer Clang finds a dangling key in a graph optimizer
affects: '1.14 to 1.20, seen with Emscripten 4.0'
match:
  - 'error: object whose reference is captured by \Widentical_children_map'
rank: defect
cause: >-
  `identical_children_map` keeps a `string_view` of a temporary string as its key. The warning is
  right, and the build treats it as an error.
fix:
  - text: >-
      In `identical_children_consolidation.cc`, change the key type from `string_view` to
      `std::string`, as PR 23417 does.
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
fixed_in: '1.21.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/23417
examples:
  matches:
    - 'onnxruntime/core/optimizer/identical_children_consolidation.cc:51:30: error: object whose reference is captured by ''identical_children_map'' will be destroyed at the end of the full-expression [-Werror,-Wdangling-capture]'
