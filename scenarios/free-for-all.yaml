# Players who leave a game that goes on, and Commander

id: no-token-for-a-player-who-left
title: No token is made for a player who has gone
source: rule 800.4b
rules: ["800.4b", "800.4d"]
players: [A, B, C]
cards:
  - {name: Parting Gift, type: Creature, pt: 1/1, text: "Whenever this creature attacks, defending player creates a 3/3 green Beast creature token."}
board:
  A: {battlefield: [{card: Parting Gift, as: g}]}
play: [{attack: [[g, B]], hold: true}, {concede: B}]
always: [count(token=True) == 0, g.triggered == 1]
---
id: no-damage-to-a-player-who-left
title: An attacker of a player who concedes deals no damage, so gains no life
source: rule 800.4e
rules: ["800.4e"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Child of Night, as: c}]}
play: [{attack: [[c, B]]}, {concede: B}, {advance: main2}]
always: [A.life == 20, C.life == 20]
---
id: a-player-who-left-does-not-pay
title: Rhystic Study goes unpaid once the caster has left
source: rule 800.4f
rules: ["800.4f"]
players: [A, B, C]
board:
  A: {hand: [Memnite], battlefield: [Forest]}
  B: {battlefield: [Rhystic Study]}
play: [{cast: Memnite, hold: true}, {concede: A}]
always: ['count(zone="library", owner=B) >= 29']
possible: ['count(zone="hand", owner=B) == 1']
---
id: another-chooses-for-a-player-who-left
title: A choice is still made when the player who was to make it has left
source: rule 800.4g
rules: ["800.4g"]
players: [A, B, C]
cards:
  - {name: Harsh Envoy, type: Creature, pt: 1/1, text: "Whenever this creature attacks, defending player chooses a land. Destroy that land."}
board:
  A: {battlefield: [{card: Harsh Envoy, as: e}, Forest]}
play: [{attack: [[e, B]], hold: true}, {concede: B}]
always: ['count(type="land") == 0']
---
id: life-of-a-player-who-left
title: An effect reads the last life total of a player who has left
source: rule 800.4i
rules: ["800.4i"]
players: [A, B, C]
cards:
  - {name: Envious Imp, type: Creature, pt: 1/1, text: "Whenever this creature attacks, you gain life equal to defending player's life total."}
board:
  A: {battlefield: [{card: Envious Imp, as: e}]}
  B: {life: 7}
play: [{attack: [[e, B]], hold: true}, {concede: B}]
always: [A.life == 27]
---
id: turn-goes-on-without-its-player
title: The turn of a player who concedes still has its end step
source: rule 800.4j
rules: ["800.4j", "800.4"]
players: [A, B, C]
board:
  C: {battlefield: [{card: Ball Lightning, as: b}]}
play: [{concede: A}, {advance: {turn: 2, step: upkeep}}]
always: [b.zone == "graveyard"]
---
id: effect-lasts-until-the-turn-that-never-comes
title: An effect until a departed player's turn ends when that turn is passed over
source: rule 800.4m
rules: ["800.4m", "800.4k"]
cards: [{name: Long Roar, cost: "{0}", type: Instant, text: "Until your next turn, target creature gets +2/+2."}]
players: [A, B, C, D]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}]}
  C: {hand: [Long Roar]}
play:
  - {cast: Long Roar}
  - {concede: C}
  - {advance: {turn: 2, step: end}}
  - {check: [b.power == 4]}
  - {advance: {turn: 3, step: main1}}
always: [b.power == 2, 'count(zone="hand", owner=D) == 1']
---
id: control-of-a-player-ends-on-leaving
title: A player is not controlled by one who has left
source: rule 800.4b
rules: ["800.4b"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Mindslaver, as: m}], mana: CCCC}
  B: {hand: [{card: Shock, as: s}]}
