"""Play that is likely to cause an event, for an ability that waits for it, replaces it or forbids it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from apnap.model import tree as t
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.node import Node, find
from apnap.model.objects import index
from apnap.notation.scenario import TURN_STEPS
from apnap.verify.exercises import acting, props, supplies
from apnap.verify.exercises.acting import Pricing, as_printed, cause, source_tests
from apnap.verify.exercises.stage import Move, NoBoard, Piece, Someone, Stage, other
from apnap.verify.exercises.traits import (
    CREATURE,
    LAND,
    THIS,
    X,
    both,
    is_permanent,
    keywords,
    number,
    printed_tests,
    ways,
)
from apnap.verify.scenario.lookup import FILLER

SUBJECT = t.Role("subject")
_HAND_SIZE = 7
# Events that a player causes by following one instruction, whatever it acts on.
_INSTRUCTIONS: dict[str, type[Node]] = {
    "draw": t.Draw,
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
    "regenerate": t.Regenerate,
}


class Cue(NamedTuple):
    """An event to cause."""

    s: Stage
    when: t.When
    who: str  # the player in it
    pricing: Pricing

    def subject(self, zone: str = "battlefield", also: t.Filter | None = None, holder: str = "") -> Piece:
        wanted = both(self.when.subject, also, self.s.demands.get(SUBJECT))
        if zone != "battlefield":  # where it is in the event is not where it begins
            wanted = t.AnyOf(
                tuple(t.AllOf(tuple(x for x in way if not isinstance(x, t.InZone))) for way in ways(wanted))
            )
        self.s.bound[SUBJECT] = found = props.piece(self.s, wanted, zone, holder or self.who)
        return found

    def anyone(self, otherwise: t.Filter, holder: str) -> Someone:
        self.s.bound[SUBJECT] = found = props.someone(self.s, self.when.subject or otherwise, holder=holder)
        return found


_PROVOKERS: dict[str, Callable[[Cue], None]] = {}


def _provokes(*kinds: str) -> Callable[[Callable[[Cue], None]], Callable[[Cue], None]]:
    def register(provoker: Callable[[Cue], None]) -> Callable[[Cue], None]:
        _PROVOKERS.update(dict.fromkeys(kinds, provoker))
        return provoker

    return register


def provoke(s: Stage, when: t.When, pricing: Pricing = as_printed) -> None:
    allowed = props.players(s, when.player)
    s.bound[t.Role("player")] = who = allowed[0] if when.player is None else s.pick(allowed)
    if when.kind in _PROVOKERS:
        _PROVOKERS[when.kind](Cue(s, when, who, pricing))
    elif when.kind in _INSTRUCTIONS:
        cause(s, _INSTRUCTIONS[when.kind], by=who, where=lambda node: getattr(node, "who", t.You()) == t.You())
    elif not _by_its_own_ability(s, when):
        raise NoBoard("no play is known that causes the event")


def near_miss(s: Stage, when: t.When) -> t.When | None:
    """An event that is all but such a one."""
    if when.player is not None and len(allowed := props.players(s, when.player)) == 1 and when.subject != THIS:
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


# Zones


@_provokes("move")
def _move(cue: Cue) -> None:
    s, when = cue.s, cue.when
    if when.destination == "battlefield":
        _enter(cue)
    elif {"discard", "madness"}.intersection(when.tags) or when.origin == "hand":
        card = cue.subject("hand").begin_in("hand")
        cause(s, t.Discard, card)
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
        _create(s, props.holders(s, tests)[0], tests)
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
        return isinstance(node.token, t.Face) and node.who == t.You() and props.passes(node.token, tests)

    cause(s, t.CreateTokens, by=player, where=fits)


@_provokes("create_tokens")
def _create_tokens(cue: Cue) -> None:
    _create(cue.s, cue.who, tuple(map(t.IsType, (cue.when.detail or "").split()[:1])))


@_provokes("destroy")
def _destroy(cue: Cue) -> None:
    cause(cue.s, t.Destroy, cue.subject(), where=lambda node: not node.no_regeneration)


@_provokes("play_land")
def _play_land(cue: Cue) -> None:
    acting.cast(cue.s, cue.subject(cue.when.origin or "hand", LAND))


@_provokes("discard_to_hand_size")
def overfill_hand(cue: Cue) -> None:
    for _ in range(_HAND_SIZE + 1):
        props.piece(cue.s, CREATURE, "hand", cue.who)
    if cue.s.active != cue.who:
        cue.s.be_in(cue.who, "end")
    cue.s.reach(other(cue.who), "upkeep")


# Spells and abilities


@_provokes("cast")
def _cast(cue: Cue) -> None:
    s, when = cue.s, cue.when
    tests = source_tests(when.subject)
    if aims := [test.target for test in tests if isinstance(test, t.Targets)]:
        acting.aim_at(s, props.someone(s, aims[0], anew=False), cue.who, tests, pricing=cue.pricing)
        return
    is_named = any(isinstance(test, t.Is) for test in tests)
    also: list[t.Filter] = [] if is_named else [t.Not(LAND)]
    tags = tuple(tag for tag in when.tags if " " not in tag)
    if not is_named and (when.origin in ("graveyard", "exile") or tags or any("hand" in x for x in when.without)):
        tags = tags or ("flashback",)
        also.append(t.HasKeyword(tags[0]))
    wishes: list[t.Filter] = [t.IsType("instant")] * (s.active not in (None, cue.who) or bool(s.waiting))
    wishes += [t.Measures("mana_value", ">=", 3)] * (cue.pricing is not as_printed)
    for wish in () if is_named else wishes:
        also += [wish] * bool(s.extras.fitting(printed_tests((*tests, *also, wish))))
    spell = cue.subject("hand", both(*also))
    spell.using += tags
    if spell is s.star:
        supplies.furnish(s, acting.spell_effect(spell.face))
    acting.cast(s, spell, pricing=cue.pricing)


@_provokes("expend")
def _expend(cue: Cue) -> None:
    dear = both(CREATURE, t.Measures("mana_value", ">=", number(cue.when.at_least or 4)))
    acting.cast(cue.s, props.piece(cue.s, dear, "hand", cue.who))


@_provokes("counter")
def _counter(cue: Cue) -> None:
    spell = cue.subject("hand")
    if spell is cue.s.star:
        supplies.furnish(cue.s, acting.spell_effect(spell.face))
    acting.cast(cue.s, spell, hold=True)
    cue.s.waiting.append(spell)
    cause(cue.s, t.CounterSpell, spell, other(spell.holder))


@_provokes("target")
def _target(cue: Cue) -> None:
    tests = source_tests(cue.when.source)
    by = cue.who if cue.when.player else props.holders(cue.s, tests)[-1]
    acting.aim_at(cue.s, cue.anyone(props.A_CREATURE, cue.s.you), by, tests)


@_provokes("crime")
def _crime(cue: Cue) -> None:
    acting.aim_at(cue.s, other(cue.who), cue.who)


@_provokes("activate")
def _activate(cue: Cue) -> None:
    s, when = cue.s, cue.when
    if "mana" in when.tags:
        _mana(cue)
        return
    named = [tag for tag in when.tags if tag != "loyalty"]
    tests = source_tests(when.subject)
    if any(isinstance(test, t.Is) for test in tests) or when.tags:
        also = t.HasKeyword(named[0]) if named else t.IsType("planeswalker") if when.tags else None
        source = cue.subject(also=also)
        if source is not s.star and not index(source.face.abilities).activated and CREATURE in source.tests:
            source.card = _plain_source(s, source.tests).card
        under = [each for each in source.face.abilities if isinstance(each, t.Keyword) and each.name in named]
        ability = s.pick(index(tuple(under) or source.face.abilities).activated)
    else:
        tool = _plain_source(s, tests)
        allowed = props.holders(s, tests)
        source, ability = s.put(tool.card, cue.who if cue.who in allowed else allowed[0], "battlefield"), tool.ability
    assert isinstance(ability, t.Activated)
    acting.activate(s, source, ability, pricing=cue.pricing)


def _plain_source(s: Stage, tests: tuple[t.Filter, ...]) -> acting.Tool:
    """With an ability that costs generic mana, and makes none."""
    for tool in s.extras.tools(t.ManaCost):
        is_dear = isinstance(tool.instruction, t.ManaCost) and supplies.mana_in(tool.instruction.symbols).count("C") > 1
        is_apt = isinstance(tool.ability, t.Activated) and tool.ability.zone == "battlefield" and is_dear
        if is_apt and props.passes(tool.card.faces[0], tests) and "Mana" not in type(tool.ability.effect).__name__:
            return tool
    raise NoBoard("no real card was found with such an ability")


@_provokes("mana")
def _mana(cue: Cue) -> None:
    s, tests = cue.s, source_tests(cue.when.subject)
    if props.passes(t.Face("", types=("land",), supertypes=("basic",), subtypes=tuple(BASIC_LAND_TYPES)), tests):
        named = [kind for kind, mana in BASIC_LAND_TYPES.items() if t.IsType(kind) in tests or mana == cue.when.detail]
        land = t.Named(FILLER) if cue.when.detail == "C" else t.IsType([*named, "forest"][0])
        source = cue.subject(also=None if THIS in tests else land)
        s.moves.append(Move("activate", source))
    else:
        allowed = props.holders(s, tests)
        cause(
            s, t.AddMana, by=cue.who if cue.who in allowed else allowed[0], source=(*tests, t.Status("permanent_card"))
        )


# Permanents and players


@_provokes("tap")
def _tap(cue: Cue) -> None:
    permanent = cue.subject()
    if "land" in permanent.face.types:
        cue.s.moves.append(Move("activate", permanent))
    elif "creature" in permanent.face.types and cue.s.pick((True, False)):
        props.attack(cue.s, permanent)
    else:
        cause(cue.s, t.Tap, permanent)


@_provokes("untap")
def _untap(cue: Cue) -> None:
    permanent = cue.subject(also=t.Status("tapped"))
    cue.s.reach(permanent.holder, "upkeep")


@_provokes("put_counters")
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


@_provokes("remove_counters")
def _remove_counters(cue: Cue) -> None:
    s, kind = cue.s, cue.when.detail
    if kind in ("defense", "loyalty"):
        s.this.counters[kind] = 1
        cause(s, t.Damage, s.this)
    elif kind == "time":
        s.this.counters[kind] = 1
        s.reach(s.you, "upkeep")
    elif not _by_its_own_ability(s, cue.when):
        cause(s, t.RemoveCounters, cue.subject(also=t.HasCounter(kind)))


@_provokes("lose_life")
def _lose_life(cue: Cue) -> None:
    cause(cue.s, t.Damage, cue.who)


@_provokes("lose_game", "win_game")
def _lose_game(cue: Cue) -> None:
    loser = cue.who if cue.when.kind == "lose_game" else other(cue.who)
    cue.s.sides[loser]["life"] = 1
    cause(cue.s, t.Damage, loser)


@_provokes("turn_face_up")
def _turn_face_up(cue: Cue) -> None:
    turn_face_up(cue.s, cue.subject(also=t.Status("face_down")))


def turn_face_up(s: Stage, permanent: Piece) -> None:
    ways_up = [each for each in index(permanent.face.abilities).unfolded if isinstance(each, t.Morph | t.Disguise)]
    costs = ways_up[0].costs if ways_up else (t.ManaCost(permanent.face.cost or ()),)
    if not permanent.is_played:
        permanent.status["face_down"] = "morph" if "morph" in keywords(permanent.face) else "manifest"
        permanent.counters.clear()
    s.fund(permanent.holder, supplies.provide(s, permanent.holder, costs))
    s.moves.append(Move("turn_face_up", permanent, options={"x": acting.x_for(s, costs)}))


@_provokes("unlock")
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


@_provokes("gain_level")
def _gain_level(cue: Cue) -> None:
    gain_level(cue.s, int(cue.when.detail or 2))


def gain_level(s: Stage, level: int) -> None:
    taken = sum(move.kind == "activate" and move.subject is s.this for move in s.moves)
    for ability in [each for each in index(s.this.face.abilities).activated if find(each, t.SetLevel)][
        taken : level - 1
    ]:
        acting.activate(s, s.this, ability)


@_provokes("mutate")
def _mutate(cue: Cue) -> None:
    props.piece(cue.s, props.A_CREATURE, anew=False)
    cue.s.this.using = ("mutate",)
    acting.cast(cue.s, cue.s.this)


@_provokes("step")
def _step(cue: Cue) -> None:
    step = cue.when.detail or "upkeep"
    if step == "end_combat" and "creature" in cue.s.this.face.types and cue.s.active is None:
        props.attack(cue.s, cue.s.this)
    if step in TURN_STEPS:
        cue.s.reach(cue.s.active if cue.when.player is None and cue.s.active else cue.who, step)
    else:
        cue.s.reach(cue.who if step == "untap" else other(cue.s.active or cue.who), "upkeep")


# Combat


def fighter(s: Stage, wanted: t.Filter | None, holder: str, *wishes: t.Filter) -> Piece:
    tests = s.pick(ways(both(wanted)))
    is_named = any(isinstance(test, t.Is) for test in tests)
    tests = tuple(test for test in tests if test not in map(t.Status, ("attacking", "blocking", "blocked")))
    is_apt = not is_named and s.this.zone == "battlefield" and s.this.holder == holder
    if is_apt and props.surely_fits(s, s.this, t.AllOf((*tests, CREATURE))) and s.pick((False, True)):
        return s.this
    found = props.piece(s, t.AllOf(tests if is_named else props.liking(s, (*tests, CREATURE), *wishes)), holder=holder)
    acting.animate(s, found)
    return found


@_provokes("attack", "exert")
def _attack(cue: Cue) -> None:
    s, when = cue.s, cue.when
    is_said = when.source is not None and not isinstance(when.source, t.Satisfies)
    defender = props.someone(s, when.source, holder=other(cue.who)) if when.source and is_said else None
    side = cue.who if defender is None else other(defender if isinstance(defender, str) else defender.holder)
    s.bound[SUBJECT] = attacker = fighter(s, both(when.subject, s.demands.get(SUBJECT)), side)
    props.attack(s, attacker, defender if side == attacker.holder else None)


@_provokes("block", "blocks")
def _block(cue: Cue) -> None:
    s, when = cue.s, cue.when
    if when.source is not None and when.subject != THIS:
        attacker = fighter(s, when.source, s.you if when.player is None else other(cue.who))
        evasion = [t.HasKeyword("flying")] * ("flying" in keywords(attacker.face))
        blocker = fighter(s, when.subject, other(attacker.holder), *evasion)
    else:
        blocker = fighter(s, when.subject, cue.who)
        attacker = fighter(s, when.source, other(blocker.holder))
    s.bound[SUBJECT], s.bound[t.Role("source")] = blocker, attacker
    props.block(s, blocker, attacker)


@_provokes("blocked", "unblocked")
def _blocked(cue: Cue) -> None:
    s = cue.s
    s.bound[SUBJECT] = attacker = fighter(s, cue.when.subject, cue.who)
    props.attack(s, attacker)
    s.declare("block", attacker.holder)
    if cue.when.kind == "blocked":
        be_blocked(s, attacker)


def be_blocked(s: Stage, attacker: Piece, *wishes: t.Filter) -> None:
    for _ in range(1 + ("menace" in keywords(attacker.face))):
        props.block(s, props.blocker_for(s, attacker, *wishes), attacker)


def arm(creature: Piece, power: int = 1) -> None:
    if (creature.face.power or 0) < power and "creature" in creature.face.types:
        supplies.put_counters(creature, "+1/+1", power - (creature.face.power or 0))


@_provokes("damage", "excess_damage")
def _damage(cue: Cue) -> None:
    s, when = cue.s, cue.when
    tests = source_tests(when.source)
    by_a_creature = CREATURE in tests or any(isinstance(test, t.Is) for test in tests)
    if "combat" not in when.tags and ("combat" in when.without or not by_a_creature):
        allowed = props.holders(s, tests)
        wanted = s.pick(ways(when.subject or t.IsPlayer()))
        victim = s.bound[SUBJECT] = props.passing(s, props.liking(s, wanted, supplies.TOUGH), holder=other(allowed[0]))
        is_frail = isinstance(victim, Piece) and (victim.face.toughness or 0) <= X
        least = number(when.at_least or s.pick((1, X) if is_frail else (X, 1)))
        by = allowed[0] if len(allowed) == 1 else ""
        cause(s, t.Damage, victim, by, source=tests, where=lambda node: least <= number(node.amount) < 2 * least)
        return
    victims = s.pick(ways(when.subject or t.IsPlayer()))
    if by_a_creature and any(isinstance(test, t.Is) for test in tests):
        dealer = fighter(s, when.source, s.you)
        victim = props.passing(s, props.liking(s, victims, supplies.TOUGH), holder=other(dealer.holder))
    else:
        victim = props.passing(s, victims, holder=other(props.holders(s, tests)[0]))
        dealer = fighter(s, when.source, other(victim if isinstance(victim, str) else victim.holder))
    s.bound[SUBJECT], s.bound[t.Role("source")] = victim, dealer
    arm(dealer, number(when.at_least or 1))
    if isinstance(victim, str) or "creature" not in victim.face.types:
        props.attack(s, dealer, victim)
    elif keywords(dealer.face) & {"defender", "flying", "menace"} and s.active != dealer.holder:
        props.block(s, dealer, victim)
    else:
        props.block(s, victim, dealer)
    s.reach(s.active or s.you, "combat_damage")
