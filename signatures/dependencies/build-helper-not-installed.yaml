title: A program that this build option needs is not installed
affects: All releases
match:
  - '(sh: (line )?(\d+: )?|make(\[\d\])?: )(?P<tool>ccache): (No such file|(command )?not found)'
  - 'Could not find (?P<tool>pkg-config|curl|zip|unzip|tar)\. Please install it'
  - '\(message\): Failed to find (?P<tool>NPM|Node\.js):'
  - '\(message\): (?P<tool>Gradle) installation not found'
also:
  - '\bbuild\.(sh|bat|py)\b|onnxruntime[\w.-]*[/\\]+(cmake|build|onnxruntime)\b|onnxruntime_\w+\.(dir|vcxproj|cmake)|-Donnxruntime_'
cause: >-
  The build runs {tool}, and did not find it on `PATH`. A plain build does not need it.
fix:
  - text: Install ccache, or drop `--use_cache`, which only makes later builds faster.
    build: {remove: [--use_cache]}
    requires: {tool: ccache}
    when: {ort_version: '>=1.14'}
  - text: >-
      vcpkg needs it. Install it with your system's package manager, or drop `--use_vcpkg` and let
      CMake download the dependencies.
    requires: {tool: [pkg-config, curl, zip, unzip, tar]}
    when: {ort_version: '>=1.20'}
  - text: >-
      Install Node.js, which comes with npm, and check that `npm --version` works in the shell that
      runs the build. Only `--build_nodejs` and WebAssembly builds need it.
    requires: {tool: [NPM, Node.js]}
  - text: Install Gradle, or drop `--build_java`.
    requires: {tool: Gradle}
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/tools/ci_build/build.py
  - https://github.com/microsoft/onnxruntime/issues/23684
  - https://github.com/microsoft/onnxruntime/blob/v1.22.0/cmake/onnxruntime_nodejs.cmake
  - https://github.com/microsoft/onnxruntime/blob/v1.14.1/cmake/onnxruntime_java.cmake
examples:
  matches:
    - |-
      ./build.sh --config Release --use_cache
      gmake: ccache: No such file or directory
    - |-
      ./build.sh --use_vcpkg
      CMake Error at scripts/cmake/vcpkg_find_acquire_program.cmake:166 (message):
        Could not find pkg-config.  Please install it via your package manager:
    - |-
      ./build.sh --build_nodejs
      CMake Error at onnxruntime_nodejs.cmake:29 (message):
        Failed to find NPM: No such file or directory
    - |-
      ./build.sh --build_java
      CMake Error at onnxruntime_java.cmake:29 (message):
        Gradle installation not found
  ignores:
    - 'My own project says /bin/sh: 1: ccache: not found'