play: [{activate: m, targets: [B]}, {concede: A}, {advance: upkeep}]
never: [s.visible_to(A)]
---
id: prisoner-of-a-player-who-left
title: What was exiled until a permanent leaves comes back when its owner concedes
source: rule 800.4a
rules: ["800.4a", "610.3"]
players: [A, B, C]
board:
  A: {hand: [{card: Banishing Light, as: l}, {card: Oblivion Ring, as: o}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}
play: [{enter: l}, {enter: o}, {concede: A}]
possible: ['count(type="creature") == 1']
never: ['count(type="creature") == 0']
---
id: no-control-for-a-player-who-left
title: A permanent does not pass to a player who has left
source: rule 800.4b
rules: ["800.4b"]
players: [A, B, C]
cards:
  - {name: Generous Imp, type: Creature, pt: 1/1, text: "Whenever this creature attacks, defending player gains control of target land you control."}
board:
  A: {battlefield: [{card: Generous Imp, as: i}, {card: Forest, as: f}]}
play: [{attack: [[i, B]], hold: true}, {concede: B}]
always: [f.controller == A]
---
id: stolen-commander-still-counts
title: A commander's damage adds up whoever controls it
source: rule 903.10a
rules: ["903.10a", "704.6c"]
format: commander
players: [A, B, C]
cards: [{name: Sly Regent, type: Legendary Creature, pt: 11/11, text: Haste}]
board:
  A: {battlefield: [{card: Sly Regent, as: r, commander: true}]}
play:
  - {attack: [[r, C]]}
  - {advance: {turn: 2, step: main1}}
  - {gain_control: r, by: B}
  - {untap: r}
  - {attack: [[r, C]]}
  - {advance: main2}
always: [not C.in_game, C.life == 18]
---
id: identity-from-rules-text
title: Bosh's red activation cost makes Command Tower give red
source: rule 903.4, example
rules: ["903.4"]
format: commander
board:
  A: {battlefield: [{card: Command Tower, as: t}], command: [{card: "Bosh, Iron Golem", commander: true}]}
play: [{activate: t}]
always: [A.pool == "R"]
---
id: identity-from-the-back-face
title: Archangel Avacyn's red back face counts for Command Tower
source: rule 903.4d, example
rules: ["903.4d"]
format: commander
board:
  A: {battlefield: [{card: Command Tower, as: t}], command: [{card: Archangel Avacyn, commander: true}]}
play: [{activate: t}]
exactly: [{of: A.pool, are: ['"W"', '"R"']}]
---
id: identity-from-hybrid-symbols
title: Wort's hybrid cost makes its identity red and green, and nothing else
source: rule 903.4
rules: ["903.4"]
format: commander
board:
  A: {battlefield: [{card: Command Tower, as: t}], command: [{card: "Wort, the Raidmother", commander: true}]}
play: [{activate: t}]
exactly: [{of: A.pool, are: ['"R"', '"G"']}]
---
id: identity-ignores-reminder-text
title: The hybrid symbol in the reminder for extort adds no colour
source: rule 903.4c
rules: ["903.4c"]
format: commander
board:
  A: {battlefield: [{card: Command Tower, as: t}], command: [{card: Syndic of Tithes, commander: true}]}
always: [t.could_produce == "W"]
---
id: identity-includes-the-adventure
title: An adventure's colour is part of the identity
source: rule 903.4e
rules: ["903.4e"]
format: commander
board:
  A: {battlefield: [{card: Command Tower, as: t}], command: [{card: "Kellan, the Fae-Blooded", commander: true}]}
always: [t.could_produce == "WR"]
---
id: identity-is-fixed
title: A face-down commander keeps its identity
source: rule 903.4a
rules: ["903.4a"]
format: commander
board:
  A:
    battlefield: [{card: Command Tower, as: t}, {card: "Isamaru, Hound of Konda", commander: true, face_down: manifest}]
always: [t.could_produce == "W"]
---
id: no-commander-no-identity
title: Without a commander, Command Tower makes nothing
source: rule 903.4f
rules: ["903.4f"]
format: commander
board:
  A: {battlefield: [{card: Command Tower, as: t}]}
play: [{activate: t}]
always: [A.mana() == 0]
---
id: commander-tax
title: A commander costs two more the second time, and players have 40 life
source: rule 903.8
rules: ["903.8", "903.7", "704.6d"]
format: commander
board:
  A: {command: [{card: "Isamaru, Hound of Konda", as: i, commander: true}], mana: WWWW}
play: [{cast: i}, {destroy: i}, {cast: i}]
always: [A.mana() == 0, A.life == 40]
---
id: each-partner-has-its-own-tax
title: Casting one commander does not tax the other
source: rule 903.8
rules: ["903.8"]
format: commander
board:
  A:
    command: [{card: "Rograkh, Son of Rohgahh", as: r, commander: true}, {card: "Yoshimaru, Ever Faithful", as: y, commander: true}]
    mana: W
play: [{cast: r}, {cast: y}]
always: [y.zone == "battlefield"]
---
id: commander-dies-before-it-returns
title: A commander really dies, and can be left in the graveyard
source: rule 903.9a
rules: ["903.9a", "704.6d"]
format: commander
board:
  A:
    battlefield: [{card: "Isamaru, Hound of Konda", as: i, commander: true}, Zulaport Cutthroat]
    hand: [Regrowth]
    mana: GG
play: [{destroy: i}, {cast: Regrowth, targets: [i]}]
always: [A.life == 41, i.zone != "graveyard"]
---
id: commander-may-avoid-the-hand
title: A bounced commander goes to the hand or to the command zone
source: rule 903.9b
rules: ["903.9b"]
format: commander
board:
  A: {battlefield: [{card: "Isamaru, Hound of Konda", as: i, commander: true}]}
play: [{bounce: i}]
exactly: [{of: i.zone, are: ['"hand"', '"command"']}]
---
id: lieutenant-needs-the-commander-in-play
title: A commander in the command zone is not controlled, and another player's is not yours
source: rule 903.3d
rules: ["903.3d"]
format: commander
board:
  A:
    battlefield: [{card: Angelic Field Marshal, as: m}, {card: Jedit Ojanen, commander: true, owner: B}]
    command: [{card: "Isamaru, Hound of Konda", as: i, commander: true}]
    mana: W
play: [{check: [m.power == 3]}, {cast: i}]
always: [m.power == 5]
---
id: commander-is-found-in-a-library
title: An effect finds the mana value of a commander in its owner's library
source: rule 903.3e
rules: ["903.3e"]
format: commander
board:
  A: {battlefield: [{card: Cactus Preserve, as: c}], library: [{card: Jedit Ojanen, commander: true}], mana: CCC}
play: [{activate: c, ability: "{3}"}]
always: [c.power == 7]
