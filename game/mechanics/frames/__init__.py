"""Cards whose frames bring rules of their own: battles, Rooms, Cases, preparation cards and dungeons."""
