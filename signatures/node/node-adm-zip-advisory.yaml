title: This release of `onnxruntime-node` asks for an `adm-zip` with a known advisory
affects: Before 1.29
match:
  - 'adm-zip: Crafted ZIP file triggers 4GB memory allocation'
answers_requests: true
cause: Its install script unpacks the CUDA libraries with `adm-zip` 0.5. Nothing uses that package at run time.
fix:
  - text: Upgrade, or set `adm-zip` to `^0.6.0` under `overrides` in `package.json`.
fixed_in: '1.29.0'
labels: ['api:Javascript']
sources:
  - https://github.com/microsoft/onnxruntime/pull/31192
  - https://github.com/microsoft/onnxruntime/issues/30125
examples:
  matches:
    - 'high: adm-zip: Crafted ZIP file triggers 4GB memory allocation - https://github.com/advisories/GHSA-xcpc-8h2w-3j85'
