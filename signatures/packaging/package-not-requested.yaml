title: The build makes a package for a language only on request
affects: All releases
match:
  - 'No module named [''"](?P<product>onnxruntime)[''"]'
describes:
  - '(\b(succe|finish|complet)\w*|went through|\bafter (the )?(build|compil)\w*)[^\n]*(\bno|(can.?n?.?t|could ?n.t|could not|unable to|(do|did) ?n.t|(do|did) not) (find|see|get)( the| any| an?)?|where (is|are)( the)?) (\w+ )?\W{0,3}(?P<product>nuget|nupkg|jar|aar)\b'
  - '\b(?P<product>nuget|nupkg|jar|aar)\W? ((file|package)s? )?(is |are |was |were )?(not|n.t|never) (generated|created|produced|built)'
  - '\A[^\n]*\b(no|where is( the)?) \W?(?P<product>nuget|nupkg|jar|aar)\b[^\n]* after (\w+ )?(build|compil)'
unless:
  - '\d\)?: (fatal |catastrophic )?error\b|CMake Error|BUILD FAILED|non-zero exit|build_aar_package|pip3? install'
rank: symptom
cause: >-
  By default the build makes only the native libraries and their tests. Your command lacks the option
  for this package.
fix:
  - text: >-
      Add `--build_wheel`, and give pip the wheel that appears in the build directory's `dist` folder.
    build: {set: {--build_wheel: null}}
    requires: {product: onnxruntime, build_flags: not --build_wheel}
    tried:
      - '--build_wheel'
  - text: Add `--build_nuget`, which needs the .NET SDK.
    build: {set: {--build_nuget: null}}
    requires: {product: [nuget, nupkg], build_flags: not --build_nuget}
  - text: >-
      Add `--build_java`, which needs a JDK. The jar, or with `--android` the AAR, appears under the
      build directory's `java/build` folder.
    build: {set: {--build_java: null}}
    requires: {product: [jar, aar], build_flags: not --build_java}
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/tools/ci_build/build_args.py
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/java/README.md
  - https://github.com/microsoft/onnxruntime/issues/4450
examples:
  matches:
    - |-
      ./build.sh --config Release --build_shared_lib
      ModuleNotFoundError: No module named 'onnxruntime'
    - |-
      Title: [Build] No jar after building
      ./build.sh --config Release
    - |-
      The build succeeded, but I cannot find any nuget package.
      build.bat --config Release --build_shared_lib
    - |-
      The build finishes and the aar is not generated.
      ./build.sh --android --config Release
  ignores:
    - |-
      The build succeeded, but there is no jar.
      ./build.sh --config Release --build_java
    - |-
      Configuring succeeds, but I get no jar.
      ./build.sh --config Release
      graph.cc:1:1: error: expected unqualified-id
    - |-
      With --build_wheel or without, I get ModuleNotFoundError: No module named 'onnxruntime'
      ./build.sh --config Release
