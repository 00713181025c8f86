# Newly supported cards drawn at random, each claim written from a ruling or the text before it was run. Model-labelled.

id: new3b-1-glittering
title: An opponent can strip the shield
source: Glittering Lynx text
board: {A: {mana: enough, battlefield: [{card: Glittering Lynx, as: c}]}, B: {mana: CC}}
play: [{activate: c, by: B}, {check: [c.zone == "battlefield"]}, {damage: c, amount: 2}]
always: [c.zone == "graveyard"]
---
id: new3b-2-spiked
title: Two more from a spell, none in combat
source: Spiked Corridor // Torture Pit ruling of 2024-09-20
board: {A: {mana: enough, battlefield: [{card: Spiked Corridor, as: c, unlocked: right}, {card: Grizzly Bears, as: b}], hand: [{card: Shock, as: s}]}}
play: [{cast: s, targets: [B]}, {attack: [[b, B]]}, {advance: main2}]
always: [B.life == 14]
---
id: new3b-3-overencumbered
title: Unpaid, nothing attacks
source: Overencumbered text
board: {A: {mana: enough, hand: [{card: Overencumbered, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [B]}, {advance: {turn: 2, step: main1}}, {attack: [[b, A]], illegal: true}]
always: ['count(type="artifact", controller=B) == 3']
---
id: new3b-4-myojin
title: Only this turn's cards return
source: Myojin of Grim Betrayal text
board: {A: {mana: enough, battlefield: [{card: Myojin of Grim Betrayal, as: c, counters: {indestructible: 1}}], graveyard: [{card: Hill Giant, as: g}]}, B: {mana: enough, library: [{card: Grizzly Bears, as: b}, {card: Forest, as: f}]}}
play: [{mill: B}, {activate: c}]
always: [b.controller == A and g.zone == "graveyard"]
---
id: new3b-5-tempted
title: Control lasts
source: Tempted by the Oriq ruling of 2021-04-16
board: {A: {mana: enough, hand: [{card: Tempted by the Oriq, as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [b]}, {advance: {turn: 3}}]
always: [b.controller == A]
---
id: new3b-6-witchs
title: Both sides shrink
source: Witch's Vengeance ruling of 2019-10-04
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Witch's Vengeance, as: c}]}, B: {mana: enough, battlefield: [{card: Runeclaw Bear, as: r}, {card: Hill Giant, as: g}]}}
play: [{cast: c}]
exactly: {of: '(b.zone, r.zone, g.zone)', are: ['("graveyard", "graveyard", "battlefield")', '("battlefield", "battlefield", "graveyard")', '("battlefield", "battlefield", "battlefield")']}
---
id: new3b-7-ravaging
title: No target, no damage
source: Ravaging Blaze ruling of 2015-06-22
board: {A: {mana: enough, hand: [{card: Ravaging Blaze, as: c}], graveyard: [2 Shock]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [b], x: 3, hold: true}, {bounce: b}]
always: [B.life == 20]
---
id: new3b-8-innocuous
title: The ban outlasts its source
source: Innocuous Researcher ruling of 2024-02-02
board: {A: {mana: enough, battlefield: [{card: Innocuous Researcher, as: c}, {card: Forest, as: f, tapped: true}], hand: [{card: Shock, as: s}]}}
play: [{advance: end}, {destroy: c}, {advance: {turn: 2}}, {cast: s, targets: [B]}]
always: [f.tapped]
---
id: new3b-9-undercellar
title: Soldiers come with the initiative
source: Undercellar Sweep text
board: {A: {mana: enough, battlefield: [{card: Undercellar Sweep, as: c}, {card: Grizzly Bears, as: b}], initiative: true}}
play: [{attack: [[b, B]]}, {advance: main2}]
always: [B.life == 16]
---
id: new3b-10-searing
title: Each counts their own
source: Searing Rays ruling of 2004-10-04
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Searing Rays, as: c}]}, B: {mana: enough, battlefield: [2 Grizzly Bears, {card: Hill Giant, as: g}]}}
play: [{cast: c}]
exactly: {of: '(A.life, B.life)', are: ['(19, 18)', '(20, 19)', '(20, 20)']}
---
id: new3b-11-prison
title: The kicked Wall attacks later
source: Prison Barricade ruling of 2005-08-01
board: {A: {mana: enough, hand: [{card: Prison Barricade, as: c}]}}
play: [{cast: c, using: kicker}, {advance: {turn: 3}}, {attack: [[c, B]]}, {advance: main2}]
always: [B.life == 18]
---
id: new3b-12-cultivator
title: Drawn lands go on
source: Cultivator Colossus ruling of 2021-11-19
board: {A: {mana: enough, battlefield: [Wastes], hand: [{card: Cultivator Colossus, as: c}, {card: Forest, as: f}], library: [Island, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{enter: c}]
exactly: {of: c.power, are: ['1', '2', '3']}
---
id: new3b-13-passageway
title: A counter with the initiative
source: Passageway Seer text
board: {A: {mana: enough, battlefield: [{card: Passageway Seer, as: c}], initiative: true}}
play: [{advance: end}]
always: [c.power == 3]
---
id: new3b-14-casting
title: An old card is safe
source: Casting of Bones text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Casting of Bones, as: c, attached: b}], hand: [{card: Shock, as: s}]}}
play: [{destroy: b}]
always: ['s.zone == "hand" and count(zone="hand", owner=A) == 3']
---
id: new3b-15-the
title: Half of three is two
source: The Goose Mother text
board: {A: {mana: enough, hand: [{card: The Goose Mother, as: c}]}}
play: [{cast: c, x: 3}]
always: [count(type="Food") == 2 and c.power == 5]
---
id: new3b-16-gyruda
title: Exiled cards can be taken
source: Gyruda, Doom of Depths ruling of 2020-04-17
board: {A: {mana: enough, battlefield: [Rest in Peace], hand: [{card: 'Gyruda, Doom of Depths', as: c}], library: [4 Shock]}, B: {mana: enough, library: [{card: Grizzly Bears, as: b}, 3 Shock]}}
play: [{enter: c}]
always: [b.controller == A]
---
id: new3b-17-mindlink
title: The Mech copies its crew
source: Mindlink Mech ruling of 2022-02-18
board: {A: {mana: enough, battlefield: [{card: Mindlink Mech, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c}]
always: [c.name == "Grizzly Bears" and c.power == 4 and c.has("flying")]
---
id: new3b-18-invigorate
title: No life gain, no free spell
source: Invigorate ruling of 2020-08-07
board: {A: {battlefield: [{card: Forest, as: f, tapped: true}, {card: Grizzly Bears, as: b}, Leyline of Punishment], hand: [{card: Invigorate, as: c}]}}
play: [{cast: c, targets: [b], illegal: true}]
always: [b.power == 2]
---
id: new3b-19-weight
title: New creatures can pay
source: Weight of Conscience ruling of 2008-04-01
board: {A: {mana: enough, battlefield: [{card: Weight of Conscience, as: c, attached: g}, {card: Grizzly Bears, as: b, sick: true}, {card: Runeclaw Bear, sick: true}]}, B: {mana: enough, battlefield: [{card: Hill Giant, as: g}]}}
play: [{activate: c}]
always: [g.zone == "exile" and c.zone == "graveyard"]
---
id: new3b-20-kavu
title: Trample stays
source: Kavu Titan ruling of 2004-10-04
board: {A: {mana: enough, hand: [{card: Kavu Titan, as: c}]}}
play: [{cast: c, using: kicker}, {advance: {turn: 2}}]
always: [c.has("trample") and c.power == 5]
---
id: new3b-21-umori
title: Only generic mana is saved
source: Umori, the Collector ruling of 2020-04-17
board: {A: {battlefield: [{card: 'Umori, the Collector', as: c, chosen: creature}], hand: [{card: Grizzly Bears, as: b}, {card: Llanowar Elves, as: e}], mana: G}}
play: [{cast: b}, {cast: e, illegal: true}]
always: [b.zone == "battlefield"]
---
id: new3b-22-killing
title: Life limits what is saved
source: Killing Wave ruling of 2012-05-01
board: {A: {mana: enough, hand: [{card: Killing Wave, as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}], life: 3}}
play: [{cast: c, x: 2}]
exactly: {of: '(B.life, count(type="creature"))', are: ['(3, 0)', '(1, 1)']}
---
id: new3b-23-crosis
title: One color goes
source: Crosis, the Purger text
board: {A: {mana: enough, battlefield: [{card: 'Crosis, the Purger', as: c}]}, B: {mana: enough, hand: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Shock, as: s}]}}
play: [{attack: [[c, B]]}, {advance: main2}]
exactly: {of: 'count(zone="hand", owner=B)', are: ['3', '2', '1']}
---
id: new3b-24-mage
title: Each blocker costs life
source: Mage Hunters' Onslaught text
board: {A: {mana: enough, battlefield: [{card: Hill Giant, as: g}], hand: [{card: Mage Hunters' Onslaught, as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Ornithopter, as: o}, {card: Craw Wurm, as: w}]}}
play: [{cast: c, targets: [w]}, {attack: [[g, B]]}, {block: [[b, g], [o, g]]}]
always: [B.life == 18]
---
id: new3b-25-shatterskull
title: Twelve is divided
source: Shatterskull Smashing // Shatterskull, the Hammer Pass ruling of 2020-09-25
board: {A: {mana: enough, hand: [{card: Shatterskull Smashing, as: c}]}, B: {mana: enough, battlefield: [{card: Craw Wurm, as: w}, {card: Colossal Dreadmaw, as: d}]}}
play: [{cast: Shatterskull Smashing, targets: [w, d], x: 6}]
possible: [w.zone == "graveyard" and d.damage == 5]
---
id: new3b-26-invasion
title: Two cards go
source: Invasion of Eldraine // Prickle Faeries text
board: {A: {mana: enough, hand: [{card: Invasion of Eldraine, as: c}]}, B: {mana: enough, hand: [3 Forest]}}
play: [{cast: c}]
always: ['count(zone="hand", owner=B) == 1']
---
id: new3b-27-rebbec
title: Protection goes by mana value
source: Rebbec, Architect of Ascension ruling of 2020-11-10
board: {A: {mana: enough, battlefield: [{card: 'Rebbec, Architect of Ascension', as: c}, {card: Sol Ring, as: r}, {card: Ornithopter, as: o}], hand: [{card: Shock, as: s}, {card: Shatter, as: t}]}}
play: [{cast: s, targets: [o], illegal: true}, {cast: t, targets: [o]}]
always: [o.zone == "graveyard"]
---
id: new3b-28-conformer
title: The difference in counters
source: Conformer Shuriken text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Conformer Shuriken, as: c, attached: b}]}, B: {mana: enough, battlefield: [{card: Craw Wurm, as: w}]}}
play: [{attack: [[b, B]]}]
always: [b.power == 6 and w.tapped]
---
id: new3b-29-nettlevine
title: The victim moves it
source: Nettlevine Blight ruling of 2007-10-01
board: {A: {mana: enough, battlefield: [{card: Nettlevine Blight, as: c, attached: b}, {card: Hill Giant, as: g}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Forest, as: f}]}}
play: [{advance: {turn: 2, step: end}}]
always: [b.zone == "graveyard" and c.attached_to == f and c.controller == A]
---
id: new3b-30-surging
title: Ripple finds a twin
source: Surging Aether text
board: {A: {mana: enough, hand: [{card: Surging Aether, as: c}], library: [Surging Aether, 5 Forest]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [b]}]
possible: [b.zone == "hand" and g.zone == "hand"]
---
id: new3b-31-dark
title: One card draws none
source: Dark Deal ruling of 2014-11-24
board: {A: {mana: enough, hand: [{card: Dark Deal, as: c}, 3 Forest]}, B: {mana: enough, hand: [{card: Shock, as: s}]}}
play: [{cast: c}]
always: ['count(zone="hand", owner=A) == 2 and count(zone="hand", owner=B) == 0']
---
id: new3b-32-growth
title: It does not count itself
source: Growth Cycle ruling of 2019-07-12
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Growth Cycle, as: c}], graveyard: [Growth Cycle]}, B: {mana: enough, graveyard: [Growth Cycle]}}
play: [{cast: c, targets: [b]}]
always: [b.power == 7]
---
id: new3b-33-shadow
title: Cheap at low life
source: Shadow of Mortality text
board: {A: {hand: [{card: Shadow of Mortality, as: c}], life: 7, mana: BB}}
play: [{cast: c}]
always: [c.zone == "battlefield"]
---
id: new3b-34-feral
title: Amplify counts Beasts
source: Feral Throwback text
board: {A: {mana: enough, hand: [{card: Feral Throwback, as: c}, Leatherback Baloth, {card: Grizzly Bears, as: b}]}}
play: [{cast: c}]
exactly: {of: c.power, are: ['3', '5']}
---
id: new3b-35-charred
title: It escapes bigger
source: Charred Graverobber text
board: {A: {mana: enough, graveyard: [{card: Charred Graverobber, as: c}, 4 Forest]}}
play: [{cast: c, using: escape}]
always: [c.counters("+1/+1") == 1]
---
id: new3b-36-capricious
title: Nothing to copy
source: Capricious Hellraiser ruling of 2023-02-04
board: {A: {mana: enough, hand: [{card: Capricious Hellraiser, as: c}], graveyard: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Forest, as: f}]}}
play: [{enter: c}]
always: [count(zone="exile") == 3 and count() == 1]
---
id: new3b-37-sparring
title: One attacker grows and untaps
source: Sparring Regimen text
board: {A: {mana: enough, battlefield: [{card: Sparring Regimen, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{attack: [[b, B]]}]
always: [b.power == 3 and not b.tapped]
---
id: new3b-38-visage
title: Craft from both zones
source: Visage of Dread // Dread Osseosaur text
board: {A: {mana: enough, battlefield: [{card: Visage of Dread, as: c}, {card: Grizzly Bears, as: b}], graveyard: [{card: Hill Giant, as: g}]}}
play: [{activate: c}]
always: [c.name == "Dread Osseosaur" and g.zone == "exile" and b.zone == "exile"]
---
id: new3b-39-backslide
title: Only a morph turns down
source: Backslide text
board: {A: {mana: enough, hand: [{card: Backslide, as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Exalted Angel, as: e}]}}
play: [{cast: c, targets: [b], illegal: true}, {cast: c, targets: [e]}]
always: [e.face_down]
---
id: new3b-40-vitality
title: Monstrous only once
source: Vitality Hunter ruling of 2020-04-17
board: {A: {mana: enough, battlefield: [{card: Vitality Hunter, as: c}]}}
play: [{activate: c, x: 1}, {activate: c, x: 2}]
always: [c.counters("+1/+1") == 1]
---
id: new3b-41-grist
title: A return from the graveyard transforms
source: Grist, Voracious Larva // Grist, the Plague Swarm text
board: {A: {mana: enough, battlefield: [{card: 'Grist, Voracious Larva', as: c}], graveyard: [{card: Grizzly Bears, as: b}], hand: [{card: Hill Giant, as: g}]}}
play: [{enter: g}, {check: [c.is_a("creature")]}, {enter: b}]
exactly: {of: c.is_a("planeswalker"), are: ['True', 'False']}
---
id: new3b-42-mystic
title: Other Auras stay
source: Mystic Veil ruling of 2005-08-01
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Rancor, as: r, attached: b}], hand: [{card: Mystic Veil, as: c}]}}
play: [{cast: c, targets: [b]}, {advance: {turn: 2}}]
always: [r.attached_to == b and b.has("shroud")]
---
id: new3b-43-throne
title: Mana for one color only
source: Throne of Eldraine text
board: {A: {battlefield: [{card: Throne of Eldraine, as: c, chosen: green}], hand: [{card: Grizzly Bears, as: b}, {card: Juggernaut, as: j}]}}
play: [{activate: c, ability: 1}, {cast: j, illegal: true}, {cast: b}]
always: [A.pool == "GG"]
---
id: new3b-44-stonebinders
title: Once, and not for tokens
source: Stonebinder's Familiar text
board: {A: {mana: enough, battlefield: [{card: Stonebinder's Familiar, as: c}, {card: Grizzly Bears, as: b, token: true}, {card: Hill Giant, as: g}, {card: Craw Wurm, as: w}]}}
play: [{exile: b}, {check: [c.power == 1]}, {exile: g}, {exile: w}]
always: [c.power == 2]
---
id: new3b-45-susurian
title: Tokens are spared
source: Susurian Dirgecraft text
board: {A: {mana: enough, hand: [{card: Susurian Dirgecraft, as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b, token: true}, {card: Hill Giant, as: g}]}}
play: [{cast: c}]
always: [g.zone == "graveyard" and b.zone == "battlefield"]
---
id: new3b-46-taunt
title: They must attack next turn
source: Taunt text
board: {A: {mana: enough, hand: [{card: Taunt, as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [B]}, {advance: {turn: 2, step: main2}}]
always: [A.life == 18]
---
id: new3b-47-kellan
title: Two legends, two counters
source: Kellan Joins Up ruling of 2024-04-12
board: {A: {mana: enough, battlefield: [{card: Kellan Joins Up, as: c}, {card: Grizzly Bears, as: b}], hand: [{card: 'Isamaru, Hound of Konda', as: i}, {card: 'Yargle, Glutton of Urborg', as: y}]}}
play: [{enter: [i, y]}]
always: [b.power == 4 and i.power == 4]
---
id: new3b-48-guardian
title: It works while tapped
source: Guardian of New Benalia ruling of 2022-09-09
board: {A: {mana: enough, battlefield: [{card: Guardian of New Benalia, as: c, tapped: true}], hand: [{card: Forest, as: f}]}}
play: [{activate: c}]
always: [c.has("indestructible")]
---
id: new3b-49-preston
title: The settled land untaps
source: Preston Garvey, Minuteman text
board: {A: {mana: enough, battlefield: [{card: 'Preston Garvey, Minuteman', as: c}, {card: Forest, as: f, tapped: true}]}}
play: [{attack: [[c, B]]}]
exactly: {of: '(f.tapped, count(name="Settlement"))', are: ['(False, 1)', '(True, 0)']}
---
id: new3b-50-parhelion
title: Angels were never declared
source: Parhelion II ruling of 2019-05-03
board: {A: {mana: enough, battlefield: [{card: Parhelion II, as: c}, {card: Craw Wurm, as: w}, Hellrider]}}
play: [{activate: c}, {attack: [[c, B]]}, {advance: main2}]
always: [B.life == 6]
---
id: new3b-51-vigor
title: One more counter
source: Vigor Mortis ruling of 2005-10-01
board: {A: {hand: [{card: Vigor Mortis, as: c}], graveyard: [{card: Spike Feeder, as: k}], mana: BBGG}}
play: [{cast: c, targets: [k]}]
always: [k.power == 3]
---
id: new3b-52-highway
title: Nothing to give, nothing drawn
source: Highway Robbery ruling of 2024-04-12
board: {A: {mana: enough, hand: [{card: Highway Robbery, as: c}]}}
play: [{cast: c}]
always: ['count(zone="hand", owner=A) == 0']
---
id: new3b-53-clockwork
title: Colorless is no color
source: Clockwork Servant text
board: {A: {hand: [{card: Clockwork Servant, as: c}], mana: CCC}}
play: [{cast: c}]
always: ['count(zone="hand", owner=A) == 0']
---
id: new3b-54-tashas
title: Twenty stops it
source: Tasha's Hideous Laughter text
board: {A: {mana: enough, hand: [{card: Tasha's Hideous Laughter, as: c}]}, B: {mana: enough, library: [{card: Forest, as: f}, 4 Craw Wurm, {card: Grizzly Bears, as: b}]}}
play: [{cast: c}]
always: [count(zone="exile") == 5]
---
id: new3b-55-elegy
title: One card, then a Robot
source: Elegy Acolyte text
board: {A: {mana: enough, battlefield: [{card: Elegy Acolyte, as: c}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{attack: [[b, B], [g, B]]}, {destroy: b}, {advance: end}]
always: ['count(zone="hand", owner=A) == 1 and count(type="Robot") == 1']
---
id: new3b-56-clown
title: Each die gives one thing
source: Clown Car text
board: {A: {mana: enough, hand: [{card: Clown Car, as: c}]}}
play: [{cast: c, x: 2}]
exactly: {of: '(count(type="Clown"), c.counters("+1/+1"))', are: ['(0, 2)', '(1, 1)', '(2, 0)']}
---
id: new3b-57-cyclone
title: Giants and lands stay
source: Cyclone Summoner text
board: {A: {mana: enough, hand: [{card: Cyclone Summoner, as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Forest, as: f}]}}
play: [{cast: c}]
always: [b.zone == "hand" and count() == 3]
---
id: new3b-58-anrakyr
title: Life by the spell's value
source: Anrakyr the Traveller text
board: {A: {battlefield: [{card: Anrakyr the Traveller, as: c}], graveyard: [{card: Sol Ring, as: r}]}}
play: [{attack: [[c, B]]}]
exactly: {of: '(A.life, r.zone)', are: ['(20, "graveyard")', '(19, "battlefield")']}
---
id: new3b-59-chrome
title: The pair is checked again
source: Chrome Replicator ruling of 2020-06-23
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, Grizzly Bears, 2 Forest], hand: [{card: Chrome Replicator, as: c}]}}
play: [{enter: c, hold: true}, {destroy: b}]
always: [count(type="Construct") == 1]
---
id: new3b-60-mirror
title: A dead creature is copied
source: Mirror March ruling of 2019-01-25
board: {A: {mana: enough, battlefield: [{card: Mirror March, as: c}], hand: [{card: Grizzly Bears, as: b}]}}
play: [{enter: b, hold: true}, {destroy: b}]
possible: [count(name="Grizzly Bears") == 1]
---
id: new3b-61-searing
title: The player is still hit
source: Searing Blaze ruling of 2010-03-01
board: {A: {mana: enough, hand: [{card: Searing Blaze, as: c}, {card: Forest, as: f}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{land: f}, {cast: c, targets: [B, b], hold: true}, {bounce: b}]
always: [B.life == 17]
---
id: new3b-62-invasive
title: The craft is checked late
source: Invasive Maneuvers ruling of 2025-07-25
board: {A: {mana: enough, battlefield: [{card: Susurian Dirgecraft, as: d}], hand: [{card: Invasive Maneuvers, as: c}]}, B: {mana: enough, battlefield: [{card: Craw Wurm, as: w}]}}
play: [{cast: c, targets: [w], hold: true}, {destroy: d}]
always: [w.damage == 3]
---
id: new3b-63-necravolver
title: The white kicker gains life
source: Necravolver text
board: {A: {hand: [{card: Necravolver, as: c}], mana: BBBW}}
play: [{cast: c}, {advance: {turn: 3}}, {attack: [[c, B]]}, {advance: main2}]
exactly: {of: '(A.life, B.life)', are: ['(20, 18)', '(23, 17)']}
---
id: new3b-64-yorion
title: Borrowed things stay
source: Yorion, Sky Nomad ruling of 2020-04-17
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b, owner: B}, {card: Hill Giant, as: g}], hand: [{card: 'Yorion, Sky Nomad', as: c}]}}
play: [{enter: c}, {advance: end}]
always: [not b.new_object and g.zone == "battlefield"]
---
id: new3b-65-cosmic
title: A big card goes to hand
source: Cosmic Rebirth ruling of 2023-05-12
board: {A: {mana: enough, hand: [{card: Cosmic Rebirth, as: c}], graveyard: [{card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [g]}]
always: [g.zone == "hand" and A.life == 23]
---
id: new3b-66-doctor
title: The later limit wins
source: Doctor Octopus, Master Planner ruling of 2025-09-19
tags: [no-verdict]
board: {A: {mana: enough, battlefield: [Spellbook, {card: 'Doctor Octopus, Master Planner', as: c}], hand: [10 Forest]}}
play: [{advance: {turn: 2}}]
always: ['count(zone="hand", owner=A) == 8']
---
id: new3b-67-nether
title: Company stops it
source: Nether Spirit ruling of 2019-06-14
board: {A: {mana: enough, graveyard: [{card: Nether Spirit, as: c}], library: [{card: Grizzly Bears, as: b}, {card: Forest, as: f}, Island]}}
play: [{advance: {turn: 2, step: end}}, {advance: {turn: 3, step: upkeep}, hold: true}, {mill: A}]
always: [c.zone == "graveyard"]
---
id: new3b-68-headliner
title: The hidden card can be played
source: Headliner Scarlett text
board: {A: {mana: enough, battlefield: [{card: Headliner Scarlett, as: c}], library: [{card: Shock, as: s}, {card: Forest, as: f}]}}
play: [{advance: {turn: 3}}, {cast: s, targets: [B]}]
always: [B.life == 18]
---
id: new3b-69-flameblast
title: X is paid late
source: Flameblast Dragon ruling of 2008-10-01
board: {A: {battlefield: [{card: Flameblast Dragon, as: c}, 3 Mountain]}}
play: [{attack: [[c, B]]}]
exactly: {of: B.life, are: ['20', '19', '18']}
---
id: new3b-70-murderous
title: The gear changes sides
source: Murderous Spoils text
board: {A: {mana: enough, hand: [{card: Murderous Spoils, as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Bonesplitter, as: e, attached: b}]}}
play: [{cast: c, targets: [b]}]
always: [e.controller == A]
---
id: new3b-71-khrn
title: Damage gives him away
source: Khârn the Betrayer text
board: {A: {mana: enough, battlefield: [{card: Khârn the Betrayer, as: c}]}}
play: [{damage: c, amount: 3}]
always: ['c.controller == B and count(zone="hand", owner=A) == 2 and count(zone="hand", owner=B) == 0 and c.damage == 0']
---
id: new3b-72-izoni
title: Evidence makes Spiders
source: Izoni, Center of the Web text
board: {A: {mana: enough, hand: [{card: 'Izoni, Center of the Web', as: c}], graveyard: [{card: Hill Giant, as: g}]}}
play: [{enter: c}]
exactly: {of: '(g.zone, count(type="Spider"))', are: ['("graveyard", 0)', '("exile", 2)']}
---
id: new3b-73-fighting
title: A flip for each blocker
source: Fighting Chance text
board: {A: {mana: enough, battlefield: [{card: Colossal Dreadmaw, as: d}], hand: [{card: Fighting Chance, as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{attack: [[d, B]]}, {block: [[b, d], [g, d]]}, {cast: c}, {advance: main2}]
exactly: {of: d.damage, are: ['0', '2', '3', '5']}
---
id: new3b-74-kozilek
title: X counts on the stack
source: Kozilek, the Great Distortion ruling of 2016-01-22
board: {A: {mana: enough, battlefield: [{card: 'Kozilek, the Great Distortion', as: c}], hand: [{card: Hill Giant, as: g}, {card: Blaze, as: z}]}}
play: [{cast: z, targets: [B], x: 3, hold: true}, {activate: c, targets: [z]}]
always: [B.life == 20 and g.zone == "graveyard"]
---
id: new3b-75-hivis
title: Untapping ends it
source: Hivis of the Scale text
board: {A: {mana: enough, battlefield: [{card: Hivis of the Scale, as: c}]}, B: {mana: enough, battlefield: [{card: Shivan Dragon, as: d}]}}
play: [{activate: c, targets: [d]}, {check: [d.controller == A]}, {untap: c}]
always: [d.controller == B]
---
id: new3b-76-spectral
title: Counters by payments
source: Spectral Adversary ruling of 2021-09-24
board: {A: {hand: [{card: Spectral Adversary, as: c}], mana: UUUU}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{enter: c}]
exactly: {of: c.power, are: ['2', '3', '4']}
---
id: new3b-77-goblin
title: All targets or none
source: Goblin Flectomancer ruling of 2006-02-01
board: {A: {mana: enough, battlefield: [{card: Goblin Flectomancer, as: c}, {card: Grizzly Bears, as: b}], hand: [{card: Seeds of Strength, as: z}]}, B: {mana: enough, battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: z, targets: [b, b, b], hold: true}, {activate: c, targets: [z]}]
exactly: {of: '(b.power, g.power)', are: ['(5, 3)', '(2, 6)']}
---
id: new3b-78-luxurious
title: Dead crew counts
source: Luxurious Locomotive ruling of 2024-04-12
board: {A: {mana: enough, battlefield: [{card: Luxurious Locomotive, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c}, {destroy: b}, {attack: [[c, B]]}]
always: [count(type="Treasure") == 1]
---
id: new3b-79-ludevics
title: The fifth counter hatches it
source: Ludevic's Test Subject // Ludevic's Abomination text
board: {A: {mana: enough, battlefield: [{card: Ludevic's Test Subject, as: c, counters: {hatchling: 4}}]}}
play: [{activate: c}]
always: [c.power == 13 and c.counters("hatchling") == 0]
---
id: new3b-80-jolly
title: A gift draws on resolution
source: Jolly Gerbils ruling of 2024-07-26
board: {A: {mana: enough, battlefield: [{card: Jolly Gerbils, as: c}], hand: [{card: Into the Flood Maw, as: m}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: m, targets: [b], using: gift, hold: true}, {check: ['count(zone="hand", owner=A) == 0']}, {resolve: all}]
always: ['count(zone="hand", owner=A) == 1']
---
id: new3b-81-intrepid
title: Six power ventures
source: Intrepid Outlander text
board: {A: {mana: enough, battlefield: [{card: Intrepid Outlander, as: c}, {card: Craw Wurm, as: w}]}}
play: [{attack: [[c, B], [w, B]], hold: true}, {destroy: w}]
always: [A.is_in("Lost Mine of Phandelver") or A.is_in("Tomb of Annihilation") or A.is_in("Dungeon of the Mad Mage")]
---
id: new3b-82-battle
title: One for each player
source: Battle at the Helvault text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Battle at the Helvault, as: c}]}, B: {mana: enough, battlefield: [{card: Hill Giant, as: g}, {card: Craw Wurm, as: w}]}}
play: [{cast: c}]
exactly: {of: 'count(zone="exile", owner=B)', are: ['0', '1']}
---
id: new3b-83-berserk
title: A Vehicle that attacked is destroyed
source: Berserk ruling of 2004-10-04
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Sky Skiff, as: v}], hand: [{card: Berserk, as: c}]}}
play: [{activate: v}, {attack: [[v, B]]}, {cast: c, targets: [v]}, {advance: end}]
always: [v.zone == "graveyard" and B.life == 16]
---
id: new3b-84-malignant
title: The opponent draws and is hurt
source: Malignant Growth ruling of 2004-10-04
board: {A: {mana: enough, battlefield: [{card: Malignant Growth, as: c, counters: {growth: 2}}]}}
play: [{advance: {turn: 2}}]
always: ['count(zone="hand", owner=B) == 3 and B.life == 18']
---
id: new3b-85-selfless
title: Its counters move
source: Selfless Police Captain text
board: {A: {mana: enough, battlefield: [{card: Selfless Police Captain, as: c, counters: {+1/+1: 3}}, {card: Grizzly Bears, as: b}]}}
play: [{bounce: c}]
always: [b.power == 5]
---
id: new3b-86-watchful
title: Evolving makes a copy
source: Watchful Radstag text
board: {A: {mana: enough, battlefield: [{card: Watchful Radstag, as: c}], hand: [{card: Craw Wurm, as: w}]}}
play: [{enter: w}]
always: [count(name="Watchful Radstag") == 2]
---
id: new3b-87-grishnkh
title: The Army sets the limit
source: Grishnákh, Brash Instigator text
board: {A: {mana: enough, hand: [{card: 'Grishnákh, Brash Instigator', as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{enter: c}]
always: [b.controller == A and g.controller == B]
---
id: new3b-88-enduring
title: An animated land returns
source: Enduring Renewal ruling of 2004-10-04
board: {A: {mana: enough, battlefield: [{card: Enduring Renewal, as: c}, {card: Mutavault, as: v}]}}
play: [{activate: v, ability: 2}, {destroy: v}]
always: [v.zone == "hand"]
---
id: new3b-89-soul
title: Size as it was in the graveyard
source: Soul Separator ruling of 2016-07-13
board: {A: {mana: enough, battlefield: [{card: Soul Separator, as: c}], graveyard: [{card: Lord of Extinction, as: e}, 2 Forest]}}
play: [{activate: c, targets: [e]}]
exactly: {of: sum(o.power for o in objects(type="Zombie")), are: ['4']}
---
id: new3b-90-altar
title: The mass sums its parts
source: Altar of the Wretched // Wretched Bonemass text
board: {A: {mana: enough, battlefield: [{card: Altar of the Wretched, as: c}, Serra Angel]}}
play: [{activate: c, ability: 1}]
always: [c.power == 4 and c.has("flying") and c.has("vigilance")]
---
id: new3b-91-steam
title: No land is left
source: Steam Vines ruling of 2005-08-01
board: {A: {mana: enough, battlefield: [{card: Steam Vines, as: c, attached: f}]}, B: {mana: enough, battlefield: [{card: Forest, as: f}]}}
play: [{tap: f}]
always: [c.zone == "graveyard" and B.life == 19 and f.zone == "graveyard"]
---
id: new3b-92-elder
title: Their hand is mine to cast
source: Elder Brain text
board: {A: {battlefield: [{card: Elder Brain, as: c}]}, B: {mana: enough, hand: [{card: Ornithopter, as: o}, {card: Forest, as: f}]}}
play: [{attack: [[c, B]]}, {advance: main2}, {cast: o, by: A}, {land: f, by: A}]
always: ['count(zone="hand", owner=B) == 2 and o.controller == A and f.controller == A']
---
id: new3b-93-the
title: Discard or lose three
source: The Death of Gwen Stacy text
board: {A: {mana: enough, battlefield: [{card: The Death of Gwen Stacy, as: c, counters: {lore: 1}}]}, B: {mana: enough, hand: [{card: Forest, as: f}]}}
play: [{add_counters: c, kind: lore}]
exactly: {of: '(A.life, B.life, count(zone="hand", owner=B))', are: ['(17, 17, 1)', '(17, 20, 0)']}
---
id: new3b-94-cemetery
title: A land matches a land
source: Cemetery Protector text
board: {A: {mana: enough, hand: [{card: Cemetery Protector, as: c}, {card: Forest, as: f}, {card: Shock, as: s}]}, B: {mana: enough, graveyard: [Island]}}
play: [{enter: c}, {land: f}, {cast: s, targets: [B]}]
always: [count(token=True) == 1]
---
id: new3b-95-edgar
title: Gone, he makes nothing
source: Edgar Markov ruling of 2017-08-25
board: {A: {mana: enough, battlefield: [{card: Edgar Markov, as: c}], hand: [{card: Vampire Nighthawk, as: v}]}}
play: [{cast: v, hold: true}, {destroy: c}]
always: [count(token=True) == 0]
---
id: new3b-96-wandering
title: A Giant on top gains four
source: Wandering Graybeard text
board: {A: {mana: enough, battlefield: [{card: Wandering Graybeard, as: c}], library: [{card: Hill Giant, as: g}, {card: Forest, as: f}]}}
play: [{advance: {turn: 3, step: draw}}]
exactly: {of: A.life, are: ['20', '24']}
---
id: new3b-97-gabriel
title: One ability at a time
source: Gabriel Angelfire ruling of 2009-10-01
board: {A: {mana: enough, battlefield: [{card: Gabriel Angelfire, as: c}]}}
play: [{advance: {turn: 5, step: main1}}]
always: [not (c.has("flying") and c.has("trample"))]
---
id: new3b-98-nuclear
title: Twice X, and X rads
source: Nuclear Fallout text
board: {A: {mana: enough, hand: [{card: Nuclear Fallout, as: c}]}, B: {mana: enough, battlefield: [{card: Craw Wurm, as: w}]}}
play: [{cast: c, x: 1}]
always: [w.power == 4 and A.counters("rad") == 1 and B.counters("rad") == 1]
---
id: new3b-99-analyze
title: Evidence finds a creature
source: Analyze the Pollen text
board: {A: {mana: enough, hand: [{card: Analyze the Pollen, as: c}], graveyard: [2 Hill Giant], library: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, using: additional}]
exactly: {of: b.zone, are: ['"hand"', '"library"']}
---
id: new3b-100-systems
title: Ten counters come and go
source: Systems Override text
board: {A: {mana: enough, hand: [{card: Systems Override, as: c}]}, B: {mana: enough, battlefield: [{card: Susurian Dirgecraft, as: d, counters: {charge: 1}}]}}
play: [{cast: c, targets: [d]}, {check: [d.counters("charge") == 11]}, {advance: {turn: 2}}]
always: [d.counters("charge") == 1 and d.controller == B]
---
id: new3b-101-masterful
title: Equipment falls off
source: Masterful Replication ruling of 2019-07-12
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Bonesplitter, as: e, attached: b}, {card: Juggernaut, as: j}], hand: [{card: Masterful Replication, as: c}]}}
play: [{cast: c, targets: [j], modes: [2]}]
always: [e.power == 5 and b.power == 2]
---
id: new3b-102-sigrid
title: Gone first, nothing is exiled
source: Sigrid, God-Favored ruling of 2021-02-05
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}]}, B: {mana: enough, hand: [{card: 'Sigrid, God-Favored', as: c}]}}
play: [{attack: [[b, B]]}, {enter: c, hold: true}, {destroy: c}]
always: [b.zone == "battlefield" and not b.new_object]
---
id: new3b-103-echoing
title: No target, no twins
source: Echoing Return ruling of 2021-06-18
board: {A: {mana: enough, hand: [{card: Echoing Return, as: c}], graveyard: [{card: Grizzly Bears, as: b}, Grizzly Bears]}}
play: [{cast: c, targets: [b], hold: true}, {exile: b}]
always: ['count(zone="hand", owner=A) == 0']
---
id: new3b-104-rowdy
title: One shared type is enough
source: Rowdy Crew ruling of 2017-09-29
board: {A: {mana: enough, hand: [{card: Rowdy Crew, as: c}], library: [{card: Grizzly Bears, as: b}, Ornithopter, Juggernaut]}}
play: [{enter: c}]
always: [c.power == 5]
---
id: new3b-105-the
title: Tapped lands may come untapped
source: The Wandering Minstrel text
board: {A: {mana: enough, battlefield: [{card: The Wandering Minstrel, as: c}], hand: [{card: Azorius Guildgate, as: z}]}}
play: [{land: z}]
possible: [not z.tapped]
---
id: new3b-106-magus
title: Hands come back
source: Magus of the Jar text
board: {A: {mana: enough, battlefield: [{card: Magus of the Jar, as: c}], hand: [{card: Shock, as: s}]}, B: {mana: enough, hand: [{card: Grizzly Bears, as: b}]}}
play: [{activate: c}, {check: ['count(zone="hand", owner=A) == 7']}, {advance: end}]
always: ['count(zone="hand", owner=A) == 1 and s.zone == "hand" and b.zone == "hand" and count(zone="hand", owner=B) == 1']
---
id: new3b-107-brainstealer
title: The owner pays in life
source: Brainstealer Dragon text
board: {A: {mana: enough, battlefield: [{card: Brainstealer Dragon, as: c}]}, B: {mana: enough, graveyard: [{card: Hill Giant, as: g}]}}
play: [{enter: g, by: A}]
always: [B.life == 16]
---
id: new3b-108-idol
title: The crafted blade attaches
source: Idol of the Deep King // Sovereign's Macuahuitl text
board: {A: {mana: enough, battlefield: [{card: Idol of the Deep King, as: c}, {card: Grizzly Bears, as: b}], graveyard: [Sol Ring]}}
play: [{activate: c}]
always: [b.power == 4]
---
id: new3b-109-beastie
title: Counters without a victim
source: Beastie Beatdown ruling of 2024-09-20
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Beastie Beatdown, as: c}], graveyard: [{card: Forest, as: f}, {card: Shock, as: s}, Ornithopter]}, B: {mana: enough, battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [b, g], hold: true}, {bounce: g}]
always: [b.power == 4]
---
id: new3b-110-chittering
title: Mutating costs them one
source: Chittering Harvester ruling of 2020-04-17
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Chittering Harvester, as: c}]}, B: {mana: enough, battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [b], using: mutate}]
always: [g.zone == "graveyard"]
---
id: new3b-111-eye
title: One kept, the rest exiled
source: Eye of Yawgmoth text
board: {A: {mana: enough, battlefield: [{card: Eye of Yawgmoth, as: c}, {card: Hill Giant, as: g}]}}
play: [{activate: c}]
always: ['count(zone="hand", owner=A) == 1 and count(zone="exile") == 2']
---
id: new3b-112-pixie
title: Still one result
source: Pixie Guide text
board: {A: {mana: enough, battlefield: [{card: Pixie Guide, as: c}], hand: [{card: Clown Car, as: k}]}}
play: [{cast: k, x: 1}]
always: [count(type="Clown")+k.counters("+1/+1") == 1]
---
id: new3b-113-walking
title: The chosen type must attack
source: Walking Desecration text
board: {A: {mana: enough, battlefield: [{card: Walking Desecration, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c}, {advance: main2}]
exactly: {of: B.life, are: ['18', '20']}
---
id: new3b-114-reckoner
title: The last counter pays out
source: Reckoner Bankbuster text
board: {A: {mana: enough, battlefield: [{card: Reckoner Bankbuster, as: c, counters: {charge: 1}}]}}
play: [{activate: c, ability: 1, hold: true}, {destroy: c}]
always: ['count(token=True) == 2 and count(zone="hand", owner=A) == 1']
---
id: new3b-115-awakened
title: Names count in the hand
source: Awakened Amalgam ruling of 2018-01-19
board: {A: {mana: enough, battlefield: [2 Forest, Island], hand: [{card: Awakened Amalgam, as: c}]}, B: {mana: enough, battlefield: [Swamp]}}
play: [{resolve: all}]
always: [c.power == 2]
---
id: new3b-116-wrathful
title: A dead Dragon hits back
source: Wrathful Red Dragon text
board: {A: {mana: enough, battlefield: [{card: Wrathful Red Dragon, as: c}]}}
play: [{damage: c, amount: 7}]
exactly: {of: '(A.life, B.life)', are: ['(13, 20)', '(20, 13)']}
---
id: new3b-117-coward
title: Kin are hit too
source: Coward // Killer text
board: {A: {mana: enough, battlefield: [{card: Runeclaw Bear, as: r}], hand: [{card: Coward, as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: Killer, targets: [b]}]
always: [r.zone == "graveyard" and b.zone == "graveyard" and g.zone == "battlefield"]
---
id: new3b-118-armament
title: It follows the creature's type
source: Armament of Nyx ruling of 2014-04-26
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Armament of Nyx, as: c, attached: b}]}}
play: [{attack: [[b, B]]}, {advance: main2}]
always: [B.life == 20 and not b.has("double strike")]
---
id: new3b-119-veteran
title: A Soldier joins the commander
source: Veteran Soldier text
board: {A: {mana: enough, battlefield: [{card: Veteran Soldier, as: c}, {card: Grizzly Bears, as: b, commander: true}]}}
play: [{attack: [[b, B]]}, {advance: main2}]
always: [B.life == 17]
---
id: new3b-120-blade
title: Any exiled warp card
source: Blade of the Swarm ruling of 2025-07-25
board: {A: {mana: enough, hand: [{card: Blade of the Swarm, as: c}]}, B: {mana: enough, exile: [{card: Nova Hellkite, as: n}]}}
play: [{enter: c}]
exactly: {of: n.zone, are: ['"exile"', '"library"']}
---
id: new3b-121-path
title: Uncleaved spares the big
source: Path of Peril text
board: {A: {mana: enough, hand: [{card: Path of Peril, as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: c, using: none}]
always: [b.zone == "graveyard" and g.zone == "battlefield"]
---
id: new3b-122-deadly
title: Only a suspect grows
source: Deadly Complication text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Deadly Complication, as: c}]}, B: {mana: enough, battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [b], modes: [2], illegal: true}, {cast: c, targets: [g], modes: [1]}]
always: [g.zone == "graveyard"]
---
id: new3b-123-behemoths
title: One creature cannot be three
source: Behemoth's Herald text
board: {A: {mana: enough, battlefield: [{card: Behemoth's Herald, as: c}, Woolly Thoctar], library: [Godsire]}}
play: [{activate: c, illegal: true}]
always: [c.zone == "battlefield"]
---
id: new3b-124-ashes
title: Cards in the graveyard gain it
source: Ashes of the Fallen ruling of 2005-06-01
board: {A: {mana: enough, battlefield: [{card: Ashes of the Fallen, as: c, chosen: Spirit}], graveyard: [{card: Grizzly Bears, as: b}, {card: Forest, as: f}]}, B: {mana: enough, graveyard: [{card: Hill Giant, as: g}]}}
play: [{resolve: all}]
always: [b.is_a("Spirit") and not g.is_a("Spirit") and not f.is_a("Spirit")]
---
id: new3b-125-medomai
title: No attack in the extra turn
source: Medomai the Ageless ruling of 2013-09-15
board: {A: {mana: enough, battlefield: [{card: Medomai the Ageless, as: c}]}}
play: [{attack: [[c, B]]}, {advance: {turn: 2}}, {attack: [[c, B]], illegal: true}]
always: [B.life == 16]
---
id: new3b-126-chaos
title: An even count gives it away
source: Chaos Lord ruling of 2004-10-04
board: {A: {mana: enough, battlefield: [{card: Chaos Lord, as: c}, {card: Forest, as: f}]}}
play: [{advance: {turn: 3}}]
always: [c.controller == B]
---
id: new3b-127-technomancer
title: Six is the limit
source: Technomancer text
board: {A: {mana: enough, hand: [{card: Technomancer, as: c}], graveyard: [2 Juggernaut]}}
play: [{enter: c}]
exactly: {of: count(name="Juggernaut"), are: ['0', '1']}
---
id: new3b-128-revealing
title: It works with nothing hidden
source: Revealing Wind ruling of 2015-02-25
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Revealing Wind, as: c}]}}
play: [{attack: [[b, B]]}, {cast: c}, {advance: main2}]
always: [B.life == 20]
---
id: new3b-129-graceful
title: Both deal their power
source: Graceful Takedown text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Rancor, attached: b}, {card: Hill Giant, as: g}], hand: [{card: Graceful Takedown, as: c}]}, B: {mana: enough, battlefield: [{card: Ancient Brontodon, as: d}]}}
play: [{cast: c}]
exactly: {of: d.damage, are: ['0', '3', '4', '7']}
---
id: new3b-130-invasion
title: A sacrifice exiles
source: Invasion of New Capenna // Holy Frazzle-Cannon text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Invasion of New Capenna, as: c}]}, B: {mana: enough, battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: c}]
exactly: {of: '(b.zone, g.zone)', are: ['("battlefield", "battlefield")', '("graveyard", "exile")']}
---
id: new3b-131-runic
title: However it was exiled
source: Runic Repetition ruling of 2011-09-22
board: {A: {mana: enough, hand: [{card: Runic Repetition, as: c}], exile: [{card: Think Twice, as: t}, {card: Shock, as: s}]}}
play: [{cast: c, targets: [s], illegal: true}, {cast: c, targets: [t]}]
always: [t.zone == "hand"]
---
id: new3b-132-sakashimas
title: Both modes, either model
source: Sakashima's Will ruling of 2020-11-10
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b, commander: true}], hand: [{card: Sakashima's Will, as: c}]}, B: {mana: enough, battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: c, modes: [1, 2]}]
exactly: {of: '(b.power, g.power)', are: ['(2, 2)', '(3, 3)']}
---
id: new3b-133-plague
title: No counter to remove
source: Plague Boiler ruling of 2005-10-01
board: {A: {mana: enough, battlefield: [{card: Plague Boiler, as: c}]}}
play: [{activate: c}]
always: [c.counters("plague") == 1]
---
id: new3b-134-varis
title: One venture a turn
source: Varis, Silverymoon Ranger text
board: {A: {mana: enough, battlefield: [{card: 'Varis, Silverymoon Ranger', as: c}], hand: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: b}, {cast: g}]
always: [not A.is_in("Goblin Lair") and not A.is_in("Mine Tunnels") and count(token=True) == 0]
---
id: new3b-135-orchard
title: Reach may block
source: Orchard Spirit text
board: {A: {mana: enough, battlefield: [{card: Orchard Spirit, as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Giant Spider, as: p}]}}
play: [{attack: [[c, B]]}, {block: [[b, c]], illegal: true}, {block: [[p, c]]}, {advance: main2}]
always: [c.zone == "graveyard"]
---
id: new3b-136-extus
title: Sacrifices leave the colors
source: Extus, Oriq Overlord // Awaken the Blood Avatar ruling of 2021-04-16
board: {A: {battlefield: [4 Grizzly Bears], hand: [{card: 'Extus, Oriq Overlord', as: c}], mana: BR}}
play: [{cast: Awaken the Blood Avatar}]
exactly: {of: count(name="Grizzly Bears"), are: ['0', '1']}
---
id: new3b-137-finneas
title: New counters count
source: Finneas, Ace Archer ruling of 2024-07-26
board: {A: {mana: enough, battlefield: [{card: 'Finneas, Ace Archer', as: c}, {card: Craw Wurm, as: w, token: true}, Llanowar Elves]}}
play: [{attack: [[c, B]]}]
always: ['count(zone="hand", owner=A) == 1']
---
id: new3b-138-summon
title: Two copies at the last chapter
source: "Summon: G.F. Cerberus text"
board: {A: {mana: enough, battlefield: [{card: 'Summon: G.F. Cerberus', as: c, counters: {lore: 2}}], hand: [{card: Shock, as: s}]}}
play: [{add_counters: c, kind: lore}, {cast: s, targets: [B]}]
always: [A.life+B.life == 34]
---
id: new3b-139-iron
title: Counters from two artifacts
source: Iron Spider, Stark Upgrade text
board: {A: {mana: enough, battlefield: [{card: 'Iron Spider, Stark Upgrade', as: c}, {card: Sky Skiff, as: v}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c, ability: 1}, {activate: c, ability: 2}]
always: ['count(zone="hand", owner=A) == 1 and v.counters("+1/+1") == 0 and b.power == 2']
---
id: new3b-140-into
title: A morph from the top
source: Into the Pit ruling of 2024-09-20
board: {A: {battlefield: [{card: Into the Pit, as: c}], library: [{card: Exalted Angel, as: e}, {card: Forest, as: f}], mana: CCC}}
play: [{cast: e}]
always: [e.face_down and c.zone == "graveyard"]
---
id: new3b-141-kianne
title: Any study counters count
source: Kianne, Dean of Substance // Imbraham, Dean of Theory ruling of 2021-04-16
board: {A: {mana: enough, battlefield: [{card: 'Kianne, Dean of Substance', as: c}], exile: [{card: Grizzly Bears, as: b, counters: {study: 1}}, {card: Hill Giant, as: g, counters: {study: 1}}, {card: Forest, as: f, counters: {study: 1}}, {card: Craw Wurm, as: w}]}}
play: [{activate: c, ability: 2}]
always: [sum(o.power for o in objects(token=True)) == 2]
---
id: new3b-142-oculus
title: Both die together
source: Oculus Whelp text
board: {A: {mana: enough, battlefield: [{card: Oculus Whelp, as: c}, {card: Insectile Aberration, as: i}]}}
play: [{destroy: [c, i]}]
always: ['count(zone="hand", owner=A) == 1']
---
id: new3b-143-eastfarthing
title: Each Food counts
source: Eastfarthing Farmer text
board: {A: {mana: enough, hand: [{card: Eastfarthing Farmer, as: c}], battlefield: [{card: Gingerbrute, as: n}]}}
play: [{enter: c}]
exactly: {of: n.power, are: ['1', '3']}
---
id: new3b-144-extract
title: The biggest goes
source: Extract a Confession text
board: {A: {mana: enough, hand: [{card: Extract a Confession, as: c}], graveyard: [{card: Craw Wurm, as: w}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: c, using: additional}]
always: [g.zone == "graveyard" and b.zone == "battlefield"]
---
id: new3b-145-sage
title: Seven counters, one turn
source: Sage of Hours ruling of 2014-04-26
board: {A: {mana: enough, battlefield: [{card: Sage of Hours, as: c, counters: {+1/+1: 7}}]}}
play: [{activate: c}, {advance: {turn: 3}}]
always: ['count(zone="hand", owner=A) == 1 and count(zone="hand", owner=B) == 1 and c.power == 1']
---
id: new3b-146-conjurers
title: A land can be named
source: Conjurer's Ban ruling of 2006-02-01
board: {A: {mana: enough, hand: [{card: Conjurer's Ban, as: c}, {card: Forest, as: f}]}}
play: [{cast: c}, {land: f}]
always: [f.zone == "battlefield"]
---
id: new3b-147-osseous
title: A beheld Dragon gains life
source: Osseous Exhale text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Osseous Exhale, as: c}, Shivan Dragon]}}
play: [{attack: [[b, B]]}, {cast: c, targets: [b], using: additional}]
always: [A.life == 22]
---
id: new3b-148-jeskai
title: An uncounterable spell returns
source: Jeskai Revelation ruling of 2025-04-04
board: {A: {mana: enough, hand: [{card: Jeskai Revelation, as: c}, {card: Carnage Tyrant, as: t}]}}
play: [{cast: t, hold: true}, {cast: c, targets: [t, B]}]
always: [t.zone == "hand" and B.life == 16 and A.life == 24]
---
id: new3b-149-new
title: The type line changes
source: New Blood ruling of 2017-08-25
board: {A: {mana: enough, battlefield: [{card: Vampire Nighthawk, sick: true}], hand: [{card: New Blood, as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [b]}]
exactly: {of: '(b.is_a("Vampire"), b.is_a("Bear"))', are: ['(True, False)', '(False, True)']}
---
id: new3b-150-marisi
title: Abilities work, spells do not
source: Marisi, Breaker of the Coil ruling of 2019-08-23
board: {A: {mana: enough, battlefield: [{card: 'Marisi, Breaker of the Coil', as: c}]}, B: {mana: enough, battlefield: [{card: Prodigal Sorcerer, as: p}], hand: [{card: Shock, as: s}]}}
play: [{attack: [[c, B]]}, {cast: s, targets: [A], illegal: true}, {activate: p, targets: [A]}]
always: [A.life == 19]
---
id: new3b-41-grist-2
title: Insect copies are creatures and enter together
source: Grist, Voracious Larva // Grist, the Plague Swarm text
board: {A: {mana: enough, battlefield: [{card: 'Grist, the Plague Swarm', as: c, counters: {loyalty: 7}}], graveyard: [Soul Warden, Essence Warden]}}
play: [{activate: c, ability: 3}]
always: [A.life == 22 and count(type="creature") == 2]
---
id: new3b-41-grist-3
title: An Insect copy keeps its card types
source: Grist, Voracious Larva // Grist, the Plague Swarm text
board: {A: {mana: enough, battlefield: [{card: 'Grist, the Plague Swarm', as: c, counters: {loyalty: 7}}], graveyard: [Juggernaut]}}
play: [{activate: c, ability: 3}]
always: [count(type="artifact") == 1 and count(type="Juggernaut") == 0]
---
id: new3b-17-mindlink-2
title: An animated land as crew kills it
source: Mindlink Mech ruling of 2022-02-18
tags: [no-verdict]
board: {A: {mana: enough, battlefield: [{card: Mindlink Mech, as: c}, {card: Mutavault, as: v}]}}
play: [{activate: v, ability: 2}, {activate: c}]
always: [c.zone == "graveyard"]
---
id: new3b-95-edgar-2
title: A new Edgar makes nothing
source: Edgar Markov ruling of 2017-08-25
board: {A: {mana: enough, battlefield: [{card: Edgar Markov, as: c}], hand: [{card: Vampire Nighthawk, as: v}]}}
play: [{cast: v, hold: true}, {bounce: c, hold: true}, {enter: c}]
always: [count(token=True) == 0]
---
id: new3b-22-killing-2
title: Sigarda keeps them for free
source: Killing Wave ruling of 2012-05-01
board: {A: {mana: enough, hand: [{card: Killing Wave, as: c}]}, B: {mana: enough, battlefield: [{card: 'Sigarda, Host of Herons', as: z}, {card: Grizzly Bears, as: b}]}}
play: [{cast: c, x: 1}]
always: [count(type="creature") == 2]
---
id: new3b-65-cosmic-2
title: A card kept out goes to hand
source: Cosmic Rebirth text
board: {A: {mana: enough, battlefield: [Grafdigger's Cage], hand: [{card: Cosmic Rebirth, as: c}], graveyard: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [b]}]
always: [b.zone == "hand"]
---
id: new3b-31-dark-2
title: Exiled discards count
source: Dark Deal text
board: {A: {mana: enough, battlefield: [Rest in Peace], hand: [{card: Dark Deal, as: c}, 3 Forest]}}
play: [{cast: c}]
always: ['count(zone="hand", owner=A) == 2']
---
id: new3b-39-backslide-2
title: Megamorph is morph
source: Backslide text
board: {A: {mana: enough, hand: [{card: Backslide, as: c}]}, B: {mana: enough, battlefield: [{card: Den Protector, as: e}]}}
play: [{cast: c, targets: [e]}]
always: [e.face_down]
---
id: new3b-70-murderous-2
title: Gear leaves a survivor
source: Murderous Spoils text
board: {A: {mana: enough, hand: [{card: Murderous Spoils, as: c}]}, B: {mana: enough, battlefield: [{card: Darksteel Myr, as: b}, {card: Bonesplitter, as: e, attached: b}]}}
play: [{cast: c, targets: [b]}]
always: [e.controller == A]
---
id: new3b-42-mystic-2
title: Cast in combat it goes
source: Mystic Veil text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Mystic Veil, as: c}]}}
play: [{attack: [[b, B]]}, {cast: c, targets: [b]}, {advance: {turn: 2}}]
always: [c.zone == "graveyard"]
---
id: new3b-42-mystic-3
title: Cast in the main phase it stays
source: Mystic Veil text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Mystic Veil, as: c}]}}
play: [{cast: c, targets: [b]}, {advance: {turn: 2}}]
always: [c.zone == "battlefield"]
---
id: new3b-91-steam-2
title: A borrowed land hurts its controller
source: Steam Vines text
board: {A: {mana: enough, battlefield: [{card: Steam Vines, as: c, attached: f}, {card: Island, as: i}]}, B: {mana: enough, battlefield: [{card: Forest, as: f, owner: A}]}}
play: [{tap: f}]
always: [B.life == 19 and c.attached_to == i]
---
id: new3b-7-ravaging-2
title: Lethal damage still finds the controller
source: Ravaging Blaze text
board: {A: {mana: enough, hand: [{card: Ravaging Blaze, as: c}], graveyard: [2 Shock]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b, owner: A}]}}
play: [{cast: c, targets: [b], x: 3}]
always: [B.life == 17]
---
id: new3b-71-khrn-2
title: Dying draws two
source: Khârn the Betrayer text
board: {A: {mana: enough, battlefield: [{card: Khârn the Betrayer, as: c, owner: B}]}}
play: [{destroy: c}]
always: ['count(zone="hand", owner=A) == 2 and count(zone="hand", owner=B) == 0']
---
id: new3b-28-conformer-2
title: A smaller target gives nothing
source: Conformer Shuriken text
board: {A: {mana: enough, battlefield: [{card: Craw Wurm, as: w}, {card: Conformer Shuriken, as: c, attached: w}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{attack: [[w, B]]}]
always: [w.power == 6]
---
id: new3b-15-the-2
title: X survives its death
source: The Goose Mother text
board: {A: {mana: enough, hand: [{card: The Goose Mother, as: c}]}}
play: [{cast: c, x: 3, hold: true}, {resolve: 1, hold: true}, {destroy: c}]
always: [count(type="Food") == 2]
---
id: new3b-86-watchful-2
title: A dead evolved Elk is copied
source: Watchful Radstag text
board: {A: {mana: enough, battlefield: [{card: Watchful Radstag, as: c}], hand: [{card: Craw Wurm, as: w}]}}
play: [{enter: w, hold: true}, {resolve: 1, hold: true}, {destroy: c}]
always: [count(name="Watchful Radstag") == 1]
---
id: new3b-84-malignant-2
title: Doubled draws all hurt
source: Malignant Growth text
tags: [no-verdict]
board: {A: {mana: enough, battlefield: [{card: Malignant Growth, as: c, counters: {growth: 1}}]}, B: {mana: enough, battlefield: [Thought Reflection]}}
play: [{advance: {turn: 2}}]
always: [B.life == 18]
---
id: new3b-14-casting-2
title: Replaced draws leave nothing to discard
source: Casting of Bones text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Casting of Bones, as: c, attached: b}, Thought Reflection]}}
play: [{destroy: b}]
always: ['count(zone="hand", owner=A) == 6']
---
id: new3b-88-enduring-2
title: A card that left stays away
source: Enduring Renewal ruling of 2006-09-25
board: {A: {mana: enough, battlefield: [{card: Enduring Renewal, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{destroy: b, hold: true}, {exile: b}]
always: [b.zone == "exile"]
---
id: new3b-88-enduring-3
title: Each draw is looked at
source: Enduring Renewal text
board: {A: {mana: enough, battlefield: [{card: Enduring Renewal, as: c}], library: [{card: Grizzly Bears, as: b}, {card: Forest, as: f}, {card: Hill Giant, as: g}]}}
play: [{draw: A, amount: 3}]
always: ['count(zone="hand", owner=A) == 1 and b.zone == "graveyard" and g.zone == "graveyard"']
---
id: new3b-133-plague-2
title: Gone, it destroys nothing
source: Plague Boiler ruling of 2005-10-01
board: {A: {mana: enough, battlefield: [{card: Plague Boiler, as: c, counters: {plague: 2}}, {card: Grizzly Bears, as: b}]}}
play: [{add_counters: c, kind: plague, hold: true}, {bounce: c}]
always: [b.zone == "battlefield"]
---
id: new3b-58-anrakyr-2
title: X is nothing
source: Anrakyr the Traveller text
board: {A: {battlefield: [{card: Anrakyr the Traveller, as: c}], hand: [{card: Walking Ballista, as: k}]}}
play: [{attack: [[c, B]]}]
always: [A.life == 20 and k.zone != "battlefield"]
---
id: new3b-46-taunt-2
title: Not in the turn after
source: Taunt text
board: {A: {mana: enough, hand: [{card: Taunt, as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [B]}, {advance: {turn: 4, step: main2}}]
always: [A.life == 18]
---
id: new3b-87-grishnkh-2
title: A shrunk Army loses the target
source: Grishnákh, Brash Instigator text
board: {A: {mana: enough, hand: [{card: 'Grishnákh, Brash Instigator', as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{enter: c, hold: true}, {resolve: 1, hold: true}, {add_counters: Orc Army Token, kind: -1/-1}]
always: [b.controller == B]
---
id: new3b-61-searing-2
title: A stolen creature is spared
source: Searing Blaze text
board: {A: {mana: enough, hand: [{card: Searing Blaze, as: c}]}, B: {mana: enough, battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [B, g], hold: true}, {gain_control: g, by: A}]
always: [g.damage == 0 and B.life == 19]
---
id: new3b-53-clockwork-2
title: A dead Servant still draws
source: Clockwork Servant text
board: {A: {hand: [{card: Clockwork Servant, as: c}], mana: GGG}}
play: [{cast: c, hold: true}, {resolve: 1, hold: true}, {destroy: c}]
always: ['count(zone="hand", owner=A) == 1']
---
id: new3b-94-cemetery-2
title: A countered spell still matches
source: Cemetery Protector text
board: {A: {mana: enough, hand: [{card: Cemetery Protector, as: c}, {card: Shock, as: s}, {card: Counterspell, as: k}]}, B: {mana: enough, graveyard: [Opt]}}
play: [{enter: c}, {cast: s, targets: [B], hold: true}, {cast: k, targets: [s]}]
always: [count(token=True) == 2]
---
id: new3b-29-nettlevine-2
title: A Blight in the graveyard stays there
source: Nettlevine Blight text
board: {A: {mana: enough, battlefield: [{card: Nettlevine Blight, as: c, attached: b}, {card: Grizzly Bears, as: b}, {card: Forest, as: f}]}}
play: [{advance: end, hold: true}, {destroy: b}]
always: [c.zone == "graveyard" and f.zone == "battlefield"]
---
id: new3b-106-magus-2
title: The exiled hand is hidden
source: Magus of the Jar text
board: {A: {mana: enough, battlefield: [{card: Magus of the Jar, as: c}], hand: [{card: Shock, as: s}]}}
play: [{activate: c}]
always: [not s.visible_to(A)]
---
id: new3b-89-soul-2
title: The Spirit stays small
source: Soul Separator ruling of 2016-07-13
board: {A: {mana: enough, battlefield: [{card: Soul Separator, as: c}], graveyard: [{card: Lord of Extinction, as: e}, 2 Forest]}}
play: [{activate: c, targets: [e]}]
always: [min(o.power for o in objects(token=True)) == 1]
---
id: new3b-75-hivis-2
title: Untapped in response, no control
source: Hivis of the Scale text
board: {A: {mana: enough, battlefield: [{card: Hivis of the Scale, as: c}]}, B: {mana: enough, battlefield: [{card: Shivan Dragon, as: d}]}}
play: [{activate: c, targets: [d], hold: true}, {untap: c, hold: true}, {tap: c}]
always: [d.controller == B]
---
id: new3b-51-vigor-2
title: No green, no counter
source: Vigor Mortis text
board: {A: {hand: [{card: Vigor Mortis, as: c}], graveyard: [{card: Grizzly Bears, as: b}], mana: BBBB}}
play: [{cast: c, targets: [b]}]
always: [b.power == 2]
---
id: new3b-11-prison-2
title: A copy was not kicked
source: Prison Barricade text
board: {A: {mana: enough, hand: [{card: Prison Barricade, as: c}, {card: Clone, as: k}]}}
play: [{cast: c, using: kicker}, {cast: k}, {advance: {turn: 3}}, {attack: [[k, B]], illegal: true}]
always: [c.power == 2]
---
id: new3b-9-undercellar-2
title: The attack is judged by the attacked player
source: Undercellar Sweep text
board: {A: {mana: enough, battlefield: [{card: Undercellar Sweep, as: c}, {card: Grizzly Bears, as: b}]}, B: {mana: enough, initiative: true}}
play: [{attack: [[b, B]]}]
always: [count(type="Soldier") == 2]
---
id: new3b-119-veteran-2
title: The Soldier enters
source: Veteran Soldier text
board: {A: {mana: enough, battlefield: [{card: Veteran Soldier, as: c}, {card: Grizzly Bears, as: b, commander: true}, Soul Warden]}}
play: [{attack: [[b, B]]}]
always: [A.life == 21]
---
id: new3b-16-gyruda-2
title: A commander milled can be taken
source: Gyruda, Doom of Depths text
board: {A: {mana: enough, hand: [{card: 'Gyruda, Doom of Depths', as: c}], library: [4 Shock]}, B: {mana: enough, library: [{card: Grizzly Bears, as: b, commander: true}, 3 Shock]}}
play: [{enter: c}]
always: [b.controller == A]
---
id: new3b-18-invigorate-2
title: Replaced life gain still pays
source: Invigorate ruling of 2020-08-07
board: {A: {battlefield: [{card: Forest, as: f, tapped: true}, {card: Grizzly Bears, as: b}, Sulfuric Vortex], hand: [{card: Invigorate, as: c}]}}
play: [{cast: c, targets: [b]}]
always: [b.power == 6 and B.life == 20]
---
id: new3b-3-overencumbered-2
title: No artifacts, paying nothing is a choice
source: Overencumbered text
board: {A: {mana: enough, battlefield: [{card: Overencumbered, as: c, attached: B}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{advance: {turn: 2, step: main1}}, {attack: [[b, A]]}, {advance: main2}]
always: [A.life == 18]
---
id: new3b-44-stonebinders-2
title: A stolen Familiar follows its new turn
source: Stonebinder's Familiar text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}]}, B: {mana: enough, battlefield: [{card: Stonebinder's Familiar, as: c}]}}
play: [{exile: b}]
always: [c.power == 1]
---
id: new3b-4-myojin-2
title: A card that died in the turn before stays
source: Myojin of Grim Betrayal text
board: {A: {mana: enough, battlefield: [{card: Myojin of Grim Betrayal, as: c, counters: {indestructible: 1}}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{destroy: b}, {advance: {turn: 2}}, {destroy: g}, {activate: c}]
always: [b.zone == "graveyard" and g.controller == A]
---
id: new3b-107-brainstealer-2
title: A land drains nothing
source: Brainstealer Dragon text
board: {A: {mana: enough, battlefield: [{card: Brainstealer Dragon, as: c}]}, B: {mana: enough, graveyard: [{card: Forest, as: f}]}}
play: [{enter: f, by: A}]
always: [c.triggered == 0]
---
id: new3b-85-selfless-2
title: Lethal minus counters still pass the plus ones
source: Selfless Police Captain text
board: {A: {mana: enough, battlefield: [{card: Selfless Police Captain, as: c, counters: {+1/+1: 1}}, {card: Grizzly Bears, as: b}]}}
play: [{add_counters: c, kind: -1/-1, amount: 3}]
always: [b.power == 3]
---
id: new3b-142-oculus-2
title: A modal back face counts as transformed
source: Oculus Whelp text
board: {A: {mana: enough, battlefield: [{card: Oculus Whelp, as: c}, 'Shatterskull, the Hammer Pass']}}
play: [{destroy: c}]
always: ['count(zone="hand", owner=A) == 1']
---
id: new3b-83-berserk-2
title: Too late in the second main phase
source: Berserk text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Berserk, as: c}]}}
play: [{advance: main2}, {cast: c, targets: [b], illegal: true}]
always: [b.power == 2]
---
id: new3b-90-altar-2
title: A dead giant's last power is drawn
source: Altar of the Wretched // Wretched Bonemass text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b, counters: {+1/+1: 2}}], hand: [{card: Altar of the Wretched, as: c}]}}
play: [{enter: c}]
exactly: {of: 'count(zone="hand", owner=A)', are: ['0', '4']}
---
id: new3b-64-yorion-2
title: Tokens do not return
source: Yorion, Sky Nomad text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b, token: true}], hand: [{card: 'Yorion, Sky Nomad', as: c}]}}
play: [{enter: c}, {advance: end}]
exactly: {of: count(type="Bear"), are: ['0', '1']}
