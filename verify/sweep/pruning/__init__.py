"""Which cards can bear on a scenario."""
