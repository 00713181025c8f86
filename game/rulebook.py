"""The rules put together: what each kind of node means, and what the mechanics do at fixed moments, in order."""

from __future__ import annotations

import importlib
import pkgutil
from types import ModuleType

from apnap import game
from apnap.game.combat import combat_memory
from apnap.game.core.semantics import Semantics, tables_of
from apnap.game.events import players_leaving, replacements
from apnap.game.layers import bestowed
from apnap.game.mechanics import chapters, designations, madness, progress, spells
from apnap.game.query import discarding, exile_order, history
from apnap.game.stack import insets
from apnap.game.turn import controlling_players, extra_turns


def _modules() -> list[ModuleType]:
    """Those of every sub-package but the short cuts, of which the rules know nothing."""
    folders = [each.name for each in pkgutil.iter_modules(game.__path__) if each.ispkg and each.name != "shortcuts"]
    packages = [importlib.import_module(f"{game.__name__}.{name}") for name in folders]
    found = [each for package in packages for each in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")]
    return [importlib.import_module(each.name) for each in found]


RULES = Semantics(
    **tables_of(_modules()),
    state_based_actions=(chapters.finished,),
    step_actions=(chapters.add_lore,),
    inherent_replacements=(
        replacements.from_the_rules,
        replacements.on_a_move,
        insets.after_resolving,
        spells.exile_for_graveyard,
    ),
    after_events=(
        bestowed.begin,
        players_leaving.leave,
        extra_turns.notice_early_arrivals,
        designations.serve_the_monarch,
        designations.count_spells,
        combat_memory.remember_attachments,
        insets.mark_adventurers,
        spells.show_hidden_cards,
        spells.review_bestowed,
        history.notice_crimes,
        controlling_players.hand_over,
        discarding.refuse_the_undefined,
        exile_order.number_the_exiled,
        progress.lose_the_ring,
        progress.speed_up,
        madness.follow_uncast_card,
    ),
)
