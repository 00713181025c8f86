"""Trigger conditions about an attack as a whole: how many attack, whom, and in what company (508.3)."""

from __future__ import annotations

from apnap.cards.grammar.binding.parties import OTHER_CREATURE
from apnap.cards.grammar.binding.placeholders import Mention, Other, Pronoun, Subject, with_subject
from apnap.cards.grammar.build import IS_THIS, IS_YOU, ON_FIELD, OPPONENT, YOU, all_of, any_of
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.combat import YOUR_SIDE
from apnap.cards.grammar.phrases.comparisons import SOME, Comparison
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY, Party
from apnap.cards.grammar.triggers.events import Trigger, happens_to
from apnap.model import tree as t
from apnap.model.enums import EventKind

_ATTACKERS = t.Role("subject")
_PLANESWALKER = all_of(ON_FIELD, t.IsType("planeswalker"))
_YOUR_PLANESWALKER = all_of(_PLANESWALKER, t.ControlledBy(YOU))

Force = tuple[Comparison, t.Filter]  # how many attack, of which creatures
Defence = tuple[t.Filter, bool]  # what is attacked, and whether each such counts by itself (508.3b, 508.3e)

phrases(
    "defender",
    {
        "the monarch": all_of(t.IsPlayer(), t.Is(t.Monarch())),
        "enchanted opponent": all_of(t.IsPlayer(), t.Is(t.Host())),
        "a player or planeswalker": any_of(t.IsPlayer(), _PLANESWALKER),
        "a planeswalker you control": _YOUR_PLANESWALKER,
        "one of your opponents or a planeswalker an opponent controls": any_of(
            OPPONENT, all_of(_PLANESWALKER, t.ControlledBy(t.Each(OPPONENT)))
        ),
    },
)


@rule("defender", "(a|an) <player_noun> who <player_fact>")
@rule("victim", "(a|an) <player_noun> who <player_fact>")
def player_who(test: t.Filter, fact: t.Condition) -> t.Filter:
    return all_of(test, t.Satisfies(with_subject(fact, t.Candidate())))


same("defender", "<leader>")
same("attacked", "<defender>")
rule("defence", "<defender>")(lambda whom: (whom, True))
phrases(
    "defence",
    {
        "you": (IS_YOU, False),
        "another one of your opponents": (OPPONENT, True),
        "one or more players": (t.IsPlayer(), False),
        "one or more of your opponents": (OPPONENT, False),
        "one or more planeswalkers you control": (_YOUR_PLANESWALKER, False),
        "you and/or one or more planeswalkers you control": (YOUR_SIDE, False),
    },
)


@rule("force", "<bound> <noun>")
def so_many(bound: Comparison, noun: Noun) -> Force | None:
    attackers = noun.located() if noun.kind == "permanent" and noun.plural else None
    return (bound, attackers) if attackers and bound[0] in (">=", "==") and bound[1] != 0 else None


rule("force", "<noun>")(lambda noun: so_many(SOME, noun))


@rule("force", "<bound> <=equipped|enchanted> <noun>")
def so_many_with_attachments(bound: Comparison, status: str, noun: Noun) -> Force | None:
    return so_many(bound, noun.that(t.Status(status)))


def _attack(player: t.Filter | None, defence: Defence | None, force: Force | None) -> Trigger:
    (whom, apart), (bound, attackers) = defence or (None, False), force or (SOME, None)
    enough = None if bound == SOME else t.Compare(t.Count(_ATTACKERS), *bound)
    event = t.When(EventKind.ATTACK, attackers, player, whom)
    return Trigger((event,), batched=True, provided=enough, per="source" if apart else None)


rule("event", "<some_player> attack(s) [<defence>] [with <force>]", penalty=1)(_attack)
rule("deed_of_theirs", "attacks [<defence>] [with <force>]")(lambda defence, force: _attack(None, defence, force))
rule("event", "<force> attack <defence>", penalty=2)(lambda force, defence: _attack(None, defence, force))


