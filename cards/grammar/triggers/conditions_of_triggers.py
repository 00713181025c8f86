"""Further trigger conditions: changes of zone, counters, places in the turn's order, chapters, and triggers that an
instruction sets up for the rest of the turn."""

from __future__ import annotations

from apnap.cards.grammar.abilities.paragraphs import Abilities
from apnap.cards.grammar.binding.placeholders import Mention, bare, is_single, substitute
from apnap.cards.grammar.build import (
    END_OF_TURN,
    IS_THIS,
    IS_YOU,
    ON_FIELD,
    OPPONENT,
    YOU,
    all_of,
    any_of,
    dying,
    entering,
    steps,
)
from apnap.cards.grammar.instructions.sentences import Passage, whole_passage
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.triggers.events import PARTY, Party, Trigger, at_step, happens_to, involving, party_of
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.node import find
from apnap.model.state import STEPS
from apnap.model.tree.designations import Monarch, ReachesChapter

_YOURS = all_of(PARTY, t.OwnedBy(YOU))
_TAPPED = t.Status("tapped")
_EXILED = t.When(EventKind.MOVE, subject=PARTY, origin=Zone.BATTLEFIELD, destination=Zone.EXILE)
_CYCLES = t.When(EventKind.ACTIVATE, tags=("cycling",))
_DISCARDED = t.When(EventKind.MOVE, subject=PARTY, origin=Zone.HAND, tags=("discard",))
_MILLED = t.When(EventKind.MOVE, subject=PARTY, origin=Zone.LIBRARY, tags=("mill",))
_SACRIFICED = t.When(EventKind.MOVE, subject=PARTY, origin=Zone.BATTLEFIELD, tags=("sacrifice",))
_CREATED = entering(PARTY).but(tags=("create",))
_OPPONENTS_TURN = t.Fits(t.ActivePlayer(), OPPONENT)


# What happens to an object

phrases(
    "happening",
    {
        "enter(s) tapped": entering(all_of(PARTY, _TAPPED)),
        "enter(s) untapped": entering(all_of(PARTY, t.Not(_TAPPED))),
        "enter(s) under an opponent's control": entering(all_of(PARTY, t.ControlledBy(t.Each(OPPONENT)))),
        "enter(s) from a graveyard": entering(PARTY).but(origin=Zone.GRAVEYARD),
        "enter(s) from your graveyard": entering(_YOURS).but(origin=Zone.GRAVEYARD),
        "enter(s) from exile": entering(PARTY).but(origin=Zone.EXILE),
        "(is|are) put into exile from the battlefield": _EXILED,
        "(is|are) returned to your hand from the battlefield": _EXILED.but(subject=_YOURS, destination=Zone.HAND),
        "(is|are) put into your hand from your graveyard": t.When(
            EventKind.MOVE, _YOURS, origin=Zone.GRAVEYARD, destination=Zone.HAND
        ),
        "(is|are) milled": _MILLED,
        "(is|are) sacrificed": _SACRIFICED,
        "is dealt noncombat damage": t.When(EventKind.DAMAGE, subject=PARTY, without=("combat",)),
        "(is|are) exiled from the battlefield": _EXILED,
        "phases in": t.When(EventKind.PHASE_IN, subject=PARTY),
        "phases out": t.When(EventKind.PHASE_OUT, subject=PARTY),
        "transforms": t.When(EventKind.TRANSFORM, subject=PARTY),
        "becomes the target of a spell or ability you control": t.When(EventKind.TARGET, subject=PARTY, player=IS_YOU),
    },
)


@rule("happening", "(is|are) put into <graveyard_of> from (your|a|their|its owner's) <=library|hand>")
def put_into_graveyard_from(subject: t.Filter, origin: Zone) -> t.When:
    return dying(subject).but(origin=origin)


@rule("happening", "leave(s) <graveyard_of>")
def leaves_graveyard(subject: t.Filter) -> t.When:
    return t.When(EventKind.MOVE, subject=subject, origin=Zone.GRAVEYARD)


