title: The C header spells `__stdcall` in a way that strict MinGW lacks
affects: '1.22 to 1.23'
match:
  - 'onnxruntime_c_api\.h\S* error(.*\W_stdcall\b|: expected \W\)\W before \W\*\W token\s+(\d+ \| )?[^\n]*\(ORT_API_CALL\*)'
requires: {ort_version: '>=1.22'}
rank: defect
outranks: [mingw-source-build-unsupported]
cause: >-
  `ORT_API_CALL` is defined as `_stdcall`, with one underscore. MinGW knows that spelling with
  `-std=gnu++17`, and not with a strict standard such as `-std=c++17`.
fix:
  - text: >-
      Compile with `-std=gnu++17`, or define the name.
    run: '-D_stdcall=__stdcall'
  - text: >-
      Use the header and library of 1.24.1 or later, which have PR 25834.
fixed_in: '1.24.1'
labels: ['platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/25834
examples:
  matches:
    - |-
      ONNX Runtime 1.23.0
      onnxruntime_c_api.h:348:21: error: expected ‘)’ before ‘*’ token
        348 |   void*(ORT_API_CALL* Alloc)(struct OrtAllocator* this_, size_t size);
