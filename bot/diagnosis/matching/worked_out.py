"""What the rules work out, in a maintainer's words. docs/rules.md defines each value."""

# By fact, then by value. Each is a clause that can stand alone.
WORKED_OUT = {
    "obstacle": {
        "python": "their Python is too new for the wheels, or nothing else is in the way",
        "old-python": "the release has dropped their Python",
        "glibc": "their glibc is too old for the wheel",
        "macos": "their macOS is too old for the wheel",
        "musl": "their C library is musl",
        "macos-compat": "their Python takes a new macOS for 10.16",
        "arm32": "their system is 32-bit ARM",
        "32-bit": "their Python is 32-bit",
        "intel-mac": "their Python is for an Intel Mac",
        "platform": "the package has no wheel for their platform",
        "jetson": "they want the GPU package on a Jetson",
        "unlisted": "the index has no such release",
        "index": "their index did not offer a wheel that exists",
        "pip": "their pip is older than 20.3",
    },
    "fault": {
        "cuda": "their CUDA is of another major version than the build's",
        "cudnn": "their cuDNN is of another major version than the build's",
        "tensorrt": "their TensorRT is of another major version than the build's",
        "jetpack": "their wheel is for another JetPack",
        "container": "they run in a container on a Jetson, with no sign of a mismatch",
        "path": "their CUDA and cuDNN suit the build, or the missing file is on their disk",
        "tensorrt-path": "a TensorRT library is missing, with no sign of a mismatch",
        "absent": "the report does not say which of NVIDIA's libraries are installed",
    },
    "installed": {
        "cpu": "they have only the CPU package",
        "several": "they have packages that overwrite each other",
        "shadowed": "they have the right package, and the CPU one is imported",
    },
    "kernel_gap": {
        "type": "that version of the operator has a kernel for some types",
        "opset": "that version of the operator has no kernel",
        "provider": "only the CUDA provider has the operator",
    },
    "release_is_known": {
        "yes": "the report gives their release",
        "no": "the report gives no release that the kernel table has",
    },
    "has_code": {
        "yes": "their package has code for their GPU",
        "no": "their package has no code for their GPU",
    },
    "toolkit_is": {
        "too-new": "their CUDA has dropped that architecture",
        "too-old": "their CUDA is older than that architecture",
    },
    "tool_is": {
        "too-old": "their tool is older than these sources need",
        "shadowed": "an older copy of the tool ran than the one they name",
        "enough": "their tool is new enough",
    },
    "tests_are_in_the_way": {
        "yes": "only test code fails",
        "no": "the failure is not confined to test code",
    },
}
# Where a rule gives the fact no value.
NOT_WORKED_OUT = {
    "option_is": "nothing shows that `build.py` turns down one of their options",
    "installed": "nothing shows that they have the wrong package, or two that clash",
    "tool_is": "nothing shows that their tool is too old",
    "support": "it is no question that the release tables answer",
}
