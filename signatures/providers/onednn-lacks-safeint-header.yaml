title: The oneDNN provider of 1.15.0 does not see SafeInt
affects: '1.15.0'
match:
  - 'SafeInt\.hpp\W+(No such file|file not found)'
also:
  - 'providers[/\\_]dnnl'
rank: defect
cause: >-
  The provider includes `SafeInt.hpp`, and its target does not link `safeint_interface`, which has
  the folder.
fix:
  - text: >-
      Build 1.15.1 or later, which has PR 16201.
fixed_in: '1.15.1'
labels: [build, 'ep:oneDNN']
sources:
  - https://github.com/microsoft/onnxruntime/pull/16201
examples:
  matches:
    - |-
      onnxruntime/core/common/safeint.h:35:10: fatal error: SafeInt.hpp: No such file or directory
      make[1]: *** [CMakeFiles/Makefile2:90: CMakeFiles/onnxruntime_providers_dnnl.dir/all] Error 2
  ignores:
    - 'onnxruntime/core/common/safeint.h:35:10: fatal error: SafeInt.hpp: No such file or directory'
