title: The GPU NuGet package holds no files itself since 1.17, which C++ projects do not handle
affects: 1.17.0 and later, in C++ projects
match:
  - 'C1083.*onnxruntime_c(xx)?_api\.h'
  - '(E1696|cannot open source file|无法打开源文件).*onnxruntime_c(xx)?_api\.h'
describes:
  - '(can.?t|can ?not|could ?n.t|could not|unable to|fail(s|ed)? to) (find|open|include) \W?onnxruntime_c(xx)?_api\.h'
  - 'OnnxRuntime\.Gpu\W* (\S+ )?(nuget|package) (package )?(is empty|(has|contains) no (dll|header|file|librar))'
  - '(\bno|(n.t|not|unable to) (find|locate|see)( any| the)?|lacks( the)?|missing( the)?) \W?(\.h\W? files|header files|(C|C\+\+|API) headers|(build or )?runtimes\W? (and \w+ )?folder)'
also:
  - 'Microsoft\.ML\.OnnxRuntime\.Gpu|OnnxRuntime\.Gpu'
unless:
  - 'dotnet publish'
when: {ort_version: '>=1.17'}
outranks: [headers-not-on-include-path]
cause: >-
  The binaries and headers moved to `Microsoft.ML.OnnxRuntime.Gpu.Windows`, under `buildTransitive`.
  A C++ project does not import that folder by itself.
fix:
  - text: >-
      Install `.Gpu.Windows`, add its `buildTransitive\native\include` and `runtimes\win-x64\native`
      folders to your include and library paths, and copy the DLLs next to your executable.
  - text: Use the `onnxruntime-win-x64-gpu` archive from the release page.
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/issues/23462
  - https://github.com/microsoft/onnxruntime/issues/19800
  - https://github.com/microsoft/onnxruntime/issues/21891
examples:
  matches:
    - |-
      I installed Microsoft.ML.OnnxRuntime.Gpu with NuGet and cannot find any header files.
    - 'With Microsoft.ML.OnnxRuntime.Gpu 1.20.1: fatal error C1083: Cannot open include file: ''onnxruntime_cxx_api.h'': No such file or directory'
    - 'With Microsoft.ML.OnnxRuntime.Gpu 1.19.1: E1696 cannot open source file "onnxruntime_cxx_api.h"'
    - |-
      Title: Microsoft.ML.OnnxRuntime.Gpu nuget package is empty
      1.17.1 has only 200 KB, no dlls and no include folder
    - |-
      Title: Cannot include header with the GPU nuget
      Microsoft.ML.OnnxRuntime.Gpu 1.19: VS can't find onnxruntime_cxx_api.h
  ignores:
    - |-
      With Microsoft.ML.OnnxRuntime.Gpu 1.20.1, there is no runtimes folder after dotnet publish.
    - "With the 1.20.1 zip archive: fatal error C1083: Cannot open include file: 'onnxruntime_cxx_api.h': No such file or directory"
