title: A build option is not available for this system or kind of build
affects: All releases
match:
  - '(?P<feature>ROCM|MIGraphX) does not support build (in Windows|with CUDA)'
  - '(?P<feature>Vitis-AI) execution provider is not supported on Windows'
  - 'onnxruntime_BUILD_(?P<feature>APPLE_FRAMEWORK) can only be enabled for macOS'
  - 'The (?P<feature>Objective-C) API must be built on an Apple platform'
  - '(?P<feature>nuget) package creation is not supported while cross-compiling'
  - '(?P<feature>WebNN) is not supported with RTTI disabled'
  - 'Cannot set WebAssembly exception catching in (?P<feature>JSPI) build'
  - 'Only support MSVC for building (?P<feature>Node\.js) binding on Windows'
cause: >-
  These sources refuse {feature} in this configuration, so the build stopped before compiling anything.
fix:
  - text: >-
      Build the ROCm provider on Linux, and in a build of its own without `--use_cuda`. On Windows,
      `--use_dml` runs on AMD GPUs.
    requires: {feature: ROCM}
  - text: Build on Linux, or check out 1.20 or later, which has no such check.
    requires: {feature: [MIGraphX, Vitis-AI]}
  - text: Build on a Mac, or drop `--build_apple_framework` and `--build_objc`.
    requires: {feature: [APPLE_FRAMEWORK, Objective-C]}
  - text: >-
      Drop `--build_nuget` and take the libraries from the build directory, or check out 1.22 or later,
      which has no such check.
    requires: {feature: nuget}
  - text: Drop `--disable_rtti`.
    build: {remove: [--disable_rtti]}
    requires: {feature: WebNN}
  - text: Drop `--disable_wasm_exception_catching`.
    build: {remove: [--disable_wasm_exception_catching]}
    requires: {feature: JSPI}
  - text: Build with Visual Studio's compiler, or drop `--build_nodejs`.
    requires: {feature: Node.js}
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/tools/ci_build/build.py
  - https://github.com/microsoft/onnxruntime/blob/v1.16.3/tools/ci_build/build.py
  - https://github.com/microsoft/onnxruntime/blob/v1.14.1/cmake/CMakeLists.txt
examples:
  matches:
    - ROCM does not support build in Windows!
    - Vitis-AI execution provider is not supported on Windows.
    - onnxruntime_BUILD_APPLE_FRAMEWORK can only be enabled for macOS or iOS.
    - The Objective-C API must be built on an Apple platform.
    - 'build [ERROR] - Currently nuget package creation is not supported while cross-compiling'
    - 'build [ERROR] - WebNN is not supported with RTTI disabled.'
    - 'build [ERROR] - Cannot set WebAssembly exception catching in JSPI build.'
    - Only support MSVC for building Node.js binding on Windows.
