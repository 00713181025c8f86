id: cycling-trigger-zone
title: Under Yixlid Jailer a cycled card's own ability does not trigger
source: rule 702.29c
rules: ["702.29c"]
board:
  A:
    hand:
    - {card: Krosan Tusker, as: c}
    library: [3 Forest]
    mana: GCC
  B:
    battlefield: [Yixlid Jailer]
play:
- {activate: c}
always: ['count(zone="hand", owner=A) == 1']
