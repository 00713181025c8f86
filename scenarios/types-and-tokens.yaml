# Types, names and tokens (111, 205)

id: token-has-only-what-it-was-given
title: Jade Mage's Saproling has no cost, supertype or ability
source: rule 111.3, example
rules: ["111.3"]
board:
  A: {mana: GGG, battlefield: [Jade Mage, Muraganda Petroglyphs]}
play:
  - activate: Jade Mage
always:
  - count(token=True) == 1
  - all(t.mana_value == 0 and t.colors == "G" and t.power == 3 and not t.is_a("Legendary") for t in objects(token=True))
---
id: token-is-named-for-its-types
title: An unnamed token is called by its subtypes and the word Token
source: rule 111.4, example
rules: ["111.4"]
board:
  A: {mana: RRRR, hand: [Dwarven Reinforcements]}
play:
  - cast: Dwarven Reinforcements
always:
  - count(name="Dwarf Berserker Token") == count(type="Dwarf") == count(type="Berserker") == 2
---
id: named-token-keeps-its-name
title: Minsc's Hamster is just Boo
source: rule 111.4, example 2
rules: ["111.4"]
board:
  A: {mana: RGW, hand: [{card: "Minsc, Beloved Ranger", as: minsc}]}
play:
  - cast: minsc
always:
  - count(token=True) == count(name="Boo", type="Hamster") == 1
---
id: token-copy-takes-the-name
title: A token copy bears the original's name and nothing more
source: rule 111.4, example 3
rules: ["111.4", "707.2"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: GGGGGG, hand: [Spitting Image]}
  q: {battlefield: [{card: Doomed Dissenter, as: human}]}
play:
  - {cast: Spitting Image, targets: [human]}
always:
  - count(token=True) == count(name="Doomed Dissenter", controller=p) == 1
---
id: animated-lands-keep-their-types
title: An artifact land that is animated and still a land has all three types
source: rule 205.1b, example
rules: ["205.1b"]
cards:
  - name: Waking Fields
    cost: "{G}"
    type: Enchantment
    text: "All lands are 1/3 creatures that are still lands."
board:
  A: {battlefield: [Waking Fields, {card: Darksteel Citadel, as: citadel}, {card: Forest, as: forest}]}
always:
  - all(citadel.is_a(t) for t in ["Artifact", "Land", "Creature"])
  - all(forest.is_a(t) for t in ["Basic", "Land", "Forest", "Creature"])
---
id: artifact-creature-keeps-other-types
title: An enchantment artifact that becomes an artifact creature stays an enchantment
source: rule 205.1b, example 2
rules: ["205.1b"]
cards:
  - name: Humming Idol
    cost: "{2}"
    type: Enchantment Artifact
board:
  A: {battlefield: [March of the Machines, {card: Humming Idol, as: idol}]}
always:
  - all(idol.is_a(t) for t in ["Artifact", "Enchantment", "Creature"])
---
id: each-word-is-a-subtype
title: Every word after the dash is a subtype of its own
source: rule 205.3b, example
rules: ["205.3b"]
board:
  A:
    battlefield:
      - {card: Mountain, as: land}
      - {card: Goblin Electromancer, as: goblin}
      - {card: Colossus Hammer, as: hammer}
always:
  - land.is_a("Mountain") and goblin.is_a("Goblin") and goblin.is_a("Wizard") and hammer.is_a("Equipment")
---
id: subtypes-belong-to-their-card-type
title: Dryad Arbor's Forest is a land type and its Dryad a creature type, so each is replaced alone
source: rule 205.3c, example
rules: ["205.3c", "305.7"]
board:
  A:
    battlefield:
      - {card: Dryad Arbor, as: treefolk}
      - {card: Lignify, attached: treefolk}
      - {card: Dryad Arbor, as: island}
      - {card: Spreading Seas, attached: island}
always:
  - treefolk.is_a("Forest") and not treefolk.is_a("Dryad")
  - island.is_a("Dryad") and not island.is_a("Forest")
---
id: a-chosen-creature-type-is-one-word
title: Adaptive Automaton may become a Merfolk or a Wizard, but not both and not a Swamp
source: rule 205.3e, example
rules: ["205.3e"]
board:
  A: {mana: CCC, battlefield: [Silvergill Adept], hand: [{card: Adaptive Automaton, as: lord}]}
play:
  - cast: lord
always:
  - not lord.is_a("Swamp")
exactly:
  - of: (lord.is_a("Merfolk"), lord.is_a("Wizard"))
    are: ["(True, False)", "(False, True)", "(False, False)"]
---
id: animated-land-stays-legendary
title: A change of card types leaves supertypes alone
source: rule 205.4b, example
rules: ["205.4b"]
cards:
  - name: Waking Fields
    cost: "{G}"
    type: Enchantment
    text: "All lands are 1/3 creatures that are still lands."
