# Thieving Amalgam

id: amalgam-manifest-is-private
title: Only the Amalgam's controller may see the stolen card, not even its owner
source: Thieving Amalgam ruling
rules: ["701.40a", "708.5"]
players: 2..
for_all: {p: player, q: player, viewer: player, now: player, n: 1..}
given: [p != q, seat(q) == 1]
active: now
step: end
board:
  p: {battlefield: [{card: Thieving Amalgam, count: n}]}
  q: {library: [{card: Hill Giant, as: loot}, {card: Wastes, count: n + 4}]}
play:
  - advance: upkeep
always:
  - loot.zone == "battlefield" and loot.face_down
  - loot.controller == p and loot.owner == q
  - (loot.name, loot.power, loot.toughness) == ("", 2, 2)
  - loot.visible_to(viewer) == (viewer == p)
---
id: amalgam-gains-as-owner-leaves
title: When creature and owner go down together, the gain still happens and nobody else pays
source: Thieving Amalgam ruling
rules: ["603.10a", "704.3", "800.4a"]
players: 3..
for_all: {p: player, q: player, r: player, now: player, mine: 1.., theirs: 1.., loss: 1.., n: 1..}
given: [p != q, r != p, r != q, loss >= theirs]
active: now
board:
  p: {life: mine, battlefield: [{card: Thieving Amalgam, count: n}, {card: Grizzly Bears, as: bear, owner: q}]}
  q: {life: theirs}
play:
  - together:
      - {damage: bear, amount: 2}
      - {lose_life: q, amount: loss}
always:
  - not q.in_game
  - p.life == mine + 2 * n
  - r.life == 20
  - bear.zone == "gone"
---
id: amalgam-gains-in-a-duel-too
title: Wrong reading, that gain also happens when the owner was the last opponent
source: Thieving Amalgam ruling
rules: ["104.2a", "704.3"]
players: 2..
for_all: {p: player, q: player, n: 1..}
given: [p != q]
board:
  p: {battlefield: [{card: Thieving Amalgam, count: n}, {card: Grizzly Bears, as: bear, owner: q}]}
  q: {life: 2}
play:
  - together:
      - {damage: bear, amount: 2}
      - {lose_life: q, amount: 2}
always:
  - p.life == 20 + 2 * n
expect: refuted
---
id: amalgam-off-colour-mana-in-commander
title: A mono-black Commander deck turns up a white creature with Manalith, but not with Command Tower
source: Thieving Amalgam ruling
rules: ["701.40b", "903.4"]
format: commander
players: 2..
for_all: {p: player, q: player, now: player, n: 1..}
given: [p != q, seat(q) == 1]
active: now
step: end
board:
  p:
    command: [{card: "Yargle, Glutton of Urborg", commander: true}]
    battlefield:
      - {card: Thieving Amalgam, count: n}
      - Swamp
      - {card: Command Tower, as: tower}
      - {card: Manalith, as: rock, tapped: true}
  q:
    command: [{card: "Isamaru, Hound of Konda", commander: true}]
    library: [{card: Savannah Lions, as: loot}, {card: Plains, count: n + 4}]
play:
  - advance: upkeep
  - {turn_face_up: loot, illegal: true}
  - untap: rock
  - turn_face_up: loot
always:
  - not loot.face_down and loot.name == "Savannah Lions"
  - loot.controller == p
  - rock.tapped
  - tower.could_produce == "B"
---
id: amalgam-and-a-departing-player
title: A manifested card leaves with its owner, is exiled with its thief, and otherwise stays
source: Thieving Amalgam ruling
rules: ["800.4a"]
players: 3..
for_all: {p: player, q: player, quitter: player, now: player, n: 1..}
given: [p != q, seat(q) == 1]
active: now
step: end
board:
  p: {battlefield: [{card: Thieving Amalgam, count: n}]}
  q: {library: [{card: Hill Giant, as: loot}, {card: Wastes, count: n + 4}]}
play:
  - advance: upkeep
  - concede: quitter
always:
  - loot.zone == ("gone" if quitter == q else "exile" if quitter == p else "battlefield")
  - count(name="Thieving Amalgam") == (0 if quitter == p else n)
  - implies(quitter != p, p.life == 20)
  - implies(quitter != q, q.life == 20)
---
id: amalgam-cannot-save-you
title: The drain arrives only if its controller outlives the blow that killed the creature
source: Thieving Amalgam ruling
rules: ["704.3", "704.5a", "800.4d"]
players: 2..
for_all: {p: player, q: player, now: player, mine: 1.., loss: 1.., n: 1.., theirs: 1..}
given: [p != q, theirs > 2 * n]
active: now
board:
  p: {life: mine, battlefield: [{card: Thieving Amalgam, count: n}, {card: Grizzly Bears, as: bear, owner: q}]}
  q: {life: theirs}
play:
  - together:
      - {damage: bear, amount: 2}
      - {lose_life: p, amount: loss}
always:
  - p.in_game == (mine > loss)
  - implies(mine > loss, p.life == mine - loss + 2 * n)
  - q.life == (theirs - 2 * n if mine > loss else theirs)
