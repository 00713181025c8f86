# Unholy Indenture

id: indenture-returns-cards-not-tokens
title: Any number of Indentures bring back a card and never a token
source: Unholy Indenture ruling
rules: ["111.7", "111.8", "704.5d"]
players: 2..
for_all: {p: player, boss: player, now: player, is_token: bool, n: 1..}
active: now
board:
  boss: {battlefield: [{card: Grizzly Bears, as: bear, token: is_token}]}
  p: {battlefield: [{card: Unholy Indenture, attached: bear, count: n}]}
play:
  - destroy: bear
always:
  - bear.zone == ("gone" if is_token else "battlefield")
  - count(name="Grizzly Bears") == (0 if is_token else 1)
  - count(name="Unholy Indenture", zone="graveyard") == n
---
id: indenture-last-in-turn-order-wins
title: Of up to three Indenture holders, the one seated furthest from the active player wins
source: Unholy Indenture ruling
rules: ["101.4", "400.7", "603.3b"]
players: 2..
for_all: {p: player, q: player, r: player, boss: player, now: player}
active: now
board:
  boss: {battlefield: [{card: Grizzly Bears, as: bear}]}
  p: {battlefield: [{card: Unholy Indenture, attached: bear}]}
  q: {battlefield: [{card: Unholy Indenture, attached: bear}]}
  r: {battlefield: [{card: Unholy Indenture, attached: bear}]}
play:
  - destroy: bear
always:
  - bear.zone == "battlefield"
  - seat(bear.controller) == max(seat(p), seat(q), seat(r))
  - bear.counters("+1/+1") == 1
---
id: indenture-copies-do-not-outvote-a-seat
title: However many Indentures each of two players holds, the later in turn order wins, with one counter
source: Unholy Indenture ruling
rules: ["101.4", "400.7", "603.3b"]
players: 2..
for_all: {p: player, q: player, n: 1.., m: 1..}
given: [seat(p) < seat(q)]
board:
  p: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Unholy Indenture, attached: bear, count: n}]}
  q: {battlefield: [{card: Unholy Indenture, attached: bear, count: m}]}
play:
  - destroy: bear
always:
  - bear.zone == "battlefield" and bear.controller == q
  - bear.counters("+1/+1") == 1
---
id: indenture-three-holders-any-copies
title: However many Indentures each of three players holds, the last in turn order wins, with one counter
source: Unholy Indenture ruling
rules: ["101.4", "400.7", "603.3b"]
players: 3..
for_all: {p: player, q: player, r: player, k: 1.., n: 1.., m: 1..}
given: [seat(p) < seat(q), seat(q) < seat(r)]
board:
  p: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Unholy Indenture, attached: bear, count: k}]}
  q: {battlefield: [{card: Unholy Indenture, attached: bear, count: n}]}
  r: {battlefield: [{card: Unholy Indenture, attached: bear, count: m}]}
play:
  - destroy: bear
always:
  - bear.zone == "battlefield" and bear.controller == r
  - bear.counters("+1/+1") == 1
---
id: indenture-duel-goes-to-nonactive
title: In a duel the creature goes to whoever is not taking the turn in which it dies
source: Unholy Indenture ruling
rules: ["101.4", "603.3b"]
for_all: {later: 1..4, n: 1.., m: 1..}
board:
  A: {battlefield: [{card: Hill Giant, as: giant}, {card: Unholy Indenture, attached: giant, count: n}]}
  B: {battlefield: [{card: Unholy Indenture, attached: giant, count: m}]}
play:
  - advance: {turn: later, step: main2}
  - sacrifice: giant
always:
  - giant.controller == (B if later % 2 == 1 else A)
---
id: indenture-right-hand-neighbour-wins-if-holding
title: The active player's right-hand neighbour beats every rival, provided they hold an Indenture
source: Unholy Indenture ruling
rules: ["101.4", "603.3b"]
players: 2..
for_all: {right: player, rival: player, boss: player, now: player, n: 1.., m: 1..}
given: [seat(right) == player_count - 1]
active: now
board:
  boss: {battlefield: [{card: Grizzly Bears, as: bear}]}
  right: {battlefield: [{card: Unholy Indenture, attached: bear, count: n}]}
  rival: {battlefield: [{card: Unholy Indenture, attached: bear, count: m}]}
play:
  - destroy: bear
always:
  - bear.controller == right
---
id: indenture-right-hand-neighbour-always
title: Wrong reading, the active player's right-hand neighbour gets the creature whoever holds the Auras
source: Unholy Indenture ruling
rules: ["101.4", "603.3b"]
players: 2..
for_all: {p: player, q: player, now: player, n: 1.., m: 1..}
given: [p != q]
active: now
board:
  now: {battlefield: [{card: Grizzly Bears, as: bear}]}
  p: {battlefield: [{card: Unholy Indenture, attached: bear, count: n}]}
  q: {battlefield: [{card: Unholy Indenture, attached: bear, count: m}]}
