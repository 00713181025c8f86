"""How a sentence bears on those before it, beyond the plain cases of `sentences`."""
