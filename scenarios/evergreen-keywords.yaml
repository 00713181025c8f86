# Keywords that do their work outside combat as well

id: deathtouch-and-lifelink-from-the-stack
title: A spell with deathtouch and lifelink kills and gains life
source: rule 702.2d
rules: ["702.2d", "702.15d", "702.15b"]
cards: [{name: Leech Lens, type: Artifact, text: "Instant spells you control have lifelink."}]
board:
  A: {battlefield: [Pestilent Spirit, Leech Lens], hand: [Shock], mana: R}
  B: {battlefield: [{card: Craw Wurm, as: w}]}
play: [{cast: Shock, targets: [w], hold: true}, {resolve: 1}]
always: [w.zone == "graveyard", A.life == 22]
---
id: lifelink-twice-is-once
title: Two instances of lifelink gain life once
source: rule 702.15f
rules: ["702.15f"]
board:
  A: {battlefield: [{card: Child of Night, as: c}, {card: Lifelink, attached: c}]}
play: [{attack: [[c, B]]}, {advance: main2}]
always: [A.life == 22]
---
id: double-strike-twice-is-once
title: Several instances of double strike make two blows
source: rule 702.4e
rules: ["702.4e", "702.7d"]
for_all: {n: 0..}
board:
  A: {battlefield: [{card: Fencing Ace, as: f}, {card: Fireshrieker, attached: f}, {card: Knighthood, count: n}]}
play: [{attack: [[f, B]]}, {advance: main2}]
always: [B.life == 18]
---
id: two-enchant-abilities
title: An Aura with two enchant abilities needs a target that fits both
source: rule 702.5c
rules: ["702.5c"]
cards: [{name: Picky Charm, cost: "{0}", type: Enchantment — Aura, text: "Enchant creature\nEnchant artifact"}]
board:
  A:
    battlefield: [{card: Grizzly Bears, as: b}, {card: Sol Ring, as: r}, {card: Memnite, as: m}]
    hand: [{card: Picky Charm, as: c}]
play: [{cast: c, targets: [b], illegal: true}, {cast: c, targets: [r], illegal: true}, {cast: c}]
always: [c.attached_to == m]
---
id: curse-goes-on-a-player
title: An Aura for players cannot target a permanent
source: rule 702.5d
rules: ["702.5d"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}], hand: [{card: Curse of the Pierced Heart, as: c}], mana: RR}
play: [{cast: c, targets: [b], illegal: true}, {cast: c}]
exactly: [{of: c.attached_to, are: [A, B]}]
---
id: equip-with-a-quality
title: The cheap equip takes only a legend, and the other takes anything
source: rule 702.6c
rules: ["702.6c", "702.6d"]
board:
  A: {battlefield: [{card: Blackblade Reforged, as: s}, {card: Grizzly Bears, as: b}], mana: CCCCCCC}
play: [{activate: s, ability: 1, illegal: true}, {activate: s, ability: 2}]
always: [s.attached_to == b, A.mana() == 0]
---
id: flash-on-their-turn
title: A creature with flash is cast on the other player's turn
source: rule 702.8a
rules: ["702.8a"]
board:
  B: {hand: [{card: Ashcoat Bear, as: a}, {card: Grizzly Bears, as: b}], mana: GG}
play: [{cast: b, illegal: true}, {cast: a}]
always: [a.zone == "battlefield"]
---
id: player-with-hexproof
title: A player with hexproof is a target only for their own spells
source: rule 702.11c
rules: ["702.11c"]
board:
  A: {hand: [{card: Shock, as: a}], mana: R}
  B: {battlefield: [Leyline of Sanctity], hand: [{card: Shock, as: b}], mana: R}
play: [{cast: a, targets: [B], illegal: true}, {cast: b, targets: [B]}]
always: [B.life == 18]
---
id: hexproof-from-blue
title: Hexproof from blue stops only blue, and goes when hexproof is lost
source: rule 702.11d
rules: ["702.11d", "702.11e"]
board:
  A: {battlefield: [{card: Shadowspear, as: s}], hand: [Unsummon, Shock], mana: UURC}
  B: {battlefield: [{card: Sporeweb Weaver, as: w}]}
play:
  - {cast: Shock, targets: [w]}
  - {cast: Unsummon, targets: [w], illegal: true}
  - {activate: s, ability: 1}
  - {cast: Unsummon, targets: [w]}
always: [w.zone == "hand"]
---
id: protection-from-two-colours
title: Protection from two colours works against each
source: rule 702.16g
rules: ["702.16g", "702.16a"]
board:
  A: {hand: [Shock, Disfigure, Unsummon], mana: UBR}
  B: {battlefield: [{card: Auriok Champion, as: c}]}
play:
  - {cast: Shock, targets: [c], illegal: true}
  - {cast: Disfigure, targets: [c], illegal: true}
  - {cast: Unsummon, targets: [c]}
---
id: protection-from-each-colour
title: Protection from each colour leaves colourless sources alone
source: rule 702.16h
rules: ["702.16h"]
board:
  A: {battlefield: [{card: Rod of Ruin, as: r}], hand: [Shock], mana: RCCC}
  B: {battlefield: [{card: Iridescent Angel, as: a}]}
play: [{cast: Shock, targets: [a], illegal: true}, {activate: r, targets: [a]}]
always: [a.damage == 1]
---
id: protection-sheds-equipment
title: Equipment falls off a creature that gains protection from artifacts
source: rule 702.16d
rules: ["702.16d"]
cards:
  - {name: Rust Ward, cost: "{0}", type: Instant, text: "Target creature gains protection from artifacts until end of turn."}
board:
  A: {battlefield: [{card: Grizzly Bears, as: b}, {card: Shuko, as: s, attached: b}], hand: [Rust Ward]}
