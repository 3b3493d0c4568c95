title: The React Native package still uses JCenter
affects: onnxruntime-react-native before 1.19
match:
  - 'Could not find method jcenter\(\)|Could not (GET|HEAD|get resource) \Whttps://jcenter\.bintray\.com'
also:
  - 'project \W:onnxruntime-react-native|onnxruntime-react-native[/\\]android'
rank: defect
cause: >-
  Its `android/build.gradle` lists the JCenter repository, which has shut down.
fix:
  - text: >-
      Update `onnxruntime-react-native` to 1.19 or later, or change `jcenter()` to `mavenCentral()`
      in that file.
fixed_in: '1.19.0'
labels: ['platform:mobile']
sources:
  - https://github.com/microsoft/onnxruntime/pull/21714
examples:
  matches:
    - |-
      A problem occurred evaluating project ':onnxruntime-react-native'.
      > Could not find method jcenter() for arguments [] on repository container
  ignores:
    - |-
      A problem occurred evaluating project ':app'.
      > Could not find method jcenter() for arguments [] on repository container
