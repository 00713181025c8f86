import random
from contextlib import suppress

import pytest

from apnap.cards.pool import read_pool
from apnap.cards.source import open_cards
from apnap.model.errors import Invalid

NAMES = ("Orla, Bear Queen", "Ebb // Flow", "99 Dûn Bears (Old)")
LISTS = {
    "names": "Orla, Bear Queen\nflow\n99 Dûn Bears (Old)\n\nEbb",
    "arena": "About\nName Bears\n\nCommander\n1 Orla, Bear Queen (ONE) 6p\n\nDeck\n2 Ebb // Flow (TWO) 7\n"
    "Sideboard\n3 99 Dûn Bears (Old) (TWO) 8",
    "moxfield": "1 Orla, Bear Queen (PLST) ONE-1 *F*\n1 Ebb / Flow (TWO) 7 #!Draw\nSIDEBOARD:\n1 99 Dun Bears (Old)",
    "archidekt": "1x Orla, Bear Queen (one) 1 [Commander{top}] ^Have,#37d67a^\n1x Ebb\n1x 99 Dûn Bears (Old) [Ramp]",
    "forge": "[metadata]\nName=Bears\n[Main]\n1 Orla, Bear Queen+|ONE|1\n4 Ebb|TWO\n[planes]\n1 99 Dûn Bears (Old)",
    "by hand": "# mine\nCreatures (2)\n- Orla, Bear Queen x2\n// later\nSB: 1 [TWO:7] Ebb\n2\t99 Dûn Bears (Old)",
    "spreadsheet": '"Orla, Bear Queen",\n4,Ebb\n2,"99 Dûn Bears (Old)"',
    "xmage": "NAME:Bears\n1 [ONE:6] Orla, Bear Queen\n2 [TWO:7*] Ebb\nSB: 1 [TWO:8] 99 Dûn Bears (Old)\n"
    "LAYOUT MAIN:(1,1)",
    "goldfish": "1 Orla, Bear Queen <borderless> [ONE] (F)\n2 Ebb/Flow [TWO]\n\n1 99 Dûn Bears (Old) [TWO]",
    "tappedout": "1x Orla, Bear Queen (ONE:6) *f-etch* *CMDR*\n1x Ebb *F* #Draw\n1x 99 Dûn Bears (Old) (000)",
    "forum": "**Creatures (2)**\n* 1x [Orla, Bear Queen](https://a.example/o)\n1 [[Ebb]]\n[[99 Dûn Bears (Old)]]",
    "categories": "Big Ones\n1 Orla, Bear Queen\n\nCard Draw (2)\n2 Ebb\nFiller:\n1 99 Dûn Bears (Old)",
    "reversible": "1 Orla, Bear Queen // Orla, Bear Queen\n1 Ebb // Flow // Ebb // Flow\n1 99 Dûn Bears (Old)",
    "flavour names": "1 Honey Monster (SLD) 1\n1 Ebb\n1 99 Dûn Bears (Old)",
    "manabox": 'Binder Name,Name,Set name\nEbb,"Orla, Bear Queen",Dûn Bears\nEbb,Flow,\n,,\nx,99 Dûn Bears (Old),',
    "titled": '"sep=;"\nMy cube\n\nQty;Card Name\n1;Orla, Bear Queen\n1;Ebb\n1;"99 Dûn Bears (Old)"',
    "unquoted": "Count,Name,Set\n1,Orla, Bear Queen,one\n1,Ebb,two\n1,99 Dûn Bears (Old),two",
    "tcgplayer": "Quantity\tName\n1\tOrla, Bear Queen (Extended Art)\n1\tEbb\n1\t99 Dûn Bears (Old)",
    "no header": '1,"Orla, Bear Queen",Dûn Bears,a\n1,Ebb,Dûn Bears,b\n1,99 Dûn Bears (Old),Dûn Bears,c',
    "one column": "Card Name\nOrla, Bear Queen\nEbb\n99 Dûn Bears (Old)",
    "octgn": "<deck><card>Orla, Bear Queen</card><card>Ebb (TWO)</card><card>99 Dûn Bears (Old)</card></deck>",
    "mtgo": '<Deck><Cards Name="Orla, Bear Queen"/><Cards Name="Ebb/Flow"/><Cards Name="99 Dûn Bears (Old)"/></Deck>',
}


@pytest.fixture
def read(stock, record, tmp_path):
    split = record("Ebb // Flow", layout="split", card_faces=[record("Ebb"), record("Flow")])
    stock(record(NAMES[0]), record(NAMES[0], flavor_name="Honey Monster"), split, record(NAMES[2]), record("Dûn Bears"))

    def read_bytes(data):
        (tmp_path / "deck").write_bytes(data)
        return read_pool(tmp_path / "deck")

    return read_bytes


