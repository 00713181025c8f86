"""Small combats with free attacks and blocks, and questions about them.

The reference plays every line once, and observes every expression. The fast engine is then asked about a few at a time,
so that most of the combat is out of its sight, and must find the same values.
"""

from contextlib import suppress
from random import Random
from unittest.mock import patch

from apnap.notation.loading import from_mapping
from apnap.verify.check import check
from apnap.verify.outcomes import outcomes
from apnap.verify.results import Limits, Options
from apnap.verify.shortcuts.combat.engine import Planning

_KEYWORDS = ("First strike", "Double strike", "Trample", "Trample", "Deathtouch", "Lifelink", "Indestructible")
_RARE_KEYWORDS = ("Flying", "Reach", "Menace", "Vigilance", "Wither", "Infect", "Toxic 1", "Protection from green")
_OF_CREATURES = (
    "Other creatures you control get +1/+1.",
    "Other creatures you control get +0/+2.",
    "Creatures your opponents control get -1/-0.",
    "Other creatures you control have indestructible.",
    "Other creatures you control have first strike.",
    "Other creatures you control have lifelink.",
    "This creature gets +0/+1 for each other creature you control.",
    "As long as you have 4 or more life, this creature gets +1/+1.",
    "When this creature dies, you may draw a card.",
    "When this creature dies, each opponent loses 2 life.",
    "When this creature dies, create a 1/1 white Spirit creature token.",
    "When this creature dies, you gain life equal to its power.",
    "When this creature dies, it deals 1 damage to any target.",
    "When this creature leaves the battlefield, you gain 1 life.",
    "Whenever another creature dies, you gain 1 life.",
    "Whenever a creature you control dies, put a +1/+1 counter on this creature.",
    "Whenever another creature enters, you gain 1 life.",
    "Whenever you gain life, put a +1/+1 counter on this creature.",
    "Whenever you draw a card, you gain 1 life.",
    "Whenever this creature deals combat damage to a player, draw a card.",
    "Whenever this creature deals combat damage to a creature, destroy that creature.",
    "Whenever this creature is dealt damage, you gain that much life.",
    "Whenever this creature attacks, it gets +1/+0 until end of turn.",
    "Whenever this creature blocks, it gains first strike until end of turn.",
    "Whenever this creature becomes blocked, you gain 1 life.",
    "At the beginning of your end step, you gain 1 life.",
    "Bushido 1",
    "Exalted",
    "Flanking",
    "Persist",
    "This creature attacks each combat if able.",
    "This creature blocks each combat if able.",
    "This creature must be blocked if able.",
    "All creatures able to block this creature do so.",
    "This creature can't attack or block alone.",
    "This creature can't be blocked by more than one creature.",
    "This creature can block an additional creature each combat.",
    "Prevent all combat damage that would be dealt to this creature.",
    "If a source you control would deal damage to a permanent or player, it deals double that damage instead.",
    "If a creature an opponent controls would die, exile it instead.",
    "Each creature you control assigns combat damage equal to its toughness rather than its power.",
    "You can't lose the game and your opponents can't win the game.",
    "Your opponents can't gain life.",
    "All damage that would be dealt to you is dealt to this creature instead.",
    "Whenever an opponent loses life, this creature gets +0/+1 until end of turn.",
    "Whenever this creature deals combat damage to a player, it deals 1 damage to each opponent.",
    "As long as this card is in your graveyard, creatures you control have lifelink.",
)
_OF_ENCHANTMENTS = (
    "Creatures you control get +1/+1.",
    "Creatures your opponents control get +0/+1.",
    "Attacking creatures you control get +1/+1.",
    "Whenever a creature dies, each opponent loses 1 life.",
    "Whenever an opponent loses life, you gain 1 life.",
    "Whenever a creature with power 2 or greater dies, you gain 1 life.",
    "No more than two creatures can block each combat.",
    "No more than two creatures can attack each combat.",
    "At the beginning of each end step, if a creature died this turn, you gain 1 life.",
)
_OF_AURAS = (
    "Enchanted creature gets +1/+1.",
    "Enchanted creature has trample and lifelink.",
    "When enchanted creature dies, you gain 2 life.",
)
_FIELDS = ("zone", "zone", "zone", "damage", "toughness", "tapped", "attacking", "blocking", 'counters("+1/+1")')
_COUNTS = (
    'count(type="creature")',
    'count(type="creature", controller=B)',
    'count(zone="graveyard", owner=A)',
    'count(zone="hand", owner=A)',
    'count(type="enchantment")',
    'count(name="Pawn")',
    "count(tapped=True)",
    'sum(each.damage for each in objects(type="creature"))',
    "game_drawn",
)
_REFERENCE = Options(reduce=False, timeout=None, limits=Limits(states=600))
_FAST = Options(timeout=None)


