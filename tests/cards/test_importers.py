import bz2
import gzip
import json
import lzma
import random
import tracemalloc
from contextlib import suppress

import pytest

from apnap.cards import store
from apnap.cards.entry import Standing
from apnap.cards.importers import read_entries
from apnap.cards.source import open_cards
from apnap.model.card import PrintedCard, PrintedFace
from apnap.model.errors import Invalid

SAGE = PrintedFace("Dûn Sage", "{1}{G/U}", "Planeswalker — Sage", "−2: Draw a card.", loyalty="3", colors="UG")
EBB, FLOW = PrintedFace("Ebb", "{U}", "Instant", "Scry 1."), PrintedFace("Flow", "{10}{G}", "Sorcery", "Scry 2.")
PUP = PrintedFace("Pup", "{R}", "Creature — Dog", "", "1", "1", colors="R")
HOUND = PrintedFace("Hound", "", "Creature — Dog", "Haste", "3", "2", colors="B")
EXPECTED = {
    PrintedCard("Dûn Sage", (SAGE,)),
    PrintedCard("Ebb // Flow", (EBB, FLOW), "split"),
    PrintedCard("Pup // Hound", (PUP, HOUND), "transform"),
}


def fields(face, keys):
    values = face._replace(colors=None if face.colors is None else list(face.colors))
    return {key: value for key, value in zip(keys.split(), values, strict=True) if value is not None}


def scryfall(card):
    faces = [fields(face, "name mana_cost type_line oracle_text power toughness loyalty colors") for face in card.faces]
    return {"layout": card.layout, **(faces[0] if len(faces) == 1 else {"name": card.name, "card_faces": faces})}


def mtgjson(card):
    return [
        {
            **fields(face, "faceName manaCost type text power toughness loyalty colors"),
            **{"name": card.name, "layout": card.layout, "text": face.text.replace("−2:", "[−2]:")},
            **({"side": side} if len(card.faces) > 1 else {}),
        }
        for side, face in zip("ab", card.faces, strict=False)
    ][::-1]


def cockatrice(cards):
    declaration = '<?xml version="1.0" encoding="UTF-8"?>'
    return f"{declaration}\n<cockatrice_carddatabase><cards>{cards}</cards></cockatrice_carddatabase>"


XML = cockatrice("""
<card><name>Dûn Sage</name><text>−2: Draw a card.</text><manacost>1G/U</manacost><type>Planeswalker - Sage</type>
  <color>G</color><color>U</color><loyalty>3</loyalty></card>
<card><name>Ebb // Flow</name><text>Scry 1.\n\n---\n\nScry 2.</text>
  <prop><manacost>U // 10G</manacost><type>Instant // Sorcery</type><colors>UG</colors></prop></card>
<card><name>Hound</name><text>Haste</text><set picURL="pictures/back/1.jpg"/>
  <prop><type>Creature — Dog</type><pt>3/2</pt><colors>B</colors></prop></card>
<card><name>Pup</name><set picURL="pictures/front/1.jpg"/>
  <prop><manacost>{R}</manacost><type>Creature — Dog</type><pt>1/1</pt><colors>R</colors></prop></card>
""")
LINKED_XML = XML.replace('<set picURL="pictures/back/1.jpg"/>', "<side>back</side>").replace(
    '<set picURL="pictures/front/1.jpg"/>', '<related attach="transform">Hound</related>'
)
RECORDS = [scryfall(card) for card in sorted(EXPECTED)]
SET = {"languages": ["English"], "cards": [face for card in sorted(EXPECTED) for face in mtgjson(card)], "tokens": []}
FILES = {
    "array": json.dumps(RECORDS, indent=1, ensure_ascii=False),
    "lines": "\n\n".join(map(json.dumps, [*RECORDS, {"name": "Art", "layout": "art_series"}])),
    "objects": "\n".join(json.dumps(one, indent=1) for one in RECORDS),
    "search page": json.dumps({"object": "list", "data": RECORDS}),
    "atomic": json.dumps({"meta": {}, "data": {card.name: mtgjson(card) for card in sorted(EXPECTED)}}),
    "set": json.dumps({"meta": {}, "data": SET}),
    "all printings": json.dumps({"data": {"ONE": SET}}),
    "cockatrice": XML,
    "cockatrice with links": LINKED_XML,
}
SAVED_AS = {
    "utf-8": str.encode,
    "gzip": lambda text: gzip.compress(text.encode()),
    "bzip2": lambda text: bz2.compress(text.encode()),
    "xz": lambda text: lzma.compress(text.encode()),
    "utf-32": lambda text: text.encode("utf-32"),
    "bom and crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
}


@pytest.fixture
def read(tmp_path):
    def read_bytes(data):
        (tmp_path / "download").write_bytes(data)
        return list(read_entries(tmp_path / "download"))

    return read_bytes


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("kind", FILES)
def test_every_format_gives_the_same_cards(read, kind, saved_as):
    entries = read(SAVED_AS[saved_as](FILES[kind]))
    assert sorted(entry.printed for entry in entries) == sorted(EXPECTED)
    assert {(entry.standing, entry.gaps) for entry in entries} == {(Standing.UNRATED, ())}


