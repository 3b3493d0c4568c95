"""Which of ONNX Runtime's Python packages a report shows to be installed, and to be loaded."""

from functools import cached_property

from bot.report.circumstances.signs import Signs, value_of, whether
from bot.text.patterns import Pattern

_UNINSTALLED = Pattern(r"(?:uninstall|remov)\w* (?:\S+ ){0,3}\W?onnxruntime")
_INSTALLED = Pattern(r"\bpip3? install \S*onnxruntime")


class InstalledPackages(Signs):
    flavour = value_of(r"\bonnxruntime[-_](gpu|directml|openvino)\b")
    are_said_to_be_two = whether(
        r"\bboth \W?onnxruntime\S* and \W?onnxruntime|\b(?:install|add) onnxruntime\S* onnxruntime"
        r"|\bonnxruntime\W? (?:[\d.]+ )?and \W?onnxruntime-(?:gpu|directml|openvino)\W? "
        r"(?:[\d.]+ )?(?:are |both )*(?:installed|conflict|overwrite|clash)"
    )
    only_cpu_is_listed = whether(
        r"(?:available (?:execution )?providers(?::| are)?"
        r"|get_available_providers\(\)+[^\[]{0,80}) ?\[?"
        r"\W?(?:AzureExecutionProvider\W+)?CPUExecutionProvider['\"]? ?(?:\]|$)"
        r"|(?:\[|only |available providers: )\W?Azure\w*\W+(?:and\W+)?CPUExecutionProvider"
        r"|\bonly \W?CPUExecutionProvider\W? is (?:shown|listed|available)"
        r"|get_device\(\)+\W+(?:(?:returns|prints|gives|shows|says|is)\W+)?CPU\b"
        r"|only (?:shows|lists|returns|offers) (?:the )?\W?(?:Azure\w*\W+(?:and\W+)?)?CPUExecution"
        r"|available.providers\S* (?:\w+ ){0,3}only (?:the )?\W?(?:Azure|CPU)"
        r"|(?:CUDA|Dml|OpenVINO)ExecutionProvider\W* (?:is )?"
        r"(?:not (?:listed )?in|(?:missing|gone) from) (?:the )?(?:list of )?\S*available.prov"
        r"|get_available_providers\S* (?:\w+ )?(?:does|did) ?n.t \w+ \W?(?:the )?(?:CUDA|GPU|Dml)"
        r"|只有 ?\W?(?:Azure|CPU)\w*Provider"
    )
    refused_numpy = value_of(r"cannot be run in\s+NumPy (2\.\d{1,3}\.\d{1,3})")
    import_went_wrong = whether(  # A traceback goes through it, or the process ends in it.
        r"onnxruntime_pybind11_state import|importing onnxruntime_pybind11_state"
        r"|ImportError: \S*onnxruntime_pybind11_state"
        r"|\bimport onnxruntime\b\W{0,20}(?:\w+ ){0,3}"
        r"(?:segmentation fault|segfault|crash|abort|illegal)"
    )
    cuda_is_listed = whether(
        r"get_available_providers\(\)\W* (?:returns|gives|shows|output is) \W?\[[^\]]*CUDAExec"
    )

    @cached_property
    def last_step_is_uninstall(self) -> bool:
        """Removing one package takes the other's files, but a later install puts them back."""
        removal = _UNINSTALLED.search(self._text)
        return removal is not None and not _INSTALLED.search(self._text[removal.end() :])
