"""Generated games with idle permanents added: what is observed must not turn on whether those are set aside."""

import json
from functools import cache
from random import Random
from unittest.mock import patch

from apnap.game.shortcuts.bystanders import texts
from apnap.model import tree as t
from apnap.model.errors import Invalid, Undecided, Unsupported
from apnap.model.node import find
from apnap.model.terms import BoolTerm
from apnap.notation.loading import from_mapping
from apnap.verify.budget import Exhausted
from apnap.verify.claims import questions
from apnap.verify.exploration.lines import Halted, Reached
from apnap.verify.inquiry import Inquiry
from apnap.verify.results import Limits, Options
from apnap.verify.shortcuts import bystanders, depths

from . import combats
from .games import Game, copied, entries, play_of
from .strategies import seeded_game

_LIMITS = Limits(states=150, objects=60, resolutions=20, turns=4, values=8)
_KEYWORDS = ("flying", "haste", "trample", "lifelink", "indestructible", "hexproof")


@cache
def _sorts(real):
    """Cards that can be set aside, and cards whose effects may pass over those. Each sort is as likely as another."""
    cards = sorted(real, key=lambda card: card.name)
    idle = {card: traits for card in cards if (traits := texts.traits_of(card))}
    sweeping = [card for card in cards if card.layout == "normal" and "aura" not in card.faces[0].subtypes]
    statics = {
        card: [each.effect for each in card.faces[0].abilities if isinstance(each, t.Static)] for card in sweeping
    }
    sorts = (
        list(idle),
        [card for card, traits in idle.items() if "creature" in traits.types],
        [card for card, traits in idle.items() if "legendary" in traits.types],
        *[[card for card, traits in idle.items() if traits.favours]] * 2,
        [card for card, traits in idle.items() if traits.gives_mana],
        [card for card in idle if find(card.faces[0], t.Triggered)],
        [card for card in sweeping if any(isinstance(it, t.Modify) and find(it, t.Each) for it in statics[card])],
    )
    return [each for each in sorts if each]


def _dressed(game, stock, rng):
    mapping, sorts = copied(game.mapping), _sorts(stock.real)
    steps = json.dumps([mapping["play"], [entry.get("attached") for _, _, entry in entries(mapping)]])
    for _, zone, entry in entries(mapping):
        if zone == "battlefield" and "as" in entry and f'"{entry["as"]}"' not in steps and rng.random() < 0.7:
            del entry["as"]
    for _ in range(rng.randint(2, 4)):
        held = rng.choice(list(mapping["board"].values())).setdefault("battlefield", [])
        held.insert(rng.randint(0, len(held)), {"card": rng.choice(rng.choice(sorts)).name})
    for side in mapping["board"].values():
        if "library" in side and rng.random() < 0.5:
            side["library"].append({"card": rng.choice(sorts[0]).name})
    return game._replace(mapping=mapping | {"observe": _questions(mapping, rng)})


def _questions(mapping, rng):
    asked = ["count(token=True)"]
    for player in mapping["board"]:
        asked += [f"{player}.life", f"{player}.in_game", f"count(controller={player})"]
        asked += [f'count(zone="{zone}", owner={player})' for zone in ("hand", "graveyard", "exile")]
    asked += [f'count(type="{kind}")' for kind in ("creature", "artifact", "swamp", "elf") if rng.random() < 0.3]
    asked += ["count(tapped=True)"] * (rng.random() < 0.3)
    for alias in filter(None, (entry.get("as") for _, _, entry in entries(mapping))):
        fields = ("power", "toughness", "damage", "tapped", f'has("{rng.choice(_KEYWORDS)}")')
        asked += [f"{alias}.zone", *(f"{alias}.{field}" for field in fields if rng.random() < 0.2)]
    return [each for each in asked if rng.random() < 0.8] or asked


def a_game(stock, seed):
    rng = Random(seed)
    if seed % 8:
        return _dressed(seeded_game(stock, rng), stock, rng)
    return _dressed(Game(play_of(from_mapping(combats.combat(rng)[0]))), stock, rng)


def _observed(game, fewest):
    """As a proof would ask, since a listing shows the whole board."""
    scenario, seen = game.scenario(), set()
    inquiry = Inquiry(scenario, Options(timeout=None, limits=_LIMITS, cards=game.cards(scenario)))
    inquiry.questions = questions.of_observations(scenario)

    def read(g, reader, _index):
        values = map(reader.value, scenario.observe)
        return tuple(g.branch(each) if isinstance(each, BoolTerm) else each for each in values)

    with patch.object(bystanders, "FEWEST", fewest), patch.object(depths, "KEPT", fewest + 1):
        for boards in inquiry.boards(read, asks=True):
            for report in inquiry.reports(boards):
                if isinstance(report, Halted):
                    raise report.error
                if isinstance(report, Reached):
                    seen.add(repr(report.value))
    return seen, inquiry._sleepers.now.bystanders or inquiry._sleepers.now.cuts


def disagreement(game):
    """None if a limit was met, or nothing stayed aside to the end. Otherwise what differs, if anything."""
    try:
        bold, aside = _observed(game, 0)
        if not bold or not aside:
            return None
        plain, _ = _observed(game, 10**9)
    except (Exhausted, Invalid, Undecided, Unsupported):
        return None
    return "" if bold == plain else f"only with bystanders: {bold - plain}\nonly without: {plain - bold}\n{game.text()}"
