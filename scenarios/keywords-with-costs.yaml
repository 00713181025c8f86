# Keyword abilities that change how a card is cast, enters or is activated

id: reconfigure
title: It is no creature while it is attached, and is one again afterwards
source: rule 702.151a
rules: ["702.151a", "702.151b", "301.5c"]
cards:
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
  - {name: The Rig, type: Artifact Creature — Equipment Otter, text: 'Equipped creature gets +2/+0.

    Reconfigure {0}', pt: 1/1}
board:
  A: {battlefield: [{card: The Ox, as: ox}, {card: The Rig, as: rig}]}
play:
  - {activate: rig, targets: [ox], ability: 1}
  - {check: [ox.power == 5, count(type="creature") == 1]}
  - {activate: rig, ability: 2}
always:
  - ox.power == 3 and rig.power == 1
---
id: encore
title: Each token must attack its own opponent, and is sacrificed at the end
source: rule 702.141a
rules: ["702.141a"]
players: [A, B, C]
cards:
  - {name: The Ox, type: Creature — Otter, text: 'Encore {0}', pt: 3/3}
board:
  A: {battlefield: [], graveyard: [{card: The Ox, as: ox}]}
play:
  - {activate: ox}
  - {attack: any}
  - {advance: {turn: 2, step: main1}}
always:
  - B.life == 17 and C.life == 17 and count(type="creature") == 0
---
id: impending
title: It is no creature until its last time counter is gone
source: rule 702.176a
rules: ["702.176a"]
cards:
  - {name: The Ox, cost: '{9}', type: Enchantment Creature — Ox, text: 'Impending 2—{0}', pt: 3/3}
board:
  A: {battlefield: [], hand: [{card: The Ox, as: ox}]}
play:
  - {cast: ox}
  - {check: [count(type="creature") == 0]}
  - {advance: {turn: 2, step: main1}}
  - {check: [ox.counters("time") == 1]}
  - {advance: {turn: 4, step: main1}}
always:
  - ox.power == 3
---
id: cleave
title: The words in brackets are gone only if the cleave cost is paid
source: rule 702.148a
rules: ["702.148a", "702.148b"]
cards:
  - {name: The Axe, cost: '{0}', type: Instant, text: 'Cleave {0}

    Destroy target [tapped] creature.'}
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
board:
  A: {battlefield: [], hand: [{card: The Axe, as: axe}]}
  B: {battlefield: [{card: The Ox, as: ox}]}
play:
  - {cast: axe, targets: [ox], using: none, illegal: true}
  - {cast: axe, targets: [ox], using: cleave}
always:
  - ox.zone == "graveyard"
---
id: amplify
title: Cards that share a creature type are revealed, but not the one that enters
source: rule 702.38a
rules: ["702.38a", "702.38b"]
cards:
  - {name: The Ox, type: Creature — Ox, text: Amplify 2, pt: 1/1}
  - {name: The Yak, type: Creature — Ox, pt: 1/1}
  - {name: The Elf, type: Creature — Elf, pt: 1/1}
  - {name: The Call, cost: '{0}', type: Instant, text: Put a creature card named The Ox from your hand onto the battlefield.}
  - {name: Yak, cost: '{1}{G}{G/W}', type: Creature — Ox, pt: 3/4}
board:
  A: {battlefield: [], hand: [{card: The Ox, as: ox}, {card: The Yak, as: yak}, {card: The Elf, as: elf}, {card: The Call, as: call}]}
play:
  - {cast: call}
exactly:
  - {of: ox.power, are: ['1', '3']}
---
id: tribute
title: The opponent lets it have the counters, or else its ability triggers
source: rule 702.104a
rules: ["702.104a", "702.104b"]
cards:
  - {name: The Ox, cost: '{0}', type: Creature — Otter, text: 'Tribute 2

    When this creature enters, if tribute wasn''t paid, you gain 6 life.', pt: 1/1}
board:
  A: {battlefield: [], hand: [{card: The Ox, as: ox}]}
play:
  - {cast: ox}
exactly:
  - {of: '(ox.power, A.life)', are: ['(3, 20)', '(1, 26)']}
---
id: gift-of-a-permanent
title: The gift is given by a trigger, to the opponent who was promised it
source: rule 702.174b
rules: ["702.174b", "702.174i"]
players: [A, B, C]
cards:
  - {name: The Ox, cost: '{0}', type: Creature — Otter, text: Gift an Octopus, pt: 1/1}
board:
  A: {battlefield: [], hand: [{card: The Ox, as: ox}]}
play:
  - {cast: ox}
exactly:
  - {of: '(count(controller=B), count(controller=C))', are: ['(0, 0)', '(1, 0)', '(0, 1)']}
---
id: gift-of-a-turn
title: The opponent takes an extra turn
source: rule 702.174g
rules: ["702.174g"]
cards:
  - {name: The Treat, cost: '{0}', type: Instant, text: 'Gift an extra turn

    You gain 1 life.'}
  - {name: The Inn, type: Land, text: 'At the beginning of your upkeep, you gain 1 life.'}
board:
  A: {battlefield: [], hand: [{card: The Treat, as: treat}]}
  B: {battlefield: [{card: The Inn, as: inn}]}
play:
  - {cast: treat, using: gift}
  - {advance: {turn: 3, step: main1}}
always:
  - B.life == 22
---
id: increment
title: It grows if more mana was spent than its power or its toughness
source: rule 702.191a
rules: ["702.191a", "702.191b"]
cards:
  - {name: The Ox, type: Creature — Otter, text: Increment, pt: 1/4}
  - {name: The One, cost: '{1}', type: Instant, text: You gain 1 life.}
  - {name: The Two, cost: '{2}', type: Instant, text: You gain 1 life.}
board:
  A: {battlefield: [{card: The Ox, as: ox}, 3 Island], hand: [{card: The One, as: one}, {card: The Two, as: two}]}
play:
  - {cast: one}
  - {cast: two}
always:
  - ox.power == 2
---
id: power-up
title: On the turn it enters the ability costs its mana cost less, and it is used only once
source: rule 702.193a
rules: ["702.193a", "702.193b"]
cards:
  - {name: The Ox, cost: '{1}{G}', type: Creature — Otter, text: 'Power-up — {3}: Put three +1/+1 counters on this creature.', pt: 1/1}
board:
  A: {battlefield: [3 Forest], hand: [{card: The Ox, as: ox}]}
play:
  - {cast: ox}
  - {activate: ox}
  - {advance: {turn: 3, step: main1}}
  - {activate: ox, illegal: true}
always:
  - ox.power == 4
---
id: commander-ninjutsu
title: It works from the command zone too
source: rule 702.49d
rules: ["702.49d"]
cards:
  - {name: The Spy, cost: '{0}', type: Legendary Creature — Ninja, text: 'Commander ninjutsu {0}', pt: 4/4}
  - {name: The Cub, type: Creature — Otter, pt: 1/1}
  - {name: Cub, cost: '{0}', type: Creature — Bear, pt: 2/2}
board:
  A: {battlefield: [{card: The Cub, as: cub}], command: [{card: The Spy, as: spy}]}
play:
  - {attack: [[cub, B]]}
  - {block: []}
  - {activate: spy}
  - {advance: main2}
always:
  - B.life == 16
---
id: x-of-cycling
title: A trigger on cycling uses the X that was paid
source: rule 107.3e
rules: ["107.3e"]
cards:
  - {name: The Fog, cost: '{9}', type: Instant, text: 'Draw a card.

    Cycling {X}

    When you cycle this card, you gain X life.'}
board:
  A: {battlefield: [2 Island], hand: [{card: The Fog, as: fog}]}
play:
  - {activate: fog, x: 2}
always:
  - A.life == 22
---
id: x-of-monstrosity
title: A trigger on becoming monstrous uses the same X
source: rule 701.37c
rules: ["701.37c"]
cards:
  - {name: The Ox, type: Creature — Otter, text: '{X}: Monstrosity X.

    When this creature becomes monstrous, you gain X life.', pt: 1/1}
board:
  A: {battlefield: [2 Island, {card: The Ox, as: ox}]}
play:
  - {activate: ox, x: 2}
always:
  - A.life == 22
