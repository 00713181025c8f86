# Counters (122), and the effects that see them (614.16)

id: annihilation-is-removal
title: Counters that cancel out are removed, so Protean Hydra triggers
source: rule 704.5q
rules: ["704.5q", "122.3", "603.2"]
board:
  A: {battlefield: [{card: Protean Hydra, as: hydra, counters: {"+1/+1": 3}}]}
play: [{add_counters: hydra, kind: -1/-1, amount: 1}, {advance: end}]
always:
  - hydra.counters("+1/+1") == 4
---
id: report-xmage-5802
title: Doubling Season doubles a loyalty cost only once Pir has replaced it
source: XMage issue 5802
rules: ["614.16", "616.2"]
board:
  A: {battlefield: ["Pir, Imaginative Rascal", Doubling Season, {card: Jace Beleren, as: jace}]}
play: [{activate: jace, ability: 1}]
always:
  - jace.counters("loyalty") == 9
---
id: replaced-cost-becomes-an-effect
title: Once Vorinclex has replaced a loyalty cost, Doubling Season applies too
source: rule 614.16
rules: ["614.16"]
board:
  A: {battlefield: [Doubling Season, "Vorinclex, Monstrous Raider", {card: Jace Beleren, as: j}]}
play: [{activate: j, ability: 1}]
always:
  - j.counters("loyalty") == 11
---
id: replaced-combat-result-becomes-an-effect
title: Counters from combat damage are doubled once Winding Constrictor has added to them
source: rule 614.16
rules: ["614.16"]
board:
  A: {battlefield: [{card: Glistener Elf, as: elf}]}
  B: {battlefield: [Doubling Season, Winding Constrictor, {card: Colossal Dreadmaw, as: big}]}
play: [{attack: [[elf, B]]}, {block: [[big, elf]]}, {advance: main2}]
always:
  - big.counters("-1/-1") == 4
---
id: replaced-cost-then-any-order
title: After the first replacement of a cost, the others come in any order
source: rule 614.16
rules: ["614.16", "616.1f"]
board:
  A: {battlefield: ["Pir, Imaginative Rascal", "Vorinclex, Monstrous Raider", Doubling Season, {card: Jace Beleren, as: j}]}
play: [{activate: j, ability: 1}]
exactly:
  - of: j.counters("loyalty") - 3
    are: ['12', '10', '9']
---
id: uneven-counters
title: Each kind of size counter adds its own numbers, and only the two plain kinds cancel
source: rule 122.1
rules: ["122.1", "122.1a"]
board:
  A: {battlefield: [{card: Hill Giant, as: giant, counters: {"+1/+0": 2, "-0/-1": 1, "+1/+1": 1}}]}
always:
  - (giant.power, giant.toughness, giant.counters("-0/-1")) == (6, 3, 1)
---
id: keyword-counter
title: A flying counter gives flying for as long as it is there
source: rule 122.1b
rules: ["122.1b"]
board:
  A: {mana: BBCCC, battlefield: [{card: Hill Giant, as: giant}], hand: [Aether Snap]}
play: [{add_counters: giant, kind: flying, amount: 1}, {check: giant.has("flying")}, {cast: Aether Snap}]
always:
  - not giant.has("flying")
---
id: shield-counters
title: One shield counter stops a destruction, and one all the damage of a moment
source: rule 122.1c
rules: ["122.1c"]
board:
  A: {battlefield: [{card: Hill Giant, as: giant, counters: {shield: 3}}, {card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}]}
play: [{destroy: giant}, {together: [{damage: giant, amount: 2, from: a}, {damage: giant, amount: 2, from: b}]}]
always:
  - giant.zone == "battlefield" and giant.damage == 0 and giant.counters("shield") == 1
---
id: stun-counters
title: Each untapping costs one stun counter instead
source: rule 122.1d
rules: ["122.1d"]
board:
  A: {battlefield: [{card: Hill Giant, as: giant, tapped: true, counters: {stun: 2}}]}
play: [{untap: giant}, {advance: {turn: 3, step: upkeep}}]
always:
  - giant.tapped and giant.counters("stun") == 0
---
id: loyalty-is-counters
title: A planeswalker with its counters removed goes to the graveyard
source: rule 122.1e
rules: ["122.1e"]
board:
  A: {mana: BBCCC, battlefield: [{card: Jace Beleren, as: jace}], hand: [Aether Snap]}
play: [{cast: Aether Snap}]
always:
  - jace.zone == "graveyard"
---
id: ten-poison-counters
title: The tenth poison counter loses the game
source: rule 122.1f
rules: ["122.1f"]
for_all: {n: 1..}
play: [{add_counters: B, kind: poison, amount: n}]
always:
  - B.in_game == (n < 10)
---
id: finality-counter
title: A finality counter exiles what would die, and not what is bounced
source: rule 122.1h
rules: ["122.1h"]
board:
  A: {battlefield: [{card: Hill Giant, as: a, counters: {finality: 1}}, {card: Hill Giant, as: b, counters: {finality: 1}}]}
