title: This release's Android libraries are not aligned for 16 KB pages
affects: libonnxruntime.so before 1.20.0, libonnxruntime4j_jni.so before 1.23.0
match:
  - '16[\s-]?k(i?b)?\b[\s-](memory\s)?(page|align|boundar|devices|compatib)'
  - 'program alignment \(4096\) cannot be smaller than system page size'
  - '\bXA0141\b'
  - 'libonnxruntime\w*\.so\W+UNALIGNED'
describes:
  - '(not support|incompatible with|not compatible with) 16\s?kb\b'
  - '16\s?kb?\s?(内存)?(页|对齐|ページ|페이지)'
also:
  - 'android|安卓|google play|play (store|console)|\bapk\b|4j_jni|/data/app'
  - '\bnot\b|n.t\b|incompatib|unaligned|require|reject|warn|fail|cannot|lack|need|\b4\s?kb|不支持|\A[^\n]*16[\s-]?k'
unless:
  - 'libonnxruntime-genai|libQnn\w+\.so'
  - '16\s?kb page\w*( size)?\W+(off|disabled)\b|(are|is) (already 16\s?kb.aligned|16\s?kb.aligned already)'
  - 'onnxruntime-react-native|libonnxruntimejsi'
answers_requests: true
cause: >-
  Google Play and devices with 16 KB pages need every native library aligned to 16 KB. `libonnxruntime.so`
  has been linked that way since 1.20.0, but the JNI library `libonnxruntime4j_jni.so` only got
  the flag in 1.23.0 (PR 24947).
fix:
  - text: >-
      Upgrade the ONNX Runtime package (`onnxruntime-android` or `Microsoft.ML.OnnxRuntime`) to
      1.23.0 or later. If another library brings its own older copy, that library has to be updated
      too.
  - text: >-
      For your own build of older sources, link with `-Wl,-z,max-page-size=16384`.
    when: {install: source}
fixed_in: 1.23.0
labels: ['platform:mobile']
sources:
  - https://github.com/microsoft/onnxruntime/issues/24902
  - https://github.com/microsoft/onnxruntime/pull/24947
  - https://github.com/microsoft/onnxruntime/pull/22076
  - https://github.com/microsoft/onnxruntime/issues/26228
  - https://github.com/microsoft/onnxruntime/issues/25859
examples:
  matches:
    - The native library arm64-v8a/libonnxruntime4j_jni.so (from com.microsoft.onnxruntime:onnxruntime-android:1.20.0) is not 16 KB aligned
    - 'warning XA0141: Android 16 will require 16 KB page sizes, shared library ''libonnxruntime4j_jni.so'' does not have a 16 KB page size.'
    - 'dlopen failed: "/data/app/lib/arm64/libonnxruntime.so" program alignment (4096) cannot be smaller than system page size (16384)'
    - |-
      Title: [Mobile] Support 16 KB page sizes
      onnxruntime-android 1.19
    - |-
      Title: 安卓 16KB 页面对齐
      libonnxruntime.so 不支持
    - |-
      Title: ELF alignment
      check_elf_alignment.sh: lib/arm64-v8a/libonnxruntime4j_jni.so: UNALIGNED (2**12)
    - |-
      Title: Play Console: app does not support 16 KB
      caused by libonnxruntime.so
    - "Warning XA0141 : NuGet package 'Microsoft.ML.OnnxRuntime' version '1.19.2' contains a shared library 'libonnxruntime.so' which is not correctly aligned. See https://developer.android.com/guide/practices/page-sizes for more details"
  ignores:
    - |-
      Title: Android 16 KB page size
      Google Play rejects our app because of onnxruntime-react-native.
    - The allocator on my Linux server does not return 16 KB aligned buffers.
    - |-
      Google Play says that libQnnHtp.so does not support 16 KB page sizes.
    - |-
      Title: Crash in run on Android
      My libs are 16 KB aligned already. onnxruntime-android 1.24.1 SIGSEGV
    - |-
      Title: NNAPI fails on Pixel
      Device: Pixel 8, Android 15 (16 KB page size off). onnxruntime-android 1.22.0 cannot create the NNAPI model
    - |-
      Title: [Feature Request] 16 KB pages on Asahi Linux
      jemalloc does not work
    - |-
      Title: Session takes two threads
      onnxruntime-android 1.22.0 on a Pixel 8 with 16 KB pages.
    - |-
      Title: Wrong scores on a Pixel 9
      onnxruntime-android 1.22.0 does not agree with Python. The phone has 16 KB pages.
