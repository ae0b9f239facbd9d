### Why the server refuses a request. Each id is the `reason` of the refusal, and is kept from release to release.
###
### These are clauses, with no capital and no full stop: a program or a page makes the sentence. What stands in `backticks`,
### a /route and a --flag are typed just so. A page shows none that has one of the first two.

# $detail is English, and for programmers.
bad-request = { $detail }
in-batch = command { $index }: { $cause }
bad-field = `{ $field }`: { $fault }
name-unseen = nothing in this can be seen: use letters or symbols
name-too-long = this has { $length } characters, and the limit is { $most }
name-control = a line break or another control character is not allowed
label-empty = `label` is empty: say what the key is for

## Who may

no-token = send `Authorization: Bearer TOKEN`; POST /api/v1/players makes a token
bad-token = this token is wrong or has been revoked
read-only-key = this key is read-only: it changes nothing, signs nothing in, and is shown no codes
uninvited = this server lets in only those who are invited: send the code of an invitation as `invite`
not-admitted =
    this server lets in only those who are invited, and this invite is wrong or lets nobody new in any more: ask for a new link
not-our-page =
    a write with the cookie must come from this server's own pages: check the Origin header and the server's --public-url,
    or send a bearer token
other-site = another site's page cannot set this server's cookie: check the server's --public-url and --allow-origin
owner-only = only the game's owner can do this
owner-stays = the owner cannot be removed: leave the game, or delete it
spectator = a spectator cannot give commands: ask the owner for a player's invite
still-racing = a racer's game takes no invites until the race is finished
host-only = only the race's host can do this
removed-from-race = the host has removed you from this race
left-race = you left this race after its start, and cannot join it again

## What is not there

no-route = there is no such route: /api/v1/openapi.json lists them
no-method = this route does not take that method: see the Allow header
no-address = nothing has this address: check the ids in it
no-metrics = start the server with --metrics to have this
no-player = there is no player with this id: `ninefold players list` shows them all
no-device = you have no device with this id
no-pairing = this code is wrong, used or expired: make a new one
no-invite = this invite is wrong or has been revoked: ask for a new link
no-game = you have no game with this id
no-member = this game has no member with this id
no-version = this game's log has no such version
no-race = you are in no race with this id
no-racer = this race has no racer with this id
no-times = times are kept only for the dates from two days ago to tomorrow, in UTC
no-exercise = you have no exercise with this id: only the latest 50 are kept
no-position = no game of yours has a position for this technique

## What does not fit

stale-version = the game is at version { $actual }, not { $expected }: read it again, or leave out `expected_version`
command-id-reused = the id { $id } was spent on a different command: give each command an id of its own
game-id-reused = another game has this `id`: give each game a random one of its own
race-id-reused = another race has this `id`: give each race a random one of its own
needs-any-rules = { $cause } unless you send `?rules=any`
would-merge =
    this device already has games: send `merge: true` to bring them along for good, or `merge: false` to leave them behind
# $kind is English, as "6×6 killer puzzle".
other-rules = this is of a { $kind }: add `?rules=any` if your program can play other rules than classic 9×9
race-started = this race has started already
race-not-started = this race has not started: start it, or delete it
race-not-finished = a rematch follows a finished race: finish this one first
race-finished = this race is finished
not-solved = the coach speaks of a game once it is solved

## Limits

full =
    the limit is { $most } { $what ->
        [commands] stored commands in a game: start a new one
        [players] players in a game
        [spectators] spectators of a game
        [joins] times that one person joins a game
        [invites] invites to a game: use one of them, or revoke them
        [racers] racers in a race
        [games] games for a player: delete some
        [races] unfinished races hosted by a player: finish or cancel some
        [race_rules] bytes of rules in the unfinished races hosted by a player: finish or cancel some
       *[devices] devices for a player: remove one
    }
# $most has its unit, as "4.0 MiB".
over-budget =
    the limit is { $most } { $what ->
        [game] for a game: start a new one
        [player] for the games that a player owns: delete some
       *[server] for all of this server's games: delete some, or tell its host
    }
too-large = the body is larger than the limit of { $kib } KiB
# Each of the rates below is a $limit.
rate-limited = the limit is { $limit }: wait, then try again
rate-of-player = { $most } requests and batched commands a second from a player, in bursts of { $burst }
rate-of-puzzles = { $most } /puzzles requests a second from an address, in bursts of { $burst }
rate-of-new-players = { $most } new players an hour from an address
rate-of-streams = { $most } open streams for a player
rate-of-uploads = { $mib } MiB of large uploads and unread replies for an address
rate-of-guesses =
    { $most } { $what ->
        [address] wrong codes a minute from an address
        [player] wrong codes a minute from a player
        [room] wrong short codes a minute from an address
        [server] wrong short codes a minute on this server
       *[repeats] tries a minute of the same wrong code
    }

## Puzzles

no-solution = this puzzle has no solution
givens-clash = this puzzle has no solution: the givens clash in { $cells }
many-solutions = this puzzle has more than one solution: add a given, or start a game of it with `allow_ambiguous`
many-puzzles = there are { $count } puzzles here: send one (/puzzles/parse lists them)
solved-already = this grid is solved already: send the puzzle, with its blanks
rules-too-large = this puzzle's rules and drawings are past the limit of { $kib } KiB for a game
# $words is `rule-in-words`.
words-not-rated = { $words }. It can be played, but not rated or explained
words-not-listed = { $words }. It can be played, but its steps cannot be listed
words-not-raced = some rule of this puzzle stands only in its text, and it brings no solution to judge a race by
too-hard = this puzzle is too hard for the search: it gave up before it could count the solutions
hints-too-hard =
    the hints of this puzzle take long to find: ask for one at a time, while nobody else changes the board

## The server. A $cause is English, and for its host.

busy = the server is too busy: try again
beaten = something else came first: try again
newer-database =
    a newer release of Ninefold has upgraded the database, and this server is older: try again, to reach another
database-failed = the database could not do this: try again, with the same `id` if it is a command
damaged-game = this game cannot be opened: { $cause }. Its host can restore it from a backup
damaged = something that this needs is damaged in the database ({ $cause }). Its host can find it with `ninefold check`
internal = the server has a fault, which is in its log
