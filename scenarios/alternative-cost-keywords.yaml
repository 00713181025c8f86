# Keywords that give another way to cast a card

id: awaken-animates-a-land
title: An awakened land is a hasty Elemental and still a land
source: rule 702.113a
rules: ["702.113a"]
board:
  A: {mana: UUUUUU, hand: [{card: Coastal Discovery, as: s}], battlefield: [{card: Island, as: l, tapped: true}]}
play:
  - {cast: s, using: awaken}
always:
  - l.power == 4 and l.is_a("Island") and l.is_a("Elemental") and l.has("haste") and count(zone="hand") == 2
---
id: awaken-target-only-if-paid
title: Without awaken no land is needed, and with it the spell fails if its one target goes
source: rule 702.113b
rules: ["702.113b"]
board:
  A: {mana: {U: 10}, hand: [{card: Coastal Discovery, as: s}, {card: Coastal Discovery, as: z}], battlefield: [{card: Island, as: l, tapped: true}]}
play:
  - {cast: s, using: awaken, hold: true}
  - destroy: l
  - check: count(zone="hand") == 1
  - {cast: z, using: none}
always:
  - count(zone="hand") == 2
---
id: surge-after-your-own-spell
title: Surge needs an earlier spell of your own
source: rule 702.117a
rules: ["702.117a"]
board:
  A: {mana: UUU, hand: [{card: Jwar Isle Avenger, as: s}, Ornithopter]}
  B: {mana: R, hand: [Shock]}
play:
  - {cast: Shock, targets: [A]}
  - {cast: s, illegal: true}
  - cast: Ornithopter
  - cast: s
always:
  - s.zone == "battlefield"
---
id: emerge-saves-generic-mana-only
title: Emerge takes the mana value of the creature off the generic part alone
source: rule 702.119a
rules: ["702.119a"]
board:
  A: {mana: UC, hand: [{card: Wretched Gryff, as: s}], battlefield: [{card: Grizzly Bears, as: bear}, {card: Hill Giant, as: giant}, {card: Craw Wurm, as: wurm}]}
play:
  - {cast: s, using: emerge}
exactly:
  - of: (giant.zone, wurm.zone, A.pool)
    are: ['("graveyard", "battlefield", "")', '("battlefield", "graveyard", "C")']
---
id: emerge-from-a-mana-creature
title: The creature can make mana before it is sacrificed for emerge
source: rule 702.119c
rules: ["702.119c"]
board:
  A: {mana: UUUU, hand: [{card: Wretched Gryff, as: s}], battlefield: [{card: Llanowar Elves, as: e}]}
play:
  - cast: s
always:
  - e.zone == "graveyard" and s.zone == "battlefield"
---
id: emerge-from-a-type
title: Emerge from artifact takes an artifact and no other creature
source: rule 702.119b
rules: ["702.119b"]
cards:
  - {name: Hatchling, cost: "{9}", type: Creature, pt: 1/1, text: "Emerge from artifact {2}{U}"}
board:
  A: {mana: UU, hand: [{card: Hatchling, as: s}], battlefield: [{card: Grizzly Bears, as: bear}, {card: Sol Ring, as: r, tapped: true}]}
play:
  - cast: s
always:
  - r.zone == "graveyard" and bear.zone == "battlefield"
