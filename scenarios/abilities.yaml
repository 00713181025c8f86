# Objects, spells, abilities and emblems (109, 112-114, 604)

id: card-in-a-named-zone
title: Raise Dead reaches a creature card in the graveyard, and no creature on the battlefield
source: rule 109.2a
rules: ["109.2a"]
board: {A: {battlefield: [{card: Grizzly Bears, as: bear}], graveyard: [{card: Hill Giant, as: giant}], hand: [Raise Dead], mana: B}}
play: [{cast: Raise Dead, targets: [bear], illegal: true}, {cast: Raise Dead}]
always: ['giant.zone == "hand"']
---
id: spell-means-on-the-stack
title: A creature spell can be countered only while it is on the stack
source: rule 109.2b
rules: ["109.2b", "112.1"]
board: {A: {hand: [{card: Grizzly Bears, as: bear}], mana: GG}, B: {hand: [Essence Scatter], mana: UU}}
play:
  - {cast: Essence Scatter, illegal: true}
  - {cast: bear, hold: true}
  - check: ['bear.zone == "stack"']
  - resolve: all
  - {cast: Essence Scatter, illegal: true}
---
id: source-in-any-zone
title: Furnace of Rath doubles damage from a card that was cycled
source: rule 109.2c
rules: ["109.2c", "113.7"]
board: {A: {battlefield: [Furnace of Rath], hand: [Resounding Thunder], mana: BRGCCCCC}}
play: [{activate: Resounding Thunder}]
exactly: [{of: "(A.life, B.life)", are: ["(8, 20)", "(20, 8)"]}]
---
id: status-is-no-characteristic
title: A copy takes the characteristics, and neither the tapping nor the controller
source: rule 109.3
rules: ["109.3"]
board: {A: {hand: [{card: Clone, as: clone}]}, B: {battlefield: [{card: Serra Angel, tapped: true}]}}
play: [{enter: clone}]
possible: ['clone.colors == "W" and clone.has("flying") and clone.mana_value == 5']
always: [not clone.tapped and clone.controller != B]
---
id: no-controller-in-the-graveyard
title: A stolen creature's card is its owner's to bring back
source: rule 109.4
rules: ["109.4", "113.6b"]
board: {A: {mana: BB}, B: {battlefield: [{card: Reassembling Skeleton, as: bones}], mana: BB}}
play: [{gain_control: bones, by: A}, {destroy: bones}, {activate: bones, by: A, illegal: true}, {activate: bones, by: B}]
always: [bones.controller == B]
---
id: mana-ability-controller
title: A stolen land's mana and damage go to the player who activates it
source: rule 109.4a
rules: ["109.4a", "405.6c", "113.4"]
board: {B: {battlefield: [{card: Ancient Tomb, as: tomb}]}}
play: [{gain_control: tomb, by: A}, {activate: tomb, hold: true}, {check: ['A.pool == "CC" and A.life == 18 and B.life == 20']}]
---
id: waiting-trigger-keeps-its-controller
title: A dies trigger belongs to whoever had stolen the creature
source: rule 109.4b
rules: ["109.4b", "113.8", "405.4"]
board: {B: {battlefield: [{card: Doomed Traveler, as: traveler}]}}
play: [{gain_control: traveler, by: A}, {destroy: traveler}]
always: ['count(token=True, controller=A) == 1 and count(token=True) == 1']
---
id: emblem-of-another-player
title: An emblem is its receiver's, works from the command zone and is no permanent
source: rule 109.4c
rules: ["109.4c", "114.1", "114.2", "114.4", "114.5", "113.6p"]
cards:
  - {name: Bequest, cost: "{0}", type: Sorcery, text: "Target opponent gets an emblem with \"Creatures you control get +1/+1.\""}
  - {name: Ruin, cost: "{0}", type: Sorcery, text: "Exile all permanents."}
board:
  A: {hand: [Bequest, Ruin, {card: Grizzly Bears, as: mine}]}
  B: {hand: [{card: Grizzly Bears, as: theirs}]}
