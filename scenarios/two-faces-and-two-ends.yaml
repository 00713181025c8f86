# What happens as a permanent transforms (712.20), and entering flipped (710)

id: as-it-transforms
title: What is done as a permanent transforms uses no stack, and is not done as it turns back
rules: ["712.20"]
cards:
  - name: Quiet Monk
    type: Creature — Monk
    pt: 1/1
    text: "{0}: Transform Quiet Monk."
    second: {name: Loud Monk, type: Creature — Monk, pt: 3/3, text: ["As this creature transforms into Loud Monk, you gain 2 life.", "{0}: Transform Loud Monk."]}
board:
  A: {battlefield: [{card: Quiet Monk, as: monk}]}
play:
  - {activate: monk, hold: true}
  - {resolve: 1, hold: true}
  - check: [A.life == 22]
  - activate: monk
always: [A.life == 22, monk.name == "Quiet Monk", monk.triggered == 0]
---
id: an-aura-is-attached-as-it-transforms
title: A permanent that turns into an Aura is attached before state-based actions are checked
rules: ["712.20"]
cards:
  - name: Wet Dog
    type: Creature — Dog
    pt: 1/1
    text: "{0}: Transform Wet Dog."
    second: {name: Damp Smell, type: Enchantment — Aura, text: [Enchant player, "As this permanent transforms into Damp Smell, attach it to a player."]}
board:
  A: {battlefield: [{card: Wet Dog, as: dog}]}
play: [{activate: dog}]
exactly: [{of: dog.attached_to, are: [A, B]}]
---
id: a-card-returns-flipped
title: A card that returns flipped enters as its bottom half
rules: ["710.2"]
cards:
  - name: Old Lantern-Bearer
    type: Creature — Monk
    pt: 1/1
    layout: flip
    text: When this creature dies, return it to the battlefield flipped.
    second: {name: Lantern Light, type: Enchantment, text: Creatures you control get +0/+1.}
  - {name: Door Keeper, type: Creature — Gnome, pt: 1/1, text: "Whenever another creature enters, you gain 1 life."}
board:
  A: {battlefield: [{card: Old Lantern-Bearer, as: monk}, {card: Door Keeper, as: keeper}]}
play: [{destroy: monk}]
always: [monk.name == "Lantern Light", keeper.toughness == 2, A.life == 20]
---
id: mana-for-doors
title: Mana that may be spent on doors and on turning permanents face up pays for both, and for no other spell
rules: ["106.6"]
cards:
  - {name: Key Mite, type: Artifact, text: "{T}: Add {C}{C}{C}{R}{C}. Spend this mana only to cast an artifact spell, unlock a door, or turn a permanent face up."}
  - {name: Hall, cost: "{1}", type: Enchantment — Room, layout: split, second: {name: Stair, cost: "{1}", type: Enchantment — Room}}
board:
  A: {battlefield: [Key Mite, {card: Hall, as: room}, {card: Hill Giant, as: giant, face_down: manifest}], hand: [Hill Giant]}
play: [{activate: Key Mite}, {cast: Hill Giant, illegal: true}, {turn_face_up: giant}, {unlock: room}]
always: [room.doors_unlocked == 2, not giant.face_down]
