# Leaving the game (800.4)

id: mind-control-and-a-departing-player
title: A creature under Mind Control goes home if the thief leaves, and vanishes if its owner does
source: rule 800.4a, example
rules: ["704.5m", "800.4a"]
players: 3..
for_all: {thief: player, home: player, quitter: player}
given: [thief != home]
board:
  home: {battlefield: [{card: Assault Griffin, as: griffin}]}
  thief: {battlefield: [{card: Mind Control, as: aura, attached: griffin}]}
play:
  - concede: quitter
always:
  - griffin.zone == ("gone" if quitter == home else "battlefield")
  - implies(quitter != home, griffin.controller == (home if quitter == thief else thief))
  - aura.zone == ("gone" if quitter == thief else "graveyard" if quitter == home else "battlefield")
---
id: borrowed-creature-has-nobody-to-return-to
title: When Act of Treason wears off and the usual controller has left, the creature is exiled
source: rule 800.4c
rules: ["514.2", "800.4a", "800.4c"]
players: 3..
for_all: {p: player, keeper: player, home: player}
given: [p != keeper, home != keeper]
active: p
board:
  keeper: {battlefield: [{card: Grizzly Bears, as: bear, owner: home}]}
  p: {mana: RRR, hand: [Act of Treason]}
play:
  - {cast: Act of Treason, targets: [bear]}
  - concede: keeper
  - advance: upkeep
always:
  - bear.zone == "exile"
---
id: departing-jailer-frees-only-one
title: When their controller leaves, Banishing Light lets go and Oblivion Ring does not
source: rules 610.3 and 800.4d
rules: ["603.6c", "610.3", "800.4a", "800.4d"]
players: [A, B, C]
board:
  A: {mana: WWWWWW, hand: [Oblivion Ring, Banishing Light]}
  B: {battlefield: [{card: Grizzly Bears, as: bear}], hand: [{card: Hill Giant, as: giant}]}
play:
  - cast: Oblivion Ring
  - enter: giant
  - cast: Banishing Light
  - concede: A
always:
  - bear.zone == "exile"
  - giant.zone == "battlefield" and giant.controller == B
