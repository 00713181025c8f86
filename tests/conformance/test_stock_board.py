"""Every supported card is cast or played, and each of its activated abilities tried, without a fault."""

import pytest

from apnap.cards.source import open_cards
from apnap.model.objects import index
from apnap.notation.loading import from_mapping
from apnap.verify.check import check
from apnap.verify.results import Limits, Options

pytestmark = pytest.mark.conformance

PARTS = 8
OPTIONS = Options(timeout=1, limits=Limits(states=200))
TWO_TURNS = [{"attack": "any"}, {"advance": {"turn": 3, "step": "main1"}}, {"destroy": "it"}]
PERMANENTS = ["Grizzly Bears", "Serra Angel", "Memnite", "Fervor", {"card": "Forest", "tapped": True}]


def side(**more):
    zones = {
        "battlefield": PERMANENTS,
        "hand": ["Hill Giant", "Swamp"],
        "graveyard": ["Hill Giant", "Shock", "Island"],
        "library": ["Craw Wurm", "Shock", "8 Plains"],
    }
    return {**zones, **{zone: [*zones[zone], entry] for zone, entry in more.items()}}


def scenario(play, **placed):
    board = {"A": {**side(**placed), "mana": "WWWUUUBBBRRRGGGCC"}, "B": {**side(), "mana": "R"}}
    # The claim holds as soon as one line of play gets to the end, so the search stops there.
    return {"board": board, "play": play, "possible": "player_count == 2"}


def trials(card, afterwards=()):
    """Each is a list of ways to try one thing, of which the first that is legal will do."""
    for number, face in enumerate(card.faces):
        entry = {"card": face.name, "as": "it"}
        if number == 0 or card.layout != "transform":
            step = {"land" if "land" in face.types else "cast": face.name}
            in_response = [{"cast": "Hill Giant", "by": "A", "hold": True}, step]
            yield [scenario([*play, *afterwards], hand=entry) for play in ([step], in_response)]
        for place, ability in enumerate(index(face.abilities).activated, 1):
            step = {"activate": "it", "ability": place}
            if ability.zone == "battlefield":
                yield [scenario([step], battlefield={**entry, "tapped": tapped}) for tapped in (False, True)]
            elif ability.zone in ("hand", "graveyard"):
                yield [scenario([step], **{ability.zone: entry})]


def play(card, afterwards=()):
    for ways in trials(card, afterwards):
        for way in ways:
            result = check(from_mapping(way), OPTIONS)
            if result.verdict != "refuted" or result.faults:
                break
        yield result


@pytest.mark.parametrize("part", [0, 1, 2, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(3, PARTS))])
def test_no_card_crashes(full_store, part):
    source = open_cards()
    cards = [card for name in source.pool_names()[part::PARTS] if (card := source.find(name)) and not card.blockers]
    # One card in ten is played on through two more turns, and then destroyed.
    results = [(card.name, each) for n, card in enumerate(cards) for each in play(card, () if n % 10 else TWO_TURNS)]
    assert [
        (name, each.faults or each.reason) for name, each in results if each.faults or each.verdict == "invalid"
    ] == []
    assert sum(result.verdict == "proved" for _, result in results) > 0.8 * len(results), "too little was really played"
