title: An integer `Div` or `Mod` has a zero in its divisor
affects: 1.25 and later
match:
  - '(Status Message|Exception during initialization):.*Integer (division|modulo) by zero'
cause: >-
  From 1.25 the CPU provider reports this. Earlier releases crashed on x86-64, so the zero is
  not new, and it often comes from an empty or too small input whose size is divided by.
fix:
  - text: >-
      Check the inputs that feed that node. If a zero is expected, replace it with a `Where` before
      the division, or divide in floating point.
sources:
  - https://github.com/microsoft/onnxruntime/pull/27693
  - https://github.com/microsoft/onnxruntime/pull/27833
examples:
  matches:
    - |-
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running Div node. Name:'' Status Message: element_wise_ops.cc:703 Compute Integer division by zero
    - |-
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 1 : FAIL : Exception during initialization: /onnxruntime_src/onnxruntime/core/providers/cpu/math/element_wise_ops.h:256 onnxruntime::Div<T>::Div(const onnxruntime::OpKernelInfo&) [with T = long int] b_data[i] != T{0} was false. Integer division by zero
    - |-
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running Mod node. Name:'' Status Message: element_wise_ops.cc:2421 operator() Integer modulo by zero
proof:
  model: '(int64[1] x) => (int64[1] y) { divisor = Sub(x, x) y = Div(x, divisor) }'
  code: import tiny; tiny.run()
  since: '1.25'
  cures:
    - replace:
        'y = Div(x, divisor)': 'usable = Cast<to = 9>(divisor) one = Constant<value_int = 1>() d = Where(usable, divisor, one) y = Div(x, d)'
