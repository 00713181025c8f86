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
id: blighted-creature-refused
title: Naming the creature that was blighted
cards: [{name: Novelty, cost: "{1}", type: Sorcery, text: "Blight 1. Untap the blighted creature."}]
board: {A: {hand: [Novelty]}}
always: [A.life == 20]
