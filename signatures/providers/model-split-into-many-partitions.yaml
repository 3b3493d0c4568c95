title: The provider takes the model in {partitions} separate pieces
listed_as: CoreML or NNAPI takes the model in many separate pieces
affects: All releases
match:
  - 'number of partitions supported by (CoreML|NNAPI): (?P<partitions>[1-9]\d+)\b'
also:
  - '\A[^\n]*\b(slower than|no (faster|speed.?up)|not faster)'
unless:
  - '\A[^\n]*\b1\.\d\d'
cause: >-
  The nodes between the pieces run on the CPU, and every hand-over copies tensors. Beyond a few pieces that
  costs more than the accelerator saves.
fix:
  - text: See which operators or dynamic shapes split the model, and export it without them.
    run: python -m onnxruntime.tools.check_onnx_model_mobile_usability model.onnx
  - text: Otherwise use the CPU provider alone for this model.
labels: [performance]
sources:
  - https://github.com/microsoft/onnxruntime/blob/cc8e901ecc3f/tools/python/util/mobile_helpers/usability_checker.py
examples:
  matches:
    - |-
      Title: CoreML is slower than the CPU
      CoreMLExecutionProvider::GetCapability, number of partitions supported by CoreML: 123 number of nodes in the graph: 2361
  ignores:
    - 'CoreMLExecutionProvider::GetCapability, number of partitions supported by CoreML: 123 number of nodes in the graph: 2361'
    - |-
      Title: 1.29 is slower than 1.28 with CoreML
      CoreMLExecutionProvider::GetCapability, number of partitions supported by CoreML: 123 number of nodes in the graph: 2361
