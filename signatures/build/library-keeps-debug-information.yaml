title: The library is large because it holds debug information
affects: Source builds for Linux, Android and Apple systems
describes:
  - '(libonnxruntime[\w.]*|onnx ?runtime\.so|(shared|static|dynamic|resulte?d?|built|generated|compiled) lib(rary|raries|s)?)\W? (\S+ ){0,6}(is|are|was|takes|occupies|occupying|of) (about |around |over |almost |nearly |near |more than |~)?([2-9]\d\d(\.\d+)? ?M[Bo]|\d(\.\d+)?\+? ?GB)\b'
  - '\bwhy (is|are) (my|the) (\S+ ){0,2}(libonnxruntime[\w.]*|lib(rary|raries|s)?) (so|that) (large|big|huge)'
also:
  - '\bbuild\.(sh|bat|py)\b|-Donnxruntime_|\b(built|compiled)\b'
  - '\A[^\n]*(size|large|big|huge|\d ?[MG]B)|\b(reduce|shrink)\w* (\S+ ){0,4}size'
unless:
  - 'providers_(cuda|tensorrt|rocm)|--use_(cuda|tensorrt|rocm)\b|--build_wasm|\bstripped\b|after strip'
  - 'memory (usage|consumption|leak)|\bRAM\b'
when: {install: source}
rank: symptom
outranks: [library-holds-every-kernel]
cause: >-
  `build.py` defaults to `Debug`, and `RelWithDebInfo` and the Android NDK keep the debug information
  inside the library too. The released Linux library is a `Release` build. Static archives also hold
  code that the linker later drops.
fix:
  - text: Build with `--config Release` or `--config MinSizeRel`.
    tried:
      - 'config\W+(Release|MinSizeRel)\b'
  - text: Strip the shared library, or your final program, and measure that.
    run: strip --strip-unneeded libonnxruntime.so
  - text: To go further, keep only your model's operators with `--include_ops_by_config`.
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/issues/18859
  - https://github.com/microsoft/onnxruntime/issues/6160
  - https://github.com/microsoft/onnxruntime/issues/6620
  - https://github.com/microsoft/onnxruntime/issues/19513
examples:
  matches:
    - |-
      Title: Shared library size on Linux is 500 mb
      I built with ./build.sh --config RelWithDebInfo, and libonnxruntime.so.1.6.0 is 500 mb. Can I reduce its size?
    - |-
      Title: [Build] Why is my self-built library so large?
      ./build.sh --config Debug --build_shared_lib gives an 800MB libonnxruntime.so
    - |-
      Title: Shared library size on Linux
      I built with ./build.sh --config Release, and libonnxruntime.so is 500 MB.
  ignores:
    - |-
      Title: Size of the package
      In the archive that I downloaded, libonnxruntime.so is 500 MB.
    - |-
      Title: Outputs change between runs
      I built with ./build.sh --config Debug, and libonnxruntime.so is 500 MB.
    - |-
      Title: Large memory usage
      I built with ./build.sh --config Debug, and libonnxruntime.so takes 500 MB of RAM.
    - |-
      Title: Shared library size with CUDA
      I built with ./build.sh --config Debug --use_cuda, and the shared library is 900 MB.
