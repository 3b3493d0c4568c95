title: '`--build_wasm_static_lib` alone picks the Visual Studio generator'
affects: Before 1.25, on Windows
match:
  - 'Could NOT find Iconv \(missing'
also:
  - '--build_wasm_static_lib'
  - '\b(build|emcc)\.bat\b|-G\W+Visual Studio'
unless:
  - '(generator|-G)\W+Ninja'
rank: defect
outranks: [wasm-wrong-emsdk-environment]
cause: >-
  The script chose the generator before it noticed that `--build_wasm_static_lib` implies
  `--build_wasm`. Visual Studio cannot drive Emscripten, so the checks of CMake fail.
fix:
  - text: >-
      Add `--build_wasm`, and delete the build directory.
    build: {set: {--build_wasm: null}}
fixed_in: '1.25.0'
labels: [build, 'platform:web']
sources:
  - https://github.com/microsoft/onnxruntime/pull/27342
  - https://github.com/microsoft/onnxruntime/issues/27313
examples:
  matches:
    - |-
      build.bat --config Release --build_wasm_static_lib
      CMake Error at C:/Program Files/CMake/share/cmake-4.0/Modules/FindPackageHandleStandardArgs.cmake:227 (message):
        Could NOT find Iconv (missing: Iconv_LIBRARY)
  ignores:
    - |-
      build.bat --config Release
      Could NOT find Iconv (missing: Iconv_LIBRARY)
    - |-
      ./build.sh --build_wasm_static_lib
      Could NOT find Iconv (missing: Iconv_LIBRARY)
    - |-
      build.bat --build_wasm_static_lib --cmake_generator Ninja
      Could NOT find Iconv (missing: Iconv_LIBRARY)
