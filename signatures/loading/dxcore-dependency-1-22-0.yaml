title: 1.22.0 needs `dxcore.dll`, which older Windows versions lack
affects: 1.22.0 on Windows Server 2016 and 2019 and early Windows 10
match:
  - 'dxcore\.dll\W+(was |is )?(not.found|missing)'
  - '(?s)server ?201[69].*(Unable to load DLL .onnxruntime|onnxruntime_pybind11_state: The specified module|onnxruntime\.dll: Can.t find dependent)'
  - '(?s)(Unable to load DLL .onnxruntime|onnxruntime_pybind11_state: The specified module|onnxruntime\.dll: Can.t find dependent).*server ?201[69]'
also:
  - '\bv?1\.22\b|dxcore\.dll \(NOT'
when: {ort_version: '>=1.22,<1.23'}
rank: defect
cause: >-
  1.22.0 linked directly to `dxcore.dll` for device discovery, so it does not load at all
  where that DLL is missing, even for CPU use. That was not intended.
fix:
  - text: >-
      Upgrade to 1.22.1 or later, which loads it only if it is present, or stay on 1.21.
fixed_in: '1.22.1'
labels: ['platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/issues/24771
  - https://github.com/microsoft/onnxruntime/pull/24845
  - https://github.com/microsoft/onnxruntime/pull/25157
examples:
  matches:
    - '|  dxcore.dll (NOT_FOUND) :'
    - 'Microsoft.ML.OnnxRuntime 1.22.0 on Windows Server 2019: Unable to load DLL ''onnxruntime'' or one of its dependencies'
    - |-
      Unable to load DLL 'onnxruntime' or one of its dependencies
      It is Microsoft.ML.OnnxRuntime 1.22.0 on Windows Server 2019.
  ignores:
    - "On Windows Server 2019: Unable to load DLL 'onnxruntime' or one of its dependencies"
    - |-
      Microsoft.ML.OnnxRuntime 1.22.0 on Windows Server 2019: Unable to load DLL 'onnxruntime' or one of its dependencies
      The same happens with 1.22.1.