@rule("happening", "becomes the target of (a|an) <noun>", penalty=1)
def targeted_by(noun: Noun) -> t.When | None:
    return (
        t.When(EventKind.TARGET, subject=PARTY, source=noun.located())
        if noun.kind == "spell" and not noun.plural
        else None
    )


@rule("happening", "becomes attached to <victim>")
def attached_to(host: t.Filter) -> t.When:
    return t.When(EventKind.ATTACH, subject=PARTY, source=host)


@rule("event", "<party> is put into <graveyard_of>")
def put_into_graveyard(party: Party, subject: t.Filter) -> Trigger | None:
    """With no zone named, only a permanent is plainly coming from the battlefield."""
    is_permanent = party.kind == "permanent" or bare(party.moving) is t.Is(t.Host())
    return happens_to(party, dying(subject)) if is_permanent else None


@rule("event", "<party> die(s) or (is|are) put into exile")
def dies_or_is_exiled(party: Party) -> Trigger | None:
    return happens_to(party, dying(PARTY), _EXILED)


@rule("event", "<party> leave(s) the battlefield without dying")
def leaves_alive(party: Party) -> Trigger | None:
    zones = (Zone.HAND, Zone.LIBRARY, Zone.EXILE, Zone.COMMAND, Zone.GONE)
    return happens_to(party, *(_EXILED.but(destination=zone) for zone in zones))


@rule("triggers", "(when|whenever) <party> <happening> or <happening>", penalty=3)
def either_happens(party: Party, one: t.When, other: t.When) -> tuple[Trigger, Trigger] | None:
    """For two kinds of event that are grouped in different ways."""
    first, second = happens_to(party, one), happens_to(party, other)
    apart = one.kind != other.kind and EventKind.BLOCK not in (one.kind, other.kind)
    return (first, second) if first and second and apart else None


@rule("party", "~ and/or one or more other <noun>")
def this_and_others(noun: Noun) -> Party | None:
    others = party_of(noun, "one or more")
    if others.test is None or noun.kind != "permanent":
        return None
    return others._replace(test=any_of(IS_THIS, others.test), moving=any_of(IS_THIS, others.moving))


@rule("party", "an <=enchanted|equipped> <noun>", penalty=1)
def with_an_attachment(status: str, noun: Noun) -> Party | None:
    return None if noun.plural or noun.kind != "permanent" else party_of(noun.that(t.Status(status)))


_COMMANDER = all_of(t.Status("commander"), t.OwnedBy(YOU))
phrases("party", {"your commander": Party(all_of(ON_FIELD, _COMMANDER), _COMMANDER)})
phrases("some_player", {"the chosen player": all_of(t.IsPlayer(), t.Is(t.ChosenPlayer()))})


@rule("event", "you or a permanent you control becomes the target of a spell or ability an opponent controls")
def yours_is_targeted() -> Trigger:
    return Trigger((t.When(EventKind.TARGET, any_of(IS_YOU, all_of(ON_FIELD, t.ControlledBy(YOU))), OPPONENT),))


@rule("event", "a spell or ability you control counters a spell")
def you_counter() -> Trigger:
    return Trigger((t.When(EventKind.COUNTER, t.Status("spell"), IS_YOU),))


@rule("event", "~ [<=enters or>] transforms into ~")
def transforms_into_this(or_enters: str | None) -> Trigger:
    """It has this ability only once it is this face."""
    turned = t.When(EventKind.TRANSFORM, subject=IS_THIS)
    return Trigger((entering(), turned) if or_enters else (turned,))


@rule("event", "<party> exploits (a|an) <noun>")
def exploits(party: Party, noun: Noun) -> Trigger | None:
    event = t.When(EventKind.MOVE, noun.anywhere(), source=party.test, origin=Zone.BATTLEFIELD, tags=("exploit",))
    return Trigger((event,)) if party.test and party.number != "one or more" else None


