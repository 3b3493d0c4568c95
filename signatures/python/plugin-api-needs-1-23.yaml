title: Python's calls for plugins and devices came in 1.23
affects: Before 1.23
match:
  - 'module \Wonnxruntime\W has no attribute \W(register_execution_provider_library|get_ep_devices)\b|SessionOptions\W object has no attribute \W(add_provider_for_devices|set_provider_selection_policy)'
rank: defect
cause: The `onnxruntime` that Python imported is older than this call.
fix:
  - text: Upgrade it, and remove any other `onnxruntime-*` package that shares its folder.
    run: python -m pip install --upgrade onnxruntime
fixed_in: '1.23.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/24614
examples:
  matches:
    - "AttributeError: module 'onnxruntime' has no attribute 'register_execution_provider_library'"
proof:
  code: import onnxruntime; onnxruntime.get_ep_devices()
  cures:
    - {release: latest}
