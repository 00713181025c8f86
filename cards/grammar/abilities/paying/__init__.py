"""Costs with several parts or options, and limits on the mana that pays them."""
