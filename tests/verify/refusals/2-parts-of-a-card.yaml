# Each of these must be unsupported.

id: card-from-outside-the-deck
cards: [{name: Far Shore, type: Plane — Dominaria, text: Creatures have flying.}]
board: {A: {command: [Far Shore]}}
always: [A.life == 20]
