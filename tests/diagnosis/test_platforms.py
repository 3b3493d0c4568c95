from dataclasses import asdict

import pytest
from pydantic import TypeAdapter

from bot.catalogue.paths import FACTS_DIR
from bot.catalogue.platforms import load_platforms
from bot.catalogue.table_files import TableError
from bot.diagnosis.tables.platforms import Platforms, numbers, shared_prefix

PLATFORMS = load_platforms(FACTS_DIR)


def test_missing_files_are_empty_tables(tmp_path):
    assert load_platforms(tmp_path) == Platforms()


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("- [unclosed", "line 1"),
        ("names: [T4]", "a list of rows"),
        ("- {compute_capability: '75', nmes: [T4]}", "row 1: GpuModel has no nmes"),
        ("- {compute_capability: '75', sources: [a]}", "row 1: GpuModel lacks its names"),
    ],
)
def test_a_broken_table_is_named_with_its_fault(tmp_path, text, fault):
    (tmp_path / "gpus.yaml").write_text(text)
    with pytest.raises(TableError, match=f"(?s)gpus.yaml: .*{fault}"):
        list(load_platforms(tmp_path).gpus)


def test_every_cell_has_its_columns_type():
    loaded = Platforms(**{name: tuple(rows) for name, rows in vars(PLATFORMS).items()})
    assert TypeAdapter(Platforms).validate_python(asdict(loaded)) == loaded


@pytest.mark.parametrize("table", vars(PLATFORMS))
def test_every_table_ships_and_each_row_has_a_source(table):
    assert getattr(PLATFORMS, table)
    assert all(row.sources for row in getattr(PLATFORMS, table))


def test_ordered_tables_are_oldest_first():
    for versions in (
        [row.l4t for row in PLATFORMS.jetpacks],
        [row.cuda for row in PLATFORMS.toolkits],
        [row.cuda for row in PLATFORMS.drivers],
    ):
        assert versions == sorted(versions, key=numbers)


def test_each_board_is_compilable_by_the_cuda_of_its_newest_jetpacks():
    for board in PLATFORMS.boards:
        for major in board.jetpacks:
            toolkit = PLATFORMS.toolkit(PLATFORMS.jetpacks_named(major)[-1].cuda)
            assert int(board.compute_capability) in toolkit.architectures, (board.name, major)


def test_each_series_has_a_known_glibc():
    assert all(PLATFORMS.glibc("ubuntu", row.ubuntu) for row in PLATFORMS.jetpack_series)


@pytest.mark.parametrize(
    ("gpu", "capability"),
    [
        ("NVIDIA GeForce RTX 4090", "89"),
        ("rtx3060ti", "86"),
        ("RTX PRO 4500 Blackwell", "120"),
        ("Tesla V100-SXM2-16GB", "70"),
        ("NVIDIA A100-PCIE-40GB", "80"),
        ("NVIDIA A10G", "86"),
        ("RTX 6000 Ada", "89"),
        ("Quadro RTX 6000", "75"),
        ("RTX 6000", None),
        ("RTX 6090", None),
    ],
)
def test_compute_capability(gpu, capability):
    assert PLATFORMS.compute_capability(gpu) == capability


@pytest.mark.parametrize(
    ("distribution", "release", "glibc"),
    [
        ("ubuntu", "22.04.5", "2.35"),
        ("centos", "7.9.2009", "2.17"),
        ("amazon", "2023", "2.34"),
        ("ubuntu", "40.04", None),
        ("ubuntu", None, None),
    ],
)
def test_glibc(distribution, release, glibc):
    assert PLATFORMS.glibc(distribution, release) == glibc


def test_anything_newer_is_unknown():
    assert PLATFORMS.toolkit("99.0") is None
    assert PLATFORMS.driver_minimum("99") is None
    assert PLATFORMS.jetpacks_named("99") == []
    assert PLATFORMS.tensorrt_of("1.99.0") is None


def test_shared_prefix():
    assert shared_prefix(["8.5.2", "8.4.1"]) == "8"
    assert shared_prefix(["8.9", "9.3"]) is None
    assert shared_prefix([]) is None
