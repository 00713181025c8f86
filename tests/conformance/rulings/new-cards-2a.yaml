# Newly supported cards drawn at random, each claim written from a ruling or the text before it was run. Model-labelled.
# An id that ends in `corner` and a number is of a second round, aimed at suspected faults.

id: new2a-1-aeve
title: The storm copy enters first and is not legendary
source: Aeve, Progenitor Ooze ruling of 2021-06-18
board: {A: {mana: enough, hand: [{card: "Aeve, Progenitor Ooze", as: c}, {card: Ornithopter, as: o}]}}
play: [{cast: o}, {cast: c}]
always: count(type="Ooze") == 2 and c.power == 3 and sum(o.power for o in objects(type="Ooze")) == 5
---
id: new2a-2-wisecrack
title: An attacker hurts itself and its controller
source: Wisecrack text
board: {A: {battlefield: [{card: Hill Giant, as: g}]}, B: {mana: enough, hand: [{card: Wisecrack, as: c}]}}
play: [{attack: [[g, B]]}, {cast: c, targets: [g]}]
always: g.zone == "graveyard" and A.life == 18
---
id: new2a-3-cease
title: Both cards come from one graveyard
source: Cease // Desist text
board: {A: {mana: enough, hand: [{card: Cease, as: c}], graveyard: [{card: Grizzly Bears, as: a}]}, B: {graveyard: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: Cease, targets: [a, b, A], illegal: true}, {cast: Cease, targets: [b, g, A]}]
always: b.zone == "exile" and g.zone == "exile" and A.life == 22 and count(zone="hand", owner=A) == 1
---
id: new2a-4-orator
title: A Dragon controlled while casting is enough
source: Orator of Ojutai text
board: {A: {mana: enough, hand: [{card: Orator of Ojutai, as: c}], battlefield: [{card: Shivan Dragon, as: d}]}}
play: [{cast: c, hold: true}, {destroy: d}]
always: count(zone="hand", owner=A) == 1
---
id: new2a-5-sigil
title: The bonus is fixed on resolution
source: Sigil of Valor ruling of 2015-06-22
board: {A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Sigil of Valor, as: c, attached: b}, {card: Hill Giant, as: g}, Ornithopter]}}
play: [{attack: [[b, B]]}, {destroy: g}]
always: b.power == 4
---
id: new2a-6-vivien
title: A noncreature must be exiled and can be seen but not cast
source: Vivien, Champion of the Wilds ruling of 2019-05-03
board: {A: {mana: enough, battlefield: [{card: "Vivien, Champion of the Wilds", as: c}], library: [{card: Shock, as: s}]}}
play: [{activate: c, ability: 2}, {cast: s, illegal: true}]
always: s.zone == "exile" and s.visible_to(A) and not s.visible_to(B)
---
id: new2a-7-rex
title: Rex borrows from the card that it exiled
source: Rex, Cyber-Hound text
board: {A: {counters: {energy: 2}, battlefield: [{card: "Rex, Cyber-Hound", as: c}]}, B: {graveyard: [{card: Prodigal Sorcerer, as: p}]}}
play: [{activate: c, targets: [p]}, {activate: c, targets: [B]}]
always: B.life == 19 and p.counters("brain") == 1
---
id: new2a-8-hylda
title: The Crown is free only on your turn
source: Hylda's Crown of Winter text
board: {A: {battlefield: [{card: Hylda's Crown of Winter, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: c, targets: [b]}, {untap: c}, {advance: {turn: 2, step: main1}}, {activate: c, illegal: true}]
always: not c.tapped
---
id: new2a-9-bulwark
title: Saddled, the Ox gives a counter, which then protects
source: Bulwark Ox text
board: {A: {battlefield: [{card: Bulwark Ox, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c, ability: Saddle}, {attack: [[c, B]]}, {activate: c, ability: 1}]
exactly: {of: '(b.power, b.has("hexproof"))', are: ['(3, True)', '(2, False)']}
---
id: new2a-10-there
title: The Dragon leaves fourteen Treasures
source: There and Back Again text
board: {A: {battlefield: [{card: There and Back Again, as: c, counters: {lore: 2}}]}}
play: [{add_counters: c, kind: lore}, {destroy: Smaug}]
always: count(type="Treasure") == 14 and c.zone == "graveyard"
---
id: new2a-11-midnight
title: The Vehicle lives on other turns
source: Midnight Mangler text
board: {A: {battlefield: [{card: Midnight Mangler, as: c}]}}
play: [{check: ['not c.is_a("creature")']}, {advance: {turn: 2, step: main1}}]
always: c.is_a("creature") and c.power == 3
---
id: new2a-12-axis
title: One illegal target stops the exchange
source: Axis of Mortality ruling of 2017-09-29
active: B
step: end
board: {A: {life: 5, battlefield: [{card: Axis of Mortality, as: c}], hand: [{card: Leyline of Sanctity, as: y}]}}
play: [{advance: upkeep, hold: true}, {enter: y, by: B}]
always: A.life == 5 and B.life == 20
---
id: new2a-13-atemsis
title: A land supplies the sixth value
source: Atemsis, All-Seeing ruling of 2019-07-12
board: {A: {battlefield: [{card: "Atemsis, All-Seeing", as: c}], hand: [Forest, Shock, Grizzly Bears, Divination, Hill Giant, Serra Angel]}}
play: [{damage: B, from: c}]
exactly: {of: 'B.in_game', are: ['True', 'False']}
---
id: new2a-14-wicked
title: The stun counters are split at will
source: Wicked Slumber text
board: {A: {mana: enough, hand: [{card: Wicked Slumber, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}]}}
play: [{cast: c, targets: [a, b]}]
exactly: {of: '(a.counters("stun"), b.counters("stun"))', are: ['(2, 0)', '(1, 1)', '(0, 2)']}
---
id: new2a-15-riverwalk
title: Top or bottom
source: Riverwalk Technique text
board: {A: {mana: enough, hand: [{card: Riverwalk Technique, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, modes: [1], targets: [b]}, {draw: B}]
exactly: {of: 'b.zone', are: ['"hand"', '"library"']}
---
id: new2a-16-ghost
title: Only this turn's milled card comes back
source: Ghost of Ramirez DePietro ruling of 2020-11-10
board: {A: {battlefield: [{card: Ghost of Ramirez DePietro, as: c}], graveyard: [{card: Grizzly Bears, as: b}], library: [{card: Hill Giant, as: g}, Forest]}}
play: [{mill: A}, {attack: [[c, B]]}, {advance: main2}]
exactly: {of: '(b.zone, g.zone)', are: ['("graveyard", "hand")', '("graveyard", "graveyard")']}
---
id: new2a-17-cutthroat
title: A Treasure for each nonland
source: Cutthroat Negotiator text
players: [A, B, C]
board: {A: {battlefield: [{card: Cutthroat Negotiator, as: c}], library: [Shock]}, B: {library: [Grizzly Bears]}, C: {library: [Forest]}}
play: [{attack: [[c, B]]}]
always: count(type="Treasure", tapped=True, controller=A) == 2 and count(zone="hand", owner=C) == 1
---
id: new2a-18-shriekwood
title: The power is read on resolution
source: Shriekwood Devourer ruling of 2024-09-20
board: {A: {mana: enough, hand: [{card: Giant Growth, as: g}], battlefield: [{card: Shriekwood Devourer, as: c}, {card: Ornithopter, as: o}, {card: Forest, count: 4, tapped: true}]}}
play: [{attack: [[o, B]], hold: true}, {cast: g, targets: [o]}]
exactly: {of: 'count(type="land", tapped=False)', are: ['0', '1', '2', '3']}
---
id: new2a-19-glyph
title: Only the first spell is countered
source: Glyph Keeper text
board: {A: {mana: enough, hand: [{card: Shock, as: s}, {card: Lightning Bolt, as: l}]}, B: {battlefield: [{card: Glyph Keeper, as: c}]}}
play: [{cast: s, targets: [c]}, {check: ['c.damage == 0']}, {cast: l, targets: [c]}]
always: c.zone == "graveyard"
---
id: new2a-20-widespread
title: The grown Army hits the others
source: Widespread Brutality text
board: {A: {mana: enough, hand: [{card: Widespread Brutality, as: c}, {card: Widespread Brutality, as: d}]}, B: {battlefield: [{card: Craw Wurm, as: w}]}}
play: [{cast: c}, {check: ['w.damage == 2']}, {cast: d}]
always: w.zone == "graveyard" and count(type="Army") == 1
---
id: new2a-21-firespitter
title: Dragons and noncreatures count
source: Firespitter Whelp text
board: {A: {mana: enough, battlefield: [{card: Firespitter Whelp, as: c}], hand: [{card: Shivan Dragon, as: d}, {card: Grizzly Bears, as: b}, {card: Sol Ring, as: r}]}}
play: [{cast: d}, {cast: b}, {cast: r}]
always: B.life == 18
---
id: new2a-22-yenna
title: The second copy is not allowed
source: Yenna, Redtooth Regent text
board: {A: {mana: enough, battlefield: [{card: "Yenna, Redtooth Regent", as: c}, {card: Grizzly Bears, as: b}, {card: Holy Strength, as: h, attached: b}]}}
play: [{activate: c, targets: [h]}, {check: ['not c.tapped']}, {activate: c, illegal: true}]
always: count(name="Holy Strength") == 2
---
id: new2a-23-ace
title: Ace grows before fighting
source: Ace, Fearless Rebel text
board: {A: {battlefield: [{card: "Ace, Fearless Rebel", as: c}, {card: Sol Ring, as: r}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{attack: [[c, B]]}]
exactly: {of: '(c.power, c.damage, b.zone)', are: ['(2, 0, "battlefield")', '(3, 0, "battlefield")', '(3, 2, "graveyard")']}
---
id: new2a-24-lunar
title: Escape takes a land and five cards
source: Lunar Hatchling text
board: {A: {mana: enough, battlefield: [{card: Forest, as: f}], graveyard: [{card: Lunar Hatchling, as: c}, 5 Shock]}}
play: [{cast: c}]
always: c.zone == "battlefield" and f.zone == "exile" and count(zone="exile") == 6
---
id: new2a-25-death
title: Your attacker and their blocker both count
source: Death Tyrant text
board: {A: {battlefield: [{card: Death Tyrant, as: c}, {card: Grizzly Bears, as: a}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{attack: [[a, B]]}, {block: [[b, a]]}, {advance: main2}]
always: count(type="Zombie") == 2
---
id: new2a-26-warden
title: The Gargoyle still makes mana
source: Warden of the Wall ruling of 2011-01-22
board: {A: {battlefield: [{card: Warden of the Wall, as: c}]}}
play: [{advance: {turn: 2, step: main1}}, {activate: c}]
always: c.power == 2 and c.has("flying") and A.pool == "C"
---
id: new2a-27-armor
title: Cast in combat, the Aura goes in cleanup
source: Armor of Thorns text
board: {A: {mana: enough, hand: [{card: Armor of Thorns, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{advance: begin_combat}, {cast: c, targets: [b]}, {advance: end}, {check: ['b.power == 4']}, {advance: {turn: 2, step: main1}}]
always: c.zone == "graveyard"
---
id: new2a-28-fabrication
title: Three energy at once give one counter
source: Fabrication Module ruling of 2016-09-20
board: {A: {battlefield: [{card: Fabrication Module, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{add_counters: A, kind: energy, amount: 3}]
always: b.power == 3
---
id: new2a-29-nurturing
title: The Licid regenerates its host
source: Nurturing Licid text
board: {A: {mana: enough, battlefield: [{card: Nurturing Licid, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{activate: c, ability: 1, targets: [b]}, {activate: c, ability: "{G}: Regenerate"}, {destroy: b}]
always: b.zone == "battlefield" and b.tapped
---
id: new2a-30-fervent
title: The opponent may discard nothing
source: Fervent Mastery ruling of 2021-04-16
board: {A: {mana: RRRR, hand: [{card: Fervent Mastery, as: c}], library: []}, B: {hand: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, using: alternative}]
exactly: {of: '(b.zone, count(zone="hand", owner=B))', are: ['("hand", 1)', '("graveyard", 1)']}
---
id: new2a-31-toluz
title: What Toluz exiled comes back
source: Toluz, Clever Conductor text
board: {A: {hand: [{card: "Toluz, Clever Conductor", as: c}], library: [{card: Grizzly Bears, as: b}]}}
play: [{enter: c}, {check: ['b.zone == "exile" and c.power == 4']}, {destroy: c}]
always: b.zone == "hand"
---
id: new2a-32-nessian
title: Counters or destruction
source: Nessian Demolok text
board: {A: {hand: [{card: Nessian Demolok, as: c}]}, B: {battlefield: [{card: Forest, as: f}]}}
play: [{enter: c}]
exactly: {of: '(c.power, f.zone)', are: ['(6, "battlefield")', '(3, "graveyard")']}
---
id: new2a-33-obscura
title: It connives though it has left
source: Obscura Interceptor ruling of 2022-04-29
board: {A: {mana: enough, hand: [{card: Obscura Interceptor, as: c}]}, B: {mana: enough, hand: [{card: Shock, as: s}]}}
play: [{cast: s, targets: [A], hold: true}, {enter: c, hold: true}, {destroy: c}]
exactly: {of: 's.zone', are: ['"hand"', '"graveyard"']}
---
id: new2a-34-freelance
title: Toughness may be the greatest
source: Freelance Muscle text
board: {A: {battlefield: [{card: Freelance Muscle, as: c}, Wall of Stone, Hill Giant]}}
play: [{attack: [[c, B]]}]
always: c.power == 12
---
id: new2a-35-winter
title: A tapped flier is still hit
source: Winter Blast ruling of 2007-09-16
board: {A: {mana: enough, hand: [{card: Winter Blast, as: c}]}, B: {battlefield: [{card: Serra Angel, as: a, tapped: true}, {card: Grizzly Bears, as: b}]}}
play: [{cast: c, x: 2, targets: [a, b]}]
always: a.damage == 2 and b.tapped and b.damage == 0
---
id: new2a-36-custodi
title: An attacker that is gone still counts
source: Custodi Soulcaller ruling of 2016-08-23
players: [A, B, C]
board: {A: {battlefield: [{card: Custodi Soulcaller, as: c}, {card: Ornithopter, as: o}], graveyard: [{card: Grizzly Bears, as: b}]}}
play: [{attack: [[c, B], [o, C]], hold: true}, {exile: o}]
always: b.zone == "battlefield" and c.power == 3
---
id: new2a-37-henry
title: Exploiting a big creature pays twice
source: Henry Wu, InGen Geneticist text
board: {A: {hand: [{card: "Henry Wu, InGen Geneticist", as: c}], battlefield: [{card: Hill Giant, as: g}]}}
play: [{enter: c}]
exactly: {of: '(g.zone, count(zone="hand", owner=A), count(type="Treasure"))', are: ['("graveyard", 1, 1)', '("battlefield", 0, 0)']}
---
id: new2a-38-jaws
title: The difference is never negative
source: Jaws of Defeat ruling of 2025-04-04
board: {A: {battlefield: [{card: Jaws of Defeat, as: c}], hand: [{card: Wall of Stone, as: w}, {card: Craw Wurm, as: u}]}}
play: [{enter: w}, {enter: u}]
always: B.life == 10
---
id: new2a-39-flame
title: Unpaid, the Phoenix returns
source: Flame-Wreathed Phoenix text
board: {A: {hand: [{card: Flame-Wreathed Phoenix, as: c}]}}
play: [{enter: c}, {destroy: c}]
exactly: {of: 'c.zone', are: ['"hand"', '"graveyard"']}
---
id: new2a-40-riftsweeper
title: Another player's card goes to their library
source: Riftsweeper ruling of 2007-05-01
board: {A: {hand: [{card: Riftsweeper, as: c}]}, B: {exile: [{card: Grizzly Bears, as: b}]}}
play: [{enter: c}]
always: b.zone == "library" and count(zone="library", owner=B) == 31
---
id: new2a-41-bring
title: Another player pays the generic part
source: Bring Down text
board: {A: {mana: W, hand: [{card: Bring Down, as: c}]}, B: {mana: CCC, battlefield: [{card: Craw Wurm, as: w}]}}
play: [{cast: c, targets: [w]}]
always: w.zone == "graveyard"
---
id: new2a-42-wild
title: One die for Beasts
source: Wild Endeavor text
board: {A: {mana: enough, hand: [{card: Wild Endeavor, as: c}], library: [Forest]}}
play: [{cast: c}]
exactly: {of: '(count(type="Beast"), count(type="Forest"))', are: ['(1, 0)', '(2, 0)', '(3, 0)', '(4, 0)', '(1, 1)', '(2, 1)', '(3, 1)', '(4, 1)']}
---
id: new2a-43-marvin
title: A borrowed ability means Marvin
source: Marvin, Murderous Mimic ruling of 2024-09-20
board: {A: {mana: enough, battlefield: [{card: "Marvin, Murderous Mimic", as: c}, {card: Shivan Dragon, as: d}]}}
play: [{activate: c}]
always: c.power == 3 and d.power == 5
---
id: new2a-44-spellshift
title: An uncounterable spell stays and the rest happens
source: Spellshift ruling of 2007-02-01
board: {A: {mana: enough, hand: [{card: Spellshift, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {mana: enough, hand: [{card: Abrupt Decay, as: d}], library: [Forest, {card: Divination, as: v}, 3 Forest]}}
play: [{cast: d, targets: [b], hold: true}, {cast: c, targets: [d]}]
exactly: {of: '(b.zone, v.zone)', are: ['("graveyard", "graveyard")', '("graveyard", "library")']}
---
id: new2a-45-winter
title: Four types are exiled for one permanent
source: Winter, Cynical Opportunist text
board: {A: {battlefield: [{card: "Winter, Cynical Opportunist", as: c}], graveyard: [{card: Ornithopter, as: o}, {card: Shock, as: s}, {card: Divination, as: d}]}}
play: [{advance: end}]
exactly: {of: '(o.zone, s.zone, o.counters("finality"))', are: ['("battlefield", "exile", 1)', '("graveyard", "graveyard", 0)']}
---
id: new2a-46-oath
title: The card returns without the Oath
source: Oath of Teferi ruling of 2018-04-27
board: {A: {hand: [{card: Oath of Teferi, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{enter: c}, {check: ['b.zone == "exile"']}, {destroy: c}, {advance: end}]
always: b.zone == "battlefield"
---
id: new2a-46-oath-2
title: Two loyalty abilities but not three
source: Oath of Teferi ruling of 2018-04-27
board: {A: {battlefield: [{card: Oath of Teferi, as: c}, {card: Jace Beleren, as: j}]}}
play: [{activate: j, ability: 1}, {activate: j, ability: 1}, {activate: j, ability: 1, illegal: true}]
always: j.counters("loyalty") == 7
---
id: new2a-47-roving
title: An X card in the graveyard is cheap enough
source: Roving Actuator ruling of 2025-07-25
board: {A: {hand: [{card: Roving Actuator, as: c}], battlefield: [{card: Grizzly Bears, as: b}], graveyard: [{card: Blaze, as: z}]}}
play: [{destroy: b}, {enter: c}]
exactly: {of: '(z.zone, B.life)', are: ['("exile", 20)', '("graveyard", 20)']}
---
id: new2a-48-arcane
title: A new Bombardment forgets the old cards
source: Arcane Bombardment ruling of 2022-04-29
board: {A: {mana: enough, battlefield: [{card: Arcane Bombardment, as: c}], hand: [{card: Opt, as: o}, {card: Reach Through Mists, as: r}], graveyard: [{card: Lava Spike, as: s}]}}
play: [{cast: o}, {check: ['s.zone == "exile"']}, {bounce: c}, {exile: o}, {enter: c}, {advance: {turn: 2, step: main1}}, {cast: r}]
always: c.triggered == 2 and A.life + B.life in [37, 40]
---
id: new2a-49-wild
title: Any player may pay
source: Wild Might ruling of 2004-10-04
players: [A, B, C]
board: {A: {mana: {G: 2}, hand: [{card: Wild Might, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}, C: {mana: CC}}
play: [{cast: c, targets: [b]}]
exactly: {of: '(b.power, C.mana())', are: ['(7, 2)', '(3, 0)']}
---
id: new2a-50-kagha
title: One milled card each turn
source: Kagha, Shadow Archdruid text
board: {A: {mana: enough, battlefield: [{card: "Kagha, Shadow Archdruid", as: c}], graveyard: [{card: Forest, as: f}], library: [{card: Grizzly Bears, as: b}, {card: Island, as: i}, Forest]}}
play: [{mill: A, amount: 2}, {land: f, illegal: true}, {cast: b}, {land: i, illegal: true}]
always: b.zone == "battlefield"
---
id: new2a-51-mirrorwing
title: The copies hit the caster's creatures
source: Mirrorwing Dragon ruling of 2016-07-13
board: {A: {mana: enough, hand: [{card: Murder, as: m}], battlefield: [{card: Grizzly Bears, as: a}, {card: Gladecover Scout, as: s}]}, B: {battlefield: [{card: Mirrorwing Dragon, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{cast: m, targets: [c]}]
always: a.zone == "graveyard" and s.zone == "graveyard" and c.zone == "graveyard" and b.zone == "battlefield"
---
id: new2a-52-quartzwood
title: Only tramplers are summed
source: Quartzwood Crasher ruling of 2020-04-17
board: {A: {battlefield: [{card: Quartzwood Crasher, as: c}, {card: Colossal Dreadmaw, as: d}, {card: Grizzly Bears, as: b}]}}
play: [{attack: [[c, B], [d, B], [b, B]]}, {advance: main2}]
always: count(token=True) == 1 and all(t.power == 12 for t in objects(token=True))
---
id: new2a-53-primal
title: An Aura with no host ends the process
source: Primal Surge ruling of 2012-05-01
board: {A: {mana: enough, hand: [{card: Primal Surge, as: c}], library: [{card: Forest, as: f}, {card: Pacifism, as: p}, {card: Island, as: i}]}}
play: [{cast: c}]
exactly: {of: '(f.zone, p.zone, i.zone)', are: ['("exile", "library", "library")', '("battlefield", "exile", "library")']}
---
id: new2a-54-call
title: An illegal target is not counted
source: Call the Coppercoats ruling of 2020-04-17
players: [A, B, C]
board: {A: {mana: enough, hand: [{card: Call the Coppercoats, as: c}]}, B: {battlefield: [Grizzly Bears], hand: [{card: Leyline of Sanctity, as: y}]}, C: {battlefield: [2 Grizzly Bears]}}
play: [{cast: c, targets: [B, C], hold: true}, {enter: y}]
always: count(type="Soldier") == 2
---
id: new2a-55-reluctant
title: Dying together still passes the counters
source: Reluctant Role Model ruling of 2024-09-20
board: {A: {battlefield: [{card: Reluctant Role Model, as: c}, {card: Grizzly Bears, as: b, counters: {"+1/+1": 2}}, {card: Hill Giant, as: g}]}}
play: [{destroy: [c, b]}]
exactly: {of: 'g.power', are: ['3', '5']}
---
id: new2a-56-neko
title: The creature stays tapped while the Equipment remains
source: Neko-Te text
board: {A: {battlefield: [{card: Prodigal Sorcerer, as: p}, {card: Neko-Te, as: c, attached: p}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{activate: p, targets: [g]}, {advance: {turn: 2, step: main1}}, {check: ['g.tapped']}, {destroy: c}, {advance: {turn: 4, step: main1}}]
always: not g.tapped
---
id: new2a-57-vronos
title: One permanent of each opponent
source: Vronos, Masked Inquisitor text
players: [A, B, C]
board: {A: {battlefield: [{card: "Vronos, Masked Inquisitor", as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: a}, {card: Hill Giant, as: g}]}, C: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{activate: c, ability: 2, targets: [a, g], illegal: true}, {activate: c, ability: 2, targets: [a, b]}]
always: a.zone == "hand" and b.zone == "hand"
---
id: new2a-58-broodcaller
title: The Dragons' damage is summed
source: Broodcaller Scourge text
board: {A: {battlefield: [{card: Broodcaller Scourge, as: c}, {card: Shivan Dragon, as: d}], hand: [{card: Sundering Titan, as: t}]}}
play: [{attack: [[c, B], [d, B]]}, {advance: main2}]
exactly: {of: 't.zone', are: ['"battlefield"', '"hand"']}
---
id: new2a-59-browbeat
title: Damage or cards
source: Browbeat text
board: {A: {mana: enough, hand: [{card: Browbeat, as: c}]}}
play: [{cast: c, targets: [A]}]
exactly: {of: '(A.life, B.life, count(zone="hand", owner=A))', are: ['(20, 20, 3)', '(15, 20, 0)', '(20, 15, 0)', '(15, 15, 0)']}
---
id: new2a-60-mist
title: Encore tokens boost each other
source: Mist Dancer text
players: [A, B, C]
board: {A: {mana: enough, graveyard: [{card: Mist Dancer, as: c}]}}
play: [{activate: c}, {advance: main2}]
always: B.life == 16 and C.life == 16
---
id: new2a-61-game
title: Everyone draws seven and the spell is exiled
source: Game Plan text
board: {A: {mana: enough, hand: [{card: Game Plan, as: c}], library: [7 Forest]}, B: {graveyard: [{card: Grizzly Bears, as: b}], library: [6 Forest]}}
play: [{cast: c}]
always: c.zone == "exile" and b.zone == "hand" and count(zone="hand", owner=A) == 7 and count(zone="hand", owner=B) == 7
---
id: new2a-62-nanogene
title: The copies are not legendary
source: Nanogene Conversion text
board: {A: {mana: enough, hand: [{card: Nanogene Conversion, as: c}], battlefield: [{card: "Isamaru, Hound of Konda", as: i}, {card: Hill Giant, as: g}]}, B: {battlefield: [{card: Shivan Dragon, as: d}]}}
play: [{cast: c, targets: [i]}, {check: ['g.power == 2 and d.power == 2 and i.is_a("legendary") and not g.is_a("legendary")']}, {advance: {turn: 2, step: main1}}]
always: d.power == 5
---
id: new2a-63-moldering
title: The manifested card gets the counters
source: Moldering Gym // Weight Room text
board: {A: {mana: enough, hand: [{card: Moldering Gym, as: c}], library: [{card: Grizzly Bears, as: a}, {card: Shock, as: s}]}}
play: [{cast: Weight Room}]
exactly: {of: '(a.zone, s.zone, sum(o.power for o in objects(type="creature")))', are: ['("battlefield", "graveyard", 5)', '("graveyard", "battlefield", 5)']}
---
id: new2a-64-rust
title: A dead Harvester uses its last power
source: Rust Harvester ruling of 2025-07-25
board: {A: {mana: enough, battlefield: [{card: Rust Harvester, as: c}], graveyard: [Ornithopter]}}
play: [{activate: c, targets: [B], hold: true}, {destroy: c}]
always: B.life == 19
---
id: new2a-65-unlucky
title: The owner's library takes it
source: Unlucky Drop text
board: {A: {mana: enough, hand: [{card: Unlucky Drop, as: c}], battlefield: [{card: Grizzly Bears, as: b, owner: B}]}}
play: [{cast: c, targets: [b]}, {draw: B}]
exactly: {of: 'b.zone', are: ['"hand"', '"library"']}
---
id: new2a-66-pia
title: A Thopter keeps attacking without Pia
source: Pia Nalaar, Consul of Revival ruling of 2023-05-12
board: {A: {battlefield: [{card: "Pia Nalaar, Consul of Revival", as: c}, {card: Ornithopter, as: o, sick: true}]}}
play: [{attack: [[o, B]]}, {destroy: c}]
always: o.attacking == B
---
id: new2a-66-pia-2
title: An adventurer cast from exile makes a Thopter
source: Pia Nalaar, Consul of Revival text
board: {A: {mana: enough, battlefield: [{card: "Pia Nalaar, Consul of Revival", as: c}], hand: [{card: Bonecrusher Giant, as: g}]}}
play: [{cast: Stomp, targets: [B]}, {check: ['count(type="Thopter") == 0']}, {cast: g}]
always: count(type="Thopter") == 1
---
id: new2a-67-suleiman
title: Phasing in is not entering
source: Suleiman's Legacy ruling of 2004-10-04
board: {A: {mana: enough, hand: [{card: Suleiman's Legacy, as: c}, {card: Reality Ripple, as: r}], battlefield: [{card: Mahamoti Djinn, as: d}]}}
play: [{cast: r, targets: [d]}, {cast: c}, {advance: {turn: 3, step: main1}}]
always: d.zone == "battlefield"
---
id: new2a-68-circuits
title: One to three Clowns
source: Circuits Act text
board: {A: {mana: enough, hand: [{card: Circuits Act, as: c}]}}
play: [{cast: c}]
exactly: {of: 'count(type="Clown")', are: ['1', '2', '3']}
---
id: new2a-69-druid
title: Each choice is destroyed, and may be the same
source: Druid of Purification ruling of 2021-07-23
board: {A: {hand: [{card: Druid of Purification, as: c}], battlefield: [{card: Sol Ring, as: r}]}, B: {battlefield: [{card: Sol Ring, as: a}, {card: Mind Stone, as: b}]}}
play: [{enter: c}]
exactly: {of: '(r.zone, a.zone, b.zone)', are: ['("battlefield", "battlefield", "battlefield")', '("battlefield", "graveyard", "battlefield")', '("battlefield", "battlefield", "graveyard")', '("battlefield", "graveyard", "graveyard")']}
---
id: new2a-70-avenging
title: The initiative opens the Undercity
source: Avenging Hunter text
board: {A: {hand: [{card: Avenging Hunter, as: c}], library: [{card: Forest, as: f}]}}
play: [{enter: c}]
exactly: {of: '(A.initiative, f.zone)', are: ['(True, "hand")', '(True, "library")']}
---
id: new2a-71-laelia
title: Delve gives one counter
source: Laelia, the Blade Reforged ruling of 2021-06-18
board: {A: {mana: enough, battlefield: [{card: "Laelia, the Blade Reforged", as: c}], hand: [{card: Gurmag Angler, as: a}], graveyard: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{cast: a}]
always: c.power == (3 if b.zone == "exile" or g.zone == "exile" else 2)
---
id: new2a-72-all
title: Each copy travels in time
source: All of History, All at Once text
board: {A: {mana: enough, hand: [{card: "All of History, All at Once", as: c}, {card: Ornithopter, as: o}], exile: [{card: Rift Bolt, as: r, counters: {time: 3}}]}}
play: [{cast: o}, {cast: c}]
exactly: {of: 'r.counters("time")', are: ['1', '2', '3', '4', '5']}
---
id: new2a-73-awaken
title: Each gets their own number
source: Awaken the Erstwhile ruling of 2019-01-25
board: {A: {mana: enough, hand: [{card: Awaken the Erstwhile, as: c}, Forest]}, B: {hand: [3 Forest]}}
play: [{cast: c}]
always: count(type="Zombie", controller=A) == 1 and count(type="Zombie", controller=B) == 3
---
id: new2a-74-blex
title: Two types get one bonus
source: Blex, Vexing Pest // Search for Blex ruling of 2021-04-16
board: {A: {battlefield: [{card: "Blex, Vexing Pest", as: c}, {card: Woodland Changeling, as: w}]}}
play: [{destroy: w}, {enter: w}]
always: w.power == 3
---
id: new2a-74-blex-2
title: More cards than life can cover
source: Blex, Vexing Pest // Search for Blex ruling of 2021-04-16
board: {A: {mana: enough, life: 4, hand: [{card: "Blex, Vexing Pest", as: c}], library: [{card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}]}}
play: [{cast: Search for Blex}]
exactly: {of: 'A.life', are: ['4', '1', '-2']}
---
id: new2a-75-surging
title: Ripple finds a namesake
source: Surging Sentinels text
board: {A: {mana: enough, hand: [{card: Surging Sentinels, as: c}], library: [Forest, {card: Surging Sentinels, as: d}]}}
play: [{cast: c}]
exactly: {of: 'd.zone', are: ['"battlefield"', '"library"']}
---
id: new2a-76-vampire
title: Flying after blocks changes nothing
source: Vampire Nocturnus ruling of 2009-10-01
board: {A: {battlefield: [{card: Vampire Nocturnus, as: c}], library: [Forest, Murder]}, B: {battlefield: [{card: Wall of Stone, as: w}]}}
play: [{attack: [[c, B]]}, {block: [[w, c]]}, {mill: A}, {advance: main2}]
always: c.has("flying") and w.damage == 5 and B.life == 20
---
id: new2a-77-prismatic
title: One color for all targets
source: Prismatic Boon text
board: {A: {mana: enough, hand: [{card: Prismatic Boon, as: c}], battlefield: [{card: Craw Wurm, as: a}, {card: Craw Wurm, as: b}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: c, x: 2, targets: [a, b]}, {damage: a, from: g}, {damage: b, from: g}]
exactly: {of: '(a.damage, b.damage)', are: ['(0, 0)', '(1, 1)']}
---
id: new2a-78-murasa
title: Multikicker is a kicker ability
source: Murasa Sproutling text
board: {A: {mana: enough, hand: [{card: Murasa Sproutling, as: c}], graveyard: [{card: Everflowing Chalice, as: e}, {card: Grizzly Bears, as: b}]}}
play: [{cast: c, using: kicker}]
always: e.zone == "hand" and b.zone == "graveyard"
---
id: new2a-79-misstep
title: A later creature stays tapped too
source: Misstep ruling
board: {A: {mana: enough, hand: [{card: Misstep, as: c}]}, B: {hand: [{card: Grizzly Bears, as: b}], battlefield: [{card: Forest, as: f, tapped: true}]}}
play: [{cast: c, targets: [B]}, {enter: b}, {tap: b}, {advance: {turn: 2, step: main1}}, {check: ['b.tapped and not f.tapped']}, {advance: {turn: 4, step: main1}}]
always: not b.tapped
---
id: new2a-80-broken
title: Horsemanship is safe
source: Broken Dam text
board: {A: {mana: enough, hand: [{card: Broken Dam, as: c}]}, B: {battlefield: [{card: Shu Cavalry, as: s}, {card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}]}}
play: [{cast: c, targets: [s], illegal: true}, {cast: c, targets: [a, b]}]
always: a.tapped and b.tapped
---
id: new2a-81-sporogenic
title: Either player may be made to sacrifice
source: Sporogenic Infection ruling of 2024-09-20
board: {A: {mana: enough, hand: [{card: Sporogenic Infection, as: c}], battlefield: [{card: Grizzly Bears, as: a}]}, B: {battlefield: [{card: Hill Giant, as: g}, {card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [g]}]
exactly: {of: '(a.zone, b.zone, g.zone)', are: ['("graveyard", "battlefield", "battlefield")', '("battlefield", "graveyard", "battlefield")']}
---
id: new2a-82-sundering
title: A dual land may be chosen twice
source: Sundering Titan ruling of 2020-08-07
board: {A: {hand: [{card: Sundering Titan, as: c}], battlefield: [{card: Swamp, as: s}]}, B: {battlefield: [{card: Tropical Island, as: t}, {card: Forest, as: f}]}}
play: [{enter: c}]
exactly: {of: '(s.zone, t.zone, f.zone)', are: ['("graveyard", "graveyard", "graveyard")', '("graveyard", "graveyard", "battlefield")']}
---
id: new2a-83-contagious
title: A land or proliferation
source: Contagious Vorrac text
board: {A: {hand: [{card: Contagious Vorrac, as: c}], battlefield: [{card: Grizzly Bears, as: b, counters: {"+1/+1": 1}}], library: [{card: Forest, as: f}, Shock]}}
play: [{enter: c}]
exactly: {of: '(f.zone, b.power)', are: ['("hand", 3)', '("library", 3)', '("library", 4)']}
---
id: new2a-84-tomik
title: The ban beats a permission
source: Tomik, Distinguished Advokist ruling of 2019-05-03
board: {A: {mana: enough, battlefield: [Crucible of Worlds, {card: Island, as: i}], graveyard: [{card: Forest, as: f}], hand: [{card: Stone Rain, as: r}]}, B: {battlefield: [{card: "Tomik, Distinguished Advokist", as: c}]}}
play: [{land: f, illegal: true}, {cast: r, targets: [i], illegal: true}]
always: f.zone == "graveyard"
---
id: new2a-85-netherborn
title: A destroyed Altar remembers its counters
source: Netherborn Altar ruling of 2020-04-17
format: commander
board: {A: {battlefield: [{card: Netherborn Altar, as: c, counters: {soul: 1}}], command: [{card: "Isamaru, Hound of Konda", as: i, commander: true}]}}
play: [{activate: c, hold: true}, {destroy: c}]
always: A.life == 34 and i.zone in ["hand", "command"]
---
id: new2a-86-midnight
title: Two deaths together give two cards
source: Midnight Entourage ruling of 2017-02-09
board: {A: {battlefield: [{card: Midnight Entourage, as: c}, {card: Gifted Aetherborn, as: g}]}}
play: [{destroy: [c, g]}]
always: count(zone="hand", owner=A) == 2 and A.life == 18
---
id: new2a-87-seraphic
title: Saddling lasts one turn
source: Seraphic Steed text
board: {A: {battlefield: [{card: Seraphic Steed, as: c}, {card: Craw Wurm, as: w}]}}
play: [{activate: c}, {attack: [[c, B]]}, {advance: {turn: 3, step: main1}}, {attack: [[c, B]]}]
always: count(type="Angel") == 1
---
id: new2a-88-invasion
title: The defeated Siege may be cast as an Angel
source: Invasion of Dominaria // Serra Faithkeeper text
board: {A: {hand: [{card: Invasion of Dominaria, as: c}]}}
play: [{enter: c}, {damage: c, amount: 5}]
exactly: {of: '(A.life, count(zone="hand", owner=A), count(type="Angel"))', are: ['(24, 1, 1)', '(24, 1, 0)']}
---
id: new2a-89-nether
title: Only the deepest of four Shadows triggers
source: Nether Shadow ruling
active: B
step: end
board: {A: {graveyard: [{card: Nether Shadow, as: c}, {card: Nether Shadow, as: d}, 2 Nether Shadow]}}
play: [{advance: upkeep}]
exactly: {of: '(c.zone, d.zone)', are: ['("battlefield", "graveyard")', '("graveyard", "graveyard")']}
---
id: new2a-90-thief
title: The card keeps its timing and outlasts the Thief
source: Thief of Sanity ruling of 2018-10-05
board: {A: {mana: enough, battlefield: [{card: Thief of Sanity, as: c}]}, B: {library: [{card: Divination, as: d}]}}
play: [{attack: [[c, B]]}, {advance: end_combat}, {cast: d, by: A, illegal: true}, {advance: main2}, {destroy: c}, {cast: d, by: A}]
always: count(zone="hand", owner=A) == 2
---
id: new2a-91-tocasia
title: Ten mana value at most
source: Tocasia, Dig Site Mentor text
board: {A: {mana: enough, graveyard: [{card: "Tocasia, Dig Site Mentor", as: c}, {card: Sundering Titan, as: t}, {card: Juggernaut, as: j}, {card: Mind Stone, as: m}]}}
play: [{activate: c, targets: [t, j], illegal: true}, {activate: c, targets: [t, m]}]
always: t.zone == "battlefield" and m.zone == "battlefield" and j.zone == "graveyard"
---
id: new2a-92-armored
title: The Aura can go on a hexproof creature
source: Armored Skyhunter ruling of 2020-11-10
board: {A: {battlefield: [{card: Armored Skyhunter, as: c}], library: [{card: Pacifism, as: p}]}, B: {battlefield: [{card: Gladecover Scout, as: s}]}}
play: [{attack: [[c, B]]}]
exactly: {of: 'p.attached_to', are: ['None', 'c', 's']}
---
id: new2a-93-septic
title: One bonus for any poison
source: Septic Rats ruling of 2011-06-01
board: {A: {battlefield: [{card: Septic Rats, as: c}]}, B: {poison: 3}}
play: [{attack: [[c, B]]}]
always: c.power == 3
---
id: new2a-94-tree
title: No exchange without the Tree
source: Tree of Redemption ruling of 2018-03-16
board: {A: {battlefield: [{card: Tree of Redemption, as: c}]}}
play: [{activate: c, hold: true}, {destroy: c}]
always: A.life == 20
---
id: new2a-94-tree-2
title: Counters apply on top
source: Tree of Redemption ruling of 2018-03-16
board: {A: {life: 7, battlefield: [{card: Tree of Redemption, as: c, counters: {"+1/+1": 2}}]}}
play: [{activate: c}]
always: A.life == 15 and c.toughness == 9
---
id: new2a-95-nightkin
title: Only the irradiated cannot block
source: Nightkin Ambusher text
board: {A: {battlefield: [{card: Nightkin Ambusher, as: c}]}, B: {counters: {rad: 1}, battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{attack: [[c, B]]}, {block: [[b, c]], illegal: true}, {advance: main2}]
always: B.life == 16
---
id: new2a-96-obosh
title: X counts on the stack
source: Obosh, the Preypiercer ruling of 2020-04-17
board: {A: {mana: enough, battlefield: [{card: "Obosh, the Preypiercer", as: c}], hand: [{card: Blaze, as: a}, {card: Blaze, as: b}]}}
play: [{cast: a, x: 2, targets: [B]}, {cast: b, x: 3, targets: [B]}]
always: B.life == 13
---
id: new2a-97-oak
title: Hexproof on other turns
source: Oak Street Innkeeper text
board: {A: {battlefield: [{card: Oak Street Innkeeper, as: c}, {card: Grizzly Bears, as: b, tapped: true}]}}
play: [{check: ['not b.has("hexproof")']}, {advance: {turn: 2, step: main1}}]
always: b.has("hexproof") and not c.has("hexproof")
---
id: new2a-98-alpharael
title: A countered warp still counts
source: Alpharael, Stonechosen ruling of 2025-07-25
board: {A: {mana: enough, battlefield: [{card: "Alpharael, Stonechosen", as: c}], hand: [{card: Starfield Shepherd, as: s}]}, B: {mana: enough, life: 19, hand: [{card: Counterspell, as: k}]}}
play: [{cast: s, using: warp, hold: true}, {cast: k, targets: [s]}, {attack: [[c, B]]}]
always: B.life == 9
---
id: new2a-99-alliance
title: All payments are summed
source: Alliance of Arms text
board: {A: {mana: WC, hand: [{card: Alliance of Arms, as: c}]}, B: {mana: CC}}
play: [{cast: c}]
always: count(type="Soldier", controller=A) == 3 - A.mana() - B.mana() and count(type="Soldier", controller=B) == count(type="Soldier", controller=A)
---
id: new2a-100-tear
title: Kicked, it takes a creature
source: Tear Asunder ruling of 2022-09-09
board: {A: {mana: enough, hand: [{card: Tear Asunder, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, using: none, targets: [b], illegal: true}, {cast: c, using: kicker, targets: [b]}]
always: b.zone == "exile"
---
id: new2a-101-frantic
title: An adventurer counts once
source: Frantic Firebolt text
board: {A: {mana: enough, hand: [{card: Frantic Firebolt, as: c}], graveyard: [Shock, Bonecrusher Giant, Grizzly Bears]}, B: {battlefield: [{card: Wall of Stone, as: w}], graveyard: [Shock]}}
play: [{cast: c, targets: [w]}]
always: w.damage == 4
---
id: new2a-102-shadowgrange
title: A tie is the controller's choice
source: Shadowgrange Archfiend ruling of 2021-11-19
players: [A, B, C]
board: {A: {hand: [{card: Shadowgrange Archfiend, as: c}]}, B: {battlefield: [{card: Hill Giant, as: a}, {card: Hill Giant, as: b}, Grizzly Bears]}, C: {battlefield: [{card: Grizzly Bears, as: g, counters: {"+1/+1": 3}}]}}
play: [{enter: c}]
exactly: {of: '(a.zone, b.zone, g.zone, A.life)', are: ['("graveyard", "battlefield", "graveyard", 25)', '("battlefield", "graveyard", "graveyard", 25)']}
---
id: new2a-103-stirring
title: The Bard hastes a newcomer
source: Stirring Bard text
board: {A: {battlefield: [{card: Stirring Bard, as: c}, {card: Grizzly Bears, as: b, sick: true}]}}
play: [{activate: c, targets: [b]}, {attack: [[b, B]]}]
always: b.has("menace")
---
id: new2a-104-mindleecher
title: The card outlasts the Mindleecher
source: Mindleecher ruling of 2020-04-17
board: {A: {mana: enough, hand: [{card: Mindleecher, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {library: [{card: Forest, as: f}]}}
play: [{cast: c, using: mutate, targets: [b]}, {destroy: b}, {check: ['f.visible_to(A) and not f.visible_to(B)']}, {land: f, by: A}]
always: f.controller == A
---
id: new2a-105-meriadoc
title: A Food for each player attacked
source: Meriadoc Brandybuck text
players: [A, B, C]
board: {A: {battlefield: [{card: Meriadoc Brandybuck, as: c}, {card: Woodland Changeling, as: a}, {card: Woodland Changeling, as: b}]}}
play: [{attack: [[c, B], [a, B], [b, C]]}]
always: count(type="Food") == 2
---
id: new2a-106-enkira
title: Two Zombies and a blade
source: Enkira, Hostile Scavenger text
board: {A: {battlefield: [{card: "Enkira, Hostile Scavenger", as: c}, {card: Bonesplitter, as: s, attached: c}, {card: Walking Corpse, as: a}, {card: Walking Corpse, as: b}]}, B: {battlefield: [{card: Grizzly Bears, as: g}]}}
play: [{attack: [[c, B], [a, B], [b, B]]}, {block: [[g, a]], illegal: true}, {block: [[g, c]]}]
always: c.has("indestructible")
---
id: new2a-107-pulse
title: The planeswalker's controller is compared
source: Pulse of the Forge text
board: {A: {mana: enough, life: 10, hand: [{card: Pulse of the Forge, as: c}]}, B: {battlefield: [{card: Jace Beleren, as: j}]}}
play: [{cast: c, targets: [j]}]
always: c.zone == "hand" and j.zone == "graveyard"
---
id: new2a-108-rofellos
title: As many as were revealed
source: Rofellos's Gift ruling of 2004-10-04
board: {A: {mana: enough, hand: [{card: Rofellos's Gift, as: c}, Grizzly Bears, Shock], graveyard: [{card: Pacifism, as: p}, {card: Glorious Anthem, as: a}]}}
play: [{cast: c}]
exactly: {of: '(p.zone, a.zone)', are: ['("graveyard", "graveyard")', '("hand", "graveyard")', '("graveyard", "hand")']}
---
id: new2a-109-grime
title: An artifact creature can stand for either type
source: Grime Gorger ruling of 2022-04-29
board: {A: {battlefield: [{card: Grime Gorger, as: c}]}, B: {graveyard: [Ornithopter, Grizzly Bears, Hill Giant]}}
play: [{attack: [[c, B]]}]
exactly: {of: 'c.power', are: ['3', '4', '5']}
---
id: new2a-110-tajuru
title: The types apply in the library and after death
source: Tajuru Paragon ruling of 2020-09-25
board: {A: {mana: enough, hand: [{card: Tajuru Paragon, as: c}], library: [{card: Prodigal Sorcerer, as: p}]}}
play: [{cast: c, using: kicker, hold: true}, {resolve: 1, hold: true}, {destroy: c}]
exactly: {of: '(p.zone, c.is_a("Wizard"))', are: ['("hand", True)', '("library", True)']}
---
id: new2a-111-kinsbaile
title: The encore token enters, attacks and goes
source: Kinsbaile Courier text
board: {A: {mana: enough, graveyard: [{card: Kinsbaile Courier, as: c}]}}
play: [{activate: c}, {advance: end}]
always: B.life == 17 and count(type="creature") == 0
---
id: new2a-112-wash
title: One color goes
source: Wash Out text
board: {A: {mana: enough, hand: [{card: Wash Out, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Hill Giant, as: g}, {card: Ornithopter, as: o}]}}
play: [{cast: c}]
exactly: {of: '(b.zone, g.zone, o.zone)', are: ['("hand", "battlefield", "battlefield")', '("battlefield", "hand", "battlefield")', '("battlefield", "battlefield", "battlefield")']}
---
id: new2a-113-silver
title: The new target is a legal creature
source: Silver Wyvern ruling of 2004-10-04
board: {A: {mana: enough, battlefield: [{card: Silver Wyvern, as: c}, {card: Grizzly Bears, as: b}, Gladecover Scout]}, B: {mana: enough, hand: [{card: Lightning Bolt, as: l}]}}
play: [{cast: l, targets: [c], hold: true}, {activate: c, targets: [l]}]
always: b.zone == "graveyard" and c.zone == "battlefield" and count(type="creature") == 2
---
id: new2a-114-brain
title: A hit or a card
source: Brain Pry ruling of 2006-05-01
board: {A: {mana: enough, hand: [{card: Brain Pry, as: c}]}, B: {hand: [{card: Grizzly Bears, as: b}, {card: Forest, as: f}]}}
play: [{cast: c, targets: [B]}]
exactly: {of: '(b.zone, f.zone, count(zone="hand", owner=A))', are: ['("graveyard", "hand", 0)', '("hand", "hand", 1)']}
---
id: new2a-115-gishath
title: A short library is no loss
source: Gishath, Sun's Avatar ruling of 2017-09-29
board: {A: {battlefield: [{card: "Gishath, Sun's Avatar", as: c}], library: [{card: Colossal Dreadmaw, as: d}, Grizzly Bears]}}
play: [{attack: [[c, B]]}, {advance: main2}]
exactly: {of: '(A.in_game, d.zone)', are: ['(True, "battlefield")', '(True, "library")']}
---
id: new2a-116-squealing
title: Black paid for X does not save it
source: Squealing Devil ruling of 2006-05-01
board: {A: {mana: RRB, hand: [{card: Squealing Devil, as: c}]}}
play: [{enter: c}]
always: c.zone == "graveyard"
---
id: new2a-116-squealing-2
title: X is chosen on resolution
source: Squealing Devil ruling of 2006-05-01
board: {A: {mana: RBB, hand: [{card: Squealing Devil, as: c}]}}
play: [{cast: c}]
exactly: {of: '(c.zone, c.power)', are: ['("battlefield", 2)', '("battlefield", 3)']}
---
id: new2a-117-urza
title: The card comes in the next turn
source: Urza's Bauble text
step: upkeep
board: {A: {battlefield: [{card: Urza's Bauble, as: c}]}, B: {hand: [Grizzly Bears]}}
play: [{advance: upkeep}, {activate: c, targets: [B]}, {advance: end}, {check: ['count(zone="hand", owner=A) == 0']}, {advance: {turn: 2, step: upkeep}}]
always: count(zone="hand", owner=A) == 1
---
id: new2a-118-mirror
title: Tokens help, and the nameless do not
source: Mirror Box ruling of 2022-02-18
board: {A: {battlefield: [{card: Mirror Box, as: c}, {card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: t, token: true}, {card: Hill Giant, as: f, face_down: manifest}, {card: Hill Giant, face_down: manifest}]}, B: {battlefield: [Grizzly Bears]}}
play: [{advance: end}]
always: a.power == 3 and t.power == 2 and f.power == 2
---
id: new2a-119-steer
title: The Mount may be gone
source: Steer Clear ruling of 2024-04-12
board: {A: {mana: enough, hand: [{card: Steer Clear, as: c}], battlefield: [{card: Seraphic Steed, as: s}, {card: Colossal Dreadmaw, as: d}]}}
play: [{attack: [[d, B]]}, {cast: c, targets: [d], hold: true}, {destroy: s}]
always: d.damage == 4
---
id: new2a-120-confounding
title: Two lands together trigger twice
source: Confounding Conundrum ruling of 2020-09-25
board: {A: {battlefield: [{card: Confounding Conundrum, as: c}]}, B: {hand: [{card: Forest, as: a}, {card: Island, as: b}], battlefield: [Swamp]}}
play: [{enter: [a, b]}]
always: count(zone="hand", owner=B) == 2
---
id: new2a-121-rapid
title: A defining ability sets base power
source: Rapid Augmenter ruling of 2024-07-26
board: {A: {battlefield: [{card: Rapid Augmenter, as: c}], hand: [{card: Maro, as: m}, Forest]}}
play: [{enter: m}]
always: m.has("haste") and c.power == 2
---
id: new2a-122-undermountain
title: Six after a dungeon
source: Undermountain Adventurer text
board: {A: {completed: [Tomb of Annihilation], battlefield: [{card: Undermountain Adventurer, as: c}], hand: [{card: Craw Wurm, as: w}]}}
play: [{cast: w}]
always: w.zone == "battlefield"
---
id: new2a-123-gnarled
title: Rummage, a Lesson, or nothing
source: Gnarled Professor text
board: {A: {hand: [{card: Gnarled Professor, as: c}, {card: Grizzly Bears, as: b}], sideboard: [{card: Environmental Sciences, as: e}, Shock]}}
play: [{enter: c}]
exactly: {of: '(b.zone, e.zone == "hand")', are: ['("graveyard", False)', '("hand", True)', '("hand", False)']}
---
id: new2a-124-retribution
title: Counters from several creatures are a cost
source: Retribution of the Ancients ruling of 2014-09-20
board: {A: {mana: enough, battlefield: [{card: Retribution of the Ancients, as: c}, {card: Grizzly Bears, as: a, counters: {"+1/+1": 1}}, {card: Grizzly Bears, as: b, counters: {"+1/+1": 1}}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{activate: c, x: 3, targets: [g], illegal: true}, {activate: c, x: 2, targets: [g], hold: true}, {check: ['a.power == 2 and b.power == 2']}, {resolve: all}]
always: g.power == 1
---
id: new2a-125-lairwatch
title: Two blocked attackers trigger it once
source: Lairwatch Giant ruling of 2007-10-01
board: {A: {battlefield: [{card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Lairwatch Giant, as: c}]}}
play: [{attack: [[a, B], [b, B]]}, {block: [[c, a], [c, b]]}]
always: c.has("first strike") and c.triggered == 1
---
id: new2a-126-back
title: The Pilot crews for three
source: Back on Track text
board: {A: {mana: enough, hand: [{card: Back on Track, as: c}], graveyard: [{card: Cultivator's Caravan, as: v}]}}
play: [{cast: c, targets: [v]}, {activate: v, ability: Crew}]
always: v.is_a("creature")
---
id: new2a-127-crystal
title: The land type changes for a turn
source: Crystal Spray text
board: {A: {mana: enough, hand: [{card: Crystal Spray, as: c}]}, B: {battlefield: [{card: Forest, as: f}]}}
play: [{cast: c, targets: [f]}, {advance: {turn: 2, step: main1}}]
always: f.is_a("Forest") and count(zone="hand", owner=A) == 1
---
id: new2a-128-soul
title: The opponent may pay the same X
source: Soul Strings ruling of 2004-10-04
board: {A: {mana: BBB, hand: [{card: Soul Strings, as: c}], graveyard: [{card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}]}, B: {mana: CCC}}
play: [{cast: c, x: 2, targets: [a, b]}]
exactly: {of: '(a.zone, B.mana())', are: ['("hand", 3)', '("graveyard", 1)']}
---
id: new2a-129-shrike
title: Any opponent may be the target
source: Shrike Harpy ruling of 2014-02-01
players: [A, B, C]
board: {A: {hand: [{card: Shrike Harpy, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: a}]}, C: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{enter: c}]
exactly: {of: '(c.power, a.zone, b.zone)', are: ['(4, "battlefield", "battlefield")', '(2, "graveyard", "battlefield")', '(2, "battlefield", "graveyard")']}
---
id: new2a-130-nissa
title: Life for both symbols keeps the mana value
source: Nissa, Ascended Animist ruling of 2023-02-04
board: {A: {mana: GGGGG, hand: [{card: "Nissa, Ascended Animist", as: c}]}}
play: [{cast: c}]
always: c.mana_value == 7 and c.counters("loyalty") == 3 and A.life == 16
---
id: new2a-130-nissa-2
title: The token uses her last loyalty
source: Nissa, Ascended Animist ruling of 2023-02-04
board: {A: {battlefield: [{card: "Nissa, Ascended Animist", as: c}]}}
play: [{activate: c, ability: 1, hold: true}, {destroy: c}]
always: sum(t.power for t in objects(token=True)) == 8
---
id: new2a-131-arachne
title: Creature cannot be the type
source: Arachne, Psionic Weaver ruling of 2025-09-19
board: {A: {mana: {G: 2}, hand: [{card: "Arachne, Psionic Weaver", as: c}, {card: Grizzly Bears, as: b}]}}
play: [{enter: c}, {cast: b}]
always: b.zone == "battlefield" and A.mana() == 0
---
id: new2a-132-volcanic
title: X may be nothing
source: Volcanic Eruption ruling of 2004-10-04
board: {A: {mana: enough, hand: [{card: Volcanic Eruption, as: c}]}}
play: [{cast: c, x: 0}]
always: A.life == 20 and c.zone == "graveyard"
---
id: new2a-132-volcanic-2
title: An indestructible Mountain is not counted
source: Volcanic Eruption text
board: {A: {mana: enough, hand: [{card: Volcanic Eruption, as: c}]}, B: {battlefield: [{card: Mountain, as: a}, {card: Mountain, as: b, counters: {indestructible: 1}}, {card: Hill Giant, as: g}]}}
play: [{cast: c, x: 2, targets: [a, b]}]
always: A.life == 19 and B.life == 19 and g.damage == 1
---
id: new2a-133-coax
title: Only your own Eldrazi can be taken
source: Coax from the Blind Eternities ruling of 2016-07-13
board: {A: {mana: enough, hand: [{card: Coax from the Blind Eternities, as: c}], exile: [{card: Reality Smasher, as: a}], sideboard: [{card: Warped Tusker, as: b}]}, B: {exile: [Reality Smasher]}}
play: [{cast: c}]
exactly: {of: '(a.zone == "hand", b.zone == "hand", count(zone="hand", owner=B))', are: ['(True, False, 0)', '(False, True, 0)', '(False, False, 0)']}
---
id: new2a-134-aurora
title: Only a Phoenix in the graveyard returns
source: Aurora Phoenix ruling of 2020-11-10
board: {A: {mana: enough, graveyard: [{card: Aurora Phoenix, as: c}], battlefield: [{card: Aurora Phoenix, as: d}], hand: [{card: Bloodbraid Elf, as: e}], library: []}}
play: [{cast: e}]
always: c.zone == "hand" and d.zone == "battlefield"
---
id: new2a-135-lurrus
title: X counts toward the limit
source: Lurrus of the Dream-Den ruling of 2020-04-17
board: {A: {mana: enough, battlefield: [{card: Lurrus of the Dream-Den, as: c}], graveyard: [{card: Endless One, as: e}, {card: Ornithopter, as: o}]}}
play: [{cast: e, x: 3, illegal: true}, {cast: e, x: 2}, {cast: o, illegal: true}]
always: e.power == 2
---
id: new2a-136-season
title: Each mode has its own choice
source: Season of Gathering ruling of 2024-07-26
board: {A: {mana: enough, hand: [{card: Season of Gathering, as: c}], battlefield: [{card: Sol Ring, as: r}, {card: Glorious Anthem, as: a}]}}
play: [{cast: c, modes: [2, 2]}]
exactly: {of: '(r.zone, a.zone)', are: ['("graveyard", "graveyard")', '("graveyard", "battlefield")', '("battlefield", "graveyard")']}
---
id: new2a-137-warped
title: Cycling makes a Spawn
source: Warped Tusker text
board: {A: {mana: enough, hand: [{card: Warped Tusker, as: c}]}}
play: [{activate: c}]
always: count(type="Spawn") == 1 and count(zone="hand", owner=A) == 1
---
id: new2a-138-shape
title: The last trigger sets the size
source: Shape Stealer ruling of 2005-06-01
board: {A: {battlefield: [{card: Shape Stealer, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{attack: [[c, B]]}, {block: [[b, c], [g, c]]}, {destroy: g}]
exactly: {of: 'c.power', are: ['2', '3']}
---
id: new2a-139-ancient
title: The battlefield is safe and the graveyard optional
source: Ancient Vendetta ruling of 2025-02-07
board: {A: {mana: enough, hand: [{card: Ancient Vendetta, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: a}], graveyard: [{card: Grizzly Bears, as: b}], library: []}}
play: [{cast: c, targets: [B]}]
exactly: {of: '(a.zone, b.zone)', are: ['("battlefield", "graveyard")', '("battlefield", "exile")']}
---
id: new2a-140-whispering
title: The new poison is counted
source: Whispering Specter ruling of 2011-06-01
board: {A: {battlefield: [{card: Whispering Specter, as: c}]}, B: {poison: 1, hand: [3 Forest]}}
play: [{attack: [[c, B]]}, {advance: main2}]
exactly: {of: '(c.zone, count(zone="hand", owner=B))', are: ['("battlefield", 3)', '("graveyard", 1)']}
---
id: new2a-141-pardic
title: A land can still be put onto the battlefield
source: Pardic Miner ruling of 2004-10-04
board: {A: {hand: [{card: Forest, as: f}]}, B: {battlefield: [{card: Pardic Miner, as: c}]}}
play: [{activate: c, targets: [A]}, {land: f, illegal: true}, {enter: f}]
always: f.zone == "battlefield"
---
id: new2a-142-reality
title: An Aura spell triggers it
source: Reality Smasher ruling of 2016-01-22
board: {A: {mana: enough, hand: [{card: Pacifism, as: p}]}, B: {battlefield: [{card: Reality Smasher, as: c}]}}
play: [{cast: p, targets: [c]}]
always: p.zone == "graveyard"
---
id: new2a-143-surging
title: A rippled copy discards again
source: Surging Dementia text
board: {A: {mana: enough, hand: [{card: Surging Dementia, as: c}], library: [{card: Surging Dementia, as: d}]}, B: {hand: [2 Forest]}}
play: [{cast: c, targets: [B]}]
exactly: {of: '(d.zone, count(zone="hand", owner=B))', are: ['("library", 1)', '("graveyard", 1)', '("graveyard", 0)']}
---
id: new2a-144-imaginary
title: The hand is checked again
source: Imaginary Pet ruling of 2005-08-01
active: B
step: end
board: {A: {battlefield: [{card: Imaginary Pet, as: c}], hand: [{card: Forest, as: f}]}}
play: [{advance: upkeep, hold: true}, {exile: f}]
always: c.zone == "battlefield"
---
id: new2a-145-outlaws
title: One token of three
source: Outlaws' Merriment ruling of 2019-10-04
active: B
step: end
board: {A: {battlefield: [{card: Outlaws' Merriment, as: c}]}}
play: [{advance: upkeep}]
exactly: {of: '(count(type="Warrior"), count(type="Cleric"), count(type="Rogue"))', are: ['(1, 0, 0)', '(0, 1, 0)', '(0, 0, 1)']}
---
id: new2a-146-occult
title: Supertypes are not counted
source: Occult Epiphany ruling of 2021-11-19
board: {A: {mana: enough, hand: [{card: Occult Epiphany, as: c}], library: [Ornithopter, Forest]}}
play: [{cast: c, x: 2}]
always: count(type="Spirit") == 3
---
id: new2a-147-rift
title: The last counter lets the card be cast first
source: Rift Elemental ruling of 2007-05-01
board: {A: {mana: enough, battlefield: [{card: Rift Elemental, as: c}], exile: [{card: Rift Bolt, as: r, counters: {time: 1}}]}}
play: [{activate: c, hold: true}, {resolve: 1, hold: true}, {check: ['c.power == 1']}, {resolve: all}, {activate: c, illegal: true}]
always: r.counters("time") == 0
---
id: new2a-148-dragonlord
title: A Dragon controlled while casting protects it
source: Dragonlord's Prerogative text
board: {A: {mana: enough, hand: [{card: Dragonlord's Prerogative, as: c}], battlefield: [{card: Shivan Dragon, as: d}]}, B: {mana: enough, hand: [{card: Counterspell, as: k}]}}
play: [{cast: c, using: none, hold: true}, {destroy: d, hold: true}, {cast: k, targets: [c]}]
always: count(zone="hand", owner=A) == 4
---
id: new2a-149-veyran
title: Veyran doubles her own magecraft
source: Veyran, Voice of Duality ruling of 2021-04-16
board: {A: {mana: enough, battlefield: [{card: "Veyran, Voice of Duality", as: c}], hand: [{card: Shock, as: s}]}}
play: [{cast: s, targets: [B]}]
always: c.power == 4
---
id: new2a-150-dusk
title: Each opponent pays all three
source: Dusk Mangler ruling of 2022-04-29
players: [A, B, C]
board: {A: {hand: [{card: Dusk Mangler, as: c}]}, B: {battlefield: [{card: Grizzly Bears, as: a}], hand: [{card: Forest, as: f}]}, C: {hand: [{card: Forest, as: g}]}}
play: [{enter: c}]
always: a.zone == "graveyard" and f.zone == "graveyard" and g.zone == "graveyard" and B.life == 16 and C.life == 16 and A.life == 20
---
id: new2a-51-mirrorwing-corner1
title: The Dragon is no other creature for its own controller
source: Mirrorwing Dragon text
board: {A: {mana: enough, hand: [{card: Giant Growth, as: g}], battlefield: [{card: Mirrorwing Dragon, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{cast: g, targets: [c]}]
always: c.power == 7 and b.power == 5
---
id: new2a-54-call-corner1
title: No targets is no discount
source: Call the Coppercoats text
board: {A: {mana: WC, hand: [{card: Call the Coppercoats, as: c}]}}
play: [{cast: c, targets: [none], illegal: true}]
always: c.zone == "hand"
---
id: new2a-27-armor-corner1
title: Cast as a sorcery, the Aura stays
source: Armor of Thorns text
board: {A: {mana: enough, hand: [{card: Armor of Thorns, as: c}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c, targets: [b]}, {advance: {turn: 2, step: main1}}]
always: c.zone == "battlefield"
---
id: new2a-30-fervent-corner1
title: A discard is not taken for a find
source: Fervent Mastery text
board: {A: {mana: RRRR, hand: [{card: Fervent Mastery, as: c}], library: []}, B: {hand: [{card: Grizzly Bears, as: b}], library: [Forest]}}
play: [{cast: c, using: alternative}]
always: count(zone="hand", owner=B) == 1 and count(zone="hand", owner=A) == 0
---
id: new2a-96-obosh-corner1
title: A cycled card is a source you control
source: Obosh, the Preypiercer text
board: {A: {mana: enough, battlefield: [{card: "Obosh, the Preypiercer", as: c}, Raging Goblin], hand: [{card: Gempalm Incinerator, as: i}]}}
play: [{activate: i}]
exactly: {of: 'c.damage', are: ['0', '2']}
---
id: new2a-136-season-corner1
title: Two counters may go to two creatures
source: Season of Gathering text
board: {A: {mana: enough, hand: [{card: Season of Gathering, as: c}], battlefield: [{card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}]}}
play: [{cast: c, modes: [1, 1]}]
exactly: {of: '(a.power, a.has("trample"), b.power, b.has("trample"))', are: ['(4, True, 2, False)', '(3, True, 3, True)', '(2, False, 4, True)']}
---
id: new2a-120-confounding-corner1
title: A land put in by another player is its controller's
source: Confounding Conundrum text
board: {A: {mana: enough, battlefield: [{card: Confounding Conundrum, as: c}], hand: [{card: Path to Exile, as: p}]}, B: {hand: [{card: Island, as: i}], battlefield: [{card: Grizzly Bears, as: b}], library: [{card: Forest, as: f}]}}
play: [{enter: i}, {cast: p, targets: [b]}]
always: count(type="land", controller=B) == 1
---
id: new2a-120-confounding-corner2
title: The land's controller returns one after a blink
source: Confounding Conundrum text
board: {A: {mana: enough, battlefield: [{card: Confounding Conundrum, as: c}], hand: [{card: Flicker, as: p}]}, B: {hand: [{card: Island, as: i}], battlefield: [{card: Forest, as: f}]}}
play: [{enter: i}, {cast: p, targets: [f]}]
always: count(zone="hand", owner=B) == 1
---
id: new2a-32-nessian-corner1
title: An unpaid Demolok that died still destroys
source: Nessian Demolok text
board: {A: {hand: [{card: Nessian Demolok, as: c}]}, B: {battlefield: [{card: Forest, as: f}]}}
play: [{enter: c, hold: true}, {destroy: c}]
exactly: {of: 'f.zone', are: ['"battlefield"', '"graveyard"']}
---
id: new2a-39-flame-corner1
title: A blinked Phoenix is asked anew
source: Flame-Wreathed Phoenix text
board: {A: {mana: enough, hand: [{card: Flame-Wreathed Phoenix, as: c}, {card: Cloudshift, as: s}]}}
play: [{enter: c}, {cast: s, targets: [c]}]
exactly: {of: '(c.power, c.has("haste"))', are: ['(5, False)', '(3, True)']}
---
id: new2a-121-rapid-corner1
title: An uncast creature that left still counts, and a cast one never
source: Rapid Augmenter text
board: {A: {mana: enough, battlefield: [{card: Rapid Augmenter, as: c}], hand: [{card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}]}}
play: [{cast: a}, {enter: b, hold: true}, {destroy: b}]
always: c.power == 2
---
id: new2a-121-rapid-corner2
title: A storm token was not cast
source: Rapid Augmenter text
board: {A: {mana: enough, battlefield: [{card: Rapid Augmenter, as: c}], hand: [{card: Ornithopter, as: o}, {card: "Aeve, Progenitor Ooze", as: a}]}}
play: [{cast: o}, {cast: a}]
always: c.power == 2
---
id: new2a-119-steer-corner1
title: A copy was not cast with a Mount
source: Steer Clear text
board: {A: {mana: enough, hand: [{card: Steer Clear, as: c}, {card: Twincast, as: t}], battlefield: [Seraphic Steed, {card: Indomitable Ancients, as: d}]}}
play: [{attack: [[d, B]]}, {cast: c, targets: [d], hold: true}, {cast: t, targets: [c]}]
always: d.damage == 6
---
id: new2a-73-awaken-corner1
title: Exiled discards are counted
source: Awaken the Erstwhile text
board: {A: {mana: enough, hand: [{card: Awaken the Erstwhile, as: c}, Forest], battlefield: [Rest in Peace]}, B: {hand: [2 Forest]}}
play: [{cast: c}]
always: count(type="Zombie") == 3
---
id: new2a-146-occult-corner1
title: Exiled discards keep their types
source: Occult Epiphany text
board: {A: {mana: enough, hand: [{card: Occult Epiphany, as: c}], battlefield: [Rest in Peace], library: [Ornithopter]}}
play: [{cast: c, x: 1}]
always: count(type="Spirit") == 2
---
id: new2a-132-volcanic-corner1
title: An exiled Mountain reached no graveyard
source: Volcanic Eruption text
board: {A: {mana: enough, hand: [{card: Volcanic Eruption, as: c}], battlefield: [Rest in Peace]}, B: {battlefield: [{card: Mountain, as: a}]}}
play: [{cast: c, x: 1, targets: [a]}]
always: B.life == 20
---
id: new2a-132-volcanic-corner2
title: A land that was a Mountain only on the battlefield counts
source: Volcanic Eruption text
board: {A: {mana: enough, hand: [{card: Volcanic Eruption, as: c}], battlefield: [Blood Moon]}, B: {battlefield: [{card: Tropical Island, as: a}]}}
play: [{cast: c, x: 1, targets: [a]}]
always: B.life == 19
---
id: new2a-18-shriekwood-corner1
title: A dead attacker's last power is used
source: Shriekwood Devourer text
board: {A: {battlefield: [{card: Shriekwood Devourer, as: c}, {card: Grizzly Bears, as: b, counters: {"+1/+1": 1}}, {card: Forest, count: 4, tapped: true}]}}
play: [{attack: [[b, B]], hold: true}, {destroy: b}]
exactly: {of: 'count(type="land", tapped=False)', are: ['0', '1', '2', '3']}
---
id: new2a-44-spellshift-corner1
title: The caster of a stolen spell digs
source: Spellshift text
board: {A: {mana: enough, battlefield: [{card: Thief of Sanity, as: t}], library: [{card: Reach Through Mists, as: r}, 2 Forest]}, B: {mana: enough, hand: [{card: Spellshift, as: c}], library: [{card: Divination, as: d}]}}
play: [{attack: [[t, B]]}, {advance: main2}, {cast: d, by: A, hold: true}, {cast: c, targets: [d]}]
exactly: {of: 'r.zone', are: ['"library"', '"graveyard"']}
---
id: new2a-31-toluz-corner1
title: Cards exiled for another Toluz stay
source: Toluz, Clever Conductor text
board: {A: {hand: [{card: "Toluz, Clever Conductor", as: c}], library: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}}
play: [{enter: c}, {bounce: c}, {enter: c}, {destroy: c}]
always: b.zone == "exile" and g.zone == "hand"
---
id: new2a-37-henry-corner1
title: An exploited Human draws nothing
source: Henry Wu, InGen Geneticist text
board: {A: {battlefield: [{card: "Henry Wu, InGen Geneticist", as: c}], hand: [{card: Elite Vanguard, as: v}]}}
play: [{enter: v}]
always: count(zone="hand", owner=A) == 0
---
id: new2a-37-henry-corner2
title: A creature that exploits itself is seen
source: Henry Wu, InGen Geneticist text
board: {A: {battlefield: [{card: "Henry Wu, InGen Geneticist", as: c}], hand: [{card: Sidisi's Faithful, as: v}]}}
play: [{enter: v}, {check: ['v.zone == "battlefield" or count(zone="hand", owner=A) >= 1']}]
always: count(type="Treasure") == 0
---
id: new2a-135-lurrus-corner1
title: Lurrus casts no adventure
source: Lurrus of the Dream-Den text
board: {A: {mana: enough, battlefield: [{card: Lurrus of the Dream-Den, as: c}], graveyard: [{card: Rimrock Knight, as: k}]}}
play: [{cast: Boulder Rush, targets: [c], illegal: true}, {cast: k}]
always: k.zone == "battlefield"
---
id: new2a-135-lurrus-corner2
title: Lurrus's permission is not a land play
source: Lurrus of the Dream-Den text
board: {A: {battlefield: [{card: Lurrus of the Dream-Den, as: c}], graveyard: [{card: Dryad Arbor, as: d}]}}
play: [{land: d, illegal: true}, {cast: d, illegal: true}]
always: d.zone == "graveyard"
---
id: new2a-50-kagha-corner1
title: A card that came back and died is not from the library
source: Kagha, Shadow Archdruid text
board: {A: {mana: enough, battlefield: [{card: "Kagha, Shadow Archdruid", as: c}], library: [{card: Grizzly Bears, as: b}, Forest]}}
play: [{mill: A}, {enter: b}, {destroy: b}, {cast: b, illegal: true}]
always: b.zone == "graveyard"
---
id: new2a-9-bulwark-corner1
title: A blinked Mount is not saddled
source: Bulwark Ox text
board: {A: {mana: enough, battlefield: [{card: Bulwark Ox, as: c}, {card: Grizzly Bears, as: b}, Fervor], hand: [{card: Cloudshift, as: s}]}}
play: [{activate: c, ability: Saddle}, {cast: s, targets: [c]}, {attack: [[c, B]]}]
always: c.power == 2 and b.power == 2
---
id: new2a-71-laelia-corner1
title: Library and graveyard together give one counter
source: Laelia, the Blade Reforged text
tags: [no-verdict]
board: {A: {battlefield: [{card: "Laelia, the Blade Reforged", as: c}], graveyard: [{card: Grizzly Bears, as: a}], library: [{card: Hill Giant, as: b}]}}
play: [{exile: [a, b]}]
always: c.power == 3
---
id: new2a-52-quartzwood-corner1
title: One token for each player
source: Quartzwood Crasher text
players: [A, B, C]
board: {A: {battlefield: [{card: Quartzwood Crasher, as: c}, {card: Colossal Dreadmaw, as: d}]}}
play: [{attack: [[c, B], [d, C]]}, {advance: main2}]
always: count(token=True) == 2 and all(t.power == 6 for t in objects(token=True))
---
id: new2a-23-ace-corner1
title: A dead Ace's defender is still known
source: Ace, Fearless Rebel text
board: {A: {battlefield: [{card: "Ace, Fearless Rebel", as: c}, Sol Ring]}, B: {battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{attack: [[c, B]], hold: true}, {destroy: c}]
always: b.damage == 0 and b.zone == "battlefield"
---
id: new2a-98-alpharael-corner1
title: A dead Alpharael still halves
source: Alpharael, Stonechosen text
players: [A, B, C]
board: {A: {battlefield: [{card: "Alpharael, Stonechosen", as: c}, {card: Grizzly Bears, as: b}]}}
play: [{destroy: b}, {attack: [[c, C]], hold: true}, {destroy: c}]
always: C.life == 10 and B.life == 20
---
id: new2a-93-septic-corner1
title: A poisoned player's planeswalker is attacked
source: Septic Rats text
board: {A: {battlefield: [{card: Septic Rats, as: c}]}, B: {poison: 1, battlefield: [{card: Jace Beleren, as: j}]}}
play: [{attack: [[c, j]]}]
always: c.power == 3
---
id: new2a-19-glyph-corner1
title: An earlier targeting by its controller counts
source: Glyph Keeper text
board: {A: {mana: enough, battlefield: [{card: Glyph Keeper, as: c}], hand: [{card: Giant Growth, as: g}]}, B: {mana: enough, hand: [{card: Murder, as: m}]}}
play: [{cast: g, targets: [c], hold: true}, {cast: m, targets: [c]}]
always: c.zone == "graveyard"
---
id: new2a-79-misstep-corner1
title: Another player's untap step untaps them
source: Misstep ruling
players: [A, B, C]
board: {A: {mana: enough, hand: [{card: Misstep, as: c}]}, B: {battlefield: [Seedborn Muse, {card: Grizzly Bears, as: b, tapped: true}]}}
play: [{cast: c, targets: [B]}, {advance: {turn: 2, step: main1}}, {check: ['b.tapped']}, {advance: {turn: 3, step: main1}}]
always: not b.tapped
---
id: new2a-107-pulse-corner1
title: Equal life keeps the Pulse away
source: Pulse of the Forge text
board: {A: {mana: enough, life: 16, hand: [{card: Pulse of the Forge, as: c}]}}
play: [{cast: c, targets: [B]}]
always: c.zone == "graveyard"
---
id: new2a-14-wicked-corner1
title: An illegal target gets no counter
source: Wicked Slumber text
board: {A: {mana: enough, hand: [{card: Wicked Slumber, as: c}]}, B: {mana: enough, battlefield: [{card: Grizzly Bears, as: a}, {card: Hill Giant, as: b}], hand: [{card: Blossoming Defense, as: d}]}}
play: [{cast: c, targets: [a, b], hold: true}, {cast: d, targets: [a]}]
always: a.counters("stun") == 0 and b.counters("stun") == 2
---
id: new2a-35-winter-corner1
title: An illegal flier is not hit
source: Winter Blast text
board: {A: {mana: enough, hand: [{card: Winter Blast, as: c}]}, B: {mana: enough, battlefield: [{card: Serra Angel, as: a}, {card: Grizzly Bears, as: b}], hand: [{card: Blossoming Defense, as: d}]}}
play: [{cast: c, x: 2, targets: [a, b], hold: true}, {cast: d, targets: [a]}]
always: a.damage == 0 and b.tapped
---
id: new2a-55-reluctant-corner1
title: Minus counters that killed it are passed on
source: Reluctant Role Model text
board: {A: {battlefield: [{card: Reluctant Role Model, as: c}, {card: Grizzly Bears, as: b}]}}
play: [{add_counters: b, kind: "-1/-1", amount: 2}]
exactly: {of: 'c.zone', are: ['"battlefield"', '"graveyard"']}
---
id: new2a-130-nissa-corner1
title: Doubling and compleated apply in either order
source: Nissa, Ascended Animist ruling of 2023-02-04
board: {A: {mana: GGGGG, hand: [{card: "Nissa, Ascended Animist", as: c}], battlefield: [Doubling Season]}}
play: [{cast: c}]
exactly: {of: 'c.counters("loyalty")', are: ['6', '10']}
---
id: new2a-48-arcane-corner1
title: The copy does not trigger it again, and old cards are copied
source: Arcane Bombardment text
board: {A: {mana: enough, battlefield: [{card: Arcane Bombardment, as: c}], hand: [{card: Reach Through Mists, as: r}], exile: [{card: Chaplain's Blessing, as: a, exiled_with: c}], graveyard: [{card: Sacred Nectar, as: n}]}}
play: [{cast: r}]
exactly: {of: 'A.life', are: ['20', '24', '25', '29']}
---
id: new2a-47-roving-corner1
title: The exiled card's copy is cast
source: Roving Actuator text
board: {A: {hand: [{card: Roving Actuator, as: c}], battlefield: [{card: Grizzly Bears, as: b}], graveyard: [{card: Sacred Nectar, as: n}]}}
play: [{destroy: b}, {enter: c}]
exactly: {of: '(n.zone, A.life)', are: ['("graveyard", 20)', '("exile", 20)', '("exile", 24)']}
---
id: new2a-92-armored-corner1
title: The Equipment may be attached
source: Armored Skyhunter text
board: {A: {battlefield: [{card: Armored Skyhunter, as: c}], library: [{card: Bonesplitter, as: s}]}}
play: [{attack: [[c, B]]}]
exactly: {of: '(s.zone, c.power)', are: ['("library", 3)', '("battlefield", 3)', '("battlefield", 5)']}
---
id: new2a-20-widespread-corner1
title: The chosen Army deals damage with doubled tokens
source: Widespread Brutality text
board: {A: {mana: enough, hand: [{card: Widespread Brutality, as: c}], battlefield: [Parallel Lives]}, B: {battlefield: [{card: Craw Wurm, as: w}]}}
play: [{cast: c}]
always: w.damage == 2 and count(type="Army") == 1
---
id: new2a-22-yenna-corner1
title: Doubled Aura tokens untap Yenna
source: Yenna, Redtooth Regent text
board: {A: {mana: enough, battlefield: [{card: "Yenna, Redtooth Regent", as: c}, Parallel Lives, {card: Holy Strength, as: h, attached: c}]}}
play: [{activate: c, targets: [h]}]
always: not c.tapped and count(name="Holy Strength") == 3
---
id: new2a-125-lairwatch-corner1
title: One blocked attacker is not enough
source: Lairwatch Giant text
board: {A: {battlefield: [{card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}]}, B: {battlefield: [{card: Lairwatch Giant, as: c}]}}
play: [{attack: [[a, B], [b, B]]}, {block: [[c, a]]}]
always: not c.has("first strike")
---
id: new2a-57-vronos-corner1
title: The planeswalker phases out at the end step
source: Vronos, Masked Inquisitor text
board: {A: {battlefield: [{card: "Vronos, Masked Inquisitor", as: c}, {card: Jace Beleren, as: j}]}, B: {mana: enough, hand: [{card: Shock, as: s}]}}
play: [{activate: c, ability: 1, targets: [j]}, {advance: end}, {cast: s, targets: [j], illegal: true}, {advance: {turn: 3, step: main1}}]
always: j.counters("loyalty") == 3
---
id: new2a-116-squealing-corner1
title: A reanimated Devil forgets the black mana
source: Squealing Devil text
board: {A: {mana: RB, hand: [{card: Squealing Devil, as: c}]}}
play: [{cast: c}, {destroy: c}, {enter: c}]
always: c.zone == "graveyard"
---
id: new2a-4-orator-corner1
title: A blinked Orator draws nothing more
source: Orator of Ojutai text
board: {A: {mana: enough, hand: [{card: Orator of Ojutai, as: c}, {card: Cloudshift, as: s}], battlefield: [Shivan Dragon]}}
play: [{cast: c}, {cast: s, targets: [c]}]
always: count(zone="hand", owner=A) == 1
---
id: new2a-4-orator-corner2
title: An Orator that died still draws
source: Orator of Ojutai text
board: {A: {mana: enough, hand: [{card: Orator of Ojutai, as: c}], battlefield: [Shivan Dragon]}}
play: [{cast: c, hold: true}, {resolve: 1, hold: true}, {destroy: c}]
always: count(zone="hand", owner=A) == 1
---
id: new2a-2-wisecrack-corner1
title: Lifelink goes to the creature's controller
source: Wisecrack text
board: {A: {mana: enough, hand: [{card: Wisecrack, as: c}]}, B: {battlefield: [{card: Child of Night, as: n}]}}
play: [{cast: c, targets: [n]}]
always: B.life == 22
---
id: new2a-43-marvin-corner1
title: Marvin borrows a mana ability, and only from your creatures
source: Marvin, Murderous Mimic text
board: {A: {battlefield: [{card: "Marvin, Murderous Mimic", as: c}, Llanowar Elves]}, B: {battlefield: [Prodigal Sorcerer]}}
play: [{activate: c}]
always: A.pool == "G"
---
id: new2a-82-sundering-corner1
title: An exiled Titan destroys one land of a type
source: Sundering Titan text
board: {A: {battlefield: [{card: Sundering Titan, as: c}]}, B: {battlefield: [{card: Forest, as: f}, {card: Forest, as: g}]}}
play: [{exile: c}]
always: count(type="Forest") == 1
---
id: new2a-37-henry-corner3
title: A creature that exploits itself draws the card
source: Henry Wu, InGen Geneticist text
board: {A: {battlefield: [{card: "Henry Wu, InGen Geneticist", as: c}], hand: [{card: Vulturous Aven, as: a}]}}
play: [{enter: a}]
exactly: {of: '(a.zone, c.zone, count(zone="hand", owner=A))', are: ['("battlefield", "battlefield", 0)', '("graveyard", "battlefield", 3)', '("battlefield", "graveyard", 2)']}
---
id: new2a-27-armor-corner2
title: Cast in combat by another permission, the Aura may stay
source: Armor of Thorns text
board: {A: {mana: enough, hand: [{card: Armor of Thorns, as: c}], battlefield: [{card: Grizzly Bears, as: b}, Vedalken Orrery]}}
play: [{advance: begin_combat}, {cast: c, targets: [b]}, {advance: {turn: 2, step: main1}}]
exactly: {of: 'c.zone', are: ['"battlefield"', '"graveyard"']}
---
id: new2a-36-custodi-corner1
title: Attacking a planeswalker is attacking no player
source: Custodi Soulcaller text
board: {A: {battlefield: [{card: Custodi Soulcaller, as: c}], graveyard: [{card: Llanowar Elves, as: e}]}, B: {battlefield: [{card: Jace Beleren, as: j}]}}
play: [{attack: [[c, j]]}]
always: e.zone == "graveyard" and c.power == 1
---
id: new2a-76-vampire-corner1
title: An empty library has no black top card
source: Vampire Nocturnus text
board: {A: {battlefield: [{card: Vampire Nocturnus, as: c}], library: []}}
play: [{advance: end}]
always: c.power == 3
---
id: new2a-77-prismatic-corner1
title: A second casting does not change the first color
source: Prismatic Boon text
board: {A: {mana: enough, hand: [{card: Prismatic Boon, as: c}, {card: Regrowth, as: r}], battlefield: [{card: Craw Wurm, as: a}, {card: Craw Wurm, as: b}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: c, x: 1, targets: [a]}, {cast: r, targets: [c]}, {cast: c, x: 1, targets: [b]}, {damage: a, from: g}, {damage: b, from: g}]
exactly: {of: '(a.damage, b.damage)', are: ['(0, 0)', '(1, 1)', '(0, 1)', '(1, 0)']}
---
id: new2a-142-reality-corner1
title: One spell that targets it twice asks for one card
source: Reality Smasher text
board: {A: {mana: enough, hand: [{card: Seeds of Strength, as: s}, 3 Forest]}, B: {battlefield: [{card: Reality Smasher, as: c}]}}
play: [{cast: s, targets: [c, c, c]}]
always: c.triggered == 1
---
id: new2a-46-oath-corner1
title: Two Oaths still allow only two
source: Oath of Teferi ruling of 2018-04-27
board: {A: {battlefield: [{card: Oath of Teferi, as: c}, Oath of Teferi, Mirror Gallery, {card: Jace Beleren, as: j}]}}
play: [{activate: j, ability: 1}, {activate: j, ability: 1}, {activate: j, ability: 1, illegal: true}]
always: j.counters("loyalty") == 7
---
id: new2a-94-tree-corner1
title: No exchange if life cannot be gained
source: Tree of Redemption text
board: {A: {life: 5, battlefield: [{card: Tree of Redemption, as: c}]}, B: {battlefield: [Sulfuric Vortex, Rampaging Ferocidon]}}
play: [{activate: c}]
always: A.life == 5 and c.toughness == 13
---
id: new2a-102-shadowgrange-corner1
title: Madness costs eight life
source: Shadowgrange Archfiend text
board: {A: {mana: BBB, hand: [{card: Shadowgrange Archfiend, as: c}, {card: One with Nothing, as: o}], battlefield: [Swamp]}}
play: [{cast: o}]
exactly: {of: '(c.zone, A.life)', are: ['("battlefield", 12)', '("graveyard", 20)']}
---
id: new2a-114-brain-corner1
title: Half of a split card names it
source: Brain Pry text
board: {A: {mana: enough, hand: [{card: Brain Pry, as: c}]}, B: {hand: [{card: Fire // Ice, as: f}]}}
play: [{cast: c, targets: [B]}]
exactly: {of: '(f.zone, count(zone="hand", owner=A))', are: ['("graveyard", 0)', '("hand", 1)']}
---
id: new2a-31-toluz-corner2
title: Toluz can find a madness card that was not cast
source: Toluz, Clever Conductor text
board: {A: {battlefield: [{card: "Toluz, Clever Conductor", as: c}], hand: [{card: Fiery Temper, as: t}, {card: One with Nothing, as: o}], mana: B}}
play: [{cast: o}]
exactly: {of: 't.zone', are: ['"exile"', '"graveyard"']}
---
id: new2a-109-grime-corner1
title: One card fills only one type
source: Grime Gorger text
board: {A: {battlefield: [{card: Grime Gorger, as: c}]}, B: {graveyard: [Ornithopter]}}
play: [{attack: [[c, B]]}]
exactly: {of: 'c.power', are: ['3', '4']}
---
id: new2a-45-winter-corner1
title: Three types are not enough
source: Winter, Cynical Opportunist text
board: {A: {battlefield: [{card: "Winter, Cynical Opportunist", as: c}], graveyard: [{card: Ornithopter, as: o}, Shock]}}
play: [{advance: end}]
always: o.zone == "graveyard"
---
id: new2a-147-rift-corner1
title: A permanent with no counter pays nothing
source: Rift Elemental text
board: {A: {mana: enough, battlefield: [{card: Rift Elemental, as: c}, Forest]}}
play: [{activate: c, illegal: true}]
always: c.power == 1
---
id: new2a-6-vivien-corner1
title: The spell that is cast must be a creature
source: Vivien, Champion of the Wilds text
board: {A: {mana: enough, battlefield: [{card: "Vivien, Champion of the Wilds", as: c}], library: [{card: Bonecrusher Giant, as: g}]}}
play: [{activate: c, ability: 2}, {cast: Stomp, targets: [B], illegal: true}, {advance: {turn: 2, step: main1}}, {cast: g}]
always: g.zone == "battlefield"
---
id: new2a-135-lurrus-corner3
title: Lurrus works only in your turns
source: Lurrus of the Dream-Den text
board: {A: {mana: enough, battlefield: [{card: Lurrus of the Dream-Den, as: c}], graveyard: [{card: Ambush Viper, as: e}]}}
play: [{advance: {turn: 2, step: main1}}, {cast: e, illegal: true}, {advance: {turn: 3, step: main1}}, {cast: e}]
always: e.zone == "battlefield"
---
id: new2a-135-lurrus-corner4
title: A second Lurrus object gives a second cast
source: Lurrus of the Dream-Den text
board: {A: {mana: enough, battlefield: [{card: Lurrus of the Dream-Den, as: c}], graveyard: [{card: Ornithopter, as: a}, {card: Ornithopter, as: b}]}}
play: [{cast: a}, {bounce: c}, {enter: c}, {cast: b}]
always: b.zone == "battlefield"
---
id: new2a-62-nanogene-corner1
title: A copy keeps its counters, and a later creature is spared
source: Nanogene Conversion text
board: {A: {mana: enough, hand: [{card: Nanogene Conversion, as: c}, {card: Hill Giant, as: g}], battlefield: [{card: Grizzly Bears, as: b}, {card: Shivan Dragon, as: d, counters: {"+1/+1": 1}}]}}
play: [{cast: c, targets: [b]}, {enter: g}]
always: d.power == 3 and g.power == 3 and not d.has("flying")
---
id: new2a-149-veyran-corner1
title: A prowess trigger is doubled, and an opponent's is not
source: Veyran, Voice of Duality text
board: {A: {mana: enough, battlefield: [{card: "Veyran, Voice of Duality", as: c}, {card: Monastery Swiftspear, as: m}], hand: [{card: Shock, as: s}]}, B: {battlefield: [{card: "Kambal, Consul of Allocation", as: k}]}}
play: [{cast: s, targets: [B]}]
always: m.power == 3 and A.life == 18
---
id: new2a-150-dusk-corner1
title: One of three costs is paid
source: Dusk Mangler text
board: {A: {mana: enough, hand: [{card: Dusk Mangler, as: c}, {card: Forest, as: f}], battlefield: [{card: Grizzly Bears, as: b}]}}
play: [{cast: c}]
exactly: {of: '(b.zone, f.zone, A.life)', are: ['("graveyard", "hand", 20)', '("battlefield", "graveyard", 20)', '("battlefield", "hand", 16)']}
---
id: new2a-127-crystal-corner1
title: A changed color word protects from the new color
source: Crystal Spray text
board: {A: {mana: enough, hand: [{card: Crystal Spray, as: c}], battlefield: [{card: White Knight, as: k}]}, B: {battlefield: [{card: Hill Giant, as: g}]}}
play: [{cast: c, targets: [k]}, {damage: k, from: g}]
exactly: {of: 'k.damage', are: ['0', '1']}
---
id: new2a-25-death-corner1
title: An attacker that dies with the Tyrant counts
source: Death Tyrant text
board: {A: {battlefield: [{card: Death Tyrant, as: c}, {card: Grizzly Bears, as: a}]}}
play: [{attack: [[a, B], [c, B]]}, {destroy: [a, c]}]
always: count(type="Zombie") == 2
