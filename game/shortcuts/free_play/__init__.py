"""The short cuts that are only for free play."""
