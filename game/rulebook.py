"""The rules put together: what each kind of node means, and what the mechanics do at fixed moments, in order."""

from __future__ import annotations

import importlib
import pkgutil
from types import ModuleType

from apnap import game
from apnap.game.combat import last_in_combat
from apnap.game.core.semantics import Semantics, tables_of
from apnap.game.effects import playing_cards
from apnap.game.events import players_leaving, preparing, replacements
from apnap.game.layers import bestowed
from apnap.game.mechanics import (
    citys_blessing,
    crimes,
    day_and_night,
    hideaway,
    madness,
    monarch,
    radiation,
    ring,
    sagas,
    soulbond,
    speed,
)
from apnap.game.mechanics.frames import dungeons, initiative
from apnap.game.query import discarding, exile_order
from apnap.game.stack import activating, insets
from apnap.game.turn import at_once, controlling_players, extra_turns


def _modules() -> list[ModuleType]:
    """Those of every sub-package but the short cuts, of which the rules know nothing."""
    folders = [each.name for each in pkgutil.iter_modules(game.__path__) if each.ispkg and each.name != "shortcuts"]
    packages = [importlib.import_module(f"{game.__name__}.{name}") for name in folders]
    found = [each for package in packages for each in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")]
    return [importlib.import_module(each.name) for each in found]


RULES = Semantics(
    **tables_of(_modules()),
    state_based_actions=(
        sagas.finished,
        dungeons.finished,
    ),
    step_actions=(sagas.add_lore,),
    inherent_replacements=(
        replacements.from_the_rules,
        replacements.on_a_move,
        insets.after_resolving,
        playing_cards.exile_for_graveyard,
    ),
    after_events=(
        bestowed.begin,
        players_leaving.leave,
        extra_turns.notice_early_arrivals,
        monarch.serve_the_monarch,
        initiative.keep_the_initiative,
        preparing.renew_copies,
        radiation.irradiate,
        day_and_night.count_spells,
        last_in_combat.remember_attachments,
        insets.mark_adventurers,
        hideaway.show_hidden_cards,
        bestowed.review_bestowed,
        crimes.notice_crimes,
        controlling_players.hand_over,
        discarding.refuse_the_undefined,
        exile_order.number_the_exiled,
        ring.lose_the_ring,
        speed.speed_up,
        madness.follow_uncast_card,
    ),
    before_triggers=(soulbond.review_pairs, preparing.drop_copies, citys_blessing.ascend),
    review=at_once.review,
    is_ready=activating.is_ready,
    activate_mana_ability=activating.activate_mana_ability,
)
