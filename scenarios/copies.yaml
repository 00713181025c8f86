# Copies of permanents and spells (707)

id: clone-of-an-animated-staff
title: A Clone of an animated Chimeric Staff is a plain artifact that can animate itself
source: rule 707.2, example
rules: ["707.2"]
board:
  A: {mana: UUUUUUUUUUU, battlefield: [{card: Chimeric Staff, as: staff}], hand: [{card: Clone, as: clone}]}
play:
  - {activate: staff, x: 5}
  - cast: clone
  - check:
      - not clone.is_a("Creature") or clone.zone == "graveyard"
  - {activate: clone, x: 2}
always:
  - clone.name == "Chimeric Staff" and clone.power == 2
---
id: clone-of-a-morph
title: A Clone of a face-down creature is a face-up blank 2/2 that cannot unmorph
source: rule 707.2, example 2
rules: ["707.2", "708.2"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: UUUUBBBB, hand: [{card: Clone, as: clone}]}
  q: {battlefield: [{card: Grinning Demon, face_down: morph}]}
play:
  - cast: clone
  - {turn_face_up: clone, illegal: true}
always:
  - not clone.face_down
exactly:
  - of: (clone.name, clone.power, clone.colors)
    are: ['("", 2, "")', '("Clone", 0, "U")']
