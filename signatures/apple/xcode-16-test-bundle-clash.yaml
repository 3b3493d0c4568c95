title: The iOS test targets of this release do not build with Xcode 16
affects: Before 1.20.0, with Xcode 16
match:
  - 'Multiple commands produce\W[^\n]*PlugIns'
  - 'Multiple commands produce[\s,.:]*(\w|\z)'
also:
  - 'onnxruntime_\w*test|\s--ios\b'
  - 'PlugIns|\bXcode ?16\b|iPhone(OS|Simulator)18\.\d\.sdk'
cause: >-
  With Xcode 16 the generated iOS test apps clash over their `PlugIns` folder. The library itself
  is not affected.
fix:
  - text: Build without the unit tests.
    build: {define: {onnxruntime_BUILD_UNIT_TESTS: 'OFF'}}
fixed_in: 1.20.0
labels: [build, 'platform:mobile']
sources:
  - https://github.com/microsoft/onnxruntime/pull/22379
  - https://github.com/microsoft/onnxruntime/issues/22356
examples:
  matches:
    - 'error: Multiple commands produce ''/src/build/iOS/Release/Release-iphonesimulator/onnxruntime_test_all.app/PlugIns'''
    - |-
      Title: [Build] error: Multiple commands produce
      With Xcode 16: ./build.sh --ios --use_xcode --apple_sysroot iphonesimulator
  ignores:
    - |-
      Title: [Build] error: Multiple commands produce
      With Xcode 14: ./build.sh --ios --use_xcode --apple_sysroot iphonesimulator
    - "error: Multiple commands produce '/Build/Products/Debug-iphoneos/Runner.app/PlugIns'"
