"""Keywords, creature types and groups of types that a set or a scenario makes up."""

import sqlite3
from contextlib import closing

import pytest
from tabletop import activate, advance, attack, board, card, cast, creature, proves

import apnap
from apnap.cards.source import open_cards
from apnap.cards.store import FILE_NAME
from apnap.notation.loading import read_text
from apnap.notation.writing import to_yaml
from apnap.verify.check import check

EMBER = {"Ember N": "This creature enters with N ember counters on it."}
STOKE = {"to stoke N": "You gain N life, then each opponent loses N life."}


def checked(*play, **keys):
    (scenario,) = read_text(board(*play, **keys), "")
    return check(scenario)


def why_not(*texts, keywords=None, kind="Creature — Bear"):
    """Of the first of some cards."""
    cards = [card(f"Card {place}", kind, text, "2/2") for place, text in enumerate(texts)]
    result = checked(cards=cards, A="Card 0", always="A.life == 20", keywords=keywords or {})
    assert result.verdict == "unsupported"
    return result.reason


@pytest.mark.parametrize(
    ("keywords", "others"),
    [
        (EMBER, []),
        ({}, ["Ember 2 (This creature enters with two ember counters on it.)"]),
        ({}, ["Ember N (This creature enters with N ember counters on it.)"]),
        (
            {},
            [
                f"Ember {n} (This enters with {words} on it.)"
                for n, words in [(1, "an ember counter"), (4, "4 ember counters")]
            ],
        ),
        (EMBER, ["Ember 3 (When this creature enters, you gain 3 life.)"]),
    ],
)
def test_a_keyword_with_a_number(keywords, others):
    cards = [creature(f"Other {place}", text) for place, text in enumerate(others)]
    claims = ["ox.counters('ember') == 3", "ox.has('ember')", "ox.has('reach')", "A.life == 20"]
    proves(claims, cast("ox"), hand="ox {0} 2/2 Reach, ember 3", cards=cards, keywords=keywords)


@pytest.mark.parametrize(
    ("keywords", "other"),
    [
        ({"Rally Round COST": "COST: You gain 4 life."}, ""),
        ({}, "Rally round {2}{G} ({2}{G}: You gain 4 life.)"),
    ],
)
@pytest.mark.parametrize(("text", "life"), [("Rally round {R}", 24), ("Rally round—Pay 3 life.", 21)])
def test_a_keyword_with_a_cost(keywords, other, text, life):
    keys = {"cards": [creature("Other", other)], "keywords": keywords}
    proves(f"A.life == {life}", activate("ox"), A=[f"ox 2/2 {text}", "Mountain"], **keys)


def test_a_keyword_may_name_its_cost():
    text = "Bounty hunt {R} (You may cast this spell for its bounty hunt cost.)"
    proves("ox.zone == 'battlefield'", cast("ox"), hand=f"ox {{9}} 2/2 {text}", A="Mountain")


def test_a_keyword_can_be_granted_lost_and_asked_about():
    keywords = {"Lurk": ["Whenever this creature attacks, you gain 2 life.", "This creature gets +1/+0."]}
    side = ["ox 2/2", "elk 2/2 Lurk", "lord [Enchantment] Creatures with lurk get +0/+3."]
    hand = [
        "give {0} Target creature gains lurk until end of turn.",
        "take {0} Target creature loses lurk until end of turn.",
    ]
    play = cast("give", "ox"), cast("take", "elk"), attack("ox B, elk B")
    claims = ["A.life == 22", "ox.power == 3", "ox.toughness == 5", "elk.power == 2", "elk.toughness == 2"]
    proves(claims, *play, A=side, hand=hand, keywords=keywords)


@pytest.mark.parametrize(
    ("keywords", "text", "gained"),
    [
        (STOKE, "Stoke 2.", 2),
        (STOKE, "Draw a card, then stoke 2 twice.", 4),
        ({}, "Stoke 3. (To stoke 3, you gain 3 life, then each opponent loses 3 life.)", 3),
        ({}, "Draw a card, then stoke. (You gain 1 life and each opponent loses 1 life.)", 1),
        ({"to blaze": "Stoke 5.", **STOKE}, "Blaze.", 5),
    ],
)
def test_a_keyword_action(keywords, text, gained):
    claims = [f"A.life == {20 + gained}", f"B.life == {20 - gained}"]
    proves(claims, cast("zap"), hand=f"zap {{0}} {text}", keywords=keywords)


