title: These sources need Visual Studio 2022
affects: 1.16 and later
match:
  - 'onnxruntime[/\\](core|contrib_ops)[/\\]\S+ ?error C[23]\d{3}\b'
also:
  - '-G ?\W?Visual Studio 16 2019|Building for: Visual Studio 16 2019|MSVC[/\\]14\.2\d'
unless:
  - 'error C2220|generator\W+Visual Studio 16|MSVC[/\\]14\.[3-9]\d'
when: {ort_version: '>=1.16'}
rank: symptom
outranks: [unit-tests-built-despite-skip-tests]
cause: >-
  The build ran Visual Studio 2019's compiler. 1.16 dropped it, and the sources have since used C++
  that it does not accept.
fix:
  - text: Build with Visual Studio 2022 or its Build Tools, in a new build directory.
labels: [build, 'platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/16892
  - https://github.com/microsoft/onnxruntime/pull/18015
examples:
  matches:
    - |-
      cmake ./cmake -G "Visual Studio 16 2019" -Donnxruntime_USE_OPENVINO=ON
      E:\onnxruntime\onnxruntime\core\providers\openvino\ov_interface.cc(344,10): error C2672: “OvExceptionBoundary”: 未找到匹配的重载函数
  ignores:
    - 'E:\onnxruntime\onnxruntime\core\graph\graph.cc(344,10): error C2672: no matching overloaded function found'
    - |-
      build.bat --cmake_generator "Visual Studio 16 2019"
      -- Building for: Visual Studio 16 2019
      E:\onnxruntime\onnxruntime\core\graph\graph.cc(344,10): error C2672: no matching overloaded function found
