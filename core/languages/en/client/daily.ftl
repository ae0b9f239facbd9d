### The words of the daily puzzles' page, and of the ending of such a game.

title = Daily puzzles
puzzle-of = Daily puzzle of { $date }

calendar = Calendar
earlier = Previous month
later = Next month
to-today = Today
# The day on which a week begins in a calendar: 0 for Sunday, 1 for Monday.
first-weekday = 1
# For a screen reader: a $day of the calendar, and how far its puzzles have come.
day-state =
    { $classic ->
        [solved] { $day }. Classic solved.{ variant-state }
        [begun] { $day }. Classic begun.{ variant-state }
       *[untouched] { $variant ->
            [untouched] { $day }. Not begun.
           *[other] { $day }.{ variant-state }
        }
    }
variant-state =
    { $variant ->
        [solved] { " " }Variant solved.
        [begun] { " " }Variant begun.
       *[untouched] { "" }
    }
keys = Arrow keys choose a day, and Page Up and Page Down a month. Enter goes on to its puzzles.
legend =
    .solved = Solved
    .begun = Begun
    .variant = Variant

variant = Variant
variant-at = Variant · { $difficulty }
play = Play
resume = Continue
solved-in = Solved in { $time }
streak-rule =
    .today = Any one classic puzzle keeps your streak. The variant does not count for it.
    .past = A classic puzzle that you solve late counts for its own date, so catching up mends a streak.

times =
    .today = Today’s times
    .yesterday = Yesterday’s times
columns =
    .place = Place
    .name = Name
    .time = Time
you = You
# Tells apart those of one name.
namesake = ({ $number })
penalty = Times include 30 seconds for each mistake.
no-times = Nobody is in the table yet.
visitor = The table shows once you have begun a game.
hidden = Your time of { $time } is not shown to anyone.
beyond = Your time is { $time }. The table lists the fastest 50.
left-out =
    .shared = Your solve was on a shared board, so it is not in the table.
    .hints = Your solve had a hint, so it is not in the table.
    .not_comparable = Your solve is not in the table, which takes only first tries that were timed from the start.
fairness = Which times count
fairness-detail =
    .tries =
        Only your first try at a puzzle, solved alone and with no hint. Beginning it again, or seeing it on a friend’s
        board before you have solved it, ends that try.
    .clock = If the server saw the game run much longer than your clock did, as it may after playing offline, its count stands.
choice =
    .label = Show my times
    .detail = Anyone who uses this server can then see your name, with your times of the last few days.
joining =
    .title = Show your times?
    .detail =
        Anyone who uses this server will see this name beside your times of the last few days. You can take them out
        again at any moment.
    .action = Show my times
withdrawn = Your times are out of the table.

share = Share
share-title = Share your result
result = Your result
gives-nothing-away = It gives nothing of the puzzle away.
# The lines of a result that is shared.
shared =
    .heading = Ninefold daily puzzle, { $date }
    .together = Solved together in { $time }
    .mistakes =
        { $mistakes ->
            [0] No mistakes
            [one] { $mistakes } mistake
           *[other] { $mistakes } mistakes
        }
    .hints =
        { $hints ->
            [0] No hints
            [one] { $hints } hint
           *[other] { $hints } hints
        }