@pytest.mark.parametrize(
    ("texts", "keywords", "reason"),
    [
        (["Lurk", "Lurk (This creature can't block.)", "Lurk (This creature can't attack.)"], {}, "defined both as"),
        (["Ember 1 (When this enters, you gain 1 life.)", "Ember 2 (When this enters, mill 2 cards.)"], {}, "both as"),
        (["Ember 3", "Ember 2 (When this enters, you gain 2 life and scry 2.)"], {}, "no definition"),
        (["Ember 3", "Ember 1 (When this enters, draw a card.)"], {}, "no definition"),
        (["Ember X"], EMBER, "no definition"),
        (["Lurk"], {"Lurk": "This creature wibbles."}, 'in the definition of "lurk"'),
        (["Lurk"], {"Lurk": "Mope", "Mope": "Lurk"}, "in the definition"),
        (["Sunup — This creature gets +1/+1. (Attack to turn sunup on.)"], {}, "written as an ability word"),
        (["When ~ enters, each opponent stokes 2."], STOKE, "not understood"),
        (["When ~ enters, stoke 2, then tap it."], STOKE, "a pronoun"),
        (["When ~ enters, scry 1, then mope. (You gain 1 life.)"], {}, "not understood"),
        (["When ~ enters, mope."], {"to mope": "Tap target creature."}, "no target"),
    ],
)
def test_what_is_unclear_is_refused(texts, keywords, reason):
    assert reason in why_not(*texts, keywords=keywords)


def test_a_permanents_keyword_does_nothing_silently_on_a_spell():
    assert "on a spell" in why_not("Lurk", keywords={"Lurk": "Creatures get +1/+1."}, kind="Sorcery")


@pytest.mark.parametrize(
    "heading", ["Flying", "Banding", "to scry N", "Basic landcycling COST", "Elf", "Ember 2 3", "Ember COST"]
)
def test_a_real_word_cannot_be_defined(heading):
    with pytest.raises(apnap.Invalid):
        apnap.loads(board(keywords={heading: "You gain N life."}, always="A.life == 20"))


def test_reminder_text_never_changes_a_real_keyword():
    proves("ox.has('flying')", A="ox 2/2 Flying (It soars over most creatures.)")
    assert "real keyword" in why_not("Flying (This creature gets +1/+1.)")
    assert "real keyword" in why_not("Exalted (When this creature enters, draw a card.)")
    assert "Frenzy" in why_not("Frenzy sometimes (This creature gets +1/+1.)")


@pytest.mark.parametrize(("zone", "counters"), [("graveyard", 1), ("hand", 0)])
def test_a_keyword_that_works_from_the_graveyard(zone, counters):
    leave = "You may play this card from your graveyard if you have 9 or more life"
    text = f"Relapse 9 ({leave}. It enters with a stun counter on it.)"
    proves(f"ox.counters('stun') == {counters}", cast("ox"), **{zone: f"ox {{0}} 2/2 {text}"})
    assert "a land's own leave" in why_not(text, kind="Land")


def test_a_keyword_may_pass_on_the_abilities_in_brackets():
    meaning = "When this dies, scry 1. Goats get +1/+0 and have all abilities in square brackets on this card."
    text = f"Teach ({meaning})\n[Reach]\nHaste"
    claims = ["ox.has('reach')", "goat.has('reach')", "goat.power == 2", "not goat.has('haste')"]
    proves(claims, A=[f"ox 2/2 {text}", "goat [Creature — Goat] 1/1"])
    assert "definition" in why_not(f"{text}\nOther Goats have teach.")


