title: Release 1.14 does not compile as C++20
affects: '1.14'
match:
  - 'onnxruntime_c_api\.cc\S* error.*(could not convert .* to \Wconst OrtApi|const OrtApi\W of \Wconstexpr\W variable|no matching constructor for initialization of \Wconst OrtApi)'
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
    - 'onnxruntime/core/session/onnxruntime_c_api.cc:2363:25: error: the type ‘const OrtApi’ of ‘constexpr’ variable ‘ort_api_1_to_14’ is not literal'
