# What declaring attackers and blockers sets off, and how damage is assigned

id: attacking-taps-unless-vigilant
title: Attacking taps a creature unless it has vigilance, and untapping it does not stop it
source: rule 508.1f
rules: ["508.1f", "702.20b", "506.4b", "508.1k", "703.4i"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Serra Angel, as: s}]}
play: [{attack: [[b, B], [s, B]]}, {check: [b.tapped and not s.tapped]}, {untap: b}, {tap: s}, {advance: main2}]
always: [B.life == 14]
---
id: only-creatures-attack-only-walkers-are-attacked
title: A land cannot attack, and a creature cannot be attacked
source: rule 506.3
rules: ["506.3"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Forest, as: f}]}
  B: {battlefield: [{card: Hill Giant, as: g}]}
play: [{attack: [[f, B]], illegal: true}, {attack: [[b, g]], illegal: true}]
---
id: blocking-walker-stays-attacked
title: A blocking planeswalker that stops being a creature is still attacked
source: rule 506.4d
rules: ["506.4d"]
cards:
  - {name: Marching Sage, type: Planeswalker, loyalty: 6, text: "As long as you control an artifact, this planeswalker is a 4/4 Soldier creature that's still a planeswalker."}
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}
  B: {battlefield: [{card: Marching Sage, as: s}, {card: Sol Ring, as: r}]}
play: [{attack: [[b, s], [g, s]]}, {block: [[s, g]]}, {destroy: r}, {advance: main2}]
always: ['s.counters("loyalty") == 4', g.damage == 0]
---
id: attacking-alone-is-about-the-declaration
title: Exalted sees a lone declared attacker, whatever joins it
source: rule 506.5
rules: ["506.5"]
board:
  A: {battlefield: [{card: Hero of Bladehold, as: h}, Akrasan Squire]}
play: [{attack: [[h, B]]}]
always: [h.power == 4, count(token=True) == 2]
---
id: exerting-is-optional
title: Exerting is a choice made while attacking
source: rule 508.1g
rules: ["508.1g"]
board:
  A: {battlefield: [{card: Gust Walker, as: g}]}
play: [{attack: [[g, B]]}, {advance: {turn: 3, step: upkeep}}]
exactly: [{of: "(B.life, g.tapped)", are: ["(18, False)", "(17, True)"]}]
---
id: toll-is-paid-in-full
title: Lands are tapped for a toll, and all of it must be paid
source: rule 508.1i
rules: ["508.1i", "508.1j", "508.1"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, 3 Forest]}
  B: {battlefield: [Ghostly Prison]}
play: [{attack: [[b, B], [g, B]], illegal: true}, {attack: [[b, B]]}]
always: ['count(type="land", tapped=True) == 2', not g.tapped]
---
id: toll-to-block
title: A toll to block is paid for each blocker, or the block is not made
source: rule 509.1d
rules: ["509.1d", "509.1e", "509.1f", "509.1"]
cards:
  - {name: Mire Fee, type: Enchantment, text: "Creatures can't block unless their controller pays {G} for each of those creatures."}
board:
  A: {battlefield: [{card: Craw Wurm, as: w}, Mire Fee]}
  B: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}, {card: Forest, as: f}]}
play: [{attack: [[w, B]]}, {block: [[b, w], [g, w]], illegal: true}, {block: [[b, w]]}]
always: [f.tapped]
---
id: tapping-and-attack-triggers-stack-together
title: Triggers on tapping to attack and on attacking go on the stack in either order
source: rule 508.2b
rules: ["508.2b", "508.1m"]
cards:
  - {name: Herald, type: Creature, pt: 1/1, text: "Whenever this creature becomes tapped, double your life total.\nWhenever this creature attacks, you gain 1 life."}
board:
  A: {battlefield: [{card: Herald, as: h}]}
play: [{attack: [[h, B]]}]
exactly: [{of: A.life, are: [41, 42]}]
---
id: attack-triggers-count-differently
title: Attacking is once for the player, once for each player attacked, and once for each creature
source: rule 508.3
rules: ["508.3", "508.3c", "508.3d", "508.3e"]
cards:
  - {name: Horn, type: Artifact, text: "Whenever you attack, you gain 1 life.\nWhenever you attack a player, you gain 10 life."}
  - {name: Flag, type: Artifact, text: "Whenever you attack with two or more creatures, you gain 100 life."}
