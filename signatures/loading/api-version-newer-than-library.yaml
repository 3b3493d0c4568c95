title: An older ONNX Runtime library is loaded than the program was built for
affects: All releases
match:
  - 'The given version \[\d+\] is not supported, only version 1 to (?P<has>\d+)'
  - 'The requested API version \[\d+\] is not available, only API versions \[1, ?(?P<has>\d+)\]'
  - 'not compatible with the ONNX Runtime binary found at.*expected GetVersionString'
describes:
  - '(given|requested API) version \[?\d+\]? is not (supported|available)'
unless:
  # Twice, main got its new version weeks before its new API number. No older library is involved.
  - 'API version (\[24\] is not available.*Version is: 1\.24|\[25\] is not available.*Version is: 1\.25)\.'
rank: symptom
cause: >-
  The headers or wrapper ask for a newer API than the library that was actually loaded offers.
  API version N is release 1.N, so another, older copy is being found first.
fix:
  - text: >-
      Ship the library from the same release as the headers or wrapper, and remove or stop
      loading the older copy.
  - text: '`ldd` (Linux) or `otool -L` (macOS) on your program shows which copy is used.'
    when: {os: not windows}
  - text: >-
      On Windows, put the right `onnxruntime.dll` next to your executable. The copy in System32
      is found before anything on `PATH`.
    when: {os: windows}
sources:
  - https://github.com/microsoft/onnxruntime/pull/6507
  - https://github.com/pykeio/ort/issues/229
  - https://github.com/microsoft/onnxruntime/issues/25547
examples:
  matches:
    - 'The requested API version [18] is not available, only API versions [1, 16] are supported in this build. Current ORT Version is: 1.16.3'
    - 'My app logs that the requested API version 21 is not available.'
    - 'The given version [16] is not supported, only version 1 to 14 is supported in this build.'
    - "ort 2.0.0-rc.10 is not compatible with the ONNX Runtime binary found at `/usr/local/lib/libonnxruntime.so`; expected GetVersionString to return '1.22.x', but got '1.16.3'"
  ignores:
    - 'The requested API version [25] is not available, only API versions [1, 24] are supported in this build. Current ORT Version is: 1.25.0'
proof:
  language: c
  with: [onnxruntime==1.15.1]
  code: |
    #include <onnxruntime_c_api.h>
    int main(void) { return !OrtGetApiBase()->GetApi(ORT_API_VERSION); }
  command: |
    lib=onnxruntime-1.15.1/lib
    gcc main.c -Ionnxruntime/include -L$lib -lonnxruntime -o app && LD_LIBRARY_PATH=$lib ./app
  cures:
    - {fix: Ship the library, replace: {onnxruntime-1.15.1: onnxruntime}}
