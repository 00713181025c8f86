# State-based actions (704)

id: lethal-damage-kills-later
title: Damage itself destroys nothing, so a creature that grows in the same resolution lives
source: rule 120.5, example
rules: ["120.5", "704.5g"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
cards:
  - name: Tough Love
    cost: "{R}"
    type: Instant
    text: "Tough Love deals 3 damage to target creature. That creature gets +0/+2 until end of turn."
board:
  p: {mana: RR, hand: [Lightning Bolt, Tough Love]}
  q: {battlefield: [{card: Grizzly Bears, as: bolted}, {card: Grizzly Bears, as: loved}]}
play:
  - {cast: Lightning Bolt, targets: [bolted]}
  - {cast: Tough Love, targets: [loved]}
always:
  - bolted.zone == "graveyard" and loved.zone == "battlefield" and loved.damage == 3
---
id: maro-survives-the-wheel
title: Maro lives through a moment with no hand in the middle of Wheel of Fortune
source: rule 704.4, example
rules: ["704.4"]
board:
  A: {mana: RRR, battlefield: [{card: Maro, as: maro}], hand: [Wheel of Fortune, Forest]}
play:
  - cast: Wheel of Fortune
always:
  - maro.zone == "battlefield" and maro.toughness == 7
---
id: nobody-must-break-a-loop
title: An unused Seal of Cleansing does not save the game from a mandatory loop
source: rule 732.5, example
rules: ["104.4b", "732.5"]
board:
  A: {battlefield: [Sanguine Bond, Exquisite Blood]}
  B: {life: 3, battlefield: [Platinum Angel, {card: Seal of Cleansing, as: seal}]}
play:
  - {gain_life: A, amount: 1}
always:
  - game_drawn and seal.zone == "battlefield"
---
id: alarm-and-gond-repeat
title: Presence of Gond and Intruder Alarm come back to where they began, one Elf richer
source: rule 732.2a, example
rules: ["732.2a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Presence of Gond, attached: bear}]}
  q: {battlefield: [Intruder Alarm]}
play:
  - activate: bear
  - activate: bear
  - activate: bear
always:
  - count(name="Elf Warrior Token") == 3 and not bear.tapped
---
id: gallery-gone-legends-clash
title: The legend rule bites as soon as Mirror Gallery leaves
source: Mirror Gallery ruling of 2005-02-01
rules: ["704.5j"]
board:
  A: {battlefield: [Mirror Gallery, {card: "Isamaru, Hound of Konda", count: 3}]}
play:
  - check:
      - count(type="Creature") == 3
  - destroy: Mirror Gallery
always:
  - count(type="Creature") == 1
---
id: two-norns-for-an-instant
title: A second Elesh Norn kills opposing creatures of toughness four as the legend rule takes her
source: Elesh Norn, Grand Cenobite ruling of 2017-11-17
rules: ["704.3", "704.5j"]
for_all: {k: 0..}
board:
  A: {battlefield: ["Elesh Norn, Grand Cenobite"], hand: [{card: "Elesh Norn, Grand Cenobite", as: second}]}
  B: {battlefield: [{card: Hill Giant, as: giant, counters: {"+1/+1": k}}]}
play:
  - enter: second
always:
  - count(controller=A) == 1 and (giant.zone == "graveyard") == (k <= 1)
---
id: damaged-ballista-runs-out-early
title: A damaged Walking Ballista dies before it can fire its last counter
source: Walking Ballista ruling of 2020-08-07
rules: ["704.5g"]
board:
  A: {battlefield: [{card: Walking Ballista, as: gun, counters: {"+1/+1": 3}, damage: 1}]}
play:
  - {activate: gun, targets: [B], ability: 2, hold: true}
  - {activate: gun, targets: [B], ability: 2, hold: true}
  - {activate: gun, targets: [B], ability: 2, illegal: true}
  - resolve: all
always:
  - gun.zone == "graveyard" and B.life == 18
---
id: angel-cannot-stop-a-concession
title: A player with Platinum Angel can still concede
source: Platinum Angel ruling of 2004-12-01
rules: ["104.3a"]
board:
  A: {battlefield: [Platinum Angel]}
play:
  - concede: A
always:
  - B.won
