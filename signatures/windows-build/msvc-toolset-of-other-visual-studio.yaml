title: '`--msvc_toolset` names a toolset that this Visual Studio cannot select'
affects: All releases
match:
  - 'given toolset and version specification \S*version=(?P<toolset>[\w.]+)\S* (contains an invalid version specification|does not seem to be installed)'
cause: >-
  CMake looks for {toolset} within the generator's own platform toolset. For Visual Studio 2022 that is
  v143, from 14.30 on; 14.2x is v142, of Visual Studio 2019, which ONNX Runtime dropped in 1.16.
fix:
  - text: >-
      Drop `--msvc_toolset`, or name an installed 14.3x or 14.4x version from `VC\Tools\MSVC`. Then
      delete the build directory.
    build: {remove: [--msvc_toolset]}
labels: [build, 'platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/18015
  - https://github.com/microsoft/onnxruntime/pull/16892
examples:
  matches:
    - |-
      given toolset and version specification

        v143,version=14.29

      contains an invalid version specification.