play: [{cast: Bequest}, {cast: Ruin}, {enter: [mine, theirs]}]
always: [mine.power == 2 and theirs.power == 3]
---
id: emblem-has-no-color
title: Protection from red does not stop the emblem that a red spell made
source: rule 114.3
rules: ["114.3"]
cards:
  - {name: Brand, cost: "{R}", type: Sorcery, text: "You get an emblem with \"Whenever you draw a card, this emblem deals 2 damage to target creature.\""}
board: {A: {hand: [Brand], mana: R}, B: {battlefield: [{card: Silver Knight, as: knight}]}}
play: [{cast: Brand}, {draw: A}]
always: ['knight.zone == "graveyard"']
---
id: cast-copy-is-a-spell
title: The copy that Isochron Scepter casts is a spell of the Scepter's controller
source: rule 112.1b
rules: ["112.1b", "112.2a"]
board:
  A: {hand: [{card: Isochron Scepter, as: scepter}, Lightning Helix]}
  B: {battlefield: [Young Pyromancer], mana: CC}
play: [{enter: scepter}, {gain_control: scepter, by: B}, {activate: scepter}]
possible: ['A.life == 17 and B.life == 23']
always: ['implies(A.life == 17, count(token=True, controller=B) == 1)']
---
id: spell-is-changed-by-effects
title: A spell has what is printed on it, and what effects give it
source: rule 112.3
rules: ["112.3", "601.2a", "113.1a"]
cards:
  - {name: Warm Hearth, cost: "{1}", type: Artifact, text: "Red instant spells you control have lifelink."}
board:
  A: {battlefield: [Warm Hearth], hand: [Shock], mana: R}
play: [{cast: Shock, targets: [B]}]
always: [A.life == 22 and B.life == 18]
---
id: players-can-have-abilities
title: Leyline of Sanctity gives its controller hexproof
source: rule 113.1b
rules: ["113.1b"]
board: {A: {hand: [Lava Spike], mana: R}, B: {battlefield: [Leyline of Sanctity]}}
play: [{cast: Lava Spike}]
always: [A.life == 17 and B.life == 20]
---
id: added-cost-is-an-ability
title: A creature's additional cost is asked for while it is a spell
source: rule 113.6d
rules: ["113.6d", "604.5"]
board: {A: {hand: [{card: Demon of Catastrophes, as: demon}, Grizzly Bears], mana: BBBB}}
play: [{cast: demon, illegal: true}, {enter: Grizzly Bears}, {cast: demon}]
always: ['demon.zone == "battlefield" and count() == 1']
---
id: kinds-of-ability-on-the-stack
title: Counterspell can't touch an ability, and Stifle can't touch a spell or a static ability
source: rule 113.9
rules: ["113.9", "113.3b", "113.3c", "113.3d", "405.1", "405.6b", "602.2a", "604.1"]
board:
  A: {battlefield: [Prodigal Sorcerer], hand: [Lone Missionary, Glorious Anthem], mana: WWW}
  B: {hand: [Counterspell, 2 Stifle], mana: UUUU}
play:
  - {cast: Glorious Anthem, hold: true}
  - {cast: Stifle, illegal: true}
  - {resolve: 1, hold: true}
  - {cast: Stifle, illegal: true}
  - {activate: Prodigal Sorcerer, targets: [B], hold: true}
  - {cast: Counterspell, illegal: true}
  - cast: Stifle
  - {enter: Lone Missionary, hold: true}
  - cast: Stifle
