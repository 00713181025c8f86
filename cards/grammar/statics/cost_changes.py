"""What spells and abilities cost beyond what is printed (601.2f)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import is_single
from apnap.cards.grammar.build import (
    ACTIVATE,
    CAST,
    END_OF_TURN,
    IS_THIS,
    IS_YOU,
    OPPONENT,
    THIS,
    YOU,
    Abilities,
    Effects,
    Events,
    all_of,
    times,
)
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.cards.grammar.phrases.history.players import casting
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.spells import narrowed, other_than_mana
from apnap.cards.grammar.statics.casting import is_for_spells, spells_cast_by
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import find

Change = tuple[str, t.ManaCost]  # more or less, and of what
_CAST_THIS = CAST.but(subject=IS_THIS)

same("price_factor", "<multiplier>")
phrases("price_factor", {"for each target beyond the first": t.Plus((t.TargetCount(THIS), -1))})
phrases("price_factor", {"for each target": t.TargetCount(THIS)})

for _verb in ("cast", "activate"):

    @rule(f"change_to_{_verb}", f"cost(s) <symbols> <=more|less> to {_verb} [<price_factor>]")
    def change(symbols: tuple[str, ...], direction: str, count: t.Amount | None) -> Change | None:
        return None if "X" in symbols else (direction, t.ManaCost(symbols, 1 if count is None else count))

    @rule(f"change_to_{_verb}", f"cost(s) {{x}} <=more|less> to {_verb} , where x is <amount>", penalty=-1)
    def change_by_x(direction: str, amount: t.Amount) -> Change:
        return direction, t.ManaCost(("1",), amount)


def _changed(event: t.When, change: Change) -> t.Continuous:
    direction, mana = change
    return t.Surcharge(event, (mana,)) if direction == "more" else t.Discount(event, mana)


# Spells


@rule("ability", "the <ordinal> <past_noun> you cast each turn <cost_change>")
def nth_spell_costs(place: int, noun: Noun, change: t.Amount) -> tuple[t.Ability, ...] | None:
    """The spell being paid for has not yet been cast (601.2i)."""
    event = casting(noun)
    if event is None:
        return None
    event = event.but(player=IS_YOU)
    return (t.Static(t.CostChange(event, change), t.Compare(t.Happened(event), "==", place - 1)),)


@rule("cost_change", "cost(s) <symbol> <=more|less> to cast [<multiplier>]")
def cost_change(symbol: str, direction: str, count: t.Amount | None) -> t.Amount | None:
    if not symbol.isdigit():
        return None
    change = int(symbol) if direction == "more" else -int(symbol)
    return change if count is None else times(change, count)


@rule("statement", "~ <cost_change>")
def own_cost_generic(change: t.Amount) -> Effects:
    return (t.CostChange(t.When(EventKind.CAST, subject=IS_THIS), change),)


phrases("caster", {"you cast": IS_YOU, "your opponents cast": OPPONENT, "a player casts": t.IsPlayer()})


@rule("statement", "[each] <noun> [<caster>] <cost_change>")
def spells_cost_generic(noun: Noun, caster: t.Filter | None, change: t.Amount) -> Effects | None:
    if noun.kind != "spell":
        return None
    return (
        t.CostChange(t.When(EventKind.CAST, subject=noun.anywhere() if noun.tests else None, player=caster), change),
    )


@rule(
    "statement",
    "each spell a player casts costs <symbol> more to cast for each other spell that player has cast this turn",
)
def each_further_spell_costs(symbol: str) -> Effects | None:
    """The spell being paid for has not yet been cast (601.2i), so all those that were are other spells."""
    change = cost_change(symbol, "more", t.Happened(t.When(EventKind.CAST, player=t.Is(t.Role("player")))))
    return None if change is None else (t.CostChange(t.When(EventKind.CAST), change),)


@rule("statement", "<castings_by> <change_to_cast>", penalty=1)
def spells_cost(events: Events, change: Change) -> Effects | None:
    return None if find(change[1], t.TargetCount) else tuple(_changed(event, change) for event in events)


@rule("statement", "<castings_by> <change_to_cast> . this effect reduces only the amount of colored mana you pay")
def spells_cost_less_color(events: Events, change: Change) -> Effects | None:
    return tuple(t.Discount(event, change[1], colored_only=True) for event in events) if change[0] == "less" else None


@rule("statement", "<castings_by> cost an additional <integer> life to cast")
def spells_cost_life(events: Events, life: int) -> Effects:
    return tuple(t.Surcharge(event, (t.PayLife(life),)) for event in events)


@rule("ability", "~ <change_to_cast> [(if|as long as) <condition>]", penalty=1)
def own_cost(change: Change, condition: t.Condition | None) -> Abilities:
    return (t.Static(_changed(_CAST_THIS, change), condition),)


@rule("ability", "~ <change_to_cast> if it <targeting>", penalty=-1)
def own_cost_by_target(change: Change, aim: t.Filter) -> Abilities:
    return own_cost(change, t.Fits(THIS, aim))


@rule("ability", "if <condition> , ~ <change_to_cast>", penalty=1)
def own_cost_if(condition: t.Condition, change: Change) -> Abilities:
    return own_cost(change, condition)


@rule("ability", "~ costs <integer> life more to cast <price_factor>")
def own_cost_in_life(life: int, count: t.Amount) -> Abilities:
    return (t.Static(t.Surcharge(_CAST_THIS, (t.PayLife(times(life, count)),))),)


@rule("statement", "each spell that would cost less than <integer> mana to cast costs <integer> mana to cast")
def least_cost(below: int, mana: int) -> Effects | None:
    return (t.MinimumCost(CAST, mana),) if below == mana else None


# Abilities

same("priced_abilities", "<activations>")


@rule("priced_abilities", "<activations> you activate [<aiming>]")
def your_activations(event: t.When, aim: t.Filter | None) -> t.When:
    return event.but(player=IS_YOU, source=aim)


phrases("floor", {". this effect can't reduce the mana in that [ability's activation] cost to less than one mana": 1})


@rule("statement", "<priced_abilities> <change_to_activate> [<floor>]")
def abilities_cost(event: t.When, change: Change, floor: int | None) -> Effects | None:
    if find(change[1], t.TargetCount) or (floor and change[0] == "more"):
        return None
    return (t.Discount(event, change[1], floor=floor) if floor else _changed(event, change),)


@rule("statement", "<priced_abilities> <change_to_activate> unless they're mana abilities")
def other_abilities_cost(event: t.When, change: Change) -> Effects | None:
    return abilities_cost(other_than_mana(event), change, None)


@rule("statement", "<=equip|cycling> costs you pay cost <symbols> less")
def keyword_costs(name: str, symbols: tuple[str, ...]) -> Effects:
    return (t.Discount(ACTIVATE.but(player=IS_YOU, tags=(name,)), t.ManaCost(symbols)),)


# The next spell


@rule("boost", "<change_to_cast>")
def costs_less(change: Change) -> t.Continuous:
    return _changed(CAST.but(subject=t.Is(t.Role("spell"))), change)


@rule("boost", "has <keyword>")
def has_keyword(abilities: tuple[t.Ability, ...]) -> t.Continuous | None:
    return t.Modify(t.Role("spell"), tuple(map(t.Grant, abilities))) if is_for_spells(abilities) else None


phrases(
    "boost",
    {
        "can't be countered": t.Forbid(t.When(EventKind.COUNTER, t.Is(t.Role("spell")))),
        "can be cast as though it had flash": t.AnyTime(CAST.but(subject=t.Is(t.Role("spell")))),
        "can be cast without paying its mana cost": t.OtherCost(CAST.but(subject=t.Is(t.Role("spell"))), ()),
    },
)
rule("clause", "the next <spell_kind> you cast this turn <boost>")(t.ForNextSpell)


@rule("clause", "<spell_kinds> you cast this turn <change_to_cast>")
def cheaper_this_turn(test: t.Filter, change: Change) -> t.Effect | None:
    fixed = isinstance(change[1].times, int)
    return t.Apply(_changed(CAST.but(subject=test, player=IS_YOU), change), END_OF_TURN) if fixed else None


# Whose spells and abilities, and which


rule("caster", "<player> cast(s)", penalty=1)(t.Is)
rule("statement", "~ <change_to_cast>", penalty=3)(lambda change: (_changed(_CAST_THIS, change),))


@rule("castings_by", "<spell_kinds> you cast but don't own")
def castings_of_others_cards(test: t.Filter) -> Events:
    return (narrowed(CAST, test, t.Not(t.OwnedBy(YOU))).but(player=IS_YOU),)


@rule("statement", "<castings_by> <change_to_cast> and can't be countered")
def cheaper_and_safe(events: Events, change: Change) -> Effects | None:
    event, prices = events[0], spells_cost(events, change)
    if prices is None or event.but(subject=None) is not CAST.but(player=IS_YOU):
        return None
    return (*prices, t.Forbid(t.When(EventKind.COUNTER, spells_cast_by(event.subject, IS_YOU))))


@rule("clause", "<spell_kinds> you cast this turn can't be countered")
def safe_this_turn(test: t.Filter) -> t.Effect:
    return t.Apply(t.Forbid(t.When(EventKind.COUNTER, spells_cast_by(test, IS_YOU))), END_OF_TURN)


@rule("statement", "each spell <change_to_cast> except during its controller's turn")
def dearer_out_of_turn(change: Change) -> Effects | None:
    return spells_cost((CAST.but(player=t.Opponent(t.ActivePlayer())),), change)


@rule("ability", "~ <change_to_cast> [if <condition>] and <symbols> less to cast (if <condition>|<multiplier>)")
def two_reductions(
    change: Change, condition: t.Condition | None, symbols: tuple[str, ...], more: t.Condition | t.Amount
) -> Abilities | None:
    if "X" in symbols:
        return None
    if isinstance(more, t.Condition):
        return own_cost(change, condition) + own_cost(("less", t.ManaCost(symbols)), more)
    return own_cost(change, condition) + own_cost(("less", t.ManaCost(symbols, more)), None)


@rule("ability", "~ <change_to_cast> if <condition> . it also <change_to_cast> if <condition>")
def also_cheaper(change: Change, condition: t.Condition, other: Change, again: t.Condition) -> Abilities:
    return own_cost(change, condition) + own_cost(other, again)


@rule("ability", "the <ordinal> <past_noun> you cast [<qualifier>] <each_turn> <change_to_cast>", penalty=2)
def nth_such_spell_costs(
    place: int, noun: Noun, detail: t.Filter | None, when: tuple[t.Condition, ...], change: Change
) -> Abilities | None:
    event = casting(noun)
    if event is None or find(change[1], t.TargetCount):
        return None
    event = narrowed(event, detail).but(player=IS_YOU)
    is_next = t.Compare(t.Happened(event), "==", place - 1)
    return (t.Static(_changed(event, change), t.AllTrue((*when, is_next)) if when else is_next),)


phrases("each_turn", {"each turn": (), "during each of your turns": (YOUR_TURN,)})


@rule("priced_abilities", "<activations> your opponents activate [<aiming>]")
def their_activations(event: t.When, aim: t.Filter | None) -> t.When:
    return event.but(player=OPPONENT, source=aim)


@rule("priced_abilities", "<activations> of <object>", penalty=1)
def activations_of_one(event: t.When, source: t.Ref) -> t.When | None:
    return event.but(subject=t.Is(source)) if event.subject is None and is_single(source) else None


rule("priced_abilities", "<object's> <activations>")(lambda source, event: activations_of_one(event, source))


@rule("priced_abilities", "<activations> you activate of <ability_source>")
def your_activations_of(event: t.When, sources: t.Filter) -> t.When:
    return event.but(subject=all_of(event.subject, sources), player=IS_YOU)


@rule("priced_abilities", "<activations> <aiming>")
def aimed_activations(event: t.When, aim: t.Filter) -> t.When:
    return event.but(source=aim)


@rule("statement", "<priced_abilities> <change_to_activate> if it <targeting>")
def abilities_cost_by_target(event: t.When, change: Change, aim: t.Filter) -> Effects | None:
    return None if event.source else abilities_cost(event.but(source=aim), change, None)


rule("terms", "this ability <change_to_activate> during your turn")(
    lambda change: t.Rebate(change[1], YOUR_TURN) if change[0] == "less" else None
)


@rule("priced_abilities", "<activations> you activate that aren't mana abilities")
def your_other_activations(event: t.When) -> t.When:
    return other_than_mana(event).but(player=IS_YOU)


@rule("clause", "<spell_kinds> you cast cost {x} less to cast this turn")
def cheaper_by_x_this_turn(test: t.Filter) -> t.Effect:
    return t.Apply(t.Discount(CAST.but(subject=test, player=IS_YOU), t.ManaCost(("1",), t.X())), END_OF_TURN)
