title: The AIX tests link protobuf by a name that an installed one lacks
affects: '1.19'
match:
  - 'library liblibprotobuf-lite not found'
rank: defect
cause: >-
  On AIX, the tests link `libprotobuf-lite`, which is a target only when the build fetches protobuf
  itself. Yours uses an installed protobuf.
fix:
  - text: >-
      Leave the tests out, with `--skip_tests --cmake_extra_defines
      onnxruntime_BUILD_UNIT_TESTS=OFF`.
    build: {set: {--skip_tests: null}, define: {onnxruntime_BUILD_UNIT_TESTS: 'OFF'}}
  - text: >-
      Build 1.20 or later, which has PRs 22272 and 22302.
fixed_in: '1.20.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/22272
  - https://github.com/microsoft/onnxruntime/pull/22302
examples:
  matches:
    - 'collect2: fatal error: library liblibprotobuf-lite not found'
