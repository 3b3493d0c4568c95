title: '`get_available_providers()` leaves plugins out in this release'
affects: 1.23 and 1.24
describes:
  - '\A[^\n]*(get_available_providers[^\n]*\bplugin|\bplugin[^\n]*get_available_providers)'
also:
  - 'register_execution_provider_library'
unless:
  - '\A[^\n]*(crash|segfault|hang)'
cause: It lists only the providers that were compiled into the package.
fix:
  - text: Look for the plugin in `ort.get_ep_devices()`, and select it with `SessionOptions.add_provider_for_devices`.
fixed_in: '1.25.0'
sources:
  - https://github.com/microsoft/onnxruntime/issues/27832
  - https://github.com/microsoft/onnxruntime/pull/27816
examples:
  matches:
    - |-
      Title: get_available_providers lacks my plugin
      I called register_execution_provider_library first.
  ignores:
    - |-
      Title: A plugin crashes in get_available_providers
      I called register_execution_provider_library first.
    - 'Title: get_available_providers lacks my plugin'
