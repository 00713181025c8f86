# Official rulings drawn at random; each claim was written before it was run.

id: draw1b-1-ninja
title: A ninja takes over the attack on a planeswalker, with no choice
source: Moonblade Shinobi ruling of 2019-06-14
rules: ["702.49c"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, 3 Island], hand: [{card: Moonblade Shinobi, as: n}]}
  B: {battlefield: [{card: Jace Beleren, as: j}]}
play:
  - {attack: [[b, j]]}
  - {block: []}
  - {activate: n}
always:
  - n.attacking == j and n.tapped and b.zone == "hand"
---
id: draw1b-2-either
title: Disenchant destroys a target that went from artifact to enchantment
source: Disenchant ruling of 2004-10-04
rules: ["608.2b"]
board:
  A: {mana: WWUUUU, hand: [{card: Disenchant, as: d}, {card: One with the Stars, as: s}], battlefield: [Vedalken Orrery]}
  B: {battlefield: [{card: Ornithopter, as: o}]}
play:
  - {cast: d, targets: [o], hold: true}
  - {cast: s, targets: [o], hold: true}
  - {resolve: 1}
  - {check: [o.is_a("enchantment") and not o.is_a("artifact")]}
  - {resolve: all}
always:
  - o.zone == "graveyard"
---
id: draw1b-3-tax
title: The Wingmare's tax is added before a discount, and leaves mana value alone
source: Vryn Wingmare ruling of 2020-06-23
rules: ["601.2f", "202.3"]
board:
  A: {mana: RR, hand: [{card: Shock, as: s}], battlefield: [Vryn Wingmare, Goblin Electromancer]}
play:
  - {cast: s, targets: [B], hold: true}
always:
  - A.mana() == 1 and s.mana_value == 1
---
id: draw1b-4-uncast
title: A Sergeant that is not cast cannot be kicked
source: Sergeant-at-Arms ruling of 2024-11-08
rules: ["702.33a", "702.33d"]
board:
  A: {mana: WWWWWW, hand: [{card: Sergeant-at-Arms, as: s}]}
play:
  - {enter: s}
always:
  - count(token=True) == 0 and A.mana() == 6 and s.triggered == 0
---
id: draw1b-5-kicker
title: A discount reaches into the kicker cost, and mana value stays
source: Mold Shambler ruling of 2024-11-08
rules: ["601.2f", "202.3"]
cards: [{name: Deep Discount, type: Enchantment, text: "Creature spells you cast cost {4} less to cast."}]
board:
  A: {mana: GGG, hand: [{card: Mold Shambler, as: s}], battlefield: [Deep Discount]}
play:
  - {cast: s, using: kicker, hold: true}
  - {check: [s.mana_value == 4 and A.mana() == 1]}
  - {resolve: all}
always:
  - count(name="Deep Discount") == 0
---
id: draw1b-6-kicked
title: One kicker paid saves at most one creature from the Firestorm
source: Temporal Firestorm ruling of 2024-11-08
rules: ["702.33d"]
board:
  A: {mana: RRRRRRW, hand: [{card: Temporal Firestorm, as: f}], battlefield: [Grizzly Bears, Hill Giant]}
play:
  - {cast: f}
exactly:
  - {of: '(A.mana(), count(zone="graveyard", type="creature"))', are: ['(2, 2)', '(0, 2)', '(0, 1)']}
