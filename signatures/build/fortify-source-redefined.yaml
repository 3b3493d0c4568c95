title: The build script defines `_FORTIFY_SOURCE` over another definition
affects: '1.17 to 1.23'
match:
  - 'error\W+_FORTIFY_SOURCE\W+ (macro )?redefined'
when: {ort_version: '>=1.17'}
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  `build.py` adds `-Wp,-D_FORTIFY_SOURCE=2` to its hardening options without undefining the macro
  first. That clashes where your compiler or flags already set another level.
fix:
  - text: >-
      Drop `--use_binskim_compliant_compile_flags`.
    build: {remove: [--use_binskim_compliant_compile_flags]}
    requires: {build_flags: --use_binskim_compliant_compile_flags}
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      In `tools/ci_build/build.py`, replace that option with `-U_FORTIFY_SOURCE` and
      `-D_FORTIFY_SOURCE=2`, as PR 26136 does.
fixed_in: '1.24.1'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/26136
examples:
  matches:
    - '<command-line>: error: "_FORTIFY_SOURCE" redefined [-Werror]'