@rule("event", "~ becomes level <integer>")
def becomes_level(level: int) -> Trigger:
    return Trigger((t.When(EventKind.GAIN_LEVEL, subject=IS_THIS, detail=str(level)),))


@rule("victim", "a player or battle")
def player_or_battle() -> t.Filter:
    return any_of(t.IsPlayer(), all_of(ON_FIELD, t.IsType("battle")))


@rule("event", "<some_player> is dealt <damage_kind>")
def player_is_dealt(player: t.Filter, event: t.When) -> Trigger:
    return Trigger((event.but(subject=player),), per="subject")


# Counters


@rule("event", "(a|an) [<counter_kind>] counter is <=put on|removed from> <victim>")
def each_counter(kind: str | None, how: str, subject: t.Filter) -> Trigger:
    return Trigger(
        (t.When(EventKind.PUT_COUNTERS if how == "put on" else EventKind.REMOVE_COUNTERS, subject, detail=kind),),
        per="unit",
    )


@rule("event", "one or more counters are put on <victim>")
def any_counters_put_on(subject: t.Filter) -> Trigger:
    return Trigger((t.When(EventKind.PUT_COUNTERS, subject),), per="subject")


@rule("event", "one or more [<counter_kind>] counters are removed from <victim>")
def counters_removed(kind: str | None, subject: t.Filter) -> Trigger:
    return Trigger((t.When(EventKind.REMOVE_COUNTERS, subject, detail=kind),), per="subject")


@rule("event", "you put <=a|one or more> [<counter_kind>] counter(s) on <victim>")
def you_put_counters(number: str, kind: str | None, subject: t.Filter) -> Trigger:
    return Trigger(
        (t.When(EventKind.PUT_COUNTERS, subject, IS_YOU, detail=kind),), per="unit" if number == "a" else "subject"
    )


@rule("event", "the last <counter_kind> counter is removed from ~")
def last_counter_removed(kind: str) -> Trigger:
    removed = Trigger((t.When(EventKind.REMOVE_COUNTERS, IS_THIS, detail=kind),), per="subject")
    return removed.only_while(t.Compare(t.CountersOn(t.This(), kind), "==", 0))


@rule("event", "the <ordinal> <counter_kind> counter is put on ~")
def nth_counter(place: int, kind: str) -> Trigger:
    """122.7."""
    held = t.CountersOn(t.This(), kind)
    before = t.Plus((held, t.Times(-1, t.EventAmount())))
    reached = t.AllTrue((t.Compare(before, "<", place), t.Compare(held, ">=", place)))
    return Trigger((t.When(EventKind.PUT_COUNTERS, IS_THIS, detail=kind),), provided=reached, per="subject")


# What a player does

phrases(
    "doing",
    {
        "cycle(s) a card": _CYCLES.but(subject=t.Status("card")),
        "cycle ~": _CYCLES.but(subject=IS_THIS),
        "cycle another card": _CYCLES.but(
            subject=t.Status("card")
        ),  # this is on the battlefield, so any card is another
        # To cycle a card is to discard it, and the ability triggers once (702.29d).
        "cycle(s) or discard(s) (a|another) card": substitute(_DISCARDED, PARTY, t.Status("card")),
        "discard ~": substitute(_DISCARDED, PARTY, IS_THIS),
        "draw(s) a card except the first one (they|you) draw in each of (their|your) draw steps": t.When(
            EventKind.DRAW, without=("first_in_draw_step",)
        ),
        "shuffle(s) (their|your) library": t.When(EventKind.SHUFFLE),
        "loses the game": t.When(EventKind.LOSE_GAME),
        "become(s) the monarch": t.When(EventKind.BECOME_MONARCH),
    },
)
phrases(
    "moving_act", {"sacrifice(s)": _SACRIFICED, "discard(s)": _DISCARDED, "mill(s)": _MILLED, "create(s)": _CREATED}
)


