title: A dependency cannot find the build's own Eigen
affects: '1.21'
match:
  - 'package configuration file provided by \WEigen3\W'
also:
  - 'CMake Error at \S*_deps/'
requires: {ort_version: '>=1.21'}
rank: defect
cause: >-
  This release fetches Eigen under the name `eigen` and without its CMake package, so a dependency
  that calls `find_package(Eigen3)` does not see it.
fix:
  - text: >-
      Build 1.22 or later, or apply PR 23939 to `cmake/external/eigen.cmake`.
fixed_in: '1.22.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/23939
examples:
  matches:
    - |-
      ONNX Runtime 1.21.0
      CMake Error at build/Linux/Release/_deps/other-src/CMakeLists.txt:20 (find_package):
        Could not find a package configuration file provided by "Eigen3" with any of the following names:
  ignores:
    - |-
      ONNX Runtime 1.21.0
      CMake Error at CMakeLists.txt:20 (find_package):
        Could not find a package configuration file provided by "Eigen3"
