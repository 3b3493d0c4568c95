title: This build has no kernels for your GPU
affects: All GPU packages
checks:
  wheel-needs: gpu-code
  wheel-runs: no-kernels
match:
  - 'no kernel image is available for execution'
  - 'cudaErrorNoK'  # GitHub cuts long titles.
  - 'CUDA failure 209\b'
  - 'CUDA error cudaErrorInvalidPtx'
  - 'CUDA error cudaErrorInvalidDeviceFunction'
  - 'CUDA failure (98: invalid device function|218: a PTX JIT)'
  - '\bNoKernelImageForDevice'
describes:
  - 'no kernel image( (is )?available|\W? error)'
unless:
  - 'TORCH_USE_CUDA_DSA'
rule: gpu-kernels
ask: compute_capability
answers_requests: true
because: CUDA found no code in this build for their GPU ({capability|of unstated architecture})
cause: >-
  CUDA code is compiled for a list of GPU architectures, and this build's list lacks
  {capability|the compute capability of yours}. Reinstalling CUDA or the driver does not change that.
fix:
  - text: Install `onnxruntime-gpu` {suited_release}, which has code for it. It needs CUDA {suited_cuda}.
    run: "{suited_install}"
    when: {install: package}
  - text: Use {suited_archive}, which has code for it.
    when: {install: package}
  - text: >-
      Install {jetson_wheel|the GPU wheel for your JetPack}. The last line should list
      `CUDAExecutionProvider`. {jetson_install_notes|}
    run: "{jetson_install}"
    when: {install: package}
  - text: >-
      Build {jetson_release} from source on the board, since it is known to build on {jetson_label}.
      {jetson_build_notes|}
    run: "{jetson_build}"
    requires: {install: package}
  - text: >-
      Try another release. The 1.23.0 packages lack RTX 50 and other Blackwell cards, which 1.22 and
      1.23.2 run, and the CUDA 13 packages lack cards older than Turing.
    when: {install: package, on_jetson: "no", has_suited_release: "no"}
  - text: Build from source with `CMAKE_CUDA_ARCHITECTURES={architecture|native}`.
    build: {define: {CMAKE_CUDA_ARCHITECTURES: "{architecture|native}"}}
    when: {has_jetson_build: "no"}
  - text: Build from source with `CMAKE_CUDA_ARCHITECTURES={architecture|native}`.
    build: {define: {CMAKE_CUDA_ARCHITECTURES: "{architecture|native}"}}
    requires: {has_jetson_build: "yes"}
    when: {install: source}
  - text: >-
      Or skip the build, and install {jetson_wheel|the GPU wheel for your JetPack}. The last line
      should list `CUDAExecutionProvider`. {jetson_install_notes|}
    run: "{jetson_install}"
    requires: {install: source}
  - text: To compile for this GPU you need CUDA {first_toolkit} or later.
labels: [ep:CUDA]
sources:
  - https://github.com/microsoft/onnxruntime/pull/26230
  - https://github.com/microsoft/onnxruntime/issues/5282
  - https://github.com/microsoft/onnxruntime/issues/27528
  - https://github.com/microsoft/onnxruntime/issues/26241
  - https://github.com/microsoft/onnxruntime/issues/8093
  - https://github.com/microsoft/onnxruntime/issues/27237
examples:
  matches:
    - |
      RTX 5090 with onnxruntime-gpu 1.23.0
      Status Message: CUDA error cudaErrorNoKernelImageForDevice:no kernel image is available for execution on the device
    - "CUDA error cudaErrorInvalidPtx:a PTX JIT compilation failed"
    - "CUDA failure 209: no kernel image is available for execution on the device"
    - 'On an RTX 5080, onnxruntime-gpu 1.23.0 says no kernel image available.'
    - 'Non-zero status code returned while running Cast node. Status Message: CUDA error cudaErrorInvalidDeviceFunction:invalid device function'
    - 'onnxruntime-gpu on an RTX 5090: no kernel image is available for execution on the device'
    - "Non-zero status code returned while running Slice node. Name:'Slice_37' Status Message: CUDA error cudaErrorNoK"
    - 'Title: CUDA failure 209 on an RTX 5090'
    - 'CUDA failure 98: invalid device function ; GPU=0'
    - 'Title: NoKernelImageForDevice on an RTX 5090'
  ignores:
    - |
      RuntimeError: CUDA error: no kernel image is available for execution on the device
      Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.
