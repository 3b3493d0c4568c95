title: The Expo plugin does not know the `MainApplication.kt` of Expo 55
affects: Releases whose plugin registers the package, with Expo 55 or later
match:
  - 'Failed to match \W+override fun getPackages'
also:
  - 'onnxruntime.react.?native'
rank: symptom
cause: >-
  The plugin looks for `getPackages()`, which Expo 55 replaced with a list that it passes to `ExpoReactHostFactory`.
fix:
  - text: >-
      Apply PR 28658 to `app.plugin.js` with `patch-package`, or add `OnnxruntimePackage()` to that list yourself
      in place of the plugin.
    tried: ['(replaced|changed) (with|by|to) \W?ExpoReactHostFactory|ReactNativeHostWrapper\W[^\n]*ExpoReactHostFactory']
labels: ['platform:mobile']
sources:
  - https://github.com/microsoft/onnxruntime/issues/28657
  - https://github.com/microsoft/onnxruntime/pull/28658
examples:
  matches:
    - |-
      With onnxruntime-react-native in plugins:
      Error: [android.mainApplication]: withAndroidMainApplicationBaseMod: Failed to match "/override fun getPackages\(\)/" in contents:
  ignores:
    - 'Failed to match "/override fun getPackages\(\)/" in contents:'
    - |-
      onnxruntime-react-native looks for what was replaced with ExpoReactHostFactory.
      Failed to match "/override fun getPackages\(\)/" in contents:
