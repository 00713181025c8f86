"""What a sweep's folder keeps from one run, and one release, to the next."""