players: [A, B, C, D]
board:
  A:
    battlefield: [Horn, Flag, {card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}, {card: Grizzly Bears, as: c}, {card: Grizzly Bears, as: d}]
  D: {battlefield: [{card: Jace Beleren, as: j}]}
play: [{attack: [[a, B], [b, B], [c, C], [d, j]]}]
always: [A.life == 141]
---
id: is-attacked-once
title: A player is attacked once, however many attack
source: rule 508.3b
rules: ["508.3b"]
cards:
  - {name: Bullseye, type: Enchantment — Aura, text: "Enchant player\nWhenever enchanted player is attacked, you gain 1 life."}
board:
  A: {battlefield: [{card: Bullseye, attached: B}, {card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}]}
play: [{attack: [[a, B], [b, B]]}]
always: [A.life == 21]
---
id: unblocked-is-settled-with-the-blocks
title: An attacker whose blocker is gone stays blocked, and only the other triggers as unblocked
source: rule 509.3g
rules: ["509.3g", "508.3f", "509.1h"]
cards:
  - {name: Skulker, type: Creature, pt: 2/2, text: "Whenever this creature attacks and isn't blocked, you gain 1 life."}
board:
  A: {battlefield: [{card: Skulker, as: a}, {card: Skulker, as: b}]}
  B: {battlefield: [{card: Grizzly Bears, as: x}]}
play: [{attack: [[a, B], [b, B]]}, {check: [A.life == 20]}, {block: [[x, a]]}, {destroy: x}, {advance: main2}]
always: [A.life == 21, B.life == 18]
---
id: blocks-and-blocks-a-creature
title: Blocking two attackers is one "blocks" and two of "blocks a creature"
source: rule 509.3a
rules: ["509.3a", "509.3b", "509.3", "509.1i", "509.1g"]
cards:
  - {name: Gatekeeper, type: Creature, pt: 3/9, text: "This creature can block any number of creatures.\nWhenever this creature blocks, you gain 1 life.\nWhenever this creature blocks a creature, you gain 10 life."}
board:
  A: {battlefield: [{card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}]}
  B: {battlefield: [{card: Gatekeeper, as: k}]}
play: [{attack: [[a, B], [b, B]]}, {block: [[k, a], [k, b]]}]
always: [B.life == 41]
---
id: blocker-divides-its-damage
title: A creature that blocks two divides its damage as it likes
source: rule 510.1d
rules: ["510.1d", "703.4k"]
board:
  A: {battlefield: [{card: Craw Wurm, as: a}, {card: Craw Wurm, as: b}]}
  B: {battlefield: [{card: Two-Headed Giant of Foriys, as: k}]}
play: [{attack: [[a, B], [b, B]]}, {block: [[k, a], [k, b]]}, {advance: main2}]
exactly: [{of: "(a.damage, b.damage)", are: ["(0, 0)", "(1, 3)", "(2, 2)", "(3, 1)"]}]
---
id: combat-damage-is-simultaneous
title: Two creatures kill each other, and the triggers of the damage and of the deaths share the stack
source: rule 703.4m
rules: ["703.4m", "510.3a", "510.2"]
cards:
  - {name: Martyr, type: Creature, pt: 2/2, text: "Whenever this creature deals combat damage to a creature, double your life total.\nWhen this creature dies, you gain 1 life."}
