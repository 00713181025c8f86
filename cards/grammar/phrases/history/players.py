"""What players have done this turn. Whoever has since left the game still counts (800.4i)."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from apnap.cards.grammar.binding.placeholders import Pronoun, Subject, with_subject
from apnap.cards.grammar.build import IS_YOU, OPPONENT, YOU, Events, all_of, entering
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.comparisons import SOME, Comparison
from apnap.cards.grammar.phrases.conditions import Quantified
from apnap.cards.grammar.phrases.history.objects import GENERAL, how_many_befell, number_put_into_a_graveyard
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY
from apnap.cards.grammar.phrases.references import they
from apnap.cards.grammar.phrases.spells import narrowed
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone


class Record(NamedTuple):
    """What a player, who is `Subject()`, has done: so much of it, within the bound."""

    amount: t.Amount
    bound: Comparison = SOME

    def holds(self, who: t.Ref) -> t.Condition:
        return t.Compare(with_subject(self.amount, who), *self.bound)

    def needs_a_deed(self) -> bool:
        op, number = self.bound
        return isinstance(number, int) and ((op in (">=", "==") and number > 0) or (op == ">" and number >= 0))


# What a player did to objects

_DOER = t.Is(Subject())


def _is_plain_card(noun: Noun) -> bool:
    return noun.kind == "card" and not noun.tests


def casting(noun: Noun) -> t.When | None:
    return t.When(EventKind.CAST, noun.anywhere() if noun.tests else None) if noun.kind == "spell" else None


def _moved(kind: str, **fields: object) -> Callable[[Noun], t.When | None]:
    return lambda noun: t.When(EventKind.MOVE, noun.anywhere()).but(**fields) if noun.kind == kind else None


_DEEDS: dict[str, Callable[[Noun], t.When | None]] = {
    "cast": casting,
    "(draw|drew|drawn)": lambda noun: t.When(EventKind.DRAW) if _is_plain_card(noun) else None,
    "(cycle|cycled)": lambda noun: t.When(EventKind.ACTIVATE, tags=("cycling",)) if _is_plain_card(noun) else None,
    "(discard|discarded)": _moved("card", origin=Zone.HAND, tags=("discard",)),
    "(sacrifice|sacrificed)": _moved("permanent", origin=Zone.BATTLEFIELD, tags=("sacrifice",)),
    "(create|created)": _moved("permanent", destination=Zone.BATTLEFIELD, tags=("create",)),
    "(play|played)": lambda noun: t.When(EventKind.PLAY_LAND) if noun.anywhere() is t.IsType("land") else None,
    "(attack|attacked) with": lambda noun: (
        t.When(EventKind.ATTACK, noun.located()) if noun.kind == "permanent" else None
    ),
}
phrases("past_verb", _DEEDS)


def _number_done(verb: Callable[[Noun], t.When | None], noun: Noun, player: t.Filter | None) -> t.Amount | None:
    event = verb(noun)
    if event is None:
        return None
    count = t.Happened(event.but(player=player))
    return t.Participants("subject", count) if event.kind == EventKind.ATTACK else count


@rule("past_deed", "<past_verb> <past_quantified>")
def did_to_so_many(verb: Callable[[Noun], t.When | None], quantified: Quantified) -> Record | None:
    count = _number_done(verb, quantified[1], _DOER)
    return None if count is None else Record(count, quantified[0])


@rule("past_deed", "cast <past_quantified> from <=your hand|a graveyard|exile>")
def cast_from(quantified: Quantified, place: str) -> Record | None:
    event = casting(quantified[1])
    return Record(t.Happened(event.but(player=_DOER, origin=place.split()[-1])), quantified[0]) if event else None


def _entered_under(noun: Noun, who: t.Ref) -> t.Amount | None:
    return how_many_befell(noun, (entering(all_of(PARTY, t.ControlledBy(who))),))


@rule("past_deed", "had <past_quantified> enter under (your|their) control")
def had_enter(quantified: Quantified) -> Record | None:
    count = _entered_under(quantified[1], Subject())
    return None if count is None else Record(count, quantified[0])


@rule("tally", "<past_noun> you had enter under your control this turn")
def number_entered(noun: Noun) -> t.Amount | None:
    return _entered_under(noun, YOU)


@rule("past_deed", "had <past_quantified> put into (your|their) graveyard from anywhere")
def had_put_into_graveyard(quantified: Quantified) -> Record | None:
    count = number_put_into_a_graveyard(quantified[1], all_of(PARTY, t.OwnedBy(Subject())), "anywhere")
    return None if count is None else Record(count, quantified[0])


# What else a player did, or had done to them

phrases("life_change", {"(gain|gained)": EventKind.GAIN_LIFE, "(lose|lost)": EventKind.LOSE_LIFE})


def _life(kind: EventKind, player: t.Filter | None) -> t.Amount:
    return t.Happened(t.When(kind, player=player), summed=True)


@rule("past_deed", "<life_change> [<bound>] life")
def life_changed(kind: EventKind, bound: Comparison | None) -> Record:
    return Record(_life(kind, _DOER), bound or SOME)


_DESCENT = all_of(t.Status("card"), t.Status("permanent_card"), t.OwnedBy(Subject()))
_DESCENTS = t.Happened(t.When(EventKind.MOVE, subject=_DESCENT, destination=Zone.GRAVEYARD))  # 700.11
phrases(
    "past_deed",
    {
        "gained or lost life": Record(t.Plus((_life(EventKind.GAIN_LIFE, _DOER), _life(EventKind.LOSE_LIFE, _DOER)))),
        "gained and lost life": Record(
            t.Times(*(t.Happened(t.When(kind, player=_DOER)) for kind in (EventKind.GAIN_LIFE, EventKind.LOSE_LIFE)))
        ),
        "(attack|attacked)": Record(t.Happened(t.When(EventKind.ATTACK, player=_DOER))),
        "committed a crime": Record(t.Happened(t.When(EventKind.CRIME, player=_DOER))),
        "surveilled": Record(t.Happened(t.When(EventKind.SURVEIL, player=_DOER))),
        "searched (your|their) library": Record(
            t.Happened(t.When(EventKind.SEARCH, player=_DOER, without=("another's library",)))
        ),
        "descended": Record(_DESCENTS),
        "activate a loyalty ability of a planeswalker": Record(
            t.Happened(t.When(EventKind.ACTIVATE, t.IsType("planeswalker"), _DOER, tags=("loyalty",)))
        ),
    },
)

phrases("tally", {"time(s) you descended this turn": with_subject(_DESCENTS, YOU)})


@rule("past_deed", "(was|were|been) dealt [<bound>] <damage_kind> [by <past_party>]")
def was_damaged(bound: Comparison | None, event: t.When, source: t.Filter | None) -> Record | None:
    total = t.Happened(event.but(subject=_DOER, source=source), summed=True)
    # "Three or more damage by a Wall" might be by one Wall.
    return Record(total, bound or SOME) if bound is None or source is None or isinstance(source, t.Is) else None


@rule("past_deed", "(was|were|been) dealt <damage_kind> by <past_quantified>")
def was_damaged_by_so_many(event: t.When, quantified: Quantified) -> Record | None:
    bound, noun = quantified
    sources = noun.located()
    count = t.Participants("source", t.Happened(event.but(subject=_DOER, source=sources)))
    return None if sources is None or bound == SOME else Record(count, bound)


@rule("past_deed", "put (a|an|one or more) [<counter_kind>] counter(s) on <past_party>")
def put_counters(kind: str | None, on: t.Filter) -> Record:
    return Record(t.Happened(t.When(EventKind.PUT_COUNTERS, on, _DOER, detail=kind)))


@rule("past_deed", "(was|were) attacked [by <past_party>]")
def was_attacked(attacker: t.Filter | None) -> Record:
    return Record(t.Happened(t.When(EventKind.ATTACK, attacker, source=_DOER)))


@rule("fact", "<past_player> (was|were) attacked this turn by <past_party>")
def was_attacked_by(who: t.Ref, attacker: t.Filter) -> t.Condition:
    return was_attacked(attacker).holds(who)


same("past_player", "<player> [has|have]")
phrases("past_player", {"you've": YOU})
rule("past_player", "<@> they've")(lambda at: Pronoun("player", at))


@rule("fact", "<past_player> <past_deed> this turn", penalty=GENERAL)
def player_did(who: t.Ref, record: Record) -> t.Condition:
    return record.holds(who)


@rule("fact", "<player> (didn't|haven't|hasn't|weren't|wasn't) <past_deed> this turn")
def player_did_not(who: t.Ref, record: Record) -> t.Condition:
    return t.Untrue(record.holds(who))


@rule("fact", "<past_player> cast both <past_quantified> and <past_quantified> this turn")
def cast_both(who: t.Ref, *wanted: Quantified) -> t.Condition | None:
    records = [record for each in wanted if (record := did_to_so_many(casting, each))]
    return t.AllTrue(tuple(record.holds(who) for record in records)) if len(records) == len(wanted) else None


@rule("tally", "[your|of your] <player_nouns> (who|that) [has|have] <past_deed> this turn")
def players_who_did(who: t.Filter, record: Record) -> t.Amount | None:
    return t.PlayersOfWhom(who, record.holds(t.Candidate())) if record.needs_a_deed() else None


phrases("player_nouns", {"player(s)": t.IsPlayer(), "opponent(s)": OPPONENT})
phrases("one_such_player", {"a player": t.IsPlayer(), "an opponent": OPPONENT, "a player other than you": OPPONENT})


@rule("fact", "<one_such_player> [has] <past_deed> this turn", penalty=GENERAL)
def some_player_did(who: t.Filter, record: Record) -> t.Condition | None:
    count = players_who_did(who, record)
    return None if count is None else t.Compare(count, *SOME)


@rule("player_who_did", "who <past_deed> this turn")
def player_who_did(record: Record) -> t.Filter:
    return t.Satisfies(record.holds(t.Candidate()))


@rule("player_noun", "<player_noun> <player_who_did>")
def such_a_player(test: t.Filter, more: t.Filter) -> t.Filter:
    return all_of(test, more)


rule("past_players", "<past_player>")(t.Is)
phrases("past_players", {"your opponents [have]": OPPONENT})


@rule("tally", "<past_noun> <past_players> <past_verb> this turn", penalty=GENERAL)
def number_done(noun: Noun, player: t.Filter, verb: Callable[[Noun], t.When | None]) -> t.Amount | None:
    return _number_done(verb, noun, player)


@rule("tally", "<past_noun> cast this turn")
def number_cast(noun: Noun) -> t.Amount | None:
    return _number_done(casting, noun, None)


@rule("tally", "1 life <past_players> <life_change> this turn")
@rule("amount", "the [total] [amount of] life <past_players> <life_change> this turn", penalty=GENERAL)
def life_so_far(player: t.Filter, kind: EventKind) -> t.Amount:
    return _life(kind, player)


@rule("amount", "the total life lost by <=all players|your opponents> this turn")
def life_lost_in_all(who: str) -> t.Amount:
    return _life(EventKind.LOSE_LIFE, OPPONENT if who == "your opponents" else None)


@rule("tally", "<past_noun> <past_players> cast <cast_from> this turn")
def number_cast_from(noun: Noun, player: t.Filter, origins: Events) -> t.Amount | None:
    event = casting(noun)
    return t.Happened(narrowed(origins[0], event.subject).but(player=player)) if event and len(origins) == 1 else None


@rule("tally", "<past_noun> put into <they_own> graveyard from anywhere this turn")
def number_lost_by(noun: Noun, owner: t.Ref) -> t.Amount | None:
    return number_put_into_a_graveyard(noun, all_of(PARTY, t.OwnedBy(owner)), "anywhere")


rule("they_own", "<@> their")(they)


@rule("amount", "the <=total|greatest> mana value (of|among) <past_noun> you've cast this turn")
def of_past_spells(how: str, noun: Noun) -> t.Amount | None:
    event = casting(noun)
    return t.OfPastSpells(t.Happened(event.but(player=IS_YOU)), how == "greatest") if event else None


rule("fact", "<past_player> cast <past_quantified> and <past_quantified> this turn")(cast_both)


# A filter about the past would ask who controlled it then, so the player is described and not the object.
@rule("control", "controlled by <one_such_player> <player_who_did>")
def controlled_by_such_a_player(who: t.Filter, more: t.Filter) -> t.Filter:
    return t.ControlledBy(t.Each(all_of(who, more)))


@rule("control", "whose controller <past_deed> this turn")
def whose_controller_did(record: Record) -> t.Filter:
    return controlled_by_such_a_player(t.IsPlayer(), player_who_did(record))


@rule("tally", "<past_noun> sacrificed this turn")
def number_sacrificed(noun: Noun) -> t.Amount | None:
    return _number_done(_DEEDS["(sacrifice|sacrificed)"], noun, None)