always: [A.life == 20 and B.life == 20]
---
id: spell-ability-waits-for-resolution
title: A spell's instructions are followed as it resolves, last in first out
source: rule 113.3a
rules: ["113.3a", "405.2", "405.5"]
board: {A: {hand: [Shock], mana: R}, B: {battlefield: [{card: Grizzly Bears, as: bear}], hand: [Giant Growth], mana: G}}
play: [{cast: Shock, targets: [bear], hold: true}, {check: [bear.damage == 0]}, {cast: Giant Growth}]
always: [bear.damage == 2 and bear.toughness == 5]
---
id: loyalty-limit-outlasts-control
title: A planeswalker that changes hands has still been activated this turn
source: rule 113.5
rules: ["113.5"]
board: {A: {battlefield: [{card: Jace Beleren, as: jace}]}}
play: [{activate: jace, ability: 1}, {gain_control: jace, by: B}, {gain_control: jace, by: A}, {activate: jace, illegal: true}]
---
id: abilities-sleep-off-the-battlefield
title: An anthem does nothing from the hand, the graveyard or the stack
source: rule 113.6
rules: ["113.6", "604.2"]
board: {A: {battlefield: [{card: Grizzly Bears, as: bear}], graveyard: [Glorious Anthem], hand: [{card: Glorious Anthem, as: anthem}], mana: WWW}}
play: [{cast: anthem, hold: true}, {check: [bear.power == 2]}, {resolve: all}, {check: [bear.power == 3]}, {destroy: anthem}]
always: [bear.power == 2]
---
id: defining-abilities-work-everywhere
title: Tarmogoyf has its size in the hand, but a conditional bonus is not had there
source: rule 113.6a
rules: ["113.6a", "604.3", "604.3a"]
board: {A: {hand: [{card: Tarmogoyf, as: goyf}, {card: Kird Ape, as: ape}], graveyard: [Shock, Island], battlefield: [Forest]}}
always: [goyf.power == 2 and goyf.toughness == 3 and ape.power == 1]
---
id: casting-restriction-works-from-any-zone
title: A card that can be cast only in combat is held to that in the graveyard too
source: rule 113.6e
rules: ["113.6e", "604.6"]
cards:
  - {name: Late Blow, cost: "{0}", type: Instant, text: "Cast this spell only during combat.\nYou gain 1 life.\nFlashback {0}"}
board: {A: {graveyard: [Late Blow]}}
play: [{cast: Late Blow, illegal: true}, {advance: begin_combat}, {cast: Late Blow}]
always: [A.life == 21]
---
id: own-leave-to-be-cast
title: Gravecrawler's leave to be cast works from the graveyard
source: rule 113.6f
rules: ["113.6f", "604.6"]
board: {A: {graveyard: [{card: Gravecrawler, as: crawler}], hand: [Walking Corpse], mana: B}}
play: [{cast: crawler, illegal: true}, {enter: Walking Corpse}, {cast: crawler}]
always: ['crawler.zone == "battlefield"']
---
id: uncounterable-on-the-stack
title: A creature spell that says it can't be countered is not
source: rule 113.6g
rules: ["113.6g", "604.5"]
board: {A: {hand: [{card: Carnage Tyrant, as: tyrant}], mana: GGGGGG}, B: {hand: [Counterspell], mana: UU}}
play: [{cast: tyrant, hold: true}, {cast: Counterspell}]
always: ['tyrant.zone == "battlefield"']
---
id: entering-abilities-are-static
title: Torpor Orb stops neither entering tapped nor entering with counters
source: rule 113.6h
rules: ["113.6h", "603.6d"]
board: {A: {battlefield: [Torpor Orb], graveyard: [{card: Diregraf Ghoul, as: ghoul}, {card: Spike Feeder, as: spike}]}}
play: [{enter: [ghoul, spike], hold: true}, {check: [ghoul.tapped and spike.power == 2]}]
---
id: no-counters-even-on-entering
title: Tatterkite can't be given a counter as it enters
source: rule 113.6i
rules: ["113.6i"]
board: {A: {battlefield: [Rich Soil], hand: [{card: Tatterkite, as: kite}]}}
cards:
  - {name: Rich Soil, cost: "{1}", type: Enchantment, text: "Each Scarecrow enters with an additional +1/+1 counter on it."}
play: [{enter: kite}]
always: [kite.power == 2]
---
id: cost-says-where-it-works
title: An ability that discards its own card works from the hand alone
source: rule 113.6j
rules: ["113.6j"]
board: {A: {hand: [{card: Barren Moor, as: held}], battlefield: [{card: Barren Moor, as: out}], mana: BB}}
play: [{activate: out, ability: Cycling, illegal: true}, {activate: held, ability: Cycling}]
always: ['held.zone == "graveyard"']
---
id: trigger-conditions-in-two-zones
title: One ability triggers from the battlefield on one event, and from the graveyard on another
source: rule 113.6k, example
rules: ["113.6k"]
cards:
  - {name: Twice Mourned, cost: "{1}", type: Creature — Thrull, pt: 1/1, text: "When this creature enters and when ~ is put into a graveyard from your library, you gain 1 life."}
