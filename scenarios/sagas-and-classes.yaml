# Sagas (714), Classes (716) and levelers (711)

id: lore-counter-without-saga
title: A copy of a Saga that is not itself a Saga enters with no lore counter
source: rule 714.3a
rules: ["714.3a", "205.1a", "707.9b"]
board:
  A:
    hand:
    - {card: Imposter Mech, as: u}
    mana: UU
  B:
    battlefield:
    - card: 'Summon: Good King Mog XII'
      counters: {lore: 1}
play:
- {cast: u}
always: [not u.is_a("saga"), u.counters("lore") == 0]
---
id: saga-land-under-blood-moon
title: A Saga land that enters as a Mountain gets its first lore counter, no more, and stays
source: rule 714.3a
rules: ["714.3a", "714.3c", "714.4", "305.7"]
cards: [{name: Tale, type: Enchantment Land — Saga, text: "I, II — You gain 1 life."}]
board: {A: {battlefield: [Blood Moon], hand: [{card: Tale, as: tale}]}}
play: [{land: tale}, {advance: {turn: 3, step: end}}]
always: [tale.zone == "battlefield" and tale.counters("lore") == 1 and A.life == 20]
---
id: chapters-passed-at-once
title: Two lore counters at once trigger both chapters that they pass, and the Saga waits for them
source: rule 714.2
rules: ["714.2", "714.2a", "714.2b", "714.2c", "714.2d", "714.4", "714.3", "303.5"]
cards:
  - {name: Tale, cost: "{W}", type: Enchantment — Saga, text: "I — You gain 1 life.\nII, III — You gain 10 life."}
board:
  A: {mana: W, hand: [{card: Tale, as: tale}]}
play:
  - {cast: tale}
  - {check: [A.life == 21]}
  - {add_counters: tale, kind: lore, amount: 2, hold: true}
  - {check: [tale.zone == "battlefield"]}
  - {resolve: all}
always:
  - A.life == 41 and tale.zone == "graveyard"
---
id: a-saga-creature-keeps-its-own-text
title: A Saga creature has the abilities beside its chapters whatever its lore
source: rule 714.1a
rules: ["714.1a"]
cards:
  - {name: Legend, cost: "{W}", type: Enchantment Creature — Saga Bird, pt: 2/2, text: "I, II — You gain 1 life.\nFlying"}
board:
  A: {battlefield: [{card: Legend, as: legend, counters: {lore: 1}}]}
always:
  - legend.has("flying") and legend.power == 2
---
id: a-saga-creature-under-humility
title: A Saga creature that enters without abilities gets no lore and is never sacrificed
source: rule 714.3a
rules: ["714.3a", "714.3c", "714.2d"]
cards:
  - {name: Legend, cost: "{W}", type: Enchantment Creature — Saga Bird, pt: 2/2, text: "I, II — You gain 1 life.\nFlying"}
board:
  A: {battlefield: [Humility], hand: [{card: Legend, as: legend}]}
play: [{enter: legend}, {advance: {turn: 3, step: end}}]
always:
  - legend.zone == "battlefield" and legend.counters("lore") == 0
---
id: read-ahead-picks-a-chapter
title: A Saga with read ahead starts at any chapter, and only that one triggers
source: rule 714.3b
rules: ["714.3b"]
cards:
  - {name: Tale, cost: "{W}", type: Enchantment — Saga, text: "Read ahead\nI — You gain 1 life.\nII — You gain 10 life.\nIII — You gain 100 life."}
board:
  A: {hand: [{card: Tale, as: tale}]}
play: [{enter: tale}]
exactly: [{of: A.life, are: [21, 30, 120]}]
---
id: class-levels-come-in-order
title: A Class starts at level 1, gains levels one at a time, and keeps its lower abilities
source: rule 716.2
rules: ["716.2", "716.2a", "716.2d", "716.3", "303.6"]
cards:
  - {name: Drill, cost: "{W}", type: Enchantment — Class, text: "Creatures you control have vigilance.\n{1}: Level 2\nCreatures you control get +1/+0.\n{1}: Level 3\nCreatures you control have flying."}
board:
  A: {mana: CCC, battlefield: [{card: Drill, as: drill}, {card: Grizzly Bears, as: bear}]}
play:
  - {activate: drill, ability: 2, illegal: true}
  - {activate: drill, ability: 1}
  - {activate: drill, ability: 1, illegal: true}
  - {check: [bear.power == 3 and not bear.has("flying")]}
  - {activate: drill, ability: 2}
always:
  - bear.power == 3 and bear.has("flying") and bear.has("vigilance")
---
id: a-level-is-not-copied
title: A copy of a Class of level 2 is at level 1, and level counters do not raise it
source: rule 716.2b
rules: ["716.2b", "716.4", "711.7"]
cards:
  - {name: Drill, cost: "{W}", type: Enchantment — Class, text: "Creatures you control have vigilance.\n{1}: Level 2\nCreatures you control get +1/+0.\n{1}: Level 3\nCreatures you control have flying."}
board:
  A: {mana: C, battlefield: [{card: Drill, as: drill}, {card: Grizzly Bears, as: bear}], hand: [{card: Copy Enchantment, as: twin}]}
play: [{activate: drill, ability: 1}, {enter: twin}, {add_counters: drill, kind: level, amount: 3}]
always:
  - bear.power == 3 and not bear.has("flying")
---
id: a-leveler-at-any-level
title: Student of Warfare has the size and abilities of the band that its counters are in
source: rule 711.2
rules: ["711.2", "711.2a", "711.2b", "711.5"]
for_all: {k: 0..}
board:
  A: {battlefield: [{card: Student of Warfare, as: student, counters: {level: k}}]}
always:
  - student.power == (1 if k < 2 else 3 if k < 7 else 4)
  - student.has("first strike") == (2 <= k <= 6) and student.has("double strike") == (k >= 7)
---
id: levelling-past-the-top
title: A leveler can level up past its last band, and has its first size in the graveyard
source: rule 711.4
rules: ["711.4", "711.6"]
board:
  A: {mana: W, battlefield: [{card: Student of Warfare, as: student, counters: {level: 9}}]}
play: [{activate: student}, {check: [student.counters("level") == 10]}, {destroy: student}]
always:
  - student.power == 1
---
id: only-the-final-chapter-is-watched
title: Historian's Boon sees the last chapter of a Saga trigger, and not the others
source: rule 714.2e
rules: ["714.2e"]
cards:
  - {name: Tale, cost: "{W}", type: Enchantment — Saga, text: "I — You gain 1 life.\nII, III — You gain 10 life."}
board:
  A: {battlefield: [Historian's Boon, {card: Tale, as: tale, counters: {lore: 1}}]}
play:
  - {add_counters: tale, kind: lore, amount: 1}
  - {check: [count(type="angel") == 0]}
  - {add_counters: tale, kind: lore, amount: 1}
always:
  - count(type="angel") == 1
