title: FlatBuffers 1.12 treats a warning of your compiler as an error
affects: '1.14 to 1.17, seen with GCC 13 and Xcode 14.3'
match:
  - 'flatbuffers-src/(src|grpc)/\S+ error: .*\[-Werror'
rank: defect
cause: >-
  FlatBuffers adds `-Werror` to its own build, so `--compile_no_warning_as_error` does not reach it,
  and newer compilers find more to warn about.
fix:
  - text: >-
      Build 1.18 or later, where that option is gone.
  - text: >-
      To stay on this release, remove each plain `-Werror` from
      `_deps/flatbuffers-src/CMakeLists.txt` in the build directory, and build again.
fixed_in: '1.18.0'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/19296
  - https://github.com/microsoft/onnxruntime/pull/15787
  - https://github.com/microsoft/onnxruntime/pull/15878
  - https://github.com/microsoft/onnxruntime/issues/16221
examples:
  matches:
    - 'build/MacOS/RelWithDebInfo/_deps/flatbuffers-src/src/idl_gen_rust.cpp:409:12: error: variable ''i'' set but not used [-Werror,-Wunused-but-set-variable]'
