"""The limits on input. Each is far above real use, and is there to make a refusal quick."""

FILE_BYTES = 64 * 1024 * 1024
FILE_MARKS = 4_000_000  # lines, commas and opening brackets in a file, which can be counted before it is parsed
SCENARIOS = 100_000  # in one file
LIST_VALUES = 1_000_000  # in a list of scenarios, which is parsed at once
NESTING = 40  # lists and maps inside one another
VALUES = 100_000  # in one scenario, with YAML aliases expanded
TEXT_LENGTH = 100_000  # characters in one value
EXPRESSION_LENGTH = 10_000  # characters
EXPRESSION_DEPTH = 100
DIGITS = 100  # in one number
OBJECTS = 10_000  # on one board, libraries included
PLAYERS = 100  # named, or the least of a range; `2..` has no upper bound
VARIABLES = 50
STEPS = 2_000
