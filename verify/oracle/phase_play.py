"""The adapter for phase.rs, through phase-python: the steps of a scenario as the peer's actions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from apnap.verify.oracle.adapter import Line
from apnap.verify.oracle.phase_cards import parts
from apnap.verify.oracle.phase_game import PASS, PeerGame, Rejected, action
from apnap.verify.oracle.phase_table import COUNTERS, STEPS, Table, give_priority, name_of, set_table
from apnap.verify.oracle.states import Data

_BATTLEFIELD = ("Battlefield",)
_ELSEWHERE = ("Hand", "Command", "Graveyard", "Exile", "Library")
_PUBLIC = ("Battlefield", "Stack", "Graveyard", "Exile", "Command")
_ORDER = ("Untap", *STEPS.values(), "Cleanup")
_OWN_ACTIONS = {"Crew", "Ninjutsu", "CommanderNinjutsu", "Saddle", "Station"}  # not among the peer's abilities
_ON_PLAYERS = {"gain_life": "GainLife", "lose_life": "LoseLife", "draw": "Draw", "mill": "Mill"}
_THEM = {"type": "ParentTarget"}  # the objects that come with the effect, with no check that they can be targeted
_ON_OBJECTS: dict[str, Data] = {
    "destroy": {"type": "Destroy"},
    "sacrifice": {"type": "Sacrifice", "count": {"type": "Fixed", "value": 1}},
    "exile": {"type": "ChangeZone", "destination": "Exile"},
    "bounce": {"type": "Bounce"},
    "enter": {"type": "ChangeZone", "destination": "Battlefield", "enters_under": "You"},
    "tap": {"type": "SetTapState", "scope": {"type": "Single"}, "state": {"type": "Tap"}},
    "untap": {"type": "SetTapState", "scope": {"type": "Single"}, "state": {"type": "Untap"}},
    "gain_control": {"type": "GainControl"},
    "damage": {"type": "DealDamage"},
    "add_counters": {"type": "PutCounter"},
}


class Phase:
    def __init__(self) -> None:
        self._last: tuple[Mapping[str, Any], Table] | None = None

    def play(self, scenario: Mapping[str, Any], line: Line) -> Mapping[str, Any]:
        try:
            if self._last is None or self._last[0] != scenario:
                self._last = scenario, set_table(scenario, line)
            peer = PeerGame(self._last[1], line)
            peer.check_state_based_actions()
            for step in scenario["play"]:
                if not peer.over:
                    take(peer, step)
            return peer.result()
        except Rejected as error:
            line.skip(f"the engine rejected the adapter's answer: {error}")
        except BaseException as error:
            if type(error).__name__ != "PanicException":  # Rust's bindings give this class no importable name
                raise
            line.skip(f"the engine panicked: {error}")


def take(peer: PeerGame, step: Data) -> None:
    """One step, and unless it is held, all that it puts on the stack."""
    kind = next(iter(step))
    if kind == "resolve":
        _resolve(peer, step[kind])
        return
    if kind == "advance":
        _advance(peer, step[kind])
    elif kind in ("attack", "block"):
        _declare(peer, kind, step[kind])
    elif kind == "concede":
        seat = peer.table.players.index(step[kind])
        peer.apply(action("Concede", player_id=seat), seat)
    elif kind in ("cast", "land", "activate", "turn_face_up"):
        _act(peer, kind, step)
    elif kind in _ON_PLAYERS or kind in _ON_OBJECTS:
        _unnamed_effect(peer, kind, step)
    else:
        peer.line.skip(f"the adapter cannot play `{kind}`")
    now = _now(peer)
    peer.settle()
    if not step.get("hold"):
        peer.resolve_all()
    if not peer.over and _now(peer) != now:
        peer.line.skip("the engine went on to a later step of the turn by itself")


def _resolve(peer: PeerGame, count: int | str) -> None:
    if isinstance(count, str):
        peer.resolve_all()
        return
    for _ in range(count):
        if not peer.over and (stack := peer.game.stack()):
            peer.resolve_top()
            if not {entry["id"] for entry in stack[:-1]} <= {entry["id"] for entry in peer.game.stack()}:
                peer.line.skip("the adapter cannot tell whether the engine resolved just one object")


def _now(peer: PeerGame) -> tuple[int, int]:
    return peer.game.turn, _ORDER.index(peer.game.phase)


def _go_on(peer: PeerGame) -> None:
    peer.answer([PASS] if peer.prompt["type"] == "Priority" else None)


def _advance(peer: PeerGame, to: str | Data) -> None:
    turn, step = _now(peer)
    if (name := to if isinstance(to, str) else to["step"]) not in STEPS:
        peer.line.skip(f"the adapter cannot stop in `{name}`")
    wanted = _ORDER.index(STEPS[name])
    goal = (turn + (wanted < step) if isinstance(to, str) else to["turn"], wanted)
    while not peer.over and _now(peer) < goal:
        _go_on(peer)
    if not peer.over and _now(peer) != goal:
        peer.line.skip("the engine does not stop in that step of the turn")


def _declare(peer: PeerGame, kind: str, pairs: str | list[list[str]]) -> None:
    prompt = "DeclareAttackers" if kind == "attack" else "DeclareBlockers"
    goal = (peer.game.turn, _ORDER.index(prompt))
    if isinstance(pairs, str) or _now(peer) >= goal or (kind == "block" and len(peer.table.players) > 2):
        peer.line.skip("the adapter plays only listed declarations, in one combat a turn, and blocks in duels")
    while not peer.over and peer.prompt["type"] != prompt and _now(peer) < goal:
        _go_on(peer)
    if peer.over:
        peer.line.refuse("the game is over")
    chosen: list[list[Any]] = []
    for first, second in pairs:
        creature = _one(peer, first, _BATTLEFIELD, [each for each, _ in chosen])["id"]
        if second in peer.table.players:
            chosen.append([creature, {"type": "Player", "data": peer.table.players.index(second)}])
        else:
            other = _one(peer, second, _BATTLEFIELD)
            defender = "Battle" if "Battle" in other["card_types"]["core_types"] else "Planeswalker"
            chosen.append([creature, other["id"] if kind == "block" else {"type": defender, "data": other["id"]}])
    if peer.prompt["type"] == prompt:
        try:
            peer.apply(action(prompt, **{"attacks" if kind == "attack" else "assignments": chosen}))
        except Rejected as error:
            peer.line.refuse(str(error))
    elif chosen:
        peer.line.refuse(f"it offers no {prompt}")
    if not peer.over and _now(peer) != goal:
        peer.line.skip("the engine does not stop in that step of the turn")


def _named(peer: PeerGame, name: str, zones: Sequence[str]) -> list[Data]:
    """An alias means its object wherever that is."""
    if name in peer.table.aliases:
        return [obj for obj in [peer.game.object(peer.table.aliases[name])] if obj]
    wanted, found = name.strip('"').casefold(), []
    for obj in sorted(peer.game.state()["state"]["objects"].values(), key=lambda each: each["id"]):
        card = peer.table.cards.get(obj["id"])
        names = [name_of(obj), *([card["name"], *(face["name"] for face in card["faces"])] if card else [])]
        if obj["zone"] in zones and wanted in map(str.casefold, names):
            found.append(obj)
    return found


def _one(peer: PeerGame, name: str, zones: Sequence[str], besides: Sequence[int] = ()) -> Data:
    found = [obj for obj in _named(peer, name, zones) if obj["id"] not in besides]
    if not found:
        peer.line.skip(f"the adapter finds no {name} for a step to name")
    return peer.pick(f"the step's {name}", found, lambda obj: f"object {obj['id']} ({obj['zone'].lower()})")


def _seat(peer: PeerGame, step: Data, obj: Data) -> int:
    if "by" in step:
        return peer.table.players.index(step["by"])
    return int(obj["controller" if obj["zone"] in ("Battlefield", "Stack") else "owner"])


def _act(peer: PeerGame, kind: str, step: Data) -> None:
    if "pay" in step or step.get("using", "none") != "none":
        peer.line.skip("the adapter cannot play `pay` or `using`")
    if "none" in step.get("targets", ()):
        peer.line.skip("the adapter cannot play a list of targets that ends in `none`")
    zones = {"activate": (*_BATTLEFIELD, *_ELSEWHERE), "turn_face_up": _BATTLEFIELD}.get(kind, _ELSEWHERE)
    obj = _one(peer, step[kind], zones)
    seat = _seat(peer, step, obj)
    if peer.game.player(seat)["is_eliminated"]:
        peer.line.refuse("the player has left the game")
    peer.pass_priority_to(seat)
    wanted = [_targets(peer, name) for name in step.get("targets", ())]
    move = _activation(peer, obj, step) if kind == "activate" else _special(peer, kind, obj)
    below = {entry["id"] for entry in peer.game.stack()}
    try:
        peer.apply(move)
        while peer.prompt["type"] not in ("Priority", "GameOver"):
            peer.answer(_announced(peer, step, wanted))
    except Rejected as error:
        peer.line.refuse(str(error))
    # Where a spell or ability has only one legal target, the peer takes it without asking.
    new = [entry for entry in peer.game.stack() if entry["id"] not in below and entry["source_id"] == obj["id"]]
    taken = [target for part in parts(new[:1]) for target in part.get("targets") or ()]
    if not peer.over and not all(any(target in taken for target in targets) for targets in wanted):
        peer.line.refuse("it does not allow that target")


def _targets(peer: PeerGame, name: str) -> list[Data]:
    if name in peer.table.players:
        return [{"Player": peer.table.players.index(name)}]
    ids = [obj["id"] for obj in _named(peer, name, _PUBLIC)]
    ids += [entry["id"] for entry in peer.game.stack() if entry["source_id"] in ids and entry["id"] not in ids]
    return [{"Object": number} for number in ids]


def _announced(peer: PeerGame, step: Data, wanted: list[list[Data]]) -> list[Data] | None:
    """The answers that the step allows to a prompt of its own, or None if it leaves that open."""
    kind, data = peer.prompt["type"], peer.prompt["data"]
    if kind == "TargetSelection" and (slot := data["selection"]["current_slot"]) < len(wanted):
        legal = [target for target in wanted[slot] if target in data["selection"]["current_legal_targets"]]
        if not legal:
            peer.line.refuse("it does not allow that target")
        return [action("ChooseTarget", target=target) for target in legal]
    if kind == "ChooseXValue":
        values = [step["x"]] if "x" in step else range(data.get("min", 0), data["max"] + 1)
        return [action("ChooseX", value=value) for value in values]
    if kind in ("ModeChoice", "AbilityModeChoice") and "modes" in step and "pending_trigger" not in data:
        return [action("SelectModes", indices=[mode - 1 for mode in step["modes"]])]
    if kind == "ManaPayment":
        return [PASS]
    if "using" in step and kind not in ("TargetSelection", "TriggerTargetSelection", "OrderTriggers"):
        peer.line.skip("the adapter cannot play `using`")
    return None


def _note_payment(peer: PeerGame) -> None:
    """The peer pays in one way of its own choosing."""
    seat = peer.asked
    colors = {unit["color"] for unit in peer.game.player(seat)["mana_pool"]["mana"]}
    sources = [obj for obj in peer.game.battlefield() if obj["controller"] == seat and not obj["tapped"]]
    if len(colors) > 1 or any(ability.get("is_mana_ability") for obj in sources for ability in obj["abilities"]):
        peer.line.leave_out("the adapter lets the engine choose how to pay")


def _keywords(obj: Data) -> set[str]:
    """Those that come with a cost or another parameter."""
    return {name for keyword in obj["keywords"] if isinstance(keyword, dict) for name in keyword}


def _special(peer: PeerGame, kind: str, obj: Data) -> Data:
    card = peer.table.cards.get(obj["id"])
    if card is None or len(card["faces"]) > 1:
        peer.line.skip("the adapter cannot cast or play one part of a card")
    if kind == "land":
        return action("PlayLand", object_id=obj["id"], card_id=obj["card_id"])
    _note_payment(peer)
    if kind == "turn_face_up":
        if "{X}" in card["faces"][0]["text"] + card["faces"][0]["mana_cost"]:
            peer.line.skip("the adapter cannot choose X for a special action")
        return action("TurnFaceUp", object_id=obj["id"])
    if _keywords(obj) - {"Enchant", "Equip", "Protection", "Ward"}:
        peer.line.leave_out("the adapter may not try every way to cast a spell")
    return action("CastSpell", object_id=obj["id"], card_id=obj["card_id"], targets=[])


def _activation(peer: PeerGame, obj: Data, step: Data) -> Data:
    # The peer's list of actions leaves out the mana abilities of lands, so the object's own list is read.
    abilities = {number: each for number, each in enumerate(obj["abilities"]) if each["kind"] == "Activated"}
    texts = {number: (each["description"] or "").replace("~", obj["name"]) for number, each in abilities.items()}
    which = step.get("ability")
    if _keywords(obj) & _OWN_ACTIONS:
        peer.line.skip("the adapter cannot activate this keyword ability")
    if isinstance(which, str):
        numbers = [number for number, text in texts.items() if text.casefold().startswith(which.casefold())]
    elif which is None:
        numbers = list(abilities)
    else:  # abilities that have no text of their own may be in another order than the scenario's
        numbers = list(abilities)[which - 1 : which] if len(texts) == 1 or all(texts.values()) else []
    if not abilities:
        peer.line.refuse(f"{obj['name']} has no activated ability")
    if not numbers:
        peer.line.skip(f"the adapter cannot tell which ability of {obj['name']} is meant")
    number = peer.pick(f"the ability of {obj['name']}", numbers, lambda each: f"{each + 1} {texts[each]}".strip())
    if any(part.get("type") == "Mana" for part in parts(abilities[number]["cost"])):
        _note_payment(peer)
    return action("ActivateAbility", source_id=obj["id"], ability_index=number)


def _unnamed_effect(peer: PeerGame, kind: str, step: Data) -> None:
    """It goes on the stack as an ability with no source and resolves at once. Debug actions would skip replacements."""
    amount = {"type": "Fixed", "value": step.get("amount", 1)}
    players, named = peer.table.players, step[kind] if isinstance(step[kind], list) else [step[kind]]
    if len(named) > 1 and kind not in ("destroy", "tap", "untap"):
        peer.line.skip(f"the adapter cannot make one event of `{kind}` on several objects")
    source = _one(peer, step["from"], _PUBLIC) if "from" in step else None
    targets: list[Data] = []
    effect: Data
    if kind in _ON_PLAYERS:
        seat = players.index(named[0])
        effect = {"type": _ON_PLAYERS[kind], "amount" if "life" in kind else "count": amount}
        effect |= {} if kind == "gain_life" else {"target": {"type": "Controller"}}
    else:
        effect = {**_ON_OBJECTS[kind], "target": _THEM}
        if kind == "damage":
            effect["amount"] = amount
        if kind == "add_counters":
            counter = step.get("kind", "+1/+1")
            effect |= {"counter_type": COUNTERS.get(counter, counter), "count": amount}
        seat, targets = _affected(peer, kind, step, named)
    if peer.game.player(seat)["is_eliminated"]:
        peer.line.skip("the adapter cannot play an effect for a player who has left")
    _resolve_at_once(peer, effect, targets, *((source["controller"], source["id"]) if source else (seat, None)))


def _affected(peer: PeerGame, kind: str, step: Data, named: list[str]) -> tuple[int, list[Data]]:
    """Who controls the effect, and what it acts on."""
    players = peer.table.players
    if named[0] in players:
        if kind != "damage":
            peer.line.skip(f"the adapter cannot play `{kind}` on a player")
        return players.index(named[0]), [{"Player": players.index(named[0])}]
    zones = _ELSEWHERE if kind == "enter" else _BATTLEFIELD
    objects: list[Data] = []
    for name in named:
        if kind in ("exile", "bounce") and len(_named(peer, name, (*_PUBLIC, "Hand"))) > len(_named(peer, name, zones)):
            peer.line.leave_out(f"the adapter plays `{kind}` only on permanents")
        objects.append(_one(peer, name, zones, [obj["id"] for obj in objects]))
        if objects[-1]["zone"] not in zones:
            peer.line.skip(f"the adapter cannot play `{kind}` on an object in that zone")
    return _seat(peer, step, objects[0]), [{"Object": obj["id"]} for obj in objects]


def _resolve_at_once(peer: PeerGame, effect: Data, targets: list[Data], seat: int, source: int | None) -> None:
    def push(state: Data) -> None:
        number = state["next_object_id"]
        origin = {"source_id": source or number, "controller": seat}
        ability = {"effect": effect, "targets": targets, "kind": "Activated", **origin}
        entry = action("ActivatedAbility", source_id=origin["source_id"], ability=ability)
        state["stack"].append({"id": number, "kind": entry, **origin})
        state["next_object_id"] += 1
        give_priority(state, peer.asked)

    peer.edit(push)
    peer.resolve_top()
