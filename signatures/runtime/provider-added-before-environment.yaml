title: A provider was added before the environment existed
affects: All releases
match:
  - 'Attempt to use DefaultLogger but none has been registered'
also:
  - 'MakeSessionOptionWith|AppendExecutionProvider|\.add(CUDA|Tensorrt|CoreML|Nnapi|DirectML)\(|ExecutionProvider::default'
unless:
  - 'cpuinfo|Ort::Env|OrtEnv|CreateEnv|\A[^\n]*\b(exit|shutdown|clos(e|ing)|dispos\w+|destruct\w+)\b'
rank: symptom
cause: >-
  The provider tried to log, often that one of its libraries is missing, and the logger belongs to the
  environment. This error hides that message.
fix:
  - text: >-
      Create the environment before the session options: `OrtEnv.Instance()` in C#, `OrtEnvironment.getEnvironment()`
      in Java, `ort::init().commit()` in Rust. Then resolve any error that is left.
sources:
  - https://github.com/microsoft/onnxruntime/pull/11593
  - https://github.com/pykeio/ort/issues/236
examples:
  matches:
    - 'MakeSessionOptionWithCudaProvider(0) throws: Attempt to use DefaultLogger but none has been registered.'
  ignores:
    - 'On import: Attempt to use DefaultLogger but none has been registered.'
    - 'After OrtEnv.Instance(), MakeSessionOptionWithCudaProvider(0) throws: Attempt to use DefaultLogger but none has been registered.'
proof:
  language: c++
  code: |
    #include <onnxruntime_cxx_api.h>
    #include <iostream>
    int main() {
      // No environment yet.
      try {
        Ort::SessionOptions().AppendExecutionProvider_CUDA(OrtCUDAProviderOptions{});
      } catch (const Ort::Exception& error) {
        std::cout << error.what();  // This library has no CUDA provider, and should say so.
      }
    }
  says: "AppendExecutionProvider_CUDA throws"
  since: '1.22'
  cures:
    - {replace: {// No environment yet.: Ort::Env env;}}
