title: The CUDA `MoE` kernel gives wrong results for other kinds of SwiGLU
affects: 1.23 to 1.26
describes:
  - '\A[^\n]*((MoE[^\n]*SwiGLU|SwiGLU[^\n]*MoE)[^\n]*\b(wrong|incorrect|ignor\w+|hard.?cod\w+)|\b(wrong|incorrect|ignor\w+|hard.?cod\w+)[^\n]*(MoE[^\n]*SwiGLU|SwiGLU[^\n]*MoE))|\A[^\n]*SwiGLU[^\n]*\b(breaks?|broken)\b[^\n]*MoE'
also:
  - 'CUDA'
unless:
  - '\A[^\n]*\b(CPU|WebGPU)\b'
cause: >-
  Its SwiGLU has the constants of GPT-OSS built in: interleaved halves, an alpha of 1.702 and
  a limit of 7. The attributes of the node do not change them.
fix:
  - text: >-
      Upgrade to 1.27 or later, whose rewritten kernel (PR 28467) reads those attributes.
fixed_in: '1.27.0'
labels: ['ep:CUDA']
sources:
  - https://github.com/microsoft/onnxruntime/pull/28467
  - https://github.com/microsoft/onnxruntime/issues/28738
examples:
  matches:
    - |-
      Title: MoE with SwiGLU gives wrong results
      onnxruntime-gpu 1.24.4, with the CUDA execution provider.
  ignores:
    - |-
      Title: QMoE with SwiGLU gives wrong results on the CPU
      onnxruntime 1.24.4. CUDA is right.
    - |-
      Title: MoE with SwiGLU gives wrong results
      onnxruntime 1.24.4, with WebGPU.
