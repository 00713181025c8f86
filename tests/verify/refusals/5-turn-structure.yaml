# Each of these must be unsupported.

id: battle-and-planeswalker
title: A battle is also a planeswalker
source: rule 506.4e
rules: ["506.4e"]
cards: [{name: Skirmish, type: Battle Planeswalker, loyalty: 3}]
board:
  A: {battlefield: [Skirmish]}
always: [A.life == 20]
