"""The keys of a board in mid-game."""

import json
from textwrap import dedent

import jsonschema
import pytest
from tabletop import assert_proved, assert_refuted, options, result, scenario

from apnap.game.board.stated import TEMPTED_ONCE
from apnap.notation.loading import read_text
from apnap.notation.schema import scenario_schema
from apnap.notation.writing import to_mapping, to_yaml
from apnap.verify.check import check
from apnap.verify.oracle.vectors import suite

CARDS = {
    "Ox": ("Creature — Ox", "", "2/2"),
    "Boss": ("Legendary Creature — Ox", "", "2/2"),
    "Whale": ("Creature — Whale", "", "5/5"),
    "Lancer": ("Creature — Knight", "First strike", "1/1"),
    "Axe": ("Artifact — Equipment", "", None),
    "Bog": ("Land", "", None),
    "Dynamo": ("Artifact", "Pay {E}{E}{E}: You gain 1 life.", None),
    "Squall": ("Instant", "You gain 1 life.\nStorm", None),
    "Snoop": ("Instant", "If you've cast a creature spell this turn, you gain 1 life.", None),
    "Monk": ("Creature — Monk", "Whenever you cast your second spell each turn, you gain 4 life.", "1/1"),
    "Law": ("Enchantment", "Each player can't cast more than one spell each turn.", None),
    "Tremor": ("Instant", "If a land entered the battlefield under your control this turn, you gain 1 life.", None),
    "Sip": ("Instant", "You gain 1 life.", None),
    "Fork": ("Instant", "~ deals 1 damage to each of up to two targets.", None),
    "Dart": ("Instant", "~ deals 1 damage to any target.", None),
    "Jailer": ("Creature — Ox", "When ~ enters, exile target creature until ~ leaves the battlefield.", "1/1"),
    "Thief": (
        "Creature — Ox",
        "When ~ enters, target opponent reveals their hand and you choose a nonland card from it."
        " Exile that card until ~ leaves the battlefield.",
        "1/1",
    ),
    "Cell": (
        "Enchantment",
        "When ~ enters, exile target creature.\n"
        "When ~ leaves the battlefield, return the exiled card to the battlefield under its owner's control.",
        None,
    ),
    "Pirate": (
        "Creature — Ox",
        "When ~ enters, exile target creature until ~ leaves the battlefield."
        " You may cast that card for as long as it remains exiled.",
        "1/1",
    ),
    "Pit": ("Enchantment", "When ~ enters, exile target creature.", None),
    "Wisp": (
        "Creature — Ox",
        "When ~ enters, exile another target permanent. Return that card to the battlefield under its owner's control"
        " at the beginning of the next end step.",
        "1/1",
    ),
    "Halt": ("Instant", "End the turn.", None),
    "Miser": ("Enchantment", "Whenever you discard a card, you gain 1 life.", None),
    "Prism": ("Creature — Ox", "As ~ enters, choose a color.\n~ is the chosen color.", "1/1"),
}


def written(text):
    """The scenario, with those of the cards that it names."""
    cards = [
        {"name": name, "type": kind, "text": rules}
        | ({"pt": size} if size else {})
        | ({} if kind == "Land" else {"cost": "{0}"})
        for name, (kind, rules, size) in CARDS.items()
        if name in text
    ]
    return f"cards: {json.dumps(cards)}\n{dedent(text)}"


