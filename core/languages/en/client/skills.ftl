### The list of techniques on the statistics page.

title = Techniques
lead = One that gave you trouble comes back for practice, at growing intervals.
jump = Your techniques
empty = Solve a puzzle or try an exercise, and this shows the techniques that you find alone, and those to practise.
studying = The coach is still studying your games…
away = The coach did not answer. Your techniques will show when it does.
to-lessons = See the lessons
weak = To practise
others = The others
none-weak = Nothing is due for practice
found =
    { $alone ->
        [0] { $helped ->
            [one] Found with help in { $helped } game, and not yet alone.
           *[other] Found with help in { $helped } games, and not yet alone.
        }
        [one] { $helped ->
            [0] Found alone in { $alone } game.
           *[other] Found alone in { $alone } game, and with help in { $helped }.
        }
       *[other] { $helped ->
            [0] Found alone in { $alone } games.
           *[other] Found alone in { $alone } games, and with help in { $helped }.
        }
    }
# Beside a bar. $share is a percentage, of the games in which the technique was found.
share-alone = { $share } alone
results = Practice: { $right } of { $tried } right at the first try.
troubles =
    .hints =
        { $count ->
            [one] { $count } hint
           *[other] { $count } hints
        }
    .mistakes =
        { $count ->
            [one] { $count } mistake
           *[other] { $count } mistakes
        }
    .waits =
        { $count ->
            [one] { $count } long wait
           *[other] { $count } long waits
        }
due-now = Due now
due-in =
    { $days ->
        [0] Due later today
        [1] Due tomorrow
       *[other] Due in { $days } days
    }
practise = Practise
practise-own = Where you got stuck
named = { $action }: { $name }
