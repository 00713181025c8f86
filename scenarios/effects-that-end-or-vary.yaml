# Effects that a player may end, that depend on a choice or on timing, or that name what gave them

id: paying-to-end-an-effect
title: Paying to end an effect does not use the stack
source: rule 116.2c
rules: ["116.2c"]
cards:
  - name: The Leech
    cost: '{0}'
    type: Creature — Leech
    pt: 1/1
    text: |-
      {0}: The Leech loses this ability and becomes an Aura enchantment with enchant Bear. Attach it to target Bear. You may pay {0} to end this effect.
      Enchanted creature gets +3/+0.
board: {A: {battlefield: [{card: The Leech, as: leech}, {card: Grizzly Bears, as: bear}]}}
play:
  - {activate: leech, targets: [bear]}
  - check: [bear.power == 5]
  - {activate: leech, hold: true}
  - check: [bear.power == 2, leech.power == 1]
---
id: size-chosen-on-entering
title: A creature that enters as one of several sizes can have each
source: rule 208.2b
rules: ["208.2b"]
cards:
  - name: The Lump
    cost: '{0}'
    type: Creature — Shapeshifter
    pt: '*/*'
    text: As this creature enters, it becomes your choice of a 7/1 creature, a 4/5 creature with menace, or a 0/8 creature with reach.
board: {A: {hand: [{card: The Lump, as: lump}]}}
play: [{cast: lump}]
exactly:
  - {of: lump.toughness, are: [1, 5, 8]}
---
id: cast-when-a-sorcery-could-not-be
title: Only the permanent that was cast outside sorcery timing is sacrificed in the cleanup step
source: rule 307.5a
rules: ["307.5a", "603.7g"]
board: {A: {mana: enough, hand: [{card: Parapet, as: calm}, {card: Parapet, as: hasty}]}}
play:
  - {cast: calm, hold: true}
  - {cast: hasty}
  - {advance: {turn: 2, step: upkeep}}
always: ['calm.zone == "battlefield"', 'hasty.zone == "graveyard"']
---
id: ignored-roll-never-happened
title: A roll that is ignored triggers nothing
source: rule 706.6
rules: ["706.6"]
cards:
  - name: The Charm
    cost: '{0}'
    type: Artifact
    text: |-
      {0}: Roll a six-sided die. Target player loses life equal to the result.
      Whenever you roll a die, you gain 1 life.
board: {A: {battlefield: [{card: The Charm, as: charm}, Pixie Guide]}}
play: [{activate: charm, targets: [B]}]
always: [A.life == 21, B.life >= 14]
---
id: granted-ability-names-its-granter
title: A name in a granted ability means the one object that gave it
source: rule 201.5a
rules: ["201.5a"]
cards:
  - name: The Dart
    cost: '{0}'
    type: Artifact — Equipment
    text: 'Equipped creature has "{T}, Sacrifice The Dart: You gain 2 life."'
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, {card: The Dart, as: held, attached: bear}, {card: The Dart, as: spare}]}
play: [{activate: bear}]
always: ['held.zone == "graveyard"', 'spare.zone == "battlefield"', 'bear.zone == "battlefield"']
---
id: saga-land-keeps-what-it-gains
title: A land that is a Saga keeps the abilities that its chapters give it, until it is sacrificed
source: rule 714.4
rules: ["611.2a", "714.4"]
cards:
  - name: The Annals
    type: Enchantment Land — Saga
    text: |-
      I — This Saga gains "{T}: Add {C}."
      II — This Saga gains "{0}: You gain 2 life."
      III — You gain 1 life.
board: {A: {hand: [{card: The Annals, as: saga}], library: [Forest, Forest]}, B: {library: [Forest, Forest]}}
play:
  - {land: saga}
  - {advance: {turn: 3, step: end}}
  - {activate: saga, ability: 2}
  - {advance: {turn: 5, step: end}}
always: [A.life == 23, 'saga.zone == "graveyard"']