def combat(rng: Random) -> tuple[dict, list[str]]:
    """A scenario without claims, and expressions that it could be asked."""
    players = ["A", "B", "C"][: rng.choice((2, 2, 3))]
    scenario = {"players": players, "cards": [], "board": {}, "format": rng.choice(("normal",) * 4 + ("commander",))}
    is_open, spice = rng.random() < 0.25, rng.choice((0.15, 0.3, 0.45))
    attackers, blockers = rng.choice(((1, 2), (2, 1), (2, 2), (2, 2), (3, 1))[: 2 if is_open else None])
    sizes = {"A": attackers, "B": blockers, "C": 1}
    names = {player: [f"{player.lower()}{number}" for number in range(sizes[player])] for player in players}
    for player in players:
        permanents = [_creature(rng, scenario, name, spice) for name in names[player]]
        permanents += _bystanders(rng, scenario, player, [name for own in names.values() for name in own], spice)
        scenario["board"][player] = {"life": rng.choice((1, 2, 3, 4, 6, 20, 20)), "battlefield": permanents}
        scenario["board"][player]["library"] = ["3 Wastes"]
    if rng.random() < 0.3:
        _crown_a_lord(rng, scenario)
    targets = [*players[1:], "B", *(["walker"] if _has(scenario, "Walker") else [])]
    attack = [[name, rng.choice(targets)] for name in names["A"]]
    block = "any" if rng.random() < 0.8 or is_open else _gang(rng, attack, names["B"])
    end = rng.choice((None, *["combat_damage"] * 5, "main2", "end"))
    blocks = [{"block": block}] * (not is_open or rng.random() < 0.7)
    scenario["play"] = [{"attack": "any" if is_open else attack}, *blocks, *([{"advance": end}] if end else [])]
    asked = [f"{player}.{field}" for player in players for field in ("life", "in_game")] + ["B.poison", *_COUNTS]
    for player in players[:2]:
        bound = scenario["board"][player]["life"] - rng.randint(-1, 3)
        asked.append(f"{player}.life {rng.choice(('<', '<=', '=='))} {max(bound, 0)}")
    asked += [f"{name}.{field}" for own in names.values() for name in own for field in rng.sample(_FIELDS, 3)]
    return scenario, list(dict.fromkeys(asked + ['walker.counters("loyalty")'] * _has(scenario, "Walker")))


def _crown_a_lord(rng, scenario):
    """A frail one, that may die between the damage steps."""
    cards = {card["name"].removeprefix("Beast "): card for card in scenario["cards"]}
    lord, foe = rng.sample(("a0", "b0"), 2)
    cards[lord] |= {"pt": "1/1", "text": rng.choice(_OF_CREATURES[:2])}
    cards[foe] |= {"pt": "2/2", "text": rng.choice(("First strike", ""))}


def _has(scenario, name):
    return any(card["name"] == name for card in scenario["cards"])