board:
  A: {battlefield: [{card: Martyr, as: m}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{attack: [[m, B]]}, {block: [[b, m]]}, {advance: main2}]
always: [b.zone == "graveyard"]
exactly: [{of: A.life, are: [41, 42]}]
---
id: each-defender-blocks-for-their-own-side
title: A player blocks only what attacks them, and a limit on blockers is counted for each
source: rule 802.4
rules: ["802.4", "802.4a", "802.4b"]
cards: [{name: Narrow Pass, type: Enchantment, text: "No more than one creature can block each combat."}]
players: [A, B, C]
board:
  A: {battlefield: [{card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}, Narrow Pass]}
  B: {battlefield: [{card: Hill Giant, as: x}]}
  C: {battlefield: [{card: Hill Giant, as: y}]}
play: [{attack: [[a, B], [b, C]]}, {block: [[x, b]], illegal: true}, {block: [[x, a], [y, b]]}]
always: [a in x.blocking and b in y.blocking]
---
id: limit-on-attacking-one-player
title: Crawlspace limits only those that attack its controller
source: rule 802.3a
rules: ["802.3a"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}, {card: Grizzly Bears, as: c}]}
  B: {battlefield: [Crawlspace]}
play: [{attack: [[a, B], [b, B], [c, B]], illegal: true}, {attack: [[a, B], [b, B], [c, C]]}]
---
id: two-must-block-gorm
title: Two of three creatures must block Gorm
source: rule 509.1c
rules: ["509.1c"]
board:
  A: {battlefield: [{card: Gorm the Great, as: g}]}
  B: {battlefield: [3 Grizzly Bears]}
play: [{attack: [[g, B]]}, {block: any}]
exactly: [{of: sum(1 for o in objects(controller=B) if g in o.blocking), are: [2, 3]}]
---
id: gorm-against-a-lure
title: With two blockers, Gorm's two requirements weigh as much as a lure's two
source: rule 509.1c
rules: ["509.1c"]
board:
  A: {battlefield: [{card: Gorm the Great, as: g}, {card: Prized Unicorn, as: u}]}
  B: {battlefield: [2 Grizzly Bears]}
play: [{attack: [[g, B], [u, B]]}, {advance: blockers}]
exactly: [{of: sum(1 for o in objects(controller=B) if g in o.blocking), are: [0, 1, 2]}]
---
id: double-strike-hits-twice
title: Double strike deals damage in both steps, and first strike kills before the blow back
source: rule 702.4b
rules: ["702.4b", "702.7b", "510.4"]
board:
  A: {battlefield: [{card: Fencing Ace, as: f}, {card: White Knight, as: k}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{attack: [[f, B], [k, B]]}, {block: [[b, k]]}, {advance: main2}]
always: [B.life == 18, k.damage == 0, b.zone == "graveyard"]
---
id: double-strike-lost-between-steps
title: A creature that loses double strike after the first step deals no more
source: rule 702.4c
rules: ["702.4c"]
cards:
  - {name: Tiring Duelist, type: Creature, pt: 2/2, text: "Double strike\nWhenever this creature deals combat damage, it loses double strike until end of turn."}
board:
  A: {battlefield: [{card: Tiring Duelist, as: d}]}
play: [{attack: [[d, B]]}, {advance: main2}]
always: [B.life == 18]
---
id: double-strike-gained-between-steps
title: A first striker that gains double strike after its blow strikes again
source: rule 702.4d
rules: ["702.4d"]
cards:
  - {name: Eager Duelist, type: Creature, pt: 2/2, text: "First strike\nWhenever this creature deals combat damage, it gains double strike until end of turn."}
board:
  A: {battlefield: [{card: Eager Duelist, as: d}]}
play: [{attack: [[d, B]]}, {advance: main2}]
always: [B.life == 16]
---
id: first-strike-gained-too-late
title: Gaining first strike after the first step does not cost a creature its damage
source: rule 702.7c
rules: ["702.7c"]
cards:
  - {name: Fencing Tutor, type: Creature, pt: 2/2, text: "First strike\nWhenever this creature deals combat damage, creatures you control gain first strike until end of turn."}
board:
  A: {battlefield: [{card: Fencing Tutor, as: k}, {card: Hill Giant, as: g}]}
play: [{attack: [[k, B], [g, B]]}, {advance: main2}]
always: [B.life == 15]
---
id: trample-with-no-blocker-left
title: A trampler whose blocker is gone assigns everything to the player
source: rule 702.19d
rules: ["702.19d"]
board:
  A: {battlefield: [{card: Colossal Dreadmaw, as: d}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{attack: [[d, B]]}, {block: [[b, d]]}, {bounce: b}, {advance: main2}]
always: [B.life == 14]
---
id: trample-does-nothing-on-defence
title: A blocker with trample deals nothing to the attacking player
source: rule 702.19a
rules: ["702.19a"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}]}
  B: {battlefield: [{card: Colossal Dreadmaw, as: d}]}
