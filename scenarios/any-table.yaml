# Statements about every number of players

id: each-opponent-pays-the-cutthroat
title: However many opponents Zulaport Cutthroat drains, its controller gains just 1
source: Zulaport Cutthroat, and rule 603.10a
rules: ["119.3", "603.10a"]
players: 2..
for_all: {p: player}
board:
  p: {battlefield: [{card: Zulaport Cutthroat, as: cutthroat}]}
play:
  - destroy: cutthroat
always:
  - all(q.life == (21 if q == p else 19) for q in players())
---
id: kokusho-gains-what-the-table-lost
title: Kokusho gains 5 for each opponent, even for one who had less to lose
source: Kokusho, the Evening Star, and rule 119.3
rules: ["119.3", "704.5a", "800.4a"]
players: 2..
for_all: {p: player, q: player, k: 1..}
given: [p != q]
board:
  p: {battlefield: [{card: "Kokusho, the Evening Star", as: dragon}]}
  q: {life: k}
play:
  - destroy: dragon
always:
  - p.life == 20 + 5 * (player_count - 1)
  - q.in_game == (k > 5)
  - p.won == (k <= 5 and player_count == 2)
---
id: kokusho-counts-only-those-who-stay
title: A player who has conceded loses nothing to Kokusho, and adds nothing to the gain
source: rule 800.4a
rules: ["104.3a", "800.4a"]
players: 3..
for_all: {p: player, q: player}
given: [p != q]
board:
  p: {battlefield: [{card: "Kokusho, the Evening Star", as: dragon}]}
play:
  - concede: q
  - destroy: dragon
always:
  - p.life == 20 + 5 * (player_count - 2)
  - q.life == 20
---
id: kokusho-gains-at-most-fifty
title: Wrong reading, no table is large enough for Kokusho to gain more than 50
source: Kokusho, the Evening Star
rules: ["119.3"]
expect: refuted
players: 2..
for_all: {p: player}
board:
  p: {battlefield: [{card: "Kokusho, the Evening Star", as: dragon}]}
play:
  - destroy: dragon
always:
  - p.life <= 70
---
id: the-whole-table-loses-at-once
title: A drain of 20 or more wins at any table, as all opponents lose at once
source: rules 104.2a and 704.3
rules: ["104.2a", "704.3", "704.5a"]
players: 2..
for_all: {p: player, k: 0..}
active: p
cards:
  - {name: Last Tithe, cost: "{X}", type: Sorcery, text: Each opponent loses X life.}
board:
  p: {mana: {C: k}, hand: [Last Tithe]}
play:
  - {cast: Last Tithe, x: k}
always:
  - p.won == (k >= 20)
  - all(q.in_game == (q == p or k < 20) for q in players())
