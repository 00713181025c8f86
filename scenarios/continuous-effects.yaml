# Continuous effects and their layers (611, 613)

id: recoloured-spell-stays-recoloured
title: A creature spell turned white enters white, until the effect ends
source: rule 112.4, example
rules: ["112.4", "400.7a"]
cards:
  - name: Bleach
    cost: "{W}"
    type: Instant
    text: "Target spell becomes white until end of turn."
board:
  A: {mana: BBW, hand: [{card: Walking Corpse, as: zombie}, Bleach]}
play:
  - {cast: zombie, hold: true}
  - {cast: Bleach, targets: [zombie]}
  - check:
      - zombie.zone == "battlefield" and zombie.colors == "W"
  - advance: upkeep
always:
  - zombie.colors == "B"
---
id: duration-over-before-it-starts
title: Master Thief takes nothing if it changes hands before its trigger resolves
source: rule 611.2b, example
rules: ["611.2b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {hand: [{card: Master Thief, as: thief}]}
  q: {battlefield: [{card: Howling Mine, as: mine}]}
play:
  - {enter: thief, hold: true}
  - {gain_control: thief, by: q}
always:
  - mine.controller == q
---
id: pump-locks-in-its-creatures
title: A spell's bonus stays with those that were white as it resolved, and with no others
source: rule 611.2c, example
rules: ["611.2c"]
cards:
  - name: White Rally
    cost: "{W}"
    type: Instant
    text: "White creatures get +3/+3 until end of turn."
board:
  A:
    mana: WWU
    battlefield: [{card: Savannah Lions, as: early}, {card: Grizzly Bears, as: bear}]
    hand: [White Rally, {card: Savannah Lions, as: late}, Niveous Wisps, Cerulean Wisps]
play:
  - cast: White Rally
  - enter: late
  - {cast: Niveous Wisps, targets: [bear]}
  - {cast: Cerulean Wisps, targets: [early]}
always:
  - (early.power, late.power, bear.power) == (5, 2, 2)
---
id: fog-covers-latecomers
title: Fog changes the rules, so it stops a creature that arrives after it
source: rule 611.2c, example 2
rules: ["611.2c"]
board:
  A: {mana: GR, hand: [Fog, {card: Raging Goblin, as: goblin}]}
play:
  - cast: Fog
  - cast: goblin
  - attack: [[goblin, B]]
  - advance: main2
always:
  - goblin.tapped and B.life == 20
---
id: static-bonus-follows-colour
title: Honor of the Pure lets go of a creature that stops being white and takes up one that starts
source: rule 611.3b, example
rules: ["611.3b"]
board:
  A:
    mana: WU
    battlefield: [Honor of the Pure, {card: Savannah Lions, as: lion}, {card: Grizzly Bears, as: bear}]
    hand: [Niveous Wisps, Cerulean Wisps]
play:
  - {cast: Niveous Wisps, targets: [bear]}
  - {cast: Cerulean Wisps, targets: [lion]}
always:
  - (lion.power, bear.power) == (2, 3)
---
id: never-enters-small
title: Under Honor of the Pure a white 2/1 enters with power three, as Garruk's Packleader sees
source: rule 611.3c, example
rules: ["603.6b", "611.3c"]
board:
  A: {mana: W, battlefield: [Honor of the Pure, {card: Garruk's Packleader, as: leader}], hand: [Savannah Lions]}
play:
  - cast: Savannah Lions
always:
  - leader.triggered == 1
---
id: switch-outlasts-the-bonus
title: When a toughness bonus ends under a switch, it is power that drops
source: rule 613.4d, example 2
rules: ["613.4d"]
cards:
  - name: Stout Banner
    cost: "{W}"
    type: Artifact
    text: "Creatures you control get +0/+1."
board:
  A: {mana: R, battlefield: [{card: Maritime Guard, as: guard}, Stout Banner], hand: [About Face]}
play:
  - {cast: About Face, targets: [guard]}
  - check:
      - (guard.power, guard.toughness) == (4, 1)
  - destroy: Stout Banner
always:
  - (guard.power, guard.toughness) == (3, 1)
---
id: two-switches-cancel
title: Two switches leave a creature as it was, bonus and all
source: rule 613.4d, example 3
rules: ["613.4d"]
for_all: {k: 0..}
board:
  A:
    mana: RR
    battlefield: [{card: Maritime Guard, as: guard, counters: {"+0/+1": k}}]
    hand: [2 About Face]
play:
  - {cast: About Face, targets: [guard]}
  - {cast: About Face, targets: [guard]}
always:
  - (guard.power, guard.toughness) == (1, 3 + k)
---
id: colour-comes-before-size
title: Honor of the Pure follows a creature from black to white to red
source: rule 613.5, example
rules: ["613.5"]
board:
  A:
    mana: WR
    battlefield: [Honor of the Pure, {card: Walking Corpse, as: zombie}]
    hand: [Niveous Wisps, Crimson Wisps]
play:
  - {cast: Niveous Wisps, targets: [zombie]}
  - check:
      - zombie.power == 3
  - {cast: Crimson Wisps, targets: [zombie]}
always:
  - zombie.power == 2
---
id: setting-goes-under-every-bonus
title: A late effect that sets base size keeps earlier counters, pumps and anthems on top
source: rule 613.5, example 2
rules: ["613.4b", "613.4c", "613.5"]
for_all: {k: 0..}
cards:
  - name: Dwindle Down
    cost: "{U}"
    type: Instant
    text: "Target creature has base power and toughness 0/1 until end of turn."
  - name: Stout Banner
    cost: "{W}"
    type: Enchantment
    text: "Ogre creatures you control get +0/+2."
board:
  A:
    mana: GGU
    battlefield: [{card: Gray Ogre, as: ogre, counters: {"+1/+1": k}}]
    hand: [Titanic Growth, Stout Banner, Dwindle Down]
play:
  - {cast: Titanic Growth, targets: [ogre]}
  - enter: Stout Banner
  - check:
      - (ogre.power, ogre.toughness) == (6 + k, 8 + k)
  - {cast: Dwindle Down, targets: [ogre]}
always:
  - (ogre.power, ogre.toughness) == (4 + k, 7 + k)
---
id: treason-in-two-layers
title: Act of Treason gives both control and haste, and both end together
source: rule 613.6, example 2
rules: ["613.6"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: RRR, hand: [Act of Treason]}
  q: {battlefield: [{card: Hill Giant, as: giant, tapped: true}]}
play:
  - {cast: Act of Treason, targets: [giant]}
  - attack: [[giant, q]]
  - check:
      - giant.controller == p and giant.has("haste")
  - advance: upkeep
always:
  - q.life == 17 and giant.controller == q and not giant.has("haste")
---
id: effect-keeps-its-objects-in-later-layers
title: Artifacts that an effect has just made creatures still get their size from it
source: rule 613.6, example 3
rules: ["613.6"]
cards:
  - name: Rouse the Shelves
    cost: "{U}"
    type: Sorcery
    text: "All noncreature artifacts become 3/4 artifact creatures until end of turn."
board:
  A:
    mana: U
    battlefield: [{card: Howling Mine, as: mine}, {card: Ornithopter, as: thopter}]
    hand: [Rouse the Shelves]
play:
  - cast: Rouse the Shelves
always:
  - (mine.power, mine.toughness, thopter.power) == (3, 4, 0)
---
id: latest-word-on-flying-wins
title: Of Flight and Sky Tether, the newer Aura decides
source: rule 613.9, example
rules: ["613.7", "613.9"]
for_all: {first: [Flight, Sky Tether], second: [Flight, Sky Tether]}
given: [first != second]
board:
  A:
    battlefield: [{card: Grizzly Bears, as: bear}, {card: first, attached: bear}, {card: second, attached: bear}]
always:
  - bear.has("flying") == (second == "Flight")
---
id: painted-white-is-white
title: An older Honor of the Pure helps a creature of any colour that an Aura makes white
source: rule 613.9, example 2
rules: ["613.9"]
for_all: {body: [Grizzly Bears, Gray Ogre, Walking Corpse]}
cards:
  - name: White Paint
    cost: "{W}"
    type: Enchantment — Aura
    text: "Enchant creature\nEnchanted creature is white."
board:
  A: {battlefield: [Honor of the Pure, {card: body, as: painted}, {card: White Paint, attached: painted}]}
always:
  - painted.power == 3 and painted.colors == "W"
---
id: transforming-keeps-a-pump
title: Giant Growth stays with a creature that transforms
source: rule 712.18, example
rules: ["712.18"]
board:
  A: {mana: GGG, battlefield: [{card: Village Ironsmith, as: smith}], hand: [Giant Growth, Moonmist]}
play:
  - {cast: Giant Growth, targets: [smith]}
  - cast: Moonmist
always:
  - smith.name == "Ironfang" and (smith.power, smith.toughness) == (6, 4)
---
id: humbled-land-makes-no-mana
title: Under Humility a land that is a creature has no mana ability
source: Humility ruling of 2007-02-01
rules: ["613.1f"]
board:
  A: {battlefield: [Humility, {card: Dryad Arbor, as: arbor}, {card: Llanowar Elves, as: elf}]}
play:
  - {activate: arbor, illegal: true}
  - {activate: elf, illegal: true}
---
id: humility-last-shrinks-everything
title: Humility after two Opalescences makes all three 1/1, and before them all three 4/4
source: Humility ruling of 2006-02-01
rules: ["613.4b", "613.7"]
board:
  A:
    battlefield: [{card: Opalescence, as: one}, {card: Opalescence, as: two}]
    hand: [{card: Humility, as: humility}, 2 Cloudshift]
    mana: WW
play:
  - enter: humility
  - check:
      - (one.power, two.power, humility.power) == (1, 1, 1)
  - {cast: Cloudshift, targets: [one]}
  - {cast: Cloudshift, targets: [two]}
always:
  - (one.power, two.power, humility.power) == (4, 4, 4)
---
id: opalescence-needs-a-twin
title: Opalescence is a creature only when a second one is around
source: Opalescence ruling of 2004-10-04
rules: ["613.1d"]
board:
  A: {battlefield: [{card: Opalescence, as: one}], hand: [{card: Opalescence, as: two}]}
play:
  - check:
      - not one.is_a("Creature")
  - enter: two
always:
  - one.power == two.power == 4
---
id: animated-newcomer-is-summoning-sick
title: An animated enchantment can attack if it was there as the turn began, however new its body
source: Opalescence ruling of 2008-08-01
rules: ["302.6"]
board:
  A: {battlefield: [{card: Honor of the Pure, as: old}, {card: Honor of the Pure, as: new, sick: true}], hand: [Opalescence]}
play:
  - enter: Opalescence
  - {attack: [[new, B]], illegal: true}
  - attack: [[old, B]]
  - advance: main2
always:
  - B.life == 16
---
id: blood-moon-strips-entering-abilities
title: Under Blood Moon a nonbasic land enters untapped, without counters and without a trigger
source: Blood Moon ruling of 2020-08-07
rules: ["305.7", "614.12"]
for_all: {land: [Dark Depths, Jungle Hollow]}
board:
  A: {hand: [{card: land, as: played}]}
  B: {battlefield: [Blood Moon]}
play:
  - land: played
always:
  - not played.tapped and played.counters("ice") == 0 and A.life == 20
  - played.zone == "battlefield" and played.could_produce == "R"
---
id: magus-leaves-names-and-supertypes
title: A land turned into a Mountain keeps its name, stays legendary and is not basic
source: Magus of the Moon ruling of 2021-03-19
rules: ["305.7"]
board:
  A: {battlefield: [Magus of the Moon, {card: Gaea's Cradle, as: cradle}]}
always:
  - cradle.name == "Gaea's Cradle" and cradle.is_a("Legendary") and cradle.is_a("Mountain") and not cradle.is_a("Basic")
---
id: urborg-only-adds
title: Urborg adds black to lands on the battlefield, and is no Swamp elsewhere
source: Urborg, Tomb of Yawgmoth ruling of 2021-03-19
rules: ["305.7"]
board:
  A:
    battlefield: ["Urborg, Tomb of Yawgmoth", {card: Forest, as: forest}]
    hand: [{card: "Urborg, Tomb of Yawgmoth", as: held}]
    graveyard: [{card: Island, as: buried}]
always:
  - forest.could_produce == "BG" and not held.is_a("Swamp") and not buried.is_a("Swamp")
---
id: seas-wash-away-printed-text
title: Spreading Seas leaves a land its supertypes and only blue mana
source: Spreading Seas ruling of 2009-10-01
rules: ["305.7"]
board:
  A:
    battlefield: [{card: Gaea's Cradle, as: cradle}, Grizzly Bears, {card: Spreading Seas, attached: cradle}]
always:
  - cradle.could_produce == "U" and cradle.is_a("Legendary")
---
id: march-kills-artifact-lands
title: March of the Machines kills artifact lands and knocks Equipment off
source: March of the Machines ruling of 2004-12-01
rules: ["704.5f", "704.5p"]
board:
  A:
    battlefield:
      - {card: Darksteel Citadel, as: citadel}
      - {card: Grizzly Bears, as: bear}
      - {card: Colossus Hammer, as: hammer, attached: bear}
    hand: [March of the Machines]
play:
  - enter: March of the Machines
always:
  - citadel.zone == "graveyard" and hammer.attached_to == None and hammer.power == 1 and bear.power == 2
---
id: staff-overrides-march
title: Chimeric Staff's own animation replaces that of March of the Machines
source: March of the Machines ruling of 2007-07-15
rules: ["613.4b", "613.8a"]
for_all: {n: 1..}
board:
  A: {mana: {C: n}, battlefield: [March of the Machines, {card: Chimeric Staff, as: staff}]}
play:
  - check:
      - staff.power == 4
  - {activate: staff, x: n}
always:
  - staff.power == n
---
id: frog-keeps-later-abilities
title: A Frog loses what it had, keeps what it gains later, and is still an artifact
source: Turn to Frog ruling of 2014-07-18
rules: ["613.7"]
board:
  A: {mana: UUU, battlefield: [{card: Platinum Angel, as: angel}], hand: [Turn to Frog, Jump]}
play:
  - {cast: Turn to Frog, targets: [angel]}
  - check:
      - not angel.has("flying")
  - {cast: Jump, targets: [angel]}
always:
  - angel.has("flying") and angel.is_a("Artifact") and not angel.is_a("Angel") and angel.colors == "U"
---
id: mutation-keeps-counters-and-anthems
title: Darksteel Mutation overrides a defined size but not counters or an anthem
source: Darksteel Mutation ruling of 2013-10-17
rules: ["613.4a", "613.4b", "613.4c"]
for_all: {k: 0..}
board:
  A:
    battlefield:
      - Glorious Anthem
      - {card: Maro, as: maro, counters: {"+1/+1": k}}
      - {card: Darksteel Mutation, attached: maro}
    hand: [3 Forest]
always:
  - (maro.power, maro.toughness) == (1 + k, 2 + k)
---
id: song-unattaches-equipment
title: Equipment turned into a Forest falls off and taps for green
source: Song of the Dryads ruling of 2014-11-07
rules: ["704.5p"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: GGG, hand: [Song of the Dryads]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Colossus Hammer, as: hammer, attached: bear}]}
play:
  - {cast: Song of the Dryads, targets: [hammer]}
always:
  - hammer.attached_to == None and hammer.could_produce == "G" and not hammer.is_a("Artifact")
---
id: lignify-beats-changeling
title: A changeling under Lignify is a Treefolk and nothing else
source: Lignify ruling of 2007-10-01
rules: ["613.3"]
board:
  A: {battlefield: [{card: Chameleon Colossus, as: big}, {card: Lignify, attached: big}]}
always:
  - big.is_a("Treefolk") and not big.is_a("Goat") and (big.power, big.toughness) == (0, 4)
---
id: ensouled-creature-keeps-its-counters
title: Ensoul Artifact resets an artifact creature to 5/5 beneath its counters
source: Ensoul Artifact ruling of 2014-07-18
rules: ["613.4b", "613.4c"]
for_all: {k: 0..}
board:
  A:
    mana: UU
    battlefield: [{card: Ornithopter, as: thopter, counters: {"+1/+1": k}}]
    hand: [Ensoul Artifact]
play:
  - {cast: Ensoul Artifact, targets: [thopter]}
always:
  - thopter.power == thopter.toughness == 5 + k and thopter.is_a("Thopter")
---
id: twisted-image-applies-last
title: Power lost after a switch comes off toughness
source: Twisted Image ruling of 2013-04-15
rules: ["613.4d"]
for_all: {k: 0..}
board:
  A: {mana: UG, hand: [Twisted Image, Shrink]}
  B: {battlefield: [{card: Craw Wurm, as: wurm, counters: {"+1/+0": k}}]}
play:
  - {cast: Twisted Image, targets: [wurm]}
  - {cast: Shrink, targets: [wurm]}
always:
  - (wurm.power, wurm.toughness) == (4, 1 + k)
---
id: animated-dress-down-stays
title: Dress Down as a creature removes its own end step trigger
source: Dress Down ruling of 2021-06-18
rules: ["613.6"]
board:
  A: {battlefield: [{card: Dress Down, as: dress}, Opalescence]}
  B: {battlefield: [{card: Serra Angel, as: angel}]}
play:
  - advance: upkeep
always:
  - dress.zone == "battlefield" and not angel.has("flying")
---
id: painter-adds-and-wisps-overwrite
title: Painter's Servant adds a colour in every zone, and a later colour change wipes it
source: Painter's Servant ruling of 2008-05-01
rules: ["613.1e", "613.7"]
players: 2..6
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p:
    mana: U
    battlefield: [{card: Painter's Servant, chosen: red}, {card: Grizzly Bears, as: bear}]
    hand: [Cerulean Wisps]
  q: {graveyard: [{card: Savannah Lions, as: lion}]}
play:
  - check:
      - bear.colors == "RG" and lion.colors == "WR"
  - {cast: Cerulean Wisps, targets: [bear]}
always:
  - bear.colors == "U"
---
id: shadow-ignores-negative-life
title: Death's Shadow follows its controller's life down to zero and no further
source: Death's Shadow ruling of 2020-08-07
rules: ["107.1b"]
for_all: {n: 0..}
board:
  A:
    life: 12
    battlefield: [Platinum Angel, {card: Death's Shadow, as: shadow}]
    graveyard: [{card: Death's Shadow, as: buried}]
play:
  - {lose_life: A, amount: n}
always:
  - shadow.power == min(13, 1 + n) and buried.power == 13
---
id: god-loses-its-creature-type
title: Below five devotion Heliod is neither creature nor God, but still triggers
source: Heliod, Sun-Crowned ruling of 2020-01-24
rules: ["205.1a", "700.5"]
board:
  A: {battlefield: [{card: "Heliod, Sun-Crowned", as: god}]}
play:
  - {gain_life: A, amount: 1}
always:
  - not god.is_a("Creature") and not god.is_a("God") and god.counters("+1/+1") == 1
---
id: deluge-misses-latecomers
title: Toxic Deluge shrinks only what is there as it resolves
source: Toxic Deluge ruling of 2020-08-07
rules: ["611.2c"]
for_all: {n: 0..}
board:
  A: {life: 20 + n, mana: BBB, hand: [Toxic Deluge, {card: Grizzly Bears, as: late}]}
  B: {battlefield: [{card: Grizzly Bears, as: early}]}
play:
  - {cast: Toxic Deluge, x: n}
  - enter: late
always:
  - late.toughness == 2 and (early.zone == "graveyard") == (n >= 2) and A.life == 20
---
id: treason-leaves-the-equipment
title: A stolen creature brings its Equipment's bonus but not control of the Equipment
source: Act of Treason ruling of 2019-07-12
rules: ["301.5d"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: RRR, hand: [Act of Treason]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Colossus Hammer, as: hammer, attached: bear}]}
play:
  - {cast: Act of Treason, targets: [bear]}
always:
  - bear.controller == p and hammer.controller == q and bear.power == 12
---
id: song-keeps-granted-abilities
title: A permanent turned into a Forest keeps what other effects gave it
source: Song of the Dryads ruling of 2014-11-07
rules: ["305.7"]
board:
  A: {mana: UGGG, battlefield: [{card: Serra Angel, as: angel}], hand: [Jump, Song of the Dryads]}
play:
  - {cast: Jump, targets: [angel]}
  - {cast: Song of the Dryads, targets: [angel]}
always:
  - angel.has("flying") and not angel.has("vigilance")
---
id: lignify-leaves-a-defined-colour
title: A creature that loses devoid to Lignify is still colourless
source: Lignify ruling of 2007-10-01
rules: ["613.1e", "613.1f"]
board:
  A: {battlefield: [{card: Culling Drone, as: drone}, {card: Lignify, attached: drone}]}
always:
  - drone.colors == "" and not drone.has("devoid")
---
id: animated-after-dress-down
title: A land animated under Dress Down loses its mana ability and keeps what the animation gives
source: Dress Down ruling of 2021-06-18
rules: ["613.7"]
board:
  A: {mana: UU, battlefield: [Dress Down, {card: Faerie Conclave, as: land}]}
play:
  - {activate: land, ability: 2}
always:
  - land.has("flying") and land.could_produce == ""
