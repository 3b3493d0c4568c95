title: Without `--config`, the build script makes an unoptimised Debug build
affects: All releases
describes:
  - '\b(slower|more time|(takes?|took|times|much) longer)\b[^\n]*\b(pre.?built|pre.?compiled|official|released?|pip|pypi|nuget|maven)\b'
  - '\A[^\n]*\b(slow\w*|more time)\b[^\n]*\b((custom|own) (\w+ )?(build|package|library|wheel|binary)|self.?(built|compiled)|from source)\b|\A[^\n]*\b((custom|own) (\w+ )?(build|package|library|wheel|binary)|self.?(built|compiled)|from source)\b[^\n]*\bslow'
unless:
  - '--config\b|CMAKE_BUILD_TYPE|\A[^\n]*\b(build|compil\w+) (time|takes|is (too |very )?slow)'
requires: {build_flags: not --config}
cause: >-
  Your command names no configuration, and the default is Debug. The published packages are optimised.
fix:
  - text: Build with `--config Release`, and take the library from the `Release` folder.
    build: {set: {--config: Release}}
labels: [build, performance]
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/tools/ci_build/build_args.py
  - https://github.com/microsoft/onnxruntime/issues/12893
examples:
  matches:
    - |-
      ./build.sh --build_shared_lib --parallel
      Inference is ten times slower than with the prebuilt library.
    - |-
      Title: [Build] Inference takes more time with a custom package
      build.bat --android --build_java
  ignores:
    - My model is slower with the pip package.
    - |-
      ./build.sh --build_shared_lib --cmake_extra_defines CMAKE_BUILD_TYPE=Release
      Inference is ten times slower than with the prebuilt library.