---
id: aftermath-only-from-the-graveyard
title: The aftermath half waits for the graveyard, and is exiled even if countered
source: rule 702.127a
rules: ["702.127a"]
board:
  A: {mana: BBB, hand: [{card: Cut // Ribbons, as: h}], graveyard: [{card: Farm // Market, as: g}], battlefield: [3 Island]}
  B: {mana: UU, hand: [Counterspell]}
play:
  - {cast: Ribbons, illegal: true}
  - {cast: Market, hold: true}
  - {cast: Counterspell, targets: [g]}
always:
  - g.zone == "exile"
---
id: jump-start-exiled-when-returned
title: A jump-started spell costs a card, and is exiled in place of going to a hand
source: rule 702.133a
rules: ["702.133a"]
board:
  A: {mana: UU, hand: [{card: Grizzly Bears, as: bear}], graveyard: [{card: Radical Idea, as: s}]}
  B: {mana: UU, hand: [Remand]}
play:
  - {cast: s, hold: true}
  - {cast: Remand, targets: [s]}
always:
  - s.zone == "exile" and bear.zone == "graveyard"
---
id: spectacle-after-the-opponent-left
title: Life lost by an opponent who has left the game still allows spectacle
source: rule 702.137a
rules: ["702.137a"]
players: [A, B, C]
board:
  A: {mana: R, hand: [{card: Skewer the Critics, as: s}]}
  B: {life: 1}
play:
  - {lose_life: A, amount: 1}
  - {cast: s, illegal: true}
  - {lose_life: B, amount: 1}
  - {cast: s, targets: [C]}
always:
  - C.life == 17
---
id: escapes-with-a-counter
title: A creature that escapes has its counter, and goes back to the graveyard later
source: rule 702.138a
rules: ["702.138a", "702.138b", "702.138c"]
board:
  A: {mana: GGGGG, graveyard: [{card: Loathsome Chimera, as: s}, 3 Forest]}
play:
  - cast: s
  - check: s.power == 5 and count(zone="exile") == 3
  - destroy: s
  - enter: s
always:
  - s.power == 4
---
id: a-copy-has-not-escaped
title: A copy of an escaping spell was not cast, and so has not escaped
source: rule 702.138b
rules: ["702.138b"]
cards:
  - {name: Twin, cost: "{U}", type: Instant, text: Copy target permanent spell.}
board:
  A: {mana: {G: 6, U: 1}, hand: [Twin], graveyard: [{card: Loathsome Chimera, as: s}, 3 Forest]}
play:
  - {cast: s, hold: true}
  - {cast: Twin, targets: [s]}
always:
  - s.power == 5 and sum(each.power for each in objects(token=True)) == 4
---
id: foretell-on-your-turn-for-later
title: A foretold card is hidden at once, and can be cast only on a later turn
source: rule 702.143a
rules: ["702.143a", "702.143b"]
board:
  A: {hand: [{card: Augury Raven, as: s}], battlefield: [4 Island]}
play:
  - {activate: s, hold: true}
  - check: s.zone == "exile" and s.visible_to(A) and not s.visible_to(B)
  - {cast: s, illegal: true}
  - advance: {turn: 3, step: main1}
  - cast: s
always:
  - s.zone == "battlefield" and count(tapped=True) == 2
---
id: foretell-not-on-their-turn
title: A card cannot be foretold on the turn of another player
source: rule 702.143a
rules: ["702.143a"]
active: B
board:
  A: {mana: UU, hand: [{card: Augury Raven, as: s}]}
play:
  - {activate: s, illegal: true}
---
id: disturbed-card-keeps-its-mana-value
title: A disturbed card enters back face up, with the mana value of its front
source: rule 702.146a
rules: ["702.146a", "702.146b"]
board:
  A: {mana: UUUUU, graveyard: [{card: Galedrifter, as: s}]}
play:
  - cast: s
  - check: s.name == "Waildrifter" and s.mana_value == 4
  - destroy: s
always:
  - s.zone == "exile"
---
id: blitz-hastes-and-draws
title: A blitzed creature has haste, is sacrificed at the end step, and draws a card
source: rule 702.152a
rules: ["702.152a"]
board:
  A: {mana: GGGG, hand: [{card: Riveteers Decoy, as: s}]}
play:
  - {cast: s, using: blitz}
  - check: s.has("haste")
  - advance: end
always:
  - s.zone == "graveyard" and count(zone="hand") == 1
---
id: blitz-without-abilities
title: A blitzed creature that has lost its abilities is sacrificed with no card drawn
source: rule 702.152a
rules: ["702.152a"]
board:
  A: {mana: GGGG, hand: [{card: Riveteers Decoy, as: s}], battlefield: [Humility]}
play:
  - {cast: s, using: blitz}
  - advance: end
always:
  - s.zone == "graveyard" and count(zone="hand") == 0
---
id: prototype-until-it-leaves
title: A prototyped creature is small and coloured until it changes zones
source: rule 702.160a
rules: ["702.160a"]
board:
  A: {mana: RRR, hand: [{card: Blitz Automaton, as: s}]}
play:
  - cast: s
  - check: (s.power, s.colors, s.mana_value) == (3, "R", 3)
  - destroy: s
  - enter: s
always:
  - (s.power, s.colors, s.mana_value) == (6, "", 7)
---
id: disguise-has-ward
title: A disguised creature has ward, and turns up for its disguise cost
source: rule 702.168a
rules: ["702.168a", "702.168b", "702.168c", "702.168d"]
board:
  A: {mana: {W: 8}, hand: [{card: Defenestrated Phantom, as: s}]}
  B: {mana: R, hand: [Shock]}
play:
  - {cast: s, using: disguise}
  - {cast: Shock, targets: [s]}
  - check: s.face_down and s.power == 2 and s.damage == 0
  - turn_face_up: s
always:
  - s.power == 4 and not s.has("ward") and A.pool == ""
---
id: disguise-lost-with-abilities
title: With no disguise cost when face up, it cannot be turned up for one
source: rule 702.168d
rules: ["702.168d"]
board:
  A: {mana: {W: 8}, hand: [{card: Defenestrated Phantom, as: s}], battlefield: [Humility]}
play:
  - {cast: s, using: disguise}
  - {turn_face_up: s, illegal: true}
---
id: plot-for-a-later-main-phase
title: A plotted card is free, but only in a later main phase of its owner
source: rule 702.170a
rules: ["702.170a", "702.170b", "702.170d"]
cards:
  - {name: Schemer, cost: "{9}", type: Creature, pt: 1/1, text: "Flash\nPlot {U}"}
board:
  A: {mana: U, hand: [{card: Schemer, as: s}]}
play:
  - {activate: s, hold: true}
  - check: s.zone == "exile"
  - {cast: s, illegal: true}
  - advance: {turn: 3, step: upkeep}
  - {cast: s, illegal: true}
  - advance: main1
  - cast: s
always:
  - s.zone == "battlefield"
---
id: plot-is-no-activation
title: Plotting is a special action, which a ban on activating does not stop
source: rule 702.170b
rules: ["702.170b"]
board:
  A: {mana: UUUU, hand: [{card: Djinn of Fool's Fall, as: s}]}
  B: {battlefield: [{card: Pithing Needle, chosen: "Djinn of Fool's Fall"}]}
play:
  - activate: s
always:
  - s.zone == "exile"
---
id: freerunning-remembers-the-assassin
title: Freerunning is open after a hit by an Assassin that has since died
source: rule 702.173a
rules: ["702.173a"]
board:
  A: {hand: [{card: Eagle Vision, as: s}], battlefield: [{card: Royal Assassin, as: k}, 2 Island]}
play:
  - {damage: B, from: k, amount: 1}
  - {cast: s, illegal: true}
  - attack: [[k, B]]
  - advance: main2
  - destroy: k
  - cast: s
always:
  - count(zone="hand") == 3
---
id: harmonize-taps-up-to-one
title: Harmonize may tap a creature to save its power, and exiles the card
source: rule 702.180a
rules: ["702.180a", "702.180b"]
board:
  A: {mana: {U: 6}, graveyard: [{card: Unending Whisper, as: s}], battlefield: [{card: Grizzly Bears, as: bear}, {card: Hill Giant, as: giant, sick: true}]}
play:
  - cast: s
exactly:
  - of: (A.mana(), count(tapped=True), s.zone)
    are: ['(0, 0, "exile")', '(2, 1, "exile")', '(3, 1, "exile")']
---
id: harmonize-or-mana
title: One creature cannot be tapped both for mana and for harmonize
source: rule 702.180b
rules: ["702.180b"]
board:
  A: {mana: UUUU, graveyard: [{card: Unending Whisper, as: s}], battlefield: [Llanowar Elves]}
play:
  - {cast: s, illegal: true}
---
id: warp-and-return
title: A warped creature is exiled at the end step, and can be cast in full on a later turn
source: rule 702.185a
rules: ["702.185a"]
board:
  A: {hand: [{card: Red Tiger Mechan, as: s}], battlefield: [4 Mountain]}
play:
  - {cast: s, using: warp}
  - advance: end
  - check: s.zone == "exile"
  - advance: {turn: 3, step: main1}
  - {cast: s, using: warp, illegal: true}
  - cast: s
  - advance: end
always:
  - s.zone == "battlefield" and count(tapped=True) == 4
---
id: mayhem-after-a-discard
title: Mayhem is for the card that was discarded this turn, and no other
source: rule 702.187a
rules: ["702.187a", "702.187b"]
board:
  A: {mana: BRRRR, hand: [{card: Spider-Islanders, as: s}, One with Nothing], graveyard: [{card: Spider-Islanders, as: z}]}
play:
  - cast: One with Nothing
  - {cast: z, illegal: true}
  - cast: s
  - check: s.zone == "battlefield"
  - destroy: s
  - {cast: s, illegal: true}
---
id: web-slinging-with-a-mana-creature
title: A creature tapped for the mana can be the one that web-slinging returns
source: rule 702.188a
rules: ["702.188a"]
board:
  A: {hand: [{card: "Spider-Man, Web-Slinger", as: s}], battlefield: [{card: Birds of Paradise, as: b}, {card: Grizzly Bears, as: bear}]}
play:
  - cast: s
always:
  - b.zone == "hand" and s.zone == "battlefield"
