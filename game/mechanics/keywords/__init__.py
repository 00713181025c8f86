"""Keyword abilities (702) and keyword actions (701) that no other instructions can spell out."""
