import pytest

from bot.catalogue import index
from bot.catalogue.signatures import SignatureError
from tests.support.signatures import signature_text


@pytest.fixture
def files(tmp_path):
    made = [tmp_path / "a.yaml", tmp_path / "b.yaml"]
    for file in made:
        file.write_text(signature_text(match=[f"no {file.stem}"]))
    (tmp_path / "index.json").write_text(index.index_text(made))
    return made


def load(files):
    return index.IndexedSignatures(list(map(str, files)), files[0].with_name("index.json"))


def triggers(signatures):
    return {name: list(entry["patterns"]) for name, entry in signatures.entries.items()}


def test_an_indexed_file_is_parsed_on_first_use(files, monkeypatch):
    read, real = [], index.read_signatures
    monkeypatch.setattr(index, "read_signatures", lambda some: read.extend(some) or real(some))
    signatures = load(files)
    assert (triggers(signatures), read) == ({"a": ["no a"], "b": ["no b"]}, [])
    assert (signatures["b"].match, signatures.get("c"), read) == (("no b",), None, files[1:])


def test_an_edit_counts_and_is_validated_before_the_index_is_rebuilt(files):
    files[0].write_text(signature_text(match=["edited"]))
    assert triggers(load(files))["a"] == ["edited"]
    files[0].write_text(signature_text(title=None))
    with pytest.raises(SignatureError, match=r"a\.yaml: title"):
        load(files)


@pytest.mark.parametrize("text", ["<<<<<<< HEAD", "7", ""])
def test_a_spoilt_index_changes_no_answer(files, text):
    files[0].with_name("index.json").write_text(text)
    assert triggers(load(files)) == {"a": ["no a"], "b": ["no b"]}


def test_a_repeated_id_is_named(files, tmp_path):
    (tmp_path / "area").mkdir()
    twin = tmp_path / "area" / "a.yaml"
    twin.write_text(files[0].read_text())
    with pytest.raises(SignatureError, match="already has the id"):
        load([*files, twin])
