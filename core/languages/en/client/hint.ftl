### The card that shows a hint. The hint's own words come from the server.

where-to-look = Where to look
thinking = Looking for the next step…
explain = Explain
apply = Apply
another = Show another
previous-step = Previous step
# One of the steps that could be played now. They do not follow each other.
step-of = Option { $number } of { $total }
no-other = No other step was found in this position.
done = Done
take-back = Take it back
rewind = Rewind
still-thinking = This is a hard one. Still looking…
# Why there is none.
none =
    .now = There are no hints in this game now.
    .racing = There are no hints during a race.
    .in-words = This puzzle has no hints, since one of its rules stands only in the setter’s words.
    .ambiguous = This puzzle has no hints, since it is not known to have just one solution.
    .too-hard = No hint was found in time. Try again after another digit or two.
    .changed = The board has changed since this hint was asked for.
    .busy = The server is too busy for a hint. Try again in a moment.
offline = A hint needs a connection. You can play on meanwhile.
# Why it has closed by itself.
overtaken =
    .played = A teammate has just played that step.
    .changed = A teammate has changed the board, so that hint no longer holds.
more = More
check-notes = Check the notes
warning = { $warning } That is fine if they are only meant to be partial.
complete = Complete them
go-on = Go on
from-notes = Candidates that the notes have ruled out are left off the board for now.
