title: The Expo plugin spells Podfile with a capital F
affects: onnxruntime-react-native 1.12 to 1.16
match:
  - 'ENOENT\b.*ios/(?-i:PodFile)\b'
rank: defect
cause: >-
  `app.plugin.js` opens `PodFile`, which exists only on a file system that ignores case. Prebuilding
  for iOS on Linux fails.
fix:
  - text: >-
      Update `onnxruntime-react-native` to 1.17 or later, or change `PodFile` to `Podfile` in its
      `app.plugin.js`.
fixed_in: '1.17.0'
labels: ['platform:mobile']
sources:
  - https://github.com/microsoft/onnxruntime/pull/18861
  - https://github.com/microsoft/onnxruntime/issues/18935
examples:
  matches:
    - 'Error: [ios.dangerous]: withIosDangerousBaseMod: ENOENT: no such file or directory, open ''/home/***/***/ios/PodFile'''
