import json
import os
import pickle
import sqlite3
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from apnap.cards import cache, store
from apnap.cards.entry import Entry, Standing
from apnap.cards.importers import read_entries
from apnap.cards.source import open_cards
from apnap.cards.starter import starter_cards
from apnap.model.card import Blocker, Card, PrintedCard, PrintedFace
from apnap.model.errors import Invalid


def bear(name="Cub", power="2"):
    return PrintedCard(name, (PrintedFace(name, "{G}", "Creature — Bear", "Flying", power, "2"),))


def test_a_second_import_adds_cards_and_replaces_namesakes(stock, record):
    stock(record("Cub", edhrec_rank=5), record("Sow"))
    assert open_cards().find("Cub").faces[0].power == 2
    assert stock(record("CUB", power="9", edhrec_rank=5), record("Boar", legal=None)) == (2, 1, 3, ())
    assert open_cards().find("Cub").faces[0].power == 9
    assert [(entry.name, entry.standing, entry.edhrec_rank) for entry in open_cards().pool()] == [
        ("Boar", Standing.UNRATED, None),
        ("CUB", Standing.LEGAL, 5),
        ("Sow", Standing.LEGAL, None),
    ]


def test_a_later_joke_leaves_a_legal_card_alone_but_a_ban_applies(stock, record):
    stock(record("Cub", oracle_id="a"))
    stock(record("Cub", legal=False, oracle_id="b", power="9"))
    assert open_cards().printed("Cub").faces[0].power == "2"
    assert stock(record("Cub", legal=False, oracle_id="a")).pool == 0


def test_reprints_are_stored_once(stock, record):
    for _ in range(2):
        assert stock(*[record("Cub"), record("Mote", layout="token")] * 3).stored == 2
        assert open_cards().full_name("mote") == "Mote"


def test_a_bad_import_changes_nothing(stock, record, empty_home):
    with pytest.raises(Invalid, match="line 2"):
        stock(record("Cub"), {"name": 3.5})
    assert not open_cards().has_store
    stock(record("Cub"))
    before = (empty_home / store.FILE_NAME).read_bytes()
    with pytest.raises(Invalid, match="line 2"):
        stock(record("Sow"), {"name": "Typeless"})
    assert (empty_home / store.FILE_NAME).read_bytes() == before


def test_an_import_that_dies_changes_nothing_and_blocks_nothing(stock, record, card_file):
    stock(record("Cub"))
    dying = """
import os, pathlib, sys
from apnap.cards import importers, store
def entries():
    yield from importers.read_entries(pathlib.Path(sys.argv[1]))
    os._exit(9)
store.add(store.home(), entries())
"""
    assert subprocess.run([sys.executable, "-c", dying, card_file(record("Sow"))]).returncode == 9
    assert open_cards().pool_names() == ["Cub"]
    assert stock(record("Boar")).pool == 2


def test_simultaneous_imports_lose_nothing(empty_home):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda n: store.add(empty_home, [Entry(bear(f"Cub {n}"))]), range(4)))
    assert len(open_cards().pool_names()) == 4


def test_another_format_or_a_damaged_store_is_refused(stock, record, empty_home, card_file):
    stock(record("Cub"))
    path = empty_home / store.FILE_NAME
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    for cause in ("has format 99", "cannot be read"):
        with pytest.raises(Invalid, match=cause):
            open_cards().find("Cub")
        with pytest.raises(Invalid, match=cause):
            store.add(empty_home, read_entries(card_file(record("Sow"))))
        path.write_bytes(b"rubbish" * 1000)


@pytest.fixture
def compiled(monkeypatch):
    """The cards that were compiled, and not read from the cache."""
    seen, real = [], cache.compile_afresh
    monkeypatch.setattr(cache, "compile_afresh", lambda printed: seen.append(printed) or real(printed))
    return seen


def test_a_card_is_compiled_once_for_each_text_and_grammar(empty_home, compiled, monkeypatch):
    for printed in (bear(), bear(), bear(power="3")):
        assert cache.TreeCache(empty_home).compiled(printed).faces[0].power == int(printed.faces[0].power)
    assert len(compiled) == 2
    for release in range(10):
        monkeypatch.setattr(cache, "grammar_digest", lambda release=release: str(release))
        cache.TreeCache(empty_home).compiled(bear())
    assert len(compiled) == 12
    assert len(os.listdir(empty_home / "cache")) == cache.VERSIONS_KEPT


@pytest.mark.parametrize(
    "damage", [lambda data: b"rubbish" * 999, lambda data: data[:5000], lambda data: data.replace(b"Cub", b"Cob")]
)
def test_a_damaged_cache_is_passed_over_and_mended(empty_home, compiled, damage):
    trees = cache.TreeCache(empty_home)
    trees.compiled(bear())
    trees.path.write_bytes(damage(trees.path.read_bytes()))
    assert [cache.TreeCache(empty_home).compiled(bear()).name for _ in range(2)] == ["Cub", "Cub"]
    assert len(compiled) == 2


class Marker:
    """Makes a folder when it is unpickled."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


def test_nothing_in_a_cache_is_run(empty_home, compiled, tmp_path):
    trees, marker = cache.TreeCache(empty_home), tmp_path / "marker"
    trees.compiled(bear())
    for planted in (pickle.dumps(Marker(marker)), json.dumps({"os.mkdir": [str(marker)]}).encode(), b"[" * 99_999):
        with closing(sqlite3.connect(trees.path)) as connection, connection:
            (key,) = connection.execute("SELECT key FROM trees").fetchone()
            connection.execute("UPDATE trees SET tree = ?, checksum = ?", (planted, zlib.crc32(key + planted)))
        assert cache.TreeCache(empty_home).compiled(bear()).name == "Cub"
    assert len(compiled) == 4
    assert not marker.exists()


def test_every_tree_comes_back_from_the_cache_as_it_was(empty_home, monkeypatch):
    odd = Card("Odd", (), "split", "WU", (Blocker("wibbles", "not understood"),), (("{T}: Wibble.",), ()))
    trees = cache.TreeCache(empty_home)
    for card in (odd, *starter_cards().values()):
        monkeypatch.setattr(cache, "compile_afresh", lambda printed, card=card: card)
        trees.compile(bear(card.name))
        kept = trees.kept(bear(card.name))
        assert [getattr(kept, part) for part in Card.__slots__] == [getattr(card, part) for part in Card.__slots__]


def test_a_cache_that_cannot_be_written_is_done_without(empty_home):
    (empty_home / "cache").write_text("a file, where the folder should be")
    assert cache.TreeCache(empty_home).compiled(bear()).name == "Cub"


def run_python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.splitlines()


def test_the_digest_covers_all_that_the_grammar_imports():
    loaded = run_python("""
import sys, apnap.cards.compile
for name, module in sys.modules.items():
    if name.startswith("apnap.") and name != "apnap.cards":
        print(module.__file__)
""")
    assert loaded
    assert {Path(file).resolve() for file in loaded} <= {Path(path).resolve() for path in cache.grammar_sources()}


def test_a_warm_lookup_does_not_load_the_grammar(stock, record):
    stock(record("Cub"))
    lookup = (
        "import sys, apnap.cards.source as s; s.open_cards().find('Cub'); print('apnap.cards.compile' in sys.modules)"
    )
    assert run_python(lookup) + run_python(lookup) == ["True", "False"]
