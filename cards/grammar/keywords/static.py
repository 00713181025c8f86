"""Keywords that stand for triggered abilities, static abilities and replacement effects."""

from __future__ import annotations

from apnap.cards.grammar.abilities.costs import Costs
from apnap.cards.grammar.abilities.paragraphs import Abilities
from apnap.cards.grammar.build import (
    CREATURE,
    IS_THIS,
    IS_YOU,
    ON_FIELD,
    OPPONENT,
    THIS,
    YOU,
    all_of,
    cards_in,
    dying,
    entering,
    steps,
    times,
)
from apnap.cards.grammar.keywords.general import keyword
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import Effects, said_of
from apnap.cards.grammar.statics.restrictions import cannot_block
from apnap.cards.grammar.triggers.conditions_of_triggers import last_counter_removed
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.tree import designations as d
from apnap.model.tree.turns import Phasing

_SUBJECT = t.Role("subject")
_UPKEEP = t.When(EventKind.STEP, player=IS_YOU, detail=TurnStep.UPKEEP)
_YOURS = all_of(ON_FIELD, t.ControlledBy(YOU))
_YOUR_CREATURE = all_of(_YOURS, CREATURE)
_ANOTHER_CREATURE = all_of(CREATURE, t.Not(IS_THIS))
_GROWN = t.Fits(THIS, t.HasCounter("+1/+1"))
_ONE_COUNTER = t.EntersWithCounters("+1/+1", 1)


def _on(event: t.When, effect: t.Effect, condition: t.Condition | None = None) -> t.Ability:
    return t.Triggered((event,), effect, condition)


def _as_it_enters(how: t.Replacement, condition: t.Condition | None = None) -> t.Ability:
    return t.Static(t.Replace(entering(), how), condition)


def _arrives_on(color: str, types: tuple[str, ...], size: int) -> t.Ability:
    name = " ".join([*map(str.title, types), "Token"])
    bearer = t.Face(name, None, color, (), ("creature",), types, size, size)
    return _on(entering(), steps(t.CreateTokens(bearer), t.Attach(THIS, t.ThisWay("created"))))


def _bound_to(time: str) -> tuple[t.Ability, ...]:
    fixed = t.Forbid(t.When(EventKind.TRANSFORM, subject=IS_THIS, without=("day_or_night",)))
    return t.Static(d.BoundTo(time)), t.Static(fixed)


def _is_single(ref: t.Ref) -> t.Condition:
    return t.Untrue(t.Exists(d.PairedWith(ref)))


_FREE = all_of(_YOUR_CREATURE, t.Satisfies(_is_single(t.Candidate())))
_OTHER_FREE = all_of(_FREE, t.Not(IS_THIS))
_IS_FREE = t.AllTrue((t.Fits(THIS, ON_FIELD), t.Fits(THIS, _FREE)))
_SOULBOND = (
    _on(entering(), t.May(d.Pair(t.Chosen(_OTHER_FREE))), t.AllTrue((_IS_FREE, t.Exists(t.Each(_OTHER_FREE))))),
    _on(
        entering(all_of(_ANOTHER_CREATURE, t.ControlledBy(YOU))),
        t.May(d.Pair(_SUBJECT)),
        t.AllTrue((_IS_FREE, t.Fits(_SUBJECT, _FREE))),
    ),
)
_VANISHES = (
    _on(_UPKEEP, t.RemoveCounters(THIS, "time"), t.Fits(THIS, t.HasCounter("time"))),
    last_counter_removed("time").doing(t.Sacrifice(THIS)),
)
_HASTY = t.EntersChanged((t.Grant(t.Keyword("haste")),))
_SHIELDS_ITS_HOST = t.Instead(steps(t.RemoveDamage(_SUBJECT), t.Destroy(THIS)))
_TEN_PERMANENTS = t.Compare(t.Count(t.Each(_YOURS)), ">=", 10)

MEANINGS: dict[str, tuple[t.Ability, ...]] = {
    "daybound": (_as_it_enters(t.EntersTransformed(), d.TimeIs("night")), *_bound_to("day")),
    "nightbound": _bound_to("night"),
    "exploit": (_on(entering(), t.May(d.Exploit(t.Chosen(_YOUR_CREATURE)))),),
    "friends forever": (t.BeforeTheGame("friends forever"),),
    "job select": (_arrives_on("", ("hero",), 1),),
    "living metal": (
        t.Static(t.Modify(THIS, (t.AddTypes(("artifact", "creature")),)), t.Fits(t.ActivePlayer(), IS_YOU)),
    ),
    "phasing": (t.Static(Phasing()),),
    "ravenous": (
        _as_it_enters(t.EntersWithCounters("+1/+1", t.X())),
        _on(entering(), t.Draw(), t.Compare(t.X(), ">=", 5)),
    ),
    "riot": (_as_it_enters(t.AsEnters(t.May(t.ReplaceEntry(_ONE_COUNTER), otherwise=t.ReplaceEntry(_HASTY)))),),
    "soulbond": _SOULBOND,
    "umbra armor": (t.Static(t.Replace(t.When(EventKind.DESTROY, subject=t.Is(t.Host())), _SHIELDS_ITS_HOST)),),
    "unleash": (t.Static(t.Replace(entering(), _ONE_COUNTER, optional=True)), t.Static(cannot_block(IS_THIS), _GROWN)),
    "vanishing": _VANISHES,
}
phrases("keyword", {name: keyword(name, *means) for name, means in MEANINGS.items()})
phrases("keyword", {"for mirrodin !": keyword("for mirrodin!", _arrives_on("R", ("rebel",), 2))})

