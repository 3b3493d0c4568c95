title: A reduced build for Arm64 leaves a table of kernels empty
affects: '1.15 to 1.18'
match:
  - 'cpu_(execution_provider|contrib_kernels)\.cc\S* (error C2466\b|error: (zero-size array|zero size arrays|ISO C\+\+ forbids zero-size array))'
when: {ort_version: '>=1.15'}
rank: defect
cause: >-
  When your operator list has no float16 operator, the table in `RegisterFp16Kernels` has no entry
  left, and an array of size zero does not compile.
fix:
  - text: >-
      Add `BuildKernelCreateInfo<void>,` as the first entry of that table in
      `cpu_execution_provider.cc` and `cpu_contrib_kernels.cc`, as PR 21038 does.
fixed_in: '1.19.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/21038
examples:
  matches:
    - 'op_reduction.generated\onnxruntime\core\providers\cpu\cpu_execution_provider.cc(2700,59): error C2466: cannot allocate an array of constant size 0'
