### The words for a device that is signed out, and for moves that the server lacks.

waiting =
    { $moves ->
        [0] Your games are out of reach until you sign in again.
        [one] { $moves } move will be saved when you sign in again.
       *[other] { $moves } moves will be saved when you sign in again.
    }
sign-in = Sign in
another-players =
    { $moves ->
        [one] This device holds { $moves } unsaved move from when it was another player. Sign in as that player to save the game.
       *[other] This device holds { $moves } unsaved moves from when it was another player. Sign in as that player to save the game.
    }
refused =
    { $moves ->
        [one] { $moves } move made on this device could not be saved. The game may be deleted or damaged, or you may no longer be playing in it.
       *[other] { $moves } moves made on this device could not be saved. The game may be deleted or damaged, or you may no longer be playing in it.
    }
# $why is a sentence.
full =
    { $moves ->
        [one] { $moves } move made on this device cannot be saved until the server has room. { $why }
       *[other] { $moves } moves made on this device cannot be saved until the server has room. { $why }
    }
open = Open
discard = Discard
discard-title =
    { $moves ->
        [one] Discard { $moves } move?
       *[other] Discard { $moves } moves?
    }
discard-detail = This device has the only copy.
