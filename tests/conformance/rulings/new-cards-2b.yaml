# Newly supported cards drawn at random, each claim written from a ruling or the text before it was run. Model-labelled.

id: new2b-1-tempt
title: Each taker earns the caster another round
source: Tempt with Glory ruling of 2013-10-17
board: {A: {mana: enough, hand: [{card: Tempt with Glory, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: c}]
exactly: {of: '(b.power, g.power)', are: ['(3, 3)', '(4, 4)']}
---
id: new2b-2-dirge
title: Mutating destroys an opposing creature
source: Dirge Bat text
board: {A: {mana: enough, hand: [{card: Dirge Bat, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: c, using: mutate, targets: [b]}]
always: g.zone == "graveyard"
---
id: new2b-3-insatiable
title: A second mutation drains two
source: Insatiable Hemophage text
board: {A: {mana: enough, hand: [{card: Insatiable Hemophage, as: c}, {card: Insatiable Hemophage, as: d}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, using: mutate, targets: [b]}, {cast: d, using: mutate}]
always: B.life == 15 and A.life == 25
---
id: new2b-4-hearthhull
title: The land paid as a cost drains at eight counters
source: Hearthhull, the Worldseed text
board: {A: {mana: enough, battlefield: [{card: "Hearthhull, the Worldseed", as: c, counters: {charge: 8}}, Forest]}}
play: [{activate: c, ability: "{1}"}]
always: B.life == 18 and count(zone="hand", owner=A) == 2 and c.power == 6
---
id: new2b-5-unnatural
title: The new type replaces the old and is never Wall
source: Unnatural Selection ruling of 2004-10-04
board: {A: {mana: enough, battlefield: [{card: Unnatural Selection, as: c}, {card: Wall of Wood, as: w}]}}
play: [{activate: c, targets: [w]}]
always: not w.is_a("wall") and w.is_a("creature")
---
id: new2b-6-ephara
title: Two arrivals give one card, though one died
source: Ephara, God of the Polis ruling of 2014-02-01
board: {A: {battlefield: [{card: "Ephara, God of the Polis", as: c}], hand: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{enter: [b, g]}, {destroy: b}, {advance: {turn: 2, step: draw}}]
always: count(zone="hand", owner=A) == 1
---
id: new2b-7-pouncing
title: Kicked haste outlasts the turn
source: Pouncing Kavu ruling of 2004-10-04
board: {A: {mana: enough, hand: [{card: Pouncing Kavu, as: c}]}}
play: [{cast: c, using: kicker}, {advance: {turn: 2}}]
always: c.has("haste") and c.power == 3
---
id: new2b-8-golden
title: Dying in response brings no return
source: Golden Guardian ruling of 2018-01-19
board: {A: {mana: enough, battlefield: [{card: Golden Guardian, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c, targets: [b], hold: true}, {destroy: c}]
always: c.zone == "graveyard" and b.damage == 0 and b.zone == "battlefield"
---
id: new2b-8-golden-2
title: Any later death brings it back as a land
source: Golden Guardian ruling of 2018-01-19
board: {A: {mana: enough, battlefield: [{card: Golden Guardian, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c, targets: [b]}, {destroy: c}, {check: ['c.is_a("land") and c.zone == "battlefield"']}, {destroy: c}]
always: c.zone == "graveyard"
---
id: new2b-9-alluring
title: Tokens that arrive attacking are not counted
source: Alluring Suitor ruling of 2021-11-19
board: {A: {battlefield: [{card: Alluring Suitor, as: c}, {card: Hero of Bladehold, as: h}]}}
play: [{attack: [[c, B], [h, B]]}, {advance: main2}]
always: c.name == "Deadly Dancer" and A.pool == "RR"
---
id: new2b-10-roaring
title: A later hand limit beats the Sauna
source: Roaring Furnace ruling of 2024-09-20
tags: [no-verdict]
board: {A: {battlefield: [{card: Roaring Furnace, as: c, unlocked: right}], hand: [{card: Null Profusion, as: n}, 5 Forest]}}
play: [{enter: n}, {advance: {turn: 2}}]
always: count(zone="hand", owner=A) == 2
---
id: new2b-11-sidar
title: Small attackers are blocked only from the air
source: Sidar Kondo of Jamuraa text
board: {A: {battlefield: [{card: Sidar Kondo of Jamuraa, as: c}, {card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Hill Giant, as: g}, {card: Giant Spider, as: s}]}}
play: [{attack: [[b, B]]}, {block: [[g, b]], illegal: true}, {block: [[s, b]]}]
always: len(s.blocking) == 1
---
id: new2b-12-bone
title: A short library still stops it all
source: Bone Mask ruling of 2004-10-04
board: {A: {mana: enough, battlefield: [{card: Bone Mask, as: c}, {card: Hill Giant, as: g}], library: [Forest]}}
play: [{activate: c}, {damage: A, amount: 3, from: g}]
exactly: {of: '(A.life, count(zone="exile", owner=A))', are: ['(20, 1)', '(17, 0)']}
---
id: new2b-13-zombie
title: A death before it arrived counts
source: Zombie Ogre ruling of 2021-07-23
board: {A: {hand: [{card: Zombie Ogre, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{destroy: b}, {enter: c}, {advance: end}]
always: c.triggered == 1
---
id: new2b-14-kitesail
title: The Treasure keeps only its mana ability
source: Kitesail Larcenist text
board: {A: {hand: [{card: Kitesail Larcenist, as: c}]}, B: {battlefield: [{card: Serra Angel, as: s}]}}
play: [{enter: c}]
exactly: {of: '(s.is_a("treasure"), s.is_a("creature"), s.has("flying"), s.could_produce == "WUBRG")', are: ['(True, False, False, True)', '(False, True, True, False)']}
---
id: new2b-15-wash
title: A spell from hand needs cleave
source: Wash Away ruling of 2021-11-19
board: {A: {mana: enough, hand: [{card: Wash Away, as: c}]}, B: {mana: enough, hand: [{card: Shock, as: s}]}}
play: [{cast: s, targets: [A], hold: true}, {cast: c, using: none, targets: [s], illegal: true}, {cast: c, using: cleave, targets: [s]}]
always: A.life == 20
---
id: new2b-15-wash-2
title: A copy can be hit without cleave
source: Wash Away ruling of 2021-11-19
board: {A: {mana: enough, hand: [{card: Wash Away, as: c}]}, B: {mana: enough, hand: [{card: Shock, as: s}, Twincast]}}
play: [{cast: s, targets: [A], hold: true}, {cast: Twincast, targets: [s], hold: true}, {resolve: 1}, {cast: c, using: none}]
always: A.life == 18 and B.life == 20
---
id: new2b-16-push
title: Pull takes from one graveyard and gives back
source: Push text
board: {A: {mana: enough, hand: [{card: Push, as: c}], graveyard: [{card: Ornithopter, as: o}]}, B: {graveyard: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: Pull, targets: [o, b], illegal: true}, {cast: Pull, targets: [b, g]}, {check: ['b.controller == A and g.has("haste")']}, {advance: end}]
always: b.zone == "graveyard" and g.zone == "graveyard"
---
id: new2b-17-slaughter
title: Negative power makes room for a big one
source: Slaughter the Strong ruling of 2020-11-10
board: {A: {mana: enough, hand: [{card: Slaughter the Strong, as: c}], battlefield: [{card: Craw Wurm, as: w}, {card: Wall of Stone, as: o, counters: {"-1/-0": 2}}]}}
play: [{cast: c}]
exactly: {of: '(w.zone, o.zone)', are: ['("battlefield", "battlefield")', '("graveyard", "battlefield")', '("graveyard", "graveyard")']}
---
id: new2b-18-hammerheim
title: Losing swampwalk allows the block
source: Hammerheim ruling of 2009-10-01
board: {A: {battlefield: [{card: Bog Wraith, as: w}]}, B: {battlefield: [{card: Hammerheim, as: c}, Swamp, {card: Hill Giant, as: g}]}}
play: [{attack: [[w, B]]}, {activate: c, ability: 2, targets: [w]}, {block: [[g, w]]}]
always: len(g.blocking) == 1
---
id: new2b-19-elesh
title: Each thing damaged costs two life
source: Elesh Norn text
active: B
board: {A: {battlefield: [{card: Elesh Norn, as: c}, {card: Hill Giant, as: g}]}, B: {mana: RR, hand: [Pyroclasm]}}
play: [{cast: Pyroclasm}]
always: B.life == 16
---
id: new2b-20-skeletonize
title: The caster gets the Skeleton
source: Skeletonize ruling of 2018-03-16
board: {A: {mana: enough, hand: [{card: Skeletonize, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [b]}]
always: count(type="Skeleton", controller=A) == 1
---
id: new2b-21-dual
title: The copy has the arrival ability too
source: Dual Nature ruling of 2004-10-04
board: {A: {battlefield: [{card: Dual Nature, as: c}]}, B: {hand: [{card: Venerable Monk, as: m}]}}
play: [{enter: m}]
always: B.life == 24 and count(controller=B) == 2
---
id: new2b-21-dual-2
title: A token made after it left stays
source: Dual Nature ruling of 2004-10-04
board: {A: {battlefield: [{card: Dual Nature, as: c}]}, B: {hand: [{card: Grizzly Bears, as: b}]}}
play: [{enter: b, hold: true}, {destroy: c}]
always: count(token=True) == 1
---
id: new2b-22-gala
title: Four arrivals give each mode once
source: Gala Greeters ruling of 2022-04-29
board: {A: {battlefield: [{card: Gala Greeters, as: c}], hand: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Ornithopter, as: o}, {card: Memnite, as: m}]}}
play: [{enter: [b, g, o, m]}]
always: A.life == 22 and c.power == 2 and count(type="Treasure") == 1
---
id: new2b-23-imminent
title: X counts towards the doom
source: Imminent Doom ruling of 2017-07-14
board: {A: {mana: enough, battlefield: [{card: Imminent Doom, as: c, counters: {doom: 3}}], hand: [Blaze]}}
play: [{cast: Blaze, x: 2, targets: [B]}]
always: A.life + B.life == 35 and c.counters("doom") == 4
---
id: new2b-23-imminent-2
title: Two Shocks in a row deal one each
source: Imminent Doom ruling of 2017-07-14
board: {A: {mana: enough, battlefield: [{card: Imminent Doom, as: c, counters: {doom: 1}}], hand: [2 Shock]}}
play: [{cast: Shock, targets: [B], hold: true}, {cast: Shock, targets: [B]}]
always: A.life + B.life == 34 and c.counters("doom") == 3
---
id: new2b-24-stigma
title: The ban outlives the Lasher
source: Stigma Lasher ruling of 2008-08-01
board: {A: {battlefield: [{card: Stigma Lasher, as: c}]}}
play: [{damage: B, amount: 2, from: c}, {destroy: c}, {advance: {turn: 2}}, {gain_life: B, amount: 3}, {gain_life: A, amount: 3}]
always: B.life == 18 and A.life == 23
---
id: new2b-25-kick
title: Walls cannot block the creature
source: Kick in the Door text
board: {A: {mana: enough, hand: [{card: Kick in the Door, as: c}], battlefield: [{card: Grizzly Bears, as: b, sick: true}]}, B: {battlefield: [{card: Wall of Wood, as: w}, {card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [b]}, {attack: [[b, B]]}, {block: [[w, b]], illegal: true}, {block: [[g, b]]}]
always: b.power == 3
---
id: new2b-26-reviving
title: X is nothing in the card taken
source: Reviving Vapors ruling of 2018-12-07
board: {A: {mana: enough, hand: [{card: Reviving Vapors, as: c}], library: [{card: Blaze, as: z}, {card: Hill Giant, as: g}, Forest]}}
play: [{cast: c}]
exactly: {of: '(A.life, z.zone, g.zone)', are: ['(21, "hand", "graveyard")', '(24, "graveyard", "hand")', '(20, "graveyard", "graveyard")']}
---
id: new2b-27-lost
title: No target, no surveil
source: Lost in Space ruling of 2025-07-25
board: {A: {mana: enough, hand: [{card: Lost in Space, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [b], hold: true}, {destroy: b}]
always: count(zone="graveyard", owner=A) == 1
---
id: new2b-28-nexos
title: The double mana pays only for X spells
source: Nexos text
board: {A: {battlefield: [{card: Nexos, as: c}, Forest], hand: [{card: Mind Stone, as: m}, {card: Endless One, as: e}]}}
play: [{cast: m, illegal: true}, {cast: e, x: 2}]
always: e.power == 2
---
id: new2b-29-elspeths
title: The Soldiers come after the pump
source: Elspeth's Talent text
board: {A: {battlefield: [{card: Jace Beleren, as: j}, {card: Elspeth's Talent, as: c, attached: j}, {card: Grizzly Bears, as: b}]}}
play: [{activate: j, ability: 4}]
always: b.power == 4 and count(type="Soldier") == 3 and all(o.power == 1 for o in objects(type="Soldier"))
---
id: new2b-30-majestic
title: The commander sets how many are seen
source: Majestic Genesis text
format: commander
board: {A: {mana: enough, hand: [{card: Majestic Genesis, as: c}], command: [{card: "Isamaru, Hound of Konda", as: i, commander: true}], library: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: c}]
exactly: {of: '(b.zone, g.zone)', are: ['("battlefield", "library")', '("library", "library")']}
---
id: new2b-31-trailblazers
title: The bearer burns each blocker
source: Trailblazer's Torch text
board: {A: {battlefield: [{card: Vampire Nighthawk, as: v}, {card: Trailblazer's Torch, as: c, attached: v}]}, B: {battlefield: [{card: Giant Spider, as: s}, {card: Serra Angel, as: a}]}}
play: [{attack: [[v, B]]}, {block: [[s, v], [a, v]]}]
always: A.life == 24 and s.zone == "graveyard" and a.zone == "graveyard"
---
id: new2b-32-molten
title: A won flip skips the graveyard
source: Molten Birth ruling of 2018-12-07
board: {A: {mana: enough, hand: [{card: Molten Birth, as: c}], battlefield: [Rest in Peace]}}
play: [{cast: c}]
exactly: {of: '(c.zone, count(token=True))', are: ['("hand", 2)', '("exile", 2)']}
---
id: new2b-33-miles
title: Attacking doubles counters on Spiders and legends
source: Miles Morales text
board: {A: {battlefield: [{card: Ultimate Spider-Man, as: c, counters: {"+1/+1": 1}}, {card: Giant Spider, as: s, counters: {"+1/+1": 2}}, {card: Grizzly Bears, as: b, counters: {"+1/+1": 1}}]}}
play: [{attack: [[b, B]]}]
always: c.power == 6 and s.power == 6 and b.power == 3
---
id: new2b-34-possibility
title: A second Storm digs though the spell is gone
source: Possibility Storm ruling of 2013-04-15
board: {A: {mana: enough, battlefield: [2 Possibility Storm], hand: [{card: Grizzly Bears, as: b}], library: [{card: Hill Giant, as: g}, {card: Craw Wurm, as: w}]}}
play: [{cast: b}]
possible: g.zone == "battlefield" and w.zone == "battlefield"
---
id: new2b-35-simian
title: The bearer deals the point
source: Simian Sling ruling of 2022-02-18
board: {A: {battlefield: [{card: Vampire Nighthawk, as: v}, {card: Simian Sling, as: c, attached: v}]}, B: {battlefield: [{card: Giant Spider, as: s}]}}
play: [{attack: [[v, B]]}, {block: [[s, v]]}]
always: A.life == 21 and B.life == 19
---
id: new2b-36-balan
title: Double strike gained after the first blow hits again
source: Balan, Wandering Knight ruling of 2017-08-25
board: {A: {mana: enough, battlefield: [{card: "Balan, Wandering Knight", as: c}, 2 Bonesplitter]}}
play: [{attack: [[c, B]]}, {advance: first_strike_damage}, {activate: c}, {advance: main2}]
always: B.life == 10
---
id: new2b-37-underwater
title: The manifested card gets the counter
source: Underwater Tunnel text
board: {A: {mana: enough, hand: [{card: Underwater Tunnel, as: c}], library: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: Slimy Aquarium}]
exactly: {of: '(b.zone, g.zone, sum(o.power for o in objects(type="creature")))', are: ['("battlefield", "graveyard", 3)', '("graveyard", "battlefield", 3)']}
---
id: new2b-38-infinite
title: Only creature names can be picked
source: Infinite Obliteration text
board: {A: {mana: enough, hand: [{card: Infinite Obliteration, as: c}]}, B: {hand: [{card: Grizzly Bears, as: b}, {card: Shock, as: s}], graveyard: [{card: Grizzly Bears, as: d}], library: [Forest]}}
play: [{cast: c, targets: [B]}]
exactly: {of: '(b.zone, d.zone, s.zone)', are: ['("hand", "graveyard", "hand")', '("exile", "graveyard", "hand")', '("hand", "exile", "hand")', '("exile", "exile", "hand")']}
---
id: new2b-39-green
title: The gas outlasts the Dragon
source: Green Dragon ruling of 2021-07-23
board: {A: {hand: [{card: Green Dragon, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{enter: c}, {destroy: c}, {damage: g}, {damage: b}]
always: g.zone == "graveyard" and b.zone == "battlefield"
---
id: new2b-40-commit
title: An uncounterable spell goes second from the top
source: Commit ruling of 2017-04-18
board: {A: {mana: enough, hand: [{card: Carnage Tyrant, as: t}]}, B: {mana: enough, hand: [{card: Commit, as: c}]}}
play: [{cast: t, hold: true}, {cast: Commit, targets: [t]}, {draw: A}, {check: ['t.zone == "library"']}, {draw: A}]
always: t.zone == "hand"
---
id: new2b-41-survivors
title: A mode is used only once
source: Survivor's Med Kit text
board: {A: {mana: enough, battlefield: [{card: Survivor's Med Kit, as: c}]}}
play: [{activate: c, modes: [1]}, {untap: c}, {activate: c, modes: [1], illegal: true}, {activate: c, modes: [3], targets: [A]}]
always: c.zone == "graveyard" and count(zone="hand", owner=A) == 1
---
id: new2b-42-halvar
title: The Sword returns its dead bearer
source: Halvar, God of Battle text
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Sword of the Realms, as: c, attached: b}]}}
play: [{destroy: b}]
always: b.zone == "hand" and c.zone == "battlefield"
---
id: new2b-43-tlincalli
title: The retrieved card is free with a Hunter
source: Tlincalli Hunter text
board: {A: {mana: GG, battlefield: [Tlincalli Hunter], hand: [{card: Tlincalli Hunter, as: c}], graveyard: [{card: Hill Giant, as: g}]}}
play: [{cast: Retrieve Prey, targets: [g]}, {cast: g}, {cast: Tlincalli Hunter, illegal: true}]
always: g.zone == "battlefield"
---
id: new2b-44-revelations
title: Chapter two rewards attacking Assassins
source: The Revelations of Ezio text
board: {A: {battlefield: [{card: The Revelations of Ezio, as: c, counters: {lore: 1}}, {card: Royal Assassin, as: r}, {card: Grizzly Bears, as: b}]}}
play: [{add_counters: c, kind: lore}, {attack: [[r, B], [b, B]]}]
always: r.power == 2 and b.power == 2
---
id: new2b-45-nakaya
title: The opponent may pay to stop it
source: Nakaya Shade ruling of 2004-10-04
board: {A: {mana: B, battlefield: [{card: Nakaya Shade, as: c}]}, B: {mana: CC}}
play: [{activate: c}]
exactly: {of: '(c.power, B.mana())', are: ['(2, 2)', '(1, 0)']}
---
id: new2b-46-fork
title: The copy needs no sacrifice and is red
source: Fork ruling of 2004-10-04
board: {A: {mana: enough, hand: [{card: Fork, as: c}]}, B: {mana: enough, hand: [{card: Village Rites, as: v}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: v, hold: true}, {cast: c, targets: [v], hold: true}, {resolve: 1}, {check: ['any(o.colors == "R" for o in objects(zone="stack", controller=A))']}, {resolve: all}]
always: count(zone="hand", owner=A) == 2 and count(zone="hand", owner=B) == 2
---
id: new2b-47-elixir
title: Lands stay and give no life
source: Elixir text
board: {A: {mana: enough, battlefield: [{card: Elixir, as: c}], graveyard: [{card: Grizzly Bears, as: b}, {card: Shock, as: s}, Forest], library: []}}
play: [{activate: c}]
always: A.life == 22 and count(zone="graveyard", owner=A) == 1
---
id: new2b-48-eerie
title: An Aura cannot land on a fellow arrival
source: Eerie Ultimatum ruling of 2025-04-04
board: {A: {mana: enough, hand: [{card: Eerie Ultimatum, as: c}], graveyard: [{card: Grizzly Bears, as: b}, {card: Rancor, as: r}]}}
play: [{cast: c}]
exactly: {of: '(b.zone, r.zone, r.triggered)', are: ['("battlefield", "graveyard", 0)', '("graveyard", "graveyard", 0)']}
---
id: new2b-49-longterm
title: With two cards the found one is last
source: Long-Term Plans ruling of 2004-10-04
board: {A: {mana: enough, hand: [{card: Long-Term Plans, as: c}], library: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: c}, {draw: A}]
exactly: {of: '(b.zone, g.zone)', are: ['("hand", "library")', '("library", "hand")']}
---
id: new2b-50-truename
title: A card in the graveyard belongs to its owner
source: True-Name Nemesis ruling of 2021-03-19
board: {A: {battlefield: [{card: True-Name Nemesis, as: c, chosen: B}]}, B: {graveyard: [{card: Hill Giant, as: g}]}}
play: [{damage: c, amount: 3, from: g}]
always: c.zone == "battlefield"
---
id: new2b-51-general
title: The bonus is fixed on resolution
source: General Tazri ruling of 2016-01-22
board: {A: {mana: enough, battlefield: [{card: General Tazri, as: c}, {card: Oran-Rief Survivalist, as: o}, Hill Giant]}}
play: [{activate: c}, {destroy: o}]
always: c.power == 5
---
id: new2b-52-invasion
title: Caetus lends convoke to noncreature spells
source: Invasion of Segovia text
board: {A: {battlefield: [{card: "Caetus, Sea Tyrant of Segovia", as: c}], hand: [{card: Opt, as: o}, {card: Merfolk of the Pearl Trident, as: m}]}}
play: [{cast: m, illegal: true}, {cast: o}]
always: c.tapped
---
id: new2b-53-uthros
title: Station to eight makes a flier
source: Uthros Scanship text
board: {A: {battlefield: [{card: Uthros Scanship, as: c, counters: {charge: 5}}, {card: Hill Giant, as: g}]}}
play: [{activate: c}]
always: c.power == 4 and c.has("flying") and g.tapped
---
id: new2b-54-explore
title: A Gate and the initiative
source: Explore the Underdark text
board: {A: {mana: enough, hand: [{card: Explore the Underdark, as: c}], library: [{card: Azorius Guildgate, as: z}, {card: Grizzly Bears, as: b}]}}
play: [{cast: c}]
exactly: {of: '(z.zone, A.initiative)', are: ['("battlefield", True)', '("library", True)']}
---
id: new2b-55-ascendant
title: The changes last and keep snow
source: Ascendant Spirit ruling of 2021-02-05
board: {A: {mana: enough, battlefield: [{card: Ascendant Spirit, as: c}]}}
play: [{activate: c, ability: 1}, {activate: c, ability: 2}, {activate: c, ability: 1}, {advance: {turn: 2}}]
always: c.power == 2 and c.has("flying") and not c.is_a("angel") and c.is_a("snow")
---
id: new2b-56-galadriels
title: Phased-out attackers deal nothing
source: Galadriel's Dismissal ruling of 2023-11-03
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}, B: {mana: enough, hand: [{card: Galadriel's Dismissal, as: c}]}}
play: [{attack: [[b, B], [g, B]]}, {cast: c, using: kicker, targets: [A]}, {advance: main2}]
always: B.life == 20
---
id: new2b-57-porphyry
title: A blink of the only creature ends the Nodes
source: Porphyry Nodes ruling of 2021-03-19
board: {A: {mana: enough, battlefield: [{card: Porphyry Nodes, as: c}, {card: Grizzly Bears, as: b}], hand: [Cloudshift]}}
play: [{cast: Cloudshift, targets: [b]}]
always: c.zone == "graveyard"
---
id: new2b-57-porphyry-2
title: A tie must fall on the destructible one
source: Porphyry Nodes ruling of 2021-03-19
step: end
active: B
board: {A: {battlefield: [{card: Porphyry Nodes, as: c}, {card: Darksteel Myr, as: m}, {card: Ornithopter, as: o}]}}
play: [{advance: {turn: 2, step: draw}}]
always: o.zone == "graveyard"
---
id: new2b-58-thunderblade
title: Two attackers give one trigger
source: Thunderblade Charge ruling of 2007-05-01
board: {A: {mana: C, graveyard: [{card: Thunderblade Charge, as: c}], battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{attack: [[b, B], [g, B]]}, {advance: main2}]
always: c.triggered == 1
---
id: new2b-59-scourge
title: Only at creature speed from the graveyard
source: Scourge of Nel Toth ruling of 2015-11-04
board: {A: {mana: enough, graveyard: [{card: Scourge of Nel Toth, as: c}], battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{advance: begin_combat}, {cast: c, illegal: true}, {advance: main2}, {cast: c}]
always: c.zone == "battlefield" and count(zone="graveyard", owner=A) == 2
---
id: new2b-60-dream
title: Exiled spells keep their timing and lands stay
source: Dream Pillager ruling of 2015-11-04
board: {A: {mana: enough, battlefield: [{card: Dream Pillager, as: c}], library: [{card: Grizzly Bears, as: b}, {card: Forest, as: f}, {card: Shock, as: s}, Island]}}
play: [{attack: [[c, B]]}, {advance: end_combat}, {cast: b, illegal: true}, {advance: main2}, {land: f, illegal: true}, {cast: b}]
always: b.zone == "battlefield"
---
id: new2b-61-amzu
title: The Insect grows by the largest card
source: Amzu, Swarm's Hunger text
tags: [no-verdict]
board: {A: {battlefield: [{card: "Amzu, Swarm's Hunger", as: c}], graveyard: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{exile: [b, g]}]
exactly: {of: 'sum(o.power for o in objects(token=True))', are: ['0', '5']}
---
id: new2b-62-karfell
title: The mana foretells but casts no creature
source: Karfell Harbinger ruling of 2021-02-05
board: {A: {mana: C, battlefield: [{card: Karfell Harbinger, as: c}], hand: [{card: Augury Raven, as: r}, {card: Coral Merfolk, as: m}]}}
play: [{cast: m, illegal: true}, {activate: r}]
always: r.zone == "exile"
---
id: new2b-63-bullrush
title: The other Warrior is checked again
source: Bull-Rush Bruiser ruling of 2018-06-08
board: {A: {battlefield: [{card: Bull-Rush Bruiser, as: c}, {card: Elvish Warrior, as: w}]}}
play: [{attack: [[c, B]], hold: true}, {destroy: w}]
always: not c.has("first strike")
---
id: new2b-64-cerebral
title: A land sends it home from the stack
source: Cerebral Eruption ruling of 2011-01-01
board: {A: {mana: enough, hand: [{card: Cerebral Eruption, as: c}], battlefield: [Rest in Peace]}, B: {library: [Forest]}}
play: [{cast: c, targets: [B]}]
always: c.zone == "hand" and B.life == 20
---
id: new2b-65-inaction
title: Detained mana abilities are off
source: Inaction Injunction ruling of 2013-04-15
board: {A: {mana: enough, hand: [{card: Inaction Injunction, as: c}]}, B: {battlefield: [{card: Llanowar Elves, as: e}]}}
play: [{cast: c, targets: [e]}, {activate: e, illegal: true}, {advance: {turn: 2}}, {activate: e, illegal: true}, {advance: {turn: 3}}, {activate: e}]
always: e.tapped
---
id: new2b-66-obzedat
title: A borrowed Obzedat returns on the borrower's upkeep
source: Obzedat, Ghost Council ruling of 2017-03-14
board: {A: {mana: enough, hand: [Act of Treason]}, B: {battlefield: [{card: "Obzedat, Ghost Council", as: c}]}}
play: [{cast: Act of Treason, targets: [c]}, {advance: {turn: 2}}, {check: ['A.life == 20']}, {advance: {turn: 3}}]
exactly: {of: '(A.life, c.controller, c.has("haste"))', are: ['(18, B, True)', '(20, B, False)', '(20, None, False)']}
---
id: new2b-67-fertile
title: Two Saprolings for each card of the type
source: Fertile Imagination text
board: {A: {mana: enough, hand: [{card: Fertile Imagination, as: c}]}, B: {hand: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Shock, as: s}]}}
play: [{cast: c, targets: [B]}]
exactly: {of: 'count(token=True)', are: ['0', '2', '4']}
---
id: new2b-68-raiyuu
title: One left of two did not attack alone
source: Raiyuu, Storm's Edge ruling of 2022-02-18
board: {A: {battlefield: [{card: "Raiyuu, Storm's Edge", as: c}, {card: Grizzly Bears, as: b}]}}
play: [{attack: [[c, B], [b, B]], hold: true}, {destroy: b}]
always: c.tapped and c.triggered == 0
---
id: new2b-69-nicol
title: Control outlasts Bolas
source: Nicol Bolas, Planeswalker ruling of 2009-02-01
board: {A: {battlefield: [{card: "Nicol Bolas, Planeswalker", as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: c, ability: 2, targets: [b]}, {destroy: c}, {advance: {turn: 2}}]
always: b.controller == A
---
id: new2b-70-valors
title: Cycling for X makes X Pilots
source: Valor's Flagship text
board: {A: {mana: enough, hand: [{card: Valor's Flagship, as: c}]}}
play: [{activate: c, x: 3}]
always: count(type="Pilot") == 3 and count(zone="hand", owner=A) == 1
---
id: new2b-71-ink
title: Revealing is optional
source: Ink Dissolver ruling of 2008-04-01
step: end
active: B
board: {A: {battlefield: [{card: Ink Dissolver, as: c}], library: [Coral Merfolk, Forest]}}
play: [{advance: {turn: 2, step: draw}}]
exactly: {of: 'count(zone="graveyard", owner=B)', are: ['0', '3']}
---
id: new2b-72-skeleton
title: Either cost will do, not both
source: Skeleton Shard ruling of 2004-10-04
board: {A: {mana: BCCC, battlefield: [{card: Skeleton Shard, as: c}], graveyard: [{card: Ornithopter, as: o}]}}
play: [{activate: c, targets: [o]}]
exactly: {of: '(o.zone, A.mana())', are: ['("hand", 3)', '("hand", 1)']}
---
id: new2b-73-bathe
title: Only sharers gain the protection
source: Bathe in Light ruling of 2005-10-01
board: {A: {mana: enough, hand: [{card: Bathe in Light, as: c}], battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}, B: {battlefield: [{card: Llanowar Elves, as: e}]}}
play: [{cast: c, targets: [b]}, {damage: e, from: g}]
exactly: {of: '(e.zone, g.has("protection"))', are: ['("battlefield", False)', '("graveyard", False)']}
---
id: new2b-74-fractured
title: The copies take no counters
source: Fractured Identity ruling of 2017-08-25
players: [A, B, C]
board: {A: {mana: enough, hand: [{card: Fractured Identity, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b, counters: {"+1/+1": 2}, owner: C}]}}
play: [{cast: c, targets: [b]}]
always: count(controller=A) == 1 and count(controller=C) == 1 and count(controller=B) == 0 and all(o.power == 2 for o in objects())
---
id: new2b-75-professor
title: A Lesson comes from the sideboard
source: Professor of Symbology ruling of 2021-04-16
board: {A: {hand: [{card: Professor of Symbology, as: c}, {card: Grizzly Bears, as: b}], sideboard: [{card: Environmental Sciences, as: e}]}}
play: [{enter: c}]
exactly: {of: '(b.zone, e.zone == "hand")', are: ['("hand", True)', '("hand", False)', '("graveyard", False)']}
---
id: new2b-76-zygon
title: The copy lasts through the stun
source: Zygon Infiltrator text
board: {A: {mana: enough, battlefield: [{card: Zygon Infiltrator, as: c}]}, B: {battlefield: [{card: Serra Angel, as: s}]}}
play: [{activate: c, targets: [s]}, {advance: {turn: 3}}, {check: ['c.power == 4']}, {advance: {turn: 4}}]
always: c.power == 3
---
id: new2b-77-assassins
title: One permanent gives both discounts
source: Assassin's Ink ruling of 2022-02-18
board: {A: {mana: BB, hand: [{card: Assassin's Ink, as: c}], battlefield: [Bident of Thassa]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [b]}]
always: b.zone == "graveyard"
---
id: new2b-78-ardenn
title: Equipment can go to an opposing creature
source: Ardenn, Intrepid Archaeologist ruling of 2020-11-10
board: {A: {battlefield: [{card: "Ardenn, Intrepid Archaeologist", as: c}, {card: Bonesplitter, as: e}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{advance: begin_combat}]
exactly: {of: '(e.attached_to, e.controller)', are: ['(None, A)', '(c, A)', '(b, A)']}
---
id: new2b-79-scuttlemutt
title: The colours are replaced and never none
source: Scuttlemutt ruling of 2019-07-12
board: {A: {battlefield: [{card: Scuttlemutt, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c, ability: 2, targets: [b]}]
always: b.colors != "colorless"
---
id: new2b-80-yavimaya
title: The gift is exiled when its holder leaves
source: Yavimaya Dryad ruling of 2021-03-19
players: [A, B, C]
board: {A: {hand: [{card: Yavimaya Dryad, as: c}], library: [{card: Forest, as: f}]}}
play: [{enter: c}, {concede: B}]
exactly: {of: '(f.zone, f.controller)', are: ['("library", None)', '("exile", None)', '("battlefield", A)', '("battlefield", C)']}
---
id: new2b-81-dion
title: Bahamut lifts the others and returns as Dion
source: Dion, Bahamut's Dominant text
board: {A: {mana: enough, battlefield: [{card: "Dion, Bahamut's Dominant", as: c}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c}, {check: ['b.power == 3 and b.has("flying") and c.power == 5']}, {add_counters: c, kind: lore, amount: 2}]
possible: c.zone == "battlefield" and c.power == 3 and count(token=True) == 1
---
id: new2b-82-smoke
title: The look does not last
source: Smoke Teller ruling of 2014-09-20
players: [A, B, C]
board: {A: {mana: enough, battlefield: [{card: Smoke Teller, as: c}]}, B: {battlefield: [{card: Hill Giant, as: g, face_down: manifest}]}}
play: [{activate: c, targets: [g]}]
always: g.face_down and not g.visible_to(C)
---
id: new2b-83-diffusion
title: Two Slivers tax twice
source: Diffusion Sliver ruling of 2014-07-18
board: {A: {battlefield: [{card: Diffusion Sliver, as: c}, Diffusion Sliver]}, B: {mana: RCC, hand: [{card: Shock, as: s}]}}
play: [{cast: s, targets: [c]}]
always: c.zone == "battlefield"
---
id: new2b-84-amber
title: An empty hand may be discarded, and walkers do not count
source: Amber Gristle O'Maul text
players: [A, B, C]
board: {A: {battlefield: [{card: Amber Gristle O'Maul, as: c}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}, B: {battlefield: [{card: Jace Beleren, as: j}]}}
play: [{attack: [[c, C], [b, j], [g, C]]}]
exactly: {of: 'count(zone="hand", owner=A)', are: ['0', '1']}
---
id: new2b-85-first
title: A cascade spell gives a counter
source: The First Doctor text
board: {A: {mana: enough, battlefield: [{card: The First Doctor, as: c}], hand: [Bloodbraid Elf], library: [Forest]}}
play: [{cast: Bloodbraid Elf}]
always: c.power == 3
---
id: new2b-86-case
title: Four spells solve it
source: Case of the Ransacked Lab text
board: {A: {mana: RRRRR, battlefield: [{card: Case of the Ransacked Lab, as: c}], hand: [5 Shock]}}
play: [{cast: Shock, targets: [B]}, {cast: Shock, targets: [B]}, {cast: Shock, targets: [B]}, {cast: Shock, targets: [B]}, {advance: end}]
always: c.solved and count(zone="hand", owner=A) == 1
---
id: new2b-87-lifelace
title: A green spell becomes a green permanent
source: Lifelace text
board: {A: {mana: enough, hand: [{card: Lifelace, as: c}, {card: Hill Giant, as: g}]}}
play: [{cast: g, hold: true}, {cast: c, targets: [g]}, {advance: {turn: 2}}]
always: g.colors == "G"
---
id: new2b-88-hazorets
title: The limit is for each spell
source: Hazoret's Undying Fury ruling of 2017-07-14
board: {A: {mana: enough, hand: [{card: Hazoret's Undying Fury, as: c}], library: [{card: Hill Giant, as: g}, {card: Serra Angel, as: a}, {card: Craw Wurm, as: w}]}}
play: [{cast: c}]
exactly: {of: '(g.zone, a.zone, w.zone)', are: ['("exile", "exile", "exile")', '("battlefield", "exile", "exile")', '("exile", "battlefield", "exile")', '("battlefield", "battlefield", "exile")']}
---
id: new2b-89-apothecary
title: One Food for each player, then Humans
source: Apothecary White text
players: [A, B, C]
board: {A: {mana: enough, battlefield: [{card: Apothecary White, as: c}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{attack: [[c, B], [b, C], [g, C]]}, {activate: c, x: 2}]
always: count(type="Food", tapped=True) == 2 and count(type="Human", token=True) == 2
---
id: new2b-90-verdant
title: A reduced cheap cost still gives a land away
source: Verdant Mastery ruling of 2021-04-16
board: {A: {mana: GCC, hand: [{card: Verdant Mastery, as: c}], battlefield: [Goblin Electromancer], library: [4 Forest]}}
play: [{cast: c, using: alternative}]
exactly: {of: '(count(type="land", controller=B), count(type="land", controller=A), count(zone="hand", owner=A))', are: ['(0, 0, 0)', '(1, 0, 0)', '(1, 1, 0)', '(1, 2, 0)', '(1, 2, 1)']}
---
id: new2b-91-backstreet
title: Different counters on different creatures count
source: Backstreet Bruiser ruling of 2022-04-29
board: {A: {battlefield: [{card: Backstreet Bruiser, as: c, counters: {oil: 1}}, {card: Grizzly Bears, as: b, counters: {"+1/+1": 1}}]}}
play: [{attack: [[c, B]]}]
always: c.attacking == B
---
id: new2b-92-curse
title: By day it attaches even to a hexproof player
source: Curse of Leeches ruling of 2021-09-24
board: {A: {mana: enough, battlefield: [{card: Curse of Leeches, as: c, attached: B}], hand: [2 Shock]}, B: {battlefield: [Leyline of Sanctity]}}
play: [{advance: {turn: 3}}, {check: ['c.name == "Leeching Lurker" and c.attached_to == None']}, {cast: Shock, targets: [A]}, {cast: Shock, targets: [A]}, {advance: {turn: 4}}]
exactly: {of: 'c.attached_to', are: ['A', 'B']}
---
id: new2b-93-territorial
title: The damage is the energy paid
source: Territorial Aetherkite text
board: {A: {hand: [{card: Territorial Aetherkite, as: c}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{enter: c}]
exactly: {of: '(g.damage, A.counters("energy"), c.damage)', are: ['(0, 2, 0)', '(1, 1, 0)', '(2, 0, 0)']}
---
id: new2b-94-bears
title: The new size lasts and counters add
source: The Bears of Littjara ruling of 2021-02-05
board: {A: {battlefield: [{card: The Bears of Littjara, as: c, counters: {lore: 1}}, {card: Woodland Changeling, as: w, counters: {"+1/+1": 1}}]}}
play: [{add_counters: c, kind: lore}, {advance: {turn: 2}}]
exactly: {of: 'w.power', are: ['3', '5']}
---
id: new2b-95-interface
title: It crews by toughness and untaps once
source: Interface Ace text
board: {A: {battlefield: [{card: Interface Ace, as: c}, {card: Smuggler's Copter, as: v}]}}
play: [{activate: v}, {check: ['not c.tapped']}, {activate: v}]
always: c.tapped and v.is_a("creature")
---
id: new2b-96-lavafield
title: A helper pays only the generic part
source: Lava-Field Overlord ruling of 2018-06-08
board: {A: {mana: RCCCCCCCC, hand: [{card: Lava-Field Overlord, as: c}]}, B: {mana: RRRRRRR}}
play: [{cast: c, illegal: true}]
always: c.zone == "hand"
---
id: new2b-97-rigo
title: Two defenders give two cards
source: Rigo, Streetwise Mentor text
board: {A: {battlefield: [{card: "Rigo, Streetwise Mentor", as: c}, {card: Memnite, as: m}, {card: Ornithopter, as: o}, {card: Llanowar Elves, as: e}]}, B: {battlefield: [{card: Jace Beleren, as: j}]}}
play: [{attack: [[m, B], [o, j], [e, B]]}]
always: count(zone="hand", owner=A) == 2
---
id: new2b-98-belligerent
title: Power follows the newcomer as last known
source: Belligerent Yearling text
board: {A: {battlefield: [{card: Belligerent Yearling, as: c}], hand: [{card: Colossal Dreadmaw, as: d}]}}
play: [{enter: d, hold: true}, {destroy: d}]
exactly: {of: '(c.power, c.toughness)', are: ['(3, 2)', '(6, 2)']}
---
id: new2b-99-risen
title: The graveyard cast costs one more for each other
source: Risen Executioner ruling of 2015-02-25
board: {A: {mana: BBCCCC, graveyard: [{card: Risen Executioner, as: c}, {card: Grizzly Bears, as: b}, {card: Shock, as: s}]}}
play: [{cast: c}]
always: A.mana() == 1 and c.zone == "battlefield"
---
id: new2b-100-galadriel
title: A fourth arrival does nothing
source: Galadriel, Light of Valinor ruling of 2023-11-03
board: {A: {battlefield: [{card: "Galadriel, Light of Valinor", as: c}], hand: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Ornithopter, as: o}, {card: Memnite, as: m}]}}
play: [{enter: [b, g, o, m]}]
always: A.pool == "GGG" and c.power == 4 and count(zone="hand", owner=A) == 1
---
id: new2b-101-drana
title: Attacking a walker still brings a Vampire back
source: Drana, the Last Bloodchief ruling of 2020-09-25
board: {A: {battlefield: [{card: "Drana, the Last Bloodchief", as: c}], graveyard: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Jace Beleren, as: j}]}}
play: [{attack: [[c, j]]}]
always: b.controller == A and b.power == 3 and b.is_a("vampire") and b.attacking == None
---
id: new2b-102-teferi
title: An opponent's cascade casts nothing
source: Teferi, Mage of Zhalfir ruling of 2021-03-19
board: {A: {mana: enough, hand: [Bloodbraid Elf], library: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: "Teferi, Mage of Zhalfir", as: c}]}}
play: [{cast: Bloodbraid Elf}]
always: b.zone == "library"
---
id: new2b-103-thrun
title: Nongreen abilities from the hand cannot aim at Thrun
source: Thrun, Breaker of Silence text
board: {A: {battlefield: [{card: "Thrun, Breaker of Silence", as: c}]}, B: {mana: enough, hand: [{card: Twinshot Sniper, as: t}, {card: Giant Growth, as: g}]}}
play: [{activate: t, targets: [c], illegal: true}, {cast: g, targets: [c]}]
always: c.power == 8
---
id: new2b-104-vizkopa
title: Paying nothing exiles nothing
source: Vizkopa Confessor ruling of 2013-01-24
board: {A: {life: 3, hand: [{card: Vizkopa Confessor, as: c}]}, B: {hand: [{card: Grizzly Bears, as: b}]}}
play: [{enter: c}]
always: (A.life == 3) == (b.zone == "hand") or not A.in_game
---
id: new2b-105-serumcore
title: The damage waits for a nonland discard
source: Serum-Core Chimera ruling of 2023-02-04
board: {A: {battlefield: [{card: Serum-Core Chimera, as: c, counters: {oil: 3}}], hand: [{card: Shock, as: s}]}}
play: [{activate: c}]
exactly: {of: '(s.zone, c.damage)', are: ['("hand", 0)', '("graveyard", 3)']}
---
id: new2b-106-mind
title: Too few lands means the whole library
source: Mind Funeral ruling of 2009-05-01
board: {A: {mana: enough, hand: [{card: Mind Funeral, as: c}]}, B: {library: [Forest, {card: Grizzly Bears, as: b}, Island, {card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [B]}]
always: count(zone="graveyard", owner=B) == 4
---
id: new2b-107-lazotep
title: The new Army has hexproof
source: Lazotep Plating ruling of 2019-05-03
board: {A: {mana: enough, hand: [{card: Lazotep Plating, as: c}]}, B: {mana: enough, hand: [{card: Shock, as: s}]}}
play: [{cast: c}, {cast: s, targets: [A], illegal: true}]
always: count(type="Army") == 1 and all(o.has("hexproof") for o in objects())
---
id: new2b-108-barren
title: A card drawn in response stops the win
source: Barren Glory ruling of 2007-05-01
step: end
active: B
board: {A: {battlefield: [{card: Barren Glory, as: c}]}}
play: [{advance: {turn: 2, step: upkeep}, hold: true}, {draw: A}]
always: not A.won and c.triggered == 1
---
id: new2b-109-prophet
title: The larger count is drawn
source: Prophet of the Scarab text
board: {A: {hand: [{card: Prophet of the Scarab, as: c}], battlefield: [Walking Corpse], graveyard: [3 Walking Corpse]}}
play: [{enter: c}]
always: count(zone="hand", owner=A) == 3
---
id: new2b-110-cruel
title: One of five goes to its owner's graveyard
source: Cruel Fate text
board: {A: {mana: enough, hand: [{card: Cruel Fate, as: c}]}, B: {library: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [B]}]
exactly: {of: '(b.zone, g.zone)', are: ['("graveyard", "library")', '("library", "graveyard")']}
---
id: new2b-111-debris
title: The pump needs eight counters
source: Debris Field Crusher text
board: {A: {mana: enough, battlefield: [{card: Debris Field Crusher, as: c, counters: {charge: 7}}]}}
play: [{activate: c, illegal: true}, {add_counters: c, kind: charge}, {activate: c}]
always: c.power == 3
---
id: new2b-112-godsire
title: The Beast has three colours
source: Godsire text
board: {A: {battlefield: [{card: Godsire, as: c}]}}
play: [{activate: c}]
always: count(token=True) == 1 and all(o.colors == "RGW" and o.power == 8 for o in objects(token=True))
---
id: new2b-113-sacred
title: With no white card all is exiled
source: Sacred Guide text
board: {A: {mana: enough, battlefield: [{card: Sacred Guide, as: c}], library: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{activate: c}]
always: count(zone="exile", owner=A) == 2 and count(zone="hand", owner=A) == 0
---
id: new2b-114-hostile
title: One Clue a turn
source: Hostile Investigator text
board: {A: {mana: enough, hand: [{card: Hostile Investigator, as: c}, Mind Rot]}, B: {hand: [3 Forest]}}
play: [{enter: c}, {cast: Mind Rot, targets: [B]}]
always: count(type="Clue") == 1
---
id: new2b-115-expel
title: Only the kicked spell reaches a large creature
source: Expel the Unworthy text
board: {A: {mana: enough, hand: [{card: Expel the Unworthy, as: c}]}, B: {battlefield: [{card: Hill Giant, as: g, owner: A}]}}
play: [{cast: c, using: none, targets: [g], illegal: true}, {cast: c, using: kicker, targets: [g]}]
always: B.life == 24 and g.zone == "exile"
---
id: new2b-116-disarm
title: The Equipment stays, unattached
source: Disarm ruling of 2004-12-01
board: {A: {mana: enough, hand: [{card: Disarm, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Bonesplitter, as: e, attached: b}, {card: Bonesplitter, as: f, attached: g}]}}
play: [{cast: c, targets: [b]}]
always: e.attached_to == None and e.controller == B and f.attached_to == g
---
id: new2b-117-minds
title: The unplayed card stays in exile
source: Mind's Desire ruling of 2004-10-04
board: {A: {mana: enough, hand: [{card: Mind's Desire, as: c}], library: [{card: Shock, as: s}]}}
play: [{cast: c}, {advance: {turn: 2}}, {cast: s, illegal: true}]
always: s.zone == "exile" and s.visible_to(B)
---
id: new2b-118-carry
title: The Equipment comes off and can be equipped
source: Carry Away ruling of 2004-12-01
board: {A: {mana: enough, hand: [{card: Carry Away, as: c}], battlefield: [{card: Hill Giant, as: g}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Bonesplitter, as: e, attached: b}]}}
play: [{cast: c, targets: [e]}, {check: ['b.power == 2']}, {activate: e, targets: [g]}]
always: g.power == 5
---
id: new2b-119-shadow
title: The encoded spell is cast again on a hit
source: Shadow Slice ruling of 2013-04-15
board: {A: {mana: enough, hand: [{card: Shadow Slice, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [B]}, {attack: [[b, B]]}, {advance: main2}]
exactly: {of: '(c.zone, B.life)', are: ['("graveyard", 15)', '("exile", 15)', '("exile", 12)']}
---
id: new2b-120-soratami
title: The returned lands are discarded too, even into exile
source: Soratami Seer text
board: {A: {mana: enough, battlefield: [{card: Soratami Seer, as: c}, 2 Island, Rest in Peace], hand: [{card: Grizzly Bears, as: b}]}}
play: [{activate: c}]
always: count(zone="hand", owner=A) == 3 and count(zone="exile", owner=A) == 3
---
id: new2b-121-meteor
title: X of one splits two damage
source: Meteor Shower ruling of 2008-10-01
board: {A: {mana: RCC, hand: [{card: Meteor Shower, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, x: 1, targets: [A, B, b], illegal: true}, {cast: c, x: 1, targets: [B, b]}]
always: B.life == 19 and b.damage == 1
---
id: new2b-122-sceptre
title: Three lands need one name
source: Sceptre of Eternal Glory text
board: {A: {battlefield: [{card: Sceptre of Eternal Glory, as: c}, 2 Forest, Island], hand: [{card: Forest, as: f}]}}
play: [{activate: c, ability: 2, illegal: true}, {land: f}, {activate: c, ability: 2}]
always: A.mana() == 3
---
id: new2b-123-fury
title: One commander cast gives one more copy
source: Fury Storm ruling of 2018-07-13
format: commander
board: {A: {mana: enough, hand: [{card: Fury Storm, as: c}, {card: Divination, as: d}], command: [{card: Jedit Ojanen, as: j, commander: true, casts: 1}]}}
play: [{cast: d, hold: true}, {cast: c, targets: [d]}]
possible: count(zone="hand", owner=A) == 6
---
id: new2b-124-ertais
title: An unkicked spell may be aimed at and survives
source: Ertai's Trickery ruling of 2009-10-01
board: {A: {mana: enough, hand: [{card: Burst Lightning, as: l}]}, B: {mana: enough, hand: [{card: Ertai's Trickery, as: c}]}}
play: [{cast: l, targets: [B], hold: true}, {cast: c, targets: [l]}]
exactly: {of: 'B.life', are: ['18', '20']}
---
id: new2b-125-helvault
title: Both exiling abilities are linked
source: Helvault ruling of 2011-01-22
board: {A: {mana: enough, battlefield: [{card: Helvault, as: c}, {card: Grizzly Bears, as: b}], exile: [{card: Memnite, as: m}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{activate: c, ability: 1, targets: [b]}, {untap: c}, {activate: c, ability: 2, targets: [g]}, {destroy: c}]
always: b.controller == A and g.controller == B and m.zone == "exile"
---
id: new2b-126-pyroclast
title: Revealing is optional for the Consul
source: Pyroclast Consul ruling of 2008-04-01
step: end
active: B
board: {A: {battlefield: [{card: Pyroclast Consul, as: c}], library: [Air Elemental, Forest]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{advance: {turn: 2, step: draw}}]
exactly: {of: '(b.zone, c.damage)', are: ['("battlefield", 0)', '("graveyard", 2)']}
---
id: new2b-127-territory
title: A borrowed ability means the Forge
source: Territory Forge ruling of 2024-04-12
board: {A: {mana: enough, hand: [{card: Territory Forge, as: c}]}, B: {battlefield: [{card: Mind Stone, as: m}]}}
play: [{cast: c}, {check: ['m.zone == "exile" or c.zone == "exile"']}, {activate: c, ability: 2}]
always: c.zone == "graveyard" and count(zone="hand", owner=A) == 1
---
id: new2b-128-silverfur
title: Cheaper ninjutsu joins the same attack
source: Silver-Fur Master ruling of 2022-02-18
board: {A: {mana: enough, battlefield: [{card: Silver-Fur Master, as: c}, {card: Grizzly Bears, as: b}], hand: [{card: Ninja of the Deep Hours, as: n}]}, B: {battlefield: [{card: Jace Beleren, as: j}]}}
play: [{attack: [[b, j]]}, {block: []}, {activate: n}]
always: n.attacking == j and n.power == 3
---
id: new2b-129-shyft
title: Shyft is never colourless
source: Shyft ruling of 2008-10-01
step: end
active: B
board: {A: {battlefield: [{card: Shyft, as: c}]}}
play: [{advance: {turn: 2, step: draw}}]
always: c.colors != "colorless"
---
id: new2b-130-agonizing
title: Two cards go on top in either order
source: Agonizing Memories text
board: {A: {mana: enough, hand: [{card: Agonizing Memories, as: c}]}, B: {hand: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [B]}, {draw: B}]
exactly: {of: '(b.zone, g.zone)', are: ['("hand", "library")', '("library", "hand")']}
---
id: new2b-131-ulamogs
title: Processing works though the card stays exiled
source: Ulamog's Reclaimer ruling of 2015-08-25
board: {A: {hand: [{card: Ulamog's Reclaimer, as: c}], graveyard: [{card: Shock, as: s}], battlefield: [Leyline of the Void]}, B: {exile: [{card: Grizzly Bears, as: b}]}}
play: [{enter: c}]
exactly: {of: '(s.zone, b.zone)', are: ['("graveyard", "exile")', '("hand", "exile")']}
---
id: new2b-132-balrog
title: Cycling is no spell
source: The Balrog of Moria ruling of 2023-06-16
board: {A: {mana: enough, hand: [{card: The Balrog of Moria, as: c}]}, B: {mana: enough, hand: [Counterspell]}}
play: [{activate: c, hold: true}, {cast: Counterspell, illegal: true}, {resolve: all}]
always: count(type="Treasure") == 2 and count(zone="hand", owner=A) == 1
---
id: new2b-133-dread
title: A card sent elsewhere gives no Zombie
source: Dread Summons ruling of 2015-11-04
board: {A: {mana: enough, hand: [{card: Dread Summons, as: c}], library: [{card: Grizzly Bears, as: b}]}, B: {library: [Darksteel Colossus]}}
play: [{cast: c, x: 1}]
always: count(type="Zombie", tapped=True) == 1
---
id: new2b-134-press
title: The bounced spell's X counts
source: Press the Enemy text
board: {A: {mana: enough, hand: [{card: Blaze, as: z}]}, B: {mana: enough, hand: [{card: Press the Enemy, as: c}, {card: Divination, as: d}]}}
play: [{cast: z, x: 2, targets: [B], hold: true}, {cast: c, targets: [z]}]
exactly: {of: '(z.zone, d.zone)', are: ['("hand", "hand")', '("hand", "graveyard")']}
---
id: new2b-135-gloom
title: A short library still stops the damage
source: Gloom Surgeon ruling of 2012-05-01
board: {A: {battlefield: [{card: Hill Giant, as: g}]}, B: {battlefield: [{card: Gloom Surgeon, as: c}], library: [Forest]}}
play: [{attack: [[g, B]]}, {block: [[c, g]]}, {advance: main2}]
always: c.zone == "battlefield" and count(zone="exile", owner=B) == 1
---
id: new2b-135-gloom-2
title: Unpreventable damage still exiles
source: Gloom Surgeon ruling of 2012-05-01
board: {A: {battlefield: [{card: Excruciator, as: g}]}, B: {battlefield: [{card: Gloom Surgeon, as: c}]}}
play: [{attack: [[g, B]]}, {block: [[c, g]]}, {advance: main2}]
always: c.zone == "graveyard" and count(zone="exile", owner=B) == 7
---
id: new2b-136-jolted
title: Two energy buy back a two-drop
source: Jolted Awake text
board: {A: {mana: enough, hand: [{card: Jolted Awake, as: c}], graveyard: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [b]}]
exactly: {of: '(b.zone, A.counters("energy"))', are: ['("battlefield", 0)', '("graveyard", 2)']}
---
id: new2b-137-corrupted
title: It takes one of three shapes
source: Corrupted Shapeshifter text
board: {A: {hand: [{card: Corrupted Shapeshifter, as: c}]}}
play: [{enter: c}]
exactly: {of: '(c.toughness, c.has("flying"), c.has("vigilance"), c.has("defender"))', are: ['(3, True, False, False)', '(5, False, True, False)', '(12, False, False, True)']}
---
id: new2b-138-razias
title: Two permanents are both kept
source: Razia's Purification ruling of 2005-10-01
board: {A: {mana: enough, hand: [{card: Razia's Purification, as: c}], battlefield: [5 Forest]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: c}]
always: count(controller=A) == 3 and count(controller=B) == 2
---
id: new2b-139-rootwater
title: An unenchanted target never changes hands
source: Rootwater Matriarch ruling of 2004-10-04
board: {A: {mana: enough, battlefield: [{card: Rootwater Matriarch, as: c}], hand: [Rancor]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: c, targets: [b]}, {cast: Rancor, targets: [b]}]
always: b.controller == B
---
id: new2b-140-infernal
title: X on the stack sets what is discarded
source: Infernal Kirin ruling of 2005-06-01
board: {A: {mana: enough, battlefield: [{card: Infernal Kirin, as: c}], hand: [{card: Ugin's Conjurant, as: u}]}, B: {hand: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: u, x: 4}]
exactly: {of: '(b.zone, g.zone)', are: ['("hand", "hand")', '("hand", "graveyard")']}
---
id: new2b-141-case
title: Solved, it adds one Clue to a batch
source: Case of the Pilfered Proof text
board: {A: {mana: enough, battlefield: [{card: Case of the Pilfered Proof, as: c, solved: true}], hand: [Raise the Alarm]}}
play: [{cast: Raise the Alarm}]
always: count(type="Clue") == 1 and count(type="Soldier") == 2
---
id: new2b-142-wild
title: The Pilot crews three and stays small
source: Wild Roads ruling of 2025-02-07
board: {A: {mana: enough, battlefield: [{card: Wild Roads, as: c}, {card: Cultivator's Caravan, as: v}]}}
play: [{activate: c, ability: 2}, {activate: v, ability: 2}]
always: v.is_a("creature") and all(o.power == 1 for o in objects(token=True))
---
id: new2b-143-hand
title: Spawn pay and the mana value stays
source: Hand of Emrakul ruling of 2010-06-15
board: {A: {hand: [{card: Hand of Emrakul, as: c}], battlefield: [{token: "0/1 colorless Eldrazi Spawn creature token", count: 4}]}}
play: [{cast: c, hold: true}]
always: c.mana_value == 9 and count() == 0
---
id: new2b-144-evie
title: Discarding a creature makes Evie unblockable
source: Evie Frye text
board: {A: {mana: enough, battlefield: [{card: Evie Frye, as: c}], library: [{card: Memnite, as: m}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: c}, {untap: c}, {attack: [[c, B]]}, {block: [[b, c]], illegal: true}]
always: m.zone == "graveyard"
---
id: new2b-145-kothophed
title: Ownership decides, not control
source: Kothophed, Soul Hoarder ruling of 2015-06-22
board: {A: {battlefield: [{card: "Kothophed, Soul Hoarder", as: c}, {card: Grizzly Bears, as: b, owner: B}]}, B: {battlefield: [{card: Hill Giant, as: g, owner: A}]}}
play: [{destroy: g}, {check: ['A.life == 20']}, {destroy: b}]
always: A.life == 19 and count(zone="hand", owner=A) == 1
---
id: new2b-146-tevesh
title: A sacrificed commander gives three cards
source: Tevesh Szat, Doom of Fools ruling of 2020-11-10
format: commander
board: {A: {battlefield: [{card: "Tevesh Szat, Doom of Fools", as: c}, {card: Jedit Ojanen, as: j, commander: true}]}}
play: [{activate: c, ability: 2}]
exactly: {of: 'count(zone="hand", owner=A)', are: ['0', '3']}
---
id: new2b-147-dauthi
title: The free spell has X of nothing
source: Dauthi Voidwalker ruling of 2021-06-18
board: {A: {mana: enough, battlefield: [{card: Dauthi Voidwalker, as: c}]}, B: {library: [{card: Blaze, as: z}]}}
play: [{mill: B}, {activate: c}, {cast: z, by: A, x: 2, targets: [B], illegal: true}, {cast: z, by: A, x: 0, targets: [B]}]
always: z.zone == "graveyard" and B.life == 20
---
id: new2b-148-fearless
title: A land put in by an effect counts
source: Fearless Fledgling ruling of 2020-09-25
board: {A: {battlefield: [{card: Fearless Fledgling, as: c}], hand: [{card: Forest, as: f}]}}
play: [{enter: f}]
always: c.power == 2 and c.has("flying") and not f.has("flying")
---
id: new2b-149-wildsear
title: Cascade survives Wildsear
source: Wildsear, Scouring Maw ruling of 2024-07-26
board: {A: {mana: enough, battlefield: [{card: "Wildsear, Scouring Maw", as: c}], hand: [{card: Glorious Anthem, as: a}], library: [{card: Grizzly Bears, as: b}]}}
play: [{cast: a, hold: true}, {destroy: c}]
exactly: {of: 'b.zone', are: ['"battlefield"', '"library"']}
---
id: new2b-150-slinn
title: Sea creatures stay
source: Slinn Voda, the Rising Deep text
board: {A: {mana: enough, hand: [{card: "Slinn Voda, the Rising Deep", as: c}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Hill Giant, as: g}, {card: Coral Merfolk, as: m}]}}
play: [{cast: c, using: kicker}]
always: b.zone == "hand" and g.zone == "hand" and m.zone == "battlefield" and c.zone == "battlefield"
---
id: new2b-corner-1-tempt
title: Each round is a separate placing
source: Tempt with Glory text
board: {A: {mana: enough, hand: [{card: Tempt with Glory, as: c}], battlefield: [{card: Grizzly Bears, as: b}, Hardened Scales]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: c}]
exactly: {of: '(b.power, g.power)', are: ['(4, 3)', '(6, 4)']}
---
id: new2b-corner-6-ephara
title: Ephara's own arrival does not count
source: Ephara, God of the Polis text
board: {A: {hand: [{card: "Ephara, God of the Polis", as: c}]}}
play: [{enter: c}, {advance: {turn: 2, step: draw}}]
always: count(zone="hand", owner=A) == 0
---
id: new2b-corner-6-ephara-2
title: Her earlier self is another creature
source: Ephara, God of the Polis text
board: {A: {hand: [{card: "Ephara, God of the Polis", as: c}], battlefield: [5 Savannah Lions]}}
play: [{enter: c}, {bounce: c}, {enter: c}, {advance: {turn: 2, step: draw}}]
always: count(zone="hand", owner=A) == 1
---
id: new2b-corner-8-golden
title: Two activations return it once
source: Golden Guardian text
board: {A: {mana: enough, battlefield: [{card: Golden Guardian, as: c}, {card: Wall of Stone, as: w, counters: {"+0/+1": 5}}]}}
play: [{activate: c, targets: [w]}, {activate: c, targets: [w]}, {destroy: c}]
always: c.zone == "battlefield" and c.is_a("land")
---
id: new2b-corner-14-kitesail
title: Nothing changes if the Larcenist left first
source: Kitesail Larcenist text
board: {A: {hand: [{card: Kitesail Larcenist, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{enter: c, hold: true}, {destroy: c}]
always: b.is_a("creature")
---
id: new2b-corner-14-kitesail-2
title: An Equipment loses its subtype and falls off
source: Kitesail Larcenist text
board: {A: {hand: [{card: Kitesail Larcenist, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Bonesplitter, as: e, attached: b}]}}
play: [{enter: c}]
always: implies(e.is_a("treasure"), not e.is_a("equipment") and e.attached_to == None)
---
id: new2b-corner-15-wash
title: A flashback spell needs no cleave
source: Wash Away text
board: {A: {mana: enough, graveyard: [{card: Firebolt, as: f}]}, B: {mana: U, hand: [{card: Wash Away, as: c}]}}
play: [{cast: f, targets: [B], hold: true}, {cast: c, targets: [f]}]
always: B.life == 20
---
id: new2b-corner-16-push
title: A stolen creature is not sacrificed
source: Push text
board: {A: {mana: enough, hand: [{card: Push, as: c}], graveyard: [{card: Grizzly Bears, as: b}]}}
play: [{cast: Pull, targets: [b]}, {gain_control: b, by: B}, {advance: end}]
always: b.zone == "battlefield"
---
id: new2b-corner-19-elesh
title: A dead source's controller still pays
source: Elesh Norn text
board: {A: {battlefield: [{card: Elesh Norn, as: c}]}, B: {battlefield: [{card: Mogg Fanatic, as: m, owner: A}]}}
play: [{activate: m, targets: [A]}]
always: B.life == 18
---
id: new2b-corner-20-skeletonize
title: Prevented damage gives no Skeleton
source: Skeletonize text
board: {A: {mana: enough, hand: [{card: Skeletonize, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b, counters: {shield: 1}}]}}
play: [{cast: c, targets: [b]}, {destroy: b}]
always: count(token=True) == 0
---
id: new2b-corner-21-dual
title: A dead creature is still copied
source: Dual Nature text
board: {A: {battlefield: [{card: Dual Nature, as: c}]}, B: {hand: [{card: Grizzly Bears, as: b}]}}
play: [{enter: b, hold: true}, {destroy: b}]
always: count(token=True, controller=B) == 1
---
id: new2b-corner-23-imminent
title: A countered X spell still deals its full value
source: Imminent Doom text
board: {A: {mana: enough, battlefield: [{card: Imminent Doom, as: c, counters: {doom: 3}}], hand: [{card: Blaze, as: z}]}, B: {mana: enough, hand: [Counterspell]}}
play: [{cast: z, x: 2, targets: [B], hold: true}, {cast: Counterspell, targets: [z]}]
always: A.life + B.life == 37
---
id: new2b-corner-34-possibility
title: A countered spell stays in the graveyard
source: Possibility Storm text
board: {A: {mana: enough, battlefield: [{card: Possibility Storm, as: c}], hand: [{card: Grizzly Bears, as: b}], library: [{card: Hill Giant, as: g}]}, B: {mana: enough, battlefield: [{card: "Ertai, Wizard Adept", as: e}]}}
play: [{cast: b, hold: true}, {activate: e, targets: [b]}]
exactly: {of: '(b.zone, g.zone)', are: ['("graveyard", "library")', '("graveyard", "battlefield")']}
---
id: new2b-corner-34-possibility-2
title: The cards go back though the Storm has left
source: Possibility Storm text
board: {A: {mana: enough, battlefield: [{card: Possibility Storm, as: c}], hand: [{card: Grizzly Bears, as: b}], library: [Forest, {card: Hill Giant, as: g}]}}
play: [{cast: b, hold: true}, {destroy: c}]
always: count(zone="exile", owner=A) == 0 and b.zone == "library"
---
id: new2b-corner-35-simian
title: The bearer's own defender is hit
source: Simian Sling text
players: [A, B, C]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Simian Sling, as: c, attached: b}, {card: Hill Giant, as: g}]}, B: {battlefield: [{card: Wall of Wood, as: w}]}}
play: [{attack: [[b, B], [g, C]]}, {block: [[w, b]]}]
always: B.life == 19 and C.life == 20
---
id: new2b-corner-35-simian-2
title: A bearer killed in response still hits its defender
source: Simian Sling text
players: [A, B, C]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Simian Sling, as: c, attached: b}, {card: Hill Giant, as: g}]}, B: {battlefield: [{card: Wall of Wood, as: w}]}}
play: [{attack: [[b, B], [g, C]]}, {block: [[w, b]], hold: true}, {destroy: b}]
always: B.life == 19 and C.life == 20
---
id: new2b-corner-31-trailblazers
title: A bearer killed in response still burns its blocker
source: Trailblazer's Torch text
board: {A: {battlefield: [{card: Hill Giant, as: g}, {card: Trailblazer's Torch, as: c, attached: g}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{attack: [[g, B]]}, {block: [[b, g]], hold: true}, {destroy: g}]
always: b.zone == "graveyard"
---
id: new2b-corner-36-balan
title: Reconfigured creatures are attached too
source: Balan, Wandering Knight text
board: {A: {mana: enough, battlefield: [{card: "Balan, Wandering Knight", as: c}, {card: Simian Sling, as: e}, Bonesplitter]}}
play: [{activate: c}]
always: c.power == 6 and c.has("double strike") and not e.is_a("creature")
---
id: new2b-corner-39-green
title: A blinked creature is not destroyed
source: Green Dragon text
board: {A: {hand: [{card: Green Dragon, as: c}]}, B: {mana: enough, battlefield: [{card: Hill Giant, as: g}], hand: [Cloudshift]}}
play: [{enter: c}, {damage: g, hold: true}, {cast: Cloudshift, targets: [g]}]
always: g.zone == "battlefield"
---
id: new2b-corner-42-halvar
title: Halvar moves an opposing Aura
source: Halvar, God of Battle text
board: {A: {battlefield: [{card: "Halvar, God of Battle", as: c}, {card: Grizzly Bears, as: b}, {card: Pacifism, as: p, attached: c}]}}
play: [{advance: begin_combat}]
exactly: {of: '(c.has("double strike"), b.has("double strike"))', are: ['(True, False)', '(False, True)']}
---
id: new2b-corner-57-porphyry
title: Negative power is the least
source: Porphyry Nodes text
step: end
active: B
board: {A: {battlefield: [{card: Porphyry Nodes, as: c}, {card: Wall of Stone, as: w, counters: {"-1/-0": 1}}, {card: Ornithopter, as: o}]}}
play: [{advance: {turn: 2, step: draw}}]
always: w.zone == "graveyard" and o.zone == "battlefield"
---
id: new2b-corner-61-amzu
title: The card is measured as it was in the graveyard
source: Amzu, Swarm's Hunger text
tags: [no-verdict]
board: {A: {mana: enough, battlefield: [{card: "Amzu, Swarm's Hunger", as: c}, {card: Hill Giant, as: g}], graveyard: [{card: Clone, as: k}], hand: [Zombify]}}
play: [{cast: Zombify, targets: [k]}]
always: all(o.power == 5 for o in objects(token=True))
---
id: new2b-corner-61-amzu-2
title: A Clone of a small creature still gives four
source: Amzu, Swarm's Hunger text
tags: [no-verdict]
board: {A: {battlefield: [{card: "Amzu, Swarm's Hunger", as: c}, {card: Grizzly Bears, as: b}], graveyard: [{card: Clone, as: k}]}}
play: [{enter: k}]
always: all(o.power == 5 for o in objects(token=True))
---
id: new2b-corner-69-nicol
title: A dead walker's controller discards
source: Nicol Bolas, Planeswalker text
board: {A: {battlefield: [{card: "Nicol Bolas, Planeswalker", as: c, counters: {loyalty: 9}}]}, B: {battlefield: [{card: Jace Beleren, as: j}, 7 Forest], hand: [8 Island]}}
play: [{activate: c, ability: 3, targets: [j]}]
always: count(zone="hand", owner=B) == 1 and count(controller=B) <= 1
---
id: new2b-corner-70-valors
title: The Pilots come though cycling is countered
source: Valor's Flagship text
board: {A: {mana: enough, hand: [{card: Valor's Flagship, as: c}]}, B: {mana: enough, hand: [Stifle]}}
play: [{activate: c, x: 2, hold: true}, {cast: Stifle}]
exactly: {of: '(count(type="Pilot"), count(zone="hand", owner=A))', are: ['(2, 0)', '(0, 1)']}
---
id: new2b-corner-74-fractured
title: A token is copied too
source: Fractured Identity text
board: {A: {mana: enough, hand: [{card: Fractured Identity, as: c}]}, B: {battlefield: [{card: Hill Giant, as: g, token: true}]}}
play: [{cast: c, targets: [g]}]
always: count(controller=A) == 1 and count(controller=B) == 0
---
id: new2b-corner-74-fractured-2
title: A Clone is copied as what it was
source: Fractured Identity text
board: {A: {mana: enough, hand: [{card: Fractured Identity, as: c}]}, B: {hand: [{card: Clone, as: k}], battlefield: [{card: Hill Giant, as: g}]}}
play: [{enter: k}, {destroy: g}, {cast: c, targets: [k]}]
always: count(controller=A, name="Hill Giant") == 1
---
id: new2b-corner-76-zygon
title: An untapped and retapped model ends the copy
source: Zygon Infiltrator text
board: {A: {mana: enough, battlefield: [{card: Zygon Infiltrator, as: c}]}, B: {battlefield: [{card: Serra Angel, as: s}]}}
play: [{activate: c, targets: [s]}, {untap: s}, {untap: s}, {tap: s}]
always: c.power == 3
---
id: new2b-corner-88-hazorets
title: Lands that come later stay tapped too
source: Hazoret's Undying Fury text
board: {A: {mana: enough, hand: [{card: Hazoret's Undying Fury, as: c}, {card: Forest, as: f}], library: [6 Island]}}
play: [{cast: c}, {land: f}, {tap: f}, {advance: {turn: 3}}, {check: ['f.tapped']}, {advance: {turn: 5}}]
always: not f.tapped
---
id: new2b-corner-92-curse
title: It comes back attached by day
source: Curse of Leeches text
board: {A: {mana: enough, battlefield: [{card: Curse of Leeches, as: c, attached: B}], hand: [2 Shock]}}
play: [{advance: {turn: 3}}, {cast: Shock, targets: [A]}, {cast: Shock, targets: [A]}, {advance: {turn: 4}}]
exactly: {of: 'c.attached_to', are: ['A', 'B']}
---
id: new2b-corner-98-belligerent
title: A negative power is copied
source: Belligerent Yearling text
board: {A: {battlefield: [{card: Belligerent Yearling, as: c}], hand: [{card: Colossal Dreadmaw, as: d}]}}
play: [{enter: d, hold: true}, {add_counters: d, kind: "-1/-0", amount: 7}]
exactly: {of: 'c.power', are: ['3', '-1']}
---
id: new2b-corner-103-thrun
title: A stolen source counts by its controller
source: Thrun, Breaker of Silence text
board: {A: {battlefield: [{card: "Thrun, Breaker of Silence", as: c}]}, B: {battlefield: [{card: Prodigal Sorcerer, as: p, owner: A}]}}
play: [{activate: p, targets: [c], illegal: true}]
always: c.damage == 0
---
id: new2b-corner-115-expel
title: A copy is measured as it was
source: Expel the Unworthy text
board: {A: {mana: enough, hand: [{card: Expel the Unworthy, as: c}]}, B: {hand: [{card: Clone, as: k}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{enter: k}, {cast: c, using: none, targets: [k]}]
always: B.life == 22
---
id: new2b-corner-124-ertais
title: Multikicker is a kicker
source: Ertai's Trickery text
board: {A: {mana: enough, hand: [{card: Everflowing Chalice, as: e}]}, B: {mana: enough, hand: [{card: Ertai's Trickery, as: c}]}}
play: [{cast: e, using: none, hold: true}, {cast: c, targets: [e]}]
always: e.zone == "battlefield"
---
id: new2b-corner-124-ertais-2
title: A multikicked spell is countered
source: Ertai's Trickery text
board: {A: {mana: CC, hand: [{card: Everflowing Chalice, as: e}]}, B: {mana: enough, hand: [{card: Ertai's Trickery, as: c}]}}
play: [{cast: e, hold: true}, {cast: c, targets: [e]}]
exactly: {of: '(e.zone, A.mana())', are: ['("battlefield", 2)', '("graveyard", 0)']}
---
id: new2b-corner-134-press
title: A token's copied cost counts
source: Press the Enemy text
board: {A: {battlefield: [{card: Hill Giant, as: g, token: true}]}, B: {mana: enough, hand: [{card: Press the Enemy, as: c}, {card: Divination, as: d}]}}
play: [{cast: c, targets: [g]}]
exactly: {of: 'd.zone', are: ['"hand"', '"graveyard"']}
---
id: new2b-corner-135-gloom
title: Two blockers exile the sum
source: Gloom Surgeon text
board: {A: {battlefield: [{card: Gloom Surgeon, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{attack: [[c, B]]}, {block: [[b, c], [g, c]]}, {advance: main2}]
always: count(zone="exile", owner=A) == 5 and c.zone == "battlefield"
---
id: new2b-corner-136-jolted
title: With no target the energy still comes
source: Jolted Awake text
board: {A: {mana: enough, hand: [{card: Jolted Awake, as: c}]}}
play: [{cast: c}]
always: A.counters("energy") == 2
---
id: new2b-corner-140-infernal
title: A countered X spell keeps its value
source: Infernal Kirin text
board: {A: {mana: enough, battlefield: [{card: Infernal Kirin, as: c}], hand: [{card: Ugin's Conjurant, as: u}]}, B: {mana: enough, hand: [{card: Hill Giant, as: g}, Counterspell]}}
play: [{cast: u, x: 4, hold: true}, {cast: Counterspell, targets: [u]}]
exactly: {of: 'g.zone', are: ['"hand"', '"graveyard"']}
---
id: new2b-corner-144-evie
title: A creature discarded into exile still triggers
source: Evie Frye text
board: {A: {mana: enough, battlefield: [{card: Evie Frye, as: c}, Rest in Peace], library: [{card: Memnite, as: m}]}}
play: [{activate: c, hold: true}, {resolve: 1}]
always: count(zone="stack") == 1
---
id: new2b-corner-147-dauthi
title: A creature dying with the Voidwalker is exiled
source: Dauthi Voidwalker text
tags: [no-verdict]
board: {A: {battlefield: [{card: Dauthi Voidwalker, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{destroy: [c, b]}]
always: b.zone == "exile" and b.counters("void") == 1
---
id: new2b-corner-26-reviving
title: The card taken is measured, not the rest
source: Reviving Vapors text
board: {A: {mana: enough, hand: [{card: Reviving Vapors, as: c}], library: [{card: Hill Giant, as: g}]}}
play: [{cast: c}]
always: A.life == 24
---
id: new2b-corner-132-balrog
title: Each opponent loses up to one creature
source: The Balrog of Moria text
board: {A: {battlefield: [{card: The Balrog of Moria, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{destroy: c}]
exactly: {of: '(c.zone, count(controller=B))', are: ['("graveyard", 2)', '("exile", 2)', '("exile", 1)']}
---
id: new2b-corner-12-bone
title: Unpreventable damage exiles nothing
source: Bone Mask text
board: {A: {mana: enough, battlefield: [{card: Bone Mask, as: c}, {card: Excruciator, as: g}]}}
play: [{activate: c}, {damage: A, amount: 3, from: g}]
always: A.life == 17 and count(zone="exile", owner=A) == 0
