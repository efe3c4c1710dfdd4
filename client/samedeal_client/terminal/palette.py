"""The terminal client's colours."""

NIGHT = "#14201c"
PANEL = "#1e302a"
FELT = "#17493a"
HOLLOW = "#123a2e"  # an empty place on the felt
TRACK = "#3a5249"
TEXT = "#e6efe9"
QUIET = "#93aca1"
GOLD = "#f2c14e"
GREEN = "#6fd3a0"
BLUE = "#7db7e8"
WARNING = "#f29b7e"
MEDALS = (GOLD, "#c9d1d6", "#d39a62")

FACES = ("#f7f3e8", "#e4dfd0")  # in turn, so that cards which touch can be told apart
COVERED = ("#bdb9ab", "#d3cebf")  # in a fan, under the card that can be played
BACKS = ("#2f5590", "#3f6bb0")
BACK_PATTERN = "#9db8e6"
MOVABLE = "#aee8c2"
FITS = "#b9dcfa"
RED_INK = "#b3141f"
BLACK_INK = "#15181c"