board: {A: {library: [{card: Twice Mourned, as: thrull}]}}
play: [{mill: A, amount: 1}, {check: [A.life == 21]}, {enter: thrull}]
always: [A.life == 22]
---
id: losing-takes-every-instance
title: Losing flying takes it all, until it is given again
source: rule 113.10
rules: ["113.10", "113.10b", "113.10c"]
board: {A: {battlefield: [{card: Serra Angel, as: angel}, {card: Flight, attached: angel}], hand: [Canopy Claws, Jump], mana: GU}}
play: [{cast: Canopy Claws}, {check: ['not angel.has("flying")']}, {cast: Jump}]
always: ['angel.has("flying")']
---
id: cannot-have-stops-only-that-part
title: Under an Archetype the pump works, but neither it nor a counter gives flying
source: rule 113.11
rules: ["113.11"]
board: {A: {battlefield: [{card: Grizzly Bears, as: bear}], hand: [Mighty Leap], mana: WW}, B: {battlefield: [Archetype of Imagination]}}
play: [{cast: Mighty Leap, targets: [bear]}, {add_counters: bear, kind: flying, amount: 1}]
always: ['bear.power == 4 and not bear.has("flying")']
---
id: static-bonus-does-not-target
title: Equipment goes on helping a creature with shroud, and then helps only its next bearer
source: rule 604.4
rules: ["604.4", "115.1e", "115.1c"]
board:
  A:
    battlefield: [{card: Grizzly Bears, as: bear}, {card: Hill Giant, as: giant}, {card: Bonesplitter, attached: bear}, {card: Lightning Greaves, attached: bear}]
    mana: CC
play: [{check: [bear.power == 4]}, {activate: Bonesplitter, targets: [giant]}, {activate: Bonesplitter, targets: [bear], illegal: true}]
always: [bear.power == 2 and giant.power == 5]
---
id: static-ability-has-no-memory
title: A static bonus does not go by what an exiled card last was
source: rule 604.7
rules: ["604.7"]
cards:
  - {name: Jailer, cost: "{1}", type: Creature — Ogre, pt: 1/1, text: "When this creature enters, exile target Bear.\nThis creature gets +X/+0, where X is the exiled card's power."}
board: {A: {hand: [{card: Jailer, as: jailer}], battlefield: [{card: Grizzly Bears, as: bear}]}}
play: [{enter: jailer}, {check: [jailer.power == 3]}, {enter: bear}]
always: [jailer.power == 1]
---
id: zone-named-once-for-two
title: An ability that returns its card along with another works from the graveyard alone
source: rule 113.6m
rules: ["113.6m"]
board:
  A:
    battlefield: [{card: Slimefoot and Squee, as: pair}, Tukatongue Thallid]
    graveyard: [{card: Grizzly Bears, as: bear}]
    mana: BRGG
play: [{destroy: Tukatongue Thallid}, {activate: pair, illegal: true}, {destroy: pair}, {activate: pair, targets: [bear]}]
always: ['pair.zone == "battlefield" and bear.zone == "battlefield"']
---
id: discard-trigger-names-its-zone
title: Sand Golem comes back from the graveyard, and not from exile
source: rule 113.6m
rules: ["113.6m"]
board:
  A: {hand: [Mind Rot], mana: BBB, battlefield: [Rest in Peace]}
  B: {hand: [{card: Sand Golem, as: golem}]}
play: [{cast: Mind Rot, targets: [B]}, {advance: end}]
always: ['golem.zone == "exile"']
---
id: ability-that-excepts-a-zone
title: An ability that excepts the battlefield works in every other zone
source: rule 113.6c
rules: ["113.6c"]
cards:
  - name: Restless Idol
    cost: "{2}"
    type: Artifact
    text: As long as Restless Idol isn't on the battlefield, it's a 2/3 Otter creature in addition to its other types.
board:
  A: {battlefield: [{card: Restless Idol, as: idol}]}
play: [{check: 'not idol.is_a("creature")'}, {destroy: idol}]
always: ['idol.is_a("Otter") and idol.toughness == 3']
