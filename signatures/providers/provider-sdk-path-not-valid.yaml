title: The build cannot find the provider's SDK at the path that it was given
affects: All releases
match:
  - '(?P<sdk>(migraphx|rocm)_home) paths must be specified and valid'
  - '(?P<sdk>dml_path) (is invalid|or dml_external_project when building)'
  - '(?P<sdk>TIM-VX) library is not found'
  - 'directory exists in this (?P<sdk>VIVANTE_SDK_DIR)'
  - '(?P<sdk>RKNPU_DDK_PATH) required for'
  - 'Could not find (?P<sdk>SNPE) using the following names'
  - 'providers/(?P<sdk>cann)/\S+ fatal error: \W?(acl|graph|ge)/\w+\.h\W+(No such file|file not found)'
cause: >-
  This provider is built against an SDK that you install yourself. The path to it is not set, does
  not exist, or lacks the expected files.
fix:
  - text: >-
      Point `--migraphx_home` or `MIGRAPHX_HOME` at the folder where MIGraphX is installed,
      usually `/opt/rocm`.
    requires: {sdk: migraphx_home}
  - text: >-
      Point `--rocm_home` at the folder where ROCm is installed, usually `/opt/rocm`.
    requires: {sdk: rocm_home}
  - text: >-
      Point `--dml_path` at a folder that has `bin/DirectML.dll`, `lib/DirectML.lib` and
      `include/DirectML.h`. Except with the GDK, you can leave it out and let the build download
      DirectML.
    requires: {sdk: dml_path}
    when: {ort_version: '>=1.12'}
  - text: >-
      Build TIM-VX, and set `TIM_VX_INSTALL` to the folder that has its `lib` and `include`.
    requires: {sdk: TIM-VX}
  - text: >-
      Set `VIVANTE_SDK_DIR` to the folder of the SDK that has `drivers` or `lib` in it.
    requires: {sdk: VIVANTE_SDK_DIR}
  - text: >-
      Add `--cmake_extra_defines RKNPU_DDK_PATH=FOLDER`, with the folder of the RKNPU DDK.
    requires: {sdk: RKNPU_DDK_PATH}
  - text: >-
      Point `--snpe_root` at the folder of the SDK whose `lib` has a folder for your target. CMake
      prints that folder after "Looking for SNPE library in".
    requires: {sdk: SNPE}
    when: {ort_version: '>=1.12'}
  - text: Point `--cann_home` at the folder of the Ascend toolkit that has `include` and `lib64`.
    requires: {sdk: cann}
    when: {ort_version: '>=1.13'}
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/blob/df012c2f8747782f27ffc27ee0e8f231f7d3cee1/tools/ci_build/build.py
  - https://github.com/microsoft/onnxruntime/blob/v1.22.0/tools/ci_build/build.py
  - https://github.com/microsoft/onnxruntime/blob/df012c2f8747782f27ffc27ee0e8f231f7d3cee1/cmake/onnxruntime_providers_vsinpu.cmake
  - https://github.com/microsoft/onnxruntime/blob/df012c2f8747782f27ffc27ee0e8f231f7d3cee1/cmake/onnxruntime_providers_rknpu.cmake
examples:
  matches:
    - |-
      onnxruntime/core/providers/cann/cann_inc.h:7:10: fatal error: acl/acl.h: No such file or directory
    - |-
      Could not find SNPE using the following names: snpe, SNPE, libSNPE.so
    - 'build [ERROR] - migraphx_home paths must be specified and valid.'
    - 'build [ERROR] - rocm_home paths must be specified and valid.'
    - 'build [ERROR] - dml_path is invalid.'
    - 'You must set dml_path or dml_external_project when building with the GDK.'
    - 'TIM-VX library is not found!'
    - 'Neither drivers nor lib directory exists in this VIVANTE_SDK_DIR.'
    - 'RKNPU_DDK_PATH required for onnxruntime_USE_RKNPU'
