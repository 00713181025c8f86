# Behold, collect evidence and forage

id: behold
title: A card in hand or a permanent will do, and neither is used up
source: rule 701.4a
rules: ["701.4a", "701.4b"]
cards:
  - {name: The Elf, type: Creature — Elf, pt: 1/1}
  - {name: The Cheer, cost: '{0}', type: Instant, text: 'As an additional cost to cast this spell, you may behold an Elf.

    If an Elf was beheld, you gain 3 life.'}
board:
  A: {battlefield: [], hand: [{card: The Elf, as: elf}, {card: The Cheer, as: cheer}]}
play:
  - {cast: cheer}
exactly:
  - {of: '(A.life, elf.zone)', are: ['(20, ''hand'')', '(23, ''hand'')']}
---
id: behold-nothing
title: Another player's permanent cannot be beheld
source: rule 701.4a
rules: ["701.4a"]
cards:
  - {name: The Cheer, cost: '{0}', type: Instant, text: 'As an additional cost to cast this spell, behold an Elf.

    You gain 3 life.'}
  - {name: The Elf, type: Creature — Elf, pt: 1/1}
board:
  A: {battlefield: [], hand: [{card: The Cheer, as: cheer}]}
  B: {battlefield: [{card: The Elf, as: elf}]}
play:
  - {cast: cheer, illegal: true}
always:
  - A.life == 20
---
id: collect-evidence
title: Any cards will do that have enough mana value between them
source: rule 701.59a
rules: ["701.59a", "701.59b", "701.59c"]
cards:
  - {name: The One, cost: '{1}', type: Creature — Otter, pt: 1/1}
  - {name: The Two, cost: '{2}', type: Creature — Otter, pt: 1/1}
  - {name: The Three, cost: '{3}', type: Creature — Otter, pt: 1/1}
  - {name: The Desk, type: Land, text: 'Whenever you collect evidence, you gain 1 life.'}
  - {name: The Probe, cost: '{0}', type: Instant, text: 'As an additional cost to cast The Probe, you may collect evidence 5.

    If evidence was collected, you gain 3 life.'}
board:
  A: {battlefield: [{card: The Desk, as: desk}], graveyard: [{card: The One, as: one}, {card: The Two, as: two}, {card: The Three, as: three}], hand: [{card: The Probe, as: probe}]}
play:
  - {cast: probe}
exactly:
  - {of: '(one.zone, two.zone, three.zone, A.life)', are: ['(''graveyard'', ''graveyard'', ''graveyard'', 20)', '(''graveyard'', ''exile'', ''exile'', 24)', '(''exile'', ''exile'', ''exile'', 24)']}
---
id: forage
title: Three cards or one Food
source: rule 701.61a
rules: ["701.61a"]
cards:
  - {name: The Dud, type: Creature — Otter, pt: 1/1}
  - {name: The Pie, type: Artifact — Food}
  - {name: The Den, type: Land, text: 'Forage: You gain 2 life.

    Whenever you forage, you gain 1 life.'}
board:
  A: {battlefield: [{card: The Pie, as: pie}, {card: The Den, as: den}], graveyard: [{card: The Dud, count: 3}]}
play:
  - {activate: den}
exactly:
  - {of: '(count(zone="exile"), pie.zone, A.life)', are: ['(3, ''battlefield'', 23)', '(0, ''graveyard'', 23)']}
