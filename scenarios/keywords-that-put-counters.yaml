# Abilities that watch a keyword put counters

id: evolves
title: Only the counter from evolve counts as evolving
source: rule 702.100b
rules: ["702.100b"]
cards:
  - {name: The Ox, type: Creature — Otter, text: 'Evolve

    Whenever this creature evolves, you gain 5 life.', pt: 1/1}
  - {name: The Grow, cost: '{0}', type: Instant, text: Put a +1/+1 counter on target creature.}
  - {name: The Yak, cost: '{0}', type: Creature — Otter, pt: 4/4}
  - {name: Yak, cost: '{1}{G}{G/W}', type: Creature — Ox, pt: 3/4}
board:
  A: {battlefield: [{card: The Ox, as: ox}], hand: [{card: The Grow, as: grow}, {card: The Yak, as: yak}]}
play:
  - {cast: grow, targets: [ox]}
  - {cast: yak}
always:
  - ox.power == 3 and A.life == 25
---
id: trains
title: Only the counter from training counts as training
source: rule 702.149c
rules: ["702.149c"]
cards:
  - {name: The Ox, type: Creature — Otter, text: 'Training

    Whenever this creature trains, you gain 5 life.', pt: 1/1}
  - {name: The Grow, cost: '{0}', type: Instant, text: Put a +1/+1 counter on target creature.}
  - {name: The Yak, type: Creature — Otter, pt: 4/4}
  - {name: Yak, cost: '{1}{G}{G/W}', type: Creature — Ox, pt: 3/4}
board:
  A: {battlefield: [{card: The Ox, as: ox}, {card: The Yak, as: yak}], hand: [{card: The Grow, as: grow}]}
play:
  - {cast: grow, targets: [ox]}
  - {attack: [[ox, B], [yak, B]]}
always:
  - ox.power == 3 and A.life == 25
