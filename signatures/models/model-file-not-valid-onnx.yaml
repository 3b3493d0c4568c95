title: The file is not a valid ONNX model
affects: All releases
match:
  - 'protobuf parsing failed'
  - 'INVALID_PROTOBUF : Load model from'
  - 'Error parsing message with type ''onnx\.ModelProto'''
  - 'ErrorCode:InvalidProtobuf\] Load model from'
  - '\.onnx failed: ?Protobuf pars|Unable to parse proto from file: \S*\.onnx|\bORT_INVALID_PROTOBUF\b'
describes:
  - '\A.*(\bINVALID_PROTOBUF|\bInvalidProtobuf)\W*(\n|\z)'
unless:
  - '\[ (RUN|OK|FAILED) \]'
  - 'maximum protobuf size'
  - '\bsame (code|model|file|script|inputs?) (\w+ ){0,2}(work|load|run|ran)\w* (\w+ )?(in|with|on) (onnxruntime\S* |ort |version )?v?1\.\d\d|\A[^\n]*\bregression (in|since|from|after) v?1\.\d|\bworked (\w+ )?(in|with|on) (onnxruntime\S* |ort |version )?v?1\.\d\d'
  - '\A[^\n]*(instead of (an? |throwing |raising |returning )+(\w+ )?(exception|error)|should not (crash|abort|segfault)|(error )?message (\w+ ){0,5}(is )?(unhelpful|misleading|confusing|unclear)|(unhelpful|misleading|confusing|unclear) (error|message))'
  - 'parsing failed\W* (earlier|before|at first)\b.*\b(fixed|solved)'
rank: symptom
cause: >-
  The bytes that ONNX Runtime was given do not parse as a model. Usually the download is incomplete,
  or the file is a Git LFS pointer, an HTML page, a text-format model, another framework's
  checkpoint, or an archive (such as tf2onnx writes with `--large_model`).
fix:
  - text: >-
      Compare the file size with the original's and download it again (`git lfs pull` in a clone).
      This should pass on a good file:
    run: |-
      python -c "import onnx; onnx.checker.check_model('model.onnx')"
    tried:
      - '(checker|check_model)\S* (\w+ ){0,2}(pass|succe|ok\b|fine)'
  - text: >-
      Open the model's URL in the browser's network panel. A development server often answers
      a wrong path with `index.html`.
    requires: {os: web}
  - text: >-
      If you load from memory, check that the whole file is read, in binary mode, and that the
      length is right.
    when: {os: not web}
  - text: >-
      A zip archive has to be unpacked first. A model above 2 GB has to be exported with external
      data, and loaded by its path.
    tried: ['save_as_external_data ?= ?True']
    when: {os: not web}
sources:
  - https://github.com/microsoft/onnxruntime/issues/7256
  - https://github.com/microsoft/onnxruntime/blob/df012c2f8747/onnxruntime/core/graph/model.cc
  - https://github.com/microsoft/onnxruntime/issues/10525
  - https://github.com/microsoft/onnxruntime/issues/14213
examples:
  matches:
    - |-
      [ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from model.onnx failed:Protobuf parsing failed.
    - |-
      Error: Can't create a session. ERROR_CODE: 7, ERROR_MESSAGE: Failed to load model because protobuf parsing failed.
    - |-
      google.protobuf.message.DecodeError: Error parsing message with type 'onnx.ModelProto'
    - '[ErrorCode:InvalidProtobuf] Load model from model.onnx failed'
    - |-
      Title: [ONNXRuntimeError] : 7
      Load model from inswapper_128.onnx failed:Protobuf pars
    - 'Title: InvalidProtobuf'
    - 'Title: [ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from decoder.onnx failed'
    - |-
      onnx.checker.check_model passes.
      [ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from model.onnx failed:Protobuf parsing failed.
    - |-
      I saved it with save_as_external_data=True.
      [ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from model.onnx failed:Protobuf parsing failed.
  ignores:
    - 'The same file loads in 1.24.4. Now: Protobuf parsing failed.'
    - |-
      Title: Few frames a second
      I had Protobuf parsing failed earlier, re-downloading fixed that. Now it runs at 2 fps.
    - |-
      onnx.ModelProto exceeded maximum protobuf size of 2GB: 3219536219
      [ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from model.onnx failed:Protobuf parsing failed.
    - |-
      [ RUN      ] InferenceSessionTests.TestModelSerialization
      [ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from model.onnx failed:Protobuf parsing failed.
    - |-
      Title: The process should not abort on bad input
      [ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from model.onnx failed:Protobuf parsing failed.
proof:
  code: import tiny; tiny.run()
  command: |
    mv model.onnx original.onnx
    head -c 40 original.onnx > model.onnx
    python main.py
  cures:
    - {fix: download it again, replace: {head -c 40: cat, python main.py: "PASTE\npython main.py"}}
