title: This release's `build.py` does not have that option
affects: All releases
checks:
  build-options: unknown-option
  source-build: refused-option
match:
  - 'build\.py: error: unrecognized arguments:(?P<rejected>.*)'
  - '\bbuild\.(sh|bat) .*\s+error: unrecognized arguments:(?P<rejected>.*)'
describes:
  - '(?P<rejected>--(use|enable|disable|build|skip|ios|apple|android)_\w+)\W? (option |flag |argument )?(is |was )?(not recogni[sz]ed|unrecogni[sz]ed|no longer (exists|recogni[sz]ed|accepted)|not supported any ?more)'
  - '\b(unknown|unrecogni[sz]ed|no such) (option|flag|argument)s?\W+?(?P<rejected>--(use|enable|disable|build|skip|ios|apple|android)_\w+)'
  - '\bbuild\.(sh|bat|py) .*--\w'
also:
  - '\bbuild\.(sh|bat|py)\b|\[Build\]|### Build script'
unless:
  - 'error: option --\w+ not recognized|--\w+\W is not recognized as an internal'
rule: build-options
requires: {option_is: [removed, renamed, later, mistyped, other-host, unknown, define, undashed, stray]}
because: >-
  the `build.py` that they ran does not know {options_in_words|some words of their command}
cause: >-
  The build stopped before it began, because `build.py` does not know
  {options_in_words|some of the words in the command}.
  {option_history|Its options change between releases, and `--help` lists yours.}
fix:
  - text: Use `{replacement}` instead of `{option}`.
    build: {remove: ["{option}"], set: {"{replacement_flag}": null}}
  - text: Use `{replacement}` instead of `{option}`.
    build: {remove: ["{option}"], set: {"{replacement}": "{replacement_value}"}}
  - text: Use `{replacement}` instead of `{option}`.
    when: {swap: by-hand}
  - text: Remove {options_in_words} from the command.
    build: {remove: ["{options}"]}
    when: {option_is: [not mistyped, not renamed]}
  - text: If you need it, check out {added_in} or later.
  - text: >-
      Give CMake variables as `--cmake_extra_defines NAME=VALUE`, without `-D`, and quote a value
      that has spaces or semicolons.
    requires: {option_is: define}
  - text: Write `{replacement}`, with its two dashes.
    requires: {option_is: undashed}
  - text: >-
      These words belong to no option. Quote a path that has spaces, give a switch no value, and
      remove any `\` or `^` that is not at the end of a line.
    requires: {option_is: stray}
labels: [build]
sources:
  - https://github.com/nknytk/built-onnxruntime-for-raspberrypi-linux/issues/5
  - https://github.com/microsoft/onnxruntime/blob/main/tools/ci_build/build_args.py
  - https://github.com/microsoft/onnxruntime/issues/5498
examples:
  matches:
    - |-
      build.py: error: unrecognized arguments: build_wheel
    - |-
      build.py: error: unrecognized arguments: Files\NVIDIA GPU Computing Toolkit\CUDA\v12.1
    - "build.py: error: unrecognized arguments: --use_openmp"
    - "build.py: error: unrecognized arguments: --ios_sysroot iphoneos"
    - "build.py: error: unrecognized arguments: -DCMAKE_CUDA_ARCHITECTURES=87"
    - |
      I checked out ONNX Runtime v1.22.0, and this stops at once:
      ./build.sh --config Release --build_whel --parallel
    - |-
      Title: [Build] --use_openmp is not recognized
      build.sh does not accept --use_openmp in 1.16
    - |-
      Title: [Build] It fails
      ./build.sh --use_preinstalled_eigen
      error: unrecognized arguments: --use_preinstalled_eigen
    - |-
      Title: [Build] unknown option --use_mklml
      I follow the docs but build.bat says the option doesn't exist.
  ignores:
    - |
      I checked out ONNX Runtime v1.22.0, and this stops at once:
      ./build.sh --config Release --build_wheel --parallel
    - |-
      Title: [Build] It fails
      build.bat --config Release
      '--use_cuda' is not recognized as an internal or external command
    - |-
      Title: [Build] It fails
      ./build.sh --use_rocm --build_wheel
      error: option --use_rocm not recognized
    - |-
      Title: perf test
      onnxruntime_perf_test says unknown option --use_foo
