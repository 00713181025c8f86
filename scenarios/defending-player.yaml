# Who attacks whom, and who the defending player is

id: ninjutsu-gone-walker
title: A ninja that replaces an attacker of a dead planeswalker attacks nobody
source: rule 506.3c
rules: ["506.3c", "702.49c", "506.4c"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, 2 Island], hand: [{card: Ninja of the Deep Hours, as: ninja}]}
  B: {battlefield: [{card: Jace Beleren, as: jace}]}
play: [{attack: [[bear, jace]]}, {block: []}, {destroy: jace}, {activate: ninja}, {advance: main2}]
always: [B.life == 20, ninja.tapped]
---
id: ninja-for-a-player-who-left
title: A ninja does not turn on somebody else when the player it would attack concedes
source: rule 508.4a
rules: ["508.4a", "506.3c"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, 2 Island], hand: [{card: Ninja of the Deep Hours, as: ninja}]}
play: [{attack: [[bear, B]]}, {block: []}, {activate: ninja, hold: true}, {concede: B}]
always: [ninja.zone == "battlefield", ninja.attacking == None]
---
id: ninja-is-unblocked
title: A ninja that arrives after blocks is unblocked, and another can replace it
source: rule 508.4d
rules: ["508.4d", "506.3d"]
board:
  A:
    battlefield: [{card: Grizzly Bears, as: bear}, 4 Island]
    hand: [{card: Ninja of the Deep Hours, as: one}, {card: Mistblade Shinobi, as: two}]
play: [{attack: [[bear, B]]}, {block: []}, {activate: one}, {activate: two}, {advance: main2}]
always: [B.life == 19, one.zone == "hand"]
---
id: regenerated-walker-still-attacked
title: A planeswalker that regenerates is still being attacked
source: rule 506.4
rules: ["506.4", "701.19a"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}]}
  B: {battlefield: [{card: Jace Beleren, as: j}, 2 Plains], hand: [Reknit]}
play: [{attack: [[b, j]]}, {cast: Reknit, targets: [j]}, {destroy: j}, {advance: main2}]
always: ['j.counters("loyalty") == 1']
---
id: regenerated-attacker-leaves-combat
title: An attacker that regenerates deals no damage
source: rule 506.4
rules: ["506.4", "701.19a"]
board:
  A: {battlefield: [{card: Drudge Skeletons, as: s}, Swamp]}
play: [{attack: [[s, B]]}, {activate: s}, {destroy: s}, {advance: main2}]
always: [B.life == 20, s.zone == "battlefield"]
---
id: r4147-nazahn
title: Nazahn taps only on the equipped attacker's side
source: Nazahn, Revered Bladesmith ruling of 2017-08-25
rules: ["508.5", "508.5a"]
players: [A, B, C]
board:
  A:
    battlefield: [{card: "Nazahn, Revered Bladesmith", as: n}, {card: Grizzly Bears, as: b}, {card: Shuko, attached: b}]
  B: {battlefield: [{card: Hill Giant, as: x}]}
  C: {battlefield: [{card: Hill Giant, as: y}]}
play: [{attack: [[n, B], [b, C]]}]
always: [not x.tapped]
possible: [y.tapped]
---
id: each-sliver-drains-its-own-defender
title: Leeching Sliver drains whomever each Sliver attacks
source: rule 508.5a
rules: ["508.5a", "802.3"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Leeching Sliver, as: s}, {card: Metallic Sliver, as: m}]}
play: [{attack: [[s, B], [m, C]]}]
always: [B.life == 19 and C.life == 19]
---
id: evasion-by-each-defender
title: Tanglewalker helps only against the player who has the artifact land
source: rule 508.5a
rules: ["508.5a", "802.2a"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Tanglewalker, as: t}, {card: Grizzly Bears, as: b}]}
  B: {battlefield: [{card: Hill Giant, as: x}]}
  C: {battlefield: [{card: Hill Giant, as: y}, Seat of the Synod]}
play: [{attack: [[t, B], [b, C]]}, {block: [[y, b]], illegal: true}, {block: [[x, t]]}]
always: [t in x.blocking]
---
id: bonus-by-each-defender
title: Mercadia's Downfall counts the lands of each attacker's own defender
source: rule 508.5a
rules: ["508.5a"]
players: [A, B, C]
for_all: {n: 0..}
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, 3 Mountain], hand: [Mercadia's Downfall]}
  C: {battlefield: [{card: Seat of the Synod, count: n}]}
play: [{attack: [[b, B], [g, C]]}, {cast: Mercadia's Downfall}]
always: [b.power == 2 and g.power == 3 + n]
---
id: defender-of-a-dead-attacker
title: The ability of a dead attacker still finds the side that it attacked
source: rule 508.5
rules: ["508.5"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Ancient Hellkite, as: h}, Mountain]}
  B: {battlefield: [{card: Hill Giant, as: x}]}
  C: {battlefield: [{card: Hill Giant, as: y}]}
play: [{attack: [[h, C]]}, {activate: h, hold: true}, {destroy: h}]
always: [x.damage == 0 and y.damage == 1]
---
id: myriad-of-a-dead-attacker
title: Myriad still spares the player whom its dead creature attacked
source: rule 508.5
rules: ["508.5", "702.116a"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Warchief Giant, as: w}]}
play: [{attack: [[w, B]], hold: true}, {destroy: w}, {advance: main2}]
always: [B.life == 20]
exactly: [{of: C.life, are: [15, 20]}]
---
id: no-defender-outside-combat
title: Nobody is the defending player in a main phase
source: rule 506.2
rules: ["506.2"]
cards: [{name: Rampart Cheer, cost: "{0}", type: Instant, text: "Tap target creature defending player controls."}]
board:
  A: {hand: [Rampart Cheer]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{cast: Rampart Cheer, illegal: true}, {advance: begin_combat}, {cast: Rampart Cheer}]
