### The words of the API reference. What it says of routes and shapes is for programmers, and is English.

title = API reference
lead = Routes are below /api/v1. Open one for its fields and a curl example.
download = OpenAPI text
first-game = A first game
first-game-detail =
    This starts a known puzzle, and puts a right digit in its second cell. It makes a new player: to play as yourself,
    set TOKEN to a key of your own in the second line.
settings = Make a key
filter = Find a route or a shape
nothing-found = Nothing matches.

shapes = Shapes
no-token = Needs no token.
parameters = Parameters
body = Body
replies = Replies
example-of = Example of { $route }
in-all = Each of these also takes:
required = required
