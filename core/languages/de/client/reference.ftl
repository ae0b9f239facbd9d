title = API-Referenz
lead = Die Routen liegen unter /api/v1. Öffne eine, um ihre Felder und ein curl-Beispiel zu sehen.
download = OpenAPI-Text
first-game = Ein erstes Spiel
first-game-detail =
    Das startet ein bekanntes Rätsel und trägt in sein zweites Feld eine richtige Ziffer ein. Dabei entsteht ein neuer Spieler.
    Um als du selbst zu spielen, setze TOKEN in der zweiten Zeile auf einen eigenen Schlüssel.
settings = Schlüssel erstellen
filter = Route oder Schema suchen
nothing-found = Keine Treffer.

shapes = Schemas
no-token = Braucht kein Token.
parameters = Parameter
body = Body
replies = Antworten
example-of = Beispiel für { $route }
in-all = Alle davon akzeptieren außerdem:
required = erforderlich
