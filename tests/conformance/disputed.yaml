# XMage cases that the Comprehensive Rules show to be wrong as converted. Model-labelled.
xmage-18d89194:
  rules: ["205.1a"]
  why: Being made a Treasure replaces its other artifact types, so it is no longer a Clue, as the ruling on Vraska (2024-04-12) confirms.
xmage-5d28b7ad:
  rules: ["111.1", "614.5"]
  why: Four doublings of twice 16 tokens make 512; the cap of 500 that the case expects is a limit of that engine, and no rule sets one.
xmage-63bbf14c:
  rules: ["903.8", "305.1"]
  why: A commander may be cast from the command zone, but a land is never cast, and nothing lets one be played from there.
xmage-fedeb7e4:
  rules: ["111.1", "614.5"]
  why: Four doublings of 32 tokens make 512; the cap of 500 that the case expects is a limit of that engine, and no rule sets one.
xmage-ffd3264e:
  rules: ["903.8", "305.1"]
  why: A commander may be cast from the command zone, but a land is never cast, and nothing lets one be played from there.
