title: The build most likely ran out of memory
affects: All releases, and above all CUDA builds from 1.16
describes:
  - '\A[^\n]*(\bOOMs?\b|\b(memory|ram)\b[^\n]*\b(not enough|insufficient|exhausted|runs? out)|内存(不足|不够|耗尽|爆)|爆内存|死机)'
  - '\A[^\n]*\b(out.of|not enough|insufficient|how much|too much|excessive|high|(needs|takes|uses) (more than |over )?\d+ ?GB( of)?|exhausts?)\W(system )?(memory|ram)\b'
  - '\A[^\n]*\b(system|machine|computer|pc|laptop|jetson|board|device|server|desktop|host|orin|nano|xavier|wsl2?|vm|runner) (\w+ ){0,2}(freez\w+|froze\w*|reboot\w*|restarts|dies|unusable|unresponsive|locks up)\b'
  - '\A[^\n]*\b(build|compil\w+) (process )?((is|was|gets|got|always) )?killed\b'
  - '\A[^\n]*\b(freezes|crashes|kills|reboots|takes) (the |my )?(whole |entire )?(system|machine|computer|pc|laptop|jetson|board|server|host|wsl2?|vm)\b'
  - '\b(compiler|compilation|build) (process )?(gets|is|was|got) (always )?(killed|OOM.?killed)\b|\b(kills|killed) the (build|compiler)\b'
  - 'Building CUDA object \S*(flash_fwd|fmha_sm)\S+\s+(?-i:Terminated)\b'
  - '\b(build|compilation|compiler|nvcc) (takes|uses|eats|consumes) (up )?all (of )?(the |my )?(ram|memory)\b'
also:
  - '\A[^\n]*(\b(build(ing|s)?|compil\w+)\b|编译)|\b(while|when|during) (the )?compil|\bcompil\w+ (gets|is|was|got) killed'
  - '--parallel|\s-j ?\d|--use_(cuda|tensorrt)|\bbuild\.(sh|bat|py)\b|dockerfile|\b(nvcc|cicc|cc1plus)\b|(with|for) cuda|cuda (kernels|build)|cudaSupport|Building (CUDA|CXX)|\bcmake\b|\b(building|compiling) onnx ?runtime'
unless:
  - '\A[^\n]*\b(at run.?time|(during|at|in) inference|session creation)\b'
  - '\d\)?: (fatal |catastrophic )?error\b|CMake Error at|undefined reference|error LNK\d|nvcc fatal'
  - '\A[^\n]*(\b(segfault|infer\w*|sessions?|models?|engines?|load\w*|tests?|arena|saves?|cuda out of memory|ld|linker|android|ios|leak\w*|wasm|web|gpu memory|vram|when running)\b|推理|显存)'
  - '\b(built|compiled|builds|compiles) (\w+ )?(fine|successfully|ok)\b|\b(build|compilation) (succeed|was successful)|successfully (built|compiled)'
  - 'CUDA failure \d|Failed to allocate memory|BFCArena|bad_alloc|InferenceSession|Ort::Session'
when: {install: source}
rank: symptom
rule: build-jobs
cause: >-
  A build that freezes the machine or dies with no compiler error has usually started more compilers
  than the RAM can hold. `--parallel` without a number starts one for each core, and each nvcc
  thread can take 4 to 6 GB on the attention kernels.
fix:
  - text: >-
      Build again with `--parallel 1`. The build resumes where it stopped.
    build: {set: {--parallel: "1"}}
    requires: {providers: [CUDA, TensorRT], jetpack: "<5"}
  - text: >-
      Build again with `--parallel {jobs} --nvcc_threads 1` (`-j{jobs}` with plain CMake). Build only
      for this board and without the tests, with `CMAKE_CUDA_ARCHITECTURES={jetson_architectures}`
      and `onnxruntime_BUILD_UNIT_TESTS=OFF`. If that is still too much, add swap.
      {ninja_note|}
    build:
      set: {--parallel: "{jobs}", --nvcc_threads: "1", --skip_tests: null}
      define: {CMAKE_CUDA_ARCHITECTURES: "{jetson_architectures}", onnxruntime_BUILD_UNIT_TESTS: "OFF"}
    requires: {providers: [CUDA, TensorRT], on_jetson: "yes"}
    when: {jetpack: ">=5"}
  - text: >-
      Or skip the build, and install {jetson_wheel|the GPU wheel for your JetPack}. The last line
      should list `CUDAExecutionProvider`. {jetson_install_notes|}
    run: "{jetson_install}"
    requires: {providers: [CUDA, TensorRT], build_flags: --build_wheel}
  - text: >-
      Build again with `--parallel {jobs} --nvcc_threads 1`; each job needs about 6 GB. In a
      Dockerfile or package recipe, lower its number of jobs. The build resumes where it stopped.
      {ninja_note|}
    build: {set: {--parallel: "{jobs}", --nvcc_threads: "1"}}
    requires: {providers: [CUDA, TensorRT], on_jetson: "no"}
    tried:
      - '--parallel[ =]1\b'
  - text: >-
      Run fewer jobs at once, with `--parallel 1` (`-j1` with plain CMake). The build resumes where
      it stopped.
    build: {set: {--parallel: "1"}}
    when: {providers: [not CUDA, not TensorRT]}
  - text: >-
      Add swap, or raise the memory limit if you build in Docker, WSL or a virtual machine.
    tried:
      - '(added|increased|enabled|created) (\w+ ){0,4}swap'
  - text: >-
      Unless you run large transformer models, leave out the heaviest kernels with
      `onnxruntime_USE_FLASH_ATTENTION=OFF` and `onnxruntime_USE_MEMORY_EFFICIENT_ATTENTION=OFF`.
    build: {define: {onnxruntime_USE_FLASH_ATTENTION: "OFF", onnxruntime_USE_MEMORY_EFFICIENT_ATTENTION: "OFF"}}
    requires: {providers: [CUDA, TensorRT]}
    when: {ort_version: ">=1.16"}
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/issues/18010
  - https://github.com/microsoft/onnxruntime/pull/17419
  - https://github.com/NixOS/nixpkgs/issues/517434
  - https://github.com/dusty-nv/jetson-containers/issues/768
  - https://github.com/microsoft/onnxruntime-extensions/issues/232
