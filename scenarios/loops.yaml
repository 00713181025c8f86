# Loops (104.4b)

id: three-rings-draw
title: Three Oblivion Rings with nothing else to exile draw the game
source: Oblivion Ring ruling
rules: ["104.4b", "732.4"]
players: 2..
for_all: {p: player}
active: p
board:
  p:
    mana: WWWWWW
    battlefield: [Oblivion Ring]
    hand: [{card: Oblivion Ring, as: second}, {card: Oblivion Ring, as: third}]
play:
  - cast: second
  - cast: third
always:
  - game_drawn
  - not p.won
---
id: three-rings-with-a-way-out
title: With one other target about, the Rings must take it sooner or later
source: rules 104.4b and 732.5
rules: ["104.4b", "732.5"]
board:
  A:
    mana: WWWWWW
    battlefield: [Oblivion Ring]
    hand: [{card: Oblivion Ring, as: second}, {card: Oblivion Ring, as: third}]
  B: {hand: [{card: Grizzly Bears, as: bear}]}
play:
  - cast: second
  - enter: bear
  - cast: third
always:
  - not game_drawn
  - bear.zone == "exile"
---
id: drain-loop-ends-in-a-win
title: Sanguine Bond and Exquisite Blood repeat until the opponent is dead, which is no draw
source: Sanguine Bond ruling
rules: ["104.2a", "104.4b", "704.5a"]
for_all: {start: 1..}
board:
  A: {battlefield: [Sanguine Bond, Exquisite Blood]}
  B: {life: start}
play:
  - {gain_life: A, amount: 1}
always:
  - A.won and not game_drawn
  - A.life == 20 + start
---
id: drain-loop-against-platinum-angel
title: Against Platinum Angel the same loop never stops, though no state repeats
source: Sanguine Bond ruling
rules: ["104.4b", "732.4"]
board:
  A: {battlefield: [Sanguine Bond, Exquisite Blood]}
  B: {life: 3, battlefield: [Platinum Angel]}
play:
  - {gain_life: A, amount: 1}
always:
  - game_drawn
