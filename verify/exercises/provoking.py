"""Play that is likely to cause an event, for an ability that waits for it, replaces it or forbids it."""

from __future__ import annotations

from collections.abc import Callable

from apnap.model import tree as t
from apnap.model.node import Node, find
from apnap.model.objects import index
from apnap.notation.scenario import TURN_STEPS
from apnap.verify.exercises import acting, changing_zones, fighting, props, supplies, using_the_stack
from apnap.verify.exercises.acting import Pricing, as_printed, cause
from apnap.verify.exercises.cue import Cue
from apnap.verify.exercises.fitting import players
from apnap.verify.exercises.stage import Move, NoBoard, Piece, Stage, other
from apnap.verify.exercises.traits import (
    CREATURE,
    LAND,
    THIS,
    both,
    keywords,
    ways,
)

# Events that a player causes by following one instruction, whatever it acts on.
_INSTRUCTIONS: dict[str, type[Node]] = {
    "gain_life": t.GainLife,
    "scry": t.Scry,
    "surveil": t.Surveil,
    "search": t.Search,
    "shuffle": t.Shuffle,
    "proliferate": t.Proliferate,
    "roll": t.RollDie,
    "flip": t.FlipCoin,
    "become_monarch": t.BecomeMonarch,
    "tempt": t.RingTempts,
    "venture": t.Venture,
    "take_initiative": t.TakeInitiative,
    "explore": t.Explore,
    "connive": t.Connive,
    "copy": t.CopyOnStack,
    "turn": t.ExtraTurn,
}
# And those that the ability's own source may have an activated ability for.
_OWN: dict[str, type[Node]] = {
    "transform": t.Transform,
    "monstrous": t.BecomeMonstrous,
    "remove_counters": t.RemoveCounters,
    "put_counters": t.PutCounters,
    "attach": t.Attach,
    "keyword_action": t.BecomeSaddled,
    "regenerate": t.Regenerate,
}


def provoke(s: Stage, when: t.When, pricing: Pricing = as_printed) -> None:
    allowed = players(s, when.player)
    if s.active and when.kind in ("attack", "block", "blocks"):  # it may well be for this turn only
        allowed = tuple(sorted(allowed, key=lambda player: (player == s.active) != (when.kind == "attack")))
    s.bound[t.Role("player")] = who = allowed[0] if when.player is None else s.pick(allowed)
    if when.kind in _PROVOKERS:
        _PROVOKERS[when.kind](Cue(s, when, who, pricing))
    elif when.kind in _INSTRUCTIONS:
        cause(s, _INSTRUCTIONS[when.kind], by=who, where=lambda node: getattr(node, "who", t.You()) == t.You())
    elif not _by_its_own_ability(s, when):
        raise NoBoard("no play is known that causes the event")


def near_miss(s: Stage, when: t.When) -> t.When | None:
    """An event that is all but such a one."""
    if when.player is not None and len(allowed := players(s, when.player)) == 1 and when.subject != THIS:
        return when.but(player=t.Opponent(t.You()) if allowed == (s.you,) else t.Is(t.You()))
    if when.subject is not None and len(ways(when.subject)) == 1:
        turned = props.near_miss(s, ways(when.subject)[0], "stack" if when.kind == "cast" else "battlefield")
        return when.but(subject=t.AllOf(turned)) if turned else None
    return None


def _by_its_own_ability(s: Stage, when: t.When) -> bool:
    kind = _OWN.get(when.kind)
    for ability in index(s.this.face.abilities).activated if kind else ():
        if kind and find(ability, kind):
            acting.activate(s, s.this, ability)
            return True
    return False


def _tap(cue: Cue) -> None:
    permanent = cue.subject()
    if "land" in permanent.face.types:
        cue.s.moves.append(Move("activate", permanent))
    elif "creature" in permanent.face.types and cue.s.pick((True, False)):
        props.attack(cue.s, permanent)
    else:
        cause(cue.s, t.Tap, permanent)


def _untap(cue: Cue) -> None:
    permanent = cue.subject(also=t.Status("tapped"))
    if cue.s.pick((False, True)):  # something else may untap one
        cue.subject(also=t.Status("tapped"))
    cue.s.reach(permanent.holder, "upkeep")


def _put_counters(cue: Cue) -> None:
    s, kind = cue.s, cue.when.detail
    if (
        cue.when.subject == THIS
        and find(s.this.face, t.PutCounters)
        and s.pick((True, False))
        and _by_its_own_ability(s, cue.when)
    ):
        return
    on = cue.anyone(props.A_CREATURE, cue.who)
    cause(s, t.PutCounters, on, cue.who, where=lambda node: (kind or "+1/+1") == node.kind)


def _remove_counters(cue: Cue) -> None:
    s, kind = cue.s, cue.when.detail
    if kind in ("defense", "loyalty"):
        s.this.counters[kind] = 1
        cause(s, t.Damage, s.this)
    elif kind == "time":
        s.this.counters[kind] = 1
        props.mould(s, s.this, (t.HasCounter(kind),))
        s.reach(s.you, "upkeep")
    elif not _by_its_own_ability(s, cue.when):
        cause(s, t.RemoveCounters, cue.subject(also=t.HasCounter(kind)))


