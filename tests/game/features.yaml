# Scenarios on printed cards, for kinds of node and keywords that no other scenario would miss.

id: one-mana-of-each-colour
board: {A: {battlefield: [{card: Bloom Tender, as: it}, Savannah Lions]}}
play: [activate: it]
always: [A.pool == "WG"]
---
id: foretelling-uses-no-stack
board: {A: {mana: CC, hand: [{card: Behold the Multiverse, as: it}]}, B: {mana: U, hand: [Stifle]}}
play: [{activate: it, hold: true}, check: ['count(zone="stack") == 0'], {cast: Stifle, illegal: true}]
always: [it.zone == "exile"]
---
id: only-what-is-attached
board:
  A: {battlefield: [{card: "Uril, the Miststalker", as: it}, {card: Memnite, as: other}, {card: Pacifism, attached: other}]}
always: [it.power == 5]
---
id: monstrosity-once
board: {A: {mana: GGGGGGGGGGGGGG, battlefield: [{card: Nessian Asp, as: it}]}}
play: [activate: it, activate: it]
always: ['it.counters("+1/+1") == 4']
---
id: blocks-any-number
board: {A: {battlefield: [3 Memnite]}, B: {battlefield: [{card: Palace Guard, as: it}]}}
play:
  - attack: [[Memnite, B], [Memnite, B], [Memnite, B]]
  - block: any
  - advance: main2
