title: XNNPACK probably could not run `python3` to list its kernels
affects: '1.20'
match:
  - 'Failed to generate \Wmicrokernels\.cmake'
unless:
  - 'update-microkernels\.py\W+line \d'
rank: symptom
cause: >-
  The XNNPACK of this release runs a script with the command `python3`, whichever Python runs the
  build. Where there is no such command, as is usual on Windows, it stops like this, with no
  traceback.
fix:
  - text: >-
      Make `python3` start a working Python. On Windows, copy `python.exe` to `python3.exe` in the
      same folder, and put that folder first on the `PATH`.
  - text: >-
      Build 1.21 or later, whose XNNPACK uses the Python that CMake found.
fixed_in: '1.21.0'
labels: [build, 'ep:Xnnpack']
sources:
  - https://github.com/microsoft/onnxruntime/pull/23362
  - https://github.com/microsoft/onnxruntime/issues/23174
  - https://github.com/google/XNNPACK/pull/7321
  - https://github.com/google/XNNPACK/pull/7429
examples:
  matches:
    - |-
      -- Generating microkernels.cmake
      CMake Error at C:/onnxruntime-v1.20.1/build/Windows/Release/_deps/googlexnnpack-src/CMakeLists.txt:346 (MESSAGE):
        Failed to generate "microkernels.cmake".
  ignores:
    - |-
      -- Generating microkernels.cmake
      Traceback (most recent call last):
        File "tools/update-microkernels.py", line 1, in <module>
          raise KeyError("x")
      KeyError: 'x'
      CMake Error at CMakeLists.txt:346 (MESSAGE):
        Failed to generate "microkernels.cmake".