HOLD = {
    "a player's counters": """
        board: {A: {counters: {energy: 4, poison: 2}, battlefield: [Dynamo]}}
        play: [activate: Dynamo, {activate: Dynamo, illegal: true}]
        always: [A.counters("energy") == 1, A.poison == 2]""",
    "lands played": """
        for_all: {n: 0..2}
        board: {A: {lands_played: n, hand: [Bog]}}
        play: [{land: Bog, illegal: n > 0}]
        always: count(name="Bog") == (1 if n == 0 else 0)""",
    "lands played are forgotten with the turn": """
        board: {A: {lands_played: 1, hand: [Bog]}}
        play: [advance: {turn: 3}, land: Bog]
        always: count(name="Bog") == 1""",
    "a land that was played has entered": """
        board: {A: {lands_played: 1, hand: [Tremor]}, B: {hand: [Tremor]}}
        play: [{cast: Tremor, by: A}, {cast: Tremor, by: B}]
        always: [A.life == 21, B.life == 20]""",
    "storm counts every player's spells": """
        for_all: {n: 0..3}
        board: {A: {spells_cast: n, hand: [Squall]}, B: {spells_cast: 1}}
        play: [cast: Squall]
        always: A.life == 22 + n""",
    "spells cast are forgotten with the turn": """
        board: {A: {spells_cast: 3, hand: [Squall]}}
        play: [advance: upkeep, cast: Squall]
        always: A.life == 21""",
    "the second spell": """
        for_all: {n: 0..2}
        board: {A: {spells_cast: n, hand: [Sip], battlefield: [Monk]}, B: {spells_cast: 1}}
        play: [cast: Sip]
        always: A.life == (25 if n == 1 else 21)""",
    "one spell a turn": """
        board: {A: {spells_cast: 1, hand: [{card: Sip, as: mine}], battlefield: [Law]},
          B: {hand: [{card: Sip, as: its}]}}
        play: [{cast: mine, illegal: true}, cast: its]
        always: B.life == 21""",
    "another's spells are not asked about": """
        board: {A: {hand: [Snoop]}, B: {spells_cast: 1}}
        play: [cast: Snoop]
        always: A.life == 20""",
    "commander damage": """
        format: commander
        for_all: {k: 0..20}
        board: {A: {battlefield: [{card: Boss, as: boss, commander: true}]}, B: {commander_damage: {boss: k}}}
        play: [attack: [[boss, B]], advance: main2]
        always: [B.commander_damage(boss) == k + 2, B.in_game == (k < 19), A.commander_damage(boss) == 0]""",
    "commander tax": """
        format: commander
        for_all: {n: 0..}
        board: {A: {mana: {C: 5}, command: [{card: Boss, as: boss, commander: true, casts: n}]}}
        play: [{cast: boss, illegal: n > 2}]
        always: A.mana() == (5 - 2 * n if n < 3 else 5)""",
    "the monarch draws": """
        board: {A: {monarch: true}}
        play: [advance: end]
        always: [A.monarch, not B.monarch, 'count(zone="hand", owner=A) == 1']""",
    "the crown is taken": """
        board: {A: {battlefield: [Ox]}, B: {monarch: true}}
        play: [attack: [[Ox, B]], advance: main2]
        always: [A.monarch, not B.monarch]""",
    "the Ring-bearer": """
        board: {A: {battlefield: [{card: Ox, as: ox, ring_bearer: true}]}, B: {battlefield: [{card: Whale, as: big},
          Lancer]}}
        play: [attack: [[ox, B]], {block: [[big, ox]], illegal: true}, block: [[Lancer, ox]]]
        always: [ox.ring_bearer, not big.ring_bearer, ox.is_a("legendary")]""",
    "a name may mean the Ring-bearer or its twin": """
        board: {A: {battlefield: [{card: Ox, ring_bearer: true}, Ox, {card: Axe, as: axe, attached: Ox}]}}
        exactly: {of: axe.attached_to.ring_bearer, are: [true, false]}""",
    "the Ring is lost with control": """
        board: {A: {battlefield: [{card: Ox, as: ox, ring_bearer: true}]}}
        play: [{gain_control: ox, by: B}]
        never: [ox.ring_bearer, ox.is_a("legendary")]""",
    **{
        f"exiled with a {exiler}": f"""
        board: {{A: {{battlefield: [{{card: {exiler}, as: it}}]}}, B: {{exile: [{{card: Ox, as: ox, exiled_with: it}},
          Whale]}}}}
        play: [check: ox.zone == "exile", destroy: it]
        always: [ox.zone == "{zone}", ox.owner == B, count(name="Whale") == 0]"""
        for exiler, zone in {"Jailer": "battlefield", "Cell": "battlefield", "Thief": "hand", "Pit": "exile"}.items()
    },
    "a card that its exiler may cast": """
        board: {A: {battlefield: [Pirate]}, B: {exile: [{card: Ox, as: ox, exiled_with: Pirate}, Whale]}}
        play: [{cast: Whale, by: A, illegal: true}, {cast: ox, by: B, illegal: true}, {cast: ox, by: A}]
        always: ox.controller == A""",
    "described tokens": """
        board: {A: {battlefield: [{token: "1/1 white Soldier creature token with flying", as: it},
          {token: Treasure token, count: 2}]}}
        play: [{activate: Treasure Token}]
        always: [it.token, it.name == "Soldier Token", it.has("flying"), it.colors == "W", it.power == 1,
          A.mana() == 1, count() == 2]""",
    "other ways to describe a token": """
        board: {A: {battlefield: [{token: 'a 0/1 colorless Spawn creature token with "Sacrifice this token:
          Add {C}."', as: one}, {token: "Old Tom, a legendary 4/4 green Cat creature token", as: tom}]}}
        play: [activate: one]
        always: [A.pool == "C", one.zone == "gone", tom.name == "Old Tom", tom.is_a("legendary")]""",
    "a short list of targets is open": """
        board: {A: {hand: [Fork]}}
        play: [{cast: Fork, targets: [B]}]
        exactly: {of: A.life, are: [19, 20]}""",
    "a list of targets that ends in none": """
        board: {A: {hand: [2 Fork, Dart]}}
        play: [{cast: Fork, targets: [B, none]}, {cast: Fork, targets: none},
          {cast: Dart, targets: none, illegal: 601.2c}]
        always: [A.life == 20, B.life == 19]""",
    "an alias may be none": """
        board: {A: {hand: [Dart], battlefield: [{card: Ox, as: none}]}}
        play: [{cast: Dart, targets: none}]
        always: count(name="Ox") == 1 and sum(each.damage for each in objects()) == 1""",
    "cleanup": """
        board: {A: {hand: [9 Sip], battlefield: [{card: Ox, as: ox, damage: 1}, {card: Whale, as: whale}]},
          B: {battlefield: [{card: Bog, as: bog, tapped: true}]}}
        play: [advance: cleanup, advance: cleanup, check: [ox.damage == 0, 'count(zone="hand") == 7', bog.tapped],
          {cast: Sip, illegal: 514.3}, advance: upkeep]
        never: bog.tapped""",
    "priority in cleanup": """
        board: {A: {hand: [8 Sip], battlefield: [Miser]}}
        play: [{advance: cleanup, hold: true}, check: A.life == 20, cast: Sip]
        always: A.life == 22""",
    "a later turn's cleanup": """
        board: {B: {hand: [8 Bog]}}
        play: [advance: {turn: 2, step: cleanup}]
        always: ['count(zone="graveyard", owner=B) == 2', 'count(zone="hand", owner=A) == 0']""",
    "the cleanup of a turn that is ended": """
        board: {A: {hand: [Halt]}, B: {battlefield: [{card: Bog, as: bog, tapped: true}]}}
        play: [{cast: Halt, hold: true}, advance: cleanup]
        always: bog.tapped""",
    "first-strike damage": """
        for_all: {quick: [Lancer, Boss]}
        board: {A: {battlefield: [Ox, {card: quick, as: it}]}}
        play: [attack: [[Ox, B], [it, B]],
          advance: first_strike_damage, advance: first_strike_damage,
          check: B.life == (19 if quick == "Lancer" else 16), advance: combat_damage]
        always: B.life == (17 if quick == "Lancer" else 16)""",
    "what was chosen is open": """
        board: {A: {battlefield: [{card: Prism, as: it}]}}
        exactly: {of: it.colors, are: ['"W"', '"U"', '"B"', '"R"', '"G"']}""",
    "sides that are one player's": """
        for_all: {p: player, q: player}
        board: {p: {counters: {energy: 2}, mana: enough}, q: {counters: {energy: 2, experience: 1}, monarch: true}}
        always: [p.counters("energy") == 2, p.monarch == (p == q)]""",
}


