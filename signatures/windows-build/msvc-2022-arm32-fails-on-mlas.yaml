title: Visual Studio 2022's compiler for 32-bit ARM fails on MLAS
affects: Seen on 1.13 and 1.16
match:
  - 'mlasi\.h\(\d+(,\d+)?\): fatal error C1017'
also:
  - '--arm(\s|$)|-A ARM(\s|$)'
unless:
  - 'cmake_generator\W+Visual Studio 1[56]'
cause: >-
  The line is valid. The maintainers met this error when they moved their ARM32 jobs to Visual Studio 2022,
  and reported it as a likely regression of the compiler.
fix:
  - text: Build for 32-bit ARM with Visual Studio 2019, as they did, in a fresh build directory.
    when: {ort_version: '<1.17'}
  - text: If the device runs 64-bit Windows, build with `--arm64` instead of `--arm`.
labels: [build, 'platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/14766
  - https://github.com/microsoft/onnxruntime/issues/14190
  - https://github.com/microsoft/onnxruntime/issues/18247
examples:
  matches:
    - |-
      .\build.bat --config RelWithDebInfo --build_shared_lib --arm
      onnxruntime\core\mlas\lib\mlasi.h(1905): fatal  error C1017: invalid integer constant expression
  ignores:
    - 'onnxruntime\core\mlas\lib\mlasi.h(1905): fatal  error C1017: invalid integer constant expression'
    - |-
      .\build.bat --cmake_generator "Visual Studio 16 2019" --arm
      onnxruntime\core\mlas\lib\mlasi.h(1905): fatal  error C1017: invalid integer constant expression