---
id: draw1b-7-fused
title: A fused spell with one target stolen still does its other half
source: Give // Take ruling of 2013-04-15
rules: ["608.2b", "702.102d"]
board:
  A: {mana: GGGUUU, hand: [{card: Give // Take, as: s}], battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g, counters: {"+1/+1": 2}}]}
play:
  - {cast: s, using: fuse, targets: [b, g], hold: true}
  - {gain_control: g, by: B}
always:
  - b.counters("+1/+1") == 3 and g.counters("+1/+1") == 2 and count(zone="hand", owner=A) == 0
---
id: draw1b-8-spree
title: A spree spell cannot be cast without an additional cost
source: Unfortunate Accident ruling of 2024-04-12
rules: ["702.172a"]
board:
  A: {mana: B, hand: [{card: Unfortunate Accident, as: s}], battlefield: [Grizzly Bears]}
play:
  - {cast: s, illegal: true}
---
id: draw1b-9-half
title: The Wound halves what is left after the damage
source: Grievous Wound ruling of 2024-09-20
rules: ["603.2", "120.3a"]
board:
  A: {battlefield: [{card: Grievous Wound, as: w, attached: B}]}
  B: {life: 10}
play:
  - {damage: B, amount: 1, hold: true}
  - {check: [B.life == 9]}
  - {resolve: all}
always:
  - B.life == 4
---
id: draw1b-10-generic
title: The Familiar's discount reduces an X that only black may pay
source: Nightscape Familiar ruling of 2004-10-04
rules: ["601.2f", "107.4b"]
tags: [no-verdict]
cards: [{name: Ash Leech, cost: "{X}{R}", type: Sorcery, text: "Spend only black mana on X.\n~ deals X damage to any target."}]
board:
  A: {mana: RB, hand: [{card: Ash Leech, as: s}], battlefield: [Nightscape Familiar]}
play:
  - {cast: s, targets: [B]}
exactly:
  - {of: 'B.life', are: [20, 19, 18]}
---
id: draw1b-11-count
title: The Salvo counts countered spells and those still waiting
source: Thunder Salvo ruling of 2024-04-12
rules: ["608.2h", "601.2i"]
board:
  A: {mana: RRRRR, hand: [{card: Shock, as: a}, {card: Shock, as: b}, {card: Shock, as: c}, {card: Thunder Salvo, as: s}]}
  B: {mana: UU, hand: [Counterspell], battlefield: [{card: Colossal Dreadmaw, as: d}]}
play:
  - {cast: a, targets: [B], hold: true}
  - {cast: Counterspell, targets: [a]}
  - {cast: b, targets: [B], hold: true}
  - {cast: s, targets: [d], hold: true}
  - {cast: c, targets: [B]}
always:
  - d.damage == 5
---
id: draw1b-12-awaken
title: An awaken spell leaves a stolen land alone and still makes the discard
source: Mire's Malice ruling of 2015-08-25
rules: ["608.2b", "702.113a"]
board:
  A: {mana: BBBBBB, hand: [{card: Mire's Malice, as: s}], battlefield: [{card: Wastes, as: l}]}
  B: {hand: [3 Forest]}
play:
  - {cast: s, using: awaken, targets: [B, l], hold: true}
  - {gain_control: l, by: B}
always:
  - count(zone="hand", owner=B) == 1 and not l.is_a("creature") and l.counters("+1/+1") == 0
---
id: draw1b-13-devoid
title: Devoid works in hand, graveyard and library
source: Crumble to Dust ruling of 2015-08-25
rules: ["702.114a", "604.3"]
board:
  A: {mana: G, hand: [{card: Crumble to Dust, as: h}, Ancient Stirrings], graveyard: [{card: Crumble to Dust, as: g}], library: [{card: Crumble to Dust, as: l}, {card: Shock, as: s}]}
play:
  - {cast: Ancient Stirrings}
always:
  - h.colors == "" and g.colors == "" and s.zone == "library"
exactly:
  - {of: 'l.zone', are: ['"hand"', '"library"']}
---
id: draw1b-14-armies
title: With two Armies, either one gets the counters and becomes a Zombie
source: Invade the City ruling of 2023-06-16
rules: ["701.47a"]
cards: [{name: Orc Host, type: Creature — Orc Army, pt: 1/1}]
board:
  A: {mana: UUR, hand: [Invade the City], graveyard: [2 Shock], battlefield: [{card: Woodland Changeling, as: c}, {card: Orc Host, as: o}]}
play:
  - {cast: Invade the City}
always:
  - count(token=True) == 0 and o.is_a("Orc")
exactly:
  - {of: '(c.power, o.power, o.is_a("Zombie"))', are: ['(4, 1, False)', '(2, 3, True)']}
---
id: draw1b-15-noncombat
title: Fog does not stop the Regisaur's trigger
source: Raging Regisaur ruling of 2018-01-19
rules: ["120.2b"]
board:
  A: {battlefield: [{card: Raging Regisaur, as: r}], hand: [Fog], mana: G}
play:
  - {cast: Fog}
  - {attack: [[r, B]]}
  - {advance: main2}
exactly:
  - {of: '(A.life, B.life)', are: ['(20, 19)', '(19, 20)', '(20, 20)']}
---
id: draw1b-16-respond
title: Proliferating chooses on resolution, after any response
source: Glistening Sphere ruling of 2023-02-04
rules: ["701.34a", "608.2d"]
board:
  A: {hand: [{card: Glistening Sphere, as: s}], battlefield: [{card: Grizzly Bears, as: b}]}
  B: {mana: G, hand: [Battlegrowth]}
play:
  - {enter: s, hold: true}
  - {cast: Battlegrowth, targets: [b], hold: true}
  - {resolve: 2}
always:
  - count(zone="stack") == 0
exactly:
  - {of: 'b.counters("+1/+1")', are: [1, 2]}
---
id: draw1b-17-improvise
title: Improvise pays part of an alternative cost's tax
source: Bastion Inventor ruling of 2017-02-09
rules: ["702.126b"]
board:
  A: {mana: WUBRG, hand: [{card: Bastion Inventor, as: i}], battlefield: [{card: Fist of Suns, as: f}, {card: Sphere of Resistance, as: s}]}
play:
  - {cast: i, using: alternative}
always:
  - i.zone == "battlefield" and A.mana() == 0 and count(tapped=True) == 1
---
id: draw1b-18-later
title: The Blizzard misses creatures that an opponent gets later
source: Bewildering Blizzard ruling of 2025-04-04
rules: ["611.2c"]
board:
  A: {mana: UUUUUU, hand: [Bewildering Blizzard], battlefield: [{card: Grizzly Bears, as: b}]}
  B: {battlefield: [{card: Hill Giant, as: g}], hand: [{card: Hill Giant, as: h}]}
play:
  - {cast: Bewildering Blizzard}
  - {enter: h}
  - {gain_control: b, by: B}
always:
  - g.power == 0 and h.power == 3 and b.power == 2
---
id: draw1b-19-tapped
title: Lust for War triggers on tapping for mana
source: Lust for War ruling of 2010-06-15
rules: ["603.2e"]
board:
  A: {battlefield: [{card: Lust for War, as: l, attached: e}]}
  B: {battlefield: [{card: Llanowar Elves, as: e}]}
play:
  - {activate: e}
always:
  - B.life == 17 and A.life == 20
---
id: draw1b-20-reveal
title: One Game Trail cannot be shown for another
source: Game Trail ruling of 2016-04-08
rules: ["305.6", "205.3i"]
board:
  A: {hand: [{card: Game Trail, as: a}, {card: Game Trail, as: b}]}
play:
  - {land: a}
always:
  - a.tapped and not a.is_a("Forest") and not b.is_a("Mountain")
---
id: draw1b-21-fail
title: The Call may find nothing
source: Eladamri's Call ruling of 2004-10-04
rules: ["701.23b"]
board:
  A: {mana: GW, hand: [Eladamri's Call], library: [{card: Grizzly Bears, as: b}, Forest]}
play:
  - {cast: Eladamri's Call}
exactly:
  - {of: '(b.zone, count(zone="hand"))', are: ['("hand", 1)', '("library", 0)']}
---
id: draw1b-22-value
title: Spree modes and taxes add nothing to mana value
source: Final Showdown ruling of 2024-04-12
rules: ["202.3", "702.172a"]
board:
  A: {mana: WWWWWWWWW, hand: [{card: Final Showdown, as: s}], battlefield: [Vryn Wingmare]}
  B: {mana: UU, hand: [Disdainful Stroke]}
play:
  - {cast: s, modes: [1, 2, 3], hold: true}
  - {cast: Disdainful Stroke, targets: [s], illegal: true}
always:
  - s.mana_value == 1 and A.mana() == 0
---
id: draw1b-23-swap
title: Evolve resolves when the greater stat changes from toughness to power
source: Clinging Anemones ruling of 2013-04-15
rules: ["702.100a", "603.4"]
board:
  A: {mana: U, battlefield: [{card: Clinging Anemones, as: a}], hand: [{card: Tall Ox, as: w}, Twisted Image]}
cards: [{name: Tall Ox, type: Creature — Ox, pt: 1/5}]
play:
  - {enter: w, hold: true}
  - {cast: Twisted Image, targets: [w]}
always:
  - a.counters("+1/+1") == 1 and w.power == 5 and w.toughness == 1
---
id: draw1b-24-colorless
title: A card that loses devoid is still colorless
source: Adverse Conditions ruling of 2015-08-25
rules: ["613.1e", "613.1f"]
board:
  A: {battlefield: [Yixlid Jailer], graveyard: [{card: Adverse Conditions, as: c}]}
always:
  - c.colors == "" and not c.has("devoid")
---
id: draw1b-25-cumulative
title: Sliver bonuses add up, but two mana abilities still need a tap each
source: Manaweft Sliver ruling of 2013-07-01
rules: ["113.2c"]
board:
  A: {battlefield: [{card: Manaweft Sliver, as: a}, Manaweft Sliver, 2 Muscle Sliver]}
play:
  - {activate: a, ability: 2}
  - {activate: a, illegal: true}
always:
  - a.power == 3 and A.mana() == 1
---
id: draw1b-26-prowess
title: Prowess resolves though the spell was countered
source: Jeskai Windscout ruling of 2014-09-20
rules: ["702.108a", "113.7a"]
board:
  A: {mana: R, hand: [{card: Shock, as: s}], battlefield: [{card: Jeskai Windscout, as: w}]}
  B: {mana: UU, hand: [Counterspell]}
play:
  - {cast: s, targets: [B], hold: true}
  - {cast: Counterspell, targets: [s]}
always:
  - w.power == 3 and B.life == 20
---
id: draw1b-27-phyrexian
title: The Dragon is red though paid for with life
source: Moltensteel Dragon ruling of 2011-06-01
rules: ["202.2d"]
board:
  A: {mana: CCCC, hand: [{card: Moltensteel Dragon, as: d}]}
play:
  - {cast: d, hold: true}
  - {check: [d.colors == "R"]}
  - {resolve: all}
always:
  - d.colors == "R" and A.life == 16
---
id: draw1b-28-between
title: Nothing is checked between the Augur's draw and its putting back
source: Riverwise Augur ruling of 2018-01-19
rules: ["704.4", "608.2c"]
board:
  A: {hand: [{card: Riverwise Augur, as: a}, 3 Forest], battlefield: [{card: Grim Strider, as: s}]}
play:
  - {enter: a, hold: true}
  - {resolve: 1}
always:
  - s.zone == "battlefield" and s.toughness == 2 and count(zone="hand") == 4
---
id: draw1b-29-energy
title: An energy spell that loses its target gives none, unlike Glimmer
source: Glimmer of Genius ruling of 2024-06-07
rules: ["608.2b"]
board:
  A: {mana: UUUUGG, hand: [Glimmer of Genius, Highspire Infusion], battlefield: [{card: Grizzly Bears, as: b}]}
play:
  - {cast: Highspire Infusion, targets: [b], hold: true}
  - {destroy: b}
  - {check: [A.counters("energy") == 0]}
  - {cast: Glimmer of Genius}
always:
  - A.counters("energy") == 2
---
id: draw1b-30-updated
title: Tampering also stops a creature that arrives later
source: Destructive Tampering ruling of 2020-06-23
rules: ["611.2c"]
board:
  A: {mana: RRR, hand: [Destructive Tampering], battlefield: [{card: Hill Giant, as: g}]}
  B: {hand: [{card: Grizzly Bears, as: b}, {card: Wind Drake, as: d}]}
play:
  - {cast: Destructive Tampering, modes: [2]}
  - {enter: [b, d]}
  - {attack: [[g, B]]}
  - {block: any}
exactly:
  - {of: '(len(b.blocking), len(d.blocking))', are: ['(0, 0)', '(0, 1)']}
---
id: draw1b-31-x
title: Mirrorpool's copy keeps X
source: Mirrorpool ruling of 2016-01-22
rules: ["707.10"]
board:
  A: {mana: RCCCCCC, hand: [{card: Blaze, as: s}], battlefield: [{card: Mirrorpool, as: m}]}
play:
  - {cast: s, x: 3, targets: [B], hold: true}
  - {activate: m, ability: 2, targets: [s]}
exactly:
  - {of: '(A.life, B.life)', are: ['(20, 14)', '(17, 17)']}
---
id: draw1b-32-modes
title: A spree spell and its copy keep the modes chosen on casting
source: Phantom Interference ruling of 2024-04-12
rules: ["700.2a", "700.2g"]
board:
  A: {mana: UUUUUU, hand: [{card: Phantom Interference, as: p}, Twincast]}
  B: {mana: R, hand: [{card: Shock, as: s}]}
play:
  - {cast: s, targets: [A], hold: true}
  - {cast: p, modes: [2], targets: [s], hold: true}
  - {cast: Twincast, targets: [p]}
always:
  - count(token=True) == 0
---
id: draw1b-33-aura
title: A Warhound bestowed on an opposing creature stays its caster's
source: Mogis's Warhound ruling of 2014-04-26
rules: ["303.4e"]
board:
  A: {mana: RRR, hand: [{card: Mogis's Warhound, as: w}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play:
  - {cast: w, using: bestow, targets: [b]}
  - {check: [w.controller == A and b.controller == B and b.power == 4]}
  - {destroy: b}
always:
  - w.controller == A and w.is_a("creature")
---
id: draw1b-34-renown
title: A Knight that has left does not become renowned
source: Knight of the Pilgrim's Road ruling of 2015-06-22
rules: ["702.112a", "702.112b"]
tags: [no-verdict]
board:
  A: {battlefield: [{card: Knight of the Pilgrim's Road, as: k}, {card: Relic Seeker, as: w}]}
play:
  - {attack: [[k, B], [w, B]]}
  - {advance: combat_damage, hold: true}
  - {check: [k.triggered == 1]}
  - {destroy: [k, w], hold: true}
  - {enter: k}
always:
  - w.triggered == 1 and k.counters("+1/+1") == 0
---
id: draw1b-35-addendum
title: A countered Zeal gives no flying
source: Arrester's Zeal ruling of 2024-01-12
rules: ["608.2c", "701.6a"]
board:
  A: {mana: WW, hand: [{card: Arrester's Zeal, as: z}, {card: Arrester's Zeal, as: y}], battlefield: [{card: Grizzly Bears, as: b}]}
  B: {mana: UU, hand: [Counterspell]}
play:
  - {cast: z, hold: true}
  - {check: [not b.has("flying")]}
  - {cast: Counterspell, targets: [z]}
  - {check: [not b.has("flying")]}
  - {cast: y}
always:
  - b.has("flying") and b.power == 4
---
id: draw1b-36-copy
title: Copies of a kicked Sergeant are not kicked
source: Sergeant-at-Arms ruling of 2024-11-08
rules: ["707.2", "702.33d"]
board:
  A: {mana: WWWWWWUUUUUUU, hand: [{card: Sergeant-at-Arms, as: s}, Clone, Cackling Counterpart]}
play:
  - {cast: s, using: kicker}
  - {cast: Cackling Counterpart, targets: [s]}
  - {enter: Clone}
always:
  - count(token=True) == 3
possible: [count(name="Sergeant-at-Arms") == 3]
---
id: draw1b-37-adapt
title: Adapt may be activated with a counter there, and adds none
source: Scuttlegator ruling of 2019-01-25
rules: ["701.46a"]
board:
  A: {mana: GGGGGGGG, battlefield: [{card: Scuttlegator, as: s, counters: {"+1/+1": 1}}]}
play:
  - {activate: s}
always:
  - s.counters("+1/+1") == 1 and A.mana() == 0
---
id: draw1b-38-zero
title: The Balloon copy of a creature with X has X as 0
source: The Jolly Balloon Man ruling of 2024-09-20
rules: ["107.3g", "202.3e"]
board:
  A: {mana: CCCC, hand: [{card: Endless One, as: e}], battlefield: [{card: The Jolly Balloon Man, as: j}]}
play:
  - {cast: e, x: 3}
  - {activate: j, targets: [e]}
always:
  - count(token=True) == 1
  - all(t.power == 1 and t.mana_value == 0 for t in objects(token=True))
---
id: draw1b-39-strive
title: Strive allows no targets, but not one target twice
source: Phalanx Formation ruling of 2014-04-26
rules: ["115.3", "601.2c"]
board:
  A: {mana: WWWWW, hand: [{card: Phalanx Formation, as: p}], battlefield: [{card: Grizzly Bears, as: b}]}
play:
  - {cast: p, targets: [b, b], illegal: true}
  - {cast: p}
exactly:
  - {of: '(A.mana(), b.has("double strike"))', are: ['(2, True)', '(2, False)']}
---
id: draw1b-40-token
title: A token that the Warden exiles does not return
source: Fairgrounds Warden ruling of 2016-09-20
rules: ["111.7", "111.8"]
board:
  A: {hand: [{card: Fairgrounds Warden, as: w}]}
  B: {battlefield: [{card: Grizzly Bears, as: b, token: true}]}
play:
  - {enter: w}
  - {destroy: w}
always:
  - b.zone == "gone" and count() == 0
---
id: draw1b-41-serpent
title: The Serpent wakes though the spell is countered
source: Veiled Serpent ruling of 2004-10-04
rules: ["603.2", "113.7a"]
board:
  A: {mana: UU, hand: [Counterspell], battlefield: [{card: Veiled Serpent, as: v}]}
  B: {mana: R, hand: [{card: Shock, as: s}]}
play:
  - {cast: s, targets: [A], hold: true}
  - {cast: Counterspell, targets: [s]}
always:
  - v.is_a("creature") and v.power == 4 and not v.is_a("enchantment") and A.life == 20
---
id: draw1b-42-convoke
title: An attacker tapped for convoke goes on attacking
source: Covenant of Blood ruling of 2024-01-12
rules: ["506.4b", "702.51a"]
board:
  A: {hand: [{card: Covenant of Blood, as: c}], battlefield: [{card: Serra Angel, as: a}, 6 Swamp, Vedalken Orrery]}
play:
  - {attack: [[a, B]]}
  - {cast: c, targets: [B]}
  - {check: [a.tapped and a.attacking == B]}
  - {advance: main2}
always:
  - B.life == 12
---
id: draw1b-43-scry
title: With its targets gone, Glimpse does not scry
source: Glimpse the Sun God ruling of 2013-09-15
rules: ["608.2b"]
board:
  A: {mana: WW, hand: [{card: Glimpse the Sun God, as: g}], library: [{card: Forest, as: f}, Island]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play:
  - {cast: g, x: 1, targets: [b], hold: true}
  - {destroy: b}
  - {draw: A}
always:
  - f.zone == "hand"
---
id: draw1b-44-delirium
title: Three cards with four types give delirium
source: Traverse the Ulvenwald ruling of 2025-01-24
rules: ["205.2a", "205.2b"]
board:
  A: {mana: G, hand: [{card: Traverse the Ulvenwald, as: t}], graveyard: [Ornithopter, Shock, Divination], library: [{card: Grizzly Bears, as: b}, Shock]}
play:
  - {cast: t}
exactly:
  - {of: 'b.zone', are: ['"hand"', '"library"']}
---
id: draw1b-46-token
title: A dying token triggers the Traitor
source: Nether Traitor ruling of 2021-03-19
rules: ["111.7", "603.6c"]
board:
  A: {mana: B, graveyard: [{card: Nether Traitor, as: t}], battlefield: [{card: Grizzly Bears, as: b, token: true}]}
play:
  - {destroy: b}
exactly:
  - {of: '(t.zone, A.mana())', are: ['("battlefield", 0)', '("graveyard", 1)']}
---
id: draw1b-47-overload
title: Taxes and discounts apply to the overload cost
source: Mizzium Skin ruling of 2024-01-12
rules: ["601.2f", "202.3", "702.96a"]
board:
  A: {mana: UUU, hand: [{card: Mizzium Skin, as: s}], battlefield: [{card: Vryn Wingmare, as: w}, Vryn Wingmare, Goblin Electromancer]}
play:
  - {cast: s, using: overload, hold: true}
  - {check: [s.mana_value == 1 and A.mana() == 0]}
  - {resolve: all}
always:
  - all(c.has("hexproof") for c in objects())
---
id: draw1b-48-blockers
title: Two landfalls can force two creatures to block the Basilisk
source: Turntimber Basilisk ruling of 2009-10-01
rules: ["509.1c"]
board:
  A: {battlefield: [{card: Turntimber Basilisk, as: t}], hand: [{card: Forest, as: f}, {card: Forest, as: g}]}
  B: {battlefield: [{card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}]}
play:
  - {enter: f}
  - {enter: g}
  - {attack: [[t, B]]}
  - {advance: blockers}
exactly:
  - {of: '(len(a.blocking), len(b.blocking))', are: ['(0, 0)', '(1, 0)', '(0, 1)', '(1, 1)']}
---
id: draw1b-49-landcycling
title: Landcycling is cycling, for triggers and for bans
source: Sanctum Plowbeast ruling of 2009-05-01
rules: ["702.29f"]
board:
  A: {mana: CCCC, hand: [{card: Sanctum Plowbeast, as: p}], battlefield: [Drannith Stinger, {card: Pithing Needle, as: s, chosen: Sanctum Plowbeast}]}
play:
  - {activate: p, illegal: true}
  - {destroy: s}
  - {activate: p}
always:
  - B.life == 19
---
id: draw1b-51-construct
title: The Construct counts itself
source: Urza's Command ruling of 2022-10-14
rules: ["613.4c"]
board:
  A: {mana: UUUU, hand: [{card: Urza's Command, as: c}]}
play:
  - {cast: c, modes: [1, 3]}
always:
  - count(token=True) == 1
  - all(t.power == 1 and t.toughness == 1 and t.tapped for t in objects(token=True))
---
id: draw1b-52-amassed
title: The amassed Army is the chosen one, though it got no counters
source: Vizier of the Scorpion ruling of 2023-06-16
rules: ["701.47c"]
tags: [no-verdict]
board:
  A: {mana: BBRR, hand: [{card: Vizier of the Scorpion, as: v}, {card: Solemnity, as: s}, Widespread Brutality]}
  B: {battlefield: [{card: Colossal Dreadmaw, as: d}]}
play:
  - {enter: v}
  - {enter: s}
  - {cast: Widespread Brutality}
always:
  - d.zone == "graveyard"
  - all(t.power == 1 for t in objects(token=True))
---
id: draw1b-53-graveyard
title: With nothing to take from the hand, a graveyard card must still go
source: Dreams of Steel and Oil ruling of 2022-10-14
rules: ["608.2c", "609.3"]
board:
  A: {mana: B, hand: [Dreams of Steel and Oil]}
  B: {hand: [{card: Shock, as: s}], graveyard: [{card: Grizzly Bears, as: b}, {card: Sol Ring, as: r}, Forest]}
play:
  - {cast: Dreams of Steel and Oil}
always:
  - s.zone == "hand"
exactly:
  - {of: '(b.zone, r.zone)', are: ['("exile", "graveyard")', '("graveyard", "exile")']}
---
id: draw1b-54-destroyed
title: The Gearhulk gains life for a creature exiled instead, not for an indestructible one
source: Noxious Gearhulk ruling of 2016-09-20
rules: ["701.8a", "702.12b", "614.6"]
board:
  A: {hand: [{card: Noxious Gearhulk, as: n}], battlefield: [Rest in Peace]}
  B: {battlefield: [{card: Darksteel Myr, as: m}, {card: Hill Giant, as: g}]}
play:
  - {enter: n}
exactly:
  - {of: '(A.life, g.zone)', are: ['(20, "battlefield")', '(23, "exile")']}
---
id: draw1b-55-tapped
title: An artifact tapped for improvise keeps working
source: Herald of Anguish ruling of 2017-02-09
rules: ["702.126a", "110.5"]
board:
  A: {mana: BBBBBB, hand: [{card: Herald of Anguish, as: h}, {card: Ornithopter, as: o}], battlefield: [{card: Chief of the Foundry, as: c}]}
play:
  - {cast: h}
  - {enter: o}
always:
  - c.tapped and o.power == 1
---
id: draw1b-56-hand
title: Fuse is not allowed from the library
source: Toil // Trouble ruling of 2013-04-15
rules: ["702.102a"]
board:
  A: {mana: BBBRRR, library: [{card: Toil // Trouble, as: t}, 5 Wastes], battlefield: [Future Sight]}
play:
  - {cast: t, using: fuse, illegal: true}
  - {cast: t}
always:
  - A.mana() == 3
---
id: draw1b-57-army
title: The Army enters as a 0/0, before its counters
source: Angrath, Captain of Chaos ruling of 2023-06-16
rules: ["701.47a", "603.6a"]
board:
  A: {battlefield: [{card: "Angrath, Captain of Chaos", as: a}, {card: Mentor of the Meek, as: m}, Glorious Anthem, {card: Elemental Bond, as: e}]}
play:
  - {activate: a}
always:
  - m.triggered == 1 and e.triggered == 0
  - all(t.power == 3 for t in objects(token=True))
---
id: draw1b-58-counters
title: Evolve sees the counters a creature enters with
source: Clinging Anemones ruling of 2013-04-15
rules: ["702.100a", "614.1c"]
board:
  A: {battlefield: [{card: Clinging Anemones, as: a}], hand: [{card: Spike Feeder, as: s}]}
play:
  - {enter: s}
always:
  - a.counters("+1/+1") == 1
---
id: draw1b-59-zones
title: The Revenant has its size in every zone
source: Revenant ruling of 2020-11-10
rules: ["604.3"]
board:
  A: {hand: [{card: Revenant, as: h}], graveyard: [{card: Revenant, as: g}, 2 Grizzly Bears, Shock], exile: [{card: Revenant, as: e}], library: [{card: Revenant, as: l}]}
always:
  - h.power == 3 and g.toughness == 3 and e.power == 3 and l.power == 3
---
id: draw1b-60-untapped
title: The Emissary stays untapped when its tapped host dies
source: Nylea's Emissary ruling of 2013-09-15
rules: ["702.103f", "110.5"]
board:
  A: {mana: GGGGGG, hand: [{card: Nylea's Emissary, as: e}], battlefield: [{card: Grizzly Bears, as: b}]}
play:
  - {cast: e, using: bestow, targets: [b]}
  - {attack: [[b, B]]}
  - {check: [b.tapped and not e.tapped]}
  - {destroy: b}
always:
  - e.is_a("creature") and not e.tapped and e.attacking == None
---
id: draw1b-61-swamp
title: Only the land type makes a Swamp
source: Dread Presence ruling of 2019-07-12
rules: ["205.3i"]
board:
  A: {battlefield: [{card: Dread Presence, as: d}], hand: [{card: Bojuka Bog, as: b}, {card: Watery Grave, as: w}]}
play:
  - {enter: b}
  - {check: [d.triggered == 0]}
  - {enter: w}
always:
  - d.triggered == 1
---
id: draw1b-62-god
title: A God that stops being a creature is out of combat for good
source: Purphoros, Bronze-Blooded ruling of 2020-01-24
rules: ["506.4"]
board:
  A: {battlefield: [{card: "Purphoros, Bronze-Blooded", as: p}, {card: Ball Lightning, as: b}, Raging Goblin], hand: [{card: Ball Lightning, as: c}]}
play:
  - {attack: [[p, B]]}
  - {destroy: b}
  - {enter: c}
  - {check: [p.is_a("creature") and p.attacking == None]}
  - {advance: main2}
always:
  - B.life == 20
---
id: draw1b-63-adventure
title: Leave to cast creatures from the library does not cover Swift End
source: Murderous Rider // Swift End ruling of 2019-10-04
rules: ["715.3a"]
board:
  A: {mana: BBB, library: [{card: Murderous Rider, as: r}, Wastes], battlefield: [Garruk's Horde]}
play:
  - {cast: Swift End, illegal: true}
  - {cast: r}
always:
  - r.zone == "battlefield" and A.life == 20
---
id: draw1b-64-itself
title: The Outfitter may arm itself
source: Kor Outfitter ruling of 2009-10-01
rules: ["115.1d", "603.3d"]
board:
  A: {hand: [{card: Kor Outfitter, as: k}], battlefield: [{card: Bonesplitter, as: b}]}
play:
  - {enter: k}
exactly:
  - {of: 'b.attached_to', are: [k, None]}
---
id: draw1b-65-spectacle
title: Spectacle works after the lost life is regained
source: Hackrobat ruling of 2024-01-12
rules: ["702.137a"]
board:
  A: {mana: BR, hand: [{card: Hackrobat, as: h}]}
play:
  - {cast: h, illegal: true}
  - {lose_life: B, amount: 1}
  - {gain_life: B, amount: 2}
  - {cast: h, using: spectacle}
always:
  - h.zone == "battlefield"
---
id: draw1b-66-fizzle
title: With an illegal target, the Strike causes no discard
source: Assassin's Strike ruling of 2012-10-01
rules: ["608.2b"]
board:
  A: {mana: BBBBBB, hand: [{card: Assassin's Strike, as: s}]}
  B: {mana: U, battlefield: [{card: Grizzly Bears, as: b}], hand: [Mizzium Skin, {card: Forest, as: f}]}
play:
  - {cast: s, targets: [b], hold: true}
  - {cast: Mizzium Skin, targets: [b]}
always:
  - b.zone == "battlefield" and f.zone == "hand"
---
id: draw1b-67-blocked
title: Shrinking the blocker does not unblock the Stalwart
source: Rhonas's Stalwart ruling of 2017-07-14
rules: ["509.1h", "506.4a"]
board:
  A: {battlefield: [{card: Rhonas's Stalwart, as: s}, Swamp], hand: [Disfigure]}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play:
  - {attack: [[s, B]]}
  - {block: [[g, s]]}
  - {cast: Disfigure, targets: [g]}
  - {advance: main2}
always:
  - B.life == 20 and g.zone == "graveyard"
exactly:
  - {of: '(s.power, s.damage)', are: ['(2, 1)', '(3, 1)']}
---
id: draw1b-68-suspend
title: A suspended spell picks its target when cast
source: Knight of Sursi ruling of 2024-02-02
rules: ["702.62a", "601.2c"]
board:
  A: {mana: WR, hand: [{card: Knight of Sursi, as: k}, {card: Rift Bolt, as: r}]}
  B: {hand: [{card: Hill Giant, as: g}]}
play:
  - {suspend: k}
  - {suspend: r}
  - {enter: g}
  - {advance: {turn: 3, step: draw}}
always:
  - k.counters("time") == 2
exactly:
  - {of: '(g.zone, A.life, B.life)', are: ['("graveyard", 20, 20)', '("battlefield", 17, 20)', '("battlefield", 20, 17)', '("battlefield", 20, 20)']}
---
id: draw1b-69-command
title: A Command fails only if it has targets and all are illegal
source: Atarka's Command ruling of 2015-02-25
rules: ["608.2b"]
board:
  A: {mana: RGUUUUUUUU, hand: [{card: Atarka's Command, as: a}, {card: Cryptic Command, as: c}, {card: Cryptic Command, as: d}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}
play:
  - {cast: c, modes: [2, 4], targets: [b], hold: true}
  - {destroy: b}
  - {cast: a, modes: [1, 2], hold: true}
  - {cast: d, modes: [1, 2], targets: [a, g], hold: true}
  - {destroy: g}
always:
  - count(zone="hand") == 0 and B.life == 20 and g.zone == "graveyard"
---
id: draw1b-70-free
title: X is 0 for a card cast free from the Vault
source: Oracle's Vault ruling of 2017-04-18
rules: ["107.3b"]
board:
  A: {mana: RRRR, battlefield: [{card: Oracle's Vault, as: v, counters: {brick: 3}}], library: [{card: Blaze, as: b}, Wastes]}
play:
  - {activate: v, ability: 2}
  - {cast: b, x: 1, illegal: true}
  - {cast: b, targets: [B]}
always:
  - B.life == 20 and A.mana() == 4 and b.zone == "graveyard"
---
id: draw1b-71-types
title: The Scribe counts types, not cards
source: Manic Scribe ruling of 2016-04-08
rules: ["205.2b", "603.4"]
board:
  A: {battlefield: [{card: Manic Scribe, as: m}], graveyard: [Ornithopter, Shock, Divination]}
  B: {battlefield: [{card: Manic Scribe, as: n}], graveyard: [Grizzly Bears, 2 Shock, Divination], library: [9 Shock]}
play:
  - {advance: {turn: 3, step: draw}}
always:
  - count(zone="graveyard", owner=B) == 7 and count(zone="graveyard", owner=A) == 3
---
id: draw1b-72-snow
title: Land Tax finds snow basics
source: Land Tax ruling of 2006-10-15
rules: ["205.4c"]
board:
  A: {battlefield: [Land Tax], library: [{card: Snow-Covered Plains, as: p}, {card: Snow-Covered Island, as: i}, {card: Tundra, as: t}]}
  B: {battlefield: [Forest]}
active: B
play:
  - {advance: {turn: 2, step: upkeep}}
always:
  - t.zone == "library"
exactly:
  - {of: 'count(zone="hand", owner=A)', are: [0, 1, 2]}
---
id: draw1b-73-blank
title: A token copy of a face-down creature is a face-up blank 2/2
source: Clone Legion ruling of 2015-02-25
rules: ["707.2", "708.2"]
board:
  A: {mana: UUUUUUUUU, hand: [Clone Legion]}
  B: {battlefield: [{card: Serra Angel, as: a, face_down: manifest}]}
play:
  - {cast: Clone Legion, targets: [B]}
always:
  - count(token=True, controller=A) == 1
  - all(not t.face_down and t.name == "" and t.power == 2 and t.colors == "" and not t.has("flying") and not t.is_a("Angel") for t in objects(token=True))
---
id: draw1b-74-morph
title: The face-down Ripper is blank, but can be given things
source: Ruthless Ripper ruling of 2014-09-20
rules: ["702.37c", "708.2"]
board:
  A: {mana: CCCU, hand: [{card: Ruthless Ripper, as: r}, Jump]}
play:
  - {cast: r, using: morph}
  - {cast: Jump, targets: [r]}
always:
  - r.name == "" and r.power == 2 and r.toughness == 2 and r.colors == "" and r.mana_value == 0
  - r.has("flying") and not r.has("deathtouch") and not r.is_a("Human")
---
id: draw1b-75-retarget
title: A copy of a strive spell has as many targets, any of them changed
source: Harness by Force ruling of 2014-04-26
rules: ["707.10c", "115.7d"]
board:
  A: {mana: RRRRRRUU, hand: [{card: Harness by Force, as: h}, Twincast]}
  B: {battlefield: [{card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}, Wind Drake, Serra Angel, Gray Ogre]}
play:
  - {cast: h, targets: [a, b], hold: true}
  - {cast: Twincast, targets: [h], hold: true}
  - {resolve: 2}
  - {check: [count(controller=A) == 2]}
  - {resolve: all}
exactly:
  - {of: 'count(controller=A)', are: [2, 3, 4]}
---
id: draw1b-76-escape
title: A tax adds to the escape cost and not to mana value
source: Underworld Rage-Hound ruling of 2020-01-24
rules: ["601.2f", "202.3", "702.138a"]
board:
  A: {mana: RRRRRR, graveyard: [{card: Underworld Rage-Hound, as: h}, 3 Forest], battlefield: [Sphere of Resistance]}
play:
  - {cast: h, using: escape, hold: true}
  - {check: [h.mana_value == 2 and A.mana() == 1]}
  - {resolve: all}
always:
  - h.counters("+1/+1") == 1
---
id: draw1b-77-manifest
title: With no abilities, a manifest still turns up and a morph does not
source: Conductive Machete ruling of 2024-09-20
rules: ["701.40b", "702.37e"]
board:
  A: {mana: GGGGGGGG, hand: [{card: Conductive Machete, as: m}], library: [{card: Grizzly Bears, as: b}], battlefield: [Humility, {card: Pine Walker, as: w, face_down: morph}]}
play:
  - {enter: m}
  - {turn_face_up: w, illegal: true}
  - {turn_face_up: b}
always:
  - not b.face_down and m.attached_to == b and A.mana() == 6
---
id: draw1b-78-look
title: Only the Rangers' controller sees the top card, on any turn
source: Verge Rangers ruling of 2020-04-17
rules: ["401.5"]
active: B
board:
  A: {battlefield: [Verge Rangers], library: [{card: Forest, as: f}, {card: Island, as: i}]}
always:
  - f.visible_to(A) and not f.visible_to(B) and not i.visible_to(A)
---
id: draw1b-79-germ
title: The Germ enters as a 0/0 and survives
source: Flayer Husk ruling of 2020-08-07
rules: ["702.92a", "704.4"]
board:
  A: {hand: [{card: Flayer Husk, as: h}], battlefield: [{card: Mentor of the Meek, as: m}, 2 Glorious Anthem, {card: Elemental Bond, as: e}]}
  B: {hand: [{card: Flayer Husk, as: k}]}
play:
  - {enter: h}
  - {enter: k}
always:
  - m.triggered == 1 and e.triggered == 0 and h.attached_to.power == 3 and k.attached_to.toughness == 1
---
id: draw1b-80-targets
title: The Fissure needs its opponent always, and a land only for awaken
source: Encircling Fissure ruling of 2015-08-25
rules: ["601.2c", "702.113b"]
board:
  A: {mana: WWWWWWWW, hand: [{card: Encircling Fissure, as: a}, {card: Encircling Fissure, as: b}, {card: Wastes, as: w}]}
  B: {hand: [{card: Leyline of Sanctity, as: l}]}
play:
  - {cast: a, using: awaken, illegal: true}
  - {cast: a}
  - {enter: [w, l]}
  - {cast: b, illegal: true}
always:
  - A.mana() == 5
---
id: draw1b-81-unleash
title: A blocking Cackler given a counter still blocks
source: Rakdos Cackler ruling of 2013-04-15
rules: ["506.4a", "702.98a"]
board:
  A: {battlefield: [{card: Raging Goblin, as: g}]}
  B: {battlefield: [{card: Rakdos Cackler, as: c}]}
play:
  - {attack: [[g, B]]}
  - {block: [[c, g]]}
  - {add_counters: c, kind: "+1/+1", amount: 1}
  - {check: [g in c.blocking]}
  - {advance: main2}
always:
  - g.zone == "graveyard" and c.damage == 1 and B.life == 20
---
id: draw1b-82-both
title: Both modes may aim at one player, who draws before milling
source: Drown in Dreams ruling of 2021-09-24
rules: ["700.2c", "608.2c"]
format: commander
board:
  A: {mana: UUUU, hand: [{card: Drown in Dreams, as: d}], battlefield: [{card: "Isamaru, Hound of Konda", as: c, commander: true}], library: [{card: Forest, as: f}, {card: Island, as: i}, 3 Wastes]}
play:
  - {cast: d, x: 1, modes: [1, 2]}
exactly:
  - {of: '(f.zone, i.zone)', are: ['("hand", "graveyard")', '("hand", "library")', '("graveyard", "graveyard")', '("library", "library")']}
---
id: draw1b-83-timestamps
title: Of the Toad and Spellbook, the later sets the hand size
source: Twenty-Toed Toad ruling of 2024-07-26
rules: ["613.11", "402.2"]
tags: [no-verdict]
for_all: {late: bool}
board:
  A: {battlefield: [{card: Twenty-Toed Toad, as: t, timestamp: 9 if late else 1}, {card: Spellbook, as: s, timestamp: 5}], hand: [22 Wastes]}
play:
  - {advance: {turn: 2, step: upkeep}}
always:
  - count(zone="hand", owner=A) == (20 if late else 22)
---
id: draw1b-84-treasure
title: A sacrificed artifact token triggers the Master
source: Marionette Master ruling of 2016-09-20
rules: ["111.7", "603.6c"]
board:
  A: {battlefield: [Marionette Master, {card: Ornithopter, as: o, token: true}, {card: Ornithopter, as: p, token: true, owner: B}]}
play:
  - {sacrifice: o}
  - {destroy: p}
always:
  - B.life == 18
---
id: draw1b-85-x
title: Dual Casting's copy keeps X
source: Dual Casting ruling of 2012-05-01
rules: ["707.10"]
board:
  A: {mana: RRRR, hand: [{card: Earthquake, as: e}], battlefield: [{card: Wind Drake, as: d}, {card: Dual Casting, as: c, attached: d}]}
play:
  - {cast: e, x: 2, hold: true}
  - {activate: d, targets: [e]}
always:
  - A.life == 16 and B.life == 16
---
id: draw1b-86-kicker
title: Doublecast's copy is kicked just when the original was
source: Doublecast ruling of 2018-07-13
rules: ["707.10"]
board:
  A: {mana: RRRRRRRRRRR, hand: [Doublecast, {card: Burst Lightning, as: b}]}
play:
  - {cast: Doublecast}
  - {cast: b, targets: [B]}
exactly:
  - {of: '(A.mana(), A.life + B.life)', are: ['(8, 36)', '(4, 32)']}
---
id: draw1b-87-zero
title: With X as 0 the Dockhand moves nothing
source: Merchant's Dockhand ruling of 2017-02-09
rules: ["107.3a"]
board:
  A: {mana: UUUU, battlefield: [{card: Merchant's Dockhand, as: d}], library: [{card: Forest, as: f}, Island]}
play:
  - {activate: d, x: 0}
  - {check: [count(zone="hand") == 0 and not f.visible_to(A)]}
  - {draw: A}
always:
  - f.zone == "hand" and d.tapped
---
id: draw1b-88-afflict
title: Afflict triggers once for two blockers
source: Wildfire Eternal ruling of 2017-07-14
rules: ["702.130a", "509.3c"]
board:
  A: {battlefield: [{card: Wildfire Eternal, as: w}]}
  B: {battlefield: [{card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}]}
play:
  - {attack: [[w, B]]}
  - {block: [[a, w], [b, w]]}
always:
  - B.life == 16
---
id: draw1b-89-undying
title: A creature that dies with Mikaeus still comes back
source: Mikaeus, the Unhallowed ruling of 2018-12-07
rules: ["603.10a", "702.93a"]
board:
  A: {battlefield: [{card: "Mikaeus, the Unhallowed", as: m}, {card: Grizzly Bears, as: b}, {card: Elite Vanguard, as: h}]}
play:
  - {destroy: [m, b, h]}
always:
  - b.zone == "battlefield" and b.power == 3 and m.zone == "graveyard" and h.zone == "graveyard"
---
id: draw1b-90-delve
title: Delve pays a tax on top of an alternative cost
source: Gurmag Angler ruling of 2021-03-19
rules: ["702.66b"]
board:
  A: {hand: [{card: Gurmag Angler, as: a}], graveyard: [3 Forest], battlefield: [Rooftop Storm, Sphere of Resistance]}
play:
  - {cast: a}
always:
  - a.zone == "battlefield" and count(zone="exile") == 1
---
id: draw1b-91-colorless
title: The Grafstone makes no mana from colorless cards
source: Corrupted Grafstone ruling of 2016-04-08
rules: ["105.4", "106.5"]
board:
  A: {battlefield: [{card: Corrupted Grafstone, as: g}], graveyard: [Ornithopter, Crumble to Dust]}
  B: {battlefield: [{card: Corrupted Grafstone, as: h}], graveyard: [Ornithopter, Shock]}
play:
  - {activate: g}
  - {activate: h}
always:
  - A.mana() == 0 and B.pool == "R"
---
id: draw1b-92-order
title: Spree modes happen in printed order, however they were named
source: Rustler Rampage ruling of 2024-04-12
rules: ["608.2c", "700.2"]
cards: [{name: Drill Bell, type: Enchantment, text: "Whenever a creature with double strike becomes untapped, you gain 1 life."}]
board:
  A: {mana: WWW, hand: [{card: Rustler Rampage, as: r}], battlefield: [{card: Grizzly Bears, as: b, tapped: true}, Drill Bell]}
play:
  - {cast: r, modes: [2, 1], targets: [A, b]}
always:
  - not b.tapped and b.has("double strike") and A.life == 20
---
id: draw1b-93-first
title: Ruric Thar's damage comes first, and survives a counter
source: Ruric Thar, the Unbowed ruling of 2018-03-16
rules: ["603.3", "113.7a"]
board:
  A: {mana: RR, hand: [{card: Shock, as: s}, {card: Shock, as: t}], battlefield: ["Ruric Thar, the Unbowed"]}
  B: {mana: UU, hand: [Counterspell]}
play:
  - {cast: s, targets: [B], hold: true}
  - {resolve: 1}
  - {check: [A.life == 14 and B.life == 20]}
  - {resolve: all}
  - {cast: t, targets: [B], hold: true}
  - {cast: Counterspell, targets: [t]}
always:
  - A.life == 8 and B.life == 12
---
id: draw1b-94-morph
title: The Stroke cannot target a face-down spell
source: Disdainful Stroke ruling of 2021-03-19
rules: ["708.4", "202.3a"]
board:
  A: {mana: CCC, hand: [{card: Pine Walker, as: w}]}
  B: {mana: UU, hand: [Disdainful Stroke]}
play:
  - {cast: w, using: morph, hold: true}
  - {cast: Disdainful Stroke, illegal: true}
always:
  - w.mana_value == 0
---
id: draw1b-95-once
title: The Tender makes one mana a color
source: Bloom Tender ruling of 2025-11-17
rules: ["105.1", "106.1a"]
board:
  A: {battlefield: [{card: Bloom Tender, as: t}, 2 Grizzly Bears, Fusion Elemental, Hill Giant, Ornithopter]}
play:
  - {activate: t}
always:
  - A.pool == "WUBRG"
---
id: draw1b-96-cycle
title: The Sojourners cycle with no creature around
source: Naya Sojourners ruling of 2009-05-01
rules: ["702.29a", "603.3d"]
board:
  A: {mana: GGG, hand: [{card: Naya Sojourners, as: s}]}
play:
  - {activate: s}
always:
  - s.zone == "graveyard" and count(zone="hand") == 1
---
id: draw1b-97-random
title: With no creature to find, Ajani randomizes the library
source: Ajani, Valiant Protector ruling of 2017-02-09
rules: ["701.20a", "609.3"]
board:
  A: {battlefield: [{card: "Ajani, Valiant Protector", as: a}], library: [{card: Forest, as: f}, {card: Island, as: i}, {card: Shock, as: s}]}
play:
  - {activate: a, ability: 2}
  - {check: [count(zone="hand") == 0]}
  - {draw: A}
exactly:
  - {of: '(f.zone, i.zone, s.zone)', are: ['("hand", "library", "library")', '("library", "hand", "library")', '("library", "library", "hand")']}
---
id: draw1b-98-blocked
title: The Slagwurm stays blocked after eating its blockers
source: Engulfing Slagwurm ruling of 2011-01-01
rules: ["509.1h", "510.1c"]
board:
  A: {battlefield: [{card: Engulfing Slagwurm, as: w}]}
  B: {battlefield: [{card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}]}
play:
  - {attack: [[w, B]]}
  - {block: [[a, w], [b, w]]}
  - {advance: main2}
always:
  - B.life == 20 and A.life == 25 and w.damage == 0
---
id: draw1b-99-moved
title: The counter goes where the Aura is on resolution
source: Forced Adaptation ruling of 2013-01-24
rules: ["608.2h", "303.4m"]
active: B
board:
  A: {battlefield: [{card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}, {card: Forced Adaptation, as: f, attached: a}, 2 Island], hand: [Aura Graft]}
play:
  - {advance: {turn: 2, step: upkeep}, hold: true}
  - {cast: Aura Graft, targets: [f]}
always:
  - a.counters("+1/+1") == 0 and b.counters("+1/+1") == 1
---
id: draw1b-100-source
title: The Coast's damage is from a colorless source
source: Yavimaya Coast ruling of 2015-06-22
rules: ["202.2b", "120.7"]
board:
  A: {battlefield: [{card: Yavimaya Coast, as: c}, Sphere of Duty, Sphere of Reason]}
play:
  - {activate: c, ability: 2}
always:
  - A.life == 19 and c.colors == ""
---
id: draw1b-101-tapped
title: Tamiyo can hold down what is already tapped
source: Tamiyo, the Moon Sage ruling of 2013-07-01
rules: ["502.3", "701.26a"]
board:
  A: {battlefield: [{card: "Tamiyo, the Moon Sage", as: t}]}
  B: {battlefield: [{card: Forest, as: f, tapped: true}]}
play:
  - {activate: t, ability: 1, targets: [f]}
  - {advance: {turn: 2, step: upkeep}}
  - {check: [f.tapped]}
  - {advance: {turn: 4, step: upkeep}}
always:
  - not f.tapped
---
id: draw1b-102-twice
title: Two arrivals trigger evolve twice, but the second check fails
source: Battering Krasis ruling of 2013-04-15
rules: ["702.100a", "603.4"]
board:
  A: {battlefield: [{card: Battering Krasis, as: k}], hand: [{card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}]}
play:
  - {enter: [a, b]}
always:
  - k.triggered == 2 and k.counters("+1/+1") == 1
