"""On a crowded board, a permanent that takes no part in the play is left out of the game until something needs it.

A *bystander* is listed by its name alone, and its text waits for something to happen to the permanent itself (`texts`).
It has no object and no id, and the engine is not told of its text. Play is then that of the whole board, because:

- **Nothing happens to it.** An event, a choice or a count comes upon a permanent that nothing has named only by going
  through the battlefield's list, and that list gives way to no ordinary read (`core.aside`). Whoever reads it says
  which permanents it could be about. If a bystander might be one (`crowd`), `Needed` is raised, and the search begins
  again with those in the game. The lines reported until then are real lines, and to report one twice does no harm.
  One that is only counted, and surely counts, is added to the number.
- **It does nothing.** Its triggered and replacement abilities need an event about it or its host. Its activated ones
  need a step that names it, or a payment, and both go through the list. It has no damage, and its toughness is above 0.
- **Its effects are not missed.** It may give a bonus or an ability to other permanents. Whenever the layers are worked
  out (`engine`), it is needed if one in the game might get that, unless that can wait until it is read (`favours`). It
  is needed too if one in the game has its name and is legendary.
- **The game's effects change none of this.** One that is *mild* passes over bystanders: it only adds what is as idle as
  their own text, or subtypes, which `crowd` allows for. It depends on no other effect by what that does to a bystander,
  so the order is the same (613.8). Any other effect needs all that it might apply to.
"""
