"""What the mechanics do at fixed moments of play, in the order in which they do it."""

from __future__ import annotations

from apnap.game.combat import combat_memory
from apnap.game.core import interpreter
from apnap.game.events import players_leaving, replacements
from apnap.game.layers import bestowed
from apnap.game.mechanics import chapters, designations, madness, progress, spells
from apnap.game.query import discarding, exile_order, history
from apnap.game.stack import insets
from apnap.game.turn import controlling_players, extra_turns

interpreter.state_based_actions.extend(
    [
        chapters.finished,
    ]
)
interpreter.step_actions.extend(
    [
        chapters.add_lore,
    ]
)
interpreter.inherent_replacements.extend(
    [
        replacements.from_the_rules,
        replacements.on_a_move,
        insets.after_resolving,
        spells.exile_for_graveyard,
    ]
)
interpreter.after_events.extend(
    [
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
    ]
)
