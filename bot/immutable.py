"""Frozen dataclasses that are quick to define.

`dataclass(frozen=True)` compiles six methods for each class, which was a seventh of a start. These
compile none, and leave it to mypy to refuse an assignment.
"""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields
from functools import cache
from typing import Any, TypeVar, dataclass_transform

_Class = TypeVar("_Class", bound=type)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(cls: _Class) -> _Class:
    return _defined(cls, kw_only=False)


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
def immutable_by_keywords(cls: _Class) -> _Class:
    return _defined(cls, kw_only=True)


def _defined(cls: _Class, kw_only: bool) -> _Class:
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` makes one, slowly.
    for name, method in (("__eq__", _equal), ("__hash__", _hash), ("__repr__", _shown)):
        if name not in vars(cls):
            setattr(cls, name, method)
    dataclass(cls, init=False, eq=False, repr=False, kw_only=kw_only)
    cls.__init__ = _initialiser(cls)  # type: ignore[misc]
    return cls


def _initialiser(cls: type) -> Callable[..., None]:
    every = fields(cls)
    defaults = {each.name: each.default for each in every}
    positional = [each.name for each in every if not each.kw_only]
    without_default = [(f.name, f.default_factory) for f in every if f.default is MISSING]

    def initialise(self: object, /, *values: object, **named: object) -> None:
        given = dict(zip(positional, values, strict=False), **named) if values else named
        state = defaults | given
        if len(given) != len(values) + len(named) or len(state) != len(every):
            unknown = ", ".join(str(name) for name in named if name not in defaults)
            fault = f"has no {unknown}" if unknown else "got a surplus or repeated argument"
            raise TypeError(f"{cls.__name__} {fault}")
        for name, factory in without_default:
            if name not in given:
                if factory is MISSING:
                    raise TypeError(f"{cls.__name__} lacks its {name}")
                state[name] = factory()
        self.__dict__ = state

    return initialise


@cache
def _compared(cls: type) -> tuple[str, ...]:
    return tuple(each.name for each in fields(cls) if each.compare)


def _values(self: Any) -> tuple[object, ...]:
    return tuple(getattr(self, name) for name in _compared(self.__class__))


def _equal(self: Any, other: object) -> bool:
    return _values(self) == _values(other) if type(other) is type(self) else NotImplemented


def _hash(self: Any) -> int:
    return hash(_values(self))


def _shown(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
