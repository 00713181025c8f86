# Resolving spells and abilities (608, 609, 701)

id: everyone-sacrifices-at-once
title: Innocent Blood takes its victims together, so a dying watcher sees them all
source: rule 101.4, example
rules: ["101.4", "603.10a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
cards:
  - name: Grave Counter
    cost: "{B}"
    type: Creature — Cleric
    text: "Whenever another creature dies, you gain 3 life."
    pt: 1/1
board:
  p: {mana: B, battlefield: [Grave Counter], hand: [Innocent Blood]}
  q: {battlefield: [Grizzly Bears, Hill Giant]}
play:
  - cast: Innocent Blood
always:
  - p.life == 23 and count(type="Creature") == 1
---
id: unpaid-if-you-do
title: An enchantment that is gone cannot be sacrificed, so its reward never comes
source: rule 118.12, example
rules: ["118.12"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
cards:
  - name: Uneasy Truce
    cost: "{U}"
    type: Enchantment
    text: "When an opponent casts an instant spell, sacrifice this enchantment. If you do, you gain 6 life."
board:
  p: {mana: GG, hand: [2 Fog]}
  q: {battlefield: [{card: Uneasy Truce, as: first}], hand: [{card: Uneasy Truce, as: second}]}
play:
  - {cast: Fog, hold: true}
  - exile: first
  - check:
      - q.life == 20
  - enter: second
  - cast: Fog
always:
  - q.life == 26
---
id: no-target-no-life
title: Sorin's Thirst gains nothing once its target has left
source: rule 608.2b, example
rules: ["608.2b"]
for_all: {k: 0..}
board:
  A: {mana: BB, hand: [Sorin's Thirst]}
  B: {battlefield: [{card: Grizzly Bears, as: prey, counters: {"+1/+1": k}}]}
play:
  - {cast: Sorin's Thirst, targets: [prey], hold: true}
  - bounce: prey
always:
  - A.life == 20
---
id: one-legal-role-is-enough
title: Plague Spores still destroys a creature land that turned black, as its land target
source: rule 608.2b, example 2
rules: ["608.2b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: BBBBBR, hand: [Plague Spores]}
  q: {mana: B, battlefield: [{card: Dryad Arbor, as: arbor}], hand: [Aphotic Wisps]}
play:
  - {cast: Plague Spores, targets: [arbor, arbor], hold: true}
  - {cast: Aphotic Wisps, targets: [arbor]}
always:
  - arbor.zone == "graveyard"
---
id: impossible-option-cannot-be-chosen
title: With no creature to give up, the penalty cannot be dodged
source: rule 608.2d, example
rules: ["608.2d"]
cards:
  - name: Grim Toll
    cost: "{B}"
    type: Sorcery
    text: "You may sacrifice a creature. If you don't, you lose 7 life."
board:
  A: {mana: B, hand: [Grim Toll]}
play:
  - cast: Grim Toll
always:
  - A.life == 13
---
id: gold-creature-is-black
title: A white and black creature dies with the black ones and is spared with them
source: rule 608.2j, example
rules: ["608.2j"]
for_all: {sweeper: [Dawn Purge, Dusk Purge]}
cards:
  - name: Dawn Purge
    cost: "{W}"
    type: Sorcery
    text: "Exile all black creatures."
  - name: Dusk Purge
    cost: "{W}"
    type: Sorcery
    text: "Exile all nonblack creatures."
  - name: Grey Monk
    cost: "{W}{B}"
    type: Creature — Monk
    pt: 2/2
board:
  A: {mana: W, hand: [{card: sweeper, as: spell}], battlefield: [{card: Grey Monk, as: monk}]}
play:
  - cast: spell
always:
  - (monk.zone == "exile") == (sweeper == "Dawn Purge")
---
id: that-creature-need-not-be-one
title: Wall of Tears returns what it blocked even after that stops being a creature
source: rule 608.2k, example
rules: ["608.2k"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
cards:
  - name: Petrify Briefly
    cost: "{G}"
    type: Enchantment — Aura
    text: "Flash\nEnchant permanent\nEnchanted permanent is a colorless Island land."
board:
  p: {battlefield: [{card: Grizzly Bears, as: bear}]}
  q: {battlefield: [{card: Wall of Tears, as: wall}, Forest], hand: [Petrify Briefly]}
play:
  - attack: [[bear, q]]
  - {block: [[wall, bear]], hold: true}
  - {cast: Petrify Briefly, targets: [bear]}
  - check:
      - not bear.is_a("Creature")
  - advance: main2
always:
  - bear.zone == "hand"
---
id: effects-mean-permanents
title: Animating all lands leaves land cards in the graveyard alone
source: rule 609.2, example
rules: ["109.2", "609.2"]
cards:
  - name: Waking Fields
    cost: "{G}"
    type: Enchantment
    text: "All lands are 1/3 creatures that are still lands."
board:
  A: {battlefield: [Waking Fields, {card: Forest, as: planted}], graveyard: [{card: Forest, as: buried}]}
always:
  - planted.is_a("Creature") and not buried.is_a("Creature")
---
id: do-as-much-as-possible
title: Mind Rot takes a lone card, and milling takes what is there
source: rule 609.3, example
rules: ["609.3"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: BBB, hand: [Mind Rot]}
  q: {hand: [Forest], library: [2 Island]}
play:
  - {cast: Mind Rot, targets: [q]}
  - {mill: q, amount: 5}
always:
  - count(zone="graveyard", owner=q) == 3 and q.in_game
---
id: two-priests-release-together
title: Cards held by two Banisher Priests come back in one event and see each other enter
source: rule 610.3d, example
rules: ["610.3d"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: WWWWWWWWWW, hand: [2 Banisher Priest, Day of Judgment]}
  q: {battlefield: [2 Soul Warden]}
play:
  - cast: Banisher Priest
  - cast: Banisher Priest
  - check:
      - q.life == 23
  - cast: Day of Judgment
always:
  - count(name="Soul Warden") == 2 and q.life == 25
---
id: exchange-is-all-or-nothing
title: Switcheroo does nothing when one of the two creatures is gone
source: rule 701.12a, example
rules: ["701.12a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: UUUUU, battlefield: [{card: Grizzly Bears, as: bear}], hand: [Switcheroo]}
  q: {battlefield: [{card: Craw Wurm, as: wurm}]}
play:
  - {cast: Switcheroo, targets: [bear, wurm], hold: true}
  - destroy: bear
always:
  - wurm.controller == q
---
id: hidden-cards-may-go-unfound
title: Splinter must take the copy in the graveyard, and may leave those in the library
source: rule 701.23b, example
rules: ["701.23b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: GGGG, hand: [Splinter]}
  q:
    battlefield: [{card: Howling Mine, as: mine}]
    graveyard: [{card: Howling Mine, as: buried}]
    library: [2 Howling Mine]
play:
  - {cast: Splinter, targets: [mine]}
always:
  - mine.zone == buried.zone == "exile"
exactly:
  - of: count(zone="library", owner=q)
    are: [0, 1, 2]
---
id: shuffle-happens-without-the-card
title: A flashed-back Black Sun's Zenith is exiled, and the library is shuffled anyway
source: rule 701.24c, example 2
rules: ["701.24c", "702.34a"]
board:
  A:
    mana: BBRRRR
    hand: [Past in Flames]
    graveyard: [{card: Black Sun's Zenith, as: zenith}]
    library: [{card: Forest, as: top}, Island]
play:
  - cast: Past in Flames
  - cast: zenith
  - {draw: A, amount: 1}
always:
  - zenith.zone == "exile"
exactly:
  - of: top.zone
    are: ['"hand"', '"library"']
---
id: shuffling-in-nothing-still-shuffles
title: Loaming Shaman shuffles a library even with no card to put in it
source: rule 701.24d, example
rules: ["701.24d"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: GGG, hand: [Loaming Shaman], library: [{card: Forest, as: top}, Island]}
  q: {library: [Swamp]}
play:
  - cast: Loaming Shaman
  - {draw: p, amount: 1}
exactly:
  - of: top.zone
    are: ['"hand"', '"library"']
---
id: phased-out-creature-is-not-counted
title: A count of your creatures skips one that is phased out
source: rule 702.26b, example
rules: ["702.26b"]
cards:
  - name: Roll Call
    cost: "{U}"
    type: Sorcery
    text: "Draw a card for each creature you control. You gain 1 life."
board:
  A:
    mana: UUU
    battlefield: [{card: Grizzly Bears, as: bear}, 2 Gray Ogre]
    hand: [Reality Ripple, Roll Call]
play:
  - {cast: Reality Ripple, targets: [bear]}
  - cast: Roll Call
always:
  - count(zone="hand", owner=A) == 2
---
id: phased-out-creature-survives-a-sweeper
title: Day of Judgment misses a creature that is phased out
source: rule 702.26b, example 2
rules: ["702.26b"]
board:
  A:
    mana: UUWWWW
    battlefield: [{card: Grizzly Bears, as: bear}, {card: Gray Ogre, as: ogre}]
    hand: [Reality Ripple, Day of Judgment]
play:
  - {cast: Reality Ripple, targets: [bear]}
  - cast: Day of Judgment
  - advance: {turn: 3, step: upkeep}
always:
  - bear.zone == "battlefield" and ogre.zone == "graveyard"
---
id: swords-reads-last-known-power
title: Swords to Plowshares gives the last power as life, and nothing if it was negative
source: Swords to Plowshares ruling of 2018-03-16
rules: ["107.1b", "608.2h"]
players: 2..
for_all: {p: player, q: player, up: 0.., down: 0..}
given: [p != q]
active: p
board:
  p: {mana: W, hand: [Swords to Plowshares]}
  q: {battlefield: [{card: Grizzly Bears, as: bear, counters: {"+1/+0": up, "-1/-0": down}}]}
play:
  - {cast: Swords to Plowshares, targets: [bear]}
always:
  - q.life == 20 + max(0, 2 + up - down)
---
id: decay-can-be-targeted
title: Dismiss can target Abrupt Decay, and then only draws
source: Abrupt Decay ruling of 2021-03-19
rules: ["101.2", "701.6a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: BG, hand: [{card: Abrupt Decay, as: decay}]}
  q: {mana: UUUU, battlefield: [{card: Grizzly Bears, as: bear}], hand: [Dismiss]}
play:
  - {cast: decay, targets: [bear], hold: true}
  - {cast: Dismiss, targets: [decay]}
always:
  - bear.zone == "graveyard" and count(zone="hand", owner=q) == 1
---
id: push-checks-on-resolution
title: Fatal Push may target a big creature, and a token leaving in response turns on revolt
source: Fatal Push ruling of 2020-08-07
rules: ["608.2h"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: BB, battlefield: [{card: Gray Ogre, as: token, token: true}], hand: [2 Fatal Push]}
  q: {battlefield: [{card: Hill Giant, as: giant}]}
play:
  - {cast: Fatal Push, targets: [giant]}
  - check:
      - giant.zone == "battlefield"
  - {cast: Fatal Push, targets: [giant], hold: true}
  - bounce: token
always:
  - giant.zone == "graveyard"
---
id: helix-without-a-target
title: Lightning Helix gains no life if its target gains hexproof
source: Lightning Helix ruling of 2017-11-17
rules: ["608.2b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: RW, hand: [Lightning Helix]}
  q: {hand: [Leyline of Sanctity]}
play:
  - {cast: Lightning Helix, targets: [q], hold: true}
  - enter: Leyline of Sanctity
always:
  - p.life == q.life == 20
---
id: cryptic-loses-its-draw
title: Cryptic Command draws nothing when its one target is gone
source: Cryptic Command ruling of 2017-11-17
rules: ["608.2b", "700.2d"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: UUUU, hand: [{card: Cryptic Command, as: spell}]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - {cast: spell, targets: [bear], modes: [2, 4], hold: true}
  - sacrifice: bear
always:
  - count(zone="hand", owner=p) == 0
---
id: remand-cannot-beat-flashback
title: A flashed-back spell hit by Remand is exiled
source: Remand ruling of 2021-03-19
rules: ["702.34a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: GGGG, graveyard: [{card: Call of the Herd, as: spell}]}
  q: {mana: UU, hand: [Remand]}
play:
  - {cast: spell, using: flashback, hold: true}
  - {cast: Remand, targets: [spell]}
always:
  - spell.zone == "exile" and count(zone="hand", owner=q) == 1
---
id: electrolyze-keeps-its-split
title: Electrolyze does not move damage from a lost target to the other
source: Electrolyze ruling of 2017-11-17
rules: ["601.2d", "608.2b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: URR, hand: [Electrolyze]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Gray Ogre, as: ogre}]}
play:
  - {cast: Electrolyze, targets: [bear, ogre], hold: true}
  - bounce: ogre
always:
  - bear.damage == 1 and count(zone="hand", owner=p) == 1
---
id: fight-needs-both
title: No damage is dealt in a fight when one fighter has become an illegal target
source: Prey Upon ruling of 2018-12-07
rules: ["701.14b"]
board:
  A: {mana: G, battlefield: [{card: Craw Wurm, as: wurm}], hand: [Prey Upon]}
  B: {battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - {cast: Prey Upon, targets: [wurm, bear], hold: true}
  - {gain_control: wurm, by: B}
always:
  - bear.zone == "battlefield" and bear.damage == wurm.damage == 0
---
id: bite-has-no-last-known-biter
title: Rabid Bite deals nothing once the biter has left
source: Rabid Bite ruling of 2019-07-12
rules: ["608.2b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: GG, battlefield: [{card: Craw Wurm, as: wurm}], hand: [Rabid Bite]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - {cast: Rabid Bite, targets: [wurm, bear], hold: true}
  - destroy: wurm
always:
  - bear.zone == "battlefield" and bear.damage == 0
---
id: spellskite-must-be-a-legal-target
title: Spellskite may try for Lava Axe, which stays where it was, and does draw a Shock
source: Spellskite ruling of 2020-08-07
rules: ["115.7a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: RRRRRR, hand: [Lava Axe, Shock]}
  q: {mana: UU, battlefield: [{card: Spellskite, as: wall}]}
play:
  - {cast: Lava Axe, targets: [q], hold: true}
  - activate: wall
  - check:
      - wall.damage == 0 and q.life <= 15
  - {cast: Shock, targets: [p], hold: true}
  - activate: wall
always:
  - wall.damage == 2 and p.life == 20
---
id: path-needs-its-target
title: Path to Exile gives no land for a creature that left in response
source: Path to Exile ruling of 2021-03-19
rules: ["608.2b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: W, hand: [Path to Exile]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}], library: [Forest]}
play:
  - {cast: Path to Exile, targets: [bear], hold: true}
  - sacrifice: bear
always:
  - count(type="Land") == 0
---
id: beast-for-the-indestructible
title: Beast Within gives its token even when the target survives
source: Beast Within ruling of 2013-07-01
rules: ["702.12b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: GGG, hand: [Beast Within]}
  q: {battlefield: [{card: Darksteel Citadel, as: citadel}]}
play:
  - {cast: Beast Within, targets: [citadel]}
always:
  - citadel.zone == "battlefield" and count(name="Beast Token", controller=q) == 1
---
id: no-beast-without-a-target
title: Beast Within gives no token when its target has left
source: Beast Within ruling of 2021-03-19
rules: ["608.2b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: GGG, hand: [Beast Within]}
  q: {battlefield: [{card: Forest, as: land}]}
play:
  - {cast: Beast Within, targets: [land], hold: true}
  - bounce: land
always:
  - count() == 0
---
id: ooze-eats-a-card-once
title: Two activations of Scavenging Ooze at one card pay off once
source: Scavenging Ooze ruling of 2020-06-23
rules: ["608.2b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: GG, battlefield: [{card: Scavenging Ooze, as: ooze}]}
  q: {graveyard: [{card: Grizzly Bears, as: bear}]}
play:
  - {activate: ooze, targets: [bear], hold: true}
  - {activate: ooze, targets: [bear]}
always:
  - ooze.counters("+1/+1") == 1 and p.life == 21
---
id: cloudshift-makes-a-new-object
title: A blinked creature sheds its Aura, its counters and the spell aimed at it
source: Cloudshift ruling of 2018-03-16
rules: ["400.7"]
for_all: {k: 0..}
board:
  A: {mana: BBB, hand: [Murder]}
  B:
    mana: W
    battlefield: [{card: Grizzly Bears, as: bear, counters: {"+1/+1": k}}, {card: Flight, as: aura, attached: bear}]
    hand: [Cloudshift]
play:
  - {cast: Murder, targets: [bear], hold: true}
  - {cast: Cloudshift, targets: [bear]}
always:
  - bear.zone == "battlefield" and bear.power == 2 and aura.zone == "graveyard"
---
id: oracle-wins-on-zero
title: Thassa's Oracle removed in response still wins with an empty library, and only then
source: Thassa's Oracle ruling of 2020-01-24
rules: ["608.2h", "700.5"]
for_all: {n: 0..}
board:
  A: {hand: [{card: Thassa's Oracle, as: oracle}], library: [{card: Island, count: n}]}
play:
  - {enter: oracle, hold: true}
  - exile: oracle
always:
  - A.won == (n == 0)
---
id: shuffle-happens-though-the-card-left
title: Serra Avatar's trigger shuffles the library even if the card has been exiled first
source: rule 701.24c, example
rules: ["701.24c"]
board:
  A: {battlefield: [{card: Serra Avatar, as: avatar}], library: [{card: Forest, as: top}, Island]}
play:
  - {destroy: avatar, hold: true}
  - exile: avatar
  - {draw: A, amount: 1}
always:
  - avatar.zone == "exile"
exactly:
  - of: top.zone
    are: ['"hand"', '"library"']
---
id: shuffle-first-then-on-top
title: Gravebane Zombie ends up on top though Darksteel Colossus is shuffled in with it
source: rule 701.24g, example
rules: ["701.24g"]
board:
  A:
    battlefield: [{card: Darksteel Colossus, as: colossus}, {card: Gravebane Zombie, as: zombie}]
    library: [Forest]
play:
  - sacrifice: [zombie, colossus]
  - {draw: A, amount: 1}
always:
  - zombie.zone == "hand" and colossus.zone == "library"
---
id: lone-instruction-asks-about-an-illegal-target
title: A spell's only instruction is not followed if it needs the power of a target that has gone
source: rule 608.2b
rules: ["608.2b"]
cards: [{name: Measure Up, cost: "{0}", type: Instant, text: "Target player's life total becomes equal to target creature's power."}]
board: {A: {hand: [Measure Up], battlefield: [{card: Grizzly Bears, as: bear}]}}
play: [{cast: Measure Up, targets: [B, bear], hold: true}, {destroy: bear}]
always: [B.life == 20]
