"""Instructions that are worded around their amounts."""
