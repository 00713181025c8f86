# What later instructions do with objects chosen on resolution (608.2d)

id: chosen-from-graveyard-alone
title: With nothing to take from the hand, a card of the graveyard must still go
source: Dreams of Steel and Oil ruling of 2022-10-14
rules: ["608.2c", "609.3"]
board:
  A: {mana: B, hand: [Dreams of Steel and Oil]}
  B: {hand: [{card: Shock, as: s}], graveyard: [{card: Grizzly Bears, as: b}, {card: Sol Ring, as: r}, Forest]}
play: [{cast: Dreams of Steel and Oil}]
always: [s.zone == "hand"]
exactly: [{of: '(b.zone, r.zone)', are: ['("exile", "graveyard")', '("graveyard", "exile")']}]
---
id: chosen-twice-from-two-zones
title: The chosen cards are those of both choices, and not the whole revealed hand
source: rule 608.2d
rules: ["608.2c", "608.2d"]
board:
  A: {mana: B, hand: [Dreams of Steel and Oil]}
  B: {hand: [Shock, {card: Hill Giant, as: g}, {card: Sol Ring, as: r}], graveyard: [{card: Grizzly Bears, as: b}]}
play: [{cast: Dreams of Steel and Oil}]
always: [b.zone == "exile", count(zone="exile") == 2]
exactly: [{of: '(g.zone, r.zone)', are: ['("exile", "hand")', '("hand", "exile")']}]
---
id: chosen-twice-on-the-battlefield
title: The chosen creatures are those of both choices, and not a group named before
source: rule 608.2d
rules: ["608.2c", "608.2d"]
cards:
  - name: Paired Doom
    cost: "{B}"
    type: Sorcery
    text: Tap all creatures. Choose a Bear creature, then choose a Giant creature. Destroy the chosen creatures.
board:
  A: {mana: B, hand: [Paired Doom]}
  B: {battlefield: [2 Grizzly Bears, Hill Giant, Gray Ogre]}
play: [{cast: Paired Doom}]
always: [count() == 2, count(name="Grizzly Bears") == 1, count(name="Gray Ogre") == 1]
