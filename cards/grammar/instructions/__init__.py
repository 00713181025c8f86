"""One-shot instructions, and the sentences that join them."""
