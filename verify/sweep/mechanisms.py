"""How an added card comes to break a claim. Cards that do so in the same way are one finding."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import descendants
from apnap.verify.explanation.clauses import listed
from apnap.verify.sweep.trial import Trial

_EVENTS = {
    EventKind.MOVE: "a zone change",
    EventKind.DESTROY: "destruction",
    EventKind.TAP: "tapping",
    EventKind.UNTAP: "untapping",
    EventKind.PUT_COUNTERS: "putting counters",
    EventKind.REMOVE_COUNTERS: "removing counters",
    EventKind.CREATE_TOKENS: "creating tokens",
    EventKind.DAMAGE: "damage",
    EventKind.GAIN_LIFE: "gaining life",
    EventKind.LOSE_LIFE: "losing life",
    EventKind.CAST: "casting",
    EventKind.ACTIVATE: "activating",
    EventKind.TARGET: "targeting",
    EventKind.COUNTER: "countering",
    EventKind.MANA: "adding mana",
    EventKind.ATTACK: "attacking",
    EventKind.BLOCK: "blocking",
    EventKind.BLOCKS: "blocking",
    EventKind.DRAW: "drawing",
    EventKind.SEARCH: "searching",
    EventKind.LOSE_GAME: "losing the game",
    EventKind.WIN_GAME: "winning the game",
    EventKind.STEP: "the start of a step",
}
_A_CHAIN = 10  # so many more triggers
_SILENCERS = (t.LoseAllAbilities, t.LoseAbility, t.LoseKeyword, t.KeepOnlyManaAbilities, t.SetTypes)


class Mechanism(NamedTuple):
    """It `meddles` if it changes what the board's own cards do, and does not just add to it."""

    text: str
    meddles: bool


def mechanism(base: Trial, trial: Trial, at_work: Callable[[], Sequence[t.Ability]]) -> Mechanism | None:
    """None unless an event is replaced or forbidden, or triggers are added or stopped."""
    before, now = base.witness, trial.witness
    if replacing := now.replacing - before.replacing:
        prevented = all(isinstance(effect.how, t.Prevent | t.PreventPart) for effect in replacing)
        what = _in_words(effect.when for effect in replacing)
        return Mechanism(f"{what} is {'prevented' if prevented else 'replaced'}", True)
    missing = {sight.kind for sight in before.course - now.course}
    more = trial.most_triggers - base.most_triggers
    nodes = cache(lambda: [node for ability in at_work() for node in descendants(ability)])
    bans = [node.when for node in nodes() if isinstance(node, t.Forbid)] if missing else []
    if forbidden := [when for when in bans if when.kind in missing]:
        return Mechanism(f"{_in_words(forbidden)} is forbidden", True)
    if more < 0 and any(isinstance(node, t.NoTriggers) for node in nodes()):
        return Mechanism("an ability is kept from triggering", True)
    if more < 0 and takes_abilities(at_work()):
        return Mechanism("a triggered ability is lost", True)
    if more >= _A_CHAIN and _can_end_the_game(trial) and not _can_end_the_game(base):
        return Mechanism("abilities trigger again and again until the game ends", True)
    if added := [when for ability, whens in trial.fired.items() if ability not in base.fired for when in whens]:
        return Mechanism(f"a trigger is added, on {_in_words(added)}", False)
    if now.sources - before.sources:
        return Mechanism("a trigger is added", False)
    if more > 0 and any(isinstance(node, t.TriggersAgain) for node in nodes()):
        return Mechanism("an ability triggers an additional time", True)
    return Mechanism("an ability triggers more often", False) if more > 0 else None


def _can_end_the_game(trial: Trial) -> bool:
    return any(each.game.state.over for each in trial.endings)


def takes_abilities(abilities: Sequence[t.Ability]) -> bool:
    return any(isinstance(node, _SILENCERS) for ability in abilities for node in descendants(ability))


def _in_words(patterns: Iterable[t.When]) -> str:
    return listed(sorted(set(map(_event, patterns))), "or")


def _event(when: t.When) -> str:
    if when.kind == EventKind.MOVE and when.destination == Zone.BATTLEFIELD:
        return "entering the battlefield"
    if when.kind == EventKind.MOVE and when.destination == Zone.GRAVEYARD:
        return "dying" if when.origin == Zone.BATTLEFIELD else "going to a graveyard"
    if when.kind == EventKind.MOVE and when.origin == Zone.BATTLEFIELD:
        return "leaving the battlefield"
    return _EVENTS.get(when.kind, f"the `{when.kind}` event")
