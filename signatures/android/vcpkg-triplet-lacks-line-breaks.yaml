title: The build script writes a broken vcpkg triplet for Android
affects: '1.21'
match:
  - 'vcpkg_dep_info\.cmake:\d+:? Parse error\. Expected a newline'
rank: defect
cause: >-
  With RTTI or exceptions turned off, or with the shared C++ library, `vcpkg_helpers.py` writes two
  CMake commands on one line.
fix:
  - text: >-
      Drop `--use_vcpkg`, and delete the build directory.
    build: {remove: [--use_vcpkg]}
  - text: >-
      Build 1.22 or later, or add the three line breaks of PR 24016.
fixed_in: '1.22.0'
labels: [build, 'platform:mobile']
sources:
  - https://github.com/microsoft/onnxruntime/pull/24016
examples:
  matches:
    - |-
      CMake Error at build/Android/intermediates/armeabi-v7a/vcpkg/buildtrees/0.vcpkg_dep_info.cmake:15:
        Parse error.  Expected a newline, got identifier with text "set".
