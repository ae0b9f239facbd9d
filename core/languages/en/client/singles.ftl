### The offer to fill in the last cells, when only singles are left.

finish = Finish the singles
cost = Counts as a hint
# $sign: Such as "Offline".
cost-while = { $sign } · 1 hint
offered = Only singles are left. Finish the singles is in the top bar.
shared-title = Finish for everyone?
shared-warning =
    { $cells ->
        [one] This fills the last { $cells } cell, ends the game and counts as a hint.
       *[other] This fills the last { $cells } cells, ends the game and counts as a hint.
    }
agree = Finish
more = Singles alone do not solve this board.
