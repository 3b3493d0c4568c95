title: pip, `build` and `setup.py` cannot build ONNX Runtime from its sources
affects: All releases
describes:
  - '### Build script\W+(\w+\s+)?(python3? (-m build|setup\.py \w+)|(python3? -m )?pip3? (install|wheel) (-e )?\.(\s|`|\z))'
  - '\A[^\n]*\b(build|make|creat)\w* (the |an? )?\W*(sdist|source distribution)\b'
also:
  - '\b(clon\w+|checkout|repo(sitory)?|sources?|sdist)\b|setup\.py'
unless:
  - '\bbuild\.(sh|bat|py)\b|matching distribution|\bcmake\b'
  - '\A[^\n]*\bdepend(s|ing) on onnxruntime'
rank: symptom
cause: >-
  `setup.py` compiles nothing. It only packs what the CMake build has put in the build directory, so
  there is no source distribution either.
fix:
  - text: >-
      Let the build script compile the library and make the wheel (`build.bat` on Windows). It appears
      in the build directory's `dist` folder.
    run: ./build.sh --config Release --parallel --build_wheel --skip_tests
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/issues/1776
  - https://github.com/microsoft/onnxruntime/issues/22501
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/setup.py
examples:
  matches:
    - |-
      Title: [Build] It fails in a fresh clone
      ### Build script

      pip install .
    - 'Title: [Build] Unable to build the source distribution'
  ignores:
    - |-
      Title: Cannot create an sdist of a package that depends on onnxruntime
    - |-
      Title: [Build] My package conflicts with NumPy 2
      ### Build script

      pip install -e .
    - |-
      Title: [Build] My application does not install from source
      ### Build script

      pip install .
      ERROR: No matching distribution found for torch
