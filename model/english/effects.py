"""Wording for one-shot instructions."""

from __future__ import annotations

from apnap.model import tree as t
from apnap.model.english.nouns import color_names, noun, type_name, zone_name
from apnap.model.english.wording import (
    WORDINGS,
    capital,
    counted,
    does,
    listed,
    number,
    phrase,
    sentence,
    symbols,
    wording,
)
from apnap.model.enums import Until, Zone

_DURATIONS = {
    Until.END_OF_TURN: "until end of turn",
    Until.END_OF_COMBAT: "until end of combat",
    Until.YOUR_NEXT_TURN: "until your next turn",
    Until.END_OF_YOUR_NEXT_TURN: "until the end of your next turn",
    Until.YOUR_NEXT_UNTAP_STEP: "until your next untap step is over",
    Until.YOUR_NEXT_UPKEEP: "until your next upkeep",
    Until.YOUR_NEXT_END_STEP: "until your next end step",
    Until.NEXT_END_STEP: "until the next end step",
    "while": "for as long as",
}


def _follow_ups(then: t.Effect | None, otherwise: t.Effect | None, did: str, did_not: str) -> str:
    branches = ((did, then), (did_not, otherwise))
    return "".join(f". {opening}, {_as_one(effect)}" for opening, effect in branches if effect)


def _as_one(effect: t.Effect) -> str:
    """An effect within one sentence, so that a reader sees how far a condition reaches."""
    if isinstance(effect, t.Steps):
        return ", then ".join(map(_as_one, effect.steps))
    text = phrase(effect)
    return f"({text})" if ". " in text.split('"')[0] else text


def _they(who: t.Ref) -> str:
    return "you" if who is t.You() else "they"


@wording("Steps")
def _steps(node: t.Steps) -> str:
    first, *rest = [phrase(step).removesuffix(".") for step in node.steps] or ["do nothing"]
    return ". ".join([first, *map(capital, rest)])


@wording("May")
def _may(node: t.May) -> str:
    they = _they(node.who)
    offer = f"{phrase(node.who)} may {_as_one(node.action)}"
    return offer + _follow_ups(node.then, node.otherwise, f"If {they} do", f"If {they} don't")


@wording("MayPay")
def _may_pay(node: t.MayPay) -> str:
    they = _they(node.who)
    costs = listed(f"pay {phrase(cost)}" if isinstance(cost, t.ManaCost) else phrase(cost) for cost in node.costs)
    offer = f"{phrase(node.who)} may {costs}"
    return offer + _follow_ups(node.then, node.otherwise, f"If {they} do", f"If {they} don't")


@wording("Modal")
def _modal(node: t.Modal) -> str:
    least, most = number(node.least), number(node.most)
    how_many = most if least == most else f"up to {most}" if node.least == 0 else f"{least} to {most}"
    terms = ", with repeats allowed" * node.repeat + " that hasn't been chosen" * node.fresh
    return f"choose {how_many}{terms} — " + " ".join(f"• {sentence(phrase(mode))}" for mode in node.modes)


@wording("Move")
def _move(node: t.Move) -> str:
    what = phrase(node.what)
    if node.to == Zone.EXILE:
        text = f"exile {what}"
    elif node.to in (Zone.HAND, Zone.GRAVEYARD):
        text = f"put {what} into its owner's {node.to}"
    elif node.to == Zone.LIBRARY:
        text = f"put {what} into its owner's library ({phrase(node.position)})"
    else:
        text = f"put {what} {'onto' if node.to in (Zone.BATTLEFIELD, Zone.STACK) else 'into'} {zone_name(node.to)}"
    counters = listed(counted(amount, f"{kind} counter") for kind, amount in node.counters)
    return "".join(
        [
            does(node.who, text),
            f" beneath the top {counted(node.beneath, 'card')}" if node.beneath else "",
            " in any order" * node.in_any_order,
            " face down" * node.face_down,
            " tapped" * node.tapped,
            " attacking" * node.attacking,
            " transformed" * node.transformed,
            " under its owner's control" * node.owners_control,
            f" with {counters} on it" if counters else "",
            f" attached to {phrase(node.attached_to)}" if node.attached_to else "",
            " until this leaves the battlefield" * node.until_this_leaves,
            f", and from the moment it enters it {phrase(node.changes)}" if node.changes else "",
        ]
    )


@wording("Face")
def _face(node: t.Face) -> str:
    from apnap.model.english.events import quoted

    size = [] if node.power is None and node.toughness is None else [f"{node.power}/{node.toughness}"]
    types = [*node.supertypes, *size, color_names(node.colors), *map(type_name, node.subtypes), *node.types]
    has = [
        *([] if node.cost is None else [f"mana cost {symbols(node.cost)}"]),
        *([] if node.loyalty is None else [f"loyalty {node.loyalty}"]),
        *map(quoted, node.abilities),
        *([] if node.inset is None else [f"an inset {node.inset}"]),
        *([] if node.flipped is None else [f"the bottom half ({_face(node.flipped)})"]),
    ]
    usual_name = node.name.lower() == " ".join((*node.subtypes, "token"))  # 111.4
    return " ".join(types) + ("" if usual_name else f" named {node.name}") + (f" with {listed(has)}" if has else "")


