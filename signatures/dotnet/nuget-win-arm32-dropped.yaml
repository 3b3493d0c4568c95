title: The NuGet package no longer has a library for 32-bit Windows on Arm
affects: 1.17 and later
describes:
  - '\b(no|missing|without|n.t (have|contain|include) (any|the)) \W?(win-arm(32)?|Windows ARM32)\W? (binar|librar|dll|folder|runtime)'
  - '\b(win-arm(32)?|Windows ARM32)\W? (\w+ ){0,3}(missing|removed|dropped|gone)\b'
also:
  - 'nuget|Microsoft\.ML\.OnnxRuntime'
when: {ort_version: '>=1.17'}
answers_requests: true
cause: >-
  Windows ARM32 was dropped from the packages when Windows itself deprecated it (PR 19049). The package's
  `.props` and `.targets` files still name it, but there is no `runtimes/win-arm`.
fix:
  - text: Build for ARM64.
    run: <PlatformTarget>ARM64</PlatformTarget>
  - text: If the process must be 32-bit, stay on 1.16.3.
labels: ['platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/19049
  - https://github.com/microsoft/onnxruntime/pull/19840
  - https://github.com/microsoft/onnxruntime/issues/25291
examples:
  matches:
    - 'Title: No win-arm binaries in the NuGet package'
    - 'Title: Was Windows ARM32 support removed from Microsoft.ML.OnnxRuntime?'
  ignores:
    - 'Title: No win-arm binaries after my own build'
