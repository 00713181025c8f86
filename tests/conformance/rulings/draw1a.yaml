# Official rulings drawn at random, each claim written before it was run. Model-labelled.

id: draw1a-1-army
title: Amassing both kinds makes one Army that is an Orc and a Zombie
source: Saruman, the White Hand ruling of 2023-06-16
rules: ["701.47a"]
board: {A: {mana: UUUU, battlefield: ["Saruman, the White Hand"], hand: [Relentless Advance]}}
play: [{cast: Relentless Advance}]
always: count(type="Army") == 1 and all(a.is_a("Orc") and a.is_a("Zombie") and a.power == 7 and a.colors == "B" for a in objects(type="Army"))
---
id: draw1a-2-kindred
title: A kindred instant is an Elf card that a search finds, and no creature card
source: Eyeblight's Ending ruling of 2024-06-07
rules: ["308.2"]
board: {A: {battlefield: [{card: Wirewood Herald, as: h}], library: [{card: Eyeblight's Ending, as: e}, Forest]}}
play: [{check: [e.is_a("Elf"), not e.is_a("creature")]}, {destroy: h}]
exactly: {of: e.zone, are: ['"hand"', '"library"']}
---
id: draw1a-3-lore
title: Lore taken off triggers nothing, and the chapter triggers anew when it is put back
source: Rite of Belzenlok ruling of 2018-04-27
rules: ["714.2b"]
cards: [{name: Unwrite, cost: "{U}", type: Instant, text: Remove a lore counter from target permanent.}]
board: {A: {mana: U, hand: [Unwrite], battlefield: [{card: Rite of Belzenlok, as: r, counters: {lore: 2}}]}}
play: [{cast: Unwrite, targets: [r]}, {check: [r.counters("lore") == 1, r.triggered == 0]}, {advance: {turn: 3, step: end}}]
always: count(type="Cleric") == 2 and count(type="Demon") == 0 and r.counters("lore") == 2
---
id: draw1a-4-apart
title: The Beast's companion may attack another player, or block another attacker
source: Ember Beast ruling of 2022-12-08
rules: ["506.5", "508.1c", "509.1b"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Ember Beast, as: e}, {card: Grizzly Bears, as: g}, {card: Hill Giant, as: h}]}
  B: {battlefield: [{card: Ember Beast, as: f}, {card: Grizzly Bears, as: b}]}
play: [{attack: [[e, B]], illegal: true}, {attack: [[e, C], [g, B], [h, B]]}, {block: [[f, g]], illegal: true}, {block: [[f, g], [b, h]]}]
always: e.attacking == C and f.blocking == [g] and b.blocking == [h]
---
id: draw1a-5-again
title: An escaped Aura goes back to the graveyard and escapes once more
source: Mogis's Favor ruling of 2020-01-24
rules: ["702.138a"]
board: {A: {mana: BBBBBB, battlefield: [{card: Hill Giant, as: g}], graveyard: [{card: Mogis's Favor, as: f}, 4 Swamp]}}
play: [{cast: f, targets: [g]}, {destroy: f}, {check: [f.zone == "graveyard"]}, {cast: f, targets: [g]}]
always: f.attached_to == g and g.power == 5 and count(zone="exile") == 4
---
id: draw1a-6-fixed
title: Later creatures and lands animated later miss the bonus
source: Inspired Charge ruling of 2016-09-20
rules: ["611.2c"]
board: {A: {mana: WWWWW, battlefield: [{card: Hill Giant, as: g}, {card: Mutavault, as: m}], hand: [Inspired Charge, {card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Runeclaw Bear, as: r}]}}
play: [{cast: Inspired Charge}, {activate: m, ability: 2}, {enter: b}, {gain_control: r, by: A}]
always: g.power == 5 and m.power == 2 and b.power == 2 and r.power == 2
---
id: draw1a-7-timing
title: Flashback of a sorcery keeps sorcery timing
source: Reckless Charge ruling of 2021-03-19
rules: ["702.34a", "307.1"]
step: upkeep
board: {A: {battlefield: [4 Mountain, {card: Hill Giant, as: g}], hand: [Shock], graveyard: [{card: Reckless Charge, as: c}]}}
play: [{cast: c, illegal: true}, {advance: main1}, {cast: Shock, targets: [B], hold: true}, {cast: c, illegal: true}, {resolve: all}, {cast: c, targets: [g]}]
always: g.power == 6 and c.zone == "exile"
---
id: draw1a-8-zero
title: A spell cast off suspend has 0 for X
source: Search for Tomorrow ruling of 2024-02-02
rules: ["107.3b", "702.62d"]
cards: [{name: Slow Mend, cost: "{X}{G}", type: Sorcery, text: "You gain X life.\nSuspend 1—{G}"}]
board: {A: {mana: G, battlefield: [3 Forest], hand: [{card: Slow Mend, as: s}]}}
play: [{suspend: s}, {advance: {turn: 3, step: main1}}]
always: A.life == 20
possible: s.zone == "graveyard"
---
id: draw1a-9-devoid
title: A devoid creature is not red
source: Nettle Drone ruling of 2015-08-25
rules: ["702.114a"]
board: {A: {battlefield: [{card: Nettle Drone, as: d, tapped: true}], mana: RRR, hand: [{card: Nettle Drone, as: e}]}, B: {mana: U, hand: [Blue Elemental Blast]}}
play: [{cast: e, hold: true}, {cast: Blue Elemental Blast, illegal: true}, {resolve: all}]
always: d.colors == "" and e.colors == "" and not d.tapped
---
id: draw1a-10-special
title: Plotting uses no stack
source: Djinn of Fool's Fall ruling of 2024-04-12
rules: ["702.170b", "116.2k"]
board: {A: {mana: UUUU, hand: [{card: Djinn of Fool's Fall, as: d}]}}
play: [{activate: d, ability: Plot, hold: true}]
always: d.zone == "exile" and count(zone="stack") == 0
---
id: draw1a-11-walker
title: Melee triggers on attacking a planeswalker but counts only players
source: Adriana, Captain of the Guard ruling of 2016-08-23
rules: ["702.121a"]
players: [A, B, C]
board: {A: {battlefield: [{card: "Adriana, Captain of the Guard", as: a}, {card: Grizzly Bears, as: g}]}, B: {battlefield: [{card: Jace Beleren, as: j}]}}
play: [{attack: [[a, j], [g, C]]}]
always: a.power == 5 and g.power == 3 and a.triggered == 1
---
id: draw1a-12-name
title: Naming a split card stops one half at most
source: Mouth // Feed ruling of 2017-04-18
rules: ["709.4a", "201.4b"]
cards: [{name: Toll Ledger, cost: "{1}", type: Artifact, text: "As this artifact enters, choose a card name.\nHexproof\nSpells with the chosen name cost {1} more to cast."}]
board:
  A: {mana: {G: 9}, hand: [Mouth // Feed]}
  B: {hand: [Toll Ledger]}
play: [{enter: Toll Ledger}, {cast: Mouth}, {cast: Feed}]
exactly: {of: A.mana(), are: [1, 2]}
---
id: draw1a-13-levels
title: A Class at its third level keeps the first two
source: Gourmand's Talent ruling of 2024-07-26
rules: ["716.2a"]
board: {A: {mana: GGGGGGGGG, battlefield: [{card: Gourmand's Talent, as: t}, {card: Darksteel Relic, as: r}, {card: Grizzly Bears, as: g}]}}
play: [{activate: t, ability: 1}, {activate: t, ability: "{3}{G}"}, {activate: r}]
always: A.life == 23 and count(type="Raccoon") == 1 and g.power == 3
---
id: draw1a-14-deserts
title: Many Deserts give no more than one does
source: Sand Strangler ruling of 2017-07-14
rules: ["603.4"]
board: {A: {battlefield: [2 Sunscorched Desert], graveyard: [2 Sunscorched Desert], hand: [{card: Sand Strangler, as: s}]}, B: {battlefield: [{card: Colossal Dreadmaw, as: d}]}}
play: [{enter: s}]
always: s.triggered == 1
exactly: {of: d.damage, are: [0, 3]}
---
id: draw1a-15-layers
title: The Wings replace an earlier base size, yield to a later one, and leave bonuses and a switch
source: Wings of Velis Vel ruling of 2009-10-01
rules: ["613.4b", "613.4c", "613.4d"]
board: {A: {mana: UUUUUR, battlefield: [{card: Hill Giant, as: g, counters: {"+1/+1": 1}}], hand: [2 Diminish, Twisted Image, Wings of Velis Vel, Reckless Charge]}}
play: [{cast: Reckless Charge, targets: [g]}, {cast: Diminish, targets: [g]}, {cast: Twisted Image, targets: [g]}, {cast: Wings of Velis Vel, targets: [g]}, {check: [g.power == 5, g.toughness == 8]}, {cast: Diminish, targets: [g]}]
always: g.power == 2 and g.toughness == 5
---
id: draw1a-16-two
title: Two Angels still let one creature untap
source: Stoic Angel ruling of 2017-03-14
rules: ["502.3"]
board: {A: {battlefield: [2 Stoic Angel]}, B: {battlefield: [{card: Grizzly Bears, count: 3, tapped: true}]}}
play: [{advance: {turn: 2, step: upkeep}}]
exactly: {of: 'count(controller=B, tapped=False)', are: [1]}
---
id: draw1a-17-lure
title: A tapped creature, and one that would have to pay, need not block
source: Ochran Assassin ruling of 2018-10-05
rules: ["509.1c"]
cards: [{name: Toll Chain, cost: "{W}", type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature can't block unless its controller pays {2}."}]
board:
  A: {battlefield: [{card: Ochran Assassin, as: o}]}
  B: {battlefield: [3 Plains, {card: Grizzly Bears, as: t, tapped: true}, {card: Hill Giant, as: p}, {card: Toll Chain, attached: p}, {card: Runeclaw Bear, as: r}]}
play: [{attack: [[o, B]]}, {block: any}]
always: r.blocking == [o] and not t.blocking
exactly: {of: len(p.blocking), are: [0, 1]}
---
id: draw1a-18-once
title: Several gains of life trigger the Witch once
source: Witch of the Moors ruling of 2020-06-23
rules: ["603.4"]
board: {A: {battlefield: [{card: Witch of the Moors, as: w}]}, B: {battlefield: [3 Grizzly Bears]}}
play: [{gain_life: A, amount: 3}, {gain_life: A, amount: 4}, {advance: end}]
always: w.triggered == 1 and count(controller=B) == 2
---
id: draw1a-19-morph
title: A manifested card turns up for its morph cost
source: Qarsi High Priest ruling of 2014-11-24
rules: ["701.40c"]
board: {A: {mana: BB, battlefield: [{card: Qarsi High Priest, as: q}, Grizzly Bears, {card: Island, count: 2, tapped: true}], library: [{card: Fathom Seer, as: s}, 3 Wastes]}}
play: [{activate: q}, {check: [s.face_down]}, {turn_face_up: s}]
always: not s.face_down and count(zone="hand", name="Island") == 2
---
id: draw1a-20-servo
title: Fabricate on a creature that has left must make the Servo
source: Peema Outrider ruling of 2016-09-20
rules: ["702.123a"]
board: {A: {hand: [{card: Peema Outrider, as: p}]}}
play: [{enter: p, hold: true}, {destroy: p}]
exactly: {of: count(type="Servo"), are: [1]}
---
id: draw1a-21-convoke
title: Convoke pays a raised cost, and the mana value stays
source: Ledev Guardian ruling of 2024-01-12
rules: ["702.51b", "601.2f"]
board: {A: {battlefield: [4 Savannah Lions], hand: [{card: Ledev Guardian, as: g}, {card: Grizzly Bears, as: b}]}, B: {battlefield: [Sphere of Resistance]}}
play: [{cast: g, illegal: true}, {enter: b}, {cast: g, hold: true}]
always: g.zone == "stack" and g.mana_value == 4 and count(tapped=True) == 5
---
id: draw1a-22-stolen
title: Nothing is dealt once another player has the target
source: Chandra's Ignition ruling of 2015-06-22
rules: ["608.2b"]
board: {A: {mana: RRRRR, hand: [{card: Chandra's Ignition, as: c}], battlefield: [{card: Hill Giant, as: g}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [g], hold: true}, {gain_control: g, by: B}]
always: A.life == 20 and B.life == 20 and b.zone == "battlefield" and b.damage == 0
---
id: draw1a-23-energy
title: Paying energy does not turn on revolt
source: Silkweaver Elite ruling of 2017-02-09
rules: ["122.1", "603.4"]
board: {A: {battlefield: [{card: Longtusk Cub, as: c}], hand: [{card: Silkweaver Elite, as: s}]}}
play: [{add_counters: A, kind: energy, amount: 2}, {activate: c}, {enter: s}]
always: c.power == 3 and s.triggered == 0 and count(zone="hand") == 0
---
id: draw1a-24-gone
title: A Kraken that has left never becomes monstrous
source: Shipbreaker Kraken ruling of 2013-09-15
rules: ["701.37a", "701.37b"]
board: {A: {mana: UUUUUUUU, battlefield: [{card: Shipbreaker Kraken, as: k}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: k, hold: true}, {destroy: k}]
always: k.triggered == 0 and not b.tapped
---
id: draw1a-25-enrage
title: Two blockers enrage it once
source: Polyraptor ruling of 2018-01-19
rules: ["603.2c", "510.2"]
board: {A: {battlefield: [{card: Polyraptor, as: p}]}, B: {battlefield: [{card: Grizzly Bears, as: a}, {card: Runeclaw Bear, as: b}]}}
play: [{attack: [[p, B]]}, {block: [[a, p], [b, p]]}, {advance: main2}]
always: count(name="Polyraptor") == 2 and p.damage == 4
---
id: draw1a-26-first
title: The trigger resolves while the enchantment waits
source: Blightcaster ruling of 2015-06-22
rules: ["603.3", "405.5"]
board: {A: {mana: WWW, battlefield: [Blightcaster], hand: [{card: Glorious Anthem, as: a}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: a, hold: true}, {resolve: 1}]
always: a.zone == "stack"
exactly: {of: b.zone, are: ['"graveyard"', '"battlefield"']}
---
id: draw1a-27-twice
title: A Mimic of a Mimic has the upkeep ability twice
source: Progenitor Mimic ruling of 2013-04-15
rules: ["707.9a"]
board: {A: {battlefield: [{card: Runeclaw Bear, as: b}], hand: [{card: Progenitor Mimic, as: m}, {card: Progenitor Mimic, as: n}]}}
play: [{enter: m}, {destroy: b}, {enter: n}, {advance: {turn: 3, step: main1}}]
exactly: {of: 'count(name="Runeclaw Bear", token=True)', are: [0, 1, 3]}
---
id: draw1a-28-again
title: An escaped creature dies to the graveyard and escapes once more
source: Bloodbraid Challenger ruling of 2024-06-07
rules: ["702.138a"]
board: {A: {mana: RRRRRRRRGG, library: [Wastes], graveyard: [{card: Bloodbraid Challenger, as: c}, 6 Swamp]}}
play: [{cast: c}, {destroy: c}, {check: [c.zone == "graveyard"]}, {cast: c}]
always: c.zone == "battlefield" and count(zone="exile", name="Swamp") == 6
---
id: draw1a-29-enters
title: Entering untapped is not becoming untapped
source: King Macar, the Gold-Cursed ruling of 2014-04-26
rules: ["603.2e"]
board: {A: {mana: BBBB, hand: [{card: "King Macar, the Gold-Cursed", as: k}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: k}, {check: [k.triggered == 0, b.zone == "battlefield"]}, {tap: k}, {untap: k}]
always: k.triggered == 1
---
id: draw1a-30-you
title: The copy's "you" and "opponent" are read from its own controller
source: Wild Ricochet ruling of 2013-07-01
rules: ["707.10", "109.5"]
cards: [{name: Sip, cost: "{B}", type: Sorcery, text: Each opponent loses 3 life. You gain 1 life.}]
players: [A, B, C]
board: {A: {mana: B, hand: [{card: Sip, as: s}]}, B: {mana: RRRR, hand: [Wild Ricochet]}}
play: [{cast: s, hold: true}, {cast: Wild Ricochet, targets: [s]}]
always: A.life == 18 and B.life == 18 and C.life == 14
---
id: draw1a-31-at-once
title: The type is chosen on entering, and the bonus is there at once
source: Vanquisher's Banner ruling of 2021-03-19
rules: ["614.12a", "614.1c"]
board: {A: {mana: CCCCC, hand: [{card: Vanquisher's Banner, as: v}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: v, hold: true}, {resolve: 1}]
always: count(zone="stack") == 0 and v.triggered == 0
exactly: {of: b.power, are: [2, 3]}
---
id: draw1a-32-cycle
title: The cycling trigger resolves before the draw
source: Esper Sojourners ruling of 2009-05-01
rules: ["702.29c", "603.3"]
board: {A: {mana: UUU, hand: [{card: Esper Sojourners, as: e}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: e, hold: true}, {resolve: 1}, {check: ['count(zone="hand") == 0']}, {resolve: all}]
always: count(zone="hand") == 1
exactly: {of: b.tapped, are: [true, false]}
---
id: draw1a-33-crime
title: A countered spell was still a crime
source: At Knifepoint ruling of 2024-04-12
rules: ["700.13"]
board: {A: {mana: R, battlefield: [At Knifepoint], hand: [{card: Shock, as: s}]}, B: {mana: UU, hand: [Counterspell]}}
play: [{cast: s, targets: [B], hold: true}, {cast: Counterspell, targets: [s]}]
always: B.life == 20 and count(type="Mercenary") == 1
---
id: draw1a-34-left
title: A chapter resolves though its Saga has left
source: The First Eruption ruling of 2018-04-27
rules: ["113.7a", "714.2b"]
board: {A: {battlefield: [{card: The First Eruption, as: s, counters: {lore: 2}}, Mountain]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{add_counters: s, kind: lore, amount: 1, hold: true}, {bounce: s}]
always: g.zone == "graveyard" and count(name="Mountain") == 0 and s.zone == "hand"
---
id: draw1a-36-faces
title: A manifested two-faced card cannot transform, and turns up as its front
source: Sultai Emissary ruling of 2014-11-24
rules: ["712.15", "712.15a", "701.40b"]
cards: [{name: Turnabout Charm, cost: "{G}", type: Instant, text: Transform target creature.}]
board: {A: {mana: GU, battlefield: [{card: Sultai Emissary, as: e}], hand: [Turnabout Charm], library: [{card: Delver of Secrets, as: d}, Wastes]}}
play: [{destroy: e}, {cast: Turnabout Charm, targets: [d]}, {check: [d.face_down, d.power == 2]}, {turn_face_up: d}]
always: d.name == "Delver of Secrets" and d.power == 1
---
id: draw1a-37-level
title: A leveler at its top band keeps level up and a granted ability
source: Zulaport Enforcer ruling of 2010-06-15
rules: ["711.4"]
board: {A: {mana: BBBBU, hand: [Jump], battlefield: [{card: Zulaport Enforcer, as: z, counters: {level: 2}}, 4 Swamp]}}
play: [{cast: Jump, targets: [z]}, {activate: z}, {activate: z}]
always: z.counters("level") == 4 and z.power == 5 and z.has("flying")
---
id: draw1a-38-fizzle
title: A Pact whose target is gone asks for nothing
source: Pact of Negation ruling of 2021-03-19
rules: ["608.2b", "603.7a"]
board: {A: {mana: RUU, hand: [{card: Shock, as: s}, Counterspell]}, B: {hand: [Pact of Negation]}}
play: [{cast: s, targets: [B], hold: true}, {cast: Pact of Negation, targets: [s], hold: true}, {cast: Counterspell, targets: [s]}, {advance: {turn: 2, step: main1}}]
always: B.in_game and B.life == 20
---
id: draw1a-39-countered
title: The cast trigger resolves though the spell is countered
source: Mockery of Nature ruling of 2016-07-13
rules: ["113.7a", "603.3"]
board: {A: {mana: GGGGGGGGG, hand: [{card: Mockery of Nature, as: m}]}, B: {mana: UU, hand: [Counterspell], battlefield: [{card: Glorious Anthem, as: a}]}}
play: [{cast: m, hold: true}, {cast: Counterspell, targets: [m]}]
always: m.zone == "graveyard"
exactly: {of: a.zone, are: ['"graveyard"', '"battlefield"']}
---
id: draw1a-40-awaken
title: With its awakened land gone it goes to the graveyard and gives no turn
source: Part the Waterveil ruling of 2015-08-25
rules: ["608.2b", "702.113a"]
board: {A: {mana: UUUUUUUUU, hand: [{card: Part the Waterveil, as: p}], battlefield: [{card: Wastes, as: w}]}, B: {battlefield: [{card: Grizzly Bears, as: b, tapped: true}]}}
play: [{cast: p, using: awaken, targets: [w], hold: true}, {destroy: w}, {advance: {turn: 2, step: upkeep}}]
always: p.zone == "graveyard" and not b.tapped
---
id: draw1a-41-no-flip
title: With the target gone no coin is flipped
source: Goblin Bangchuckers ruling of 2011-09-22
rules: ["608.2b"]
board: {A: {battlefield: [{card: Goblin Bangchuckers, as: g}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: g, targets: [b], hold: true}, {bounce: b}]
always: g.zone == "battlefield" and g.damage == 0
---
id: draw1a-42-new
title: The creature returns without its Aura, Equipment or counters
source: Skyskipper Duo ruling of 2024-07-26
rules: ["400.7", "704.5m", "704.5n"]
board: {A: {hand: [{card: Skyskipper Duo, as: d}], battlefield: [{card: Grizzly Bears, as: b, counters: {"+1/+1": 2}}, {card: Holy Strength, as: h, attached: b}, {card: Bonesplitter, as: e, attached: b}]}}
play: [{enter: d}, {advance: end}]
always: b.zone == "battlefield" and e.zone == "battlefield" and implies(b.new_object, b.power == 2 and h.zone == "graveyard" and e.attached_to == None)
exactly: {of: b.power, are: [2, 7]}
---
id: draw1a-43-suspended
title: A suspended card needs suspend, exile and a time counter
source: Keldon Halberdier ruling of 2024-02-02
rules: ["702.62b"]
tags: [no-verdict]
cards: [{name: Hasten, cost: "{R}", type: Instant, text: Remove two time counters from target suspended card.}]
board: {A: {mana: RR, hand: [Hasten, {card: Keldon Halberdier, as: h}], exile: [{card: Keldon Halberdier, as: k, counters: {time: 4}}, {card: Keldon Halberdier, as: n}, {card: Grizzly Bears, as: b, counters: {time: 3}}]}}
play: [{cast: Hasten, targets: [n], illegal: true}, {cast: Hasten, targets: [b], illegal: true}, {cast: Hasten, targets: [h], illegal: true}, {cast: Hasten, targets: [k]}]
always: k.counters("time") == 2
---
id: draw1a-44-partial
title: One target gone, the other is destroyed and the dead return
source: Finale of Eternity ruling of 2019-05-03
rules: ["608.2b"]
board: {A: {mana: {B: 12}, hand: [Finale of Eternity], graveyard: [{card: Hill Giant, as: g}]}, B: {battlefield: [{card: Grizzly Bears, as: a}, {card: Runeclaw Bear, as: b}]}}
play: [{cast: Finale of Eternity, x: 10, targets: [a, b], hold: true}, {bounce: a}]
always: a.zone == "hand" and b.zone == "graveyard" and g.zone == "battlefield"
---
id: draw1a-45-banding
title: A banding blocker lets the defender keep the damage off themself
source: Thorn Elemental ruling of 2018-04-27
rules: ["702.22j"]
tags: [no-verdict]
board: {A: {battlefield: [{card: Thorn Elemental, as: t}]}, B: {battlefield: [{card: Benalish Hero, as: h}]}}
play: [{attack: [[t, B]]}, {block: [[h, t]]}, {advance: main2}]
exactly: {of: B.life, are: [13, 20]}
---
id: draw1a-46-small
title: The Army enters with no power, before its counters
source: Corsairs of Umbar ruling of 2023-06-16
rules: ["701.47a", "603.6a"]
board: {A: {battlefield: [{card: Corsairs of Umbar, as: c}, {card: Mentor of the Meek, as: m}, {card: Garruk's Packleader, as: p}]}}
play: [{attack: [[c, B]]}, {advance: main2}]
always: m.triggered == 1 and p.triggered == 0 and sum(a.power for a in objects(type="Army")) == 3
---
id: draw1a-47-overload
title: Overloaded it has no target; otherwise it has one
source: Downsize ruling of 2024-01-12
rules: ["702.96b"]
board: {A: {mana: UUUU, hand: [2 Downsize]}, B: {battlefield: [{card: Gladecover Scout, as: s}, {card: Thorn Lieutenant, as: t}]}}
play: [{cast: Downsize, using: none, targets: [s], illegal: true}, {cast: Downsize, using: overload}, {check: [t.triggered == 0, s.power == -3]}, {cast: Downsize}]
always: t.triggered == 1 and t.power == -6 and s.power == -3
---
id: draw1a-48-yours
title: The Zombies are yours, whoever's graveyard was exiled
source: Necromancer's Covenant ruling of 2009-05-01
rules: ["111.2"]
board: {A: {hand: [Necromancer's Covenant]}, B: {graveyard: [2 Grizzly Bears, Shock]}}
play: [{enter: Necromancer's Covenant}]
always: count(type="Zombie", controller=B) == 0
exactly: {of: 'count(type="Zombie", controller=A)', are: [0, 2]}
---
id: draw1a-49-hybrid
title: A generic discount helps only where generic mana was chosen
source: Spectral Procession ruling of 2008-05-01
rules: ["601.2b", "601.2f", "118.7a"]
board: {A: {mana: WW, battlefield: [Goblin Electromancer], hand: [{card: Spectral Procession, as: p}, {card: Wastes, as: w}]}}
play: [{cast: p, illegal: true}, {land: w}, {cast: p}]
always: count(type="Spirit") == 3 and w.tapped and A.mana() == 0
---
id: draw1a-50-count
title: Attacking Elves are counted on resolution
source: Dwynen, Gilt-Leaf Daen ruling of 2015-06-22
rules: ["608.2h"]
board: {A: {battlefield: [{card: "Dwynen, Gilt-Leaf Daen", as: d}, {card: Elvish Warrior, as: e}, {card: Llanowar Elves, as: l}, Gladecover Scout]}}
play: [{attack: [[d, B], [e, B], [l, B]], hold: true}, {destroy: e}]
always: A.life == 22
---
id: draw1a-51-noncombat
title: Spells, abilities and fights are stopped, and combat damage is not
source: Mark of Asylum ruling of 2009-02-01
rules: ["120.2b", "615.1"]
board:
  A: {mana: RG, hand: [Shock, Prey Upon], battlefield: [{card: Prodigal Pyromancer, as: p}, {card: Colossal Dreadmaw, as: d}]}
  B: {battlefield: [Mark of Asylum, {card: Grizzly Bears, as: b}]}
play: [{cast: Shock, targets: [b]}, {activate: p, targets: [b]}, {cast: Prey Upon, targets: [d, b]}, {check: [b.zone == "battlefield", b.damage == 0, d.damage == 2]}, {attack: [[d, B]]}, {block: [[b, d]]}, {advance: main2}]
always: b.zone == "graveyard"
---
id: draw1a-52-revolt
title: A cost, an enemy's kill and a bounce each satisfy revolt
source: Call for Unity ruling of 2017-02-09
rules: ["603.4"]
board:
  A: {battlefield: [{card: Call for Unity, as: c}, {card: Tormod's Crypt, as: t}, {card: Grizzly Bears, as: b}, {card: Glorious Anthem, as: g}]}
  B: {battlefield: [3 Swamp], hand: [Murder]}
play: [{activate: t, targets: [B]}, {advance: {turn: 3}}, {cast: Murder, targets: [b]}, {advance: {turn: 5}}, {bounce: g}, {advance: {turn: 7, step: end}}]
always: c.counters("unity") == 3
---
id: draw1a-53-forever
title: A Sculler that leaves first exiles the card for good
source: Tidehollow Sculler ruling of 2021-03-19
rules: ["607.2a", "603.3"]
board: {A: {hand: [{card: Tidehollow Sculler, as: s}]}, B: {hand: [{card: Shock, as: c}, Forest]}}
play: [{enter: s, hold: true}, {bounce: s}]
always: c.zone == "exile" and s.triggered == 2
---
id: draw1a-54-two
title: Two Butchers take two creatures from each opponent
source: Butcher of Malakir ruling of 2010-03-01
rules: ["603.2"]
players: [A, B, C]
board: {A: {battlefield: [2 Butcher of Malakir, {card: Hill Giant, as: g}]}, B: {battlefield: [3 Grizzly Bears]}, C: {battlefield: [3 Grizzly Bears]}}
play: [{destroy: g}]
always: count(controller=B) == 1 and count(controller=C) == 1
---
id: draw1a-55-countered
title: The Elf comes though the spell that targeted is countered
source: Thorn Lieutenant ruling of 2018-07-13
rules: ["113.7a", "603.3"]
board: {A: {mana: R, hand: [{card: Lightning Bolt, as: s}]}, B: {mana: UU, hand: [Counterspell], battlefield: [{card: Thorn Lieutenant, as: t}]}}
play: [{cast: s, targets: [t], hold: true}, {cast: Counterspell, targets: [s]}]
always: count(type="Elf", controller=B) == 2
---
id: draw1a-56-first
title: The draw comes before the spell that targeted
source: Cactarantula ruling of 2024-04-12
rules: ["603.3", "405.5"]
board: {A: {mana: BBB, hand: [{card: Murder, as: m}]}, B: {battlefield: [{card: Cactarantula, as: c}]}}
play: [{cast: m, targets: [c], hold: true}, {resolve: 1}]
always: m.zone == "stack" and c.zone == "battlefield"
exactly: {of: 'count(zone="hand", owner=B)', are: [0, 1]}
---
id: draw1a-57-uncast
title: The copy is not cast, and resolves first
source: Twincast ruling of 2021-03-19
rules: ["707.10"]
board: {A: {mana: RUU, battlefield: [{card: Young Pyromancer, as: y}], hand: [{card: Lava Spike, as: s}, Twincast]}}
play: [{cast: s, targets: [B], hold: true}, {resolve: 1}, {cast: Twincast, targets: [s], hold: true}, {resolve: 3}]
always: y.triggered == 2 and s.zone == "stack" and A.life + B.life == 37
---
id: draw1a-58-cause
title: A destroy spell is what destroys the Umbra, and a damage spell is not
source: Eland Umbra ruling of 2024-06-07
rules: ["702.89a", "614.6", "704.5g"]
cards: [{name: Grudge, cost: "{W}", type: Artifact, text: "Whenever a spell or ability an opponent controls destroys an enchantment you control, you gain 1 life."}]
board:
  A: {mana: BBBRRRRRRR, hand: [Murder, Blaze]}
  B: {battlefield: [{card: Grudge, as: k}, {card: Grizzly Bears, as: a}, {card: Eland Umbra, as: u, attached: a}, {card: Runeclaw Bear, as: b}, {card: Eland Umbra, as: v, attached: b}]}
play: [{cast: Blaze, x: 6, targets: [a]}, {check: [u.zone == "graveyard", k.triggered == 0]}, {cast: Murder, targets: [b]}]
always: k.triggered == 1 and v.zone == "graveyard" and count(type="Bear") == 2
---
id: draw1a-59-order
title: The damaged player orders doubling and prevention
source: Fire Servant ruling of 2010-08-15
rules: ["616.1"]
board: {A: {mana: RRRRR, battlefield: [Fire Servant], hand: [Lava Axe]}, B: {mana: W, hand: [Mending Hands]}}
play: [{cast: Mending Hands, targets: [B]}, {cast: Lava Axe, targets: [B]}]
exactly: {of: B.life, are: [18, 14]}
---
id: draw1a-60-spend
title: Karn's mana pays for artifacts, abilities and ward, and no other spell
source: Karn, Legacy Reforged ruling of 2023-05-12
rules: ["106.6"]
turn: 2
active: B
step: end
board:
  A: {battlefield: ["Karn, Legacy Reforged", 4 Darksteel Relic, {card: Mutavault, as: m, tapped: true}, {card: Prodigal Pyromancer, as: p}], hand: [{card: Sol Ring, as: r}, {card: Endless One, as: e}]}
  B: {battlefield: [{card: Tomakul Honor Guard, as: g}]}
play: [{advance: {turn: 3}}, {tap: m}, {cast: e, x: 1, illegal: true}, {activate: m, ability: 2}, {activate: p, targets: [g]}, {cast: r}]
always: r.zone == "battlefield" and m.is_a("creature")
exactly: {of: g.zone, are: ['"graveyard"', '"battlefield"']}
---
id: draw1a-61-types
title: It loses colours and creature types but stays an artifact
source: Dance of the Skywise ruling of 2015-02-25
rules: ["205.1a", "205.1b", "105.3"]
board: {A: {mana: UU, hand: [Dance of the Skywise], battlefield: [{card: Tidehollow Sculler, as: s}]}}
play: [{cast: Dance of the Skywise, targets: [s]}]
always: s.colors == "U" and s.is_a("artifact") and s.is_a("Dragon") and s.is_a("Illusion") and not s.is_a("Zombie") and s.power == 4
---
id: draw1a-62-devotion
title: Symbols in rules text add no devotion
source: Aspect of Hydra ruling of 2013-09-15
rules: ["700.5"]
board: {A: {mana: G, hand: [Aspect of Hydra], battlefield: [{card: Llanowar Elves, as: e}, Thorn Lieutenant, Trigon of Infestation]}}
play: [{cast: Aspect of Hydra, targets: [e]}]
always: e.power == 3
---
id: draw1a-63-milled
title: A milled card can be flashed back
source: Rolling Temblor ruling of 2021-03-19
rules: ["702.34a"]
board: {A: {mana: RRRRRR, library: [{card: Rolling Temblor, as: t}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{mill: A, amount: 1}, {cast: t}]
always: t.zone == "exile" and b.zone == "graveyard"
---
id: draw1a-64-once
title: The creature comes back one time only
source: Abnormal Endurance ruling of 2018-07-13
rules: ["400.7"]
board: {A: {mana: BB, hand: [Abnormal Endurance], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: Abnormal Endurance, targets: [b]}, {destroy: b}, {check: [b.zone == "battlefield", b.tapped, b.power == 2]}, {destroy: b}]
always: b.zone == "graveyard"
---
id: draw1a-65-stack
title: Exiling the graveyard in response misses the aftermath spell
source: Failure // Comply ruling of 2017-07-14
rules: ["601.2a", "702.127a"]
board: {A: {mana: W, graveyard: [{card: Failure // Comply, as: c}]}, B: {battlefield: [{card: Tormod's Crypt, as: t}]}}
play: [{cast: Comply, hold: true}, {activate: t, targets: [A], hold: true}, {resolve: 1}]
always: c.zone == "stack"
---
id: draw1a-66-myriad
title: A myriad token attacks the player or a planeswalker of theirs
source: Goldlust Triad ruling of 2025-04-04
rules: ["702.116a"]
players: [A, B, C]
board: {A: {battlefield: [{card: Goldlust Triad, as: g}]}, C: {battlefield: [{card: Jace Beleren, as: j}, {card: Garruk Wildspeaker, as: w}]}}
play: [{attack: [[g, B]]}]
exactly: {of: 'sum(1 if t.attacking == C else 2 if t.attacking == j else 3 if t.attacking == w else 9 for t in objects(token=True))', are: [0, 1, 2, 3]}
---
id: draw1a-67-token
title: A dying token triggers Athreos, and the opponent may pay for nothing
source: Athreos, God of Passage ruling of 2014-04-26
rules: ["111.7", "118.12a"]
board: {A: {battlefield: [{card: "Athreos, God of Passage", as: a}, {card: Grizzly Bears, as: b, token: true}]}}
play: [{destroy: b}]
always: a.triggered == 1 and b.zone == "gone"
exactly: {of: B.life, are: [17, 20]}
---
id: draw1a-68-cost
title: Tapped, forbidden or taxed, a Dasher need not attack
source: Valley Dasher ruling of 2014-09-20
rules: ["508.1d"]
cards: [{name: Toll Chain, cost: "{W}", type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature can't attack unless its controller pays {2}."}]
board:
  A: {battlefield: [3 Mountain, {card: Valley Dasher, as: t, tapped: true}, {card: Valley Dasher, as: p}, {card: Pacifism, attached: p}, {card: Valley Dasher, as: c}, {card: Toll Chain, attached: c}, {card: Valley Dasher, as: f}]}
play: [{attack: any}]
always: t.attacking == None and p.attacking == None and f.attacking == B
exactly: {of: c.attacking == B, are: [true, false]}
---
id: draw1a-69-gone
title: A creature that has left still explores
source: Emperor's Vanguard ruling of 2018-01-19
rules: ["701.44c", "701.44b"]
board: {A: {battlefield: [{card: Emperor's Vanguard, as: v}, {card: Wildgrowth Walker, as: w}], library: [{card: Shock, as: s}, Wastes]}}
play: [{attack: [[v, B]]}, {advance: combat_damage, hold: true}, {destroy: v}]
always: A.life == 23 and w.power == 2 and v.counters("+1/+1") == 0
exactly: {of: s.zone, are: ['"graveyard"', '"library"']}
---
id: draw1a-70-snake
title: Three counters make one Snake
source: Rite of the Serpent ruling of 2014-09-20
rules: ["608.2h"]
board: {A: {mana: BBBBBB, hand: [Rite of the Serpent]}, B: {battlefield: [{card: Grizzly Bears, as: b, counters: {"+1/+1": 3}}]}}
play: [{cast: Rite of the Serpent, targets: [b]}]
always: count(type="Snake") == 1 and count(type="Snake", controller=A) == 1
---
id: draw1a-71-later
title: A creature removed from one combat attacks in the next
source: Hollowhenge Spirit ruling of 2011-01-22
rules: ["506.4", "500.8"]
board: {A: {battlefield: [4 Mountain, {card: Hill Giant, as: g}], hand: [Relentless Assault]}, B: {hand: [{card: Hollowhenge Spirit, as: s}]}}
play: [{attack: [[g, B]]}, {enter: s}, {advance: main2}, {check: [B.life == 20]}, {cast: Relentless Assault}, {attack: [[g, B]]}, {advance: end}]
always: B.life == 17
---
id: draw1a-72-costs
title: A plotted card may be kicked, must pay its added cost, and takes no other alternative cost
source: Rictus Robber ruling of 2024-04-12
rules: ["702.170d", "118.9a", "118.9d"]
cards:
  - {name: Schemer, cost: "{B}", type: Creature — Rogue, pt: 1/1, text: "As an additional cost to cast this spell, pay 2 life.\nKicker {1}\nDash {B}\nIf ~ was kicked, it enters with a +1/+1 counter on it.\nPlot {B}"}
board: {A: {mana: BBBB, battlefield: [2 Swamp], hand: [{card: Schemer, as: s}, {card: Rictus Robber, as: r}]}}
play: [{activate: s, ability: Plot}, {activate: r, ability: Plot}, {advance: {turn: 3}}, {cast: r}, {cast: s, using: dash, illegal: true}, {cast: s}]
always: A.life == 18 and r.zone == "battlefield" and not s.has("haste")
exactly: {of: s.power, are: [1, 2]}
---
id: draw1a-73-may
title: The target is chosen on triggering and the damage on resolving
source: Murasa Pyromancer ruling of 2009-10-01
rules: ["603.3d", "603.5"]
board: {A: {hand: [{card: Murasa Pyromancer, as: m}]}, B: {battlefield: [{card: Thorn Lieutenant, as: t}]}}
play: [{enter: m}]
exactly: {of: '(t.triggered, t.damage, m.damage)', are: ['(1, 1, 0)', '(1, 0, 0)', '(0, 0, 1)', '(0, 0, 0)']}
---
id: draw1a-74-colours
title: A huge tapped creature leaves the coloured part to pay
source: Mammoth Bellow ruling of 2025-04-04
rules: ["702.180a", "118.7a"]
board: {A: {mana: GU, battlefield: [{card: "Ghalta, Primal Hunger", as: g}], hand: [Mountain], graveyard: [{card: Mammoth Bellow, as: m}]}}
play: [{cast: m, illegal: true}, {land: Mountain}, {cast: m}]
always: g.tapped and count(type="Elephant") == 1 and A.mana() == 0 and count(tapped=True) == 2
---
id: draw1a-75-milled
title: A milled card can be harmonized
source: Mammoth Bellow ruling of 2025-04-04
rules: ["702.180a"]
board: {A: {mana: GGGGGGUR, library: [{card: Mammoth Bellow, as: m}]}}
play: [{mill: A, amount: 1}, {cast: m}]
always: m.zone == "exile" and count(type="Elephant") == 1
---
id: draw1a-76-colour
title: A devoid creature made blue is only blue
source: Eyeless Watcher ruling of 2015-08-25
rules: ["613.1e", "702.114a", "105.3"]
cards: [{name: Drab Banner, cost: "{1}", type: Enchantment, text: Colorless creatures you control get +1/+1.}]
board: {A: {mana: U, hand: [Cerulean Wisps], battlefield: [Drab Banner, {card: Eyeless Watcher, as: w}]}}
play: [{check: [w.power == 2]}, {cast: Cerulean Wisps, targets: [w]}]
always: w.colors == "U" and w.power == 1
---
id: draw1a-77-damage
title: Infect damage is prevented, gains life and triggers like any other
source: Cystbearer ruling of 2011-01-01
rules: ["702.90b", "120.3b", "120.3f"]
board:
  A: {battlefield: [{card: Cystbearer, as: c}, {card: Lifelink, attached: c}, {card: Curiosity, as: q, attached: c}, {card: Bonesplitter, attached: c}, {card: Holy Strength, attached: c}]}
  B: {mana: W, hand: [Mending Hands]}
play: [{cast: Mending Hands, targets: [B]}, {attack: [[c, B]]}, {advance: main2}]
always: B.poison == 1 and B.life == 20 and A.life == 21 and q.triggered == 1
---
id: draw1a-78-untapped
title: Bolster may land on an untapped creature
source: Dragonscale General ruling of 2014-11-24
rules: ["701.39a"]
board: {A: {battlefield: [{card: Dragonscale General, tapped: true}, {card: Hill Giant, tapped: true}, {card: Savannah Lions, as: l}]}}
play: [{advance: end}]
always: l.counters("+1/+1") == 2
---
id: draw1a-79-rebound
title: Rebound works on a free cast from hand, and not on a cascade
source: Survival Cache ruling of 2010-06-15
rules: ["702.88a"]
board: {A: {mana: WWW, battlefield: [Omniscience], hand: [{card: Survival Cache, as: h}, Bloodbraid Elf], library: [{card: Survival Cache, as: c}, 9 Wastes]}}
play: [{cast: Bloodbraid Elf}, {cast: h}]
always: h.zone == "exile" and c.zone != "exile"
possible: c.zone == "graveyard" and A.mana() == 3
---
id: draw1a-80-zero
title: A plotted spell has 0 for X
source: Cunning Coyote ruling of 2024-04-12
rules: ["107.3b", "702.170d"]
cards: [{name: Slow Mend, cost: "{X}{G}", type: Sorcery, text: "You gain X life.\nPlot {G}"}]
board: {A: {mana: G, battlefield: [3 Forest], hand: [{card: Slow Mend, as: s}]}}
play: [{activate: s, ability: Plot}, {advance: {turn: 3}}, {cast: s, x: 1, illegal: true}, {cast: s}]
always: A.life == 20 and s.zone == "graveyard"
---
id: draw1a-81-double
title: Doubling adds the power that it finds on resolving, and no more later
source: Mightform Harmonizer ruling of 2025-07-25
rules: ["701.10b"]
board: {A: {mana: GG, battlefield: [{card: Mightform Harmonizer, as: m}], hand: [Forest, 2 Giant Growth]}}
play: [{land: Forest, hold: true}, {cast: Giant Growth, targets: [m]}, {check: [m.power == 14, m.toughness == 7]}, {cast: Giant Growth, targets: [m]}]
always: m.power == 17 and m.toughness == 10
---
id: draw1a-82-reach
title: Proliferate reaches opponents and their permanents but no exiled card
source: Huatli's Raptor ruling of 2023-02-04
rules: ["701.34a"]
board: {A: {hand: [Huatli's Raptor], exile: [{card: Keldon Halberdier, as: k, counters: {time: 2}}]}, B: {poison: 1, battlefield: [{card: Grizzly Bears, as: b, counters: {"+1/+1": 1}}]}}
play: [{enter: Huatli's Raptor}]
always: k.counters("time") == 2 and A.poison == 0
exactly: {of: '(B.poison, b.power)', are: ['(1, 3)', '(2, 3)', '(1, 4)', '(2, 4)']}
---
id: draw1a-83-land
title: As a land he taps for mana on the turn he came
source: Hydro-Man, Fluid Felon ruling of 2025-09-19
rules: ["302.6", "205.1a"]
board: {A: {mana: UU, hand: [{card: "Hydro-Man, Fluid Felon", as: h}]}}
play: [{cast: h}, {advance: end}, {activate: h}]
always: A.pool == "U" and h.tapped and not h.is_a("creature")
---
id: draw1a-84-late
title: The creature put in by exerting is too late to attack
source: Champion of Rhonas ruling of 2017-04-18
rules: ["508.1a", "701.43d"]
board: {A: {battlefield: [{card: Champion of Rhonas, as: c}], hand: [{card: Valley Dasher, as: d}]}}
play: [{attack: [[c, B], [d, B]], illegal: true}, {attack: [[c, B]]}, {advance: main2}]
always: B.life == 17
exactly: {of: d.zone, are: ['"hand"', '"battlefield"']}
---
id: draw1a-85-turn
title: The extra turn comes though the spell is sent back to hand
source: Emrakul, the Aeons Torn ruling of 2018-12-07
rules: ["113.7a", "603.3"]
cards: [{name: Send Back, cost: "{U}", type: Instant, text: Return target spell to its owner's hand.}]
board: {A: {mana: {C: 15}, hand: [{card: "Emrakul, the Aeons Torn", as: e}], battlefield: [{card: Grizzly Bears, as: b, tapped: true}]}, B: {mana: UU, hand: [Send Back]}}
play: [{cast: e, hold: true}, {cast: Send Back, targets: [e]}, {advance: {turn: 2, step: upkeep}}]
always: e.zone == "hand" and not b.tapped
---
id: draw1a-86-morph
title: Megamorph casts face down as morph does
source: Stratus Dancer ruling of 2015-02-25
rules: ["702.37b"]
board: {A: {mana: UUUUU, hand: [{card: Stratus Dancer, as: s}]}}
play: [{cast: s, using: megamorph}, {check: [s.face_down, s.power == 2, s.toughness == 2, A.mana() == 2]}, {turn_face_up: s}]
always: s.power == 3 and s.counters("+1/+1") == 1 and A.mana() == 0
---
id: draw1a-87-last
title: The life gained is the power that it last had
source: Consecrate // Consume ruling of 2019-01-25
rules: ["608.2h"]
board: {A: {mana: WBBB, hand: [Consecrate // Consume]}, B: {battlefield: [Glorious Anthem, Hill Giant, {card: Grizzly Bears, as: b, counters: {"+1/+1": 3}}]}}
play: [{cast: Consume, targets: [B]}]
always: A.life == 26 and b.zone == "graveyard"
---
id: draw1a-88-twice
title: Two instances of dethrone give two counters
source: Marchesa, the Black Rose ruling of 2014-05-29
rules: ["702.105b"]
board: {A: {battlefield: ["Marchesa, the Black Rose", {card: Marchesa's Emissary, as: e}]}}
play: [{attack: [[e, B]]}]
always: e.counters("+1/+1") == 2
---
id: draw1a-89-kicker
title: Kicker is paid once at most
source: Grunn, the Lonely King ruling of 2024-11-08
rules: ["702.33a"]
board: {A: {mana: {G: 12}, hand: [{card: "Grunn, the Lonely King", as: g}]}}
play: [{cast: g}]
exactly: {of: '(g.power, A.mana())', are: ['(5, 6)', '(10, 3)']}
---
id: draw1a-90-tokens
title: Any Zombie token flies, Army or not
source: Eternal Skylord ruling of 2023-06-16
rules: ["111.1", "611.3a"]
board: {A: {battlefield: [{card: Eternal Skylord, as: s}, {card: Walking Corpse, as: t, token: true}, {card: Walking Corpse, as: c}, {card: Grizzly Bears, as: b, token: true}]}}
always: t.has("flying") and not c.has("flying") and not b.has("flying") and not s.has("flying")
---
id: draw1a-91-half
title: Only the half being cast has a colour that a ban can see
source: Appeal // Authority ruling of 2017-04-18
rules: ["709.3a", "709.3b"]
board: {A: {mana: GWW, battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Appeal // Authority, as: a}]}, B: {battlefield: [{card: "Iona, Shield of Emeria", chosen: white}]}}
play: [{cast: Appeal, targets: [b], hold: true}, {check: [a.colors == "G", a.mana_value == 1, a.name == "Appeal"]}, {resolve: all}, {cast: Authority, illegal: true}]
always: b.power == 3
---
id: draw1a-92-land
title: A Metamorph copying the Isle is a land and no artifact
source: Arixmethes, Slumbering Isle ruling of 2020-08-07
rules: ["205.1a", "613.1d"]
board: {A: {hand: [{card: Phyrexian Metamorph, as: m}]}, B: {battlefield: [{card: "Arixmethes, Slumbering Isle"}]}}
play: [{enter: m}]
always: implies(m.zone == "battlefield", m.is_a("land") and not m.is_a("artifact") and not m.is_a("creature") and m.counters("slumber") == 5)
possible: m.zone == "battlefield"
---
id: draw1a-93-madness
title: Declined madness puts the card in the graveyard, with no second chance
source: Stromkirk Occultist ruling of 2022-12-08
rules: ["702.35a"]
board: {A: {mana: BBB, battlefield: [2 Mountain], hand: [Mind Rot, {card: Stromkirk Occultist, as: s}]}}
play: [{cast: Mind Rot, targets: [A]}, {cast: s, illegal: true}]
exactly: {of: s.zone, are: ['"graveyard"', '"battlefield"']}
---
id: draw1a-94-lost
title: A card that loses devoid stays colourless
source: Touch of the Void ruling of 2015-08-25
rules: ["613.1e", "613.1f", "702.114a"]
cards: [{name: Hush of Graves, cost: "{B}", type: Enchantment, text: Cards in graveyards lose all abilities.}]
board: {A: {battlefield: [Hush of Graves], graveyard: [{card: Touch of the Void, as: t}]}}
always: t.colors == "" and not t.has("devoid")
---
id: draw1a-95-borrowed
title: A borrowed creature that was exerted untaps for its owner
source: Angel of Condemnation ruling of 2017-04-18
rules: ["701.43a"]
board: {A: {mana: RRRWWW, hand: [Act of Treason], battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Angel of Condemnation, as: a}]}}
play: [{cast: Act of Treason, targets: [a]}, {activate: a, ability: 2, targets: [b]}, {check: [a.tapped]}, {advance: {turn: 2, step: upkeep}}]
always: a.controller == B and not a.tapped
---
id: draw1a-96-any
title: Any subset may be proliferated, none included
source: Atraxa, Praetors' Voice ruling of 2023-02-04
rules: ["701.34a"]
board: {A: {poison: 1, battlefield: ["Atraxa, Praetors' Voice", {card: Grizzly Bears, as: b, counters: {"+1/+1": 1}}]}, B: {poison: 1}}
play: [{advance: end}]
exactly: {of: 4 * (A.poison - 1) + 2 * (B.poison - 1) + b.power - 3, are: [0, 1, 2, 3, 4, 5, 6, 7]}
---
id: draw1a-97-option
title: Sigarda stops a forced sacrifice and an offered one
source: Sigarda, Host of Herons ruling of 2018-12-07
rules: ["101.2", "608.2d"]
cards: [{name: Tithe, cost: "{B}", type: Sorcery, text: "Target opponent may sacrifice a creature. If they do, you gain 2 life."}]
board: {A: {mana: BBB, hand: [Diabolic Edict, Tithe]}, B: {battlefield: ["Sigarda, Host of Herons", Grizzly Bears]}}
play: [{cast: Diabolic Edict, targets: [B]}, {cast: Tithe, targets: [B]}]
always: count(controller=B) == 2 and A.life == 20
---
id: draw1a-98-types
title: It has basic land types without being basic
source: Watery Grave ruling of 2018-10-05
rules: ["305.8", "205.4c"]
board: {A: {battlefield: [Watery Grave], hand: [District Guide, {card: Drowned Catacomb, as: c}], library: [{card: Watery Grave, as: w}, {card: Island, as: i}]}}
play: [{land: c}, {enter: District Guide}]
always: not c.tapped and w.zone == "library"
possible: i.zone == "hand"
---
id: draw1a-99-once
title: Twice X is dealt as one blow
source: Nylea's Intervention ruling of 2020-01-24
rules: ["603.2c"]
board: {A: {mana: GGGG, hand: [Nylea's Intervention]}, B: {battlefield: [{card: Polyraptor, as: p}, {card: Flight, attached: p}]}}
play: [{cast: Nylea's Intervention, modes: [2], x: 2}]
always: p.damage == 4 and p.triggered == 1
---
id: draw1a-100-moved
title: The Axe asks about its bearer at the end step, whenever it was attached
source: Thirsting Axe ruling of 2016-07-13
rules: ["603.4"]
board:
  A: {battlefield: [2 Wastes, {card: Hill Giant, as: g}, {card: Grizzly Bears, as: b}, {card: Thirsting Axe, as: x}]}
  B: {battlefield: [{card: Wall of Stone, as: w}]}
play: [{attack: [[g, B]]}, {block: [[w, g]]}, {advance: main2}, {activate: x}, {advance: end}]
always: g.zone == "battlefield"
exactly: {of: '(x.attached_to == g, b.zone)', are: ['(True, "battlefield")', '(False, "graveyard")']}
---
id: draw1a-101-anew
title: Once it has left and come back it may be animated again
source: Haunted Screen ruling of 2024-09-20
rules: ["400.7", "602.5b"]
board: {A: {mana: {C: 21}, battlefield: [{card: Haunted Screen, as: s}]}}
play: [{activate: s, ability: "{7}"}, {activate: s, ability: "{7}", illegal: true}, {bounce: s}, {enter: s}, {check: [not s.is_a("creature")]}, {activate: s, ability: "{7}"}]
always: s.power == 7
