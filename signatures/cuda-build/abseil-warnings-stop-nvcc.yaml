title: nvcc warns about Abseil's hash headers
affects: '1.24'
match:
  - 'absl[/\\](hash|container)\S*\.h\S* error\s*:? ?#(68|69|549)-D'
when: {ort_version: '>=1.24'}
rank: symptom
outranks: [nvcc-warning-treated-as-error]
cause: >-
  The Abseil of this release has code that nvcc warns about, and CUDA files are compiled with
  warnings as errors.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Build 1.25 or later, or apply PRs 27096 and 27126, which patch Abseil on Windows and
      elsewhere.
fixed_in: '1.25.0'
labels: [build, 'ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/pull/27126
  - https://github.com/microsoft/onnxruntime/pull/27096
examples:
  matches:
    - 'vcpkg_installed\x64-windows-static-md\include\absl/hash/internal/hash.h(481): error #68-D: integer conversion resulted in a change of sign'
