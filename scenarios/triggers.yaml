# Triggered abilities (603)

id: one-trigger-for-each-land
title: Dingus Egg triggers once for every land that Armageddon destroys
source: rule 603.2c, example
rules: ["603.2c"]
for_all: {n: 0..}
board:
  A: {mana: WWWW, battlefield: [{card: Dingus Egg, as: egg}], hand: [Armageddon]}
  B: {life: 20 + 2 * n, battlefield: [{card: Forest, count: n}]}
play:
  - cast: Armageddon
always:
  - egg.triggered == n and B.life == 20
---
id: entering-tapped-is-not-becoming-tapped
title: Only a change from untapped to tapped counts as becoming tapped
source: rule 603.2e, example
rules: ["603.2e"]
cards:
  - name: Creaky Gate
    cost: "{1}"
    type: Artifact
    text: "This artifact enters tapped.\nWhenever this artifact becomes tapped, you gain 1 life."
board:
  A: {hand: [{card: Creaky Gate, as: gate}]}
play:
  - enter: gate
  - tap: gate
  - check:
      - A.life == 20
  - untap: gate
  - tap: gate
always:
  - A.life == 21
---
id: prevented-damage-triggers-nothing
title: Stuffy Doll triggers only if some damage gets past the shield
source: rule 603.2g, example
rules: ["603.2g", "615.6"]
for_all: {n: 1..}
board:
  A: {mana: W, battlefield: [{card: Stuffy Doll, as: doll, chosen: B}], hand: [Mending Hands]}
play:
  - {cast: Mending Hands, targets: [doll]}
  - {damage: doll, amount: n}
always:
  - doll.triggered == (1 if n > 4 else 0) and B.life == 20 - max(0, n - 4)
---
id: triggers-see-the-changed-newcomer
title: An animated land enters as a creature, and a humbled creature enters without its trigger
source: rule 603.6b, example
rules: ["603.6b"]
cards:
  - name: Waking Fields
    cost: "{G}"
    type: Enchantment
    text: "All lands are 1/3 creatures that are still lands."
board:
  A: {battlefield: [Waking Fields, Soul Warden], hand: [Forest, Humility, Kitchen Finks]}
play:
  - land: Forest
  - check:
      - A.life == 21
  - enter: Humility
  - enter: Kitchen Finks
always:
  - A.life == 21
---
id: delayed-trigger-made-too-late
title: A delayed trigger that waits for a death misses one that came first
source: rule 603.7a, example
rules: ["603.7a"]
cards:
  - name: Parting Guest
    cost: "{W}"
    type: Creature — Spirit
    text: "{0}: When this creature dies this turn, you gain 5 life."
    pt: 1/1
board:
  A: {battlefield: [{card: Parting Guest, as: early}, {card: Parting Guest, as: late}]}
play:
  - {activate: early, hold: true}
  - destroy: early
  - check:
      - A.life == 20
  - activate: late
  - destroy: late
always:
  - A.life == 25
---
id: delayed-trigger-follows-the-object
title: A delayed exile finds a permanent that changed type, and loses one that left and came back
source: rule 603.7c, example
rules: ["400.7", "603.7c"]
cards:
  - name: Brief Guest
    cost: "{W}"
    type: Creature — Spirit
    text: "{0}: Exile this creature at the beginning of the next end step."
    pt: 1/1
board:
  A:
    mana: GGGW
    battlefield: [{card: Brief Guest, as: changed}, {card: Brief Guest, as: blinked}]
    hand: [Song of the Dryads, Cloudshift]
play:
  - activate: changed
  - activate: blinked
  - {cast: Cloudshift, targets: [blinked]}
  - {cast: Song of the Dryads, targets: [changed]}
  - advance: end
always:
  - changed.zone == "exile" and blinked.zone == "battlefield"
---
id: death-triggers-look-back
title: An artifact swept away with the creatures still sees each of them die
source: rule 603.10a, example
rules: ["603.10a"]
for_all: {n: 0..}
cards:
  - name: Mourning Bell
    cost: "{2}"
    type: Artifact
    text: "Whenever a creature dies, you gain 3 life."
