# Costs that tap creatures for their power

id: saddled-for-the-turn
title: A Mount is saddled until the turn ends, and only at sorcery speed
source: rule 702.171a
rules: ["702.171a", "702.171b"]
cards:
  - {name: The Elk, type: Creature — Elk Mount, text: 'Saddle 3

    Whenever this creature attacks while saddled, you gain 7 life.', pt: 2/2}
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
board:
  A: {battlefield: [{card: The Elk, as: elk}, {card: The Ox, as: ox}]}
play:
  - {activate: elk}
  - {attack: [[elk, B]]}
  - {check: [A.life == 27]}
  - {advance: {turn: 3, step: main1}}
  - {attack: [[elk, B]]}
  - {activate: elk, illegal: true}
always:
  - A.life == 27
---
id: who-saddled
title: The creatures that were tapped are those that saddled it
source: rule 702.171c
rules: ["702.171c"]
cards:
  - {name: The Elk, type: Creature — Elk Mount, text: 'Saddle 3

    Whenever this creature attacks, put two +1/+1 counters on each creature that saddled it this turn.', pt: 2/2}
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
  - {name: The Cub, type: Creature — Otter, pt: 1/1}
  - {name: Cub, cost: '{0}', type: Creature — Bear, pt: 2/2}
board:
  A: {battlefield: [{card: The Elk, as: elk}, {card: The Ox, as: ox}, {card: The Cub, as: cub}]}
play:
  - {activate: elk}
  - {attack: [[elk, B]]}
exactly:
  - {of: '(ox.tapped, ox.power, cub.power)', are: ['(True, 5, 1)', '(True, 5, 3)']}
---
id: crewing-triggers
title: One ability triggers as the creature is tapped, and another as the crew ability resolves
source: rule 702.122b
rules: ["702.122b", "702.122c", "702.122e"]
cards:
  - {name: The Van, type: Artifact — Vehicle, text: 'Crew 3

    Whenever this Vehicle becomes crewed, you gain 1 life.', pt: 5/5}
  - {name: The Ox, type: Creature — Otter, text: 'Whenever this creature crews a Vehicle, you gain 2 life.', pt: 3/3}
board:
  A: {battlefield: [{card: The Van, as: van}, {card: The Ox, as: ox}]}
play:
  - {activate: van}
always:
  - A.life == 23
---
id: crewing-forbidden
title: A creature that cannot crew is no help
source: rule 702.122d
rules: ["702.122d"]
cards:
  - {name: The Van, type: Artifact — Vehicle, text: Crew 3, pt: 5/5}
  - {name: The Ox, type: Creature — Otter, text: This creature can't crew Vehicles., pt: 3/3}
board:
  A: {battlefield: [{card: The Van, as: van}, {card: The Ox, as: ox}]}
play:
  - {activate: van, illegal: true}
always:
  - not ox.tapped
---
id: crewing-with-more
title: Effects change what a creature counts for
source: rule 702.122a
rules: ["702.122a"]
cards:
  - {name: The Van, type: Artifact — Vehicle, text: Crew 8, pt: 5/5}
  - {name: The Cub, type: Creature — Otter, text: This creature crews Vehicles as though its power were 3 greater., pt: 1/1}
  - {name: The Yak, type: Creature — Otter, text: This creature crews Vehicles using its toughness rather than its power., pt: 0/4}
  - {name: Cub, cost: '{0}', type: Creature — Bear, pt: 2/2}
  - {name: Yak, cost: '{1}{G}{G/W}', type: Creature — Ox, pt: 3/4}
board:
  A: {battlefield: [{card: The Van, as: van}, {card: The Cub, as: cub}, {card: The Yak, as: yak}]}
play:
  - {activate: van}
always:
  - cub.tapped and yak.tapped
---
id: teamwork
title: Teamwork is an optional cost, and the targets that depend on it are chosen only if it is paid
source: rule 702.194a
rules: ["702.194a", "702.194b", "702.194c"]
cards:
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
  - {name: The Cheer, cost: '{0}', type: Instant, text: 'Teamwork 3

    You gain 1 life. If this spell was cast using teamwork, target opponent loses 4 life.'}
board:
  A: {battlefield: [{card: The Ox, as: ox}], hand: [{card: The Cheer, as: cheer}]}
play:
  - {cast: cheer}
exactly:
  - {of: '(ox.tapped, A.life, B.life)', are: ['(False, 21, 20)', '(True, 21, 16)']}
