# Replacement and prevention effects (614, 615)

id: damage-event-step-by-step
title: Prevention comes first, then wither and lifelink, then Boon Reflection
source: rule 120.4d, example
rules: ["120.4d"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
cards:
  - name: Blight Leech
    cost: "{B}"
    type: Creature — Leech
    text: "Wither, lifelink"
    pt: 3/3
  - name: Thin Ward
    cost: "{W}"
    type: Instant
    text: "Prevent the next 2 damage that would be dealt to target Bear this turn."
board:
  p: {battlefield: [Boon Reflection, {card: Blight Leech, as: leech}]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}, Plains], hand: [Thin Ward]}
play:
  - attack: [[leech, q]]
  - block: [[bear, leech]]
  - {cast: Thin Ward, targets: [bear]}
  - advance: main2
always:
  - bear.counters("-1/-1") == 1 and p.life == 22 and leech.damage == 2
---
id: worship-sees-the-whole-event
title: Life from Awe Strike arrives with the damage, so Worship has nothing to do
source: rule 120.4d, example 2
rules: ["120.4d"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [{card: Silverback Ape, as: one}, {card: Silverback Ape, as: two}]}
  q: {life: 2, battlefield: [Worship, Grizzly Bears, Plains], hand: [Awe Strike]}
play:
  - attack: [[one, q], [two, q]]
  - {cast: Awe Strike, targets: [one]}
  - advance: main2
always:
  - q.life == 2
