# Detain, suspect and harness

id: detain
title: A detained permanent does nothing until its detainer's next turn
source: rule 701.35a
rules: ["701.35a"]
cards:
  - {name: The Hold, cost: '{0}', type: Instant, text: Detain target creature.}
  - {name: The Ox, type: Creature — Otter, text: '{0}: You gain 1 life.', pt: 3/3}
board:
  A: {battlefield: [], hand: [{card: The Hold, as: hold}]}
  B: {battlefield: [{card: The Ox, as: ox}]}
play:
  - {cast: hold, targets: [ox]}
  - {advance: {turn: 2, step: main1}}
  - {activate: ox, illegal: true}
  - {attack: [[ox, A]], illegal: true}
  - {advance: {turn: 3, step: main1}}
  - {activate: ox}
always:
  - B.life == 21
---
id: suspect
title: A suspect has menace and cannot block, until it is cleared
source: rule 701.60a
rules: ["701.60a", "701.60b", "701.60c", "701.60d"]
cards:
  - {name: The Cub, type: Creature — Otter, pt: 1/1}
  - {name: The Blame, cost: '{0}', type: Instant, text: Suspect target creature.}
  - {name: The Slur, cost: '{0}', type: Instant, text: Suspect target creature.}
  - {name: The Clear, cost: '{0}', type: Instant, text: All suspected creatures are no longer suspected.}
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
  - {name: Cub, cost: '{0}', type: Creature — Bear, pt: 2/2}
board:
  A: {battlefield: [{card: The Cub, as: cub}], hand: [{card: The Blame, as: blame}, {card: The Slur, as: slur}, {card: The Clear, as: clear}]}
  B: {battlefield: [{card: The Ox, as: ox}]}
play:
  - {cast: blame, targets: [ox]}
  - {cast: slur, targets: [ox]}
  - {check: [ox.has("menace")]}
  - {attack: [[cub, B]]}
  - {block: [[ox, cub]], illegal: true}
  - {cast: clear}
always:
  - not ox.has("menace")
---
id: harness
title: The ability after the sign of infinity is there once the permanent is harnessed
source: rule 701.64a
rules: ["701.64a", "701.64b", "702.186a", "702.186b"]
cards:
  - {name: The Gem, type: Artifact, text: '{0}: Harness this artifact.

    ∞ — At the beginning of your upkeep, you gain 4 life.'}
board:
  A: {battlefield: [{card: The Gem, as: gem}]}
play:
  - {advance: {turn: 3, step: main1}}
  - {activate: gem}
  - {advance: {turn: 5, step: main1}}
always:
  - A.life == 24
