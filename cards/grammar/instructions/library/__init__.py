"""Instructions about the cards in libraries, hands, graveyards and exile."""