play:
  - destroy: bear
always:
  - seat(bear.controller) == player_count - 1
expect: refuted
---
id: indenture-holder-takes-control
title: The Aura's controller gets the creature, whoever owned or controlled it
source: Unholy Indenture ruling
rules: ["110.2a", "603.3a"]
players: 2..
for_all: {p: player, boss: player, home: player, now: player, n: 1..}
active: now
board:
  boss: {battlefield: [{card: Grizzly Bears, as: bear, owner: home}]}
  p: {battlefield: [{card: Unholy Indenture, attached: bear, count: n}]}
play:
  - destroy: bear
always:
  - bear.zone == "battlefield"
  - bear.controller == p
  - bear.owner == home
---
id: indenture-returns-a-new-object
title: The creature comes back bare, with no old counters, Auras, Equipment or damage
source: Unholy Indenture ruling
rules: ["122.2", "400.7", "704.5m", "704.5n"]
players: 2..
for_all: {p: player, boss: player, k: 0.., is_tapped: bool, n: 1..}
board:
  boss:
    battlefield:
      - {card: Grizzly Bears, as: bear, tapped: is_tapped, damage: 1, counters: {"+1/+1": k, charge: 2}}
      - {card: Holy Strength, as: strength, attached: bear}
      - {card: Bonesplitter, as: axe, attached: bear}
  p: {battlefield: [{card: Unholy Indenture, attached: bear, count: n}]}
play:
  - destroy: bear
always:
  - bear.new_object and bear.zone == "battlefield"
  - bear.counters("+1/+1") == 1 and bear.counters("charge") == 0
  - (bear.power, bear.toughness, bear.damage, bear.tapped) == (3, 3, 0, False)
  - count(name="Unholy Indenture", zone="graveyard") == n and strength.zone == "graveyard"
  - axe.zone == "battlefield" and axe.attached_to == None and axe.controller == boss
---
id: indenture-adds-to-entry-counters
title: Spike Feeder returns with its own two counters and one more, however many Indentures it wore
source: Unholy Indenture ruling
rules: ["122.6", "614.1c"]
players: 2..
for_all: {p: player, boss: player, k: 1.., n: 1..}
board:
  boss: {battlefield: [{card: Spike Feeder, as: spike, counters: {"+1/+1": k}}]}
  p: {battlefield: [{card: Unholy Indenture, attached: spike, count: n}]}
play:
  - destroy: spike
always:
  - spike.counters("+1/+1") == 3
  - spike.controller == p
---
id: indenture-counter-meets-minus-counters
title: The extra counter cancels one of Leech Bonder's two -1/-1 counters
source: Unholy Indenture ruling
rules: ["122.6", "704.5q"]
players: 2..
for_all: {p: player, boss: player, n: 1..}
board:
  boss: {battlefield: [{card: Leech Bonder, as: bonder}]}
  p: {battlefield: [{card: Unholy Indenture, attached: bonder, count: n}]}
play:
  - destroy: bonder
always:
  - bonder.counters("+1/+1") == 0 and bonder.counters("-1/-1") == 1
  - (bonder.power, bonder.toughness) == (2, 2)
---
id: indenture-and-a-departing-player
title: The returned creature leaves with its owner, is exiled with its controller, and otherwise stays
source: Unholy Indenture ruling
rules: ["800.4a"]
players: 3..
for_all: {p: player, home: player, quitter: player, now: player, n: 1..}
active: now
board:
  home: {battlefield: [{card: Grizzly Bears, as: bear}]}
  p: {battlefield: [{card: Unholy Indenture, attached: bear, count: n}]}
play:
  - destroy: bear
  - concede: quitter
always:
  - bear.zone == ("gone" if quitter == home else "exile" if quitter == p else "battlefield")
  - count(name="Unholy Indenture", zone="graveyard") == (0 if quitter == p else n)
  - all(count(name="Unholy Indenture", zone=z) == 0 for z in ("battlefield", "exile"))
  - count(zone="library", owner=quitter) == 0
---
id: indenture-exiles-even-your-own
title: Wrong reading, the creature is exiled when you leave even if you own it
source: Unholy Indenture ruling
rules: ["800.4a"]
players: 3..
for_all: {p: player, home: player, n: 1..}
board:
  home: {battlefield: [{card: Grizzly Bears, as: bear}]}
  p: {battlefield: [{card: Unholy Indenture, attached: bear, count: n}]}
play:
  - destroy: bear
  - concede: p
always:
  - bear.zone == "exile"
expect: refuted
