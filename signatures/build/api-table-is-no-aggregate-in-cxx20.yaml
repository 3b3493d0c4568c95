title: Release 1.14 does not compile as C++20
affects: '1.14'
match:
  - 'onnxruntime_c_api\.cc\S* error: (could not convert .* to \Wconst OrtApi|the type \Wconst OrtApi\W of \Wconstexpr\W variable|constexpr variable cannot have non-literal type \Wconst OrtApi)'
rank: defect
cause: >-
  `OrtApi` has a deleted copy constructor in 1.14. In C++20 that stops it being an aggregate, so its
  table of functions cannot be initialized.
fix:
  - text: >-
      Delete the line `OrtApi(const OrtApi&) = delete;` from `onnxruntime_c_api.h`, as PR 15183
      does.
  - text: >-
      Remove your `CMAKE_CXX_STANDARD` setting, and delete the build directory.
fixed_in: '1.15.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/15183
examples:
  matches:
    - 'onnxruntime/core/session/onnxruntime_c_api.cc:2406:25: error: the type ‘const OrtApi’ of ‘constexpr’ variable ‘ort_api_1_to_15’ is not literal'
    - 'onnxruntime/core/session/onnxruntime_c_api.cc:2406:25: error: constexpr variable cannot have non-literal type ''const OrtApi'''
