title: Too many devices were passed for one provider
affects: 1.22 and later
match:
  - 'EP factory currently only supports one device at a time'
  - 'All OrtEpDevice values in ep_devices must have the same execution provider'
cause: >-
  One call adds one provider, and the WebGPU and DirectML providers take a single device. The list has several
  on a machine with more than one GPU.
fix:
  - text: Filter the devices by their provider's name, and pass only one, as in `options.add_provider_for_devices(devices[:1], dict())`.
sources:
  - https://github.com/microsoft/onnxruntime/pull/31699
examples:
  matches:
    - 'INVALID_ARGUMENT : WebGPU EP factory currently only supports one device at a time.'
    - 'INVALID_ARGUMENT : All OrtEpDevice values in ep_devices must have the same execution provider.'
