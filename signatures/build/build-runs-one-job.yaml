title: Without `--parallel`, the build compiles one file at a time
affects: All releases
describes:
  - '\A[^\n]*\b(build|building|compil\w+)( time| process)? (is |was )?((takes?|taking|took) (too|very|so|forever|hours|\d+ hours)|(too|very|so|extremely) (slow|long))'
unless:
  - '--parallel|\bninja\b|\s-j ?\d|\A[^\n]*\b(model|graph|shader)s?\b|\b(engine|session|download\w*)\b'
requires: {build_flags: not --parallel}
rank: symptom
cause: >-
  The build script starts one job unless it is told otherwise, and it also compiles and runs the tests.
fix:
  - text: >-
      Add `--parallel`, with a number if memory is short, and leave the tests out with `--skip_tests`
      and `onnxruntime_BUILD_UNIT_TESTS=OFF`.
    build: {set: {--parallel: null, --skip_tests: null}, define: {onnxruntime_BUILD_UNIT_TESTS: "OFF"}}
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/tools/ci_build/build_args.py
examples:
  matches:
    - |-
      Title: [Build] The build takes too long
      ./build.sh --config Release --build_shared_lib
  ignores:
    - |-
      Title: [Build] The build takes too long
      ./build.sh --config Release --cmake_generator Ninja
