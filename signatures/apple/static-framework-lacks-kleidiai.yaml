title: The static framework was built without KleidiAI
affects: '1.22'
match:
  - '"_kai_\w+", referenced from'
also:
  - 'for architecture arm64'
when: {ort_version: '>=1.22'}
rank: defect
cause: >-
  MLAS calls KleidiAI on arm64, but 1.22 puts that library into the static framework only when
  XNNPACK is built too.
fix:
  - text: >-
      Build the framework again with `--no_kleidiai`.
    build: {set: {--no_kleidiai: null}}
  - text: >-
      Build 1.23 or later, or apply the two lines of PR 24692.
fixed_in: '1.23.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/24692
examples:
  matches:
    - |-
      Undefined symbols for architecture arm64:
        "_kai_get_lhs_packed_size_lhs_quant_pack_qai8dxp_f32", referenced from:
  ignores:
    - |-
      Undefined symbols for architecture x86_64:
        "_kai_get_lhs_packed_size_lhs_quant_pack_qai8dxp_f32", referenced from:
