id: draw2c-1-once
title: Aiming three times at the Elemental is taxed once
source: Boreal Elemental ruling of 2019-07-12
rules: ["601.2f"]
board: {A: {mana: GWCCCCCC, hand: [Seeds of Strength]}, B: {battlefield: [{card: Boreal Elemental, as: e}]}}
play: [{cast: Seeds of Strength, targets: [e, e, e]}]
always: [A.mana() == 4, e.power == 6]
---
id: draw2c-2-creatures
title: The Hekma shields the player and not the player's creatures
source: Protection of the Hekma ruling of 2017-04-18
rules: ["615.1"]
board: {A: {mana: RR, hand: [2 Shock]}, B: {battlefield: [Protection of the Hekma, {card: Hill Giant, as: g}]}}
play: [{cast: Shock, targets: [g]}, {cast: Shock, targets: [B]}]
always: [g.damage == 2, B.life == 19]
---
id: draw2c-3-vigilance
title: An attacker that loses vigilance stays untapped
source: Serra's Guardian ruling of 2019-07-12
rules: ["702.20b", "508.1f"]
board: {A: {battlefield: [{card: Serra's Guardian, as: s}, {card: Hill Giant, as: g}]}}
play: [{attack: [[g, B]]}, {destroy: s}, {advance: main2}]
always: [not g.tapped, not g.has("vigilance"), B.life == 17]
---
id: draw2c-4-look
title: Only its controller sees a face-down spell or permanent
source: Glacial Stalker ruling of 2014-09-20
rules: ["708.5"]
board: {A: {mana: CCC, hand: [{card: Glacial Stalker, as: s}]}}
play: [{cast: s, using: morph, hold: true}, {check: [s.visible_to(A), not s.visible_to(B)]}, {resolve: all}, {check: [s.visible_to(A), not s.visible_to(B)]}, {gain_control: s, by: B}]
always: [s.face_down, s.visible_to(B)]
---
id: draw2c-5-colour
title: The Armor makes an artifact that keeps its colour
source: Silverskin Armor ruling of 2011-06-01
rules: ["105.2", "205.1b"]
board: {A: {mana: CC, battlefield: [Silverskin Armor, {card: Hill Giant, as: g}]}}
play: [{activate: Silverskin Armor, targets: [g]}]
always: [g.colors == "R", g.is_a("artifact"), g.is_a("creature")]
---
id: draw2c-6-fizzle
title: Nighthaze draws nothing once its target is gone
source: Nighthaze ruling of 2010-06-15
rules: ["608.2b"]
board: {A: {mana: B, hand: [Nighthaze], battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: Nighthaze, targets: [g], hold: true}, {destroy: g}]
always: count(zone="hand") == 0
---
id: draw2c-7-blocked
title: Shrinking the Rampager's blocker does not undo the block
source: Rust-Shield Rampager ruling of 2024-07-26
rules: ["509.1h", "509.1b"]
board: {A: {hand: [Disfigure], battlefield: [Swamp, {card: Rust-Shield Rampager, as: r}]}, B: {battlefield: [{card: Hill Giant, as: g}, {card: Grizzly Bears, as: b}]}}
play: [{attack: [[r, B]]}, {block: [[b, r]], illegal: true}, {block: [[g, r]]}, {cast: Disfigure, targets: [g]}, {advance: main2}]
always: [B.life == 20, r.damage == 1, g.zone == "graveyard"]
---
id: draw2c-8-moved
title: Oketra, exiled from the graveyard in response, stays in exile
source: God-Eternal Oketra ruling of 2019-05-03
rules: ["400.7", "603.6c"]
board: {A: {battlefield: [{card: God-Eternal Oketra, as: o}]}, B: {mana: B, hand: [Cremate]}}
play: [{destroy: o, hold: true}, {cast: Cremate, targets: [o]}]
always: [o.zone == "exile", o.triggered == 1]
---
id: draw2c-10-exiled
title: What the Tribunal gives back has no Aura, Equipment or counters
source: Conclave Tribunal ruling of 2018-10-05
rules: ["610.3", "400.7", "704.5m"]
board: {A: {mana: WWWW, hand: [{card: Conclave Tribunal, as: t}]}, B: {battlefield: [{card: Hill Giant, as: g, counters: {"+1/+1": 2}}, {card: Holy Strength, as: h, attached: g}, {card: Bonesplitter, as: e, attached: g}]}}
play: [{cast: t, hold: true}, {resolve: all}, {destroy: t}]
always: ['implies(g.new_object, g.zone == "battlefield" and g.power == 3 and h.zone == "graveyard" and e.zone == "battlefield" and e.attached_to == None and not e.new_object)']
possible: g.new_object
---
id: draw2c-11-half
title: A ban on black spells stops Ribbons and not Cut
source: Cut // Ribbons ruling of 2017-04-18
rules: ["709.3b", "709.3a"]
cards: [{name: Pale Warden, cost: "{W}", type: Enchantment, text: Players can't cast black spells.}]
board: {A: {mana: RRBBB, hand: [{card: Cut // Ribbons, as: c}]}, B: {battlefield: [Pale Warden, {card: Hill Giant, as: g}]}}
play: [{cast: Cut, targets: [g], hold: true}, {check: [c.colors == "R", c.mana_value == 2, c.name == "Cut"]}, {resolve: all}, {cast: Ribbons, x: 1, illegal: true}]
always: [g.zone == "graveyard", c.zone == "graveyard"]
---
id: draw2c-12-one
title: A split card without fuse gives one half
source: Assault // Battery ruling of 2022-12-08
rules: ["709.3"]
board: {A: {mana: RGGGG, hand: [{card: Assault // Battery, as: c}]}}
play: [{cast: c}]
exactly: [{of: '(A.life + B.life, count(type="creature"))', are: ['(38, 0)', '(40, 1)']}]
---
id: draw2c-13-timing
title: Exhaust works in the opponent's turn, in response
source: Boommobile ruling of 2025-02-07
rules: ["702.177a", "117.1b"]
active: B
board: {A: {mana: RRRRRRRRRR, battlefield: [{card: Boommobile, as: m}]}, B: {mana: G, hand: [Giant Growth], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: Giant Growth, targets: [b], hold: true}, {activate: m, ability: Exhaust, x: 2, targets: [b]}, {activate: m, ability: Exhaust, x: 1, targets: [B], illegal: true}]
always: [b.zone == "graveyard", m.counters("+1/+1") == 1]
---
id: draw2c-14-untap
title: A locked Endbringer still untaps in the other player's untap step
source: Endbringer ruling of 2016-01-22
rules: ["502.3"]
board: {A: {battlefield: [{card: Endbringer, as: e, tapped: true}]}, B: {battlefield: [{card: Claustrophobia, attached: e}]}}
play: [{advance: {turn: 2}}, {check: [not e.tapped]}, {tap: e}, {advance: {turn: 3}}]
always: e.tapped
---
id: draw2c-15-commander
title: The Angel's threshold is 25 life in Commander too
source: Angel of Vitality ruling of 2024-11-08
rules: ["611.3a", "903.7"]
format: commander
board: {A: {battlefield: [{card: Angel of Vitality, as: a}]}}
play: [{check: [a.power == 4]}, {lose_life: A, amount: 15}, {check: [a.power == 4]}, {lose_life: A}]
always: a.power == 2
---
id: draw2c-16-source
title: The Reward itself deals the new damage, without the attacker's lifelink or deathtouch
source: Acolyte's Reward ruling of 2014-02-01
rules: ["615.5"]
board: {A: {battlefield: [{card: Vampire Nighthawk, as: v}, {card: Hill Giant, as: g}]}, B: {hand: [Acolyte's Reward], battlefield: [2 Plains, {card: Serra Angel, as: s}]}}
play: [{attack: [[v, B]]}, {block: [[s, v]]}, {cast: Acolyte's Reward, targets: [s, g]}, {advance: main2}]
always: [A.life == 20, g.zone == "battlefield", g.damage == 2, s.zone == "battlefield", s.damage == 0]
---
id: draw2c-17-fizzle
title: Fists of Flame draws nothing once its target is gone
source: Fists of Flame ruling of 2019-06-14
rules: ["608.2b"]
board: {A: {mana: RR, hand: [Fists of Flame], battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: Fists of Flame, targets: [g], hold: true}, {destroy: g}]
always: count(zone="hand") == 0
---
id: draw2c-18-alone
title: Rhonas attacks and blocks while the big creature stays out
source: Rhonas the Indomitable ruling of 2017-04-18
rules: ["508.1c", "509.1b"]
board: {A: {battlefield: [{card: Rhonas the Indomitable, as: r}, Craw Wurm]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{attack: [[r, B]]}, {advance: {turn: 2}}, {untap: r}, {attack: [[g, A]]}, {block: [[r, g]]}, {advance: main2}]
always: [B.life == 15, A.life == 20, g.zone == "graveyard"]
---
id: draw2c-19-both
title: Ancient Animus needs a creature on each side
source: Ancient Animus ruling of 2020-11-10
rules: ["601.2c"]
board: {A: {mana: GG, hand: [Ancient Animus], battlefield: [{card: Hill Giant, as: g}, Grizzly Bears]}}
play: [{cast: Ancient Animus, illegal: true}, {gain_control: g, by: B}, {cast: Ancient Animus}]
always: g.damage == 2
---
id: draw2c-20-madness
title: A discarded Circular Logic is in exile for the rest of the spell
source: Circular Logic ruling of 2022-12-08
rules: ["702.35a", "603.3"]
cards: [{name: Bitter Tally, cost: "{B}", type: Sorcery, text: "Discard a card. You gain 1 life for each card in your graveyard."}]
board: {A: {mana: B, hand: [{card: Bitter Tally, as: t}, {card: Circular Logic, as: c}], graveyard: [Forest]}}
play: [{cast: t, hold: true}, {resolve: 1}, {check: [c.zone == "exile", t.zone == "graveyard", A.life == 21]}, {resolve: all}]
always: c.zone == "graveyard"
---
id: draw2c-21-countered
title: The Waverider's spell is exiled when it is countered
source: Daring Waverider ruling of 2024-07-26
rules: ["614.1a", "701.6a"]
board: {A: {hand: [{card: Daring Waverider, as: w}], graveyard: [{card: Divination, as: d}]}, B: {mana: UUU, hand: [Cancel]}}
play: [{enter: w, hold: true}, {resolve: 1}, {cast: Cancel, targets: [d]}]
always: [d.zone == "exile", 'count(zone="hand") == 0']
---
id: draw2c-22-emblem
title: Elspeth's emblem outlasts a purge of enchantments and a sweeper
source: Elspeth, Knight-Errant ruling of 2011-01-01
rules: ["114.2", "114.5"]
board: {A: {mana: WWWWWWWWWWW, hand: [Planar Cleansing, Tempest of Light], battlefield: [{card: "Elspeth, Knight-Errant", as: e, counters: {loyalty: 8}}, {card: Hill Giant, as: g}]}}
play: [{activate: e, ability: 3}, {cast: Tempest of Light}, {cast: Planar Cleansing}, {advance: {turn: 3}}, {destroy: g}]
always: [g.zone == "battlefield", count() == 1]
---
id: draw2c-23-name
title: The Manipulation compares names with what is there as it resolves
source: Mitotic Manipulation ruling of 2011-06-01
rules: ["608.2h", "201.2a"]
board: {A: {mana: UUU, hand: [Mitotic Manipulation], library: [{card: Hill Giant, as: g}, {card: Grizzly Bears, as: b}]}, B: {hand: [{card: Grizzly Bears, as: c}], battlefield: [{card: Hill Giant, as: h}]}}
play: [{cast: Mitotic Manipulation, hold: true}, {destroy: h, hold: true}, {enter: c}]
always: g.zone == "library"
exactly: [{of: b.zone, are: ['"library"', '"battlefield"']}]
---
id: draw2c-24-enters
title: Entering untapped is not becoming untapped
source: Deepwater Hypnotist ruling of 2014-02-01
rules: ["603.2e"]
board: {A: {mana: UU, hand: [{card: Deepwater Hypnotist, as: h}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: h}, {check: [g.power == 3]}, {tap: h}, {untap: h}]
always: g.power == 0
---
id: draw2c-25-earlier
title: The Sphere counts spells from before it arrived
source: Damping Sphere ruling of 2022-12-08
rules: ["601.2f"]
board: {A: {mana: CCCCCC, hand: [3 Ornithopter, Damping Sphere]}}
play: [{cast: Ornithopter}, {cast: Ornithopter}, {cast: Damping Sphere}, {cast: Ornithopter}]
always: A.mana() == 1
---
id: draw2c-26-costs
title: A plotted Terror is free, and a plotted card still owes its additional costs
source: Stingerback Terror ruling of 2024-04-12
rules: ["702.170d", "118.9a", "118.9d"]
cards: [{name: Grave Schemer, cost: "{B}", type: Creature — Rogue, pt: 2/2, text: "As an additional cost to cast this spell, pay 3 life.\nDash {R}\nKicker {1}\nIf ~ was kicked, it enters with two +1/+1 counters on it.\nPlot {R}"}]
board: {A: {mana: RRRR, hand: [{card: Stingerback Terror, as: t}, {card: Grave Schemer, as: s}], battlefield: [{card: Mountain, count: 2, tapped: true}]}}
play: [{activate: t}, {activate: s}, {advance: {turn: 3}}, {cast: t}, {cast: s, using: dash, illegal: true}, {cast: s}]
always: [t.zone == "battlefield", A.life == 17, not s.has("haste")]
exactly: [{of: s.power, are: [2, 4]}]
---
id: draw2c-27-none
title: The Flamefiend may take no targets and still eat an artifact
source: Kuldotha Flamefiend ruling of 2020-08-07
rules: ["601.2d", "603.3d"]
board: {A: {hand: [{card: Kuldotha Flamefiend, as: f}], battlefield: [{card: Sol Ring, as: r}]}}
play: [{enter: f}]
possible: ['r.zone == "graveyard" and A.life == 20 and B.life == 20 and f.zone == "battlefield" and f.damage == 0']
---
id: draw2c-28-fizzle
title: A Gift whose land is gone gives no life
source: Gift of Paradise ruling of 2020-11-10
rules: ["608.3b"]
board: {A: {mana: GGG, hand: [{card: Gift of Paradise, as: g}], battlefield: [{card: Wastes, as: l, tapped: true}]}}
play: [{cast: g, targets: [l], hold: true}, {destroy: l}]
always: [A.life == 20, g.zone == "graveyard"]
---
id: draw2c-29-surveil
title: A doomed Spybug triggers on the surveil and dies before its counter
source: Mephitic Vapors ruling of 2018-10-05
rules: ["704.3", "603.3"]
board: {A: {mana: BBB, hand: [Mephitic Vapors], battlefield: [{card: Dimir Spybug, as: s}]}}
play: [{cast: Mephitic Vapors}]
always: [s.zone == "graveyard", s.triggered == 1]
---
id: draw2c-30-march
title: A Clue that March would animate is not made an Angel
source: Divine Visitation ruling of 2018-10-05
rules: ["614.1a", "111.2"]
board: {A: {mana: W, hand: [Thraben Inspector], battlefield: [Divine Visitation, March of the Machines, Glorious Anthem]}}
play: [{cast: Thraben Inspector}]
always: [count(type="Angel") == 0, count(type="Clue") == 1]
---
id: draw2c-31-aura
title: Redirect moves an Aura spell and does nothing to a creature spell
source: Redirect ruling of 2010-08-15
rules: ["115.7d"]
board: {A: {mana: WGG, hand: [{card: Holy Strength, as: h}, {card: Grizzly Bears, as: b}], battlefield: [{card: Hill Giant, as: g}]}, B: {mana: UUUU, hand: [2 Redirect], battlefield: [{card: Craw Wurm, as: w}]}}
play: [{cast: h, targets: [g], hold: true}, {cast: Redirect, targets: [h]}, {cast: b, hold: true}, {cast: Redirect, targets: [b]}]
always: [b.controller == A, h.controller == A]
exactly: [{of: h.attached_to, are: [g, w]}]
---
id: draw2c-32-each
title: The Mox picks a colour anew at every tap
source: Chrome Mox ruling of 2025-02-07
rules: ["607.2a", "106.1a"]
board: {A: {hand: [{card: Chrome Mox, as: m}, {card: Watchwolf, as: w}]}}
play: [{cast: m}, {activate: m}, {untap: m}, {activate: m}]
always: implies(w.zone == "exile", A.mana() == 2 and A.mana("G") + A.mana("W") == 2)
possible: [A.pool == "GG", A.pool == "WG", A.pool == "WW"]
---
id: draw2c-33-whom
title: A creature forced to attack is sent where its controller likes
source: Skin Invasion // Skin Shedder ruling of 2016-04-08
rules: ["508.1d", "508.1b"]
board: {A: {battlefield: [{card: Hill Giant, as: g}]}, B: {battlefield: [{card: Skin Invasion, attached: g}, {card: Jace Beleren, as: j}]}}
play: [{attack: any}]
exactly: [{of: g.attacking, are: [B, j]}]
---
id: draw2c-34-generic
title: Delve pays five at most, and never the black mana
source: Death Rattle ruling of 2021-03-19
rules: ["702.66a"]
board: {A: {hand: [Death Rattle, {card: Swamp, as: s}], graveyard: [8 Wastes]}, B: {battlefield: [Hill Giant]}}
play: [{cast: Death Rattle, illegal: true}, {land: s}, {cast: Death Rattle}]
exactly: [{of: count(zone="exile"), are: [5]}]
---
id: draw2c-35-tapped
title: A tapped card manifested by the Oculus stays tapped when turned up
source: Abhorrent Oculus ruling of 2024-09-20
rules: ["708.8", "110.5"]
board: {A: {battlefield: [Abhorrent Oculus, 2 Forest], library: [{card: Grizzly Bears, as: b}, Wastes, Wastes]}}
play: [{advance: {turn: 2}}, {tap: b}, {turn_face_up: b}]
always: [b.tapped, not b.face_down]
---
id: draw2c-36-omen
title: Leave to cast creatures off the library does not cover the Omen
source: Scavenger Regent // Exude Toxin ruling of 2025-04-04
rules: ["720.3a"]
board: {A: {mana: BBBB, battlefield: [Garruk's Horde], library: [{card: Scavenger Regent, as: r}, Wastes]}}
play: [{cast: Exude Toxin, x: 1, illegal: true}, {cast: r}]
always: r.zone == "battlefield"
---
id: draw2c-37-spent
title: The Mythos looks at the mana spent and still costs four with two green
source: Mythos of Brokkos ruling of 2020-04-17
rules: ["601.2h", "118.9"]
board: {A: {mana: UBG, hand: [Mythos of Brokkos, {card: Forest, as: f}], library: [{card: Hill Giant, as: g}]}}
play: [{cast: Mythos of Brokkos, illegal: true}, {land: f}, {cast: Mythos of Brokkos}]
exactly: [{of: g.zone, are: ['"graveyard"', '"hand"']}]
---
id: draw2c-38-food
title: Food cards pay for the Hunter as tokens do
source: Savvy Hunter ruling of 2024-11-08
rules: ["205.3g", "109.2"]
board: {A: {battlefield: [Savvy Hunter, {card: Gingerbrute, as: g}, {card: Tough Cookie, as: c}]}}
play: [{activate: Savvy Hunter}]
always: [g.zone == "graveyard", c.zone == "graveyard", count(zone="hand") == 1]
---
id: draw2c-39-retrace
title: Retrace takes the full cost and a land card, at sorcery speed
source: Spitting Image ruling of 2008-08-01
rules: ["702.81a"]
board: {A: {mana: GGGGGGGGGGGGG, hand: [{card: Forest, as: f}, Shock, Opt], graveyard: [{card: Spitting Image, as: s}], battlefield: [{card: Hill Giant, as: g}]}, B: {mana: R, hand: [Lightning Bolt]}}
play: [{cast: Lightning Bolt, targets: [A], hold: true}, {cast: s, illegal: true}, {resolve: all}, {cast: s, targets: [g]}, {cast: s, illegal: true}]
always: [f.zone == "graveyard", s.zone == "graveyard", A.mana() == 7, count(name="Hill Giant") == 2]
---
id: draw2c-40-enlist
title: Only an untapped, settled or hasty creature that stays home is enlisted
source: Barkweave Crusher ruling of 2022-09-09
rules: ["702.154a"]
board: {A: {battlefield: [{card: Barkweave Crusher, as: c}, {card: Serra Angel, as: s}, {card: Craw Wurm, sick: true}, {card: Hill Giant, tapped: true}, {card: Raging Goblin, sick: true}, Grizzly Bears]}}
play: [{attack: [[c, B], [s, B]]}]
exactly: [{of: c.power, are: [2, 3, 4]}]
---
id: draw2c-41-enters
title: Copy Land gets the entry trigger or the entry counters of its model
source: Copy Land ruling of 2024-06-07
rules: ["707.5", "614.12"]
board: {A: {mana: UUU, hand: [{card: Copy Land, as: c}]}, B: {battlefield: [Radiant Fountain, Vivid Creek]}}
play: [{cast: c}]
exactly: [{of: '(A.life, c.tapped, c.counters("charge"))', are: ['(20, False, 0)', '(22, False, 0)', '(20, True, 2)']}]
---
id: draw2c-42-outlaw
title: Each of the five types makes an outlaw, and two of them make one
source: Olivia, Opulent Outlaw ruling of 2024-04-12
rules: ["700.12"]
for_all: {c: [Gang One, Gang Two, Gang Three, Gang Four, Gang Five, Gang Six]}
cards: [{name: Gang One, type: Creature — Assassin, pt: 1/1}, {name: Gang Two, type: Creature — Mercenary, pt: 1/1}, {name: Gang Three, type: Creature — Pirate, pt: 1/1}, {name: Gang Four, type: Creature — Rogue, pt: 1/1}, {name: Gang Five, type: Creature — Warlock, pt: 1/1}, {name: Gang Six, type: Creature — Pirate Rogue, pt: 1/1}]
board: {A: {battlefield: ["Olivia, Opulent Outlaw", {card: c, as: o}, {card: Hill Giant, as: g}]}}
play: [{attack: [[o, B]]}, {advance: {turn: 3}}, {check: [count(type="Treasure") == 1]}, {attack: [[g, B]]}, {advance: main2}]
always: count(type="Treasure") == 1
---
id: draw2c-43-base
title: The Touch overwrites an artifact creature's size
source: Tezzeret's Touch ruling of 2017-02-09
rules: ["613.4b"]
board: {A: {mana: UUB, hand: [Tezzeret's Touch], battlefield: [{card: Ornithopter, as: o}]}}
play: [{cast: Tezzeret's Touch, targets: [o]}]
always: [o.power == 5, o.toughness == 5]
---
id: draw2c-44-flying
title: Earthquake looks for flying as it resolves
source: Earthquake ruling of 2004-10-04
rules: ["608.2h"]
board: {A: {mana: RRRR, hand: [Earthquake]}, B: {mana: U, hand: [Jump], battlefield: [{card: Hill Giant, as: g}, {card: Grizzly Bears, as: b}, {card: Flight, as: f, attached: b}]}}
play: [{cast: Earthquake, x: 3, hold: true}, {destroy: f, hold: true}, {cast: Jump, targets: [g]}]
always: [g.zone == "battlefield", b.zone == "graveyard"]
---
id: draw2c-45-illegal
title: With one fighter illegal the Uprising gives only deathtouch
source: Undercity Uprising ruling of 2018-10-05
rules: ["701.14b", "608.2b"]
board: {A: {mana: BBGG, hand: [Undercity Uprising], battlefield: [{card: Hill Giant, as: g}]}, B: {mana: G, hand: [Ranger's Guile], battlefield: [{card: Craw Wurm, as: w}]}}
play: [{cast: Undercity Uprising, targets: [g, w], hold: true}, {cast: Ranger's Guile, targets: [w]}]
always: [g.has("deathtouch"), g.zone == "battlefield", w.zone == "battlefield", g.damage == 0, w.damage == 0]
---
id: draw2c-46-domain
title: Deserts and Gates add nothing to the Mace
source: Manaforce Mace ruling of 2021-06-18
rules: ["305.6"]
board: {A: {battlefield: [{card: Hill Giant, as: g}, {card: Manaforce Mace, attached: g}, Desert, Azorius Guildgate, Wastes, Tundra, Island]}}
always: g.power == 5
---
id: draw2c-47-instead
title: Traverse counts types as it resolves, leaves itself out, and searches once
source: Traverse the Ulvenwald ruling of 2016-04-08
rules: ["608.2c", "608.2n"]
for_all: {more: 0..1}
board: {A: {mana: G, hand: [Traverse the Ulvenwald], graveyard: [Shock, Wastes, Grizzly Bears], library: [{card: Sol Ring}, {card: Hill Giant, as: g}, {card: Forest, as: f}]}}
play: [{cast: Traverse the Ulvenwald, hold: true}, {mill: A, amount: more}]
always: [count(zone="hand") <= 1, 'implies(more == 0, g.zone == "library")']
possible: [f.zone == "hand", more == 0 or g.zone == "hand"]
---
id: draw2c-48-powerstone
title: The Roc's Powerstone pays for an artifact and no other spell
source: Koilos Roc ruling of 2022-10-14
rules: ["111.10h"]
board: {A: {hand: [{card: Koilos Roc, as: r}, Grizzly Bears, {card: Bonesplitter, as: b}, {card: Forest, as: f}]}}
play: [{enter: r}, {advance: {turn: 3}}, {land: f}, {cast: Grizzly Bears, illegal: true}, {tap: f}, {cast: b}]
always: [b.zone == "battlefield", 'count(type="Powerstone", tapped=True) == 1', count(type="artifact") == 2]
---
id: draw2c-49-own
title: The Hunter must kill its controller's only Angel
source: Halo Hunter ruling of 2009-10-01
rules: ["603.3d"]
board: {A: {mana: BBBBB, hand: [Halo Hunter], battlefield: [{card: Serra Angel, as: s}]}}
play: [{cast: Halo Hunter}]
always: s.zone == "graveyard"
---
id: draw2c-50-emerge
title: Emerge takes a creature and cuts only the generic part
source: Drownyard Behemoth ruling of 2025-01-24
rules: ["702.119a"]
board: {A: {mana: CCCC, hand: [{card: Drownyard Behemoth, as: d}, {card: Island, as: i}], battlefield: [{card: Ulamog's Crusher, as: w}]}}
play: [{cast: d, illegal: true}, {land: i}, {cast: d, using: emerge}]
always: [d.zone == "battlefield", w.zone == "graveyard", i.tapped, A.mana() == 4]
---
id: draw2c-51-blocked
title: Shrinking the Sandwurm's blocker does not undo the block
source: Greater Sandwurm ruling of 2020-04-17
rules: ["509.1h", "509.1b"]
board: {A: {hand: [Disfigure], battlefield: [Swamp, {card: Greater Sandwurm, as: r}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{attack: [[r, B]]}, {block: [[g, r]]}, {cast: Disfigure, targets: [g]}, {advance: main2}]
always: [B.life == 20, r.damage == 1]
---
id: draw2c-52-late
title: Ninjutsu works after damage and at end of combat, too late to hit
source: Orochi Soul-Reaver ruling of 2024-04-12
rules: ["702.49a", "511.3"]
board: {A: {hand: [{card: Orochi Soul-Reaver, as: o}, {card: Orochi Soul-Reaver, as: p}], battlefield: [8 Swamp, {card: Hill Giant, as: g}]}}
play: [{attack: [[g, B]]}, {activate: o, illegal: true}, {advance: combat_damage}, {activate: o}, {advance: end_combat}, {activate: p}, {advance: main2}]
always: [B.life == 17, g.zone == "hand", o.zone == "hand", p.zone == "battlefield"]
---
id: draw2c-53-counters
title: The Leech strips the counter before the Wolf dies, so undying works
source: Blitz Leech ruling of 2020-04-17
rules: ["704.3", "702.93a"]
board: {A: {hand: [{card: Blitz Leech, as: l}]}, B: {battlefield: [{card: Young Wolf, as: w, counters: {"+1/+1": 1}}]}}
play: [{enter: l}]
always: [w.zone == "battlefield", w.new_object, w.power == 2]
---
id: draw2c-54-printed
title: The three copies take the printed land, and enter tapped only if it says so
source: Rebuild the City ruling of 2023-05-12
rules: ["707.2", "707.9b"]
board: {A: {mana: BRGGGG, hand: [Rebuild the City]}, B: {battlefield: [{card: Wastes, as: w, tapped: true, counters: {"+1/+1": 1}}, {card: Nylea's Presence, attached: w}, Azorius Guildgate]}}
play: [{cast: Rebuild the City}]
always: ['all(t.power == 3 and not t.is_a("Forest") for t in objects(token=True))']
exactly: [{of: '(count(token=True, name="Wastes"), count(token=True, tapped=True), count(token=True))', are: ['(3, 0, 3)', '(0, 3, 3)']}]
---
id: draw2c-55-one
title: A lone land found by Peregrination goes to the battlefield
source: Peregrination ruling of 2014-02-01
rules: ["701.23b", "609.3"]
board: {A: {mana: GGGG, hand: [Peregrination], library: [Forest, Island, Shock]}}
play: [{cast: Peregrination}]
exactly: [{of: '(count(tapped=True), count(zone="hand"))', are: ['(0, 0)', '(1, 0)', '(1, 1)']}]
---
id: draw2c-56-copy
title: Grumgully judges a copy by what it enters as
source: Grumgully, the Generous ruling of 2019-10-04
rules: ["614.12", "616.1c"]
cards: [{name: Street Mimic, cost: "{U}", type: Creature — Human, pt: 1/1, text: You may have ~ enter as a copy of any creature on the battlefield.}]
board: {A: {hand: [{card: Clone, as: c}, {card: Street Mimic, as: m}], battlefield: ["Grumgully, the Generous"]}, B: {battlefield: [Elite Vanguard, Hill Giant]}}
play: [{enter: [c, m]}]
always: ['all(implies(o.zone == "battlefield", o.counters("+1/+1") == (0 if o.is_a("Human") else 1)) for o in [c, m])']
possible: [c.name == "Elite Vanguard", m.name == "Hill Giant"]
---
id: draw2c-57-twice
title: Infect twice gives poison once
source: Triumph of the Hordes ruling of 2011-06-01
rules: ["702.90f"]
board: {A: {mana: GGGG, hand: [Triumph of the Hordes], battlefield: [{card: Glistener Elf, as: e}]}}
play: [{cast: Triumph of the Hordes}, {attack: [[e, B]]}, {advance: main2}]
always: [B.poison == 2, B.life == 20]
---
id: draw2c-58-crew
title: A creature that has just arrived crews the Cruiser
source: Fleetwheel Cruiser ruling of 2017-09-29
rules: ["702.122a", "302.6"]
board: {A: {mana: GG, hand: [{card: Grizzly Bears, as: b}], battlefield: [{card: Fleetwheel Cruiser, as: c}]}}
play: [{cast: b}, {activate: c}]
always: [b.tapped, c.is_a("creature")]
---
id: draw2c-59-face
title: Sever spares the same card with its other face up
source: Sever the Bloodline ruling of 2017-03-14
rules: ["712.8d", "712.8e"]
board: {A: {mana: BBBB, hand: [Sever the Bloodline]}, B: {battlefield: [{card: Village Ironsmith, as: a}, {card: Village Ironsmith, as: b}, {card: Ironfang, as: c}]}}
play: [{cast: Sever the Bloodline, targets: [a]}]
always: [a.zone == "exile", b.zone == "exile", c.zone == "battlefield"]
---
id: draw2c-60-free
title: A free spree spell still pays for a mode
source: Explosive Derailment ruling of 2024-04-12
rules: ["702.172a", "118.9d"]
board: {A: {hand: [Explosive Derailment, {card: Sol Ring, as: r}], battlefield: [Omniscience]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: Explosive Derailment, illegal: true}, {enter: r}, {cast: Explosive Derailment}]
exactly: [{of: '(g.zone, r.zone)', are: ['("graveyard", "battlefield")', '("battlefield", "graveyard")']}]
---
id: draw2c-61-modes
title: A kicked Inscription repeats no mode
source: Inscription of Abundance ruling of 2020-09-25
rules: ["700.2d"]
board: {A: {mana: GGGGG, hand: [Inscription of Abundance], battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: Inscription of Abundance, using: kicker}]
exactly: [{of: '(g.power, A.life)', are: ['(3, 20)', '(5, 20)', '(3, 23)', '(5, 25)']}]
---
id: draw2c-62-textbox
title: A white symbol in rules text is no devotion
source: Daybreak Chimera ruling of 2020-01-24
rules: ["700.5"]
board: {A: {mana: WWWWW, hand: [Daybreak Chimera], battlefield: [Crimson Acolyte]}}
play: [{cast: Daybreak Chimera}]
always: A.mana() == 1
---
id: draw2c-63-plus
title: The costs after the plus signs come on top of the mana cost
source: Trash the Town ruling of 2024-04-12
rules: ["702.172a"]
board: {A: {mana: GGGGG, hand: [Trash the Town], battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: Trash the Town, modes: [1, 2], targets: [g, g]}]
always: [A.mana() == 1, g.power == 5, g.has("trample")]
---
id: draw2c-64-any
title: The Visions hurt for every draw
source: Spiteful Visions ruling of 2008-05-01
rules: ["603.2", "121.2"]
board: {A: {mana: UUU, hand: [Divination], battlefield: [Spiteful Visions]}}
play: [{cast: Divination}, {advance: {turn: 2}}]
always: [A.life == 18, B.life == 18]
---
id: draw2c-65-lethal
title: The Paladin dies before the counter for simultaneous life gain
source: Twinblade Paladin ruling of 2024-11-08
rules: ["704.3", "510.2"]
board: {A: {battlefield: [{card: Twinblade Paladin, as: p}, {card: Vampire Nighthawk, as: v}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{attack: [[p, B], [v, B]]}, {block: [[g, p]]}, {advance: main2}]
always: [p.zone == "graveyard", A.life == 22, p.triggered == 1]
---
id: draw2c-66-surge
title: A countered spell turns surge on
source: Containment Membrane ruling of 2016-01-22
rules: ["702.117a"]
board: {A: {mana: UR, hand: [{card: Containment Membrane, as: m}, {card: Shock, as: s}]}, B: {mana: UUU, hand: [Cancel], battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: m, illegal: true}, {cast: s, targets: [B], hold: true}, {cast: Cancel, targets: [s]}, {cast: m, using: surge}]
always: [m.attached_to == g, B.life == 20]
---
id: draw2c-67-x
title: The Goggles' copy keeps X
source: Pyromancer's Goggles ruling of 2024-11-08
rules: ["707.10"]
board: {A: {mana: CCC, hand: [Blaze], battlefield: [Pyromancer's Goggles]}}
play: [{cast: Blaze, x: 3, targets: [B]}]
exactly: [{of: '(A.life, B.life)', are: ['(20, 14)', '(17, 17)']}]
---
id: draw2c-68-energy
title: No energy is paid for a trigger whose target is gone
source: Thriving Rats ruling of 2024-06-07
rules: ["608.2b"]
board: {A: {battlefield: [{card: Eddytrail Hawk, as: h}, {card: Hill Giant, as: g}], hand: [{card: Thriving Rats, as: r}]}}
play: [{enter: r}, {attack: [[h, B], [g, B]], hold: true}, {destroy: g}]
always: [A.counters("energy") == 2, h.triggered == 1]
---
id: draw2c-69-flashback
title: Flashback costs seven from the graveyard and ends in exile
source: Moan of the Unhallowed ruling of 2024-11-08
rules: ["702.34a"]
board: {A: {mana: BBBBBBBBBBBB, hand: [{card: Moan of the Unhallowed, as: m}]}}
play: [{cast: m, using: flashback, illegal: true}, {cast: m}, {cast: m}]
always: [m.zone == "exile", A.mana() == 1, count(type="Zombie") == 4]
---
id: draw2c-70-counters
title: The Herald counts counters from anywhere
source: Herald of War ruling of 2012-05-01
rules: ["601.2f"]
board: {A: {mana: WWWWW, hand: [Serra Angel], battlefield: [{card: Herald of War, as: h}]}}
play: [{add_counters: h, kind: "+1/+1", amount: 2}, {cast: Serra Angel}]
always: A.mana() == 2
---
id: draw2c-71-types
title: The Presence adds five types and their mana, and takes nothing
source: Nylea's Presence ruling of 2013-09-15
rules: ["305.7", "305.6"]
board: {A: {mana: GG, hand: [Nylea's Presence], battlefield: [{card: Desert, as: d}]}}
play: [{cast: Nylea's Presence, targets: [d]}, {untap: d}]
always: [d.could_produce == "WUBRGC", d.is_a("Desert"), d.is_a("Plains"), d.is_a("Island"), d.is_a("Swamp"), d.is_a("Mountain"), d.is_a("Forest")]
---
id: draw2c-72-once
title: Three creatures milled together make one Zombie
source: Sidisi, Brood Tyrant ruling of 2014-09-20
rules: ["603.2c", "701.17a"]
board: {A: {hand: [{card: "Sidisi, Brood Tyrant", as: s}], library: [3 Hill Giant, Wastes]}}
play: [{enter: s}]
always: count(type="Zombie") == 1
---
id: draw2c-73-first
title: The Stinger's damage comes before the cycling draw
source: Drannith Stinger ruling of 2020-04-17
rules: ["603.3", "702.29a"]
board: {A: {mana: C, hand: [{card: Drannith Stinger, as: c}], battlefield: [Drannith Stinger]}}
play: [{activate: c, hold: true}, {resolve: 1}, {check: [B.life == 19, count(zone="hand") == 0]}, {resolve: all}]
always: [B.life == 19, count(zone="hand") == 1]
---
id: draw2c-74-if
title: A creature arriving in response keeps the Call around
source: Call to the Grave ruling of 2011-09-22
rules: ["603.4"]
step: main2
board: {A: {battlefield: [{card: Call to the Grave, as: c}], hand: [{card: Walking Corpse, as: w}]}}
play: [{advance: end, hold: true}, {check: [c.triggered == 1]}, {enter: w}]
always: c.zone == "battlefield"
---
id: draw2c-75-lore
title: A Saga stripped of lore triggers nothing, then starts over
source: Elspeth's Nightmare ruling of 2020-01-24
rules: ["714.2b"]
board: {A: {battlefield: [{card: Elspeth's Nightmare, as: n, counters: {lore: 2}}, Vampire Hexmage]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: Vampire Hexmage, targets: [n]}, {check: [n.triggered == 0]}, {advance: {turn: 3}}]
always: [b.zone == "graveyard", n.counters("lore") == 1]
---
id: draw2c-76-hand
title: The revealed Ninja waits in hand, and if discarded never enters
source: Orochi Soul-Reaver ruling of 2024-04-12
rules: ["702.49a", "702.49b"]
cards: [{name: Quick Theft, cost: "{B}", type: Instant, text: Target player discards two cards.}]
board: {A: {hand: [{card: Orochi Soul-Reaver, as: o}], battlefield: [4 Swamp, {card: Hill Giant, as: g}]}, B: {hand: [Quick Theft], battlefield: [Swamp]}}
play: [{attack: [[g, B]]}, {block: []}, {activate: o, hold: true}, {check: [o.zone == "hand", g.zone == "hand", o.visible_to(B)]}, {cast: Quick Theft, targets: [A]}]
always: o.zone == "graveyard"
---
id: draw2c-77-short
title: The Shredder cannot choose to mill two from a library of one
source: Hedge Shredder ruling of 2024-09-20
rules: ["701.17b"]
board: {A: {battlefield: [{card: Hedge Shredder, as: s}, Grizzly Bears], library: [{card: Shock, as: c}]}}
play: [{activate: s}, {attack: [[s, B]]}]
always: [c.zone == "library", s.triggered == 1]
---
id: draw2c-78-hybrid
title: Hybrid, twobrid and Phyrexian symbols each count once for Karametra
source: Karametra, God of Harvests ruling of 2013-09-15
rules: ["700.5", "107.4e", "107.4f"]
cards: [{name: Twofold Idol, cost: "{2/W}{2/G}", type: Artifact}]
board: {A: {hand: [{card: Porcelain Legionnaire, as: p}], battlefield: [{card: "Karametra, God of Harvests", as: k}, Kitchen Finks, Twofold Idol]}}
play: [{check: [not k.is_a("creature")]}, {enter: p}]
always: k.is_a("creature")
---
id: draw2c-79-exiled
title: A flashed-back Twist is exiled when countered or returned to hand
source: Dream Twist ruling of 2021-03-19
rules: ["702.34a"]
for_all: {c: [Cancel, Remand]}
board: {A: {mana: UU, graveyard: [{card: Dream Twist, as: d}]}, B: {mana: UUU, hand: [{card: c, as: k}]}}
play: [{cast: d, targets: [B], hold: true}, {cast: k, targets: [d]}]
always: [d.zone == "exile", count(zone="graveyard") == 1]
---
id: draw2c-80-menace
title: Menace gained after a single block changes nothing
source: Kozilek's Shrieker ruling of 2016-01-22
rules: ["509.1h", "702.111b"]
board: {A: {battlefield: [Wastes, {card: Kozilek's Shrieker, as: s}]}, B: {battlefield: [{card: Craw Wurm, as: w}]}}
play: [{attack: [[s, B]]}, {block: [[w, s]]}, {activate: s}, {advance: main2}]
always: [B.life == 20, w.zone == "graveyard"]
---
id: draw2c-81-separate
title: The cycling draw happens though the Incinerator's trigger fails
source: Gempalm Incinerator ruling of 2022-12-08
rules: ["702.29c", "608.2b"]
board: {A: {mana: RR, hand: [{card: Gempalm Incinerator, as: i}]}, B: {battlefield: [{card: Raging Goblin, as: g}]}}
play: [{activate: i, hold: true}, {bounce: g}]
always: ['count(zone="hand", owner=A) == 1', i.triggered == 1]
---
id: draw2c-82-riders
title: The Druid's mana has none of the Ziggurat's limits
source: Incubation Druid ruling of 2019-01-25
rules: ["106.7", "106.6"]
board: {A: {hand: [Shock], battlefield: [Incubation Druid, {card: Ancient Ziggurat, tapped: true}]}}
play: [{cast: Shock, targets: [B]}]
always: B.life == 18
---
id: draw2c-83-together
title: Two of Toby's Beasts attack and block with each other
source: Toby, Beastie Befriender ruling of 2024-09-20
rules: ["506.5", "508.1c", "509.1b"]
board: {A: {hand: [{card: "Toby, Beastie Befriender", as: t}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{enter: t}, {bounce: t}, {enter: t}, {bounce: t}, {advance: {turn: 2}}, {attack: [[g, A]]}, {block: any}, {check: ['sum(len(o.blocking) for o in objects(token=True)) != 1']}, {advance: {turn: 3}}, {attack: any}]
exactly: [{of: '(g.zone, count(token=True, tapped=True))', are: ['("graveyard", 0)', '("graveyard", 2)', '("battlefield", 0)', '("battlefield", 2)']}]
---
id: draw2c-84-land
title: The Blockade needs a land, and makes no Knight if that land goes
source: Security Blockade ruling of 2012-10-01
rules: ["608.3b", "303.4a"]
board: {A: {mana: WWW, hand: [{card: Security Blockade, as: s}, {card: Wastes, as: l}]}}
play: [{cast: s, illegal: true}, {land: l}, {tap: l}, {cast: s, targets: [l], hold: true}, {destroy: l}]
always: [count() == 0, s.zone == "graveyard"]
---
id: draw2c-85-morph
title: A morph turns up under split second
source: Sudden Shock ruling of 2021-03-19
rules: ["702.61b", "116.2b"]
board: {A: {mana: RR, hand: [Sudden Shock]}, B: {mana: UUUUUU, hand: [Opt], battlefield: [{card: Glacial Stalker, as: s, face_down: morph}]}}
play: [{cast: Sudden Shock, targets: [s], hold: true}, {cast: Opt, illegal: true}, {turn_face_up: s}]
always: [s.zone == "battlefield", s.damage == 2]
---
id: draw2c-86-layers
title: Earlier pumps and counters apply on top of the Form
source: Phantasmal Form ruling of 2019-06-14
rules: ["613.4b", "613.4c"]
board: {A: {mana: GUUU, hand: [Giant Growth, Phantasmal Form], battlefield: [{card: Craw Wurm, as: w, counters: {"+1/+1": 1}}, Glorious Anthem]}}
play: [{cast: Giant Growth, targets: [w]}, {cast: Phantasmal Form, targets: [w]}]
always: [w.power == 8, w.toughness == 8]
---
id: draw2c-87-types
title: A nonbasic Swamp lets the Catacomb enter untapped
source: Drowned Catacomb ruling of 2009-10-01
rules: ["614.1c", "205.3i"]
board: {A: {hand: [{card: Drowned Catacomb, as: d}], battlefield: [Blood Crypt]}}
play: [{land: d}]
always: not d.tapped
---
id: draw2c-88-loyalty
title: The copy of a loyalty ability moves no counters
source: Chandra's Regulator ruling of 2019-07-12
rules: ["707.10", "606.4"]
cards: [{name: Chandra Emberkin, cost: "{R}", type: Legendary Planeswalker — Chandra, loyalty: 6, text: "+1: ~ deals 1 damage to target player or planeswalker."}]
board: {A: {mana: C, battlefield: [Chandra's Regulator, {card: Chandra Emberkin, as: c}]}}
play: [{activate: c, ability: 1, targets: [B]}]
exactly: [{of: '(c.counters("loyalty"), A.life, B.life)', are: ['(7, 20, 19)', '(7, 20, 18)', '(7, 19, 19)', '(6, 20, 19)']}]
---
id: draw2c-89-separate
title: Two Wizard Classes have their own levels
source: Wizard Class ruling of 2021-07-23
rules: ["716.2a", "716.2b"]
board: {A: {mana: UUUUUUUUUUU, battlefield: [{card: Wizard Class, as: a}, {card: Wizard Class, as: b}]}}
play: [{activate: a, ability: 1}, {activate: b, ability: 2, illegal: true}, {activate: a, ability: 1, illegal: true}, {activate: b, ability: 1}]
always: count(zone="hand") == 4
---
id: draw2c-90-evolve
title: Evolve does not trigger for a creature that is no bigger
source: Experiment One ruling of 2013-04-15
rules: ["702.100a", "603.4"]
board: {A: {hand: [{card: Raging Goblin, as: g}, {card: Ornithopter, as: o}], battlefield: [{card: Experiment One, as: e}]}}
play: [{enter: g}, {check: [e.triggered == 0]}, {enter: o}]
always: [e.triggered == 1, e.power == 2]
---
id: draw2c-91-chain
title: A Clone of a Clone is what the first one copied
source: Clone ruling of 2025-10-02
rules: ["707.3", "707.2"]
board: {A: {hand: [{card: Clone, as: a}, {card: Clone, as: b}], battlefield: [{card: Hill Giant, as: g}]}}
play: [{enter: a}, {exile: g}, {enter: b}]
exactly: [{of: '(a.name, b.name)', are: ['("Clone", "Clone")', '("Hill Giant", "Clone")', '("Hill Giant", "Hill Giant")']}]
---
id: draw2c-92-bestow
title: A stranded Aura triggers no constellation, and a stranded bestow spell does
source: Strength from the Fallen ruling of 2014-04-26
rules: ["702.103e", "608.3b"]
board: {A: {mana: WRR, hand: [Holy Strength, {card: Nyxborn Rollicker, as: r}], battlefield: [{card: Strength from the Fallen, as: s}, {card: Hill Giant, as: g}, {card: Grizzly Bears, as: b}]}}
play: [{cast: Holy Strength, targets: [g], hold: true}, {destroy: g}, {check: [s.triggered == 0]}, {cast: r, using: bestow, targets: [b], hold: true}, {destroy: b}]
always: [s.triggered == 1, r.power == 3]
---
id: draw2c-93-whole
title: Dredging is complete before anyone has priority
source: Golgari Brownscale ruling of 2024-01-12
rules: ["702.52a", "117.2e"]
board: {A: {graveyard: [{card: Golgari Brownscale, as: g}]}}
play: [{draw: A, hold: true}, {check: ['A.life == 20 and count(zone="library", owner=A) == (28 if g.zone == "hand" else 29)']}, {resolve: all}]
exactly: [{of: '(g.zone, A.life)', are: ['("hand", 22)', '("graveyard", 20)']}]
---
id: draw2c-94-separate
title: The Mine's card comes after the turn's draw, on resolution
source: Howling Mine ruling of 2004-10-04
rules: ["504.1", "504.2"]
step: end
board: {A: {battlefield: [Howling Mine]}}
play: [{advance: {turn: 2, step: draw}, hold: true}, {check: [count(zone="hand") == 1]}, {resolve: all}]
always: count(zone="hand") == 2
---
id: draw2c-95-token
title: Supplant Form copies a token as it was made
source: Supplant Form ruling of 2014-11-24
rules: ["707.2", "111.3"]
board: {A: {mana: UUUUUU, hand: [Supplant Form]}, B: {mana: GGGG, hand: [Sprout, Giant Growth]}}
play: [{cast: Sprout}, {cast: Giant Growth}, {cast: Supplant Form}]
always: [count() == 1, 'all(t.controller == A and t.power == 1 and t.colors == "G" and t.is_a("Saproling") for t in objects())']
---
id: draw2c-96-value
title: Modes and taxes leave a spree spell's mana value alone
source: Return the Favor ruling of 2024-04-12
rules: ["202.3", "702.172a"]
board: {A: {mana: RRRRR, hand: [{card: Return the Favor, as: r}]}, B: {mana: RR, hand: [{card: Shock, as: s}], battlefield: ["Thalia, Guardian of Thraben"]}}
play: [{cast: s, targets: [A], hold: true}, {cast: r, modes: [1, 2], targets: [s, s], hold: true}, {check: [r.mana_value == 2, A.mana() == 0]}, {resolve: all}]
always: r.zone == "graveyard"
---
id: draw2c-97-unpreventable
title: Unpreventable damage still costs the Champion one counter
source: Undergrowth Champion ruling of 2015-08-25
rules: ["615.12"]
board: {A: {mana: RRR, hand: [Skullcrack, Shock]}, B: {battlefield: [{card: Undergrowth Champion, as: c, counters: {"+1/+1": 3}}]}}
play: [{cast: Skullcrack, targets: [B]}, {cast: Shock, targets: [c]}]
always: [c.damage == 2, c.counters("+1/+1") == 2]
---
id: draw2c-98-library
title: The Magus's top card can be cast, but not suspended or discarded
source: Magus of the Future ruling of 2021-03-19
rules: ["702.62a", "701.9a"]
board: {A: {mana: RRR, battlefield: [Magus of the Future, Wild Mongrel], library: [{card: Rift Bolt, as: r}, Wastes]}}
play: [{suspend: r, illegal: true}, {activate: Wild Mongrel, illegal: true}, {cast: r, targets: [B]}]
always: B.life == 17
---
id: draw2c-99-levels
title: The Talent gains each ability only with its level
source: Hunter's Talent ruling of 2024-07-26
rules: ["716.2a", "716.3"]
board: {A: {battlefield: [{card: Hunter's Talent, as: t}, {card: Craw Wurm, as: w}, 4 Forest], library: [9 Island]}}
play: [{attack: [[w, B]]}, {advance: {turn: 3}}, {check: [B.life == 14]}, {activate: t, ability: 1}, {attack: [[w, B]]}, {advance: {turn: 5}}, {check: [B.life == 7, 'count(zone="hand", owner=A) == 2']}, {activate: t, ability: 2}, {advance: {turn: 6}}]
always: count(zone="hand", owner=A) == 3
---
id: draw2c-100-journey
title: Two Nabbers pass a Sol Ring to B, then C, then home
source: Treasure Nabber ruling of 2018-07-13
rules: ["603.3b", "613.7b", "611.2a"]
players: [A, B, C]
board: {A: {battlefield: [{card: Sol Ring, as: r}]}, B: {battlefield: [Treasure Nabber]}, C: {battlefield: [Treasure Nabber]}}
play: [{activate: r}, {check: [r.controller == B]}, {advance: {turn: 2, step: end}}, {check: [r.controller == B]}, {advance: {turn: 3}}, {check: [r.controller == C]}, {advance: {turn: 4}}]
always: r.controller == A
---
id: draw2c-101-survives
title: The others shrink though the Execution's target survives
source: Public Execution ruling of 2013-07-01
rules: ["608.2c", "702.12b"]
board: {A: {mana: BBBBBB, hand: [Public Execution]}, B: {battlefield: [{card: Darksteel Sentinel, as: s}, {card: Hill Giant, as: g}]}}
play: [{cast: Public Execution, targets: [s]}]
always: [s.zone == "battlefield", s.power == 3, g.power == 1]
