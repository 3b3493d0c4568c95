title: The Vitis AI provider's target lacks the headers of a dependency
affects: Seen before 1.23
match:
  - '(?P<header>flatbuffers/flatbuffers\.h|gsl/\w+|boost/mp11\.hpp|nlohmann/json\.hpp|absl/\w+/\w+\.h)\W+(No such file|file not found)'
also:
  - 'providers/vitisai/\S+:\d|\*\*\* \S*onnxruntime_providers_vitisai'
when: {ort_version: '<1.24'}
rank: defect
cause: >-
  The build fetches the library that has `{header}`, but does not give its folder to this provider.
  It compiles only where a copy is installed.
fix:
  - text: >-
      Build 1.23 or later.
  - text: >-
      To stay on this release, add that dependency to `onnxruntime_providers_vitisai` in its CMake
      file. PR 19058 does so for FlatBuffers, 20466 for GSL, 24199 for Boost.Mp11 and 25487 for
      Abseil, and 21890 drops the JSON header.
labels: [build, 'ep:VitisAI']
sources:
  - https://github.com/microsoft/onnxruntime/pull/25487
  - https://github.com/microsoft/onnxruntime/pull/24199
  - https://github.com/microsoft/onnxruntime/pull/21890
  - https://github.com/microsoft/onnxruntime/pull/20466
  - https://github.com/microsoft/onnxruntime/pull/19058
  - https://github.com/microsoft/onnxruntime/issues/17969
  - https://github.com/microsoft/onnxruntime/issues/25486
examples:
  matches:
    - |-
      In file included from /tmp/onnxruntime/onnxruntime/core/providers/vitisai/imp/global_api.cc:11:
      /tmp/onnxruntime/onnxruntime/core/graph/model.h:11:10: fatal error: flatbuffers/flatbuffers.h: No such file or directory
  ignores:
    - 'model.h:11:10: fatal error: flatbuffers/flatbuffers.h: No such file or directory'
