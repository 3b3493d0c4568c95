"""Reads signature files. Every error names the file and the field."""

import os
from collections.abc import Iterable
from pathlib import Path

import yaml
from pydantic import ValidationError

from bot.catalogue.validation import problems
from bot.diagnosis.signature.schema import Signature
from bot.text.decoding import decode

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FACTS_FOLDER = "facts"


class SignatureError(ValueError):
    """One line for each fault."""


def signature_files(path: Path) -> list[Path]:
    return list(map(Path, signature_file_names(path))) if path.is_dir() else [path]


def signature_file_names(root: Path) -> list[str]:
    """Every start lists them, and a `Path` for each takes ten times as long."""
    folders = sorted((Path(at), names) for at, _, names in os.walk(root))
    return [
        f"{folder}{os.sep}{name}"
        for folder, names in folders
        if folder.name != _FACTS_FOLDER
        for name in sorted(names)
        if name.endswith(".yaml")
    ]


def read_signatures(files: Iterable[Path]) -> tuple[dict[str, Signature], list[str]]:
    """The sound signatures by id, and the faults of the other files."""
    signatures: dict[str, Signature] = {}
    faults = []
    for file in files:
        try:
            if file.stem in signatures:
                raise SignatureError(f"{file}: another file already has the id {file.stem!r}")
            signatures[file.stem] = parse_signature(decode(file.read_bytes()), str(file))
        except SignatureError as error:
            faults.append(str(error))
        except OSError as error:
            faults.append(f"{file}: {error.strerror}")
    return signatures, faults


def parse_signature(text: str, origin: str) -> Signature:
    try:
        signature = Signature.model_validate(_plain(yaml.compose(text, _LOADER)))
        faults = list(problems(signature))
    except yaml.YAMLError as error:
        faults = [("YAML", " ".join(str(error).replace('in "<unicode string>",', "at").split()))]
    except RecursionError:
        faults = [("YAML", "it is nested too deeply")]
    except ValidationError as error:
        faults = [(".".join(map(str, e["loc"])) or "file", e["msg"]) for e in error.errors()]
    if faults:
        raise SignatureError("\n".join(f"{origin}: {field}: {fault}" for field, fault in faults))
    return signature


def _plain(node: yaml.Node | None) -> object:
    """Every scalar stays text, so `OFF` is not false and `1.20` is not 1.2."""
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item) for item in node.value]
    if not isinstance(node, yaml.MappingNode):
        return node and node.value
    mapping = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode) or key.value in mapping:
            problem = "this key is repeated, or is a {placeholder} without quotes"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
        mapping[key.value] = _plain(value)
    return mapping