always: [b.tapped]
---
id: attacker-of-a-gone-walker
title: An attacker whose planeswalker is gone can be blocked, and tramples over to nobody
source: rule 506.4c
rules: ["506.4c", "510.1b", "702.19f"]
board:
  A: {battlefield: [{card: Colossal Dreadmaw, as: d}, {card: Hill Giant, as: g}]}
  B: {battlefield: [{card: Jace Beleren, as: j}, {card: Grizzly Bears, as: b}]}
play: [{attack: [[d, j], [g, j]]}, {bounce: j}, {block: [[b, d]]}, {advance: main2}]
always: [B.life == 20, b.zone == "graveyard"]
---
id: tokens-pick-whom-they-attack
title: Tokens that enter attacking each pick a side, pay no toll and set off no attack trigger
source: rule 508.4
rules: ["508.4", "508.4c", "508.3a", "802.2"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Hero of Bladehold, as: h}]}
  C: {battlefield: [Ghostly Prison, Hissing Miasma]}
play: [{attack: [[h, B]]}]
always: [A.life == 20]
exactly: [{of: sum(1 for o in objects(token=True) if o.attacking == C), are: [0, 1, 2]}]
---
id: only-your-creature-enters-attacking
title: A token of the defending player does not enter as an attacker
source: rule 506.3b
rules: ["506.3b"]
cards:
  - {name: Muster, cost: "{0}", type: Instant, text: "Create a 2/2 red Ogre creature token that's tapped and attacking."}
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}]}
  B: {hand: [Muster]}
play: [{attack: [[b, B]]}, {cast: Muster}]
always: ['count(token=True) == 1', 'all(o.attacking == None for o in objects(token=True))']
---
id: a-land-does-not-enter-attacking
title: A land that is put onto the battlefield attacking only enters
source: rule 506.3a
rules: ["506.3a"]
cards:
  - {name: Muster, cost: "{0}", type: Instant, text: "You may put a snow land card from your hand onto the battlefield tapped and attacking."}
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}], hand: [Muster, {card: Snow-Covered Forest, as: f}]}
play: [{attack: [[b, B]]}, {cast: Muster}]
always: [f.attacking == None]
possible: [f.zone == "battlefield"]
---
id: late-attacker-brings-the-damage-step
title: With no attack declared, a token that enters attacking still deals damage
source: rule 508.8
rules: ["508.8", "506.1"]
cards:
  - {name: Muster, cost: "{0}", type: Instant, text: "Create a 2/2 red Ogre creature token that's tapped and attacking."}
board:
  A: {hand: [Muster]}
play: [{attack: []}, {cast: Muster}, {advance: main2}]
always: [B.life == 18]
---
id: r11820-jared-carthalion
title: An opponent who cannot be monarch leaves the crown
source: Jared Carthalion, True Heir ruling of 2020-11-10
rules: ["725.3", "101.2"]
board:
  A: {hand: [{card: "Jared Carthalion, True Heir", as: a}]}
  B: {hand: [{card: "Jared Carthalion, True Heir", as: b}]}
play: [{enter: b}, {enter: a}, {advance: {turn: 2, step: upkeep}}]
always: ['count(zone="hand", owner=A) == 1']
---
id: crown-is-taken-by-combat-damage
title: Hitting the monarch takes the crown, and with it the card at the end step
source: rule 725.2
rules: ["725.2", "725.1", "725.3"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}]}
  B: {hand: [{card: Palace Sentinels, as: p}]}
play: [{enter: p}, {attack: [[b, B]]}, {advance: {turn: 3, step: upkeep}}]
always: ['count(zone="hand", owner=A) == 1', 'count(zone="hand", owner=B) == 1']
---
id: crown-of-a-player-who-leaves
title: When the monarch concedes, the active player has the crown
source: rule 725.4
rules: ["725.4"]
players: [A, B, C]
board:
  B: {hand: [{card: Palace Sentinels, as: p}]}
play: [{enter: p}, {concede: B}, {advance: end}]
always: ['count(zone="hand", owner=A) == 1']
---
id: crown-passes-over-who-cannot-wear-it
title: The crown of an active player who leaves passes over one who cannot be monarch
source: rule 725.4
rules: ["725.4"]
players: [A, B, C]
board:
  B: {hand: [{card: "Jared Carthalion, True Heir", as: j}]}
  C: {battlefield: [{card: Entourage of Trest, as: e}]}
  A: {hand: [{card: Palace Sentinels, as: p}]}
play: [{enter: j}, {enter: p}, {concede: A}, {advance: {turn: 3, step: end}}]
always: ['count(zone="hand", owner=B) == 1', 'count(zone="hand", owner=C) == 2']
---
id: no-monarch-no-bonus
title: An effect about the monarch does nothing until there is one
source: rule 725.5
rules: ["725.5"]
cards: [{name: Court Banner, type: Enchantment, text: "Creatures the monarch controls get +1/+1."}]
board:
  A: {battlefield: [Court Banner, {card: Grizzly Bears, as: b}], hand: [{card: Palace Sentinels, as: p}]}
play: [{check: [b.power == 2]}, {enter: p}]
always: [b.power == 3]