---
id: regenerate-in-response
title: A regeneration shield has to be up before the destruction
source: rule 614.4, example
rules: ["614.4", "701.19a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: BBBBBB, hand: [2 Murder]}
  q: {mana: BB, battlefield: [{card: Drudge Skeletons, as: quick}, {card: Drudge Skeletons, as: slow}]}
play:
  - {cast: Murder, targets: [quick], hold: true}
  - activate: quick
  - {cast: Murder, targets: [slow]}
  - {activate: slow, illegal: true}
always:
  - quick.zone == "battlefield" and quick.tapped and slow.zone == "graveyard"
---
id: each-doubler-applies-once
title: Two doublers make four times the damage and stop there
source: rule 614.5, example
rules: ["614.5"]
for_all: {n: 1..}
board:
  A: {battlefield: [2 Furnace of Rath, {card: Grizzly Bears, as: bear}]}
play:
  - {damage: B, amount: n, from: bear}
always:
  - B.life == 20 - 4 * n
---
id: token-copy-makes-its-own-choice
title: A token copy makes its own choice of colour as it is created
source: rule 614.12, example
rules: ["614.12"]
cards:
  - name: Chosen Hue
    cost: "{W}"
    type: Creature — Spirit
    text: "Reach\nThis creature is the chosen color.\nAs this creature enters, choose a color."
    pt: 2/2
board:
  A: {mana: UUU, battlefield: [{card: Chosen Hue, as: hue, chosen: green}], hand: [Cackling Counterpart]}
play:
  - {cast: Cackling Counterpart, targets: [hue]}
always:
  - count(token=True) == 1 and hue.colors == "G"
possible:
  - any(t.colors == "R" for t in objects(token=True))
  - any(t.colors == "U" for t in objects(token=True))
---
id: orb-spares-itself
title: Orb of Dreams enters untapped, and whatever follows it does not
source: rule 614.12, example 3
rules: ["614.12"]
for_all: {later: [Forest, Grizzly Bears, Orb of Dreams]}
board:
  A: {hand: [{card: Orb of Dreams, as: orb}, {card: later, as: next}]}
play:
  - enter: orb
  - enter: next
always:
  - not orb.tapped and next.tapped
---
id: jailer-does-not-untap-the-treefolk
title: A card that has no abilities in the graveyard still enters tapped by its own text
source: rule 614.12, example 2
rules: ["614.12"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {graveyard: [{card: Scarwood Treefolk, as: tree}]}
  q: {battlefield: [Yixlid Jailer]}
play:
  - enter: tree
always:
  - tree.tapped
---
id: one-meal-for-two-devours
title: One creature can feed only one of two devour abilities
source: rule 614.13b, example
rules: ["614.13b", "702.82a"]
cards:
  - name: Twin Gullet
    cost: "{R}"
    type: Creature — Lizard
    text: "Devour 3\nDevour 5"
    pt: 1/1
board:
  A: {mana: R, battlefield: [Runeclaw Bear], hand: [{card: Twin Gullet, as: lizard}]}
play:
  - cast: lizard
exactly:
  - of: lizard.counters("+1/+1")
    are: [0, 3, 5]
---
id: shield-must-come-first
title: Mending Hands stops a Bolt on the stack, and undoes none that has resolved
source: rule 615.4, example
rules: ["615.4"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: RR, hand: [2 Lightning Bolt]}
  q: {mana: WW, hand: [2 Mending Hands]}
play:
  - {cast: Lightning Bolt, targets: [q]}
  - {cast: Mending Hands, targets: [q]}
  - check:
      - q.life == 17
  - {cast: Lightning Bolt, targets: [p], hold: true}
  - {cast: Mending Hands, targets: [p]}
always:
  - p.life == 20
---
id: static-prevention-applies-to-each
title: Daunting Defender takes one point off Pyroclasm for each of its controller's Clerics
source: rule 615.10, example
rules: ["615.10"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p:
    mana: RR
    battlefield:
      - {card: Daunting Defender, as: defender}
      - {card: Banisher Priest, as: friend}
      - {card: Hill Giant, as: giant}
    hand: [Pyroclasm]
  q: {battlefield: [{card: Banisher Priest, as: foe}]}
play:
  - cast: Pyroclasm
always:
  - (defender.damage, friend.damage, giant.damage) == (1, 1, 2) and foe.zone == "graveyard"
---
id: copy-effect-goes-first
title: Rusted Sentinel enters as an untapped Essence of the Wild
source: rule 616.1f, example 2
rules: ["616.1c", "616.1f"]
board:
  A: {mana: CCCC, battlefield: [Essence of the Wild], hand: [{card: Rusted Sentinel, as: golem}]}
play:
  - cast: golem
always:
  - golem.name == "Essence of the Wild" and not golem.tapped
---
id: doubled-tokens-choose-separately
title: Doubling Season goes first, and then each token makes its own choice on entering
source: rule 616.1g, example
rules: ["616.1g"]
cards:
  - name: Chosen Hue
    cost: "{W}"
    type: Creature — Spirit
    text: "Reach\nThis creature is the chosen color.\nAs this creature enters, choose a color."
    pt: 2/2
board:
  A:
    mana: UUU
    battlefield: [Doubling Season, {card: Chosen Hue, as: hue, chosen: green}]
    hand: [Cackling Counterpart]
play:
  - {cast: Cackling Counterpart, targets: [hue]}
always:
  - count(token=True) == 2
exactly:
  - of: sum(1 for t in objects(token=True) if t.colors == "R")
    are: [0, 1, 2]
---
id: season-doubles-loyalty-not-costs
title: Doubling Season doubles starting loyalty but not a plus ability's cost
source: Doubling Season ruling of 2020-08-07
rules: ["306.5b", "614.16"]
board:
  A: {battlefield: [Doubling Season], hand: [{card: "Teferi, Time Raveler", as: teferi}]}
play:
  - enter: teferi
  - check:
      - teferi.counters("loyalty") == 8
  - {activate: teferi, ability: 1}
always:
  - teferi.counters("loyalty") == 9
---
id: scales-add-one-each
title: Each Hardened Scales adds a counter to a creature that enters with some
source: Hardened Scales ruling of 2014-09-20
rules: ["122.6", "614.5"]
for_all: {n: 1.., scales: 0..}
board:
  A:
    mana: {C: 2 * n}
    battlefield: [{card: Hardened Scales, count: scales}]
    hand: [{card: Walking Ballista, as: gun}]
play:
  - {cast: gun, x: n}
always:
  - gun.counters("+1/+1") == n + scales
---
id: two-menaces-quadruple
title: Two Corpsejack Menaces make four times the counters
source: Corpsejack Menace ruling of 2017-11-17
rules: ["614.5"]
for_all: {n: 1..}
board:
  A: {battlefield: [2 Corpsejack Menace, {card: Grizzly Bears, as: bear}]}
play:
  - {add_counters: bear, kind: "+1/+1", amount: n}
always:
  - bear.counters("+1/+1") == 4 * n
---
id: extra-tokens-share-the-fate
title: Both of Kiki-Jiki's doubled tokens are sacrificed at the end step
source: Parallel Lives ruling of 2011-09-22
rules: ["614.16"]
board:
  A:
    battlefield: [Parallel Lives, {card: "Kiki-Jiki, Mirror Breaker", as: kiki}, {card: Grizzly Bears, as: bear}]
play:
  - {activate: kiki, targets: [bear]}
  - check:
      - count(token=True) == 2
  - advance: end
always:
  - count(token=True) == 0
---
id: rest-in-peace-exiles-itself-only
title: Disenchant exiles Rest in Peace and then goes to the graveyard itself
source: Rest in Peace ruling of 2018-03-16
rules: ["608.2n", "614.6"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: WW, hand: [{card: Disenchant, as: spell}]}
  q: {battlefield: [{card: Rest in Peace, as: rest}]}
play:
  - {cast: spell, targets: [rest]}
always:
  - rest.zone == "exile" and spell.zone == "graveyard"
---
id: tokens-die-under-leyline
title: Under Leyline of the Void an opponent's token dies, and a card does not
source: Leyline of the Void ruling of 2021-03-19
rules: ["108.2b", "700.4"]
players: 2..
for_all: {p: player, q: player, real: bool}
given: [p != q]
active: p
board:
  p: {battlefield: [Leyline of the Void, {card: Blood Artist, as: artist}]}
  q: {battlefield: [{card: Grizzly Bears, as: bear, token: not real}]}
play:
  - destroy: bear
always:
  - artist.triggered == (0 if real else 1)
---
id: kalitas-works-as-he-dies
title: Kalitas dying in a sweeper still exiles the opposing creatures and leaves Zombies
source: Kalitas, Traitor of Ghet ruling of 2016-01-22
rules: ["614.4"]
for_all: {n: 0..3}
board:
  A: {mana: WWWW, battlefield: ["Kalitas, Traitor of Ghet"], hand: [Day of Judgment]}
  B: {battlefield: [{card: Grizzly Bears, count: n}]}
play:
  - cast: Day of Judgment
always:
  - count(type="Zombie", controller=A) == count(zone="exile") == n
---
id: trample-is-assigned-before-doubling
title: A trampler under Furnace of Rath must assign full lethal damage before any is doubled
source: Furnace of Rath ruling of 2004-10-04
rules: ["510.1", "702.19b"]
board:
  A: {battlefield: [Furnace of Rath, {card: Colossal Dreadmaw, as: dino}]}
  B: {battlefield: [{card: Giant Spider, as: spider}]}
play:
  - attack: [[dino, B]]
  - block: [[spider, dino]]
  - advance: main2
exactly:
  - of: B.life
    are: [16, 18, 20]
---
id: victim-orders-torbran-and-a-shield
title: The damaged player may use a shield first, so that Torbran has nothing to add to
source: Torbran, Thane of Red Fell ruling of 2019-10-04
rules: ["616.1"]
board:
  A: {mana: R, battlefield: ["Torbran, Thane of Red Fell"], hand: [Lightning Bolt]}
  B: {mana: W, hand: [Mending Hands]}
play:
  - {cast: Lightning Bolt, targets: [B], hold: true}
  - {cast: Mending Hands, targets: [B]}
exactly:
  - of: B.life
    are: [19, 20]
---
id: gisela-against-gisela
title: Between two Giselas, the damaged player picks whether halving or doubling comes first
source: Gisela, Blade of Goldnight ruling of 2018-03-16
rules: ["616.1"]
board:
  A: {mana: R, battlefield: ["Gisela, Blade of Goldnight"], hand: [Lightning Bolt]}
  B: {battlefield: ["Gisela, Blade of Goldnight"]}
play:
  - {cast: Lightning Bolt, targets: [B]}
exactly:
  - of: B.life
    are: [17, 18]
---
id: setting-life-is-gaining-it
title: Setting life to a higher total is a gain, which Rhox Faithmender doubles
source: Rhox Faithmender ruling of 2012-07-01
rules: ["119.5"]
for_all: {start: 1..}
cards:
  - name: Level Out
    cost: "{W}"
    type: Instant
    text: "Your life total becomes 10."
board:
  A: {life: start, mana: W, battlefield: [Rhox Faithmender], hand: [Level Out]}
play:
  - cast: Level Out
always:
  - A.life == (20 - start if start < 10 else 10)
---
id: second-remedy-does-nothing
title: Two Tainted Remedies cost no more life than one
source: Tainted Remedy ruling of 2015-06-22
rules: ["616.1f"]
players: 2..
for_all: {p: player, q: player, n: 1..}
given: [p != q]
active: p
board:
  p: {battlefield: [2 Tainted Remedy]}
play:
  - {gain_life: q, amount: n}
always:
  - q.life == 20 - n
---
id: reflections-multiply-draws
title: Two Thought Reflections turn each draw into four
source: Thought Reflection ruling of 2020-08-07
rules: ["121.2", "614.5"]
for_all: {n: 1..2}
board:
  A: {battlefield: [2 Thought Reflection]}
play:
  - {draw: A, amount: n}
always:
  - count(zone="hand", owner=A) == 4 * n
---
id: maniac-neither-wins-nor-loses
title: A draw replaced by a win that cannot happen is still no draw, so nobody loses
source: Laboratory Maniac ruling of 2021-03-19
rules: ["614.11", "704.5b"]
board:
  A: {battlefield: [Laboratory Maniac], library: []}
  B: {battlefield: [Platinum Angel]}
play:
  - {draw: A, amount: 1}
always:
  - A.in_game and B.in_game and not A.won
---
id: cage-looks-at-the-card
title: Grafdigger's Cage stops Phyrexian Metamorph and lets Sculpting Steel in as a creature
source: Grafdigger's Cage ruling of 2019-07-12
rules: ["614.17d"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {graveyard: [{card: Phyrexian Metamorph, as: metamorph}, {card: Sculpting Steel, as: steel}]}
  q: {battlefield: [Grafdigger's Cage, Ornithopter]}
play:
  - enter: metamorph
  - enter: steel
always:
  - metamorph.zone == "graveyard" and steel.zone == "battlefield"
possible:
  - steel.name == "Ornithopter"
---
id: priest-looks-at-the-permanent
title: Containment Priest exiles an artifact that would be a creature, and admits a God that would not
source: Containment Priest ruling of 2021-03-19
rules: ["614.12"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {graveyard: [{card: Howling Mine, as: mine}, {card: "Heliod, Sun-Crowned", as: god}]}
  q: {battlefield: [Containment Priest, March of the Machines]}
play:
  - enter: mine
  - enter: god
always:
  - mine.zone == "exile" and god.zone == "battlefield"
---
id: solemnity-stops-entering-counters
title: Under Solemnity persist returns a creature without its counter, again and again
source: Solemnity ruling of 2017-07-14
rules: ["122.6"]
board:
  A: {battlefield: [Solemnity, {card: Kitchen Finks, as: finks}]}
play:
  - destroy: finks
  - destroy: finks
always:
  - finks.zone == "battlefield" and finks.counters("-1/-1") == 0 and A.life == 24
---
id: anger-exiles-later-deaths
title: A creature that survives Anger of the Gods is exiled if it dies later that turn
source: Anger of the Gods ruling of 2021-03-19
rules: ["614.1a"]
board:
  A: {mana: RRR, hand: [Anger of the Gods]}
  B: {battlefield: [{card: Craw Wurm, as: today}, {card: Craw Wurm, as: tomorrow}]}
play:
  - cast: Anger of the Gods
  - sacrifice: today
  - advance: upkeep
  - sacrifice: tomorrow
always:
  - today.zone == "exile" and tomorrow.zone == "graveyard"
---
id: worship-is-no-prevention
title: Worship holds life at one against damage, which still counts in full, and not against loss of life
source: Worship ruling of 2004-10-04
rules: ["120.3"]
for_all: {n: 20..}
board:
  A: {battlefield: [{card: Child of Night, as: vampire}]}
  B: {battlefield: [Worship, Grizzly Bears]}
play:
  - {damage: B, amount: n, from: vampire}
  - check:
      - B.life == 1 and A.life == 20 + n
  - {lose_life: B, amount: 1}
always:
  - A.won
---
id: grace-does-not-stop-life-loss
title: After Angel's Grace damage stops at one life, but loss of life goes below it
source: Angel's Grace ruling of 2021-03-19
rules: ["120.3"]
for_all: {n: 20.., m: 1..}
board:
  A: {mana: W, hand: [Angel's Grace]}
play:
  - cast: Angel's Grace
  - {damage: A, amount: n}
  - {lose_life: A, amount: m}
always:
  - A.life == 1 - m and A.in_game
---
id: no-gain-no-replacement
title: After Skullcrack there is no life gain for Tainted Remedy to replace
source: Skullcrack ruling of 2013-01-24
rules: ["119.7", "614.17"]
for_all: {n: 1..}
board:
  A: {mana: RR, battlefield: [Tainted Remedy], hand: [Skullcrack]}
play:
  - {cast: Skullcrack, targets: [B]}
  - {gain_life: B, amount: n}
always:
  - B.life == 17
---
id: constrictors-add-to-any-counter
title: Each Winding Constrictor adds a counter of any kind
source: Winding Constrictor ruling of 2017-02-09
rules: ["614.5"]
for_all: {n: 1.., k: 0..}
board:
  A: {battlefield: [{card: Winding Constrictor, count: k}, {card: Howling Mine, as: mine}]}
play:
  - {add_counters: mine, kind: charge, amount: n}
always:
  - mine.counters("charge") == n + k
---
id: everything-but-a-sweeper
title: Progenitus cannot be targeted or damaged, but Day of Judgment removes it
source: Progenitus ruling of 2009-02-01
rules: ["702.16j"]
for_all: {n: 1..}
board:
  A: {mana: RWWWW, battlefield: [{card: Gray Ogre, as: ogre}], hand: [Lightning Bolt, Day of Judgment]}
  B: {battlefield: [{card: Progenitus, as: hydra}]}
play:
  - {cast: Lightning Bolt, targets: [hydra], illegal: true}
  - {damage: hydra, amount: n, from: ogre}
  - check:
      - hydra.damage == 0
  - cast: Day of Judgment
always:
  - hydra.zone == "library"
---
id: madness-works-under-rest-in-peace
title: A card discarded under Rest in Peace can still be cast for its madness cost
source: Rest in Peace ruling of 2018-03-16
rules: ["616.1", "702.35a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: BBB, battlefield: [Rest in Peace], hand: [Mind Rot]}
  q: {mana: R, hand: [Fiery Temper]}
play:
  - {cast: Mind Rot, targets: [q]}
possible:
  - p.life == 17
---
id: cage-stops-manifesting
title: Under Grafdigger's Cage not even a land can be manifested from the library
source: Grafdigger's Cage ruling of 2019-07-12
rules: ["701.40f"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: WW, hand: [Soul Summons], library: [{card: Forest, as: top}]}
  q: {battlefield: [Grafdigger's Cage]}
play:
  - cast: Soul Summons
always:
  - top.zone == "library"
---
id: priest-spares-its-companions
title: Containment Priest exiles neither itself nor a creature that enters with it
source: Containment Priest ruling of 2021-03-19
rules: ["614.12"]
board:
  A: {graveyard: [{card: Containment Priest, as: priest}, {card: Grizzly Bears, as: bear}]}
play:
  - enter: [priest, bear]
always:
  - priest.zone == bear.zone == "battlefield"
---
id: scarred-damage-vanishes
title: Under Solemnity, damage that Soul-Scar Mage turns into counters does nothing at all
source: Solemnity ruling of 2017-07-14
rules: ["614.17", "614.6"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: R, battlefield: [Solemnity, Soul-Scar Mage], hand: [Lightning Bolt]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - {cast: Lightning Bolt, targets: [bear]}
always:
  - bear.zone == "battlefield" and bear.damage == 0 and bear.toughness == 2
---
id: life-can-be-set-only-downwards
title: After Skullcrack a life total can be set lower but not higher
source: Skullcrack ruling of 2013-01-24
rules: ["119.5", "119.7"]
for_all: {start: 1..}
cards:
  - name: Level Out
    cost: "{W}"
    type: Instant
    text: "Your life total becomes 10."
board:
  A: {life: start, mana: RRW, hand: [Skullcrack, Level Out]}
play:
  - {cast: Skullcrack, targets: [B]}
  - cast: Level Out
always:
  - A.life == min(start, 10)
---
id: prevention-triggers-once-for-each-effect
title: An ability triggers once when one effect prevents the damage of two sources, and again for a second effect
rules: ["615.13"]
active: B
cards:
  - {name: Patient Monk, type: Creature — Monk, pt: 1/1, text: "Whenever damage that would be dealt to you is prevented, you gain that much life."}
  - {name: Low Wall, type: Enchantment, text: "If a Giant or Bear would deal combat damage to you, prevent 1 of that damage."}
for_all: {walls: 0..2}
board:
  A: {battlefield: [{card: Patient Monk, as: monk}, {card: Low Wall, count: walls}]}
  B: {battlefield: [{card: Hill Giant, as: giant}, {card: Grizzly Bears, as: bears}]}
play: [{attack: [[giant, A], [bears, A]]}, {advance: main2}]
always: [monk.triggered == walls, A.life == 15 + 4 * walls]
---
id: regeneration-as-the-game-ends
title: A creature regenerates in the very combat that ends the game
rules: ["614.6", "701.19a", "704.3"]
board:
  A: {battlefield: [Swamp, {card: Drudge Skeletons, as: skeletons}, {card: Hill Giant, as: giant}]}
  B: {life: 3, battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - activate: skeletons
  - attack: [[skeletons, B], [giant, B]]
  - block: [[bear, skeletons]]
  - advance: combat_damage
always: [A.won, skeletons.zone == "battlefield", skeletons.damage == 0]
