title: A model loaded from memory is asked for a path that it does not need
affects: 1.23 to 1.28
match:
  - 'Initializer::Initializer\(const (onnxruntime::)?Graph ?&.*model_path must not be empty'
  # MSVC prints no parameters. The check for a real external file is at line 44.
  - 'initializer\.cc:7[67] onnxruntime::Initializer::Initializer !model_path\.empty\(\) was false'
unless:
  - 'CoreML'
rank: defect
cause: >-
  An optimizer demands the path of the model for weights that are already in memory. No external
  file is missing.
fix:
  - text: >-
      Upgrade to 1.29 or later.
  - text: >-
      Load the model by its path instead of from bytes.
fixed_in: '1.29.0'
sources:
  - https://github.com/microsoft/onnxruntime/pull/29349
examples:
  matches:
    - |-
      CreateSessionFromArray fails:
      initializer.cc:75 onnxruntime::Initializer::Initializer(const onnxruntime::Graph&, const std::filesystem::path&) !model_path.empty() was false. model_path must not be empty.
    - 'onnxruntime\core\optimizer\initializer.cc:77 onnxruntime::Initializer::Initializer !model_path.empty() was false. model_path must not be empty.'
  ignores:
    - |-
      Only with the CoreML provider.
      CreateSessionFromArray fails:
      initializer.cc:75 onnxruntime::Initializer::Initializer(const onnxruntime::Graph&, const std::filesystem::path&) !model_path.empty() was false. model_path must not be empty.
