# Airbend and earthbend

id: earthbend
title: The land is a creature with counters, and comes back as a mere land
source: rule 701.66a
rules: ["701.66a", "701.66b"]
cards:
  - {name: The Hill, type: Land, text: 'Whenever you earthbend, you gain 1 life.'}
  - {name: The Heave, cost: '{0}', type: Instant, text: Earthbend 3.}
board:
  A: {battlefield: [{card: The Hill, as: hill}], hand: [{card: The Heave, as: heave}]}
play:
  - {cast: heave, targets: [hill]}
  - {check: [hill.power == 3, hill.has("haste")]}
  - {destroy: hill}
always:
  - hill.zone == "battlefield" and hill.tapped and A.life == 21
---
id: airbend
title: Its owner may cast it for two mana, on the same turn too
source: rule 701.65a
rules: ["701.65a", "701.65b"]
cards:
  - {name: The Ox, cost: '{6}{G}', type: Creature — Otter, pt: 3/3}
  - {name: The Fan, type: Land, text: 'Whenever you airbend, you gain 1 life.'}
  - {name: The Gust, cost: '{0}', type: Instant, text: Airbend target creature.}
board:
  A: {battlefield: [{card: The Ox, as: ox}, {card: The Fan, as: fan}, 2 Island], hand: [{card: The Gust, as: gust}]}
play:
  - {cast: gust, targets: [ox]}
  - {check: [ox.zone == "exile"]}
  - {cast: ox}
always:
  - ox.zone == "battlefield" and A.life == 21
