"""Lines of play, the boards that each is for, and forking by replay."""
