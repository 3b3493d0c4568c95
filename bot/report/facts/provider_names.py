"""How each execution provider shows in a report."""

from bot.immutable import immutable


@immutable
class Provider:
    words: str  # What people call it.
    identifier: str  # As in `--use_X`, `XExecutionProvider` and `providers/X/`.
    traces: str = ""  # Libraries, options and errors of its own.
    package: str = ""  # As in `onnxruntime-X`.
    internals: str = ""  # Its kernels and its vendor's API, which other providers may share.


PROVIDERS = {
    "CUDA": Provider(
        r"cuda|cudnn|nvcc|cublas\w*|onnxruntime[-_.]gpu",
        "cuda",
        r"\bCUD(?:A|NN) failure|\bnvcc (?:fatal|error)"
        r"|\blib(?:cublas|cudnn|cudart|cufft|curand)\w*\.so\S*: cannot|\.cuh?\(\d+\): error"
        r"|CUDA ?Provider|CUDA toolset|\bDockerfile\.cuda\b|--enable_cuda_\w",
        package="gpu",
        internals=r"\bcudaError[A-Z]|\bCUD(?:A_ERROR|NN_STATUS)_|\bCUBLAS_STATUS_|\bcutlass\b"
        r"|\w\.cuh?\b|\bfpA_intB|\bcompute-sanitizer\b",
    ),
    "TensorRT": Provider(
        r"(?:nv)?tensor ?rt(?:rtx)?|trt",
        "tensorrt",
        r"\bnvinfer|\btrt_\w+_(?:enable|path)",
        internals=r"\bIExecutionContext::|\bnvonnxparser",
    ),
    "DML": Provider(
        r"direct ?ml|dml",
        "dml",
        package="directml",
        internals=r"\bDmlCommandRecorder|\bDmlOperator[A-Z]|\bDML_OPERATOR_",
    ),
    "OpenVINO": Provider(
        r"open ?vino|ovep", "openvino", package="openvino", internals=r"\bov::[A-Z]|\bOpenVINO-EP\b"
    ),
    "CoreML": Provider(
        r"core ?ml|mlprogram",
        "coreml",
        package="coreml",
        internals=r"\.mlmodelc\b|\bcom\.apple\.CoreML",
    ),
    "QNN": Provider(
        r"qnn|qairt",
        "qnn",
        r"\b(?:lib)?QnnHtp",
        package="(?:android-)?qnn",
        internals=r"\bQNN_[A-Z]+_ERROR_|\bQnnBackendManager|\bqnn_backend_manager",
    ),
    "ROCm": Provider(
        r"rocm",
        "rocm",
        package="rocm",
        internals=r"(?:compiling for |offload-arch=)gfx\d|\bhip(?:cc\b|Error[A-Z])|\bHIP failure"
        r"|\b(?:miopen|rocblas)",
    ),
    "MIGraphX": Provider(r"migraphx", "migraphx", package="migraphx"),
    "WebGPU": Provider(
        r"web ?gpu|wgsl",
        "webgpu",
        r"onnxruntime-web/webgpu|\bort\.webgpu\.|\b(?:device|name): \Wwebgpu\b",
        package="webgpu",
        internals=r"\.wgsl\b|\bwgpu::",
    ),
    "WebNN": Provider(r"webnn", "webnn", internals=r"\bMLGraphBuilder\b"),
    "oneDNN": Provider(r"one ?dnn|dnnl|mkl-?dnn", "dnnl", internals=r"\bdnnl::"),
    "Xnnpack": Provider(r"xnnpack", "xnnpack", internals=r"\bxnn_(?:create|setup|reshape|run)_"),
    "NNAPI": Provider(r"nnapi", "nnapi", internals=r"\bANeuralNetworks"),
    "ACL": Provider(r"acl|arm compute library", "acl"),
    "ArmNN": Provider(r"arm ?nn", "armnn"),
    "CANN": Provider(r"cann", "cann", package="cann"),
    "SNPE": Provider(r"snpe", "snpe"),
    "VitisAI": Provider(r"vitis[\x20-]?ai", "vitisai"),
    "VSINPU": Provider(r"vsinpu", "vsinpu"),
    "RockchipNPU": Provider(r"rknpu|rockchip npu", "rknpu"),
    "tvm": Provider(r"tvm", "tvm"),
}


# Most providers are never named in a report, which spares compiling their patterns.
HINTS = {name: (provider.identifier, name.lower()) for name, provider in PROVIDERS.items()} | {
    "CUDA": (
        "cud",
        "cubl",
        "cufft",
        "curand",
        ".cu",
        "nvcc",
        "-gpu",
        "_gpu",
        ".gpu",
        "cutlass",
        "fpa_intb",
        "compute-sanitizer",
    ),
    "TensorRT": ("tensorrt", "trt", "nvinfer", "iexecutioncontext", "nvonnxparser"),
    "DML": ("dml", "directml"),
    "OpenVINO": ("openvino", "ovep", "ov::"),
    "QNN": ("qnn", "qairt"),
    "CoreML": ("coreml", "mlprogram", ".mlmodelc"),
    "ROCm": ("rocm", "gfx", "hipcc", "hiperror", "hipfailure", "miopen", "rocblas"),
    "WebNN": ("webnn", "mlgraphbuilder"),
    "Xnnpack": ("xnnpack", "xnn_"),
    "NNAPI": ("nnapi", "aneuralnetworks"),
    "WebGPU": ("webgpu", "wgsl", "wgpu::"),
    "oneDNN": ("dnnl", "onednn", "mkl"),
    "ACL": ("acl", "armcompute"),
    "VitisAI": ("vitis",),
}