@pytest.mark.parametrize("reduce", [True, False])
@pytest.mark.parametrize("name", HOLD)
def test_what_the_board_states_counts(name, reduce):
    assert_proved(written(HOLD[name]), reduce=reduce)


@pytest.mark.parametrize("name", HOLD)
def test_it_is_written_as_it_was_read(name):
    first = scenario(written(HOLD[name]))
    assert to_mapping(scenario(to_yaml(first))) == to_mapping(first)
    jsonschema.validate(to_mapping(first), scenario_schema())


def test_a_counterexample_keeps_every_key():
    found = assert_refuted(
        written("""
            format: commander
            for_all: {k: 0.., n: 0..3, crowned: bool, p: player, q: player}
            given: p == q
            board: {p: {mana: enough, counters: {energy: n}, monarch: crowned, spells_cast: n, hand: [Squall]},
              q: {commander_damage: {boss: k},
              lands_played: 1, battlefield: [{card: Boss, as: boss, commander: true, casts: n, ring_bearer: crowned},
              {token: Food token}, Jailer], exile: [{card: Ox, exiled_with: Jailer}]}}
            play: [{cast: Squall, targets: none}]
            never: p.life == 43 and p.monarch and boss.ring_bearer and p.commander_damage(boss) == 7""")
    )
    again = scenario(to_yaml(found.counterexample.scenario))
    (side,) = to_mapping(again)["board"].values()
    assert side | {"hand": None, "battlefield": None} == {
        **{"lands_played": 1, "spells_cast": 2, "monarch": True, "counters": {"energy": 2}, "mana": "enough"},
        **{"commander_damage": {"boss": 7}, "exile": [{"card": "Ox", "exiled_with": "Jailer"}]},
        **{"hand": None, "battlefield": None},
    }
    assert side["battlefield"][:2] == [
        {"card": "Boss", "as": "boss", "commander": True, "casts": 2, "ring_bearer": True},
        {"token": "Food token"},
    ]
    assert check(again).verdict == "refuted"


