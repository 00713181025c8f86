"""What spells and abilities cost beyond what is printed, and when they may be cast or activated."""

from __future__ import annotations

from apnap.cards.grammar.abilities.costs import Costs
from apnap.cards.grammar.abilities.paragraphs import Abilities, Settings
from apnap.cards.grammar.binding.placeholders import ThisIn
from apnap.cards.grammar.build import END_OF_TURN, IS_THIS, IS_YOU, OPPONENT, THIS, times
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.cards.grammar.phrases.spell_kinds import ACTIVATE, CAST, Events, is_for_spells, other_than_mana
from apnap.cards.grammar.statics.predicates import Effects
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.node import descendants, find
from apnap.model.state import STEPS
from apnap.model.tree import casting as c
from apnap.model.tree.combat import AttackersWereDeclared
from apnap.model.tree.history import this_combat
from apnap.model.tree.turns import FirstCombatIsOver

Change = tuple[str, t.ManaCost]  # more or less, and of what
_CAST_THIS = CAST.but(subject=IS_THIS)
_COMBAT = STEPS[STEPS.index(TurnStep.BEGIN_COMBAT) : STEPS.index(TurnStep.MAIN2)]


# Changes of cost

same("price_factor", "<multiplier>")
phrases("price_factor", {"for each target beyond the first": t.Plus((c.TargetCount(THIS), -1))})
phrases("price_factor", {"for each target": c.TargetCount(THIS)})

for _verb in ("cast", "activate"):

    @rule(f"change_to_{_verb}", f"cost(s) <symbols> <=more|less> to {_verb} [<price_factor>]")
    def change(symbols: tuple[str, ...], direction: str, count: t.Amount | None) -> Change | None:
        return None if "X" in symbols else (direction, t.ManaCost(symbols, 1 if count is None else count))

    @rule(f"change_to_{_verb}", f"cost(s) {{x}} <=more|less> to {_verb} , where x is <amount>", penalty=-1)
    def change_by_x(direction: str, amount: t.Amount) -> Change:
        return direction, t.ManaCost(("1",), amount)


def _changed(event: t.When, change: Change) -> t.Continuous:
    direction, mana = change
    return c.Surcharge(event, (mana,)) if direction == "more" else c.Discount(event, mana)


@rule("statement", "<castings_by> <change_to_cast>", penalty=1)
def spells_cost(events: Events, change: Change) -> Effects | None:
    return None if find(change[1], c.TargetCount) else tuple(_changed(event, change) for event in events)


@rule("statement", "<castings_by> <change_to_cast> . this effect reduces only the amount of colored mana you pay")
def spells_cost_less_color(events: Events, change: Change) -> Effects | None:
    return tuple(c.Discount(event, change[1], colored_only=True) for event in events) if change[0] == "less" else None


@rule("statement", "<castings_by> cost an additional <integer> life to cast")
def spells_cost_life(events: Events, life: int) -> Effects:
    return tuple(c.Surcharge(event, (t.PayLife(life),)) for event in events)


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
    return (t.Static(c.Surcharge(_CAST_THIS, (t.PayLife(times(life, count)),))),)


@rule("statement", "each spell that would cost less than <integer> mana to cast costs <integer> mana to cast")
def least_cost(below: int, mana: int) -> Effects | None:
    return (c.MinimumCost(CAST, mana),) if below == mana else None


same("priced_abilities", "<activations>")


@rule("priced_abilities", "<activations> you activate [<aiming>]")
def your_activations(event: t.When, aim: t.Filter | None) -> t.When:
    return event.but(player=IS_YOU, source=aim)


phrases("floor", {". this effect can't reduce the mana in that cost to less than one mana": 1})


@rule("statement", "<priced_abilities> <change_to_activate> [<floor>]")
def abilities_cost(event: t.When, change: Change, floor: int | None) -> Effects | None:
    if find(change[1], c.TargetCount) or (floor and change[0] == "more"):
        return None
    return (c.Discount(event, change[1], floor=floor) if floor else _changed(event, change),)


@rule("statement", "<priced_abilities> <change_to_activate> unless they're mana abilities")
def other_abilities_cost(event: t.When, change: Change) -> Effects | None:
    return abilities_cost(other_than_mana(event), change, None)


@rule("statement", "<=equip|cycling> costs you pay cost <symbols> less")
def keyword_costs(name: str, symbols: tuple[str, ...]) -> Effects:
    return (c.Discount(ACTIVATE.but(player=IS_YOU, tags=(name,)), t.ManaCost(symbols)),)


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
        "can be cast as though it had flash": c.AnyTime(CAST.but(subject=t.Is(t.Role("spell")))),
        "can be cast without paying its mana cost": c.OtherCost(CAST.but(subject=t.Is(t.Role("spell"))), ()),
    },
)
rule("clause", "the next <spell_kind> you cast this turn <boost>")(c.ForNextSpell)


