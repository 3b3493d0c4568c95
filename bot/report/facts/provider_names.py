"""How each execution provider shows in a report."""

from bot.immutable import immutable


@immutable
class Provider:
    words: str  # What people call it.
    identifier: str  # As in `--use_X`, `XExecutionProvider` and `providers/X/`.
    traces: str = ""  # Libraries, options and errors of its own.
    package: str = ""  # As in `onnxruntime-X`.


PROVIDERS = {
    "CUDA": Provider(
        r"cuda|cudnn|nvcc|cublas\w*|onnxruntime[-_.]gpu",
        "cuda",
        r"\bCUD(?:A|NN) failure|\bnvcc (?:fatal|error)"
        r"|\blib(?:cublas|cudnn|cudart|cufft|curand)\w*\.so\S*: cannot|\.cuh?\(\d+\): error"
        r"|CUDA ?Provider|CUDA toolset|\bDockerfile\.cuda\b|--enable_cuda_\w",
        package="gpu",
    ),
    "TensorRT": Provider(
        r"(?:nv)?tensor ?rt(?:rtx)?|trt", "tensorrt", r"\bnvinfer|\btrt_\w+_(?:enable|path)"
    ),
    "DML": Provider(r"direct ?ml|dml", "dml", package="directml"),
    "OpenVINO": Provider(r"open ?vino|ovep", "openvino", package="openvino"),
    "CoreML": Provider(r"core ?ml|mlprogram", "coreml", package="coreml"),
    "QNN": Provider(r"qnn|qairt", "qnn", r"\b(?:lib)?QnnHtp", package="(?:android-)?qnn"),
    "ROCm": Provider(r"rocm", "rocm", package="rocm"),
    "MIGraphX": Provider(r"migraphx", "migraphx", package="migraphx"),
    "WebGPU": Provider(
        r"web ?gpu|wgsl",
        "webgpu",
        r"onnxruntime-web/webgpu|\bort\.webgpu\.|\b(?:device|name): \Wwebgpu\b",
        package="webgpu",
    ),
    "WebNN": Provider(r"webnn", "webnn"),
    "oneDNN": Provider(r"one ?dnn|dnnl|mkl-?dnn", "dnnl"),
    "Xnnpack": Provider(r"xnnpack", "xnnpack"),
    "NNAPI": Provider(r"nnapi", "nnapi"),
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
    "CUDA": ("cud", "cubl", "cufft", "curand", ".cu", "nvcc", "-gpu", "_gpu", ".gpu"),
    "TensorRT": ("tensorrt", "trt", "nvinfer"),
    "DML": ("dml", "directml"),
    "OpenVINO": ("openvino", "ovep"),
    "QNN": ("qnn", "qairt"),
    "CoreML": ("coreml", "mlprogram"),
    "WebGPU": ("webgpu", "wgsl"),
    "oneDNN": ("dnnl", "onednn", "mkl"),
    "ACL": ("acl", "armcompute"),
    "VitisAI": ("vitis",),
}
