"""What can't be done, for the rest of the turn, by those that were dealt damage, or to save those that would die."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Earlier, Pronoun
from apnap.cards.grammar.build import END_OF_TURN, Effects, Events, all_of, dying, lasting, steps
from apnap.cards.grammar.instructions.sentences import Sentence
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.statics.predicates import said_of
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

_DAMAGED = Earlier("damaged")


@rule("clause", "(a creature|creatures) dealt damage this way <predicate> <short_while>", penalty=1)
def the_damaged_cannot(effects: Effects, duration: t.Duration) -> t.Effect | None:
    them = t.Labelled("damaged creatures", t.Those(_DAMAGED, all_of(t.IsObject(), t.IsType("creature"))))
    if not all(isinstance(each, t.Forbid) for each in effects):
        return None
    return steps(t.Select(them), lasting(said_of(t.Role(them.label), effects), duration))


@rule("clause", "players dealt damage this way can't <player_acts> this turn")
def damaged_players_cannot(events: Events) -> t.Effect:
    them = t.Labelled("damaged players", t.Those(_DAMAGED, t.IsPlayer()))
    bans = tuple(t.Forbid(event.but(player=t.Is(t.Role(them.label)))) for event in events)
    return steps(t.Select(them), lasting(bans, END_OF_TURN))


# Regeneration


@rule("instruction", "<object> <predicate> this turn , and if it would die this turn , exile it instead")
def doomed(what: t.Ref, effects: Effects) -> t.Effect | None:
    exiled = t.Replace(dying(t.Is(what)), t.ChangeDestination(Zone.EXILE))
    are_bans = all(isinstance(each, t.Forbid) for each in effects)
    return lasting((*said_of(what, effects), exiled), END_OF_TURN) if are_bans else None


phrases("sentence", {"(the creature|artifacts destroyed this way) can't be regenerated": Sentence("bury", None)})
rule("order", "destroy <object> and it can't be regenerated")(lambda what: t.Destroy(what, no_regeneration=True))


@rule("instruction", "<@> its activated abilities can't be activated", penalty=4)
def silenced_for_good(at: int) -> t.Effect:
    return t.Apply(t.Forbid(t.When(EventKind.ACTIVATE, t.Is(Pronoun("object", at)))))
