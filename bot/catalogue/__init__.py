"""Loads the signatures and the release facts from their files."""

from functools import cache

from bot.catalogue.index import INDEX_NAME, IndexedSignatures
from bot.catalogue.paths import FACTS_DIR, SIGNATURES_DIR
from bot.catalogue.platforms import load_platforms, load_wheel_sources
from bot.catalogue.proof_results import proved
from bot.catalogue.refreshed import REFRESHED_FILE, Refreshed
from bot.catalogue.releases import load_releases
from bot.catalogue.signatures import signature_file_names
from bot.catalogue.table_files import TableFolder
from bot.config.data_folder import data_dir
from bot.diagnosis.catalogue import Catalogue
from bot.diagnosis.tables.releases import Releases
from bot.diagnosis.tables.together import Tables


@cache
def load_tables() -> Tables:
    return Tables(_known_releases(), load_platforms(FACTS_DIR), load_wheel_sources(FACTS_DIR))


def whole_tables() -> Tables:
    """With every file read, so that a broken one is found whatever the report."""
    tables = load_tables()
    for rows in (*vars(tables.platforms).values(), tables.wheel_sources.rows):
        len(rows)
    tables.releases.load_kernels()
    return tables


@cache
def load_catalogue() -> Catalogue:
    files = signature_file_names(SIGNATURES_DIR)
    signatures = IndexedSignatures(files, SIGNATURES_DIR / INDEX_NAME)
    return Catalogue(signatures, load_tables(), signatures.entries, proved)


def refreshed_facts() -> Refreshed:
    return Refreshed(TableFolder(FACTS_DIR), data_dir() / REFRESHED_FILE)


def reload_facts() -> None:
    """After a refresh. Every catalogue of this process shares the tables, and so sees it."""
    load_tables().releases = _known_releases()


def _known_releases() -> Releases:
    try:
        return load_releases(refreshed_facts())
    except RuntimeError:  # A user with no home folder.
        return load_releases(TableFolder(FACTS_DIR))
