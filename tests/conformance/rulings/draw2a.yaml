# Official rulings drawn at random, each claim written before it was run. Model-labelled.

id: draw2a-1-set
title: A life total can be set lower but not higher
source: Havoc Festival ruling of 2012-10-01
rules: ["119.5", "119.7"]
cards: [{name: Level Out, cost: "{W}", type: Instant, text: Each player's life total becomes 10.}]
board: {A: {life: 4, mana: W, hand: [Level Out], battlefield: [{card: Havoc Festival, as: h}]}}
play: [{cast: Level Out}]
always: A.life == 4 and B.life == 10
---
id: draw2a-2-crown
title: The active player takes the crown of a monarch killed in combat
source: Faramir, Steward of Gondor ruling of 2023-06-16
rules: ["725.4"]
players: [A, B, C]
board: {A: {battlefield: [{card: "Faramir, Steward of Gondor", as: f}, {card: Hill Giant, as: g}]}, B: {life: 3, battlefield: [{card: "Faramir, Steward of Gondor", as: e}], hand: [{card: Jedit Ojanen, as: j}]}}
play: [{enter: j}, {attack: [[g, B]]}, {advance: end}]
always: not B.in_game and count(type="Soldier", controller=A) == 2
---
id: draw2a-3-shadow
title: Shadow twice is blocked by shadow once
source: Faceless Devourer ruling of 2021-03-19
rules: ["702.28c"]
board: {A: {mana: U, hand: [Shadow Rift], battlefield: [{card: Faceless Devourer, as: d}]}, B: {battlefield: [{card: Soltari Foot Soldier, as: s}, {card: Grizzly Bears, as: b}]}}
play: [{cast: Shadow Rift, targets: [d]}, {attack: [[d, B]]}, {block: [[b, d]], illegal: true}, {block: [[s, d]]}]
always: s.blocking == [d]
---
id: draw2a-5-animate
title: An animated land has not entered
source: Guardian Zendikon ruling of 2010-03-01
rules: ["603.6a"]
board: {A: {mana: WWW, hand: [{card: Guardian Zendikon, as: z}], battlefield: [Soul Warden, {card: Plains, as: p, tapped: true}]}}
play: [{cast: z, targets: [p]}]
always: A.life == 20 and p.toughness == 6
---
id: draw2a-6-negative
title: Negative power lowers the total
source: Circle of Elders ruling of 2015-02-25
rules: ["107.1b"]
board: {A: {mana: U, hand: [Hydrosurge], battlefield: [{card: Circle of Elders, as: c}, Colossal Dreadmaw, {card: Hill Giant, as: g}, {card: Savannah Lions, as: l}]}}
play: [{cast: Hydrosurge, targets: [g]}, {destroy: l}, {activate: c, illegal: true}, {enter: l}, {activate: c}]
always: A.pool == "CCC" and g.power == -2
---
id: draw2a-7-same
title: Turning face up keeps Auras and targets
source: Glitch Interpreter ruling of 2024-09-20
rules: ["708.8"]
board: {A: {mana: UUUG, hand: [Giant Growth], battlefield: [{card: Glitch Interpreter, as: g, face_down: manifest}, {card: Holy Strength, as: h, attached: g}]}}
play: [{cast: Giant Growth, targets: [g], hold: true}, {turn_face_up: g, hold: true}, {resolve: all}]
always: g.power == 6 and h.attached_to == g and not g.new_object and not g.face_down
---
id: draw2a-8-end
title: Ending the turn exiles a spell that cannot be countered
source: Day's Undoing ruling of 2015-06-22
rules: ["724.1b"]
board: {A: {mana: UUURG, hand: [{card: Day's Undoing, as: d}], battlefield: [Vedalken Orrery]}, B: {mana: BG, hand: [{card: Abrupt Decay, as: x}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: x, targets: [b], hold: true}, {cast: d, hold: true}, {resolve: all}]
always: x.zone == "exile" and d.zone == "exile" and b.zone == "battlefield"
---
id: draw2a-9-ground
title: The Hammer fits a creature that never flew
source: Colossus Hammer ruling of 2019-07-12
rules: ["702.6a"]
board: {A: {mana: {C: 8}, battlefield: [{card: Colossus Hammer, as: h}, {card: Grizzly Bears, as: b}]}}
play: [{activate: h, targets: [b]}]
always: b.power == 12 and not b.has("flying")
---
id: draw2a-10-first
title: The enchantment wakes too late to be targeted, and though the spell is countered
source: Riddleform ruling of 2020-06-23
rules: ["603.3", "601.2c"]
board: {A: {mana: G, hand: [{card: Giant Growth, as: g}], battlefield: [{card: Riddleform, as: r}, {card: Grizzly Bears, as: b}]}, B: {mana: UU, hand: [Counterspell]}}
play: [{cast: g, targets: [r], illegal: true}, {cast: g, targets: [b], hold: true}, {cast: Counterspell, targets: [g]}]
exactly: {of: '(r.is_a("creature"), b.power)', are: ['(True, 2)', '(False, 2)']}
---
id: draw2a-11-stifle
title: A countered unearth exile does not return, but the replacement stays
source: Terisian Mindbreaker ruling of 2022-10-14
rules: ["702.84a", "603.7b"]
board: {A: {mana: UUUU, graveyard: [{card: Terisian Mindbreaker, as: m}], hand: [Stifle], battlefield: [Island]}}
play: [{activate: m}, {advance: end, hold: true}, {cast: Stifle}, {advance: {turn: 3, step: main1}}, {check: ['m.zone == "battlefield"']}, {destroy: m}]
always: m.zone == "exile"
---
id: draw2a-12-thrulls
title: Fewer Thrulls on resolution do not save the Breeder
source: Endrek Sahr, Master Breeder ruling of 2006-09-25
rules: ["603.8"]
board: {A: {battlefield: [{card: "Endrek Sahr, Master Breeder", as: e}, 6 Basal Thrull], hand: [{card: Basal Thrull, as: t}]}}
play: [{enter: t, hold: true}, {destroy: t, hold: true}, {check: ['e.zone == "battlefield"']}, {resolve: all}]
always: e.zone == "graveyard" and count(type="Thrull") == 6
---
id: draw2a-13-both
title: Two abilities each hand on the same counters
source: Dockworker Drone ruling of 2025-07-25
rules: ["122.8"]
cards: [{name: Keepsake Urn, cost: "{1}", type: Artifact, text: "Whenever a creature you control dies, put its counters on this artifact."}]
board: {A: {battlefield: [{card: Dockworker Drone, as: d, counters: {"+1/+1": 2, oil: 1}}, {card: Keepsake Urn, as: o}, {card: Grizzly Bears, as: b}]}}
play: [{destroy: d}]
always: b.power == 4 and o.counters("+1/+1") == 2 and o.counters("oil") == 1 and b.counters("oil") == 1
---
id: draw2a-14-delve
title: Delve leaves the mana value alone
source: Become Immense ruling of 2021-03-19
rules: ["202.3", "702.66b"]
board: {A: {mana: G, hand: [{card: Become Immense, as: i}], graveyard: [5 Forest], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: i, targets: [b], hold: true}, {check: ['i.mana_value == 6 and count(zone="exile") == 5']}, {resolve: all}]
always: b.power == 8
---
id: draw2a-15-between
title: A drawn artifact comes too late to stop the discard
source: Tezzeret's Ambition ruling of 2016-09-20
rules: ["608.2c", "117.2e"]
board: {A: {mana: UUUUU, hand: [{card: Tezzeret's Ambition, as: t}], library: [3 Ornithopter, Island]}}
play: [{cast: t, hold: true}, {resolve: 1, hold: true}, {check: ['count(zone="hand") == 2']}, {cast: Ornithopter}]
always: count(zone="graveyard", name="Ornithopter") == 1
---
id: draw2a-16-twice
title: A formidable trigger checks the total again
source: Glade Watcher ruling of 2015-02-25
rules: ["603.4"]
board: {A: {battlefield: [{card: Glade Watcher, as: w}, {card: Stampeding Elk Herd, as: e}]}}
play: [{attack: [[e, B]], hold: true}, {destroy: w, hold: true}, {resolve: all}]
always: e.triggered == 1 and not e.has("trample")
---
id: draw2a-17-tax
title: Mana paid for a tax counts for converge
source: Roilmage's Trick ruling of 2015-08-25
rules: ["601.2f", "207.2c"]
board: {A: {mana: WUBRG, hand: [{card: Roilmage's Trick, as: t}]}, B: {battlefield: [Sphere of Resistance, {card: Colossal Dreadmaw, as: d}]}}
play: [{cast: t}]
always: d.power == 1
---
id: draw2a-18-zero
title: Scrying for none triggers nothing
source: Oath of Jace ruling of 2016-01-22
rules: ["701.22b"]
cards: [{name: Seer's Bell, cost: "{1}", type: Artifact, text: "Whenever you scry, you gain 1 life."}]
step: end
active: B
board: {A: {battlefield: [{card: Oath of Jace, as: o}, Seer's Bell, {card: Jace Beleren, as: j}]}}
play: [{advance: {turn: 2, step: upkeep}, hold: true}, {destroy: j, hold: true}, {resolve: all}]
always: A.life == 20 and o.triggered == 1
---
id: draw2a-19-types
title: A Scion token is an Eldrazi too
source: Drowner of Hope ruling of 2015-08-25
rules: ["205.3m"]
cards: [{name: Void Banner, cost: "{1}", type: Artifact, text: Eldrazi creatures you control get +1/+1.}]
board: {A: {hand: [{card: Drowner of Hope, as: d}], battlefield: [Void Banner]}}
play: [{enter: d}]
always: count(type="Scion") == 2 and all(s.power == 2 and s.is_a("Eldrazi") for s in objects(token=True))
---
id: draw2a-20-copy
title: The Rat's token copies copy effects and nothing else
source: Pack Rat ruling of 2024-01-12
rules: ["707.2"]
cards: [{name: Borrowed Shape, cost: "{U}", type: Instant, text: Target creature becomes a copy of another target creature until end of turn.}]
board: {A: {mana: {B: 6}, battlefield: [{card: Pack Rat, as: r, counters: {"+1/+1": 2}}, {card: Hill Giant, as: g}], hand: [2 Swamp]}, B: {mana: UG, hand: [Borrowed Shape, Giant Growth]}}
play: [{cast: Giant Growth, targets: [r]}, {activate: r}, {check: ['all(k.power == 2 for k in objects(token=True))']}, {activate: r, hold: true}, {cast: Borrowed Shape, targets: [r, g]}]
always: count(token=True, name="Hill Giant") == 1 and count(token=True, name="Pack Rat") == 1
---
id: draw2a-21-timing
title: Exiled cards keep their costs and timing
source: Hugs, Grisly Guardian ruling of 2024-07-26
rules: ["305.1", "601.3"]
board: {A: {mana: RRGGGG, hand: [{card: "Hugs, Grisly Guardian", as: h}], library: [{card: Forest, as: f}, {card: Grizzly Bears, as: b}, Wastes]}}
play: [{cast: h, x: 2}, {cast: b, illegal: true}, {advance: begin_combat}, {land: f, by: A, illegal: true}, {advance: main2}, {land: f, by: A}]
always: f.zone == "battlefield" and b.zone == "exile"
---
id: draw2a-22-fizzle
title: Without a target the Blade is not exiled
source: Arc Blade ruling of 2021-03-19
rules: ["608.2b"]
board: {A: {mana: RRRRR, hand: [{card: Arc Blade, as: a}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: a, targets: [b], hold: true}, {bounce: b}]
always: a.zone == "graveyard" and a.counters("time") == 0
---
id: draw2a-24-again
title: The token replicates too
source: Mishra's Self-Replicator ruling of 2018-04-27
rules: ["707.2"]
board: {A: {mana: CCC, hand: [2 Ornithopter], battlefield: [{card: Mishra's Self-Replicator, as: m}]}}
play: [{cast: Ornithopter}, {cast: Ornithopter}]
exactly: {of: 'count(type="Assembly-Worker")', are: [1, 2, 3, 4]}
---
id: draw2a-25-once
title: Two freezes are spent in one untap step
source: Niblis of Frost ruling of 2016-07-13
rules: ["502.3"]
board: {A: {mana: RR, hand: [2 Shock], battlefield: [{card: Niblis of Frost, as: n}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: Shock, targets: [B]}, {cast: Shock, targets: [B]}, {advance: {turn: 2, step: main1}}, {check: ['b.tapped']}, {advance: {turn: 4, step: main1}}]
always: not b.tapped
---
id: draw2a-26-partial
title: Only the target still legal gets the bonus
source: Setessan Tactics ruling of 2014-04-26
rules: ["608.2b"]
board: {A: {mana: GGG, hand: [{card: Setessan Tactics, as: s}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {mana: G, battlefield: [{card: Hill Giant, as: g}], hand: [Ranger's Guile]}}
play: [{cast: s, targets: [b, g], hold: true}, {cast: Ranger's Guile, targets: [g]}, {activate: g, illegal: true}]
always: b.power == 3 and g.power == 4
---
id: draw2a-27-becomes
title: Becoming a land is no landfall
source: Zektar Shrine Expedition ruling of 2024-11-08
rules: ["603.6a"]
board: {A: {mana: GGG, hand: [Song of the Dryads], battlefield: [{card: Zektar Shrine Expedition, as: z}, {card: Grizzly Bears, as: b}]}}
play: [{cast: Song of the Dryads, targets: [b]}]
always: b.is_a("land") and z.triggered == 0
---
id: draw2a-28-sick
title: New creatures can convoke
source: Root-Kin Ally ruling of 2024-01-12
rules: ["702.51a", "302.6"]
board: {A: {mana: CCCC, hand: [{card: Root-Kin Ally, as: r}], battlefield: [{card: Grizzly Bears, as: b, sick: true}, {card: Grizzly Bears, as: c, sick: true}]}}
play: [{cast: r}]
always: r.zone == "battlefield" and b.tapped and c.tapped
---
id: draw2a-29-named
title: The search wants the name Forest and not the type
source: Nissa's Encouragement ruling of 2017-07-14
rules: ["201.2"]
board: {A: {mana: GGGGG, hand: [{card: Nissa's Encouragement, as: n}], library: [{card: Taiga, as: t}, {card: Forest, as: f}], graveyard: [{card: Bayou, as: b}]}}
play: [{cast: n}]
exactly: {of: '(t.zone, b.zone, f.zone)', are: ['("library", "graveyard", "hand")', '("library", "graveyard", "library")']}
---
id: draw2a-30-god
title: A God short of devotion has no creature type
source: Purphoros, God of the Forge ruling of 2020-01-24
rules: ["205.1a", "205.3d"]
board: {A: {battlefield: [{card: "Purphoros, God of the Forge", as: p}, 3 Raging Goblin, {card: Raging Goblin, as: g}]}}
play: [{check: ['p.is_a("God")']}, {destroy: g}]
always: not p.is_a("God") and not p.is_a("creature") and p.is_a("legendary") and p.is_a("enchantment")
---
id: draw2a-31-tapped
title: The Lasso may aim at a tapped creature
source: Thunder Lasso ruling of 2024-04-12
rules: ["115.1d"]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Thunder Lasso, as: l, attached: b}]}, B: {battlefield: [{card: Hill Giant, as: g, tapped: true}, {card: Colossal Dreadmaw, as: d}]}}
play: [{attack: [[b, B]]}]
exactly: {of: 'd.tapped', are: [true, false]}
---
id: draw2a-32-stack
title: The free spell cannot take the Expertise from the graveyard
source: Baral's Expertise ruling of 2017-02-09
rules: ["608.2g", "608.2n"]
board: {A: {mana: UUUUU, hand: [{card: Baral's Expertise, as: e}, {card: Regrowth, as: r}], graveyard: [{card: Forest, as: f}]}}
play: [{cast: e}]
exactly: {of: '(e.zone, f.zone)', are: ['("graveyard", "hand")', '("graveyard", "graveyard")']}
---
id: draw2a-33-stamp
title: A new level does not beat a later base size
source: Joraga Treespeaker ruling of 2010-06-15
rules: ["613.7a", "711.2a"]
board: {A: {mana: UGG, hand: [Diminish], battlefield: [{card: Joraga Treespeaker, as: j, counters: {level: 4}}]}}
play: [{cast: Diminish, targets: [j], pay: []}, {activate: j, ability: Level up}]
always: j.toughness == 1 and j.counters("level") == 5
---
id: draw2a-34-timing
title: Flashback keeps the timing of the card's type
source: Momentary Blink ruling of 2021-03-19
rules: ["702.34a"]
active: B
board: {A: {mana: {U: 4, R: 5}, graveyard: [{card: Momentary Blink, as: m}, {card: Firebolt, as: f}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: f, illegal: true}, {cast: m, targets: [b]}]
always: b.new_object and m.zone == "exile"
---
id: draw2a-35-stifle
title: A stifled exile leaves the unearthed Bird until it would leave
source: Kathari Screecher ruling of 2008-10-01
rules: ["702.84a", "603.7b"]
board: {A: {mana: UUU, graveyard: [{card: Kathari Screecher, as: m}], hand: [Stifle], battlefield: [Island]}}
play: [{activate: m}, {advance: end, hold: true}, {cast: Stifle}, {advance: {turn: 3, step: main1}}, {check: ['m.zone == "battlefield"']}, {bounce: m}]
always: m.zone == "exile"
---
id: draw2a-36-late
title: Late menace undoes no block
source: Embraal Bruiser ruling of 2016-09-20
rules: ["509.1h", "702.111b"]
board: {A: {battlefield: [{card: Embraal Bruiser, as: e}], hand: [{card: Ornithopter, as: o}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{attack: [[e, B]]}, {block: [[b, e]]}, {enter: o}, {check: ['e.has("menace")']}, {advance: main2}]
always: B.life == 20 and b.zone == "graveyard"
---
id: draw2a-37-second
title: Split second allows mana and unmorphing only
source: Sudden Spoiling ruling of 2021-03-19
rules: ["702.61b"]
board: {A: {mana: BBB, hand: [{card: Sudden Spoiling, as: s}]}, B: {mana: UUU, hand: [Opt], battlefield: [{card: Llanowar Elves, as: l}, {card: Prodigal Sorcerer, as: p}, {card: Mystic of the Hidden Way, as: m, face_down: morph}]}}
play: [{cast: s, targets: [B], hold: true}, {cast: Opt, illegal: true}, {activate: p, illegal: true}, {activate: l, hold: true}, {turn_face_up: m, hold: true}, {check: ['s.zone == "stack" and m.power == 3']}, {resolve: all}]
always: m.power == 0 and l.tapped
---
id: draw2a-38-unblocked
title: A creature put in attacking is unblocked and triggers
source: Eternal of Harsh Truths ruling of 2017-07-14
rules: ["509.3g", "508.4"]
cards: [{name: Rush Caller, cost: "{R}", type: Creature — Human, pt: 1/1, text: "Whenever ~ attacks, you may put a Zombie card from your hand onto the battlefield tapped and attacking."}]
board: {A: {battlefield: [{card: Rush Caller, as: k}], hand: [{card: Eternal of Harsh Truths, as: e}]}}
play: [{attack: [[k, B]]}, {check: ['count(zone="hand", name="Wastes") == 0']}, {advance: main2}]
exactly: {of: '(e.zone, count(zone="hand", name="Wastes"))', are: ['("battlefield", 1)', '("hand", 0)']}
---
id: draw2a-39-all
title: The last chapter returns whatever is tapped
source: Time of Ice ruling of 2018-04-27
rules: ["714.2b"]
board: {A: {battlefield: [{card: Time of Ice, as: t, counters: {lore: 2}}, {card: Grizzly Bears, as: b, tapped: true}]}, B: {battlefield: [{card: Hill Giant, as: g, tapped: true}, {card: Colossal Dreadmaw, as: d}]}}
play: [{add_counters: t, kind: lore, amount: 1}]
always: b.zone == "hand" and g.zone == "hand" and d.zone == "battlefield"
---
id: draw2a-41-pay
title: The red mana is paid on resolution
source: Punishing Fire ruling of 2009-10-01
rules: ["118.12"]
board: {A: {graveyard: [{card: Punishing Fire, as: f}], hand: [{card: Mountain, as: m}]}}
play: [{gain_life: B, amount: 1, hold: true}, {enter: m, hold: true}, {resolve: all}]
exactly: {of: '(f.zone, m.tapped)', are: ['("hand", True)', '("graveyard", False)']}
---
id: draw2a-42-combat
title: A God that lapses leaves combat for good
source: Kruphix, God of Horizons ruling of 2020-01-24
rules: ["506.4"]
board: {A: {battlefield: [{card: "Kruphix, God of Horizons", as: k}, 4 Llanowar Elves, {card: Llanowar Elves, as: l}]}}
play: [{attack: [[k, B]]}, {bounce: l}, {enter: l}, {check: ['k.is_a("creature") and k.attacking == None']}, {advance: main2}]
always: B.life == 20
---
id: draw2a-43-twice
title: Exalted adds up over two combats
source: Waveskimmer Aven ruling of 2008-10-01
rules: ["702.83a"]
board: {A: {battlefield: [{card: Waveskimmer Aven, as: w}, 4 Mountain], hand: [Relentless Assault]}}
play: [{attack: [[w, B]]}, {advance: main2}, {cast: Relentless Assault}, {attack: [[w, B]]}]
always: w.power == 4 and B.life == 17
---
id: draw2a-44-countered
title: Cascade outlives its countered spell
source: Maelstrom Nexus ruling of 2021-06-18
rules: ["702.85a", "113.7a"]
board: {A: {mana: RRRR, hand: [{card: Hill Giant, as: g}], battlefield: [{card: Maelstrom Nexus, as: n}], library: [{card: Grizzly Bears, as: b}, Wastes]}, B: {mana: UU, hand: [Counterspell]}}
play: [{cast: g, hold: true}, {cast: Counterspell, targets: [g]}]
exactly: {of: '(g.zone, b.zone)', are: ['("graveyard", "battlefield")', '("graveyard", "library")']}
---
id: draw2a-45-two
title: Two Insights draw twice and gain once
source: Staggering Insight ruling of 2020-01-24
rules: ["702.15f", "113.2c"]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Staggering Insight, as: i, attached: b}, {card: Staggering Insight, as: j, attached: b}]}}
play: [{attack: [[b, B]]}, {advance: main2}]
always: A.life == 24 and count(zone="hand") == 2
---
id: draw2a-46-before
title: The Wurm clears the way before blocks
source: Novablast Wurm ruling of 2010-03-01
rules: ["508.2"]
board: {A: {battlefield: [{card: Novablast Wurm, as: w}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{attack: [[w, B]]}, {block: [[b, w]], illegal: true}, {advance: main2}]
always: B.life == 13 and b.zone == "graveyard"
---
id: draw2a-47-copy
title: A copy of a dashed creature is not dashed
source: Goblin Heelcutter ruling of 2014-11-24
rules: ["702.109a", "707.2"]
board: {A: {mana: RRR, hand: [{card: Goblin Heelcutter, as: h}, {card: Clone, as: c}]}}
play: [{cast: h, using: dash}, {enter: c}, {check: ['h.has("haste") and not c.has("haste")']}, {advance: {turn: 2, step: main1}}]
exactly: {of: '(h.zone, c.zone)', are: ['("hand", "battlefield")', '("hand", "graveyard")']}
---
id: draw2a-48-stifle
title: A countered suspend trigger removes nothing and comes again
source: Inspiring Refrain ruling of 2024-02-02
rules: ["702.62a"]
board: {A: {mana: UUU, hand: [{card: Inspiring Refrain, as: r}]}, B: {hand: [Stifle], battlefield: [Island]}}
play: [{suspend: r}, {advance: {turn: 3, step: upkeep}, hold: true}, {cast: Stifle}, {check: ['r.counters("time") == 3']}, {advance: {turn: 5, step: main1}}]
always: r.counters("time") == 2
---
id: draw2a-49-blank
title: A manifest with no abilities still turns up
source: Reality Shift ruling of 2014-11-24
rules: ["701.40b"]
board: {A: {mana: UUGG, hand: [{card: Reality Shift, as: s}], battlefield: [{card: Hill Giant, as: g}], library: [{card: Grizzly Bears, as: b}]}, B: {mana: BBB, hand: [Sudden Spoiling]}}
play: [{cast: s, targets: [g]}, {cast: Sudden Spoiling, targets: [A]}, {turn_face_up: b}]
exactly: {of: '(b.face_down, b.power)', are: ['(False, 0)']}
---
id: draw2a-50-none
title: Populating with no creature token of one's own does nothing
source: Vitu-Ghazi Guildmage ruling of 2024-01-12
rules: ["701.36b"]
board: {A: {mana: GGWW, battlefield: [{card: Vitu-Ghazi Guildmage, as: v}, {card: Darksteel Relic, token: true}]}, B: {battlefield: [{card: Grizzly Bears, token: true}]}}
play: [{activate: v, ability: 2}]
always: count() == 3
---
id: draw2a-51-over
title: The Wurm shape replaces earlier settings and yields to later ones
source: Scale Up ruling of 2019-06-14
rules: ["613.7", "613.4b"]
board: {A: {mana: G, hand: [{card: Scale Up, as: s}], battlefield: [{card: Hill Giant, as: g}]}, B: {mana: UUU, hand: [Turn to Frog, Diminish]}}
play: [{cast: Turn to Frog, targets: [g]}, {cast: s, targets: [g]}, {check: ['g.power == 6 and g.colors == "G" and not g.is_a("Frog")']}, {cast: Diminish, targets: [g]}]
always: g.power == 1 and g.is_a("Wurm") and g.colors == "G"
---
id: draw2a-52-again
title: Retrace works again after a counter or a resolution
source: Cenn's Enlistment ruling of 2008-08-01
rules: ["702.81a"]
board: {A: {mana: {W: 12}, graveyard: [{card: Cenn's Enlistment, as: c}], hand: [3 Plains]}, B: {mana: UU, hand: [Counterspell]}}
play: [{cast: c, hold: true}, {cast: Counterspell, targets: [c]}, {cast: c}, {cast: c}]
always: c.zone == "graveyard" and count(type="Kithkin") == 4 and count(zone="hand") == 0
---
id: draw2a-53-announce
title: Phyrexian mana is settled before reductions and payment
source: Spined Thopter ruling of 2011-06-01
rules: ["601.2b", "107.4f"]
board: {A: {mana: U, hand: [{card: Spined Thopter, as: t}], battlefield: [3 Etherium Sculptor]}}
play: [{cast: t}]
exactly: {of: '(A.life, A.mana())', are: ['(20, 0)', '(18, 1)']}
---
id: draw2a-54-self
title: The Knave can sacrifice itself
source: Ruthless Knave ruling of 2017-09-29
rules: ["602.2b"]
board: {A: {mana: BBB, battlefield: [{card: Ruthless Knave, as: k}]}}
play: [{activate: k, ability: 1}]
always: k.zone == "graveyard" and count(type="Treasure") == 2
---
id: draw2a-55-god
title: A God made a Frog still lapses with devotion
source: Polymorphist's Jest ruling of 2014-07-18
rules: ["613.1d", "613.6"]
board: {A: {mana: UUU, hand: [{card: Polymorphist's Jest, as: j}]}, B: {battlefield: [{card: "Purphoros, God of the Forge", as: p}, 3 Raging Goblin, {card: Raging Goblin, as: g}]}}
play: [{cast: j, targets: [B]}, {check: ['p.power == 1 and p.is_a("Frog") and p.is_a("enchantment") and not p.is_a("God")']}, {destroy: g}]
always: not p.is_a("creature") and not p.is_a("Frog") and p.colors == "U" and p.is_a("legendary") and not p.has("indestructible")
---
id: draw2a-56-add
title: Sliver abilities add up
source: Leeching Sliver ruling of 2014-07-18
rules: ["113.2c"]
board: {A: {battlefield: [{card: Leeching Sliver, as: a}, {card: Leeching Sliver, as: b}, 2 Predatory Sliver]}}
play: [{attack: [[a, B], [b, B]]}]
always: B.life == 16 and a.power == 3
---
id: draw2a-57-tapped
title: The tapped Ancestor can still use its ability
source: Unrooted Ancestor ruling of 2025-04-04
rules: ["602.2b"]
board: {A: {mana: B, battlefield: [{card: Unrooted Ancestor, as: u, tapped: true}, Grizzly Bears]}}
play: [{activate: u}]
always: u.has("indestructible") and count() == 1
---
id: draw2a-58-nothing
title: The Steel may stay itself
source: Sculpting Steel ruling of 2007-07-15
rules: ["707.5"]
board: {A: {mana: CCC, hand: [{card: Sculpting Steel, as: s}], battlefield: [Ornithopter]}}
play: [{cast: s}]
exactly: {of: '(s.name, s.zone)', are: ['("Sculpting Steel", "battlefield")', '("Ornithopter", "battlefield")']}
---
id: draw2a-59-colour
title: A black artifact is black everywhere and still an artifact
source: Glaze Fiend ruling of 2008-10-01
rules: ["202.2"]
board: {A: {mana: CC, hand: [{card: Glaze Fiend, as: f}], battlefield: [{card: Glaze Fiend, as: g}]}, B: {mana: RR, hand: [Shatter]}}
play: [{check: ['f.colors == "B"']}, {cast: f, illegal: true}, {cast: Shatter, targets: [g]}]
always: g.zone == "graveyard" and g.colors == "B"
---
id: draw2a-60-march
title: An artifact that enters as a creature triggers nothing
source: Hushwing Gryff ruling of 2014-07-18
rules: ["603.6b"]
board: {A: {battlefield: [{card: Hushwing Gryff, as: h}, March of the Machines], hand: [{card: Ichor Wellspring, as: w}]}}
play: [{enter: w}]
always: count(zone="hand") == 0 and w.power == 2
---
id: draw2a-61-nospell
title: Neither cycling nor its trigger is a spell
source: Drannith Stinger ruling of 2020-04-17
rules: ["702.29a", "113.9"]
board: {A: {mana: R, battlefield: [{card: Drannith Stinger, as: s}], hand: [{card: Drannith Stinger, as: c}]}, B: {mana: UUU, hand: [Cancel]}}
play: [{activate: c, hold: true}, {cast: Cancel, illegal: true}, {resolve: all}]
always: B.life == 19 and count(zone="hand", owner=A) == 1
---
id: draw2a-62-rebel
title: The Equipment outlasts its Rebel and can be moved
source: Mirran Bardiche ruling of 2023-02-04
rules: ["702.163a"]
board: {A: {mana: {W: 8}, hand: [{card: Mirran Bardiche, as: m}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{enter: m}, {activate: m, targets: [b]}, {check: ['b.power == 4']}, {activate: m, targets: [Rebel Token]}, {destroy: Rebel Token}]
always: m.zone == "battlefield" and m.attached_to == None
---
id: draw2a-63-manifest
title: Only the megamorph cost gives the counter
source: Marang River Skeleton ruling of 2015-02-25
rules: ["702.37b", "701.40c"]
board: {A: {mana: BBBB, battlefield: [{card: Marang River Skeleton, as: s, face_down: manifest}]}}
play: [{turn_face_up: s}]
exactly: {of: '(A.mana(), s.power)', are: ['(2, 1)', '(0, 2)']}
---
id: draw2a-64-atonce
title: The Thopters are counted before they can die
source: Depose // Deploy ruling of 2019-01-25
rules: ["608.2c", "704.3"]
board: {A: {mana: WWUU, hand: [{card: Depose // Deploy, as: d}]}, B: {battlefield: [Night of Souls' Betrayal]}}
play: [{cast: Deploy}]
always: A.life == 22 and count(type="Thopter") == 0
---
id: draw2a-65-discarded
title: A madness discard pays the cost and triggers
source: Nagging Thoughts ruling of 2022-12-08
rules: ["702.35a"]
board: {A: {battlefield: [{card: Patrol Hound, as: h}], hand: [{card: Nagging Thoughts, as: n}]}, B: {battlefield: [Megrim]}}
play: [{activate: h, hold: true}, {check: ['n.zone == "exile"']}, {resolve: all}]
always: A.life == 18 and h.has("first strike")
---
id: draw2a-66-one
title: Each enlist takes one helper and each helper serves once
source: Yavimaya Steelcrusher ruling of 2022-09-09
rules: ["702.154a"]
board: {A: {battlefield: [{card: Yavimaya Steelcrusher, as: a}, {card: Yavimaya Steelcrusher, as: b}, Hill Giant, Colossal Dreadmaw]}}
play: [{attack: [[a, B], [b, B]]}]
exactly: {of: '(a.power, b.power)', are: ['(2, 2)', '(5, 2)', '(2, 5)', '(8, 2)', '(2, 8)', '(5, 8)', '(8, 5)']}
---
id: draw2a-67-unpreventable
title: Unpreventable damage gets through protection from everything
source: The Stasis Coffin ruling of 2022-10-14
rules: ["615.12", "702.16j"]
cards: [{name: Bare Nerves, cost: "{R}", type: Enchantment, text: Damage can't be prevented.}]
board: {A: {mana: R, battlefield: [{card: Grizzly Bears, as: b}, Bare Nerves], hand: [Shock]}, B: {mana: CC, battlefield: [{card: The Stasis Coffin, as: c}]}}
play: [{activate: c}, {cast: Shock, targets: [B], illegal: true}, {attack: [[b, B]]}, {advance: main2}]
always: B.life == 18
---
id: draw2a-68-legend
title: The legend rule is no sacrifice
source: Mayhem Devil ruling of 2019-05-03
rules: ["704.5j"]
board: {A: {battlefield: [{card: Mayhem Devil, as: d}, Jedit Ojanen], hand: [{card: Jedit Ojanen, as: j}]}}
play: [{enter: j}]
always: d.triggered == 0 and count(zone="graveyard") == 1
---
id: draw2a-69-protection
title: Protection prevents overloaded damage
source: Mizzium Mortars ruling of 2024-01-12
rules: ["702.16e", "702.96b"]
board: {A: {mana: RRRRRR, hand: [{card: Mizzium Mortars, as: m}]}, B: {battlefield: [{card: Silver Knight, as: k}, {card: Hill Giant, as: g}]}}
play: [{cast: m, using: overload}]
always: k.zone == "battlefield" and k.damage == 0 and g.zone == "graveyard"
---
id: draw2a-70-late
title: A Nissa that arrives in response counts
source: Nissa's Triumph ruling of 2019-05-03
rules: ["608.2c"]
cards: [{name: Nissa Afield, cost: "{G}", type: Legendary Planeswalker — Nissa, loyalty: 3, text: "+1: You gain 1 life."}]
board: {A: {mana: GG, hand: [{card: Nissa's Triumph, as: t}, Nissa Afield], library: [4 Island]}}
play: [{cast: t, hold: true}, {enter: Nissa Afield}]
exactly: {of: 'count(zone="hand")', are: [0, 1, 2, 3]}
---
id: draw2a-71-brief
title: A tenth permanent that dies at once still gives the blessing
source: Pride of Conquerors ruling of 2018-01-19
rules: ["702.131b"]
board: {A: {mana: WW, hand: [{card: Pride of Conquerors, as: p}, {card: Walking Ballista, as: w}], battlefield: [{card: Skymarcher Aspirant, as: s}, 8 Darksteel Relic]}}
play: [{enter: w}, {cast: p}]
always: count() == 9 and s.power == 4
---
id: draw2a-72-twice
title: The Scorpion checks power twice
source: Bala Ged Scorpion ruling of 2010-06-15
rules: ["608.2b"]
board: {A: {hand: [{card: Bala Ged Scorpion, as: s}]}, B: {mana: G, hand: [Giant Growth], battlefield: [{card: Raging Goblin, as: g}, {card: Grizzly Bears, as: b}]}}
play: [{enter: s, hold: true}, {cast: Giant Growth, targets: [g]}]
always: g.zone == "battlefield" and b.zone == "battlefield" and s.triggered == 1
---
id: draw2a-73-tapped
title: The Aura may go on a tapped creature
source: Castaway's Despair ruling of 2017-09-29
rules: ["303.4a"]
board: {A: {mana: UUUU, hand: [{card: Castaway's Despair, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b, tapped: true}]}}
play: [{cast: c, targets: [b]}, {advance: {turn: 2, step: main1}}]
always: b.tapped and c.attached_to == b
---
id: draw2a-74-gone
title: A Hellion that died in response stays dead
source: Inferno Hellion ruling of 2018-07-13
rules: ["400.7"]
board: {A: {battlefield: [{card: Inferno Hellion, as: h}]}}
play: [{attack: [[h, B]]}, {advance: end, hold: true}, {destroy: h}]
always: h.zone == "graveyard" and h.triggered == 1
---
id: draw2a-75-able
title: Lead forces only those that could block
source: Destined // Lead ruling of 2017-04-18
rules: ["509.1c"]
board: {A: {mana: GGGG, graveyard: [{card: Destined // Lead, as: l}], battlefield: [{card: Wind Drake, as: d}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Giant Spider, as: s}, {card: Giant Spider, as: u, tapped: true}]}}
play: [{cast: Lead, targets: [d]}, {attack: [[d, B]]}, {block: any}]
always: s.blocking == [d] and not b.blocking and not u.blocking
---
id: draw2a-76-three
title: Two Norns make three triggers
source: Elesh Norn, Mother of Machines ruling of 2023-02-04
rules: ["603.2d"]
board: {A: {battlefield: [Mirror Gallery, {card: "Elesh Norn, Mother of Machines", as: e}, {card: "Elesh Norn, Mother of Machines", as: f}, Soul Warden], hand: [Grizzly Bears]}}
play: [{enter: Grizzly Bears}]
always: A.life == 23
---
id: draw2a-77-delayed
title: The return happens without the Warkite
source: Swift Warkite ruling of 2015-02-25
rules: ["603.7e"]
board: {A: {hand: [{card: Swift Warkite, as: w}], graveyard: [{card: Grizzly Bears, as: b}]}}
play: [{enter: w}, {destroy: w}, {advance: {turn: 2, step: main1}}]
exactly: {of: 'b.zone', are: ['"hand"', '"graveyard"']}
---
id: draw2a-78-animate
title: Sarkhan as a Dragon has not entered
source: Sarkhan, the Dragonspeaker ruling of 2014-09-20
rules: ["603.6a"]
board: {A: {battlefield: [{card: "Sarkhan, the Dragonspeaker", as: s}, Soul Warden]}}
play: [{activate: s, ability: 1}]
always: A.life == 20 and s.power == 4
---
id: draw2a-79-double
title: An artifact gives mana or improvises but not both
source: Enraged Giant ruling of 2017-02-09
rules: ["702.126a", "601.2g"]
board: {A: {mana: RRR, hand: [{card: Enraged Giant, as: g}, {card: Darksteel Relic, as: r}], battlefield: [Mind Stone, Lotus Petal]}}
play: [{cast: g, illegal: true}, {enter: r}, {cast: g}]
always: g.zone == "battlefield" and r.tapped
---
id: draw2a-80-myr
title: The Myr comes though the artifact is countered
source: Mirrodin Besieged ruling of 2019-06-14
rules: ["113.7a"]
board: {A: {battlefield: [{card: Mirrodin Besieged, as: m, chosen: Mirran}], hand: [{card: Ornithopter, as: o}]}, B: {mana: UU, hand: [Counterspell]}}
play: [{cast: o, hold: true}, {cast: Counterspell, targets: [o]}]
always: count(type="Myr") == 1 and o.zone == "graveyard"
---
id: draw2a-81-above
title: The tapped creature dies before its ability resolves
source: Cryoshatter ruling of 2025-07-25
rules: ["603.3"]
board: {A: {battlefield: [{card: Prodigal Sorcerer, as: p}]}, B: {battlefield: [{card: Cryoshatter, as: c, attached: p}]}}
play: [{activate: p, targets: [B], hold: true}, {resolve: 1, hold: true}, {check: ['p.zone == "graveyard" and B.life == 20']}, {resolve: all}]
always: B.life == 19
---
id: draw2a-82-total
title: Increases come before reductions and mana value stays
source: Dragonlord's Servant ruling of 2015-02-25
rules: ["601.2f"]
board: {A: {mana: RRRR, battlefield: [{card: Dragonlord's Servant, as: s}, {card: Dragonlord's Servant, as: u}, Sphere of Resistance], hand: [{card: Slumbering Dragon, as: d}]}}
play: [{cast: d, hold: true}, {check: ['d.mana_value == 1']}, {resolve: all}]
always: A.mana() == 3
---
id: draw2a-83-leave
title: The borrowed creature is exiled when its controller leaves
source: Minion's Return ruling of 2020-01-24
rules: ["800.4a"]
players: [A, B, C]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Minion's Return, as: m, attached: b}]}}
play: [{destroy: b}, {check: ['b.controller == B']}, {concede: B}]
always: b.zone == "exile" and m.zone == "gone"
---
id: draw2a-84-total
title: The Terror's discount eats a tax too
source: Tolarian Terror ruling of 2024-11-08
rules: ["601.2f"]
board: {A: {mana: UUU, hand: [{card: Tolarian Terror, as: t}], graveyard: [8 Shock], battlefield: [Sphere of Resistance]}}
play: [{cast: t, hold: true}, {check: ['t.mana_value == 7']}, {resolve: all}]
always: A.mana() == 2
---
id: draw2a-85-pay
title: The Deathmantle is paid for as it resolves
source: Nim Deathmantle ruling of 2011-01-01
rules: ["118.12"]
board: {A: {mana: CCCC, battlefield: [{card: Nim Deathmantle, as: n}, {card: Grizzly Bears, as: b}]}}
play: [{destroy: b, hold: true}, {check: ['A.mana() == 4 and b.zone == "graveyard"']}, {resolve: 1, hold: true}]
exactly: {of: '(A.mana(), b.power, n.attached_to == b)', are: ['(4, 2, False)', '(0, 4, True)']}
---
id: draw2a-86-generic
title: Generic symbols give no devotion
source: Aspect of Hydra ruling of 2013-09-15
rules: ["700.5"]
board: {A: {mana: G, hand: [{card: Aspect of Hydra, as: a}], battlefield: [{card: Colossal Dreadmaw, as: d}, Ornithopter, Juggernaut]}}
play: [{cast: a, targets: [d]}]
always: d.power == 8
---
id: draw2a-87-faces
title: Only the face that is up counts, and the front elsewhere
source: Nissa, Vastwood Seer // Nissa, Sage Animist ruling of 2015-06-22
rules: ["712.8a", "712.8e"]
board: {A: {battlefield: [{card: "Nissa, Vastwood Seer // Nissa, Sage Animist", as: n}, 6 Forest], hand: [Island]}}
play: [{land: Island}, {check: ['n.is_a("planeswalker") and not n.is_a("Elf") and not n.is_a("creature") and n.counters("loyalty") == 3']}, {destroy: n}]
always: n.is_a("Elf") and not n.is_a("planeswalker") and n.power == 2
---
id: draw2a-88-stay
title: Unplayed cards stay exiled
source: Light Up the Stage ruling of 2019-01-25
rules: ["611.2a"]
board: {A: {mana: RRR, hand: [{card: Light Up the Stage, as: l}], library: [{card: Forest, as: f}, {card: Ornithopter, as: o}, 9 Wastes]}}
play: [{cast: l}, {advance: {turn: 5, step: main1}}, {land: f, by: A, illegal: true}, {cast: o, by: A, illegal: true}]
always: f.zone == "exile" and o.zone == "exile"
---
id: draw2a-89-owner
title: A borrowed Sphinx does not trigger
source: Enigma Sphinx ruling of 2009-05-01
rules: ["400.3", "109.5"]
board: {A: {battlefield: [{card: Enigma Sphinx, as: s, owner: B}]}}
play: [{destroy: s}]
always: s.zone == "graveyard" and s.triggered == 0
---
id: draw2a-90-fixed
title: Later creatures miss the Hero's bonus
source: Hero of the Nyxborn ruling of 2020-01-24
rules: ["611.2c"]
board: {A: {mana: G, battlefield: [{card: Hero of the Nyxborn, as: h}], hand: [Giant Growth, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: Giant Growth, targets: [h], hold: true}, {enter: g, hold: true}, {resolve: all}, {enter: b}]
always: h.power == 6 and g.power == 4 and b.power == 2
---
id: draw2a-91-zero
title: Deathtouch does nothing without damage
source: Endling ruling of 2019-06-14
rules: ["510.1a", "702.2b"]
board: {A: {battlefield: [{card: Endling, as: e}, Swamp]}, B: {battlefield: [{card: Wall of Wood, as: w}, Island], hand: [Constricting Tendrils]}}
play: [{attack: [[e, B]]}, {block: [[w, e]]}, {cast: Constricting Tendrils, targets: [e]}, {activate: e, ability: 2}, {advance: main2}]
always: e.has("deathtouch") and w.zone == "battlefield" and w.damage == 0
---
id: draw2a-92-late
title: Life gained in the end step is too late
source: Sproutback Trudge ruling of 2021-04-16
rules: ["603.4"]
board: {A: {graveyard: [{card: Sproutback Trudge, as: s}], battlefield: [2 Forest]}}
play: [{advance: end, hold: true}, {gain_life: A, amount: 7}, {advance: {turn: 2, step: main1}}]
always: s.zone == "graveyard" and s.triggered == 0
---
id: draw2a-93-self
title: The attacking Horde can target itself
source: Accursed Horde ruling of 2017-07-14
rules: ["115.1c"]
board: {A: {battlefield: [{card: Accursed Horde, as: h}, 2 Swamp]}}
play: [{activate: h, illegal: true}, {attack: [[h, B]]}, {activate: h, targets: [h]}]
always: h.has("indestructible")
---
id: draw2a-94-counted
title: The land discarded to retrace makes a Worm
source: Worm Harvest ruling of 2008-08-01
rules: ["702.81a", "608.2h"]
board: {A: {mana: BBBBB, graveyard: [{card: Worm Harvest, as: w}, Swamp], hand: [Forest]}}
play: [{cast: w}]
always: count(type="Worm") == 2
---
id: draw2a-95-uncounterable
title: A spell that is not countered is not exiled
source: Dissipate ruling of 2004-10-04
rules: ["101.2", "701.6a"]
board: {A: {mana: BG, hand: [{card: Abrupt Decay, as: d}]}, B: {mana: UUU, hand: [{card: Dissipate, as: x}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: d, targets: [b], hold: true}, {cast: x, targets: [d]}]
always: d.zone == "graveyard" and b.zone == "graveyard"
---
id: draw2a-96-excess
title: The excess is dealt and the prevented part is dealt back
source: Acolyte's Reward ruling of 2014-02-01
rules: ["615.5", "615.7"]
board: {A: {mana: WW, hand: [{card: Acolyte's Reward, as: r}], battlefield: [{card: Serra Angel, as: s}]}}
play: [{cast: r, targets: [s, B]}, {damage: s, amount: 5}]
always: s.damage == 3 and B.life == 18
---
id: draw2a-98-each
title: Each player decides alone whether to start afresh
source: Step Between Worlds ruling of 2024-04-12
rules: ["101.4"]
board: {A: {mana: UUUUU, hand: [{card: Step Between Worlds, as: s}], graveyard: [Wastes]}, B: {hand: [Wastes]}}
play: [{cast: s}]
exactly: {of: '(count(zone="hand", owner=A), count(zone="hand", owner=B), s.zone)', are: ['(0, 1, "exile")', '(7, 1, "exile")', '(0, 7, "exile")', '(7, 7, "exile")']}
---
id: draw2a-99-left
title: The granted ability ends when the Spy leaves
source: Quicksmith Spy ruling of 2017-02-09
rules: ["611.2b"]
board: {A: {hand: [{card: Quicksmith Spy, as: s}], battlefield: [{card: Darksteel Relic, as: r}]}}
play: [{enter: s}, {activate: r}, {untap: r}, {bounce: s}, {activate: r, illegal: true}]
always: count(zone="hand", name="Wastes") == 1
---
id: draw2a-100-must
title: Umbra armor is not optional
source: Boar Umbra ruling of 2024-06-07
rules: ["702.89a"]
board: {A: {battlefield: [{card: Grizzly Bears, as: b, damage: 3}, {card: Boar Umbra, as: u, attached: b}]}}
play: [{destroy: b}]
always: b.zone == "battlefield" and b.damage == 0 and u.zone == "graveyard"
---
id: draw2a-101-meld
title: Both cards of a melded creature die
source: Argoth, Sanctum of Nature ruling of 2022-10-14
rules: ["712.21"]
active: B
step: end
board: {A: {battlefield: [{card: "Argoth, Sanctum of Nature", as: a}, {card: "Titania, Voice of Gaea", as: t}, Forest], graveyard: [4 Forest]}}
play: [{advance: {turn: 2, step: main1}}, {check: ['count(type="creature") == 1 and count(name="Argoth, Sanctum of Nature") == 0']}, {destroy: t}]
always: a.zone == "graveyard" and t.zone == "graveyard"
---
id: draw2a-102-commander
title: A commander moved to the command zone is not barred
source: Exclusion Ritual ruling of 2011-06-01
rules: ["903.9a", "607.2a"]
format: commander
active: B
board: {A: {hand: [{card: Exclusion Ritual, as: e}]}, B: {mana: WWW, battlefield: [{card: "Isamaru, Hound of Konda", as: i, commander: true}], hand: [{card: "Isamaru, Hound of Konda", as: j}]}}
play: [{enter: e}, {cast: j}]
exactly: {of: '(e.zone, i.zone)', are: ['("battlefield", "command")', '("exile", "battlefield")', '("exile", "command")', '("exile", "graveyard")']}
---
id: draw2a-103-priority
title: Eternalize can be used as soon as the card lands in the graveyard
source: Champion of Wits ruling of 2017-07-14
rules: ["117.3b", "702.129a"]
board: {A: {mana: {U: 7}, battlefield: [{card: Champion of Wits, as: c}]}, B: {battlefield: [{card: Tormod's Crypt, as: t}]}}
play: [{destroy: c}, {activate: c, hold: true}, {activate: t, targets: [A]}]
always: count(token=True) == 1 and all(k.power == 4 for k in objects(token=True))
---
id: draw2a-104-speed
title: One player's top speed is not another's
source: Pride of the Road ruling of 2025-02-07
rules: ["702.179d"]
board: {A: {battlefield: [{card: Pride of the Road, as: p}]}, B: {hand: [{card: Pride of the Road, as: q}]}}
play: [{lose_life: B, amount: 1}, {advance: {turn: 3, step: main1}}, {lose_life: B, amount: 1}, {advance: {turn: 5, step: main1}}, {lose_life: B, amount: 1}, {enter: q}, {advance: begin_combat}, {check: ['p.has("double strike")']}, {advance: {turn: 6, step: begin_combat}}]
always: not q.has("double strike")
