title: A downloaded dependency does not have the expected hash
affects: All releases
checks:
  dependency-hashes: spoilt-download
match:
  - 'SHA1 hash (of \S+ )?does not match expected value'
  - 'Hash mismatch, removing'
describes:
  - '\b(hash|sha-?1|checksum) (mismatch|check fail\w*|error)\W+(\w+\W+){0,3}(abseil|protobuf|protoc|flatbuffers|re2|googletest|cpuinfo|cutlass|mp11|dependenc|deps\b)'
unless:
  - 'SHA1 hash of \S*eigen|libeigen.*SHA1 hash does|\A[^\n]*eigen|eigen3?-populate-download\W* Error|Build step for eigen'
  - 'da39a3ee5e6b4b0d'
  - 'vcpkg\S* .*unexpected hash|PACKAGES DO NOT MATCH THE HASHES|Unsupported protocol'
cause: >-
  The file that arrived is not the archive pinned in `cmake/deps.txt`. Typically a proxy answered
  with an error page or cut the download short, or the address was edited without its hash. An
  address that names a branch, under `refs/heads`, also changes with each commit there.
fix:
  - text: >-
      Delete that dependency's folders under `_deps` in the build directory and build again, on
      another network if you can.
  - text: >-
      If the address in `cmake/deps.txt` was edited or names a branch, put the SHA1 of the new archive in its third
      column. If that line is not your own, update the checkout first, as a later commit may pin it.
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/blob/df012c2f8747782f27ffc27ee0e8f231f7d3cee1/cmake/deps.txt
  - https://github.com/microsoft/onnxruntime/issues/14293
  - https://github.com/microsoft/onnxruntime/issues/17119
  - https://github.com/microsoft/onnxruntime/pull/17118
examples:
  matches:
    - |-
      -- SHA1 hash of
        /src/build/Linux/Release/_deps/onnx-subbuild/onnx-populate-prefix/src/v1.16.1.zip
       does not match expected value
       expected: '2eb9198bb352757d5ff13977cbe0634898e0837c'
       actual: '0f3a7c1d5e2b8a9c4d6e1f7a3b5c9d2e8f4a6b1c'
      -- Hash mismatch, removing...
    - |-
      Title: [Build] SHA1 mismatch when downloading protobuf
      Behind a company proxy
    - |-
      Title: [Build] fails
      -- Hash mismatch, removing... Each download failed!
    - |-
      -- SHA1 hash of
          /src/build/Linux/Release/_deps/onnx-subbuild/onnx-populate-prefix/src/v1.16.1.zip
        does not match expected value
    - |-
      Title: [Build] CMake Error at download-onnx-populate.cmake:170
      The download fails each time with `SHA1 hash does not match expected value`.
  ignores:
    - |-
      -- SHA1 hash of /src/_deps/re2.zip does not match expected value
       actual: 'da39a3ee5e6b4b0d3255bfef95601890afd80709'
      -- File already exists but hash mismatch. Removing...
    - |-
      -- SHA1 hash of
          /src/build/Linux/Release/_deps/eigen-subbuild/eigen-populate-prefix/src/eigen-3.4.zip
        does not match expected value
    - |-
      status_string: "Unsupported protocol"
      -- Hash mismatch, removing...
