### The few other things that the server and the command line word.

## The page, before any of its scripts has run

description = Sudoku that explains itself, on all your devices, alone or together.
needs-scripts = Ninefold needs JavaScript.
too-old = This browser is too old for Ninefold, which needs Safari 16.5, Firefox 121, Chrome 120 or a later one.

## Races and devices

# A racer who has no name.
guest = Guest
# A device, as "Safari on iPhone".
browser-on = { $browser } on { $system }
# The headings of a race's CSV file. `left` also marks the row of someone who left the race.
standings-column =
    { $column ->
        [place] place
        [name] name
        [time] time
        [time_ms] time_ms
        [mistakes] mistakes
        [filled] filled
        [blanks] blanks
       *[left] left
    }

## The command line. A $label is a puzzle's number in the input, with its name if it has one.

puzzle-warning = puzzle { $label }: { $warning }
puzzle-unexplained = Puzzle { $label }: { $why }
puzzle-explained =
    Puzzle { $label }: { $difficulty ->
        [easy] easy
        [medium] medium
        [hard] hard
       *[diabolical] diabolical
    }, rated { $rating }
several-solutions = this puzzle has more than one solution
position-unlisted = Position { $label }: { $why }
position-listed =
    Position { $label }: { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
digits-clash = the digits clash in { $cells }
