title: The WebAssembly build lists XNNPACK files that no longer exist
affects: '1.20 to 1.24'
match:
  - 'Cannot find source file:? \S*src/amalgam/gen/\w+\.c'
rank: defect
cause: >-
  `xnnpack.cmake` still names the `src/amalgam` kernels, which the XNNPACK of these releases has
  dropped.
fix:
  - text: >-
      Drop `--use_xnnpack`. The CPU provider has its own WebAssembly SIMD kernels.
    build: {remove: [--use_xnnpack]}
  - text: >-
      Build 1.25 or later, which has PR 24860.
fixed_in: '1.25.0'
labels: [build, 'platform:web', 'ep:Xnnpack']
sources:
  - https://github.com/microsoft/onnxruntime/pull/24860
  - https://github.com/microsoft/onnxruntime/issues/23460
examples:
  matches:
    - |-
      CMake Error at external/xnnpack.cmake:157 (target_sources):
        Cannot find source file:

          /src/build/Release/_deps/googlexnnpack-src/src/amalgam/gen/scalar.c
