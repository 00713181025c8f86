"""The answers to a prompt of phase.rs.

The peer's own list of actions is made for its AI, is slow to make, and may be a sample. So common prompts are answered
from what they say, and any other leaves a gap unless its list is known to be whole.
"""

from __future__ import annotations

import itertools
import json
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from apnap.verify.oracle.phase.words import PASS, action, name_of
from apnap.verify.oracle.states import Data

if TYPE_CHECKING:
    from apnap.verify.oracle.phase.game import PeerGame

_LISTED_IN_FULL = {
    *("AlternativeCastChoice", "CastingVariantChoice", "CastOffer", "ModalFaceChoice"),
    *("ActivationCostOneOfChoice", "PhyrexianPayment", "UnlessPayment", "CombatTaxPayment", "OpponentMayChoice"),
    *("ChooseLegend", "ChooseOneOfBranch", "CopyTargetChoice", "ExertChoice", "ExploreChoice", "PopulateChoice"),
    *("OptionalEffectChoice", "ReplacementChoice", "TopOrBottomChoice", "TributeChoice"),
}
# These ask only for a set, and their list is whole if there are few cards to choose among.
_FOR_A_SET = {"ConniveDiscard", "DiscardChoice", "DiscardToHandSize", "PayCost", "RevealChoice"}
_FEW = 4
_MOST_ANSWERS = 64
_NOBODY = {"DeclareAttackers": "attacks", "DeclareBlockers": "assignments"}


def as_text(data: object) -> str:
    return json.dumps(data, sort_keys=True)


def answers(peer: PeerGame) -> list[Data]:
    kind, data = peer.prompt["type"], peer.prompt["data"]
    moves = list(itertools.islice(_ANSWERS.get(kind, _as_offered)(peer, data), _MOST_ANSWERS + 1))
    if len(moves) > _MOST_ANSWERS:
        peer.line.leave_out(f"there are too many answers to {kind}")
    return moves


def _as_offered(peer: PeerGame, data: Data) -> list[Data]:
    kind, moves = peer.prompt["type"], peer.offered()
    is_small = kind in _FOR_A_SET and len(data.get("cards") or data.get("choices", ())) <= _FEW
    if kind == "PayCost" and data["kind"]["type"] == "Sacrifice" and data["count"] == 1:
        moves += [action("SelectCards", cards=[each]) for each in data["choices"]]  # it may leave out the source
    if kind not in _LISTED_IN_FULL and not is_small:
        peer.line.leave_out(f"the engine may not list every answer to {kind}")
    return _unlike(peer, moves)


def _unlike(peer: PeerGame, moves: Iterable[Data]) -> list[Data]:
    """Of selections that differ only in which copy of a card in a hand they take, the first."""

    def likeness(number: int) -> object:
        obj = peer.game.object(number)
        is_plain = obj and obj["zone"] == "Hand" and number not in peer.table.aliases.values()
        return (obj["owner"], obj["name"]) if is_plain else number

    found: dict[str, Data] = {}
    for move in moves:
        is_selection = move["type"] == "SelectCards"
        found.setdefault(as_text(list(map(likeness, move["data"]["cards"])) if is_selection else move), move)
    return list(found.values())


def may_be_empty(data: Data) -> bool:
    """Whether the target that is being chosen may be left out."""
    return bool(data["target_slots"][data["selection"]["current_slot"]].get("optional"))


def _targets(peer: PeerGame, data: Data) -> list[Data]:
    if not data.get("target_slots"):
        return _as_offered(peer, data)
    legal = [*data["selection"].get("current_legal_targets", ()), *[None] * may_be_empty(data)]
    return [action("ChooseTarget", target=target) for target in legal]


def _trigger_order(peer: PeerGame, data: Data) -> list[Data]:
    question, triggers = f"{peer.table.players[peer.asked]} answers OrderTriggers", data["triggers"]
    left, order = list(range(len(triggers))), []
    while left:
        order.append(peer.pick(question, left, lambda number: f"{triggers[number]['source_name']} next"))
        left.remove(order[-1])
    return [action("OrderTriggers", order=order)]


def _kept_on_top(peer: PeerGame, data: Data) -> Iterable[Data]:
    """Scry and surveil."""
    cards = data["cards"]
    if len(cards) > 1 and peer.prompt["type"] == "ScryChoice":
        peer.line.leave_out("the engine does not ask for the order of cards that go to the bottom")
    orders = (order for size in range(len(cards) + 1) for order in itertools.permutations(cards, size))
    return (action("SelectCards", cards=list(order)) for order in orders)


def _from_a_zone(peer: PeerGame, data: Data) -> list[Data]:
    """An order matters only in a library."""
    if len(data["cards"]) > _FEW or (data["count"] > 1 and "Library" in as_text(data)):
        return _as_offered(peer, data)
    return _unlike(peer, peer.offered())


def _divisions(_: PeerGame, data: Data) -> Iterable[Data]:
    """Each target gets at least one (601.2d)."""
    total, targets = data["total"], data["targets"]
    for cuts in itertools.combinations(range(1, total), max(len(targets) - 1, 0)):
        shares = [high - low for low, high in itertools.pairwise((0, *cuts, total))]
        yield action("DistributeAmong", distribution=[list(pair) for pair in zip(targets, shares, strict=False)])


