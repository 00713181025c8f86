"""The tables of `idle_hooks` repeat what each hook asks first, so each is held to its hook."""

from types import SimpleNamespace

import pytest

from apnap.game.rulebook import RULES
from apnap.game.shortcuts.idle_hooks import CUES, NEEDS
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Oid
from apnap.model.state import State

_TAGS = ("adventure", "cast", "combat", "destroy", "discard", "effect", "madness", "sacrifice")


def _game_that_can_only_be_asked(may_meet):
    """Whatever else a hook does with it fails, since its objects and players are not there."""
    state = State("A", 2)
    state.zones = dict.fromkeys(state.zones, (Oid(1),))
    return SimpleNamespace(may_meet=may_meet, state=state)


def _events(but=()):
    tags = tuple(tag for tag in _TAGS if tag not in but)
    kinds = [kind for kind in EventKind if kind not in but]
    return [
        Event(kind, Oid(1), "A", origin=Zone.BATTLEFIELD, destination=zone, detail="main1", tags=tags, result=Oid(2))
        for kind in kinds
        for zone in Zone
    ]


@pytest.mark.parametrize("hook", NEEDS, ids=lambda hook: hook.__name__)
def test_a_hook_does_nothing_without_what_it_needs(hook):
    g = _game_that_can_only_be_asked(lambda what: what not in NEEDS[hook])
    before = dict(vars(g.state))
    assert not hook(g, *[_events()] * (hook in RULES.after_events))
    assert vars(g.state) == before


@pytest.mark.parametrize("hook", CUES, ids=lambda hook: hook.__name__)
def test_a_hook_does_nothing_without_a_cue(hook):
    g = _game_that_can_only_be_asked(lambda what: True)
    before = dict(vars(g.state))
    hook(g, _events(but=CUES[hook]))
    assert vars(g.state) == before
