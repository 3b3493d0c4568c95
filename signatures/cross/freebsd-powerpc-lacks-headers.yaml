title: MLAS lacks two includes on FreeBSD for PowerPC
affects: '1.23'
match:
  - 'platform\.cpp\S* error: use of undeclared identifier \W(elf_aux_info|PPC_FEATURE2_ARCH_3_\d+|AT_HWCAP2)'
also:
  - 'freebsd'
rank: defect
cause: >-
  `platform.cpp` asks FreeBSD for the features of the processor without including `<sys/auxv.h>` and
  `<machine/cpu.h>`.
fix:
  - text: >-
      Apply PR 26895, which adds them and mends the vector types that fail next.
fixed_in: '1.24.1'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/26895
examples:
  matches:
    - |-
      FreeBSD 14 on powerpc64le
      onnxruntime/core/mlas/lib/platform.cpp:673:5: error: use of undeclared identifier 'elf_aux_info'
  ignores:
    - 'onnxruntime/core/mlas/lib/platform.cpp:673:5: error: use of undeclared identifier ''elf_aux_info'''
