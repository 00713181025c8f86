# Targets (115), modes (700.2) and the proposal of a spell (601)

id: aura-targets-only-as-a-spell
title: An Aura spell needs a legal target, and an Aura that is put onto the battlefield does not
source: rule 115.1
rules: ["115.1", "115.1b"]
board: {A: {hand: [{card: Pacifism, as: aura}], mana: WW}, B: {battlefield: [{card: Gladecover Scout, as: scout}]}}
play: [{cast: aura, illegal: true}, {enter: aura}]
always: [aura.attached_to == scout]
---
id: one-target-for-each-word
title: Seeds of Strength may pick one creature thrice, but two targets must be two
source: rule 115.3
rules: ["115.3"]
board: {A: {battlefield: [{card: Grizzly Bears, as: bear}], hand: [Seeds of Strength, Symbiosis], mana: GGGW}}
play: [{cast: Symbiosis, illegal: true}, {cast: Seeds of Strength}]
always: [bear.power == 5]
---
id: what-any-target-can-be
title: Any target is a creature, a player or a planeswalker
source: rule 115.4
rules: ["115.4"]
board: {A: {hand: [Shock], mana: R}, B: {battlefield: [Sol Ring, {card: Jace Beleren, as: jace}, {card: Hill Giant, as: giant}]}}
play: [{cast: Shock, targets: [Sol Ring], illegal: true}, {cast: Shock}]
exactly: [{of: '(A.life, B.life, jace.counters("loyalty"), giant.damage)', are: ["(18, 20, 3, 0)", "(20, 18, 3, 0)", "(20, 20, 1, 0)", "(20, 20, 3, 2)"]}]
---
id: no-spell-targets-itself
title: A counterspell can't be turned on itself, only on the spell that turns it
source: rule 115.5
rules: ["115.5", "115.7"]
board: {A: {hand: [{card: Grizzly Bears, as: bear}, Swerve], mana: GGUR}, B: {hand: [{card: Counterspell, as: veto}], mana: UU}}
play: [{cast: veto, illegal: true}, {cast: bear, hold: true}, {cast: veto, hold: true}, {cast: Swerve, targets: [veto]}]
always: ['bear.zone == "battlefield"']
---
id: no-targets-no-fizzling
title: A spell cast with none of its optional targets is not targeted, and resolves
source: rule 115.6
rules: ["115.6"]
board: {A: {hand: [Dirgur Island Dragon], mana: UU}, B: {battlefield: [Grizzly Bears]}}
play: [{cast: Skimming Strike, hold: true}, {destroy: Grizzly Bears}]
exactly: [{of: 'count(zone="hand")', are: [0, 1]}]
---
id: change-only-one-target
title: Spellskite takes one of three targets
source: rule 115.7b
rules: ["115.7b"]
board: {A: {battlefield: [{card: Grizzly Bears, as: bear}], hand: [Seeds of Strength], mana: GW}, B: {battlefield: [{card: Spellskite, as: kite}], mana: U}}
play: [{cast: Seeds of Strength, targets: [bear, bear, bear], hold: true}, {activate: kite}]
always: [bear.power == 4 and kite.power == 1]
---
id: illegal-target-may-stay
title: In choosing new targets, one that is now illegal may be kept
source: rule 115.7d
rules: ["115.7d"]
board: {A: {hand: [Shock], mana: R}, B: {battlefield: [Grizzly Bears], hand: [Redirect], mana: UU}}
play: [{cast: Shock, targets: [Grizzly Bears], hold: true}, {destroy: Grizzly Bears, hold: true}, {cast: Redirect}]
exactly: [{of: "(A.life, B.life)", are: ["(20, 20)", "(18, 20)", "(20, 18)"]}]
---
id: new-target-spoils-no-other
title: A new target may not make an unchanged one illegal
source: rule 115.7d
rules: ["115.7d"]
cards:
  - {name: Tithe, cost: "{0}", type: Instant, text: "Target player loses 1 life. Tap target creature that player controls."}
