title: The path given to {option} is relative, and CMake does not run where you do
listed_as: The path of a provider's SDK is relative
affects: All releases
describes:
  - '(?P<option>--(acl|armnn|cann|qnn|snpe|tensorrt)_(home|libs|root))[ =]"?\.\.?[/\\]\w'
also:
  - 'No such file|file not found|cannot find -l|Cannot open include|No rule to make|not (\w+ ){0,4}include (director|path)'
unless:
  - '\[\s+FAILED\s+\]|cannot open shared object'
rank: symptom
cause: >-
  The build script checks the path from your folder and hands it on unchanged. CMake and the compiler
  then look for it from theirs, and miss the SDK.
fix:
  - text: Give {option} and any other SDK option an absolute path, and delete the build directory.
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/tools/ci_build/build.py
  - https://github.com/microsoft/onnxruntime/issues/23741
examples:
  matches:
    - |-
      ./build.sh --use_acl --acl_home=../arm_compute-v25.02
      The ACL folders are not part of the include directories.
  ignores:
    - './build.sh --use_acl --acl_home=../arm_compute-v25.02 crashes the compiler.'
    - |-
      ./build.sh --use_acl --acl_home=../arm_compute-v25.02
      libarm_compute.so: cannot open shared object file: No such file or directory
