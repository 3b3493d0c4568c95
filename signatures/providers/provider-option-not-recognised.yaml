title: The provider does not know this option or its value
affects: All releases
match:
  - 'Unknown provider option: \W(?P<option>\w+)'
  - 'Failed to parse provider option \W(?P<option>\w+)\W+.*Failed to map enum name to value'
unless:
  - '\[ (RUN|OK|FAILED) \]'
rank: symptom
cause: >-
  `{option}` or its value is misspelt, belongs to another provider, or is not in this release. Python then falls
  back to the CPU.
fix:
  - text: The option is called `gpu_mem_limit`.
    requires: {option: cuda_mem_limit}
  - text: >-
      Check it against [the provider's page](https://onnxruntime.ai/docs/execution-providers/), and give each provider only its
      own options. Case matters, as in `HEURISTIC` and `kSameAsRequested`.
sources:
  - https://github.com/microsoft/onnxruntime/blob/cc8e901ecc3f/include/onnxruntime/core/framework/provider_options_utils.h
examples:
  matches:
    - 'Unknown provider option: "cuda_mem_limit".'
    - 'Failed to parse provider option "cudnn_conv_algo_search": provider_options_utils.h:58 Failed to map enum name to value: heuristic'
  ignores:
    - |-
      [ RUN      ] ProviderOptionsUtilsTest.ProviderOptionsParser
      Unknown provider option: "unknown".
