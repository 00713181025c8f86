"""Short cuts broken on purpose, each by a slip that could be made in good faith. Generated games must catch them all.

A slip stands in front of one answer of one short cut, and is given the sound answer first. The hunt is the ordinary
run of games: it is told nothing of what was broken.
"""

from functools import partialmethod
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

from apnap.game.events import moving
from apnap.game.shortcuts import mentions, roaming, symmetry, winnowing
from apnap.game.shortcuts.layers import ability_index, layer_cache, layer_trials, revision, timestamps
from apnap.game.shortcuts.libraries import library_keys
from apnap.game.shortcuts.paying import payment_plans
from apnap.game.shortcuts.replacing import replacement_order
from apnap.game.shortcuts.triggers import blind_triggers
from apnap.model import tree as t
from apnap.model.node import find, rewrite
from apnap.verify.shortcuts import sleep

from .oracles import Status, judge
from .running import play_batch

_BATCH = 250


class Mutant(NamedTuple):
    short_cut: type
    answer: str
    slip: object

    def in_force(self):
        sound = getattr(self.short_cut, self.answer)
        broken = partialmethod(lambda engine, *args: self.slip(sound.__get__(engine), *args))
        return patch.object(self.short_cut, self.answer, broken)


MUTANTS = {}


def _breaks(short_cut, answer):
    def register(slip):
        MUTANTS[slip.__name__] = Mutant(short_cut, answer, slip)
        return slip

    return register


@_breaks(symmetry.Symmetry, "classes")
def tapped_objects_are_like_untapped_ones(sound, g, entities):
    twin = g.fork()
    for oid in g.zone("battlefield"):
        twin.update(oid, tapped=False)
    return sound(twin, entities)


@_breaks(layer_cache.LayerCache, "__init__")
def the_layers_do_not_read_counters(sound, *args):
    sound(*args)
    if sound.__self__.unseen_by_layers:
        sound.__self__.unseen_by_layers |= {"counters"}


@_breaks(layer_trials.LayerTrials, "may_depend")
def no_change_of_type_depends_on_another(sound, layer, *args):
    return not layer.startswith("4") and sound(layer, *args)


@_breaks(blind_triggers.BlindTriggers, "event_as_kept")
def that_much_does_not_read_the_event(sound, ability, event):
    return sound(rewrite(ability, lambda node: 1 if isinstance(node, t.EventAmount) else node), event)


@_breaks(mentions.Mentions, "remembers")
def no_card_asks_what_has_died(sound, g, event):
    return event.destination != "graveyard" and sound(g, event)


@_breaks(roaming.Roaming, "holders")
def no_ability_works_in_a_graveyard(sound, g):
    return tuple(oid for oid in sound(g) if not g.in_zone(oid, "graveyard"))


@_breaks(replacement_order.ReplacementOrder, "apply_several")
def adding_commutes_with_doubling(sound, g, event, applied, concerned, options, batch):
    if all(isinstance(each.effect.how, t.Scale | t.ChangeAmount) for each in concerned):
        concerned = options = options[:1]
    return sound(g, event, applied, concerned, options, batch)


@_breaks(timestamps.Timestamps, "rivals_on_entering")
def only_changes_of_size_turn_on_timestamps(sound, g, moves):
    def sets_a_size(move):
        return any(find(face, t.SetPT) for face in g.obj(move.subject).card.faces)

    return [place for place in sound(g, moves) if sets_a_size(moves[place])]


@_breaks(payment_plans.PaymentPlans, "pay_by_plan")
def a_plan_takes_no_mana_from_a_creature(sound, g, player, bill, purse):
    creatures = [oid for oid in g.permanents(player) if g.is_a(oid, "creature")]
    return sound(g, player, bill, purse._replace(untouchable=(*purse.untouchable, *creatures)))


@_breaks(library_keys.LibraryKeys, "library_key")
def libraries_of_one_size_are_alike(_sound, library, _work_out):
    return sum(len(pile.cards) for pile in library)


@_breaks(revision.Revision, "layers")
def an_object_that_stays_where_it_is_does_not_change(sound, g):
    with patch.object(revision, "_alike", lambda *_: True):
        return sound(g)


@_breaks(ability_index.AbilityIndex, "unsettled_permanents")
def only_damage_and_hosts_call_for_state_based_actions(sound, g):
    return [oid for oid in sound(g) if not g.layers().record or g.obj(oid).damage or g.obj(oid).host]


@_breaks(winnowing.Winnowing, "fitting")
def any_permanent_of_the_type_is_yours(sound, g, scope, found, wanted):
    if not g.engine.fewest_winnowed and isinstance(wanted, t.AllOf):
        wanted = t.AllOf(tuple(part for part in wanted.parts if part is not t.ControlledBy(t.You())))
    return sound(g, scope, found, wanted)


@_breaks(sleep.Sleepers, "reports")
def a_card_that_enters_sleeps_on(sound, *args):
    with patch.object(moving, "waking", SimpleNamespace(put_to_work=lambda *_: None)):
        yield from sound(*args)


def hunt(name, seed, most_games):
    """How many games it took to catch the mutant, and the judgement of the last, which is None if it got away."""
    played = 0
    for number in range(seed * 10**6, seed * 10**6 + most_games // _BATCH):
        with MUTANTS[name].in_force():
            score = play_batch(number, _BATCH, most_wrong=1, audits=False)
        played += len(score.compared) + len(score.wrong)
        if score.wrong and judge(score.wrong[0].game).status is Status.COMPARED:  # else the mutant is not to blame
            return played, score.wrong[0]
    return played, None