@rule("clause", "<spell_kinds> you cast this turn <change_to_cast>")
def cheaper_this_turn(test: t.Filter, change: Change) -> t.Effect | None:
    fixed = isinstance(change[1].times, int)
    return t.Apply(_changed(CAST.but(subject=test, player=IS_YOU), change), END_OF_TURN) if fixed else None


# A card's own costs


@rule("ability", "as an additional cost to cast ~ , <compound_cost>")
def additional_costs(costs: Costs) -> Abilities:
    return (t.AdditionalCost(costs),)


@rule("ability", "as an additional cost to cast ~ , you may <cost>")
def optional_cost(costs: Costs) -> Abilities:
    return (t.AdditionalCost(costs, "additional"),)


@rule("ability", "[if <condition> ,] you may <compound_cost> rather than pay ~ 's mana cost")
def alternative_costs(condition: t.Condition | None, costs: Costs) -> Abilities:
    return (t.AlternativeCost(costs, "alternative", only_if=condition),)


@rule("ability", "you may <cost> rather than pay ~ 's mana cost if <condition>")
def alternative_cost_if(costs: Costs, condition: t.Condition) -> Abilities:
    return alternative_costs(condition, costs)


phrases("x_terms", {"x can't be 0": t.XAtLeast(1)})
rule("x_terms", "spend only <color> mana on x")(t.XPaidWith)
rule("ability", "<x_terms>")(lambda terms: (t.AdditionalCost((terms,)),))


# Timing


def _during(*steps: TurnStep) -> t.Condition:
    return t.DuringStep(steps)


def _steps(first: str, before: str) -> t.Condition:
    return _during(*STEPS[STEPS.index(first) : STEPS.index(before)])


def _before(step: TurnStep) -> t.Condition:
    """Without "during combat", the point is that of the turn's first combat (506.7d)."""
    return t.AllTrue((_steps(TurnStep.UPKEEP, step), t.Untrue(FirstCombatIsOver())))


_THEIR_TURN = t.Fits(t.ActivePlayer(), OPPONENT)
_AFTER_UPKEEP = t.AnyTrue((_during(*STEPS[2:]), FirstCombatIsOver()))  # 503.2
_NAMED_STEPS = {
    "upkeep [step]": _during(TurnStep.UPKEEP),
    "draw step": _during(TurnStep.DRAW),
    "end step": _during(TurnStep.END),
    "declare attackers step": _during(TurnStep.ATTACKERS),
    "declare blockers step": _during(TurnStep.BLOCKERS),
    "end of combat step": _during(TurnStep.END_COMBAT),
}
for _name, _step in _NAMED_STEPS.items():
    phrases("window", {f"during (the|any) {_name}": _step, f"during your {_name}": t.AllTrue((YOUR_TURN, _step))})
    phrases("window", {f"during an opponent's {_name}": t.AllTrue((_THEIR_TURN, _step))})
phrases(
    "window",
    {
        "during your turn": YOUR_TURN,
        "during an opponent's turn": _THEIR_TURN,
        "during an opponent's turn , before attackers are declared": t.AllTrue(
            (_THEIR_TURN, _before(TurnStep.ATTACKERS))
        ),
        "during your turn , before attackers are declared": t.AllTrue((YOUR_TURN, _before(TurnStep.ATTACKERS))),
        "during an opponent's turn after their upkeep step": t.AllTrue((_THEIR_TURN, _AFTER_UPKEEP)),
        "during combat": _during(*_COMBAT),
        "during combat on an opponent's turn": t.AllTrue((_THEIR_TURN, _during(*_COMBAT))),
        "during combat on your turn": t.AllTrue((YOUR_TURN, _during(*_COMBAT))),
        "during combat before blockers are declared": _steps(TurnStep.BEGIN_COMBAT, TurnStep.BLOCKERS),
        "during combat after blockers are declared": t.AllTrue(
            (_steps(TurnStep.BLOCKERS, TurnStep.MAIN2), AttackersWereDeclared())
        ),
        "before attackers are declared": _before(TurnStep.ATTACKERS),
        "before blockers are declared": _before(TurnStep.BLOCKERS),
        "before the combat damage step": _before(TurnStep.FIRST_STRIKE_DAMAGE),
        "after combat": FirstCombatIsOver(),
    },
)
rule("timing", "<window>", penalty=1)(lambda condition: (("only_if", condition),))
same("casting_window", "<window>", "if <condition>")
phrases(
    "casting_window",
    {"if you've been attacked this step": t.Compare(this_combat(t.When(EventKind.ATTACK, source=IS_YOU)), ">=", 1)},
)


