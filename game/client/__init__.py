"""One person's side of the game. The window, the windowless guest and the test rigs all drive this."""
