"""Instructions that act on permanents and spells."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, Subject, bare, is_single, is_this
from apnap.cards.grammar.build import ON_FIELD, all_of, conjuncts
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t

verb("destroy <things>")(t.Destroy)
verb("tap <things>")(t.Tap)
verb("untap <things>")(t.Untap)
verb("regenerate <objects>")(t.Regenerate)
verb("transform <objects>")(t.Transform)
verb("attach <things> to <things>")(t.Attach)
verb("counter <objects>")(t.CounterSpell)
verb("flip a coin")(t.FlipCoin)
rule("action", "fight(s) <objects>")(lambda other: t.Fight(Subject(), other) if is_single(other) else None)


@rule("clause", "<objects> fight each other")
def fight_each_other(pair: t.Ref) -> t.Effect | None:
    """Unless it names just two, there is no fight."""
    return t.Fight(pair, t.Together(())) if isinstance(pair, Pronoun) and pair.plural else None


@verb("tap or untap <objects>")
def tap_or_untap(what: t.Ref) -> t.Effect | None:
    return t.OneOf((t.Tap(what), t.Untap(what)), Subject()) if is_single(what) else None


@verb("sacrifice <things> [of their choice]")
def sacrifice(what: t.Ref) -> t.Effect | None:
    if isinstance(what, Mention) and isinstance(what.ref, t.Chosen):
        if ON_FIELD not in conjuncts(what.ref.filter):
            return None
        what = what.but(ref=what.ref.but(filter=all_of(what.ref.filter, t.ControlledBy(Subject()))))
    return t.Sacrifice(what, Subject())


@verb("manifest <objects>")
def manifest(what: t.Ref) -> t.Effect | None:
    return t.Manifest(what, Subject()) if is_single(what) else None  # several go one at a time (701.40e)


@verb("choose <things>")
def select(what: t.Ref) -> t.Effect | None:
    named = what.parts if isinstance(what, t.Together) else (what,)
    kinds = (t.Target,) if len(named) > 1 else (t.Target, t.Chosen)
    return t.Select(what) if all(isinstance(each, Mention) and isinstance(each.ref, kinds) for each in named) else None


@rule("order", "choose <players>")
def select_players(who: t.Ref) -> t.Effect | None:
    return select(who)


@rule("order", "choose (a|an) <=player|opponent> at random")
def choose_at_random(what: str) -> t.Effect:
    return t.Choose(what, at_random=True)


@rule("order", "choose (a|an) [<=nonland|creature|land|artifact|noncreature, nonland|nonartifact, nonland>] card name")
def choose_a_name(kinds: str | None) -> t.Effect:
    return t.Choose("name", tuple(kinds.split(", ")) if kinds else ())


@rule("order", "choose (a|an) <=color|creature type|basic land type|player|opponent>")
def choose(what: str) -> t.Effect:
    return t.Choose(what)


@verb("turn <objects> face <=up|down>")
def turn_over(what: t.Ref, side: str) -> t.Effect | None:
    """Only permanents: "that card" or "the exiled card" may lie face down in exile."""
    named = bare(what)
    on_field = named is t.This() or (isinstance(named, t.Target | t.Each) and ON_FIELD in conjuncts(named.filter))
    return t.TurnFace(what, side) if on_field else None


@verb("flip <object>")
def flip(what: t.Ref) -> t.Effect | None:
    """Only "it" and the object itself: what else is flipped is a coin, or a card from a height."""
    return t.Flip(what) if is_this(what) or (isinstance(what, Pronoun) and what.noun == "object") else None


# Combat


@verb("remove <objects> from combat")
def remove_from_combat(what: t.Ref) -> t.Effect:
    return t.RemoveFromCombat(what)


phrases("action", {"become(s) blocked": t.BecomeBlocked(Subject())})


# Phasing (702.26)


@rule("clause", "<objects> phase(s) out")
def phases_out(what: t.Ref) -> t.Effect:
    return t.PhaseOut(what)


@rule(
    "clause", "<objects> phase(s) out until ~ leaves the battlefield [<=. tap that creature as it phases in this way>]"
)
def held_out(what: t.Ref, tapped: str | None) -> t.Effect:
    return t.PhaseOut(what, until_this_leaves=True, comes_back_tapped=bool(tapped))
