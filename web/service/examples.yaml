# What a first visit to the workbench offers. They use only starter cards.

title: How big is each enchantment, with Humility between two Opalescences?
tags: [Layers]
board:
  A:
    mana: enough
    battlefield:
      - {card: Opalescence, as: older}
      - {card: Humility, as: humility}
      - {card: Opalescence, as: newer}
  B:
    mana: enough
    battlefield: [{card: Serra Angel, as: angel}]
observe: [older.power, humility.power, newer.power, angel.power]
---
title: How much damage does the Bolt deal, when it is both doubled and raised by two?
tags: [Replacement effects]
board:
  A:
    mana: enough
    battlefield: [Furnace of Rath, "Torbran, Thane of Red Fell"]
    hand: [Lightning Bolt]
  B:
    mana: enough
play:
  - {cast: Lightning Bolt, targets: [B]}
---
title: Does Giant Growth save the Bears from a Lightning Bolt?
tags: [The stack]
board:
  A:
    mana: enough
    hand: [Lightning Bolt]
  B:
    mana: enough
    battlefield: [{card: Grizzly Bears, as: bears}]
    hand: [Giant Growth]
play:
  - {cast: Lightning Bolt, targets: [bears], hold: true}
  - {cast: Giant Growth, targets: [bears]}
---
title: Three players have an Unholy Indenture on one creature. Who gets it?
tags: [Triggers]
players: [Ana, Ben, Cho]
board:
  Ana:
    mana: enough
    battlefield: [{card: Grizzly Bears, as: bears}, {card: Unholy Indenture, attached: bears}]
  Ben:
    mana: enough
    battlefield: [{card: Unholy Indenture, attached: bears}]
  Cho:
    mana: enough
    battlefield: [{card: Unholy Indenture, attached: bears}]
play:
  - destroy: bears
observe: [bears.controller]
---
title: Does Urborg still make Swamps under Blood Moon?
tags: [Dependency]
board:
  A:
    mana: enough
    battlefield: ["Urborg, Tomb of Yawgmoth", {card: Forest, as: forest}]
  B:
    mana: enough
    battlefield: [Blood Moon]
always:
  - forest.is_a("Swamp")
---
title: However many Soul Wardens there are, each gains its controller one life
tags: [For any number]
for_all: {n: 1..}
board:
  A:
    mana: enough
    battlefield: [{card: Soul Warden, count: n}]
    hand: [Grizzly Bears]
  B:
    mana: enough
play:
  - cast: Grizzly Bears
always:
  - A.life == 20 + n
---
title: Can A force the Bolt through, if B holds a Counterspell?
tags: [Forced wins]
board:
  A:
    battlefield: [Mountain, Island]
    hand: [Lightning Bolt, Dispel]
  B:
    life: 3
    battlefield: [2 Island]
    hand: [Counterspell]
play:
  - free: all
forces:
  - {by: A, that: A.won}
