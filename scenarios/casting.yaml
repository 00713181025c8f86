# Casting spells and paying for them (601, 602, 605)

id: cannot-beats-may
title: A ban on playing lands outweighs leave to play an extra one
source: rule 101.2, example
rules: ["101.2", "305.2"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
cards:
  - name: Fallow Year
    cost: "{R}"
    type: Enchantment
    text: "Players can't play lands."
board:
  p: {mana: GG, hand: [Explore, Forest]}
  q: {battlefield: [Fallow Year]}
play:
  - cast: Explore
  - {land: Forest, illegal: true}
---
id: skeleton-works-from-the-graveyard
title: Reassembling Skeleton's ability can be used only from the graveyard
source: rule 113.6m, example
rules: ["113.6m"]
board:
  A:
    mana: BB
    battlefield: [{card: Reassembling Skeleton, as: alive}]
    hand: [{card: Reassembling Skeleton, as: held}]
    exile: [{card: Reassembling Skeleton, as: exiled}]
    graveyard: [{card: Reassembling Skeleton, as: dead}]
play:
  - {activate: alive, illegal: true}
  - {activate: held, illegal: true}
  - {activate: exiled, illegal: true}
  - activate: dead
always:
  - dead.zone == "battlefield" and dead.tapped
---
id: cycling-trigger-does-not-target-the-spell
title: A sorcery whose cycling trigger has a target needs none to be cast
source: rule 115.1a, example
rules: ["115.1a"]
cards:
  - name: Sour Harvest
    cost: "{B}"
    type: Sorcery
    text: "You gain 3 life.\nCycling {2}\nWhen you cycle this card, tap target creature."
board:
  A: {mana: B, hand: [Sour Harvest]}
play:
  - cast: Sour Harvest
always:
  - A.life == 23
---
id: redirect-swaps-two-targets
title: Only the final targets must be legal, so Redirect can swap those of Arc Trail
source: rule 115.7e, example
rules: ["115.7e"]
board:
  A: {mana: RR, hand: [Arc Trail]}
  B:
    mana: UU
    hand: [Redirect]
    battlefield: [{card: Runeclaw Bear, as: bear}, {card: Llanowar Elves, as: elf}]
play:
  - {cast: Arc Trail, targets: [bear, elf], hold: true}
  - cast: Redirect
possible:
  - bear.damage == 1 and elf.zone == "graveyard" and A.life == B.life == 20
---
id: one-object-for-each-word-target
title: One artifact land can fill two separate targets, but one creature cannot be both of two
source: rule 601.2c, example
rules: ["601.2c"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
cards:
  - name: Double Doze
    cost: "{U}"
    type: Instant
    text: "Tap two target creatures. You gain 1 life."
  - name: Scrap the Yard
    cost: "{R}"
    type: Instant
    text: "Exile target artifact and target land."
board:
  p: {mana: UR, hand: [Double Doze, Scrap the Yard]}
  q: {battlefield: [Grizzly Bears, {card: Darksteel Citadel, as: citadel}]}
play:
  - {cast: Double Doze, illegal: true}
  - {cast: Scrap the Yard, targets: [citadel, citadel]}
always:
  - citadel.zone == "exile"
---
id: cost-is-locked-before-the-sacrifice
title: Thunderscape Familiar discounts the Altar's Reap that it is sacrificed to
source: rule 601.2h, example
rules: ["601.2f", "601.2h"]
board:
  A: {mana: B, battlefield: [{card: Thunderscape Familiar, as: kavu}], hand: [Altar's Reap]}
play:
  - cast: Altar's Reap
always:
  - kavu.zone == "graveyard" and count(zone="hand", owner=A) == 2
---
id: bestow-borrows-an-auras-flash
title: Flash for Aura spells lets a bestow card be cast as an Aura, and only so
source: rule 601.3b, example
rules: ["601.3b", "702.103b"]
active: B
cards:
  - name: Quick Blessing
    cost: "{W}"
    type: Enchantment
    text: "You may cast Aura spells as though they had flash."
board:
  A:
    mana: RR
    battlefield: [Quick Blessing, {card: Grizzly Bears, as: bear}]
    hand: [{card: Nyxborn Rollicker, as: satyr}]
play:
  - cast: satyr
always:
  - satyr.attached_to == bear and bear.power == 3
---
id: morph-makes-a-creature-spell
title: Garruk's Horde lets a land with morph be cast face down from the library
source: rule 601.3e, example
rules: ["601.3e", "702.37c"]
board:
  A: {mana: CCC, battlefield: [Garruk's Horde], library: [{card: Zoetic Cavern, as: cavern}, Forest]}
play:
  - {cast: cavern, using: morph}
always:
  - cavern.zone == "battlefield" and cavern.face_down
---
id: melek-sees-only-the-adventure
title: From the library Melek allows Chop Down and Garruk's Horde allows Giant Killer
source: rule 601.3e, example 2
rules: ["601.3e", "715.3a"]
for_all: {helper: ["Melek, Izzet Paragon", Garruk's Horde]}
board:
  A: {mana: WWW, battlefield: [helper], library: [{card: Giant Killer, as: killer}, Forest]}
  B: {battlefield: [Craw Wurm]}
play:
  - cast: killer
always:
  - (killer.zone == "battlefield") == (helper == "Garruk's Horde")
---
id: modes-may-count-on-the-kicker
title: Inscription of Abundance takes two modes only if it is then kicked
source: rule 601.4, example
rules: ["601.4"]
board:
  A:
    mana: GGGGG
    battlefield: [{card: Grizzly Bears, as: bear}]
    hand: [{card: Inscription of Abundance, as: spell}]
play:
  - {cast: spell, modes: [1, 2], using: none, illegal: true}
  - {cast: spell, targets: [bear, A], modes: [1, 2]}
always:
  - A.mana() == 0 and bear.power == 4 and A.life == 24
---
id: everything-before-the-colon-is-cost
title: An ability that costs two mana and a tap needs both, and any mana will do
source: rule 602.1a, example
rules: ["602.1a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
cards:
  - name: Tea Urn
    cost: "{1}"
    type: Artifact
    text: "{2}, {T}: You gain 7 life."
board:
  p: {mana: RUGG, battlefield: [{card: Tea Urn, as: urn}]}
  q: {mana: G, battlefield: [{card: Tea Urn, as: poor}]}
play:
  - {activate: poor, illegal: true}
  - activate: urn
  - {activate: urn, illegal: true}
always:
  - p.life == 27 and p.mana() == 2 and urn.tapped
---
id: barren-mana-ability-skips-the-stack
title: Gaea's Cradle with no creatures is still a mana ability, so Pithing Needle lets it be
source: rule 605.2, example
rules: ["605.2", "605.3b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [{card: Gaea's Cradle, as: cradle}]}
  q: {battlefield: [{card: Pithing Needle, chosen: Gaea's Cradle}]}
play:
  - {activate: cradle, hold: true}
  - check:
      - cradle.tapped and p.mana() == 0 and count(zone="stack") == 0
---
id: triggered-mana-pays-for-the-spell
title: Mana Flare's extra mana arrives in time to pay for the spell being cast
source: rule 605.4a, example
rules: ["605.4a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [Forest], hand: [{card: Grizzly Bears, as: bear}]}
  q: {battlefield: [Mana Flare]}
play:
  - cast: bear
always:
  - bear.zone == "battlefield" and p.mana() == 0
---
id: plume-links-one-choice-twice
title: Paradise Plume's one colour governs both its mana and its life
source: rule 607.4, example
rules: ["607.4"]
board:
  A: {mana: R, battlefield: [{card: Paradise Plume, as: plume, chosen: green}], hand: [Shock, Fog]}
play:
  - {cast: Shock, targets: [B]}
  - check:
      - A.life == 20
  - activate: plume
  - check:
      - A.pool == "G"
  - cast: Fog
exactly:
  - of: A.life
    are: [20, 21]
---
id: attack-is-remembered-for-the-discount
title: Search Party Captain counts an attacker that has since stopped being a creature
source: rule 608.2i, example
rules: ["608.2i"]
board:
  A:
    battlefield: [{card: Bear Cub, as: cub}, 3 Plains]
    hand: [{card: Search Party Captain, as: captain}, Song of the Dryads]
play:
  - attack: [[cub, B]]
  - advance: main2
  - enter: Song of the Dryads
  - cast: captain
possible:
  - captain.zone == "battlefield" and not cub.is_a("Creature")
---
id: convoke-comes-after-reductions
title: Heartless Summoning cuts Siege Wurm to five, which five creatures can convoke
source: rule 702.51b, example
rules: ["601.2f", "702.51b"]
board:
  A: {battlefield: [Heartless Summoning, 2 Grizzly Bears, 4 Gray Ogre], hand: [{card: Siege Wurm, as: wurm}]}
play:
  - cast: wurm
always:
  - wurm.zone == "battlefield"
  - count(name="Grizzly Bears", tapped=True) == 2 and count(name="Gray Ogre", tapped=True) == 3
---
id: bestowed-spell-is-no-creature-spell
title: Aether Storm stops a bestow card only as a creature
source: rule 702.103d, example
rules: ["702.103d"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: RR, battlefield: [{card: Grizzly Bears, as: bear}], hand: [{card: Nyxborn Rollicker, as: satyr}]}
  q: {battlefield: [Aether Storm]}
play:
  - {cast: satyr, using: none, illegal: true}
  - {cast: satyr, using: bestow}
always:
  - satyr.attached_to == bear
---
id: horde-does-not-allow-bestow
title: Garruk's Horde offers a bestow card only as a creature
source: rule 702.103d, example 2
rules: ["702.103d"]
board:
  A: {mana: RR, battlefield: [Garruk's Horde], library: [{card: Nyxborn Rollicker, as: satyr}, Forest]}
play:
  - {cast: satyr, using: bestow, illegal: true}
  - cast: satyr
always:
  - satyr.zone == "battlefield" and satyr.attached_to == None
---
id: flashback-costs-the-half
title: Under Past in Flames, Fire flashes back for its own two mana
source: rule 702.1b, example 2
rules: ["702.1b", "709.3"]
board:
  A: {mana: RRRRRR, hand: [Past in Flames], graveyard: [{card: Fire // Ice, as: split}]}
play:
  - cast: Past in Flames
  - {cast: Fire, targets: [B]}
always:
  - split.zone == "exile" and A.mana() == 0
---
id: spliced-card-stays-in-hand
title: Glacial Ray can be spliced and then cast
source: rule 702.47a, example
rules: ["702.47a"]
board:
  A: {mana: URRRR, hand: [Reach Through Mists, {card: Glacial Ray, as: ray}]}
play:
  - {cast: Reach Through Mists, targets: [B], using: splice}
  - check:
      - ray.zone == "hand"
  - {cast: ray, targets: [B]}
always:
  - B.life == 16
---
id: spliced-text-takes-the-spells-colour
title: Glacial Ray's text on a blue spell can kill a creature with protection from red
source: rule 702.47c, example
rules: ["702.47c"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: URR, hand: [Reach Through Mists, Glacial Ray]}
  q: {battlefield: [{card: Silver Knight, as: knight}]}
play:
  - {cast: Glacial Ray, targets: [knight], illegal: true}
  - {cast: Reach Through Mists, targets: [knight], using: splice}
always:
  - knight.zone == "graveyard"
---
id: spliced-name-means-the-spell
title: Spliced damage comes from the blue spell, so Torbran adds nothing
source: rule 201.5b, example 2
rules: ["201.5b", "702.47c"]
board:
  A: {mana: URR, battlefield: ["Torbran, Thane of Red Fell"], hand: [Reach Through Mists, Glacial Ray]}
play:
  - {cast: Reach Through Mists, targets: [B], using: splice}
always:
  - B.life == 18
---
id: trinisphere-comes-last
title: Trinisphere applies after increases and reductions
source: Trinisphere ruling of 2020-08-07
rules: ["601.2f"]
for_all: {cheaper: 0..2, dearer: 0..1}
board:
  A:
    mana: RRRRR
    battlefield: [Trinisphere, {card: Goblin Electromancer, count: cheaper}]
    hand: [Lightning Strike]
  B: {battlefield: [{card: "Thalia, Guardian of Thraben", count: dearer}]}
play:
  - {cast: Lightning Strike, targets: [B]}
always:
  - A.mana() == 2
---
id: thalia-taxes-her-own-side
title: Thalia taxes her controller too, and leaves mana value alone
source: Thalia, Guardian of Thraben ruling of 2018-03-16
rules: ["202.3", "601.2f"]
board:
  A: {mana: RR, battlefield: ["Thalia, Guardian of Thraben"], hand: [{card: Shock, as: spell}]}
play:
  - {cast: spell, targets: [B], hold: true}
  - check:
      - A.mana() == 0 and spell.mana_value == 1
---
id: electromancer-spares-coloured-mana
title: Goblin Electromancer cannot take off coloured mana
source: Goblin Electromancer ruling of 2018-10-05
rules: ["118.7a"]
for_all: {n: 1..3}
board:
  A: {mana: RR, battlefield: [{card: Goblin Electromancer, count: n}], hand: [Lightning Strike]}
play:
  - {cast: Lightning Strike, targets: [B]}
always:
  - A.mana() == 1
---
id: electromancers-add-up
title: Each Goblin Electromancer takes one more off
source: Goblin Electromancer ruling of 2017-03-14
rules: ["601.2f"]
for_all: {n: 0..2}
board:
  A: {mana: UUU, battlefield: [{card: Goblin Electromancer, count: n}], hand: [Divination]}
play:
  - cast: Divination
always:
  - A.mana() == n
---
id: double-x-costs-twice
title: Hangarback Walker costs two mana for each counter
source: Hangarback Walker ruling of 2015-06-22
rules: ["107.3i"]
for_all: {n: 1.., spare: 0..}
board:
  A: {mana: {C: 2 * n + spare}, hand: [{card: Hangarback Walker, as: walker}]}
play:
  - {cast: walker, x: n}
always:
  - walker.counters("+1/+1") == n and A.mana() == spare
---
id: explosives-count-colours
title: Engineered Explosives counts the colours spent, not X and not colourless mana
source: Engineered Explosives ruling of 2020-08-07
rules: ["702.44a"]
board:
  A: {mana: WUUC, hand: [{card: Engineered Explosives, as: bomb}]}
play:
  - {cast: bomb, x: 4}
always:
  - bomb.counters("charge") == 2
---
id: phyrexian-mana-needs-the-life
title: Phyrexian Metamorph cannot be paid for with life that is not there
source: Phyrexian Metamorph ruling of 2011-06-01
rules: ["119.4"]
board:
  A: {life: 1, mana: CCC, hand: [{card: Phyrexian Metamorph, as: spell}]}
play:
  - {cast: spell, illegal: true}
always:
  - spell.colors == "U" and spell.mana_value == 4
---
id: reflection-skips-triggered-mana
title: Mana Reflection doubles the land's mana but not Wild Growth's
source: Mana Reflection ruling of 2020-08-07
rules: ["106.12b"]
board:
  A: {battlefield: [2 Mana Reflection, {card: Island, as: land}, {card: Wild Growth, attached: land}]}
play:
  - activate: land
always:
  - A.pool == "UUUUG"
---
id: ancient-needs-the-tap-symbol
title: Two Nyxbloom Ancients make nine from a land, and nothing extra without a tap symbol
source: Nyxbloom Ancient ruling of 2020-01-24
rules: ["106.12"]
board:
  A: {battlefield: [2 Nyxbloom Ancient, Forest, Blood Pet]}
play:
  - activate: Forest
  - activate: Blood Pet
always:
  - A.mana("G") == 9 and A.mana("B") == 1
---
id: pool-ignores-restrictions
title: Reflecting Pool copies Cavern of Souls' types of mana without its restriction
source: Reflecting Pool ruling of 2008-05-01
rules: ["106.7"]
board:
  A:
    battlefield: [{card: Reflecting Pool, as: pool}, {card: Cavern of Souls, chosen: Elf, tapped: true}]
    hand: [Shock]
play:
  - check:
      - pool.could_produce == "WUBRGC"
  - {cast: Shock, targets: [B]}
always:
  - B.life == 18
---
id: cavern-mana-on-any-part
title: Cavern of Souls protects the spell even when it pays only the generic part
source: Cavern of Souls ruling of 2018-12-07
rules: ["106.6"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p:
    mana: G
    battlefield: [{card: Cavern of Souls, as: cavern, chosen: Bear}]
    hand: [{card: Grizzly Bears, as: bear}]
  q: {mana: UU, hand: [Counterspell]}
play:
  - {activate: cavern, ability: 2}
  - {cast: bear, hold: true}
  - {cast: Counterspell, targets: [bear]}
always:
  - bear.zone == "battlefield"
---
id: druid-cannot-pay-under-solemnity
title: Devoted Druid cannot untap itself when counters cannot be put on it
source: Devoted Druid ruling of 2018-12-07
rules: ["118.3"]
board:
  A: {battlefield: [{card: Devoted Druid, as: druid, tapped: true}, Solemnity]}
play:
  - {activate: druid, ability: 2, illegal: true}
---
id: mage-is-late-for-the-stack
title: Meddling Mage does nothing to a spell that is already cast
source: Meddling Mage ruling of 2020-08-07
rules: ["601.3"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: R, hand: [Shock]}
  q: {hand: [Meddling Mage]}
play:
  - {cast: Shock, targets: [q], hold: true}
  - enter: Meddling Mage
always:
  - q.life == 18
---
id: needle-reaches-the-hand
title: Pithing Needle stops cycling, and spares a mana ability
source: Pithing Needle ruling of 2005-06-01
rules: ["602.5"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p:
    mana: CCC
    hand: [{card: Akroma's Vengeance, as: cycler}]
    battlefield: [{card: Devoted Druid, as: druid}]
  q:
    battlefield:
      - {card: Pithing Needle, chosen: Akroma's Vengeance}
      - {card: Pithing Needle, as: needle, chosen: Devoted Druid}
play:
  - {activate: cycler, illegal: true}
  - {activate: druid, ability: 1}
  - {activate: druid, ability: 2, illegal: true}
always:
  - p.mana("G") == 1
---
id: needle-gone-abilities-back
title: Abilities work again once Pithing Needle has left
source: Pithing Needle ruling of 2009-10-01
rules: ["611.3b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: GGG, battlefield: [Jade Mage]}
  q: {battlefield: [{card: Pithing Needle, chosen: Jade Mage}]}
play:
  - {activate: Jade Mage, illegal: true}
  - destroy: Pithing Needle
  - activate: Jade Mage
always:
  - count(token=True) == 1
---
id: teferi-outranks-flash
title: Teferi's restriction wins over an opponent's permission to cast at any time
source: Teferi, Time Raveler ruling of 2019-05-03
rules: ["101.2"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: ["Teferi, Time Raveler"]}
  q: {mana: R, battlefield: [Vedalken Orrery], hand: [Shock]}
play:
  - {cast: Shock, targets: [p], illegal: true}
---
id: snapcaster-flashback-has-an-x
title: A spell flashed back through Snapcaster Mage still chooses and pays X
source: Snapcaster Mage ruling of 2018-12-07
rules: ["107.3a", "702.34a"]
for_all: {n: 0..}
board:
  A: {mana: {R: n + 1}, hand: [Snapcaster Mage], graveyard: [{card: Blaze, as: spell}]}
play:
  - enter: Snapcaster Mage
  - {cast: spell, targets: [B], x: n}
always:
  - B.life == 20 - n and A.mana() == 0
---
id: evoke-leaves-mana-value
title: An evoked Mulldrifter has mana value five and still draws
source: Mulldrifter ruling of 2021-03-19
rules: ["118.9c", "702.74a"]
board:
  A: {mana: UUU, hand: [{card: Mulldrifter, as: fish}]}
play:
  - {cast: fish, using: evoke, hold: true}
  - check:
      - fish.mana_value == 5
  - resolve: all
always:
  - fish.zone == "graveyard" and count(zone="hand", owner=A) == 2
---
id: rule-of-law-counts-itself
title: Rule of Law is its caster's one spell for the turn
source: Rule of Law ruling of 2019-07-12
rules: ["601.3"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: WWW, hand: [Rule of Law, Ornithopter]}
  q: {mana: G, hand: [{card: Fog, as: fog}]}
play:
  - cast: Rule of Law
  - {cast: Ornithopter, illegal: true}
  - cast: fog
always:
  - fog.zone == "graveyard"
---
id: hexmage-needs-no-counters
title: Vampire Hexmage can target a permanent with no counters, but not an exiled card
source: Vampire Hexmage ruling of 2021-03-19
rules: ["115.2"]
board:
  A:
    battlefield: [{card: Vampire Hexmage, as: mage}, {card: Forest, as: forest}]
    exile: [{card: Crashing Footfalls, as: waiting, counters: {time: 2}}]
play:
  - {activate: mage, targets: [waiting], illegal: true}
  - {activate: mage, targets: [forest]}
always:
  - mage.zone == "graveyard"
---
id: trinisphere-is-paid-before-it-goes
title: Sacrificing Trinisphere to a spell's cost does not make that spell cheaper
source: Trinisphere ruling of 2020-08-07
rules: ["601.2f"]
board:
  A: {mana: RRR, battlefield: [Trinisphere], hand: [Shrapnel Blast]}
play:
  - {cast: Shrapnel Blast, targets: [B]}
always:
  - A.mana() == 0 and B.life == 15