possible: [B.life == 20]
---
id: cast-from-suspend
board: {A: {mana: R, hand: [{card: Rift Bolt, as: it}]}}
play: [suspend: it, advance: {turn: 3, step: main1}]
possible: [B.life == 17]
---
id: another-colour
board: {A: {hand: [{card: Thriving Grove, as: it}]}}
play: [land: it]
exactly: [{of: it.could_produce, are: ['"WG"', '"UG"', '"BG"', '"RG"']}]
---
id: clash-can-be-won
board: {A: {mana: GG, hand: [{card: Adder-Staff Boggart, as: it}], library: [Hill Giant]}}
play: [enter: it]
always: [it.power == 3]
---
id: the-active-player-names-the-colour
step: end
board: {A: {battlefield: [Hall of Gemstone]}, B: {battlefield: [{card: Swamp, as: it}]}}
play: [advance: upkeep, activate: it]
exactly: [{of: B.pool, are: ['"W"', '"U"', '"B"', '"R"', '"G"']}]
---
id: connive
board: {A: {hand: [{card: Raffine's Informant, as: it}], library: [Shock]}}
play: [enter: it]
always: [it.power == 3, 'count(zone="graveyard") == 1']
---
id: either-additional-cost
board: {A: {mana: B, hand: [Spark Harvest], battlefield: [{card: Memnite, as: mine}]}, B: {battlefield: [{card: Hill Giant, as: it}]}}
play: [{cast: Spark Harvest, targets: [it]}]
always: [mine.zone == "graveyard"]
---
id: enters-transformed-at-night
board: {A: {battlefield: [Tavern Ruffian, {card: Elemental Bond, as: bond}], hand: [{card: Tavern Ruffian, as: it}]}}
play: [advance: upkeep, enter: it]
always: [it.name == "Tavern Smasher", bond.triggered == 1]
---
id: day-comes-back
board: {A: {battlefield: [{card: Tavern Ruffian, as: it}]}, B: {hand: [2 Memnite]}}
play: [advance: {turn: 2, step: main1}, cast: Memnite, cast: Memnite, advance: upkeep]
always: [it.name == "Tavern Ruffian"]
---
id: escalate
board: {A: {mana: RR, hand: [Borrowed Hostility], battlefield: [{card: Memnite, as: it}]}}
play: [{cast: Borrowed Hostility, modes: [1, 2], illegal: true}]
---
id: exchange-control
board: {A: {mana: UUUUU, hand: [Switcheroo], battlefield: [{card: Memnite, as: mine}]}, B: {battlefield: [{card: Hill Giant, as: it}]}}
play: [cast: Switcheroo]
always: [it.controller == A, mine.controller == B]
---
id: exchange-life
board: {A: {life: 3, mana: CCCCCC, battlefield: [{card: Soul Conduit, as: it}]}}
play: [activate: it]
always: ["(A.life, B.life) == (20, 3)"]
---
id: exploit
board: {A: {hand: [{card: Vulturous Aven, as: it}]}}
play: [enter: it]
exactly: [{of: "(it.zone, A.life)", are: ['("battlefield", 20)', '("graveyard", 18)']}]
---
id: explore
board: {A: {hand: [{card: Merfolk Branchwalker, as: it}], library: [Shock]}}
play: [enter: it]
always: [it.power == 3]
---
id: coin-flip
step: end
board: {B: {battlefield: [Mana Crypt]}}
play: [advance: upkeep]
exactly: [{of: B.life, are: [17, 20]}]
---
id: fuse
board: {A: {mana: RRW, hand: [{card: Wear // Tear, as: it}]}, B: {battlefield: [Sol Ring, Fervor]}}
play: [{cast: it, using: fuse}]
always: [count(controller=B) == 0]
---
id: goaded-creatures-attack
board: {A: {battlefield: [{card: Grizzly Bears, as: it}]}, B: {battlefield: [{card: Shiny Impetus, attached: it}]}}
play: [advance: main2]
always: [B.life == 16]
---
id: landwalk-is-ignored
board: {A: {battlefield: [{card: Bog Wraith, as: it}]}, B: {battlefield: [Quagmire, Swamp, {card: Wall of Stone, as: wall}]}}
play: [attack: [[it, B]], block: [[wall, it]], advance: main2]
always: [B.life == 20]
---
id: as-though-unblocked
board: {A: {battlefield: [{card: Thorn Elemental, as: it}]}, B: {battlefield: [{card: Wall of Stone, as: wall}]}}
play: [attack: [[it, B]], block: [[wall, it]], advance: main2]
exactly: [{of: B.life, are: [13, 20]}]
---
id: cannot-attack-alone
board: {A: {battlefield: [{card: Orcish Conscripts, as: it}, Memnite]}}
play: [{attack: [[it, B], [Memnite, B]], illegal: true}]
---
id: soulbond
board: {A: {battlefield: [Wolfir Silverheart], hand: [{card: Memnite, as: it}]}}
play: [enter: it]
exactly: [{of: it.power, are: [1, 5]}]
---
id: party
board: {A: {hand: [{card: Shepherd of Heroes, as: it}]}}
play: [enter: it]
always: [A.life == 22]
---
id: player-hexproof
board: {A: {mana: R, hand: [Shock]}, B: {battlefield: [Leyline of Sanctity]}}
play: [{cast: Shock, targets: [B], illegal: true}]
---
id: lands-make-other-colours
board: {A: {battlefield: [Naked Singularity, {card: Plains, as: it}]}}
play: [activate: it]
always: [A.pool == "R"]
---
id: life-becomes-the-starting-total
cards: [{name: Fresh Start, cost: "{0}", type: Sorcery, text: Your life total becomes equal to your starting life total.}]
format: commander
board: {A: {life: 3, hand: [Fresh Start]}}
play: [cast: Fresh Start]
always: [A.life == 40]
---
id: a-new-name
board: {A: {battlefield: [{card: Grizzly Bears, as: it}, {card: Witness Protection, attached: it}]}}
always: [it.name == "Legitimate Businessperson"]
---
id: shuffling-moves-the-top-card
board: {A: {battlefield: [Evolving Wilds], library: [Shock, Memnite, Forest]}}
play: [activate: Evolving Wilds, {draw: A, amount: 1}]
possible: ['count(zone="hand", name="Memnite") == 1']
---
id: surveil
board: {A: {mana: U, hand: [Consider], library: [{card: Shock, as: it}, Memnite]}}
play: [cast: Consider]
exactly: [{of: it.zone, are: ['"hand"', '"graveyard"']}]
---
id: an-incubator-transforms
board: {A: {mana: CC, hand: [{card: Converter Beast, as: it}]}}
play: [enter: it, activate: Incubator Token]
always: ['count(token=True, type="Creature") == 1']
---
id: x-cannot-be-zero
board: {A: {mana: GGG, battlefield: [{card: Lair of the Hydra, as: it}]}}
play: [{activate: it, ability: 2, x: 0, illegal: true}]
---
id: only-black-mana-on-x
board: {A: {mana: BGG, hand: [Consume Spirit]}}
play: [{cast: Consume Spirit, x: 1, illegal: true}]
---
id: needs-an-island-to-attack
players: [A, B, C]
board: {A: {battlefield: [{card: Hammerhead Shark, as: it}]}, B: {battlefield: [Island]}}
play: [{attack: [[it, C]], illegal: true}, attack: [[it, B]], advance: main2]
always: [B.life == 18]
---
id: bargain
board: {A: {hand: [{card: Archon's Glory, as: spell}], mana: W, battlefield: [Sol Ring, {card: Grizzly Bears, as: it}]}}
play: [{cast: spell, using: bargain}]
always: [it.has("flying"), count(name="Sol Ring") == 0]
---
id: battle-cry
board: {A: {battlefield: [{card: Accorder Paladin, as: it}, Memnite]}}
play: [attack: [[it, B], [Memnite, B]], advance: main2]
always: [B.life == 15]
---
id: conspire
board: {A: {mana: RRRR, hand: [Burn Trail], battlefield: [2 Hill Giant]}}
play: [{cast: Burn Trail, targets: [B]}]
possible: [B.life == 14]
---
id: delve
board: {A: {mana: B, hand: [{card: Gurmag Angler, as: it}], graveyard: [6 Shock]}}
play: [cast: it]
always: ['count(zone="exile") == 6']
---
id: devoid
cards: [{name: Pale Drone, cost: "{R}", type: Creature, pt: 1/1, text: Devoid}]
board: {A: {hand: [{card: Pale Drone, as: it}]}}
always: [it.colors == ""]
---
id: disturb
board: {A: {mana: WW, graveyard: [{card: Lunarch Veteran, as: it}]}}
play: [{cast: it, using: disturb}]
always: [it.name == "Luminous Phantom"]
---
id: echo
board: {A: {hand: [{card: Albino Troll, as: it}]}}
play: [enter: it, advance: {turn: 3, step: main1}]
always: [it.zone == "graveyard"]
---
id: evasion
for_all: {evader: [Severed Legion, Bladetusk Boar, Soltari Foot Soldier, Shu Cavalry, Furtive Homunculus]}
board: {A: {battlefield: [{card: evader, as: it}]}, B: {battlefield: [{card: Craw Wurm, as: wurm}]}}
play: [attack: [[it, B]], {block: [[wurm, it]], illegal: true}]
---
id: flanking
board: {A: {battlefield: [{card: Benalish Cavalry, as: it}]}, B: {battlefield: [{card: Savannah Lions, as: lions}]}}
play: [attack: [[it, B]], block: [[lions, it]], advance: main2]
always: [it.zone == "battlefield", it.damage == 0]
---
id: outlast
board: {A: {mana: W, battlefield: [{card: Abzan Falconer, as: it}]}}
play: [activate: it]
always: [it.power == 3, it.tapped]
---
id: rampage
board: {A: {battlefield: [{card: Craw Giant, as: it}]}, B: {battlefield: [2 Wall of Stone]}}
play: [attack: [[it, B]], block: [[Wall of Stone, it], [Wall of Stone, it]]]
always: [it.power == 8]
---
id: reinforce
board: {A: {mana: WW, hand: [{card: Burrenton Bombardier, as: card}], battlefield: [{card: Memnite, as: it}, Plains]}}
play: [activate: card]
always: [it.power == 3]
---
id: squad
board: {A: {mana: WWWWWWW, hand: [{card: Space Marine Devastator, as: it}]}}
play: [cast: it]
exactly: [{of: count(token=True), are: [0, 1]}]
---
id: transmute
board: {A: {mana: UUU, hand: [{card: Dizzy Spell, as: card}], library: [{card: Shock, as: it}, Memnite]}}
play: [activate: card]
exactly: [{of: it.zone, are: ['"hand"', '"library"']}]
---
id: wither
board: {A: {battlefield: [{card: Sickle Ripper, as: ripper}]}, B: {battlefield: [{card: Craw Wurm, as: it}]}}
play: [{damage: it, amount: 2, from: ripper}]
always: [it.toughness == 2, it.damage == 0]
---
id: x-is-worked-out-once
cards:
  - name: Tally
    cost: "{0}"
    type: Sorcery
    text: You draw X cards and you gain X life, where X is the number of cards in your hand.
board: {A: {hand: [Tally, 2 Shock]}}
play: [cast: Tally]
always: [A.life == 22]
---
id: twice
cards: [{name: Spread, cost: "{0}", type: Sorcery, text: Proliferate twice.}]
board: {A: {hand: [Spread]}, B: {poison: 1}}
play: [cast: Spread]
exactly: [{of: B.poison, are: [1, 2, 3]}]
---
id: only-the-chosen-colour-is-doubled
board: {A: {battlefield: [{card: Caged Sun, chosen: green}, Forest, Swamp]}}
play: [activate: Forest, activate: Swamp]
always: [A.pool == "BGG"]
