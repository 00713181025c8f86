# Keywords that are used from another zone than the usual one

id: warp-from-the-graveyard
title: Leave to use warp from a graveyard allows no other cost there, and the creature is still exiled
source: rule 702.185a
rules: ["702.185a"]
cards:
  - name: The Ox
    cost: '{0}'
    type: Creature — Otter
    pt: 2/2
    text: |-
      You may cast The Ox from your graveyard using its warp ability.
      Warp—{0}, Pay 2 life.
board:
  A: {graveyard: [{card: The Ox, as: ox}]}
play:
  - {cast: ox}
  - {advance: cleanup}
always:
  - A.life == 18 and ox.zone == "exile"
