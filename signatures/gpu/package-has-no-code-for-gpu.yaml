title: This package has no kernels for your GPU
affects: All GPU packages from 1.21 on, and earlier wheels
describes:
  - '\A[^\n]*(\b(GTX|RTX|Tesla|Quadro|TITAN|Maxwell|Pascal|Volta|Blackwell|[PVAB][12]00|P40?|sm_?\d\d+)[^\n]*(crash|\bfail|\berror|exception|(not|n.t) (work|run|support)|stopped working|unsupported|no longer)|(crash|\bfail|\berror|exception|(not|n.t) (work|run|support)|stopped working|unsupported|no longer)[^\n]*\b(GTX|RTX|Tesla|Quadro|TITAN|Maxwell|Pascal|Volta|Blackwell|[PVAB][12]00|P40?|sm_?\d\d+))'
when: {install: package}
requires: {providers: CUDA, has_code: 'no'}
rule: gpu-kernels
rank: symptom
cause: >-
  The published package of {ort_version} for this system is compiled for a list of GPU architectures
  that lacks {capability}. The CUDA provider cannot run on it, whatever CUDA or driver is installed.
fix:
  - text: Use {suited_archive}, which has code for it.
  - text: >-
      Install `onnxruntime-gpu` {suited_release}, which has code for it. It needs CUDA {suited_cuda}.
    run: |-
      {suited_install}
  - text: Build from source with `CMAKE_CUDA_ARCHITECTURES={architecture}`.
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/pull/26002
  - https://github.com/microsoft/onnxruntime/pull/23671
  - https://github.com/microsoft/onnxruntime/pull/26230
  - https://github.com/microsoft/onnxruntime/issues/27588
examples:
  matches:
    - |-
      Title: Crash during inference on a GTX 1070
      Microsoft.ML.OnnxRuntime.Gpu 1.24.4 from NuGet, in C# on Windows 11 with the CUDA execution provider.
  ignores:
    - |-
      Title: Crash during inference on a GTX 1070
      Microsoft.ML.OnnxRuntime.Gpu 1.22.1 from NuGet, in C# on Windows 11 with the CUDA execution provider.