def _lose_life(cue: Cue) -> None:
    cause(cue.s, t.Damage, cue.who)


def _lose_game(cue: Cue) -> None:
    loser = cue.who if cue.when.kind == "lose_game" else other(cue.who)
    cue.s.sides[loser]["life"] = 1
    cause(cue.s, t.Damage, loser)


def _turn_face_up(cue: Cue) -> None:
    turn_face_up(cue.s, cue.subject(also=t.Status("face_down")))


def turn_face_up(s: Stage, permanent: Piece) -> None:
    ways_up = [each for each in index(permanent.face.abilities).unfolded if isinstance(each, t.Morph | t.Disguise)]
    costs = ways_up[0].costs if ways_up else (t.ManaCost(permanent.face.cost or ()),)
    if not permanent.is_played and "disguise" in keywords(permanent.face):  # which a board cannot list
        permanent.using = ("disguise",)
        acting.cast(s, permanent)
    elif not permanent.is_played:
        permanent.status["face_down"] = "morph" if "morph" in keywords(permanent.face) else "manifest"
        permanent.counters.clear()
    s.fund(permanent.holder, supplies.provide(s, permanent.holder, costs))
    s.moves.append(Move("turn_face_up", permanent, options={"x": acting.x_for(s, costs)}))


def _unlock(cue: Cue) -> None:
    s = cue.s
    if not s.this.face.doors:
        raise NoBoard("no play is known that causes the event")
    if "fully" not in cue.when.tags and s.pick((True, False)):
        acting.cast(s, s.this)  # 709.5d
        return
    s.this.status["unlocked"] = t.DOORS[1 - s.this.side] if "fully" in cue.when.tags else "none"
    s.take_turn(s.you)
    s.fund(s.you, supplies.mana_in(s.this.face.cost or ()))
    s.moves.append(Move("unlock", s.this))


def _gain_level(cue: Cue) -> None:
    gain_level(cue.s, int(cue.when.detail or 2))


def gain_level(s: Stage, level: int) -> None:
    taken = sum(move.kind == "activate" and move.subject is s.this for move in s.moves)
    for ability in [each for each in index(s.this.face.abilities).activated if find(each, t.SetLevel)][
        taken : level - 1
    ]:
        acting.activate(s, s.this, ability)


def _mutate(cue: Cue) -> None:
    props.piece(cue.s, props.A_CREATURE, anew=False)
    cue.s.this.using = ("mutate",)
    acting.cast(cue.s, cue.s.this)


def _day_or_night(cue: Cue) -> None:
    """A turn passes with no spell, or with two (730.2)."""
    s = cue.s
    if s.this.side:
        for _ in range(2):
            acting.cast(s, props.piece(s, CREATURE, "hand", s.rival))
    else:
        acting.cast(s, s.this)
    s.reach(s.you, "upkeep")


def _step(cue: Cue) -> None:
    step = cue.when.detail or "upkeep"
    if step == "end_combat" and "creature" in cue.s.this.face.types and cue.s.active is None:
        props.attack(cue.s, cue.s.this)
    if step == "untap":
        props.piece(cue.s, both(LAND, t.Status("tapped")), holder=cue.who)
    if step in TURN_STEPS:
        cue.s.reach(cue.s.active if cue.when.player is None and cue.s.active else cue.who, step)
    else:
        cue.s.reach(cue.who if step == "untap" else other(cue.s.active or cue.who), "upkeep")


_PROVOKERS: dict[str, Callable[[Cue], None]] = {
    "draw": changing_zones.draw,
    "move": changing_zones.move,
    "create_tokens": changing_zones.create_tokens,
    "destroy": changing_zones.destroy,
    "play_land": changing_zones.play_land,
    "discard_to_hand_size": changing_zones.overfill_hand,
    "cast": using_the_stack.cast,
    "expend": using_the_stack.expend,
    "counter": using_the_stack.counter,
    "target": using_the_stack.target,
    "crime": using_the_stack.crime,
    "activate": using_the_stack.activate,
    "mana": using_the_stack.mana,
    "attack": fighting.attack,
    "exert": fighting.attack,
    "block": fighting.block,
    "blocks": fighting.block,
    "blocked": fighting.blocked,
    "unblocked": fighting.blocked,
    "damage": fighting.damage,
    "excess_damage": fighting.damage,
    "tap": _tap,
    "untap": _untap,
    "put_counters": _put_counters,
    "remove_counters": _remove_counters,
    "lose_life": _lose_life,
    "lose_game": _lose_game,
    "win_game": _lose_game,
    "turn_face_up": _turn_face_up,
    "unlock": _unlock,
    "gain_level": _gain_level,
    "mutate": _mutate,
    "day_or_night": _day_or_night,
    "step": _step,
}
