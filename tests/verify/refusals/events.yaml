# What the rules on counters, drawing and zones need that is not modelled

id: defense-counters-refused
title: A battle has no defense to lose
source: rule 122.1g
rules: ["122.1g"]
cards: [{name: Raid, cost: "{0}", type: Battle — Siege}]
board:
  A: {hand: [{card: Raid, as: raid}]}
play: [{enter: raid}]
always:
  - raid.zone == "battlefield"
---
id: rad-counters-given-refused
title: A player is given no rad counters
source: rule 122.1i
rules: ["122.1i"]
play: [{add_counters: A, kind: rad, amount: 1}]
always:
  - A.in_game
---
id: hone-counters-refused
title: An Equipment has no hone counters
source: rule 122.1j
rules: ["122.1j"]
board:
  A: {battlefield: [{card: Bonesplitter, as: axe, counters: {hone: 1}}]}
always:
  - axe.zone == "battlefield"
---
id: command-zone-cards-refused
title: A scheme is not held in the command zone
source: rule 400.4b
rules: ["400.4b"]
cards: [{name: Plot, type: Scheme}]
board:
  A: {command: [{card: Plot, as: plot}]}
play: [{exile: plot}]
always:
  - plot.zone == "command"
---
id: lasting-grant-to-spells-refused
title: Spells are given no ability that works on the battlefield
source: rule 400.7b
rules: ["400.7b"]
cards: [{name: Herald, cost: "{0}", type: Enchantment, text: Creature spells you cast have riot.}]
board:
  A: {battlefield: [Herald]}
always:
  - A.in_game
---
id: permission-follows-a-land-refused
title: A land gains nothing from the permission to play it
source: rule 400.7i
rules: ["400.7i"]
board:
  A: {battlefield: [Serra Paragon]}
always:
  - A.in_game
---
id: ante-refused
title: Nothing is anted
source: rule 407.4
rules: ["407.4"]
cards: [{name: Wager, cost: "{0}", type: Sorcery, text: Ante the top card of your library.}]
board:
  A: {hand: [Wager]}
always:
  - A.in_game
---
id: card-drawn-while-paying-refused
title: A land drawn for a mana ability's life is not discarded for the same spell
source: rule 121.8
rules: ["121.8"]
cards: [{name: Toll, cost: "{1}", type: Sorcery, text: "As an additional cost to cast this spell, discard a land card.\nYou lose 1 life."}]
board:
  A: {battlefield: [Lich, Pristine Talisman], hand: [{card: Toll, as: toll}], library: [Forest]}
play: [{cast: toll}]
always:
  - toll.zone == "graveyard"
