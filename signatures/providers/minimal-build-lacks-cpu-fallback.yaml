title: A minimal build leaves out code that this provider needs
affects: Minimal builds with CANN, CUDA, DirectML, JSEP, ROCm or WebGPU, and from 1.21 only the basic ones
match:
  - '(undefined (symbol|reference)|LNK20(01|19)).*onnxruntime::GetCpuPreferredNodes'
also:
  - '--minimal_build\b|onnxruntime_MINIMAL_BUILD=ON'
cause: >-
  The provider calls `GetCpuPreferredNodes`, in `fallback_cpu_capability.cc`. No minimal build compiles
  that before 1.21, and only an extended one does since.
fix:
  - text: Build 1.21 or later, with `--minimal_build extended`.
  - text: Or leave out `--minimal_build`. `--include_ops_by_config` still makes the library smaller.
    build: {remove: [--minimal_build]}
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/23834
  - https://github.com/microsoft/onnxruntime/issues/23565
examples:
  matches:
    - |-
      ./build.sh --minimal_build extended --use_webgpu
      ld.lld: error: undefined symbol: onnxruntime::GetCpuPreferredNodes(onnxruntime::GraphViewer const&, onnxruntime::IExecutionProvider::IKernelLookup const&, gsl::span<unsigned long const, 18446744073709551615ul>, onnxruntime::logging::Logger const&)
  ignores:
    - 'ld.lld: error: undefined symbol: onnxruntime::GetCpuPreferredNodes(onnxruntime::GraphViewer const&, onnxruntime::IExecutionProvider::IKernelLookup const&, gsl::span<unsigned long const, 18446744073709551615ul>, onnxruntime::logging::Logger const&)'
