# Official rulings drawn at random, each claim written before it was run. Model-labelled.

id: draw2b-1-once
title: The third level draws once, and checks at both times
source: Hunter's Talent ruling of 2024-07-26
rules: ["603.4", "716.2a"]
board: {A: {mana: GGGGGG, battlefield: [{card: Hunter's Talent, as: t}, {card: Colossal Dreadmaw, as: d}, {card: Colossal Dreadmaw, as: e}]}}
play: [{activate: t, ability: 1}, {activate: t, ability: "{3}{G}"}, {advance: end}, {check: ['count(zone="hand", owner=A) == 1']}, {advance: {turn: 3, step: end}, hold: true}, {destroy: [d, e]}, {advance: {turn: 5, step: end}, hold: true}, {enter: d}]
always: count(zone="hand", owner=A) == 3 and t.triggered == 2
---
id: draw2b-3-partial
title: Support still helps the target that is left
source: Together Forever ruling of 2018-06-08
rules: ["608.2b"]
board: {A: {hand: [{card: Together Forever, as: t}], battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{enter: t, hold: true}, {bounce: g, hold: true}, {enter: g, hold: true}, {resolve: all}]
exactly: {of: '(b.power, g.power)', are: ['(2, 3)', '(3, 3)']}
---
id: draw2b-4-short
title: Manifesting dread with one card takes it, and with none does nothing
source: Turn Inside Out ruling of 2024-09-20
rules: ["701.62a"]
board: {A: {mana: RR, hand: [{card: Turn Inside Out, as: t}, {card: Turn Inside Out, as: u}], battlefield: [{card: Grizzly Bears, as: b}], library: [{card: Forest, as: f}]}}
play: [{cast: t, targets: [b]}, {cast: u, targets: [b]}, {destroy: b}]
always: f.zone == "battlefield" and f.face_down and count() == 1 and A.in_game
---
id: draw2b-5-lifelink
title: Toxic damage still feeds lifelink
source: Mirrex ruling of 2023-02-04
rules: ["702.164c", "120.3f"]
board: {A: {mana: CCC, battlefield: [{card: Mirrex, as: m}, Whip of Erebos]}}
play: [{activate: m, ability: 3}, {advance: {turn: 3, step: main1}}, {attack: [[Phyrexian Mite Token, B]]}, {advance: main2}]
always: A.life == 21 and B.life == 19 and B.poison == 1
---
id: draw2b-6-cost
title: Scavenge exiles the card as a cost
source: Golgari Decoy ruling of 2013-04-15
rules: ["702.97a"]
board: {A: {mana: GGGGG, graveyard: [{card: Golgari Decoy, as: d}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Tormod's Crypt, as: t}]}}
play: [{activate: d, targets: [b], hold: true}, {check: ['d.zone == "exile"']}, {activate: t, targets: [A]}]
always: b.power == 4
---
id: draw2b-7-food
title: One Food pays one cost
source: Bonecache Overseer ruling of 2024-11-08
rules: ["118.10"]
board: {A: {mana: CC, battlefield: [{card: Bonecache Overseer, as: o}, {card: Maraleaf Rider, as: r}, {card: Gingerbrute, as: g}]}, B: {battlefield: [Grizzly Bears]}}
play: [{activate: o, illegal: true}, {activate: g, ability: 2, hold: true}, {activate: r, illegal: true}, {resolve: all}, {activate: o}]
always: A.life == 22 and count(zone="hand") == 1
---
id: draw2b-8-gold
title: A gold creature convokes one mana of either colour
source: Calamity of Cinders ruling of 2024-07-26
rules: ["702.51a"]
board: {A: {mana: CCCCC, hand: [{card: Calamity of Cinders, as: c}, {card: Boros Recruit, as: r}], battlefield: [Watchwolf, {card: Goblin Deathraiders, as: g}]}}
play: [{cast: c, illegal: true}, {enter: r}, {cast: c}]
always: g.tapped and r.tapped and c.zone == "graveyard"
---
id: draw2b-9-countered
title: The Banner draws though the spell is countered
source: Vanquisher's Banner ruling of 2021-03-19
rules: ["113.7a"]
board: {A: {mana: GG, hand: [{card: Grizzly Bears, as: b}], battlefield: [{card: Vanquisher's Banner, as: v, chosen: Bear}]}, B: {mana: UU, hand: [Counterspell]}}
play: [{cast: b, hold: true}, {cast: Counterspell, targets: [b]}]
always: b.zone == "graveyard" and count(zone="hand", owner=A) == 1
---
id: draw2b-10-same
title: Two modes may pick one player or two
source: Blessed Alliance ruling of 2016-07-13
rules: ["115.3", "700.2c"]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [4 Plains], hand: [{card: Blessed Alliance, as: a}]}}
play: [{attack: [[b, B]]}, {cast: a, modes: [1, 3]}]
exactly: {of: '(A.life, B.life, b.zone)', are: ['(24, 20, "graveyard")', '(20, 24, "graveyard")']}
---
id: draw2b-12-pairs
title: Opposite counters cancel before proliferating
source: Evolution Sage ruling of 2023-02-04
rules: ["704.5q"]
board: {A: {battlefield: [{card: Evolution Sage, as: s}, {card: Hill Giant, as: g, counters: {"+1/+1": 2}}], hand: [Forest]}}
play: [{add_counters: g, kind: "-1/-1", amount: 1}, {land: Forest}]
exactly: {of: '(g.counters("+1/+1"), g.counters("-1/-1"))', are: ['(1, 0)', '(2, 0)']}
---
id: draw2b-13-self
title: The Soothsayer can sacrifice itself
source: Thallid Soothsayer ruling of 2018-04-27
rules: ["602.2b"]
board: {A: {mana: BB, battlefield: [{card: Thallid Soothsayer, as: t}]}}
play: [{activate: t}]
always: t.zone == "graveyard" and count(zone="hand") == 1
---
id: draw2b-14-cost
title: Nobody must block when tapped, barred or taxed
source: Breaker of Armies ruling of 2015-08-25
rules: ["509.1c"]
cards: [{name: Toll Guard, cost: "{1}", type: Creature — Human, pt: 1/1, text: "This creature can't block unless you pay {1}."}]
board: {A: {battlefield: [{card: Breaker of Armies, as: a}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g, tapped: true}, {card: Goblin Raider, as: r}, {card: Toll Guard, as: t}, Plains]}}
play: [{attack: [[a, B]]}, {block: any}]
exactly: {of: '(len(b.blocking), len(g.blocking), len(r.blocking), len(t.blocking))', are: ['(1, 0, 0, 0)', '(1, 0, 0, 1)']}
---
id: draw2b-15-notcast
title: Replicated copies are not cast
source: Shattering Spree ruling of 2024-01-12
rules: ["707.10", "702.56a"]
board: {A: {mana: RRR, hand: [{card: Shattering Spree, as: s}], battlefield: [Young Pyromancer]}, B: {battlefield: [3 Ornithopter]}}
play: [{cast: s}]
always: count(token=True) == 1
exactly: {of: 'count(name="Ornithopter")', are: [0, 1, 2]}
---
id: draw2b-16-negative
title: Skulk compares negative power as it is
source: Rancid Rats ruling of 2016-04-08
rules: ["702.118b", "107.1b"]
board: {A: {battlefield: [{card: Rancid Rats, as: r}]}, B: {mana: UU, hand: [2 Constricting Tendrils], battlefield: [{card: Ornithopter, as: o}, {card: Raging Goblin, as: g}]}}
play: [{cast: Constricting Tendrils, targets: [r]}, {cast: Constricting Tendrils, targets: [g]}, {attack: [[r, B]]}, {block: [[o, r]], illegal: true}, {block: [[g, r]]}, {advance: main2}]
always: g.zone == "battlefield" and g.damage == 0
---
id: draw2b-17-gift
title: No gift comes from a spell without its target
source: Valley Rally ruling of 2024-07-26
rules: ["702.174j", "608.2b"]
board: {A: {mana: RRR, hand: [{card: Valley Rally, as: v}], battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: v, using: gift, targets: [b], hold: true}, {bounce: b}]
always: count(type="Food") == 0 and g.power == 3
---
id: draw2b-18-faceup
title: A suspended card is face up
source: Crashing Footfalls ruling of 2024-02-02
rules: ["406.3"]
board: {A: {mana: G, hand: [{card: Crashing Footfalls, as: c}]}}
play: [{suspend: c}]
always: c.visible_to(B) and not c.face_down and c.zone == "exile"
---
id: draw2b-19-regenerated
title: A regenerated creature was still dealt damage
source: Hooded Assassin ruling of 2014-11-24
rules: ["701.19a"]
board: {A: {hand: [{card: Hooded Assassin, as: h}]}, B: {mana: B, battlefield: [{card: Drudge Skeletons, as: s}, {card: Grizzly Bears, as: b}]}}
play: [{activate: s}, {damage: s, amount: 1}, {check: ['s.damage == 0 and s.tapped']}, {enter: h}]
exactly: {of: '(h.power, s.zone, b.zone)', are: ['(2, "battlefield", "battlefield")', '(1, "graveyard", "battlefield")']}
---
id: draw2b-20-once
title: Two blockers trigger the Myr once
source: Ichorclaw Myr ruling of 2011-01-01
rules: ["509.3c"]
board: {A: {battlefield: [{card: Ichorclaw Myr, as: m}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{attack: [[m, B]]}, {block: [[b, m], [g, m]]}]
always: m.power == 3
---
id: draw2b-21-free
title: Rebound works after an alternative cost
source: Sight Beyond Sight ruling of 2015-02-25
rules: ["702.88a"]
board: {A: {hand: [{card: Sight Beyond Sight, as: s}], battlefield: [Omniscience]}}
play: [{cast: s}, {check: ['s.zone == "exile"']}, {advance: {turn: 3, step: main1}}]
exactly: {of: 's.zone', are: ['"exile"', '"graveyard"']}
---
id: draw2b-22-cleanup
title: Tamiyo does not stop the cleanup discard
source: Tamiyo, Collector of Tales ruling of 2019-05-03
rules: ["514.1"]
board: {A: {battlefield: [{card: "Tamiyo, Collector of Tales", as: t}], hand: [7 Forest]}, B: {battlefield: [Gnat Miser]}}
play: [{advance: {turn: 2, step: main1}}]
always: count(zone="hand", owner=A) == 6
---
id: draw2b-23-many
title: The Wings can be used twice but return the creature once
source: Ghostly Wings ruling of 2016-04-08
rules: ["400.7", "113.7a"]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Ghostly Wings, as: w, attached: b}], hand: [2 Forest]}}
play: [{activate: w, hold: true}, {activate: w, hold: true}, {resolve: 1, hold: true}, {check: ['b.zone == "hand"']}, {enter: b, hold: true}, {resolve: all}]
always: b.zone == "battlefield" and count(zone="graveyard", name="Forest") == 2
---
id: draw2b-24-expire
title: Exertion lapses on a creature that is untapped already
source: Fervent Paincaster ruling of 2017-04-18
rules: ["701.43a"]
board: {A: {battlefield: [{card: Fervent Paincaster, as: p}, {card: Hill Giant, as: g}]}}
play: [{activate: p, ability: 2, targets: [g]}, {untap: p}, {advance: {turn: 3, step: main1}}, {tap: p}, {advance: {turn: 5, step: main1}}]
always: not p.tapped
---
id: draw2b-25-late
title: The Pridemate's counter is too late against lethal damage
source: Ajani, Strength of the Pride ruling of 2019-07-12
rules: ["704.3", "510.2"]
board: {A: {battlefield: [{card: "Ajani, Strength of the Pride", as: a}, {card: Child of Night, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: a, ability: 2}, {advance: {turn: 3, step: main1}}, {attack: [[c, B], [Ajani's Pridemate, B]]}, {block: [[b, Ajani's Pridemate]]}, {advance: main2}]
always: A.life == 22 and count(token=True) == 0
---
id: draw2b-26-put
title: A bestow card put onto the battlefield is a creature
source: Flitterstep Eidolon ruling of 2013-09-15
rules: ["702.103a"]
board: {A: {mana: UUUUUU, hand: [{card: Flitterstep Eidolon, as: e}], battlefield: [Grizzly Bears]}}
play: [{enter: e}]
always: e.is_a("creature") and not e.is_a("Aura") and e.attached_to == None and A.mana() == 6
---
id: draw2b-27-self
title: Aimed at itself the Ovinomancer makes no Sheep
source: Ovinomancer ruling of 2022-12-08
rules: ["608.2b", "601.2c"]
board: {A: {battlefield: [{card: Ovinomancer, as: o}]}}
play: [{activate: o, targets: [o]}]
always: o.zone == "hand" and count() == 0
---
id: draw2b-28-paid
title: Tapping lands in response does not stop the spell
source: Opposition ruling of 2022-12-08
rules: ["601.2h", "117.3c"]
board: {A: {battlefield: [{card: Mountain, as: m}], hand: [Shock]}, B: {battlefield: [{card: Opposition, as: o}, Grizzly Bears]}}
play: [{cast: Shock, targets: [B], hold: true}, {check: ['m.tapped']}, {activate: o, targets: [m]}]
always: B.life == 18
---
id: draw2b-29-still
title: An attacker stays one to the end of combat though its planeswalker left
source: Divine Verdict ruling of 2009-10-01
rules: ["506.4c", "511.3"]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Jace Beleren, as: j}, 4 Plains], hand: [{card: Divine Verdict, as: v}]}}
play: [{attack: [[b, j]]}, {bounce: j}, {advance: end_combat}, {cast: v, targets: [b]}]
always: b.zone == "graveyard"
---
id: draw2b-30-miracle
title: A miracle sorcery is cast on another player's turn
source: Devastation Tide ruling of 2018-07-13
rules: ["702.94a", "608.2g"]
active: B
board: {A: {mana: UU, library: [{card: Devastation Tide, as: d}, Wastes]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{draw: A}]
exactly: {of: '(d.zone, b.zone)', are: ['("graveyard", "hand")', '("hand", "battlefield")']}
---
id: draw2b-31-any
title: A green creature gets the Warrior but no discount
source: Oketra's Monument ruling of 2017-04-18
rules: ["601.2f", "603.2"]
board: {A: {mana: GGG, hand: [Grizzly Bears], battlefield: [{card: Oketra's Monument, as: m}]}}
play: [{cast: Grizzly Bears}]
always: A.mana() == 1 and count(type="Warrior") == 1
---
id: draw2b-32-fewer
title: Battalion resolves with the others gone
source: Firefist Striker ruling of 2013-04-15
rules: ["603.2"]
board: {A: {battlefield: [{card: Firefist Striker, as: f}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}, B: {battlefield: [{card: Colossal Dreadmaw, as: d}]}}
play: [{attack: [[f, B], [b, B], [g, B]], hold: true}, {destroy: [b, g]}, {block: any}]
exactly: {of: 'len(d.blocking)', are: [0, 1]}
---
id: draw2b-33-x
title: The Helm's token has zero for X
source: Helm of the Host ruling of 2018-04-27
rules: ["107.3g", "707.2"]
board: {A: {mana: {C: 8}, hand: [{card: Endless One, as: e}], battlefield: [{card: Helm of the Host, as: h}, Glorious Anthem]}}
play: [{cast: e, x: 3}, {activate: h, targets: [e]}, {advance: begin_combat}]
always: count(token=True) == 1 and all(k.power == 1 and k.mana_value == 0 for k in objects(token=True))
---
id: draw2b-34-value
title: Off the battlefield Nissa has her front's mana value
source: Nissa, Vastwood Seer // Nissa, Sage Animist ruling of 2015-06-22
rules: ["712.8a"]
board: {A: {battlefield: [{card: "Nissa, Sage Animist", as: n}], hand: [{card: "Nissa, Vastwood Seer // Nissa, Sage Animist", as: m}]}}
play: [{destroy: n}]
always: n.mana_value == 3 and m.mana_value == 3 and n.zone == "graveyard"
---
id: draw2b-35-layers
title: Earlier bonuses and a switch apply over a new level
source: Echo Mage ruling of 2010-06-15
rules: ["613.4c", "613.4d"]
board: {A: {mana: UUU, hand: [Twisted Image], battlefield: [Glorious Anthem, {card: Echo Mage, as: e, counters: {level: 1, "+1/+1": 1}}]}}
play: [{cast: Twisted Image, targets: [e]}, {activate: e, ability: Level up}]
always: e.power == 6 and e.toughness == 4
---
id: draw2b-36-kinds
title: Proliferating adds every kind or none
source: Merfolk Skydiver ruling of 2023-02-04
rules: ["701.34a"]
board: {A: {mana: GGGUU, battlefield: [{card: Merfolk Skydiver, as: m, counters: {"+1/+1": 1, oil: 1}}]}}
play: [{activate: m}]
exactly: {of: '(m.power, m.counters("oil"))', are: ['(2, 1)', '(3, 2)']}
---
id: draw2b-37-lost
title: Life gained does not offset life lost
source: Wound Reflection ruling of 2020-08-07
rules: ["119.3"]
board: {A: {battlefield: [{card: Wound Reflection, as: w}]}}
play: [{lose_life: B, amount: 4}, {gain_life: B, amount: 6}, {advance: end}]
always: B.life == 18
---
id: draw2b-38-nodraw
title: Putting a card in hand is not drawing
source: Razorkin Needlehead ruling of 2024-09-20
rules: ["121.5"]
board: {A: {battlefield: [{card: Razorkin Needlehead, as: r}]}, B: {mana: UU, hand: [Anticipate]}}
play: [{cast: Anticipate}, {check: ['B.life == 20 and count(zone="hand") == 1']}, {draw: B}]
always: B.life == 19
---
id: draw2b-39-expire
title: Exertion with vigilance costs no later untap
source: Glory-Bound Initiate ruling of 2017-04-18
rules: ["701.43a"]
board: {A: {battlefield: [{card: Glory-Bound Initiate, as: g}, Always Watching]}}
play: [{attack: [[g, B]]}, {advance: {turn: 3, step: main1}}, {tap: g}, {advance: {turn: 5, step: main1}}]
exactly: {of: '(g.tapped, A.life)', are: ['(False, 20)', '(False, 25)']}
---
id: draw2b-40-undying
title: Undying twice gives one counter
source: Endling ruling of 2019-06-14
rules: ["702.93a", "400.7"]
board: {A: {mana: BB, battlefield: [{card: Endling, as: e}]}}
play: [{activate: e, ability: 3}, {activate: e, ability: 3}, {destroy: e}]
always: e.counters("+1/+1") == 1 and e.triggered == 2
---
id: draw2b-41-split
title: Surveil may bin both cards, one or none
source: Notion Rain ruling of 2024-01-12
rules: ["701.25a"]
board: {A: {mana: UBB, hand: [{card: Notion Rain, as: n}], library: [{card: Forest, as: f}, {card: Island, as: i}, 3 Wastes]}}
play: [{cast: n}]
exactly: {of: '(f.zone, i.zone)', are: ['("hand", "hand")', '("hand", "graveyard")', '("graveyard", "hand")', '("graveyard", "graveyard")']}
---
id: draw2b-42-linked
title: A copied imprint makes a token of each exiled card
source: Peter Parker's Camera ruling of 2025-09-19
rules: ["607.3"]
cards: [{name: Mould Press, cost: "{4}", type: Artifact, text: "When ~ enters, you may exile a creature card from your hand.\n{1}, {T}: Create a token that's a copy of the exiled card."}]
board: {A: {mana: CCC, battlefield: [{card: Peter Parker's Camera, as: c, counters: {film: 3}}], hand: [{card: Mould Press, as: p}, Ornithopter, Memnite]}}
play: [{enter: p, hold: true}, {activate: c}, {activate: p}]
possible: count(token=True) == 2
always: count(token=True) == count(zone="exile")
---
id: draw2b-43-each
title: Each nonbasic land triggers apart
source: Burning Earth ruling of 2013-07-01
rules: ["603.2c"]
board: {A: {battlefield: [{card: Burning Earth, as: e}, 2 Taiga], hand: [Grizzly Bears]}}
play: [{cast: Grizzly Bears, hold: true}, {check: ['A.life == 20']}, {resolve: 1, hold: true}, {check: ['A.life == 19']}, {resolve: all}]
always: A.life == 18
---
id: draw2b-44-itself
title: The Stream cannot shuffle itself away
source: Stream of Thought ruling of 2019-06-14
rules: ["608.2n"]
board: {A: {mana: U, hand: [{card: Stream of Thought, as: s}], graveyard: [{card: Forest, as: f}]}}
play: [{cast: s, targets: [B]}]
exactly: {of: '(s.zone, f.zone)', are: ['("graveyard", "graveyard")', '("graveyard", "library")']}
---
id: draw2b-45-others
title: The Muse gets round only limits on its controller's own untap step
source: Seedborn Muse ruling of 2004-10-04
rules: ["502.3"]
cards: [{name: Still Air, cost: "{U}", type: Enchantment, text: Artifacts don't untap during their controllers' untap steps.}]
board: {A: {battlefield: [{card: Seedborn Muse, as: m}, {card: Grizzly Bears, as: b, tapped: true}, {card: Darksteel Relic, as: r, tapped: true}, {card: Hill Giant, as: g, tapped: true, counters: {stun: 1}}]}, B: {battlefield: [{card: Castaway's Despair, as: c, attached: b}, Still Air]}}
play: [{advance: {turn: 2, step: main1}}]
always: not b.tapped and not r.tapped and g.tapped
---
id: draw2b-46-ten
title: The tenth poison counter ends the game at once
source: Unctus's Retrofitter ruling of 2023-02-04
rules: ["704.5c"]
board: {A: {battlefield: [{card: Unctus's Retrofitter, as: u}]}, B: {poison: 9}}
play: [{attack: [[u, B]]}, {advance: combat_damage, hold: true}]
always: A.won and B.poison == 10
---
id: draw2b-47-now
title: The milled sorcery is cast during resolution or never
source: Summons of Saruman ruling of 2023-06-16
rules: ["608.2g"]
board: {A: {mana: UURR, hand: [{card: Summons of Saruman, as: s}], library: [{card: Lava Spike, as: l}, Wastes]}}
play: [{cast: s, x: 1}, {cast: l, illegal: true}]
exactly: {of: 'A.life + B.life', are: [40, 37]}
---
id: draw2b-48-choice
title: Choosing to discard to an opponent's ability counts as caused by it
source: Ajani's Last Stand ruling of 2018-07-13
rules: ["701.9a", "118.12a"]
board: {A: {mana: R, hand: [Shock, {card: Ajani's Last Stand, as: s}], battlefield: [{card: Plains, tapped: true}]}, B: {battlefield: [Painful Quandary]}}
play: [{cast: Shock, targets: [B]}]
exactly: {of: '(A.life, count(type="Avatar"))', are: ['(15, 0)', '(20, 1)']}
---
id: draw2b-49-countered
title: Prowess resolves though the spell is countered
source: Abbot of Keral Keep ruling of 2015-06-22
rules: ["702.108a", "113.7a"]
board: {A: {mana: R, hand: [{card: Shock, as: s}], battlefield: [{card: Abbot of Keral Keep, as: a}]}, B: {mana: UU, hand: [Counterspell]}}
play: [{cast: s, targets: [B], hold: true}, {cast: Counterspell, targets: [s]}]
always: a.power == 3 and B.life == 20
---
id: draw2b-50-fizzle
title: Spliced text is lost with the spell's only target
source: Through the Breach ruling of 2013-06-07
rules: ["608.2b", "702.47c"]
board: {A: {mana: RRRRRR, hand: [{card: Through the Breach, as: t}, {card: Glacial Ray, as: r}, {card: Colossal Dreadmaw, as: d}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: r, using: splice, targets: [b], hold: true}, {bounce: b}]
always: d.zone == "hand" and t.zone == "hand" and A.mana() == 0
---
id: draw2b-51-count
title: Tokens and lands count for ascend and spells do not
source: Orazca Relic ruling of 2018-01-19
rules: ["110.1", "702.131b"]
board: {A: {battlefield: [{card: Orazca Relic, as: r}, 7 Forest, {card: Grizzly Bears, token: true}], hand: [Ornithopter]}}
play: [{cast: Ornithopter, hold: true}, {activate: r, ability: 2, illegal: true}, {resolve: all}, {activate: r, ability: 2}]
always: A.life == 23
---
id: draw2b-52-nocost
title: A card without a mana cost needs another way to be cast
source: Wheel of Fate ruling of 2024-02-02
rules: ["118.6", "118.6a"]
board: {A: {mana: RRRR, hand: [{card: Wheel of Fate, as: w}, Omniscience]}}
play: [{cast: w, illegal: true}, {enter: Omniscience}, {cast: w}]
always: count(zone="hand", owner=B) == 7
---
id: draw2b-53-token
title: A swallowed token never returns
source: Colossal Whale ruling of 2013-07-01
rules: ["111.8", "704.5d"]
board: {A: {battlefield: [{card: Colossal Whale, as: w}]}, B: {battlefield: [{card: Grizzly Bears, as: b, token: true}]}}
play: [{attack: [[w, B]]}, {destroy: w}]
exactly: {of: '(b.zone, b.new_object)', are: ['("gone", True)', '("battlefield", False)']}
---
id: draw2b-54-none
title: Without a commander the Path makes nothing
source: Path of Ancestry ruling of 2020-11-10
rules: ["903.4f"]
board: {A: {battlefield: [{card: Path of Ancestry, as: p}]}}
play: [{activate: p}]
always: p.tapped and A.mana() == 0
---
id: draw2b-55-last
title: The spliced Golem comes after the sweep
source: Splicer's Skill ruling of 2019-06-14
rules: ["702.47b"]
board: {A: {mana: {W: 8}, hand: [{card: Splicer's Skill, as: s}, Wrath of God], battlefield: [Grizzly Bears]}}
play: [{cast: Wrath of God, using: splice}]
always: count() == 1 and count(type="Golem") == 1 and s.zone == "hand"
---
id: draw2b-56-copiable
title: A copy of the eternalized token is a black Zombie too
source: Steadfast Sentinel ruling of 2017-07-14
rules: ["702.129a", "707.9b"]
board: {A: {mana: WWWWWW, graveyard: [{card: Steadfast Sentinel, as: s}], hand: [{card: Clone, as: c}]}}
play: [{activate: s}, {enter: c}]
exactly: {of: '(c.power, c.colors, c.mana_value, c.is_a("Zombie"), c.is_a("Cleric"))', are: ['(4, "B", 0, True, True)', '(0, "U", 4, False, False)']}
---
id: draw2b-57-bestow
title: The bestowed Aura stays with its own controller
source: Akroan Conscriptor ruling of 2014-02-01
rules: ["303.4e", "702.103f"]
board: {A: {mana: G, hand: [Giant Growth], battlefield: [{card: Akroan Conscriptor, as: c}]}, B: {mana: WWW, hand: [{card: Nyxborn Shieldmate, as: n}], battlefield: [{card: Grizzly Bears, as: b}, Vedalken Orrery]}}
play: [{cast: n, using: bestow, targets: [b]}, {cast: Giant Growth, targets: [c]}, {check: ['b.controller == A and n.controller == B']}, {destroy: b}]
always: n.controller == B and n.is_a("creature")
---
id: draw2b-58-extra
title: Myr mana pays a Myr's kicker
source: Myr Reservoir ruling of 2011-01-01
rules: ["106.6", "601.2f"]
cards: [{name: Keen Myr, cost: "{0}", type: Artifact Creature — Myr, pt: 1/1, text: "Kicker {2}\nWhen this creature enters, if it was kicked, you gain 3 life."}]
board: {A: {battlefield: [{card: Myr Reservoir, as: r}], hand: [Keen Myr, Mind Stone]}}
play: [{cast: Mind Stone, illegal: true}, {cast: Keen Myr, using: kicker}]
always: A.life == 23 and r.tapped
---
id: draw2b-59-leak
title: Improvise cannot pay for a Mana Leak
source: Battle at the Bridge ruling of 2017-02-09
rules: ["702.126a"]
board: {A: {mana: B, hand: [{card: Battle at the Bridge, as: b}], battlefield: [4 Darksteel Relic]}, B: {mana: UU, hand: [Mana Leak], battlefield: [{card: Grizzly Bears, as: g}]}}
play: [{cast: b, x: 1, targets: [g], hold: true}, {cast: Mana Leak, targets: [b]}]
always: A.life == 20 and count(tapped=True) == 1
---
id: draw2b-60-once
title: Arabella counts as the ability resolves
source: Arabella, Abandoned Doll ruling of 2024-09-20
rules: ["608.2h"]
board: {A: {battlefield: [{card: "Arabella, Abandoned Doll", as: a}, Hill Giant], hand: [2 Grizzly Bears]}}
play: [{attack: [[a, B]], hold: true}, {enter: Grizzly Bears, hold: true}, {resolve: all}]
always: A.life == 22 and B.life == 18
---
id: draw2b-61-aura
title: A returning Aura cannot go on a creature that returns with it
source: Temporary Lockdown ruling of 2022-09-09
rules: ["303.4f"]
board: {A: {hand: [{card: Temporary Lockdown, as: l}], battlefield: [{card: Colossal Dreadmaw, as: d}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Holy Strength, as: h, attached: b}, {card: Hill Giant, as: g}]}}
play: [{enter: l}, {destroy: l}]
exactly: {of: 'h.attached_to', are: [d, g]}
---
id: draw2b-62-zones
title: The Elemental counts creatures from any zone
source: Soulsurge Elemental ruling of 2010-06-15
rules: ["604.3"]
board: {A: {hand: [{card: Soulsurge Elemental, as: s}], graveyard: [{card: Soulsurge Elemental, as: u}], battlefield: [2 Grizzly Bears]}, B: {battlefield: [Hill Giant]}}
play: [{check: ['s.power == 2 and u.power == 2']}, {enter: s}]
always: s.power == 3 and u.power == 3
---
id: draw2b-63-later
title: Lands tapped or played afterwards stay tapped too
source: Kefnet's Last Word ruling of 2017-07-14
rules: ["611.2c", "502.3"]
board: {A: {mana: UUUU, hand: [{card: Kefnet's Last Word, as: k}, {card: Forest, as: f}], battlefield: [{card: Island, as: i}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: k, targets: [b]}, {land: f}, {tap: [f, i]}, {advance: {turn: 3, step: main1}}, {check: ['f.tapped and i.tapped']}, {advance: {turn: 5, step: main1}}]
always: not f.tapped and not i.tapped
---
id: draw2b-64-x
title: The copy keeps X
source: Mercurial Spelldancer ruling of 2023-02-04
rules: ["707.10"]
board: {A: {battlefield: [{card: Mercurial Spelldancer, as: m, counters: {oil: 2}}, 4 Mountain], hand: [Blaze]}}
play: [{attack: [[m, B]]}, {advance: main2}, {cast: Blaze, x: 3, targets: [B]}]
exactly: {of: '(A.life, B.life, m.zone)', are: ['(20, 15, "battlefield")', '(20, 12, "battlefield")', '(17, 15, "battlefield")', '(20, 15, "graveyard")']}
---
id: draw2b-65-free
title: Nikya's extra mana has no restriction
source: Nikya of the Old Ways ruling of 2019-01-25
rules: ["106.6", "106.12a"]
board: {A: {battlefield: [{card: Nikya of the Old Ways, as: n}, {card: Unclaimed Territory, as: u, chosen: Elf}], hand: [{card: Raging Goblin, as: g}, {card: Grizzly Bears, as: b}]}}
play: [{cast: b, illegal: true}, {cast: g}]
always: g.zone == "battlefield" and A.mana() == 1
---
id: draw2b-66-apart
title: Cycling and its trigger stand or fall apart
source: Snare Tactician ruling of 2020-04-17
rules: ["702.29a", "603.3d"]
board: {A: {mana: UUUU, battlefield: [{card: Snare Tactician, as: s}], hand: [2 Constricting Tendrils]}, B: {mana: U, hand: [{card: Grizzly Bears, as: b}, Stifle]}}
play: [{activate: Constricting Tendrils}, {enter: b}, {activate: Constricting Tendrils, hold: true}, {cast: Stifle}]
exactly: {of: '(count(zone="hand", owner=A), b.tapped)', are: ['(2, False)', '(1, True)']}
---
id: draw2b-67-redirect
title: A changed target makes no crime
source: Bandit's Haul ruling of 2024-04-12
rules: ["700.13"]
board: {A: {mana: R, battlefield: [{card: Bandit's Haul, as: h}], hand: [{card: Shock, as: s}]}, B: {mana: UU, hand: [Redirect]}}
play: [{cast: s, targets: [A], hold: true}, {cast: Redirect, targets: [s]}]
exactly: {of: '(B.life, h.counters("loot"))', are: ['(20, 0)', '(18, 0)']}
---
id: draw2b-68-crew
title: A crewed Vehicle has not entered
source: Ballista Charger ruling of 2017-09-29
rules: ["603.6a"]
board: {A: {battlefield: [{card: Ballista Charger, as: c}, Hill Giant]}, B: {battlefield: [Soul Warden]}}
play: [{activate: c}]
always: B.life == 20 and c.is_a("creature")
---
id: draw2b-69-late
title: Bolster picks on resolution
source: Honor's Reward ruling of 2014-11-24
rules: ["701.39a"]
board: {A: {mana: WWWG, hand: [{card: Honor's Reward, as: h}, Giant Growth], battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: h, hold: true}, {cast: Giant Growth, targets: [b]}]
always: g.power == 5 and b.counters("+1/+1") == 0
---
id: draw2b-70-together
title: An artifact that enters with Manglehorn is untapped
source: Manglehorn ruling of 2017-04-18
rules: ["614.12"]
board: {A: {hand: [{card: Manglehorn, as: m}]}, B: {hand: [{card: Darksteel Relic, as: r}, {card: Darksteel Relic, as: s}]}}
play: [{enter: [m, r]}, {enter: s}]
always: not r.tapped and s.tapped and r.controller == B
---
id: draw2b-71-clone
title: The token copies what the Clone copied, less the legend
source: Impostor Syndrome ruling of 2025-09-19
rules: ["707.3", "707.9b"]
board: {A: {battlefield: [{card: Impostor Syndrome, as: i}, Fervor], hand: [{card: Clone, as: c}]}, B: {battlefield: [Jedit Ojanen]}}
play: [{enter: c}, {attack: [[c, B]]}, {advance: main2}]
always: count(token=True, name="Jedit Ojanen") == 1 and count(token=True, type="legendary") == 0
---
id: draw2b-72-normal
title: The stolen card keeps its cost and timing
source: Fiend of the Shadows ruling of 2011-01-22
rules: ["601.3"]
board: {A: {battlefield: [{card: Fiend of the Shadows, as: f}, 2 Forest]}, B: {hand: [{card: Grizzly Bears, as: b}]}}
play: [{attack: [[f, B]]}, {advance: end_combat}, {cast: b, by: A, illegal: true}, {advance: main2}, {cast: b, by: A}]
always: b.controller == A and count(type="Forest", tapped=True) == 2
---
id: draw2b-73-minus
title: The Drone hands on the counters that killed it
source: Dockworker Drone ruling of 2025-07-25
rules: ["122.8", "704.8"]
board: {A: {battlefield: [{card: Dockworker Drone, as: d, counters: {"+1/+1": 1}}, {card: Grizzly Bears, as: b}]}}
play: [{add_counters: d, kind: "-1/-1", amount: 3}]
always: b.zone == "graveyard"
---
id: draw2b-74-aura
title: An Aura on an opposing creature gives its controller devotion
source: Athreos, Shroud-Veiled ruling of 2020-01-24
rules: ["700.5", "303.4e"]
board: {A: {battlefield: [{card: "Athreos, Shroud-Veiled", as: a}, 4 Savannah Lions, {card: Pacifism, as: p, attached: b}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{check: ['a.is_a("creature")']}, {destroy: p}]
always: not a.is_a("creature")
---
id: draw2b-75-once
title: A rebound spell without its target goes to the graveyard
source: Taigam's Strike ruling of 2015-02-25
rules: ["702.88a"]
board: {A: {mana: UUUU, hand: [{card: Taigam's Strike, as: s}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: s, targets: [b]}, {advance: {turn: 3, step: upkeep}, hold: true}, {resolve: 1, hold: true}, {bounce: b, hold: true}, {check: ['s.zone in ["stack", "exile"]']}, {resolve: all}]
exactly: {of: 's.zone', are: ['"graveyard"', '"exile"']}
---
id: draw2b-76-x
title: Granted flashback still chooses and pays X
source: Dralnu, Lich Lord ruling of 2021-03-19
rules: ["107.3a", "702.34a"]
board: {A: {mana: RRRR, battlefield: [{card: "Dralnu, Lich Lord", as: d}], graveyard: [{card: Blaze, as: b}]}}
play: [{activate: d, targets: [b]}, {cast: b, targets: [B]}]
exactly: {of: '(B.life, A.mana())', are: ['(20, 3)', '(19, 2)', '(18, 1)', '(17, 0)']}
---
id: draw2b-77-attacking
title: The extra tokens attack too
source: Elspeth, Storm Slayer ruling of 2025-04-04
rules: ["614.1a", "508.4"]
board: {A: {battlefield: [{card: "Elspeth, Storm Slayer", as: e}, {card: Hero of Bladehold, as: h}]}}
play: [{attack: [[h, B]]}]
always: count(token=True) == 4 and all(k.tapped and k.attacking == B for k in objects(token=True))
---
id: draw2b-78-token
title: Copies of a token are as it was made
source: Devastating Onslaught ruling of 2025-07-25
rules: ["707.2"]
board: {A: {mana: {R: 7}, hand: [{card: Devastating Onslaught, as: d}, Dragon Fodder, Brute Force], battlefield: [Mountain]}}
play: [{cast: Dragon Fodder}, {destroy: Goblin Token}, {cast: Brute Force}, {add_counters: Goblin Token, kind: "+1/+1", amount: 1}, {cast: d, x: 2}]
always: count(type="Goblin") == 3 and sum(k.power for k in objects(type="Goblin")) == 7
---
id: draw2b-79-type
title: The Aura falls off a land that is no Mountain
source: Awaken the Ancient ruling of 2013-07-01
rules: ["704.5m"]
board: {A: {mana: UU, hand: [Spreading Seas], battlefield: [{card: Mountain, as: m}, {card: Awaken the Ancient, as: a, attached: m}]}}
play: [{cast: Spreading Seas, targets: [m]}]
always: a.zone == "graveyard" and not m.is_a("creature")
---
id: draw2b-80-source
title: The Bow is the source and its bearer is not
source: Heart-Piercer Bow ruling of 2019-07-12
rules: ["113.7", "702.16b"]
cards: [{name: Green Ward Elf, cost: "{W}", type: Creature — Elf, pt: 2/2, text: Protection from green}]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Heart-Piercer Bow, as: w, attached: b}]}, B: {battlefield: [{card: Green Ward Elf, as: e}, {card: Tel-Jilad Chosen, as: c}]}}
play: [{attack: [[b, B]]}]
always: e.damage == 1 and c.zone == "battlefield"
---
id: draw2b-81-blank
title: Losing abilities does not save an unearthed creature
source: Sedraxis Specter ruling of 2008-10-01
rules: ["702.84a"]
board: {A: {mana: BBBB, graveyard: [{card: Sedraxis Specter, as: s}, {card: Sedraxis Specter, as: u}]}, B: {mana: BBB, hand: [Sudden Spoiling]}}
play: [{activate: s}, {activate: u}, {cast: Sudden Spoiling, targets: [A]}, {check: ['not s.has("haste")']}, {bounce: u}, {advance: end}]
always: s.zone == "exile" and u.zone == "exile"
---
id: draw2b-82-again
title: One card leaving the graveyard twice counts twice
source: Bonecache Overseer ruling of 2024-07-26
rules: ["400.7"]
board: {A: {battlefield: [{card: Bonecache Overseer, as: o}, {card: Patrol Hound, as: h}], graveyard: [{card: Forest, as: f}, {card: Island, as: i}]}}
play: [{bounce: f}, {activate: h}, {bounce: i}, {activate: o, illegal: true}, {exile: f}, {activate: o}]
always: A.life == 19
---
id: draw2b-83-law
title: Two rebounds under a one-spell limit cast one at most
source: Prey's Vengeance ruling of 2010-06-15
rules: ["702.88a", "101.2"]
board: {A: {mana: GG, hand: [{card: Prey's Vengeance, as: p}, {card: Prey's Vengeance, as: q}, Rule of Law], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: p, targets: [b]}, {cast: q, targets: [b]}, {enter: Rule of Law}, {advance: {turn: 3, step: main1}}]
exactly: {of: '(p.zone, q.zone, b.power)', are: ['("exile", "exile", 2)', '("graveyard", "exile", 4)', '("exile", "graveyard", 4)']}
---
id: draw2b-84-surge
title: Surge leaves the mana value alone
source: Comparative Analysis ruling of 2016-01-22
rules: ["118.9c", "702.117a"]
board: {A: {mana: UUU, hand: [{card: Comparative Analysis, as: c}, Ornithopter]}}
play: [{cast: Ornithopter}, {cast: c, using: surge, targets: [A], hold: true}, {check: ['c.mana_value == 4']}, {resolve: all}]
always: count(zone="hand") == 2
---
id: draw2b-85-whole
title: The reveal and the change are one resolution
source: Erratic Mutation ruling of 2021-03-19
rules: ["608.2c", "117.2e"]
board: {A: {mana: UUU, hand: [{card: Erratic Mutation, as: e}], battlefield: [{card: Colossal Dreadmaw, as: d}], library: [Forest, Hill Giant, {card: Island, as: i}]}}
play: [{cast: e, targets: [d], hold: true}, {resolve: 1, hold: true}, {check: ['d.power == 10 and d.toughness == 2 and count(zone="stack") == 0']}, {draw: A}]
always: i.zone == "hand"
---
id: draw2b-86-flat
title: More oil gives no more bonus
source: Ichorplate Golem ruling of 2023-02-04
rules: ["613.4c"]
board: {A: {battlefield: [{card: Ichorplate Golem, as: g}, {card: Grizzly Bears, as: b, counters: {oil: 3}}]}}
always: b.power == 3 and g.power == 2
---
id: draw2b-87-plain
title: The populated token copies no status, counter or bonus
source: Scion of Vitu-Ghazi ruling of 2024-01-12
rules: ["701.36a", "707.2"]
board: {A: {mana: WWWWW, hand: [{card: Scion of Vitu-Ghazi, as: s}], battlefield: [{card: Grizzly Bears, as: b, token: true, tapped: true, counters: {"+1/+1": 1}}, {card: Holy Strength, as: h, attached: b}]}}
play: [{cast: s}]
exactly: {of: '(count(token=True, tapped=False), sum(k.power for k in objects(token=True, tapped=False)))', are: ['(2, 2)', '(2, 3)']}
---
id: draw2b-88-either
title: Another permission casts either half from the graveyard
source: Spring // Mind ruling of 2017-04-18
rules: ["702.127a"]
cards: [{name: Open Tomb, cost: "{B}", type: Enchantment, text: You may cast instant and sorcery spells from your graveyard.}]
board: {A: {mana: {G: 3, U: 6}, graveyard: [{card: Spring // Mind, as: s}], battlefield: [Open Tomb]}}
play: [{cast: Spring}, {check: ['s.zone == "graveyard"']}, {cast: Mind}]
always: s.zone == "exile" and count(zone="hand") == 2
---
id: draw2b-89-self
title: A Falcon that is a Soldier may attack alone
source: War Falcon ruling of 2012-07-01
rules: ["508.1c"]
board: {A: {battlefield: [{card: War Falcon, as: f}], hand: [Maskwood Nexus]}}
play: [{attack: [[f, B]], illegal: true}, {enter: Maskwood Nexus}, {attack: [[f, B]]}]
always: f.attacking == B
---
id: draw2b-90-two
title: Two commanders pool their colours
source: Command Tower ruling of 2020-11-10
rules: ["903.4", "702.124c"]
format: commander
board: {A: {battlefield: [{card: Command Tower, as: t}], command: [{card: "Rograkh, Son of Rohgahh", as: r, commander: true}, {card: "Ishai, Ojutai Dragonspeaker", as: i, commander: true}]}}
play: [{activate: t}]
exactly: {of: 'A.pool', are: ['"W"', '"U"', '"R"']}
---
id: draw2b-91-only
title: Discarded and borrowed cards do not come back
source: Faith's Reward ruling of 2012-07-01
rules: ["400.3"]
board: {A: {mana: WWWW, hand: [{card: Faith's Reward, as: f}, {card: Grizzly Bears, as: b}], battlefield: [{card: Patrol Hound, as: h}, {card: Hill Giant, as: g, owner: B}]}}
play: [{activate: h}, {destroy: [h, g]}, {cast: f}]
always: h.zone == "battlefield" and b.zone == "graveyard" and g.zone == "graveyard"
---
id: draw2b-92-once
title: The second casting ends in the graveyard
source: Survival Cache ruling of 2010-06-15
rules: ["702.88a"]
board: {A: {mana: WWW, hand: [{card: Survival Cache, as: s}]}}
play: [{cast: s}, {advance: {turn: 5, step: main1}}]
exactly: {of: '(s.zone, A.life)', are: ['("graveyard", 24)', '("exile", 22)']}
---
id: draw2b-93-hybrid
title: Black or red pays for the filter and green does not
source: Graven Cairns ruling of 2007-05-01
rules: ["107.4e"]
board: {A: {mana: G, battlefield: [{card: Graven Cairns, as: c}], hand: [{card: Swamp, as: s}, {card: Mountain, as: m}]}}
play: [{activate: c, ability: 2, illegal: true}, {enter: s}, {activate: c, ability: 2}, {advance: main2}, {untap: c}, {enter: m}, {activate: c, ability: 2}]
exactly: {of: 'A.pool', are: ['"BB"', '"BR"', '"RR"']}
---
id: draw2b-94-fizzle
title: No Clue comes from a spell without its target
source: Tangletrove Kelp ruling of 2024-02-02
rules: ["608.2b"]
board: {A: {mana: UUU, hand: [Jace's Scrutiny], battlefield: [{card: Tangletrove Kelp, as: k}, {card: Grizzly Bears, as: b}]}}
play: [{cast: Jace's Scrutiny, targets: [b], hold: true}, {bounce: b}]
always: count(type="Clue") == 1
---
id: draw2b-95-again
title: Losing a name in response stops the win
source: Liliana's Contract ruling of 2018-07-13
rules: ["603.4"]
active: B
step: end
board: {A: {battlefield: [{card: Liliana's Contract, as: c}, {card: Woodland Changeling, as: w}, 2 Avian Changeling, Game-Trail Changeling, Universal Automaton]}}
play: [{advance: {turn: 2, step: upkeep}, hold: true}, {destroy: w}]
always: c.triggered == 1 and B.in_game
---
id: draw2b-96-once
title: An optional energy payment is made once at most
source: Hightide Hermit ruling of 2024-06-07
rules: ["118.12"]
board: {A: {hand: [{card: Hightide Hermit, as: h}], battlefield: [{card: Thriving Rhino, as: r}]}}
play: [{enter: h}, {attack: [[r, B]]}]
exactly: {of: '(r.power, A.counters("energy"))', are: ['(2, 4)', '(3, 2)']}
---
id: draw2b-97-type
title: The Serpent looks at the land type
source: Harbor Serpent ruling of 2010-08-15
rules: ["205.3i", "702.14c"]
board: {A: {battlefield: [{card: Harbor Serpent, as: s}, 3 Tropical Island], hand: [{card: Tundra, as: t}]}, B: {battlefield: [Volcanic Island, {card: Grizzly Bears, as: b}]}}
play: [{attack: [[s, B]], illegal: true}, {enter: t}, {attack: [[s, B]]}, {block: [[b, s]], illegal: true}, {advance: main2}]
always: B.life == 15
---
id: draw2b-98-same
title: A card left on top is explored again
source: Seekers' Squire ruling of 2018-01-19
rules: ["701.44a"]
board: {A: {hand: [{card: Seekers' Squire, as: s}], battlefield: [Panharmonicon], library: [{card: Grizzly Bears, as: b}, {card: Forest, as: f}, Wastes]}}
play: [{enter: s}]
exactly: {of: '(s.power, b.zone, f.zone)', are: ['(3, "library", "library")', '(3, "graveyard", "library")', '(2, "graveyard", "hand")']}
---
id: draw2b-99-after
title: After damage only the survivor can be sacrificed
source: Celestial Flare ruling of 2013-07-01
rules: ["511.3"]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Colossal Dreadmaw, as: d}, {card: Hill Giant, as: h}]}, B: {battlefield: [{card: Hill Giant, as: g}, 2 Plains], hand: [{card: Celestial Flare, as: f}]}}
play: [{attack: [[b, B], [d, B]]}, {block: [[g, b]]}, {advance: end_combat}, {cast: f, targets: [A]}]
always: d.zone == "graveyard" and h.zone == "battlefield" and B.life == 14
---
id: draw2b-100-notarget
title: Exerting needs no target for its trigger
source: Ahn-Crop Crasher ruling of 2017-04-18
rules: ["701.43d", "603.3d"]
board: {A: {battlefield: [{card: Ahn-Crop Crasher, as: c}, {card: Lightning Greaves, as: g, attached: c}]}}
play: [{attack: [[c, B]]}, {advance: {turn: 3, step: main1}}]
exactly: {of: 'c.tapped', are: [true, false]}
---
id: draw2b-101-together
title: The Hammer triggers for each Equipment that enters with it
source: Hammer of Nazahn ruling of 2020-08-07
rules: ["603.6a"]
board: {A: {hand: [{card: Hammer of Nazahn, as: h}, {card: Bonesplitter, as: s}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{enter: [h, s]}]
exactly: {of: '(h.attached_to == b, s.attached_to == b, h.triggered)', are: ['(True, True, 2)', '(True, False, 2)', '(False, True, 2)', '(False, False, 2)']}
---
id: draw2b-102-meld
title: Of two stones only one is melded
source: The Mightstone and Weakstone ruling of 2022-10-14
rules: ["701.42a"]
tags: [no-verdict]
board: {A: {mana: {C: 7}, battlefield: [Mirror Gallery, {card: "Urza, Lord Protector", as: u}, {card: The Mightstone and Weakstone, as: m, tapped: true}, {card: The Mightstone and Weakstone, as: n, tapped: true}]}}
play: [{activate: u}]
always: count(type="Powerstone") == 1 and count(type="planeswalker") == 1
