title: Clang warns inside a protobuf header that a file includes directly
affects: Seen on the main branch before 1.23 and before 1.28
match:
  - 'google/protobuf/parse_context\.h\S* error: implicit conversion loses integer precision'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  The build turns on `-Wshorten-64-to-32` as an error. `core/graph/onnx_protobuf.h` hides it for
  protobuf's headers, and this file includes ONNX's headers without it.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      In the source file that fails, include `"core/graph/onnx_protobuf.h"` before any header of
      ONNX or protobuf, as PRs 25270 and 29073 do.
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/25270
  - https://github.com/microsoft/onnxruntime/pull/29073
examples:
  matches:
    - '_deps/protobuf-src/src/google/protobuf/parse_context.h:328:47: error: implicit conversion loses integer precision: ''long'' to ''int'' [-Werror,-Wshorten-64-to-32]'
