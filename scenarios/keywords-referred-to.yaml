# Keywords that other abilities name, watch for or change

id: each-blights
title: Each opponent chooses a creature of their own for the counters
source: rule 701.68a
rules: ["701.68a"]
cards:
  - {name: The Cub, type: Creature — Otter, pt: 2/2}
  - {name: The Rot, cost: '{0}', type: Instant, text: Each opponent blights 1.}
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
  - {name: The Yak, type: Creature — Otter, pt: 3/3}
  - {name: Cub, cost: '{0}', type: Creature — Bear, pt: 2/2}
  - {name: Yak, cost: '{1}{G}{G/W}', type: Creature — Ox, pt: 3/4}
board:
  A: {battlefield: [{card: The Cub, as: cub}], hand: [{card: The Rot, as: rot}]}
  B: {battlefield: [{card: The Ox, as: ox}, {card: The Yak, as: yak}]}
play:
  - {cast: rot}
exactly:
  - {of: '(ox.power, yak.power, cub.power)', are: ['(2, 3, 2)', '(3, 2, 2)']}
---
id: the-blighted-creature
title: Later instructions know which creature was chosen
source: rule 701.68c
rules: ["701.68c"]
cards:
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
  - {name: The Cub, type: Creature — Otter, pt: 2/2}
  - {name: The Rot, cost: '{0}', type: Instant, text: Blight 1. Tap the blighted creature.}
  - {name: Cub, cost: '{0}', type: Creature — Bear, pt: 2/2}
board:
  A: {battlefield: [{card: The Ox, as: ox}, {card: The Cub, as: cub}], hand: [{card: The Rot, as: rot}]}
play:
  - {cast: rot}
exactly:
  - {of: '(ox.power, ox.tapped)', are: ['(2, True)', '(3, False)']}
---
id: triple
title: It gets twice its power and toughness more
source: rule 701.11a
rules: ["701.11a", "701.11b"]
cards:
  - {name: The Ox, type: Creature — Otter, pt: 2/3}
  - {name: The Grow, cost: '{0}', type: Instant, text: Triple target creature's power and toughness until end of turn.}
board:
  A: {battlefield: [{card: The Ox, as: ox}], hand: [{card: The Grow, as: grow}]}
play:
  - {cast: grow, targets: [ox]}
always:
  - ox.power == 6 and ox.toughness == 9
---
id: giving-a-gift
title: An ability sees a gift given only if it was promised
source: rule 702.174c
rules: ["702.174c"]
cards:
  - {name: The Inn, type: Land, text: 'Whenever you give a gift, you gain 5 life.'}
  - {name: The Treat, cost: '{0}', type: Instant, text: 'Gift a Food

    You gain 1 life.'}
board:
  A: {battlefield: [{card: The Inn, as: inn}], hand: [{card: The Treat, as: treat}]}
play:
  - {cast: treat}
exactly:
  - {of: '(A.life, count(controller=B))', are: ['(21, 0)', '(26, 1)']}
---
id: plotting-for-less
title: The cost of the special action can be reduced
source: rule 702.170a
rules: ["702.170a", "702.170e"]
cards:
  - {name: The Inn, type: Land, text: 'Plotting cards from your hand costs {3} less.'}
  - {name: The Ox, cost: '{9}', type: Creature — Otter, text: 'Plot {3}', pt: 1/1}
board:
  A: {battlefield: [{card: The Inn, as: inn}], hand: [{card: The Ox, as: ox}]}
play:
  - {activate: ox}
always:
  - ox.zone == "exile"
---
id: mana-for-foretelling
title: Mana can be set aside for the special action
source: rule 702.143b
rules: ["702.143b", "106.6"]
cards:
  - {name: The Well, type: Land, text: '{T}: Add {U}{U}. Spend this mana only to foretell cards.'}
  - {name: The Ox, cost: '{2}', type: Creature — Otter, text: 'Foretell {0}', pt: 1/1}
board:
  A: {battlefield: [{card: The Well, as: well}], hand: [{card: The Ox, as: ox}]}
play:
  - {cast: ox, illegal: true}
  - {activate: ox}
always:
  - ox.zone == "exile"
---
id: the-exploited-creature
title: It is known as it last was
source: rule 702.110b
rules: ["702.110b"]
cards:
  - {name: The Ox, type: Creature — Otter, pt: 4/4}
  - {name: The Imp, cost: '{0}', type: Creature — Otter, text: 'Exploit

    When this creature exploits a creature, you gain life equal to the exploited creature''s power.', pt: 1/1}
board:
  A: {battlefield: [{card: The Ox, as: ox}], hand: [{card: The Imp, as: imp}]}
play:
  - {cast: imp}
exactly:
  - {of: A.life, are: ['20', '21', '24']}
---
id: first-spell-convokes
title: Only the first such spell of the turn has the keyword
source: rule 702.51a
rules: ["702.51a"]
cards:
  - {name: The Cub, type: Creature — Otter, pt: 1/1}
  - {name: The Inn, type: Land, text: The first instant spell you cast each turn has convoke.}
  - {name: The One, cost: '{1}', type: Instant, text: You gain 1 life.}
  - {name: The Two, cost: '{1}', type: Instant, text: You gain 2 life.}
  - {name: Cub, cost: '{0}', type: Creature — Bear, pt: 2/2}
board:
  A: {battlefield: [{card: The Cub, count: 2}, {card: The Inn, as: inn}], hand: [{card: The One, as: one}, {card: The Two, as: two}]}
play:
  - {cast: one}
  - {cast: two, illegal: true}
always:
  - A.life == 21
---
id: a-target-for-each-kick
title: The number of targets goes by how often the cost was paid
source: rule 702.33c
rules: ["702.33c", "601.2c"]
cards:
  - {name: The Ox, type: Creature — Otter, pt: 1/1}
  - {name: The Yak, type: Creature — Otter, pt: 1/1}
  - {name: The Grow, cost: '{0}', type: Instant, text: 'Multikicker {1}

    Choose target Otter, then choose another target Otter for each time this spell was kicked. Put a +1/+1 counter on each of them.'}
  - {name: Yak, cost: '{1}{G}{G/W}', type: Creature — Ox, pt: 3/4}
board:
  A: {battlefield: [Island, {card: The Ox, as: ox}, {card: The Yak, as: yak}], hand: [{card: The Grow, as: grow}]}
play:
  - {cast: grow}
exactly:
  - {of: ox.power + yak.power, are: ['3', '4']}
---
id: vehicle-token
title: The token has its size once it is crewed
source: rule 301.7a
rules: ["301.7a", "301.7b"]
cards:
  - {name: The Build, cost: '{0}', type: Instant, text: Create a 6/2 colorless Vehicle artifact token with crew 1.}
  - {name: The Wake, cost: '{0}', type: Instant, text: Vehicles you control become artifact creatures until end of turn.}
  - {name: The Weigh, cost: '{0}', type: Instant, text: You gain life equal to the total power of artifact creatures you control.}
board:
  A: {battlefield: [], hand: [{card: The Build, as: build}, {card: The Wake, as: wake}, {card: The Weigh, as: weigh}]}
play:
  - {cast: build}
  - {cast: wake}
  - {cast: weigh}
always:
  - A.life == 26
