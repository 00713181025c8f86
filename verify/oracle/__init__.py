"""apnap as an oracle for other engines: test vectors, and audits that play them."""
