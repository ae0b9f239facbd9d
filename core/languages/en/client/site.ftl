### The words around every page.

name = Ninefold
pages = Pages
play = Play
learn = Learn
solver = Solver
stats = Statistics
settings = Settings
language = Language
reference = API reference
to-home = Go to your games
failed = This page did not load
sign-in-first =
    .title = Sign in to see this
    .detail = This page opens once the device is signed in again.
missing =
    .title = Nothing here
    .detail =
        The address may be mistyped, or what was here is gone. A game opens only for its own players: to share one, send
        an invitation from its menu.
