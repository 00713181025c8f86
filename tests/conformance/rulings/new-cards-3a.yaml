# Newly supported cards drawn at random, each claim written from a ruling or the text before it was run. Model-labelled.

id: new3a-1-bottomless
title: Two players hit, two cards
source: Bottomless Pool // Locker Room ruling
players: [A, B, C]
board: {A: {battlefield: [{card: Bottomless Pool, as: c, unlocked: right}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{attack: [[b, B], [g, C]]}, {advance: main2}]
always: count(zone="hand", owner=A) == 2
---
id: new3a-2-lumbering
title: The look ends with the turn
source: Lumbering Laundry text
board: {A: {mana: enough, battlefield: [{card: Lumbering Laundry, as: c}]}, B: {battlefield: [{card: Hill Giant, as: g, face_down: manifest}]}}
play: [{check: [not g.visible_to(A)]}, {activate: c}, {check: [g.visible_to(A)]}, {advance: {turn: 2}}]
always: not g.visible_to(A)
---
id: new3a-3-magnetic
title: Four mana frees one blue creature
source: Magnetic Mountain text
board: {A: {battlefield: [{card: Magnetic Mountain, as: c}]}, B: {battlefield: [4 Island, {card: Air Elemental, tapped: true, count: 2}]}}
play: [{advance: {turn: 2}}]
exactly: {of: 'count(type="creature", tapped=True)', are: ['1', '2']}
---
id: new3a-4-precursor
title: One Golem aimed at twice is copied for
source: Precursor Golem ruling
board: {A: {mana: enough, hand: [Agony Warp]}, B: {battlefield: [{card: Precursor Golem, as: c}, {card: Stone Golem, as: g}]}}
play: [{cast: Agony Warp, targets: [c, c]}]
always: c.zone == "graveyard" and g.toughness == 1
---
id: new3a-5-mutinous
title: An X creature is even and the rest untap
source: Mutinous Massacre ruling
board: {A: {mana: enough, hand: [{card: Mutinous Massacre, as: c}]}, B: {battlefield: [{card: Endless One, as: e, counters: {+1/+1: 3}, tapped: true}, {card: Llanowar Elves, as: l, tapped: true}]}}
play: [{cast: c}]
exactly: {of: '(e.controller, l.controller, count(tapped=True))', are: ['(A, None, 0)', '(None, A, 0)']}
---
id: new3a-6-fraying
title: The loss is rounded up
source: Fraying Omnipotence ruling
board: {A: {mana: enough, hand: [{card: Fraying Omnipotence, as: c}]}, B: {life: 5, hand: [5 Forest], battlefield: [5 Grizzly Bears]}}
play: [{cast: c}]
always: B.life == 2 and count(zone="hand", owner=B) == 2 and count(controller=B) == 2 and A.life == 10
---
id: new3a-7-song
title: A high roll gains the total
source: Song of Inspiration text
board: {A: {mana: enough, hand: [{card: Song of Inspiration, as: c}], graveyard: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [b, g]}]
exactly: {of: '(A.life, count(zone="hand", owner=A))', are: ['(20, 2)', '(26, 2)']}
---
id: new3a-8-fae
title: The Faerie returns only from the battlefield
source: Fae of Wishes // Granted ruling
board: {A: {mana: enough, graveyard: [{card: Fae of Wishes, as: c}], hand: [2 Forest]}}
play: [{activate: c, illegal: true}]
always: c.zone == "graveyard"
---
id: new3a-9-ashiok
title: A card exiled by the first ability is taken
source: Ashiok, Nightmare Weaver ruling
board: {A: {battlefield: [{card: 'Ashiok, Nightmare Weaver', as: c}]}, B: {library: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, 5 Forest]}}
play: [{activate: c, ability: 1, targets: [B]}, {advance: {turn: 3}}, {activate: c, ability: 2, x: 2}]
always: b.controller == A and b.is_a("Nightmare") and g.zone == "exile"
---
id: new3a-10-loot
title: Two attackers bring one Treasure
source: Loot Dispute text
board: {A: {battlefield: [{card: Loot Dispute, as: c}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}, B: {initiative: true}}
play: [{attack: [[b, B], [g, B]]}]
always: count(type="Treasure") == 1
---
id: new3a-11-composer
title: Six enchantments allow one creature or land
source: Composer of Spring text
board: {A: {battlefield: [{card: Composer of Spring, as: c}, 5 Glorious Anthem], hand: [{card: Glorious Anthem, as: e}, {card: Grizzly Bears, as: b}, {card: Forest, as: f}]}}
play: [{enter: e}]
exactly: {of: '(b.zone, f.zone)', are: ['("hand", "hand")', '("battlefield", "hand")', '("hand", "battlefield")']}
---
id: new3a-12-surgical
title: Casting the door returns a small creature
source: Surgical Suite // Hospital Room text
board: {A: {mana: enough, hand: [{card: Surgical Suite, as: c}], graveyard: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: Surgical Suite}]
always: b.zone == "battlefield" and g.zone == "graveyard"
---
id: new3a-13-lovisa
title: Three types give one bonus
source: Lovisa Coldeyes ruling
board: {A: {battlefield: [{card: Lovisa Coldeyes, as: c}]}, B: {battlefield: [{card: Mistform Ultimus, as: m}]}}
always: m.power == 5 and m.has("haste")
---
id: new3a-14-faebloom
title: Faeries and then a tap
source: Faebloom Trick text
board: {A: {mana: enough, hand: [{card: Faebloom Trick, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c}]
always: b.tapped and count(type="Faerie") == 2
---
id: new3a-15-marble
title: A Wall must block and deals nothing
source: Marble Priest text
board: {A: {battlefield: [{card: Marble Priest, as: c}]}, B: {battlefield: [{card: Wall of Swords, as: w}]}}
play: [{attack: [[c, B]]}, {block: [], illegal: true}, {block: [[w, c]]}, {advance: main2}]
always: c.zone == "battlefield" and c.damage == 0
---
id: new3a-16-cryptek
title: The creature returns just once
source: Cryptek text
board: {A: {mana: enough, battlefield: [{card: Cryptek, as: c}, {card: Ornithopter, as: o}]}}
play: [{activate: c, targets: [o]}, {destroy: o}, {check: [o.zone == "battlefield" and o.tapped]}, {destroy: o}]
always: o.zone == "graveyard"
---
id: new3a-17-tombfire
title: Only flashback cards of that player go
source: Tombfire text
board: {A: {mana: enough, hand: [{card: Tombfire, as: c}], graveyard: [{card: Firebolt, as: x}]}, B: {graveyard: [{card: Firebolt, as: y}, {card: Shock, as: s}]}}
play: [{cast: c, targets: [B]}]
always: (x.zone, y.zone, s.zone) == ("graveyard", "exile", "graveyard")
---
id: new3a-18-gimli
title: The third resolution fights
source: Gimli, Mournful Avenger text
board: {A: {battlefield: [{card: 'Gimli, Mournful Avenger', as: c}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Ornithopter, as: o}]}, B: {battlefield: [{card: Llanowar Elves, as: l}]}}
play: [{destroy: [b, g]}, {check: [l.zone == "battlefield" and c.has("indestructible")]}, {destroy: o}]
exactly: {of: l.zone, are: ['"battlefield"', '"graveyard"']}
---
id: new3a-19-detection
title: Hexproof stays but is ignored, even from a colour
source: Detection Tower ruling
board: {A: {mana: enough, battlefield: [{card: Detection Tower, as: c}], hand: [Murder]}, B: {battlefield: [{card: Knight of Grace, as: k}]}}
play: [{activate: c, ability: 2}, {cast: Murder, targets: [k]}]
always: k.zone == "graveyard"
---
id: new3a-20-jace
title: Any full graveyard will do
source: Jace, the Perfected Mind ruling
board: {A: {battlefield: [{card: 'Jace, the Perfected Mind', as: c}], graveyard: [20 Forest]}}
play: [{activate: c, ability: 2, targets: [B]}]
always: count(zone="hand", owner=A) == 3
---
id: new3a-21-rootwire
title: The power is as last known
source: Rootwire Amalgam ruling
board: {A: {mana: enough, battlefield: [{card: Rootwire Amalgam, as: c, counters: {+1/+1: 1}}]}}
play: [{activate: c}]
always: sum(t.power for t in objects(type="Golem")) == 18
---
id: new3a-22-golden
title: An artifact comes from outside
source: Golden Wish text
board: {A: {mana: enough, hand: [{card: Golden Wish, as: c}], sideboard: [{card: Ornithopter, as: o}, {card: Grizzly Bears, as: b}]}}
play: [{cast: c}]
exactly: {of: '(count(zone="hand", owner=A), c.zone, b.zone == "hand")', are: ['(0, "exile", False)', '(1, "exile", False)']}
---
id: new3a-23-incremental
title: Three different targets are needed
source: Incremental Growth ruling
board: {A: {mana: enough, hand: [{card: Incremental Growth, as: c}], battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: c, illegal: true}]
always: c.zone == "hand"
---
id: new3a-24-bioessence
title: A walker entering alongside counts once
source: Bioessence Hydra ruling
board: {A: {hand: [{card: Bioessence Hydra, as: c}, {card: Jace Beleren, as: j}]}}
play: [{enter: [c, j]}]
always: c.counters("+1/+1") == 3 and c.triggered == 1
---
id: new3a-25-catapult
title: Each is measured against itself
source: Catapult Fodder // Catapult Captain ruling
board: {A: {battlefield: [{card: Catapult Fodder, as: c}, {card: Ornithopter, as: o}, {card: Giant Spider, as: s}]}}
play: [{advance: begin_combat}]
always: c.name == "Catapult Captain"
---
id: new3a-26-harnesser
title: One card a turn is exiled and playable
source: Harnesser of Storms text
board: {A: {mana: enough, battlefield: [{card: Harnesser of Storms, as: c}], hand: [2 Shock], library: [{card: Forest, as: f}, {card: Grizzly Bears, as: b}]}}
play: [{cast: Shock, targets: [B]}, {cast: Shock, targets: [B]}, {land: f}]
always: f.zone == "battlefield" and b.zone == "library" and c.triggered == 1
---
id: new3a-27-garnet
title: One lore counter from each Saga
source: Garnet, Princess of Alexandria text
board: {A: {battlefield: [{card: 'Garnet, Princess of Alexandria', as: c}, {card: History of Benalia, count: 2, counters: {lore: 2}}]}}
play: [{attack: [[c, B]]}]
exactly: {of: '(c.counters("+1/+1"), sum(s.counters("lore") for s in objects(type="Saga")))', are: ['(0, 4)', '(1, 3)', '(2, 2)']}
---
id: new3a-28-shipwreck
title: A disturb card discarded grows it
source: Shipwreck Sifters text
board: {A: {hand: [{card: Shipwreck Sifters, as: c}], library: [Baithook Angler]}}
play: [{enter: c}]
always: c.counters("+1/+1") == 1
---
id: new3a-29-patron
title: None, one or two lands
source: Patron of the Moon ruling
board: {A: {mana: enough, battlefield: [{card: Patron of the Moon, as: c}], hand: [3 Forest]}}
play: [{activate: c}]
exactly: {of: 'count(type="land", tapped=True)', are: ['0', '1', '2']}
---
id: new3a-30-season
title: The damage comes before the spell
source: Season of the Bold ruling
board: {A: {mana: enough, hand: [{card: Season of the Bold, as: c}, Giant Growth], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, modes: [3]}, {cast: Giant Growth, targets: [b]}]
exactly: {of: b.zone, are: ['"battlefield"', '"graveyard"']}
---
id: new3a-31-magosi
title: The turn is skipped though the land has gone
source: Magosi, the Waterveil ruling
board: {A: {mana: enough, battlefield: [{card: 'Magosi, the Waterveil', as: c}]}}
play: [{activate: c, ability: 2, hold: true}, {destroy: c}, {advance: {turn: 3}}]
always: count(zone="hand", owner=A) == 0 and count(zone="hand", owner=B) == 2
---
id: new3a-32-slithermuse
title: The opponent is chosen on resolution
source: Slithermuse ruling
players: [A, B, C]
board: {A: {battlefield: [{card: Slithermuse, as: c}], hand: [Forest]}, B: {hand: [3 Forest]}, C: {hand: [5 Forest]}}
play: [{destroy: c}]
exactly: {of: 'count(zone="hand", owner=A)', are: ['3', '5']}
---
id: new3a-33-curse
title: A name already there cannot be found
source: Curse of Misfortunes ruling
board: {A: {battlefield: [{card: Curse of Misfortunes, as: c, attached: B}], library: [{card: Curse of Misfortunes, as: x}, {card: Curse of the Pierced Heart, as: y}]}}
play: [{advance: {turn: 3, step: upkeep}}]
exactly: {of: '(x.zone, y.attached_to)', are: ['("library", None)', '("library", B)']}
---
id: new3a-34-fall
title: Everyone gets their own back
source: The Fall of Lord Konda // Fragment of Konda text
board: {A: {battlefield: [{card: The Fall of Lord Konda, as: c, counters: {lore: 1}}, {card: Hill Giant, as: g, owner: B}]}, B: {battlefield: [{card: Forest, as: f, owner: A}]}}
play: [{add_counters: c, kind: lore}]
always: g.controller == B and f.controller == A
---
id: new3a-35-presumed
title: It returns suspected to its owner
source: Presumed Dead text
board: {A: {mana: enough, hand: [{card: Presumed Dead, as: c}], battlefield: [{card: Hill Giant, as: g, owner: B}]}}
play: [{cast: c, targets: [g]}, {destroy: g}]
always: g.controller == B and g.has("menace") and g.power == 3
---
id: new3a-36-sosuke
title: The blocker is destroyed later though Sosuke dies
source: Sosuke, Son of Seshiro text
board: {A: {battlefield: [{card: 'Sosuke, Son of Seshiro', as: c}]}, B: {battlefield: [{card: Craw Wurm, as: w}]}}
play: [{attack: [[c, B]]}, {block: [[w, c]]}, {advance: combat_damage}, {check: [w.zone == "battlefield"]}, {advance: main2}]
always: w.zone == "graveyard" and c.zone == "graveyard"
---
id: new3a-37-nullmage
title: One opponent must have both cards
source: Nullmage Advocate ruling
players: [A, B, C]
board: {A: {battlefield: [{card: Nullmage Advocate, as: c}, {card: Ornithopter, as: o}]}, B: {graveyard: [Forest]}, C: {graveyard: [Forest]}}
play: [{activate: c, illegal: true}]
always: o.zone == "battlefield"
---
id: new3a-38-embalmed
title: Amplified by Zombies only
source: Embalmed Brawler text
board: {A: {hand: [{card: Embalmed Brawler, as: c}, 2 Walking Corpse, {card: Grizzly Bears, as: b}]}}
play: [{enter: c}, {advance: {turn: 3}}, {attack: [[c, B]]}]
exactly: {of: '(c.counters("+1/+1"), A.life)', are: ['(0, 20)', '(1, 19)', '(2, 18)']}
---
id: new3a-39-murk
title: No target, no processing
source: Murk Strider ruling
board: {A: {hand: [{card: Murk Strider, as: c}]}, B: {exile: [{card: Forest, as: f}]}}
play: [{enter: c, hold: true}, {destroy: c}]
always: f.zone == "exile"
---
id: new3a-40-sheoldreds
title: With no target it is not exiled
source: Sheoldred's Restoration ruling
board: {A: {mana: enough, hand: [{card: Sheoldred's Restoration, as: c}], graveyard: [{card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [g], hold: true}, {exile: g}]
always: c.zone == "graveyard" and A.life == 20
---
id: new3a-41-gift
title: A creature, a land, both or neither
source: Gift of the Gargantuan ruling
board: {A: {mana: enough, hand: [{card: Gift of the Gargantuan, as: c}], library: [{card: Grizzly Bears, as: b}, {card: Forest, as: f}, 2 Shock, {card: Hill Giant, as: g}]}}
play: [{cast: c}]
exactly: {of: '(b.zone, f.zone, g.zone)', are: ['("hand", "hand", "library")', '("hand", "library", "library")', '("library", "hand", "library")', '("library", "library", "library")']}
---
id: new3a-42-eternity
title: Twenty counters make twenty mana
source: The Eternity Elevator text
board: {A: {battlefield: [{card: The Eternity Elevator, as: c, counters: {charge: 17}}, {card: Hill Giant, as: g}]}}
play: [{activate: c, ability: 2}, {activate: c}]
exactly: {of: A.mana(), are: ['3', '20']}
---
id: new3a-43-thought
title: The graveyard copy must be found
source: Thought Hemorrhage ruling
board: {A: {mana: enough, hand: [{card: Thought Hemorrhage, as: c}]}, B: {hand: [{card: Shock, as: s}], graveyard: [{card: Shock, as: t}], library: []}}
play: [{cast: c, targets: [B]}]
exactly: {of: '(B.life, s.zone, t.zone)', are: ['(20, "hand", "graveyard")', '(17, "hand", "exile")', '(17, "exile", "exile")']}
---
id: new3a-44-graven
title: Shrunk creatures die under a further penalty
source: Graven Dominator ruling
board: {A: {hand: [{card: Graven Dominator, as: c}], battlefield: [Night of Souls' Betrayal, {card: Hill Giant, as: g}]}}
play: [{enter: c}]
always: g.zone == "graveyard" and c.power == 3
---
id: new3a-45-rose
title: Suspended cards and other permanents count
source: Rose Tyler text
board: {A: {battlefield: [{card: Rose Tyler, as: c, counters: {time: 1}}, {card: Forest, counters: {time: 2}}], exile: [{card: Rift Bolt, counters: {time: 1}}, {card: Shock, counters: {time: 1}}]}}
play: [{attack: [[c, B]]}]
always: c.power == 5
---
id: new3a-46-hermit
title: It digs past a nonbasic land
source: Hermit Druid text
board: {A: {mana: enough, battlefield: [{card: Hermit Druid, as: c}], library: [{card: Bayou, as: y}, {card: Shock, as: s}, {card: Forest, as: f}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c}]
always: (y.zone, s.zone, f.zone, b.zone) == ("graveyard", "graveyard", "hand", "library")
---
id: new3a-47-feral
title: Rad counters by last power
source: Feral Ghoul text
board: {A: {battlefield: [{card: Feral Ghoul, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{destroy: b}, {destroy: c}]
always: B.counters("rad") == 3 and A.counters("rad") == 0
---
id: new3a-48-foray
title: The grown Army sets the damage
source: Foray of Orcs text
board: {A: {mana: enough, hand: [{card: Foray of Orcs, as: c}], battlefield: [Glorious Anthem]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: c}]
always: g.zone == "graveyard"
---
id: new3a-49-kumano
title: The next creature only gets a counter
source: Kumano Faces Kakkazan // Etching of Kumano text
board: {A: {mana: enough, battlefield: [{card: Kumano Faces Kakkazan, as: c, counters: {lore: 1}}], hand: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{add_counters: c, kind: lore}, {cast: b}, {cast: g}]
always: b.counters("+1/+1") == 1 and g.counters("+1/+1") == 0
---
id: new3a-50-martyr
title: Two revealed, two exiled from one graveyard
source: Martyr of Bones text
board: {A: {mana: enough, battlefield: [{card: Martyr of Bones, as: c}], hand: [2 Murder], graveyard: [{card: Forest, as: f}]}, B: {graveyard: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{activate: c, x: 2, targets: [b, f], illegal: true}, {activate: c, x: 3, illegal: true}, {activate: c, x: 2, targets: [b, g]}]
always: b.zone == "exile" and g.zone == "exile"
---
id: new3a-51-daxos
title: The token follows the experience
source: Daxos the Returned ruling
board: {A: {mana: enough, counters: {experience: 1}, battlefield: [{card: Daxos the Returned, as: c}], hand: [Pacifism]}}
play: [{activate: c}, {cast: Pacifism, targets: [c]}]
always: sum(t.power for t in objects(type="Spirit")) == 2
---
id: new3a-52-primordial
title: It taps though the damage is prevented
source: Primordial Ooze ruling
board: {A: {battlefield: [{card: Primordial Ooze, as: c}, Urza's Armor]}}
play: [{advance: {turn: 3, step: upkeep}}]
always: c.tapped and A.life == 20
---
id: new3a-53-misinformation
title: The opponent is not a target
source: Misinformation ruling
board: {A: {mana: enough, hand: [{card: Misinformation, as: c}]}, B: {battlefield: [Leyline of Sanctity], graveyard: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [b, g]}, {draw: B}]
exactly: {of: '(b.zone, g.zone)', are: ['("hand", "library")', '("library", "hand")']}
---
id: new3a-54-ghastly
title: It returns for three black
source: Ghastly Remains text
board: {A: {graveyard: [{card: Ghastly Remains, as: c}], battlefield: [3 Swamp]}}
play: [{advance: {turn: 3, step: upkeep}}]
exactly: {of: '(c.zone, count(tapped=True))', are: ['("graveyard", 0)', '("hand", 3)']}
---
id: new3a-55-tangle
title: The opponent taps one for each counter
source: Tangle Wire text
board: {A: {battlefield: [{card: Tangle Wire, as: c, counters: {fade: 3}}]}, B: {battlefield: [4 Forest]}}
play: [{advance: {turn: 2}}]
always: count(tapped=True, controller=B) == 3
---
id: new3a-56-toxrill
title: Slime from elsewhere counts
source: Toxrill, the Corrosive ruling
board: {A: {battlefield: [{card: 'Toxrill, the Corrosive', as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{add_counters: b, kind: slime, amount: 2}]
always: b.zone == "graveyard" and g.power == 3 and count(type="Slug") == 2
---
id: new3a-57-siege
title: Each attacker chooses apart
source: Siege Behemoth ruling
board: {A: {battlefield: [{card: Siege Behemoth, as: c}, {card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Wall of Stone, as: x}, {card: Wall of Stone, as: y}]}}
play: [{attack: [[c, B], [b, B]]}, {block: [[x, c], [y, b]]}, {advance: main2}]
exactly: {of: B.life, are: ['20', '18', '13', '11']}
---
id: new3a-58-faerie
title: Kicked it flies for good
source: Faerie Squadron text
board: {A: {mana: enough, hand: [{card: Faerie Squadron, as: c}]}}
play: [{cast: c, using: kicker}, {advance: {turn: 2}}]
always: c.has("flying") and c.counters("+1/+1") == 2
---
id: new3a-59-xanders
title: Life is paid and a kicker may be added
source: Xander's Pact ruling
board: {A: {mana: enough, hand: [{card: Xander's Pact, as: c}]}, B: {library: [{card: Burst Lightning, as: s}]}}
play: [{cast: c}, {cast: s, by: A, using: kicker, targets: [B]}]
always: A.life == 19 and B.life == 16
---
id: new3a-60-crackling
title: A face-down exiled instant is not counted
source: Crackling Drake ruling
board: {A: {mana: enough, battlefield: [{card: Crackling Drake, as: c}], hand: [{card: Behold the Multiverse, as: m}], graveyard: [Shock], exile: [Shock]}}
play: [{activate: m}]
always: c.power == 2
---
id: new3a-61-akroan
title: A Saga gone takes nothing
source: The Akroan War ruling
board: {A: {hand: [{card: The Akroan War, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{enter: c, hold: true}, {destroy: c}]
always: b.controller == B
---
id: new3a-62-charismatic
title: Tap it or give a Vampire
source: Charismatic Conqueror text
board: {A: {battlefield: [{card: Charismatic Conqueror, as: c}]}, B: {hand: [{card: Grizzly Bears, as: b}]}}
play: [{enter: b}]
exactly: {of: '(b.tapped, count(token=True, controller=A))', are: ['(True, 0)', '(False, 1)']}
---
id: new3a-63-tree
title: No Tree, no exchange
source: Tree of Perdition ruling
board: {A: {battlefield: [{card: Tree of Perdition, as: c}]}}
play: [{activate: c, targets: [B], hold: true}, {destroy: c}]
always: B.life == 20
---
id: new3a-64-sheoldred
title: The last chapter brings all back, and Sheoldred
source: Sheoldred // The True Scriptures text
board: {A: {mana: enough, battlefield: [{card: Sheoldred, as: c}]}, B: {graveyard: [{card: Grizzly Bears, as: b}, 7 Forest]}}
play: [{activate: c}, {add_counters: c, kind: lore}, {add_counters: c, kind: lore}]
always: b.controller == A and c.name == "Sheoldred" and c.zone == "battlefield"
---
id: new3a-65-brudiclad
title: The new Myr is changed too
source: Brudiclad, Telchor Engineer ruling
board: {A: {battlefield: [{card: 'Brudiclad, Telchor Engineer', as: c}, {token: Treasure token}]}}
play: [{advance: begin_combat}]
exactly: {of: count(type="Treasure"), are: ['0', '1', '2']}
---
id: new3a-66-gremlin
title: Up to four counters go
source: Gremlin Mine text
board: {A: {mana: enough, battlefield: [{card: Gremlin Mine, as: c}]}, B: {battlefield: [{card: Mind Stone, as: m, counters: {charge: 5}}]}}
play: [{activate: c, ability: 2, targets: [m]}]
exactly: {of: m.counters("charge"), are: ['1', '2', '3', '4', '5']}
---
id: new3a-67-skrelv
title: One colour cannot block
source: Skrelv, Defector Mite text
board: {A: {mana: enough, battlefield: [{card: 'Skrelv, Defector Mite', as: c}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c, targets: [b]}, {attack: [[b, B]]}, {advance: main2}]
always: B.poison == 1
---
id: new3a-68-keeper
title: Life is compared only on activation
source: Keeper of the Light text
board: {A: {mana: enough, life: 19, battlefield: [{card: Keeper of the Light, as: c}]}}
play: [{activate: c, targets: [B], hold: true}, {lose_life: B, amount: 5}]
always: A.life == 22
---
id: new3a-69-cloudform
title: It manifests though the Aura has gone
source: Cloudform ruling
board: {A: {hand: [{card: Cloudform, as: c}], library: [{card: Hill Giant, as: g}]}}
play: [{enter: c, hold: true}, {destroy: c}]
always: g.face_down and g.zone == "battlefield" and not g.has("flying")
---
id: new3a-70-welcome
title: Milled and discarded cards count, but not itself
source: Welcome the Dead text
board: {A: {mana: enough, hand: [{card: Welcome the Dead, as: c}]}}
play: [{mill: A, amount: 2}, {mill: B}, {cast: c}]
always: count(type="Zombie", tapped=True) == 3
---
id: new3a-71-friendly
title: Both deal their power
source: Friendly Rivalry text
board: {A: {mana: enough, hand: [{card: Friendly Rivalry, as: c}], battlefield: [{card: Hill Giant, as: g}, {card: 'Isamaru, Hound of Konda', as: i}]}, B: {battlefield: [{card: Wall of Stone, as: w}]}}
play: [{cast: c, targets: [g, i, w]}]
always: w.damage == 5
---
id: new3a-72-psionic
title: A copy is cast and both cards are exiled
source: Psionic Ritual text
board: {A: {mana: enough, hand: [{card: Psionic Ritual, as: c}]}, B: {graveyard: [{card: Lava Spike, as: s}]}}
play: [{cast: c, using: none, targets: [s]}]
exactly: {of: '(A.life+B.life, s.zone, c.zone)', are: ['(40, "exile", "exile")', '(37, "exile", "exile")']}
---
id: new3a-73-unruly
title: Another takes its power as a base
source: Unruly Krasis text
board: {A: {mana: enough, battlefield: [{card: Unruly Krasis, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c}, {attack: [[c, B]]}]
exactly: {of: b.toughness, are: ['2', '7']}
---
id: new3a-74-grimdancer
title: Two different counters
source: Grimdancer text
board: {A: {hand: [{card: Grimdancer, as: c}]}}
play: [{enter: c}]
exactly: {of: '(c.has("menace"), c.has("deathtouch"), c.has("lifelink"))', are: ['(True, True, False)', '(True, False, True)', '(False, True, True)']}
---
id: new3a-75-tamiyo
title: A token copy of the exiled card
source: Tamiyo, Compleated Sage text
board: {A: {battlefield: [{card: 'Tamiyo, Compleated Sage', as: c}], graveyard: [{card: Hill Giant, as: g}]}}
play: [{activate: c, ability: 2, x: 4, targets: [g]}]
always: g.zone == "exile" and count(name="Hill Giant", token=True) == 1
---
id: new3a-76-animation
title: Once for each permanent
source: Animation Module ruling
board: {A: {mana: enough, battlefield: [{card: Animation Module, as: c}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{together: [{add_counters: b, kind: +1/+1, amount: 2}, {add_counters: g, kind: +1/+1}]}]
exactly: {of: count(type="Servo"), are: ['0', '1', '2']}
---
id: new3a-77-goblin
title: It misses one untap step
source: Goblin Rock Sled text
board: {A: {battlefield: [{card: Goblin Rock Sled, as: c}]}, B: {battlefield: [Mountain]}}
play: [{attack: [[c, B]]}, {advance: {turn: 3}}, {check: [c.tapped]}, {advance: {turn: 5}}]
always: not c.tapped
---
id: new3a-78-gisa
title: No death trigger, and it comes over
source: Gisa, Glorious Resurrector ruling
board: {A: {battlefield: [{card: 'Gisa, Glorious Resurrector', as: c}]}, B: {battlefield: [{card: Doomed Traveler, as: d}]}}
play: [{destroy: d}, {advance: {turn: 3}}]
always: d.controller == A and d.has("decayed") and count(token=True) == 0
---
id: new3a-79-splintering
title: The Splinter hurts as it leaves
source: Splintering Wind text
board: {A: {mana: enough, battlefield: [{card: Splintering Wind, as: c}, {card: Hill Giant, as: g}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: c, targets: [b]}, {destroy: Splinter Token}]
always: A.life == 19 and g.damage == 1 and b.damage == 1
---
id: new3a-80-bess
title: Base size is what counts
source: Bess, Soul Nourisher text
board: {A: {battlefield: [{card: 'Bess, Soul Nourisher', as: c}, Glorious Anthem], hand: [{card: Llanowar Elves, as: l}, {card: Llanowar Elves, as: m}]}}
play: [{enter: [l, m]}, {attack: [[c, B]]}]
always: c.counters("+1/+1") == 1 and l.power == 3
---
id: new3a-81-eightandahalftails
title: A whitened spell enters white
source: Eight-and-a-Half-Tails ruling
board: {A: {mana: enough, battlefield: [{card: Eight-and-a-Half-Tails, as: c}], hand: [{card: Grizzly Bears, as: b}]}}
play: [{cast: b, hold: true}, {activate: c, ability: 2, targets: [b]}, {check: [b.colors == "W" and b.zone == "battlefield"]}, {advance: {turn: 2}}]
always: b.colors == "G"
---
id: new3a-82-clone
title: A card must be exiled and a noncreature stays
source: Clone Shell ruling
board: {A: {hand: [{card: Clone Shell, as: c}], library: [{card: Shock, as: s}]}}
play: [{enter: c}, {check: [s.face_down]}, {destroy: c}]
always: s.zone == "exile" and not s.face_down
---
id: new3a-83-susur
title: It draws by the sacrificed power
source: Susur Secundi, Void Altar text
board: {A: {mana: enough, battlefield: [{card: 'Susur Secundi, Void Altar', as: c, counters: {charge: 12}}, {card: Hill Giant, as: g}]}}
play: [{activate: c, ability: 3}]
always: count(zone="hand", owner=A) == 3 and A.life == 18
---
id: new3a-84-domri
title: Two riots may give two counters
source: Domri, Chaos Bringer ruling
board: {A: {battlefield: [{card: 'Domri, Chaos Bringer', as: c}], mana: RG, hand: [{card: Zhur-Taa Goblin, as: z}]}}
play: [{activate: c, ability: 1}, {cast: z}]
exactly: {of: z.counters("+1/+1"), are: ['0', '1', '2']}
---
id: new3a-85-epic
title: What is not cast goes to the graveyard
source: Epic Experiment ruling
board: {A: {mana: enough, hand: [{card: Epic Experiment, as: c}], library: [{card: Lava Spike, as: s}, {card: Divination, as: d}, {card: Forest, as: f}]}}
play: [{cast: c, x: 2}]
exactly: {of: '(A.life+B.life, s.zone, d.zone, f.zone)', are: ['(40, "graveyard", "graveyard", "library")', '(37, "graveyard", "graveyard", "library")']}
---
id: new3a-86-agents
title: A shield does not stop the sacrifice
source: Agent's Toolkit ruling
board: {A: {mana: enough, hand: [{card: Agent's Toolkit, as: c}]}}
play: [{enter: c}, {activate: c}]
always: c.zone == "graveyard" and count(zone="hand", owner=A) == 1
---
id: new3a-87-patchwork
title: It gains activated abilities only
source: Patchwork Crawler ruling
board: {A: {mana: enough, battlefield: [{card: Patchwork Crawler, as: c}], graveyard: [{card: Shivan Dragon, as: d}]}}
play: [{activate: c, targets: [d]}, {activate: c, ability: 2}]
always: c.power == 3 and not c.has("flying")
---
id: new3a-88-silkguard
title: Only the modified get hexproof
source: Silkguard text
board: {A: {mana: enough, hand: [{card: Silkguard, as: c}], battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Bonesplitter, as: e}]}}
play: [{cast: c, x: 1, targets: [b]}]
always: b.has("hexproof") and e.has("hexproof") and not g.has("hexproof")
---
id: new3a-89-aether
title: The count is fixed on casting
source: Aether Burst text
board: {A: {mana: enough, hand: [{card: Aether Burst, as: c}]}, B: {graveyard: [{card: Aether Burst, as: x}], battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [b, g], hold: true}, {exile: x}]
always: count(zone="hand", owner=B) == 2
---
id: new3a-90-tsabo
title: A legendary land is no target
source: Tsabo Tavoc ruling
board: {A: {mana: enough, battlefield: [{card: Tsabo Tavoc, as: c}]}, B: {battlefield: [{card: Karakas, as: k}]}}
play: [{activate: c, targets: [k], illegal: true}]
always: k.zone == "battlefield"
---
id: new3a-91-run
title: Top or bottom
source: Run Out of Town ruling
board: {A: {mana: enough, hand: [{card: Run Out of Town, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [b]}, {draw: B}]
exactly: {of: b.zone, are: ['"hand"', '"library"']}
---
id: new3a-92-emberwilde
title: One trigger for two attackers
source: Emberwilde Captain ruling
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}], hand: [3 Forest]}, B: {monarch: true, battlefield: [{card: Emberwilde Captain, as: c}]}}
play: [{attack: [[b, B], [g, B]]}]
always: A.life == 17
---
id: new3a-93-sixth
title: The copy is not legendary
source: The Sixth Doctor text
board: {A: {mana: enough, battlefield: [{card: The Sixth Doctor, as: c}], hand: [{card: 'Isamaru, Hound of Konda', as: i}, {card: Ornithopter, as: o}]}}
play: [{cast: i}, {cast: o}]
always: count(type="Dog") == 2 and count(type="Thopter") == 1
---
id: new3a-94-eternal
title: It repeats and bars spells
source: Eternal Dominion text
board: {A: {mana: enough, hand: [{card: Eternal Dominion, as: c}, {card: Shock, as: s}]}, B: {library: [4 Grizzly Bears]}}
play: [{cast: c, targets: [B]}, {cast: s, illegal: true}, {advance: {turn: 3}}]
exactly: {of: count(controller=A), are: ['0', '1', '2']}
---
id: new3a-95-eldrazi
title: Last known size is used
source: Eldrazi Mimic ruling
board: {A: {battlefield: [{card: Eldrazi Mimic, as: c}], hand: [{card: Juggernaut, as: j}]}}
play: [{enter: j, hold: true}, {add_counters: j, kind: +1/+1, hold: true}, {destroy: j}]
exactly: {of: c.power, are: ['2', '6']}
---
id: new3a-96-curse
title: The attacker gets one Zombie
source: Curse of Shallow Graves text
players: [A, B, C]
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}, C: {battlefield: [{card: Curse of Shallow Graves, as: c, attached: B}]}}
play: [{attack: [[b, B], [g, B]]}]
exactly: {of: '(count(token=True, controller=A, tapped=True), count(token=True))', are: ['(0, 0)', '(1, 1)']}
---
id: new3a-97-wingfold
title: One counter of two
source: Wingfold Pteron text
board: {A: {hand: [{card: Wingfold Pteron, as: c}]}}
play: [{enter: c}]
exactly: {of: '(c.has("flying"), c.has("hexproof"))', are: ['(True, False)', '(False, True)']}
---
id: new3a-98-clinging
title: Attackers already tapped stay so
source: Clinging Mists ruling
board: {A: {battlefield: [{card: Grizzly Bears, as: b}]}, B: {mana: enough, life: 5, hand: [{card: Clinging Mists, as: c}]}}
play: [{attack: [[b, B]]}, {cast: c}, {advance: {turn: 3}}]
always: b.tapped and B.life == 5
---
id: new3a-99-brave
title: A later creature is unprotected
source: Brave the Elements ruling
board: {A: {mana: enough, hand: [{card: Brave the Elements, as: c}, {card: Savannah Lions, as: l}, Pyroclasm], battlefield: [{card: Savannah Lions, as: m}]}}
play: [{cast: c}, {enter: l}, {cast: Pyroclasm}]
exactly: {of: '(l.zone, m.zone)', are: ['("graveyard", "graveyard")', '("graveyard", "battlefield")']}
---
id: new3a-100-nicanzil
title: An explored land may be put in
source: Nicanzil, Current Conductor text
board: {A: {battlefield: [{card: 'Nicanzil, Current Conductor', as: c}], hand: [{card: Merfolk Branchwalker, as: m}], library: [{card: Forest, as: f}]}}
play: [{enter: m}]
exactly: {of: '(f.zone, c.counters("+1/+1"))', are: ['("hand", 0)', '("battlefield", 0)']}
---
id: new3a-101-psychic
title: It connives though gone
source: Psychic Pickpocket ruling
board: {A: {hand: [{card: Psychic Pickpocket, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{enter: c, hold: true}, {destroy: c}]
exactly: {of: b.zone, are: ['"battlefield"', '"hand"']}
---
id: new3a-102-faerie
title: The Faerie need only be there on casting
source: Faerie Fencing text
board: {A: {mana: enough, hand: [{card: Faerie Fencing, as: c}], battlefield: [{card: Scryb Sprites, as: s}]}, B: {battlefield: [{card: Wall of Stone, as: w}]}}
play: [{cast: c, x: 1, targets: [w], hold: true}, {destroy: s}]
always: w.toughness == 4
---
id: new3a-103-necratog
title: The topmost creature is eaten
source: Necratog text
board: {A: {battlefield: [{card: Necratog, as: c}], graveyard: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Forest, as: f}]}, B: {graveyard: [3 Ornithopter]}}
play: [{activate: c}]
always: (b.zone, g.zone, f.zone, c.power) == ("graveyard", "exile", "graveyard", 3)
---
id: new3a-104-primal
title: Lands keep their types
source: Primal Adversary ruling
board: {A: {mana: GG, hand: [{card: Primal Adversary, as: c}], battlefield: [{card: Island, as: f, tapped: true}]}}
play: [{enter: c}]
exactly: {of: '(c.counters("+1/+1"), f.is_a("Wolf"), f.is_a("Island"))', are: ['(0, False, True)', '(1, False, True)', '(1, True, True)']}
---
id: new3a-105-keeper
title: Creatures are compared only on activation
source: Keeper of the Beasts text
board: {A: {mana: enough, battlefield: [{card: Keeper of the Beasts, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{activate: c, targets: [B], hold: true}, {destroy: b}, {resolve: all}, {untap: c}, {activate: c, illegal: true}]
always: count(type="Beast") == 1
---
id: new3a-106-glissa
title: Counters of several kinds go
source: Glissa Sunslayer ruling
board: {A: {battlefield: [{card: Glissa Sunslayer, as: c}]}, B: {battlefield: [{card: Forest, as: f, counters: {charge: 2, time: 2}}]}}
play: [{attack: [[c, B]]}, {advance: main2}]
exactly: {of: f.counters("charge")+f.counters("time"), are: ['1', '2', '3', '4']}
---
id: new3a-107-skyship
title: The exiled cards stay when it leaves
source: Skyship Weatherlight ruling
board: {A: {hand: [{card: Skyship Weatherlight, as: c}], library: [{card: Grizzly Bears, as: b}, {card: Forest, as: f}]}}
play: [{enter: c}, {destroy: c}]
exactly: {of: '(b.zone, f.zone)', are: ['("exile", "library")', '("library", "library")']}
---
id: new3a-108-azor
title: Two bans cover one turn
source: Azor, the Lawbringer ruling
board: {A: {hand: [{card: 'Azor, the Lawbringer', as: c}]}, B: {mana: enough, hand: [3 Shock]}}
play: [{enter: c}, {bounce: c}, {enter: c}, {cast: Shock, by: B, targets: [A]}, {advance: {turn: 2}}, {cast: Shock, by: B, illegal: true}, {advance: {turn: 4}}, {cast: Shock, by: B, targets: [A]}]
always: A.life == 16
---
id: new3a-109-golden
title: Later creatures are spared
source: Golden Demise ruling
board: {A: {mana: enough, hand: [{card: Golden Demise, as: c}], battlefield: [9 Swamp, {card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Hill Giant, as: g}], hand: [{card: Ornithopter, as: o}]}}
play: [{cast: c}, {enter: o}]
always: b.power == 2 and g.power == 1 and o.zone == "battlefield"
---
id: new3a-110-hidden
title: Two permanents are turned
source: Hidden Strings text
board: {A: {mana: enough, hand: [{card: Hidden Strings, as: c}], battlefield: [{card: Forest, as: f, tapped: true}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [f, b]}]
exactly: {of: '(f.tapped, b.tapped)', are: ['(True, True)', '(True, False)', '(False, True)', '(False, False)']}
---
id: new3a-111-angelic
title: Only small bases may be given up
source: Angelic Aberration text
board: {A: {hand: [{card: Angelic Aberration, as: c}], battlefield: [{card: Ornithopter, as: o}, {card: Grizzly Bears, as: b}, Glorious Anthem]}}
play: [{enter: c}]
exactly: {of: '(count(token=True), b.zone)', are: ['(0, "battlefield")', '(1, "battlefield")']}
---
id: new3a-112-traveling
title: A land from the top triggers twice
source: Traveling Chocobo text
board: {A: {battlefield: [{card: Traveling Chocobo, as: c}, {card: Steppe Lynx, as: l}], library: [{card: Forest, as: f}]}}
play: [{land: f}]
always: l.power == 4
---
id: new3a-113-ulamogs
title: One exiled card is not enough
source: Ulamog's Despoiler text
board: {A: {hand: [{card: Ulamog's Despoiler, as: c}]}, B: {exile: [{card: Forest, as: f}]}}
play: [{enter: c}]
always: c.counters("+1/+1") == 0 and f.zone == "exile"
---
id: new3a-114-infinite
title: It counts itself
source: Infinite Guideline Station text
board: {A: {hand: [{card: Infinite Guideline Station, as: c}], battlefield: [Watchwolf, {card: Grizzly Bears, as: b}]}}
play: [{enter: c}]
always: count(type="Robot", tapped=True) == 2 and not c.is_a("creature")
---
id: new3a-115-jabaris
title: An attacker is taken after combat
source: Jabari's Influence text
board: {A: {battlefield: [{card: Hill Giant, as: g}, {card: Grizzly Bears, as: b}]}, B: {mana: enough, hand: [{card: Jabari's Influence, as: c}]}}
play: [{attack: [[g, B]]}, {cast: c, illegal: true}, {advance: main2}, {cast: c, targets: [b], illegal: true}, {cast: c, targets: [g]}]
always: g.controller == B and g.power == 2 and g.toughness == 3
---
id: new3a-116-invert
title: Later creatures are untouched
source: Invert the Skies ruling
board: {A: {mana: GGUU, hand: [{card: Invert the Skies, as: c}, {card: Hill Giant, as: g}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Ornithopter, as: o}]}}
play: [{cast: c}, {enter: g}]
always: b.has("flying") and not g.has("flying") and not o.has("flying")
---
id: new3a-117-twists
title: Scry comes before the exploring
source: Twists and Turns // Mycoid Maze text
board: {A: {hand: [{card: Twists and Turns, as: c}], battlefield: [{card: Grizzly Bears, as: b}], library: [{card: Forest, as: f}, {card: Shock, as: s}]}}
play: [{enter: c}]
exactly: {of: '(f.zone, b.counters("+1/+1"))', are: ['("hand", 0)', '("library", 1)']}
---
id: new3a-118-exquisite
title: A counterspell may aim at it in vain
source: Exquisite Firecraft ruling
board: {A: {mana: enough, hand: [{card: Exquisite Firecraft, as: c}], graveyard: [2 Shock]}, B: {mana: enough, hand: [Dismiss]}}
play: [{cast: c, targets: [B], hold: true}, {cast: Dismiss, targets: [c]}]
always: B.life == 16 and count(zone="hand", owner=B) == 1
---
id: new3a-119-rakshasa
title: The stolen creature is exiled when its taker leaves
source: Rakshasa Debaser ruling
players: [A, B, C]
board: {A: {battlefield: [{card: Rakshasa Debaser, as: c}]}, B: {graveyard: [{card: Grizzly Bears, as: b}]}, C: {graveyard: [{card: Hill Giant, as: g}]}}
play: [{attack: [[c, B]]}, {check: [b.controller == A and b.attacking == None]}, {concede: A}]
always: b.zone == "exile" and g.zone == "graveyard"
---
id: new3a-120-vibrating
title: Small creatures die in the next upkeep
source: Vibrating Sphere ruling
board: {A: {battlefield: [{card: Vibrating Sphere, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{check: [b.power == 4]}, {advance: {turn: 2, step: upkeep}}]
always: b.zone == "graveyard"
---
id: new3a-121-blastfurnace
title: An offering at instant speed
source: Blast-Furnace Hellkite text
board: {A: {battlefield: [{card: Grizzly Bears, as: b}]}, B: {hand: [{card: Blast-Furnace Hellkite, as: c}], battlefield: [5 Mountain, {card: Juggernaut, as: j}]}}
play: [{attack: [[b, B]]}, {cast: c}]
always: c.zone == "battlefield" and j.zone == "graveyard" and not b.has("double strike")
---
id: new3a-122-leeching
title: The host's controller is hurt
source: Leeching Licid text
board: {A: {mana: enough, battlefield: [{card: Leeching Licid, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: c, targets: [b]}, {advance: {turn: 3}}]
always: B.life == 19 and A.life == 20
---
id: new3a-123-monstrous
title: It attacks only the player with fewer lands
source: Monstrous Hound text
players: [A, B, C]
board: {A: {battlefield: [{card: Monstrous Hound, as: c}, Forest]}, B: {battlefield: [Forest]}}
play: [{attack: [[c, B]], illegal: true}, {attack: [[c, C]]}]
always: c.attacking == C
---
id: new3a-124-thoughtlace
title: A spell stays blue as a permanent
source: Thoughtlace text
board: {A: {mana: enough, hand: [{card: Thoughtlace, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{cast: b, hold: true}, {cast: c, targets: [b]}, {advance: {turn: 2}}]
always: b.colors == "U"
---
id: new3a-125-war
title: Eight mana's worth return as artifacts
source: The War in Heaven text
board: {A: {battlefield: [{card: The War in Heaven, as: c, counters: {lore: 2}}], graveyard: [{card: Hill Giant, as: g}, {card: Craw Wurm, as: w}]}}
play: [{add_counters: c, kind: lore}]
exactly: {of: '(count(type="artifact"), count(type="creature"), g.counters("necrodermis"))', are: ['(0, 0, 0)', '(1, 1, 0)', '(1, 1, 1)']}
---
id: new3a-126-collective
title: Two types cost two for each attacker
source: Collective Restraint text
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, 3 Forest]}, B: {battlefield: [{card: Collective Restraint, as: c}, Bayou]}}
play: [{attack: [[b, B], [g, B]], illegal: true}, {attack: [[b, B]]}]
always: count(type="land", tapped=True) == 2
---
id: new3a-127-aerith
title: One of the tapped is stunned
source: Aerith Rescue Mission text
board: {A: {mana: enough, hand: [{card: Aerith Rescue Mission, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Ornithopter, as: o}]}}
play: [{cast: c, modes: [2], targets: [b, g, none]}]
exactly: {of: '(b.counters("stun"), g.counters("stun"), o.tapped)', are: ['(1, 0, False)', '(0, 1, False)']}
---
id: new3a-128-gemrazer
title: Mutating destroys an artifact
source: Gemrazer text
board: {A: {mana: enough, hand: [{card: Gemrazer, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Ornithopter, as: o}]}}
play: [{cast: c, using: mutate, targets: [b]}]
always: o.zone == "graveyard" and count(type="creature") == 1
---
id: new3a-129-councils
title: Nobody abstains and nothing is targeted
source: Council's Judgment ruling
board: {A: {mana: enough, hand: [{card: Council's Judgment, as: c}], battlefield: [{card: Hill Giant, as: g}]}, B: {battlefield: [{card: Black Knight, as: k}, {card: Grizzly Bears, as: b}]}}
play: [{cast: c}]
exactly: {of: '(k.zone, b.zone, g.zone)', are: ['("exile", "battlefield", "battlefield")', '("battlefield", "exile", "battlefield")', '("exile", "exile", "battlefield")']}
---
id: new3a-130-monument
title: A fourth discard does nothing
source: Monument to Endurance ruling
board: {A: {mana: enough, battlefield: [{card: Monument to Endurance, as: c}], hand: [One with Nothing, 4 Forest]}}
play: [{cast: One with Nothing}]
always: B.life == 17 and count(zone="hand", owner=A) == 1 and count(type="Treasure") == 1
---
id: new3a-131-pardic
title: An opponent may delay it
source: Pardic Dragon text
board: {A: {mana: enough, hand: [{card: Pardic Dragon, as: c}]}, B: {mana: enough, hand: [{card: Shock, as: s}]}}
play: [{suspend: c}, {cast: s, targets: [A]}]
exactly: {of: c.counters("time"), are: ['2', '3']}
---
id: new3a-132-darigaaz
title: Its own replacement may be applied first
source: Darigaaz Reincarnated ruling
board: {A: {battlefield: [{card: Darigaaz Reincarnated, as: c}]}, B: {battlefield: [Rest in Peace]}}
play: [{destroy: c}]
exactly: {of: c.counters("egg"), are: ['0', '3']}
---
id: new3a-133-kotis
title: One creature a turn from the graveyard
source: Kotis, Sibsig Champion text
board: {A: {mana: enough, battlefield: [{card: 'Kotis, Sibsig Champion', as: c}], graveyard: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, 6 Forest]}}
play: [{cast: b}, {cast: g, illegal: true}]
always: c.counters("+1/+1") == 2 and count(zone="exile") == 3
---
id: new3a-134-madblind
title: One red permanent is too few
source: Madblind Mountain text
board: {A: {mana: enough, battlefield: [{card: Madblind Mountain, as: c}, {card: Hill Giant, as: g}]}}
play: [{activate: c, ability: '{R}', illegal: true}]
always: not c.tapped
---
id: new3a-135-djinn
title: It triggers though the spell is countered
source: Djinn of the Fountain ruling
board: {A: {mana: enough, battlefield: [{card: Djinn of the Fountain, as: c}], hand: [{card: Shock, as: s}]}, B: {mana: enough, hand: [Cancel]}}
play: [{cast: s, targets: [B], hold: true}, {cast: Cancel, targets: [s]}, {advance: end}]
exactly: {of: '(c.power, c.new_object)', are: ['(5, False)', '(4, True)', '(4, False)']}
---
id: new3a-136-unlucky
title: Only one card, at the usual time
source: Unlucky Witness ruling
board: {A: {mana: enough, battlefield: [{card: Unlucky Witness, as: c}], library: [{card: Forest, as: f}, {card: Shock, as: s}]}}
play: [{destroy: c}, {land: f}, {cast: s, illegal: true}]
always: s.zone == "exile"
---
id: new3a-137-inspire
title: Being enchanted is checked at the damage
source: Inspire Awe ruling
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}], hand: [{card: Inspire Awe, as: c}, {card: Holy Strength, as: h}]}}
play: [{cast: c}, {cast: h, targets: [b]}, {attack: [[b, B], [g, B]]}, {advance: main2}]
always: B.life == 17
---
id: new3a-138-martial
title: A detained creature does nothing
source: Martial Law text
board: {A: {battlefield: [{card: Martial Law, as: c}]}, B: {battlefield: [{card: Prodigal Sorcerer, as: p}]}}
play: [{advance: {turn: 3}}, {activate: p, illegal: true}, {advance: {turn: 4}}, {attack: [[p, A]], illegal: true}]
always: not p.tapped
---
id: new3a-139-grave
title: The colour goes with the Aura
source: Grave Servitude ruling
board: {A: {mana: enough, hand: [{card: Grave Servitude, as: c}], battlefield: [{card: Hill Giant, as: g}]}}
play: [{advance: end}, {cast: c, targets: [g]}, {check: [g.colors == "B"]}, {advance: {turn: 2}}]
always: g.colors == "R" and c.zone == "graveyard"
---
id: new3a-140-hankyu
title: The counters on the bow set the damage
source: Hankyu text
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hankyu, as: c, attached: b, counters: {aim: 2}}]}}
play: [{activate: b, ability: 1}, {untap: b}, {activate: b, ability: 2, targets: [B]}]
always: B.life == 17 and c.counters("aim") == 0
---
id: new3a-141-oracle
title: A kicker may be paid on the free spell
source: Oracle of Bones ruling
board: {A: {mana: RRRR, hand: [{card: Oracle of Bones, as: c}, Burst Lightning]}}
play: [{enter: c}]
exactly: {of: '(c.counters("+1/+1"), A.life+B.life)', are: ['(2, 40)', '(0, 40)', '(0, 38)', '(0, 36)']}
---
id: new3a-142-transit
title: Four or five only
source: Transit Mage text
board: {A: {hand: [{card: Transit Mage, as: c}], library: [{card: Juggernaut, as: j}, {card: Ornithopter, as: o}]}}
play: [{enter: c}]
exactly: {of: '(j.zone, o.zone)', are: ['("hand", "library")', '("library", "library")']}
---
id: new3a-143-pyre
title: The back face's types are used
source: Pyre of Heroes ruling
board: {A: {mana: enough, battlefield: [{card: Pyre of Heroes, as: c}, Insectile Aberration], library: [{card: Bond Beetle, as: x}, {card: Acridian, as: y}, {card: Elite Vanguard, as: z}, {card: Sage of Lat-Nam, as: w}, {card: Azure Mage, as: v}]}}
play: [{activate: c}]
exactly: {of: '(x.zone, z.zone, y.zone == "battlefield" or v.zone == "battlefield" or w.zone == "battlefield")', are: ['("library", "library", True)', '("library", "library", False)']}
---
id: new3a-144-liliana
title: Two deaths, one Zombie
source: Liliana, Heretical Healer // Liliana, Defiant Necromancer ruling
board: {A: {battlefield: [{card: 'Liliana, Heretical Healer', as: c}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{destroy: [b, g]}]
always: count(type="Zombie") == 1 and c.counters("loyalty") == 3
---
id: new3a-145-nezumi
title: An empty hand flips it and costs three
source: Nezumi Shortfang // Stabwhisker the Odious text
board: {A: {mana: enough, battlefield: [{card: Nezumi Shortfang, as: c}]}, B: {hand: [Forest]}}
play: [{activate: c, targets: [B]}, {advance: {turn: 2}}]
always: B.life == 17
---
id: new3a-146-transmogrify
title: No target, no revealing
source: Transmogrify ruling
board: {A: {mana: enough, hand: [{card: Transmogrify, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}], library: [{card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [b], hold: true}, {destroy: b}]
always: g.zone == "library"
---
id: new3a-147-natures
title: The top card pays
source: Nature's Kiss text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Nature's Kiss, as: c, attached: b}], graveyard: [{card: Hill Giant, as: g}, {card: Forest, as: f}]}, B: {graveyard: [3 Forest]}}
play: [{activate: c}]
always: f.zone == "exile" and g.zone == "graveyard" and b.power == 3
---
id: new3a-148-multani
title: All hands count, in a hand too
source: Multani, Maro-Sorcerer text
board: {A: {hand: [{card: 'Multani, Maro-Sorcerer', as: c}, Forest]}, B: {hand: [2 Forest]}}
play: [{check: [c.power == 4]}, {enter: c}]
always: c.toughness == 3
---
id: new3a-149-xenic
title: It ends as the upkeep begins
source: Xenic Poltergeist ruling
board: {A: {battlefield: [{card: Xenic Poltergeist, as: c}, {card: Mind Stone, as: m}]}}
play: [{activate: c, targets: [m]}, {advance: {turn: 2, step: end}}, {check: [m.power == 2]}, {advance: {turn: 3, step: upkeep}}]
always: not m.is_a("creature")
---
id: new3a-150-shadows
title: Small ones go from both zones
source: Shadows' Verdict text
board: {A: {mana: enough, hand: [{card: Shadows' Verdict, as: c}], graveyard: [{card: Grizzly Bears, as: b}, {card: Shock, as: s}]}, B: {battlefield: [{card: Hill Giant, as: g}, {card: Jace Beleren, as: j}]}}
play: [{cast: c}]
always: (b.zone, s.zone, g.zone, j.zone) == ("exile", "graveyard", "battlefield", "exile")
---
id: new3a-82-clone-2
title: Of two imprinted cards the creature comes
source: Clone Shell text
tags: [no-verdict]
board: {A: {hand: [{card: Clone Shell, as: c}], battlefield: [Panharmonicon], library: [{card: Shock, as: s}, {card: Grizzly Bears, as: b}]}}
play: [{enter: c}, {destroy: c}]
always: b.zone == "battlefield" and s.zone == "exile"
---
id: new3a-79-splintering-2
title: Each of two Splinters hurts
source: Splintering Wind text
tags: [no-verdict]
board: {A: {mana: enough, battlefield: [{card: Splintering Wind, as: c}, Parallel Lives]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{activate: c, targets: [g]}, {destroy: Splinter Token}, {advance: {turn: 3}}]
always: implies(count(type="Splinter") == 0, A.life == 18)
---
id: new3a-144-liliana-2
title: A copy that cannot return makes no Zombie
source: Liliana, Heretical Healer // Liliana, Defiant Necromancer text
board: {A: {battlefield: [{card: 'Liliana, Heretical Healer', as: c, token: true}, {card: Grizzly Bears, as: b}]}}
play: [{destroy: b}]
always: count(type="Zombie") == 0
---
id: new3a-62-charismatic-2
title: A permanent already tapped cannot be tapped
source: Charismatic Conqueror text
board: {A: {battlefield: [{card: Charismatic Conqueror, as: c}]}, B: {hand: [{card: Grizzly Bears, as: b}]}}
play: [{enter: b, hold: true}, {tap: b}]
always: count(token=True, controller=A) == 1
---
id: new3a-62-charismatic-3
title: A permanent gone cannot be tapped
source: Charismatic Conqueror text
board: {A: {battlefield: [{card: Charismatic Conqueror, as: c}]}, B: {hand: [{card: Grizzly Bears, as: b}]}}
play: [{enter: b, hold: true}, {destroy: b}]
always: count(token=True, controller=A) == 1
---
id: new3a-55-tangle-2
title: A Wire gone counts as last known
source: Tangle Wire text
board: {A: {battlefield: [{card: Tangle Wire, as: c, counters: {fade: 3}}]}, B: {battlefield: [4 Forest]}}
play: [{advance: {turn: 2, step: upkeep}, hold: true}, {destroy: c}]
always: count(tapped=True, controller=B) == 3
---
id: new3a-52-primordial-2
title: An Ooze gone deals its last count
source: Primordial Ooze text
board: {A: {battlefield: [{card: Primordial Ooze, as: c, counters: {+1/+1: 2}}]}}
play: [{advance: {turn: 2, step: end}}, {advance: {turn: 3, step: upkeep}, hold: true}, {destroy: c}]
always: A.life == 18
---
id: new3a-67-skrelv-2
title: The colour holds though Skrelv has gone
source: Skrelv, Defector Mite text
board: {A: {mana: enough, battlefield: [{card: 'Skrelv, Defector Mite', as: c}, {card: Grizzly Bears, as: b}], hand: []}, B: {mana: enough, hand: [Pyroclasm], battlefield: [{card: Hill Giant, as: g}]}}
play: [{activate: c, targets: [b], hold: true}, {destroy: c}, {attack: [[b, B]]}, {block: any}, {advance: main2}]
exactly: {of: B.poison, are: ['0', '1']}
---
id: new3a-141-oracle-2
title: Tribute paid is remembered
source: Oracle of Bones text
board: {A: {hand: [{card: Oracle of Bones, as: c}, Lava Spike]}}
play: [{enter: c, hold: true}, {destroy: c}]
exactly: {of: A.life+B.life, are: ['40', '37']}
---
id: new3a-135-djinn-2
title: A dead Djinn does not return
source: Djinn of the Fountain text
board: {A: {mana: enough, battlefield: [{card: Djinn of the Fountain, as: c}], hand: [{card: Shock, as: s}]}}
play: [{cast: s, targets: [B], hold: true}, {destroy: c}, {advance: {turn: 2}}]
always: c.zone == "graveyard"
---
id: new3a-117-twists-2
title: Two lands transform it once
source: Twists and Turns // Mycoid Maze text
board: {A: {battlefield: [{card: Twists and Turns, as: c}, 6 Forest], hand: [{card: Forest, as: f}, {card: Island, as: i}]}}
play: [{enter: [f, i]}]
always: c.name == "Mycoid Maze"
---
id: new3a-24-bioessence-2
title: Counters on two walkers add up
source: Bioessence Hydra text
board: {A: {battlefield: [{card: Bioessence Hydra, as: c}, {card: Jace Beleren, as: j}, {card: Garruk Wildspeaker, as: k}]}}
play: [{together: [{add_counters: j, kind: loyalty}, {add_counters: k, kind: loyalty, amount: 2}]}]
always: c.counters("+1/+1") == 3
---
id: new3a-49-kumano-2
title: A creature burnt by a spell is exiled
source: Kumano Faces Kakkazan // Etching of Kumano text
board: {A: {mana: enough, battlefield: [Etching of Kumano], hand: [{card: Shock, as: s}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: s, targets: [b]}, {destroy: g}]
always: b.zone == "exile" and g.zone == "graveyard"
---
id: new3a-48-foray-2
title: An Army gone deals its last power
source: Foray of Orcs text
board: {A: {mana: enough, hand: [{card: Foray of Orcs, as: c}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: c, hold: true}, {resolve: 1, hold: true}, {destroy: Orc Army Token}]
always: g.damage == 2
---
id: new3a-40-sheoldreds-2
title: Unkicked it costs the card's value, not a copy's
source: Sheoldred's Restoration text
board: {A: {mana: enough, hand: [{card: Sheoldred's Restoration, as: c}], graveyard: [{card: Clone, as: x}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, using: none, targets: [x]}]
always: A.life == 16 and c.zone == "exile"
---
id: new3a-7-song-2
title: A lost target is not counted
source: Song of Inspiration text
board: {A: {mana: enough, hand: [{card: Song of Inspiration, as: c}], graveyard: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [b, g], hold: true}, {exile: g}]
exactly: {of: A.life, are: ['20', '22']}
---
id: new3a-71-friendly-2
title: One dealer gone, the other deals
source: Friendly Rivalry text
board: {A: {mana: enough, hand: [{card: Friendly Rivalry, as: c}], battlefield: [{card: Hill Giant, as: g}, {card: 'Isamaru, Hound of Konda', as: i}]}, B: {battlefield: [{card: Wall of Stone, as: w}]}}
play: [{cast: c, targets: [g, i, w], hold: true}, {destroy: g}]
always: w.damage == 2
---
id: new3a-61-akroan-2
title: Tapped creatures hurt themselves, with lifelink
source: The Akroan War text
board: {A: {battlefield: [{card: The Akroan War, as: c, counters: {lore: 2}}]}, B: {battlefield: [{card: Vampire Nighthawk, as: v, tapped: true}, {card: Grizzly Bears, as: b}]}}
play: [{add_counters: c, kind: lore}]
always: v.zone == "graveyard" and B.life == 22 and b.damage == 0
---
id: new3a-59-xanders-2
title: Each opponent's card is castable, but no land
source: Xander's Pact text
players: [A, B, C, D]
board: {A: {mana: enough, hand: [{card: Xander's Pact, as: c}]}, B: {library: [{card: Hill Giant, as: g}]}, C: {library: [{card: Grizzly Bears, as: b}]}, D: {library: [{card: Forest, as: f}]}}
play: [{cast: c}, {cast: g, by: A}, {cast: b, by: A}, {land: f, by: A, illegal: true}]
always: A.life == 14
---
id: new3a-78-gisa-2
title: A borrowed creature of yours is exiled and returned
source: Gisa, Glorious Resurrector text
board: {A: {battlefield: [{card: 'Gisa, Glorious Resurrector', as: c}]}, B: {battlefield: [{card: Hill Giant, as: g, owner: A}]}}
play: [{destroy: g}, {advance: {turn: 3}}]
always: g.controller == A
---
id: new3a-132-darigaaz-2
title: It returns on the third upkeep to its owner
source: Darigaaz Reincarnated text
board: {A: {battlefield: [{card: Darigaaz Reincarnated, as: c, owner: B}]}}
play: [{destroy: c}, {advance: {turn: 5}}, {check: [c.zone == "exile"]}, {advance: {turn: 6}}]
always: c.controller == B
---
id: new3a-133-kotis-2
title: A reanimated creature counts
source: Kotis, Sibsig Champion text
board: {A: {battlefield: [{card: 'Kotis, Sibsig Champion', as: c}], graveyard: [{card: Grizzly Bears, as: b}], hand: [{card: Hill Giant, as: g}, {card: Ornithopter, as: o}]}}
play: [{enter: o}, {enter: [b, g]}]
always: c.counters("+1/+1") == 2
---
id: new3a-133-kotis-3
title: A reanimated creature gone still counts
source: Kotis, Sibsig Champion text
board: {A: {battlefield: [{card: 'Kotis, Sibsig Champion', as: c}], graveyard: [{card: Grizzly Bears, as: b}]}}
play: [{enter: b, hold: true}, {destroy: b}]
always: c.counters("+1/+1") == 2
---
id: new3a-133-kotis-4
title: A creature cast from the graveyard and gone still counts
source: Kotis, Sibsig Champion text
board: {A: {mana: enough, battlefield: [{card: 'Kotis, Sibsig Champion', as: c}], graveyard: [{card: Grizzly Bears, as: b}, 3 Forest]}}
play: [{cast: b, hold: true}, {resolve: 1, hold: true}, {destroy: b}]
always: c.counters("+1/+1") == 2
---
id: new3a-28-shipwreck-2
title: A Spirit discarded into exile counts
source: Shipwreck Sifters text
board: {A: {mana: enough, battlefield: [{card: Shipwreck Sifters, as: c}, Rest in Peace], hand: [One with Nothing, Chapel Geist, Forest]}}
play: [{cast: One with Nothing}]
always: c.counters("+1/+1") == 1
---
id: new3a-70-welcome-2
title: A discard that is exiled is not counted
source: Welcome the Dead text
board: {A: {mana: enough, hand: [{card: Welcome the Dead, as: c}], battlefield: [Rest in Peace]}}
play: [{cast: c}]
always: count(type="Zombie") == 0
---
id: new3a-146-transmogrify-2
title: The controller digs, not the owner
source: Transmogrify text
board: {A: {mana: enough, hand: [{card: Transmogrify, as: c}], library: [{card: Ornithopter, as: o}]}, B: {battlefield: [{card: Grizzly Bears, as: b, owner: A}], library: [{card: Forest, as: f}, {card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [b]}]
always: g.controller == B and o.zone == "library"
---
id: new3a-63-tree-2
title: A bonus applies after the exchange
source: Tree of Perdition text
board: {A: {battlefield: [{card: Tree of Perdition, as: c, counters: {+1/+1: 2}}]}, B: {life: 7}}
play: [{activate: c, targets: [B]}]
always: B.life == 15 and c.toughness == 9
---
id: new3a-113-ulamogs-2
title: Two opponents' cards may be used
source: Ulamog's Despoiler text
players: [A, B, C]
board: {A: {hand: [{card: Ulamog's Despoiler, as: c}]}, B: {exile: [{card: Forest, as: f}]}, C: {exile: [{card: Grizzly Bears, as: b}]}}
play: [{enter: c}]
exactly: {of: '(c.counters("+1/+1"), f.zone)', are: ['(0, "exile")', '(4, "graveyard")']}
---
id: new3a-33-curse-2
title: A Curse gone still knows its player
source: Curse of Misfortunes text
board: {A: {battlefield: [{card: Curse of Misfortunes, as: c, attached: B}], library: [{card: Curse of the Pierced Heart, as: y}]}}
play: [{advance: {turn: 2, step: end}}, {advance: {turn: 3, step: upkeep}, hold: true}, {destroy: c}]
exactly: {of: y.attached_to, are: [None, B]}
---
id: new3a-147-natures-2
title: An Aura gone still pumps
source: Nature's Kiss text
board: {A: {mana: enough, battlefield: [{card: Grizzly Bears, as: b}, {card: Nature's Kiss, as: c, attached: b}], graveyard: [{card: Forest, as: f}]}}
play: [{activate: c, hold: true}, {destroy: c}]
always: b.power == 3
---
id: new3a-44-graven-2
title: The haunted creature's death shrinks all
source: Graven Dominator text
board: {A: {battlefield: [{card: Graven Dominator, as: c}, {card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{destroy: c}, {destroy: b}]
exactly: {of: g.power, are: ['1', '3']}
---
id: new3a-18-gimli-2
title: Three deaths at once fight once
source: Gimli, Mournful Avenger text
board: {A: {battlefield: [{card: 'Gimli, Mournful Avenger', as: c}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Ornithopter, as: o}, {card: Llanowar Elves, as: l}]}, B: {battlefield: [{card: Wall of Stone, as: w}]}}
play: [{destroy: [b, g, o, l]}]
exactly: {of: w.damage, are: ['0', '6']}
---
id: new3a-75-tamiyo-2
title: Life paid costs two loyalty
source: Tamiyo, Compleated Sage text
board: {A: {mana: GGUU, hand: [{card: 'Tamiyo, Compleated Sage', as: c}]}}
play: [{cast: c}]
always: c.counters("loyalty") == 3 and A.life == 18
---
id: new3a-9-ashiok-2
title: A Clone taken is a Nightmare too
source: Ashiok, Nightmare Weaver text
board: {A: {battlefield: [{card: 'Ashiok, Nightmare Weaver', as: c}, {card: Grizzly Bears, as: b}]}, B: {library: [{card: Clone, as: x}, 5 Forest]}}
play: [{activate: c, ability: 1, targets: [B]}, {advance: {turn: 3}}, {activate: c, ability: 2, x: 4}]
always: x.zone == "graveyard" or (x.is_a("Nightmare") and x.is_a("Bear"))
---
id: new3a-72-psionic-2
title: A replicated copy does not exile the original early
source: Psionic Ritual text
board: {A: {mana: enough, hand: [{card: Psionic Ritual, as: c}], battlefield: [{card: Hunted Horror, as: h}], graveyard: [{card: Dark Ritual, as: d}]}}
play: [{cast: c, using: replicate, targets: [d]}]
always: (c.zone, d.zone, h.tapped) == ("graveyard", "exile", True)
---
id: new3a-86-agents-2
title: No counter moves to a creature gone
source: Agent's Toolkit text
board: {A: {battlefield: [{card: Agent's Toolkit, as: c, counters: {flying: 1}}], hand: [{card: Grizzly Bears, as: b}]}}
play: [{enter: b, hold: true}, {destroy: b}]
always: c.counters("flying") == 1
---
id: new3a-69-cloudform-2
title: With no library it is put away
source: Cloudform text
board: {A: {hand: [{card: Cloudform, as: c}], library: []}}
play: [{enter: c}]
always: c.zone == "graveyard"
---
id: new3a-125-war-2
title: They enter as artifacts
source: The War in Heaven text
board: {A: {battlefield: [{card: The War in Heaven, as: c, counters: {lore: 2}}, {card: Reckless Fireweaver, as: r}], graveyard: [{card: Hill Giant, as: g}]}}
play: [{add_counters: c, kind: lore}]
exactly: {of: '(g.zone, B.life)', are: ['("graveyard", 20)', '("battlefield", 19)']}
---
id: new3a-46-hermit-2
title: With no basic land all is milled
source: Hermit Druid text
board: {A: {mana: enough, battlefield: [{card: Hermit Druid, as: c}], library: [{card: Shock, as: s}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c}]
always: s.zone == "graveyard" and b.zone == "graveyard"
---
id: new3a-14-faebloom-2
title: With doubled tokens it still taps one
source: Faebloom Trick text
board: {A: {mana: enough, hand: [{card: Faebloom Trick, as: c}], battlefield: [Parallel Lives]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: c}]
always: count(tapped=True) == 1