board:
  A:
    mana: WWWWWW
    battlefield: [{card: Mourning Bell, as: bell}, {card: Grizzly Bears, count: n}]
    hand: [Akroma's Vengeance]
play:
  - cast: Akroma's Vengeance
always:
  - bell.zone == "graveyard" and A.life == 20 + 3 * n
---
id: reflexive-trigger-needs-its-own-sacrifice
title: Heart-Piercer Manticore throws only the creature sacrificed to its own trigger
source: rule 603.12, example
rules: ["603.12"]
board:
  A:
    battlefield: [{card: Grizzly Bears, as: bear}, {card: Craw Wurm, as: wurm}]
    hand: [{card: Heart-Piercer Manticore, as: beast}]
play:
  - {enter: beast, hold: true}
  - sacrifice: wurm
exactly:
  - of: B.life
    are: [18, 20]
---
id: blocked-once-by-two
title: A double block is one event of becoming blocked and two of becoming blocked by a creature
source: rule 700.1, example
rules: ["509.3c", "509.3d", "700.1"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
cards:
  - name: Proud Ox
    cost: "{G}"
    type: Creature — Ox
    text: "Whenever this creature becomes blocked, you gain 1 life.\nWhenever this creature becomes blocked by a creature, you gain 10 life."
    pt: 0/9
board:
  p: {battlefield: [{card: Proud Ox, as: ox}]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Gray Ogre, as: ogre}]}
play:
  - attack: [[ox, q]]
  - block: [[bear, ox], [ogre, ox]]
always:
  - p.life == 41
---
id: delayed-effect-ignores-type
title: A delayed effect on that creature still finds it when it has become a land
source: rule 700.7, example
rules: ["700.7"]
cards:
  - name: Last Hurrah
    cost: "{R}"
    type: Instant
    text: "Untap target creature. Exile that creature at the beginning of the next end step."
board:
  A: {mana: RGGG, battlefield: [{card: Grizzly Bears, as: bear}], hand: [Last Hurrah, Song of the Dryads]}
play:
  - {cast: Last Hurrah, targets: [bear]}
  - {cast: Song of the Dryads, targets: [bear]}
  - advance: end
always:
  - bear.zone == "exile"
