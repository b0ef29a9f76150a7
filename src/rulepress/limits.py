"""How much input Rulepress takes. docs/limits.md lists these for users."""

MB = 1_000_000

TEXT_FILE_BYTES = 20 * MB
OTHER_FILE_BYTES = 100 * MB
FILES_IN_A_BOOK = 50_000
UNPACKED_BYTES = 100 * MB  # a workbook or Word file, once unzipped
PICTURE_PIXELS = 100_000_000

NESTING = 40  # lists, quotes, blocks, HTML and YAML
YAML_VALUES = 1_000_000  # with aliases expanded
TABLE_CELLS = 500_000
EMBED_DEPTH = 10
EMBEDDED_BLOCKS = 100_000  # in one chapter, with embeds expanded

DICE_IN_A_ROLL = 1_000
DIE_SIDES = 1_000_000
EXPLOSIONS = 10  # times that one die explodes
LARGEST_NUMBER = 10**15
ODDS_STEPS = 10_000_000
ODDS_TOTALS = 100_000
ODDS_DIGITS = 2_000
ROLL_DEPTH = 20  # tables that roll on tables
ROLLS_IN_A_RESULT = 10_000
RESULT_LENGTH = 100_000  # characters in one rolled value
FORMULA_LENGTH = 1_000
FIELDS_IN_A_RECIPE = 500
WHERE_TRIES = 30_000  # for one item
RESULTS = 100_000
ROLLS_IN_A_BATCH = 10_000_000
BATCH_LENGTH = 100_000_000  # characters
PRINTED_RESULTS = 1_000
PRINTED_PAGES = 2_000  # in one handout
