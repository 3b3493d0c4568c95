title: GCC warns about reading a FlatBuffers string
affects: Before 1.18, seen with GCC 11
match:
  - 'error: .*__builtin_strlen.* reading 1 or more bytes from a region of size 0'
also:
  - 'flatbuffers_utils|onnxruntime::fbs'
rank: symptom
outranks: [warnings-as-errors]
cause: >-
  The loader of ORT-format models calls `c_str()` on FlatBuffers strings. GCC thinks that they have
  no bytes, and the build treats the warning as an error.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
  - text: >-
      Build 1.18 or later, or apply PR 20487, which calls `str()` instead.
fixed_in: '1.18.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/20487
examples:
  matches:
    - |-
      inlined from ‘onnxruntime::common::Status onnxruntime::fbs::utils::LoadAttributeOrtFormat(const onnxruntime::fbs::Attribute&, onnx::AttributeProto&, std::unique_ptr<onnxruntime::Graph>&, onnxruntime::Graph&, onnxruntime::Node&, const onnxruntime::OrtFormatLoadOptions&, const onnxruntime::logging::Logger&)’ at onnxruntime/core/graph/graph_flatbuffers_utils.cc:385:3:
      /usr/include/c++/11/bits/char_traits.h:399:32: error: ‘long unsigned int __builtin_strlen(const char*)’ reading 1 or more bytes from a region of size 0 [-Werror=stringop-overread]
  ignores:
    - 'char_traits.h:399:32: error: ‘long unsigned int __builtin_strlen(const char*)’ reading 1 or more bytes from a region of size 0 [-Werror=stringop-overread]'
