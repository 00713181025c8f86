# Each of these must be unsupported.

id: card-drawn-while-paying-refused
title: A land drawn for a mana ability's life is not discarded for the same spell
source: rule 121.8
rules: ["121.8"]
cards: [{name: Toll, cost: "{1}", type: Sorcery, text: "As an additional cost to cast Toll, discard a land card.\nYou lose 1 life."}]
board:
  A: {battlefield: [Lich, Pristine Talisman], hand: [{card: Toll, as: toll}], library: [Forest]}
play: [{cast: toll}]
always:
  - toll.zone == "graveyard"
---
id: hone-counters-refused
title: An Equipment has no hone counters
source: rule 122.1j
rules: ["122.1j"]
board:
  A: {battlefield: [{card: Bonesplitter, as: axe, counters: {hone: 1}}]}
always:
  - axe.zone == "battlefield"
