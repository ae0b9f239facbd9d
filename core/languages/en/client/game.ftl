### The words of the game's first screen.

title =
    .race = Race · { $difficulty }
    .daily = Daily · { $difficulty }
    .past-daily = { $date } · { $difficulty }
home = Home
menu = Menu
time = Time
mistakes = Mistakes
# It stands under its number.
mistakes-under =
    { $count ->
        [one] Mistake
       *[other] Mistakes
    }
at-least = { $count }+
pause = Pause
resume = Resume
paused = Paused
carry-on = Back to the game
signs =
    .saved = Saved
    .saving = Saving
    .connecting = Connecting
    .offline = Offline
    .full = Not saved
    .signed-out = Signed out
board-help = Arrow keys move, digits enter, and the question mark lists every key.

undo = Undo
redo = Redo
erase = Erase
hint = Hint
tools = Tools
modes =
    .value = Digits
    .corner = Corner
    .note = Notes
    .colour = Colour
    .palette = More
left = { $count } left
pairs = Pairs

lit-cells =
    { $count ->
        [one] { $count } cell highlighted
       *[other] { $count } cells highlighted
    }
cells-changed = { $count } cells changed
# Read out, with each of its $digits.
house =
    .row = Row { $number }: { $digits }
    .column = Column { $number }: { $digits }
    .box = Box { $number }: { $digits }
blank = blank
teammate = A teammate
by = { $name }: { $what }
wrong-at = { $place } is wrong.
mistakes-now = Mistakes: { $count }.
# Why nothing happened.
ignored =
    .no_selection = Select a cell first.
    .given = A given cannot be changed.
    .filled = A filled cell takes no pencil marks.
    .nothing_to_undo = Nothing to undo.
    .nothing_to_redo = Nothing to redo.
# Reasons in a reply that the page could not foresee.
surprises =
    .superseded = A teammate has changed that since, so their work was left alone.
    .not_next = The game had moved on elsewhere, so that was skipped.
needs-server = That needs a connection.
travel-waits = That will show when the connection is back.
# $why is a sentence.
refused = One move was not saved. { $why }
crossed = This game was also played elsewhere meanwhile. Your moves from here went on top.
solved-meanwhile = This game was solved elsewhere before your last moves got there.
restored = The server was restored from a backup, so this game has gone back to an earlier point.
moves-wait = Your moves wait on this device.
sign-in = Sign in
why = Why?
at-risk = This browser cannot store your moves. Keep the page open until it says Saved.