# On an instant or sorcery the word is an instruction (702.131a).
phrases("ability", {"ascend": keyword("ascend", t.Static(d.Ascends(), _TEN_PERMANENTS))})
phrases("instruction", {"ascend": t.If(_TEN_PERMANENTS, d.Ascend())})


@rule("keyword", "vanishing <integer>")
def vanishing(count: int) -> Abilities:
    return keyword("vanishing", _as_it_enters(t.EntersWithCounters("time", count)), *_VANISHES)


@rule("keyword", "graft <integer>")
def graft(count: int) -> Abilities:
    gift = _on(entering(_ANOTHER_CREATURE), t.May(t.MoveCounter(THIS, _SUBJECT, "+1/+1")), _GROWN)
    return keyword("graft", _as_it_enters(t.EntersWithCounters("+1/+1", count)), gift)


@rule("keyword", "dredge <integer>")
def dredge(count: int) -> Abilities:
    instead = t.Replace(
        t.When(EventKind.DRAW, player=IS_YOU), t.Instead(steps(t.Mill(count), t.Move(THIS, Zone.HAND))), True
    )
    enough = t.Compare(t.Count(t.Each(cards_in(Zone.LIBRARY, YOU))), ">=", count)
    return keyword("dredge", t.Static(instead, enough, (Zone.GRAVEYARD,)))


@rule("keyword", "devour [<type>] <integer>")
def devour(kind: str | None, count: int) -> Abilities:
    meal = t.Sacrifice(t.Chosen(all_of(_YOURS, t.IsType(kind or "creature")), 0, None))
    growth = t.EntersWithCounters("+1/+1", times(count, t.Count(t.ThisWay("sacrificed"))))
    return keyword("devour", _as_it_enters(t.AsEnters(steps(meal, t.ReplaceEntry(growth)))))


@rule("keyword", "bloodthirst x")
def bloodthirst_x() -> Abilities:
    dealt = t.Happened(t.When(EventKind.DAMAGE, subject=OPPONENT), summed=True)
    return keyword("bloodthirst", _as_it_enters(t.EntersWithCounters("+1/+1", dealt)))


@rule("keyword", "absorb <integer>")
def absorb(count: int) -> Abilities:
    return keyword("absorb", t.Static(t.Replace(t.When(EventKind.DAMAGE, subject=IS_THIS), t.Prevent(count))))


@rule("keyword", "level up <keyword_cost>")
def level_up(costs: Costs) -> Abilities:
    return keyword("level up", t.Activated(costs, t.PutCounters(THIS, "level"), as_sorcery=True))


@rule("keyword", "champion (a|an) <noun>")
def champion(noun: Noun) -> Abilities | None:
    if noun.kind != "permanent":
        return None
    stand_in = t.Move(t.Chosen(all_of(_YOURS, t.Not(IS_THIS), *noun.tests)), Zone.EXILE)
    back = t.Move(t.ExiledWithThis(by_one=True), Zone.BATTLEFIELD, owners_control=True)
    leaves = t.When(EventKind.MOVE, subject=IS_THIS, origin=Zone.BATTLEFIELD)
    return keyword("champion", _on(entering(), t.May(stand_in, otherwise=t.Sacrifice(THIS))), _on(leaves, back))


@rule("keyword", "recover <keyword_cost>")
def recover(costs: Costs) -> Abilities:
    choice = t.MayPay(costs, t.Move(THIS, Zone.HAND), t.Move(THIS, Zone.EXILE))
    return keyword("recover", t.Triggered((dying(all_of(CREATURE, t.OwnedBy(YOU))),), choice, zones=(Zone.GRAVEYARD,)))


@rule("keyword", "partner with <name>")
def partner_with(name: str) -> Abilities:
    player, found = t.Targeted(0), t.ThisWay("chosen")
    search = t.Search(all_of(cards_in(Zone.LIBRARY, player), t.Named(name)), who=player)
    fetch = steps(search, t.Reveal(found), t.Move(found, Zone.HAND), t.Shuffle(player))
    return keyword("partner", _on(entering(), t.May(fetch, who=t.Target(0, t.IsPlayer()))))


@rule("ability", "as long as ~ is paired with another creature , (both creatures|each of those creatures) <predicates>")
def while_paired(effects: Effects) -> Abilities:
    partner = d.PairedWith(THIS)
    return tuple(t.Static(effect, t.Exists(partner)) for effect in said_of(t.Together((THIS, partner)), effects))