play: [{cast: Rust Ward}]
always: [s.zone == "battlefield" and s.attached_to == None]
---
id: ward-aura-stays-for-its-own-protection
title: White Ward stays despite its own protection, but not despite another
source: rule 702.16n
rules: ["702.16n"]
board:
  A:
    battlefield: [{card: Grizzly Bears, as: b}, {card: White Ward, as: w, attached: b}, {card: Holy Strength, as: h, attached: b}]
    hand: [{card: Absolute Law, as: l}, {card: Pure Thought, as: p}]
cards: [{name: Pure Thought, type: Enchantment, text: "All creatures have protection from white."}]
play: [{enter: l}, {check: [w.attached_to == b and h.zone == "graveyard"]}, {enter: p}]
always: [w.zone == "graveyard"]
---
id: ward-taxes-only-opponents
title: Ward counters an opponent's spell unless it is paid for
source: rule 702.21a
rules: ["702.21a"]
board:
  A: {hand: [Shock], mana: RCC}
  B: {battlefield: [{card: Tomakul Honor Guard, as: g}], hand: [Giant Growth], mana: G}
play: [{cast: Giant Growth}, {cast: Shock, targets: [g]}]
always: [g.power == 6]
exactly: [{of: "(g.damage, A.mana())", are: ["(0, 2)", "(2, 0)"]}]
---
id: cumulative-upkeep-of-either-colour
title: Each age counter is paid for with either colour, all or nothing
source: rule 702.24a, example
rules: ["702.24a"]
cards: [{name: Fickle Sprite, type: Creature, pt: 1/1, text: "Cumulative upkeep {W} or {U}"}]
active: B
step: end
board:
  A: {battlefield: [{card: Fickle Sprite, as: s, counters: {age: 2}}, 3 Plains, 3 Island]}
play: [{advance: upkeep}]
always: ['(s.zone == "battlefield") == (count(tapped=True) == 3)']
exactly: [{of: '(count(name="Plains", tapped=True), count(tapped=True))', are: ["(0, 0)", "(0, 3)", "(1, 3)", "(2, 3)", "(3, 3)"]}]
---
id: cumulative-upkeep-of-sacrifices
title: Two age counters take two different creatures, or none
source: rule 702.24a, example 2
rules: ["702.24a"]
active: B
step: end
board:
  A: {battlefield: [{card: Phyrexian Soulgorger, as: s, counters: {age: 1}}, 2 Grizzly Bears]}
play: [{advance: upkeep}]
exactly: [{of: '(s.zone, count(name="Grizzly Bears"))', are: ['("battlefield", 0)', '("graveyard", 1)', '("graveyard", 2)']}]
---
id: protection-from-a-type-in-any-zone
title: Protection from creatures stops the ability of a creature card that was cycled
source: rule 702.16a
rules: ["702.16a", "702.16b"]
board:
  A: {hand: [{card: Gempalm Incinerator, as: g}], battlefield: [{card: Raging Goblin, as: r}], mana: RR}
  B: {battlefield: [{card: Beloved Chaplain, as: c}]}
play: [{activate: g}]
always: [c.zone == "battlefield"]
possible: [r.zone == "graveyard"]
---
id: protection-sheds-a-curse
title: A Curse falls off a player who gains protection from everything
source: rule 702.16c
rules: ["702.16c", "702.16j"]
board:
  A: {battlefield: [{card: Curse of the Pierced Heart, as: c, attached: B}]}
  B: {battlefield: [{card: The Stasis Coffin, as: s}], mana: CC}
play: [{activate: s}]
always: [c.zone == "graveyard"]
---
id: ward-once-for-one-spell
title: A spell that targets a creature three times sets off its ward once
source: rule 702.21a
rules: ["702.21a"]
board:
  A: {hand: [Seeds of Strength], mana: WG}
  B: {battlefield: [{card: Tomakul Honor Guard, as: g}]}
play: [{cast: Seeds of Strength}]
always: [g.triggered == 1, g.power == 3]
---
id: ward-is-priced-on-resolution
title: A ward that asks for life equal to power reads it on resolution
source: rule 702.21b
rules: ["702.21b"]
board:
  A: {hand: [Shock], mana: R}
  B: {battlefield: [{card: Phyrexian Fleshgorger, as: f}], hand: [Giant Growth], mana: G}
play: [{cast: Shock, targets: [f], hold: true}, {cast: Giant Growth}]
exactly: [{of: A.life, are: [10, 20]}]
---
id: flash-from-the-graveyard
title: Flash works wherever the card can be cast from
source: rule 702.8a
rules: ["702.8a"]
cards:
  - {name: Quick Ghoul, cost: "{0}", type: Creature, pt: 1/1, text: "Flash\nYou may cast this card from your graveyard."}
board:
  B: {graveyard: [{card: Quick Ghoul, as: q}]}
play: [{cast: q}]
always: [q.zone == "battlefield"]
---
id: land-with-flash
title: A land with flash can be played in its owner's combat
source: rule 702.8a
rules: ["702.8a"]
step: begin_combat
cards: [{name: Sudden Moor, type: Land, text: Flash}]
board:
  A: {hand: [{card: Sudden Moor, as: d}]}
play: [{land: d}]
always: [d.zone == "battlefield"]
---
id: cumulative-upkeep-of-a-stolen-permanent
title: A permanent that changes hands in response is not sacrificed for its upkeep
source: rule 702.24a
rules: ["702.24a", "701.21a"]
active: B
step: end
board:
  A: {battlefield: [{card: Gallowbraid, as: g}]}
play: [{advance: upkeep, hold: true}, {gain_control: g, by: B}]
always: [g.zone == "battlefield"]
