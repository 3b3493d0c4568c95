title: The compiler or its assembler is too old for the processor extensions in these sources
affects: All releases
match:
  - 'Error: no such instruction: \W(\{vex\} )?v\w+ [^\n]*%[xyz]mm'
  - '(invalid feature modifier|unknown architectural extension|unknown value) .*\b(?P<extension>sve|sme|dotprod|fp16)2?\b'
  - 'The compiler doesn.t support (?P<extension>dotprod|i8mm)'
also:
  - '\bbuild\.(sh|bat|py)\b|onnxruntime[\w.-]*[/\\]+(cmake|build|onnxruntime)\b|onnxruntime_\w+\.(dir|vcxproj|cmake)|-Donnxruntime_'
unless:
  - '\barm-[\w-]*gnueabi|armv7'
rank: symptom
outranks: [unit-tests-built-despite-skip-tests]
cause: >-
  The kernels for every generation of processor are compiled, and one is chosen at run time. So the
  toolchain must know all their instructions, even if your processor lacks them.
fix:
  - text: >-
      Install a newer GCC together with newer binutils, point `CC` and `CXX` at it, and delete the
      build directory. `as --version` shows the assembler, which a newer GCC alone does not replace.
  - text: Or leave the SVE kernels out, with `--no_sve`.
    build: {set: {--no_sve: null}}
    requires: {extension: sve}
    when: {ort_version: '>=1.24'}
  - text: If the toolchain is fixed, build a release from its time.
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/28767
  - https://github.com/microsoft/onnxruntime/blob/v1.22.0/cmake/CMakeLists.txt
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/cmake/onnxruntime_mlas.cmake
  - https://github.com/ARM-software/ComputeLibrary/issues/978
examples:
  matches:
    - |-
      ./build.sh --config Release
      k.s:1: Error: no such instruction: `vpdpbssd %ymm0,%ymm1,%ymm2'
    - |-
      ./build.sh --config Release
      cc1plus: error: invalid feature modifier in ‘-march=armv8.2-a+sve+fp16+dotprod’
    - |-
      ./build.sh --config Release
      The compiler doesn't support dotprod
  ignores:
    - "My own kernel gives Error: no such instruction: `vpdpbssd %ymm0,%ymm1,%ymm2'"
    - |-
      ./build.sh --cmake_extra_defines CMAKE_CXX_COMPILER=arm-linux-gnueabihf-g++
      cc1plus: error: invalid feature modifier in ‘-march=armv8.2-a+sve+fp16+dotprod’
