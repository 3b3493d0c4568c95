import pytest

from bot.catalogue import following
from bot.catalogue.refreshed import Refreshed
from bot.catalogue.table_files import KERNELS_TABLE, MODELS_TABLE, TableError, TableFolder


def limits(**by_minor):
    return [{"version": f"1.{name[1:]}.0", "ir_version": ir} for name, ir in by_minor.items()]


def kernels(minor, **packed):
    return {"provider": "CPU", "version": f"1.{minor}.0", "kernels": packed}


@pytest.fixture
def shipped(tmp_path):
    folder = TableFolder(tmp_path / "shipped")
    folder.write(MODELS_TABLE, limits(v1=1, v2=1, v3=1))
    return folder


def test_an_upgrade_wins_where_it_knows_more_and_loses_no_later_release(shipped, tmp_path):
    refreshed = Refreshed(shipped, tmp_path / "own.json")
    refreshed.write(MODELS_TABLE, limits(v1=1, v2=2, v3=2, v4=2, v5=2))
    assert refreshed.read(MODELS_TABLE) == limits(v1=1, v2=2, v3=2, v4=2, v5=2)
    assert shipped.read(MODELS_TABLE) == limits(v1=1, v2=1, v3=1)
    shipped.write(MODELS_TABLE, limits(v1=3, v2=3, v3=1, v4=3))
    assert refreshed.read(MODELS_TABLE) == limits(v1=3, v2=3, v3=2, v4=3, v5=2)


def test_another_machines_rows_are_added_to_ones_own(shipped, tmp_path):
    ours, theirs = (Refreshed(shipped, tmp_path / name) for name in ("ours", "theirs"))
    ours.write(MODELS_TABLE, limits(v4=1, v5=1))
    theirs.write(MODELS_TABLE, limits(v5=2, v6=2))
    for text in (theirs.text(), theirs.text()[:-9], ""):
        ours.adopt(text)
        assert ours.read(MODELS_TABLE)[3:] == limits(v4=1, v5=2, v6=2)


def test_kernels_are_stored_as_changes_and_read_whole(shipped):
    rows = [kernels(1, a="x", b="x", c="x"), kernels(2, a="x", b="y", d=""), kernels(3, a="x")]
    shipped.write(KERNELS_TABLE, rows)
    assert shipped.read(KERNELS_TABLE) == rows
    path = shipped.path / KERNELS_TABLE
    lines = path.read_text().splitlines()
    assert '"changes":{"b":"y","c":null,"d":""}' in lines[2]
    path.write_text("\n".join(lines[:2] + lines[3:]))
    with pytest.raises(TableError, match="row 2 changes a row that is not above it"):
        shipped.read(KERNELS_TABLE)


def test_a_follower_mends_its_damaged_file_from_the_other_copy(shipped, tmp_path, monkeypatch):
    ours, theirs = (Refreshed(shipped, tmp_path / name) for name in ("ours", "theirs"))
    theirs.write(MODELS_TABLE, limits(v4=2))
    monkeypatch.setattr(following, "refreshed_facts", lambda: ours)
    monkeypatch.setattr(following, "reload_facts", lambda: None)
    follower = following.Follower(theirs.text)
    follower.follow()
    ours.path.write_text(ours.text()[:20])
    follower.follow()
    assert ours.read(MODELS_TABLE)[3:] == limits(v4=2)
