title: Apple Clang deprecates the text conversion of StringNormalizer
affects: Before 1.16, seen with Xcode 14.3
match:
  - 'string_normalizer\.cc\S* error: \W(codecvt_utf8|wstring_convert)<.* is deprecated'
requires: {os: [macos, ios]}
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  `string_normalizer.cc` uses `<codecvt>` on Apple systems. The compiler warns that it is
  deprecated, and the build treats that as an error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Build 1.16 or later, or apply PR 15878.
fixed_in: '1.16.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/15878
  - https://github.com/microsoft/onnxruntime/issues/16221
examples:
  matches:
    - |-
      Xcode 14.3 on macOS
      onnxruntime/core/providers/cpu/nn/string_normalizer.cc:114:49: error: 'codecvt_utf8<wchar_t, 1114111, 0>' is deprecated [-Werror,-Wdeprecated-declarations]
