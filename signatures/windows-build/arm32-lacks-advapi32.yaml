title: A build for 32-bit Arm Windows does not link advapi32
affects: Before 1.17
match:
  - 'onnxruntime_common\.lib\S* : error LNK2019\W.*__imp_(RegGetValueA|EventRegister|EventUnregister|EventSetInformation)'
also:
  - '--arm\s|\bARM32\b|\\ARM\\|@@[AQU]AA'
rank: defect
cause: >-
  For 32-bit Arm, CMake's default libraries leave out `advapi32.lib`, which the registry and
  telemetry calls need.
fix:
  - text: >-
      Add `advapi32` to `onnxruntime_EXTERNAL_LIBRARIES` in `cmake/CMakeLists.txt`, as PR 18752
      does.
fixed_in: '1.17.0'
labels: [build, 'platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/18752
examples:
  matches:
    - 'onnxruntime_common.lib(cpuid_info.obj) : error LNK2019: unresolved external symbol __imp_RegGetValueA referenced in function "private: void __cdecl onnxruntime::CPUIDInfo::ArmWindowsInit(void)" (?ArmWindowsInit@CPUIDInfo@onnxruntime@@AAAXXZ) [C:\src\onnxruntime\build\ARM32\RelWithDebInfo\onnx_test_runner.vcxproj]'
  ignores:
    - 'onnxruntime_common.lib(telemetry.obj) : error LNK2019: unresolved external symbol __imp_EventRegister'
