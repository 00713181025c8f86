"""Play in which a spell is cast, aimed or countered, or an ability is activated."""

from __future__ import annotations

from apnap.model import tree as t
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.objects import index
from apnap.verify.exercises import acting, props, supplies
from apnap.verify.exercises.acting import as_printed, cause, source_tests
from apnap.verify.exercises.cue import Cue
from apnap.verify.exercises.extras import Tool
from apnap.verify.exercises.fitting import holders
from apnap.verify.exercises.stage import Move, NoBoard, Stage, other
from apnap.verify.exercises.traits import CREATURE, LAND, THIS, both, mentions, number, passes, printed_tests
from apnap.verify.scenario.lookup import FILLER


def cast(cue: Cue) -> None:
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


def expend(cue: Cue) -> None:
    dear = both(CREATURE, t.Measures("mana_value", ">=", number(cue.when.at_least or 4)))
    acting.cast(cue.s, props.piece(cue.s, dear, "hand", cue.who))


def counter(cue: Cue) -> None:
    spell = cue.subject("hand")
    if spell is cue.s.star:
        supplies.furnish(cue.s, acting.spell_effect(spell.face))
    acting.cast(cue.s, spell, hold=True)
    cue.s.waiting.append(spell)
    cause(cue.s, t.CounterSpell, spell, other(spell.holder))


def target(cue: Cue) -> None:
    tests = source_tests(cue.when.source)
    by = cue.who if cue.when.player else holders(cue.s, tests)[-1]
    acting.aim_at(cue.s, cue.anyone(props.A_CREATURE, cue.s.you), by, tests)


def crime(cue: Cue) -> None:
    acting.aim_at(cue.s, other(cue.who), cue.who)


def activate(cue: Cue) -> None:
    s, when = cue.s, cue.when
    if "mana" in when.tags:
        mana(cue)
        return
    ability: t.Ability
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
        allowed = holders(s, tests)
        source, ability = s.put(tool.card, cue.who if cue.who in allowed else allowed[0], "battlefield"), tool.ability
    assert isinstance(ability, t.Activated)
    acting.activate(s, source, ability, pricing=cue.pricing)


def _plain_source(s: Stage, tests: tuple[t.Filter, ...]) -> Tool:
    """With an ability that costs generic mana, and makes none."""
    for tool in s.extras.tools(t.ManaCost):
        is_dear = isinstance(tool.instruction, t.ManaCost) and supplies.mana_in(tool.instruction.symbols).count("C") > 1
        is_apt = isinstance(tool.ability, t.Activated) and tool.ability.zone == "battlefield" and is_dear
        if (
            is_apt
            and passes(tool.card.faces[0], tests)
            and not mentions(tool.ability, t.AddMana, t.AddManaOfType, t.DoubleMana)
        ):
            return tool
    raise NoBoard("no real card was found with such an ability")


def mana(cue: Cue) -> None:
    s, tests = cue.s, source_tests(cue.when.subject)
    if passes(t.Face("", types=("land",), supertypes=("basic",), subtypes=tuple(BASIC_LAND_TYPES)), tests):
        named = [kind for kind, mana in BASIC_LAND_TYPES.items() if t.IsType(kind) in tests or mana == cue.when.detail]
        land = t.Named(FILLER) if cue.when.detail == "C" else t.IsType([*named, "forest"][0])
        source = cue.subject(also=None if THIS in tests else land)
        s.moves.append(Move("activate", source))
    else:
        allowed = holders(s, tests)
        cause(
            s, t.AddMana, by=cue.who if cue.who in allowed else allowed[0], source=(*tests, t.Status("permanent_card"))
        )
