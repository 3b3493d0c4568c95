title: MSVC refuses the calls that TensorRT 10 deprecates
affects: Before 1.23, on Windows, with a TensorRT 10 that is newer than the sources
match:
  - 'error C4996: \W?nvinfer1::[^\n]*deprecated'
describes:
  - 'TensorRT 10[\d.]* (\w+\W+){0,8}(API deprecation|deprecated APIs?|APIs? (\w+ )?deprecated)'
also:
  - 'C4996|MSVC|Visual Studio 1\d|build\.bat'
rank: defect
cause: >-
  TensorRT 10 marks interfaces that the provider uses as deprecated, and the build treats that
  warning, C4996, as an error. The sources allow for TensorRT 10.0 from 1.19, for 10.5 from 1.20, and
  for 10.12 from 1.23.
fix:
  - text: >-
      To stay on this release, put `#pragma warning(disable : 4996)` at the top of the files in
      `onnxruntime/core/providers/tensorrt` that fail. PRs 20940, 22374 and 25105 turn the warning off there.
  - text: Or build with the TensorRT version that the provider's documentation lists for your release.
fixed_in: "1.23.0"
labels: [build, "ep:TensorRT"]
sources:
  - https://github.com/microsoft/onnxruntime/issues/20923
  - https://github.com/microsoft/onnxruntime/pull/20940
  - https://github.com/microsoft/onnxruntime/pull/22374
  - https://github.com/microsoft/onnxruntime/pull/25105
  - https://github.com/microsoft/onnxruntime/issues/22387
examples:
  matches:
    - "NvInferRuntimeBase.h(593,16): error C4996: 'nvinfer1::v_1_0::IGpuAllocator::allocate': was declared deprecated"
    - |-
      Title: [Build] 1.19.2 does not compile
      With build.bat, the build against TensorRT 10.5 stops at a deprecated API.
  ignores:
    - |-
      Title: [Build] 1.19.2 does not compile
      With build.sh, the build against TensorRT 10.5 stops at a deprecated API.
