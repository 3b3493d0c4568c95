title: The build cannot find cuDNN
affects: All releases
checks:
  source-build: fault-of-the-machine
match:
  - 'cudnn_home=''[^''\n]*'' valid=False'
  - 'Could not find (CUDNN_INCLUDE_DIR|cudnn\w*_LIBRARY)'
  - '(C1083.*|cannot open source file )[''"]cudnn(_version)?\.h[''"]'
  - 'cannot find -lcudnn(\s|:|\z)'
  - 'LNK1(104|181).*\bcudnn\.lib'
  - 'cuDNN headers not found'
  - '\bcudnn(_version|_ops|_ops_infer|_graph|_backend)?\.h\W{0,2} ?(No such file|file not found|没有那个)'
  - 'file failed to open for reading[^\n]*\s*\S*cudnn_version\.h'
  - 'Could NOT find \w+ \(missing: (CUDNN_INCLUDE_DIR|cudnn_LIBRARY)'
  - 'CUDNN_INCLUDE_DIR-NOTFOUND'
  - '\bcudnn(_version)?\.h\W{0,2} ?(Datei oder|Aucun fichier|No existe|そのような|Нет такого)'
  - 'CMake files: \S*(CUDNN_INCLUDE_DIR|cudnn\w*_LIBRARY)'
  - '\(message\): cuDNN not found (in|\(from)'
describes:
  - '((can.?n?.t|could.?n.t|unable to|fail\w* to|(does|did|will) ?n.t|won.t) (find|locate|detect|open)|missing|找不到) ?(the |file )?\W?cudnn(_version)?\.(h|lib)\b'
  - '\b(what|which \w+|where) (is|should|do I) (\w+ ){0,3}\W*cudnn_home\b'
unless:
  - 'cuda_home=''[^''\n]*'' valid=False'
  - '\bmy (own )?(app|application|program|project) (says|fails|can)'
cause: >-
  cuDNN is separate from the CUDA toolkit, and the build needs its headers and link libraries. The
  folder that it searched does not hold them.
fix:
  - text: >-
      JetPack keeps cuDNN in the system folders, so pass `--cudnn_home
      /usr/lib/aarch64-linux-gnu`.
    build: {set: {--cudnn_home: /usr/lib/aarch64-linux-gnu}}
    requires: {device: jetson}
  - text: >-
      Install cuDNN with its headers (the `-dev` package or the archive). Then pass
      `--cudnn_home`, or set `CUDNN_HOME`, to the folder that contains `include/cudnn.h` and the
      libraries. After an `apt` install, `--cudnn_home /usr` serves.
  - text: >-
      The Windows installer of cuDNN 9 puts files in subfolders such as `include\12.9`, which are
      searched only since PR 27049 (January 2026). Unpack the zip archive instead.
    requires: {os: windows}
    when: {cudnn: ">=9", ort_version: ">=1.18,<1.25"}
labels: [build, "ep:CUDA"]
sources:
  - https://github.com/microsoft/onnxruntime/issues/1777
  - https://github.com/microsoft/onnxruntime/issues/17961
  - https://github.com/microsoft/onnxruntime/pull/15348
  - https://github.com/microsoft/onnxruntime/pull/27049
  - https://github.com/microsoft/onnxruntime/blob/gh-pages/docs/build/eps.md
  - https://github.com/microsoft/onnxruntime/blob/main/cmake/external/cuDNN.cmake
examples:
  matches:
    - |-
      CMake Error at onnxruntime_python.cmake:292 (message):
        cuDNN not found in /usr/local/cuda
    - |
      cuda_home and cudnn_home paths must be specified and valid.
      cuda_home='/usr/local/cuda' valid=True. cudnn_home='None' valid=False
    - |
      CMake Error at external/cuDNN.cmake:3 (find_path):
        Could not find CUDNN_INCLUDE_DIR using the following files: cudnn.h
    - 'cuda_pch.h(14,10): error C1083: Cannot open include file: ''cudnn.h'': No such file or directory'
    - '/usr/bin/ld: cannot find -lcudnn'
    - |-
      CMake Error at external/cuDNN.cmake:10 (file):
        file failed to open for reading (No such file or directory):
          /usr/local/cuda/include/cudnn_version.h
    - 'cuda_pch.h:19:10: fatal error: cudnn.h: 没有那个文件或目录'
    - |-
      Title: [Build] can't find cudnn.h
      I installed cudnn by pip
    - |-
      Title: What should --cudnn_home be on Ubuntu?
      build.sh refuses to start without it
    - |-
      Title: [Build] fails
      fatal error: cudnn.h: Datei oder Verzeichnis nicht gefunden
    - |-
      Title: [Build] fails
      CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
      Please set them or make sure they are set and tested correctly in the CMake files:
      cudnn_LIBRARY
    - |-
      In file included from onnxruntime/test/testdata/custom_op_library/cuda/cuda_ops.cc:10:
      onnxruntime/core/providers/cuda/cuda_context.h:12:10: fatal error: cudnn.h: No such file or directory
    - 'cannot open source file "cudnn.h"'
    - 'LINK : fatal error LNK1181: cannot open input file ''cudnn.lib'''
    - |-
      CMake Error at onnxruntime_providers_cuda_plugin.cmake:420 (message):
        cuDNN headers not found (from main ORT search) for CUDA Plugin EP.
    - '-- Could NOT find LIBRARY (missing: CUDNN_INCLUDE_DIR cudnn_LIBRARY)'
    - '/src/onnxruntime/cmake/CUDNN_INCLUDE_DIR-NOTFOUND/cudnn_version.h'
  ignores:
    - |-
      Title: TensorFlow and onnxruntime
      my app says it cannot find cudnn.h
    - 'cuda_home=''None'' valid=False. cudnn_home=''None'' valid=False'
