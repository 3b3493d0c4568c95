title: The VSINPU provider does not see the generated configuration header
affects: Seen before 1.28
match:
  - 'onnxruntime_config\.h\W+(No such file|file not found)'
also:
  - 'providers[/_]vsinpu'
rank: defect
outranks: [internal-headers-included]
cause: >-
  `onnxruntime_config.h` is written to the build directory, which is not on the include path of this
  provider.
fix:
  - text: >-
      Add the build directory, `CMAKE_CURRENT_BINARY_DIR`, to `target_include_directories` in
      `cmake/onnxruntime_providers_vsinpu.cmake`, as PR 29440 does.
fixed_in: '1.28.0'
labels: [build, 'ep:VSINPU']
sources:
  - https://github.com/microsoft/onnxruntime/pull/29440
examples:
  matches:
    - |-
      include/onnxruntime/core/framework/int2.h:10:10: fatal error: onnxruntime_config.h: No such file or directory
      make[1]: *** [CMakeFiles/Makefile2:122: CMakeFiles/onnxruntime_providers_vsinpu.dir/all] Error 2
  ignores:
    - 'include/onnxruntime/core/framework/int2.h:10:10: fatal error: onnxruntime_config.h: No such file or directory'
