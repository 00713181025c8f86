# Rooms (709.5) and Cases (719)

id: a-room-enters-with-one-door-unlocked
title: A Room has only the name, cost and text of the half that was cast, until the other is paid for
rules: ["709.5", "709.5a", "709.5c", "709.5d", "709.5e", "709.5h", "709.5i", "116.2m"]
cards:
  - name: Pantry
    cost: "{G}"
    type: Enchantment — Room
    text: When you unlock this door, you gain 2 life.
    layout: split
    second: {name: Gallery, cost: "{1}{W}", type: Enchantment — Room, text: Creatures you control get +0/+3.}
  - {name: Caretaker, type: Creature — Otter, pt: 1/1, text: "Whenever you fully unlock a Room, each opponent loses 1 life."}
board:
  A: {mana: GWW, hand: [{card: Pantry, as: room}], battlefield: [{card: Caretaker, as: otter}]}
play:
  - cast: Pantry
  - check: ['(room.name, room.mana_value, room.colors, otter.toughness) == ("Pantry", 1, "G", 1)', A.life == 22, B.life == 20]
  - unlock: Gallery
always: [room.doors_unlocked == 2, room.mana_value == 3, otter.toughness == 4, A.life == 22, B.life == 19]
---
id: doors-are-paid-for-at-sorcery-speed
title: Only its controller pays to unlock a door, and only when they could cast a sorcery
rules: ["709.5e", "116.2m"]
cards:
  - name: Pantry
    cost: "{G}"
    type: Enchantment — Room
    text: When you unlock this door, you gain 2 life.
    layout: split
    second: {name: Gallery, cost: "{1}{W}", type: Enchantment — Room, text: Creatures you control get +0/+3.}
board:
  A: {mana: enough, battlefield: [{card: Pantry, as: room, unlocked: none}]}
  B: {mana: enough, battlefield: [{card: Pantry, as: theirs, unlocked: none}]}
play: [{unlock: theirs, by: A, illegal: 709.5e}, {advance: end}, {unlock: room, door: left, illegal: 709.5e}]
always: [room.name == "", room.is_a("room")]
---
id: a-room-that-is-not-cast-is-locked
title: A Room that is put onto the battlefield, or a copy of one, has both doors, and both are locked
rules: ["709.5b", "709.5d", "709.5f"]
cards:
  - name: Pantry
    cost: "{G}"
    type: Enchantment — Room
    text: When you unlock this door, you gain 2 life.
    layout: split
    second: {name: Gallery, cost: "{1}{W}", type: Enchantment — Room, text: Creatures you control get +0/+3.}
  - {name: Mirror Trick, cost: "{0}", type: Sorcery, text: "Create a token that's a copy of target enchantment."}
  - {name: Pass Key, cost: "{0}", type: Sorcery, text: Unlock a locked door of a Room you control.}
board:
  A: {battlefield: [{card: Gallery, as: room}], graveyard: [{card: Pantry, as: buried}], hand: [Mirror Trick, Pass Key]}
play:
  - {cast: Mirror Trick, targets: [room]}
  - enter: buried
  - check: ['sum(each.doors_unlocked for each in objects()) == 1', A.life == 20]
  - exile: [room, buried]
  - cast: Pass Key
exactly: [{of: '(A.life, count(name="Gallery"))', are: ["(22, 0)", "(20, 1)"]}]
---
id: locking-a-door
title: A door that is locked again hides its text, and is no longer counted
rules: ["709.5g", "709.5j"]
cards:
  - name: Pantry
    cost: "{G}"
    type: Enchantment — Room
    text: When you unlock this door, you gain 2 life.
    layout: split
    second: {name: Gallery, cost: "{1}{W}", type: Enchantment — Room, text: Creatures you control get +0/+3.}
  - name: Turn the Key
    cost: "{0}"
    type: Sorcery
    text: Lock or unlock a door of target Room you control. You gain life equal to the number of unlocked doors among Rooms you control.
board:
  A: {battlefield: [{card: Pantry, as: room, unlocked: both}, {card: Hill Giant, as: giant}], hand: [Turn the Key]}
play: [{cast: Turn the Key}]
always: [A.life == 21]
exactly: [{of: giant.toughness, are: [3, 6]}]
---
id: a-case-is-solved-at-the-end-step
title: A Case is solved at its controller's end step if its condition holds, and stays so
rules: ["719.3a", "719.3b", "719.3c", "702.169b"]
for_all: {oxen: 0..2}
cards:
  - {name: Case of the Stray Herd, type: Enchantment — Case, text: ["To solve — You control two or more creatures.", "Solved — Enchantments you control have hexproof."]}
  - {name: Clerk, type: Enchantment, text: "Whenever you solve a Case, you gain 1 life."}
board:
  A: {battlefield: [{card: Case of the Stray Herd, as: case}, Clerk, {card: Hill Giant, count: oxen}]}
play: [{check: [not case.has("hexproof")]}, {advance: {turn: 3, step: cleanup}}]
always: [case.solved == (oxen == 2), case.has("hexproof") == case.solved, A.life == (21 if case.solved else 20)]
---
id: what-a-solved-case-can-do
title: Only a solved Case triggers and can be activated
rules: ["702.169c", "702.169d", "719.3b"]
cards:
  - name: Case of the Cold Trail
    type: Enchantment — Case
    text: ["To solve — You have no cards in hand.", "Solved — {0}: You gain 1 life.", "Solved — Whenever you gain life, each opponent loses 1 life."]
board:
  A: {battlefield: [{card: Case of the Cold Trail, as: closed, solved: true}, {card: Case of the Cold Trail, as: open}]}
play: [{activate: open, illegal: true}, {activate: closed}]
always: [A.life == 21, B.life == 19]