def test_a_made_up_zone_matters_only_to_what_uses_it():
    proves("ox.has('stowaway')", A="ox 2/2 Stowaway (This card can start in your hold.)")
    assert "definition" in why_not("Stowaway (This card can start in your graveyard.)")
    assert "not understood" in why_not("{T}: Put a card from your hold into your hand.")


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("This creature enters with two -1/-1 counters.", "ox.power == 1"),
        ("When ~ enters, create a 1/1 Goat creature token. Then, you gain 1 life.", "A.life == 21"),
        ("When ~ enters, unless you control a Goat, you gain 1 life.", "A.life == 21"),
        ("When ~ enters, discard a card. If you didn't, you gain 1 life.", "A.life == 21"),
    ],
)
def test_wordings_that_designers_use(text, claim):
    proves(claim, cast("ox"), hand=f"ox {{0}} 3/3 {text}")


def test_own_creature_types_and_groups():
    lord = "lord [Creature — Glimling] 1/1 Other Glimlings get +1/+0.\nNon-Glimling creatures get +0/+1."
    herd = "herd [Enchantment] Farm animals have haste. (Goats, Sheep, and Glimlings are farm animals.)"
    side = [lord, herd, "kin [Creature — Glimling] 1/1", "ox 1/1", "goat [Creature — Goat] 1/1"]
    claims = ["kin.power == 2", "kin.toughness == 1", "ox.power == 1", "ox.toughness == 2", "not ox.has('haste')"]
    proves([*claims, "goat.has('haste')", "kin.has('haste')"], A=side)


def test_an_own_type_can_be_chosen():
    spell = "zap {0} Choose a creature type. Destroy all creatures of the chosen type."
    result = checked(cast("zap"), hand=spell, B="kin [Creature — Glimling] 1/1", possible="kin.zone == 'graveyard'")
    assert result.verdict == "proved"


def test_a_changeling_is_never_said_to_lack_an_own_type():
    side = ["lord [Creature — Glimling] 1/1 Other Glimlings get +1/+0.", "mimic 1/1 Changeling"]
    assert checked(A=side, always="mimic.power == 1").verdict == "unsupported"


def test_a_subtype_of_another_kind_is_no_creature_type():
    cards = [card("Cog", "Artifact — Gizmo"), card("Bot", "Artifact Creature — Gizmo", "Gizmos have haste.", "1/1")]
    assert checked(advance("end"), cards=cards, A="Bot", always="A.life == 20").verdict == "unsupported"


def test_keywords_are_written_as_they_were_read():
    keywords = {**EMBER, **STOKE, "Glimling": "creature type", "a farm animal": "Goat or Sheep"}
    (scenario,) = read_text(board(keywords=keywords, always="A.life == 20"), "")
    (again,) = read_text(to_yaml(scenario), "")
    assert again.keywords == scenario.keywords
    assert len(again.keywords) == 4


def test_the_store_keeps_a_sets_definitions_and_an_older_store_takes_them(stock, record, empty_home):
    stock(record("Cub", oracle_text="Lurk (This creature can't block.)"))
    with closing(sqlite3.connect(empty_home / FILE_NAME)) as older:
        older.executescript("DROP TABLE aliases; DROP TABLE glossaries")
    assert open_cards().find("Cub").blockers  # the reminder text of a real card defines nothing
    assert open_cards().find("Pet") is None
    texts = {"Sow": "Lurk", "Boar": "Lurk (This creature can't block.)"}
    stock(*(record(name, legal=None, oracle_text=text, flavor_name=f"Pet {name}") for name, text in texts.items()))
    assert open_cards().find("Pet Sow").blockers == ()
    assert open_cards().pool_names() == ["Boar", "Cub", "Sow"]


def test_a_finding_defines_the_keywords_of_its_cards(card_file, record, tmp_path):
    texts = {"Sow": "Gloom", "Boar": "Gloom (Players can't gain life.)"}
    pool = card_file(*(record(name, legal=None, oracle_text=text) for name, text in texts.items()))
    scenario = apnap.loads(board({"gain_life": "A"}, always="A.life == 21"))
    (finding,) = apnap.sweep(scenario, out=tmp_path / "out", pool=pool, jobs=1).findings()
    assert finding.scenario["keywords"] == {"Gloom": "Players can't gain life."}
    assert apnap.check(finding.scenario).verdict == "refuted"
