"""Objects that would die, be destroyed, be discarded or leave, and go elsewhere."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import bare, substitute
from apnap.cards.grammar.build import (
    END_OF_TURN,
    IS_THIS,
    IS_YOU,
    THIS,
    Abilities,
    Effects,
    all_of,
    any_of,
    dying,
    lasting,
)
from apnap.cards.grammar.instructions.sentences import Sentence
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY, Party, involving
from apnap.cards.grammar.replacements.instead import replacing
from apnap.cards.grammar.triggers.causes import DISCARD, HOSTILE, YOU_ARE_FORCED
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

_IT = "(it|that card|that creature)"
_LEAVES = t.When(EventKind.MOVE, subject=PARTY, origin=Zone.BATTLEFIELD)
_EXILE = t.ChangeDestination(Zone.EXILE)


@rule("would_move", "<party> would die")
def would_die(party: Party) -> t.When | None:
    return involving(party, dying(PARTY))


@rule("would_move", "<party> would be put into <graveyard_of> from <=the battlefield|anywhere>")
def would_go_to_graveyard(party: Party, subject: t.Filter, origin: str) -> t.When | None:
    return involving(party, dying(subject).but(origin=None if origin == "anywhere" else Zone.BATTLEFIELD))


@rule("would_move", "a card or token would be put into <graveyard_of> from anywhere")
def anything_would_go_to_graveyard(subject: t.Filter) -> t.When:
    anything = any_of(t.Status("card"), t.Status("token"))
    return t.When(EventKind.MOVE, subject=substitute(subject, PARTY, anything), destination=Zone.GRAVEYARD)


phrases(
    "other_destination",
    {
        f"exile {_IT}": t.ChangeDestination(Zone.EXILE),
        f"shuffle {_IT} into its owner's library": t.ChangeDestination(Zone.LIBRARY, "shuffled"),
        f"put {_IT} on top of its owner's library": t.ChangeDestination(Zone.LIBRARY, "top"),
        f"put {_IT} on the bottom of its owner's library": t.ChangeDestination(Zone.LIBRARY, "bottom"),
        f"return {_IT} to its owner's hand": t.ChangeDestination(Zone.HAND),
    },
)


@rule("other_destination", "<other_destination> and <clause>")
def elsewhere_and(how: t.ChangeDestination, effect: t.Effect) -> t.Replacement | None:
    return None if how.then else how.but(then=effect)


rule("statement", "if <would_move> , (instead <other_destination>|<other_destination> instead)")(replacing)


@rule("statement", "if <would_move> , reveal ~ and <other_destination> instead")
def reveal_and_go_elsewhere(event: t.When, how: t.ChangeDestination) -> Effects | None:
    """Revealing only shows the other players that the effect applies."""
    return replacing(event, how) if bare(event).but(origin=None) is dying().but(origin=None) else None


@rule("sentence", "if <object> would die this turn , exile it instead")
def exile_if_it_dies(what: t.Ref) -> Sentence:
    return Sentence("plain", lasting(replacing(dying(t.Is(what)), t.ChangeDestination(Zone.EXILE)), END_OF_TURN))


@rule("would_move", "<party> would leave the battlefield")
def would_leave(party: Party) -> t.When | None:
    return involving(party, _LEAVES)


@rule("would_move", "<party> would be put into <graveyard_of>")
def would_be_buried(party: Party, subject: t.Filter) -> t.When | None:
    return involving(party, dying(subject)) if party.kind == "permanent" else None


@rule(
    "statement",
    "if <would_move> or (a|an) <noun> not on the battlefield would be put into <graveyard_of> ,"
    " <other_destination> instead",
)
def from_there_or_elsewhere(event: t.When, noun: Noun, owned: t.Filter, how: t.Replacement) -> Effects | None:
    if event.origin != Zone.BATTLEFIELD or noun.kind != "card":
        return None
    card = substitute(owned, PARTY, all_of(noun.anywhere(), t.Not(t.InZone(Zone.BATTLEFIELD))))
    return replacing(event, how) + replacing(t.When(EventKind.MOVE, card, destination=Zone.GRAVEYARD), how)


phrases(
    "other_destination",
    {
        "that card is revealed and put on the bottom of that player's library": t.ChangeDestination(
            Zone.LIBRARY, "bottom"
        )
    },
)


@rule("statement", "if <would_move> , exile it instead of putting it anywhere else")
def only_exile(event: t.When) -> Effects:
    return replacing(event, _EXILE)


@rule("other_destination", "exile (it|that card) with <counters> on it")
def exiled_with_counters(counters: tuple[str, t.Amount]) -> t.Replacement:
    return _EXILE.but(then=t.PutCounters(t.Role("subject"), *counters))


@rule("statement", "if <would_move> , you may <other_destination> instead")
def may_go_elsewhere(event: t.When, how: t.Replacement) -> Effects:
    return (t.Replace(event, how, optional=True),)


@rule("sentence", "if <object> would leave the battlefield , exile it instead [of putting it anywhere else]", penalty=1)
def exile_if_it_leaves(what: t.Ref) -> Sentence:
    return Sentence("plain", lasting(replacing(substitute(_LEAVES, PARTY, t.Is(what)), _EXILE), None))


@rule("sentence", "if <would_move> this turn , (instead <other_destination>|<other_destination> instead)", penalty=1)
def elsewhere_this_turn(event: t.When, how: t.Replacement) -> Sentence:
    return Sentence("plain", lasting(replacing(event, how), END_OF_TURN))


@rule("would", "<party> would be destroyed")
def would_be_destroyed(party: Party) -> t.When | None:
    return involving(party, t.When(EventKind.DESTROY, subject=PARTY))


phrases(
    "statement",
    {
        "if ~ would be destroyed , regenerate it": replacing(
            t.When(EventKind.DESTROY, IS_THIS), t.Instead(t.Regenerate(THIS))
        )
    },
)


# Discarding


@rule(
    "ability",
    f"if {HOSTILE} causes you to discard ~ , put it onto the battlefield instead of putting it into your graveyard",
)
def enters_if_discarded() -> Abilities:
    event = DISCARD.but(subject=IS_THIS, player=YOU_ARE_FORCED, destination=Zone.GRAVEYARD)
    return (t.Static(t.Replace(event, t.ChangeDestination(Zone.BATTLEFIELD)), zones=(Zone.HAND,)),)


@rule(
    "statement",
    "if an effect causes you to discard a card , discard it , but you may put it on top of your library instead of"
    " into your graveyard",
)
def may_keep_discards() -> Effects:
    player = all_of(IS_YOU, t.Satisfies(t.CausedBy(t.IsPlayer(), effects_only=True)))
    return (t.Replace(DISCARD.but(player=player, destination=Zone.GRAVEYARD), t.ChangeDestination(Zone.LIBRARY), True),)


@rule(
    "would_move", "(a|an) <adjectives> permanent , spell , or card not on the battlefield would be put into a graveyard"
)
def any_such_would_be_buried(test: t.Filter) -> t.When:
    return t.When(EventKind.MOVE, test, destination=Zone.GRAVEYARD)


@rule("would_move", "a card you didn't control would be put into <graveyard_of> from anywhere")
def anothers_card_would_be_buried(subject: t.Filter) -> t.When:
    card = all_of(t.Status("card"), t.Not(t.ControlledBy(t.You())))
    return t.When(EventKind.MOVE, substitute(subject, PARTY, card), destination=Zone.GRAVEYARD)


rule("would_move", "~ would be put into a graveyard", penalty=2)(dying)