---
id: two-lifelinkers-two-gains
title: Two lifelink attackers make Ajani's Pridemate trigger twice, whatever their size
source: rule 702.15e, example
rules: ["702.15e"]
for_all: {k: 0..}
board:
  A:
    battlefield:
      - {card: Ajani's Pridemate, as: cat}
      - {card: Child of Night, as: one, counters: {"+1/+1": k}}
      - {card: Child of Night, as: two}
  B: {life: k + 20}
play:
  - attack: [[one, B], [two, B]]
  - advance: main2
always:
  - cat.counters("+1/+1") == 2 and A.life == 24 + k
---
id: two-upkeeps-share-their-counters
title: Two instances of cumulative upkeep cost one life and then two
source: rule 702.24b, example
rules: ["702.24b"]
active: B
step: end
cards:
  - name: Twice Cursed
    cost: "{B}"
    type: Creature — Zombie
    text: "Cumulative upkeep\u2014Pay 1 life.\nCumulative upkeep\u2014Pay 1 life."
    pt: 2/2
board:
  A: {battlefield: [{card: Twice Cursed, as: zombie}]}
play:
  - advance: upkeep
exactly:
  - of: (zombie.zone, A.life)
    are: ['("battlefield", 17)', '("graveyard", 19)', '("graveyard", 20)']
---
id: orb-spares-replacements
title: Torpor Orb silences triggers on entering and leaves entering counters alone
source: Torpor Orb ruling of 2011-06-01
rules: ["603.6a", "614.1c"]
board:
  A: {battlefield: [Torpor Orb, Soul Warden], hand: [Kitchen Finks, {card: Spike Feeder, as: spike}]}
play:
  - enter: Kitchen Finks
  - enter: spike
always:
  - A.life == 20 and spike.counters("+1/+1") == 2
---
id: panharmonicon-follows-the-trigger
title: Panharmonicon doubles your trigger for an opponent's creature, and not that creature's own
source: Panharmonicon ruling of 2021-03-19
rules: ["603.2d"]
players: 2..
for_all: {p: player, q: player, n: 0..}
given: [p != q]
active: p
board:
  p: {battlefield: [Panharmonicon, {card: Soul Warden, count: n}]}
  q: {hand: [Kitchen Finks]}
play:
  - enter: Kitchen Finks
always:
  - p.life == 20 + 2 * n and q.life == 22
---
id: hushbringer-silences-by-event
title: Hushbringer stops an artifact's trigger when the artifact is a dying creature
source: Hushbringer ruling of 2019-10-04
rules: ["603.10a"]
cards:
  - name: Scrap Tally
    cost: "{1}"
    type: Enchantment
    text: "Whenever a nontoken artifact is put into a graveyard from the battlefield, you gain 2 life."
board:
  A: {battlefield: [Hushbringer, Scrap Tally, Ornithopter, Howling Mine]}
play:
  - destroy: Ornithopter
  - check:
      - A.life == 20
  - destroy: Howling Mine
always:
  - A.life == 22
---
id: artist-sees-its-companions-die
title: Blood Artist triggers for itself and for all that die with it
source: Blood Artist ruling of 2016-06-08
rules: ["603.10a"]
for_all: {n: 0..}
board:
  A: {life: n + 20, mana: WWWW, battlefield: [{card: Blood Artist, as: artist}], hand: [Day of Judgment]}
  B: {life: n + 20, battlefield: [{card: Grizzly Bears, count: n}]}
play:
  - cast: Day of Judgment
always:
  - artist.triggered == n + 1
---
id: cutthroat-drains-the-table
title: Zulaport Cutthroat dying with a friend drains each opponent twice
source: Zulaport Cutthroat ruling of 2021-03-19
rules: ["603.10a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [{card: Zulaport Cutthroat, as: rogue}, {card: Grizzly Bears, as: bear}]}
play:
  - destroy: [rogue, bear]
always:
  - p.life == 22 and q.life == 18
---
id: token-with-persist-stays-gone
title: Persist triggers for a token, which does not come back
source: Kitchen Finks ruling of 2013-06-07
rules: ["111.7", "702.79a"]
board:
  A: {battlefield: [{card: Kitchen Finks, as: finks, token: true}]}
play:
  - destroy: finks
always:
  - finks.triggered == 1 and count() == 0 and A.life == 20
---
id: redcap-uses-last-known-power
title: Murderous Redcap deals the power it had when it left
source: Murderous Redcap ruling of 2008-05-01
rules: ["608.2h"]
for_all: {k: 1..}
board:
  A: {hand: [{card: Murderous Redcap, as: goblin}]}
  B: {life: k + 20}
play:
  - {enter: goblin, hold: true}
  - {add_counters: goblin, kind: "+1/+1", amount: k, hold: true}
  - exile: goblin
exactly:
  - of: B.life
    are: [18, k + 20]
---
id: persist-remembers-the-fatal-counters
title: A creature killed by -1/-1 counters does not persist, though +1/+1 counters were on it
source: Murderous Redcap ruling of 2013-06-07
rules: ["702.79a", "704.8"]
for_all: {k: 1..}
board:
  A: {battlefield: [{card: Murderous Redcap, as: goblin, counters: {"+1/+1": k}}]}
play:
  - {add_counters: goblin, kind: "-1/-1", amount: k + 2}
always:
  - goblin.zone == "graveyard"
---
id: fiend-hunter-exiles-for-good
title: Fiend Hunter removed in response can exile its target for good
source: Fiend Hunter ruling of 2018-12-07
rules: ["603.3", "607.2a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {hand: [{card: Fiend Hunter, as: hunter}]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - {enter: hunter, hold: true}
  - sacrifice: hunter
exactly:
  - of: (bear.zone, bear.new_object)
    are: ['("exile", True)', '("battlefield", False)']
---
id: priest-gone-exiles-nothing
title: Banisher Priest removed in response exiles nothing
source: Banisher Priest ruling of 2013-07-01
rules: ["610.3b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {hand: [{card: Banisher Priest, as: priest}]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - {enter: priest, hold: true}
  - sacrifice: priest
always:
  - bear.zone == "battlefield" and not bear.new_object
---
id: ring-gone-exiles-for-good
title: Oblivion Ring bounced in response never gives its target back
source: Oblivion Ring ruling of 2007-10-01
rules: ["603.3", "607.2a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {hand: [{card: Oblivion Ring, as: ring}]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - {enter: ring, hold: true}
  - bounce: ring
always:
  - bear.zone == "exile"
---
id: returning-aura-does-not-target
title: An Aura that Oblivion Ring gives back can land on a creature with hexproof
source: Oblivion Ring ruling of 2008-10-01
rules: ["303.4f"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p:
    battlefield: [{card: Grizzly Bears, as: bear}, {card: Geist of Saint Traft, as: geist}]
    hand: [{card: Oblivion Ring, as: ring}]
  q: {battlefield: [{card: Pacifism, as: aura, attached: bear}]}
play:
  - enter: ring
  - destroy: bear
  - destroy: ring
possible:
  - aura.attached_to == geist
---
id: chalice-checks-on-casting
title: Chalice of the Void counters by the count at casting, whatever is added afterwards
source: Chalice of the Void ruling of 2021-03-19
rules: ["603.2"]
for_all: {k: 0..}
board:
  A: {mana: R, hand: [Lightning Bolt]}
  B: {battlefield: [{card: Chalice of the Void, as: chalice, counters: {charge: k}}]}
play:
  - {cast: Lightning Bolt, targets: [B], hold: true}
  - {add_counters: chalice, kind: charge, amount: 1}
always:
  - B.life == (20 if k == 1 else 17)
---
id: merchant-counts-on-resolution
title: Gray Merchant counts hybrid symbols, and not itself once it is gone
source: Gray Merchant of Asphodel ruling of 2020-01-24
rules: ["608.2h", "700.5"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [Murderous Redcap], hand: [{card: Gray Merchant of Asphodel, as: merchant}]}
play:
  - {enter: merchant, hold: true}
  - exile: merchant
always:
  - q.life == 18 and p.life == 20 + 2 * (player_count - 1)
---
id: reckoner-sums-its-blockers
title: Boros Reckoner hit by two blockers triggers once for the total, though it dies
source: Boros Reckoner ruling of 2017-03-14
rules: ["510.2", "603.2c"]
board:
  A: {battlefield: [{card: Boros Reckoner, as: bull}]}
  B: {battlefield: [{card: Wall of Swords, as: one}, {card: Wall of Swords, as: two}]}
play:
  - attack: [[bull, B]]
  - block: [[one, bull], [two, bull]]
  - advance: main2
always:
  - bull.triggered == 1 and bull.zone == "graveyard"
exactly:
  - of: B.life
    are: [14, 20]
---
id: doll-passes-on-all-the-damage
title: Stuffy Doll passes on all the damage, however far past its toughness
source: Stuffy Doll ruling of 2021-03-19
rules: ["120.3e"]
players: 2..
for_all: {p: player, q: player, n: 1..}
given: [p != q]
active: p
board:
  p: {battlefield: [{card: Stuffy Doll, as: doll, chosen: q}]}
play:
  - {damage: doll, amount: n}
always:
  - q.life == 20 - n
---
id: thragtusk-leaves-by-any-door
title: Thragtusk leaves a Beast whether it is bounced, exiled or destroyed
source: Thragtusk ruling of 2012-07-01
rules: ["603.6c"]
board:
  A: {battlefield: [{card: Thragtusk, as: one}, {card: Thragtusk, as: two}, {card: Thragtusk, as: three}]}
play:
  - bounce: one
  - exile: two
  - destroy: three
always:
  - count(name="Beast Token") == 3
---
id: obliterator-comes-after-the-deaths
title: A blocker that Phyrexian Obliterator kills is gone before its controller must sacrifice
source: Phyrexian Obliterator ruling of 2018-03-16
rules: ["117.5"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [{card: Phyrexian Obliterator, as: horror}]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}, 3 Forest]}
play:
  - attack: [[horror, q]]
  - block: [[bear, horror]]
  - advance: main2
always:
  - count(controller=q) == 1
---
id: confidant-reads-x-as-zero
title: Dark Confidant charges nothing for the X in a revealed card
source: Dark Confidant ruling of 2020-08-07
rules: ["202.3e"]
active: B
step: end
board:
  A: {battlefield: [Dark Confidant], library: [Rolling Thunder, Forest]}
play:
  - advance: upkeep
always:
  - A.life == 18
---
id: cascade-outlives-its-spell
title: Cascade resolves even if Bloodbraid Elf is countered
source: Bloodbraid Elf ruling of 2021-06-18
rules: ["702.85a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p:
    mana: RRGG
    hand: [{card: Bloodbraid Elf, as: elf}]
    library: [Forest, Hill Giant, {card: Grizzly Bears, as: bear}]
  q: {mana: UU, hand: [Counterspell]}
play:
  - {cast: elf, hold: true}
  - {cast: Counterspell, targets: [elf]}
always:
  - elf.zone == "graveyard"
exactly:
  - of: bear.zone
    are: ['"battlefield"', '"library"']
---
id: pyromancer-pays-for-countered-spells
title: Young Pyromancer makes its token though the spell is countered
source: Young Pyromancer ruling of 2021-03-19
rules: ["113.7a", "601.2i"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: R, battlefield: [Young Pyromancer], hand: [{card: Shock, as: spell}]}
  q: {mana: UU, hand: [Counterspell]}
play:
  - {cast: spell, targets: [q], hold: true}
  - {cast: Counterspell, targets: [spell]}
always:
  - q.life == 20 and count(token=True) == 1
---
id: prowess-wants-a-noncreature-spell
title: Prowess ignores lands and artifact creatures, and resolves ahead of the spell
source: Monastery Swiftspear ruling of 2014-09-20
rules: ["702.108a"]
board:
  A: {mana: R, battlefield: [{card: Monastery Swiftspear, as: monk}], hand: [Forest, Ornithopter, Shock]}
play:
  - land: Forest
  - cast: Ornithopter
  - check:
      - monk.power == 1
  - {cast: Shock, targets: [monk]}
always:
  - monk.zone == "battlefield" and monk.toughness == 3
---
id: kavu-must-shoot-itself
title: Flametongue Kavu with no other target kills itself
source: Flametongue Kavu ruling of 2004-10-04
rules: ["603.3d"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: RRRR, hand: [{card: Flametongue Kavu, as: kavu}]}
  q: {battlefield: [Geist of Saint Traft]}
play:
  - cast: kavu
always:
  - kavu.zone == "graveyard"
---
id: pridemate-grows-too-late
title: Life gained with lethal damage does not save Ajani's Pridemate
source: Ajani's Pridemate ruling of 2021-03-19
rules: ["117.5"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [{card: Ajani's Pridemate, as: cat}, {card: Child of Night, as: vampire}]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - attack: [[cat, q], [vampire, q]]
  - block: [[bear, cat]]
  - advance: main2
always:
  - p.life == 22 and cat.zone == "graveyard"
---
id: wardens-see-each-other
title: Two Soul Wardens entering together each trigger for the other
source: Soul Warden ruling of 2005-08-01
rules: ["603.6a"]
board:
  A: {hand: [{card: Soul Warden, as: one}, {card: Soul Warden, as: two}]}
play:
  - enter: [one, two]
always:
  - A.life == 22
---
id: animating-is-not-entering
title: Soul Warden ignores a permanent that merely becomes a creature
source: Soul Warden ruling of 2004-10-04
rules: ["603.6a"]
board:
  A: {mana: CC, battlefield: [Soul Warden, {card: Chimeric Staff, as: staff}]}
play:
  - {activate: staff, x: 2}
always:
  - staff.is_a("Creature") and A.life == 20
---
id: depths-must-be-sacrificed
title: Dark Depths bounced in response makes no Marit Lage
source: Dark Depths ruling of 2020-08-07
rules: ["118.12", "603.8"]
board:
  A:
    battlefield: [{card: Dark Depths, as: lost, counters: {ice: 10}}, 2 Vampire Hexmage]
    hand: [{card: Dark Depths, as: kept}]
play:
  - {activate: Vampire Hexmage, targets: [lost], hold: true}
  - {resolve: 1, hold: true}
  - bounce: lost
  - check:
      - count(token=True) == 0
  - land: kept
  - {activate: Vampire Hexmage, targets: [kept]}
always:
  - count(name="Marit Lage") == 1
---
id: returning-clone-cannot-copy-the-priest
title: A Clone released by Banisher Priest comes too late to copy it
source: Banisher Priest ruling of 2013-07-01
rules: ["610.3"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {hand: [{card: Banisher Priest, as: priest}]}
  q: {battlefield: [Glorious Anthem, {card: Clone, as: clone}]}
play:
  - enter: priest
  - destroy: priest
always:
  - clone.zone == "battlefield" and clone.name == "Clone"
---
id: depths-trigger-again
title: Countering the trigger of Dark Depths only makes it trigger again
source: Dark Depths ruling of 2020-08-07
rules: ["603.8"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [{card: Dark Depths, as: depths, counters: {ice: 10}}, Vampire Hexmage]}
  q: {mana: U, hand: [Stifle]}
play:
  - {activate: Vampire Hexmage, targets: [depths], hold: true}
  - {resolve: 1, hold: true}
  - cast: Stifle
always:
  - depths.triggered == 2 and count(name="Marit Lage") == 1
---
id: chalice-on-zero-stops-morphs
title: Chalice of the Void with no counters counters a face-down spell
source: Chalice of the Void ruling of 2021-03-19
rules: ["702.37c", "708.4"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: BBB, hand: [{card: Grinning Demon, as: demon}]}
  q: {battlefield: [Chalice of the Void]}
play:
  - {cast: demon, using: morph}
always:
  - demon.zone == "graveyard"
---
id: orb-goes-by-what-enters
title: Torpor Orb stops Amulet of Vigor for a creature and not for a land
source: Torpor Orb ruling of 2011-06-01
rules: ["603.6a"]
board:
  A:
    battlefield: [Torpor Orb, Amulet of Vigor]
    hand: [{card: Rusted Sentinel, as: golem}, {card: Jungle Hollow, as: land}]
play:
  - enter: golem
  - land: land
always:
  - golem.tapped and not land.tapped
