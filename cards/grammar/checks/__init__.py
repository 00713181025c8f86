"""Checks of a resolved ability against the rest of its card. `consistency` is the way in."""
