title: The wheel is made only with `--build_wheel`, as the last step, and lands in `dist`
affects: All releases
describes:
  - '\A[^\n]*\b(no|where is( the| my)?|can.?n?.t find( the| any| a)?) (python )?\.?(whl|wheel)( file)? (\w+ ){0,2}(after|from) (\w+ ){0,2}(build|compil)'
  - '\A[^\n]*\b(wheel|whl)( file)? (is |was )?(not|never) (generated|created|produced|present)'
  - '\b((finish|succe|complet)\w*|went (through|well|fine))[^\n.]*\b(but|and|yet) (\w+ ){0,3}(no|(can.?n?.t|could ?n.t|(do|did|does) ?n.?t|(do|did|does|could) not) (find|see|get|generate|produce|create) (the|any|an?)) (python )?\W*(whl|wheel)\b'
also:
  - '\bbuild\.(sh|bat|py)\b'
unless:
  - '\d\)?: (fatal |catastrophic )?error\b|CMake Error at|undefined reference|error LNK\d|nvcc fatal|package directory'
rank: symptom
cause: >-
  `build.py` builds no Python package by default. With `--build_wheel` it compiles, runs the tests
  and only then packs the wheel, so a failing test leaves you without one.
fix:
  - text: Run the same command with `--build_wheel`, then install the wheel with pip.
    build: {set: {--build_wheel: null}}
    tried:
      - '--build_wheel'
  - text: >-
      Look in `build/Linux/Release/dist`, or the folder of your `--config`. With Visual Studio the
      configuration appears twice: `build\Windows\Release\Release\dist`.
  - text: If the log ends in the tests, add `--skip_tests`.
    tried:
      - '--skip_tests'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/issues/4450
  - https://github.com/microsoft/onnxruntime/issues/21102
  - https://github.com/microsoft/onnxruntime/issues/1453
  - https://github.com/microsoft/onnxruntime/blob/main/tools/ci_build/build.py
examples:
  matches:
    - |-
      ./build.sh --config Release completes, yet it does not produce a wheel.
    - './build.sh --config Release finished, but I cannot find the whl.'
    - |-
      Title: [Build] Wheel file not present after build from source with `--build_wheel`
      ./build.sh --config RelWithDebInfo --build_wheel
      The build runs successfully.
    - |-
      Title: No wheel after build
      ./build.sh --config Release --build_shared_lib finished fine but I can't find the .whl file.
    - |-
      Title: No wheel after the build
      ./build.sh --config Release
    - './build.sh --config Release finished, but I cannot find the whl. A second run had --build_wheel.'
    - './build.sh --config Release finished, but I cannot find the whl. A second run had --skip_tests.'
  ignores:
    - |-
      Title: Wheel not created
      I ran pip wheel on my own project.
    - |-
      Title: Wheel not created
      ./build.sh --config Release
      graph.cc:4:1: error: expected ';'
