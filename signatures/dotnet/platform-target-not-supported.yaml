title: The project's `PlatformTarget` is not one that the package accepts
affects: All releases
match:
  # Not after `Text="`, which is the .targets file's own source.
  - '(\A|[^"]|[^=]")Microsoft\.ML\.OnnxRuntime\S* only supports the [^\n]*(x64|AnyCPU)[^\n]*platforms?'
when: {os: not ios}
cause: >-
  The package picks its native library by `PlatformTarget`, and stops the build when that
  is empty or unknown in an executable project.
fix:
  - text: Set it in the project file, for every configuration.
    run: <PlatformTarget>x64</PlatformTarget>
    tried:
      - 'PlatformTarget>arm64'
  - text: >-
      If you target ARM64 and the message does not list it, upgrade the package, since later releases
      accept it.
    requires: {arch: aarch64}
  - text: >-
      If you deploy the native library yourself, set `SuppressOnnxRuntimePlatformCompatibilityError`
      to `true`.
labels: ['api:CSharp']
sources:
  - https://github.com/microsoft/onnxruntime/blob/v1.22.0/csharp/src/Microsoft.ML.OnnxRuntime/targets/netstandard/targets.xml
  - https://github.com/microsoft/onnxruntime/issues/13295
examples:
  matches:
    - 'error : Microsoft.ML.OnnxRuntime only supports the AnyCPU, x64, arm32, arm64 and x86 platforms at this time.'
    - |-
      With <PlatformTarget>ARM64</PlatformTarget> on Windows ARM64:
      error : Microsoft.ML.OnnxRuntime only supports the AnyCPU, x64, and x86 platforms at this time.
