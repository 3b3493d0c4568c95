title: This build needs Node.js 20 and npm 10
affects: '1.23 and later'
match:
  - 'Could not find NODE_EXECUTABLE using the following names'
cause: >-
  CMake looks for Node.js 20 or later with npm 10 or later in the same folder, and passes over any
  other. The Node.js binding and WebAssembly builds need it, and before 1.28 so do the shader
  templates of the WebGPU provider.
fix:
  - text: >-
      Install Node.js 20 or later with its npm, and put their folder first on the `PATH`. The lines
      above the error say why CMake passed over one that it found.
  - text: >-
      Or name both programs.
    run: '--cmake_extra_defines NODE_EXECUTABLE=/path/to/node NPM_CLI=/path/to/npm'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/pull/25466
  - https://github.com/microsoft/onnxruntime/pull/28355
examples:
  matches:
    - |-
      CMake Error at node_helper.cmake:101 (find_program):
        Could not find NODE_EXECUTABLE using the following names: node.exe, node
