# Games of three or more players (800, 903)

id: treason-ends-with-the-traitor
title: A creature taken by Act of Treason goes home when the taker leaves
source: rule 800.4a, example 2
rules: ["800.4a"]
players: 3..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: RRR, hand: [Act of Treason]}
  q: {battlefield: [{card: Runeclaw Bear, as: bear}]}
play:
  - {cast: Act of Treason, targets: [bear]}
  - concede: p
always:
  - bear.controller == q
---
id: bribed-creature-is-exiled
title: A creature fetched by Bribery is exiled if the briber leaves, and goes with its owner otherwise
source: rule 800.4a, example 3
rules: ["800.4a"]
players: 3..
for_all: {p: player, q: player, quitter: player}
given: [p != q, quitter == p or quitter == q]
active: p
board:
  p: {mana: UUUUU, hand: [Bribery]}
  q: {library: [{card: Serra Angel, as: angel}]}
play:
  - {cast: Bribery, targets: [q]}
  - concede: quitter
always:
  - angel.zone != "battlefield"
possible:
  - angel.zone == ("exile" if quitter == p else "gone")
---
id: myr-stay-with-their-makers
title: When Genesis Chamber's controller leaves, only that player's Myr go too
source: rule 800.4a, example 4
rules: ["111.2", "800.4a"]
players: 3..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [Genesis Chamber], hand: [Grizzly Bears]}
  q: {hand: [Gray Ogre]}
play:
  - enter: Grizzly Bears
  - enter: Gray Ogre
  - check:
      - count(token=True) == 2
  - concede: p
always:
  - count(token=True) == count(token=True, controller=q) == 1
---
id: slide-never-returns-it
title: A creature exiled by Astral Slide stays there once the Slide's controller has left
source: rule 800.4d, example
rules: ["800.4d"]
players: 3..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [{card: Hypnotic Specter, as: specter}]}
  q: {mana: CCC, battlefield: [Astral Slide], hand: [{card: Akroma's Vengeance, as: cycler}]}
play:
  - activate: cycler
  - concede: q
  - advance: end
exactly:
  - of: (specter.zone, specter.new_object)
    are: ['("exile", True)', '("battlefield", False)']
---
id: face-down-commander-still-counts
title: A face-down commander still deals commander damage
source: rule 903.3, example
rules: ["903.10a", "903.3"]
format: commander
board:
  A:
    battlefield:
      - {card: "Isamaru, Hound of Konda", as: dog, commander: true, face_down: manifest, counters: {"+1/+1": 19}}
play:
  - attack: [[dog, B]]
  - advance: main2
always:
  - A.won and B.life == 19
---
id: exsanguinate-goes-below-zero
title: Exsanguinate gains the full amount even from a player with less life than that
source: Exsanguinate ruling of 2011-01-01
rules: ["119.3"]
players: 2..
for_all: {p: player, q: player, n: 0.., start: 1..}
given: [p != q]
active: p
board:
  p: {mana: {B: n + 2}, hand: [Exsanguinate]}
  q: {life: start}
play:
  - {cast: Exsanguinate, x: n}
always:
  - q.life == start - n and p.life == 20 + n * (player_count - 1)
---
id: angel-takes-it-for-good
title: A borrowed creature blinked by Restoration Angel is exiled when its new controller leaves
source: Restoration Angel ruling of 2021-03-19
rules: ["800.4a"]
players: [A, B, C]
board:
  A: {mana: RRR, hand: [Act of Treason, Restoration Angel]}
  B: {battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - {cast: Act of Treason, targets: [bear]}
  - enter: Restoration Angel
  - concede: A
exactly:
  - of: (bear.new_object, bear.zone)
    are: ['(True, "exile")', '(False, "battlefield")']
---
id: marauder-may-be-its-own-victim
title: Fleshbag Marauder alone on its side has to sacrifice itself
source: Fleshbag Marauder ruling of 2020-11-10
rules: ["101.4"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {hand: [{card: Fleshbag Marauder, as: zombie}]}
  q: {battlefield: [{card: Geist of Saint Traft, as: geist}]}
play:
  - enter: zombie
always:
  - zombie.zone == geist.zone == "graveyard"
---
id: pact-counts-each-death
title: Grave Pact takes one creature from every other player for each of yours
source: Grave Pact ruling of 2004-10-04
rules: ["603.2c"]
players: [A, B, C]
for_all: {n: 0.., m: 0..}
board:
  A: {battlefield: [Grave Pact, {card: Grizzly Bears, as: one}, {card: Grizzly Bears, as: two}]}
  B: {battlefield: [{card: Gray Ogre, count: n}]}
  C: {battlefield: [{card: Hill Giant, count: m}]}
play:
  - destroy: [one, two]
always:
  - count(controller=B) == max(n - 2, 0) and count(controller=C) == max(m - 2, 0)
---
id: hunter-leaves-with-its-owner
title: A creature held by Fiend Hunter stays exiled when the Hunter's owner leaves the game
source: Fiend Hunter ruling of 2018-12-07
rules: ["800.4a"]
players: 3..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {hand: [Fiend Hunter]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - enter: Fiend Hunter
  - concede: p
exactly:
  - of: (bear.zone, bear.new_object)
    are: ['("exile", True)', '("battlefield", False)']
---
id: active-maniac-wins
title: When two Maniacs' controllers draw from empty libraries, the active player wins
source: Laboratory Maniac ruling of 2021-03-19
rules: ["121.2c"]
for_all: {now: player}
active: now
board:
  A: {mana: RRRUUU, battlefield: [Laboratory Maniac, Vedalken Orrery], library: [], hand: [Wheel of Fortune]}
  B: {battlefield: [Laboratory Maniac], library: []}
play:
  - cast: Wheel of Fortune
always:
  - now.won