def test_content_decides_and_not_the_name(tmp_path, record):
    (tmp_path / "cards.gz").write_bytes(json.dumps(record("Zoë’s Cub"), ensure_ascii=False).encode("cp1252"))
    assert [entry.name for entry in read_entries(tmp_path / "cards.gz")] == ["Zoë's Cub"]


def test_word_processor_punctuation_is_made_plain(read, record):
    (entry,) = read(json.dumps(record("Orla’s\u00a0Cub", oracle_text="It has “Flying.”")).encode())
    assert (entry.name, entry.text) == ("Orla's Cub", 'It has "Flying."')


def test_half_a_double_faced_card_is_not_taken_for_a_whole_one(read):
    lone = "<card><name>Pup</name><text>{1}: Transform Pup.</text><type>Artifact</type></card>"
    (entry,) = read(cockatrice(lone).encode())
    assert [gap.reason for gap in entry.gaps] == ["the card data lacks its other face"]


def xml_card(name, text, **props):
    inner = "".join(f"<{key.replace('_', '-')}>{value}</{key.replace('_', '-')}>" for key, value in props.items())
    return f"<card><name>{name}</name><text>{text}</text><prop>{inner}</prop></card>"


KNIGHT, ERRAND = "Creature — Knight", "Instant — Adventure"
SQUIRE = PrintedFace("Squirelet", "{1}{W}", KNIGHT, "Flying", "2", "1")
QUEST = PrintedFace("Quest", "{W}", ERRAND, "Scry 1.")


@pytest.mark.parametrize(
    ("text", "types", "cost", "faces"),
    [
        ("Flying\n---\nScry 1.", f"{KNIGHT} // {ERRAND}", "1W // W", (SQUIRE, QUEST)),
        ("Scry 1.\n---\nFlying", f"{ERRAND} // {KNIGHT}", "W // 1W", (SQUIRE, QUEST)),
        ("Flying\n---\nScry 1.", f"{KNIGHT} // {ERRAND}", "W", (SQUIRE._replace(mana_cost="{W}"), QUEST)),
        ("Scry 1.", f"{KNIGHT} // {ERRAND}", "1W // W", (SQUIRE._replace(text=""), QUEST)),
        ("Scry 1.\n\n---\n\n", f"{ERRAND} // {KNIGHT}", "W // 1W", (SQUIRE._replace(text=""), QUEST)),
        ("Scry 1.", f"Land // {ERRAND}", "W", (PrintedFace("Squirelet", "", "Land"), QUEST)),
    ],
    ids=["in full", "adventure first", "equal costs", "no text", "no text, second", "a land"],
)
def test_cockatrice_gives_each_half_its_own_values(read, text, types, cost, faces):
    (entry,) = read(cockatrice(xml_card("Squirelet // Quest", text, type=types, manacost=cost, pt="2/1")).encode())
    assert (entry.printed, entry.gaps) == (PrintedCard("Squirelet // Quest", faces, "adventure"), ())


def test_a_split_card_with_equal_costs_has_both_and_one_with_one_text_is_unsupported(read):
    cards = [xml_card("Ebb // Flow", text, type="Instant", manacost="1U") for text in ("A\n---\nB", "A\nB")]
    whole, cut = read(cockatrice("".join(cards)).encode())
    assert [face.mana_cost for face in whole.printed.faces] == ["{1}{U}", "{1}{U}"]
    assert not whole.gaps and "---" in cut.gaps[0].reason


def test_a_back_face_has_its_own_colours_and_no_note_of_the_other_side(read, empty_home):
    front = xml_card("Pup", "Scry 1.\n---\n(Back): Den", type="Sorcery", manacost="12/GB", colors="BG")
    back = xml_card("Den", "---\n(Front): Pup", type="Land", side="back")
    linked = front.replace("</card>", '<related attach="transform">Den</related></card>')
    store.add(empty_home, read(cockatrice(linked + back).encode()))
    card = open_cards().find("Den")
    assert [(face.cost, face.colors) for face in card.faces] == [(("1", "2/G", "B"), "BG"), (None, "")]
    assert not card.blockers


def test_cockatrice_legality_is_read_but_not_for_a_custom_set(read):
    legal = xml_card("Den", "", type="Land", format_vintage="legal")
    cards = [legal, legal.replace("legal", "banned"), legal.replace("vintage", "ours")]
    cards.append(legal.replace("</card>", "<set>OWN</set></card>"))
    sets = "<sets><set><name>OWN</name><settype>Custom</settype></set></sets><cards>"
    entries = read(cockatrice("".join(cards)).replace("<cards>", sets).encode())
    assert [entry.standing.name for entry in entries] == ["LEGAL", "NOT_LEGAL", "UNRATED", "UNRATED"]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("at_once", [True, False])