def _combat_damage(peer: PeerGame, data: Data) -> Iterable[Data]:
    """What tramples over is left when each blocker has what the peer takes to be lethal (702.19b)."""
    if data["assignment_modes"] != ["Normal"] or data.get("trample") not in (None, "Standard"):
        yield from _as_offered(peer, data)
        return
    total, blockers = data["total_damage"], data["blockers"]
    for shares in itertools.product(range(total + 1), repeat=len(blockers)):
        pairs, over = list(zip(blockers, shares, strict=True)), total - sum(shares)
        if over == 0 or (over > 0 and data.get("trample") and all(n >= each["lethal_minimum"] for each, n in pairs)):
            assignments = [[each["blocker_id"], share] for each, share in pairs]
            yield action("AssignCombatDamage", assignments=assignments, trample_damage=over)


def _untapping(_: PeerGame, data: Data) -> list[Data]:
    return [action("ChooseUntap", object_id=data["candidates"][0], untap=untap) for untap in (True, False)]


def _modes(peer: PeerGame, data: Data) -> list[Data]:
    modal = data["modal"]
    if modal["mode_count"] > _FEW or modal.get("allow_repeat_modes"):
        return _as_offered(peer, data)
    return peer.offered()


def _optional_cost(peer: PeerGame, data: Data) -> list[Data]:
    """The peer may go on offering a cost that can be paid again, long after the mana has run out."""
    if data.get("times_kicked", 0) < _FEW:
        return peer.offered()
    peer.line.leave_out(f"the adapter pays a cost at most {_FEW} times")
    return [action("DecideOptionalCost", pay=False)]


def _mana_colors(peer: PeerGame, data: Data) -> list[Data]:
    moves = peer.offered()
    if len(moves) >= _MOST_ANSWERS // 2:
        peer.line.leave_out("the engine may not list every answer to ChooseManaColor")
    return moves


def _named(peer: PeerGame, data: Data) -> list[Data]:
    """Of the creature types, those that some card here mentions, and one that none does."""
    options = data.get("options", [])
    if not options:
        return _as_offered(peer, data)
    if "CreatureType" in as_text(data["choice_type"]):
        text = " ".join(
            face["type_line"] + face["text"] for card in peer.table.cards.values() for face in card["faces"]
        )
        options = [each for each in options if each in text] + [each for each in options if each not in text][:1]
        peer.line.leave_out("the adapter does not try every creature type")
    return [action("ChooseOption", choice=option) for option in options]


def _amounts(_: PeerGame, data: Data) -> Iterable[Data]:
    return (action("ChooseX", value=value) for value in range(data.get("min", 0), data["max"] + 1))


def _payment(peer: PeerGame, data: Data) -> list[Data]:
    """To pass is to have the peer pay the rest."""
    if not data.get("convoke_mode"):
        return [PASS]
    peer.line.leave_out("the adapter takes the engine's help with a cost only where the pool does not cover it")
    moves = peer.offered()
    if PASS in moves:
        return [PASS]
    return [move for move in moves if move["type"] == "TapForConvoke"] or [PASS]


def _nobody(peer: PeerGame, data: Data) -> list[Data]:
    """Players attack and block only where they must, and then a scenario does not say with how many."""
    kind = peer.prompt["type"]
    nobody = action(kind, **{_NOBODY[kind]: []})
    if "Must" not in as_text(data):
        return [nobody]
    moves = peer.offered()
    fewest = min((len(move["data"][_NOBODY[kind]]) for move in moves), default=0)
    if fewest:
        peer.line.leave_out("the engine may not list every declaration that requirements allow")
    return [move for move in moves if len(move["data"][_NOBODY[kind]]) == fewest] or [nobody]


_ANSWERS: dict[str, Callable[[PeerGame, Data], Iterable[Data]]] = {
    "AbilityModeChoice": _modes,
    "AssignCombatDamage": _combat_damage,
    "ChooseManaColor": _mana_colors,
    "ChooseXValue": _amounts,
    "DeclareAttackers": _nobody,
    "DeclareBlockers": _nobody,
    "DistributeAmong": _divisions,
    "EffectZoneChoice": _from_a_zone,
    "ManaPayment": _payment,
    "ModeChoice": _modes,
    "NamedChoice": _named,
    "OptionalCostChoice": _optional_cost,
    "OrderTriggers": _trigger_order,
    "ScryChoice": _kept_on_top,
    "SurveilChoice": _kept_on_top,
    "TargetSelection": _targets,
    "TriggerTargetSelection": _targets,
    "UntapChoice": _untapping,
}


def label(peer: PeerGame, move: Data) -> str:
    data: Any = move.get("data")
    if move["type"] == "ChooseReplacement":
        return f"{data['index'] + 1}, {peer.prompt['data']['candidates'][data['index']]['source_name']}"
    if move["type"] == "ChooseManaColor":
        return str(data["choice"]["data"])
    if move["type"] == "SelectCards":
        return ", ".join(_called(peer, number) for number in data["cards"]) or "none"
    if move["type"] == "ChooseTarget":
        ((kind, number),) = (data["target"] or {"none": 0}).items()
        return peer.table.players[number] if kind == "Player" else _called(peer, number) if kind == "Object" else kind
    return as_text(data) if data else str(move["type"])


def _called(peer: PeerGame, number: int) -> str:
    obj = peer.game.object(number)
    return (name_of(obj) if obj else "") or f"object {number}"