@rule("event", "one or more of your opponents are attacked")
def opponents_are_attacked() -> Trigger:
    return _attack(None, (OPPONENT, False), None)


@rule("event", "you attack with <noun> with total power <integer> or greater", penalty=-1)
def attack_in_force(noun: Noun, least: int) -> Trigger | None:
    force = so_many(SOME, noun)
    return force and _attack(IS_YOU, None, force).only_while(t.Compare(t.Stat("power", _ATTACKERS), ">=", least))


@rule("event", "you attack with <party>")
def attack_with_one(party: Party) -> Trigger | None:
    """Once for each such creature (508.3c)."""
    return happens_to(party, t.When(EventKind.ATTACK, PARTY, IS_YOU)) if party.number != "one or more" else None


@rule("event", "you attack with ~ and/or your commander")
def attack_with_either() -> Trigger:
    return _attack(IS_YOU, None, (SOME, any_of(IS_THIS, all_of(t.Status("commander"), t.OwnedBy(YOU)))))


# In company

same("company", "at least <integer>")
phrases("company", {"(a|an|another)": 1})
rule("companions", "[other] <noun>")(lambda noun: None if Other() in noun.tests else noun)


@rule("event", "<object> and <company> <companions> attack")
@rule("event", "you attack with <object> and <company> <companions>")
def attacks_in_company(what: t.Ref, least: int, others: Noun) -> Trigger | None:
    """As attack triggers are checked, the attacking creatures are just those that were declared."""
    if not isinstance(what, Mention) or what.ref not in (t.This(), t.Host()) or others.kind != "permanent":
        return None
    company = t.Each(all_of(ON_FIELD, t.Status("attacking"), *others.tests, t.Not(t.Is(what.ref))))
    return Trigger((t.When(EventKind.ATTACK, t.Is(what)),), provided=t.Compare(t.Count(company), ">=", least))


@rule("fact", "<bound> of <@> those creatures are attacking you and/or planeswalkers you control")
def so_many_attack_you(bound: Comparison, at: int) -> t.Condition:
    return t.Compare(t.Count(t.Those(Pronoun("creature", at, plural=True), t.Attacking(t.Each(YOUR_SIDE)))), *bound)


# Blocks


@rule("event", "<party> <=blocks|becomes blocked by|blocks or becomes blocked by> <force>")
def meets_several(party: Party, how: str, force: Force) -> Trigger | None:
    """Once, however many there are. Only one that blocks can be asked for a number, as the others' role is known."""
    (bound, others), events = force, []
    if party.number != "the" or (bound != SOME and how != "blocks"):
        return None
    if how.startswith("blocks"):
        events.append(t.When(EventKind.BLOCK, subject=party.test, source=others))
    if how.endswith("by"):
        events.append(t.When(EventKind.BLOCK, subject=others, source=party.test))
    enough = None if bound == SOME else t.Compare(t.Count(t.Role("source")), *bound)
    return Trigger(tuple(events), batched=True, provided=enough)


@rule("happening", "attacks <defender> and isn't blocked", "attack <your_side> and aren't blocked")
def goes_unblocked_at(whom: t.Filter) -> t.When:
    return t.When(EventKind.UNBLOCKED, all_of(t.Is(Subject()), t.Attacking(t.Each(all_of(whom)))))


rule("object", "<@> the other creature")(lambda at: Pronoun(OTHER_CREATURE, at))


# Only the active player attacks (506.2).
rule("player", "<@> (the|that) attacking player")(lambda at: Mention(t.ActivePlayer(), at, noun="player"))
rule("object", "<@> the <=attacking|blocking> creature")(lambda at, part: Pronoun(f"{part} creature", at))


@rule("fact", "none of <@> those creatures attacked you")
def none_attacked_you(at: int) -> t.Condition:
    attackers = t.Is(Pronoun("creature", at, plural=True))
    return t.Compare(t.this_combat(t.When(EventKind.ATTACK, attackers, source=IS_YOU)), "==", 0)
