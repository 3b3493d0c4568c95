title: The compiler that the build ran is too old for these sources
affects: All releases
match:
  - 'error: unrecognized command.line option \W+(?P<feature>-m(avx2|avx512\w+|amx-\w+|f16c|fma)|-std=(c|gnu)\+\+(14|17|20))\b'
  - 'fatal error: \W?(?P<feature>optional|string_view|variant|charconv|concepts|span|numbers|compare|bit|ranges|source_location)\W+(No such file|file not found)'
  - 'parse_string\.h\S* error: no matching function for call to \W(?P<feature>from_chars)'
  - 'requires the language dialect \W(?P<feature>CXX(17|20))\W'
  - 'no matching function for call to \W(?P<feature>from_chars)\(.*\b(float|double)&\)'
also:
  - '\bbuild\.(sh|bat|py)\b|onnxruntime[\w.-]*[/\\]+(cmake|build|onnxruntime)\b|onnxruntime_\w+\.(dir|vcxproj|cmake)|-Donnxruntime_|\[Build\]|### Build script'
unless:
  - '(aarch64|arm|riscv64|mips\w*|powerpc\w*)-[\w-]*(gcc|g\+\+|cc): error: unrecognized command.line option \W+-m'
  - '--android\b|\bndk\b|Xcode|--build_wasm'
rank: symptom
outranks: [unit-tests-built-despite-skip-tests]
cause: >-
  It has no support for `{feature}` as the sources use it. Recent releases need GCC 11 or later. Even
  with a newer GCC installed, CMake takes the system's `cc` and `c++` unless told otherwise.
fix:
  - text: >-
      Install a newer GCC, point both `CC` and `CXX` at it, and delete the build directory. The assembly
      files follow `CC`.
    run: export CC=gcc-12 CXX=g++-12
  - text: If the toolchain is fixed, build a release from its time.
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/issues/24168
  - https://github.com/microsoft/onnxruntime/issues/24146
  - https://github.com/microsoft/onnxruntime/issues/9153
  - https://github.com/microsoft/onnxruntime-extensions/issues/132
examples:
  matches:
    - |-
      ./build.sh --config Release
      cc1: error: unrecognized command line option "-mavx2"
    - |-
      ./build.sh --skip_tests
      parse_string.h:38:41: error: no matching function for call to ‘from_chars(const char*, const char*, float&)’
    - |-
      Title: [Build] It fails
      Target "onnxruntime_common" requires the language dialect "CXX17", but CMake does not know the compile flags to use to enable it.
    - |-
      ./build.sh --config Release
      onnxruntime/core/common/optional.h:6:10: fatal error: optional: No such file or directory
    - |-
      ./build.sh --config Release
      parse_string.h:38:41: error: no matching function for call to 'from_chars'
    - |-
      ./build.sh --config Release
      no matching function for call to ‘from_chars(const char*, const char*, float&)’
  ignores:
    - |-
      ./build.sh --config Release
      aarch64-linux-gnu-g++: error: unrecognized command-line option '-mavx2'
    - |-
      g++ main.cpp
      main.cpp:6:10: fatal error: optional: No such file or directory
    - |-
      ./build.sh --android
      onnxruntime/core/common/optional.h:6:10: fatal error: 'optional' file not found