def _creature(rng, scenario, alias, spice):
    lines = [*rng.sample(_KEYWORDS, rng.choice((0, 0, 1, 1, 2)))]
    lines += [rng.choice(texts) for texts in (_RARE_KEYWORDS, _OF_CREATURES, _OF_CREATURES[:6]) if rng.random() < spice]
    toughness = rng.randint(1, 3)
    card = {"name": f"Beast {alias}", "cost": rng.choice(("{G}", "{W}")), "type": "Creature"}
    scenario["cards"].append(
        card | {"pt": f"{rng.choice((0, 1, 1, 2, 2, 3, 4))}/{toughness}", "text": "\n".join(dict.fromkeys(lines))}
    )
    entry = {"card": card["name"], "as": alias, "damage": rng.choice((0, 0, 0, toughness - 1))}
    if scenario["format"] == "commander" and alias.endswith("0"):
        scenario["cards"][-1] |= {"type": "Legendary Creature"}
        return entry | {"commander": True, "counters": {"+1/+1": rng.choice((0, 9))}}
    return entry | ({"counters": {rng.choice(("shield", "finality")): 1}} if rng.random() < spice / 4 else {})


def _bystanders(rng, scenario, player, creatures, spice):
    cards = scenario["cards"]
    if rng.random() < spice:
        cards.append({"name": f"Law of {player}", "type": "Enchantment", "text": rng.choice(_OF_ENCHANTMENTS)})
        yield {"card": cards[-1]["name"]}
    if rng.random() < spice:
        text = f"Enchant creature\n{rng.choice(_OF_AURAS)}"
        cards.append({"name": f"Gift of {player}", "type": "Enchantment — Aura", "text": text})
        yield {"card": cards[-1]["name"], "attached": rng.choice(creatures)}
    if player == "B":
        cards.append({"name": "Pawn", "type": "Creature", "pt": "1/1", "text": rng.choice(("", "", *_KEYWORDS))})
        few = len(creatures) < 4
        yield {"card": "Pawn", "count": 2 * (few and rng.random() < 0.2), "token": rng.random() < 0.5}
    if player == "B" and rng.random() < 0.15:
        cards.append({"name": "Walker", "type": "Planeswalker", "loyalty": 2, "text": rng.choice(_OF_ENCHANTMENTS[:2])})
        yield {"card": "Walker", "as": "walker"}


def _gang(rng, attack, blockers):
    attackers = [name for name, whom in attack if whom != "C"][:2]
    return [[name, rng.choice(attackers)] for name in blockers if attackers]


class _Unplanned(BaseException):
    """The short cut has declined, so there is nothing of it to compare. An `Exception` would become a verdict."""


def _as_planned(ask, scenario):
    """The fast engine's answer, or None if it does not plan the combat at its first choice, however small it is."""
    foresee = Planning._outlook

    def insist(*args):
        if (outlook := foresee(*args)) is None:
            raise _Unplanned
        return outlook

    with patch.multiple(Planning, _outlook=insist, few_ways=0), suppress(_Unplanned):
        return ask(from_mapping(scenario), _FAST)


def _values(listing, texts):
    return {tuple(outcome.observed[text] for text in texts) for outcome in listing.outcomes}


def disagreement(seed: int, baseline: Options = _REFERENCE) -> str | None:
    """It is empty if the engines agree, and None if there was nothing to compare."""
    rng = Random(seed)
    scenario, asked = combat(rng)
    if _as_planned(outcomes, scenario | {"observe": ["game_drawn"]}) is None:
        return None
    whole = outcomes(from_mapping(scenario | {"observe": asked}), baseline, graphs=False)
    if whole.verdict:
        return None
    varying = [text for text in asked if len(_values(whole, [text])) > 1] or asked
    for some in [*([text] for text in varying), *(rng.sample(varying, min(size, len(varying))) for size in (2, 3))]:
        part = _as_planned(outcomes, scenario | {"observe": some})
        if part and (part.verdict or _values(part, some) != _values(whole, some)):
            return f"{some} can be {_values(whole, some)}, not {_values(part, some)} {part.reason}"
    values = {text: [value for (value,) in _values(whole, [text])] for text in rng.sample(varying, len(varying))}
    claims = [{"of": text, "are": are} for text, are in values.items() if all(isinstance(each, int) for each in are)]
    result = claims and _as_planned(check, scenario | {"exactly": claims[:4]})
    return result.reason if result and result.verdict != "proved" else ""