@pytest.mark.parametrize("kind", LISTS)
def test_every_kind_of_list_gives_the_same_pool(read, kind):
    for encoding, ending in [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")]:
        assert read(LISTS[kind].replace("\n", ending).encode(encoding)) == (NAMES, (), ())


def test_unknown_names_are_skipped_with_their_line(read):
    pool = read(b"Ebb\n\n2 Orla, Bear Qeen (ONE) 1")
    assert pool.names == ("Ebb // Flow",)
    (skipped,) = pool.skipped
    assert skipped.endswith('line 3: no card is called "Orla, Bear Qeen"; did you mean "Orla, Bear Queen"?')


def test_a_heading_that_is_also_a_card_is_left_out_and_named(read):
    pool = read("Big Ones\n1 Dûn Bears\n\nFlow\n1 Orla, Bear Queen".encode())
    assert pool.names == ("Dûn Bears", NAMES[0])
    assert [sentence.partition(", ")[2] for sentence in pool.skipped] == [
        'line 4: "Flow" is taken for a heading; give a card a count'
    ]


@pytest.mark.parametrize("first", ["Flow", "Orla, Bear Queen"])
def test_a_lone_card_without_a_count_is_no_heading(read, first):
    assert len(read(f"{first}\n1 Dûn Bears".encode()).names) == 2


def test_a_table_may_have_several_columns_of_names(read):
    pool = read('Dûn Bears,Ebb\n"Orla, Bear Queen",99 Dûn Bears (Old)\n,Nonesuch'.encode())
    assert set(pool.names) == {*NAMES, "Dûn Bears"}
    assert 'line 3: no card is called "Nonesuch"' in pool.skipped[0]


def test_a_flavour_name_gives_way_to_a_card_and_is_never_guessed(stock, record):
    stock(record("Cub", flavor_name="Sow"), record("Sow", flavor_name="Pet"), record("Boar", printed_name="Pet"))
    cards = open_cards()
    assert (cards.find("Sow").name, cards.find("Pet")) == ("Sow", None)
    assert '"Boar" or "Sow"' in cards.explain_missing("Pet")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no cards"),
        (b"Nonesuch", "line 1: no card"),
        (b"<Deck>", "XML"),
        (b"Count,Flow\n1,no\n2,no", "no card is called"),
        (b"abc\0", "not a text"),
        (b"a" * 501, "long"),
    ],
    ids=range(6),
)
def test_a_file_with_no_known_card_is_refused(read, data, message):
    with pytest.raises(Invalid, match=message):
        read(data)


def test_a_card_file_brings_its_own_cards(card_file, record):
    pool = read_pool(card_file(record("Cub", legal=None), record("Cub", legal=None), record("Mote", layout="token")))
    assert pool.names == ("Cub",)
    assert pool.skipped[0].endswith("not cards: Mote")
    assert open_cards(pool.custom).find("Cub").faces[0].power == 2


def test_mangled_lists_give_only_clean_errors(read):
    chance, read_well = random.Random(1), 0
    for _ in range(300):
        data = bytearray(chance.choice(list(LISTS.values())).encode())
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data))
            data[at : at + chance.randrange(6)] = chance.choice([chance.randbytes(2), b"(", b"[", b'"', b"|", b"\n"])
        with suppress(Invalid):
            assert set(read(bytes(data)).names) <= {*NAMES, "Dûn Bears"}
            read_well += 1
    assert read_well > 100


@pytest.mark.conformance
def test_each_card_of_the_sample_decks_is_found_or_is_not_in_the_data(shared, full_store):
    decks = sorted((shared / "data" / "samples").glob("deck-*"))
    assert len(decks) == 6
    for deck in decks:
        pool, text = read_pool(deck), deck.read_text()
        listed = [line for line in text.splitlines() if line[:1].isdigit() or "<Cards" in line]
        missed = [line for line in listed if not any(name.split(" // ")[0] in line for name in pool.names)]
        assert len(missed) == len(pool.skipped) <= len(listed) // 10


@pytest.mark.conformance
def test_no_real_name_is_mistaken_for_a_count_a_set_or_a_heading(full_store, tmp_path):
    names = open_cards().pool_names()
    for line in ("{}", "2 {} (ONE) 7 *F*"):
        (tmp_path / "deck").write_text("\n".join(map(line.format, names)), encoding="utf-8")
        assert read_pool(tmp_path / "deck") == (tuple(names), (), ())
