### The words of races.

new-race = New race
same-for-all = Everyone gets the same puzzle at the same moment.
# $seconds is 30.
rules-at =
    .waiting = There are no hints and no pause, and a mistake adds { $seconds } seconds.
    .running = A mistake adds { $seconds } seconds, so the first to finish may not win.
    .finished = Times include { $seconds } seconds for each mistake.
racing =
    .label = I am racing too
    .detail = Turn this off to run a race for a class
own-puzzle =
    .label = Use my own puzzle
    .detail = Nobody sees it before the start
puzzle = Puzzle
rule-in-words =
    One of this puzzle’s rules stands only in its text, and the link has no solution, so nobody could be judged the
    winner. You can still import it, and solve it together.
read-in-part = Correct the text, or open the lobby with the puzzle that could be read.
create = Open the lobby

titles =
    .waiting = Race lobby
    .running = The race is on
    .finished = Final standings
about = { $order } · hosted by { $host }
invite-title = Invite racers
late-title = Latecomers can still join
link = Invitation link
withdrawn =
    Whoever runs this site has withdrawn this code, so only those who have played here can join by it. To let in
    newcomers, make a new race.
go-to = Go to
type-code = Type the code
replays = After the race, its host can replay your game, move by move.
known-as = In this race you are { $name }.
renamed-to = The host has named you { $name } in this race.
racers =
    { $racers ->
        [one] { $racers } racer
       *[other] { $racers } racers
    }
finished-of = { $finished } of { $racers } finished
leaders = Leaders
no-leaders =
    .running = The leaders will show here.
    .finished = Nobody entered a right digit.
nobody-yet = Nobody has joined yet.
you = { $name } (you)
you-short = You
host = Host
left = Left
start = Start the race
waiting-for = Waiting for { $host } to start. Your board will open by itself.
to-board = Go to your board
replay = Replay your game
finish = Finish the race
finishing =
    .title = Finish the race?
    .detail = The standings become final. Anyone still solving can go on, but gets no place.
    .action = Finish
step-out = Step out of racing
stepping-out =
    .title = Step out of racing?
    .detail = You go on hosting, but get no place, and cannot step in again.
    .action = Step out
step-in = Race too
projector = Projector view
show-everyone = Show everyone
revealing =
    .title = Show everyone’s results?
    .detail = The full table shows who is last, and each racer’s mistakes. Can the class see this screen?
    .action = Show the full table
download = Download CSV
replay-short = Replay
replay-named = Replay: { $name }
cancel = Cancel the race
cancelling =
    .title = Cancel the race?
    .detail = Its link stops working for everyone.
    .action = Cancel the race
leave = Leave the race
leaving =
    .title = Leave the race?
    .detail = The others race on without you.
    .action = Leave
forfeiting =
    .title = Leave the race?
    .detail = You get no place, and cannot join it again.
    .action = Leave
rematch = Rematch
to-rematch = Go to the rematch
join-rematch = Join the rematch
rematch-offered = { $host } has opened a rematch.
reconnecting = Reconnecting. What you see may be out of date.
offline = Offline
gone =
    .title = This race is not here
    .detail = It was cancelled, or you are not in it. Ask its host for the link.
removed =
    .title = The host has removed you from this race
    .detail = You cannot join it again. A board that you had begun is still among your games.
out =
    .title = You are no longer in this race
    .detail = You have left it on another page.
out-play-on = You are no longer in the race. You can play on.
board-out = This board is no longer in a race.
board-removed = The host removed you from the race.

place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
filled = { $filled } of { $blanks }
mistakes =
    { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    }
penalised =
    { $mistakes ->
        [one] A mistake adds { $seconds } seconds.
       *[other] { $mistakes } mistakes add { $seconds } seconds.
    }
joined = { $name } joined.
finished-in = { $name } finished in { $time }.
strip = Race standings:
over = Race over.
came = You came { place } in { $time }.
standings = Standings
too-late = Too late for a place.
play-on = Race over. You can play on.
rematch-open = A rematch is open.

past =
    .title = Past races
    .none = The races that you host or race in are kept here, once they are finished.
    .hosted = Hosted
    .more = Show more