board: {A: {hand: [Tithe]}, B: {battlefield: [{card: Grizzly Bears, as: bear}], hand: [Redirect], mana: UU}}
play: [{cast: Tithe, targets: [B, bear], hold: true}, {cast: Redirect}]
always: [B.life == 19 and bear.tapped]
---
id: division-survives-new-targets
title: New targets get the shares that the old ones had
source: rule 115.7f
rules: ["115.7f"]
board: {A: {hand: [Arc Lightning], mana: RRR}, B: {hand: [Redirect], mana: UU}}
play: [{cast: Arc Lightning, targets: [A, B], hold: true}, {cast: Redirect}]
exactly: [{of: "(A.life, B.life)", are: ["(19, 18)", "(18, 19)"]}]
---
id: mode-survives-new-targets
title: Neither new targets nor a copy can change the mode
source: rule 115.8
rules: ["115.8", "700.2f", "700.2g"]
board:
  A: {hand: [{card: Abrade, as: abrade}], battlefield: [{card: Sol Ring, as: ring}], mana: RR}
  B: {battlefield: [{card: Wall of Stone, as: wall}], hand: [Redirect, Twincast], mana: UUUU}
play: [{cast: abrade, modes: [1], hold: true}, {cast: Redirect, targets: [abrade], hold: true}, {cast: Twincast, targets: [abrade]}]
always: ['wall.damage == 6 and ring.zone == "battlefield"']
---
id: targets-are-counted-as-chosen
title: A spell that picked one creature three times does not have a single target
source: rule 115.9a
rules: ["115.9a"]
board: {A: {battlefield: [Grizzly Bears], hand: [Seeds of Strength], mana: GW}, B: {hand: [Swerve], mana: UR}}
play: [{cast: Seeds of Strength, hold: true}, {cast: Swerve, illegal: true}]
---
id: gone-target-is-ignored
title: A spell whose target has left no longer targets a permanent of yours
source: rule 115.9
rules: ["115.9", "115.9b"]
board: {A: {hand: [Shock], mana: R}, B: {battlefield: [{card: Grizzly Bears, as: bear}], hand: [Turn Aside], mana: U}}
play: [{cast: Shock, targets: [bear], hold: true}, {bounce: bear, hold: true}, {cast: Turn Aside, illegal: true}]
---
id: only-one-object-targeted
title: A spell that picked one creature three times targets only that creature
source: rule 115.9c
rules: ["115.9c"]
cards:
  - {name: Vain Elk, cost: "{1}", type: Creature — Elk, pt: 1/1, text: "Whenever you cast a spell that targets only this creature, you gain 1 life."}
board: {A: {battlefield: [{card: Vain Elk, as: elk}, {card: Grizzly Bears, as: bear}], hand: [2 Seeds of Strength], mana: GGWW}}
play: [{cast: Seeds of Strength, targets: [elk, elk, bear]}, {check: [A.life == 20]}, {cast: Seeds of Strength, targets: [elk, elk, elk]}]
always: [A.life == 21]
---
id: affecting-is-not-targeting
title: Shroud stops neither a sweeper nor a spell that says you
source: rule 115.10
rules: ["115.10", "115.10a", "115.10b"]
board: {A: {battlefield: [Ivory Mask, {card: Blastoderm, as: beast, counters: {fade: 3}}], hand: [Fumigate], mana: WWWWW}}
play: [{cast: Fumigate}]
always: ['beast.zone == "graveyard" and A.life == 21']
---
id: mode-needs-its-own-targets
title: A mode with no legal target can't be chosen, and needs none if it isn't
source: rule 700.2
rules: ["700.2", "700.2a", "700.2c", "601.2b"]
board: {A: {hand: [Abrade], mana: RR}, B: {battlefield: [{card: Sol Ring, as: ring}]}}
play: [{cast: Abrade, modes: [1], illegal: true}, {cast: Abrade}]
always: ['ring.zone == "graveyard"']
---
id: each-mode-has-its-price
title: Each chosen mode of a spree spell is paid for
source: rule 700.2h
rules: ["700.2h"]
cards:
  - {name: Spread, cost: "{0}", type: Sorcery, text: "Spree\n+ {1} — You gain 1 life.\n+ {2} — You gain 2 life.\n+ {4} — You gain 4 life."}
