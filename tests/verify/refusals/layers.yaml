id: token-name-may-be-a-card-name
board: {A: {battlefield: [Dark Depths], hand: [Pithing Needle]}}
play: [{enter: Pithing Needle}]
always: [A.life == 20]
---
id: subtype-before-its-card-type
cards:
  - {name: Mob, cost: "{R}", type: Enchantment, text: Permanents you control are Goblins in addition to their other types.}
board: {A: {battlefield: [Mob, Living Plane, {card: Forest, as: land}]}}
always: [land.is_a("goblin")]
---
id: card-from-outside-the-deck
cards: [{name: Far Shore, type: Plane — Dominaria, text: Creatures have flying.}]
board: {A: {command: [Far Shore]}}
always: [A.life == 20]
