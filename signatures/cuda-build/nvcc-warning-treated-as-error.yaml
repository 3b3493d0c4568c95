title: An nvcc warning is being treated as an error
affects: 'CUDA toolkits other than those of the CI'
match:
  - '\): error\s*(#\d+-D)?: (variable|function|parameter) "[^"\n]+" was (declared but never referenced|set but never used)'
  - '\): error #\d+-D'
unless:
  - '--compile.no.warning.as.error'
when: {ort_version: '>=1.14'}
rank: symptom
cause: >-
  The CUDA kernels are compiled with warnings as errors, and your toolkit warns about something that
  the toolkits of ONNX Runtime's CI do not, such as a variable that is unused in this configuration.
fix:
  - text: >-
      Build with `--compile_no_warning_as_error`. If you call CMake directly, the option is
      `--compile-no-warning-as-error`.
    build: {set: {--compile_no_warning_as_error: null}}
labels: [build, 'ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/pull/14404
  - https://github.com/microsoft/onnxruntime/issues/16000
  - https://github.com/microsoft/onnxruntime/blob/main/cmake/onnxruntime_providers_cuda.cmake
examples:
  matches:
    - |-
      loop.cu(1): error #128-D: loop is not reachable
    - 'attention_impl.cu(420): error : variable "use_memory_efficient_attention" was declared but never referenced'
    - 'gather_impl.cu(31): error #186-D: pointless comparison of unsigned integer with zero'
  ignores:
    - |-
      --compile_no_warning_as_error makes no difference.
      attention_impl.cu(420): error : variable "use_memory_efficient_attention" was declared but never referenced
