# The kinds of fault in engine-reports.yaml, on other cards.

id: unpayable-cost-still-counts
title: A land lends every type that it could make, though its cost cannot be paid
source: rule 106.7
rules: ["106.7"]
for_all: {maker: [Shimmering Grotto, Unknown Shores, Vivid Creek, Tendo Ice Bridge, Aether Hub], is_tapped: bool}
board:
  A: {battlefield: [{card: maker, tapped: is_tapped}]}
  B: {battlefield: [{card: Exotic Orchard, as: orchard}]}
always:
  - orchard.could_produce == "WUBRG"
---
id: every-multiplier-gets-its-turn
title: Each mana multiplier applies once, however many there are
source: rule 614.5
rules: ["106.12b", "614.5"]
for_all: {doublers: 0..3, triplers: 0..2}
board:
  A:
    battlefield:
      - {card: Sol Ring, as: ring}
      - {card: Mana Reflection, count: doublers}
      - {card: Nyxbloom Ancient, count: triplers}
play:
  - activate: ring
always:
  - A.mana("C") == 2 * (8 if doublers == 3 else 4 if doublers == 2 else doublers + 1) * (9 if triplers == 2 else 2 * triplers + 1)
---
id: second-gadwick-still-draws
title: A second Gadwick draws its X whichever one the legend rule removes
source: rule 107.3m
rules: ["107.3m", "113.7a", "704.5j"]
for_all: {paid: 0..}
board:
  A:
    mana: {U: paid + 3}
    library: [{card: Island, count: paid}]
    battlefield: ["Gadwick, the Wizened"]
    hand: [{card: "Gadwick, the Wizened", as: newer}]
play:
  - {cast: newer, x: paid}
always:
  - count(zone="hand", owner=A) == paid
exactly:
  - {of: newer.zone, are: ['"battlefield"', '"graveyard"']}
---
id: aura-theft-brings-sickness
title: A creature taken with an Aura cannot tap or attack that turn, and is sick again when it goes home
source: rule 302.6
rules: ["302.6"]
for_all: {victim: [Prodigal Sorcerer, Elvish Mystic, Dryad Arbor]}
board:
  A: {mana: UUUUU, hand: [{card: Mind Control, as: aura}]}
  B: {battlefield: [{card: victim, as: it}]}
play:
  - {cast: aura, targets: [it]}
  - {activate: it, illegal: "302.6"}
  - {attack: [[it, B]], illegal: "302.6"}
  - advance: {turn: 2, step: main1}
  - destroy: aura
  - {activate: it, by: B, illegal: "302.6"}
---
id: last-in-turn-order-strikes-first
title: Of two lethal death triggers, that of the player later in turn order decides the game
source: rule 603.3b
rules: ["101.4", "603.3b", "704.5a"]
for_all: {now: player, start: 1..5}
active: now
board:
  A: {life: start, battlefield: [{card: "Kokusho, the Evening Star", as: one}]}
  B: {life: start, battlefield: [{card: "Kokusho, the Evening Star", as: other}]}
play:
  - destroy: [one, other]
always:
  - not now.in_game and (A.won or B.won)
---
id: an-aura-that-returns-works-again
title: An Aura that comes back to hand when its host dies does so every time
source: rule 400.7f
rules: ["400.7e", "400.7f"]
for_all: {kind: [Rancor, Angelic Destiny]}
board:
  A:
    mana: WWWWG
    battlefield: [{card: Grizzly Bears, as: bear}, {card: Hill Giant, as: giant}, {card: kind, as: aura, attached: bear}]
play:
  - sacrifice: bear
  - {cast: aura, targets: [giant]}
  - sacrifice: giant
always:
  - aura.zone == "hand" and aura.triggered == 2
---
id: aura-falls-off-when-its-quality-lapses
title: An Aura goes once its host stops being what it may enchant
source: rule 303.4c
rules: ["303.4c", "704.5m"]
board:
  A:
    mana: C
    battlefield: [{card: Mishra's Factory, as: factory}, {card: Wild Growth, as: growth, attached: factory}]
    graveyard: [{card: Holy Strength, as: strength}]
play:
  - {activate: factory, ability: 2}
  - enter: strength
  - check: [strength.attached_to == factory]
  - advance: upkeep
always:
  - strength.zone == "graveyard" and growth.attached_to == factory
---
id: turning-up-is-not-entering
title: Turning a manifested card face up sets off nothing that waits for entering
source: rule 708.8
rules: ["701.40b", "708.8"]
for_all: {hidden: [Helpful Hunter, Vampire Spawn, Spike Feeder, Rusted Sentinel]}
board:
  A: {mana: WWBBGG, battlefield: [{card: hidden, as: it, face_down: manifest, counters: {"+1/+1": 1}}, Soul Warden]}
play:
  - turn_face_up: it
always:
  - not it.face_down and not it.tapped and it.counters("+1/+1") == 1
  - (A.life, B.life, count(zone="hand")) == (20, 20, 0)
---
id: reanimated-card-is-exiled-with-its-controller
title: What a player put onto the battlefield from another's graveyard is exiled when they leave
source: rule 800.4a
rules: ["110.2a", "800.4a"]
players: 3..
for_all: {p: player, home: player}
given: [p != home]
active: p
board:
  p: {mana: B, hand: [Reanimate]}
  home: {graveyard: [{card: Hill Giant, as: giant}]}
play:
  - cast: Reanimate
  - concede: p
always:
  - giant.zone == "exile"
---
id: rival-redirections-do-not-share
title: Under two Pariahs, all of the damage goes to one creature or all to the other
source: rule 616.1
rules: ["614.9", "616.1"]
for_all: {blow: 1..}
board:
  B:
    battlefield:
      - {card: Craw Wurm, as: left, counters: {"+1/+1": blow}}
      - {card: Craw Wurm, as: right, counters: {"+1/+1": blow}}
      - {card: Pariah, attached: left}
      - {card: Pariah, attached: right}
play:
  - {damage: B, amount: blow}
exactly:
  - {of: "(B.life, left.damage, right.damage)", are: ["(20, blow, 0)", "(20, 0, blow)"]}
---
id: lost-abilities-do-not-shape-entry
title: Under Magus of the Moon a land's own words about entering do nothing
source: rule 614.12
rules: ["305.7", "614.12"]
for_all: {nonbasic: [Vivid Creek, Tendo Ice Bridge, Vesuva, Temple of Mystery]}
board:
  A: {hand: [{card: nonbasic, as: played}]}
  B: {battlefield: [Magus of the Moon, Island]}
play:
  - land: played
always:
  - not played.tapped and played.counters("charge") == 0 and played.triggered == 0
  - played.could_produce == "R"
---
id: state-trigger-that-cannot-finish
title: A sacrifice that a state trigger demands and never gets is a draw
source: rule 104.4b
rules: ["104.4b", "603.8"]
cards:
  - {name: Stubborn Tide, type: Enchantment, text: "When you control no Islands, destroy this enchantment."}
  - {name: Old Charter, type: Artifact, text: Enchantments you control have indestructible.}
board:
  A: {battlefield: [Stubborn Tide, Old Charter, {card: Island, as: island}]}
play:
  - destroy: island
always:
  - game_drawn
