- rules: 400.1-400.4a, 400.5-400.7a, 400.7c-400.7h, 400.7j-400.7k, 400.8, 400.10, 400.12
  status: modelled
  note: A move makes a new object, which only the listed kinds of effect can follow.
- rules: 400.4b, 400.9, 408.3
  status: refused
  note: Conspiracies, planes, schemes and vanguards. A commander may be listed in the command zone.
  refusal: command-zone-cards-refused
  says: not modelled
- rules: 400.7b
  status: refused
  note: A static ability may give spells only keywords that work on the stack.
  refusal: lasting-grant-to-spells-refused
  says: have riot
- rules: 400.7i
  status: modelled
  note: A permission to play a land may go on to affect that land.
- rules: 400.7m
  status: refused
  note: Stickers.
  cards: \bsticker(s|ed)? (on|onto|kicker)\b|\bput (a|an|up to \w+) (\w+ )*stickers?\b
- rules: 400.11-400.11c
  status: modelled
  note: A board lists them as a `sideboard`, where only what brings cards in can find them. Playing one from there is refused.
- rules: 401.1, 401.3, 403.1, 403.5, 406.5, 406.8
  status: no_effect
  note: Setting up, counting cards, laying them out, and old names for zones.
- rules: 401.2, 401.4-401.5, 401.7
  status: modelled
  note: A library keeps its order, and who may see its top card is asked only between actions.
- rules: '401.6'
  status: refused
  note: Effects that follow a revealed card while it stays on top of a library.
  cards: remains on top of (your|their) library
- rules: 402.1-402.3, 403.2-403.4, 404.1
  status: modelled
  note: Hands, the battlefield and graveyards.
- rules: 404.2-404.3
  status: modelled
  note: The order is kept apart only where some card can read it. A melded permanent that dies is then refused.
- rules: 405.1-405.6h
  status: modelled
  note: The stack, its order, and what goes past it.
- rules: 406.1-406.3b, 406.6-406.7
  status: modelled
  note: Exile, face up or face down, and the abilities linked through it.
- rules: '406.4'
  status: no_effect
  note: Every face-down card that could be picked is explored, whether a player or chance picks it.
- rules: 407.1-407.4
  status: refused
  note: Ante.
  refusal: ante-refused
  says: ante
- rules: 408.1-408.2
  status: modelled
  note: Emblems and commanders are in the command zone, and are no permanents.
