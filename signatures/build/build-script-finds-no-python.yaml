title: The build script finds no Python
affects: All releases
match:
  - 'build\.sh: (line )?\d+: python3: (command )?not found'
  - '\bbuild\.bat\b[\s\S]*(\Wpython\W (is not recognized as|不是内部或外部命令)|Python was not found; run without arguments)'
unless: # Only a script that did start gets this far.
  - '\bbuild \[(INFO|DEBUG|WARNING|ERROR)\]|build\.py", line \d|CMake Error|\berror (C|LNK|MSB)\d{4}|:\d+: (fatal )?error:'
cause: >-
  `build.sh` and `build.bat` only start `tools/ci_build/build.py`, with `python3` and `python`. Even a
  C++ build needs one of them on `PATH`.
fix:
  - text: >-
      Install Python 3 and open a new shell. On Windows, let the installer add it to `PATH`, ahead of
      the Microsoft Store's alias.
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/build.sh
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/build.bat
examples:
  matches:
    - './build.sh: line 21: python3: command not found'
    - |-
      .\build.bat --config Release
      'python' is not recognized as an internal or external command,
  ignores:
    - |-
      .\build.bat --config Release
      onnxruntime\core\mlas\lib\mlasi.h(1488): error C3861: 'vminvq_f32': identifier not found
      I cannot give the version: 'python' is not recognized as an internal or external command,
