"""Which kernels each release registers, by provider, operator, opset and element type."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from packaging.version import Version

from bot.diagnosis.tables.wheels import parse_version

DEFAULT_DOMAIN = "ai.onnx"


class Kernel(NamedTuple):
    """`types` maps a type parameter, such as T, to elements such as "float" and "seq(int64)"."""

    domain: str
    operator: str
    first_opset: int
    last_opset: int | None
    types: Mapping[str, tuple[str, ...]]

    def serves(self, opset: int) -> bool:
        """For a node whose operator last changed in this opset, as in `TopK(11)`.

        A kernel with no last opset does not serve a later version of its operator.
        """
        return self.first_opset <= opset <= (self.last_opset or self.first_opset)

    @property
    def opsets(self) -> str:
        if self.last_opset is None:
            return f"{self.first_opset} and later"
        is_one = self.last_opset == self.first_opset
        return str(self.first_opset) if is_one else f"{self.first_opset} to {self.last_opset}"

    def pack(self) -> tuple[str, str]:
        """As `TopK 11-23` and `I=int64 T=double,float`. Another domain goes before a colon."""
        domain = "" if self.domain == DEFAULT_DOMAIN else f"{self.domain}:"
        types = (f"{name}={','.join(sorted(each))}" for name, each in sorted(self.types.items()))
        return f"{domain}{self.operator} {self.first_opset}-{self.last_opset or ''}", " ".join(
            types
        )

    @classmethod
    def unpack(cls, name: str, packed_types: str) -> "Kernel":
        qualified, _, opsets = name.partition(" ")
        domain, _, operator = qualified.rpartition(":")
        first, _, last = opsets.partition("-")
        pairs = (each.partition("=") for each in packed_types.split())
        types = {parameter: tuple(elements.split(",")) for parameter, _, elements in pairs}
        return cls(
            domain or DEFAULT_DOMAIN, operator, int(first), int(last) if last else None, types
        )


class KernelSet(NamedTuple):
    """One provider's kernels in one release, as `Kernel.pack` gives them."""

    provider: str
    version: Version
    packed: Mapping[str, str]

    def of(self, operator: str) -> tuple[Kernel, ...]:
        plain, qualified = f"{operator} ", f":{operator} "
        names = (name for name in self.packed if name.startswith(plain) or qualified in name)
        found = (Kernel.unpack(name, self.packed[name]) for name in names)
        return tuple(sorted(found, key=lambda kernel: (kernel.domain, kernel.first_opset)))


class Kernels:
    """Of the full builds of "CPU", "CUDA" and "DML". An operator with none may be a function."""

    def __init__(self, sets: Iterable[KernelSet] = ()) -> None:
        self._sets = sorted(sets, key=lambda each: each.version)

    def history(self, provider: str = "CPU") -> tuple[KernelSet, ...]:
        return tuple(each for each in self._sets if each.provider == provider)

    def releases(self, provider: str = "CPU") -> tuple[Version, ...]:
        return tuple(each.version for each in self.history(provider))

    def at(self, release: str | None = None, provider: str = "CPU") -> KernelSet | None:
        """The newest without a release. A patch release borrows from its series."""
        history = self.history(provider)
        if release is None:
            return history[-1] if history else None
        wanted = parse_version(release)
        if wanted is None or wanted.is_prerelease:
            return None
        series = [each for each in history if each.version.release[:2] == wanted.release[:2]]
        earlier = [each for each in series if each.version <= wanted]
        return earlier[-1] if earlier else next(iter(series), None)

    def of(
        self, operator: str, release: str | None = None, provider: str = "CPU"
    ) -> tuple[Kernel, ...] | None:
        """None where the release or the provider was not measured."""
        measured = self.at(release, provider)
        return measured.of(operator) if measured else None

    def knows(self, operator: str) -> bool:
        return operator in self._operators

    def spelt_like(self, word: str) -> str | None:
        """The operator that this names, whatever its case and underscores."""
        plain = word.replace("_", "").lower()
        return min((name for name in self._operators if name.lower() == plain), default=None)

    @cached_property
    def _operators(self) -> frozenset[str]:
        names = {name for each in self._sets for name in each.packed}
        return frozenset(name.partition(" ")[0].rpartition(":")[2] for name in names)
