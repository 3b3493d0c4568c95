title: What the published releases support
affects: All releases
describes:
  - '\A[^\n]*(python|\b(cp|py) ?3|\b3\.\d|\bcu(da|dnn|1\d)|op[ _]?set|\bir\b|\bir_?v|intermediate repr|aarch64|arm|apple silicon|intel mac|graviton|\bwoa\b|risc-?v|ppc64|s390x|[rg]tx|dgx|blackwell|\bsm[_ ]?\d|\bg?[hbav][12]00\b|gb10|pypi|wheel|\bpip\b|onnxruntime-[a-z])'
  - '(python|cuda|cudnn|opset|\bIR\b|aarch64|arm64|apple silicon|riscv|rtx|dgx|blackwell)([^.?\n]|\.\w)*\?'
rule: support-question
requires: {support: [published, missing, outlined]}
rank: symptom
answers_requests: true
because: the post asks what is supported, and the release tables hold the answer
cause: '{answer}'
fix:
  - text: Install such a release.
    run: python -m pip install --upgrade "{wanted_package}{suited_requirement}"
  - text: Use release {first_release} or a later one. A provider other than the CPU may lag behind, and then leaves some nodes to the CPU.
    requires: {asks_of_wheels: "no"}
  - text: Install {feed_build}.
    run: '{feed_install}'
  - text: The newest for that CUDA is {other_build}.
  - text: '{newest_offers}'
  - text: A wheel without code for a GPU still runs on it if it holds PTX, which the driver compiles at the first load.
    requires: {names_a_gpu: "yes"}
  - text: For anything that has no wheel, [build one](https://onnxruntime.ai/docs/build/) with `--build_wheel`.
    requires: {lacks_a_wheel: "yes"}
  - text: The [compatibility page](https://onnxruntime.ai/docs/reference/compatibility.html) covers other releases.
    requires: {support: outlined}
sources:
  - https://onnxruntime.ai/docs/install/
  - https://onnxruntime.ai/docs/reference/compatibility.html
examples:
  matches:
    - |-
      Title: Is CUDA 13 on aarch64 supported?
      Thanks.
    - |-
      Title: Question
      We move our services next month. Does onnxruntime work with Python 3.14?
    - |-
      Title: [Feature Request] Python 3.13 wheels
      Could you publish them?
    - |-
      Title: [Feature Request] onnxruntime-gpu for aarch64
      We run Linux on GH200 servers.
    - |-
      Title: Which release works with CUDA 12 and cuDNN 8?
      Thanks.
  ignores:
    - |-
      Title: Python 3.14, CUDA 13, aarch64
      That is my machine.
    - |-
      Title: Does the DirectML provider support opset 19?
      Thanks.
    - |-
      Title: [Feature Request] Python 3.99 wheels
      Could you publish them?
