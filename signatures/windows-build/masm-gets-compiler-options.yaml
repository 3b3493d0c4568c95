title: CMake 3.26 and later pass compiler options to the assembler
affects: Before 1.15, with CMake 3.26 or later
match:
  - '\bA4018\W.*/(utf-8|sdl|wd\d{4}|external:)'
rank: defect
cause: >-
  From 3.26, CMake gives MASM every option of the target. This release does not keep its C++
  options, such as `/utf-8`, to C++ files, so the assembly files of `onnxruntime_mlas` fail.
fix:
  - text: >-
      Build 1.15.0 or later, or apply PR 15417.
  - text: >-
      To stay on this release, use CMake 3.25, and delete the build directory.
fixed_in: '1.15.0'
labels: [build, 'platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/15417
  - https://github.com/microsoft/onnxruntime/issues/15101
examples:
  matches:
    - 'MASM : warning A4018: invalid command-line option : /utf-8 [E:\onnxruntime\build\Windows\Release\onnxruntime_mlas.vcxproj]'
