"""The Oracle grammar. `lines` is the way in; docs/extending-the-grammar.md says how to add to it."""
