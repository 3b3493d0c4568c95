title: GCC warns that a loop over operator schemas makes copies
affects: '1.13 to 1.20, seen with GCC 13.3'
match:
  - 'error: loop variable \Wop_schema\W (of type .*)?creates a copy'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  Two loops take each `op_schema` by value. GCC warns about the copy, and the build treats that as
  an error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Write `const auto& op_schema` in `selector_action_transformer.cc` and `inference_session.cc`,
      as PR 23500 does.
fixed_in: '1.21.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/23500
examples:
  matches:
    - 'onnxruntime/core/optimizer/selectors_actions/selector_action_transformer.cc:150:23: error: loop variable ''op_schema'' creates a copy from type ''const gsl::not_null<const onnx::OpSchema*>'' [-Werror=range-loop-construct]'
