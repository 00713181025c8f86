id: draw1c-1-legend
title: A Doppelganger that copies a legend meets the legend rule
source: Renegade Doppelganger ruling of 2013-07-01
rules: ["704.5j", "707.2"]
board: {A: {battlefield: [{card: Renegade Doppelganger, as: d}], hand: [{card: "Isamaru, Hound of Konda", as: i}], mana: W}}
play: [{cast: i}]
exactly: [{of: '(d.zone, i.zone, d.power)', are: ['("battlefield", "battlefield", 0)', '("graveyard", "battlefield", 0)', '("battlefield", "graveyard", 2)']}]
---
id: draw1c-2-countered
title: The Prodigy draws though the spell is countered first, and ahead of a spell that is not
source: Pollywog Prodigy ruling of 2024-07-26
rules: ["603.3", "113.7a"]
board: {A: {hand: [{card: Mox Ruby, as: m}, {card: Mox Jet, as: j}]}, B: {battlefield: [Pollywog Prodigy], hand: [Counterspell], mana: UU}}
play: [{cast: m, hold: true}, {cast: Counterspell, targets: [m], hold: true}, {resolve: 1}, {check: ['m.zone == "graveyard"', 'count(zone="hand", owner=B) == 0']}, {resolve: all}, {cast: j, hold: true}, {resolve: 1}]
always: ['j.zone == "stack"', 'count(zone="hand", owner=B) == 2']
---
id: draw1c-3-redirected
title: Renown triggers on combat damage turned back on its own controller
source: Citadel Castellan ruling of 2015-06-22
rules: ["702.112a", "614.9"]
board: {A: {battlefield: [{card: Citadel Castellan, as: c}]}, B: {hand: ["Harm's Way"], battlefield: [Plains]}}
play: [{attack: [[c, B]]}, {cast: "Harm's Way", targets: [A]}, {advance: main2}]
always: 'c.counters("+1/+1") == 2'
possible: 'A.life == 18 and B.life == 20'
---
id: draw1c-4-once
title: One counter for each gain of life, whatever its size
source: Ajani's Pridemate ruling of 2024-11-08
rules: ["119.9", "603.2c"]
for_all: {n: 1..}
board: {A: {battlefield: [{card: "Ajani's Pridemate", as: p}]}}
play: [{gain_life: A, amount: n}, {gain_life: A, amount: 4}]
always: 'p.counters("+1/+1") == 2'
---
id: draw1c-5-control
title: The Cartouche falls off when it or its creature changes hands, but not when both do
source: Cartouche of Zeal ruling of 2017-04-18
rules: ["704.5m", "303.4c"]
board: {A: {battlefield: [{card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}, {card: Gray Ogre, as: c}, {card: Cartouche of Zeal, as: x, attached: a}, {card: Cartouche of Zeal, as: y, attached: b}, {card: Cartouche of Zeal, as: z, attached: c}]}}
play: [{gain_control: a, by: B}, {gain_control: y, by: B}, {together: [{gain_control: c, by: B}, {gain_control: z, by: B}]}]
always: ['x.zone == "graveyard"', 'y.zone == "graveyard"', 'z.attached_to == c']
---
id: draw1c-6-together
title: The Servant sees a Zombie that enters beside it
source: Wayward Servant ruling of 2017-04-18
rules: ["603.6a"]
board: {A: {graveyard: [{card: Wayward Servant, as: s}, {card: Walking Corpse, as: z}]}}
play: [{enter: [s, z]}]
always: [A.life == 21, B.life == 19]
---
id: draw1c-7-may
title: The Artisan's target is fixed on the stack and the copying is chosen later
source: Artisan of Forms ruling of 2013-09-15
rules: ["603.3d", "603.5"]
board: {A: {battlefield: [{card: Artisan of Forms, as: a}], hand: [Giant Growth], mana: G}, B: {battlefield: [{card: Hill Giant, as: g}], hand: [{card: Craw Wurm, as: w}]}}
play: [{cast: Giant Growth, targets: [a], hold: true}, {check: a.power == 1}, {enter: w}]
exactly: [{of: a.power, are: [4, 6]}]
---
id: draw1c-8-noncreature
title: The Sands bring back only creature cards
source: Endless Sands ruling of 2017-07-14
rules: ["607.2a", "109.2"]
board: {A: {battlefield: [{card: Endless Sands, as: s}, {card: Mutavault, as: m}, {card: Grizzly Bears, as: b}, {card: Hill Giant, token: true, as: t}], mana: {C: 11}}}
play: [{activate: m, ability: 2}, {activate: s, ability: 2, targets: [m]}, {untap: s}, {activate: s, ability: 2, targets: [b]}, {untap: s}, {activate: s, ability: 2, targets: [t]}, {untap: s}, {activate: s, ability: 3}]
always: ['m.zone == "exile"', 'b.zone == "battlefield"', 't.zone == "gone"']
---
id: draw1c-9-new
title: What the Light gives back has lost its Aura, Equipment and counters
source: Banishing Light ruling of 2025-07-25
rules: ["400.7", "704.5m", "704.5n", "122.2"]
board: {A: {hand: [{card: Banishing Light, as: l}], mana: WWW}, B: {battlefield: [{card: Grizzly Bears, as: b, counters: {"+1/+1": 2}}, {card: Holy Strength, as: h, attached: b}, {card: Bonesplitter, as: e, attached: b}]}}
play: [{cast: l}, {destroy: l}]
exactly: [{of: '(b.new_object, b.power, h.zone, e.attached_to == b)', are: ['(True, 2, "graveyard", False)', '(False, 7, "battlefield", True)', '(False, 5, "battlefield", False)']}]
always: 'e.zone == "battlefield"'
---
id: draw1c-10-copy
title: A copy of a kicked Primarch enters kicked
source: Kavu Primarch ruling of 2024-11-08
rules: ["707.10", "702.33d"]
cards: [{name: Second Self, cost: "{G}{U}", type: Instant, text: Copy target creature spell you control.}]
board: {A: {hand: [{card: Kavu Primarch, as: k}, Second Self], mana: {G: 9, U: 1}}}
play: [{cast: k, using: kicker, hold: true}, {cast: Second Self, targets: [k]}]
always: ['count(name="Kavu Primarch") == 2', 'all(o.power == 7 for o in objects(name="Kavu Primarch"))']
---
id: draw1c-11-cost
title: A Baron discarded as a cost arrives before the spell that it paid for resolves
source: Markov Baron ruling of 2023-05-12
rules: ["702.35a", "603.3"]
board: {A: {hand: [{card: Tormenting Voice, as: v}, {card: Markov Baron, as: m}], mana: RRBBB}}
play: [{cast: v, hold: true}, {resolve: 1}, {check: 'v.zone == "stack"'}, {resolve: 1}]
exactly: [{of: '(m.zone, v.zone)', are: ['("battlefield", "stack")', '("graveyard", "graveyard")']}]
---
id: draw1c-12-each
title: The Trickster grows once in each opponent's turn
source: Arena Trickster ruling of 2020-01-24
rules: ["603.2"]
players: [A, B, C]
active: B
board: {A: {battlefield: [{card: Arena Trickster, as: t}, 4 Mountain], hand: [4 Shock]}}
play: [{cast: Shock, targets: [B]}, {cast: Shock, targets: [B]}, {advance: {turn: 2, step: main1}}, {cast: Shock, targets: [B]}, {cast: Shock, targets: [B]}]
always: 't.counters("+1/+1") == 2'
---
id: draw1c-13-last
title: The Attendant pays out the power that it died with
source: Attendant of Vraska ruling of 2018-10-05
rules: ["608.2h"]
board: {A: {battlefield: [{card: Attendant of Vraska, as: a, counters: {"+1/+1": 1}}, "Vraska, Golgari Queen"], hand: [Giant Growth], mana: G}}
play: [{cast: Giant Growth, targets: [a]}, {destroy: a}]
always: A.life == 27
---
id: draw1c-14-leaves
title: The crown goes to the active player, or to the next if the active player left
source: Crown of Gondor ruling of 2023-06-16
rules: ["725.4"]
players: [A, B, C, D]
board: {A: {battlefield: [Crown of Gondor], hand: [{card: "Isamaru, Hound of Konda", as: i}], mana: W}}
play: [{cast: i}, {concede: A}, {advance: {turn: 4, step: main1}}, {check: ['count(zone="hand", owner=B) == 2', 'count(zone="hand", owner=C) == 1']}, {concede: B}, {advance: end}]
always: ['count(zone="hand", owner=D) == 2', 'count(zone="hand", owner=C) == 1']
---
id: draw1c-15-twice
title: A dredger milled by the first draw may replace the second
source: Dakmor Salvage ruling of 2024-01-12
rules: ["121.2", "702.52a"]
board: {A: {hand: [Divination], mana: UUU, graveyard: [{card: Dakmor Salvage, as: a}], library: [{card: Dakmor Salvage, as: b}, 6 Forest]}}
play: [{cast: Divination}]
exactly: [{of: '(a.zone, b.zone, count(zone="library", owner=A))', are: ['("hand", "hand", 3)', '("hand", "graveyard", 4)', '("hand", "hand", 4)', '("graveyard", "hand", 5)']}]
---
id: draw1c-16-printed
title: Vesuva takes no animation and no counters from the land it copies
source: Vesuva ruling of 2021-03-19
rules: ["707.2"]
board: {A: {battlefield: [{card: Mutavault, as: m, counters: {"+1/+1": 1}}], hand: [{card: Vesuva, as: v}], mana: C}}
play: [{activate: m, ability: 2}, {land: v}]
exactly: [{of: '(v.name, v.tapped)', are: ['("Mutavault", True)', '("Vesuva", False)']}]
always: ['not v.is_a("Creature")', 'v.counters("+1/+1") == 0']
---
id: draw1c-17-historic
title: The Tome takes a legend, an artifact or a Saga, and nothing else
source: Urza's Tome ruling of 2018-04-27
rules: ["700.6"]
board: {A: {battlefield: ["Urza's Tome"], mana: CCC, graveyard: [{card: "Isamaru, Hound of Konda", as: l}, {card: Ornithopter, as: a}, {card: History of Benalia, as: s}, {card: Grizzly Bears, as: b}, {card: Mox Opal, as: m}]}}
play: [{activate: "Urza's Tome"}]
always: ['b.zone == "graveyard"', 'count(zone="exile") == count(zone="hand", owner=A)', 'count(zone="exile") <= 1']
possible: ['l.zone == "exile"', 'a.zone == "exile"', 's.zone == "exile"', 'm.zone == "exile"', 'count(zone="exile") == 0']
---
id: draw1c-18-stolen
title: Taking the Breaker gives speed at once
source: Momentum Breaker ruling of 2025-02-07
rules: ["702.179a"]
board: {A: {mana: CC}, B: {battlefield: [{card: Momentum Breaker, as: m}]}}
play: [{gain_control: m, by: A, hold: true}, {activate: m, by: A, hold: true}, {resolve: 1}]
always: A.life == 21
---
id: draw1c-19-total
title: Madness is taxed and discounted, and the mana value stays five
source: Alchemist's Greeting ruling of 2022-12-08
rules: ["601.2f", "202.3"]
board: {A: {battlefield: [Goblin Electromancer, 2 Sphere of Resistance, Putrid Imp], hand: [{card: "Alchemist's Greeting", as: g}], mana: RRRRR}}
play: [{activate: Putrid Imp, hold: true}, {resolve: 1}]
exactly: [{of: '(g.zone, A.mana(), g.mana_value)', are: ['("stack", 2, 5)', '("graveyard", 5, 5)']}]
---
id: draw1c-20-phyrexian
title: A Phyrexian symbol counts for one
source: Postmortem Lunge ruling of 2011-06-01
rules: ["202.3g"]
board: {A: {hand: [{card: Postmortem Lunge, as: l}], graveyard: [{card: Vault Skirge, as: s}], mana: BBBB}}
play: [{check: l.mana_value == 1}, {cast: l, x: 1, targets: [s], illegal: true}, {cast: l, x: 2, targets: [s], hold: true}, {check: l.mana_value == 3}, {resolve: all}]
always: 's.zone == "battlefield"'
---
id: draw1c-21-once
title: Offspring is paid once at most
source: Flowerfoot Swordmaster ruling of 2024-07-26
rules: ["702.175a"]
board: {A: {hand: [Flowerfoot Swordmaster], mana: {W: 7}}}
play: [{cast: Flowerfoot Swordmaster}]
exactly: [{of: '(count(token=True), A.mana())', are: ['(0, 6)', '(1, 4)']}]
---
id: draw1c-22-together
title: The Sleeper's victims die as one, so each Artist sees both
source: Benalish Sleeper ruling of 2022-09-09
rules: ["101.4", "603.10a"]
board: {A: {hand: [{card: Benalish Sleeper, as: s}], mana: WWB, battlefield: [{card: Blood Artist, as: a}]}, B: {battlefield: [{card: Blood Artist, as: b}]}}
play: [{cast: s, using: kicker}]
always: [a.triggered == 2, b.triggered == 2, 'b.zone == "graveyard"']
exactly: [{of: '(a.zone, s.zone)', are: ['("graveyard", "battlefield")', '("battlefield", "graveyard")']}]
---
id: draw1c-23-gone
title: The creature given up to emerge is gone before anyone can respond
source: Lashweed Lurker ruling of 2025-01-24
rules: ["601.2h", "702.119a"]
board: {A: {battlefield: [{card: Hill Giant, as: g}], hand: [{card: Lashweed Lurker, as: l}], mana: GGU}, B: {battlefield: [Ornithopter], hand: [Lightning Bolt], mana: R}}
play: [{cast: l, using: emerge, hold: true}, {check: 'g.zone == "graveyard"'}, {cast: Lightning Bolt, targets: [g], illegal: true}, {resolve: all}]
always: 'l.zone == "battlefield"'
---
id: draw1c-24-half
title: On the stack only the half that was cast counts
source: Dead // Gone ruling of 2022-12-08
rules: ["709.3b"]
board: {A: {hand: [{card: Dead // Gone, as: d}], mana: R}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{check: d.mana_value == 4}, {cast: Dead, targets: [g], hold: true}, {check: [d.mana_value == 1, 'd.name == "Dead"']}, {resolve: all}]
always: [g.damage == 2, 'g.zone == "battlefield"']
---
id: draw1c-25-stack
title: The Druid's damage waits on the stack
source: Zhur-Taa Druid ruling of 2013-04-15
rules: ["605.1b", "605.5a"]
board: {A: {battlefield: [{card: Zhur-Taa Druid, as: d}]}, B: {hand: [Stifle], mana: U}}
play: [{activate: d, hold: true}, {check: ['A.pool == "G"', B.life == 20]}, {cast: Stifle}]
always: [B.life == 20, d.triggered == 1]
---
id: draw1c-26-zero
title: With X at zero the Ego is a plain copy
source: Altered Ego ruling of 2025-01-24
rules: ["707.9e", "107.3m"]
board: {A: {hand: [{card: Altered Ego, as: e}], mana: GGUU}, B: {battlefield: [Hill Giant]}}
play: [{cast: e, x: 0}]
exactly: [{of: '(e.zone, e.power, e.counters("+1/+1"))', are: ['("battlefield", 3, 0)', '("graveyard", 0, 0)']}]
---
id: draw1c-27-twice
title: A creature cannot both make mana and convoke
source: Ledev Guardian ruling of 2024-01-12
rules: ["702.51a", "601.2g"]
board: {A: {battlefield: [Llanowar Elves, Blood Pet], hand: [Ledev Guardian], mana: W}, B: {hand: [{card: Grizzly Bears, as: b}]}}
play: [{cast: Ledev Guardian, illegal: true}, {enter: b, by: A}, {cast: Ledev Guardian}]
always: ['count(name="Ledev Guardian") == 1', b.tapped]
---
id: draw1c-28-count
title: The Scourge counts Dragons on resolution
source: Scourge of Valkas ruling of 2017-11-17
rules: ["608.2h"]
board: {A: {battlefield: [{card: Shivan Dragon, as: d}], hand: [{card: Scourge of Valkas, as: s}]}}
play: [{enter: s, hold: true}, {destroy: d}]
exactly: [{of: B.life, are: [19, 20]}]
---
id: draw1c-29-untargeted
title: The Blast cycles with nothing to aim at
source: Solar Blast ruling of 2022-12-08
rules: ["702.29c", "603.3d"]
cards: [{name: Hush Charm, cost: "{1}", type: Enchantment, text: You have shroud.}]
board: {A: {battlefield: [Hush Charm], hand: [{card: Solar Blast, as: s}], mana: RRR}, B: {battlefield: [Hush Charm]}}
play: [{activate: s}]
always: ['count(zone="hand", owner=A) == 1', 's.zone == "graveyard"', A.life == 20, B.life == 20]
---
id: draw1c-30-enters
title: The offspring of a Bandit that has become something else uses that card's entering abilities
source: Prosperous Bandit ruling of 2024-07-26
rules: ["707.5", "702.175a"]
cards: [{name: Lucky Toad, cost: "{G}", type: Creature — Frog, pt: 2/2, text: "~ enters with a +1/+1 counter on it.\nWhen ~ enters, you gain 3 life."}]
board: {A: {battlefield: [{card: Lucky Toad, as: t}], hand: [{card: Prosperous Bandit, as: b}, Mirrorweave], mana: RRRRUUUU}}
play: [{cast: b, using: offspring, hold: true}, {resolve: 1}, {cast: Mirrorweave, targets: [t]}]
always: [A.life == 23, 'count(token=True) == 1', 'all(o.power == 2 and o.counters("+1/+1") == 1 for o in objects(token=True))']
---
id: draw1c-31-colorless
title: An awakened Swamp has no colour
source: Mire's Malice ruling of 2015-08-25
rules: ["702.113a", "105.2c"]
board: {A: {battlefield: [{card: Swamp, as: s}], hand: ["Mire's Malice"], mana: {B: 6}}}
play: [{cast: "Mire's Malice", using: awaken, targets: [B, s]}]
always: [s.power == 3, 's.colors == ""', 's.is_a("Creature")']
---
id: draw1c-32-both
title: Toxic adds poison to the whole damage
source: Ribskiff ruling of 2023-02-04
rules: ["702.164c", "120.3g"]
board: {A: {battlefield: [{card: Ribskiff, as: r}, Hill Giant]}}
play: [{activate: r}, {attack: [[r, B]]}, {advance: main2}]
always: [B.life == 16, B.poison == 2]
---
id: draw1c-33-kindred
title: Kindred counts as a card type
source: Peppersmoke ruling of 2024-06-07
rules: ["205.2a", "308.1"]
board: {A: {battlefield: [{card: Tarmogoyf, as: t}], graveyard: [Peppersmoke]}}
always: t.power == 2
---
id: draw1c-35-energy
title: The Ibex cannot pay energy that is lacking, and energy proliferates
source: Thriving Ibex ruling of 2024-06-07
rules: ["107.14", "118.3"]
board: {A: {battlefield: [{card: Thriving Ibex, as: i}, 3 Island], hand: [Steady Progress, {card: Thriving Ibex, as: j}]}}
play: [{add_counters: A, kind: energy, amount: 1}, {attack: [[i, B]]}, {check: ['i.counters("+1/+1") == 0', 'A.counters("energy") == 1']}, {enter: j}, {cast: Steady Progress}]
exactly: [{of: 'A.counters("energy")', are: [3, 4]}]
---
id: draw1c-36-chosen
title: The Rush may copy a hexproof latecomer, or one of its own targets
source: Polymorphous Rush ruling of 2014-04-26
rules: ["608.2d", "115.10"]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}], hand: [Polymorphous Rush], mana: UUUUU}, B: {hand: [{card: Gladecover Scout, as: s}]}}
play: [{cast: Polymorphous Rush, targets: [b, g], hold: true}, {enter: s}]
exactly: [{of: '(b.power, g.power)', are: ['(1, 1)', '(2, 2)', '(3, 3)']}]
---
id: draw1c-37-desert
title: Being a Desert gives no mana ability
source: Shefet Dunes ruling of 2017-04-18
rules: ["205.3i", "305.6"]
cards: [{name: Bare Dune, type: Land — Desert}]
board: {A: {battlefield: [{card: Shefet Dunes, as: d}, {card: Bare Dune, as: b}, {card: Grizzly Bears, as: g}], mana: WWWW}}
play: [{check: ['b.could_produce == ""', 'd.could_produce == "WC"']}, {activate: d, ability: 3}]
always: g.power == 3
exactly: [{of: '(b.zone, d.zone)', are: ['("graveyard", "battlefield")', '("battlefield", "graveyard")']}]
---
id: draw1c-38-supertypes
title: A Coward stays legendary or snow
source: Reprobation ruling of 2019-06-14
rules: ["205.4b", "205.1a"]
board: {A: {battlefield: [{card: "Isamaru, Hound of Konda", as: i}, {card: Boreal Druid, as: d}, {card: Reprobation, attached: i}, {card: Reprobation, attached: d}]}}
always: ['i.is_a("Legendary")', 'd.is_a("Snow")', 'i.is_a("Coward")', 'not d.is_a("Elf")', i.power == 0]
---
id: draw1c-39-more
title: More crew than needed may be tapped
source: Bomat Bazaar Barge ruling of 2017-09-29
rules: ["702.122a"]
board: {A: {battlefield: [{card: Bomat Bazaar Barge, as: v}, {card: Hill Giant, as: g}, {card: Grizzly Bears, as: b}]}}
play: [{activate: v}]
exactly: [{of: '(g.tapped, b.tapped)', are: ['(True, False)', '(True, True)']}]
---
id: draw1c-40-scry
title: The scried card stays on top or goes under
source: Oracle's Insight ruling of 2013-09-15
rules: ["701.22a"]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: "Oracle's Insight", attached: b}], library: [{card: Forest, as: f}, {card: Island, as: i}, Swamp]}}
play: [{activate: b}]
exactly: [{of: '(f.zone, i.zone)', are: ['("hand", "library")', '("library", "hand")']}]
---
id: draw1c-41-copies
title: Copies of a prototype, as spell or permanent, are small and red
source: Fallaji Dragon Engine ruling of 2022-10-14
rules: ["718.3c", "718.3d"]
cards: [{name: Second Self, cost: "{G}{U}", type: Instant, text: Copy target creature spell you control.}]
board: {A: {hand: [{card: Fallaji Dragon Engine, as: e}, Second Self, Cackling Counterpart], mana: RRRGUUUU}}
play: [{cast: e, using: prototype, hold: true}, {cast: Second Self, targets: [e]}, {cast: Cackling Counterpart, targets: [e]}]
always: ['count(type="Dragon") == 3', 'all(o.power == 1 and o.toughness == 3 and o.mana_value == 3 and o.colors == "R" for o in objects(type="Dragon"))']
---
id: draw1c-42-count
title: The Sparks count artifacts on resolution
source: Welding Sparks ruling of 2020-11-10
rules: ["608.2h"]
board: {A: {battlefield: [{card: Ornithopter, as: o}, Memnite], hand: [Welding Sparks], mana: RRR}, B: {battlefield: [{card: Colossal Dreadmaw, as: d}]}}
play: [{cast: Welding Sparks, targets: [d], hold: true}, {destroy: o}]
always: d.damage == 4
---
id: draw1c-43-lifelink
title: Each lifelinker is one gain, however its damage is split
source: Bloodbond Vampire ruling of 2015-08-25
rules: ["702.15e", "119.9"]
cards: [{name: Leech Ox, cost: "{B}", type: Creature — Ox, pt: 5/5, text: "Trample, lifelink"}]
board: {A: {battlefield: [{card: Bloodbond Vampire, as: v}, {card: Leech Ox, as: o}, {card: Child of Night, as: c}]}, B: {battlefield: [{card: Memnite, as: m}, {card: Ornithopter, as: t}]}}
play: [{attack: [[o, B], [c, B]]}, {block: [[m, o], [t, o]]}, {advance: main2}]
always: ['v.counters("+1/+1") == 2', A.life == 27]
---
id: draw1c-44-type
title: A crewed Vehicle takes no creature type, and a changeling is no Vehicle
source: Cultivator's Caravan ruling of 2017-09-29
rules: ["205.3g", "301.7"]
board: {A: {battlefield: [{card: "Cultivator's Caravan", as: a}, {card: Woodland Changeling, as: c, tapped: true}, {card: Hill Giant, as: g}]}}
play: [{activate: a, ability: Crew}]
always: [a.power == 5, 'not a.is_a("Giant")', 'not a.is_a("Construct")', 'not c.is_a("Vehicle")', 'a.is_a("Creature")', 'a.is_a("Vehicle")']
---
id: draw1c-45-copy
title: A copy does not rebound
source: Emerge Unscathed ruling of 2010-06-15
rules: ["702.88a", "707.10"]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, Monastery Swiftspear], hand: [{card: Emerge Unscathed, as: e}, Twincast], mana: WUU}, B: {hand: [Counterspell], mana: UU}}
play: [{cast: e, targets: [b], hold: true}, {cast: Twincast, targets: [e], hold: true}, {cast: Counterspell, targets: [e]}, {check: 'count(zone="exile") == 0'}, {advance: {turn: 3, step: main1}}]
always: ['e.zone == "graveyard"', 'all(o.power == 1 for o in objects(name="Monastery Swiftspear"))']
---
id: draw1c-46-if
title: Delirium is checked twice, by number and not by which types
source: Topplegeist ruling of 2016-04-08
rules: ["603.4"]
step: end
board: {A: {battlefield: [{card: Topplegeist, as: t}, {card: Ornithopter, as: o}, {card: Holy Strength, as: h, attached: t}], graveyard: [Forest, Shock, Divination, {card: Hill Giant, as: g}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{advance: upkeep, hold: true}, {exile: g, hold: true}, {destroy: h}, {check: b.tapped}, {advance: {turn: 4, step: upkeep}, hold: true}, {exile: h}, {check: [not b.tapped, t.triggered == 2]}, {advance: {turn: 6, step: upkeep}, hold: true}, {destroy: o}]
always: [not b.tapped, t.triggered == 2]
---
id: draw1c-47-both
title: Two Hosts each hand out the dead creature's counters
source: Host of the Hereafter ruling of 2025-04-04
rules: ["122.8"]
board: {A: {battlefield: [{card: Host of the Hereafter, as: h}, {card: Host of the Hereafter, as: o}, {card: Grizzly Bears, as: b, counters: {"+1/+1": 2, flying: 1}}]}}
play: [{destroy: b}]
exactly: [{of: '(h.counters("+1/+1"), h.counters("flying"), o.counters("+1/+1"))', are: ['(0, 0, 0)', '(2, 1, 0)', '(0, 0, 2)', '(2, 1, 2)', '(4, 2, 0)', '(0, 0, 4)']}]
---
id: draw1c-48-devotion
title: Devotion is counted on resolution, with the source only if it is still there
source: Daxos, Blessed by the Sun ruling of 2020-01-24
rules: ["700.5", "608.2h"]
board: {A: {battlefield: [{card: "Daxos, Blessed by the Sun", as: d}], hand: [{card: Evangel of Heliod, as: e}, {card: Evangel of Heliod, as: f}]}}
play: [{enter: e, hold: true}, {exile: e}, {check: 'count(token=True) == 2'}, {enter: f}]
always: ['count(token=True) == 6', d.toughness == 4]
---
id: draw1c-49-stays
title: Speed stays, and keeps rising, after the Surveyor is gone
source: Mutant Surveyor ruling of 2025-02-07
rules: ["702.179d", "702.179b"]
board: {A: {battlefield: [{card: Mutant Surveyor, as: m}, 3 Swamp]}}
play: [{destroy: m}, {lose_life: B, amount: 1}, {advance: {turn: 3, step: main1}}, {lose_life: B, amount: 1}, {activate: m, ability: 2, illegal: true}, {advance: {turn: 5, step: main1}}, {lose_life: B, amount: 1}, {activate: m}]
always: 'm.zone == "exile"'
---
id: draw1c-50-ward
title: Ward that has triggered outlives the Vanguard
source: Coppercoat Vanguard ruling of 2023-05-12
rules: ["702.21a", "113.7a"]
active: B
board: {A: {battlefield: [{card: Coppercoat Vanguard, as: v}, {card: Elite Vanguard, as: h}]}, B: {hand: [Shock], mana: RR}}
play: [{cast: Shock, targets: [h], hold: true}, {destroy: v}]
exactly: [{of: '(h.zone, B.mana())', are: ['("battlefield", 1)', '("graveyard", 0)']}]
---
id: draw1c-51-creatures
title: Tezzeret resizes artifacts that were creatures already
source: Tezzeret the Seeker ruling of 2008-10-01
rules: ["613.4b"]
board: {A: {battlefield: [{card: Tezzeret the Seeker, as: t, counters: {loyalty: 6}}, {card: Ornithopter, as: o}, {card: Sol Ring, as: s}]}}
play: [{activate: t, ability: 3}]
always: [o.power == 5, o.toughness == 5, s.power == 5, 'o.has("flying")', 'o.is_a("Thopter")']
---
id: draw1c-52-yours
title: The Ascension counts its own controller's Plains
source: Armored Ascension ruling of 2009-10-01
rules: ["109.5"]
board: {B: {battlefield: [{card: Grizzly Bears, as: b}, 3 Plains]}, A: {battlefield: [Plains, {card: Armored Ascension, attached: b}]}}
always: b.power == 3
---
id: draw1c-53-clone
title: A token of a Clone is what the Clone copied
source: Mirage Mockery ruling of 2023-02-04
rules: ["707.3"]
board: {A: {hand: [{card: Clone, as: c}, Mirage Mockery], mana: UUU}, B: {battlefield: [{card: Ornithopter, as: o}]}}
play: [{enter: c}, {cast: Mirage Mockery, modes: [1], targets: [c]}]
always: 'count(name="Ornithopter", token=True) == 1'
---
id: draw1c-54-name
title: The Omen's name may be chosen, and stops only the Omen
source: Sagu Wildling // Roost Seek ruling of 2025-04-04
rules: ["720.5", "201.4"]
board: {A: {hand: [{card: Sagu Wildling, as: s}], mana: {G: 6}}, B: {battlefield: [{card: Meddling Mage, chosen: Roost Seek}]}}
play: [{cast: Roost Seek, illegal: true}, {cast: Sagu Wildling}]
always: ['s.zone == "battlefield"', A.life == 23]
---
id: draw1c-55-half
title: A copy of Connive is Connive
source: Connive // Concoct ruling of 2022-12-08
rules: ["707.10", "709.3b"]
board: {A: {hand: [{card: Connive // Concoct, as: c}, Twincast], graveyard: [{card: Hill Giant, as: g}], mana: {U: 6}}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Memnite, as: m}]}}
play: [{cast: Connive, targets: [b], hold: true}, {cast: Twincast, targets: [c]}]
always: [b.controller == A, 'g.zone == "graveyard"', 'count(zone="library", owner=A) == 30']
exactly: [{of: m.controller, are: [A, B]}]
---
id: draw1c-56-turns
title: Once in each turn, the opponent's too
source: Call the Bloodline ruling of 2016-04-08
rules: ["602.5b"]
board: {A: {battlefield: [{card: Call the Bloodline, as: c}, 4 Swamp], hand: [4 Forest]}}
play: [{activate: c}, {activate: c, illegal: true}, {advance: {turn: 2, step: main1}}, {activate: c}, {activate: c, illegal: true}]
always: 'count(token=True) == 2'
---
id: draw1c-57-itself
title: The Hydromancer's token of itself was not kicked
source: Elvish Hydromancer ruling of 2022-09-09
rules: ["707.2", "702.33d"]
board: {A: {hand: [Elvish Hydromancer], mana: GGGUUUU}}
play: [{cast: Elvish Hydromancer, using: kicker}]
always: 'count(name="Elvish Hydromancer") == 2'
---
id: draw1c-58-at-once
title: The Roc's payment and its effect are one resolution
source: Aetherstorm Roc ruling of 2024-06-07
rules: ["608.2c", "118.12"]
board: {A: {battlefield: [{card: Aetherstorm Roc, as: r}]}, B: {battlefield: [{card: Giant Spider, as: s}]}}
play: [{add_counters: A, kind: energy, amount: 2}, {attack: [[r, B]], hold: true}, {check: 'A.counters("energy") == 2'}, {resolve: 1}]
exactly: [{of: '(A.counters("energy"), r.power, s.tapped)', are: ['(2, 3, False)', '(0, 4, True)', '(0, 4, False)']}]
---
id: draw1c-59-colored
title: A devoid spell that is given a colour has just that colour
source: Complete Disregard ruling of 2015-08-25
rules: ["702.114a", "105.3"]
cards: [{name: Blue Wash, cost: "{U}", type: Instant, text: Target spell becomes blue.}]
board: {A: {hand: [{card: Complete Disregard, as: c}, Blue Wash], mana: BBBU}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [b], hold: true}, {check: 'c.colors == ""'}, {cast: Blue Wash, targets: [c], hold: true}, {resolve: 1}]
always: 'c.colors == "U"'
---
id: draw1c-60-value
title: Emerge ignores the X and the kicker that were paid
source: Elder Deep-Fiend ruling of 2025-01-24
rules: ["702.119a", "202.3e", "202.3b"]
board: {A: {hand: [{card: Elder Deep-Fiend, as: e}, {card: Endless One, as: o}, {card: Kavu Aggressor, as: k}], mana: {U: 7, R: 6}}}
play: [{cast: o, x: 2}, {cast: k, using: kicker}, {cast: e, using: emerge}]
exactly: [{of: '(o.zone, k.zone, A.mana())', are: ['("battlefield", "graveyard", 0)']}]
---
id: draw1c-61-front
title: A flickered back face returns front up
source: Essence Flux ruling of 2016-04-08
rules: ["712.14"]
board: {A: {battlefield: [{card: Insectile Aberration, as: d}], hand: [Essence Flux], mana: U}}
play: [{cast: Essence Flux, targets: [d]}]
always: ['d.name == "Delver of Secrets"', d.power == 1]
---
id: draw1c-62-at-once
title: The Fruit may escape straight after it resolves
source: Fruit of Tizerus ruling of 2020-01-24
rules: ["117.3b", "702.138a"]
board: {A: {hand: [{card: Fruit of Tizerus, as: f}], graveyard: [3 Forest], mana: BBBBB}, B: {hand: [Cremate], mana: B}}
play: [{cast: f, targets: [B]}, {cast: f, using: escape, targets: [B], hold: true}, {cast: Cremate, targets: [f], illegal: true}, {resolve: all}]
always: [B.life == 16, 'count(zone="exile") == 3']
---
id: draw1c-63-again
title: With its counters gone it adapts anew
source: Scuttlegator ruling of 2019-01-25
rules: ["701.46a"]
board: {A: {battlefield: [{card: Scuttlegator, as: s}], mana: {G: 24}}}
play: [{activate: s}, {activate: s}, {check: s.power == 9}, {add_counters: s, kind: "-1/-1", amount: 3}, {check: s.power == 6}, {activate: s}]
always: 's.counters("+1/+1") == 3'
---
id: draw1c-64-once
title: Heroic triggers once for a spell that targets it three times
source: Leonin Iconoclast ruling of 2014-04-26
rules: ["603.2c"]
board: {A: {battlefield: [{card: Leonin Iconoclast, as: l}], hand: [Seeds of Strength], mana: GW}, B: {battlefield: [3 Nyxborn Rollicker]}}
play: [{cast: Seeds of Strength, targets: [l, l, l]}]
always: ['count(controller=B) == 2', l.triggered == 1, l.power == 6]
---
id: draw1c-66-lost
title: Double strike lost between the blows stops the second
source: Battle Mastery ruling of 2014-07-18
rules: ["702.4c"]
board: {A: {battlefield: [{card: Trygon Predator, as: b}]}, B: {battlefield: [{card: Battle Mastery, as: m, attached: b}]}}
play: [{attack: [[b, B]]}, {advance: main2}]
exactly: [{of: '(B.life, b.triggered, m.zone)', are: ['(18, 1, "graveyard")', '(16, 2, "graveyard")', '(16, 2, "battlefield")']}]
---
id: draw1c-67-stays
title: An attacker that gains flying, and a flier that enters attacking, both connect
source: Sandwurm Convergence ruling of 2017-04-18
rules: ["506.4a", "508.4c"]
board: {A: {battlefield: [{card: Geist of Saint Traft, as: g}, {card: Wind Drake, as: d}, Island], hand: [Jump]}, B: {battlefield: [Sandwurm Convergence]}}
play: [{attack: [[d, B]], illegal: true}, {attack: [[g, B]]}, {cast: Jump, targets: [g]}, {advance: main2}]
always: B.life == 14
---
id: draw1c-68-overwrites
title: A size that an effect sets beats the Vehicle's own, even once crewed
source: Aethersphere Harvester ruling of 2017-09-29
rules: ["613.4b", "301.7b"]
board: {A: {battlefield: [{card: Aethersphere Harvester, as: h}, Memnite], hand: [Ensoul Artifact], mana: UU}}
play: [{cast: Ensoul Artifact, targets: [h]}, {activate: h, ability: Crew}]
always: [h.power == 5, h.toughness == 5]
---
id: draw1c-69-late
title: The Herald is gone before anyone can answer
source: Centaur's Herald ruling of 2012-10-01
rules: ["602.2b", "601.2h"]
board: {A: {battlefield: [{card: "Centaur's Herald", as: h}], mana: GGG}, B: {hand: [Shock], mana: R}}
play: [{activate: h, hold: true}, {cast: Shock, targets: [h], illegal: true}, {resolve: all}]
always: ['h.zone == "graveyard"', 'count(type="Centaur") == 1']
---
id: draw1c-70-order
title: Chapters that trigger together go in either order, and cannot target what the first mills
source: The Binding of the Titans ruling of 2020-01-24
rules: ["714.2b", "603.3b", "603.3d"]
board: {A: {battlefield: [{card: The Binding of the Titans, as: s, counters: {lore: 0}}], graveyard: [{card: Grizzly Bears, as: b}], library: [{card: Hill Giant, as: g}, 5 Shock]}, B: {library: [5 Shock]}}
play: [{add_counters: s, kind: lore, amount: 3}]
always: 'g.zone == "graveyard"'
exactly: [{of: '(b.zone, A.life)', are: ['("hand", 20)', '("exile", 21)']}]
---
id: draw1c-71-blocked
title: Becoming unblockable undoes no block
source: Ashiok's Skulker ruling of 2019-05-03
rules: ["509.1h", "506.4a"]
board: {A: {battlefield: [{card: "Ashiok's Skulker", as: s}, 4 Island]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{attack: [[s, B]]}, {block: [[b, s]]}, {activate: s}, {advance: main2}]
always: [B.life == 20, 'b.zone == "graveyard"', s.damage == 2]
---
id: draw1c-72-attack
title: A bestowed Aura that falls off can attack only if it was there as the turn began
source: Gnarled Scarhide ruling of 2014-04-26
rules: ["702.103f", "302.6"]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, 4 Swamp], hand: [{card: Gnarled Scarhide, as: s}, {card: Gnarled Scarhide, as: t}]}}
play: [{cast: s, using: bestow, targets: [b]}, {advance: {turn: 3, step: main1}}, {cast: t, using: bestow, targets: [b]}, {destroy: b}, {attack: [[t, B]], illegal: true}, {attack: [[s, B]]}, {advance: main2}]
always: [B.life == 18, 'not s.is_a("Aura")', 's.is_a("Enchantment")', 't.is_a("Creature")']
---
id: draw1c-73-colors
title: The Sentry counts colours and not X
source: Chamber Sentry ruling of 2018-10-05
rules: ["107.3a", "601.2h"]
board: {A: {hand: [{card: Chamber Sentry, as: s}], mana: WWWUB}}
play: [{cast: s, x: 4}]
exactly: [{of: 's.counters("+1/+1")', are: [2, 3]}]
---
id: draw1c-74-none
title: Take may target a creature without counters
source: Give // Take ruling of 2013-04-15
rules: ["115.1a"]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Give // Take, as: t}], mana: UUU}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: Take, targets: [g], illegal: true}, {cast: Take, targets: [b]}]
always: ['count(zone="hand", owner=A) == 0', 't.zone == "graveyard"']
---
id: draw1c-75-countered
title: A countered creature did not come from the battlefield
source: Salvager of Ruin ruling of 2019-07-12
rules: ["701.6a", "115.1c"]
board: {A: {battlefield: [{card: Salvager of Ruin, as: s}, {card: Hill Giant, as: g}], hand: [{card: Memnite, as: m}]}, B: {hand: [Counterspell], mana: UU}}
play: [{cast: m, hold: true}, {cast: Counterspell, targets: [m]}, {destroy: g}, {activate: s, targets: [m], illegal: true}, {activate: s}]
always: ['g.zone == "hand"', 'm.zone == "graveyard"']
---
id: draw1c-76-clue
title: Clue is an artifact type that a changeling lacks
source: Drownyard Explorers ruling of 2016-04-08
rules: ["205.3g", "111.10f"]
board: {A: {battlefield: [{card: Woodland Changeling, as: c}], hand: [Drownyard Explorers], mana: UUUU}}
play: [{cast: Drownyard Explorers}]
always: ['count(type="Clue") == 1', 'not c.is_a("Clue")', 'all(o.is_a("Artifact") and not o.is_a("Creature") for o in objects(type="Clue"))']
---
id: draw1c-77-zones
title: Changeling works in the library, the hand and the graveyard
source: Formless Genesis ruling of 2024-09-20
rules: ["702.73a", "604.3"]
board: {A: {library: [{card: Formless Genesis, as: l}, Forest], graveyard: [{card: Formless Genesis, as: g}], hand: [Goblin Matron], mana: RRR}}
play: [{cast: Goblin Matron}]
always: ['g.is_a("Elf")', 'l.is_a("Sliver")']
exactly: [{of: l.zone, are: ['"hand"', '"library"']}]
---
id: draw1c-78-ability
title: Unearth is answered as an ability and not as a spell
source: Scrapwork Rager ruling of 2022-10-14
rules: ["702.84a", "602.2a"]
board: {A: {graveyard: [{card: Scrapwork Rager, as: r}], mana: BBBB}, B: {hand: [Counterspell, Stifle], mana: UU}}
play: [{activate: r, hold: true}, {check: 'r.zone == "graveyard"'}, {cast: Counterspell, illegal: true}, {cast: Stifle}]
always: ['r.zone == "graveyard"', A.life == 20]
---
id: draw1c-79-walker
title: Infect takes loyalty as any damage does
source: Tel-Jilad Fallen ruling of 2011-01-01
rules: ["120.3c", "702.90c"]
board: {A: {battlefield: [{card: Tel-Jilad Fallen, as: f}]}, B: {battlefield: [{card: Tezzeret the Seeker, as: t}]}}
play: [{attack: [[f, t]]}, {advance: main2}]
always: ['t.counters("loyalty") == 1', 't.counters("-1/-1") == 0', B.poison == 0]
---
id: draw1c-80-enters
title: A populated token uses its entering abilities
source: Coursers' Accord ruling of 2024-01-12
rules: ["701.36a", "707.5"]
cards: [{name: Lucky Toad, cost: "{G}", type: Creature — Frog, pt: 2/2, text: "~ enters with a +1/+1 counter on it.\nWhen ~ enters, you gain 3 life."}]
board: {A: {battlefield: [{card: Lucky Toad, token: true}], hand: ["Coursers' Accord"], mana: GGGWWW}}
play: [{cast: "Coursers' Accord"}]
exactly: [{of: '(A.life, count(type="Centaur"), sum(o.power for o in objects(type="Frog")))', are: ['(23, 1, 5)', '(20, 2, 2)']}]
---
id: draw1c-81-exceeds
title: Drana gets all of X, however small the victim
source: Drana, Kalastria Bloodchief ruling of 2010-06-15
rules: ["107.3a"]
board: {A: {battlefield: [{card: "Drana, Kalastria Bloodchief", as: d}], mana: {B: 7}}, B: {battlefield: [{card: Memnite, as: m}]}}
play: [{activate: d, x: 5, targets: [m]}]
always: [d.power == 9, 'm.zone == "graveyard"']
---
id: draw1c-82-together
title: Port Town may show an Island that enters with it
source: Port Town ruling of 2016-04-08
rules: ["614.12", "614.12a"]
board: {A: {hand: [{card: Port Town, as: p}, {card: Island, as: i}]}}
play: [{enter: [i, p]}]
exactly: [{of: p.tapped, are: [true, false]}]
---
id: draw1c-83-sacrifice
title: The Saga goes as soon as its last chapter is countered
source: The Binding of the Titans ruling of 2020-01-24
rules: ["714.4", "704.5s"]
board: {A: {battlefield: [{card: The Binding of the Titans, as: s, counters: {lore: 2}}], graveyard: [{card: Grizzly Bears, as: b}]}, B: {hand: [Stifle], mana: U}}
play: [{add_counters: s, kind: lore, amount: 2, hold: true}, {cast: Stifle, hold: true}, {check: 's.zone == "battlefield"'}, {resolve: 1}]
always: ['s.zone == "graveyard"', 'b.zone == "graveyard"']
---
id: draw1c-84-sick
title: The Dryad may tap a newcomer but may not be one
source: Loam Dryad ruling of 2016-04-08
rules: ["302.6"]
board: {A: {battlefield: [{card: Loam Dryad, as: d}, {card: Loam Dryad, as: n, sick: true}]}}
play: [{activate: n, illegal: 302.6}, {activate: d}]
always: [d.tapped, n.tapped, A.mana() == 1]
---
id: draw1c-85-untap
title: A spell untaps Alirios though the untap step does not
source: Alirios, Enraptured ruling of 2020-01-24
rules: ["502.3", "701.26b"]
board: {A: {battlefield: [Island], hand: [{card: "Alirios, Enraptured", as: a}, Cerulean Wisps]}}
play: [{enter: a}, {advance: {turn: 3, step: main1}}, {check: a.tapped}, {cast: Cerulean Wisps, targets: [a]}]
always: not a.tapped
---
id: draw1c-86-lifelink
title: The Garden triggers once for each lifelinker
source: Trudge Garden ruling of 2021-04-16
rules: ["702.15e", "119.9"]
cards: [{name: Leech Ox, cost: "{B}", type: Creature — Ox, pt: 5/5, text: "Trample, lifelink"}]
board: {A: {battlefield: [{card: Trudge Garden, as: g}, {card: Leech Ox, as: o}, {card: Child of Night, as: c}, 6 Forest]}, B: {battlefield: [{card: Memnite, as: m}]}}
play: [{attack: [[o, B], [c, B]]}, {block: [[m, o]]}, {advance: main2}]
always: g.triggered == 2
exactly: [{of: 'count(token=True)', are: [0, 1, 2]}]
---
id: draw1c-87-zero
title: Each free equip pumps the Construct
source: Crackdown Construct ruling of 2017-02-09
rules: ["118.5", "603.2"]
board: {A: {battlefield: [{card: Crackdown Construct, as: c}, Shuko]}}
play: [{activate: Shuko, targets: [c]}, {activate: Shuko, targets: [c]}, {activate: Shuko, targets: [c]}]
always: [c.power == 6, c.toughness == 5]
---
id: draw1c-88-any
title: Constellation sees enchantment creatures and tokens, cast or not
source: Eidolon of Blossoms ruling of 2014-04-26
rules: ["603.6a"]
board: {A: {battlefield: [Eidolon of Blossoms], graveyard: [{card: Nyxborn Rollicker, as: n}, {card: Grizzly Bears, as: b}], hand: [Cackling Counterpart], mana: UUU}}
play: [{enter: n}, {enter: b}, {cast: Cackling Counterpart, targets: [n]}]
always: 'count(zone="hand", owner=A) == 2'
---
id: draw1c-89-first
title: The Admirers come back while the spell waits
source: Masked Admirers ruling of 2013-06-07
rules: ["603.3", "113.6m"]
board: {A: {graveyard: [{card: Masked Admirers, as: a}], hand: [{card: Memnite, as: m}], mana: GG}}
play: [{cast: m, hold: true}, {resolve: 1}]
always: 'm.zone == "stack"'
exactly: [{of: '(a.zone, A.mana())', are: ['("hand", 0)', '("graveyard", 2)']}]
---
id: draw1c-90-divided
title: The share of a target that leaves is lost
source: Boulderfall ruling of 2013-09-15
rules: ["601.2d", "608.2b"]
board: {A: {battlefield: [Ivory Mask], hand: [Boulderfall], mana: {R: 8}}, B: {battlefield: [{card: Memnite, as: m}]}}
play: [{cast: Boulderfall, targets: [B, m], hold: true}, {bounce: m}]
exactly: [{of: B.life, are: [16, 17, 18, 19]}]
---
id: draw1c-91-sequence
title: The scry comes before the draws
source: Read the Bones ruling of 2013-09-15
rules: ["608.2c", "701.22a"]
board: {A: {hand: [Read the Bones], mana: BBB, library: [{card: Forest, as: a}, {card: Island, as: b}, {card: Swamp, as: c}, {card: Plains, as: d}, Mountain]}}
play: [{cast: Read the Bones}]
always: A.life == 18
exactly: [{of: '(a.zone == "hand", b.zone == "hand", c.zone == "hand", d.zone == "hand")', are: ['(True, True, False, False)', '(True, False, True, False)', '(False, True, True, False)', '(False, False, True, True)']}]
---
id: draw1c-92-colorless
title: The Sentinel is colourless and not red
source: Kozilek's Sentinel ruling of 2015-08-25
rules: ["702.114a"]
board: {A: {battlefield: [{card: "Kozilek's Sentinel", as: s}], hand: [{card: "Kozilek's Sentinel", as: t}], mana: RR}, B: {hand: [Blue Elemental Blast], mana: U}}
play: [{cast: t, hold: true}, {cast: Blue Elemental Blast, illegal: true}, {resolve: all}]
always: [s.power == 2, 't.colors == ""']
---
id: draw1c-93-source
title: A Human told by a spell to deal damage deals it
source: Repel the Abominable ruling of 2016-07-13
rules: ["120.7", "615.1"]
board: {A: {battlefield: [{card: Elite Vanguard, as: h}, {card: Grizzly Bears, as: b}], hand: [Repel the Abominable, 2 Rabid Bite, Shock], mana: WWGGGGR}, B: {battlefield: [{card: Colossal Dreadmaw, as: d}]}}
play: [{cast: Repel the Abominable}, {cast: Shock, targets: [d]}, {cast: Rabid Bite, targets: [b, d]}, {check: d.damage == 0}, {cast: Rabid Bite, targets: [h, d]}]
always: d.damage == 2
---
id: draw1c-94-timing
title: The Griffin keeps a creature's timing in exile
source: Misthollow Griffin ruling of 2012-05-01
rules: ["302.1", "601.3"]
step: upkeep
board: {A: {battlefield: [5 Island], exile: [{card: Misthollow Griffin, as: g}], hand: [Memnite]}}
play: [{cast: g, illegal: true}, {advance: main1}, {cast: Memnite, hold: true}, {cast: g, illegal: true}, {resolve: all}, {cast: g}]
always: 'g.zone == "battlefield"'
---
id: draw1c-95-fizzle
title: No life if the creature has untapped
source: Radiant Strike ruling of 2025-07-25
rules: ["608.2b"]
board: {A: {hand: [Radiant Strike], mana: WWWW}, B: {battlefield: [{card: Grizzly Bears, as: b, tapped: true}]}}
play: [{cast: Radiant Strike, targets: [b], hold: true}, {untap: b}]
always: [A.life == 20, 'b.zone == "battlefield"']
---
id: draw1c-96-x
title: Kaervek counts X, even after the spell is countered
source: Kaervek the Merciless ruling of 2021-03-19
rules: ["202.3e", "608.2h"]
board: {A: {hand: [{card: Blaze, as: z}], mana: RRRRRR}, B: {battlefield: [Kaervek the Merciless], hand: [Counterspell], mana: UU}}
play: [{cast: z, x: 5, targets: [B], hold: true}, {cast: Counterspell, targets: [z]}]
exactly: [{of: A.life, are: [14, 20]}]
---
id: draw1c-97-uncounterable
title: The Queller exiles a spell that cannot be countered
source: Spell Queller ruling of 2025-01-24
rules: ["701.6a", "701.13a"]
board: {A: {hand: [{card: Supreme Verdict, as: v}], mana: WWUU}, B: {hand: [{card: Spell Queller, as: q}], mana: WUU}}
play: [{cast: v, hold: true}, {cast: q}]
always: ['v.zone == "exile"', 'q.zone == "battlefield"']
---
id: draw1c-98-half
title: Comply names one half, and the other can be cast
source: Failure // Comply ruling of 2017-04-18
rules: ["709.4a", "201.4b"]
board: {A: {graveyard: [Failure // Comply], mana: W, battlefield: [{card: Colossal Dreadmaw, as: d}]}, B: {hand: [{card: Dead // Gone, as: a}], mana: RRR}}
play: [{cast: Comply}, {cast: a, targets: [d], hold: true}]
exactly: [{of: a.name, are: ['"Dead"', '"Gone"']}]
---
id: draw1c-99-when
title: Suspending needs a time when the card could be cast, but no target
source: Arc Blade ruling of 2024-02-02
rules: ["702.62a", "116.2f"]
cards: [{name: Hush Charm, cost: "{1}", type: Enchantment, text: You have shroud.}]
step: upkeep
board: {A: {battlefield: [Hush Charm, 6 Mountain], hand: [{card: Arc Blade, as: a}, {card: Arc Blade, as: b}, {card: Vedalken Orrery, as: o}]}, B: {battlefield: [Hush Charm, {card: Nevermore, as: n, chosen: Arc Blade}]}}
play: [{advance: main1}, {suspend: a, illegal: true}, {destroy: n}, {suspend: a}, {advance: end}, {suspend: b, illegal: true}, {enter: o}, {suspend: b}]
always: ['a.counters("time") == 3', 'b.counters("time") == 3']
---
id: draw1c-100-decisions
title: The Core's copy keeps X
source: Mendicant Core, Guidelight ruling of 2025-02-07
rules: ["707.10", "702.178a"]
board: {A: {battlefield: ["Mendicant Core, Guidelight", 5 Wastes], hand: [Walking Ballista]}}
play: [{lose_life: B, amount: 1}, {advance: {turn: 3, step: main1}}, {lose_life: B, amount: 1}, {advance: {turn: 5, step: main1}}, {lose_life: B, amount: 1}, {cast: Walking Ballista, x: 2}]
exactly: [{of: 'sum(o.power for o in objects(name="Walking Ballista"))', are: [2, 4]}]
---
id: draw1c-101-countered
title: A countered Zenith stays in the graveyard
source: Green Sun's Zenith ruling of 2016-06-08
rules: ["701.6a"]
board: {A: {hand: [{card: "Green Sun's Zenith", as: z}], library: [{card: Grizzly Bears, as: b}], mana: GGG}, B: {hand: [Counterspell], mana: UU}}
play: [{cast: z, x: 2, hold: true}, {cast: Counterspell, targets: [z]}]
always: ['z.zone == "graveyard"', 'b.zone == "library"']
---
id: draw1c-102-fizzle
title: With its target gone the Archon prevents nothing
source: Vengeful Archon ruling of 2010-08-15
rules: ["608.2b"]
board: {A: {battlefield: [{card: Vengeful Archon, as: a}], mana: WWW}, B: {hand: [{card: Leyline of Sanctity, as: l}, Shock], mana: R}}
play: [{activate: a, x: 3, targets: [B], hold: true}, {enter: l}, {cast: Shock, targets: [A]}]
always: [A.life == 18, B.life == 20]
