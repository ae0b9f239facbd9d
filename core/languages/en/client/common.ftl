### The words that every page may need.

offline = The server cannot be reached.
signed-out = This device is signed out.
retry = Try again
close = Close
cancel = Cancel
difficulties =
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .diabolical = Diabolical
unrated = Unrated
level = Level { $level }
# Someone who has given no name.
guest = Guest
# Makes a sentence of a clause that the server has sent.
sentence = { $clause }.
cell = row { $row }, column { $column }
# Less than a minute ago.
just-now = just now
