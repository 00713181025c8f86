"""Leave to cast or play cards: from other zones, at other times, for other costs, or while something resolves."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from apnap.cards.grammar.abilities.costs import Costs
from apnap.cards.grammar.abilities.paragraphs import Abilities
from apnap.cards.grammar.binding.antecedents import UNNAMED_RESULTS
from apnap.cards.grammar.binding.consistency import CHECKS
from apnap.cards.grammar.binding.placeholders import Earlier, Mention, Pronoun, Subject, ThisIn
from apnap.cards.grammar.build import END_OF_TURN, IS_THIS, IS_YOU, YOU, all_of, any_of, cards_in
from apnap.cards.grammar.instructions.sentences import LINKS, Passage, Sentence
from apnap.cards.grammar.parser import Refusal, phrases, rule, same
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.spell_kinds import CAST, Events, narrowed
from apnap.cards.grammar.statics.predicates import Effects, lasting
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import Node, find, rewrite
from apnap.model.tree import casting as c

_ANY = t.IsObject()
_IN_EXILE = t.InZone(Zone.EXILE)
_FREE = "without paying (its|their) mana cost(s)"
_FLASH = "as though (it|they) had flash"
phrases("price", {_FREE: ()})
same("price", "by paying <payment> rather than paying (its|their) mana cost(s)")


# Where the cards are

phrases(
    "supply",
    {
        "from your hand": cards_in(Zone.HAND, YOU),
        "from your graveyard": cards_in(Zone.GRAVEYARD, YOU),
        "from the top of your library": all_of(cards_in(Zone.LIBRARY, YOU), t.Status("top_of_library")),
        "from among [the] cards exiled with ~": t.Is(t.ExiledWithThis()),
        "from among cards you own exiled with ~": all_of(t.OwnedBy(YOU), t.Is(t.ExiledWithThis())),
    },
)
same("supply", "<among>", penalty=1)


@rule("supply", "from among cards you exiled that have <counter_kind> counters on them")
def exiled_with_counters(kind: str) -> t.Filter:
    return all_of(_IN_EXILE, t.Status("card"), t.HasCounter(kind), c.ExiledBy(YOU))


@rule("land_kind", "<noun>")
def land_kind(noun: Noun) -> t.Filter | None:
    lands = noun.plural and noun.kind == "permanent" and t.IsType("land") in find(noun.anywhere(), t.IsType)
    return noun.anywhere() if lands else None


@rule("all_spells", "<noun>", "<noun> and <noun>")
def all_spells(*nouns: Noun) -> t.Filter | None:
    fitting = all(noun.plural and noun.kind == "spell" for noun in nouns)
    return any_of(*(noun.anywhere() for noun in nouns)) if fitting else None


def _is_card(ref: t.Ref) -> bool:
    if isinstance(ref, Mention) and isinstance(ref.ref, t.Target | t.Each):
        return t.Status("card") in find(ref.ref, t.Status)
    return isinstance(ref, Pronoun | ThisIn) or (isinstance(ref, Mention) and isinstance(ref.ref, Earlier | t.This))


@rule("playable", "<objects>")
def playable(cards: t.Ref) -> t.Ref | None:
    return cards if _is_card(cards) else None


phrases("playable", {"cards exiled with ~": t.ExiledWithThis()})


# Leave that lasts. A `leave` is for nobody yet, and `_ANY` stands in for the player.


@rule("leave", "<=play|cast> <playable>")
def to_play_those(verb: str, cards: t.Ref) -> c.MayPlay | None:
    return None if isinstance(cards, ThisIn) else c.MayPlay(_ANY, t.Is(cards), _ANY if verb == "play" else None, _ANY)


@rule("leave", "play <land_kind> [(and|or) cast <all_spells>] <supply>")
def to_play_from(lands: t.Filter | None, spells: t.Filter | None, cards: t.Filter) -> c.MayPlay:
    return c.MayPlay(_ANY, cards, lands, spells)


@rule("leave", "cast <all_spells> <supply>")
def to_cast_from(spells: t.Filter, cards: t.Filter) -> c.MayPlay:
    return to_play_from(None, spells, cards)


@rule("leave", "play cards <supply>")
def to_play_any_from(cards: t.Filter) -> c.MayPlay:
    return to_play_from(_ANY, _ANY, cards)


@rule("leave", "<leave> <price>")
def at_a_price(leave: c.MayPlay, costs: Costs) -> c.MayPlay | None:
    return leave.but(costs=costs) if leave.costs is None else None


@rule("permission", "<actor> may <leave>")
def may_play(players: t.Filter, leave: c.MayPlay) -> c.MayPlay:
    return leave.but(who=players)


@rule("statement", "<permission>")
def permission(leave: c.MayPlay) -> Effects:
    return (leave,)


@rule("one_leave", "<=cast|play> (a|an) <noun> <supply> [<price>]")
def one_spell(verb: str, noun: Noun, cards: t.Filter, costs: Costs | None) -> c.MayPlay | None:
    if noun.plural or noun.kind != ("spell" if verb == "cast" else "permanent"):
        return None
    lands, spells = (None, noun.anywhere()) if verb == "cast" else (noun.anywhere(), None)
    return c.MayPlay(IS_YOU, cards, lands, spells, costs, once=True)


@rule("ability", "<=once during each of your turns|once each turn> , you may <one_leave>")
def once_a_turn(when: str, leave: c.MayPlay) -> Abilities:
    return (t.Static(leave, YOUR_TURN if "your" in when else None),)


@rule("clause", "you may <one_leave> <duration>")
def once_for_now(leave: c.MayPlay, duration: t.Duration) -> t.Effect:
    return t.Apply(leave, duration)


@rule("instruction", "<duration> , you may <one_leave>")
def for_now_once(duration: t.Duration, leave: c.MayPlay) -> t.Effect:
    return t.Apply(leave, duration)


@rule("clause", "<permission> <duration> <price>")
def for_now_at_a_price(leave: c.MayPlay, duration: t.Duration, costs: Costs) -> t.Effect:
    return t.Apply(leave.but(costs=costs), duration)


_WHILE_EXILED = "for as long as (it|they|that card|those cards) remain(s) exiled"


@rule("clause", f"<permission> {_WHILE_EXILED}", f"{_WHILE_EXILED} , <permission>")
def while_exiled(leave: c.MayPlay) -> t.Effect:
    """A card that leaves exile is a new object, of which the effect says nothing."""
    return t.Apply(leave.but(cards=all_of(_IN_EXILE, leave.cards)))


def _amended(effect: Any, kinds: tuple[type[Node], ...], **changes: object) -> Any:
    """The effect with its one leave to cast changed, or None if it has not just one."""
    found = [node for kind in kinds for node in find(effect, kind)]
    return rewrite(effect, lambda node: node.but(**changes) if node is found[0] else node) if len(found) == 1 else None


_THAT_SPELL = "(it|them|that spell|those spells)"
same(
    "any_mana_for_it",
    f"(you|they) <any_mana> to cast {_THAT_SPELL}",
    f"mana of any <=type> can be spent to cast {_THAT_SPELL}",
)


@rule("instruction", "<instruction> , and <any_mana_for_it>")
def with_any_mana(effect: t.Effect, what: str) -> t.Effect | None:
    amended: t.Effect | None = _amended(effect, (c.MayPlay,), spend_as=what)
    return amended


@rule("statement", "<permission> , and <any_mana_for_it>")
def permission_with_any_mana(leave: c.MayPlay, what: str) -> Effects:
    return (leave.but(spend_as=what),)


rule("sentence", "[if you cast a spell this way ,] <any_mana_for_it>")(lambda what: Sentence("any mana", what))
_EXILED = "if (that spell|a spell cast this way) would be put into (a|your) graveyard [this turn] , exile it instead"
phrases("sentence", {_EXILED: Sentence("then exiled", True)})


def _amending(field: str, *kinds: type[Node]) -> Callable[[Passage, Sentence], Passage | None]:
    def link(passage: Passage, sentence: Sentence) -> Passage | None:
        last = _amended(passage.parts[-1], kinds, **{field: sentence.effect})
        return last and passage.with_last(last, passage.open_branch)

    return link


LINKS.update({"any mana": _amending("spend_as", c.MayPlay), "then exiled": _amending("exiled", c.MayPlay, c.MayCast)})


@rule("ability", f"<ability> . {_EXILED}")
def static_then_exiled(abilities: Abilities) -> Abilities | None:
    amended = _amended(abilities[0], (c.MayPlay,), exiled=True) if isinstance(abilities[0], t.Static) else None
    return amended and (amended, *abilities[1:])


def _leave_follows_the_exile(ability: t.Ability, face: t.Face) -> None:
    """After "exile it if ...", leave to cast "that card" may or may not hang on the condition."""
    for block in find(ability, t.Steps):
        for first, then in pairwise(block.steps):
            maybe = isinstance(first, t.If) and first.otherwise is None and first.then
            if isinstance(maybe, t.Move) and any(each.cards is t.Is(maybe.what) for each in find(then, c.MayPlay)):
                raise Refusal("it is not clear how far the condition reaches")


CHECKS.append(_leave_follows_the_exile)


# A card's own leave


@rule("own_leave", "you may cast ~ from <=your graveyard|exile>")
def from_there(zone: str) -> c.CastFrom:
    return c.CastFrom(Zone(zone.removeprefix("your ")))


@rule("own_leave", "<own_leave> (as long as|if) <condition>")
def from_there_if(leave: c.CastFrom, condition: t.Condition) -> c.CastFrom | None:
    return None if leave.only_if else leave.but(only_if=condition)


@rule("own_leave", "<own_leave> using its <=blitz|bestow> ability")
def from_there_using(leave: c.CastFrom, name: str) -> c.CastFrom:
    return leave.but(using=name)


@rule("own_leave", "<own_leave> by <paying> in addition to paying its other costs")
def from_there_for_more(leave: c.CastFrom, costs: Costs) -> c.CastFrom:
    return leave.but(extra=leave.extra + costs)


same("paying", "paying <payment>")
rule("paying", "<paying> and <paying>", penalty=1)(lambda first, second: first + second)


@rule("paying", "<=discarding|sacrificing> <counted_noun>")
def giving_up(verb: str, counted: tuple[tuple[t.Amount, t.Amount | None], Noun]) -> Costs | None:
    span, noun = counted
    if verb == "discarding":
        cards = t.Chosen(all_of(cards_in(Zone.HAND, YOU), *noun.tests), *span)
        return (t.Perform(t.Discard(cards)),) if noun.kind == "card" and not noun.zone else None
    permanents = t.Chosen(all_of(noun.located(), t.ControlledBy(YOU)), *span)
    return (t.Perform(t.Sacrifice(permanents)),) if noun.kind == "permanent" else None


rule("ability", "<own_leave>")(lambda leave: (leave,))


@rule("ability", "you may cast ~ from your graveyard <price>")
def from_the_graveyard_for(costs: Costs) -> Abilities:
    return (t.AlternativeCost(costs, "alternative", Zone.GRAVEYARD),)


# Other times and costs


@rule("statement", f"<player_group> may cast <castings> {_FLASH}")
def with_flash(players: t.Filter, events: Events) -> Effects:
    return tuple(c.AnyTime(event.but(player=players)) for event in events)


@rule("clause", f"you may cast <castings> this turn {_FLASH}")
def with_flash_this_turn(events: Events) -> t.Effect:
    return lasting(with_flash(IS_YOU, events), END_OF_TURN)


@rule("ability", f"[if <condition> ,] you may cast ~ {_FLASH}")
def own_flash(condition: t.Condition | None) -> Abilities | None:
    unknown = condition is not None and find(condition, c.Targets)  # the timing is judged before targets are chosen
    return None if unknown else (t.Static(c.AnyTime(CAST.but(subject=IS_THIS)), condition),)


@rule("ability", f"you may cast ~ {_FLASH} if <condition>")
def own_flash_if(condition: t.Condition) -> Abilities | None:
    return own_flash(condition)


@rule("ability", f"you may cast ~ {_FLASH} if you pay <payment> more to cast it")
def flash_for_more(costs: Costs) -> Abilities:
    return (c.FlashFor(costs),)


@rule("statement", "you may activate <activations> any time you could cast an instant")
def activate_any_time(event: t.When) -> Effects | None:
    return (c.AnyTime(event.but(player=IS_YOU)),) if event.tags else None


@rule("statement", "you may activate <activations> as though those creatures had haste")
def activate_at_once(event: t.When) -> Effects:
    return (c.AsThoughHasty(event.but(player=IS_YOU)),)


@rule("statement", f"<player_group> may cast <all_spells> {_FREE}")
def for_free(players: t.Filter, test: t.Filter) -> Effects:
    return (c.OtherCost(narrowed(CAST, test).but(player=players), ()),)


@rule("statement", "you may <cost> rather than pay the mana cost for <castings_by>")
def for_another_cost(costs: Costs, events: Events) -> Effects:
    return tuple(c.OtherCost(event, costs) for event in events)


# Lands, and the top of the library

phrases("more_lands", {"an additional land": 1, "any number of lands": -1})
same("more_lands", "[up to] <integer> additional lands")


@rule("statement", "<player_group> may play <more_lands> (on|during) each of (your|their) turns")
def extra_lands(players: t.Filter, count: int) -> Effects:
    return (c.ExtraLands(players, None if count < 0 else count),)


@rule("clause", "you may play <more_lands> this turn")
def extra_lands_this_turn(count: int) -> t.Effect:
    return lasting(extra_lands(IS_YOU, count), END_OF_TURN)


phrases(
    "statement",
    {
        "you may look at the top card of your library any time": (c.SeesTop(IS_YOU),),
        "play with the top card of your library revealed": (c.SeesTop(IS_YOU, revealed=True),),
        "players play with the top card of their libraries revealed": (c.SeesTop(t.IsPlayer(), revealed=True),),
    },
)


# Casting at once (608.2g)


@rule("casting_now", "<=cast|play> <playable> [<price>]")
def cast_those(verb: str, cards: t.Ref, costs: Costs | None) -> c.MayCast:
    described = cards.ref.filter if isinstance(cards, Mention) and isinstance(cards.ref, t.Target) else _ANY
    limits = [test for test in find(described, t.Measures) if not find(test, Mention)]  # they bind the spell (601.3e)
    return c.MayCast(cards, all_of(*limits) if limits else None, costs, who=Subject(), lands=verb == "play")


@rule("casting_now", "cast <how_many> <noun> <supply> [<price>]")
def cast_some(
    span: tuple[t.Amount, t.Amount | None], noun: Noun, cards: t.Filter, costs: Costs | None
) -> c.MayCast | None:
    most = span[1]
    if noun.kind != "spell" or isinstance(most, t.Quantity) or span[0] not in (0, 1):
        return None
    return c.MayCast(t.Each(cards), noun.anywhere() if noun.tests else None, costs, most, Subject())


@rule("order", "may <casting_now>")
@rule("deed", "may <casting_now>")
def may_cast(casting: c.MayCast) -> t.Effect:
    return t.May(casting, who=Subject())


@rule("instruction", "copy <playable> . you may cast the (copy|copies) [<price>]")
@rule("instruction", "you may copy <playable> . if you do , you may cast the copy [<price>]")
def cast_a_copy(cards: t.Ref, costs: Costs | None) -> t.Effect:
    return t.May(c.MayCast(cards, costs=costs, copies=True))


@rule("order", "discover <number>")
def discover(most: t.Amount) -> t.Effect:
    return c.Cascade(most, keeps=True)


UNNAMED_RESULTS.add(c.Cascade)
