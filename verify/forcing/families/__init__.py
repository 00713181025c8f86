"""What a player can force on many boards at once, and where there are too many numbers to play each."""
