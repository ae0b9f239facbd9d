### What the coach says at the end of a game.

first = Your first { $grade } time: the one to beat.
new-best = New best, by { $gain }!
narrow-best = New best, by under a second!
tied = As fast as your best.
behind = { $loss } behind your { $grade } best of { $best }.
untimed = This game sets no time. Your best is { $best }.
needed = It needed
# After the name of a technique that a hint gave.
hinted = (hinted)
all-needed = All the techniques
