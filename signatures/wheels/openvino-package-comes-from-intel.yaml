title: Intel publishes the OpenVINO package, on its own schedule
affects: All releases
describes:
  - '\A[^\n]*\b(where (is|can)|when will) (\S+ ){0,4}\W?onnxruntime.openvino\W*(v?1\.\d|(package )?be (available|released|updated))'
  - '\A[^\n]*\b(no (new )?release (for|of)|be released for) \W?onnxruntime.openvino'
  - '\A[^\n]*\bonnxruntime.openvino\W? (\w+ ){0,2}no (new )?release'
unless:
  - 'onnxruntime.ep.openvino'
rank: symptom
answers_requests: true
outranks: [support-question]
cause: >-
  `onnxruntime-openvino` is not part of ONNX Runtime's own releases, and has often come weeks later. After 1.24.1,
  Intel moved the provider to a plugin, which is released apart from the runtime.
fix:
  - text: >-
      For a later runtime, uninstall `onnxruntime-openvino`, and install `onnxruntime-ep-openvino` beside
      `onnxruntime` 1.23 or later. Register it with
      `ort.register_execution_provider_library("openvino", onnxruntime_ep_openvino.get_library_path())`,
      and select it from `ort.get_ep_devices()`.
  - text: Ask about the old package in [Intel's repository](https://github.com/intel/onnxruntime).
labels: ['ep:OpenVINO']
sources:
  - https://github.com/microsoft/onnxruntime/issues/32581
  - https://github.com/microsoft/onnxruntime/issues/20870
  - https://github.com/intel/onnxruntime/issues/1055
  - https://github.com/intel/onnxruntime/issues/378
examples:
  matches:
    - 'Title: Where is onnxruntime-openvino==1.25.0?'
    - 'Title: When will 1.25 be released for onnxruntime-openvino?'
    - 'Title: onnxruntime-openvino has no new release'
  ignores:
    - |-
      Title: Where is onnxruntime-openvino==1.25.0?
      We cannot use onnxruntime-ep-openvino.
