title: The bundled protobuf demands tail calls that s390x cannot make
affects: Before 1.24, with a GCC that knows `musttail`
match:
  - 'error: cannot tail-call\b'
also:
  - '\bs390x?\b'
rank: defect
cause: >-
  Protobuf marks calls `musttail` wherever the compiler knows that attribute, and its list of
  exceptions lacks s390x.
fix:
  - text: >-
      Build 1.24.1 or later, or apply PR 26374, which adds s390x to that list in `port_def.inc`.
fixed_in: '1.24.1'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/26374
examples:
  matches:
    - |-
      On s390x:
      src/google/protobuf/generated_message_tctable_lite.cc:256:37: error: cannot tail-call: callee required more stack slots than the caller
  ignores:
    - 'generated_message_tctable_lite.cc:256:37: error: cannot tail-call: callee required more stack slots than the caller'