play: [{attack: [[b, B]]}, {block: [[d, b]]}, {advance: main2}]
always: [A.life == 20]
---
id: trample-over-a-planeswalker
title: Another attacker's damage counts towards the loyalty that Thrasta must assign
source: rule 702.19c, example
rules: ["702.19c"]
board:
  A: {battlefield: [{card: Memnite, as: m}, {card: "Thrasta, Tempest's Roar", as: t}]}
  B: {battlefield: [{card: Jace Beleren, as: j}]}
play: [{attack: [[t, j], [m, j]]}, {advance: main2}]
always: [j.zone == "graveyard"]
exactly: [{of: B.life, are: [15, 16, 17, 18, 19, 20]}]
---
id: trample-over-a-blocker-and-a-planeswalker
title: Thrasta owes the blocker lethal damage even when the planeswalker is already seen to
source: rule 702.19c
rules: ["702.19c", "702.19b"]
board:
  A: {battlefield: [{card: Hill Giant, as: g}, {card: "Thrasta, Tempest's Roar", as: t}]}
  B: {battlefield: [{card: Jace Beleren, as: j}, {card: Craw Wurm, as: w}]}
play: [{attack: [[t, j], [g, j]]}, {block: [[w, t]]}, {advance: main2}]
exactly: [{of: B.life, are: [17, 18, 19, 20]}]
---
id: trample-over-a-gone-planeswalker
title: With the planeswalker gone, Thrasta's damage goes to its controller
source: rule 702.19e
rules: ["702.19e"]
board:
  A: {battlefield: [{card: "Thrasta, Tempest's Roar", as: t}]}
  B: {battlefield: [{card: Jace Beleren, as: j}]}
play: [{attack: [[t, j]]}, {bounce: j}, {check: [t.attacking == None]}, {advance: main2}]
always: [B.life == 13]
---
id: band-is-blocked-as-one
title: Blocking the flier of a band blocks its swampwalker too
source: rule 702.22h, example
rules: ["702.22h", "702.22c", "508.1e", "702.22g"]
board:
  A: {battlefield: [{card: Mesa Pegasus, as: p}, {card: Bog Wraith, as: w}]}
  B: {battlefield: [{card: Giant Spider, as: s}, Swamp]}
play: [{attack: [[p, B], [w, B]]}, {block: [[s, w]], illegal: true}, {block: [[s, p]]}]
exactly: [{of: w in s.blocking, are: [true, false]}]
---
id: one-stranger-to-a-band
title: A band takes one creature without banding, and none that attacks elsewhere
source: rule 702.22c
rules: ["702.22c", "702.22d", "802.3b"]
players: [A, B, C]
board:
  A:
    battlefield: [{card: Benalish Hero, as: h}, {card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]
  B: {battlefield: [{card: Wall of Stone, as: w}]}
play: [{attack: [[h, B], [a, B], [b, B], [g, C]]}, {block: [[w, h]]}, {advance: main2}]
always: [C.life == 17]
exactly: [{of: B.life, are: [16, 18]}]
---
id: band-outlasts-banding
title: A band holds when its member loses banding
source: rule 702.22e
rules: ["702.22e"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: a}, {card: Cooperation, as: c, attached: a}, {card: Hill Giant, as: g}]}
  B: {battlefield: [{card: Wall of Stone, as: w}]}
play: [{attack: [[a, B], [g, B]]}, {destroy: c}, {block: [[w, a]]}, {advance: main2}]
exactly: [{of: B.life, are: [17, 20]}]
---
id: band-shares-the-blow
title: A blocker's damage can be spread over the band that it blocks
source: rule 702.22k
rules: ["702.22k"]
board:
  A: {battlefield: [{card: Benalish Hero, as: h}, {card: Craw Wurm, as: c}]}
  B: {battlefield: [{card: Grizzly Bears, as: b}]}
