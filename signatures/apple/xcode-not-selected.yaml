title: The Mac's active developer folder is not Xcode
affects: All releases
match:
  - 'tool \Wxcodebuild\W requires Xcode, but active developer directory'
  - 'iphone(os|simulator) is not an iOS SDK'
also:
  - '\bbuild\.(sh|py)\b|build_apple_framework|-Donnxruntime_'
cause: >-
  The Command Line Tools have neither `xcodebuild` nor the iOS SDKs, which this build needs.
fix:
  - text: Install Xcode, select it, and delete the build directory.
    run: sudo xcode-select --switch /Applications/Xcode.app/Contents/Developer
labels: [build]
sources:
  - https://github.com/leetal/ios-cmake/issues/52
  - https://github.com/pytorch/executorch/issues/7916
examples:
  matches:
    - |-
      ./build.sh --use_xcode
      xcode-select: error: tool 'xcodebuild' requires Xcode, but active developer directory '/Library/Developer/CommandLineTools' is a command line tools instance
    - |-
      ./build.sh --ios --use_xcode --apple_sysroot iphoneos
      iphoneos is not an iOS SDK
  ignores:
    - 'My Flutter application says iphoneos is not an iOS SDK'
