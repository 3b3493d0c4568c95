title: The build used an installed copy of {dependency|a dependency} instead of the pinned one
affects: 1.14 and later
match:
  - '(/usr/(local/)?|/opt/(homebrew|local|conda)/(\S*/)?|(conda\d?|miniforge\d?|mambaforge)[/\\](\S*[/\\])?)lib(64)?/([\w-]+/)?lib(cpuinfo|absl_\w+|protobuf[\w-]*|re2|nsync\w*|onnx|onnx_proto|flatbuffers|gtest|gmock|XNNPACK|pthreadpool|benchmark)\.(a|so)\S* (in function|undefined reference|error adding symbols|multiple definition)'
  - '(/usr/(local/)?|/opt/(homebrew|local|conda)/(\S*/)?|(conda\d?|miniforge\d?|mambaforge)[/\\](\S*[/\\])?|vcpkg[/\\]installed[/\\][\w-]+[/\\])include[/\\]((onnx|re2|flatbuffers|nlohmann|gsl|date|pybind11|benchmark|boost[/\\]mp11)[/\\]\S+|(cpuinfo|xnnpack|nsync\w*|cxxopts)\.h\S*) ?:? (fatal )?error\b'
  - 'links to:?( target)? \W?(nsync|re2|cpuinfo|date|Boost|nlohmann_json|Microsoft\.GSL|protobuf|pybind11|ONNX)::[\w-]+\W? but the target was not found'
  - 'CMake Error at (/usr/(local/)?|/opt/(homebrew|local|conda)/(\S*/)?|\S*(conda\d?|miniforge\d?|mambaforge)[/\\](\S*[/\\])?)(lib(64)?|share)[/\\]([\w-]+[/\\])?cmake[/\\](protobuf|utf8_range|re2|onnx|flatbuffers|GTest|cpuinfo|nsync\w*|date|benchmark|pybind11)[/\\]'
  - 'undefined reference to \Wclog_vlog_|cannot find -lclog\b'
  - '(The dependency target|called with non-existent target|cannot create ALIAS target) \W(?P<dependency>nsync|re2|cpuinfo|date|Boost|Eigen3|nlohmann_json|Microsoft\.GSL|protobuf|pybind11|ONNX)::[\w-]+\W( of target \S+ does not exist|\.| because another target)'
describes:
  - '\A[^\n]*(fail\w*|errors?|breaks?|broken|not (build|compile)) (\w+ ){0,4}(with|against|using) (the |a |my )?(system|(ana)?conda|(home)?brew|distro)\S* (?P<dependency>protobuf|abseil|eigen|flatbuffers|re2|onnx|gtest|googletest|pybind11|cpuinfo)3?\b'
  - '\A[^\n]*\b(system|(ana)?conda|(home)?brew|distro)\S* (?P<dependency>protobuf|abseil|eigen|flatbuffers|re2|onnx|gtest|googletest|pybind11|cpuinfo)3? (\S+ ){0,3}(breaks|conflicts|clashes|causes|is (picked|used|too (old|new)))'
  - '\b(picks?|picking|picked|finds|found|uses) (up )?(the |my |an? )?(system|installed|(ana)?conda|(home)?brew)\S* (?P<dependency>protobuf|abseil|eigen|flatbuffers|re2|onnx|gtest|googletest|pybind11|cpuinfo)3? (\S+ ){0,2}(instead of|rather than)'
also:
  - '\bbuild\.(sh|bat|py)\b|onnxruntime[\w.-]*[/\\]+(cmake|build|onnxruntime)\b|onnxruntime_\w+\.(dir|vcxproj|cmake)|-Donnxruntime_|\[Build\]|### Build script|编译'
unless:
  - 'does not contain a CMakeLists\.txt|Each download failed'
  - 'FETCHCONTENT_TRY_FIND_PACKAGE_MODE=ALWAYS|--use_vcpkg\s'
