# Each of these must be unsupported.

id: battle-on-the-battlefield
title: A battle is on the battlefield
source: rule 704.5v
rules: ["704.5v"]
cards: [{name: Skirmish, type: Battle — Siege}]
board:
  A: {battlefield: [Skirmish]}
always: [A.life == 20]
