# How a permanent enters (614.12)

id: entering-copy-comes-first
title: Essence of the Wild overwrites Rusted Sentinel before it can enter tapped
source: rule 616.1f, example
rules: ["614.12", "616.1c", "616.1f"]
board:
  A: {mana: CCCC, battlefield: [Essence of the Wild], hand: [{card: Rusted Sentinel, as: golem}]}
play:
  - cast: golem
always:
  - golem.name == "Essence of the Wild" and golem.power == 6
  - not golem.tapped
---
id: entering-looks-at-the-battlefield
title: The Treefolk enters tapped despite Yixlid Jailer, and Orb of Dreams spares itself
source: rule 614.12, examples
rules: ["614.12"]
board:
  A:
    graveyard: [{card: Scarwood Treefolk, as: tree}]
    hand: [{card: Orb of Dreams, as: orb}, {card: Forest, as: forest}]
  B: {battlefield: [Yixlid Jailer]}
play:
  - enter: tree
  - enter: orb
  - land: forest
always:
  - tree.zone == "battlefield" and tree.tapped
  - orb.zone == "battlefield" and not orb.tapped
  - forest.tapped
---
id: entering-under-ability-removal
title: Blood Moon and Humility strip a card's own entry effects before they apply
source: rule 614.12
rules: ["305.7", "614.12"]
board:
  A: {mana: GGG, hand: [{card: Steam Vents, as: vents}, {card: Spike Feeder, as: spike}]}
  B: {battlefield: [Blood Moon, Humility]}
play:
  - cast: spike
  - land: vents
always:
  - not vents.tapped and A.life == 20 and vents.could_produce == "R"
  - spike.zone == "battlefield" and spike.counters("+1/+1") == 0 and spike.power == 1
---
id: entering-as-another-creature-type
title: A creature that is said to be a Crab as it returns has no other creature type
source: rule 205.1a
rules: ["205.1a", "611.2e"]
cards: [{name: Recast, cost: "{0}", type: Sorcery, text: "Return target Bear card from your graveyard to the battlefield. It's a Crab."}]
board: {A: {hand: [Recast], graveyard: [{card: Grizzly Bears, as: bear}]}}
play: [{cast: Recast}]
always: [bear.is_a("crab") and bear.is_a("creature") and not bear.is_a("bear")]