when: {ort_version: '>=1.14'}
outranks: [unit-tests-built-despite-skip-tests, static-link-missing-libraries]
rank: symptom
cause: >-
  CMake prefers a library that it finds in the system, conda or Homebrew to the version pinned in
  `cmake/deps.txt`. The copy on this machine is of another version, or was built differently.
fix:
  - text: >-
      Delete the build directory and build with `--cmake_extra_defines
      FETCHCONTENT_TRY_FIND_PACKAGE_MODE=NEVER`.
    build: {define: {FETCHCONTENT_TRY_FIND_PACKAGE_MODE: NEVER}}
  - text: >-
      If the installed copy is still picked up, remove it, or build outside conda or in a clean
      container.
  - text: >-
      If its headers are still picked up, hide them: `brew unlink protobuf`, a Python from outside
      conda, or uninstall `libprotobuf-dev`.
    requires: {dependency: protobuf}
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/issues/19346
  - https://github.com/microsoft/onnxruntime/issues/14740
  - https://github.com/microsoft/onnxruntime/issues/23407
  - https://github.com/microsoft/onnxruntime/issues/23436
  - https://github.com/microsoft/onnxruntime/issues/21381
  - https://github.com/microsoft/onnxruntime/blob/v1.20.1/cmake/external/onnxruntime_external_deps.cmake
examples:
  matches:
    - |-
      ./build.sh --config Release
      CMake Error at /home/user/anaconda3/lib/cmake/protobuf/protobuf-targets.cmake:42 (message):
    - |-
      ./build.sh --config Release
      CMake Error at CMakeLists.txt:8 (add_library):
        add_library cannot create ALIAS target "date::date" because another target
        with the same name already exists.
    - |-
      ./build.sh --config Release --skip_tests
      /usr/bin/ld: /usr/local/lib/libcpuinfo.a(init.c.o): in function `cpuinfo_log_error':
      make[2]: *** [CMakeFiles/onnxruntime_mlas_test.dir/build.make:438: onnxruntime_mlas_test] Error 1
    - |-
      CMake Error at onnxruntime_mlas.cmake:746 (target_link_libraries):
        Target "onnxruntime_mlas_q4dq" links to:
          nsync::nsync_cpp
        but the target was not found.
    - './build.sh --use_xnnpack stops with /usr/bin/ld: cannot find -lclog: No such file or directory'
    - |-
      ./build.sh --config Release
      /usr/local/include/onnx/defs/schema.h:40:3: error: 'FunctionBodyBuildContext' does not name a type
    - |-
      .\build.bat --config Release
      C:\vcpkg\installed\x64-windows\include\re2/re2.h(301,12): error C2039: 'string_view': is not a member of 'absl'
    - |-
      Title: [Build] Homebrew protobuf breaks the build
      See the title.
    - |-
      Title: [Build] errors in pb.h
      CMake finds my system protobuf 3.6 instead of the bundled one and then the compile fails
    - |-
      Title: [Build] Fails with system abseil 20250814
      See the title.
    - |-
      ./build.sh --config Release
      CMake Error at /usr/local/lib/cmake/protobuf/protobuf-targets.cmake:42 (message):
  ignores:
    - 'Linking my own program: /usr/local/lib/libprotobuf.a(arena.o): in function `Init'': undefined reference to `pthread_once'''
    - |-
      CMake Error at onnxruntime_mlas.cmake:746 (target_link_libraries):
        Target "onnxruntime_mlas_q4dq" links to:
          nsync::nsync_cpp
        but the target was not found.
      Each download failed!
    - |-
      ./build.sh --cmake_extra_defines FETCHCONTENT_TRY_FIND_PACKAGE_MODE=ALWAYS
      CMake Error at onnxruntime_mlas.cmake:746 (target_link_libraries):
        Target "onnxruntime_mlas_q4dq" links to:
          nsync::nsync_cpp
        but the target was not found.