play: [{attack: [[h, B], [c, B]]}, {block: [[b, h]]}, {advance: main2}]
exactly: [{of: "(h.zone, c.damage)", are: ['("graveyard", 0)', '("graveyard", 1)', '("battlefield", 2)']}]
---
id: band-becomes-blocked-by-an-effect
title: An effect that blocks one of a band blocks them all
source: rule 702.22i
rules: ["702.22i"]
board:
  A: {battlefield: [{card: Benalish Hero, as: h}, {card: Hill Giant, as: g}]}
  B: {battlefield: [2 Plains], hand: [Curtain of Light]}
play: [{attack: [[h, B], [g, B]]}, {block: []}, {cast: Curtain of Light, targets: [h]}, {advance: main2}]
exactly: [{of: B.life, are: [17, 20]}]
---
id: removed-from-combat-and-from-the-band
title: A creature that has left combat is not blocked with its band
source: rule 702.22f
rules: ["702.22f"]
board:
  A: {battlefield: [{card: Benalish Hero, as: h}, {card: Hill Giant, as: g}]}
  B: {battlefield: [{card: Labyrinth of Skophos, as: l}, 4 Plains, {card: Wall of Stone, as: w}]}
play: [{attack: [[h, B], [g, B]]}, {activate: l, ability: 2, targets: [g]}, {block: [[w, h]]}]
always: [len(w.blocking) == 1]
---
id: rampage-is-counted-once
title: Rampage keeps its bonus when a blocker leaves, and each instance triggers
source: rule 702.23a
rules: ["702.23a", "702.23b", "702.23c"]
cards: [{name: Twice Angry, type: Creature, pt: 1/1, text: "Rampage 1\nRampage 2"}]
board:
  A: {battlefield: [{card: Twice Angry, as: t}]}
  B: {battlefield: [{card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}, {card: Grizzly Bears, as: c}]}
