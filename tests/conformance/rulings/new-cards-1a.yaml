# Newly supported cards drawn at random, each claim written from a ruling or the text before it was run. Model-labelled.

id: new1a-1-kefka
title: Kefka counts types over all the discards
source: Kefka, Court Mage text
board: {A: {hand: [{card: "Kefka, Court Mage", as: k}, Ornithopter]}, B: {hand: [Forest]}}
play: [{enter: k}]
always: count(zone="hand", owner=A) == 3 and count(zone="hand", owner=B) == 0
---
id: new1a-2-starseer
title: Life gained and lost again still counts, and the opponent has three ways out
source: Starseer Mentor ruling of 2024-07-26
board: {A: {battlefield: [Starseer Mentor]}, B: {battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Forest, as: f}]}}
play: [{gain_life: A, amount: 2}, {lose_life: A, amount: 2}, {advance: end}]
exactly: {of: '(B.life, b.zone, f.zone)', are: ['(17, "battlefield", "hand")', '(20, "graveyard", "hand")', '(20, "battlefield", "graveyard")']}
---
id: new1a-3-avatar
title: The cheap Avatar keeps its mana value
source: Avatar of Woe ruling of 2004-10-04
board: {A: {mana: BB, hand: [{card: Avatar of Woe, as: a}], graveyard: [5 Grizzly Bears]}, B: {graveyard: [5 Grizzly Bears]}}
play: [{cast: a, hold: true}]
always: a.mana_value == 8 and a.zone == "stack"
---
id: new1a-4-disciple
title: X is nothing in the discarded card
source: Disciple of Deceit ruling of 2014-04-26
board: {A: {battlefield: [{card: Disciple of Deceit, as: d, tapped: true}], hand: [Blaze], library: [{card: Shock, as: s}, {card: Grizzly Bears, as: b}]}}
play: [{untap: d}]
exactly: {of: '(s.zone, b.zone)', are: ['("hand", "library")', '("library", "library")']}
---
id: new1a-5-opera
title: The exiled cards cannot be played once the end step begins
source: Opera Love Song text
board: {A: {mana: enough, hand: [{card: Opera Love Song, as: o}], library: [{card: Shock, as: s}, {card: Lightning Bolt, as: l}, Forest]}}
play: [{cast: o, modes: [1]}, {cast: s, targets: [B]}, {advance: end}, {cast: l, illegal: true}]
always: B.life == 18 and l.zone == "exile"
---
id: new1a-6-vannifar
title: A cloaked card is colorless and gets a counter later
source: Vannifar, Evolved Enigma text
board: {A: {battlefield: [{card: "Vannifar, Evolved Enigma", as: v}], hand: [{card: Hill Giant, as: g}]}}
play: [{advance: begin_combat}, {advance: {turn: 3, step: begin_combat}}]
possible: g.zone == "battlefield" and g.power == 3 and g.face_down and v.power == 3
---
id: new1a-7-convulsing
title: The Licid stops a blocker until its effect is ended
source: Convulsing Licid text
board: {A: {mana: enough, battlefield: [{card: Convulsing Licid, as: l}, {card: Hill Giant, as: g}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: l, targets: [b]}, {attack: [[g, B]]}, {block: [[b, g]], illegal: true}, {block: []}, {activate: l}]
always: l.is_a("creature") and l.attached_to == None
---
id: new1a-7-convulsing-2
title: A player who takes the Licid Aura cannot end its effect
source: Convulsing Licid text
tags: [no-verdict]
board: {A: {mana: enough, battlefield: [{card: Convulsing Licid, as: l}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: l, targets: [b]}, {gain_control: l, by: B}, {activate: l, by: B, illegal: true}]
always: l.attached_to == b
---
id: new1a-8-sophina
title: Tokens bring no Clues
source: Sophina, Spearsage Deserter text
board: {A: {battlefield: [{card: "Sophina, Spearsage Deserter", as: s}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g, token: true}]}}
play: [{attack: [[s, B], [b, B], [g, B]]}]
always: count(type="Clue") == 2
---
id: new1a-9-tetsuo
title: A dead Tetsuo deals damage by what he last carried
source: Tetsuo, Imperial Champion text
tags: [no-verdict]
board: {A: {battlefield: [{card: "Tetsuo, Imperial Champion", as: t}, {card: Loxodon Warhammer, as: w, attached: t}]}}
play: [{attack: [[t, B]], hold: true}, {destroy: t, hold: true}, {resolve: all}]
possible: B.life == 17
---
id: new1a-10-maulfist
title: One more of each kind, not double
source: Maulfist Revolutionary ruling of 2017-02-09
board: {A: {hand: [{card: Maulfist Revolutionary, as: m}], battlefield: [{card: Grizzly Bears, as: b, counters: {"+1/+1": 2, charge: 1}}]}}
play: [{enter: m}]
exactly: {of: '(b.counters("+1/+1"), b.counters("charge"))', are: ['(3, 2)', '(2, 1)']}
---
id: new1a-11-weaver
title: A channel ability of an enchantment card can be copied
source: Weaver of Harmony ruling of 2022-02-18
board: {A: {mana: enough, battlefield: [{card: Weaver of Harmony, as: w}], hand: [{card: Born to Drive, as: d}]}}
play: [{activate: d, hold: true}, {activate: w}]
always: count(type="Pilot") == 4
---
id: new1a-12-agathas
title: The Cauldron lends an ability and fixes its mana
source: Agatha's Soul Cauldron text
board: {A: {mana: G, battlefield: [{card: Agatha's Soul Cauldron, as: c}, {card: Grizzly Bears, as: b}]}, B: {graveyard: [{card: Shivan Dragon, as: d}]}}
play: [{activate: c, targets: [d]}, {activate: b}]
always: b.power == 4 and b.toughness == 3
---
id: new1a-13-opposition
title: What is found in any zone is exiled
source: Opposition Agent ruling of 2020-11-10
board: {A: {mana: enough, battlefield: [{card: Arachnus Spinner, as: s}], graveyard: [{card: Arachnus Web, as: w}], library: [{card: Arachnus Web, as: v}, Forest]}, B: {battlefield: [Opposition Agent]}}
play: [{activate: s, targets: [s]}]
exactly: {of: '(w.zone, v.zone)', are: ['("battlefield", "library")', '("exile", "library")', '("graveyard", "exile")', '("graveyard", "library")']}
---
id: new1a-13-opposition-2
title: A search for any card must find one, which the Agent may play
source: Opposition Agent ruling of 2020-11-10
board: {A: {mana: BB, hand: [Demonic Tutor], library: [{card: Shock, as: s}]}, B: {mana: G, battlefield: [Opposition Agent]}}
play: [{cast: Demonic Tutor}, {check: ['s.zone == "exile"']}, {cast: s, by: B, targets: [A]}]
always: A.life == 18
---
id: new1a-14-darksteel
title: One free colorless spell a turn, at its usual time
source: Darksteel Monolith text
board: {A: {battlefield: [Darksteel Monolith], hand: [{card: Juggernaut, as: j}, {card: Mind Stone, as: m}, {card: Grizzly Bears, as: b}]}}
play: [{cast: b, illegal: true}, {cast: j}, {cast: m, illegal: true}, {advance: {turn: 2, step: main1}}, {cast: m, illegal: true}]
always: j.zone == "battlefield"
---
id: new1a-15-yare
title: Yare needs a defending player and lets one block three
source: Yare text
board: {A: {battlefield: [{card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}, {card: Grizzly Bears, as: c}]}, B: {mana: enough, hand: [{card: Yare, as: y}], battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: y, targets: [g], illegal: true}, {attack: [[a, B], [b, B], [c, B]]}, {cast: y, targets: [g]}, {block: [[g, a], [g, b], [g, c]]}]
always: g.power == 6 and len(g.blocking) == 3
---
id: new1a-16-rowan
title: Rowan reaches tapped creatures with hexproof
source: Rowan Kenrith ruling of 2018-06-08
board: {A: {battlefield: [{card: Rowan Kenrith, as: r}]}, B: {battlefield: [{card: Gladecover Scout, as: s, tapped: true}, {card: Grizzly Bears, as: b}]}}
play: [{activate: r, ability: 2, targets: [B]}]
always: s.zone == "graveyard" and b.zone == "battlefield"
---
id: new1a-16-rowan-2
title: The emblem copies an ability that was countered
source: Rowan Kenrith ruling of 2018-06-08
board: {A: {mana: enough, battlefield: [{card: Rowan Kenrith, as: r, counters: {loyalty: 9}}, {card: Prodigal Sorcerer, as: p}]}, B: {mana: enough, hand: [Stifle]}}
play: [{activate: r, ability: 3, targets: [A]}, {activate: p, targets: [B], hold: true}, {cast: Stifle}]
exactly: {of: '(A.life, B.life, p.zone, r.zone)', are: ['(20, 19, "battlefield", "battlefield")', '(19, 20, "battlefield", "battlefield")', '(20, 20, "graveyard", "battlefield")', '(20, 20, "battlefield", "graveyard")']}
---
id: new1a-17-unsettled
title: One permanent targeted twice triggers once
source: Unsettled Mariner ruling of 2019-06-14
board: {A: {mana: GW, hand: [Seeds of Strength]}, B: {battlefield: [{card: Unsettled Mariner, as: m}]}}
play: [{cast: Seeds of Strength, targets: [m, m, m]}]
always: m.triggered == 1
---
id: new1a-18-kumenas
title: The blessing is checked on resolution
source: Kumena's Awakening ruling of 2018-01-19
step: end
active: B
board: {A: {battlefield: [Kumena's Awakening, 8 Island], hand: [{card: Forest, as: f}]}}
play: [{advance: upkeep, hold: true}, {enter: f, hold: true}, {resolve: all}]
always: count(zone="hand", owner=A) == 1 and count(zone="hand", owner=B) == 0
---
id: new1a-19-thornplate
title: The opponent may always take the loss
source: Thornplate Intimidator ruling of 2024-07-26
board: {A: {hand: [{card: Thornplate Intimidator, as: t}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, Forest], hand: [{card: Forest, as: f}]}}
play: [{enter: t}]
exactly: {of: '(B.life, b.zone, f.zone)', are: ['(17, "battlefield", "hand")', '(20, "graveyard", "hand")', '(20, "battlefield", "graveyard")']}
---
id: new1a-20-fell
title: Eight charge counters make a flier
source: Fell Gravship text
board: {A: {battlefield: [{card: Fell Gravship, as: f, counters: {charge: 5}}, Hill Giant]}}
play: [{check: ['not f.is_a("creature")']}, {activate: f}]
always: f.power == 3 and f.has("flying") and f.has("lifelink")
---
id: new1a-21-dungeon
title: A room triggers twice
source: Dungeon Delver text
format: commander
board: {A: {mana: enough, room: Cave Entrance, battlefield: [Dungeon Delver, {card: Grizzly Bears, as: b, commander: true}, {card: Fifty Feet of Rope, as: r}]}}
play: [{activate: r, ability: 3}]
always: count(token=True) == 2
---
id: new1a-22-dominion
title: The cost counts the Bracelet's own bonus
source: The Dominion Bracelet ruling of 2025-07-25
board: {A: {mana: {C: 12}, battlefield: [{card: Grizzly Bears, as: b}, {card: The Dominion Bracelet, as: d, attached: b}]}}
play: [{activate: b, targets: [B]}]
always: d.zone == "exile" and A.mana() == 0
---
id: new1a-23-assaultron
title: Energy buys one of three counters
source: Assaultron Dominator text
board: {A: {counters: {energy: 1}, battlefield: [{card: Assaultron Dominator, as: d}]}}
play: [{attack: [[d, B]]}]
exactly: {of: '(d.power, d.has("first strike"), d.has("trample"), A.counters("energy"))', are: ['(2, False, False, 1)', '(3, False, False, 0)', '(2, True, False, 0)', '(2, False, True, 0)']}
---
id: new1a-24-gonti
title: The stolen card can be cast after Gonti has gone
source: Gonti, Canny Acquisitor ruling of 2024-04-12
board: {A: {battlefield: [{card: "Gonti, Canny Acquisitor", as: g}, 2 Wastes]}, B: {library: [{card: Grizzly Bears, as: b}, Forest]}}
play: [{attack: [[g, B]]}, {advance: main2}, {destroy: g}, {check: ['b.visible_to(A) and not b.visible_to(B)']}, {cast: b, by: A}]
always: b.controller == A
---
id: new1a-25-molten
title: Earlier draws count too
source: Molten Psyche ruling of 2011-01-01
board: {A: {mana: enough, hand: [{card: Molten Psyche, as: m}], battlefield: [3 Ornithopter]}, B: {hand: [2 Wastes]}}
play: [{draw: B}, {cast: m}]
always: B.life == 16 and count(zone="hand", owner=B) == 3
---
id: new1a-26-red
title: One source that hurts many gives one counter
source: The Red Terror text
board: {A: {mana: enough, battlefield: [{card: The Red Terror, as: r}], hand: [Rolling Earthquake]}}
play: [{cast: Rolling Earthquake, x: 1}]
always: r.counters("+1/+1") == 1
---
id: new1a-27-surrounded
title: The Army's whole power is milled
source: Surrounded by Orcs text
board: {A: {mana: enough, hand: [{card: Surrounded by Orcs, as: s}], battlefield: [Glorious Anthem]}}
play: [{cast: s, targets: [B]}]
always: count(zone="graveyard", owner=B) == 4
---
id: new1a-28-tidewalker
title: With no Islands a boosted Tidewalker stays
source: Tidewalker ruling of 2007-02-01
board: {A: {hand: [{card: Tidewalker, as: t}], battlefield: [Glorious Anthem]}}
play: [{enter: t}, {advance: {turn: 3, step: main1}}]
always: t.zone == "battlefield" and t.power == 1
---
id: new1a-29-wheel
title: No opponent need be targeted
source: Wheel and Deal ruling of 2004-10-04
board: {A: {mana: enough, hand: [{card: Wheel and Deal, as: w}]}, B: {hand: [Forest]}}
play: [{cast: w, targets: [A], illegal: true}, {cast: w, targets: [none]}]
always: count(zone="hand", owner=A) == 1 and count(zone="hand", owner=B) == 1
---
id: new1a-30-oppressive
title: Triggers are free, and mana abilities are not
source: Oppressive Rays ruling of 2014-07-18
board: {A: {battlefield: [{card: Soul Warden, as: w}, {card: Llanowar Elves, as: e}], hand: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Oppressive Rays, as: r, attached: w}, {card: Oppressive Rays, as: q, attached: e}]}}
play: [{enter: b}, {activate: e, illegal: true}]
always: A.life == 21
---
id: new1a-30-oppressive-2
title: A creature that must attack need not pay
source: Oppressive Rays ruling of 2014-07-18
board: {A: {battlefield: [{card: Juggernaut, as: j}, 3 Forest]}, B: {battlefield: [{card: Oppressive Rays, as: r, attached: j}]}}
play: [{attack: []}, {advance: end}]
always: B.life == 20
---
id: new1a-31-zanam
title: A tie shrinks the Djinn
source: Zanam Djinn text
board: {A: {battlefield: [{card: Zanam Djinn, as: d}, Grizzly Bears], hand: [{card: Grizzly Bears, as: b}]}}
play: [{check: ['d.power == 3']}, {enter: b}]
always: d.power == 5
---
id: new1a-32-topography
title: Two Trackers make four explorations
source: Topography Tracker text
board: {A: {battlefield: [2 Topography Tracker], hand: [{card: Merfolk Branchwalker, as: m}]}}
play: [{enter: m}]
always: count(zone="hand") == 4
---
id: new1a-33-drop
title: Protection is no help against the Honey
source: Drop of Honey ruling of 2006-07-15
step: end
active: B
board: {A: {battlefield: [Drop of Honey, {card: Hill Giant, as: g}]}, B: {battlefield: [{card: Gladecover Scout, as: s}]}}
play: [{advance: upkeep}]
always: s.zone == "graveyard" and g.zone == "battlefield"
---
id: new1a-33-drop-2
title: Of tied creatures an indestructible one cannot be picked
source: Drop of Honey ruling of 2013-07-01
step: end
active: B
board: {A: {battlefield: [Drop of Honey, {card: Darksteel Myr, as: m}]}, B: {battlefield: [{card: Ornithopter, as: o}]}}
play: [{advance: upkeep}]
always: o.zone == "graveyard"
---
id: new1a-34-rise
title: The last target must have no abilities
source: Rise from the Wreck text
board: {A: {mana: enough, hand: [{card: Rise from the Wreck, as: r}], graveyard: [{card: Grizzly Bears, as: b}, {card: Serra Angel, as: s}, {card: Shivan Dragon, as: d}]}}
play: [{cast: r}]
exactly: {of: '(b.zone == "hand", count(zone="hand"))', are: ['(False, 0)', '(False, 1)', '(True, 1)', '(True, 2)']}
---
id: new1a-35-syr
title: Konrad sees those that die with him
source: Syr Konrad, the Grim ruling of 2019-10-04
board: {A: {battlefield: [{card: "Syr Konrad, the Grim", as: k}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{destroy: [k, b, g]}]
always: B.life == 18
---
id: new1a-35-syr-2
title: A countered Adventure is a creature card in the graveyard
source: Syr Konrad, the Grim text
board: {A: {mana: enough, battlefield: [{card: "Syr Konrad, the Grim", as: k}], hand: [{card: Bonecrusher Giant, as: g}, Counterspell]}}
play: [{cast: Stomp, targets: [B], hold: true}, {cast: Counterspell, targets: [g]}]
always: B.life == 19
---
id: new1a-36-life
title: Only the creature's controller spends the counter
source: Life Matrix ruling of 2004-10-04
step: upkeep
board: {A: {mana: enough, battlefield: [{card: Life Matrix, as: m}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: m, targets: [b]}, {activate: b, by: A, illegal: true}, {activate: b, by: B}, {destroy: b}]
always: b.zone == "battlefield" and b.tapped
---
id: new1a-37-pulmonic
title: Any of the dying Slivers may go on top
source: Pulmonic Sliver ruling of 2021-03-19
board: {A: {battlefield: [{card: Pulmonic Sliver, as: p}, {card: Metallic Sliver, as: m}]}}
play: [{destroy: [p, m]}]
exactly: {of: '(p.zone, m.zone)', are: ['("library", "library")', '("library", "graveyard")', '("graveyard", "library")', '("graveyard", "graveyard")']}
---
id: new1a-38-jadar
title: No second Zombie while the first lasts
source: Jadar, Ghoulcaller of Nephalia text
board: {A: {battlefield: ["Jadar, Ghoulcaller of Nephalia"]}}
play: [{advance: {turn: 3, step: end}}]
always: count(type="Zombie") == 1
---
id: new1a-39-bubble
title: The counters come without the stack
source: Bubble Smuggler text
board: {A: {mana: enough, hand: [{card: Bubble Smuggler, as: b}]}}
play: [{cast: b, using: disguise}, {turn_face_up: b, hold: true}]
always: b.power == 6
---
id: new1a-40-binding
title: A discard, or else an exiled card
source: Binding Negotiation text
board: {A: {mana: enough, hand: [{card: Binding Negotiation, as: n}]}, B: {hand: [{card: Grizzly Bears, as: b}, {card: Forest, as: f}], exile: [{card: Hill Giant, as: g}]}}
play: [{cast: n, targets: [B]}]
exactly: {of: '(b.zone, g.zone, f.zone)', are: ['("graveyard", "exile", "hand")', '("hand", "graveyard", "hand")', '("hand", "exile", "hand")']}
---
id: new1a-41-talion
title: A Vehicle spell has its printed power
source: Talion, the Kindly Lord text
board: {A: {mana: enough, hand: [{card: Smuggler's Copter, as: c}]}, B: {hand: [{card: "Talion, the Kindly Lord", as: t}]}}
play: [{enter: t}, {cast: c}]
possible: A.life == 18
---
id: new1a-41-talion-2
title: Talion triggers once for a spell that matches thrice
source: Talion, the Kindly Lord text
board: {A: {mana: enough, hand: [{card: Grizzly Bears, as: c}]}, B: {hand: [{card: "Talion, the Kindly Lord", as: t}]}}
play: [{enter: t}, {cast: c}]
exactly: {of: 'A.life', are: ['18', '20']}
---
id: new1a-42-oteclan
title: Crafting with a card in the graveyard
source: Oteclan Landmark text
board: {A: {mana: enough, battlefield: [{card: Oteclan Landmark, as: o}], graveyard: [{card: Ornithopter, as: t}]}}
play: [{activate: o}]
always: o.power == 1 and o.has("flying") and t.zone == "exile"
---
id: new1a-43-no
title: X is nothing in the targeted card
source: No One Left Behind ruling of 2022-10-14
board: {A: {mana: BB, hand: [{card: No One Left Behind, as: n}], graveyard: [{card: Endless One, as: e}, {card: Hill Giant, as: g}]}}
play: [{cast: n, targets: [g], illegal: true}, {cast: n, targets: [e]}]
always: n.zone == "graveyard" and e.new_object
---
id: new1a-44-qutrub
title: Both cards come from one graveyard
source: Qutrub Forayer text
board: {A: {hand: [{card: Qutrub Forayer, as: q}], graveyard: [{card: Forest, as: a}]}, B: {graveyard: [{card: Island, as: b}], battlefield: [{card: Hill Giant, as: g}]}}
play: [{enter: q}]
exactly: {of: '(a.zone, b.zone, g.zone)', are: ['("exile", "graveyard", "battlefield")', '("graveyard", "exile", "battlefield")', '("graveyard", "graveyard", "battlefield")']}
---
id: new1a-45-vastwood
title: With no Allies the land dies
source: Vastwood Animist ruling of 2010-03-01
board: {A: {battlefield: [{card: Vastwood Animist, as: v}, {card: Forest, as: f}]}}
play: [{activate: v, targets: [f], hold: true}, {destroy: v, hold: true}, {resolve: all}]
always: f.zone == "graveyard"
---
id: new1a-46-dynamite
title: Crewing leaves the Diver's power alone
source: Dynamite Diver ruling of 2025-02-07
board: {A: {battlefield: [{card: Dynamite Diver, as: d}, {card: Cultivator's Caravan, as: c}]}}
play: [{activate: c, ability: 2}]
always: c.is_a("creature") and d.power == 1
---
id: new1a-47-pit
title: An exhaust mana ability is not copied, and the next one is
source: Pit Automaton ruling of 2025-02-07
board: {A: {mana: enough, battlefield: [{card: Pit Automaton, as: p}, {card: "Loot, the Pathfinder", as: l}]}}
play: [{activate: p, ability: 2}, {activate: l, ability: 1}, {untap: l}, {activate: l, ability: 2}]
always: count(zone="hand") == 6
---
id: new1a-48-aven
title: The plotted spell forgets its X
source: Aven Interrupter ruling of 2024-04-12
board: {A: {mana: RRRR, hand: [{card: Blaze, as: z}]}, B: {hand: [{card: Aven Interrupter, as: v}]}}
play: [{cast: z, x: 3, targets: [B], hold: true}, {enter: v}, {advance: {turn: 3, step: main1}}, {cast: z, illegal: true}, {destroy: v}, {cast: z, targets: [B]}]
always: B.life == 20 and z.zone == "graveyard"
---
id: new1a-49-stonespeaker
title: The Crystal goes with its owner's graveyard
source: Stonespeaker Crystal text
board: {A: {mana: enough, battlefield: [{card: Stonespeaker Crystal, as: s}]}, B: {graveyard: [{card: Forest, as: f}]}}
play: [{activate: s, ability: 2, targets: [A, B]}]
always: s.zone == "exile" and f.zone == "exile" and count(zone="hand") == 1
---
id: new1a-50-doomsday
title: A short library loses nothing
source: Doomsday Excruciator ruling of 2024-09-20
board: {A: {mana: enough, hand: [{card: Doomsday Excruciator, as: d}]}, B: {library: [4 Forest]}}
play: [{cast: d}]
always: count(zone="library", owner=B) == 4 and count(zone="library", owner=A) == 6
---
id: new1a-51-anthropede
title: The Room is targeted by a second trigger
source: Anthropede ruling of 2024-09-20
board: {A: {hand: [{card: Anthropede, as: a}, {card: Forest, as: f}]}, B: {battlefield: [{card: Grand Entryway, as: r}]}}
play: [{enter: a, hold: true}, {resolve: 1, hold: true}, {check: ['r.zone == "battlefield"']}, {resolve: all}]
exactly: {of: '(f.zone, r.zone)', are: ['("hand", "battlefield")', '("graveyard", "graveyard")']}
---
id: new1a-52-identity
title: Only the target's hand and graveyard go
source: Identity Crisis text
board: {A: {mana: enough, hand: [{card: Identity Crisis, as: i}, Forest]}, B: {hand: [Grizzly Bears], graveyard: [Hill Giant]}}
play: [{cast: i, targets: [B]}]
always: count(zone="exile") == 2 and count(zone="hand") == 1
---
id: new1a-53-celeborn
title: Celeborn counts the cards really seen
source: Celeborn the Wise text
board: {A: {mana: enough, battlefield: [{card: Celeborn the Wise, as: c}], hand: [{card: Oteclan Landmark, as: o}], library: [Forest]}}
play: [{enter: o}]
always: c.power == 4
---
id: new1a-54-fifty
title: A Wall that has blocked stays in the way
source: Fifty Feet of Rope ruling of 2021-07-23
board: {A: {battlefield: [{card: Fifty Feet of Rope, as: r}, {card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Wall of Wood, as: w}]}}
play: [{attack: [[b, B]]}, {block: [[w, b]]}, {activate: r, ability: 1, targets: [w]}, {advance: main2}]
always: B.life == 20 and w.damage == 2
---
id: new1a-55-intrepid
title: The valor counters come by a second trigger
source: Intrepid Adversary ruling of 2021-09-24
board: {A: {mana: WWWW, hand: [{card: Intrepid Adversary, as: a}]}}
play: [{enter: a, hold: true}, {resolve: 1, hold: true}, {check: ['a.power == 3']}, {resolve: all}]
exactly: {of: '(a.power, A.mana())', are: ['(3, 4)', '(4, 2)', '(5, 0)']}
---
id: new1a-56-king
title: The King dodges a spell and returns with a Spirit
source: King of the Oathbreakers text
board: {A: {battlefield: [{card: King of the Oathbreakers, as: k}]}, B: {mana: enough, hand: [Murder]}}
play: [{cast: Murder, targets: [k]}, {advance: {turn: 3, step: main1}}]
always: k.zone == "battlefield" and count(token=True, tapped=True) == 1
---
id: new1a-57-ornery
title: A saddled attack doubles counters
source: Ornery Tumblewagg text
board: {A: {battlefield: [{card: Ornery Tumblewagg, as: t, counters: {"+1/+1": 2}}, {card: Grizzly Bears, as: b}]}}
play: [{activate: t}, {attack: [[t, B]]}]
exactly: {of: '(t.counters("+1/+1"), b.counters("+1/+1"))', are: ['(6, 0)', '(3, 0)', '(4, 1)', '(2, 2)']}
---
id: new1a-58-labyrinth
title: An Aura spell targets the Guardian
source: Labyrinth Guardian ruling of 2017-04-18
board: {A: {mana: enough, battlefield: [{card: Labyrinth Guardian, as: g}], hand: [{card: Holy Strength, as: h}]}}
play: [{cast: h, targets: [g]}]
always: g.zone == "graveyard" and h.zone == "graveyard"
---
id: new1a-59-erosion
title: The land is at stake though the Aura has gone
source: Erosion text
board: {A: {battlefield: [{card: Erosion, as: e, attached: f}]}, B: {battlefield: [{card: Forest, as: f}]}}
play: [{advance: {turn: 2, step: upkeep}, hold: true}, {destroy: e, hold: true}, {resolve: all}]
exactly: {of: '(f.zone, B.life)', are: ['("graveyard", 20)', '("battlefield", 19)', '("battlefield", 20)']}
---
id: new1a-60-yunas
title: The found card's mana value is counted
source: Yuna's Whistle text
board: {A: {mana: enough, hand: [{card: Yuna's Whistle, as: y}], battlefield: [{card: Grizzly Bears, as: b}], library: [Forest, {card: Hill Giant, as: g}, Island]}}
play: [{cast: y}]
always: b.power == 6 and g.zone == "hand"
---
id: new1a-61-persecute
title: The colour is open until resolution
source: Persecute ruling of 2004-10-04
board: {A: {mana: enough, hand: [{card: Persecute, as: p}]}, B: {hand: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, Forest]}}
play: [{cast: p, targets: [B]}]
exactly: {of: '(b.zone, g.zone)', are: ['("graveyard", "hand")', '("hand", "graveyard")', '("hand", "hand")']}
---
id: new1a-62-arachnus
title: The Web need not be found, and only one can be
source: Arachnus Spinner ruling of 2017-03-14
board: {A: {battlefield: [{card: Arachnus Spinner, as: s, sick: true}], library: [Arachnus Web, Forest], graveyard: [Arachnus Web]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: s, targets: [b]}]
exactly: {of: 'count(name="Arachnus Web")', are: ['0', '1']}
---
id: new1a-63-jugan
title: The Remnant pays for counters on the newcomer
source: Jugan Defends the Temple text
board: {A: {mana: GG, battlefield: [{card: Remnant of the Rising Star, as: r}], hand: [{card: Grizzly Bears, as: b}]}}
play: [{enter: b}]
exactly: {of: '(b.power, A.mana(), r.power)', are: ['(2, 2, 2)', '(3, 1, 2)', '(4, 0, 2)']}
---
id: new1a-64-serra
title: One card a turn, exiled when it dies
source: Serra Paragon text
board: {A: {mana: enough, battlefield: [{card: Serra Paragon, as: p}], graveyard: [{card: Grizzly Bears, as: b}, {card: Forest, as: f}]}}
play: [{cast: b}, {land: f, illegal: true}, {destroy: p}, {destroy: b}]
always: b.zone == "exile" and A.life == 22
---
id: new1a-65-born
title: A crewed Vehicle counts once
source: Born to Drive text
board: {A: {battlefield: [{card: Smuggler's Copter, as: c}, Grizzly Bears, {card: Born to Drive, as: d, attached: c}]}}
play: [{activate: c}]
always: c.power == 5
---
id: new1a-66-myr
title: A Battlesphere that has gone still deals the damage
source: Myr Battlesphere ruling of 2020-08-07
board: {A: {battlefield: [{card: Myr Battlesphere, as: m}, 2 Alpha Myr]}}
play: [{attack: [[m, B]], hold: true}, {destroy: m, hold: true}, {resolve: all}]
exactly: {of: 'B.life', are: ['20', '19', '18']}
---
id: new1a-67-wolfskull
title: A dead Shaman still shares its types
source: Wolf-Skull Shaman text
step: end
active: B
board: {A: {battlefield: [{card: Wolf-Skull Shaman, as: w}], library: [Llanowar Elves, Forest]}}
play: [{advance: upkeep, hold: true}, {destroy: w, hold: true}, {resolve: all}]
exactly: {of: 'count(type="Wolf")', are: ['0', '1']}
---
id: new1a-68-dispelling
title: A beheld Dragon raises the price
source: Dispelling Exhale text
board: {A: {mana: RRRR, hand: [{card: Shock, as: s}]}, B: {mana: UU, hand: [{card: Dispelling Exhale, as: d}, Shivan Dragon]}}
play: [{cast: s, targets: [B], hold: true}, {cast: d, targets: [s], using: additional}]
always: B.life == 20
---
id: new1a-69-trait
title: A doctored land keeps its name and changes its mana
source: Trait Doctoring ruling of 2013-04-15
board: {A: {mana: enough, hand: [{card: Trait Doctoring, as: t}], battlefield: [{card: Plains, as: p}]}}
play: [{cast: t, targets: [p]}]
possible: p.name == "Plains" and p.could_produce == "U" and not p.is_a("Plains")
---
id: new1a-70-grand
title: Each door has its own trigger
source: Grand Entryway text
board: {A: {mana: enough, hand: [{card: Grand Entryway, as: r}]}}
play: [{cast: Grand Entryway}, {unlock: r, door: right}]
exactly: {of: '(count(type="Glimmer"), sum(c.power for c in objects(type="Glimmer")))', are: ['(1, 1)', '(1, 2)']}
---
id: new1a-71-survey
title: The reduction is fixed before a land is sacrificed
source: Survey Mechan ruling of 2025-07-25
board: {A: {mana: {C: 6}, battlefield: [{card: Survey Mechan, as: s}, {card: Crystal Vein, as: v}, {card: Forest, as: f, tapped: true}, {card: Forest, as: g, tapped: true}]}}
play: [{activate: s, targets: [B, A]}]
always: B.life == 17 and A.life == 23 and count(zone="hand") == 3
---
id: new1a-72-dazzling
title: Two Birds ask no more than one
source: Dazzling Denial ruling of 2024-07-26
board: {A: {mana: RRRRR, hand: [{card: Shock, as: s}]}, B: {mana: UU, hand: [{card: Dazzling Denial, as: d}], battlefield: [2 Storm Crow]}}
play: [{cast: s, targets: [B], hold: true}, {cast: d, targets: [s]}]
exactly: {of: '(B.life, A.mana())', are: ['(20, 4)', '(18, 0)']}
---
id: new1a-73-brutal
title: An uncounterable spell is returned, and a later death is exile
source: Brutal Expulsion ruling of 2015-08-25
board: {A: {mana: enough, hand: [{card: Abrupt Decay, as: d}], battlefield: [{card: Hill Giant, as: g}, {card: Grizzly Bears, as: b}]}, B: {mana: enough, hand: [{card: Brutal Expulsion, as: e}]}}
play: [{cast: d, targets: [b], hold: true}, {cast: e, modes: [1, 2], targets: [d, g]}, {sacrifice: g}]
always: d.zone == "hand" and b.zone == "battlefield" and g.zone == "exile"
---
id: new1a-74-kairi
title: The total mana value is capped
source: Kairi, the Swirling Sky text
board: {A: {battlefield: [{card: "Kairi, the Swirling Sky", as: k}]}, B: {battlefield: [2 Hill Giant, Grizzly Bears]}}
play: [{destroy: k}]
exactly: {of: 'count(zone="hand", owner=B)', are: ['0', '1', '2']}
---
id: new1a-75-quickchange
title: A recoloured artifact is never colorless
source: Quickchange ruling of 2005-10-01
board: {A: {mana: enough, hand: [{card: Quickchange, as: q}], battlefield: [{card: Ornithopter, as: o}]}}
play: [{cast: q, targets: [o]}]
always: o.colors != "colorless" and o.is_a("artifact")
---
id: new1a-76-see
title: Both modes need a full graveyard
source: See Double text
board: {A: {mana: enough, hand: [{card: See Double, as: s}, {card: Shock, as: k}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {graveyard: [7 Forest]}}
play: [{cast: k, targets: [B], hold: true}, {cast: s, modes: [1, 2], illegal: true}, {mill: B, hold: true}, {cast: s, modes: [1, 2], targets: [k, b]}]
always: count(token=True) == 1 and B.life <= 18
---
id: new1a-77-rolling
title: Fliers are hit, and riders are not
source: Rolling Earthquake ruling of 2020-08-07
board: {A: {mana: enough, hand: [{card: Rolling Earthquake, as: r}]}, B: {battlefield: [{card: Storm Crow, as: c}, {card: Shu Cavalry, as: s}]}}
play: [{cast: r, x: 2}]
always: c.zone == "graveyard" and s.damage == 0 and A.life == 18 and B.life == 18
---
id: new1a-78-dakkon
title: Dakkon's loyalty is the number of lands
source: Dakkon, Shadow Slayer text
board: {A: {hand: [{card: "Dakkon, Shadow Slayer", as: d}], battlefield: [6 Swamp], graveyard: [{card: Juggernaut, as: j}]}}
play: [{enter: d}, {activate: d, ability: 3}]
exactly: {of: '(d.zone, j.zone)', are: ['("graveyard", "battlefield")', '("graveyard", "graveyard")']}
---
id: new1a-79-slippery
title: Counters are gathered from several creatures
source: Slippery Bogbonder ruling of 2020-04-17
board: {A: {hand: [{card: Slippery Bogbonder, as: s}], battlefield: [{card: Grizzly Bears, as: b, counters: {"+1/+1": 1}}, {card: Hill Giant, as: g, counters: {"+1/+1": 1}}]}}
play: [{enter: s}]
exactly: {of: '(s.power, b.power + g.power)', are: ['(3, 7)', '(4, 6)', '(5, 5)']}
---
id: new1a-80-glittering
title: An opponent can switch the shield off
source: Glittering Lion text
board: {A: {battlefield: [{card: Glittering Lion, as: l}]}, B: {mana: enough}}
play: [{damage: l, amount: 2}, {check: ['l.damage == 0']}, {activate: l, by: B}, {damage: l, amount: 2}]
always: l.zone == "graveyard"
---
id: new1a-81-guidelight
title: The Matrix saddles a Mount
source: Guidelight Matrix text
board: {A: {mana: enough, battlefield: [{card: Guidelight Matrix, as: m}, {card: Ornery Tumblewagg, as: t}]}}
play: [{activate: m, ability: 1, targets: [t]}, {attack: [[t, B]]}]
always: t.power == 4
---
id: new1a-82-skullscorch
title: The damage can be taken with an empty hand, or not
source: Skullscorch text
board: {A: {mana: enough, hand: [{card: Skullscorch, as: s}]}, B: {hand: [Forest]}}
play: [{cast: s, targets: [B]}]
exactly: {of: '(B.life, count(zone="hand"))', are: ['(16, 1)', '(20, 0)']}
---
id: new1a-83-study
title: Learning has three results
source: Study Break text
board: {A: {mana: enough, hand: [{card: Study Break, as: s}, {card: Forest, as: f}], sideboard: [{card: Environmental Sciences, as: e}, Grizzly Bears]}}
play: [{cast: s}]
exactly: {of: '(f.zone, e.zone, count(zone="hand"))', are: ['("hand", "sideboard", 1)', '("graveyard", "sideboard", 1)', '("hand", "hand", 2)']}
---
id: new1a-84-mannichi
title: A later creature is not switched
source: Mannichi, the Fevered Dream text
board: {A: {mana: enough, battlefield: [{card: "Mannichi, the Fevered Dream", as: m}], hand: [{card: Storm Crow, as: c}]}, B: {battlefield: [{card: Ornithopter, as: o}]}}
play: [{activate: m}, {enter: c}]
always: m.power == 2 and c.power == 1 and o.zone == "graveyard"
---
id: new1a-85-tanuki
title: The mana follows the last known power
source: Tanuki Transplanter ruling of 2022-02-18
board: {A: {mana: enough, battlefield: [{card: Hill Giant, as: g}, {card: Tanuki Transplanter, as: t, attached: g}], hand: [Giant Growth]}}
play: [{attack: [[g, B]], hold: true}, {cast: Giant Growth, targets: [g], hold: true}, {resolve: 1, hold: true}, {destroy: g, hold: true}, {resolve: all}, {advance: main2}]
always: A.mana("G") == 6
---
id: new1a-86-giant
title: A sacrificed Albatross finds what damaged it earlier
source: Giant Albatross ruling of 2004-10-04
board: {A: {mana: UU, battlefield: [{card: Giant Albatross, as: a, counters: {"+1/+1": 2}}]}, B: {battlefield: [{card: Prodigal Sorcerer, as: p}, {card: Grizzly Bears, as: b}]}}
play: [{activate: p, targets: [a]}, {sacrifice: a}]
exactly: {of: '(p.zone, B.life, b.zone)', are: ['("graveyard", 20, "battlefield")', '("battlefield", 18, "battlefield")', '("battlefield", 20, "battlefield")']}
---
id: new1a-87-unravel
title: A reduced cost leaves the mana value higher
source: Unravel ruling of 2025-07-25
board: {A: {mana: CCC, hand: [{card: Frogmite, as: f}], battlefield: [Ornithopter]}, B: {mana: enough, hand: [{card: Unravel, as: u}]}}
play: [{cast: f, hold: true}, {cast: u, targets: [f]}]
always: count(zone="hand", owner=B) == 1 and f.zone == "graveyard"
---
id: new1a-87-unravel-2
title: X counts in the countered spell's mana value
source: Unravel text
board: {A: {mana: RRR, hand: [{card: Blaze, as: f}], battlefield: [Goblin Electromancer]}, B: {mana: enough, hand: [{card: Unravel, as: u}]}}
play: [{cast: f, x: 3, targets: [B], hold: true}, {cast: u, targets: [f]}]
always: count(zone="hand", owner=B) == 1
---
id: new1a-88-starscream
title: Starscream hands out the crown and converts on taking it back
source: Starscream, Power Hungry text
board: {A: {mana: enough, hand: [{card: "Starscream, Power Hungry", as: s}]}}
play: [{cast: s, using: more than meets the eye}, {attack: [[s, B]]}, {advance: main2}, {check: ['B.monarch']}, {advance: {turn: 3, step: main1}}, {attack: [[s, B]]}, {advance: main2}]
always: A.monarch and s.name == "Starscream, Power Hungry"
---
id: new1a-89-bitterheart
title: A Curse that cannot enchant the player stays put
source: Bitterheart Witch ruling of 2011-09-22
cards: [{name: Red Ward Stone, type: Artifact, text: You have protection from red.}]
board: {A: {battlefield: [{card: Bitterheart Witch, as: w}], library: [{card: Curse of the Pierced Heart, as: c}, Forest]}, B: {battlefield: [Red Ward Stone]}}
play: [{destroy: w}]
exactly: {of: '(c.zone, c.attached_to)', are: ['("library", None)', '("battlefield", A)']}
---
id: new1a-90-storm
title: The second spell's copy is not legendary
source: Storm of Saruman text
board: {A: {mana: enough, battlefield: [Storm of Saruman], hand: [Ornithopter, Jedit Ojanen]}}
play: [{cast: Ornithopter}, {cast: Jedit Ojanen}]
always: count(name="Jedit Ojanen") == 2 and count(name="Ornithopter") == 1
---
id: new1a-91-benediction
title: A player who has left is not counted
source: Benediction of Moons ruling of 2006-02-01
players: [A, B, C]
board: {A: {mana: enough, hand: [{card: Benediction of Moons, as: m}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: m}, {concede: C}, {destroy: b}]
always: A.life == 25
---
id: new1a-92-wandering
title: A land that has gone again still counts
source: Wandering Troubadour text
board: {A: {battlefield: [Wandering Troubadour], hand: [{card: Forest, as: f}]}}
play: [{land: f}, {destroy: f}, {advance: end}]
always: A.is_in("Lost Mine of Phandelver") or A.is_in("Tomb of Annihilation") or A.is_in("Dungeon of the Mad Mage")
---
id: new1a-93-foreboding
title: A Steamboat that has left exiles nothing
source: Foreboding Steamboat ruling of 2024-02-02
board: {A: {hand: [{card: Foreboding Steamboat, as: s}], battlefield: [2 Grizzly Bears]}, B: {battlefield: [Hill Giant]}}
play: [{enter: s, hold: true}, {bounce: s, hold: true}, {resolve: all}, {check: ['count(zone="exile") == 0']}, {enter: s}, {check: ['count(zone="exile") == 3']}, {destroy: s}]
always: count(type="creature") == 3
---
id: new1a-94-teferis
title: The emblem allows one loyalty ability on another's turn
source: Teferi's Talent text
board: {A: {battlefield: [{card: Jace Beleren, as: j, counters: {loyalty: 12}}, {card: Teferi's Talent, as: t, attached: j}]}}
play: [{draw: A}, {activate: j, ability: 4}, {advance: {turn: 2, step: upkeep}}, {activate: j, ability: 1}, {activate: j, ability: 1, illegal: true}]
always: j.counters("loyalty") == 4
---
id: new1a-95-canopy
title: The counters are read on resolution
source: Canopy Crawler ruling of 2004-10-04
board: {A: {battlefield: [{card: Canopy Crawler, as: c, counters: {"+1/+1": 1}}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c, targets: [b], hold: true}, {add_counters: c, kind: "+1/+1", amount: 2, hold: true}, {resolve: all}]
always: b.power == 5
---
id: new1a-96-trickstergods
title: The second chapter swaps only permanents of one type
source: The Trickster-God's Heist text
board: {A: {battlefield: [{card: The Trickster-God's Heist, as: h, counters: {lore: 1}}, {card: Mind Stone, as: m}, Forest]}, B: {battlefield: [{card: Sol Ring, as: s}, Wastes, {card: Crystal Vein, as: v}]}}
play: [{add_counters: h, kind: lore}]
exactly: {of: '(m.controller, s.controller, v.controller, h.controller)', are: ['(A, B, B, A)', '(B, A, B, A)']}
---
id: new1a-97-dream
title: One trigger untaps the nongreen creatures that are paid for
source: Dream Tides ruling of 2006-02-01
board: {A: {battlefield: [Dream Tides]}, B: {battlefield: [2 Island, {card: Hill Giant, as: g, tapped: true}, {card: Storm Crow, as: c, tapped: true}, {card: Grizzly Bears, as: b, tapped: true}]}}
play: [{advance: {turn: 2, step: draw}}]
exactly: {of: '(g.tapped, c.tapped, b.tapped)', are: ['(True, True, True)', '(False, True, True)', '(True, False, True)']}
---
id: new1a-98-monster
title: Only a creature just milled comes back
source: Monster Manual text
board: {A: {mana: enough, hand: [{card: Monster Manual, as: m}], graveyard: [{card: Hill Giant, as: g}], library: [{card: Grizzly Bears, as: b}, 6 Forest]}}
play: [{cast: Zoological Study}]
always: b.zone == "hand" and g.zone == "graveyard" and m.zone == "exile"
---
id: new1a-99-seraphic
title: Attacking a planeswalker brings no Angel
source: Seraphic Greatsword ruling of 2020-11-10
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Seraphic Greatsword, as: s, attached: b}]}, B: {battlefield: [{card: Jace Beleren, as: j}]}}
play: [{attack: [[b, j]]}]
always: count(type="Angel") == 0
---
id: new1a-99-seraphic-2
title: The Angel comes though life totals change
source: Seraphic Greatsword ruling of 2020-11-10
players: [A, B, C]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Seraphic Greatsword, as: s, attached: b}]}}
play: [{attack: [[b, B]], hold: true}, {lose_life: B, hold: true}, {resolve: all}, {advance: main2}]
always: B.life == 11 and C.life == 20
---
id: new1a-100-senu
title: Senu joins an unblocked legend
source: Senu, Keen-Eyed Protector text
board: {A: {battlefield: [{card: "Senu, Keen-Eyed Protector", as: s}, {card: Jedit Ojanen, as: j}]}}
play: [{activate: s}, {attack: [[j, B]]}, {advance: main2}]
always: B.life == 13 and A.life == 22 and not s.tapped
---
id: new1a-101-bloodcrazed
title: The Blood feeds the attacker
source: Bloodcrazed Socialite text
board: {A: {battlefield: [{card: Bloodcrazed Socialite, as: s}, {token: Blood token}]}}
play: [{attack: [[s, B]]}]
exactly: {of: '(s.power, count(type="Blood"))', are: ['(3, 1)', '(5, 0)']}
---
id: new1a-102-replication
title: The opponent's copy makes a token for the opponent
source: Replication Technique text
board: {A: {mana: enough, hand: [{card: Replication Technique, as: r}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [Hill Giant]}}
play: [{cast: r, targets: [b]}]
exactly: {of: '(count(token=True, controller=A), count(token=True, controller=B, name="Hill Giant"), count(token=True, controller=B))', are: ['(1, 0, 0)', '(2, 0, 0)', '(2, 1, 1)']}
---
id: new1a-103-stolen
title: The token's own entering abilities work
source: Stolen Identity ruling of 2013-01-24
board: {A: {mana: enough, hand: [{card: Stolen Identity, as: s}]}, B: {battlefield: [{card: Venerable Monk, as: m}]}}
play: [{cast: s, targets: [m]}]
exactly: {of: '(A.life, s.zone)', are: ['(22, "exile")', '(22, "graveyard")']}
---
id: new1a-104-alchemists
title: One of two keywords
source: Alchemist's Gift text
board: {A: {mana: enough, hand: [{card: Alchemist's Gift, as: g}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: g, targets: [b]}]
exactly: {of: '(b.power, b.has("deathtouch"), b.has("lifelink"))', are: ['(3, True, False)', '(3, False, True)']}
---
id: new1a-105-absolving
title: One Lammasu clears what another suspected
source: Absolving Lammasu text
board: {A: {battlefield: [{card: Absolving Lammasu, as: l}], hand: [{card: Absolving Lammasu, as: m}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{destroy: l}, {enter: m}]
always: A.life == 23 and not b.has("menace")
---
id: new1a-106-volo
title: A type in the graveyard stops the copy
source: Volo, Guide to Monsters text
board: {A: {mana: enough, battlefield: ["Volo, Guide to Monsters"], graveyard: [Grizzly Bears], hand: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: b}, {cast: g}]
always: count(name="Grizzly Bears") == 1 and count(name="Hill Giant") == 2
---
id: new1a-107-sigiled
title: The Knight was never declared, and picks its own foe
source: Sigiled Sword of Valeron ruling of 2018-07-13
players: [A, B, C]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Sigiled Sword of Valeron, as: s, attached: b}]}, B: {battlefield: [Hissing Miasma]}}
play: [{attack: [[b, B]]}, {advance: main2}]
exactly: {of: '(A.life, B.life, C.life)', are: ['(19, 14, 20)', '(19, 16, 18)']}
---
id: new1a-108-prodigys
title: Two Vehicles make one Pilot
source: Prodigy's Prototype text
board: {A: {battlefield: [{card: Prodigy's Prototype, as: p}, {card: Sky Skiff, as: s}, 2 Grizzly Bears]}}
play: [{activate: p}, {activate: s}, {attack: [[p, B], [s, B]]}]
always: count(type="Pilot") == 1
---
id: new1a-109-ravens
title: A card for each player hit by fliers
source: The Raven's Warning text
players: [A, B, C]
board: {A: {battlefield: [{card: The Raven's Warning, as: r, counters: {lore: 1}}, {card: Storm Crow, as: a}, {card: Storm Crow, as: b}, {card: Storm Crow, as: c}]}}
play: [{add_counters: r, kind: lore}, {attack: [[a, B], [b, B], [c, C]]}, {advance: main2}]
always: count(zone="hand", owner=A) == 2
---
id: new1a-110-creeping
title: The animated land cannot be blocked
source: Creeping Tar Pit text
board: {A: {mana: UUB, battlefield: [{card: Creeping Tar Pit, as: t}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: t, ability: 2}, {attack: [[t, B]]}, {block: [[b, t]], illegal: true}, {advance: main2}]
always: B.life == 17 and t.colors == "UB" and t.is_a("land")
---
id: new1a-111-sewers
title: A blocker and what it blocks deal no damage
source: Sewers of Estark ruling of 2008-08-01
board: {A: {battlefield: [{card: Hill Giant, as: g}]}, B: {mana: enough, hand: [{card: Sewers of Estark, as: s}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{attack: [[g, B]]}, {block: [[b, g]]}, {cast: s, targets: [b]}, {advance: main2}]
always: g.damage == 0 and b.zone == "battlefield"
---
id: new1a-112-umbris
title: Cards exiled in any way count
source: Umbris, Fear Manifest ruling of 2021-11-19
board: {A: {hand: [{card: "Umbris, Fear Manifest", as: u}], exile: [Forest]}, B: {exile: [Forest], library: [Grizzly Bears, Forest, Hill Giant]}}
play: [{enter: u}]
always: u.power == 4
---
id: new1a-113-rubblebelt
title: The Braggart may gain menace as it attacks
source: Rubblebelt Braggart text
board: {A: {battlefield: [{card: Rubblebelt Braggart, as: r}]}}
play: [{attack: [[r, B]]}]
exactly: {of: 'r.has("menace")', are: ['True', 'False']}
---
id: new1a-114-preacher
title: A target that changes hands is illegal
source: Preacher ruling of 2004-10-04
players: [A, B, C]
board: {A: {battlefield: [{card: Preacher, as: p}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: p, hold: true}, {gain_control: b, by: C, hold: true}, {resolve: all}]
always: b.controller == C
---
id: new1a-114-preacher-2
title: Untapping the Preacher for a moment spoils the ability
source: Preacher ruling of 2007-09-16
board: {A: {battlefield: [{card: Preacher, as: p}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: p, hold: true}, {untap: p, hold: true}, {tap: p, hold: true}, {resolve: all}]
always: b.controller == B
---
id: new1a-115-mangaras
title: The damage comes back to its source
source: Mangara's Equity text
board: {A: {battlefield: [{card: Hill Giant, as: g}]}, B: {battlefield: [{card: Mangara's Equity, as: e, chosen: red}]}}
play: [{attack: [[g, B]]}, {advance: main2}]
always: g.zone == "graveyard" and B.life == 17
---
id: new1a-116-market
title: The Gnome pays out for crafting alone
source: Market Gnome text
board: {A: {mana: enough, battlefield: [{card: Market Gnome, as: g}, {card: Market Gnome, as: h}, {card: Oteclan Landmark, as: o}]}}
play: [{exile: h}, {activate: o}]
always: A.life == 21 and count(zone="hand") == 1
---
id: new1a-117-marcus
title: A card or a counter, never both
source: Marcus, Mutant Mayor text
board: {A: {battlefield: [{card: "Marcus, Mutant Mayor", as: m}, {card: Grizzly Bears, as: b, counters: {"+1/+1": 1}}]}}
play: [{attack: [[m, B], [b, B]]}, {advance: main2}]
always: m.power == 5 and b.power == 3 and count(zone="hand") == 1
---
id: new1a-118-crystal
title: A legendary card of any type comes back
source: Crystal Dragon text
board: {A: {mana: enough, hand: [{card: Crystal Dragon, as: c}], graveyard: [{card: Jedit Ojanen, as: j}, {card: Grizzly Bears, as: b}]}}
play: [{cast: Rob the Hoard}]
always: j.zone == "hand" and c.zone == "exile"
---
id: new1a-119-inalla
title: One payment, one token
source: Inalla, Archmage Ritualist ruling of 2017-08-25
format: commander
board: {A: {mana: CC, command: [{card: "Inalla, Archmage Ritualist", as: i, commander: true}], hand: [{card: Prodigal Sorcerer, as: p}]}}
play: [{enter: p}]
exactly: {of: 'count(token=True)', are: ['0', '1']}
---
id: new1a-119-inalla-2
title: Inalla sent to the command zone is a new object
source: Inalla, Archmage Ritualist ruling of 2017-08-25
format: commander
board: {A: {mana: CC, battlefield: [{card: "Inalla, Archmage Ritualist", as: i, commander: true}], hand: [{card: Prodigal Sorcerer, as: p}]}}
play: [{enter: p, hold: true}, {destroy: i, hold: true}, {resolve: all}]
always: count(token=True) == 0
---
id: new1a-120-worldfire
title: What watches for loss of life is gone by then
source: Worldfire ruling of 2012-07-01
board: {A: {mana: enough, hand: [{card: Worldfire, as: w}, Forest], battlefield: [Exquisite Blood]}}
play: [{cast: w}]
always: A.life == 1 and B.life == 1 and w.zone == "graveyard" and count(zone="exile") == 2
---
id: new1a-121-run
title: Under one controller both targets are illegal
source: Run Away Together ruling of 2022-06-10
board: {A: {mana: enough, hand: [{card: Run Away Together, as: r}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: r, targets: [b, g], hold: true}, {gain_control: g, by: A, hold: true}, {resolve: all}]
always: count(zone="hand") == 0
---
id: new1a-121-run-2
title: With one target gone the other is returned
source: Run Away Together ruling of 2022-06-10
board: {A: {mana: enough, hand: [{card: Run Away Together, as: r}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: r, targets: [b, g], hold: true}, {destroy: g, hold: true}, {resolve: all}]
always: b.zone == "hand"
---
id: new1a-122-drownyard
title: Cycling makes a Spawn
source: Drownyard Lurker text
board: {A: {mana: enough, hand: [{card: Drownyard Lurker, as: d}]}}
play: [{activate: d}]
always: count(type="Spawn") == 1 and count(zone="hand") == 1
---
id: new1a-123-mirelurk
title: Lands do not count, and once a turn is the limit
source: Mirelurk Queen text
board: {A: {battlefield: [{card: Mirelurk Queen, as: q}]}, B: {library: [Forest, 4 Grizzly Bears]}}
play: [{mill: B}, {check: ['q.power == 4']}, {mill: B, amount: 2}, {mill: B}]
always: q.power == 5 and count(zone="hand") == 1
---
id: new1a-124-umbra
title: An opponent's Aura saves a land
source: Umbra Mystic ruling of 2010-06-15
board: {A: {battlefield: [Umbra Mystic, {card: Forest, as: f}]}, B: {battlefield: [{card: Wild Growth, as: w, attached: f}]}}
play: [{destroy: f}]
always: f.zone == "battlefield" and w.zone == "graveyard"
---
id: new1a-125-essence
title: All enchantments, or all but the white
source: Essence Filter text
board: {A: {mana: enough, hand: [{card: Essence Filter, as: e}], battlefield: [{card: Glorious Anthem, as: a}, {card: Hissing Miasma, as: h}]}}
play: [{cast: e}]
exactly: {of: '(a.zone, h.zone)', are: ['("graveyard", "graveyard")', '("battlefield", "graveyard")']}
---
id: new1a-126-saheeli
title: The artifacts enter together
source: Saheeli Rai ruling of 2016-09-20
board: {A: {battlefield: [{card: Saheeli Rai, as: s, counters: {loyalty: 7}}], library: [{card: Sculpting Steel, as: t}, Sol Ring, Sol Ring]}}
play: [{activate: s, ability: 3}]
always: count(name="Sol Ring") <= 1
---
id: new1a-127-chorale
title: The returned creature was never declared
source: Chorale of the Void ruling of 2025-07-25
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Chorale of the Void, as: c, attached: b}]}, B: {graveyard: [{card: Hill Giant, as: g}], battlefield: [Hissing Miasma]}}
play: [{attack: [[b, B]]}, {advance: end}]
always: A.life == 19 and B.life == 15 and g.controller == A and c.zone == "graveyard"
---
id: new1a-128-first
title: Damage last turn counts, whatever was gained
source: First Response ruling of 2020-11-10
board: {A: {hand: [{card: First Response, as: f}]}}
play: [{damage: A, amount: 2}, {gain_life: A, amount: 8}, {enter: f}, {advance: {turn: 3, step: main1}}]
always: count(type="Soldier") == 1
---
id: new1a-129-mesa
title: The Lynx is tough on other turns
source: Mesa Lynx text
board: {A: {battlefield: [{card: Mesa Lynx, as: l}]}}
play: [{check: ['l.toughness == 1']}, {advance: {turn: 2}}]
always: l.toughness == 3
---
id: new1a-130-mirari
title: The copy keeps X
source: The Mirari Conjecture ruling of 2018-04-27
board: {A: {mana: enough, battlefield: [{card: The Mirari Conjecture, as: m, counters: {lore: 2}}], hand: [Blaze]}}
play: [{add_counters: m, kind: lore}, {cast: Blaze, x: 3, targets: [B]}]
exactly: {of: '(A.life, B.life)', are: ['(20, 14)', '(17, 17)']}
---
id: new1a-131-seasons
title: A land and a free artifact have one mana value
source: Seasons Past ruling of 2016-04-08
board: {A: {mana: enough, hand: [{card: Seasons Past, as: s}], graveyard: [Forest, Ornithopter, Colossal Dreadmaw]}}
play: [{cast: s}]
exactly: {of: '(count(zone="hand"), s.zone)', are: ['(0, "library")', '(1, "library")', '(2, "library")']}
---
id: new1a-132-vengeful
title: Only lands that return are counted
source: Vengeful Regrowth ruling of 2024-04-12
board: {A: {mana: enough, hand: [{card: Vengeful Regrowth, as: v}], graveyard: [{card: Forest, as: a}, {card: Forest, as: b}, {card: Forest, as: c}]}}
play: [{cast: v, targets: [a, b, c], hold: true}, {exile: [a, b], hold: true}, {resolve: all}]
always: count(type="Plant") == 1 and c.tapped
---
id: new1a-133-sylvan
title: A card drawn in the upkeep can be put back
source: Sylvan Library ruling of 2022-12-08
step: upkeep
turn: 3
board: {A: {battlefield: [Sylvan Library], hand: [{card: Island, as: i}], library: [{card: Forest, as: f}, 5 Wastes]}}
play: [{draw: A}, {advance: main1}]
exactly: {of: '(f.zone, i.zone, A.life)', are: ['("hand", "hand", 20)', '("hand", "hand", 16)', '("hand", "hand", 12)', '("library", "hand", 20)', '("library", "hand", 16)']}
---
id: new1a-134-gearshift
title: The Vehicle gains first strike though the Ace has gone
source: Gearshift Ace ruling of 2016-09-20
board: {A: {battlefield: [{card: Gearshift Ace, as: a}, {card: Sky Skiff, as: s}]}}
play: [{activate: s, hold: true}, {destroy: a, hold: true}, {resolve: all}]
always: s.has("first strike")
---
id: new1a-135-minds
title: Everyone draws the full total
source: Minds Aglow ruling of 2011-09-22
board: {A: {mana: UU, hand: [{card: Minds Aglow, as: m}]}, B: {mana: GG}}
play: [{cast: m}]
exactly: {of: '(count(zone="hand", owner=A), count(zone="hand", owner=B), A.mana() + B.mana())', are: ['(0, 0, 3)', '(1, 1, 2)', '(2, 2, 1)', '(3, 3, 0)']}
---
id: new1a-136-fumble
title: What cannot all go on one creature goes on none
source: Fumble ruling of 2018-06-08
board: {A: {mana: enough, hand: [{card: Fumble, as: f}], battlefield: [{card: Black Knight, as: k}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Holy Strength, as: h, attached: b}, {card: Bonesplitter, as: s, attached: b}]}}
play: [{cast: f, targets: [b]}]
always: h.zone == "graveyard" and s.controller == A and s.attached_to == None
---
id: new1a-136-fumble-2
title: The one creature that can take them all must
source: Fumble ruling of 2018-06-08
board: {A: {mana: enough, hand: [{card: Fumble, as: f}], battlefield: [{card: Black Knight, as: k}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Holy Strength, as: h, attached: b}, {card: Bonesplitter, as: s, attached: b}]}}
play: [{cast: f, targets: [b]}]
always: h.attached_to == g and s.attached_to == g
---
id: new1a-137-call
title: The spell can be encoded on its own token
source: Call of the Nightwing ruling of 2013-01-24
board: {A: {mana: enough, hand: [{card: Call of the Nightwing, as: c}]}}
play: [{cast: c}]
exactly: {of: 'c.zone', are: ['"exile"', '"graveyard"']}
---
id: new1a-138-oloro
title: Oloro works from the command zone, with one ability
source: Oloro, Ageless Ascetic ruling of 2013-10-17
format: commander
step: end
active: B
board: {A: {command: [{card: "Oloro, Ageless Ascetic", as: o, commander: true}], battlefield: [Island]}}
play: [{advance: upkeep}]
always: A.life == 42 and B.life == 40
---
id: new1a-139-feed
title: Foraging needs three cards or a Food
source: Feed the Cycle text
board: {A: {mana: BB, hand: [{card: Feed the Cycle, as: f}], graveyard: [2 Forest], library: [5 Forest]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: f, targets: [b], illegal: true}, {mill: A}, {cast: f, targets: [b]}]
always: b.zone == "graveyard" and count(zone="exile") == 3
---
id: new1a-140-uncharted
title: Top or bottom of the owner's library
source: Uncharted Voyage text
board: {A: {mana: enough, hand: [{card: Uncharted Voyage, as: u}], battlefield: [{card: Grizzly Bears, as: b, owner: B}]}}
play: [{cast: u, targets: [b]}, {draw: B}]
exactly: {of: '(b.zone, count(zone="hand", owner=B))', are: ['("hand", 1)', '("library", 1)']}
---
id: new1a-141-adrestia
title: An Assassin that has died since still crewed it
source: Adrestia text
board: {A: {battlefield: [{card: Adrestia, as: a}, {card: Royal Assassin, as: r}]}}
play: [{activate: a}, {destroy: r}, {attack: [[a, B]]}]
always: count(zone="hand") == 1 and a.is_a("Assassin")
---
id: new1a-142-valgavoth
title: A loss before Valgavoth entered was the first
source: Valgavoth, Harrower of Souls ruling of 2024-09-20
board: {B: {hand: [{card: "Valgavoth, Harrower of Souls", as: v}]}}
play: [{lose_life: A}, {enter: v}, {lose_life: A}, {advance: {turn: 2}}, {lose_life: A}, {check: ['v.power == 4']}, {advance: {turn: 3}}, {lose_life: A}, {lose_life: A}]
always: v.power == 5
---
id: new1a-143-expedition
title: Eight cards free the Lookout
source: Expedition Lookout text
board: {A: {battlefield: [{card: Expedition Lookout, as: l}]}, B: {graveyard: [8 Forest], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{attack: [[l, B]]}, {block: [[b, l]], illegal: true}, {advance: main2}]
always: B.life == 18
---
id: new1a-144-invasion
title: The defeated Siege is cast as a sorcery
source: Invasion of Kylem text
board: {A: {battlefield: [{card: Invasion of Kylem, as: k, protector: B}]}}
play: [{damage: k, amount: 5}]
exactly: {of: '(count(type="Warrior"), k.zone)', are: ['(2, "graveyard")', '(0, "exile")']}
---
id: new1a-145-slaughter
title: Cards may be left even in the graveyard
source: Slaughter Games ruling of 2012-10-01
board: {A: {mana: enough, hand: [{card: Slaughter Games, as: s}]}, B: {graveyard: [{card: Grizzly Bears, as: a}], hand: [{card: Grizzly Bears, as: b}], library: [{card: Grizzly Bears, as: c}, Forest]}}
play: [{cast: s, targets: [B]}]
possible: a.zone == "graveyard" and b.zone == "exile" and c.zone == "library"
---
id: new1a-146-sorin
title: A Sorin who is a creature can return himself
source: Sorin, Lord of Innistrad ruling of 2011-01-22
cards: [{name: Rouse the Walker, cost: "{0}", type: Sorcery, text: Target planeswalker becomes a 4/4 creature in addition to its other types until end of turn.}]
board: {A: {mana: enough, battlefield: [{card: "Sorin, Lord of Innistrad", as: s, counters: {loyalty: 7}}], hand: [Rouse the Walker]}}
play: [{cast: Rouse the Walker, targets: [s]}, {activate: s, ability: 3, targets: [s, none]}]
always: s.zone == "battlefield" and s.counters("loyalty") == 3
---
id: new1a-147-helica
title: One of two counters
source: Helica Glider text
board: {A: {hand: [{card: Helica Glider, as: h}]}}
play: [{enter: h}]
exactly: {of: '(h.has("flying"), h.has("first strike"))', are: ['(True, False)', '(False, True)']}
---
id: new1a-148-overload
title: Any artifact can be targeted, and the kicker raises the limit
source: Overload text
board: {A: {mana: enough, hand: [{card: Overload, as: a}, {card: Overload, as: b}]}, B: {battlefield: [{card: Juggernaut, as: j}]}}
play: [{cast: a, targets: [j], using: none}, {check: ['j.zone == "battlefield"']}, {cast: b, targets: [j], using: kicker}]
always: j.zone == "graveyard"
---
id: new1a-149-insatiable
title: The process repeats while three cards can be exiled
source: Insatiable Frugivore ruling of 2024-07-26
board: {A: {hand: [{card: Insatiable Frugivore, as: f}], graveyard: [7 Forest]}}
play: [{enter: f}]
exactly: {of: '(count(type="Food"), count(zone="exile"))', are: ['(1, 0)', '(2, 3)', '(3, 6)']}
---
id: new1a-150-jolrael
title: Any land creature draws, and the Bird's size is fixed
source: Jolrael, Voice of Zhalfir ruling of 2023-05-12
board: {A: {battlefield: ["Jolrael, Voice of Zhalfir", {card: Dryad Arbor, as: d}], hand: [2 Forest]}}
play: [{attack: [[d, B]]}, {advance: main2}]
exactly: {of: '(count(zone="hand"), d.power, B.life)', are: ['(3, 2, 18)', '(3, 1, 19)']}
---
id: new1a-66-myr-2
title: A battle takes no damage from the Myr
source: Myr Battlesphere text
board: {A: {battlefield: [{card: Myr Battlesphere, as: m}, 2 Alpha Myr, {card: Invasion of Kylem, as: k, protector: B}]}}
play: [{attack: [[m, k]]}]
always: k.counters("defense") == 5 and B.life == 20
---
id: new1a-59-erosion-2
title: The land at stake is the one enchanted as the upkeep began
source: Erosion text
tags: [no-verdict]
board: {A: {mana: enough, battlefield: [{card: Erosion, as: e, attached: f}, {card: Island, as: i}], hand: [Aura Graft]}, B: {battlefield: [{card: Forest, as: f}]}}
play: [{advance: {turn: 2, step: upkeep}, hold: true}, {cast: Aura Graft, targets: [e], hold: true}, {resolve: all}]
always: i.zone == "battlefield"
---
id: new1a-15-yare-2
title: Any player under attack is a defending player
source: Yare text
tags: [no-verdict]
players: [A, B, C]
board: {A: {mana: enough, hand: [{card: Yare, as: y}], battlefield: [{card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}]}, C: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{attack: [[a, B], [b, C]]}, {cast: y, targets: [g]}]
always: g.power == 6
---
id: new1a-15-yare-3
title: There is a defending player before attackers are declared
source: Yare text
board: {A: {mana: enough, hand: [{card: Yare, as: y}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{advance: begin_combat}, {cast: y, targets: [g]}]
always: g.power == 6
---
id: new1a-14-darksteel-2
title: X is nothing for the Monolith, and morph cannot be joined to it
source: Darksteel Monolith text
board: {A: {battlefield: [Darksteel Monolith, Glorious Anthem], hand: [{card: Endless One, as: e}, {card: Exalted Angel, as: a}]}}
play: [{cast: a, illegal: true}, {cast: e}]
always: e.power == 1
---
id: new1a-16-rowan-3
title: Aimed at its controller, the first ability waits for their next turn
source: Rowan Kenrith text
board: {A: {battlefield: [{card: Rowan Kenrith, as: r}, {card: Grizzly Bears, as: b}]}}
play: [{activate: r, ability: 1, targets: [A]}, {advance: {turn: 2}}, {check: ['B.life == 20']}, {advance: {turn: 6}}]
always: B.life == 18
---
id: new1a-35-syr-3
title: Konrad does not see those that leave the graveyard with him
source: Syr Konrad, the Grim text
board: {A: {graveyard: [{card: "Syr Konrad, the Grim", as: k}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{enter: [k, b]}, {check: ['B.life == 20']}, {exile: g}]
always: B.life == 19
---
id: new1a-64-serra-2
title: A land played from the graveyard gains the ability
source: Serra Paragon text
board: {A: {battlefield: [{card: Serra Paragon, as: p}], graveyard: [{card: Forest, as: f}]}}
play: [{land: f}, {destroy: f}]
always: f.zone == "exile" and A.life == 22
---
id: new1a-87-unravel-3
title: No mana was spent on a copy
source: Unravel text
board: {A: {mana: enough, battlefield: [Storm of Saruman], hand: [Ornithopter, {card: Grizzly Bears, as: b}]}, B: {mana: enough, hand: [{card: Unravel, as: u}]}}
play: [{cast: Ornithopter}, {cast: b, hold: true}, {resolve: 1, hold: true}, {cast: u}]
exactly: {of: '(b.zone, count(zone="hand", owner=B))', are: ['("battlefield", 1)', '("graveyard", 0)']}
---
id: new1a-117-marcus-2
title: A dead trampler's counter still draws
source: Marcus, Mutant Mayor text
board: {A: {battlefield: [{card: "Marcus, Mutant Mayor", as: m, counters: {"+1/+1": 1}}]}, B: {battlefield: [{card: Typhoid Rats, as: r}]}}
play: [{attack: [[m, B]]}, {block: [[r, m]]}, {advance: main2}]
always: count(zone="hand") == (1 if B.life < 20 else 0)
---
id: new1a-133-sylvan-2
title: One who cannot draw puts nothing back
source: Sylvan Library text
step: upkeep
turn: 3
board: {A: {battlefield: [Sylvan Library, Spirit of the Labyrinth]}}
play: [{advance: main1}]
always: A.life == 20 and count(zone="hand") == 1
---
id: new1a-133-sylvan-3
title: The two cards go back in either order
source: Sylvan Library text
step: upkeep
turn: 3
board: {A: {life: 3, battlefield: [Sylvan Library], library: [{card: Forest, as: f}, {card: Island, as: i}, {card: Swamp, as: s}, {card: Wastes, as: w}]}}
play: [{advance: main1}, {mill: A}]
exactly: {of: '(f.zone, i.zone, s.zone)', are: ['("hand", "graveyard", "library")', '("hand", "library", "graveyard")', '("graveyard", "hand", "library")', '("library", "hand", "graveyard")', '("graveyard", "library", "hand")', '("library", "graveyard", "hand")']}
---
id: new1a-142-valgavoth-2
title: Two sources at once are one loss
source: Valgavoth, Harrower of Souls text
board: {A: {battlefield: [2 Ankh of Mishra, {card: Grizzly Bears, as: b}], hand: [{card: Forest, as: f}]}, B: {battlefield: [{card: "Valgavoth, Harrower of Souls", as: v}]}}
play: [{together: [{damage: A, from: b}, {damage: A, from: v}]}]
always: v.power == 5
---
id: new1a-146-sorin-2
title: What is exiled in place of dying stays there
source: Sorin, Lord of Innistrad text
board: {A: {battlefield: [{card: "Sorin, Lord of Innistrad", as: s, counters: {loyalty: 7}}, Leyline of the Void, {card: Hill Giant, as: g}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: s, ability: 3, targets: [b, g, none]}]
always: b.zone == "exile" and g.zone == "battlefield" and g.new_object
---
id: new1a-5-opera-2
title: Cast in the end step, the leave lasts until the next one
source: Opera Love Song text
step: end
board: {A: {mana: enough, hand: [{card: Opera Love Song, as: o}], library: [{card: Shock, as: s}, {card: Lightning Bolt, as: l}, 3 Forest]}}
play: [{cast: o, modes: [1]}, {advance: {turn: 3, step: main2}}, {cast: s, targets: [B]}, {advance: end}, {cast: l, illegal: true}]
always: B.life == 18
---
id: new1a-11-weaver-2
title: A sacrificed enchantment is still the source
source: Weaver of Harmony text
board: {A: {mana: enough, battlefield: [{card: Weaver of Harmony, as: w}, {card: Seal of Fire, as: s}]}}
play: [{activate: s, targets: [B], hold: true}, {activate: w}]
possible: B.life == 16
---
id: new1a-39-bubble-2
title: Any turning face up brings the counters
source: Bubble Smuggler text
board: {A: {mana: enough, hand: [Break Open]}, B: {battlefield: [{card: Bubble Smuggler, as: b, face_down: manifest}]}}
play: [{cast: Break Open, targets: [b]}]
always: b.power == 6
---
id: new1a-7-convulsing-3
title: Ending the effect is no activation
source: Convulsing Licid text
board: {A: {mana: RR, battlefield: [{card: Convulsing Licid, as: l}], hand: [{card: Suppression Field, as: s}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: l, targets: [b]}, {enter: s}, {activate: l}]
always: l.is_a("creature")
---
id: new1a-124-umbra-2
title: An Aura on the Aura goes in its place
source: Umbra Mystic ruling of 2010-06-15
board: {A: {battlefield: [Umbra Mystic, {card: Grizzly Bears, as: b}, {card: Holy Strength, as: h, attached: b}, {card: Feedback, as: f, attached: h}]}}
play: [{destroy: b}]
always: b.zone == "battlefield" and h.zone == "battlefield" and f.zone == "graveyard"
---
id: new1a-76-see-2
title: See Double cannot be copied
source: See Double text
board: {A: {mana: enough, hand: [{card: See Double, as: s}, Twincast], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: s, modes: [2], targets: [b], hold: true}, {cast: Twincast, targets: [s]}]
always: count(token=True) == 1
---
id: new1a-2-starseer-2
title: One who cannot be made to sacrifice loses the life
source: Starseer Mentor text
board: {A: {battlefield: [Starseer Mentor]}, B: {battlefield: [{card: Tajuru Preserver, as: p}]}}
play: [{gain_life: A}, {advance: end}]
always: B.life == 17
---
id: new1a-127-chorale-2
title: The defending player is known after the attacker has died
source: Chorale of the Void text
players: [A, B, C]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Chorale of the Void, as: c, attached: b}]}, B: {graveyard: [{card: Hill Giant, as: g}]}, C: {graveyard: [{card: Storm Crow, as: s}]}}
play: [{attack: [[b, B]], hold: true}, {destroy: b, hold: true}, {resolve: all}]
always: g.controller == A and s.zone == "graveyard"
---
id: new1a-123-mirelurk-2
title: Cards milled into exile count
source: Mirelurk Queen text
board: {A: {battlefield: [{card: Mirelurk Queen, as: q}, Rest in Peace]}, B: {library: [4 Grizzly Bears]}}
play: [{mill: B}]
always: q.power == 5
---
id: new1a-1-kefka-2
title: Cards discarded into exile count
source: Kefka, Court Mage text
board: {A: {hand: [{card: "Kefka, Court Mage", as: k}], battlefield: [Rest in Peace]}, B: {hand: [Ornithopter]}}
play: [{enter: k}]
always: count(zone="hand", owner=A) == 2
---
id: new1a-12-agathas-2
title: A Cauldron that exiles no creature gives no counter
source: Agatha's Soul Cauldron text
board: {A: {battlefield: [{card: Agatha's Soul Cauldron, as: c}, {card: Grizzly Bears, as: b}]}, B: {graveyard: [{card: Sky Skiff, as: d}]}}
play: [{activate: c, targets: [d]}]
always: b.power == 2
---
id: new1a-100-senu-2
title: Two unblocked legends bring Senu once
source: Senu, Keen-Eyed Protector text
board: {A: {exile: [{card: "Senu, Keen-Eyed Protector", as: s}], battlefield: [{card: Jedit Ojanen, as: j}, {card: Barktooth Warbeard, as: k}, Soul Warden]}}
play: [{attack: [[j, B], [k, B]]}, {advance: main2}]
always: A.life == 21 and B.life == 7
---
id: new1a-85-tanuki-2
title: Negative power adds nothing, and an attached Tanuki is no Dog
source: Tanuki Transplanter text
board: {A: {mana: U, battlefield: [{card: Hill Giant, as: g}, {card: Tanuki Transplanter, as: t, attached: g}], hand: [Hydrosurge]}}
play: [{cast: Hydrosurge, targets: [g]}, {attack: [[g, B]]}]
always: A.mana() == 0 and not t.is_a("Dog")
---
id: new1a-115-mangaras-2
title: Only damage to you and your white creatures comes back
source: Mangara's Equity text
board: {A: {battlefield: [{card: Prodigal Pyromancer, as: p}]}, B: {battlefield: [{card: Mangara's Equity, as: e, chosen: red}, {card: Grizzly Bears, as: b}, {card: Savannah Lions, as: l}]}}
play: [{activate: p, targets: [b]}, {untap: p}, {check: ['p.damage == 0']}, {activate: p, targets: [l]}]
always: p.zone == "graveyard"
---
id: new1a-48-aven-2
title: A spell with flashback is plotted too
source: Aven Interrupter text
board: {A: {mana: enough, graveyard: [{card: Think Twice, as: z}]}, B: {hand: [{card: Aven Interrupter, as: v}]}}
play: [{cast: z, hold: true}, {enter: v}, {advance: {turn: 3, step: main1}}, {cast: z}]
always: z.zone == "graveyard"
---
id: new1a-25-molten-2
title: A replaced draw is no draw
source: Molten Psyche text
board: {A: {mana: enough, hand: [{card: Molten Psyche, as: m}], battlefield: [3 Ornithopter, Notion Thief]}, B: {hand: [2 Wastes]}}
play: [{cast: m}]
always: B.life == 20 and count(zone="hand", owner=A) == 2
---
id: new1a-29-wheel-2
title: An opponent who gains hexproof is left out
source: Wheel and Deal text
players: [A, B, C]
board: {A: {mana: enough, hand: [{card: Wheel and Deal, as: w}]}, B: {hand: [Forest, {card: Leyline of Sanctity, as: l}]}, C: {hand: [Forest]}}
play: [{cast: w, targets: [B, C], hold: true}, {enter: l, hold: true}, {resolve: all}]
always: count(zone="hand", owner=B) == 1 and count(zone="hand", owner=C) == 7
---
id: new1a-56-king-2
title: Each Spirit that phases in makes a token
source: King of the Oathbreakers text
board: {A: {mana: enough, battlefield: [{card: King of the Oathbreakers, as: k}, {card: Kami of Ancient Law, as: s}], hand: [Symbiosis]}}
play: [{cast: Symbiosis, targets: [k, s]}, {advance: {turn: 3}}]
always: count(token=True) == 2
---
id: new1a-22-dominion-2
title: The controlled player need not be made to act
source: The Dominion Bracelet text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: The Dominion Bracelet, as: d, attached: b}]}}
play: [{activate: b, targets: [B], hold: true}, {check: ['b.power == 2']}, {resolve: all}, {advance: {turn: 3}}]
always: d.zone == "exile"
---
id: new1a-132-vengeful-2
title: A land that cannot enter makes no token
source: Vengeful Regrowth text
board: {A: {mana: enough, hand: [{card: Vengeful Regrowth, as: v}], battlefield: [Grafdigger's Cage], graveyard: [{card: Dryad Arbor, as: a}, {card: Forest, as: b}]}}
play: [{cast: v, targets: [a, b, none]}]
always: count(type="Plant") == 1 and a.zone == "graveyard"
---
id: new1a-93-foreboding-2
title: The attack buries one card and investigates
source: Foreboding Steamboat text
board: {A: {hand: [{card: Foreboding Steamboat, as: s}, {card: Hill Giant, as: g}]}, B: {battlefield: [2 Grizzly Bears]}}
play: [{enter: s}, {advance: {turn: 3}}, {enter: g}, {activate: s}, {attack: [[s, B]]}]
always: count(type="Clue") == 1 and count(zone="graveyard", owner=B) == 1
---
id: new1a-106-volo-2
title: Volo asks only as the spell is cast
source: Volo, Guide to Monsters text
board: {A: {mana: enough, battlefield: ["Volo, Guide to Monsters"], hand: [{card: Grizzly Bears, as: b}, {card: Grizzly Bears, as: c}]}}
play: [{cast: b, hold: true}, {enter: c, hold: true}, {resolve: all}]
always: count(name="Grizzly Bears") == 3
---
id: new1a-60-yunas-2
title: With no creature found there are no counters
source: Yuna's Whistle text
board: {A: {mana: enough, hand: [{card: Yuna's Whistle, as: y}], battlefield: [{card: Grizzly Bears, as: b}], library: [Forest, Sol Ring]}}
play: [{cast: y}]
always: b.power == 2 and count(zone="library", owner=A) == 2
---
id: new1a-111-sewers-2
title: A creature out of combat is not affected later
source: Sewers of Estark text
board: {A: {mana: enough, hand: [{card: Sewers of Estark, as: s}], battlefield: [{card: Hill Giant, as: g}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: s, targets: [g]}, {attack: [[g, B]]}, {block: [[b, g]]}, {advance: main2}]
always: b.zone == "graveyard"
