# Linked abilities (607)

id: only-its-own-exile
title: An Oblivion Ring returns what it exiled, and nothing else that is in exile
source: rule 607.1
rules: ["607.1", "607.2a"]
board: {A: {hand: [Oblivion Ring]}, B: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Hill Giant, as: giant}]}}
play: [{exile: giant}, {enter: Oblivion Ring}, {destroy: Oblivion Ring}]
always: ['bear.zone == "battlefield" and giant.zone == "exile"']
---
id: linked-to-itself
title: One ability may exile cards and count those that it has exiled
source: rule 607.1c
rules: ["607.1c"]
cards:
  - {name: Bone Abacus, cost: "{1}", type: Artifact, text: "{0}: Exile target card from a graveyard. You gain 1 life for each card exiled with this artifact."}
board: {A: {battlefield: [Bone Abacus], graveyard: [2 Forest], exile: [Island]}}
play: [{activate: Bone Abacus}, {activate: Bone Abacus}]
always: [A.life == 23]
---
id: linked-to-a-replacement
title: Cards exiled by a replacement effect are exiled with its source
source: rule 607.2b
rules: ["607.2b"]
cards:
  - {name: Soul Jar, cost: "{1}", type: Artifact, text: "If a creature would die, exile it instead.\n{0}: You gain 1 life for each card exiled with this artifact.\n{9}: Exile target land."}
board: {A: {battlefield: [Soul Jar, Grizzly Bears, Hill Giant]}}
play: [{destroy: Grizzly Bears}, {exile: Hill Giant}, {activate: Soul Jar, ability: 1}]
always: [A.life == 21]
---
id: linked-to-what-it-raised
title: Animate Dead can enchant only the creature that it brought back
source: rule 607.2c
rules: ["607.2c", "607.1a"]
board: {A: {hand: [{card: Animate Dead, as: aura}, Aura Finesse], graveyard: [{card: Grizzly Bears, as: bear}], battlefield: [{card: Hill Giant, as: giant}], mana: BBU}}
play: [{cast: aura}, {cast: Aura Finesse, targets: [aura, giant]}]
always: [aura.attached_to == bear and bear.power == 1]
---
id: choice-of-another-ability
title: A color chosen for another ability is not the chosen color
source: rule 607.2d
rules: ["607.2d"]
cards:
  - {name: Dye Vat, cost: "{1}", type: Enchantment, text: "Creatures you control have \"{0}: ~ becomes the color of your choice until end of turn.\""}
board: {A: {battlefield: [Dye Vat, {card: Quirion Elves, as: elves, chosen: blue}]}}
play: [{activate: elves, ability: 3}, {activate: elves, ability: 2}]
always: ['A.pool == "U"']
---
id: anchor-word
title: A Siege has just the ability for the word that was chosen
source: rule 607.2f
rules: ["607.2f", "607.2m"]
cards:
  - {name: Border Siege, cost: "{1}", type: Enchantment, text: "As this enchantment enters, choose Hawks or Doves.\n• Hawks — Creatures you control get +1/+0.\n• Doves — Creatures you control get +0/+1."}
board: {A: {hand: [Border Siege], battlefield: [{card: Grizzly Bears, as: bear}]}}
play: [{enter: Border Siege}]
exactly: [{of: "(bear.power, bear.toughness)", are: ["(3, 2)", "(2, 3)"]}]
---
id: each-kicker-has-its-trigger
title: Each trigger of Stormscape Battlemage goes by its own kicker
source: rule 607.2i, example
rules: ["607.2i"]
board: {A: {hand: [{card: Stormscape Battlemage, as: mage}], mana: WUBCCCC}}
play: [{cast: mage}]
exactly: [{of: "(A.mana(), A.life, mage.zone)", are: ['(4, 20, "battlefield")', '(3, 23, "battlefield")', '(1, 20, "graveyard")', '(0, 23, "graveyard")']}]
---
id: several-exiled-cards
title: With two cards exiled, their powers are summed and each is copied
source: rule 607.3
rules: ["607.3"]
cards:
  - {name: Death Mask, cost: "{1}", type: Artifact, text: "When this artifact enters, exile target creature card from a graveyard.\n{0}: You gain life equal to the exiled card's power.\n{0}: Create a token that's a copy of the exiled card."}
board: {A: {battlefield: [Panharmonicon], hand: [{card: Death Mask, as: mask}], graveyard: [Grizzly Bears, Hill Giant]}}
play: [{enter: mask}, {activate: mask, ability: 1}, {activate: mask, ability: 2}]
exactly: [{of: "(A.life, count(token=True))", are: ["(22, 1)", "(23, 1)", "(25, 2)"]}]
---
id: acquired-pair-is-linked-apart
title: A copy returns what the copied ability exiled, and not what a granted one did
source: rule 607.5, example
rules: ["607.5"]
cards:
  - {name: Stone Gaze, cost: "{1}", type: Creature — Gorgon, pt: 1/1, text: "{0}: Exile target Bear.\n{0}: Put a creature card exiled with ~ onto the battlefield."}
  - {name: Slog, cost: "{1}", type: Enchantment, text: "Gorgons have \"Exile the top card of your library: You gain 2 life.\""}
board:
  A: {battlefield: [Slog], hand: [{card: Clone, as: clone}], library: [{card: Hill Giant, as: giant}]}
  B: {battlefield: [Stone Gaze, {card: Grizzly Bears, as: bear}]}
play: [{enter: clone}, {activate: clone, ability: 3}, {activate: clone, ability: 1, targets: [bear]}, {activate: clone, ability: 2}]
always: ['bear.controller == A and giant.zone == "exile"']
---
id: old-choice-is-not-for-a-new-copy
title: A color chosen as one copy makes no mana as another
source: rule 607.5a, example 2
rules: ["607.5a"]
board:
  A: {hand: [{card: Clone, as: clone}, True Polymorph], battlefield: [Fervor], mana: UUUUUU}
  B: {battlefield: [{card: Voice of All, chosen: red}], hand: [{card: Quirion Elves, as: elves}]}
play: [{enter: clone}, {enter: elves}, {cast: True Polymorph, targets: [clone, elves]}, {activate: clone, ability: 2}]
always: [A.mana() == 0 and clone.tapped]
---
id: champion-returns-its-own
title: A champion brings back what it exiled, and not what another did
source: rule 607.2k
rules: ["607.2k", "607.2"]
board: {A: {hand: [{card: Changeling Hero, as: hero}], battlefield: [{card: Grizzly Bears, as: bear}], exile: [{card: Hill Giant, as: giant}]}}
play: [{enter: hero}, {destroy: hero}]
always: ['bear.zone == "battlefield" and giant.zone == "exile"']
possible: [bear.new_object]
---
id: each-owner-casts-their-own
title: With two spells under Spell Queller, each owner may cast just their own
source: rule 607.3
rules: ["607.3"]
board:
  A: {hand: [Sacred Nectar], mana: WW}
  B: {hand: [Chaplain's Blessing, Spell Queller], battlefield: [Panharmonicon, Vedalken Orrery], mana: W}
play:
  - {cast: Sacred Nectar, hold: true}
  - {cast: Chaplain's Blessing, hold: true}
  - {enter: Spell Queller, hold: true}
  - resolve: 2
  - {destroy: Spell Queller}
exactly: [{of: "(A.life, B.life)", are: ["(20, 20)", "(24, 20)", "(20, 25)", "(24, 25)"]}]
