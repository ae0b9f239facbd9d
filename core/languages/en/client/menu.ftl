### A game's menu.

# A game's $name, with its rating.
rated = { $name }, rated { NUMBER($rating, minimumFractionDigits: 1) }
next = New game
invite = Invite
members = Players
pair = Continue on another device
share = Share or print
mute = Stop announcing teammates
unmute = Announce teammates
standings = Standings
replay = Replay
rewind = Rewind to before the mistake
restart = Restart
restart-title = Restart for everyone?
restart-warning = This clears your teammates' digits and marks as well as your own.
settings = Settings
keys = Keyboard shortcuts
