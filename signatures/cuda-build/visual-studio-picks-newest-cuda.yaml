title: Visual Studio builds with the newest CUDA that is installed
affects: 'Windows machines with several CUDA toolkits'
describes:
  - '\b(cmake|build|build\.bat|msbuild|visual studio|it) (still |always |keeps )?(pick|us|select|cho|find|detect)\w+ (up )?(the )?(wrong|newest|latest|newer|other|cuda v?\d+\.\d)[^\n]*(instead|also installed|although|even though|rather than)'
  - 'cuda.home\W+(\S+ ){0,8}(is ignored|has no effect)'
also:
  - 'cuda.home'
  - '\bcuda v?\d+\.\d'
unless:
  - 'cuda_version[ =]"?\d|-T ?\S*cuda=|generator[ =]"?Ninja'
requires: {os: windows}
outranks: [nvcc-not-on-path]
cause: >-
  With the Visual Studio generator, CMake takes nvcc from the newest CUDA integration in Visual
  Studio's `BuildCustomizations` folder. The compiler and the headers can then come from different
  toolkits.
fix:
  - text: >-
      Pass `--cuda_version` with the version that you want, such as `--cuda_version 11.8`, and
      delete the build directory. If you call CMake yourself, the option is `-T cuda=11.8`.
  - text: >-
      If the newer one is still chosen, move its `CUDA x.y.*` files out of `BuildCustomizations` for
      the build.
labels: [build, 'ep:CUDA', 'platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/367
  - https://github.com/microsoft/onnxruntime/blob/gh-pages/docs/build/eps.md
examples:
  matches:
    - 'On Windows I run build.bat --use_cuda --cuda_home C:\CUDA\v11.8, but CMake picks CUDA 12.2, which is also installed.'
    - 'On Windows with CUDA 11.8 and 12.2, build.bat --use_cuda --cuda_home is ignored.'
  ignores:
    - 'On Windows I run build.bat --use_cuda --cuda_version 11.8 --cuda_home C:\CUDA\v11.8, but CMake picks CUDA 12.2, which is also installed.'
    - 'On Windows, CMake picks CUDA 12.2, which is also installed.'
    - 'On Windows, build.bat --use_cuda --cuda_home is ignored.'
