"""Like objects are played as one herd, whose size is a term, so that a proof holds for any number of them.

A herd has at least one member. Its members are equal in every field but the timestamp, which nothing can read
(`admission`), and no part of the state refers to some of them and not to the others. So whatever treats each member on
its own, and makes no choice, does the same to them all, and is done once. That leaves three things to be put right:

- what counts or adds up takes a herd so many times (`readings`, `statics`, `events`, `triggering`);
- what picks among objects is offered as many members, split off, as it could pick (`members`, `libraries`, `paying`);
- an ability of a herd, or one that a member set off, is read against any one member, or is given its own.

Each kind of node, use of a reference and kind of event is refused unless it is listed here as one of these. A refusal
is a `Scatter`. It ends the whole attempt, and the scenario is then played one count at a time, as by the reference.
"""
