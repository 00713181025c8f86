"""Manifesting, cloaking and manifesting dread (701.40, 701.58, 701.62)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject, bare, is_single
from apnap.cards.grammar.build import YOU, steps
from apnap.cards.grammar.instructions.clauses import you_do
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.enums import Zone

_KINDS = {"manifest": t.Manifest, "cloak": t.Cloak}

for _name, _kind in _KINDS.items():

    @verb(f"{_name} <things>", penalty=1)
    def put_face_down(what: t.Ref, kind: type[t.Manifest] = _kind) -> t.Effect | None:
        """Several go one at a time only if they come from a library (701.40e, 701.58e)."""
        return kind(what, Subject()) if is_single(what) or isinstance(bare(what), t.TopOfLibrary) else None

    @rule(
        "order",
        f"look at the top <integer> cards of your library , {_name} <integer> of them , and put the rest <destination>",
    )
    def some_of_the_top(seen: int, count: int, there: t.Move, kind: type[t.Manifest] = _kind) -> t.Effect | None:
        look = t.Reveal(t.TopOfLibrary(YOU, seen), only_to=YOU)
        return you_do(steps(look, kind(t.Chosen(t.Is(t.Rest()), count, count)), there.but(what=t.Rest())))

    @rule("order", f"exile <things> in a face-down pile , shuffle that pile , then {_name} (those cards|them)")
    def from_a_pile(what: t.Ref, kind: type[t.Manifest] = _kind) -> t.Effect | None:
        """Players know everything, so the shuffle changes nothing. From exile the cards enter together."""
        return you_do(steps(t.Move(what, Zone.EXILE, face_down=True), kind(t.ThisWay("exiled"))))

    @verb(f"{_name} a number of cards from the top of <player's> library equal to <amount>")
    def from_the_top(owner: t.Ref, count: t.Amount, kind: type[t.Manifest] = _kind) -> t.Effect:
        return kind(t.TopOfLibrary(owner, count), Subject())


def _dread(who: t.Ref) -> t.Effect:
    look = t.Reveal(t.TopOfLibrary(who, 2), only_to=who)
    return steps(look, t.Manifest(t.Chosen(t.Is(t.Rest()), by=who), who), t.Move(t.Rest(), Zone.GRAVEYARD))


rule("clause", "<players> manifests dread")(lambda who: t.ForEach(who, _dread(t.Role("each"))))
phrases("order", {"manifest dread": _dread(YOU)})
rule("order", "manifest dread <repetition>")(lambda count: t.Repeat(count, _dread(YOU)))
rule("guarded", "manifest dread if <condition>")(lambda condition: t.If(condition, _dread(YOU)))