@rule("doing", "<=mill|mills|create|creates> <party>")
def mills_or_creates(verb: str, party: Party) -> t.When | None:
    return involving(party, _MILLED if verb.startswith("mill") else _CREATED) if party.number == "a" else None


@rule("event", "<some_player> <moving_act> one or more <noun>")
def moves_several(player: t.Filter, event: t.When, noun: Noun) -> Trigger | None:
    moved = involving(party_of(noun), event)
    if moved is None:
        return None
    return Trigger((moved.but(player=player),), batched=True, per=None if player is IS_YOU else "player")


@rule("event", "<some_player> <moving_act> or <moving_act> <party>")
def moves_either_way(player: t.Filter, one: t.When, other: t.When, party: Party) -> Trigger | None:
    events = tuple(moved.but(player=player) for event in (one, other) if (moved := involving(party, event)))
    return Trigger(events) if len(events) == 2 and party.number == "a" else None


@rule("event", "<some_player> <doing> or <doing>", penalty=1)
def does_either(player: t.Filter, one: t.When, other: t.When) -> Trigger | None:
    """In "play a land or cast a spell from exile", the zone may belong to both verbs."""
    shared = (
        other.kind in (EventKind.CAST, EventKind.PLAY_LAND)
        and (other.origin or other.without or other.tags)
        and not one.origin
    )
    return None if shared else Trigger((one.but(player=player), other.but(player=player)))


phrases(
    "event",
    {
        "you (gain or lose|lose or gain) life": Trigger(
            tuple(t.When(k, player=IS_YOU) for k in (EventKind.GAIN_LIFE, EventKind.LOSE_LIFE))
        ),
        "you scry or surveil": Trigger(
            tuple(t.When(kind, player=IS_YOU) for kind in (EventKind.SCRY, EventKind.SURVEIL))
        ),
        "day becomes night or night becomes day": Trigger((t.When(EventKind.DAY_OR_NIGHT),)),
    },
)


# Which of the turn's events it is

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
phrases("ordinal", {word: place for place, word in enumerate(_ORDINALS.split(), 1)})
_EACH_TURN = "(each turn|in a turn)"


def _own(player: t.Filter, event: t.When, place: int) -> Trigger:
    """Each player's events are counted apart."""
    counted = bare(event).but(player=IS_YOU if player is IS_YOU else t.Is(t.Role("player")))
    assert isinstance(counted, t.When)
    return Trigger((event.but(player=player),), ordinal=t.Ordinal(place, t.Happened(counted)))


@rule("event", f"<some_player> cast(s) (your|their) <ordinal> <noun> {_EACH_TURN}")
def casts_nth(player: t.Filter, place: int, noun: Noun) -> Trigger | None:
    return _own(player, t.When(EventKind.CAST, subject=noun.anywhere()), place) if noun.kind == "spell" else None


@rule("event", "you cast your <ordinal> <noun> during <=each opponent's turn|each of your turns>")
def casts_nth_during(place: int, noun: Noun, turn: str) -> Trigger | None:
    trigger = casts_nth(IS_YOU, place, noun)
    return trigger and trigger.only_while(_OPPONENTS_TURN if "opponent" in turn else t.Fits(t.ActivePlayer(), IS_YOU))


@rule("event", f"<some_player> draw(s) (your|their) <ordinal> card {_EACH_TURN}")
def draws_nth(player: t.Filter, place: int) -> Trigger:
    return _own(player, t.When(EventKind.DRAW), place)


@rule("event", "<some_player> <doing> for the <ordinal> time each turn")
def does_for_the_nth_time(player: t.Filter, event: t.When, place: int) -> Trigger:
    return _own(player, event, place)


@rule("event", "you <doing> for the first time during each of your turns")
def first_in_your_turn(event: t.When) -> Trigger:
    return _own(IS_YOU, event, 1).only_while(t.Fits(t.ActivePlayer(), IS_YOU))


