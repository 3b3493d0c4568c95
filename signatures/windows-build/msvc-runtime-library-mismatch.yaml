title: Static and dynamic C runtimes are mixed in one link
affects: All releases
match:
  - 'LNK2038.*RuntimeLibrary.*(MTd?_Static.*MDd?_Dynamic|MDd?_Dynamic.*MTd?_Static)'
  - 'value \W(MTd?_Static\w+\W doesn.t match value \WMDd?_Dynamic|MDd?_Dynamic\w+\W doesn.t match value \WMTd?_Static)'
describes:
  - '\b(mismatch\w*|not match|conflict\w*) (\S+ ){0,3}\W?/(MTd?\W* (and|vs\.?|with) \W?/MD|MDd?\W* (and|vs\.?|with) \W?/MT)'
  - '\W/(MTd?\W* (and|vs\.?|with) \W?/MD|MDd?\W* (and|vs\.?|with) \W?/MT)d?\W* (\w+ ){0,2}(mismatch|not match|conflict)'
outranks: [static-link-missing-libraries]
cause: >-
  Every static library in a program must use the same runtime, `/MD` or `/MT`. ONNX Runtime uses
  `/MD` unless it is built with `--enable_msvc_static_runtime`, which also switches its dependencies.
fix:
  - text: >-
      For `/MT`, delete the build directory and build with `--enable_msvc_static_runtime`. For
      `/MD`, leave that out and compile your own code with `/MD`.
  - text: >-
      When calling CMake directly, set `protobuf_MSVC_STATIC_RUNTIME`, `ONNX_USE_MSVC_STATIC_RUNTIME`
      and `ABSL_MSVC_STATIC_RUNTIME` to match `CMAKE_MSVC_RUNTIME_LIBRARY`.
  - text: Linking to `onnxruntime.dll` avoids the constraint.
labels: [build, 'platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/issues/1472
  - https://github.com/microsoft/onnxruntime/issues/15928
  - https://github.com/microsoft/onnxruntime/issues/17004
  - https://github.com/microsoft/onnxruntime/pull/22393
  - https://github.com/microsoft/onnxruntime/issues/24704
examples:
  matches:
    - |-
      I built with build.bat, and the linker says that `/MT` and `/MD` do not match.
    - 'onnxruntime_session.lib(onnxruntime_c_api.obj) : error LNK2038: mismatch detected for ''RuntimeLibrary'': value ''MD_DynamicRelease'' doesn''t match value ''MT_StaticRelease'' in main.obj'
    - 'libprotobuf-lite.lib(arena.obj) : error LNK2038: 检测到“RuntimeLibrary”的不匹配项: 值“MT_StaticRelease”不匹配值“MD_DynamicRelease”'
    - 'value ''MTd_StaticDebug'' doesn''t match value ''MDd_DynamicDebug'''
    - 'Linking the .lib files gives a mismatch between /MT and /MD.'
