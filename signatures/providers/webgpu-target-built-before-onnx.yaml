title: The WebGPU provider was compiled before ONNX's headers were generated
affects: '1.20'
match:
  - 'C1083\W.*onnx-ml\.pb\.h.*onnxruntime_providers_webgpu'
rank: defect
cause: >-
  `onnxruntime_providers_webgpu` does not depend on the step that generates `onnx-ml.pb.h`, which
  shows when it is built alone.
fix:
  - text: >-
      Build everything, without `--target`.
    build: {remove: [--target]}
    requires: {build_flags: --target}
  - text: >-
      Build 1.21 or later, or add the one line of PR 23324.
fixed_in: '1.21.0'
labels: [build, 'ep:WebGPU']
sources:
  - https://github.com/microsoft/onnxruntime/pull/23324
examples:
  matches:
    - '_deps\onnx-src\onnx\onnx_pb.h(65,10): error C1083: Cannot open include file: ''onnx/onnx-ml.pb.h'': No such file or directory [D:\code\onnxruntime\build\Windows\Debug\onnxruntime_providers_webgpu.vcxproj]'
