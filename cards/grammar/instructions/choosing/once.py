"""A triggered ability whose instruction is followed only once each turn (603.2h)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import WhereX
from apnap.cards.grammar.build import YOU, Abilities
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t


def _only_once(effect: t.Effect) -> t.Effect | None:
    if isinstance(effect, WhereX):
        inner = _only_once(effect.effect)
        return inner and effect.but(effect=inner)
    if isinstance(effect, t.Steps) and len(effect.steps) == 2 and isinstance(effect.steps[0], t.NoteAmount):
        inner = _only_once(effect.steps[1])
        return inner and t.Steps((effect.steps[0], inner))
    is_your_option = isinstance(effect, t.May | t.MayPay) and effect.who is YOU and effect.otherwise is None
    return t.OnceEachTurn(effect) if is_your_option else None


@rule("ability", "<ability> . do this only once each turn")
def once_each_turn(abilities: Abilities) -> Abilities | None:
    limited = []
    for ability in abilities:
        effect = _only_once(ability.effect) if isinstance(ability, t.Triggered) else None
        if effect is None or not isinstance(ability, t.Triggered):
            return None
        provided = t.NotYetDone() if ability.provided is None else t.AllTrue((ability.provided, t.NotYetDone()))
        limited.append(ability.but(effect=effect, provided=provided))
    return tuple(limited)