@rule("ability", "cast ~ only <casting_window> [and only <casting_window>]")
def cast_only(first: t.Condition, second: t.Condition | None) -> Abilities:
    return (c.CastOnlyIf(t.AllTrue((first, second)) if second else first),)


@rule("activation_rule", "activate only <window> and only if <condition>")
def during_and_if(window: t.Condition, condition: t.Condition) -> Settings:
    return (("only_if", t.AllTrue((window, condition))),)


@rule("activation_rule", "activate only if <condition> and only <window>")
def if_and_during(condition: t.Condition, window: t.Condition) -> Settings:
    return during_and_if(window, condition)


phrases("activation_rule", {"activate no more than three times each turn": (("per_turn", 3),)})


# The terms of an activated ability

same("terms", "<x_terms>")
phrases(
    "terms",
    {
        "any player may activate this ability": t.OpenTo(t.IsPlayer()),
        "only your opponents may activate this ability": t.OpenTo(OPPONENT),
        "activate [this ability] only once": t.OnlyOnce(),
        "activate only as an instant": t.OnlyAsInstant(),
    },
)


@rule("terms", "this ability <change_to_activate> [if <condition>]")
def rebate(change: Change, condition: t.Condition | None) -> t.Cost | None:
    direction, mana = change
    if find(mana, c.TargetCount) or (direction == "more" and condition):
        return None
    return t.Rebate(mana, condition) if direction == "less" else mana


@rule("ability", "<costs> : <effect> . <terms> [(.|but only|and only) <further_rule>]")
def activated_on_terms(costs: Costs, effect: t.Effect, terms: t.Cost, settings: Settings | None) -> Abilities | None:
    if isinstance(terms, t.OpenTo) and any(isinstance(n, t.AddMana | t.AddManaOfType) for n in descendants(effect)):
        return None  # paying looks only at a player's own sources
    return (t.Activated((*costs, terms), effect).but(**dict(settings or ())),)


same("further_rule", "<activation_rule>", "<timing>")


@rule("ability", "<costs> : <effect> . <activation_rule> . <terms>")
def activated_with_rule(costs: Costs, effect: t.Effect, settings: Settings, terms: t.Cost) -> Abilities | None:
    return activated_on_terms(costs, effect, terms, settings)


@rule("ability", "<keyword> . <activation_rule>")
def keyword_with_rule(abilities: tuple[t.Keyword, ...], settings: Settings) -> Abilities | None:
    (ability, *others), changes = abilities[0].means or (None,), dict(settings)
    if others or not isinstance(ability, t.Activated) or ability.only_if is not None:
        return None
    return (abilities[0].but(means=(ability.but(**changes),)),)


@rule("ability", "<keyword> . <terms>")
def keyword_on_terms(abilities: tuple[t.Keyword, ...], terms: t.Cost) -> Abilities | None:
    ability, *others = abilities[0].means or (None,)
    if others or not isinstance(ability, t.Activated | t.AdditionalCost):
        return None
    if isinstance(ability, t.AdditionalCost) and not isinstance(terms, t.XAtLeast):
        return None
    return (abilities[0].but(means=(ability.but(costs=(*ability.costs, terms)),)),)


_ATTACKED = t.Compare(t.Happened(t.When(EventKind.ATTACK, IS_THIS)), ">=", 1)


@rule("ability", "<=boast|exhaust> — <costs> : <effect> [. <activation_rule>]")
def limited(name: str, costs: Costs, effect: t.Effect, settings: Settings | None) -> Abilities | None:
    if name == "boast":
        ability = None if settings else t.Activated(costs, effect, only_if=_ATTACKED, per_turn=1)
    else:
        ability = t.Activated((*costs, t.OnlyOnce()), effect).but(**dict(settings or ()))
    return (t.Keyword(name, (ability,)),) if ability else None


@rule("ability", "forecast — <costs> : <effect>")
def forecast(costs: Costs, effect: t.Effect) -> Abilities | None:
    window = t.AllTrue((YOUR_TURN, _during(TurnStep.UPKEEP)))
    ability = t.Activated(costs, effect, only_if=window, per_turn=1)
    return (t.Keyword("forecast", (ability,)),) if ThisIn(Zone.HAND) in find(ability, ThisIn) else None
