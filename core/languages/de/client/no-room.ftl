title = Kein Platz auf dem Server
kept = Deine Züge warten auf diesem Gerät. Sobald der Server Platz für sie hat, werden sie von selbst gespeichert.
to-games = Deine Spiele
play-on = Weiterspielen
