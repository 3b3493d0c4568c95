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
  - https://github.com/protocolbuffers/protobuf/pull/21496
  - https://github.com/bazelbuild/bazel/issues/27336
examples:
  matches:
    - |-
      On s390x:
      google/protobuf/generated_message_tctable_impl.h:1105:48: error: cannot tail-call: target is not able to optimize the call into a sibling call
  ignores:
    - 'google/protobuf/generated_message_tctable_impl.h:1105:48: error: cannot tail-call: target is not able to optimize the call into a sibling call'