@rule("event", "<party> <happening> for the first time each turn")
def happens_for_the_first_time(party: Party, event: t.When) -> Trigger | None:
    """ "A creature" has a first time of its own, which an object that moves can't have."""
    trigger = happens_to(party, event)
    if trigger is None or (party.number == "a" and (event.kind == EventKind.MOVE or event.subject is not PARTY)):
        return None
    counted = event.but(subject=t.Is(t.Role("subject"))) if party.number == "a" else bare(trigger.events[0])
    assert isinstance(counted, t.When)
    return trigger._replace(ordinal=t.Ordinal(1, t.Happened(counted)))


@rule("trigger", "(when|whenever) <event> during an opponent's turn")
def in_an_opponents_turn(trigger: Trigger) -> Trigger:
    return trigger.only_while(_OPPONENTS_TURN)


@rule("trigger", "(when|whenever) <event> during combat")
def in_combat(trigger: Trigger) -> Trigger:
    return trigger.only_while(t.DuringStep(STEPS[STEPS.index(TurnStep.BEGIN_COMBAT) : STEPS.index(TurnStep.MAIN2)]))


@rule("trigger", "(when|whenever) <some_player> <doing> during their turn")
def in_their_turn(player: t.Filter, event: t.When) -> Trigger:
    return Trigger((event.but(player=player),), provided=t.Fits(t.ActivePlayer(), t.Is(t.Role("player"))))


@rule("on_revealing", "[<on_revealing>] . whenever you reveal (a|an) <noun> this way , <^> <effect>")
def on_revealing(before: Abilities | None, noun: Noun, word: str, effect: t.Effect) -> Abilities | None:
    if noun.kind != "card" or noun.plural or noun.zone or word == "if":
        return None
    first = _own(IS_YOU, t.When(EventKind.DRAW), 1)
    return (*(before or ()), first._replace(events=(t.When(EventKind.DRAW, noun.anywhere(), IS_YOU),)).doing(effect))


@rule("ability", "reveal the first card you draw <=each turn|on each of your turns> <on_revealing>")
def reveals_the_first_draw(when: str, abilities: Abilities) -> Abilities:
    """The triggered abilities are linked to the revealing (603.11), so they are about that one draw."""
    turn = t.Fits(t.ActivePlayer(), IS_YOU) if "your" in when else None
    return tuple(ability.but(provided=turn) for ability in abilities)


# Steps

phrases("whose_turn", {"the monarch's": all_of(t.IsPlayer(), t.Is(Monarch()))})
phrases(
    "trigger",
    {
        "at the beginning of each of your postcombat main phases": at_step(IS_YOU, TurnStep.MAIN2),
        "at the beginning of each of your main phases": Trigger(
            at_step(IS_YOU, TurnStep.MAIN1).events + at_step(IS_YOU, TurnStep.MAIN2).events
        ),
        "at end of combat on your turn": at_step(IS_YOU, TurnStep.END_COMBAT),
    },
)


# Chapters (714.2)

_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


@rule("chapters", f"[<chapters> ,] <={'|'.join(_NUMERALS)}>")
def chapters(before: tuple[int, ...] | None, numeral: str) -> tuple[int, ...]:
    return (*(before or ()), _NUMERALS.index(numeral) + 1)


@rule("ability", "<chapters> — <effect>")
def chapter_abilities(numbers: tuple[int, ...], effect: t.Effect) -> Abilities | None:
    if len(numbers) > 1 and any(modal.fresh for modal in find(effect, t.Modal)):
        return None
    lore = Trigger((t.When(EventKind.PUT_COUNTERS, IS_THIS, detail="lore"),), per="subject")
    return tuple(lore.only_while(ReachesChapter(number)).doing(effect) for number in numbers)


# Delayed triggers with a duration (603.7b)


