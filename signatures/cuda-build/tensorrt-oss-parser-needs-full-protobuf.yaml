title: TensorRT's open-source parser needs the full protobuf library
affects: Seen on 1.17.3 and on the main branch before 1.18
match:
  - 'C2664\W.*TextFormat::Parse.*(ModelProto|Message)'
also:
  - 'ModelImporter\.cpp|onnx.tensorrt|nvonnxparser'
cause: >-
  The open-source ONNX parser reads text models, which protobuf-lite cannot. A Debug build on
  Windows uses that parser even when you did not ask for it.
fix:
  - text: >-
      Add `--use_full_protobuf`, and delete the build directory.
    build: {set: {--use_full_protobuf: null}}
  - text: >-
      On Windows, build `--config Release` or `RelWithDebInfo`, which use the parser that comes with
      TensorRT.
    when: {os: windows}
labels: [build, 'ep:TensorRT']
sources:
  - https://github.com/microsoft/onnxruntime/pull/20378
  - https://github.com/microsoft/onnxruntime/issues/19890
  - https://github.com/microsoft/onnxruntime/issues/20369
examples:
  matches:
    - '_deps\onnx_tensorrt-src\ModelImporter.cpp(336,9): error C2664: ''bool google::protobuf::TextFormat::Parse(google::protobuf::io::ZeroCopyInputStream *,google::protobuf::Message *)'': cannot convert argument 2 from ''onnx::ModelProto *'' to ''google::protobuf::Message *'''
  ignores:
    - 'main.cpp(12): error C2664: ''bool google::protobuf::TextFormat::Parse(google::protobuf::io::ZeroCopyInputStream *,google::protobuf::Message *)'''
