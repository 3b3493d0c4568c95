title: The shared library is only built on request
affects: All releases
describes:
  - '(\bno|(can.?t|cannot|couldn.t|could not|unable to) find( the| any)?|(does ?n.t|did ?n.t|does not|did not) (generate|produce|create|install|build)( the| a)?) \W*(libonnxruntime\.(so|dylib)|onnxruntime\.(dll|lib))\b'
  - '(libonnxruntime\.(so|dylib)|onnxruntime\.(dll|lib))\W* (file )?(is |was )?(not|n.t|never) (generated|produced|created|built)'
  - '\b(only|just) (got |get |see |produces? |generates? |creates? )?(the )?(static (libs|libraries)|\W?\.a\W? files)'
  - '\A[^\n]*\bhow (do I|can I|to) (get|build|generate|produce) (an? |the )?((libonnxruntime\.(so|dylib)|onnxruntime\.(dll|lib))|(shared|dynamic) lib(rary)?)( from source)?\W*(\n|$)'
also:
  - 'build\.(sh|bat|py)|-Donnxruntime_|cmake \S*/cmake\b|\bbuild (succe|finish|complet|is succe)|after (building|compiling)|make install|build only (produces|generates)|编译'
unless:
  - '--build_(shared_lib|wheel|java|nuget|csharp|nodejs)\b|BUILD_SHARED_LIB(:BOOL)?=(ON|1|TRUE)'
  - 'nuget|pip install|DllNotFound|cannot open shared object|onnxruntime-(linux|win|osx)-'
  - '\b(want|need)s? (an? |the )?static|statically'
when: {install: source}
cause: >-
  By default the build produces static libraries and test programs. `libonnxruntime.so`, `onnxruntime.dll`
  and its `onnxruntime.lib` need an option.
fix:
  - text: >-
      Add `--build_shared_lib`. If you call CMake directly, pass `-Donnxruntime_BUILD_SHARED_LIB=ON`.
    build:
      set: {--build_shared_lib: null}
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/issues/13158
  - https://github.com/microsoft/onnxruntime/issues/16739
  - https://github.com/microsoft/onnxruntime/issues/20185
  - https://github.com/microsoft/onnxruntime/issues/1123
  - https://github.com/microsoft/onnxruntime/issues/20076
  - https://github.com/microsoft/onnxruntime/issues/4553
examples:
  matches:
    - ./build.sh --config Release --parallel finishes, but no libonnxruntime.so is generated.
    - The build succeeds and libonnxruntime.so is not generated, only .a files.
    - 'Title: [Build] build only produces static libraries, how do I get the .so?'
    - |-
      Title: [Build] make install does not install libonnxruntime.so
      only static archives are in /usr/local/lib
    - |-
      Title: [Build] How to get onnxruntime.dll from source?
      build.bat --config Release gives only .lib files
    - './build.sh --config Release finishes, and libonnxruntime.so is not generated.'
    - 'build.bat --config Release finishes, but there is no onnxruntime.lib.'
  ignores:
    - ./build.sh --config Release --build_shared_lib finishes, but no libonnxruntime.so is generated.
    - |-
      My CMake project compiles, but at start-up it cannot find libonnxruntime.so.
    - |-
      Title: [Build] only static libs of abseil are accepted
      With vcpkg the configure step fails.
    - './build.sh --config Release --build_wheel finishes, and libonnxruntime.so is not generated.'
    - './build.sh --config Release finishes, but my C# program cannot find libonnxruntime.so and throws DllNotFoundException.'
    - 'I want a static library. ./build.sh --config Release gives only static libraries that I cannot merge.'
