# Ordering replacement effects (616)

id: damage-plus-two-and-double
title: The player being hit orders Torbran and Furnace of Rath
source: rule 616.1
rules: ["616.1"]
players: 2..
for_all: {p: player, q: player, r: player, k: 1.., start: 1..}
given: [p != q, start > 2 * k + 4]
board:
  p: {battlefield: ["Torbran, Thane of Red Fell", {card: Hill Giant, as: giant}]}
  q: {life: start}
  r: {battlefield: [Furnace of Rath]}
play:
  - {damage: q, amount: k, from: giant}
exactly:
  - of: start - q.life
    are: [2 * k + 2, 2 * k + 4]
---
id: damage-prevent-and-double
title: Urza's Armor saves two points before the Furnace and one after it
source: rule 616.1
rules: ["614.7a", "615.1", "616.1"]
for_all: {k: 1.., start: 1..}
given: [start > 2 * k]
board:
  A: {battlefield: [Furnace of Rath, {card: Hill Giant, as: giant}]}
  B: {life: start, battlefield: [Urza's Armor]}
play:
  - {damage: B, amount: k, from: giant}
exactly:
  - of: start - B.life
    are: [2 * k - 2, 2 * k - 1]
---
id: counters-three-replacements
title: Two Hardened Scales and a Doubling Season give three totals
source: rule 616.1
rules: ["614.5", "614.16", "616.1"]
for_all: {k: 1..}
board:
  A: {battlefield: [2 Hardened Scales, Doubling Season, {card: Grizzly Bears, as: bear}]}
play:
  - {add_counters: bear, kind: "+1/+1", amount: k, by: A}
exactly:
  - of: bear.counters("+1/+1")
    are: [2 * k + 2, 2 * k + 3, 2 * k + 4]
---
id: tokens-three-replacements
title: Chatterfang, Peregrin Took and Parallel Lives in all six orders
source: rule 616.1
rules: ["614.5", "616.1"]
board:
  A:
    mana: WW
    battlefield: ["Chatterfang, Squirrel General", Peregrin Took, Parallel Lives]
    hand: [Raise the Alarm]
play:
  - cast: Raise the Alarm
always:
  - count(name="Soldier Token") == 4
exactly:
  # The Food is doubled if Took precedes Lives, and earns Squirrels if Took precedes Chatterfang.
  - of: (count(name="Food Token"), count(name="Squirrel Token"))
    are: ["(1, 4)", "(1, 5)", "(2, 4)", "(2, 6)"]
---
id: mana-sphere-and-reflection
title: Damping Sphere can be spent early on Ancient Tomb, but must come last on a Forest
source: rules 616.1 and 616.2
rules: ["106.12b", "614.5", "616.1", "616.2"]
board:
  A: {battlefield: [{card: Ancient Tomb, as: tomb}, Mana Reflection]}
  B: {battlefield: [{card: Forest, as: forest}, Mana Reflection, Damping Sphere]}
play:
  - activate: tomb
  - activate: forest
always:
  - B.pool == "C"
  - A.life == 18
exactly:
  - of: A.pool
    are: ['"C"', '"CC"']
---
id: draw-reflection-and-thief
title: The drawing player decides whether Notion Thief steals one card or two
source: rule 616.1
rules: ["121.2", "614.5", "616.1"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
board:
  p: {battlefield: [Thought Reflection]}
  q: {battlefield: [Notion Thief]}
play:
  - {draw: p, amount: 1}
always:
  - count(zone="hand", owner=p) == 0
exactly:
  - of: count(zone="hand", owner=q)
    are: [1, 2]
---
id: draw-two-thieves
title: Facing Notion Thieves hand the draw back to the player who began it
source: Notion Thief ruling
rules: ["614.5", "616.2"]
for_all: {k: 1..4}
board:
  A: {battlefield: [Notion Thief]}
  B: {battlefield: [Notion Thief]}
play:
  - {draw: A, amount: k}
always:
  - count(zone="hand", owner=A) == k
  - count(zone="hand", owner=B) == 0
---
id: life-to-draw-to-regrowth
title: One replacement feeds the next, and a point of life becomes a card from the graveyard
source: rule 616.2, example
rules: ["616.2"]
board:
  A:
    battlefield: [Forbidden Crypt, Nefarious Lich]
    graveyard: [{card: Grizzly Bears, as: bear}, {card: Shock, as: shock}]
play:
  - {gain_life: A, amount: 1}
always:
  - A.life == 20
  - count(zone="library", owner=A) == 30
exactly:
  - of: (bear.zone, shock.zone)
    are: ['("hand", "graveyard")', '("graveyard", "hand")']
---
id: zone-exile-or-shuffle
title: Progenitus under Rest in Peace goes to exile or the library, never the graveyard
source: rule 616.1f, example
rules: ["616.1", "616.1f"]
board:
  A: {battlefield: [{card: Progenitus, as: hydra}], library: [2 Wastes]}
  B: {battlefield: [Rest in Peace]}
play:
  - sacrifice: hydra
exactly:
  - of: hydra.zone
    are: ['"exile"', '"library"']
---
id: zone-kalitas-can-be-denied
title: The dying creature's controller can pick Rest in Peace and deny Kalitas a Zombie
source: rule 616.1
rules: ["614.6", "616.1"]
players: 2..
for_all: {p: player, q: player, r: player}
given: [p != q]
board:
  p: {battlefield: ["Kalitas, Traitor of Ghet"]}
  q: {battlefield: [{card: Doomed Traveler, as: traveler}]}
  r: {battlefield: [Rest in Peace]}
play:
  - destroy: traveler
always:
  - traveler.zone == "exile"
  - count(name="Spirit Token") == 0
exactly:
  - of: count(name="Zombie Token", controller=p)
    are: [0, 1]
---
id: entering-counters-are-all-given-before-they-are-doubled
title: A creature that returns with a counter gets its additional one before the counters are doubled
source: rule 616.1g
rules: ["616.1g"]
cards: [{name: Trellis, cost: "{1}", type: Artifact, text: "Each Bear you control enters with an additional +1/+1 counter on it."}]
board: {A: {battlefield: [Trellis, Doubling Season, {card: Grizzly Bears, as: bear}, {card: Unholy Indenture, attached: bear}]}}
play: [{destroy: bear}]
always: [bear.power == 6]
