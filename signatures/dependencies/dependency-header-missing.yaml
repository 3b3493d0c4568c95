title: The sources of a dependency are not where the build expects them
affects: All releases
match:
  - '[/\\]onnxruntime[/\\]core[/\\]\S+ ?fatal error\b.*\W(?P<header>boost/mp11\.hpp|SafeInt\.hpp|(unsupported/)?Eigen/[\w/]+|flatbuffers/flatbuffers\.h|nsync\w*\.h|date/date\.h|nlohmann/json\.hpp|re2/re2\.h|cpuinfo\.h)\W+(No such file|file not found)'
also:
  - '\bbuild\.(sh|bat|py)\b.*--\w|-Donnxruntime_|onnxruntime_\w+\.(dir|vcxproj)'
unless:
  - '-lonnxruntime\b|use_preinstalled_eigen(\s|=True)|USE_PREINSTALLED_EIGEN=ON'
  # ONNX Runtime's own sources are compiled by their full paths.
  - '\bfrom (\.\.?/|src/)?[\w-]+\.c(c|pp|xx):\d|\b(my|our) (own )?(app|application|program|project|code) (\w+ )?(includes?|(does not|doesn.t|fails to) compile)|\b(compil\w+|includ\w+ (\S+ ){1,4}in) (my|our) (own )?(app|application|program|project|code)\b'
rank: symptom
cause: >-
  {header} belongs to a library that the build fetches itself, as a git submodule before 1.14 (Eigen:
  before 1.16) and into `_deps` since. That copy is missing or incomplete, or CMake chose an installed one.
fix:
  - text: Fetch the submodules, which `--skip_submodule_sync` leaves to you.
    run: git submodule update --init --recursive
    when: {ort_version: <1.16}
  - text: >-
      Delete the build directory and build with `--cmake_extra_defines
      FETCHCONTENT_TRY_FIND_PACKAGE_MODE=NEVER`, so that the pinned copy is downloaded again.
    build: {define: {FETCHCONTENT_TRY_FIND_PACKAGE_MODE: NEVER}}
    when: {ort_version: '>=1.14'}
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/issues/14158
  - https://github.com/microsoft/onnxruntime/blob/v1.13.1/.gitmodules
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/cmake/external/onnxruntime_external_deps.cmake
examples:
  matches:
    - |-
      ./build.sh --skip_submodule_sync --config Release
      onnxruntime/include/onnxruntime/core/framework/op_kernel.h:6:10: fatal error: 'boost/mp11.hpp' file not found
  ignores:
    - |-
      onnxruntime/include/onnxruntime/core/framework/op_kernel.h:6:10: fatal error: boost/mp11.hpp: No such file or directory
    - |-
      ./build.sh --use_preinstalled_eigen --eigen_path /opt/eigen
      /src/onnxruntime/core/util/math_cpuonly.h:62:10: fatal error: Eigen/Core: No such file or directory
    - |-
      I built with ./build.sh --config Release.
      In file included from main.cpp:1:
      onnxruntime/include/onnxruntime/core/framework/op_kernel.h:6:10: fatal error: boost/mp11.hpp: No such file or directory
