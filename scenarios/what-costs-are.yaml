# Costs (118)

id: no-life-can-always-be-paid
title: With a life total that can't change, only an X of 0 can be paid
source: rule 118.3b
rules: ["118.3b"]
board: {A: {mana: BBB, battlefield: [{card: Platinum Emperion, as: giant}], hand: [Toxic Deluge]}}
play: [cast: Toxic Deluge]
always: [giant.power == 8 and A.life == 20]
---
id: mana-abilities-are-never-compulsory
title: A Pact's debt may go unpaid with lands to spare, but not with the mana in the pool
source: rule 118.3c
rules: ["118.3c", "118.12"]
for_all: {floating: bool}
cards: [{name: Debt, cost: "{0}", type: Sorcery, text: "At the beginning of your next upkeep, pay {1}. If you don't, you lose 5 life."}]
board: {A: {mana: {C: 1 if floating else 0}, battlefield: [Forest, Upwelling], hand: [Debt]}}
play: [cast: Debt, advance: {turn: 3, step: draw}]
exactly: [{of: A.life, are: [20, 20 if floating else 15]}]
---
id: no-mana-cost-cannot-be-paid
title: A card with no mana cost can't be cast for a tax alone, but can for an alternative cost
source: rule 118.6
rules: ["118.6", "118.6a", "202.1b"]
board: {A: {mana: UU, battlefield: ["Thalia, Guardian of Thraben"], hand: [Ancestral Vision, Omniscience]}}
play: [{cast: Ancestral Vision, illegal: true}, enter: Omniscience, {cast: Ancestral Vision, targets: [A]}]
always: [count(zone="hand") == 3 and A.pool == "U"]
---
id: cost-based-on-no-mana-cost
title: Escape for its mana cost does nothing for a card that has none
source: rule 118.6
rules: ["118.6"]
board: {A: {mana: UU, battlefield: [Underworld Breach], graveyard: [Ancestral Vision, 3 Forest]}}
play: [{cast: Ancestral Vision, illegal: true}]
---
id: several-additional-costs
title: A spell's own sacrifice and a tax are both paid with its mana cost
source: rule 118.8
rules: ["118.8", "118.8a", "118.1"]
board: {A: {mana: BBB, battlefield: [{card: "Thalia, Guardian of Thraben", as: thalia}], hand: [Village Rites]}}
play: [{cast: Village Rites, hold: true}]
always: [A.pool == "B" and thalia.zone == "graveyard"]
---
id: alternative-cost-is-optional
title: Fireblast is cast for six mana or for two Mountains
source: rule 118.9
rules: ["118.9", "118.9b"]
board: {A: {mana: RRRRRR, battlefield: [2 Mountain], hand: [Fireblast]}}
play: [{cast: Fireblast, targets: [B]}]
exactly: [{of: "(A.mana(), count())", are: ["(0, 2)", "(6, 0)"]}]
---
id: only-one-alternative-cost
title: A spell cast with flashback can't also be free
source: rule 118.9a
rules: ["118.9a"]
board: {A: {battlefield: [Free Pass], graveyard: [Think Twice]}}
cards: [{name: Free Pass, cost: "{1}", type: Enchantment, text: "You may pay {0} rather than pay the mana cost for instant spells you cast."}]
play: [{cast: Think Twice, illegal: true}]
---
id: changes-apply-to-an-alternative-cost
title: A discount comes off a flashback cost
source: rule 118.9d
rules: ["118.9d"]
board: {A: {mana: UUU, battlefield: [Goblin Electromancer], graveyard: [Think Twice]}}
play: [cast: Think Twice]
always: [A.pool == "U"]
---
id: one-payment-serves-one-cost
title: One creature feeds one of two outlets
source: rule 118.10
rules: ["118.10"]
board: {A: {battlefield: [Goblin Bombardment, Ashnod's Altar, Ornithopter]}}
play: [{activate: Goblin Bombardment, targets: [B], hold: true}, {activate: Ashnod's Altar, illegal: true, hold: true}, resolve: all]
always: [B.life == 19 and A.pool == ""]
---
id: searching-is-enough-for-if-you-do
title: A search that finds nothing still counts as done
source: rule 118.12b
rules: ["118.12b"]
cards: [{name: Forage, cost: "{0}", type: Sorcery, text: "You may search your library for an Elf card and exile it. If you do, you gain 1 life."}]
board: {A: {hand: [Forage]}}
play: [cast: Forage]
exactly: [{of: A.life, are: [20, 21]}]
---
id: hybrid-paid-on-resolution
title: Extort is paid with either colour, or not at all
source: rule 118.13b
rules: ["118.13b"]
board: {A: {mana: WB, battlefield: [Syndic of Tithes], hand: [Ornithopter]}}
play: [cast: Ornithopter]
exactly: [{of: "(A.pool, B.life)", are: ['("W", 19)', '("B", 19)', '("WB", 20)']}]
---
id: hybrid-paid-for-a-special-action
title: A manifested hybrid creature is turned up with either colour
source: rule 118.13c
rules: ["118.13c"]
board: {A: {mana: WR, battlefield: [{card: Boros Recruit, as: recruit, face_down: manifest}]}}
play: [turn_face_up: recruit]
exactly: [{of: A.pool, are: ['"W"', '"R"']}]
---
id: any-type-includes-colourless
title: Leave to spend mana of any type pays the colourless symbol, on those spells only
source: rule 118.14
rules: ["118.14"]
cards: [{name: Drone, cost: "{C}", type: Creature — Eldrazi, pt: 1/1}]
board: {A: {mana: GG, battlefield: [Vizier of the Menagerie], hand: [Drone, Shock]}}
play: [{cast: Shock, illegal: true}, cast: Drone]
always: [A.pool == "G"]
---
id: life-in-a-cost-is-locked-in
title: Half of one's life is reckoned before a painful land is tapped
source: rule 601.2f
rules: ["601.2f"]
board: {A: {life: 11, battlefield: [Lurking Price, Ancient Tomb]}}
cards: [{name: Lurking Price, cost: "{1}", type: Enchantment, text: "{2}, Pay half your life, rounded up: Scry 1."}]
play: [activate: Lurking Price]
always: [A.life == 3]
---
id: a-reflexive-trigger-makes-no-cost
title: An instruction that a reflexive trigger waits for goes as far as it can, and the trigger needs all of it
source: rule 603.12
rules: ["603.12", "609.3", "701.17b"]
for_all: {n: 0..4}
cards:
  - {name: Silt Sifting, cost: "{U}", type: Sorcery, text: "Mill three cards. When you do, you gain 7 life."}
board:
  A: {mana: U, hand: [Silt Sifting], library: [{card: Wastes, count: n}]}
play:
  - cast: Silt Sifting
always:
  - count(zone="graveyard", name="Wastes") == min(n, 3)
  - A.life == (27 if n >= 3 else 20)
