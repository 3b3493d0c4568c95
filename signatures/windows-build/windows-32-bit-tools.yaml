title: The build is running in 32-bit tools, or in the wrong developer prompt
affects: All releases
match:
  - 'LNK1112.*\Wx86\W.*\Wx64\W|LNK1112.*\Wx64\W.*\Wx86\W'
  - 'onnxruntime\S*-win32\.whl\W* is not a supported wheel'
also:
  - 'build\.(bat|py)|-Donnxruntime_|onnxruntime_\w+\.(dir|vcxproj)'
unless:
  - '\s--x86\b'
outranks: [wheel-file-for-another-machine]
cause: >-
  Part of this build targets 32-bit x86. `build.py` does so when Python is 32-bit. In the plain
  Developer Command Prompt, Ninja takes the x86 compiler, and setuptools tags a wheel `win32` even
  with a 64-bit Python.
fix:
  - text: >-
      Use 64-bit Python and the "x64 Native Tools Command Prompt", delete the build directory,
      and build again.
    run: |-
      python -c "import platform; print(platform.architecture())"
      where cl
labels: [build, 'platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/issues/11178
  - https://github.com/microsoft/onnxruntime/issues/16283
  - https://github.com/microsoft/onnxruntime/blob/df012c2f8747782f27ffc27ee0e8f231f7d3cee1/tools/ci_build/build.py
examples:
  matches:
    - |-
      .\build.bat --cmake_generator Ninja
      SgemmKernelAvx.asm.obj : fatal error LNK1112: module machine type 'x64' conflicts with target machine type 'x86'
    - |-
      onnxruntime_common.vcxproj: fatal error LNK1112: module machine type 'x86' conflicts with target machine type 'x64'
    - |-
      build.bat --config RelWithDebInfo --use_dml --build_wheel
      ERROR: onnxruntime_directml-1.16.0-cp310-cp310-win32.whl is not a supported wheel on this platform.
  ignores:
    - 'ERROR: onnxruntime-1.16.0-cp310-cp310-win32.whl is not a supported wheel on this platform.'
    - 'main.obj : fatal error LNK1112: module machine type ''x64'' conflicts with target machine type ''x86'''
    - |-
      .\build.bat --x86
      SgemmKernelAvx.asm.obj : fatal error LNK1112: module machine type 'x64' conflicts with target machine type 'x86'
