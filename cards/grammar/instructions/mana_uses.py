"""What mana may be spent on, and what it does to a spell that it is spent on (106.6)."""

from __future__ import annotations

from apnap.cards.grammar.build import ACTIVATE, CAST, END_OF_TURN, Abilities, all_of
from apnap.cards.grammar.instructions.mana_riders import Riders
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.spells import narrowed
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

_SPELL = t.Role("subject")
_RESOLVING = t.When(EventKind.MOVE, t.Is(_SPELL), origin=Zone.STACK, tags=("resolve",))
_ITS_CASTS = "the number of times it's been cast from the command zone this game"

phrases(
    "riders",
    {
        "spend this mana only on costs that contain {x}": (
            t.SpendOnly(tuple(event.but(tags=(t.COST_WITH_X,)) for event in (CAST, ACTIVATE))),
        ),
    },
)
rule("riders", "you can't spend this mana to <acts>", penalty=1)(lambda uses: (t.SpendOnly(uses, barred=True),))


@rule("riders", "spend this mana only to cast <spell_kinds> of that color")
def only_of_that_color(test: t.Filter) -> Riders:
    return (t.SpendOnly((narrowed(CAST, all_of(test, t.HasChosen("color"))),)),)


def _enters_with(kind: str, count: t.Amount) -> t.Effect:
    """A spell does not outlast the turn."""
    return t.Apply(t.Replace(_RESOLVING, t.EntersWithCounters(kind, count), once=True), END_OF_TURN)


@rule("boon", "(it|that creature) enters with <counters> on it")
def enters_with(counters: tuple[str, t.Amount]) -> t.Effect | None:
    return _enters_with(*counters) if isinstance(counters[1], int) else None


@rule("boon", f"it enters with a number of additional <counter_kind> counters on it equal to {_ITS_CASTS}")
def enters_with_its_casts(kind: str) -> t.Effect:
    return _enters_with(kind, t.CastsAsCommander(_SPELL))


@rule("boon", "(it|that creature) gains <granted>", penalty=1)
def gains(abilities: Abilities) -> t.Effect:
    """The permanent that it becomes keeps them (400.7a)."""
    return t.Apply(t.Modify(_SPELL, tuple(map(t.Grant, abilities))))


@rule("riders", "if you spend this mana to cast <spell_kinds> , <boon>")
def if_you_spend(test: t.Filter, effect: t.Effect) -> Riders:
    return (t.IfSpent(narrowed(CAST, test), effect),)
