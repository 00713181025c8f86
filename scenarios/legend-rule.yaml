# The legend rule

id: legend-rule-with-a-clone
title: Cloning your own Kokusho drains for five whichever one you keep
source: rule 704.5j
rules: ["603.10a", "704.5f", "704.5j", "707.2"]
board:
  A:
    mana: UUUU
    battlefield: [{card: "Kokusho, the Evening Star", as: dragon}]
    hand: [{card: Clone, as: clone}]
play:
  - cast: clone
exactly:
  # In the first result the Clone copies nothing and dies as a 0/0.
  - of: (dragon.zone, clone.zone, A.life, B.life)
    are:
      - '("battlefield", "graveyard", 20, 20)'
      - '("battlefield", "graveyard", 25, 15)'
      - '("graveyard", "battlefield", 25, 15)'
---
id: legend-rule-is-per-player
title: Two Isamarus clash only under one controller
source: rule 704.5j
rules: ["704.5j"]
players: 2..
for_all: {p: player, q: player}
active: p
board:
  q: {battlefield: [{card: "Isamaru, Hound of Konda", as: old}]}
  p: {mana: W, hand: [{card: "Isamaru, Hound of Konda", as: new}]}
play:
  - cast: new
exactly:
  - of: (old.zone == "battlefield", new.zone == "battlefield")
    are: ["(True, p != q)", "(p != q, True)"]
