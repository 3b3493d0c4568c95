title: A tensor that is bound by its address must be contiguous and ready
affects: All releases
describes:
  - '\A[^\n]*(io.?binding[^\n]*\b(wrong|incorrect|bad|different|garbage) (result|output)|\b(wrong|incorrect|bad|different|garbage) (result|output)[^\n]*io.?binding)'
also:
  - 'data_ptr\(\)'
rank: symptom
cause: >-
  A binding takes only an address and a shape. It knows nothing of the tensor's strides, and does not wait for
  PyTorch's stream to finish writing it.
fix:
  - text: Bind the result of `tensor.contiguous()`, and keep that tensor alive until the run ends.
    tried: ['\.contiguous\(']
  - text: Call `binding.synchronize_inputs()` before the run, and `binding.synchronize_outputs()` after it.
    tried: ['synchronize']
sources:
  - https://onnxruntime.ai/docs/api/python/api_summary.html
  - https://github.com/microsoft/onnxruntime/blob/cc8e901ecc3f/onnxruntime/core/session/IOBinding.h
examples:
  matches:
    - |-
      Title: Wrong results with IO binding
      binding.bind_input("x", "cuda", 0, np.float32, x.shape, x.data_ptr())
  ignores:
    - 'Title: Wrong results with IO binding'
    - |-
      Title: Wrong results with IO binding
      I bind x.contiguous().data_ptr() after torch.cuda.synchronize().
proof:
  model: '(float[2,2] x) => (float[2,2] y) { y = Relu(x) }'
  code: |
    import numpy, tiny
    x = numpy.float32([[1, 2], [3, 4]]).T  # A view, as in PyTorch.
    session = tiny.session()
    binding = session.io_binding()
    binding.bind_input("x", "cpu", 0, numpy.float32, x.shape, x.ctypes.data)
    binding.bind_output("y")
    session.run_with_iobinding(binding)
    assert (binding.copy_outputs_to_cpu()[0] == x).all()
  silent: true
  says: "Wrong results with IO binding\nI bind x.data_ptr()."
  cures:
    - {fix: Bind the result, replace: {'.T': '.T.copy()'}}
