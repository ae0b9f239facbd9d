### The words of the practice page. The task and the reasons for a verdict come from the server.

title = Practice
title-of = Practice: { $name }
finding = Finding a position…
not-started = The exercise did not load
missing =
    .title = No such exercise
    .detail = An exercise opens only for its own player, who keeps the latest 50.
unknown =
    .title = No practice for this
    .detail = The lessons offer every technique that can be practised.
none-own =
    .title = No position of yours
    .detail = None of your games has left a position for this technique.
fresh = Practise on a new position
own = You were stuck here in a game of your own.
lessons = Lessons
game = Game

# What the pad does now.
pad-does =
    .light-first = Select a cell, or highlight a digit
    .light-or-pattern = Select cells, or highlight a digit
    .light = Highlight a digit
    .place = Press the digit that goes there
    .eliminate = Press a candidate to remove it
    .pattern-or-place = Check these cells, or press a digit to place it
    .pattern-or-eliminate = Check these cells, or press a digit to remove it
pad-paints =
    { $digit ->
        [0] Colour cells, or choose a digit to colour
       *[other] Colour the { $digit }s, or whole cells
    }
highlight = Highlight
pairs = Pairs
colour = Colour
clear = Clear
reveal = Answer
reveal-in-full = Show the answer
check = Check
# What Check would send.
marked =
    .cells =
        { $count ->
            [one] { $count } cell
           *[other] { $count } cells
        }
    .eliminate =
        { $count ->
            [one] { $count } removal
           *[other] { $count } removals
        }
    .place =
        { $count ->
            [one] { $count } digit
           *[other] { $count } digits
        }
to-remove = marked to remove { $digits }
mark-first =
    .pattern = Select the pattern’s cells first, or a cell and then a digit.
    .candidates = Select a cell and press a digit first.
keys =
    Arrows move, Space selects, 1–9 marks, Shift with 1–9 highlights, and Enter checks. A right click marks a candidate.
colour-key = C colours.

verdicts =
    .right = Right!
    .near = Nearly.
    .wrong = Not quite.
    .revealed = The answer
kept = { $reason } Your marks are kept.
follow = The arrows go through it step by step.
next = Next exercise
lesson = Lesson
next-lesson = Next lesson
puzzle = Whole puzzle
