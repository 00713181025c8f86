"""Grouping by cause, on records that are written out here."""

import apnap

BEAR = {"zone": "battlefield", "card": "Bear", "owner": "A", "types": ["creature"], "subtypes": ["bear"]}


def state(life=20, **changes):
    return {"drawn": False, "players": [{"name": "A", "life": life}], "objects": [BEAR | changes]}


def record(card, features, engine=None, rules=None, steps=1):
    contrast = engine and {"kind": "wrong", "engine": engine, "rules": rules or state(), "unreported": []}
    return {
        "id": f"{card}-{features}",
        "card": card,
        "features": features.split(),
        "status": "differs" if engine else "agrees",
        "lines": 1,
        "scenario": {"board": {}, "play": [{"advance": "end"}] * steps},
        "contrast": contrast,
    }


def grouped(*records):
    return [(group.name, group.cards) for group in apnap.groups(records)]


def test_a_feature_that_mostly_agrees_is_not_blamed():
    agreeing = [record(f"Fine {number}", "Triggered Draw") for number in range(9)]
    drains = [record("Leech", "Triggered Drain", state(19), steps=2), record("Tick", "Activated Drain", state(18))]
    lone = [record("Odd", "Triggered Vote", state(3)), record("Rare", "Triggered Clash", state(4))]
    assert grouped(*agreeing, *drains, *lone) == [
        ("Drain: wrong: life", ("Tick", "Leech")),
        ("Clash + Triggered: wrong: life", ("Rare",)),
        ("Vote + Triggered: wrong: life", ("Odd",)),
    ]


def test_a_pair_of_features_can_be_the_cause():
    agreeing = [record(f"{feature} {number}", feature) for feature in ("Fight", "May") for number in range(5)]
    both = [record(name, f"Fight May {name}", state(tapped=True)) for name in "XYZ"]
    assert grouped(*agreeing, *both) == [("Fight + May: wrong: tapped", ("X", "Y", "Z"))]


def test_what_no_ability_does_is_one_fault_on_any_card():
    engine, rules = state(types=["land"]), state(types=["land"], subtypes=[])
    found = grouped(record("God", "Devotion", engine, rules), record("Song", "SetTypes", engine, rules))
    assert found == [("wrong: a subtype without its card type", ("God", "Song"))]


def test_the_boards_of_one_card_stay_together():
    found = apnap.groups([record("Ox", "Flying", state(19)), record("Ox", "Tap", state(tapped=True))])
    assert [len(group.ids) for group in found] == [2]
