# The printed card, its copiable values and the object as it now is (613.2, 707)

id: bestowed-becomes-a-copy
title: A bestowed Aura that becomes a copy of something else is still a bestowed Aura
source: rule 702.103b
rules: ["702.103b", "613.1"]
board:
  A:
    battlefield:
    - {card: Hill Giant, as: h}
    - Liquimetal Coating
    - {card: Ornithopter, as: o}
    hand:
    - {card: Nyxborn Rollicker, as: d}
    - True Polymorph
    mana: RRUUUUUU
play:
- cast: d
  using: bestow
  targets: [h]
- activate: Liquimetal Coating
  targets: [d]
- cast: True Polymorph
  targets: [d, o]
always: [d.is_a("aura") and d.attached_to == h]
---
id: bestowed-copy-falls-off
title: A bestowed Aura that copied an Ornithopter is that creature once its host is gone
source: rule 702.103f
rules: ["702.103f", "707.2", "613.1a"]
board:
  A:
    mana: RRUUUUUU
    battlefield: [{card: Hill Giant, as: giant}, Liquimetal Coating, {card: Ornithopter, as: thopter}]
    hand: [{card: Nyxborn Rollicker, as: satyr}, True Polymorph]
play:
  - {cast: satyr, using: bestow, targets: [giant]}
  - {activate: Liquimetal Coating, targets: [satyr]}
  - {cast: True Polymorph, targets: [satyr, thopter]}
  - destroy: giant
always: [satyr.is_a("creature") and not satyr.is_a("aura") and satyr.toughness == 2]
---
id: bestow-keeps-the-timestamp-of-the-spell
title: Moving a bestowed Aura does not undo the artifact type that it was given since it was cast
source: rule 702.103b
rules: ["702.103b", "613.7"]
board:
  A:
    mana: RRUU
    battlefield: [{card: Hill Giant, as: giant}, Liquimetal Coating, {card: Ornithopter, as: thopter}]
    hand: [{card: Nyxborn Rollicker, as: satyr}, Aura Finesse]
play:
  - {cast: satyr, using: bestow, targets: [giant]}
  - {activate: Liquimetal Coating, targets: [satyr]}
  - {cast: Aura Finesse, targets: [satyr, thopter]}
always: [satyr.attached_to == thopter and satyr.is_a("artifact")]
---
id: a-copy-effect-gives-the-name-in-its-text
title: A Clone that uses the ability of Lazav is named Lazav, not Clone
source: rule 707.9b
rules: ["707.9b"]
board:
  A: {mana: UUUU, hand: [{card: Clone, as: clone}]}
  B: {battlefield: ["Lazav, Dimir Mastermind", {card: Hill Giant, as: giant}]}
play: [{cast: clone}, {destroy: giant}]
possible: ['clone.name == "Lazav, Dimir Mastermind" and clone.is_a("giant")']
never: [clone.name == "Clone" and clone.zone == "battlefield"]
---
id: manifest-reads-the-copy
title: A manifested land cannot be turned face up, whatever it is copying
source: rule 701.40b
rules: ["701.40b"]
board:
  A:
    battlefield:
    - {card: Forest, face_down: manifest, as: f}
    - {card: Grizzly Bears, as: b}
    hand: [Mirrorweave]
    mana: WWWWGG
play:
- cast: Mirrorweave
  targets: [b]
- {turn_face_up: f, illegal: true}
always: [f.face_down]
---
id: manifest-costs-what-the-card-costs
title: A manifested creature that copies another turns up for its own card's cost, and is then the copy
source: rule 701.40b
rules: ["701.40b", "708.10", "613.2b"]
board:
  A:
    mana: WWWWG
    battlefield: [{card: Llanowar Elves, face_down: manifest, as: elf}, {card: Hill Giant, as: giant}]
    hand: [Mirrorweave]
play: [{cast: Mirrorweave, targets: [giant]}, {check: [elf.power == 2]}, {turn_face_up: elf}]
always: [elf.name == "Hill Giant"]
---
id: manifested-instant-that-copies-a-morph
title: A manifested instant stays face down even when it has copied a creature with morph
source: rule 701.40g
rules: ["701.40g"]
board:
  A:
    mana: WWWWG
    battlefield: [{card: Shock, face_down: manifest, as: shock}, {card: Branchsnap Lorian, as: lorian}]
    hand: [Mirrorweave]
play: [{cast: Mirrorweave, targets: [lorian]}, {turn_face_up: shock}]
always: [shock.face_down]
