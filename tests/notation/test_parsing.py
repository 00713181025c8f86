"""Expressions: what gets through, as which tree, and that a printed tree reads as itself."""

import pytest

from apnap.model.errors import Invalid
from apnap.notation import expressions as e
from apnap.notation.claim_types import typed
from apnap.notation.parsing import Names, parse
from apnap.notation.places import Place
from apnap.notation.printing import show


def tree(text):
    names = Names()
    for player in ("A", "B", "Player One", "ｱﾝ", "अनु"):
        names.declare(e.Player(player), "player", Place())
    names.declare(e.Var("a"), "number", Place())
    names.declare(e.Alias("bear"), "object", Place())
    return typed(parse(text, Place("f", 3), names)[0], names).tree


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a", e.Var("a")),
        ("A", e.Player("A")),
        ("Bear.Power", e.Field(e.Alias("bear"), "power")),
        ("ｱﾝ", e.Player("ｱﾝ")),
        ("अनु", e.Player("अनु")),
        ('player("Player One")', e.Player("Player One")),
        ("true", e.Const(True)),
        ("[A for A in players()]", e.Generator(e.Local("A"), (e.Loop("A", e.Call("players"), ()),))),
    ],
)
def test_names_are_resolved(text, expected):
    assert tree(text) == expected


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("1 < a <= 3", "1 < a and a <= 3"),
        ("bear.attacking is not None", "bear.attacking != None"),
        ('bear.controller == "B"', "bear.controller == B"),
        ('count(owner="b")', "count(owner=B)"),
        ('(bear.owner, bear.zone) == ("A", "Exile")', '(bear.owner, bear.zone) == (A, "exile")'),
        ("a > 1  # a remark\nand a < 3", "a > 1 and a < 3"),
    ],
)
def test_two_spellings_give_one_tree(text, same):
    assert tree(text) == tree(same)


@pytest.mark.parametrize(
    "text",
    [
        "a - (a - 1) * -2 // (3 % a)",
        "not (a > 1 or a < 0) and (not A.won) == (a == 2)",
        "(1 if a else 2) if (3 if a else 4) else 5 if a else 6",
        "(A if a else B).life in (1,)",
        'any(o.is_a("Elf") for p in players() if p.won for o in objects(owner=p, name="\\"Æ\'") if (1 if a else 2))',
        'all(player("A") == A for A in players())',
        'player("Player One").mana() not in ()',
    ],
)
def test_a_printed_tree_reads_as_itself(text):
    assert tree(show(tree(text))) == tree(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("baer.power", "did you mean `bear`"),
        ("bear.toughnes", "did you mean `toughness`"),
        ("bear.life", "unknown field `life` of an object"),
        ("bear.controller.power", "of a player"),
        ("any(o.won for o in objects())", "of an object"),
        ("bear.counters", "needs brackets"),
        ("bear.power()", "takes no brackets"),
        ("bear.has()", "takes 1 argument, not 0"),
        ("seat(bear)", "needs a player"),
        ("cuont()", "did you mean `count`"),
        ("count(tpye='Elf')", "did you mean `type`"),
        ("count('Elf')", "by name"),
        ("count(zone='yard')", "unknown zone"),
        ("bear.zone in ('hand', 'graveyrd')", "did you mean `graveyard`"),
        ("bear.owner == 'Carl'", "names no player"),
        ("Player One.life > 1", 'write player("...")'),
        ("a = 1", "`==`"),
        ("a / 2", "`//`"),
        ("1.5", "whole"),
        ("open('secrets')", "unknown function `open`"),
        ("bear.__class__", "unknown field"),
        ("'{}'.format(a)", "unknown field"),
        ("2 ** 99", "not in the language"),
        ("(lambda: 1)()", "not in the language"),
        ("f'{a}'", "not in the language"),
        ("(b := 1)", "not in the language"),
        ("players()[0]", "not in the language"),
        ("max(*players())", "not in the language"),
        ("count(**a)", "unknown filter"),
        ("1" + " + 1" * 200, "limit of 100"),
        ("-" * 9000 + "1", "limit of 100"),
        ("(0 < " * 40 + "1" + " < 2)" * 40, "too large"),
        ("1" + " or 1" * 3000, "limit of 10,000"),
    ],
    ids=lambda value: value[:30],
)
def test_all_else_is_refused_with_its_place(text, cause):
    with pytest.raises(Invalid) as raised:
        tree(text)
    assert str(raised.value).startswith("f:3: ")
    assert cause in str(raised.value)
