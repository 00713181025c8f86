# Objects that a keyword acted on

id: the-rider
title: Only a creature that saddled the Mount may leave with it
source: rule 702.171c
rules: ["702.171c", "400.7"]
cards:
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
board:
  A: {battlefield: [{card: "Fortune, Loyal Steed", as: elk}, {card: The Ox, as: ox}]}
play:
  - {activate: elk}
  - {attack: [[elk, B]]}
  - {advance: main2}
exactly:
  - {of: count(tapped=True), are: ['0', '1']}
---
id: goaded-this-way
title: Those that an earlier instruction goaded are counted
source: rule 701.15a
rules: ["701.15a"]
cards:
  - {name: The Cub, type: Creature — Otter, pt: 1/1}
  - {name: The Jeer, cost: '{0}', type: Instant, text: Goad each creature your opponents control. You gain 1 life for each creature goaded this way.}
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
  - {name: The Yak, type: Creature — Otter, pt: 3/3}
  - {name: Cub, cost: '{0}', type: Creature — Bear, pt: 2/2}
  - {name: Yak, cost: '{1}{G}{G/W}', type: Creature — Ox, pt: 3/4}
board:
  A: {battlefield: [{card: The Cub, as: cub}], hand: [{card: The Jeer, as: jeer}]}
  B: {battlefield: [{card: The Ox, as: ox}, {card: The Yak, as: yak}]}
play:
  - {cast: jeer}
always:
  - A.life == 22
---
id: manifested-together
title: Cards that are manifested from exile enter at one time
source: rule 701.40a
rules: ["701.40a", "701.40e"]
cards:
  - {name: The Inn, type: Land, text: 'Whenever one or more creatures you control enter, you gain 1 life.'}
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
  - {name: The Yak, type: Creature — Otter, pt: 4/4}
  - {name: The Hide, cost: '{0}', type: Instant, text: 'Exile all Otters in a face-down pile, shuffle that pile, then manifest them.'}
  - {name: Yak, cost: '{1}{G}{G/W}', type: Creature — Ox, pt: 3/4}
board:
  A: {battlefield: [{card: The Inn, as: inn}, {card: The Ox, as: ox}, {card: The Yak, as: yak}], hand: [{card: The Hide, as: hide}]}
play:
  - {cast: hide}
always:
  - A.life == 21 and count(controller=A) == 3
---
id: its-partner
title: The other creature of the pair gets the second bonus
source: rule 702.95b
rules: ["702.95b"]
cards:
  - {name: The Ox, type: Creature — Otter, pt: 1/1}
  - {name: The Yak, cost: '{0}', type: Creature — Otter, text: Soulbond, pt: 1/1}
  - {name: The Grow, cost: '{0}', type: Instant, text: 'Put two +1/+1 counters on target Otter. If it''s paired with a creature, that creature also gets +4/+0 until end of turn.'}
  - {name: Yak, cost: '{1}{G}{G/W}', type: Creature — Ox, pt: 3/4}
board:
  A: {battlefield: [{card: The Ox, as: ox}], hand: [{card: The Yak, as: yak}, {card: The Grow, as: grow}]}
play:
  - {cast: yak}
  - {cast: grow, targets: [ox]}
exactly:
  - {of: '(ox.power, yak.power)', are: ['(3, 1)', '(3, 5)']}
