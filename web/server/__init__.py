"""The loopback server of `apnap web`."""