@pytest.mark.parametrize("shown", [(SQUIRE, QUEST) * 2, (SQUIRE, SQUIRE)])
def test_a_reversible_printing_takes_nothing_from_its_card(read, empty_home, order, at_once, shown):
    card = PrintedCard("Squirelet // Quest", (SQUIRE, QUEST), "adventure")
    reversible = PrintedCard(" // ".join(face.name for face in shown), shown, "reversible_card")
    real = {"legalities": {"vintage": "Legal"}, "identifiers": {"scryfallOracleId": "a"}}
    data = [(each.name, [side | real for side in mtgjson(each)]) for each in (card, reversible)][::order]
    for part in [data] if at_once else [data[:1], data[1:]]:
        assert not store.add(empty_home, read(json.dumps({"data": dict(part)}).encode())).clashes
    assert open_cards().printed("Squirelet") == open_cards().printed("Quest") == card
    assert open_cards().pool_names() == [card.name]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not card data"),
        (b"4 Marsh Bear", "not card data"),
        (b"[]", "no cards"),
        (b'{"name": "Ours", "cards": [{"card_name": "Cub"}]}', "format is not read"),
        (b"PK\x03\x04", "unpacked"),
        (b'{"object": "set", "name": "Cub"}', "line 1: this is a Scryfall 'set' object"),
        (b'{"object": "ruling", "name": "Cub"}', "line 1: a ruling needs its text"),
        (b'{"object": "ruling", "name": "Cub", "comment": "It is small."}', "it holds rulings, and no cards"),
        (FILES["lines"].encode()[:-5], "line 7 is not JSON"),
        (FILES["array"].encode()[:-5], "after card 2"),
        (XML.encode()[:-5], r"line \d+, column \d+"),
        (gzip.compress(FILES["lines"].encode())[:-9], "cut short"),
        (lzma.compress(FILES["lines"].encode())[:20] + bytes(99), "damaged"),
        (b"\x81\x8d", "not a text file"),
        (b'{"name": "Cub", "type_line": "Land", "colors": "green"}', "colours must be"),
        (b'<!DOCTYPE a [<!ENTITY a "b">]><cockatrice_carddatabase/>', "Entities"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_get_place_and_cause(read, data, message):
    with pytest.raises(Invalid, match=f"download.*{message}"):
        read(data)


def scrambled(value, chance):
    if chance.random() < 0.04:
        return chance.choice([None, 10**30, 1.5, True, "", "\ud800", [], [[]], {}, {"cards": 1}, "reversible_card"])
    if isinstance(value, dict):
        return {key: scrambled(part, chance) for key, part in value.items()}
    return [scrambled(part, chance) for part in value] if isinstance(value, list) else value


def test_mangled_files_give_only_clean_errors(read, empty_home):
    chance, refused = random.Random(1), 0
    for _ in range(400):
        kind = chance.choice(list(FILES))
        data = bytearray(FILES[kind].encode())
        if kind in ("array", "atomic", "set"):
            data = json.dumps(scrambled(json.loads(data), chance)).encode()
        else:
            at = chance.randrange(len(data))
            data[at : at + chance.randrange(9)] = chance.choice([b"", b"\xff", b"\0", b"/", b" // ", b"[", b"9"])
        refused += 1
        with suppress(Invalid):
            store.add(empty_home, read(bytes(data)))
            refused -= 1
    assert 50 < refused < 390


def test_a_large_array_is_streamed(tmp_path):
    path = tmp_path / "large.json"
    path.write_text(json.dumps([{**RECORDS[0], "picture": "x" * 20_000}] * 500))
    tracemalloc.start()
    count = sum(1 for _ in read_entries(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 500
    assert peak < path.stat().st_size / 4


@pytest.mark.conformance
@pytest.mark.parametrize(
    ("sample", "count"),
    [
        ("scryfall-cards.json", 141),
        ("scryfall-cards.jsonl.gz", 141),
        ("mtgjson-atomic-cards.json", 73),
        ("mtgjson-atomic-split.json", 1),
        ("mtgjson-atomic-transform.json", 1),
        ("mtgjson-set-LEA.json", 295),
        ("cockatrice-spoiler-set.xml", 60),
    ],
)
def test_samples_agree_with_the_oracle_data(shared, full_store, sample, count):
    entries = list(read_entries(shared / "data" / "samples" / sample))
    assert len(entries) == count
    assert not any(entry.gaps for entry in entries)
    pairs = [(entry.printed, open_cards().printed(entry.name)) for entry in entries if entry.in_pool]
    pairs = [(ours, theirs) for ours, theirs in pairs if theirs]
    assert pairs
    for ours, theirs in pairs:  # wording and creature types have changed between the files' dates
        assert [(f.name, f.mana_cost, f.power, f.toughness, f.loyalty, f.colors or "") for f in ours.faces] == [
            (f.name, f.mana_cost, f.power, f.toughness, f.loyalty, f.colors or "") for f in theirs.faces
        ]


@pytest.mark.conformance
def test_the_supplement_imports(shared, empty_home):
    assert store.add(empty_home, read_entries(shared / "data" / "oracle-cards-supplement.jsonl.gz")).stored == 2474
