"""Keyword actions (701), with the wordings that refer to them."""
