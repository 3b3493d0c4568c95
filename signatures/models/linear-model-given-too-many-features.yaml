title: A linear model is given more features than it has coefficients
affects: 1.26 and later
match:
  - 'LinearClassifier: coefficients size \(\d+\) is less than class_count'
  - 'LinearRegressor: coefficients length \(\d+\) must be at least targets'
cause: >-
  The input has more columns than the model was trained on, or the converter was given the wrong
  width. That is checked from 1.26; earlier releases read past the coefficients and gave wrong
  scores.
fix:
  - text: >-
      Feed the columns of the training data, in the shape `[rows, features]`, and convert the
      model with that width.
sources:
  - https://github.com/microsoft/onnxruntime/pull/28001
  - https://github.com/microsoft/onnxruntime/pull/27971
examples:
  matches:
    - |-
      onnxruntime 1.26.0
      [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running LinearClassifier node. Name:'' Status Message: linearclassifier.cc:160 Compute LinearClassifier: coefficients size (4) is less than class_count (2) * num_features (3).
    - |-
      onnxruntime 1.26.0
      [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running LinearRegressor node. Name:'' Status Message: linearregressor.cc:107 Compute LinearRegressor: coefficients length (2) must be at least targets (1) * features (3)
proof:
  model: >-
    (float[1,3] x) => (float[1,1] y)
    { y = ai.onnx.ml.LinearRegressor<coefficients = [1.0,2.0], intercepts = [0.0]>(x) }
  code: import tiny; tiny.run()
  cures:
    - {replace: {'[1,3] x': '[1,2] x'}}
