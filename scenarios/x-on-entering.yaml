# X as a permanent enters (107.3m)

id: enters-with-x-but-x-is-zero
title: Endless One gets its X counters while its own X drops to zero
source: rule 107.3m
rules: ["107.3g", "107.3m"]
players: 2..
for_all: {p: player, paid: 1.., spare: 0..}
given: [paid <= spare + 1]
active: p
board:
  p:
    battlefield: [{card: Viridian Joiner, as: joiner, counters: {"+1/+1": spare}}]
    hand: [{card: Endless One, as: one}]
play:
  - activate: joiner
  - {cast: one, x: paid}
always:
  - one.zone == "battlefield"
  - one.counters("+1/+1") == paid and one.power == paid
  - one.x == 0 and one.mana_value == 0
---
id: enters-trigger-keeps-x
title: Gadwick draws X even when he is gone before his trigger resolves
source: rule 107.3m
rules: ["107.3m", "113.7a"]
for_all: {paid: 0..}
board:
  A: {mana: {U: paid + 3}, library: [{card: Island, count: paid}], hand: [{card: "Gadwick, the Wizened", as: gadwick}]}
play:
  - {cast: gadwick, x: paid, hold: true}
  - {resolve: 1, hold: true}
  - destroy: gadwick
always:
  - gadwick.zone == "graveyard"
  - count(zone="hand", owner=A) == paid
---
id: x-is-lost-without-the-spell
title: Blinked, Gadwick enters a second time with no X and draws nothing more
source: rule 107.3m
rules: ["107.3g", "107.3m", "400.7"]
for_all: {paid: 0..}
board:
  A:
    mana: {U: paid + 3}
    library: [{card: Island, count: 2 * paid}]
    hand: [{card: "Gadwick, the Wizened", as: gadwick}]
play:
  - {cast: gadwick, x: paid}
  - exile: gadwick
  - enter: gadwick
always:
  - gadwick.zone == "battlefield" and gadwick.mana_value == 3
  - count(zone="hand", owner=A) == paid
---
id: permanent-does-not-keep-x
title: Wrong reading, a Walking Ballista in play still has the mana value that was paid
source: rule 107.3m
rules: ["107.3m", "202.3e"]
for_all: {paid: 1..}
board:
  A: {mana: {C: 2 * paid}, hand: [{card: Walking Ballista, as: ballista}]}
play:
  - {cast: ballista, x: paid}
always:
  - ballista.mana_value == 2 * paid
expect: refuted
