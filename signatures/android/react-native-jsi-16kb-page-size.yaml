title: onnxruntime-react-native does not align its own library for 16 KB pages
affects: onnxruntime-react-native up to 1.24.3, with an NDK before r28
match:
  - '16[\s-]?k(i?b)?\b[\s-](memory\s)?(page|align|boundar|devices|compatib)'
  - 'program alignment \(4096\) cannot be smaller than system page size'
also:
  - 'onnxruntime-react-native|libonnxruntimejsi'
  - '\A[^\n]*16[\s-]?k|program alignment|\b(not|n.t) (\w+ ){0,2}16[\s-]?k'
unless:
  - 'libortextensions|libonnxruntime_extensions4j_jni|libonnxruntime-genai|libQnn\w+\.so'
when: {ort_version: <1.25, ndk: <28}
answers_requests: true
cause: >-
  Your app's build compiles this package's `libonnxruntimejsi.so` (before 1.24,
  `libonnxruntimejsihelper.so`), and up to 1.24.3 the package sets no 16 KB alignment for it. Its other
  libraries come from the newest `onnxruntime-android`, which is aligned from 1.23.0.
fix:
  - text: >-
      Set the app's `ndkVersion` to NDK r28 or later, which aligns to 16 KB by default. The package
      builds with the root project's NDK.
  - text: >-
      With an older NDK, patch the package's `android/CMakeLists.txt` to link that library with
      `-Wl,-z,max-page-size=16384`. PR 27523 does so, but came after 1.24.3.
labels: ['platform:mobile']
sources:
  - https://github.com/microsoft/onnxruntime/pull/27523
  - https://developer.android.com/guide/practices/page-sizes
examples:
  matches:
    - |-
      Title: [Feature Request] Android 16 KB page size
      Google Play rejects our app because of onnxruntime-react-native.
    - 'dlopen failed: "/data/app/lib/arm64/libonnxruntimejsi.so" program alignment (4096) cannot be smaller than system page size (16384)'
  ignores:
    - The native library libonnxruntime4j_jni.so is not 16 KB aligned
    - With onnxruntime-react-native, libortextensions.so is not 16 KB aligned
    - |-
      Title: The model does not load
      onnxruntime-react-native on a Pixel 8 with 16 KB pages.
