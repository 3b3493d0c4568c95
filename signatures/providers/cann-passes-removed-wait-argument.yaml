title: The CANN provider of 1.23 passes an argument that was removed
affects: '1.23'
match:
  - 'cann_kernel\.h\S* (error|错误).*MakeUniquePtr'
rank: defect
cause: >-
  `IAllocator::MakeUniquePtr` lost its last parameter, and `GetScratchBuffer` in the CANN provider
  still passes it.
fix:
  - text: >-
      Remove the argument `WaitCannNotificationOnDevice` in `cann_kernel.h`, as PR 25627 does.
fixed_in: '1.24.1'
labels: [build, 'ep:CANN']
sources:
  - https://github.com/microsoft/onnxruntime/pull/25627
examples:
  matches:
    - 'onnxruntime/core/providers/cann/cann_kernel.h:48:40: error: no matching function for call to ‘onnxruntime::IAllocator::MakeUniquePtr<void>(onnxruntime::AllocatorPtr, size_t&, bool, onnxruntime::Stream*&, void (&)(onnxruntime::Stream*, onnxruntime::synchronize::Notification&))’'
