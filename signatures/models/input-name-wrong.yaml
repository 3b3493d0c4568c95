title: The names in the call do not match the model's inputs or outputs
affects: All releases
match:
  - 'Invalid (Feed )?(Input|Output) Name: ?[\w/]'
  - 'Required inputs \(\[.*\]\) are missing from input feed'
  - 'Model requires \d+ inputs\. Input Feed contains \d+'
  - 'input ''[^''"`$]+'' is missing in ''feeds'''
  - '(In|Out)put name: ''[^'']+'' is not in the metadata'
  - 'Unknown (in|out)put name \S+ expected one of'
  - 'Unexpected number of inputs, expected \[1,'
  - 'OpKernelContext::Input\b.*Missing Input: \S'
describes:
  - '\A.*Invalid (Feed Input|Output) Name\b'
unless:
  - '\[ (RUN|OK|FAILED) \]'
  - 'Get(In|Out)putNameAllocated'
  - 'onnxruntime[/\\](transformers|training)[/\\]\S*\.py", line'
  - '\bsame (code|model|file|script|inputs?) (\w+ ){0,2}(work|load|run|ran)\w* (\w+ )?(in|with|on) (onnxruntime\S* |ort |version )?v?1\.\d\d|\A[^\n]*\bregression (in|since|from|after) v?1\.\d|\bworked (\w+ )?(in|with|on) (onnxruntime\S* |ort |version )?v?1\.\d\d'
  - '\b(works|runs|succeeds) (fine |well |correctly )?(on|with) (the )?\W?CPU'
  - '\A[^\n]*(instead of (an? |throwing |raising |returning )+(\w+ )?(exception|error)|should not (crash|abort|segfault)|(error )?message (\w+ ){0,5}(is )?(unhelpful|misleading|confusing|unclear)|(unhelpful|misleading|confusing|unclear) (error|message))'
rank: symptom
cause: >-
  Inputs and outputs are matched by exact name. Every input of the model must be given (`None`
  counts as missing), and no other; exporters often rename inputs and drop unused ones.
fix:
  - text: >-
      List the names that this model has, and use exactly those. Netron shows them too.
    run: |-
      print([i.name for i in session.get_inputs()], [o.name for o in session.get_outputs()])
    when: {binding: python}
  - text: >-
      Read the names from the session's input and output metadata, or from Netron, and use exactly
      those.
    requires: {binding: not python}
sources:
  - https://github.com/microsoft/onnxruntime/blob/df012c2f8747/onnxruntime/core/session/inference_session.cc
  - https://github.com/microsoft/onnxruntime/blob/df012c2f8747/onnxruntime/python/onnxruntime_inference_collection.py
  - https://github.com/microsoft/onnxruntime/issues/11899
  - https://github.com/microsoft/onnxruntime/issues/18417
  - https://github.com/microsoft/onnxruntime/blob/df012c2f8747/java/src/main/java/ai/onnxruntime/OrtSession.java
examples:
  matches:
    - |-
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid Feed Input Name:token_type_ids
    - |-
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid input name: image
    - |-
      ValueError: Required inputs (['position_ids']) are missing from input feed (['input_ids']).
    - |-
      ai.onnxruntime.OrtException: Unknown input name image, expected one of [input]
    - |-
      const T* onnxruntime::OpKernelContext::Input(int) const [with T = onnxruntime::Tensor] Missing Input: sid
    - |-
      Title: Invalid Feed Input Name
      token_type_ids
    - 'ValueError: Model requires 3 inputs. Input Feed contains 2'
    - "Error: input 'attention_mask' is missing in 'feeds'."
    - "[ErrorCode:InvalidArgument] Input name: 'image' is not in the metadata"
    - 'ai.onnxruntime.OrtException: Unexpected number of inputs, expected [1,2) found 3'
  ignores:
    - |-
      File "/venv/onnxruntime/transformers/convert_generation.py", line 2710, in test_gpt_model
      Invalid input name: position_ids
    - 'It works fine with the CPU provider. OpenVINO says Invalid Input Name: past_0'
    - |-
      The names come from session.GetInputNameAllocated(i, allocator).
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid Feed Input Name:token_type_ids
    - |-
      [ RUN      ] InferenceSessionTests.TestModelSerialization
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid Feed Input Name:token_type_ids
    - |-
      The same script ran on 1.20.1.
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid Feed Input Name:token_type_ids
    - |-
      It runs with ORT_DISABLE_ALL.
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid Feed Input Name:token_type_ids
    - |-
      Title: The process should not abort on bad input
      [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid Feed Input Name:token_type_ids
proof:
  code: |
    import numpy, tiny
    session = tiny.session()
    session.run(None, {"input": numpy.ones((1, 1, 2, 2), "f")})
  cures:
    - {fix: List the names, replace: {session.run: "PASTE\nsession.run", '"input"': '"x"'}}
