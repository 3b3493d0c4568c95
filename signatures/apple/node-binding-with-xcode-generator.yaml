title: The Node.js binding does not find the library that Xcode built
affects: '1.19 to 1.22'
match:
  - 'file COPY cannot find \S+/libonnxruntime\.dylib'
also:
  - '--use_xcode|(generator|-G)\W+Xcode'
rank: defect
cause: >-
  The Xcode generator puts `libonnxruntime.dylib` in a subfolder named after the configuration, and
  the binding's CMake file looks one level above it.
fix:
  - text: >-
      Drop `--use_xcode`, and delete the build directory.
    build: {remove: [--use_xcode]}
  - text: >-
      Build 1.23 or later, or apply PR 24868.
fixed_in: '1.23.0'
labels: [build, 'api:Javascript']
sources:
  - https://github.com/microsoft/onnxruntime/pull/24868
examples:
  matches:
    - |-
      ./build.sh --config Debug --use_xcode --build_shared_lib --build_nodejs
      CMake Error at CMakeLists.txt:117 (file):
        file COPY cannot find
        "/src/onnxruntime/build/MacOS/Debug/libonnxruntime.dylib": No such file or
        directory.
  ignores:
    - |-
      CMake Error at CMakeLists.txt:117 (file):
        file COPY cannot find
        "/src/onnxruntime/build/MacOS/Debug/libonnxruntime.dylib": No such file or
        directory.
