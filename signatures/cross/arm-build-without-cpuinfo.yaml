title: The Arm code calls cpuinfo in a build that has none
affects: '1.11 to 1.16'
match:
  - 'cpuid_info\.cc\S* error: (use of undeclared identifier )?\Wcpuinfo_(get|has|uarch)_\w+'
unless:
  - 'cross.?compil|toolchain.file'
rank: defect
cause: >-
  The cpuinfo library is left out when CMake does not know the processor, or when it is turned off.
  `cpuid_info.cc` still called it on Arm Linux.
fix:
  - text: >-
      Build 1.17 or later, or apply PR 13891.
fixed_in: '1.17.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/13891
examples:
  matches:
    - 'onnxruntime/core/common/cpuid_info.cc:143:18: error: ‘cpuinfo_get_uarchs_count’ was not declared in this scope'
  ignores:
    - |-
      I cross compile for AArch64.
      cpuid_info.cc:143:18: error: ‘cpuinfo_get_uarchs_count’ was not declared in this scope