examples:
  matches:
    - |-
      Title: Build failure
      With CUDA the build takes all the RAM, and the desktop freezes.
    - |-
      Title: [Build] The machine reboots at 80%
      ./build.sh --use_cuda --parallel
    - |-
      Title: Building crashes vm instance
      Installation crashes the vm instance. All gcc and cmake libraries are up to date.
    - |-
      Title: Out-of-memory during compiling on Raspbian
      ./build.sh --config MinSizeRel
    - |-
      Title: [Build] CUDA EP
      When I compile with --parallel my 32 GB of RAM fill up and Ubuntu kills the build.
      ./build.sh --use_cuda --parallel
    - |-
      Title: [Build] Build terminated without error message
      ./build.sh --use_cuda --parallel
      [ 80%] Building CUDA object a/flash_fwd_hdim64_fp16_sm80.cu.o
      Terminated
    - |-
      Title: [Build] 32GB RAM is not enough to build with CUDA
    - |-
      Title: Compilation killed on Jetson Orin Nano
      I run ./build.sh --use_cuda --parallel and after two hours the process is killed. No other message.
    - |-
      Title: [Build] computer becomes unusable
      I start build.sh --use_cuda --parallel, at about 85 % memory and swap fill up and I must hard reset.
    - |-
      Title: 编译onnxruntime时内存不足
      在jetson上执行 ./build.sh --use_cuda --parallel 编译到80%就卡死了
    - |-
      Title: [Build] GitHub runner dies
      ./build.sh --use_cuda --parallel
      The hosted runner lost communication with the server. Anything in your workflow that terminates the runner process, starves it for CPU/Memory
    - |-
      Title: Trouble on an Orin Nano
      With ./build.sh --use_tensorrt --parallel my compilation gets killed.
    - |-
      Title: [Build] The machine freezes
      ./build.sh --use_cuda --parallel. It is the same with --parallel 1.
    - |-
      Title: [Build] The machine freezes
      ./build.sh --parallel. I added 8 GB of swap.
  ignores:
    - "Title: [Build] High memory use of the built library at run time\n./build.sh --parallel"
    - "Title: [Build] Unit tests run out of memory\n./build.sh --parallel"
    - |-
      Title: [Build] The machine reboots during inference
      ./build.sh --use_cuda --parallel
    - |-
      Title: [Build] how much memory does the minimal build save?
      ./build.sh --minimal_build
    - |-
      Title: [Build] CUDA out of memory with my own build
      ./build.sh --use_cuda. With batch 32 the GPU has no memory left.
    - |-
      Title: [Build] excessive memory use of arena in custom build
      ./build.sh --parallel
    - |-
      Title: [Build] ld: memory exhausted
      armv7l ./build.sh --parallel
      /usr/bin/ld: failed to set dynamic section sizes: memory exhausted
    - |-
      Title: Out of memory during inference
      I built from source with ./build.sh --use_cuda. The session runs out of memory with batch 64.
    - |-
      Title: [Build] out of memory when running the model
      Build succeeded. CUDA failure 2: out of memory
    - |-
      Title: [Build] OOM in unit tests
      ./build.sh --use_cuda compiled fine, then onnxruntime_test_all runs out of GPU memory.
    - |-
      Title: Not enough memory on my board
      I got the library from ./build.sh --parallel last year.
    - |-
      Title: Not enough memory to build the index
      It holds a million embeddings.
    - |-
      Title: [Build] The machine freezes and then hangs in the unit test step
      ./build.sh --parallel
    - |-
      Title: [Build] Out of memory?
      ./build.sh --parallel
      graph.cc:4:1: error: expected ';'
    - |-
      Title: [Build] High memory use
      ./build.sh --parallel. It compiled fine, and the program then takes 4 GB.
    - |-
      Title: [Build] Out of memory
      ./build.sh --use_cuda --parallel
      CUDA failure 2: out of memory