def _delayed(trigger: Trigger, word: str, passage: Passage, duration: t.Duration, repeats: bool) -> t.Effect | None:
    effect = whole_passage(passage)
    if effect is None or word == "if" or trigger.zones != t.ON_BATTLEFIELD:
        return None
    return t.Delayed(trigger.doing(effect), duration, repeats)


@rule("instruction", "<duration> , <trigger> , <^> <passage>")
def until_then_whenever(duration: t.Duration, trigger: Trigger, word: str, passage: Passage) -> t.Effect | None:
    return _delayed(trigger, word, passage, duration, repeats=True)


@rule("instruction", "(when|whenever) <event> this turn , <^> <passage>")
def whenever_this_turn(trigger: Trigger, word: str, passage: Passage) -> t.Effect | None:
    return _delayed(trigger, word, passage, END_OF_TURN, repeats=True)


@rule("instruction", "when you next <doing> this turn , <^> <passage>")
def when_you_next(event: t.When, word: str, passage: Passage) -> t.Effect | None:
    return _delayed(Trigger((event.but(player=IS_YOU),)), word, passage, END_OF_TURN, repeats=False)


@rule("instruction", "(when|whenever) <object> <happening> this turn , <^> <passage>", penalty=1)
def when_that_one(what: t.Ref, event: t.When, word: str, passage: Passage) -> t.Effect | None:
    trigger = happens_to(Party(t.Is(what), t.Is(what), "any", "the"), event)
    later = trigger and _delayed(trigger, word, passage, END_OF_TURN, repeats=True)
    if later is None or not is_single(what):
        return None
    return steps(t.Select(what), later) if isinstance(what, Mention) and isinstance(what.ref, t.Target) else later


@rule("instruction", "<moment> , pay <payment> . if you don't , <clauses>")
def debt(moment: t.When, costs: tuple[t.Cost, ...], penalty: t.Effect) -> t.Effect:
    return t.Delayed(t.Triggered((moment,), t.MayPay((*costs, t.Compulsory()), otherwise=penalty)))


@rule("instruction", "at the beginning of your next main phase , <clauses>", penalty=1)
def at_next_main_phase(effect: t.Effect) -> t.Effect:
    return t.Delayed(
        t.Triggered(at_step(IS_YOU, TurnStep.MAIN1).events + at_step(IS_YOU, TurnStep.MAIN2).events, effect)
    )


# Abilities about triggering (603.2d)

phrases("cause", {"entering": (entering(PARTY),), "dying": (dying(PARTY),)})
phrases("cause", {"entering or dying": (entering(PARTY), dying(PARTY))})
phrases("cause", {"attacking": (t.When(EventKind.ATTACK, subject=PARTY),)})
phrases("cause", {"entering or leaving the battlefield": (entering(PARTY), _EXILED.but(destination=None))})
_AGAIN = "(that ability|it) triggers an additional time"


def _causes(party: Party, events: tuple[t.When, ...]) -> list[t.When]:
    found = [cause for event in events if (cause := involving(party, event))]
    return found if len(found) == len(events) else []


@rule("statement", "<noun> <cause> don't cause abilities [of <permanent_group>] to trigger")
def no_triggers(noun: Noun, events: tuple[t.When, ...], holder: t.Filter | None) -> tuple[t.Continuous, ...] | None:
    return tuple(t.NoTriggers(cause, holder) for cause in _causes(party_of(noun), events)) or None


@rule("statement", f"if <party> <cause> causes a triggered ability of <party> to trigger , {_AGAIN}")
def triggers_again(party: Party, events: tuple[t.When, ...], holder: Party) -> tuple[t.Continuous, ...] | None:
    return tuple(t.TriggersAgain(cause, holder.test) for cause in _causes(party, events) if holder.test) or None


@rule("statement", f"if (a triggered|an) ability of <party> triggers , {_AGAIN}")
def always_triggers_again(holder: Party) -> tuple[t.Continuous, ...] | None:
    return (t.TriggersAgain(t.When(EventKind.ANY), holder.test),) if holder.test else None