board: {A: {hand: [Spread], mana: CCCCC}}
play: [{cast: Spread}]
always: [A.life + A.mana() == 25]
exactly: [{of: A.life, are: [21, 22, 23, 24, 25]}]
---
id: to-play-is-to-cast-or-play
title: Leave to play exiled cards covers a land and a spell
source: rule 601.1a
rules: ["601.1a"]
board: {A: {hand: [Light Up the Stage], library: [Mountain, Shock], mana: RRR}}
play: [{cast: Light Up the Stage, using: none}, {land: Mountain}, {cast: Shock, targets: [B]}]
always: [B.life == 18]
---
id: x-can-escape-a-ban
title: Under a ban on even mana values, an X spell is cast for an odd total
source: rule 601.3a, example
rules: ["601.3a", "601.2e", "601.6"]
cards:
  - {name: Odd Warden, cost: "{9}", type: Creature — Eldrazi, pt: 9/9, text: "Your opponents can't cast spells with even mana values."}
board: {A: {hand: [Rolling Thunder], mana: RRRRRR}, B: {battlefield: [Odd Warden]}}
play: [{cast: Rolling Thunder, x: 2, illegal: true}, {cast: Rolling Thunder, hold: true}]
exactly: [{of: A.mana(), are: [1, 3]}]
---
id: x-can-earn-or-lose-flash
title: Whether an X spell may be cast early is judged with its X
source: rule 601.3b
rules: ["601.3b", "601.2e"]
cards:
  - {name: Big Clock, cost: "{1}", type: Artifact, text: "You may cast spells with mana value 4 or greater as though they had flash."}
  - {name: Small Clock, cost: "{1}", type: Artifact, text: "You may cast spells with mana value 2 or less as though they had flash."}
step: upkeep
board: {A: {battlefield: [Big Clock, Small Clock], hand: [Blaze], mana: RRRRR}}
play: [{cast: Blaze, targets: [B]}]
exactly: [{of: B.life, are: [20, 19, 17, 16]}]
---
id: flash-for-a-price
title: Rout can be cast at any time for two more
source: rule 601.3c
rules: ["601.3c"]
step: upkeep
board: {A: {hand: [Rout], mana: WWWWWWW}}
play: [{cast: Rout}]
always: [A.mana() == 0]
---
id: conditional-flash
title: A spell keeps its flash though the Desert that gave it is sacrificed for mana
source: rule 601.3d
rules: ["601.3d", "601.6a"]
cards:
  - {name: Dry Well, type: Land — Desert, text: "Sacrifice this land: Add {G}."}
step: upkeep
board: {A: {hand: [{card: Colossal Rattlewurm, as: one}, {card: Colossal Rattlewurm, as: two}], battlefield: [Dry Well], mana: GGGGGGG}}
play: [{cast: one, pay: [Dry Well]}, {cast: two, illegal: true}]
always: ['one.zone == "battlefield" and A.mana() == 4']
---
id: conditional-cascade
title: Bloodbraid Marauder has cascade on the stack, given four card types in the graveyard
source: rule 113.6e
rules: ["113.6e"]
board: {A: {hand: [Bloodbraid Marauder], graveyard: [Forest, Shock, Divination, Sol Ring], library: [{card: Memnite, as: hit}], mana: RR}}
play: [{cast: Bloodbraid Marauder}]
exactly: [{of: hit.zone, are: ['"battlefield"', '"library"']}]
---
id: unseen-card-cannot-be-picked-out
title: Leave to cast creature spells is no use for a card that nobody may look at
source: rule 601.3f
rules: ["601.3f"]
cards:
  - {name: Blind Box, cost: "{1}", type: Artifact, text: "{0}: Exile the top card of your library face down.\n{0}: Exile the top card of your library.\nYou may cast creature spells from among cards exiled with this artifact."}
