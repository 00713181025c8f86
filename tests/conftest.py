"""Fixtures that keep tests from the user's card store, and lead to the bundled library and the reference data."""

import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session", autouse=True)
def _empty_home_for_wider_fixtures(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("APNAP_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def empty_home(tmp_path_factory, monkeypatch):
    """APNAP_HOME, as an empty folder of this test's own."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("APNAP_HOME", str(folder))
    return folder


@pytest.fixture
def plan_every_combat(monkeypatch):
    """Even one that is small enough to play out."""
    monkeypatch.setattr("apnap.verify.shortcuts.combat.engine.Planning.few_ways", 0)


@pytest.fixture(scope="session")
def library():
    """The bundled scenarios, read once."""
    from apnap.cli.batch import gather

    return tuple(gather(None))


@pytest.fixture(scope="session")
def shared():
    """The folder of reference data beside the checkout."""
    if not (SHARED / "data").is_dir():
        pytest.fail(f"conformance tests need the reference data in {SHARED}", pytrace=False)
    return SHARED


@pytest.fixture(scope="session")
def full_store_folder(shared, tmp_path_factory):
    """A folder with all Oracle cards imported, once for the run and all its workers. Tests must not import into it."""
    import sqlite3
    from contextlib import closing

    from apnap.cards import store
    from apnap.cards.importers import read_entries

    base = tmp_path_factory.getbasetemp()
    run = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = run / "full-store"
    with closing(sqlite3.connect(run / "full-store.lock", timeout=600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not (folder / store.FILE_NAME).exists():
            store.add(folder, read_entries(shared / "data" / "oracle-cards.jsonl.gz"))
    return folder


@pytest.fixture
def full_store(full_store_folder, empty_home, monkeypatch):
    """APNAP_HOME, as the folder with all Oracle cards."""
    monkeypatch.setenv("APNAP_HOME", str(full_store_folder))
    return full_store_folder
