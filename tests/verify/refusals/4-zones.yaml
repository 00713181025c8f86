# Each of these must be unsupported.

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
id: ante-refused
title: Nothing is anted
source: rule 407.4
rules: ["407.4"]
cards: [{name: Wager, cost: "{0}", type: Sorcery, text: Ante the top card of your library.}]
board:
  A: {hand: [Wager]}
always:
  - A.in_game
