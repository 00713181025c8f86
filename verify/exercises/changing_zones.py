"""Play that moves an object from one zone to another, or creates one."""

from __future__ import annotations

from apnap.model import tree as t
from apnap.model.node import find
from apnap.model.objects import index
from apnap.verify.exercises import acting, props
from apnap.verify.exercises.acting import cause
from apnap.verify.exercises.cue import Cue
from apnap.verify.exercises.fighting import arm
from apnap.verify.exercises.fitting import holders
from apnap.verify.exercises.stage import Piece, Stage, other
from apnap.verify.exercises.traits import CREATURE, LAND, THIS, both, is_permanent, passes, ways

_HAND_SIZE = 7


def move(cue: Cue) -> None:
    s, when = cue.s, cue.when
    if when.destination == "battlefield":
        _enter(cue)
    elif {"discard", "madness"}.intersection(when.tags) or when.origin == "hand":
        card = cue.subject("hand").begin_in("hand")
        cause(s, t.Discard, card)
        card.is_spent = True
    elif "mill" in when.tags or when.origin == "library":
        card = cue.subject("library").begin_in("library")
        cause(s, t.Mill, card.holder)
    elif when.origin == "graveyard":
        card = cue.subject("graveyard").begin_in("graveyard")
        cause(s, t.Move, card, where=lambda move: when.destination in (None, move.to))
    elif when.origin == "stack" or (when.subject == THIS and not is_permanent(s.this.face)):
        acting.cast(s, cue.subject("hand", t.IsType("instant") if when.subject != THIS else None))
    elif "exploit" in when.tags:
        acting.cast(s, s.this)
    else:
        leaver = cue.subject().begin_in("battlefield")
        if any(each.when.kind == "damage" for each in find(both(when.subject), t.Happened)):  # by the source
            arm(s.this, leaver.face.toughness or 1)
            leaver.holder = s.rival
            props.block(s, s.this, leaver)
            s.reach(s.rival, "combat_damage")
        elif "sacrifice" in when.tags:
            _sacrifice(s, leaver)
        elif when.destination in (None, "graveyard"):
            cause(s, t.Destroy, leaver)
        else:
            cause(s, t.Move, leaver, where=lambda move: move.to == when.destination)
        leaver.is_spent = True


def _sacrifice(s: Stage, permanent: Piece) -> None:
    for ability in index(permanent.face.abilities).activated:
        if t.Perform(t.Sacrifice(t.This())) in ability.costs:
            acting.activate(s, permanent, ability)
            return
    cause(s, t.Sacrifice, permanent, permanent.holder)


def _enter(cue: Cue) -> None:
    s, when = cue.s, cue.when
    if when.subject and t.Status("token") in ways(when.subject)[0]:
        tests = ways(when.subject)[0]
        _create(s, holders(s, tests)[0], tests)
        return
    zone = "graveyard" if when.origin == "graveyard" else "hand"
    card = cue.subject(zone, None if when.subject == THIS else t.Status("permanent_card"))
    if zone == "hand":
        acting.cast(s, card)
    else:
        card.zone = zone
        cause(s, t.Move, card, card.holder, where=lambda move: move.to == "battlefield")


def _create(s: Stage, player: str, tests: tuple[t.Filter, ...]) -> None:
    def fits(node: t.CreateTokens) -> bool:
        return isinstance(node.token, t.Face) and node.who == t.You() and passes(node.token, tests)

    cause(s, t.CreateTokens, by=player, where=fits)


def create_tokens(cue: Cue) -> None:
    _create(cue.s, cue.who, tuple(map(t.IsType, (cue.when.detail or "").split()[:1])))


def destroy(cue: Cue) -> None:
    cause(cue.s, t.Destroy, cue.subject(), where=lambda node: not node.no_regeneration)


def draw(cue: Cue) -> None:
    if cue.when.subject is not None:
        cue.subject("library").begin_in("library")
    cause(cue.s, t.Draw, cue.who, cue.who, where=lambda node: node.who == t.You())


def play_land(cue: Cue) -> None:
    acting.cast(cue.s, cue.subject(cue.when.origin or "hand", LAND))


def overfill_hand(cue: Cue) -> None:
    for _ in range(_HAND_SIZE + 1):
        props.piece(cue.s, CREATURE, "hand", cue.who)
    if cue.s.active != cue.who:
        cue.s.be_in(cue.who, "end")
    cue.s.reach(other(cue.who), "upkeep")