---
id: face-down-copy-has-the-new-morph
title: A face-down creature that copies Branchsnap Lorian stays blank, and turns up for one green
source: rule 707.3, example 3
rules: ["707.3", "708.10"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
cards:
  - name: Borrow Shape
    cost: "{U}"
    type: Instant
    text: "Target colorless creature becomes a copy of target creature an opponent controls until end of turn."
board:
  p: {mana: UG, battlefield: [{card: Grinning Demon, as: demon, face_down: morph}], hand: [Borrow Shape]}
  q: {battlefield: [{card: Branchsnap Lorian, as: tree}]}
play:
  - {cast: Borrow Shape, targets: [demon, tree]}
  - check:
      - (demon.name, demon.power) == ("", 2)
  - turn_face_up: demon
always:
  - demon.name == "Branchsnap Lorian" and demon.power == 4
---
id: face-down-copy-loses-its-morph
title: A face-down creature that copies one without morph cannot be turned up
source: rule 707.3, example 4
rules: ["707.3", "708.10"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
cards:
  - name: Borrow Shape
    cost: "{U}"
    type: Instant
    text: "Target colorless creature becomes a copy of target creature an opponent controls until end of turn."
board:
  p: {mana: UBBBB, battlefield: [{card: Grinning Demon, as: demon, face_down: morph}], hand: [Borrow Shape]}
  q: {battlefield: [{card: Wandering Ones, as: spirit}]}
play:
  - {cast: Borrow Shape, targets: [demon, spirit]}
  - {turn_face_up: demon, illegal: true}
always:
  - (demon.name, demon.power) == ("", 2)
---
id: new-shape-keeps-the-pump
title: Unstable Shapeshifter keeps Giant Growth as it becomes something else
source: rule 707.4, example
rules: ["707.4"]
board:
  A: {mana: G, battlefield: [{card: Unstable Shapeshifter, as: shifter}], hand: [Giant Growth, Craw Wurm]}
play:
  - {cast: Giant Growth, targets: [shifter]}
  - enter: Craw Wurm
always:
  - (shifter.name, shifter.power, shifter.toughness) == ("Craw Wurm", 9, 7)
---
id: clone-enters-as-the-original-would
title: A Clone of Skyshroud Behemoth enters tapped with two fade counters
source: rule 707.5, example
rules: ["707.5"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: UUUU, hand: [{card: Clone, as: clone}]}
  q: {battlefield: [Skyshroud Behemoth]}
play:
  - cast: clone
exactly:
  - of: (clone.zone, clone.tapped, clone.counters("fade"))
    are: ['("battlefield", True, 2)', '("graveyard", False, 0)']
---
id: clone-gets-the-enters-trigger
title: A Clone of Wall of Omens draws its controller a card
source: rule 707.5, example 2
rules: ["707.5"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: UUUU, hand: [{card: Clone, as: clone}]}
  q: {battlefield: [Wall of Omens]}
play:
  - cast: clone
exactly:
  - of: (clone.name, count(zone="hand", owner=p))
    are: ['("Wall of Omens", 1)', '("Clone", 0)']
---
id: clone-chooses-afresh
title: A Clone of Adaptive Automaton picks its own creature type
source: rule 707.6, example
rules: ["707.6"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: UUUU, battlefield: [{card: Grizzly Bears, as: bear}], hand: [{card: Clone, as: clone}]}
  q: {battlefield: [{card: Adaptive Automaton, chosen: Goblin}]}
play:
  - cast: clone
possible:
  - clone.name == "Adaptive Automaton" and bear.power == 3 and not clone.is_a("Goblin")
---
id: token-copy-has-both-faces
title: A token copy of a double-faced permanent can transform
source: rule 707.8a, example
rules: ["707.8a"]
board:
  A:
    mana: UUUGG
    battlefield: [{card: Village Ironsmith, as: smith}]
    hand: [Cackling Counterpart, Moonmist]
play:
  - {cast: Cackling Counterpart, targets: [smith]}
  - cast: Moonmist
always:
  - count(name="Ironfang", token=True) == 1
---
id: token-copy-of-a-clone-has-one-face
title: A token copy of a Clone cannot transform, whatever the Clone copies
source: rule 707.8a, example 2
rules: ["707.8a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: UUUGG, hand: [{card: Clone, as: clone}, Cackling Counterpart, Moonmist]}
  q: {battlefield: [{card: Village Ironsmith, as: smith}]}
play:
  - enter: clone
  - {cast: Cackling Counterpart, targets: [clone]}
  - cast: Moonmist
always:
  - smith.name == "Ironfang" and count(name="Village Ironsmith", token=True) == 1
---
id: gained-ability-is-copied-too
title: A copy of a reshaped Unstable Shapeshifter goes on shifting
source: rule 707.9a, example
rules: ["707.9a"]
board:
  A:
    mana: UUU
    battlefield: [{card: Unstable Shapeshifter, as: shifter}]
    hand: [Grizzly Bears, Cackling Counterpart, Craw Wurm]
play:
  - enter: Grizzly Bears
  - {cast: Cackling Counterpart, targets: [shifter]}
  - enter: Craw Wurm
always:
  - count(name="Craw Wurm", token=True) == 1
---
id: exception-is-copiable
title: Copy Artifact as Juggernaut is an enchantment too, and so is a copy of it
source: rule 707.9b, example
rules: ["707.9b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: UUUUU, hand: [{card: Copy Artifact, as: copy}, Cackling Counterpart]}
  q: {battlefield: [Juggernaut]}
play:
  - cast: copy
  - {cast: Cackling Counterpart, targets: [copy]}
always:
  - count(name="Juggernaut", controller=p) == 2
  - all(o.is_a("Artifact") and o.is_a("Creature") and o.is_a("Enchantment") for o in objects(controller=p))
---
id: fixed-size-drops-the-defining-ability
title: Quicksilver Gargantuan copying Maro is 7/7 whatever the hand holds
source: rule 707.9d, example
rules: ["707.9d"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {hand: [{card: Quicksilver Gargantuan, as: giant}]}
  q: {battlefield: [Maro], hand: [Forest]}
play:
  - enter: giant
exactly:
  - of: (giant.name, giant.power, giant.toughness)
    are: ['("Maro", 7, 7)', '("Quicksilver Gargantuan", 7, 7)']
---
id: added-types-keep-changeling
title: Glasspool Mimic only adds types, so it keeps a changeling's
source: rule 707.9d, example 2
rules: ["707.9d"]
board:
  A: {mana: UUU, battlefield: [Chameleon Colossus], hand: [{card: Glasspool Mimic, as: mimic}]}
play:
  - cast: mimic
exactly:
  - of: (mimic.zone, mimic.has("changeling"), mimic.is_a("Goat"))
    are: ['("battlefield", True, True)', '("graveyard", False, False)']
---
id: spell-copy-keeps-the-mode
title: A copy of Healing Salve has the same mode, though it may have another target
source: rule 707.10, example
rules: ["707.10"]
board:
  A: {mana: W, hand: [{card: Healing Salve, as: salve}]}
  B: {mana: UU, hand: [Twincast]}
play:
  - {cast: salve, targets: [A], modes: [1], hold: true}
  - {cast: Twincast, targets: [salve]}
exactly:
  - of: (A.life, B.life)
    are: ["(26, 20)", "(23, 23)"]
---
id: spell-copy-remembers-the-sacrifice
title: A copy of Fling deals the power of the creature that paid for the original
source: rule 707.10, example 2
rules: ["707.10"]
for_all: {k: 0..}
board:
  A:
    life: k + 20
    mana: RRUU
    battlefield: [{card: Grizzly Bears, counters: {"+1/+1": k}}]
    hand: [{card: Fling, as: fling}, Twincast]
  B: {life: 2 * k + 20}
play:
  - {cast: fling, targets: [B], hold: true}
  - {cast: Twincast, targets: [fling]}
exactly:
  - of: B.life
    are: [16, k + 18]
---
id: no-mana-was-spent-on-a-copy
title: A copy of a spell gets nothing for the mana spent on the original
source: rule 707.10, example 3
rules: ["707.10"]
cards:
  - name: Green Dawn
    cost: "{1}"
    type: Sorcery
    text: "You gain 1 life. If {G} was spent to cast this spell, you gain 10 life."
board:
  A: {mana: G, hand: [{card: Green Dawn, as: dawn}]}
  B: {mana: UU, hand: [Twincast]}
play:
  - {cast: dawn, hold: true}
  - {cast: Twincast, targets: [dawn]}
always:
  - (A.life, B.life) == (31, 21)
---
id: own-name-means-this-object
title: An ability borrowed from Olivia Voldaren puts its counter on the borrower, even after it changes again
source: rule 707.11, example
rules: ["201.5b", "707.11"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: RR, battlefield: [{card: Unstable Shapeshifter, as: shifter}], hand: [Craw Wurm]}
  q: {hand: [{card: Olivia Voldaren, as: olivia}]}
play:
  - enter: olivia
  - {activate: shifter, targets: [olivia], hold: true}
  - enter: Craw Wurm
always:
  - shifter.name == "Craw Wurm" and shifter.counters("+1/+1") == 1
  - olivia.damage == 1 and olivia.counters("+1/+1") == 0
---
id: copied-choice-was-never-made
title: A creature that becomes a copy of Adaptive Automaton has no chosen type and helps nobody
source: rule 607.5a, example
rules: ["607.5a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [{card: Unstable Shapeshifter, as: shifter}, {card: Grizzly Bears, as: bear}]}
  q: {hand: [Adaptive Automaton]}
play:
  - enter: Adaptive Automaton
always:
  - shifter.name == "Adaptive Automaton" and bear.power == 2 and not shifter.is_a("Bear")
---
id: clone-cannot-transform
title: A Clone of a double-faced creature stays as it is when told to transform
source: rule 712.9, example
rules: ["712.9"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: GG, hand: [{card: Clone, as: clone}, Moonmist]}
  q: {battlefield: [{card: Village Ironsmith, as: smith}]}
play:
  - enter: clone
  - cast: Moonmist
always:
  - smith.name == "Ironfang"
exactly:
  - of: clone.name
    are: ['"Village Ironsmith"', '"Clone"']
---
id: transforming-under-a-copy-effect
title: A double-faced card turns over beneath a copy effect, which shows when the effect ends
source: rule 712.9, example 2
rules: ["712.9"]
board:
  A:
    mana: UUUUGG
    battlefield: [{card: Village Ironsmith, as: smith}, {card: Elite Vanguard, as: soldier}]
    hand: [Mirrorweave, Moonmist]
play:
  - {cast: Mirrorweave, targets: [soldier]}
  - cast: Moonmist
  - check:
      - smith.name == "Elite Vanguard"
  - {advance: upkeep, hold: true}
  - check:
      - smith.name == "Ironfang"
---
id: clone-of-a-token-is-a-card
title: A Clone of a token has the token's name and size, and is no token
source: Clone ruling of 2007-07-15
rules: ["707.2"]
board:
  A: {mana: GGGUUUU, hand: [Call of the Herd, {card: Clone, as: clone}]}
play:
  - cast: Call of the Herd
  - cast: clone
exactly:
  - of: (clone.name, clone.power, clone.token)
    are: ['("Elephant Token", 3, False)', '("Clone", 0, False)']
---
id: clone-has-no-x
title: A Clone of Walking Ballista has X of zero, and so no counters
source: Clone ruling of 2009-10-01
rules: ["107.3g", "707.2"]
for_all: {k: 1..}
board:
  A: {mana: UUUU, battlefield: [Glorious Anthem], hand: [{card: Clone, as: clone}]}
  B: {battlefield: [{card: Walking Ballista, counters: {"+1/+1": k}}]}
play:
  - cast: clone
exactly:
  - of: (clone.name, clone.mana_value, clone.counters("+1/+1"))
    are: ['("Walking Ballista", 0, 0)', '("Clone", 4, 0)']
---
id: image-passes-on-its-weakness
title: A Clone of Phantasmal Image is an Illusion that dies to being targeted
source: Phantasmal Image ruling of 2017-03-14
rules: ["707.9a", "707.9b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: G, hand: [{card: Phantasmal Image, as: image}, {card: Clone, as: clone}, Giant Growth]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - enter: image
  - destroy: bear
  - enter: clone
  - {cast: Giant Growth, targets: [clone]}
always:
  - clone.zone == "graveyard" and image.is_a("Illusion") and image.is_a("Bear")
---
id: spark-double-dodges-the-legend-rule
title: Spark Double and a copy of it both live beside the legend
source: Spark Double ruling of 2019-05-03
rules: ["704.5j", "707.9b"]
board:
  A:
    mana: UUU
    battlefield: ["Isamaru, Hound of Konda"]
    hand: [{card: Spark Double, as: double}, Cackling Counterpart]
play:
  - enter: double
  - {cast: Cackling Counterpart, targets: [double]}
always:
  - count(name="Isamaru, Hound of Konda") == 3 and count(type="Legendary") == 1
---
id: counterpart-triggers-on-entering
title: A token copy of Kitchen Finks gains life and has none of the original's counters
source: Cackling Counterpart ruling of 2017-03-14
rules: ["707.5"]
board:
  A:
    mana: UUU
    battlefield: [{card: Kitchen Finks, as: finks, counters: {"-1/-1": 1}}]
    hand: [Cackling Counterpart]
play:
  - {cast: Cackling Counterpart, targets: [finks]}
always:
  - A.life == 22 and sum(t.power for t in objects(token=True)) == 3
---
id: kiki-copies-with-x-zero
title: Kiki-Jiki's copy of Walking Ballista dies at once
source: Kiki-Jiki, Mirror Breaker ruling of 2021-03-19
rules: ["107.3g"]
for_all: {k: 1..}
board:
  A:
    battlefield:
      - {card: "Kiki-Jiki, Mirror Breaker", as: kiki}
      - {card: Walking Ballista, as: gun, counters: {"+1/+1": k}}
      - Soul Warden
play:
  - {activate: kiki, targets: [gun]}
always:
  - count(token=True) == 0 and A.life == 21
---
id: copy-speaks-to-its-controller
title: The copy of a spell draws cards for whoever made the copy
source: Twincast ruling of 2009-10-01
rules: ["109.5", "707.10"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: UUU, hand: [Divination]}
  q: {mana: UU, hand: [Twincast]}
play:
  - {cast: Divination, hold: true}
  - cast: Twincast
always:
  - count(zone="hand", owner=p) == count(zone="hand", owner=q) == 2
---
id: copy-is-kicked-too
title: The copy of a kicked Burst Lightning is kicked
source: Twincast ruling of 2005-06-01
rules: ["707.10"]
board:
  A: {mana: RRRRRUU, hand: [Burst Lightning, Twincast]}
play:
  - {cast: Burst Lightning, targets: [B], using: kicker, hold: true}
  - cast: Twincast
exactly:
  - of: (A.life, B.life)
    are: ["(20, 12)", "(16, 16)"]
---
id: second-copy-effect-drops-the-counters
title: Altered Ego that copies a blank Clone and then copies again gets no counters
source: rule 707.9e, example
rules: ["707.9e"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: GUUUUU, battlefield: [Glorious Anthem, Clone], hand: [{card: Altered Ego, as: ego}]}
  q: {battlefield: [Grizzly Bears]}
play:
  - {cast: ego, x: 2}
exactly:
  - of: (ego.name, ego.counters("+1/+1"))
    are: ['("Grizzly Bears", 2)', '("Grizzly Bears", 0)', '("Clone", 2)', '("Clone", 0)', '("Altered Ego", 0)']
---
id: clone-of-a-doppelganger-is-blue
title: A Clone of a Vesuvan Doppelganger that copies a bear is a blue bear with the upkeep ability
source: rule 707.3, example
rules: ["707.3", "707.9c"]
board:
  A: {hand: [{card: Vesuvan Doppelganger, as: first}, {card: Clone, as: clone}, {card: Hill Giant, as: giant}]}
  B: {battlefield: [{card: Runeclaw Bear, as: bear}]}
play:
  - enter: first
  - destroy: bear
  - enter: clone
  - check: ['clone.zone == "graveyard" or (clone.name, clone.colors, clone.power) == ("Runeclaw Bear", "U", 2)']
  - enter: giant
  - advance: {turn: 3, step: main1}
always: [clone.colors == "U"]
possible: [clone.name == "Hill Giant"]
---
id: moritte-copies-an-animated-land
title: Moritte as a copy of an animated land gets no counters and no changeling, even once it is animated too
source: rule 707.9f, example
rules: ["707.9f"]
board:
  A:
    mana: CC
    battlefield: [{card: Mishra's Factory, as: factory}]
    hand: [{card: Moritte of the Frost, as: moritte}, {card: Living Plane, as: plane}]
play: [{activate: factory, ability: 2}, {enter: moritte}, {enter: plane}]
always: [moritte.counters("+1/+1") == 0, 'moritte.zone == "graveyard" or not moritte.is_a("goat")']
possible: [moritte.name == "Mishra's Factory" and moritte.is_a("creature") and moritte.is_a("snow")]
---
id: moritte-copies-a-creature
title: Moritte as a copy of a creature has two counters and every creature type
source: rule 707.9f
rules: ["707.9f"]
board: {A: {battlefield: [Grizzly Bears], hand: [{card: Moritte of the Frost, as: moritte}]}}
play: [{enter: moritte}]
always: ['moritte.zone == "graveyard" or (moritte.power == 4 and moritte.is_a("goat"))']
possible: [moritte.zone == "battlefield"]
---
id: spark-double-of-a-creature-gideon
title: A Spark Double of Gideon Blackblade on its own turn would be a creature, so it gets both extra counters
source: rule 707.9f
rules: ["707.9f"]
board: {A: {battlefield: [Gideon Blackblade], hand: [{card: Spark Double, as: twin}]}}
play: [{enter: twin}]
always: ['twin.zone == "graveyard" or (twin.counters("+1/+1"), twin.counters("loyalty")) == (1, 5)']
possible: [twin.zone == "battlefield"]
---
id: token-copy-of-a-two-faced-copy
title: A token copy of a double-faced permanent that copies something else is that thing on both faces
source: rule 707.8a
rules: ["707.8a"]
board:
  A:
    mana: UUUUUUGGGG
    battlefield: [{card: Village Ironsmith, as: smith}, {card: Elite Vanguard, as: soldier}]
    hand: [Mirrorweave, Cackling Counterpart, Moonmist]
play: [{cast: Mirrorweave, targets: [soldier]}, {cast: Cackling Counterpart, targets: [smith]}, {cast: Moonmist}, {advance: upkeep}]
always: ['count(token=True, name="Elite Vanguard") == 1']
---
id: no-entering-with-a-sorcery-face-up
title: A spell that would enter as a daybound copy at night goes to the graveyard if its back is a sorcery
source: rule 712.13a, example
rules: ["712.13a"]
cards:
  - {name: Moon Idol, cost: "{G}", type: Creature — Spirit, pt: 2/2, text: "Daybound\nOther creatures enter as a copy of ~."}
board:
  A: {battlefield: [Moon Idol, 5 Plains], hand: [{card: Selfless Glyphweaver, as: cleric}, {card: Youthful Knight, as: knight}]}
play: [{advance: {turn: 3, step: main1}}, {cast: Selfless Glyphweaver}, {cast: knight}]
always: [cleric.zone == "graveyard" and knight.name == "Moon Idol"]
---
id: the-copy-targets-one-of-two-tokens
title: With the Soldier doubled, the copy that Frontline Heroism makes pumps just one of the two
source: rule 707.10e, example
rules: ["707.10e"]
board:
  A: {mana: W, battlefield: [Frontline Heroism, Anointed Procession, {card: Grizzly Bears, as: bear}], hand: [Moment of Triumph]}
play: [{cast: Moment of Triumph, targets: [bear]}]
always:
  - bear.power == 4 and A.life == 24
  - count(token=True) == 2 and sum(each.power for each in objects(token=True)) == 4
---
id: no-copy-for-an-illegal-target
title: Frontline Heroism makes no copy of a spell that could not target the Soldier
source: rule 707.10e
rules: ["707.10e"]
cards:
  - {name: Ursine Might, cost: "{G}", type: Instant, text: Target Bear gets +2/+2 until end of turn. You gain 1 life.}
board:
  A: {mana: G, battlefield: [Frontline Heroism, {card: Grizzly Bears, as: bear}], hand: [Ursine Might]}
play: [{cast: Ursine Might, targets: [bear]}]
always:
  - bear.power == 4 and A.life == 21
