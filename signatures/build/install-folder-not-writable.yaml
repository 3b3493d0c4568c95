title: You may not write to the folder that the build installs into
affects: All releases
match:
  - 'file (cannot create directory:|INSTALL cannot (make directory|copy file)) .*onnxruntime\S*\s+(to \S+\s+)?(Maybe need administrative privileges|Permission denied)'
cause: >-
  The build has succeeded. CMake installs into `/usr/local` or `Program Files` unless it is told otherwise.
fix:
  - text: Install into a folder of your own, or run only this step with `sudo` or as an administrator.
    run: cmake --install build/Linux/Release --prefix ~/onnxruntime-install
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/cmake/onnxruntime.cmake
examples:
  matches:
    - |-
      CMake Error at cmake_install.cmake:41 (file):
        file cannot create directory: /usr/local/include/onnxruntime.  Maybe need
        administrative privileges.
