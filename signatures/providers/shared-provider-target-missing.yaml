title: This kind of build cannot include a provider that is a shared library
affects: Minimal builds, and builds for Apple systems, Android and WebAssembly
match:
  - 'dependency target "onnxruntime_providers_shared" of target "onnxruntime_providers_(dnnl|cuda|tensorrt|openvino|migraphx)" does not exist'
  - '"onnxruntime_providers_shared" does not exist'
cause: >-
  This provider is loaded through `onnxruntime_providers_shared`. CMake leaves that library out of
  minimal builds, and of builds for macOS, iOS, Android and WebAssembly.
fix:
  - text: Drop `--minimal_build`. `--include_ops_by_config` still reduces the size of a full build.
    build: {remove: [--minimal_build]}
    requires: {build_flags: --minimal_build}
  - text: >-
      Build without this provider, which is not supported there. On Apple systems, CoreML (`--use_coreml`) and XNNPACK
      (`--use_xnnpack`, from 1.12) are available instead.
    when: {os: [macos, ios, android, web]}
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/blob/v1.22.0/cmake/onnxruntime_providers_cpu.cmake
  - https://github.com/microsoft/onnxruntime/issues/18976
examples:
  matches:
    - |
      ./build.sh --minimal_build --use_dnnl
      CMake Error at onnxruntime_providers.cmake:629 (add_dependencies):
        The dependency target "onnxruntime_providers_shared" of target
        "onnxruntime_providers_dnnl" does not exist.
    - |
      Title: Cannot build with OpenVINO on macOS ("onnxruntime_providers_shared" does not exist)
      ./build.sh --use_openvino CPU_FP32 --build_shared_lib
