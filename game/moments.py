"""What the mechanics do at fixed moments of play, in the order in which they do it."""

from __future__ import annotations

from apnap.game import (
    bestowed,
    chapters,
    combat_memory,
    controlling_players,
    designations,
    discarding,
    exile_order,
    history,
    insets,
    interpreter,
    leaving,
    madness,
    progress,
    replacements,
    spells,
    turns,
)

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
        leaving.leave,
        turns.notice_early_arrivals,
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
