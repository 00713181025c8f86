# Cycling (702.29)

id: cycling-trigger-zone
title: Under Yixlid Jailer a cycled card's own ability does not trigger
source: rule 702.29c
rules: ["702.29c"]
board:
  A:
    hand:
    - {card: Krosan Tusker, as: c}
    library: [3 Forest]
    mana: GCC
  B:
    battlefield: [Yixlid Jailer]
play:
- {activate: c}
always: ['count(zone="hand", owner=A) == 1']
---
id: cycled-into-exile-still-triggers
title: A cycled card that is exiled instead escapes Yixlid Jailer, and triggers from exile
source: rule 702.29c
rules: ["702.29c"]
board:
  A: {mana: WW, hand: [{card: Renewed Faith, as: f}], battlefield: [Rest in Peace, Yixlid Jailer]}
play:
  - activate: f
always:
  - f.triggered == 1 and f.zone == "exile"
---
id: cycle-or-discard-is-once
title: Cycling a card is one event for an ability that watches for cycling or discarding
source: rule 702.29d
rules: ["702.29d"]
board:
  A: {mana: CCC, hand: [Hundroog], battlefield: [{card: Hekma Sentinels, as: s}]}
play:
  - activate: Hundroog
always:
  - s.power == 3
---
id: typecycling-is-cycling
title: Mountaincycling finds a Mountain, is made cheaper as cycling, and triggers as cycling
source: rule 702.29e
rules: ["702.29e", "702.29f"]
board:
  A: {hand: [Chartooth Cougar], library: [{card: Mountain, as: m}, {card: Forest, as: f}], battlefield: [Fluctuator, {card: Flourishing Fox, as: fox}]}
play:
  - {activate: Chartooth Cougar, ability: 2}
always:
  - fox.power == 2 and f.zone == "library"
possible: [m.zone == "hand"]
---
id: cycling-exists-in-every-zone
title: A card in a graveyard has cycling, though it cannot be cycled there
source: rule 702.29b
rules: ["702.29b", "702.29a"]
board:
  A: {mana: CCC, graveyard: [{card: Hundroog, as: h}]}
play:
  - {activate: h, illegal: true}
always:
  - h.has("cycling")
