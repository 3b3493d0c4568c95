title: The published macOS packages include the CoreML provider
affects: All releases from 1.17
describes:
  - '\A\W*(\w+( \w+)?\] )?(is|are|do|does)\b[^\n]*(\bCore ?ML ((EP|(exec\w* )?provider|support) )*(included|available|enabled|built.in|shipped) (in|with)\b|\b(include|contain|have|ship|come with) (the )?Core ?ML( (EP|(exec\w* )?provider|support|enabled))*\W*(\n|\z))'
also:
  - '\A[^\n]*\b(pre-?built|pre-?compiled|official|published|released?|packages?|wheels?|binaries)\b'
unless:
  - '\A[^\n]*\b(iOS|iPhone|Catalyst|Linux|Windows|conda\S*|homebrew|brew|vcpkg|static|web|react.native)\b'
when: {os: macos, ort_version: '>=1.17'}
rank: symptom
answers_requests: true
cause: >-
  The official macOS archives for C and C++ are built with `--use_coreml`, as are the Java and Node.js
  packages and, from 1.17, the Python wheels. A session uses CoreML only if you ask for it.
fix:
  - text: In Python, put `CoreMLExecutionProvider` first in the session's `providers`.
    when: {binding: python}
  - text: >-
      In C++, call `options.AppendExecutionProvider("CoreML")`. Before 1.21, use
      `OrtSessionOptionsAppendExecutionProvider_CoreML` from `coreml_provider_factory.h`.
    when: {binding: cpp}
  - text: A build of your own has the provider only with `--use_coreml`.
labels: ['ep:CoreML']
sources:
  - https://github.com/microsoft/onnxruntime/pull/29923
  - https://github.com/microsoft/onnxruntime/pull/17844
examples:
  matches:
    - 'Title: Do the prebuilt osx libs contain CoreML exec provider support?'
    - 'Title: Is CoreML included in the official macOS wheel?'
  ignores:
    - 'Title: Is CoreML available in a sandboxed macOS app?'
    - 'Title: Is CoreML included in the Homebrew package for macOS?'
