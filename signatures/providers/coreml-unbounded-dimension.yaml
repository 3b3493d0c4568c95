title: Core ML refuses a dimension that has no bound
affects: All releases, with the `MLProgram` format
match:
  - 'has unbounded dimension which is not supported'
unless:
  - '\A[^\n]*(crash|segfault|leak)'
rank: symptom
cause: >-
  The model has a dynamic dimension, and Core ML's compiler needs a bound for each. The affected parts then fail or run slowly.
fix:
  - text: Give the inputs fixed sizes, or export the model with fixed shapes.
    run: python -m onnxruntime.tools.make_dynamic_shape_fixed --dim_param batch --dim_value 1 model.onnx fixed.onnx
  - text: Set the provider option `RequireStaticInputShapes` to `1`, which leaves the dynamic nodes to the CPU.
labels: ['ep:CoreML']
sources:
  - https://onnxruntime.ai/docs/execution-providers/CoreML-ExecutionProvider.html
  - https://github.com/microsoft/onnxruntime/blob/cc8e901ecc3f/tools/python/util/make_dynamic_shape_fixed.py
examples:
  matches:
    - 'E5RT encountered an STL exception. msg = Input: input has unbounded dimension which is not supported. Please consult MIL Framework or milPython on adding a bound for this dimension.'
  ignores:
    - |-
      Title: CoreML crashes on exit
      E5RT encountered an STL exception. msg = Input: input has unbounded dimension which is not supported. Please consult MIL Framework or milPython on adding a bound for this dimension.
