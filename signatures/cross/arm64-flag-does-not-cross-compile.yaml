title: On Linux, `--arm64` does not select a cross compiler
affects: All releases
match:
  - 'ELF 64.bit LSB (shared object|pie executable|executable), x86-64'
describes:
  - '\bonnxruntime\w*-[\w.+]+-cp\d+-cp\w+-linux_x86_64\.whl\b'
  - '(generat|produc|creat|output)\w* (\S+ ){0,4}(for|as|is|are) (an? )?x86'
  - '--arm(64)?\W? (\S+ ){0,5}(produces|gives|builds|generates|is|are) (an? )?(x86|x64|amd64)\w*(-64)?( (binar|lib|ELF)|\W*(\n|$))'
also:
  - 'build\.sh\b(.*\\\s*\n)*.*(\s|^)--arm(64)?\b'
unless:
  - 'CMAKE_TOOLCHAIN_FILE\S*=|--android\b|CMAKE_(C|CXX)_COMPILER='
  - '\bwithout (the )?\W?--arm'
cause: >-
  `--arm64` and `--arm` choose the target only for Visual Studio. On Linux the build still uses the
  host compiler, so the result is an x86-64 library or wheel.
fix:
  - text: >-
      Install a cross compiler, describe it in a toolchain file, and build in a fresh directory with
      `--cmake_extra_defines CMAKE_TOOLCHAIN_FILE=/absolute/path`.
      `cmake/linux_arm64_crosscompile_toolchain.cmake` is a sample.
  - text: Or build on an ARM machine, without that option. That is the simplest way to a wheel.
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/issues/24102
  - https://github.com/microsoft/onnxruntime/issues/20460
  - https://github.com/microsoft/onnxruntime/blob/cc8e901ecc3feaf75fd05204c19c93068afba9d9/tools/ci_build/build_args.py
  - https://github.com/microsoft/onnxruntime/blob/cc8e901ecc3feaf75fd05204c19c93068afba9d9/cmake/linux_arm64_crosscompile_toolchain.cmake
examples:
  matches:
    - 'After ./build.sh --arm64 --build_shared_lib, file says: ELF 64-bit LSB shared object, x86-64, version 1 (SYSV)'
    - './build.sh --config Release --arm64 finishes but it produced a library for x86.'
    - |-
      Title: [Build] --arm64 produces x86_64 binaries on Linux
      ./build.sh --arm64
    - |-
      ./build.sh --config Release \
        --arm64 --build_wheel
      The wheel is called onnxruntime-1.20.0-cp310-cp310-linux_x86_64.whl, so the board refuses it.
  ignores:
    - |-
      ./build.sh --arm64 --cmake_extra_defines CMAKE_TOOLCHAIN_FILE=/src/tool.cmake
      protoc: ELF 64-bit LSB executable, x86-64
    - 'file libonnxruntime.so says: ELF 64-bit LSB shared object, x86-64, version 1 (SYSV)'
    - 'With ./build.sh --arm64 it does not compile. Without --arm64 I get onnxruntime-1.20.0-cp310-cp310-linux_x86_64.whl.'
