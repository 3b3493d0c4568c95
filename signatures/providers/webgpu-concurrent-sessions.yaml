title: WebGPU sessions cannot run on several threads at once
affects: Seen up to 1.28, and with the plugin in September 2026
match:
  - 'A command encoder is already encoding to this command buffer'
describes:
  - '\A[^\n]*(\b(concurrent|multi.?thread)[^\n]*\b(crash|segfault|SIGSEGV)|\b(crash|segfault|SIGSEGV)[^\n]*\b(concurrent|multi.?thread))'
also:
  - 'concurrent|\bsessions\b|(several|multiple|two) threads|already encoding'
requires: {providers: WebGPU}
when: {os: not web}
rank: symptom
cause: >-
  The sessions share one WebGPU context and its command encoder, but each has a lock of its own.
fix:
  - text: Hold one lock for the whole process around creating and running WebGPU sessions.
    tried: ['sequentially|seriali[sz]|\bmutex\b']
labels: ['ep:WebGPU']
sources:
  - https://github.com/microsoft/onnxruntime/pull/29851
  - https://github.com/microsoft/onnxruntime/issues/32561
  - https://github.com/microsoft/onnxruntime/issues/31627
examples:
  matches:
    - |-
      Title: WebGPU EP aborts on macOS
      failed assertion `A command encoder is already encoding to this command buffer'
    - 'Title: WebGPU EP: concurrent runs crash on Linux'
  ignores:
    - |-
      Title: WebGPU EP: crash with multithreading on Linux
      One session, with eight intra-op threads.
    - |-
      Title: WebGPU EP: concurrent runs crash on Linux
      A mutex around them avoids it.
