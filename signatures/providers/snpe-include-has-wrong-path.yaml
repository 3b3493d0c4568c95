title: The SNPE build includes `find_snpe.cmake` by the wrong path
affects: '1.14'
match:
  - 'could not find (requested|load) file: find_snpe\.cmake'
rank: defect
cause: >-
  The include moved to another file when the dependencies were reorganized, and its path was not
  changed.
fix:
  - text: >-
      In `cmake/external/onnxruntime_external_deps.cmake`, write
      `include(external/find_snpe.cmake)`, as PR 14616 does.
fixed_in: '1.15.0'
labels: [build, 'ep:SNPE']
sources:
  - https://github.com/microsoft/onnxruntime/pull/14616
  - https://github.com/microsoft/onnxruntime/issues/14562
examples:
  matches:
    - |-
      CMake Error at external/onnxruntime_external_deps.cmake:465 (include):
        include could not find requested file:

          find_snpe.cmake
