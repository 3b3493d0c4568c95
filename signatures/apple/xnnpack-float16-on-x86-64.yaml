title: XNNPACK's SSE kernels do not compile against newer Apple SDKs
affects: Before 1.28, for x86_64 with Xcode 16 or later
match:
  - 'math\.h:\d\S* error: _Float16 is not supported on this target'
rank: defect
cause: >-
  The `math.h` of the iOS 18 and macOS 15 SDKs uses `_Float16`, which needs SSE2, and XNNPACK
  compiles some x86_64 kernels with `-mno-sse2`.
fix:
  - text: >-
      Build 1.28 or later. PR 22294 mended this for Xcode 16 in 1.20, and PR 29468 for Xcode 26.
  - text: >-
      Drop `--use_xnnpack` for x86_64, or build the simulator for arm64 only.
    build: {remove: [--use_xnnpack]}
fixed_in: '1.28.0'
labels: [build, 'ep:Xnnpack']
sources:
  - https://github.com/microsoft/onnxruntime/pull/29468
  - https://github.com/microsoft/onnxruntime/pull/22294
  - https://github.com/microsoft/onnxruntime/issues/22289
examples:
  matches:
    - 'iPhoneSimulator.sdk/usr/include/math.h:614:27: error: _Float16 is not supported on this target'
