### The other people on a shared board.

label = Also on this board
watching = You are watching. The board changes as it is played.
watching-paused = You are watching. The board returns when a player resumes.
hint-of = { $name }’s hint:
dismiss = Dismiss the hint
here = connected
away = away
joined = { $name } has joined.
watchers =
    { $count ->
        [0] Nobody watching
       *[other] { $count } watching
    }
