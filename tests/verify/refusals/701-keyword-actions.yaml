# Each of these must be unsupported.

id: discarded-card-is-undefined
title: A creature connives, and the card is discarded into the library
board: {A: {hand: ["Raffine's Informant"], battlefield: [Library of Leng], library: [Shock]}}
play: [{enter: "Raffine's Informant"}]
always: [A.life == 20]
---
id: waterbending-watched
title: Watching for a waterbend cost
cards: [{name: Novelty, cost: "{1}", type: Artifact, text: "Whenever you waterbend, draw a card."}]
board: {A: {hand: [Novelty]}}
always: [A.life == 20]
---
id: blighting-watched
cards:
  - {name: Bog Watcher, type: Enchantment, text: "Whenever you blight, draw a card."}
board:
  A: {battlefield: [Bog Watcher]}
always: ["True"]
