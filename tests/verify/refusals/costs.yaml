id: x-of-another-spell
title: An ability that reads the X of the spell that set it off
cards: [{name: Echoer, cost: "{1}", type: Enchantment, text: "Whenever you cast a spell with {X} in its mana cost, you gain X life."}]
board: {A: {mana: RR, battlefield: [Echoer], hand: [Blaze]}}
play: [{cast: Blaze, x: 1, targets: [B]}]
always: [A.life == 21]
---
id: x-chosen-on-resolution
title: An X that is chosen as it is paid
cards: [{name: Well, cost: "{0}", type: Artifact, text: "When Well enters, you may pay {X}. If you do, you gain X life."}]
board: {A: {battlefield: [2 Forest], hand: [Well]}}
play: [cast: Well]
exactly: [{of: A.life, are: [20, 21, 22]}]