play: [{sacrifice: a}, {bounce: b}]
always:
  - a.zone == "exile" and b.zone == "hand"
---
id: counter-is-not-moved-where-it-cannot-go
title: A counter stays put if the other creature can't have it
source: rule 122.5
rules: ["122.5"]
board:
  A: {mana: UC, battlefield: [{card: Simic Fluxmage, as: mage, counters: {"+1/+1": 1}}, {card: Tatterkite, as: kite}, {card: Hill Giant, as: giant}]}
play: [{activate: mage}]
exactly:
  - of: (mage.power, kite.power, giant.power)
    are: ['(2, 2, 3)', '(1, 2, 4)']
---
id: nth-counter-among-several
title: The twelfth counter triggers though it comes with others
source: rule 122.7
rules: ["122.7"]
for_all: {n: 0..}
board:
  A: {battlefield: [{card: Midnight Clock, as: clock, counters: {hour: n}}]}
play: [{add_counters: clock, kind: hour, amount: 2}]
always:
  - (clock.zone == "exile") == (n in (10, 11))
---
id: counters-of-the-departed-are-put-anew
title: A dead creature's counters of each kind are put on another, and so are doubled
source: rule 122.8
rules: ["122.8"]
board:
  A: {battlefield: [Doubling Season, {card: Star Pupil, as: pupil, counters: {"+1/+1": 2, oil: 1}}, {card: Hill Giant, as: giant}]}
play: [{destroy: pupil}]
always:
  - giant.counters("+1/+1") == 4 and giant.counters("oil") == 2
---
id: counters-of-the-sacrificed-are-put-anew
title: A permanent sacrificed for its ability still passes on its counters
source: rule 122.9
rules: ["122.9"]
cards: [{name: Seed, cost: "{0}", type: Artifact, text: "Sacrifice ~: Put its counters on target creature."}]
board:
  A: {battlefield: [{card: Seed, as: seed, counters: {"+1/+1": 2, oil: 1}}, {card: Hill Giant, as: giant}]}
play: [{activate: seed}]
always:
  - giant.counters("+1/+1") == 2 and giant.counters("oil") == 1
---
id: cost-of-a-forbidden-counter
title: Devoted Druid can't untap itself under Solemnity
source: rule 614.17b
rules: ["614.17b", "614.17"]
board:
  A: {battlefield: [Solemnity, {card: Devoted Druid, as: druid, tapped: true}]}
play: [{activate: druid, ability: 2, illegal: true}]
always:
  - druid.tapped
---
id: shield-counter-outlasts-the-impossible
title: An indestructible creature keeps its shield counter
source: rule 614.17c
rules: ["614.17c", "122.1c"]
board:
  A: {battlefield: [{card: Darksteel Myr, as: myr, counters: {shield: 1}}]}
play: [{destroy: myr}]
always:
  - myr.counters("shield") == 1
---
id: simultaneous-wither-is-one-event
title: Vizier of Remedies takes one counter off two creatures' infect damage
source: Vizier of Remedies ruling of 2017-04-18
rules: ["120.3d", "120.4c"]
board:
  A: {battlefield: [{card: Glistener Elf, as: a}, {card: Glistener Elf, as: b}]}
  B: {battlefield: [Vizier of Remedies, {card: Colossal Dreadmaw, as: big}]}
play: [{together: [{damage: big, amount: 1, from: a}, {damage: big, amount: 1, from: b}]}]
always:
  - big.counters("-1/-1") == 1
---
id: simultaneous-poison-is-one-event
title: Winding Constrictor adds one to all the poison of a combat
source: rule 120.3b
rules: ["120.3b", "120.3g", "120.4c"]
board:
  A: {battlefield: [{card: Glistener Elf, as: a}, {card: Bilious Skulldweller, as: b}]}
  B: {battlefield: [Winding Constrictor]}
play: [{attack: [[a, B], [b, B]]}, {advance: main2}]
always:
  - B.poison == 3
---
id: counters-work-in-exile
title: Counters change a card in exile too
source: rule 122.1a
rules: ["122.1a", "122.1b"]
cards: [{name: Lift, cost: "{0}", type: Instant, text: Exile ~ with a flying counter on it.}]
board:
  A: {hand: [{card: Lift, as: lift}], exile: [{card: Hill Giant, as: giant, counters: {"+1/+1": 1, reach: 1}}]}
play: [{cast: lift}]
always:
  - giant.power == 4 and giant.has("reach") and lift.has("flying")
---
id: counters-in-place-of-damage-are-one-event
title: Hardened Scales adds one to what Phytohydra gets for two sources' damage
source: rule 614.6
rules: ["614.6", "614.1"]
board:
  A: {battlefield: [{card: Phytohydra, as: plant}, Hardened Scales]}
  B: {battlefield: [{card: Hill Giant, as: a}, {card: Grizzly Bears, as: b}]}
play: [{together: [{damage: plant, amount: 2, from: a}, {damage: plant, amount: 2, from: b}]}]
always:
  - plant.counters("+1/+1") == 5
