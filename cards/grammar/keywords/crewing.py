"""Crew, saddle and teamwork, which tap creatures for their power (702.122, 702.171, 702.194)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun, Subject
from apnap.cards.grammar.build import (
    CREATURE,
    IS_THIS,
    ON_FIELD,
    THIS,
    Abilities,
    Effects,
    all_of,
    any_of,
    steps,
    until_end_of_turn,
)
from apnap.cards.grammar.keywords.parts import READY_CREATURE, keyword, performing
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.history.objects import CANDIDATE, happened
from apnap.cards.grammar.phrases.parties import PARTY
from apnap.cards.grammar.statics.predicates import IT
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

_OTHERS = all_of(READY_CREATURE, t.Not(IS_THIS))


@rule("keyword", "crew <integer>")
def crew(power: int) -> Abilities:
    animation = until_end_of_turn(THIS, t.AddTypes(("artifact", "creature")))
    return keyword("crew", t.Activated((t.TapForPower(_OTHERS, power),), animation))


@rule("keyword", "saddle <integer>")
def saddle(power: int) -> Abilities:
    cost = t.TapForPower(_OTHERS, power, "saddle")
    return keyword("saddle", t.Activated((cost,), t.BecomeSaddled(THIS), as_sorcery=True))


@rule("keyword", "teamwork <integer>")
def teamwork(power: int) -> Abilities:
    return keyword("teamwork", t.AdditionalCost((t.TapForPower(READY_CREATURE, power, "teamwork"),), "teamwork"))


# Being saddled or crewed

_SADDLED = t.Satisfies(happened(performing("become saddled", CANDIDATE)))

phrases("adjective", {"saddled": _SADDLED})
phrases("happening", {f"becomes {state}": performing(f"become {state}", PARTY) for state in ("saddled", "crewed")})
phrases("happening", {"attacks while saddled": t.When(EventKind.ATTACK, all_of(PARTY, _SADDLED))})
phrases("action", {"become(s) saddled until end of turn": t.BecomeSaddled(Subject())})

# The creatures that are tapped

phrases("vehicle_use", {"crew(s) (a vehicle|vehicles)": "crew", "saddle(s) (a mount|mounts)": "saddle"})
_USED = {"crew": t.IsType("vehicle"), "saddle": t.IsType("mount")}


@rule("happening", "<vehicle_use>")
def helps(purpose: str) -> t.When:
    return performing(purpose, PARTY).but(source=_USED[purpose])


_EITHER_USE = t.When(EventKind.KEYWORD_ACTION, PARTY, source=any_of(*_USED.values()), tags=("tapped for its power",))
rule("happening", "saddles a mount or crews a vehicle", penalty=-1)(lambda: _EITHER_USE)
rule("object", "<@> that mount or vehicle")(lambda at: Pronoun("mount", at))


@rule("befell", "<=crewed|saddled> <past_party>")
def helped(word: str, used: t.Filter) -> t.When:
    return performing("crew" if word == "crewed" else "saddle", PARTY).but(source=used)


@rule("qualifier", "<=crewed|saddled> by <past_party> this turn")
def helped_by(word: str, creature: t.Filter) -> t.Filter:
    return t.Satisfies(happened(helped(word, CANDIDATE).but(subject=creature)))


rule("vehicle_uses", "<vehicle_use>", "<vehicle_use> and <vehicle_use>")(lambda *purposes: purposes)


@rule("predicate", "<vehicle_uses> as though (its|their) power were <integer> greater")
def helps_with_more(purposes: tuple[str, ...], bonus: int) -> Effects:
    return (t.HelpsWith(IT, purposes, bonus),)


@rule("predicate", "<vehicle_uses> using (its|their) toughness rather than (its|their) power")
def helps_with_toughness(purposes: tuple[str, ...]) -> Effects:
    return (t.HelpsWith(IT, purposes, by_toughness=True),)


_NO_CREWING = t.Forbid(performing("crew", IT))
_NO_FIGHTING = tuple(t.Forbid(t.When(kind, IT)) for kind in (EventKind.ATTACK, EventKind.BLOCK))
phrases(
    "predicate",
    {"can't crew vehicles": (_NO_CREWING,), "can't attack , block , or crew vehicles": (*_NO_FIGHTING, _NO_CREWING)},
)


@rule(
    "order",
    "exile <@> it and up to one creature that saddled it this turn , then return those cards <destination>",
)
def flicker_with_its_rider(at: int, back: t.Move) -> t.Effect:
    mount = Pronoun("object", at)
    rode = happened(performing("saddle", CANDIDATE).but(source=t.Is(mount)))
    rider = t.Chosen(all_of(ON_FIELD, CREATURE, t.Satisfies(rode)), 0, 1)
    return steps(t.Move(t.Together((mount, rider)), Zone.EXILE), back.but(what=t.ThisWay("exiled")))