@pytest.mark.parametrize("name", ["described tokens", "exiled with a Jailer", "sides that are one player's"])
def test_a_vector_can_be_read_again(name):
    made = suite(scenario(written(HOLD[name])), options(), 2)
    assert made.vectors and not made.omitted
    for vector in made.vectors:
        (again,) = suite(scenario(json.dumps(vector.scenario)), options(), 1).vectors
        assert [each.state for each in again.outcomes] == [each.state for each in vector.outcomes]


@pytest.mark.parametrize(
    ("side", "play", "cause"),
    [
        ("spells_cast: 1, hand: [Snoop]", "cast: Snoop", "`spells_cast`"),
        ("battlefield: [Wisp], exile: [{card: Ox, exiled_with: Wisp}]", "", "further effects"),
        ("battlefield: [{token: '1/1 red Ox creature token with frobnication'}]", "", "not modelled"),
        ("battlefield: [{card: Ox, counters: {exalted: 1}}]", "", "exalted"),
    ],
)
def test_what_the_board_cannot_say_is_unsupported(side, play, cause):
    found = result(written(f"board: {{A: {{{side}}}}}\nplay: [{play}]\nalways: A.life == 20"))
    assert found.verdict == "unsupported" and cause in found.reason


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("board: {A: {mana: enuogh}}", "`enough`"),
        ("board: {A: {mana: plenty}}", "or write `enough`"),
        ("board: {A: {lands_played: -1}}", "may not be negative"),
        ("board: {A: {spells_cast: many}}", "many"),
        ("board: {A: {counters: 4}}", "`key: value`"),
        ("board: {A: {counters: {enrgy: 4}}}", "energy"),
        ("board: {A: {counters: {poison: 4}, poison: 3}}", "give it once"),
        ("board: {A: {monarch: 3}}", "`monarch`"),
        ("board: {A: {monarch: true}, B: {monarch: true}}", "725.3"),
        ("board: {A: {commander_damage: {Boss: 3}, command: [Boss]}}", "by alias"),
        ("board: {A: {commander_damage: {it: 3}, command: [{card: Boss, as: it}]}}", "`commander: true`"),
        ("board: {A: {command: [{card: Boss, casts: 1}]}}", "`commander: true`"),
        ("board: {A: {hand: [{card: Ox, ring_bearer: true}]}}", "only a permanent"),
        ("board: {A: {battlefield: [{card: Ox, count: 2, ring_bearer: true}]}}", "only one Ring-bearer"),
        ("board: {A: {battlefield: [{card: Cell, exiled_with: Ox}], exile: [Ox]}}", "on the card in `exile`"),
        ("board: {A: {graveyard: [{card: Cell, as: it}], exile: [{card: Ox, exiled_with: it}]}}", "a permanent"),
        ("board: {A: {battlefield: [Whale], exile: [{card: Ox, exiled_with: Whale}]}}", "no ability that exiles"),
        ("board: {A: {battlefield: [{token: true}]}}", "needs the key `card`"),
        ("board: {A: {battlefield: [{token: Treasure}]}}", '"Treasure token"'),
        ("board: {A: {battlefield: [{token: Food token. Draw a card}]}}", "not modelled"),
        ("board: {A: {battlefield: [{card: Ox, token: Food token}]}}", "with no `card`"),
        ("board: {A: {hand: [Fork]}}\nplay: [{cast: Fork, targets: [none, B]}]", "nothing may follow"),
        ("step: first_strike_damage", "not a step"),
        ("for_all: {p: player}\nboard: {A: {mana: enough}, p: {mana: G}}", "differ in `mana`"),
        ("for_all: {p: player}\nboard: {A: {spells_cast: 1}, p: {spells_cast: 2}}", "differ in `spells_cast`"),
        ("board: {A: {battlefield: [{card: Ox, as: ox}]}}\nnever: A.commander_damage(ox) > 0", "no commander"),
    ],
)
def test_bad_values_are_named(text, cause):
    (read,) = read_text(written(text) + "\nalways: A.in_game")
    found = None if hasattr(read, "cause") else check(read)
    assert found is None or found.verdict == ("unsupported" if cause == "not modelled" else "invalid")
    assert cause in (found.reason if found else read.cause)


def test_the_scope_says_how_often_the_ring_has_tempted():
    assert TEMPTED_ONCE in assert_proved(written(HOLD["the Ring-bearer"])).scope


@pytest.mark.parametrize(("form", "warns"), [("normal", True), ("commander", False)])
def test_a_commander_outside_its_format_gives_a_warning(form, warns):
    text = f"format: {form}\nboard: {{A: {{command: [{{card: Boss, commander: true}}]}}}}\nalways: A.in_game"
    assert any("`format: commander`" in each for each in assert_proved(written(text)).warnings) == warns
