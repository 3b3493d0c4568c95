title: The tests assume that the iterators of protobuf are pointers
affects: Before 1.14, seen with protobuf 3.21
match:
  - 'test_utils\.cc\S* error: no matching function for call to \Wmake_span\(google::protobuf::RepeatedField'
rank: defect
cause: >-
  Newer protobuf gives `RepeatedField` an iterator class, and this release's tests pass its
  iterators where pointers are needed.
fix:
  - text: >-
      Leave the tests out, with `--skip_tests --cmake_extra_defines
      onnxruntime_BUILD_UNIT_TESTS=OFF`.
    build: {set: {--skip_tests: null}, define: {onnxruntime_BUILD_UNIT_TESTS: 'OFF'}}
  - text: >-
      Build 1.14 or later, or apply PR 13731.
fixed_in: '1.14.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/13731
examples:
  matches:
    - 'onnxruntime/test/util/test_utils.cc:186:105: error: no matching function for call to ‘make_span(google::protobuf::RepeatedField<long int>::const_iterator, google::protobuf::RepeatedField<long int>::const_iterator)’'
