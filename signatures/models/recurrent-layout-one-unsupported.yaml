title: The recurrent kernels do not take batch-first input
affects: All releases
match:
  - 'was false\. Batchwise recurrent operations \(layout == 1\) are not supported'
rank: symptom
cause: >-
  `LSTM`, `GRU` and `RNN` with `layout=1` are valid ONNX, and the kernels have only `layout=0`,
  where the sequence comes first.
fix:
  - text: >-
      Set `layout` to 0, and add `Transpose` nodes that swap the batch and sequence axes of the
      input. The outputs and the initial states then have the batch on their second last axis.
sources:
  - https://github.com/microsoft/onnxruntime/pull/7687
  - https://github.com/microsoft/onnxruntime/blob/89b01b406c/onnxruntime/core/providers/cpu/rnn/lstm_base.h
examples:
  matches:
    - |-
      onnxruntime 1.32.0
      [ONNXRuntimeError] : 1 : FAIL : Exception during initialization: /onnxruntime_src/onnxruntime/core/providers/cpu/rnn/lstm_base.h:53 onnxruntime::LSTMBase::LSTMBase(const onnxruntime::OpKernelInfo&) layout_ == 0 was false. Batchwise recurrent operations (layout == 1) are not supported. If you need support create a github issue with justification.
proof:
  model: >-
    (float[1,3,2] x, float[1,4,2] w, float[1,4,1] r) => (float[?,?,?,?] y)
    { y = LSTM<hidden_size = 1, layout = 1>(x, w, r) }
  code: import tiny; tiny.run()
  cures:
    - replace:
        'y = LSTM': 't = Transpose<perm = [1,0,2]>(x) y = LSTM'
        'layout = 1>(x': 'layout = 0>(t'
