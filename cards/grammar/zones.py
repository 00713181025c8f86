"""The zones in which an ability works (113.6)."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_THIS, THIS
from apnap.cards.grammar.parser import Refusal
from apnap.cards.grammar.placeholders import ThisIn, bare
from apnap.model import tree as t
from apnap.model.node import descendants, find

_NESTED = (t.Grant, t.Face, t.Keyword)


def placed(ability: t.Ability) -> t.Ability:
    """The ability, working where its text says that its card is."""
    if isinstance(ability, t.Keyword):
        return ability
    named = {mention.zone for mention in find(ability, ThisIn, _NESTED)}
    if isinstance(ability, t.Triggered):
        return _placed_trigger(ability, named)
    if isinstance(ability, t.Static) and _is_about_the_card(ability.effect):
        return ability.but(zones=t.EVERYWHERE)
    if isinstance(ability, t.Activated) and t.Perform(t.Discard(THIS)) in map(bare, ability.costs):
        named.add("hand")
    if not named:
        return ability
    if len(named) == 1 and isinstance(ability, t.Static):
        return ability.but(zones=tuple(named))
    if len(named) == 1 and isinstance(ability, t.Activated) and not _leaves_as_a_cost(ability):
        return ability.but(zone=named.pop())
    raise Refusal("it is not clear in which zone it works")


def _leaves_as_a_cost(ability: t.Activated) -> bool:
    return t.Perform(t.Sacrifice(THIS)) in map(bare, ability.costs)


def _about_this(event: t.When) -> bool:
    return event.subject is not None and IS_THIS in _alternatives(event.subject)


def _alternatives(test: t.Filter) -> tuple[object, ...]:
    plain = bare(test)
    return plain.parts if isinstance(plain, t.AnyOf) else (plain,)


def zone_of(event: t.When) -> str:
    """Where the card is when such an event of its own makes it trigger (113.6k)."""
    if not _about_this(event):
        return "battlefield"
    if event.kind == "cast":
        return "stack"
    if event.kind == "activate" and "cycling" in event.tags:
        return "hand"  # as it last was: see `game.triggers`
    if "discard" in event.tags:
        return "graveyard"
    if event.kind == "move" and event.origin != "battlefield" and event.destination is not None:
        return event.destination
    return "battlefield"


def _placed_trigger(ability: t.Triggered, named: set[str]) -> t.Ability:
    if ability.zones != t.ON_BATTLEFIELD:
        return ability
    zones = set(map(zone_of, ability.when))
    moved = [move.what for move in find(bare(ability), t.Move, _NESTED)]
    if any(event.kind == "activate" for event in ability.when) and zones == {"hand"} and (named or THIS in moved):
        raise Refusal("finding a card that was cycled is not modelled")
    if zones == {"graveyard"} and all("discard" in event.tags for event in ability.when):
        return ability.but(zones=("graveyard", "exile"))  # wherever it is discarded to
    # An ability that itself sees the card go to that zone, or sends it there, works where it was before (113.6m).
    if named and not any(event.kind == "move" and _about_this(event) for event in ability.when):
        moves = [p for p in descendants(bare(ability), _NESTED) if isinstance(p, (t.Move, t.Sacrifice))]
        if any(move.what is THIS for move in moves) or zones != {"battlefield"}:
            raise Refusal("it is not clear in which zone it works")
        zones = named
    if len(zones) > 1:
        raise Refusal("it would trigger from several zones")
    return ability.but(zones=tuple(zones))


def _is_about_the_card(effect: t.Continuous) -> bool:
    """Casting it, countering it, or its going somewhere from anywhere (113.6d-g)."""
    event = getattr(effect, "when", None)
    if not isinstance(event, t.When) or not _about_this(event):
        return False
    from_anywhere = event.kind == "move" and event.origin is None and event.destination != "battlefield"
    return from_anywhere or event.kind in ("cast", "counter")
