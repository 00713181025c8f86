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
---
id: the-later-copy-effect-wins
title: A permanent under two copy effects is the later one, and the earlier again when that ends
source: rule 613.2
rules: ["613.2", "613.2a", "613.2c", "707.1"]
board:
  A: {mana: {U: 12}, battlefield: [{card: Grizzly Bears, as: bear}, {card: Hill Giant, as: giant}, {card: Serra Angel, as: angel}], hand: [True Polymorph, Mirrorweave]}
play:
  - {cast: True Polymorph, targets: [bear, giant]}
  - {cast: Mirrorweave, targets: [angel]}
  - {check: [bear.power == 4]}
  - {advance: upkeep}
always:
  - bear.name == "Hill Giant"
---
id: a-copy-does-not-follow-its-original
title: A token copy stays as it is when its original becomes something else
source: rule 707.2b
rules: ["707.2b"]
board:
  A: {mana: {U: 9}, battlefield: [{card: Grizzly Bears, as: bear}, {card: Hill Giant, as: giant}], hand: [Cackling Counterpart, True Polymorph]}
play: [{cast: Cackling Counterpart, targets: [bear]}, {cast: True Polymorph, targets: [bear, giant]}]
always:
  - count(token=True, name="Grizzly Bears") == 1
---
id: a-countered-copy-is-gone
title: A copy of a spell that is returned to a hand ceases to exist
source: rule 707.10a
rules: ["707.10a"]
board:
  A: {mana: {R: 1, U: 6}, hand: [Shock, Twincast, Remand]}
play:
  - {cast: Shock, targets: [B], hold: true}
  - {cast: Twincast, hold: true}
  - {resolve: 1}
  - {cast: Remand, hold: true}
  - {resolve: all}
always:
  - count(zone="hand", token=True) == 0
exactly: [{of: 'count(zone="hand", name="Shock")', are: [0, 1]}]
---
id: a-copied-ability-has-the-same-source
title: A copy of a pump ability pumps the same creature, and not its namesake
source: rule 707.10b
rules: ["707.10b"]
board:
  A: {mana: BBB, battlefield: [{card: Frozen Shade, as: shade}, {card: Frozen Shade, as: other}, Lithoform Engine]}
play: [{activate: shade, hold: true}, {activate: Lithoform Engine, ability: 1}]
always:
  - other.power == 0
  - shade.power == 2
---
id: a-copy-may-keep-an-illegal-target
title: A copy may keep a target that is gone or take a legal one, but not a new illegal one
source: rule 707.10c
rules: ["707.10c"]
board:
  A: {mana: {B: 2, U: 4}, hand: [Doom Blade, Twincast]}
  B: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Hill Giant, as: giant}, {card: Walking Corpse, as: corpse}]}
play: [{cast: Doom Blade, targets: [bear], hold: true}, {exile: bear, hold: true}, {cast: Twincast}]
always:
  - corpse.zone == "battlefield"
exactly: [{of: giant.zone == "graveyard", are: [true, false]}]
---
id: casting-a-copy-is-casting
title: A copy that Isochron Scepter casts triggers prowess, and the card stays in exile
source: rule 707.12
rules: ["707.12"]
board:
  A: {mana: CC, battlefield: [{card: Monastery Swiftspear, as: monk}], hand: [{card: Isochron Scepter, as: rod}, {card: Revitalize, as: card}]}
play: [{enter: rod}, {activate: rod}]
always:
  - card.zone != "graveyard"
exactly: [{of: '(monk.power, A.life)', are: ['(1, 20)', '(2, 23)']}]
---
id: a-copy-does-not-inherit-a-choice
title: A permanent that becomes a copy has no chosen colour for its new abilities, though it had one of its own
source: rule 707.7
rules: ["707.7"]
board:
  A: {mana: UUUUUU, battlefield: [{card: Coldsteel Heart, as: heart, chosen: green}, {card: Caged Sun, as: sun, chosen: red}, {card: Grizzly Bears, as: bear}], hand: [True Polymorph]}
play: [{cast: True Polymorph, targets: [heart, sun]}]
always:
  - heart.name == "Caged Sun" and bear.power == 2
---
id: a-kicker-is-not-the-copys-kicker
title: A kicked creature that enters as a copy of another creature with kicker was not kicked for that one's ability
source: rule 707.7
rules: ["707.7", "607.2i"]
cards:
  - {name: Model, cost: "{G}", type: Creature — Elf, pt: 1/1, text: "Kicker {1}\nIf ~ was kicked, it enters with a +1/+1 counter on it.\nOther creatures enter as a copy of ~."}
board:
  A: {mana: UUUUUUU, battlefield: [Model], hand: [{card: Academy Drake, as: drake}]}
play: [{cast: drake, using: kicker}]
always:
  - drake.name == "Model" and drake.counters("+1/+1") == 0
---
id: a-copy-ends-before-untapping
title: A copy effect that lasts until its controller's next turn is over by that turn's untap step
source: rule 611.2a
rules: ["611.2a"]
board:
  A: {mana: C, battlefield: [{card: "Volrath, the Shapestealer", as: volrath, tapped: true}, {card: Colossus of Sardia, as: colossus, counters: {charge: 1}}]}
play: [{activate: volrath, targets: [colossus]}, {advance: {turn: 3, step: upkeep}}]
always:
  - not volrath.tapped
---
id: each-copy-may-be-cast-or-not
title: Of two copies that may be cast, a player may cast either, both or neither
source: rule 707.12a
rules: ["707.12a"]
cards:
  - {name: One, cost: "{W}", type: Instant, text: You gain 1 life.}
  - {name: Ten, cost: "{W}", type: Instant, text: You gain 10 life.}
  - {name: Replay, cost: "{U}", type: Sorcery, text: Exile all instant cards from your graveyard. Copy those cards. You may cast the copies without paying their mana costs.}
board:
  A: {mana: U, graveyard: [One, Ten], hand: [Replay]}
play: [{cast: Replay}]
exactly: [{of: A.life, are: [20, 21, 30, 31]}]
