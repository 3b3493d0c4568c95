title: Linking statically needs all of ONNX Runtime's archives and those of its dependencies
affects: All releases
match:
  - '(onnxruntime_\w+|re2|onnx)\.(a|lib)\(\S+\).*(undefined (reference|symbol)|unresolved external|LNK20(01|19)|未定义的引用).*(absl::|re2::|google::protobuf|onnx::|nsync|cpuinfo_|Mlas|onnxruntime::)'
  - 'libonnxruntime_\w+\.a\(\S+\): in function.*\s+.*undefined reference to \W(absl::|re2::|google::protobuf|onnx::|nsync|cpuinfo_|Mlas|onnxruntime::|dl(open|sym|close|error))'
  - 'could not find native static library \W?(re2|absl_\w+)'
  - '"_?(absl::|re2::|google::protobuf|onnx::|nsync|cpuinfo_|(Get)?Mlas)[^\n]*", referenced from:\s+[^\n]* in libonnxruntime\w*\.a\b'
  - '-lonnxruntime_(session|common|framework)\b[\s\S]*undefined reference to \W(absl::|re2::|google::protobuf|onnx::|nsync|cpuinfo_|Mlas|onnxruntime::)'
  - '(onnxruntime\w*|libcpuinfo|cpuinfo)\.lib\(\S+\).*LNK20(01|19).*__imp_+(Event(Register|Unregister|WriteTransfer|SetInformation)|Reg(OpenKey|GetValue|QueryValue|CloseKey))'
  - 'undefined symbol: (absl::|re2::|google::protobuf|onnx::|nsync|cpuinfo_).*\s+(>>>.*\s+)+.*in archive \S*libonnxruntime_\w+\.a\b'
describes:
  - '\b(single|(into|as|just|only|get|build|make|want|need|have|create|generate|produce|in|to) one|combined|fat) (onnx ?runtime )?static lib'
  - '\b(how (do I|can I|to)|(want|need|trying|like|way) to) (statically link|link statically)( (to|with|against))? (the )?(onnx ?runtime|ort)\b'
  - '\bhow (do I|can I|to) (build|get|create|generate|make)( and use)? (an? |the )?(onnx ?runtime (as )?(an? )?)?static (lib|link)'
  - '\bstatic(ally)? (lib|link)\w*\W+(\w+\W+){0,6}(undefined (references?|symbols?)|unresolved (external|symbols?)|LNK20(01|19))\W+(\w+\W+){0,3}(absl|abseil|re2|protobuf|nsync|cpuinfo)\b'
  - '(\bno|(can.?n?.?t|could ?n.t|could not|unable to) find( the| an?| any)?|where is( the)?) \W?libonnxruntime\.a\b'
  - '\bwhere (is|are|(do|can) (I|we) find|to find) (the |my )?\W?(\.(lib|a)\W? files?|static lib(s|rary|raries)?)( and (the )?headers| that (I|we) need| after \w+| located| generated)* ?(\?|\.\s|\n|$)'
also:
  - '\bstatic(ally)?\b|[\w*]\.a\b|\.lib\(\w+\.obj\)|静态'
unless:
  - 'Linking CXX \w+ (library |module )?(lib)?(onnxruntime|onnx_test)|onnxruntime(_\w+)?\.vcxproj'
  - 'build_wasm|emscripten|build_apple_framework|xcframework'
rank: symptom
cause: >-
  A static build is a set of archives, not one library. Abseil, RE2, protobuf, ONNX and cpuinfo
  stay separate, under `_deps` in the build directory.
fix:
  - text: Simplest is to build with `--build_shared_lib` and link that one library.
  - text: >-
      From 1.23, install the static build and link `onnxruntime::onnxruntime` from `find_package(onnxruntime)`,
      which brings in the rest.
    when: {ort_version: '>=1.23'}
  - text: >-
      To link by hand, name every `onnxruntime_*` archive and those under `_deps`. With GNU ld,
      wrap them in `-Wl,--start-group` and `-Wl,--end-group`, and add `-ldl -lpthread`. On Windows, add
      `advapi32.lib`.
  - text: If the RE2 archive is absent, build it.
    run: cmake --build BUILD_DIR --target re2
    requires: {binding: rust}
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/issues/15032
  - https://github.com/microsoft/onnxruntime/issues/22749
  - https://github.com/microsoft/onnxruntime/pull/22173
  - https://github.com/microsoft/onnxruntime/issues/23960
  - https://github.com/synthaea-lab/edr-new/issues/110
  - https://github.com/microsoft/onnxruntime/issues/1472
  - https://github.com/microsoft/onnxruntime/issues/830
  - https://github.com/microsoft/onnxruntime/issues/10751
  - https://github.com/microsoft/onnxruntime/issues/22756
  - https://github.com/microsoft/onnxruntime/issues/26158
  - https://github.com/microsoft/onnxruntime/issues/21351
  - https://github.com/microsoft/onnxruntime/issues/4273
  - https://github.com/microsoft/onnxruntime/issues/13517
  - https://github.com/csukuangfj/onnxruntime-libs/issues/40
examples:
  matches:
    - |-
      After ./build.sh --config Release I cannot find libonnxruntime.a
    - |-
      I link the static libraries into my own project.
      re2.lib(regexp.obj) : error LNK2001: unresolved external symbol "public: void __cdecl absl::lts_20240722::Mutex::Unlock(void)"
    - |-
      Linking my app statically:
      /usr/bin/ld: libonnxruntime_common.a(env.cc.o): in function `f()':
      env.cc:(.text+0x10): undefined reference to `absl::lts_20240116::base_internal::ThrowStdOutOfRange(char const*)'
    - 'How do I get a single static library? The build leaves a dozen archives.'
    - |-
      Undefined symbols for architecture arm64:
        "_cpuinfo_initialize", referenced from:
            onnxruntime::CPUIDInfo::CPUIDInfo() in libonnxruntime_common.a(cpuid_info.cc.o)
    - 'I want to statically link ONNX Runtime with my program, and keep adding archives by hand.'
    - |-
      g++ a.cpp -lonnxruntime_common -lonnxruntime_session, from the static build
      a.cpp:(.text+0x1c): undefined reference to `onnxruntime::Env::Default()'
    - |-
      Linking the static library:
      onnxruntime.lib(telemetry.obj) : error LNK2001: unresolved external symbol __imp__EventRegister@16
    - |-
      Title: [Build] Static library: unresolved external symbols
      Linking my app against the static libs gives LNK2019 for absl and re2.
    - |-
      Title: Link error
      ld: error: undefined symbol: re2::RE2::~RE2()
      >>> referenced by tokenizer.cc
      >>> tokenizer.cc.o:(Tokenizer) in archive libonnxruntime_providers.a
    - |-
      Linking a static build from Rust:
      error: could not find native static library `re2`, perhaps an -L flag is missing?
    - 'Title: How to build a static library?'
    - 'I built ONNX Runtime to link it statically. Where do I find the .lib files?'
  ignores:
    - |-
      [100%] Linking CXX executable onnxruntime_test_all
      /usr/bin/ld: libonnxruntime_common.a(cpuid_info.cc.o): in function `f()':
      cpuid_info.cc:(.text+0x10): undefined reference to `cpuinfo_isa'
    - 'How to build a static library for wasm? I pass --build_wasm_static_lib.'
    - |-
      g++ a.cpp -lonnxruntime_common
      a.cpp:(.text+0x1c): undefined reference to `onnxruntime::Env::Default()'
