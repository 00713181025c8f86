# Cards drawn at random, each played against a ruling or its text, each claim written before it was run. Model-labelled.

id: new1b-1
title: Each copy halves what is left
source: Skull Storm ruling of 2018-07-13
format: commander
board: {A: {mana: enough, hand: [{card: Skull Storm, as: c}], command: [{card: Jedit Ojanen, as: j, commander: true, casts: 2}]}, B: {life: 30}}
play: [{cast: c}]
always: B.life == 3
---
id: new1b-1b
title: Giving up a borrowed creature saves its controller alone
source: Text of Skull Storm
players: [A, B, C]
board: {A: {mana: enough, hand: [{card: Skull Storm, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b, owner: C}]}, C: {life: 9}}
play: [{cast: c}]
always: B.life == 20 and C.life == 4 and b.zone == "graveyard"
---
id: new1b-2
title: A total that is set higher is life gained
source: Touch of the Eternal ruling of 2012-07-01
step: end
active: B
board: {A: {life: 1, battlefield: [{card: Touch of the Eternal, as: c}, {card: Ajani's Pridemate, as: p}, 2 Plains]}, B: {battlefield: [Grizzly Bears]}}
play: [{advance: {turn: 2, step: upkeep}}]
always: A.life == 4 and p.power == 3
---
id: new1b-3
title: The copied ability keeps its X
source: Battlemage's Bracers ruling of 2021-04-16
active: B
board: {A: {mana: enough, battlefield: [{card: Cinder Elemental, as: e}, {card: Battlemage's Bracers, as: c, attached: p}, {card: Ballista Squad, as: p}]}, B: {battlefield: [{card: Colossal Dreadmaw, as: d}]}}
play: [{attack: [[d, A]]}, {activate: p, x: 2, targets: [d]}]
exactly: {of: 'd.damage', are: ['2', '4']}
---
id: new1b-4
title: The wearer is sacrificed and the Helm stays
source: Ogre-Head Helm ruling of 2022-02-18
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Ogre-Head Helm, as: c, attached: b}], hand: [Island]}}
play: [{attack: [[b, B]]}, {advance: main2}]
exactly: {of: '(b.zone, c.zone, count(zone="hand", owner=A), B.life)', are: ['("battlefield", "battlefield", 1, 16)', '("graveyard", "battlefield", 3, 16)']}
---
id: new1b-5
title: A wearer sacrificed as a cost gets no copy
source: Illusionist's Bracers ruling of 2013-01-24
board: {A: {battlefield: [{card: Mogg Fanatic, as: m}, {card: Illusionist's Bracers, as: c, attached: m}]}}
play: [{activate: m, targets: [B]}]
always: B.life == 19
---
id: new1b-5b
title: The copy belongs to whoever controls the Bracers
source: Illusionist's Bracers ruling of 2013-01-24
active: B
board: {A: {battlefield: [{card: Illusionist's Bracers, as: c, attached: m}]}, B: {battlefield: [{card: Archivist, as: m}]}}
play: [{activate: m}]
always: count(zone="hand", owner=A) == 1 and count(zone="hand", owner=B) == 1
---
id: new1b-6
title: A permanent with X in its cost is hit by cycling for none
source: Webstrike Elite ruling of 2025-02-07
board: {A: {mana: enough, hand: [{card: Webstrike Elite, as: c}]}, B: {battlefield: [{card: Chalice of the Void, as: v}, {card: Sol Ring, as: s}]}}
play: [{activate: c, x: 0}]
exactly: {of: '(v.zone, s.zone)', are: ['("graveyard", "battlefield")', '("battlefield", "battlefield")']}
---
id: new1b-6b
title: Cycling for one reaches mana value one
source: Text of Webstrike Elite
board: {A: {mana: enough, hand: [{card: Webstrike Elite, as: c}]}, B: {battlefield: [{card: Ornithopter, as: v}, {card: Sol Ring, as: s}]}}
play: [{activate: c, x: 1}]
exactly: {of: '(v.zone, s.zone)', are: ['("battlefield", "graveyard")', '("battlefield", "battlefield")']}
---
id: new1b-7
title: Each black attacker costs a land
source: Text of Reclamation
tags: [no-verdict]
board: {A: {battlefield: [2 Swamp, {card: Walking Corpse, as: a}, {card: Walking Corpse, as: b}, {card: Grizzly Bears, as: g}]}, B: {battlefield: [{card: Reclamation, as: c}]}}
play: [{attack: [[a, B], [b, B], [g, B]]}, {advance: main2}]
always: count(type="land") == 0 and B.life == 14
---
id: new1b-8
title: Grist is a creature spell
source: Grist, the Hunger Tide ruling of 2021-06-18
board: {A: {mana: enough, hand: [{card: "Grist, the Hunger Tide", as: c}]}, B: {mana: enough, hand: [Essence Scatter]}}
play: [{cast: c, hold: true}, {cast: Essence Scatter, targets: [c]}]
always: c.zone == "graveyard" and c.is_a("insect")
---
id: new1b-8b
title: The process repeats without Grist
source: Grist, the Hunger Tide ruling of 2021-06-18
board: {A: {battlefield: [{card: "Grist, the Hunger Tide", as: c}], library: [{card: "Grist, the Hunger Tide", as: d}, Island, Island]}}
play: [{activate: c, ability: 1, hold: true}, {exile: c}]
always: count(type="Insect") == 2 and count(zone="library", owner=A) == 1
---
id: new1b-9
title: The damage caps the free spell
source: Text of Buster Sword
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Buster Sword, as: c, attached: b}], hand: [{card: Serra Angel, as: s}, {card: Colossal Dreadmaw, as: d}]}}
play: [{attack: [[b, B]]}, {advance: main2}]
exactly: {of: '(s.zone, d.zone)', are: ['("hand", "hand")', '("battlefield", "hand")']}
---
id: new1b-10
title: The top card can be cast only while the Materia is worn
source: Text of Summoning Materia
board: {A: {mana: enough, battlefield: [{card: Summoning Materia, as: c}, {card: Grizzly Bears, as: b}], library: [{card: Hill Giant, as: g}, Island]}}
play: [{cast: g, illegal: true}, {activate: c, targets: [b]}, {cast: g}, {activate: b}]
always: g.zone == "battlefield" and A.pool == "G" and b.power == 4
---
id: new1b-11
title: The stolen creature can be thrown
source: Grab the Reins ruling of 2004-12-01
board: {A: {mana: enough, hand: [{card: Grab the Reins, as: c}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: c, modes: [1, 2], targets: [g, B]}]
always: g.zone == "graveyard" and B.life == 17
---
id: new1b-12
title: A Guard that died in combat leaves no Deserter
source: Kjeldoran Home Guard ruling of 2008-10-01
board: {A: {battlefield: [{card: Kjeldoran Home Guard, as: c}]}, B: {battlefield: [{card: Colossal Dreadmaw, as: d}]}}
play: [{attack: [[c, B]]}, {block: [[d, c]]}, {advance: main2}]
always: c.zone == "graveyard" and count(type="Deserter") == 0
---
id: new1b-12b
title: The Deserter comes though the Guard left in response
source: Kjeldoran Home Guard ruling of 2008-10-01
board: {A: {battlefield: [{card: Kjeldoran Home Guard, as: c}]}}
play: [{attack: [[c, B]]}, {advance: end_combat, hold: true}, {bounce: c}]
always: count(type="Deserter") == 1
---
id: new1b-13
title: The solved Case opens only the cards already buried
source: Text of Case of the Uneaten Feast
board: {A: {mana: enough, battlefield: [{card: Case of the Uneaten Feast, as: c, solved: true}, {card: Hill Giant, as: g}], graveyard: [{card: Grizzly Bears, as: b}]}}
play: [{activate: c}, {destroy: g}, {cast: g, illegal: true}, {cast: b}]
always: b.zone == "battlefield" and A.life == 20
---
id: new1b-14
title: A lone card goes to the hand
source: Ral, Izzet Viceroy ruling of 2018-10-05
board: {A: {battlefield: [{card: "Ral, Izzet Viceroy", as: c}], library: [{card: Island, as: i}]}}
play: [{activate: c, ability: 1}]
always: i.zone == "hand"
---
id: new1b-15
title: A goaded attacker hurts its controller
source: Text of Vengeful Ancestor
board: {A: {hand: [{card: Vengeful Ancestor, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{enter: c}, {advance: {turn: 2, step: attackers}}]
exactly: {of: '(b.attacking == A, B.life)', are: ['(True, 19)', '(False, 20)']}
---
id: new1b-16
title: A lost flip hands the Efreet to either opponent
source: Text of Fickle Efreet
players: [A, B, C]
board: {A: {battlefield: [{card: Fickle Efreet, as: c}]}}
play: [{attack: [[c, B]]}, {advance: main2}]
exactly: {of: 'c.controller', are: ['A', 'B', 'C']}
---
id: new1b-17
title: Each player decides alone whether to take a new hand
source: Sail into the West ruling of 2023-06-16
board: {A: {mana: enough, hand: [{card: Sail into the West, as: c}, Island]}, B: {hand: [Island]}}
play: [{cast: c}]
exactly: {of: '(count(zone="hand", owner=A), count(zone="hand", owner=B), c.zone)', are: ['(1, 1, "exile")', '(1, 1, "graveyard")', '(7, 1, "graveyard")', '(1, 7, "graveyard")', '(7, 7, "graveyard")']}
---
id: new1b-18
title: Free cycling makes X zero
source: Gavi, Nest Warden ruling of 2020-04-17
board: {A: {battlefield: [{card: "Gavi, Nest Warden", as: c}], hand: [{card: Shark Typhoon, as: s}]}}
play: [{activate: s, x: 2, illegal: true}, {activate: s}]
always: count(type="Shark") == 0 and count(zone="hand", owner=A) == 1
---
id: new1b-18b
title: A card cycled before Gavi came was the first
source: Gavi, Nest Warden ruling of 2020-04-17
board: {A: {mana: W, hand: [{card: "Gavi, Nest Warden", as: c}, {card: Secluded Steppe, as: s}, {card: Secluded Steppe, as: t}]}}
play: [{activate: s}, {enter: c}, {activate: t, illegal: true}]
always: t.zone == "hand"
---
id: new1b-19
title: The Glove gives one more combat and no third
source: Text of Genji Glove
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Genji Glove, as: c, attached: b}]}}
play: [{attack: [[b, B]]}, {advance: end_combat}, {attack: [[b, B]]}, {advance: end}]
always: B.life == 12 and b.tapped
---
id: new1b-20
title: A card buried in response may be picked
source: Deadbridge Chant ruling of 2013-04-15
step: end
active: B
board: {A: {battlefield: [{card: Deadbridge Chant, as: c}, {card: Grizzly Bears, as: b}], graveyard: [{card: Island, as: i}]}}
play: [{advance: {turn: 2, step: upkeep}, hold: true}, {destroy: b}]
exactly: {of: '(b.zone, i.zone)', are: ['("battlefield", "graveyard")', '("graveyard", "hand")']}
---
id: new1b-21
title: Riders and players are hit
source: Text of Borrowing the East Wind
board: {A: {mana: enough, hand: [{card: Borrowing the East Wind, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Shu Cavalry, as: s}]}}
play: [{cast: c, x: 2}]
always: s.zone == "graveyard" and b.damage == 0 and A.life == 18 and B.life == 18
---
id: new1b-22
title: The last controller counts and not the owner
source: Sarulf, Realm Eater ruling of 2021-02-05
board: {A: {battlefield: [{card: "Sarulf, Realm Eater", as: c}, {card: Hill Giant, as: g, owner: B}]}, B: {battlefield: [{card: Grizzly Bears, as: b, owner: A}]}}
play: [{destroy: g}, {check: [c.power == 3]}, {destroy: b}]
always: c.power == 4
---
id: new1b-22b
title: With Sarulf gone nothing is exiled
source: Sarulf, Realm Eater ruling of 2021-02-05
step: end
active: B
board: {A: {battlefield: [{card: "Sarulf, Realm Eater", as: c, counters: {"+1/+1": 2}}]}, B: {battlefield: [{card: Ornithopter, as: o}]}}
play: [{advance: {turn: 2, step: upkeep}, hold: true}, {bounce: c}]
always: o.zone == "battlefield"
---
id: new1b-23
title: The flier may crash at the end step
source: Text of Goblin Kites
board: {A: {mana: enough, battlefield: [{card: Goblin Kites, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c, targets: [b]}, {check: ['b.has("flying")']}, {advance: end}]
exactly: {of: '(b.zone, c.zone)', are: ['("graveyard", "battlefield")', '("battlefield", "battlefield")']}
---
id: new1b-24
title: The wearer's controller throws the Trident
source: Surestrike Trident ruling of 2004-12-01
board: {A: {battlefield: [{card: Hill Giant, as: g}]}, B: {battlefield: [{card: Surestrike Trident, as: c, attached: g}]}}
play: [{activate: g, targets: [B]}]
always: B.life == 17 and c.attached_to == None and c.zone == "battlefield"
---
id: new1b-25
title: The land and the creature arrive together
source: Sword of Hearth and Home ruling of 2021-06-18
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Sword of Hearth and Home, as: c, attached: b}], library: [{card: Forest, as: f}]}, B: {battlefield: [{card: Steppe Lynx, as: l, owner: A, tapped: true}]}}
play: [{attack: [[b, B]]}, {advance: main2}]
always: implies(l.new_object and f.zone == "battlefield", l.controller == A and l.power == 2)
---
id: new1b-25b
title: A creature that returns with the land sees it enter
source: Sword of Hearth and Home ruling of 2021-06-18
board: {A: {battlefield: [{card: Steppe Lynx, as: l}, {card: Sword of Hearth and Home, as: c, attached: l}], library: [{card: Forest, as: f}]}}
play: [{attack: [[l, B]]}, {advance: main2}]
exactly: {of: '(l.new_object, f.zone, l.power)', are: ['(True, "battlefield", 2)', '(True, "library", 0)', '(False, "battlefield", 4)', '(False, "library", 2)']}
---
id: new1b-26
title: Only an opponent's spell is sent back
source: Text of Sink into Stupor
board: {A: {mana: enough, hand: [{card: Sink into Stupor, as: c}, {card: Lightning Bolt, as: l}]}, B: {mana: enough, hand: [{card: Shock, as: s}]}}
play: [{cast: l, targets: [B], hold: true}, {cast: s, targets: [A], hold: true}, {cast: c, targets: [l], illegal: true, hold: true}, {cast: c, targets: [s]}]
always: s.zone == "hand" and A.life == 20 and B.life == 17
---
id: new1b-27
title: The lands come and the vote does nothing
source: Text of Path of the Animist
board: {A: {mana: enough, hand: [{card: Path of the Animist, as: c}], library: [Forest, Island]}}
play: [{cast: c}]
exactly: {of: '(count(type="land"), count(tapped=True))', are: ['(0, 0)', '(1, 1)', '(2, 2)']}
---
id: new1b-28
title: Any split of the four can be taken
source: Text of Sauron's Ransom
board: {A: {mana: enough, hand: [{card: Sauron's Ransom, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c}]
exactly: {of: '(count(zone="hand", owner=A), count(zone="graveyard", owner=A), b.ring_bearer)', are: ['(0, 5, True)', '(1, 4, True)', '(2, 3, True)', '(3, 2, True)', '(4, 1, True)']}
---
id: new1b-29
title: A lead in lands lost in response spares the player
source: Rivalry ruling of 2004-10-04
step: end
active: B
board: {A: {battlefield: [{card: Rivalry, as: c}, {card: Forest, as: f}, Forest]}, B: {battlefield: [Island]}}
play: [{advance: {turn: 2, step: upkeep}, hold: true}, {destroy: f}]
always: A.life == 20 and c.triggered == 1
---
id: new1b-30
title: A revealed land stays on top
source: Killer Instinct ruling of 2006-02-01
step: end
active: B
board: {A: {battlefield: [{card: Killer Instinct, as: c}], library: [{card: Island, as: i}, Forest]}}
play: [{advance: {turn: 2, step: upkeep}}]
always: i.zone == "library" and c.zone == "battlefield"
---
id: new1b-30b
title: The creature is hasty and then sacrificed
source: Text of Killer Instinct
step: end
active: B
board: {A: {battlefield: [{card: Killer Instinct, as: c}], library: [{card: Grizzly Bears, as: b}, Forest]}}
play: [{advance: {turn: 2, step: upkeep}}, {attack: [[b, B]]}, {advance: end}]
always: b.zone == "graveyard" and B.life == 18
---
id: new1b-31
title: The size follows the counters
source: Chimeric Mass ruling of 2011-01-01
board: {A: {mana: enough, battlefield: [{card: Chimeric Mass, as: c, counters: {charge: 2}}]}}
play: [{activate: c}, {add_counters: c, kind: charge, amount: 1}]
always: c.power == 3
---
id: new1b-31b
title: A second activation overrides a set size
source: Chimeric Mass ruling of 2011-01-01
board: {A: {mana: enough, battlefield: [{card: Chimeric Mass, as: c, counters: {charge: 3}}], hand: [{card: Giant Growth, as: g}, {card: Diminish, as: d}]}}
play: [{activate: c}, {cast: g, targets: [c]}, {cast: d, targets: [c]}, {check: [c.power == 4]}, {activate: c}]
always: c.power == 6
---
id: new1b-32
title: Damage does nothing to a player with no library
source: Crumbling Sanctuary ruling of 2004-10-04
board: {A: {mana: enough, battlefield: [{card: Crumbling Sanctuary, as: c}], hand: [{card: Lightning Bolt, as: l}]}, B: {library: []}}
play: [{cast: l, targets: [B]}]
always: B.life == 20 and B.in_game
---
id: new1b-33
title: Only what was hurt this turn can be pricked
source: Text of Needle Drop
board: {A: {mana: enough, hand: [{card: Needle Drop, as: c}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [B], illegal: true}, {damage: B}, {cast: c, targets: [g], illegal: true}, {cast: c, targets: [B]}]
always: B.life == 18 and count(zone="hand", owner=A) == 1
---
id: new1b-34
title: Creatures that stayed home untap too
source: Combat Celebrant ruling of 2017-04-18
board: {A: {battlefield: [{card: Combat Celebrant, as: c}, {card: Grizzly Bears, as: b, tapped: true}]}}
play: [{attack: [[c, B]]}]
exactly: {of: '(b.tapped, c.tapped)', are: ['(True, True)', '(False, True)']}
---
id: new1b-35
title: An indestructible Horror deals no damage
source: Cosmic Horror ruling of 2013-07-01
step: end
active: B
board: {A: {battlefield: [{card: Cosmic Horror, as: c}, {card: Darksteel Plate, attached: c}]}}
play: [{advance: {turn: 2, step: upkeep}}]
always: A.life == 20 and c.zone == "battlefield"
---
id: new1b-35b
title: A Horror destroyed into exile still hurts
source: Text of Cosmic Horror
step: end
active: B
board: {A: {battlefield: [{card: Cosmic Horror, as: c}, Rest in Peace]}}
play: [{advance: {turn: 2, step: upkeep}}]
always: A.life == 13 and c.zone == "exile"
---
id: new1b-36
title: Cards exiled by the front face are played by the back
source: Jacob Hauken, Inspector ruling of 2021-11-19
board: {A: {mana: UUUUUU, battlefield: [{card: "Jacob Hauken, Inspector", as: c}], library: [{card: Colossal Dreadmaw, as: d}, Island]}}
play: [{activate: c}, {cast: d}, {check: ['d.zone == "battlefield"']}]
always: c.name == "Hauken's Insight"
---
id: new1b-37
title: A copy has the ability but not its effect
source: Gigantoplasm ruling of 2015-11-04
board: {A: {mana: enough, hand: [{card: Gigantoplasm, as: c}, {card: Clone, as: k}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c}, {activate: c, x: 4}, {destroy: b}, {cast: k}, {activate: k, x: 5, hold: true}, {check: [k.power == 2]}, {resolve: all}]
always: c.power == 4 and k.power == 5
---
id: new1b-38
title: Seven charges make a flier
source: Text of Pinnacle Kill-Ship
board: {A: {battlefield: [{card: Pinnacle Kill-Ship, as: c, counters: {charge: 1}}, {card: Colossal Dreadmaw, as: d}]}}
play: [{check: ['not c.is_a("creature")']}, {activate: c}]
always: c.power == 7 and c.has("flying") and d.tapped
---
id: new1b-39
title: Two Auras give vigilance and no trample
source: Text of Timber Paladin
board: {A: {battlefield: [{card: Timber Paladin, as: c}, {card: Holy Strength, attached: c}]}, B: {battlefield: [{card: Holy Strength, attached: c}]}}
always: c.power == 7 and c.has("vigilance") and not c.has("trample")
---
id: new1b-40
title: The opponent's Wall feeds the caster
source: Glyph of Life ruling of 2004-10-04
board: {A: {mana: enough, hand: [{card: Glyph of Life, as: c}], battlefield: [{card: Hill Giant, as: g}]}, B: {battlefield: [{card: Wall of Stone, as: w}]}}
play: [{cast: c, targets: [w]}, {attack: [[g, B]]}, {block: [[w, g]]}, {advance: main2}]
always: A.life == 23 and w.damage == 3 and B.life == 20
---
id: new1b-41
title: Two of their cards become our Cybermen
source: Text of Cybership
board: {A: {battlefield: [{card: Cybership, as: c}, Colossal Dreadmaw]}, B: {library: [{card: Island, as: i}, {card: Lightning Bolt, as: l}, Forest]}}
play: [{activate: c}, {attack: [[c, B]]}, {advance: main2}]
always: i.controller == A and l.power == 2 and l.face_down and l.is_a("artifact") and i.is_a("cyberman") and not i.is_a("land")
---
id: new1b-42
title: The Effigy counts the colours of its materials
source: Text of Sunbird Standard
board: {A: {mana: CCCCC, battlefield: [{card: Sunbird Standard, as: c, tapped: true}], graveyard: [Watchwolf]}}
play: [{activate: c, ability: 2}, {activate: c}]
always: c.power == 2 and A.pool == "WG"
---
id: new1b-43
title: A counterspell fails but does the rest
source: Thought Distortion ruling of 2019-07-12
board: {A: {mana: enough, hand: [{card: Thought Distortion, as: c}]}, B: {mana: enough, hand: [{card: Dismiss, as: d}, {card: Grizzly Bears, as: b}], graveyard: [{card: Shock, as: s}], library: [{card: Island, as: i}]}}
play: [{cast: c, targets: [B], hold: true}, {cast: d, targets: [c]}]
always: d.zone == "exile" and s.zone == "exile" and b.zone == "hand" and i.zone == "hand"
---
id: new1b-44
title: The power it last had sets the budget
source: Moorland Rescuer ruling of 2021-09-24
board: {A: {battlefield: [{card: Moorland Rescuer, as: c, counters: {"+1/+1": 2}}], graveyard: [{card: Colossal Dreadmaw, as: d}, {card: Grizzly Bears, as: b}]}}
play: [{destroy: c}]
exactly: {of: '(d.zone, b.zone, c.zone)', are: ['("battlefield", "graveyard", "exile")', '("graveyard", "battlefield", "exile")', '("graveyard", "graveyard", "exile")']}
---
id: new1b-45
title: A token Spot returns nothing
source: The Spot, Living Portal ruling of 2025-09-19
board: {A: {battlefield: [{card: "The Spot, Living Portal", as: c, token: true}]}, B: {exile: [{card: Grizzly Bears, as: b, exiled_with: c}]}}
play: [{destroy: c}]
always: b.zone == "exile"
---
id: new1b-45b
title: Both exiled cards go home
source: Text of The Spot, Living Portal
board: {A: {hand: [{card: "The Spot, Living Portal", as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}], graveyard: [{card: Hill Giant, as: g}]}}
play: [{enter: c}, {destroy: c}]
always: implies(c.zone == "library", b.zone != "exile" and g.zone != "exile" and (g.zone == "hand") == g.new_object)
---
id: new1b-46
title: Learning rummages or fetches a Lesson
source: Text of Overgrown Arch
board: {A: {mana: enough, battlefield: [{card: Overgrown Arch, as: c}], hand: [{card: Island, as: i}], sideboard: [{card: Environmental Sciences, as: e}]}}
play: [{activate: c, ability: 2}]
exactly: {of: '(i.zone, e.zone == "hand", count(zone="hand", owner=A))', are: ['("hand", False, 1)', '("graveyard", False, 1)', '("hand", True, 2)']}
---
id: new1b-47
title: With no creature found the Aura falls off
source: Shifting Shadow ruling of 2017-08-25
step: end
active: B
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Shifting Shadow, as: c, attached: b}], library: [2 Island]}}
play: [{advance: {turn: 2, step: upkeep}}]
always: b.zone == "graveyard" and c.zone == "graveyard" and count(zone="library", owner=A) == 2
---
id: new1b-47b
title: The Aura moves to the creature found
source: Text of Shifting Shadow
step: end
active: B
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Shifting Shadow, as: c, attached: b}], library: [Island, {card: Hill Giant, as: g}, Forest]}}
play: [{advance: {turn: 2, step: upkeep}}]
always: b.zone == "graveyard" and c.attached_to == g and g.has("haste")
---
id: new1b-48
title: A shared card type is not enough
source: Return from Extinction ruling of 2019-06-14
board: {A: {mana: enough, hand: [{card: Return from Extinction, as: c}], graveyard: [{card: Ornithopter, as: o}, {card: Memnite, as: m}, {card: Grizzly Bears, as: b}, {card: Runeclaw Bear, as: r}]}}
play: [{cast: c, modes: [2], targets: [o, m], illegal: true}, {cast: c, modes: [2], targets: [b, r]}]
always: b.zone == "hand" and r.zone == "hand"
---
id: new1b-48b
title: One of the pair still returns
source: Return from Extinction ruling of 2019-06-14
board: {A: {mana: enough, hand: [{card: Return from Extinction, as: c}], graveyard: [{card: Grizzly Bears, as: b}, {card: Runeclaw Bear, as: r}]}}
play: [{cast: c, modes: [2], targets: [b, r], hold: true}, {exile: b}]
always: r.zone == "hand"
---
id: new1b-49
title: Ripple casts a namesake
source: Text of Surging Flame
board: {A: {mana: enough, hand: [{card: Surging Flame, as: c}], library: [Island, {card: Surging Flame, as: d}, 3 Forest]}}
play: [{cast: c, targets: [B]}]
exactly: {of: '(A.life + B.life, d.zone)', are: ['(38, "library")', '(36, "graveyard")']}
---
id: new1b-50
title: A namesake that arrives in response stops the draw
source: Guardian Project ruling of 2019-01-25
board: {A: {battlefield: [{card: Guardian Project, as: c}], hand: [{card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}]}}
play: [{enter: a, hold: true}, {enter: b}]
always: count(zone="hand", owner=A) == 0 and c.triggered == 1
---
id: new1b-50b
title: A creature that dies in response is its own namesake
source: Guardian Project ruling of 2019-01-25
board: {A: {battlefield: [{card: Guardian Project, as: c}], hand: [{card: Grizzly Bears, as: a}]}}
play: [{enter: a, hold: true}, {destroy: a}]
always: count(zone="hand", owner=A) == 0
---
id: new1b-50c
title: A creature that flickers in response draws once
source: Guardian Project ruling of 2019-01-25
board: {A: {mana: enough, battlefield: [{card: Guardian Project, as: c}], hand: [{card: Grizzly Bears, as: a}, {card: Cloudshift, as: s}]}}
play: [{enter: a, hold: true}, {cast: s, targets: [a]}]
always: count(zone="hand", owner=A) == 1
---
id: new1b-51
title: A lord and its subject are counted before either goes
source: Phyrexian Dreadnought ruling of 2004-10-04
board: {A: {hand: [{card: Phyrexian Dreadnought, as: c}], battlefield: [{card: Elvish Archdruid, as: e}, {card: Llanowar Elves, as: l, counters: {"+1/+1": 8}}]}}
play: [{enter: c}]
always: implies(c.zone == "battlefield", e.zone == "graveyard" and l.zone == "graveyard")
---
id: new1b-51b
title: With too little power the Dreadnought goes
source: Phyrexian Dreadnought ruling of 2013-04-15
board: {A: {hand: [{card: Phyrexian Dreadnought, as: c}], battlefield: [Colossal Dreadmaw]}}
play: [{enter: c}]
always: c.zone == "graveyard"
---
id: new1b-52
title: An empty graveyard is exchanged too
source: Morality Shift ruling of 2004-10-04
board: {A: {mana: enough, hand: [{card: Morality Shift, as: c}], library: [3 Island]}}
play: [{cast: c}]
always: count(zone="library", owner=A) == 0 and count(zone="graveyard", owner=A) == 4
---
id: new1b-53
title: Banding comes as the trigger resolves
source: Wall of Caltrops ruling of 2004-10-04
board: {A: {battlefield: [{card: Hill Giant, as: g}]}, B: {battlefield: [{card: Wall of Caltrops, as: c}, {card: Wall of Stone, as: w}]}}
play: [{attack: [[g, B]]}, {block: [[c, g], [w, g]], hold: true}, {check: ['not c.has("banding")']}, {resolve: all}]
always: c.has("banding")
---
id: new1b-54
title: A gain land enters untapped and gains nothing
source: Blood Sun ruling of 2018-01-19
board: {A: {battlefield: [{card: Blood Sun, as: c}], hand: [{card: Tranquil Cove, as: t}]}}
play: [{land: t}, {activate: t}]
always: A.life == 20 and A.mana() == 1
---
id: new1b-55
title: Arcane spells and Spirits cannot touch it
source: Text of Kitsune Riftwalker
board: {A: {mana: enough, hand: [{card: Glacial Ray, as: r}], battlefield: [{card: Kitsune Riftwalker, as: c}]}, B: {battlefield: [{card: Kami of Old Stone, as: k}]}}
play: [{cast: r, targets: [c], illegal: true}, {attack: [[c, B]]}, {block: [[k, c]], illegal: true}, {advance: main2}]
always: B.life == 18
---
id: new1b-56
title: Only the empty hand gives life
source: Text of Cruel Grimnarch
players: [A, B, C]
board: {A: {hand: [{card: Cruel Grimnarch, as: c}], battlefield: [Rest in Peace]}, B: {hand: [{card: Island, as: i}]}}
play: [{enter: c}]
always: A.life == 24 and i.zone == "exile"
---
id: new1b-57
title: Cycling an artifact card can be copied
source: Tawnos, Urza's Apprentice ruling of 2018-07-13
board: {A: {mana: enough, battlefield: [{card: "Tawnos, Urza's Apprentice", as: c}], hand: [{card: Glassdust Hulk, as: g}]}}
play: [{activate: g, hold: true}, {activate: c}]
always: count(zone="hand", owner=A) == 2
---
id: new1b-58
title: The creature's controller ventures
source: Text of Fly
board: {A: {battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Fly, as: c, attached: b}]}}
play: [{attack: [[b, B]]}, {advance: main2}]
always: b.has("flying") and (A.is_in("Lost Mine of Phandelver") or A.is_in("Tomb of Annihilation") or A.is_in("Dungeon of the Mad Mage"))
---
id: new1b-59
title: Two graveyards go and a third stays
source: Text of Thraben Charm
players: [A, B, C]
board: {A: {mana: enough, hand: [{card: Thraben Charm, as: c}], graveyard: [{card: Island, as: i}]}, B: {graveyard: [{card: Forest, as: f}]}, C: {graveyard: [{card: Swamp, as: s}]}}
play: [{cast: c, modes: [3], targets: [A, B, none]}]
always: i.zone == "exile" and f.zone == "exile" and s.zone == "graveyard" and c.zone == "graveyard"
---
id: new1b-60
title: A tie for white shrinks the Djinn
source: Text of Ruham Djinn
board: {A: {battlefield: [{card: Ruham Djinn, as: c}, Grizzly Bears], hand: [{card: Grizzly Bears, as: b}]}}
play: [{check: [c.power == 3]}, {enter: b}]
always: c.power == 5
---
id: new1b-61
title: The tax outlasts the Saga and spares creatures
source: Elspeth Conquers Death ruling of 2020-01-24
board: {A: {battlefield: [{card: Elspeth Conquers Death, as: c, counters: {lore: 1}}]}, B: {mana: RR, hand: [{card: Lightning Bolt, as: l}]}}
play: [{add_counters: c, kind: lore, amount: 1}, {destroy: c}, {cast: l, targets: [A], illegal: true}]
always: A.life == 20
---
id: new1b-61b
title: Either counter may go on a creature
source: Elspeth Conquers Death ruling of 2020-01-24
board: {A: {battlefield: [{card: Elspeth Conquers Death, as: c, counters: {lore: 2}}], graveyard: [{card: Grizzly Bears, as: b}]}}
play: [{add_counters: c, kind: lore, amount: 1}]
exactly: {of: '(b.power, b.counters("loyalty"))', are: ['(3, 0)', '(2, 1)']}
---
id: new1b-62
title: Life buys cards and the excess is exiled
source: Text of Necrodominance
board: {A: {life: 3, battlefield: [{card: Necrodominance, as: c}], hand: [5 Island]}}
play: [{advance: {turn: 2, step: upkeep}}]
always: not A.in_game or (count(zone="hand", owner=A) == 5 and count(zone="exile", owner=A) == 3 - A.life and count(zone="graveyard", owner=A) == 0)
---
id: new1b-63
title: The feather outlasts its giver
source: Aven Mimeomancer ruling of 2009-05-01
step: end
active: B
board: {A: {battlefield: [{card: Aven Mimeomancer, as: c}]}, B: {battlefield: [{card: Colossal Dreadmaw, as: d}]}}
play: [{advance: {turn: 2, step: upkeep}}, {destroy: c}]
exactly: {of: '(d.power, d.has("flying"), d.has("trample"))', are: ['(3, True, True)', '(6, False, True)']}
---
id: new1b-64
title: The library is counted once
source: Invincible Hymn ruling of 2008-10-01
board: {A: {mana: enough, hand: [{card: Invincible Hymn, as: c}], library: [7 Island]}}
play: [{cast: c}, {draw: A}]
always: A.life == 7
---
id: new1b-65
title: Each repeat takes another creature from each player
source: Season of Loss ruling of 2024-07-26
board: {A: {mana: enough, hand: [{card: Season of Loss, as: c}], battlefield: [2 Grizzly Bears]}, B: {battlefield: [2 Hill Giant]}}
play: [{cast: c, modes: [1, 1, 3]}]
always: count(type="creature") == 0 and B.life == 18
---
id: new1b-66
title: Kaya's last ability fails if it costs her the last loyalty
source: Kaya, Bane of the Dead ruling of 2019-05-03
board: {A: {battlefield: [{card: "Kaya, Bane of the Dead", as: c, counters: {loyalty: 3}}]}, B: {battlefield: [{card: Gladecover Scout, as: s}]}}
play: [{activate: c, targets: [s]}]
always: s.zone == "battlefield" and c.zone == "graveyard"
---
id: new1b-67
title: Mutating fetches a tapped land
source: Text of Migratory Greathorn
board: {A: {mana: GGG, hand: [{card: Migratory Greathorn, as: c}], battlefield: [{card: Grizzly Bears, as: b}], library: [{card: Forest, as: f}]}}
play: [{cast: c, using: mutate, targets: [b]}]
exactly: {of: '(f.zone, count(type="creature"), count(tapped=True))', are: ['("battlefield", 1, 1)', '("library", 1, 0)']}
---
id: new1b-68
title: The Room sees those that die with it
source: Funeral Room ruling of 2024-09-20
board: {A: {battlefield: [{card: Funeral Room, as: c}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{destroy: [c, b, g]}]
always: A.life == 22 and B.life == 18
---
id: new1b-69
title: The tapped creature's power is read on resolution
source: Text of Unerring Sling
active: B
board: {A: {mana: enough, battlefield: [{card: Unerring Sling, as: c}, {card: Grizzly Bears, as: b}], hand: [{card: Giant Growth, as: g}]}, B: {battlefield: [{card: Mahamoti Djinn, as: d}]}}
play: [{attack: [[d, A]]}, {activate: c, targets: [d], hold: true}, {cast: g, targets: [b]}]
always: d.damage == 5
---
id: new1b-70
title: Foraging a Food makes a Squirrel in time for the counter
source: Text of Camellia, the Seedmiser
board: {A: {mana: CC, battlefield: [{card: "Camellia, the Seedmiser", as: c}, {card: Gingerbrute, as: g}]}}
play: [{activate: c}]
always: g.zone == "graveyard" and c.power == 3 and sum(o.power for o in objects(token=True)) == 2
---
id: new1b-71
title: The attackers' powers are added
source: Text of Vulpine Harvester
board: {A: {battlefield: [{card: Vulpine Harvester, as: c}, {card: Vulpine Harvester, as: d}, {card: Grizzly Bears, as: b}], graveyard: [{card: Wurmcoil Engine, as: w}]}}
play: [{attack: [[c, B], [d, B]]}]
always: w.zone == "battlefield"
---
id: new1b-71b
title: Other attackers add nothing
source: Text of Vulpine Harvester
board: {A: {battlefield: [{card: Vulpine Harvester, as: c}, {card: Colossal Dreadmaw, as: d}], graveyard: [{card: Wurmcoil Engine, as: w}]}}
play: [{attack: [[c, B], [d, B]]}]
always: w.zone == "graveyard"
---
id: new1b-72
title: Control ends when Rubinia leaves
source: Rubinia Soulsinger ruling of 2009-10-01
board: {A: {battlefield: [{card: Rubinia Soulsinger, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: c, targets: [b]}, {check: [b.controller == A]}, {bounce: c}]
always: b.controller == B
---
id: new1b-72b
title: A moment untapped in response spoils the theft
source: Rubinia Soulsinger ruling of 2009-10-01
board: {A: {battlefield: [{card: Rubinia Soulsinger, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: c, targets: [b], hold: true}, {untap: c, hold: true}, {tap: c}]
always: b.controller == B
---
id: new1b-73
title: Everything that can must block the hunter
source: Text of Revenge of the Hunted
board: {A: {mana: enough, hand: [{card: Revenge of the Hunted, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Hill Giant, as: g}, {card: Savannah Lions, as: l}]}}
play: [{cast: c, targets: [b]}, {attack: [[b, B]]}, {block: [[g, b]], illegal: true}, {block: [[g, b], [l, b]]}]
always: b.power == 8
---
id: new1b-74
title: The Wall blocks a shadow
source: Aetherflame Wall ruling of 2006-09-25
board: {A: {battlefield: [{card: Soltari Foot Soldier, as: s}]}, B: {battlefield: [{card: Aetherflame Wall, as: c}]}}
play: [{attack: [[s, B]]}, {block: [[c, s]]}]
always: c.blocking == [s]
---
id: new1b-74b
title: With shadow of its own the Wall blocks nothing
source: Aetherflame Wall ruling of 2006-09-25
tags: [no-verdict]
board: {A: {mana: enough, hand: [{card: Shadow Rift, as: r}], battlefield: [{card: Soltari Foot Soldier, as: s}, {card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Aetherflame Wall, as: c}]}}
play: [{cast: r, targets: [c]}, {attack: [[s, B], [b, B]]}, {block: [[c, s]], illegal: true}, {block: [[c, b]], illegal: true}, {advance: main2}]
always: B.life == 17
---
id: new1b-75
title: A library with no spell comes back whole
source: Gríma, Saruman's Footman ruling of 2023-06-16
board: {A: {battlefield: [{card: "Gríma, Saruman's Footman", as: c}]}, B: {library: [3 Island]}}
play: [{attack: [[c, B]]}, {advance: main2}]
always: count(zone="library", owner=B) == 3 and count(zone="exile", owner=B) == 0
---
id: new1b-75b
title: A card that is not cast goes back
source: Gríma, Saruman's Footman ruling of 2023-06-16
board: {A: {battlefield: [{card: "Gríma, Saruman's Footman", as: c}]}, B: {library: [Island, {card: Divination, as: d}, Forest]}}
play: [{attack: [[c, B]]}, {advance: main2}]
exactly: {of: '(d.zone, count(zone="hand", owner=A), count(zone="library", owner=B))', are: ['("library", 0, 3)', '("graveyard", 2, 2)']}
---
id: new1b-76
title: Damage to another player pays for a search
source: Text of Night Dealings
board: {A: {mana: enough, battlefield: [{card: Night Dealings, as: c}, {card: Grizzly Bears, as: b}], library: [{card: Watchwolf, as: w}, {card: Hill Giant, as: g}]}}
play: [{damage: A, from: b}, {attack: [[b, B]]}, {advance: main2}, {activate: c, x: 3, illegal: true}, {activate: c, x: 2}]
exactly: {of: '(w.zone, g.zone)', are: ['("hand", "library")', '("library", "library")']}
---
id: new1b-77
title: Any blood counter in exile serves
source: Rayami, First of the Fallen ruling of 2019-08-23
board: {A: {battlefield: [{card: "Rayami, First of the Fallen", as: c}]}, B: {exile: [{card: Serra Angel, counters: {blood: 1}}, Typhoid Rats]}}
always: c.has("flying") and c.has("vigilance") and not c.has("deathtouch")
---
id: new1b-77b
title: Those that die with Rayami are exiled too
source: Rayami, First of the Fallen ruling of 2019-08-23
tags: [no-verdict]
board: {A: {battlefield: [{card: "Rayami, First of the Fallen", as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{destroy: [c, b]}]
always: b.zone == "exile" and b.counters("blood") == 1 and c.counters("blood") == 1
---
id: new1b-78
title: X is zero and the life is the spell's mana value
source: Bismuth Mindrender ruling of 2024-06-07
board: {A: {battlefield: [{card: Bismuth Mindrender, as: c}]}, B: {library: [Island, {card: Blaze, as: z}, Forest]}}
play: [{attack: [[c, B]]}, {advance: main2}]
exactly: {of: '(z.zone, A.life, B.life)', are: ['("exile", 20, 16)', '("graveyard", 19, 16)']}
---
id: new1b-79
title: Slicer is lent or converts
source: Text of Slicer, Hired Muscle
board: {A: {battlefield: [{card: "Slicer, Hired Muscle", as: c, tapped: true}]}}
play: [{advance: {turn: 2, step: upkeep}}, {sacrifice: c}]
exactly: {of: 'c.zone', are: ['"battlefield"', '"graveyard"']}
---
id: new1b-80
title: With every target gone no life is gained
source: Turn the Earth ruling of 2021-09-24
board: {A: {mana: enough, hand: [{card: Turn the Earth, as: c}]}, B: {graveyard: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [b, none], hold: true}, {exile: b}]
always: A.life == 20
---
id: new1b-80b
title: With no target nobody shuffles
source: Turn the Earth ruling of 2021-09-24
board: {A: {mana: enough, hand: [{card: Turn the Earth, as: c}], battlefield: [{card: Cosi's Trickster, as: t}]}, B: {graveyard: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [none]}]
always: A.life == 22 and t.triggered == 0
---
id: new1b-80c
title: Two cards make one shuffle
source: Turn the Earth ruling of 2021-09-24
board: {A: {mana: enough, hand: [{card: Turn the Earth, as: c}], battlefield: [{card: Cosi's Trickster, as: t}]}, B: {graveyard: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [b, g, none]}]
always: t.triggered == 1 and b.zone == "library" and g.zone == "library"
---
id: new1b-81
title: Jump-start discards and exiles
source: Text of Start the TARDIS
board: {A: {mana: enough, graveyard: [{card: Start the TARDIS, as: c}], hand: [{card: Island, as: i}]}}
play: [{cast: c}]
always: c.zone == "exile" and i.zone == "graveyard" and count(zone="hand", owner=A) == 1
---
id: new1b-82
title: Kicked it cannot be answered
source: Molten Disaster ruling of 2007-05-01
board: {A: {mana: enough, hand: [{card: Molten Disaster, as: c}]}, B: {mana: enough, hand: [{card: Lightning Bolt, as: l}], battlefield: [{card: Serra Angel, as: s}]}}
play: [{cast: c, x: 2, using: kicker, hold: true}, {cast: l, targets: [A], illegal: true, hold: true}, {resolve: all}, {cast: l, targets: [A]}]
always: A.life == 15 and s.damage == 0
---
id: new1b-83
title: Blocks already made cost nothing
source: War Cadence ruling of 2004-10-04
tags: [no-verdict]
board: {A: {mana: enough, battlefield: [{card: War Cadence, as: c}, {card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Wall of Stone, as: w}]}}
play: [{attack: [[b, B]]}, {block: [[w, b]]}, {activate: c, x: 2}, {advance: main2}]
always: B.life == 20
---
id: new1b-83b
title: Each blocker costs X
source: Text of War Cadence
tags: [no-verdict]
board: {A: {mana: enough, battlefield: [{card: War Cadence, as: c}, {card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Wall of Stone, as: w}, {card: Wall of Stone, as: v}, 3 Island]}}
play: [{activate: c, x: 2}, {attack: [[b, B]]}, {block: [[w, b], [v, b]], illegal: true}, {block: [[w, b]]}]
always: count(type="land", tapped=True) == 2
---
id: new1b-84
title: Each discard spares its player one damage
source: Text of Mind Bomb
board: {A: {mana: enough, hand: [{card: Mind Bomb, as: c}, Island]}, B: {hand: [2 Forest]}}
play: [{cast: c}]
always: A.life == 18 - count(zone="hand", owner=A) and B.life == 19 - count(zone="hand", owner=B)
---
id: new1b-85
title: The hidden card stays known after the Saga goes
source: The Dragon-Kami Reborn ruling of 2022-02-18
board: {A: {hand: [{card: The Dragon-Kami Reborn, as: c}], library: [{card: Colossal Dreadmaw, as: d}]}}
play: [{enter: c}, {destroy: c}]
always: d.zone == "exile" and d.visible_to(A) and not d.visible_to(B)
---
id: new1b-85b
title: The Egg hatches the hidden creature
source: Text of The Dragon-Kami Reborn
board: {A: {hand: [{card: The Dragon-Kami Reborn, as: c}], library: [{card: Colossal Dreadmaw, as: d}]}}
play: [{enter: c}, {add_counters: c, kind: lore, amount: 2}, {destroy: c}]
exactly: {of: 'd.zone', are: ['"exile"', '"battlefield"']}
---
id: new1b-86
title: Damage at different times is not added
source: Deus of Calamity ruling of 2008-05-01
board: {A: {battlefield: [{card: Deus of Calamity, as: c}]}, B: {battlefield: [{card: Island, as: i}]}}
play: [{damage: B, from: c, amount: 3}, {damage: B, from: c, amount: 3}, {check: ['i.zone == "battlefield"']}, {damage: B, from: c, amount: 6}]
always: i.zone == "graveyard"
---
id: new1b-87
title: The commander is cast in combat for nothing
source: Geode Golem ruling of 2018-07-13
format: commander
board: {A: {battlefield: [{card: Geode Golem, as: c}], command: [{card: Jedit Ojanen, as: j, commander: true}]}}
play: [{attack: [[c, B]]}, {advance: end_combat}]
exactly: {of: 'j.zone', are: ['"command"', '"battlefield"']}
---
id: new1b-87b
title: The tax is still due
source: Geode Golem ruling of 2018-07-13
format: commander
board: {A: {battlefield: [{card: Geode Golem, as: c}], command: [{card: Jedit Ojanen, as: j, commander: true, casts: 1}]}}
play: [{attack: [[c, B]]}, {advance: main2}]
always: j.zone == "command"
---
id: new1b-88
title: One creature of each opponent feeds it
source: Text of Havoc Eater
players: [A, B, C]
board: {A: {hand: [{card: Havoc Eater, as: c}]}, B: {battlefield: [Grizzly Bears, Hill Giant]}, C: {battlefield: [Colossal Dreadmaw]}}
play: [{enter: c}]
exactly: {of: 'c.counters("+1/+1")', are: ['0', '2', '3', '6', '8', '9']}
---
id: new1b-89
title: A defined toughness is read in the hand
source: Talara's Bane ruling of 2008-08-01
board: {A: {mana: enough, hand: [{card: Talara's Bane, as: c}]}, B: {hand: [{card: Maro, as: m}, 2 Island]}}
play: [{cast: c, targets: [B]}]
always: A.life == 23 and m.zone == "graveyard"
---
id: new1b-90
title: One Forest a turn
source: Titania, Nature's Force ruling of 2022-10-14
board: {A: {battlefield: [{card: "Titania, Nature's Force", as: c}], graveyard: [{card: Forest, as: f}, {card: Forest, as: g}, {card: Island, as: i}]}}
play: [{land: i, illegal: true}, {land: f}, {land: g, illegal: true}]
always: count(type="Elemental") == 2
---
id: new1b-91
title: The spell that destroys it reaches the graveyard
source: Festival of Embers ruling of 2024-07-26
board: {A: {mana: enough, battlefield: [{card: Festival of Embers, as: c}], hand: [{card: Disenchant, as: d}]}}
play: [{cast: d, targets: [c]}]
always: c.zone == "exile" and d.zone == "graveyard"
---
id: new1b-92
title: A match counters the spell and offers the revealed card
source: Text of Swindler's Scheme
active: B
board: {A: {battlefield: [{card: Swindler's Scheme, as: c}], library: [{card: Hill Giant, as: g}, Island]}, B: {mana: enough, hand: [{card: Grizzly Bears, as: b}]}}
play: [{cast: b}]
exactly: {of: '(b.zone, g.controller)', are: ['("battlefield", None)', '("graveyard", None)', '("graveyard", B)']}
---
id: new1b-93
title: Namesakes in both graveyards raise the price
source: Text of Rune Snag
board: {A: {mana: enough, hand: [{card: Rune Snag, as: c}], graveyard: [{card: Rune Snag, as: d}]}, B: {mana: RRRRRR, hand: [{card: Lightning Bolt, as: l}], graveyard: [{card: Rune Snag, as: e}]}}
play: [{cast: l, targets: [A], hold: true}, {cast: c, targets: [l]}]
always: A.life == 20
---
id: new1b-94
title: A flashback adds one
source: Text of Impending Flux
board: {A: {mana: enough, hand: [{card: Impending Flux, as: c}, {card: Opt, as: o}], graveyard: [{card: Think Twice, as: t}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: t}, {cast: o}, {cast: c}]
always: B.life == 18 and g.damage == 2 and b.damage == 0
---
id: new1b-95
title: A tax does not count towards X
source: Martial Coup ruling of 2009-02-01
board: {A: {mana: enough, hand: [{card: Martial Coup, as: c}], battlefield: [Sphere of Resistance]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, x: 4}]
always: b.zone == "battlefield" and count(type="Soldier") == 4
---
id: new1b-95b
title: The Soldiers arrive before the others die
source: Martial Coup ruling of 2009-02-01
board: {A: {mana: enough, hand: [{card: Martial Coup, as: c}], battlefield: [{card: Soul Warden, as: w}, Parallel Lives]}}
play: [{cast: c, x: 5}]
always: w.zone == "graveyard" and count(type="Soldier") == 10 and A.life == 30
---
id: new1b-96
title: A tie is the opponent's to break
source: Riveteers Charm ruling of 2022-04-29
board: {A: {mana: enough, hand: [{card: Riveteers Charm, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Giant Spider, as: s}]}}
play: [{cast: c, modes: [1], targets: [B]}]
exactly: {of: '(b.zone == "graveyard", g.zone == "graveyard", s.zone == "graveyard")', are: ['(False, True, False)', '(False, False, True)']}
---
id: new1b-97
title: Falling to half turns Cecil over
source: Text of Cecil, Dark Knight
board: {A: {life: 12, battlefield: [{card: "Cecil, Dark Knight", as: c}]}}
play: [{attack: [[c, B]]}, {advance: main2}]
always: A.life == 10 and not c.tapped and c.has("lifelink")
---
id: new1b-98
title: The three points may come in parts
source: Razia, Boros Archangel ruling of 2005-10-01
board: {A: {battlefield: [{card: "Razia, Boros Archangel", as: c}, {card: Hill Giant, as: g}]}, B: {battlefield: [{card: Colossal Dreadmaw, as: d}]}}
play: [{activate: c, targets: [g, d]}, {damage: g, amount: 2, from: c}, {damage: g, amount: 2, from: c}]
always: g.damage == 1 and d.damage == 3
---
id: new1b-98b
title: With the second target gone nothing is redirected
source: Razia, Boros Archangel ruling of 2005-10-01
board: {A: {battlefield: [{card: "Razia, Boros Archangel", as: c}, {card: Hill Giant, as: g}]}, B: {battlefield: [{card: Colossal Dreadmaw, as: d}]}}
play: [{activate: c, targets: [g, d]}, {bounce: d}, {damage: g, amount: 2, from: c}]
always: g.damage == 2
---
id: new1b-99
title: An attack on the other face counts
source: Civilized Scholar ruling of 2011-09-22
board: {A: {battlefield: [{card: Civilized Scholar, as: c}], library: [Grizzly Bears, Island]}}
play: [{attack: [[c, B]]}, {advance: main2}, {untap: c}, {activate: c}, {advance: end}]
always: c.name == "Homicidal Brute" and not c.tapped
---
id: new1b-100
title: A fuller hand draws nothing
source: Mr. Foxglove ruling of 2024-07-26
board: {A: {battlefield: [{card: Mr. Foxglove, as: c}], hand: [{card: Grizzly Bears, as: b}, Island]}, B: {hand: [Island]}}
play: [{attack: [[c, B]]}]
exactly: {of: '(count(zone="hand", owner=A), b.zone)', are: ['(2, "hand")', '(1, "battlefield")']}
---
id: new1b-101
title: The card comes back as a bare Forest
source: Yedora, Grave Gardener ruling of 2021-04-16
board: {A: {battlefield: [{card: "Yedora, Grave Gardener", as: c}, {card: Serra Angel, as: s}]}}
play: [{destroy: s}, {activate: s}]
always: A.pool == "G" and s.name == "" and s.colors == "" and not s.is_a("creature") and not s.has("flying")
---
id: new1b-101b
title: Morph turns the Forest back into a creature
source: Yedora, Grave Gardener ruling of 2021-04-16
board: {A: {mana: enough, battlefield: [{card: "Yedora, Grave Gardener", as: c}, {card: Battering Craghorn, as: s}]}}
play: [{destroy: s}, {turn_face_up: s}]
always: s.power == 3 and not s.is_a("land")
---
id: new1b-102
title: Counters are not copied
source: Protean Raider ruling of 2018-01-19
board: {A: {mana: enough, hand: [{card: Protean Raider, as: c}], battlefield: [{card: Hill Giant, as: g, counters: {"+1/+1": 2}}]}}
play: [{attack: [[g, B]]}, {advance: main2}, {cast: c}]
exactly: {of: 'c.power', are: ['2', '3']}
---
id: new1b-103
title: Power follows the counters at once
source: Tidal Influence ruling of 2004-10-04
board: {A: {battlefield: [{card: Tidal Influence, as: c, counters: {tide: 1}}, {card: Air Elemental, as: e}]}}
play: [{check: [e.power == 2]}, {add_counters: c, kind: tide, amount: 2}, {check: [e.power == 6]}, {add_counters: c, kind: tide, amount: 1}]
always: e.power == 4 and c.counters("tide") == 0
---
id: new1b-104
title: Only a Spirit can block it
source: Text of Harbinger of Spring
board: {A: {battlefield: [{card: Harbinger of Spring, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Kami of Old Stone, as: k}]}}
play: [{attack: [[c, B]]}, {block: [[b, c]], illegal: true}, {block: [[k, c]]}]
always: k.blocking == [c]
---
id: new1b-105
title: With X zero old counters give trample
source: The Crowd Goes Wild ruling of 2018-06-08
board: {A: {mana: G, hand: [{card: The Crowd Goes Wild, as: c}], battlefield: [{card: Grizzly Bears, as: b, counters: {"+1/+1": 1}}, {card: Hill Giant, as: g}]}}
play: [{cast: c, x: 0}]
always: b.has("trample") and not g.has("trample")
---
id: new1b-106
title: A buried creature crafts the Sepulcher
source: Text of Tithing Blade
board: {A: {mana: enough, battlefield: [{card: Tithing Blade, as: c}], graveyard: [{card: Grizzly Bears, as: b}]}}
play: [{activate: c}, {advance: {turn: 3, step: draw}}]
always: b.zone == "exile" and A.life == 21 and B.life == 19
---
id: new1b-107
title: The haunted creature itself comes back
source: Exhumer Thrull ruling of 2006-02-01
board: {A: {battlefield: [{card: Exhumer Thrull, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{destroy: c}, {destroy: b}]
always: b.zone == "hand" and c.zone == "exile"
---
id: new1b-108
title: Each creature is exiled or returned
source: Text of Death or Glory
board: {A: {mana: enough, hand: [{card: Death or Glory, as: c}], graveyard: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Island, as: i}]}}
play: [{cast: c}]
exactly: {of: '(b.zone == "battlefield", g.zone == "battlefield", count(zone="exile", owner=A), i.zone == "graveyard")', are: ['(True, True, 0, True)', '(True, False, 1, True)', '(False, True, 1, True)', '(False, False, 2, True)']}
---
id: new1b-109
title: Only the empty hand gives a card
source: Text of Refurbished Familiar
players: [A, B, C]
board: {A: {mana: B, hand: [{card: Refurbished Familiar, as: c}], battlefield: [3 Ornithopter]}, B: {hand: [{card: Island, as: i}]}}
play: [{cast: c}]
always: count(zone="hand", owner=A) == 1 and i.zone == "graveyard"
---
id: new1b-110
title: The Vampire dies before it strikes
source: Wooden Stake ruling of 2011-09-22
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Wooden Stake, as: c, attached: b}]}, B: {battlefield: [{card: Sengir Vampire, as: v}]}}
play: [{attack: [[b, B]]}, {block: [[v, b]]}, {advance: main2}]
always: v.zone == "graveyard" and b.damage == 0 and B.life == 20
---
id: new1b-111
title: The Towns are counted once
source: Text of PuPu UFO
board: {A: {mana: enough, battlefield: [{card: PuPu UFO, as: c}, {card: Capital City, as: t}, Capital City]}}
play: [{activate: c, ability: 2}, {destroy: t}]
always: c.power == 2 and c.toughness == 4
---
id: new1b-112
title: An artifact spell brings the twelfth charge
source: Text of Uthros Research Craft
board: {A: {battlefield: [{card: Uthros Research Craft, as: c, counters: {charge: 11}}], hand: [{card: Ornithopter, as: o}]}}
play: [{cast: o}]
always: c.power == 2 and c.has("flying") and count(zone="hand", owner=A) == 1
---
id: new1b-113
title: The ability's controller loses the land
source: Text of Lava Runner
board: {A: {battlefield: [{card: Prodigal Sorcerer, as: p}, {card: Island, as: i}]}, B: {battlefield: [{card: Lava Runner, as: c}, {card: Mountain, as: m}]}}
play: [{activate: p, targets: [c], hold: true}, {gain_control: p, by: B}]
always: i.zone == "graveyard" and m.zone == "battlefield"
---
id: new1b-114
title: Its controller pays both ways
source: Xantcha, Sleeper Agent ruling of 2018-07-13
board: {A: {hand: [{card: "Xantcha, Sleeper Agent", as: c}]}, B: {mana: enough}}
play: [{enter: c}, {activate: c, by: B}]
always: B.life == 18 and count(zone="hand", owner=B) == 1 and c.controller == B
---
id: new1b-114b
title: Whoever activates draws
source: Xantcha, Sleeper Agent ruling of 2018-07-13
board: {A: {mana: enough, hand: [{card: "Xantcha, Sleeper Agent", as: c}]}}
play: [{enter: c}, {activate: c, by: A}]
always: B.life == 18 and count(zone="hand", owner=A) == 1 and count(zone="hand", owner=B) == 0
---
id: new1b-115
title: A declined permanent may stay or sink
source: Aid from the Cowl ruling of 2017-02-09
board: {A: {battlefield: [{card: Aid from the Cowl, as: c}, {card: Grizzly Bears, as: b}], library: [{card: Hill Giant, as: g}, {card: Island, as: i}]}}
play: [{bounce: b}, {advance: end}, {draw: A}]
exactly: {of: 'g.zone', are: ['"battlefield"', '"hand"', '"library"']}
---
id: new1b-116
title: A Vehicle that has left still counts
source: Text of Cloudspire Coordinator
board: {A: {battlefield: [{card: Cloudspire Coordinator, as: c}], hand: [{card: Cybership, as: s}]}}
play: [{enter: s}, {destroy: s}, {activate: c}]
always: count(token=True) == 1
---
id: new1b-117
title: The two gifts may go to different opponents
source: Text of Sylvan Offering
players: [A, B, C]
board: {A: {mana: enough, hand: [{card: Sylvan Offering, as: c}]}}
play: [{cast: c, x: 2}]
exactly: {of: '(sum(o.power for o in objects(controller=A)), count(controller=B), count(controller=C))', are: ['(4, 3, 0)', '(4, 1, 2)', '(4, 2, 1)', '(4, 0, 3)']}
---
id: new1b-118
title: Only the equipped attacker gains menace
source: Text of Item Shopkeep
board: {A: {battlefield: [{card: Item Shopkeep, as: c}, {card: Grizzly Bears, as: b}, {card: Bonesplitter, attached: b}]}}
play: [{attack: [[c, B], [b, B]]}]
always: b.has("menace") and not c.has("menace") and c.triggered == 1
---
id: new1b-119
title: The Vehicle keeps its abilities
source: Swift Reconfiguration ruling of 2022-02-18
board: {A: {battlefield: [{card: Prodigal Sorcerer, as: p, sick: true}, {card: Swift Reconfiguration, as: c, attached: p}]}}
play: [{activate: p, targets: [B]}]
always: B.life == 19 and not p.is_a("creature") and p.is_a("vehicle")
---
id: new1b-119b
title: A living Equipment stops being one
source: Swift Reconfiguration ruling of 2022-02-18
board: {A: {mana: enough, hand: [{card: Swift Reconfiguration, as: c}], battlefield: [{card: Chainflail Centipede, as: e}]}}
play: [{cast: c, targets: [e]}]
always: e.is_a("vehicle") and not e.is_a("equipment") and not e.is_a("insect")
---
id: new1b-120
title: Protection does not stop the sacrifice
source: Tyrant's Choice ruling of 2014-05-29
board: {A: {mana: enough, hand: [{card: Tyrant's Choice, as: c}]}, B: {battlefield: [{card: White Knight, as: k}]}}
play: [{cast: c}]
exactly: {of: '(k.zone, B.life)', are: ['("graveyard", 20)', '("battlefield", 16)']}
---
id: new1b-121
title: A short library loses no game
source: Scroll Rack ruling of 2004-10-04
board: {A: {mana: enough, battlefield: [{card: Scroll Rack, as: c}], hand: [2 Island], library: [{card: Forest, as: f}]}}
play: [{activate: c}]
exactly: {of: '(A.in_game, count(zone="hand", owner=A), count(zone="library", owner=A), f.zone)', are: ['(True, 2, 1, "library")', '(True, 2, 1, "hand")', '(True, 1, 2, "hand")']}
---
id: new1b-122
title: The Ogre follows the sole leader
source: Text of Ghazbán Ogre
players: [A, B, C]
step: end
active: C
board: {A: {battlefield: [{card: Ghazbán Ogre, as: c}]}, B: {life: 21}, C: {life: 22}}
play: [{advance: {turn: 2, step: upkeep}}]
always: c.controller == C
---
id: new1b-122b
title: A tie at the top keeps the Ogre home
source: Text of Ghazbán Ogre
players: [A, B, C]
step: end
active: C
board: {A: {battlefield: [{card: Ghazbán Ogre, as: c}]}, B: {life: 22}, C: {life: 22}}
play: [{advance: {turn: 2, step: upkeep}}]
always: c.controller == A and c.triggered == 0
---
id: new1b-123
title: An opponent's Aura counts and two count once
source: Koll, the Forgemaster ruling of 2021-02-05
board: {A: {battlefield: [{card: "Koll, the Forgemaster", as: c}, {card: Grizzly Bears, as: b, token: true}]}, B: {battlefield: [{card: Pacifism, attached: b}, {card: Bonesplitter, attached: b}]}}
always: b.toughness == 3
---
id: new1b-123b
title: An equipped creature returns though its Equipment dies with it
source: Text of Koll, the Forgemaster
board: {A: {battlefield: [{card: "Koll, the Forgemaster", as: c}, {card: Grizzly Bears, as: b}, {card: Bonesplitter, as: e, attached: b}, {card: Hill Giant, as: g}]}}
play: [{destroy: [b, e, g]}]
always: b.zone == "hand" and g.zone == "graveyard"
---
id: new1b-124
title: Four Robots already there make the third token certain
source: Text of Clowning Around
board: {A: {mana: enough, hand: [{card: Clowning Around, as: c}], battlefield: [4 Universal Automaton]}}
play: [{cast: c}]
always: count(token=True) == 3
---
id: new1b-125
title: Five in total is in reach and six is not
source: Cut Down ruling of 2022-09-09
board: {A: {mana: enough, hand: [{card: Cut Down, as: c}]}, B: {battlefield: [{card: Hill Giant, as: g}, {card: Alpine Grizzly, as: a}, {card: Goblin Roughrider, as: r}]}}
play: [{cast: c, targets: [g], illegal: true}, {cast: c, targets: [a], illegal: true}, {cast: c, targets: [r]}]
always: r.zone == "graveyard"
---
id: new1b-126
title: Marked damage kills once the opponent recovers
source: Anya, Merciless Angel ruling of 2015-11-04
board: {A: {battlefield: [{card: "Anya, Merciless Angel", as: c}]}, B: {life: 9}}
play: [{damage: c, amount: 8}, {check: ['c.zone == "battlefield"']}, {gain_life: B, amount: 1}]
always: c.zone == "graveyard"
---
id: new1b-127
title: The new counters raise the price
source: Text of Repulsive Mutation
board: {A: {mana: enough, hand: [{card: Repulsive Mutation, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {mana: RRRR, hand: [{card: Lightning Bolt, as: l}]}}
play: [{cast: l, targets: [A], hold: true}, {cast: c, x: 2, targets: [b, l]}]
always: A.life == 20 and b.power == 4
---
id: new1b-128
title: An Island lost in response saves the attacker
source: Dwarven Sea Clan ruling of 2008-08-01
active: B
board: {A: {battlefield: [{card: Dwarven Sea Clan, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Island, as: i}]}}
play: [{attack: [[b, A]]}, {activate: c, targets: [b], hold: true}, {destroy: i}, {advance: main2}]
always: b.zone == "battlefield"
---
id: new1b-128b
title: The damage waits for the end of combat
source: Text of Dwarven Sea Clan
active: B
board: {A: {battlefield: [{card: Dwarven Sea Clan, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Island, as: i}]}}
play: [{attack: [[b, A]]}, {activate: c, targets: [b]}, {advance: main2}]
always: b.zone == "graveyard" and A.life == 18
---
id: new1b-129
title: Adventurers count with the spells
source: Text of Candlekeep Inspiration
board: {A: {mana: enough, hand: [{card: Candlekeep Inspiration, as: c}], battlefield: [{card: Grizzly Bears, as: b}], graveyard: [Opt, Bonecrusher Giant, Hill Giant], exile: [Divination]}, B: {graveyard: [Shock]}}
play: [{cast: c}]
always: b.power == 3
---
id: new1b-130
title: The card waits for a turn in which the Researcher attacks
source: Text of Goblin Researcher
board: {A: {hand: [{card: Goblin Researcher, as: c}], library: [{card: Island, as: i}, 3 Forest]}}
play: [{enter: c}, {land: i, illegal: true}, {advance: {turn: 3}}, {land: i, illegal: true}, {attack: [[c, B]]}, {advance: main2}, {destroy: c}, {land: i}]
always: i.zone == "battlefield"
---
id: new1b-131
title: Each counter removed exiles a card
source: Text of Chandra, Legacy of Fire
board: {A: {battlefield: [{card: "Chandra, Legacy of Fire", as: c}, {card: Jace Beleren, as: j}, Grizzly Bears]}}
play: [{activate: c, ability: 2}]
exactly: {of: '(count(zone="exile", owner=A), c.counters("loyalty") + j.counters("loyalty"))', are: ['(0, 6)', '(1, 5)', '(2, 4)']}
---
id: new1b-132
title: The third mode gives a Treasure and a room
source: Text of You Find a Cursed Idol
board: {A: {mana: enough, hand: [{card: You Find a Cursed Idol, as: c}], room: Cave Entrance}}
play: [{cast: c, modes: [3]}]
exactly: {of: '(count(type="Treasure"), count(type="Goblin"))', are: ['(2, 0)', '(1, 1)']}
---
id: new1b-133
title: An empty hand does not stop the discard
source: Liliana of the Veil ruling of 2018-12-07
board: {A: {battlefield: [{card: Liliana of the Veil, as: c}]}, B: {hand: [{card: Island, as: i}]}}
play: [{activate: c, ability: 1}]
always: i.zone == "graveyard" and c.counters("loyalty") == 4
---
id: new1b-133b
title: A pile may be empty
source: Liliana of the Veil ruling of 2018-12-07
board: {A: {battlefield: [{card: Liliana of the Veil, as: c, counters: {loyalty: 6}}]}, B: {battlefield: [Grizzly Bears, Island]}}
play: [{activate: c, ability: 3, targets: [B]}]
exactly: {of: 'count(controller=B)', are: ['0', '1', '2']}
---
id: new1b-134
title: The spell's permanent stays colourless
source: Moonlace ruling of 2006-09-25
board: {A: {mana: enough, hand: [{card: Moonlace, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{cast: b, hold: true}, {cast: c, targets: [b]}, {advance: {turn: 2}}]
always: b.colors == "" and b.zone == "battlefield"
---
id: new1b-135
title: The Pilot crews for three
source: Text of Defend the Rider
board: {A: {mana: enough, hand: [{card: Defend the Rider, as: c}], battlefield: [{card: Renegade Freighter, as: f}]}}
play: [{cast: c, modes: [2]}, {activate: f}]
always: f.is_a("creature")
---
id: new1b-136
title: Each nonland card milled gives a life
source: Text of Glowing One
board: {A: {battlefield: [{card: Glowing One, as: c}]}, B: {library: [Grizzly Bears, Island, Hill Giant, Forest]}}
play: [{mill: B, amount: 3}, {attack: [[c, B]]}, {advance: main2}]
always: A.life == 22 and B.counters("rad") == 4
---
id: new1b-137
title: The chosen type grows on both sides
source: Text of Tribal Forcemage
board: {A: {mana: enough, battlefield: [{card: Tribal Forcemage, as: c, face_down: morph}]}, B: {battlefield: [{card: Llanowar Elves, as: e}, {card: Grizzly Bears, as: b}]}}
play: [{turn_face_up: c}]
exactly: {of: '(c.power, e.power, b.power)', are: ['(3, 3, 2)', '(3, 1, 2)', '(1, 3, 2)', '(1, 1, 4)', '(1, 1, 2)']}
---
id: new1b-138
title: Counters to come do not count
source: Sarkhan's Unsealing ruling of 2018-07-13
board: {A: {mana: enough, battlefield: [{card: Sarkhan's Unsealing, as: c}], hand: [{card: Endless One, as: e}]}}
play: [{cast: e, x: 7}]
always: c.triggered == 0
---
id: new1b-138b
title: A defined power counts on the stack
source: Sarkhan's Unsealing ruling of 2018-07-13
board: {A: {mana: enough, battlefield: [{card: Sarkhan's Unsealing, as: c}], hand: [{card: Maro, as: m}, 7 Island]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: m}]
always: B.life == 16 and g.zone == "graveyard" and c.triggered == 1
---
id: new1b-139
title: A roll makes one Dragon
source: Text of Feywild Trickster
board: {A: {mana: enough, battlefield: [{card: Feywild Trickster, as: c}], hand: [{card: Clowning Around, as: a}]}}
play: [{cast: a}]
always: count(type="Dragon") == 1
---
id: new1b-140
title: Fliers must block and others need not
source: Text of Talruum Piper
board: {A: {battlefield: [{card: Talruum Piper, as: c}]}, B: {battlefield: [{card: Serra Angel, as: s}, {card: Grizzly Bears, as: b}]}}
play: [{attack: [[c, B]]}, {block: [[b, c]], illegal: true}, {block: [[s, c]]}]
always: s.blocking == [c]
---
id: new1b-141
title: The card is manifested without the Aura
source: Rageform ruling of 2014-11-24
board: {A: {hand: [{card: Rageform, as: c}], library: [{card: Island, as: i}]}}
play: [{enter: c, hold: true}, {bounce: c}]
always: i.face_down and i.zone == "battlefield" and not i.has("double strike")
---
id: new1b-141b
title: With no library the Aura is buried
source: Rageform ruling of 2014-11-24
board: {A: {hand: [{card: Rageform, as: c}], library: []}}
play: [{enter: c}]
always: c.zone == "graveyard"
---
id: new1b-141c
title: The Aura stays as the card turns up
source: Rageform ruling of 2014-11-24
board: {A: {mana: enough, hand: [{card: Rageform, as: c}], library: [{card: Grizzly Bears, as: b}]}}
play: [{enter: c}, {turn_face_up: b}]
always: c.attached_to == b and b.has("double strike")
---
id: new1b-142
title: Declining keeps the chance for later
source: Nykthos Paragon ruling of 2021-06-18
board: {A: {battlefield: [{card: Nykthos Paragon, as: c}]}}
play: [{gain_life: A, amount: 1}, {gain_life: A, amount: 2}]
exactly: {of: '(c.counters("+1/+1"), c.triggered)', are: ['(1, 1)', '(2, 2)', '(0, 2)']}
---
id: new1b-143
title: The attacker keeps the bonus without the Centipede
source: Chainflail Centipede ruling of 2022-02-18
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Chainflail Centipede, as: c, attached: b}]}}
play: [{attack: [[b, B]], hold: true}, {destroy: c}]
always: b.power == 4
---
id: new1b-144
title: A spell with no target is copied
source: Lutri, the Spellchaser ruling of 2020-04-17
board: {A: {mana: enough, hand: [{card: "Lutri, the Spellchaser", as: c}, {card: Divination, as: d}]}}
play: [{cast: d, hold: true}, {cast: c}]
always: count(zone="hand", owner=A) == 4
---
id: new1b-145
title: A dungeon completed earlier counts
source: Precipitous Drop ruling of 2021-07-23
board: {A: {completed: [Tomb of Annihilation], battlefield: [{card: Precipitous Drop, as: c, attached: d}]}, B: {battlefield: [{card: Colossal Dreadmaw, as: d}]}}
always: d.power == 1
---
id: new1b-145b
title: The victim's dungeon does not count
source: Precipitous Drop ruling of 2021-07-23
board: {A: {battlefield: [{card: Precipitous Drop, as: c, attached: d}]}, B: {completed: [Tomb of Annihilation], battlefield: [{card: Colossal Dreadmaw, as: d}]}}
always: d.power == 4
---
id: new1b-146
title: The free spell may still be kicked
source: Charred Foyer ruling of 2024-09-20
step: end
active: B
board: {A: {battlefield: [{card: Charred Foyer, as: c, unlocked: both}, 4 Mountain], library: [{card: Burst Lightning, as: l}, Island]}}
play: [{advance: {turn: 2, step: upkeep}}, {cast: l, using: kicker, targets: [B]}]
always: B.life == 16
---
id: new1b-147
title: A returned watcher sees nothing enter
source: Rescuer Sphinx ruling of 2019-05-03
board: {A: {mana: enough, hand: [{card: Rescuer Sphinx, as: c}], battlefield: [{card: Soul Warden, as: w}]}}
play: [{cast: c}]
exactly: {of: '(w.zone, c.power, A.life)', are: ['("hand", 4, 20)', '("battlefield", 3, 21)']}
---
id: new1b-148
title: An opponent's counters of each kind pay for the next spell
source: Mutated Cultist ruling of 2024-06-07
board: {A: {mana: BBBR, hand: [{card: Mutated Cultist, as: c}, {card: Hill Giant, as: g}]}, B: {poison: 1, counters: {energy: 2}}}
play: [{cast: c}, {cast: g}]
always: g.zone == "battlefield" and B.poison == 0 and B.counters("energy") == 0
---
id: new1b-149
title: One type is kept and the rest buried
source: Text of Vigean Intuition
board: {A: {mana: enough, hand: [{card: Vigean Intuition, as: c}], library: [Ornithopter, Grizzly Bears, Island, Opt]}}
play: [{cast: c}]
exactly: {of: '(count(zone="hand", owner=A), count(zone="graveyard", owner=A))', are: ['(0, 5)', '(1, 4)', '(2, 3)']}
---
id: new1b-150
title: Six black mana cast a blue spell
source: Advice from the Fae ruling of 2008-05-01
board: {A: {mana: BBBBBB, hand: [{card: Advice from the Fae, as: c}]}}
play: [{cast: c, hold: true}, {check: ['c.colors == "U" and c.mana_value == 6']}, {resolve: all}]
always: count(zone="hand", owner=A) == 1
---
id: new1b-150b
title: One player with as many creatures halves the advice
source: Advice from the Fae ruling of 2008-05-01
players: [A, B, C]
board: {A: {mana: enough, hand: [{card: Advice from the Fae, as: c}], battlefield: [Grizzly Bears]}, C: {battlefield: [Hill Giant]}}
play: [{cast: c}]
always: count(zone="hand", owner=A) == 1
---
id: new1b-1c
title: A sacrificed token spares its controller
source: Text of Skull Storm
board: {A: {mana: enough, hand: [{card: Skull Storm, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b, token: true}]}}
play: [{cast: c}]
always: B.life == 20 and b.zone == "gone"
---
id: new1b-4b
title: Another player's wearer cannot be sacrificed
source: Text of Ogre-Head Helm
active: B
board: {A: {battlefield: [{card: Ogre-Head Helm, as: c, attached: b}], hand: [{card: Island, as: i}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{attack: [[b, A]]}, {advance: main2}]
always: i.zone == "hand" and count(zone="hand", owner=A) == 1 and b.zone == "battlefield" and c.zone == "battlefield"
---
id: new1b-6c
title: The trigger works though the cycled card is exiled
source: Text of Webstrike Elite
board: {A: {mana: enough, hand: [{card: Webstrike Elite, as: c}], battlefield: [{card: Rest in Peace, as: r}]}}
play: [{activate: c, x: 2}]
exactly: {of: 'r.zone == "battlefield"', are: ['True', 'False']}
---
id: new1b-8c
title: Grist arrives and leaves as no creature
source: Grist, the Hunger Tide ruling of 2021-06-18
board: {A: {mana: enough, hand: [{card: "Grist, the Hunger Tide", as: c}], battlefield: [Soul Warden, Zulaport Cutthroat]}}
play: [{cast: c}, {destroy: c}]
always: A.life == 20
---
id: new1b-8d
title: A priest lets Grist in
source: Text of Grist, the Hunger Tide
board: {A: {hand: [{card: "Grist, the Hunger Tide", as: c}], battlefield: [Containment Priest]}}
play: [{enter: c}]
always: c.zone == "battlefield"
---
id: new1b-12c
title: A second combat spent at home leaves no second Deserter
source: Text of Kjeldoran Home Guard
board: {A: {mana: enough, battlefield: [{card: Kjeldoran Home Guard, as: c}], hand: [{card: Relentless Assault, as: r}]}}
play: [{attack: [[c, B]]}, {advance: main2}, {cast: r}, {advance: end}]
always: count(type="Deserter") == 1
---
id: new1b-23b
title: A stolen flier is not sacrificed
source: Text of Goblin Kites
board: {A: {mana: enough, battlefield: [{card: Goblin Kites, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c, targets: [b]}, {gain_control: b, by: B}, {advance: end}]
always: b.zone == "battlefield"
---
id: new1b-30c
title: A creature kept out stays in the library
source: Text of Killer Instinct
step: end
active: B
board: {A: {battlefield: [{card: Killer Instinct, as: c}, Grafdigger's Cage], library: [{card: Grizzly Bears, as: b}, Forest]}}
play: [{advance: {turn: 2, step: upkeep}}]
always: b.zone == "library" and not b.has("haste")
---
id: new1b-32b
title: Replaced combat damage gains no life
source: Text of Crumbling Sanctuary
board: {A: {battlefield: [{card: Crumbling Sanctuary, as: c}, {card: Vampire Nighthawk, as: v}, {card: Grizzly Bears, as: b}]}}
play: [{attack: [[v, B], [b, B]]}, {advance: main2}]
always: A.life == 20 and B.life == 20 and count(zone="exile", owner=B) == 4
---
id: new1b-36b
title: The back face gives one card a turn
source: Text of Jacob Hauken, Inspector
board: {A: {mana: UUUUUU, battlefield: [{card: "Jacob Hauken, Inspector", as: c}], library: [{card: Grizzly Bears, as: b}, {card: Island, as: i}, 3 Forest]}}
play: [{activate: c}, {advance: {turn: 3}}, {land: i}, {cast: b, illegal: true}]
always: i.zone == "battlefield" and b.zone == "exile"
---
id: new1b-44b
title: The Rescuer cannot return itself
source: Text of Moorland Rescuer
board: {A: {battlefield: [{card: Moorland Rescuer, as: c}, Soul Warden]}}
play: [{destroy: c}]
always: A.life == 20 and c.zone == "exile"
---
id: new1b-44c
title: A negative power counts as zero
source: Text of Moorland Rescuer
board: {A: {mana: enough, battlefield: [{card: Moorland Rescuer, as: c}], hand: [{card: Hydrosurge, as: s}], graveyard: [{card: Ornithopter, as: o}]}}
play: [{cast: s, targets: [c]}, {destroy: c}]
exactly: {of: 'o.zone', are: ['"graveyard"', '"battlefield"']}
---
id: new1b-47c
title: An Aura gone in response stays gone
source: Shifting Shadow ruling of 2017-08-25
step: end
active: B
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Shifting Shadow, as: c, attached: b}], library: [Island, {card: Hill Giant, as: g}, Forest]}}
play: [{advance: {turn: 2, step: upkeep}, hold: true}, {destroy: c}]
always: b.zone == "graveyard" and c.zone == "graveyard" and g.zone == "battlefield"
---
id: new1b-56b
title: A discard into the library is a discard
source: Text of Cruel Grimnarch
tags: [no-verdict]
board: {A: {hand: [{card: Cruel Grimnarch, as: c}]}, B: {hand: [{card: Island, as: i}], battlefield: [Library of Leng]}}
play: [{enter: c}]
always: A.life == 20
---
id: new1b-56c
title: A discard onto the battlefield is a discard
source: Text of Cruel Grimnarch
board: {A: {hand: [{card: Cruel Grimnarch, as: c}]}, B: {hand: [{card: Loxodon Smiter, as: i}]}}
play: [{enter: c}]
always: A.life == 20 and i.zone == "battlefield"
---
id: new1b-61c
title: A card kept in the graveyard gets no counter
source: Text of Elspeth Conquers Death
board: {A: {battlefield: [{card: Elspeth Conquers Death, as: c, counters: {lore: 2}}, Grafdigger's Cage], graveyard: [{card: Grizzly Bears, as: b}]}}
play: [{add_counters: c, kind: lore, amount: 1}]
always: b.zone == "graveyard" and b.counters("loyalty") == 0 and b.counters("+1/+1") == 0
---
id: new1b-66b
title: Hexproof from a colour and on a player is ignored too
source: Text of Kaya, Bane of the Dead
board: {A: {mana: enough, battlefield: [{card: "Kaya, Bane of the Dead", as: c}], hand: [{card: Murder, as: m}, {card: Lightning Bolt, as: l}]}, B: {battlefield: [{card: Knight of Grace, as: k}, Leyline of Sanctity]}}
play: [{cast: m, targets: [k]}, {cast: l, targets: [B]}]
always: k.zone == "graveyard" and B.life == 17
---
id: new1b-71c
title: A dead attacker adds the power it last had
source: Text of Vulpine Harvester
board: {A: {battlefield: [{card: Vulpine Harvester, as: c}, {card: Vulpine Harvester, as: d, counters: {"+1/+1": 1}}], graveyard: [{card: Pinnacle Kill-Ship, as: w}]}}
play: [{attack: [[c, B], [d, B]], hold: true}, {destroy: d}]
always: w.zone == "battlefield"
---
id: new1b-76b
title: A cycled card is a source of its owner's
source: Text of Night Dealings
board: {A: {mana: enough, battlefield: [{card: Night Dealings, as: c}], hand: [{card: Jund Sojourners, as: j}]}}
play: [{activate: j}]
always: c.counters("theft") == 20 - B.life
---
id: new1b-79b
title: The lent Slicer cannot be sacrificed and spares its lender
source: Text of Slicer, Hired Muscle
players: [A, B, C]
board: {A: {battlefield: [{card: "Slicer, Hired Muscle", as: c, tapped: true}]}}
play: [{advance: {turn: 2, step: upkeep}}, {sacrifice: c}, {attack: [[c, A]], illegal: true}, {attack: [[c, C]]}]
always: c.controller == B and c.attacking == C
---
id: new1b-83c
title: One blocker of two attackers pays once
source: Text of War Cadence
tags: [no-verdict]
board: {A: {mana: enough, battlefield: [{card: War Cadence, as: c}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}, B: {battlefield: [{card: Palace Guard, as: w}, 2 Island]}}
play: [{activate: c, x: 2}, {attack: [[b, B], [g, B]]}, {block: [[w, b], [w, g]]}]
always: count(type="land", tapped=True) == 2
---
id: new1b-84b
title: A discard into the library spares damage too
source: Text of Mind Bomb
tags: [no-verdict]
board: {A: {mana: enough, hand: [{card: Mind Bomb, as: c}]}, B: {hand: [2 Forest], battlefield: [Library of Leng]}}
play: [{cast: c}]
always: B.life == 19 - count(zone="hand", owner=B)
---
id: new1b-92b
title: The card is offered though the spell is gone
source: Text of Swindler's Scheme
active: B
board: {A: {mana: enough, battlefield: [{card: Swindler's Scheme, as: c}], hand: [{card: Counterspell, as: k}], library: [{card: Hill Giant, as: g}, Island]}, B: {mana: enough, hand: [{card: Grizzly Bears, as: b}]}}
play: [{cast: b, hold: true}, {cast: k, targets: [b]}]
exactly: {of: 'g.controller', are: ['None', 'B']}
---
id: new1b-94b
title: A foretold Flux counts itself
source: Text of Impending Flux
board: {A: {mana: enough, hand: [{card: Impending Flux, as: c}]}}
play: [{activate: c}, {advance: {turn: 3}}, {cast: c}]
always: B.life == 18
---
id: new1b-97b
title: Damage to two blockers is one loss
source: Text of Cecil, Dark Knight
board: {A: {life: 11, battlefield: [{card: "Cecil, Dark Knight", as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: a}, {card: Ornithopter, as: b}]}}
play: [{attack: [[c, B]]}, {block: [[a, c], [b, c]]}, {advance: main2}]
always: A.life == 9 and c.triggered == 1 and c.has("lifelink")
---
id: new1b-100b
title: The defender is remembered when the Fox leaves
source: Text of Mr. Foxglove
players: [A, B, C]
board: {A: {battlefield: [{card: Mr. Foxglove, as: c}]}, B: {hand: [2 Island]}, C: {hand: [4 Island]}}
play: [{attack: [[c, B]], hold: true}, {destroy: c}]
always: count(zone="hand", owner=A) == 2
---
id: new1b-114c
title: The last controller loses the life
source: Text of Xantcha, Sleeper Agent
board: {A: {mana: enough, hand: [{card: "Xantcha, Sleeper Agent", as: c}]}}
play: [{enter: c}, {activate: c, by: A, hold: true}, {destroy: c}]
always: B.life == 18 and A.life == 20
---
id: new1b-117b
title: A copy of the Treefolk has its size
source: Text of Sylvan Offering
board: {A: {mana: enough, hand: [{card: Sylvan Offering, as: c}, {card: Clone, as: k}]}}
play: [{cast: c, x: 2}, {cast: k}]
always: implies(k.zone == "battlefield" and k.is_a("treefolk"), k.power == 2) and count(type="Treefolk") >= 2
---
id: new1b-119c
title: Crewing makes it a creature again
source: Text of Swift Reconfiguration
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Swift Reconfiguration, as: c, attached: b}, Colossal Dreadmaw]}}
play: [{activate: b}]
always: b.is_a("creature") and b.power == 2 and not b.is_a("bear")
---
id: new1b-127b
title: With no spell the counters still come
source: Text of Repulsive Mutation
board: {A: {mana: enough, hand: [{card: Repulsive Mutation, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, x: 2, targets: [b, none]}]
always: b.power == 4
---
id: new1b-136b
title: Cards milled into exile count
source: Text of Glowing One
board: {A: {battlefield: [{card: Glowing One, as: c}, Rest in Peace]}, B: {library: [Grizzly Bears, Island, Hill Giant, Forest]}}
play: [{mill: B, amount: 3}]
always: A.life == 22
---
id: new1b-146b
title: Only one spell a turn is free
source: Text of Charred Foyer
board: {A: {mana: enough, battlefield: [{card: Charred Foyer, as: c, unlocked: right}], hand: [{card: Reckless Impulse, as: r}], library: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: r}, {cast: b, using: alternative}, {cast: g, using: alternative, illegal: true}]
always: b.zone == "battlefield"
---
id: new1b-88b
title: An illegal target is not goaded or counted
source: Text of Havoc Eater
board: {A: {mana: enough, hand: [{card: Havoc Eater, as: c}]}, B: {mana: enough, hand: [{card: Blossoming Defense, as: d}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{enter: c, hold: true}, {cast: d, targets: [b]}]
always: c.counters("+1/+1") == 0
---
id: new1b-7b
title: With no land a black creature stays home
source: Text of Reclamation
tags: [no-verdict]
board: {A: {battlefield: [{card: Walking Corpse, as: a}]}, B: {battlefield: [{card: Reclamation, as: c}]}}
play: [{attack: [[a, B]], illegal: true}]
always: not a.tapped
---
id: new1b-25c
title: A token stays away and the land comes
source: Sword of Hearth and Home ruling of 2021-06-18
board: {A: {battlefield: [{card: Grizzly Bears, as: b, token: true}, {card: Sword of Hearth and Home, as: c, attached: b}], library: [{card: Forest, as: f}]}}
play: [{attack: [[b, B]]}, {advance: main2}]
exactly: {of: '(b.zone, f.zone)', are: ['("gone", "battlefield")', '("gone", "library")', '("battlefield", "battlefield")', '("battlefield", "library")']}
---
id: new1b-91b
title: A flashback cast needs no life
source: Text of Festival of Embers
board: {A: {mana: enough, battlefield: [{card: Festival of Embers, as: c}], graveyard: [{card: Think Twice, as: t}]}}
play: [{cast: t, using: flashback}]
always: A.life == 20 and t.zone == "exile"
---
id: new1b-102b
title: Without an attack there is no copy
source: Text of Protean Raider
board: {A: {mana: enough, hand: [{card: Protean Raider, as: c}], battlefield: [Hill Giant]}}
play: [{cast: c}]
always: c.power == 2
---
id: new1b-35c
title: A Horror that left and came back is safe
source: Text of Cosmic Horror
step: end
active: B
board: {A: {battlefield: [{card: Cosmic Horror, as: c}]}}
play: [{advance: {turn: 2, step: upkeep}, hold: true}, {bounce: c, hold: true}, {enter: c}]
always: A.life == 20 and c.zone == "battlefield"
---
id: new1b-16b
title: An Efreet that has left is not handed over
source: Text of Fickle Efreet
board: {A: {battlefield: [{card: Fickle Efreet, as: c}]}}
play: [{attack: [[c, B]]}, {bounce: c}, {enter: c}, {advance: main2}]
always: c.controller == A
---
id: new1b-121b
title: The hidden cards return in any order
source: Text of Scroll Rack
board: {A: {mana: enough, battlefield: [{card: Scroll Rack, as: c}], hand: [{card: Island, as: i}, {card: Swamp, as: s}], library: [2 Forest]}}
play: [{activate: c}, {draw: A}]
exactly: {of: '(i.zone, s.zone)', are: ['("hand", "hand")', '("hand", "library")', '("library", "hand")']}
---
id: new1b-148b
title: Only the next spell is cheaper
source: Text of Mutated Cultist
board: {A: {mana: BBBRR, hand: [{card: Mutated Cultist, as: c}, {card: Hill Giant, as: g}, {card: Hill Giant, as: k}]}, B: {counters: {energy: 3}}}
play: [{cast: c}, {cast: g}, {cast: k, illegal: true}]
always: g.zone == "battlefield"
---
id: new1b-54b
title: An ability gained later is kept
source: Blood Sun ruling of 2018-01-19
board: {A: {mana: enough, battlefield: [{card: Blood Sun, as: c}, {card: Forest, as: f}], hand: [{card: Squirrel Nest, as: n}]}}
play: [{cast: n, targets: [f]}, {activate: f, ability: 2}]
always: count(type="Squirrel") == 1
