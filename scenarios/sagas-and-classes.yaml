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
