# Layers, timestamps and dependency (613)

id: blood-moon-beats-urborg
title: Urborg depends on Blood Moon, so it does nothing in either timestamp order
source: Urborg, Tomb of Yawgmoth ruling
rules: ["305.7", "613.8a", "613.8b"]
for_all:
  first: [Blood Moon, "Urborg, Tomb of Yawgmoth"]
  second: [Blood Moon, "Urborg, Tomb of Yawgmoth"]
given: [first != second]
board:
  A: {battlefield: [{card: first}, {card: second}]}
  B: {battlefield: [{card: Forest, as: forest}, {card: Tropical Island, as: dual}]}
always:
  - forest.could_produce == "G" and dual.could_produce == "R"
  - not any(o.is_a("Swamp") for o in objects())
  - all(o.could_produce == "R" and o.is_a("Legendary") for o in objects(name="Urborg, Tomb of Yawgmoth"))
---
id: conversion-waits-for-blood-moon
title: An older Conversion still turns Blood Moon's Mountains into Plains
source: rule 613.8a
rules: ["305.7", "613.8a", "613.8b"]
board:
  A: {battlefield: [Conversion, Blood Moon, {card: Ancient Tomb, as: tomb}]}
play:
  - activate: tomb
always:
  - A.pool == "W" and A.life == 20
  - tomb.is_a("Plains") and not tomb.is_a("Mountain")
---
id: humility-between-two-opalescences
title: With Humility in the middle, only the newer Opalescence ends up 1/1
source: Humility ruling
rules: ["613.4b", "613.6", "613.7"]
board:
  A:
    battlefield:
      - {card: Opalescence, as: older}
      - {card: Humility, as: humility}
      - {card: Opalescence, as: newer}
  B: {battlefield: [{card: Serra Angel, as: angel}]}
always:
  - (older.power, humility.power, newer.power) == (4, 4, 1)
  - angel.power == 1 and not angel.has("flying")
---
id: humility-and-opalescence-together
title: Entering together, their controller picks the timestamps and so Humility's size
source: rule 613.7m
rules: ["613.6", "613.7m"]
board:
  A:
    battlefield: [{card: Serra Angel, as: angel}]
    graveyard: [{card: Humility, as: humility}, {card: Opalescence, as: opal}]
play:
  - enter: [humility, opal]
always:
  - humility.is_a("Creature") and not opal.is_a("Creature")
  - angel.power == 1 and not angel.has("flying")
exactly:
  - of: (humility.power, humility.toughness)
    are: ["(1, 1)", "(4, 4)"]
---
id: magus-works-under-humility
title: A humbled Magus of the Moon has already changed the lands in an earlier layer
source: rule 613.1
rules: ["305.7", "613.1d", "613.1f"]
board:
  A: {battlefield: [Humility, {card: Tropical Island, as: dual}]}
  B: {battlefield: [{card: Magus of the Moon, as: magus}]}
always:
  - magus.power == 1
  - dual.could_produce == "R"
---
id: switch-applies-last
title: A bonus given after About Face is switched along with the rest
source: rule 613.4d, example
rules: ["613.4c", "613.4d"]
for_all: {k: 0..}
board:
  A:
    mana: WR
    battlefield: [{card: Giant Spider, as: spider, counters: {"+1/+1": k}}]
    hand: [About Face, Holy Strength]
play:
  - {cast: About Face, targets: [spider]}
  - {cast: Holy Strength, targets: [spider]}
always:
  - (spider.power, spider.toughness) == (6 + k, 3 + k)
