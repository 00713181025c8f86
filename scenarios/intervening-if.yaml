# Intervening "if" (603.4)

id: intervening-if-is-checked-twice
title: Felidar Sovereign needs forty life both as the upkeep begins and on resolution
source: rule 603.4, example
rules: ["603.4"]
players: 2..
for_all: {p: player, now: player, start: 1.., gain: 0.., loss: 0..}
given: [seat(p) == 1, start + gain > loss]
active: now
step: end
board:
  p: {life: start, battlefield: [{card: Felidar Sovereign, as: cat}]}
play:
  - {advance: upkeep, hold: true}
  - {gain_life: p, amount: gain, hold: true}
  - {lose_life: p, amount: loss}
always:
  - p.won == (start >= 40 and start + gain - loss >= 40)
  - cat.triggered == (1 if start >= 40 else 0)
