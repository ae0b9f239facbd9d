title = Übung
title-of = Übung: { $name }
finding = Eine Stellung wird gesucht …
not-started = Die Übung wurde nicht geladen
missing =
    .title = Diese Übung gibt es nicht
    .detail = Eine Übung öffnet sich nur für den Spieler, dem sie gehört, und nur die letzten 50 bleiben erhalten.
unknown =
    .title = Dazu gibt es keine Übung
    .detail = In den Lektionen findest du jede Technik, die sich üben lässt.
none-own =
    .title = Keine eigene Stellung
    .detail = Aus keinem deiner Spiele gibt es eine Stellung für diese Technik.
fresh = An neuer Stellung üben
own = Hier kamst du in einem deiner Spiele nicht weiter.
lessons = Lektionen
game = Spiel

pad-does =
    .light-first = Feld wählen oder Ziffer hervorheben
    .light-or-pattern = Felder wählen oder Ziffer hervorheben
    .light = Eine Ziffer hervorheben
    .place = Drücke die Ziffer, die dorthin gehört
    .eliminate = Drücke einen Kandidaten zum Streichen
    .pattern-or-place = Felder prüfen oder eine Ziffer setzen
    .pattern-or-eliminate = Felder prüfen oder eine Ziffer streichen
pad-paints =
    { $digit ->
        [0] Felder färben oder eine Ziffer dafür wählen
       *[other] Die { $digit }en oder ganze Felder färben
    }
highlight = Filter
pairs = Paare
colour = Farbe
clear = Leeren
reveal = Lösung
reveal-in-full = Lösung zeigen
check = Prüfen
marked =
    .cells =
        { $count ->
            [one] { $count } Feld
           *[other] { $count } Felder
        }
    .eliminate = { $count } gestrichen
    .place =
        { $count ->
            [one] { $count } Ziffer
           *[other] { $count } Ziffern
        }
to-remove = zum Streichen markiert: { $digits }
mark-first =
    .pattern = Wähle zuerst die Felder des Musters, oder ein Feld und dann eine Ziffer.
    .candidates = Wähle zuerst ein Feld und drücke eine Ziffer.
keys =
    Pfeile bewegen, die Leertaste wählt aus, 1–9 markiert, Umschalt mit 1–9 hebt hervor, Enter prüft. Ein Rechtsklick markiert
    einen Kandidaten.
colour-key = C färbt.

verdicts =
    .right = Richtig!
    .near = Fast.
    .wrong = Nicht ganz.
    .revealed = Die Lösung
kept = { $reason } Deine Markierungen bleiben.
follow = Mit den Pfeilen gehst du es Schritt für Schritt durch.
next = Nächste Übung
lesson = Lektion
next-lesson = Nächste Lektion
puzzle = Ganzes Rätsel
