"""A card cut down to the abilities that are live, to be played in its place.

A proof for any number of objects or players stands aside for much text that is in the game, whether or not it is ever
at work. A stand-in lacks that text. It is a card like any other, so nothing rests on how it was cut: it stands for a
real one only if the two are alike under the footprint that the stand-in itself made.
"""

from __future__ import annotations

from apnap.game.board.past import choices_on_entering
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.verify.sweep.pieces import Piece
from apnap.verify.sweep.pruning.relevance import Lens

_NO_NUMBER = -1  # so that a card which is like no other is not like its stand-in


def stand_in(piece: Piece, lens: Lens, last: Piece | None = None) -> Piece:
    """After the `last` one has proved to be unlike it, one with more of its text, and in the end the piece itself."""
    before = last.face.abilities if last else ()
    kept = tuple(each for each in piece.face.abilities if each in before or _is_needed(each, piece, lens))
    if last is None and lens.is_a_bystander(piece):  # which is like a card with no text but what keeps an Aura on
        kept = tuple(each for each in kept if "aura" in piece.face.subtypes and not isinstance(each, t.Triggered))
        kept = kept if piece.chosen is None else piece.face.abilities
    is_a_room = bool(piece.card.faces[0].doors)  # whose text is behind its doors
    if lens.is_singular(piece) or is_a_room or (last and kept == before):
        return piece
    face = piece.face.but(abilities=kept)
    abilities = tuple(each for each in piece.abilities if each in kept or each not in piece.face.abilities)
    card = Card(piece.name, (face,), identity=piece.card.identity)
    return piece._replace(number=_NO_NUMBER, card=card, face=face, abilities=abilities)


def _is_needed(ability: t.Ability, piece: Piece, lens: Lens) -> bool:
    """A board cannot say what was chosen for a card that chooses nothing."""
    chooses = piece.chosen and choices_on_entering(t.Face("", abilities=(ability,)))
    return bool(chooses or lens.abilities(piece._replace(abilities=(ability,))))
