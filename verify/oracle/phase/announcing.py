"""What a step says of a spell or ability, as answers to the prompts with which phase.rs puts it on the stack."""

from __future__ import annotations

from apnap.verify.oracle.phase import naming, prompts
from apnap.verify.oracle.phase.cards import keyword_names, parts
from apnap.verify.oracle.phase.game import PeerGame
from apnap.verify.oracle.phase.words import action, letters, variant_name
from apnap.verify.oracle.states import Data

_SYNONYMS = {"multikicker": "kicker", "morph": "facedown", "megamorph": "facedown", "disguise": "facedown"}
# Keywords for which the peer asks whether to pay, without saying which keyword it is asking about.
_OPTIONAL = {"bargain", "buyback", "casualty", "conspire", "gift", "kicker", "offspring", "replicate", "squad"}
_OPTIONAL |= {"additional", "alternative", "offering", "teamwork"}


class Announcement:
    def __init__(self, peer: PeerGame, step: Data, obj: Data, back_face: bool | None) -> None:
        self._peer = peer
        self._step = step
        self._obj = obj
        self._back_face = back_face  # None if the step names the whole card
        names = list(step.get("targets", ()))
        self._is_complete = names[-1:] == ["none"]
        self._wanted = [naming.targets(peer, name) for name in names[: len(names) - self._is_complete]]
        self._unchosen = self._wanted.copy()
        using = step.get("using", [])
        self._using = {_tag(each) for each in ([using] if isinstance(using, str) else using)}
        self._unseen = self._using - {"none"}
        self._owes_x = "x" in step and "turn_face_up" not in step
        self._below = {entry["id"] for entry in peer.game.stack()}

    def answers(self) -> list[Data] | None:
        """Those that the step allows to the prompt, or None if it leaves that open."""
        kind, data, step = self._peer.prompt["type"], self._peer.prompt["data"], self._step
        if kind == "TargetSelection":
            return self._targets(data)
        if kind == "ChooseXValue" and "x" in step:
            self._owes_x = False
            return [action("ChooseX", value=step["x"])]
        if kind in ("ModeChoice", "AbilityModeChoice") and "modes" in step and data.get("is_activated", kind[0] == "M"):
            return self._modes(data)
        if kind == "ModalFaceChoice" and self._back_face is not None:
            return [action("ChooseModalFace", back_face=self._back_face)]
        if kind == "CastOffer" and data["kind"]["type"] == "Adventure" and self._back_face is not None:
            return [action("ChooseAdventureFace", creature=not self._back_face)]
        if kind == "PayAmountChoice" and self._owes_x:
            self._owes_x = False
            return [action("SubmitPayAmount", amount=step["x"])]
        if kind == "PayCost":
            return self._cards_to_pay()
        return self._way(kind, data) if self._using else None

    def _targets(self, data: Data) -> list[Data] | None:
        """The peer may ask in another order than the card's, and takes a lone legal target without asking."""
        legal = data["selection"].get("current_legal_targets", ())
        for wanted in self._unchosen:
            if fitting := [target for target in wanted if target in legal]:
                self._unchosen.remove(wanted)
                return [action("ChooseTarget", target=target) for target in fitting]
        if self._is_complete and prompts.may_be_empty(data):
            return [action("ChooseTarget", target=None)]
        if self._is_complete and not self._unchosen:
            self._peer.line.refuse("it asks for another target")
        return None

    def _cards_to_pay(self) -> list[Data]:
        """Where any number will do, that number is X, if the peer has not asked for one."""
        moves = prompts.answers(self._peer)
        sizes = [len(move.get("data", {}).get("cards", ())) for move in moves]
        if len(set(sizes)) > 1 and self._owes_x:
            self._owes_x = False
            return [move for move, size in zip(moves, sizes, strict=True) if size == self._step["x"]]
        if 0 in sizes and "additional" in self._using:
            self._peer.line.leave_out("the adapter does not pay an additional cost with no cards")
            return [move for move, size in zip(moves, sizes, strict=True) if size]
        return moves

    def _modes(self, data: Data) -> list[Data]:
        """To the peer, entwining is choosing every mode."""
        if data["modal"].get("entwine_cost") and len(self._step["modes"]) == data["modal"]["mode_count"]:
            self._unseen.discard("entwine")
        return [action("SelectModes", indices=[mode - 1 for mode in self._step["modes"]])]

    def _way(self, kind: str, data: Data) -> list[Data] | None:
        """The answers that `using` allows."""
        plain = "none" in self._using
        if kind == "AlternativeCastChoice" and (plain or _tag(data["keyword"]["type"]) in self._using):
            return [action("ChooseAlternativeCast", choice={"type": "Normal" if plain else "Alternative"})]
        if kind == "CastingVariantChoice":
            ways = [_tag(variant_name(option["variant"])) for option in data["options"]]
            meant = [index for index, way in enumerate(ways) if way in self._using]
            return [action("ChooseCastingVariant", index=index) for index in meant] or None
        if kind == "ModeChoice" and data["modal"].get("entwine_cost") and (plain or "entwine" in self._using):
            self._unseen.discard("entwine")
            count = data["modal"]["mode_count"]
            return [move for move in self._peer.offered() if (len(move["data"]["indices"]) < count) == plain]
        if kind == "OptionalCostChoice":
            return self._optional_cost(data)
        if kind == "SpliceOffer" and plain:
            return [action("RespondToSpliceOffer", card=None)]
        return None

    def _optional_cost(self, data: Data) -> list[Data] | None:
        if "none" in self._using:
            is_either = data["cost"]["type"] == "Choice" and not self._obj.get("casting_options")  # one must be paid
            return None if is_either else [action("DecideOptionalCost", pay=False)]
        if not (unpaid := self._unseen & _OPTIONAL):
            return None
        printed = [name for name in map(_tag, keyword_names(self._obj)) if name in _OPTIONAL]
        if len(unpaid | set(printed)) > 1 or "and/or {" in self._peer.table.cards[self._obj["id"]]["faces"][0]["text"]:
            self._peer.line.skip("the adapter cannot tell several optional costs apart")
        self._unseen -= unpaid
        return [action("DecideOptionalCost", pay=True)]

    def check(self) -> None:
        """Where there is only one target, face or way to cast, the peer takes it without asking."""
        peer, source = self._peer, self._obj["id"]
        new = [entry for entry in peer.game.stack() if entry["id"] not in self._below and entry["source_id"] == source]
        taken = [target for part in parts(new[:1]) for target in part.get("targets") or ()]
        if self._back_face is not None and "disturb" not in self._using and "morethanmeetstheeye" not in self._using:
            now = peer.game.object(source)
            meant = peer.table.cards[source]["faces"][self._back_face]["name"]
            if now["zone"] in ("Stack", "Battlefield") and not now["face_down"] and meant != now["name"]:
                peer.line.refuse("it does not offer that part of the card")
        if self._owes_x:
            peer.line.skip("the engine did not ask for X")
        if self._using and new:
            way = _tag(variant_name(new[0]["kind"]["data"].get("casting_variant", "Normal")))
            if "none" in self._using and way in map(_tag, [*keyword_names(self._obj), "FaceDown"]):
                peer.line.refuse(f"it casts the spell only using {way}")
            if unseen := self._unseen - {way}:
                peer.line.skip(f"the adapter cannot tell that the spell was cast using {min(unseen)}")
        if not all(any(target in taken for target in targets) for targets in self._unchosen):
            if not new:
                peer.line.skip("the adapter cannot tell what was targeted")
            peer.line.refuse("it does not allow that target")


def _tag(name: str) -> str:
    return _SYNONYMS.get(letters(name), letters(name))
