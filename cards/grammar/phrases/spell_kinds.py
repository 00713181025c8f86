"""Kinds of spell and of ability, as other text names them, and what it asks about how a spell was cast."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Other, with_subject
from apnap.cards.grammar.build import IS_YOU, OPPONENT, THIS, YOU, all_of, any_of, entering
from apnap.cards.grammar.keywords.general import kicker_tag
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.amounts import Comparison
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import Effects
from apnap.cards.grammar.triggers.events import Party, Trigger, casts
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.tree import casting as c

Events = tuple[t.When, ...]
CAST = t.When(EventKind.CAST)
ACTIVATE = t.When(EventKind.ACTIVATE)


def was_paid(tag: str) -> t.Condition:
    return t.Compare(t.TimesPaid(tag), ">=", 1)


def is_recorded(entry: str, spell: t.Ref = THIS, by_you: bool = False, yours: bool = False) -> t.Condition:
    return t.Compare(c.Paid(entry, spell, by_you, yours), ">=", 1)


def narrowed(event: t.When, *tests: t.Filter | None) -> t.When:
    subject = all_of(event.subject, *(test for test in tests if test is not t.IsObject()))
    return event.but(subject=None if subject is t.IsObject() else subject)


# Spells

for _ending in ("", "s"):
    phrases("general_noun", {f"permanent spell{_ending}": Noun("spell", bool(_ending), (t.Status("permanent_card"),))})
rule("adjective", "kicked", penalty=2)(lambda: t.Satisfies(is_recorded("kicker", t.Candidate())))


phrases(
    "qualifier",
    {
        "with {x} in (its|their) mana cost(s)": t.Status("x_in_mana_cost"),
        "that has an adventure": t.Status("has_an_adventure"),
        "that shares a creature type with your commander": t.Shares(
            "creature type", t.Each(all_of(t.Status("commander"), t.OwnedBy(YOU)))
        ),
    },
)


@rule("aim", "(a|an|one or more) <noun>")
def aim_at_objects(noun: Noun) -> t.Filter | None:
    return noun.located()


@rule("aim", "(a|an|one or more) <noun> <control>", penalty=-1)
def aim_at_controlled(noun: Noun, control: t.Filter) -> t.Filter | None:
    return noun.that(control).located()


phrases("aim", {"~": t.Is(THIS), "you": IS_YOU, "a player": t.IsPlayer(), "an opponent": OPPONENT})
phrases("aim", {"enchanted (creature|player)": t.Is(t.Host())})
rule("aim", "<aim> or <aim>", penalty=1)(any_of)
rule("targeting", "target(s) <aim>")(c.Targets)


@rule("targeting", "target(s) only <aim>")
def targets_only(aim: t.Filter) -> t.Filter:
    return c.Targets(aim, only=True)


@rule("targeting", "target(s) only a single <noun>")
def targets_only_one(noun: Noun) -> t.Filter | None:
    test = noun.located()
    return test and targets_only(test)


SINGLE_TARGET = t.Satisfies(t.Compare(c.TargetCount(t.Candidate()), "==", 1))
same("aiming", "that <targeting>")
phrases("aiming", {"with a single target": SINGLE_TARGET})
rule("fact", "<object> <targeting>")(t.Fits)


@rule("noun", "<noun> <aiming>")
def spell_that_targets(noun: Noun, test: t.Filter) -> Noun | None:
    return noun.that(test) if noun.kind == "spell" else None


@rule("spell_kind", "[a|an] <noun>")
def spell_kind(noun: Noun) -> t.Filter | None:
    return noun.anywhere() if noun.kind == "spell" and Other() not in noun.tests else None


phrases("spell_kind", {"your commander": all_of(t.Status("commander"), t.OwnedBy(YOU))})
same("spell_kinds", "<spell_kind>")
rule("spell_kinds", "<spell_kind> (and|or) <spell_kind>", penalty=1)(any_of)
phrases(
    "cast_from",
    {
        "from (your|their) (hand|hands)": (CAST.but(tags=("from own hand",)),),
        "from anywhere other than (your|their) (hand|hands)": (CAST.but(without=("from own hand",)),),
        "from your graveyard": (CAST.but(subject=t.OwnedBy(YOU), origin=Zone.GRAVEYARD),),
        "from your library": (CAST.but(subject=t.OwnedBy(YOU), origin=Zone.LIBRARY),),
        "from (a graveyard|graveyards)": (CAST.but(origin=Zone.GRAVEYARD),),
        "from exile": (CAST.but(origin=Zone.EXILE),),
        "from graveyards or libraries": (CAST.but(origin=Zone.GRAVEYARD), CAST.but(origin=Zone.LIBRARY)),
        "from graveyards or from exile": (CAST.but(origin=Zone.GRAVEYARD), CAST.but(origin=Zone.EXILE)),
    },
)


@rule("castings", "<spell_kinds> [<cast_from>]")
def castings(test: t.Filter, origins: Events | None) -> Events:
    return tuple(narrowed(event, test) for event in origins or (CAST,))


same("spell_detail", "<qualifier>", "<aiming>")


@rule("castings_by", "[each] <spell_kinds> <caster> [<cast_from>] [<spell_detail>]")
def castings_by(test: t.Filter, caster: t.Filter, origins: Events | None, detail: t.Filter | None) -> Events:
    return tuple(narrowed(event, detail).but(player=caster) for event in castings(test, origins))


@rule("castings_by", "<spell_kinds>")
def castings_by_anyone(test: t.Filter) -> Events:
    return castings(test, None)


# Abilities


@rule("ability_source", "[a|an] <noun>")
def ability_source(noun: Noun) -> t.Filter | None:
    return noun.located()


@rule("activations", "[an] [activated] (ability|abilities) [of <ability_source>]")
def activations(source: t.Filter | None) -> t.When:
    return ACTIVATE.but(subject=source)


@rule(
    "activations",
    "[a|an] <=equip|cycling|loyalty|ninjutsu|boast|exhaust|crew> (ability|abilities) [of <ability_source>]",
)
def activations_of_a_kind(name: str, source: t.Filter | None) -> t.When:
    return ACTIVATE.but(subject=source, tags=(name,))


@rule("activations", "<activations> that (isn't a mana ability|aren't mana abilities)")
def other_than_mana(event: t.When) -> t.When:
    return event.but(without=("mana",))


rule("acts", "cast <castings>")(lambda events: events)
rule("acts", "activate <activations>")(lambda event: (event,))
rule("acts", "<acts> (or|and|or to) <acts>", penalty=1)(lambda first, second: first + second)


# Triggers and prohibitions


@rule("doing", "cast(s) <party> <cast_from>")
def casts_from(party: Party, origins: Events) -> t.When | None:
    event = casts(party)
    return narrowed(origins[0], event.subject) if event and len(origins) == 1 else None


same("doing", "activate(s) <activations>")


@rule("event", "<some_player> (cast or copy|casts or copies) <party>")
def casts_or_copies(player: t.Filter, party: Party) -> Trigger | None:
    event = casts(party)
    if event is None:
        return None
    copied = t.When(EventKind.COPY, all_of(t.Status("spell"), event.subject), player)
    return Trigger((event.but(subject=copied.subject, player=player), copied))


@rule("event", "<some_player> play(s) <party> or <doing>")
def plays_or_casts(player: t.Filter, land: Party, casting: t.When) -> Trigger | None:
    if casting.kind != EventKind.CAST or casting.origin or casting.tags or casting.without or land.number != "a":
        return None  # a zone at the end belongs to both verbs
    return Trigger((t.When(EventKind.PLAY_LAND, land.moving, player), casting.but(player=player)))


same("actor", "<player_group>")


@rule("actor", "<player>", penalty=1)
def one_actor(player: t.Ref) -> t.Filter:
    return t.Is(player)


@rule("statement", "<actor> can't <acts>", penalty=1)
def cannot_act(players: t.Filter, events: Events) -> Effects:
    return tuple(t.Forbid(event.but(player=players)) for event in events)


@rule("statement", "<spell_kinds> can't be cast")
def cannot_be_cast(test: t.Filter) -> Effects:
    return (t.Forbid(narrowed(CAST, test)),)


@rule("statement", "<actor> can't cast more than one <spell_kind> each turn")
def one_spell_a_turn(players: t.Filter, test: t.Filter) -> Effects:
    event = narrowed(CAST, test)
    has_cast = t.Compare(t.Happened(event.but(player=t.Is(t.Candidate()))), ">=", 1)
    return (t.Forbid(event.but(player=all_of(players, t.Satisfies(has_cast)))),)


@rule("statement", "<actor> can cast spells only any time they could cast a sorcery")
def only_at_sorcery_speed(players: t.Filter) -> Effects:
    return (c.SorcerySpeed(CAST.but(player=players)),)


@rule("statement", "activated abilities of <ability_source> can't be activated unless they're mana abilities")
def only_mana_abilities(sources: t.Filter) -> Effects:
    return (t.Forbid(other_than_mana(activations(sources))),)


@rule(
    "statement", "<object> <predicates> , and its activated abilities can't be activated unless they're mana abilities"
)
def restricted_but_for_mana(what: t.Ref, effects: Effects) -> Effects:
    return with_subject(effects, what) + only_mana_abilities(t.Is(what))


@rule("statement", "<spell_kinds> <caster> can't be countered")
def cannot_be_countered(test: t.Filter, caster: t.Filter) -> Effects:
    return (t.Forbid(t.When(EventKind.COUNTER, spells_cast_by(test, caster))),)


def spells_cast_by(test: t.Filter | None, caster: t.Filter) -> t.Filter:
    controller = t.ControlledBy(YOU if caster is IS_YOU else t.Each(caster))
    return all_of(t.InZone(Zone.STACK), t.Status("spell"), test, controller, t.Not(t.Status("uncast_copy")))


# Keywords that work while the spell is on the stack, and need nothing from the permanent that it may become.
_FOR_SPELLS = frozenset(
    {"affinity", "cascade", "casualty", "conspire", "convoke", "delve", "improvise", "rebound", "replicate", "storm"}
)


def is_for_spells(abilities: tuple[t.Ability, ...]) -> bool:
    return all(isinstance(each, t.Keyword) and each.name in _FOR_SPELLS for each in abilities)


@rule("statement", "[each] <spell_kinds> you cast [<spell_detail>] (has|have) <keyword>")
def spells_have(test: t.Filter, detail: t.Filter | None, abilities: tuple[t.Ability, ...]) -> Effects | None:
    spells = t.Each(spells_cast_by(all_of(test, detail), IS_YOU))
    return (t.Modify(spells, tuple(map(t.Grant, abilities))),) if is_for_spells(abilities) else None


# How it was cast

_ORIGINS = {
    "your hand": Zone.HAND,
    "your graveyard": Zone.GRAVEYARD,
    "a graveyard": Zone.GRAVEYARD,
    "exile": Zone.EXILE,
}
_COSTS = "madness|surge|spectacle|prowl|dash|blitz|emerge|mayhem|sneak|warp|freerunning|additional|web-slinging"


@rule("fact", f"<object> was cast [from <={'|'.join(_ORIGINS)}>]")
def was_cast(spell: t.Ref, origin: str | None, by_you: bool = False) -> t.Condition:
    if origin is None:
        return is_recorded("cast", spell, by_you)
    return is_recorded(f"cast from {_ORIGINS[origin]}", spell, by_you, yours=origin.startswith("your"))


@rule("fact", f"you cast <object> [from <={'|'.join(_ORIGINS)}>]", penalty=1)  # after "when", it is a trigger event
def you_cast(spell: t.Ref, origin: str | None) -> t.Condition:
    return was_cast(spell, origin, by_you=True)


@rule("fact", f"you didn't cast <object> [from <={'|'.join(_ORIGINS)}>]")
def you_did_not_cast(spell: t.Ref, origin: str | None) -> t.Condition:
    return t.Untrue(you_cast(spell, origin))


@rule("fact", f"<object> wasn't cast [from <={'|'.join(_ORIGINS)}>]")
def was_not_cast(spell: t.Ref, origin: str | None) -> t.Condition:
    return t.Untrue(was_cast(spell, origin))


@rule("fact", "<object> was cast from anywhere other than your hand")
def was_cast_from_elsewhere(spell: t.Ref) -> t.Condition:
    return t.AllTrue((was_cast(spell, None), was_not_cast(spell, "your hand")))


@rule("ability", "~ enters with <counters> on it if you <=cast|didn't cast> it from your hand", penalty=-1)
def counters_if_cast(counters: tuple[str, t.Amount], verb: str) -> tuple[t.Ability, ...]:
    condition = (you_cast if verb == "cast" else you_did_not_cast)(THIS, "your hand")
    return (t.Static(t.Replace(entering(), t.EntersWithCounters(*counters)), condition),)


rule("fact", f"(~ 's|its|her|his|their) <={_COSTS}> cost was paid")(was_paid)
phrases(
    "fact",
    {
        "you cast ~ during your main phase": is_recorded("cast in your main phase", by_you=True),
        "(~|it) wasn't kicked": t.Untrue(was_paid("kicker")),
        "(~|it) was bargained": was_paid("bargain"),
        "(~|it) 's bargained": was_paid("bargain"),
        "(~|it) escaped": was_paid("escape"),
        "the gift was promised": was_paid("gift"),
        "the gift wasn't promised": t.Untrue(was_paid("gift")),
    },
)


@rule("fact", "(~|it) was kicked with its <symbols> kicker")
def was_kicked_with(symbols: tuple[str, ...]) -> t.Condition:
    return was_paid(kicker_tag(symbols))


same("spent_on", "spent to cast <object>")


@rule("fact", "<mana> was <spent_on>")
def mana_was_spent(mana: str, spell: t.Ref) -> t.Condition:
    tests = [t.Compare(c.Paid(f"mana {kind}", spell), ">=", mana.count(kind)) for kind in dict.fromkeys(mana)]
    return tests[0] if len(tests) == 1 else t.AllTrue(tuple(tests))


@rule("fact", "<bound> [<color>] mana was <spent_on>")
def so_much_was_spent(bound: Comparison, color: str | None, spell: t.Ref) -> t.Condition:
    return t.Compare(c.Paid(f"mana {color}" if color else "mana", spell), *bound)


phrases("mana_origin", {"{s}": "mana from snow"})
rule("mana_origin", "mana from (a|an) <type>")(lambda name: f"mana from {name}")
rule("fact", "<mana_origin> was <spent_on>")(is_recorded)
rule("tally", "<mana_origin> <spent_on>")(c.Paid)
rule("amount", "the amount of <mana_origin> <spent_on>")(c.Paid)
rule("amount", "the amount of <=mana> <spent_on>")(c.Paid)
rule("tally", "<=mana> <spent_on>")(c.Paid)


@rule("tally", "color(s) of mana <spent_on>")
def colors_spent(spell: t.Ref) -> t.Amount:
    return c.Paid("colors of mana", spell)
