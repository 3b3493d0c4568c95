title: The ONNX Runtime feed asks for a login when pip wants a package that it lacks
affects: All releases
match:
  - 'User for aiinfra\b'
  - '401 Error, Credentials not correct for \S*/PublicPackages/_packaging/'
unless:
  - 'onnxruntime.genai'
  - 'pip install coloredlogs flatbuffers numpy packaging protobuf sympy'
outranks: [feed-lacks-dependencies]
cause: >-
  The feed is public, and you need no account. It answers with 401 for a package or version that it does not
  hold, such as one of the wheel's dependencies, or pip itself when pip looks for its own update.
fix:
  - text: >-
      Install the dependencies from the default index first. Then repeat your command with
      `--no-deps --disable-pip-version-check`, so that pip asks the feed for nothing else.
    run: python -m pip install coloredlogs flatbuffers numpy packaging protobuf sympy
  - text: >-
      If it still asks, check the package's name. The nightly builds are now called `onnxruntime` and
      `onnxruntime-gpu`, not `ort-nightly`, and need `--pre`.
sources:
  - https://github.com/microsoft/onnxruntime/issues/26568
  - https://github.com/microsoft/onnxruntime/issues/22922
  - https://github.com/microsoft/onnxruntime/issues/22541
  - https://github.com/Azure/azure-sdk-tools/issues/6778
examples:
  matches:
    - |-
      Collecting numpy>=1.21.6 (from ort-nightly)
      User for aiinfra.index.example:
    - 'WARNING: 401 Error, Credentials not correct for https://index.example/PublicPackages/_packaging/ort-cuda-13-nightly/pypi/simple/pip/'
  ignores:
    - |-
      Collecting onnxruntime-genai
      User for aiinfra.index.example:
    - |-
      pip install coloredlogs flatbuffers numpy packaging protobuf sympy
      User for aiinfra.index.example:
