title: The cpuinfo library does not recognise this CPU, which is harmless
affects: Seen on Windows on ARM before 1.21, and on Jetson Orin with 1.24
match:
  - '(cpuid_info warning:|LogEarlyWarning\]) Unknown CPU vendor'
  - 'Error in cpuinfo: Unknown chip model name'
  - 'unknown Qualcomm CPU part 0x\w+ ignored'
describes:
  - '\A[^\n]*Unknown CPU vendor'
unless:
  - 'invalid pointer|Assertion|segmentation|core dumped'
rank: warning
cause: >-
  The CPU is missing from cpuinfo's table of known chips. The message is printed at start-up
  and does not stop inference.
fix:
  - text: >-
      Upgrade to 1.21 or later, which no longer prints the Windows on ARM messages (PR 23548).
    requires: {os: windows}
    when: {ort_version: <1.21}
  - text: >-
      You can ignore it. If something does fail, please post that error, as it has another
      cause.
sources:
  - https://github.com/microsoft/onnxruntime/pull/23548
  - https://github.com/microsoft/onnxruntime/issues/28301
examples:
  matches:
    - 'onnxruntime cpuid_info warning: Unknown CPU vendor. cpuinfo_vendor value: 0'
    - 'Error in cpuinfo: Unknown chip model name ''snapdragon (tm) 8cx gen 3 @ 3.40 GHz''.'
    - |
      Title: Unknown CPU vendor warning
      It is printed at each import.
    - 'unknown Qualcomm CPU part 0x1 ignored'
  ignores:
    - |-
      Title: Unknown CPU vendor
      onnxruntime cpuid_info warning: Unknown CPU vendor. cpuinfo_vendor value: 0
      Segmentation fault (core dumped)