play: [{attack: [[t, B]]}, {block: [[a, t], [b, t], [c, t]]}, {bounce: a}]
always: [t.power == 7, t.triggered == 2]
---
id: flanking-twice
title: Each flanking shrinks a blocker that has none, and spares one that has it
source: rule 702.25a
rules: ["702.25a", "702.25b"]
board:
  A: {battlefield: [{card: Suq'Ata Lancer, as: l}, {card: Agility, attached: l}]}
  B: {battlefield: [{card: Hill Giant, as: g}, {card: Suq'Ata Lancer, as: m}]}
play: [{attack: [[l, B]]}, {block: [[g, l], [m, l]]}]
always: [g.toughness == 1, m.toughness == 2]
---
id: intimidate-lets-kin-and-artifacts-block
title: Intimidate is met by a shared colour or by an artifact
source: rule 702.13b
rules: ["702.13b"]
board:
  A: {battlefield: [{card: Bladetusk Boar, as: b}]}
  B: {battlefield: [{card: Grizzly Bears, as: x}, {card: Hill Giant, as: g}, {card: Memnite, as: m}]}
play: [{attack: [[b, B]]}, {block: [[x, b]], illegal: true}, {block: [[g, b], [m, b]]}]
---
id: reach-blocks-a-flier
title: Reach blocks a flier
source: rule 702.17b
rules: ["702.17b"]
board:
  A: {battlefield: [{card: Serra Angel, as: s}]}
  B: {battlefield: [{card: Giant Spider, as: g}, {card: Grizzly Bears, as: b}]}
play: [{attack: [[s, B]]}, {block: [[b, s]], illegal: true}, {block: [[g, s]]}]
---
id: nonbasic-landwalk
title: Nonbasic landwalk looks for a land that is not basic
source: rule 702.14a
rules: ["702.14a", "702.14c"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Dryad Sophisticate, as: a}, {card: Dryad Sophisticate, as: b}]}
  B: {battlefield: [{card: Grizzly Bears, as: x}, Forest]}
  C: {battlefield: [{card: Grizzly Bears, as: y}, Taiga]}
play: [{attack: [[a, B], [b, C]]}, {block: [[y, b]], illegal: true}, {block: [[x, a]]}]
---
id: haste-attacks-at-once
title: Only the newcomer with haste can attack
source: rule 702.10b
rules: ["702.10b"]
board:
  A: {battlefield: [{card: Raging Goblin, as: g, sick: true}, {card: Grizzly Bears, as: b, sick: true}]}
play: [{attack: [[b, B]], illegal: true}, {attack: [[g, B]]}]
---
id: attacker-that-changes-hands
title: An attacker or a planeswalker that changes hands is out of combat, even if it comes back
source: rule 506.4
rules: ["506.4"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}
  B: {battlefield: [{card: Jace Beleren, as: j}]}
play:
  - {attack: [[b, B], [g, j]]}
  - {gain_control: b, by: B}
  - {gain_control: b, by: A}
  - {gain_control: j, by: C}
  - {advance: main2}
always: [B.life == 20, 'j.counters("loyalty") == 3']
---
id: required-in-each-combat
title: A creature that must attack this turn does so in each combat
source: rule 508.1d
rules: ["508.1d"]
board:
  A: {battlefield: [{card: Serra Angel, as: s}, 5 Mountain], hand: [Into the Fray, Relentless Assault]}
play: [{cast: Into the Fray}, {cast: Relentless Assault}, {advance: end}]
always: [B.life == 12]
---
id: attacking-you-is-not-your-walker
title: A creature that attacks your planeswalker is not attacking you
source: rule 508.1b
rules: ["508.1b"]
cards: [{name: Shoo, cost: "{0}", type: Instant, text: "Destroy target creature that's attacking you."}]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Hill Giant, as: g}]}
  B: {battlefield: [{card: Jace Beleren, as: j}], hand: [Shoo]}
play: [{attack: [[b, j], [g, B]]}, {cast: Shoo}]
always: [g.zone == "graveyard"]
---
id: attacked-in-the-earlier-combat
title: Having been attacked in one combat does not count in the next
source: rule 508.6
rules: ["508.6"]
board:
  A: {battlefield: [{card: Serra Angel, as: s}], hand: [Relentless Assault], mana: RRCC}
  B: {battlefield: [{card: Jace Beleren, as: j}, 3 Plains], hand: [Warrior's Stand]}
play:
  - {cast: Relentless Assault}
  - {attack: [[s, B]]}
  - {advance: main2}
  - {attack: [[s, j]]}
  - {cast: Warrior's Stand, illegal: true}
---
id: block-triggers-stack-together
title: Triggers on paying to block and on blocking go on the stack in either order
source: rule 509.2a
rules: ["509.2a", "703.4j"]
cards:
  - {name: Sentry, type: Creature, pt: 1/9, text: "This creature can't block unless you pay 1 life.\nWhenever you lose life, double your life total.\nWhenever this creature blocks, you gain 1 life."}
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}]}
  B: {battlefield: [{card: Sentry, as: s}]}
play: [{attack: [[b, B]]}, {block: [[s, b]]}]
exactly: [{of: B.life, are: [39, 40]}]
---
id: blocked-by-an-effect-and-no-creature
title: Becoming blocked by an effect sets off bushido, and not flanking
source: rule 509.3c
rules: ["509.3c", "509.3d"]
board:
  A: {battlefield: [{card: Devoted Retainer, as: r}, {card: Agility, attached: r}]}
  B: {battlefield: [2 Plains], hand: [Curtain of Light]}
play: [{attack: [[r, B]]}, {block: []}, {cast: Curtain of Light}]
always: [r.triggered == 1 and r.power == 3]
---
id: melee-starts-over
title: Melee counts the opponents attacked in this combat only
source: rule 508.6
rules: ["508.6"]
players: [A, B, C]
board:
  A:
    battlefield: [{card: Deputized Protester, as: d}, {card: Serra Angel, as: s}]
    hand: [Relentless Assault]
    mana: RRCC
play: [{cast: Relentless Assault}, {attack: [[s, C]]}, {advance: main2}, {attack: [[d, B]]}]
always: [d.power == 3]
