title: onnxruntime-react-native 1.21.0 was published without its `dist` folder
affects: '1.21.0'
match:
  - '(Cannot find module|Unable to resolve( module)?) \S*onnxruntime-react-native\b'
also:
  - 'onnxruntime-react-native[\\/]dist\b|\bdist\W* (dir|folder)'
requires: {ort_version: '==1.21.0'}
rank: defect
cause: >-
  The `main`, `module` and `types` fields of its `package.json` point into `dist`, so a tool that follows
  them finds nothing. PR 23991 put the folder back.
fix:
  - text: Upgrade to 1.22.0 or later, or go back to 1.20.1.
fixed_in: '1.22.0'
labels: ['platform:mobile']
sources:
  - https://github.com/microsoft/onnxruntime/issues/24051
  - https://github.com/microsoft/onnxruntime/pull/23991
examples:
  matches:
    - |-
      npm install onnxruntime-react-native@1.21.0
      Error: Cannot find module '/app/node_modules/onnxruntime-react-native/dist/commonjs/index'. Please verify that the package.json has a valid "main" entry
  ignores:
    - |-
      npm install onnxruntime-react-native@1.21.0
      Unable to resolve "onnxruntime-react-native"
proof:
  language: node
  package: onnxruntime-react-native
  code: require.resolve('onnxruntime-react-native');
  cures:
    - release: named
