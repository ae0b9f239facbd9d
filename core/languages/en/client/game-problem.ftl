### Why a game cannot be shown.

unreachable = This game cannot be opened
will-open = The game will open as soon as it can.
opens-on-sign-in = It will open once this device is signed in again.
damaged =
    .title = This game is damaged
    .detail = Whoever runs the server may have a backup of it. Or remove it on the home page, and start again.
not-yours =
    .title = No such game here
    .detail = It was deleted, or it is someone else's. If it is yours, pair this device from the one you played it on.
removed =
    .title = You are no longer in this game
    .detail = It was deleted, its owner removed you, or this device is now another player.
