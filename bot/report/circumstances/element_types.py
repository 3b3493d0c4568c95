"""The element types that a report names, under ONNX's names."""

from functools import cached_property
from itertools import islice

from bot.report.circumstances.signs import Signs
from bot.text.patterns import Pattern

TYPE_NAMES = r"u?int(?:4|8|16|32|64)|bool(?:ean)?|b?float16|[bf][fp]16|(?:float|fp)(?:32|64)"
_TYPE = Pattern(
    rf"\b({TYPE_NAMES})\b"
    r"|(?:tensor\(|TensorProto\.|torch\.|\A[^\n]*\b)(double|string)\b"
)
_ONNX_NAMES = {"boolean": "bool", "bf16": "bfloat16", "fp16": "float16", "half": "float16"}
_ONNX_NAMES |= {"float32": "float", "fp32": "float", "float64": "double", "fp64": "double"}
_MOST_MENTIONS = 200


class ElementTypes(Signs):
    @cached_property
    def in_title(self) -> frozenset[str]:
        return _named(self._text.partition("\n")[0])

    @cached_property
    def anywhere(self) -> frozenset[str]:
        return _named(self._text) | self.in_title


def _named(text: str) -> frozenset[str]:
    found = islice(_TYPE.finditer(text), _MOST_MENTIONS)
    return frozenset(onnx_name(next(filter(None, each.groups()))) for each in found)


def onnx_name(element_type: str) -> str:
    return _ONNX_NAMES.get(element_type.lower(), element_type.lower())
