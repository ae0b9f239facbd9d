### The words of the replay page.

title = Replay
about =
    { $solved ->
        [yes] { $puzzle }, solved in { $time }
       *[no] { $puzzle }, { $time } so far
    }
rules = Rules
title-of = Replay: { $name }
to-race = Back to the race
to-game = Open the game
slider = Move
move-of = Move { $number } of { $total }
start = The puzzle, before the first move.
no-moves = No moves yet. The replay fills as the game is played.
you = You
former-player = A former player

# What a move did. $name may be `you`, so a language whose verbs agree with it can write "Name: 5 entered in …".
# $where is a cell, or `cells`.
did =
    { $move ->
        [value] { $name } entered { $digit } in { $where }.
        [unvalue] { $name } took { $digit } out of { $where }.
        [pencil] { $name } changed the pencil mark { $digit } in { $where }.
        [erase] { $name } erased { $where }.
        [disqualify] { $name } disqualified { $digit } in { $where }.
        [disqualify_candidates] { $name } struck candidates in { $where }.
        [restore] { $name } restored the candidate { $digit } in { $where }.
        [mark] { $name } changed the marker of { $where }.
        [add_marker] { $name } changed the markers of { $where }.
        [mark_candidate] { $name } changed the colour of the { $digit } in { $where }.
        [clear_markers] { $name } cleared the markers.
        [fill_notes] { $name } filled in the notes.
        [set_position] { $name } brought in the position as it stood.
        [restart] { $name } restarted the puzzle.
        [undo] { $name } undid a move.
        [redo] { $name } redid a move.
        [rewind] { $name } rewound to before the first mistake.
        [take_hint] { $name } applied a hint to { $where }.
        [finish_singles] { $name } finished the singles, in { $where }.
       *[other] { $name } changed { $where }.
    }
cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
mistake = Mistake
hint = Hint
show-step = What was there to find?
show-move = Show the move
# The technique's name follows.
there-was = There to be found:
set-aside = The wrong digits that were on the board are left off.
step-withheld = That would give away part of the solution. Solve the puzzle first, then come back.

mistakes = Mistakes
hidden = Your settings hide wrong digits.
reveal = Show them anyway
digit-in = { $digit } in { $cell }
wrong-digits = Wrong: { $digits }.
no-mistakes = None. A clean game.
and-more = And { $more } more, marked along the slider.
time = Where the time went
chart = Chart of cells filled over time: { $filled } in { $time }
chart-caption = Cells filled, over time
thought = { $time } without a new digit
players = Who did what
tally =
    .digits =
        { $digits ->
            [one] { $digits } digit
           *[other] { $digits } digits
        }
    .mistakes =
        { $mistakes ->
            [one] { $mistakes } mistake
           *[other] { $mistakes } mistakes
        }
    .hints =
        { $hints ->
            [one] { $hints } hint
           *[other] { $hints } hints
        }
