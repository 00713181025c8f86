"""Abilities whose condition names the zones in which they work (113.6b), such as eminence."""

from __future__ import annotations

from apnap.cards.grammar.abilities.static import as_long_as
from apnap.cards.grammar.abilities.triggered import Triggers
from apnap.cards.grammar.binding.placeholders import is_this
from apnap.cards.grammar.build import Abilities
from apnap.cards.grammar.parser import phrases, rule
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find

Whereabouts = tuple[tuple[Zone, ...], t.Condition]

phrases(
    "where",
    {
        "on the battlefield": Zone.BATTLEFIELD,
        "in the command zone": Zone.COMMAND,
        "in your graveyard": Zone.GRAVEYARD,
        "(exiled|in exile)": Zone.EXILE,
    },
)


@rule("whereabouts", "<object> is <where> [or <where>]")
def whereabouts(what: t.Ref, *places: Zone | None) -> Whereabouts | None:
    zones = tuple(filter(None, places))
    if not is_this(what) or zones in ((Zone.BATTLEFIELD,), (Zone.GRAVEYARD,)):
        return None  # these are conditions like any other
    facts = tuple(t.Fits(what, t.InZone(zone)) for zone in zones)
    return zones, facts[0] if len(facts) == 1 else t.AnyTrue(facts)


@rule("whereabouts", "<object> is (exiled|in exile) with (a|an) <counter_kind> counter on it")
def exiled_with_a_counter(what: t.Ref, kind: str) -> Whereabouts | None:
    found = whereabouts(what, Zone.EXILE)
    return found and (found[0], t.AllTrue((found[1], t.Fits(what, t.HasCounter(kind)))))


@rule("ability", "<triggers> , if <whereabouts> , <effect>")
def triggered_there(triggers: Triggers, where: Whereabouts, effect: t.Effect) -> Abilities | None:
    """What happens to the card itself would be looked for in other zones than these."""
    zones, condition = where
    if any(
        trigger.zones != t.ON_BATTLEFIELD or _is_about_it(event) for trigger in triggers for event in trigger.events
    ):
        return None
    return tuple(trigger._replace(zones=zones).doing(effect, condition) for trigger in triggers)


def _is_about_it(event: t.When) -> bool:
    return any(is_this(test.ref) for test in find(event, t.Is))


@rule("ability", "as long as <whereabouts> , <static>")
def static_there(where: Whereabouts, abilities: tuple[t.Static, ...]) -> Abilities:
    return tuple(ability.but(zones=where[0]) for ability in as_long_as(where[1], abilities))