@wording("CreateTokens")
def _create_tokens(node: t.CreateTokens) -> str:
    tokens = counted(node.count, "tapped token" if node.tapped else "token")
    kind = f": {phrase(node.token)}" if isinstance(node.token, t.Face) else f" copying {phrase(node.token)}"
    counters = listed(counted(amount, f"{name} counter") for name, amount in node.counters)
    more = [
        f", except that it {phrase(node.exceptions)}" if node.exceptions else "",
        ", attacking" * node.attacking,
        f", attached to {phrase(node.attached_to)}" if node.attached_to else "",
        f", with {counters} on it" if counters else "",
    ]
    return does(node.who, f"create {tokens}{kind}{''.join(more)}")


@wording("Search")
def _search(node: t.Search) -> str:
    how_many = "all" if node.count is None else number(node.count)
    more = "".join(f" and {phrase(other)}" for other in node.also) + ", in any of those zones" * node.any_zones
    found = noun(node.filter, many=node.count != 1, default="card")
    return does(node.who, f"search for {'up to ' * node.up_to}{how_many} {found}{more}")


@wording("AddMana")
def _add_mana(node: t.AddMana) -> str:
    times = (
        "" if node.times == 1 else f" {counted(node.times, 'time')}".replace(" times equal", " a number of times equal")
    )
    return does(node.who, f"add {listed(map(symbols, node.options), 'or')}{times}")


@wording("AddManaOfType")
def _add_mana_of_type(node: t.AddManaOfType) -> str:
    kind = phrase(node.types)
    if node.mixed:
        kind += ", in any combination"
    elif node.amount != 1:
        kind = kind.replace("any ", "any one ", 1)
    return does(node.who, f"add {number(node.amount)} mana of {kind}")


def _counters(count: object, kind: str | None) -> str:
    return counted(count, f"{kind} counter" if kind else "counter")


WORDINGS.update(
    {
        "If": lambda n: (
            f"if {phrase(n.condition)}, {_as_one(n.then)}"
            + (f". Otherwise, {_as_one(n.otherwise)}" if n.otherwise else "")
        ),
        "Attempt": lambda n: _as_one(n.action) + _follow_ups(n.then, n.otherwise, "If that is done", "If it can't be"),
        "OneOf": lambda n: (
            f"either {listed(map(_as_one, n.options), 'or')}"
            + ("" if n.who is t.You() else f", as {phrase(n.who)} chooses")
        ),
        "ForEach": lambda n: f"for {'' if isinstance(n.of, t.Each) else 'each of '}{phrase(n.of)}, {_as_one(n.effect)}",
        "FlipCoin": lambda n: "flip a coin" + _follow_ups(n.win, n.lose, "If you win the flip", "If you lose the flip"),
        "Choose": lambda n: f"choose {counted(1, n.what)}",
        "Select": "choose {what}",
        "Delayed": lambda n: (
            f"{phrase(n.duration) if n.duration else 'later'}, {'each time' if n.repeats else 'once'}: "
            + phrase(n.ability)
        ),
        "Duration": lambda n: (
            _DURATIONS.get(n.until, f"until {phrase(n.until)}").replace(
                "your", f"{phrase(n.whose)}'s" if n.whose else "your"
            )
            + (f" {phrase(n.condition)}" if n.condition else "")
        ),
        "Apply": "{effect}[ {duration}]",
        "Destroy": "destroy {what}[ with no regeneration{no_regeneration:?}]",
        "Sacrifice": "{who:does sacrifice} {what}",
        "Tap": "tap {what}",
        "Untap": "untap {what}",
        "PutCounters": lambda n: f"put {_counters(n.count, n.kind)} on {phrase(n.on)}",
        "RemoveCounters": lambda n: f"remove {_counters(n.count, n.kind)} from {phrase(n.of)}",
        "MoveCounter": lambda n: f"move {_counters(1, n.kind)} from {phrase(n.of)} onto {phrase(n.onto)}",
        "Attach": "attach {what} to {to}",
        "Manifest": "{who:does manifest} {what}",
        "Regenerate": "regenerate {what}",
        "Transform": "transform {what}",
        "CounterSpell": "counter {what}[, and it goes to the zone {to}][ ({position})]",
        "CastFree": "you may cast {what} without paying its mana cost[. If you do, {then}]",
        "Damage": "{source} deals {amount:of damage} to {to}",
        "Fight": "{one} fights {other}",
        "GainLife": "{who:states gain} {amount:of life}",
        "LoseLife": "{who:states lose} {amount:of life}",
        "SetLife": "{who:'s} life total becomes {amount}",
        "WinGame": "{who:states win} the game",
        "LoseGame": "{who:states lose} the game",
        "Draw": "{who:does draw} {count:of card}",
        "Discard": "discard {what}",
        "Mill": "{who:does mill} {count:of card}",
        "Scry": "{who:does scry} {count}",
        "Surveil": "{who:does surveil} {count}",
        "Reveal": lambda n: does(n.only_to, f"look at {phrase(n.what)}") if n.only_to else f"reveal {phrase(n.what)}",
        "Shuffle": "{who:does shuffle}[, keeping {keep_on_top} on top]",
        # Types of mana
        "TheseTypes": lambda n: (
            "any color" if n.types == "WUBRG" else f"any type among {listed(map(symbols, n.types))}"
        ),
        "ColorsAmong": "any color among {of:many}",
        "CouldProduce": lambda n: (
            f"any {'color' if n.colors_only else 'type'} that "
            f"{phrase(n.of.filter if isinstance(n.of, t.Each) else n.of)} could produce"
        ),
        "CommanderIdentity": "any color in your commander's color identity",
        "ChosenColor": "the chosen color",
        "TypesProduced": "any type that was produced",
    }
)
