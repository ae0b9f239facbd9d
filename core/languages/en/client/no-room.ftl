### The dialog for a server that has no room for more moves.

title = No room on the server
kept = Your moves wait on this device. If the server gets room for them, they are saved by themselves.
to-games = Your games
play-on = Play on
