title: The VSINPU provider uses a logger that it never declares
affects: '1.21 to 1.22'
match:
  - 'vsinpu_\w+\.cc\S* error: (\Wlogger\W was not declared|use of undeclared identifier \Wlogger\W)'
rank: defect
cause: >-
  A change to the shared partitioning code added a `logger` argument to a call in `GetCapability`,
  which has no such variable.
fix:
  - text: >-
      Add `const auto& logger = *GetLogger();` at the top of `GetCapability` in
      `vsinpu_execution_provider.cc`, or apply PR 24602.
fixed_in: '1.23.0'
labels: [build, 'ep:VSINPU']
sources:
  - https://github.com/microsoft/onnxruntime/pull/24602
examples:
  matches:
    - 'onnxruntime/core/providers/vsinpu/vsinpu_execution_provider.cc:78:82: error: ‘logger’ was not declared in this scope'