board:
  A: {battlefield: [Waking Fields, {card: Gaea's Cradle, as: cradle}]}
always:
  - cradle.is_a("Creature") and cradle.is_a("Legendary")
---
id: undefined-star-is-zero
title: With no chosen player, Lost Order of Jarkeld is 1/1 outside the battlefield
source: rule 208.2a, example
rules: ["208.2a"]
board:
  A:
    graveyard: [{card: Lost Order of Jarkeld, as: dead}]
    battlefield: [{card: Lost Order of Jarkeld, as: alive, chosen: B}]
  B: {battlefield: [2 Grizzly Bears]}
always:
  - (dead.power, dead.toughness, alive.power) == (1, 1, 3)
---
id: pump-waits-for-the-vehicle
title: A bonus given to an artifact that is no creature shows once it becomes one
source: rule 208.3a, example
rules: ["208.3a"]
cards:
  - name: Oil the Joints
    cost: "{R}"
    type: Instant
    text: "Target artifact gets +1/+1 until end of turn."
board:
  A: {mana: RRR, battlefield: [{card: Chimeric Staff, as: staff}], hand: [Oil the Joints]}
play:
  - {cast: Oil the Joints, targets: [staff]}
  - {activate: staff, x: 2}
always:
  - (staff.power, staff.toughness) == (3, 3)
---
id: two-creature-types-two-lords
title: A Goblin Wizard is helped by a lord of either type
source: rule 302.3, example
rules: ["302.3"]
board:
  A:
    battlefield:
      - {card: Goblin Electromancer, as: goblin}
      - {card: Adaptive Automaton, chosen: Goblin}
      - {card: Adaptive Automaton, chosen: Wizard}
always:
  - goblin.power == 4
---
id: basic-is-no-subtype
title: A basic Mountain has that one land type, and the mana that goes with it
source: rule 305.5, example
rules: ["305.5", "305.6"]
board:
  A: {battlefield: [{card: Mountain, as: land}]}
always:
  - land.is_a("Mountain") and not land.is_a("Forest") and land.could_produce == "R"
---
id: granted-keyword-is-an-ability
title: Muraganda Petroglyphs skips a Bear given flying, but not one that an Aura only makes red or unblockable
source: rule 113.12, example
rules: ["113.12"]
cards:
  - name: Red Paint
    cost: "{R}"
    type: Enchantment — Aura
    text: "Enchant creature\nEnchanted creature is red."
  - name: Side Door
    cost: "{U}"
    type: Enchantment — Aura
    text: "Enchant creature\nEnchanted creature can't be blocked by Birds."
board:
  A:
    battlefield:
      - Muraganda Petroglyphs
      - {card: Runeclaw Bear, as: flier}
      - {card: Flight, attached: flier}
      - {card: Runeclaw Bear, as: red}
      - {card: Red Paint, attached: red}
      - {card: Runeclaw Bear, as: sneak}
      - {card: Side Door, attached: sneak}
always:
  - (flier.power, red.power, sneak.power) == (2, 4, 4)
---
id: a-drawback-is-an-ability
title: Being unable to block counts as an ability, so Humility lifts it
source: rule 113.2a, example
rules: ["113.2a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [{card: Grizzly Bears, as: bear}]}
  q: {battlefield: [{card: Hulking Goblin, as: goblin}], hand: [Humility]}
play:
  - attack: [[bear, q]]
  - {block: [[goblin, bear]], illegal: true}
  - enter: Humility
  - block: [[goblin, bear]]
  - advance: main2
always:
  - q.life == 20
---
id: nameless-demon-has-no-different-name
title: A face-down Demon does not complete Liliana's Contract, and a fourth name does
source: rule 201.2b, example
rules: ["201.2b"]
for_all: {fourth: [Hill Giant, Grizzly Bears]}
step: end
active: B
cards:
  - name: Infernal Census
    cost: "{B}"
    type: Enchantment
    text: "Creatures you control are Demons in addition to their other types."
board:
  A:
    battlefield:
      - Liliana's Contract
      - Infernal Census
      - Grizzly Bears
      - Runeclaw Bear
      - Gray Ogre
      - fourth
      - {card: Craw Wurm, face_down: manifest}
play:
  - advance: draw
always:
  - A.won == (fourth == "Hill Giant")
---
id: arbor-stays-a-green-dryad
title: Dryad Arbor under Blood Moon is a green Dryad creature that makes red
source: Dryad Arbor ruling of 2021-03-19
rules: ["305.7"]
board:
  A: {battlefield: [Blood Moon, {card: Dryad Arbor, as: arbor}]}
always:
  - arbor.colors == "G" and arbor.is_a("Dryad") and arbor.is_a("Creature") and arbor.could_produce == "R"