board: {A: {battlefield: [Blind Box], library: [{card: Memnite, as: unseen}, {card: Memnite, as: seen}]}}
play: [{activate: Blind Box, ability: 1}, {activate: Blind Box, ability: 2}, {cast: unseen, by: A, illegal: true}, {cast: seen}]
always: ['seen.zone == "battlefield"']
---
id: later-tax-spares-the-stack
title: A tax that arrives later does nothing to a spell that is already cast
source: rule 601.8
rules: ["601.8"]
board: {A: {hand: [Shock], mana: R}, B: {hand: [Sphere of Resistance]}}
play: [{cast: Shock, targets: [B], hold: true}, {enter: Sphere of Resistance}]
always: [B.life == 18]
---
id: abilities-are-announced-like-spells
title: An activated ability gets its X, its target and its reductions as a spell does
source: rule 602.2b
rules: ["602.2b", "602.1", "602.1e"]
board: {A: {battlefield: [Training Grounds, {card: Cinder Elemental, as: cinder}], mana: RR}}
play: [{activate: cinder, targets: [B]}]
exactly: [{of: B.life, are: [20, 19, 18, 17]}]
---
id: summoning-sickness-and-haste
title: A new creature can't pay {T} until it has haste
source: rule 602.5a
rules: ["602.5a"]
board: {A: {hand: [{card: Prodigal Sorcerer, as: tim}, Fervor]}}
play: [{enter: tim}, {activate: tim, illegal: true}, {enter: Fervor}, {activate: tim, targets: [B]}]
always: [B.life == 19]
---
id: instant-timing-for-a-mana-ability
title: Lion's Eye Diamond can't be activated in the middle of paying
source: rule 602.5e
rules: ["602.5e"]
board: {A: {battlefield: ["Lion's Eye Diamond"], hand: [Shock]}}
play: [{cast: Shock, illegal: true}, {activate: "Lion's Eye Diamond"}]
always: [A.mana() == 3]
---
id: copies-in-either-order
title: Copies that one effect makes are stacked as their controller likes
source: rule 405.3
rules: ["405.3"]
cards:
  - {name: Twin Echo, cost: "{0}", type: Instant, text: "Copy two target instant spells."}
board:
  A: {hand: [{card: Shock, as: shock}, {card: Giant Growth, as: growth}, Twin Echo], mana: RG}
  B: {battlefield: [{card: Grizzly Bears, as: bear}]}
play: [{cast: shock, targets: [bear], hold: true}, {cast: growth, hold: true}, {cast: Twin Echo}]
exactly: [{of: bear.zone, are: ['"battlefield"', '"graveyard"']}]
---
id: target-of-a-delayed-effect
title: Silent Assassin picks its victim at once, and shroud that comes later is no help
source: rule 115.1c
rules: ["115.1c", "603.7c"]
cards:
  - {name: Wall Ward, cost: "{1}", type: Enchantment, text: Walls have shroud.}
board:
  A: {battlefield: [Silent Assassin, {card: Grizzly Bears, as: bear}, 4 Swamp]}
  B: {battlefield: [{card: Wall of Stone, as: wall}], hand: [Wall Ward]}
play:
  - {activate: Silent Assassin, illegal: true}
  - attack: [[bear, B]]
  - block: [[wall, bear]]
  - {activate: Silent Assassin, targets: [wall]}
  - enter: Wall Ward
  - advance: main2
always: ['wall.zone == "graveyard"']
---
id: delayed-ability-inherits-no-targets
title: A delayed ability has none of the targets of the spell that made it
source: rule 115.1d
rules: ["115.1d", "115.9a"]
cards:
  - {name: Doom Mark, cost: "{0}", type: Instant, text: "Tap target creature. Destroy that creature at the beginning of the next end step."}
board:
  A: {hand: [Doom Mark], battlefield: [Strionic Resonator, 2 Island]}
  B: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Spellskite, as: kite}, 4 Mountain], hand: [Bolt Bend]}
play:
  - {cast: Doom Mark, targets: [bear]}
  - {advance: end, hold: true}
  - {cast: Bolt Bend, illegal: true}
  - {activate: kite, hold: true}
  - {resolve: 1}
  - activate: Strionic Resonator
always: ['bear.zone == "graveyard" and kite.zone == "battlefield"']
