"""The wordings of cards whose frames bring rules of their own."""
