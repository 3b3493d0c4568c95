title: The CPU provider comes first, so it takes the whole model
affects: All releases
match:
  - '\.AppendExecutionProvider_CPU\(\w*\);\s*(if ?\([^()\n]*\)\s*\{?\s*)?\w+\.AppendExecutionProvider_(CUDA|Tensorrt|DML|OpenVINO|CoreML|Nnapi|ROCM|MIGraphX|QNN)'
  - '\.addCPU\(\w*\);\s*(if ?\([^()\n]*\)\s*\{?\s*)?\w+\.add(CUDA|Tensorrt|DML|OpenVINO|CoreML|Nnapi|ROCM|MIGraphX|QNN)'
  - '(InferenceSession\(.*|\bproviders ?= ?|set_providers\()\[\s*\WCPUExecutionProvider\W,\s*\(?\W(CUDA|Tensorrt|DML|OpenVINO|CoreML|Nnapi|ROCM|MIGraphX|QNN)ExecutionProvider'
also:
  - '(\bnot|n.t|\bnever) (being |be |actually )?(us(e|ed|ing)|utili[sz]\w+|run(ning)? on)( the| my)? (gpu|cuda|npu)|\b(gpu|cuda|npu)\b( \w+){0,2} (not|never|isn.t) (being )?(used|utili[sz]ed)|(always|still|only) (runs?|running|uses?|using)( on)?( the)? cpu|gpu (usage|utili[sz]ation|load)\D{0,20}\b0 ?%'
unless:
  - '(//|#) ?\S*(AppendExecutionProvider_CPU|addCPU)'
  - '\bfor \w+ in providers\b'
  - '\[\s*\(?\W(CUDA|Tensorrt|DML|OpenVINO|CoreML|Nnapi|ROCM|MIGraphX|QNN)ExecutionProvider\W\s*\]'
  - 'Failed to (create|load)|LoadLibrary failed|is not in available provider names'
rank: symptom
cause: >-
  Providers get the nodes in the order in which they are added. The CPU provider can run nearly
  every node, so nothing is left for one that comes after it.
fix:
  - text: >-
      Put the other provider first. You can leave the CPU provider out, since it is always added
      last as the fallback.
sources:
  - https://github.com/microsoft/onnxruntime/blob/df012c2f8747782f27ffc27ee0e8f231f7d3cee1/java/src/main/java/ai/onnxruntime/OrtSession.java
  - https://github.com/microsoft/onnxruntime/blob/df012c2f8747782f27ffc27ee0e8f231f7d3cee1/onnxruntime/python/onnxruntime_inference_collection.py
  - https://github.com/microsoft/onnxruntime/issues/26605
examples:
  matches:
    - |-
      Title: CUDA is not used
      options.AppendExecutionProvider_CPU();
      if (useGpu)
        options.AppendExecutionProvider_CUDA();
    - |-
      Title: The model always runs on the CPU
      InferenceSession(path, providers=['CPUExecutionProvider', 'CUDAExecutionProvider'])
    - |-
      Title: GPU usage stays at 0%
      options.addCPU(true);
      options.addCUDA(0);
  ignores:
    - |-
      Title: Names of the outputs
      InferenceSession(path, providers=['CPUExecutionProvider', 'CUDAExecutionProvider'])
    - |-
      Title: CUDA is not used
      // options.AppendExecutionProvider_CPU();
      options.AppendExecutionProvider_CUDA();
    - |-
      Title: GPU is not used
      providers=['CPUExecutionProvider', 'CUDAExecutionProvider']
      Failed to create CUDAExecutionProvider
    - |-
      Title: CUDA is not used
      providers = ['CPUExecutionProvider', 'CUDAExecutionProvider']
      for name in providers:
          InferenceSession(path, providers=[name])
    - |-
      Title: CUDA is not used
      Neither providers=['CPUExecutionProvider', 'CUDAExecutionProvider'] nor ['CUDAExecutionProvider'] helps.
