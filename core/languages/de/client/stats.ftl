title = Statistik
which-times = Die Zeiten stammen aus Spielen, die du allein und ohne Tipp gelöst hast und in denen mindestens 36 von 81 Feldern leer waren.
solved = Gelöst
started = Begonnen
streak = Serie
days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
best = Bestzeit
median = Median
mistakes = Fehler
none = –
solved-of =
    { $started ->
        [0] Noch nicht probiert
       *[other] { $solved } von { $started } gelöst
    }
unrated =
    { $mistakes ->
        [0] Keine Fehler.
       *[other] { $mistakes } Fehler.
    } Rätsel ohne Wertung zählen bei den Summen mit, aber nicht bei den Zeiten.
kinds = Arten und Größen
other-kinds = Andere Arten und Größen
part = { $solved } von { $started }
no-times = Noch keine Zeiten
chart = Letzte Zeiten, älteste zuerst: { $times }
chart-caption =
    { $games ->
        [1] Deine bisher einzige Zeit
       *[other] Die letzten { $games } Zeiten, älteste zuerst
    }
empty-title = Noch keine Statistik
empty-detail = Löse ein Rätsel, dann erscheinen hier deine Zeiten, deine Serie und die Techniken, die du findest.
no-games = Hier zählt noch kein Spiel. Übungen sind keine Spiele, und ein gelöschtes Spiel zählt nur, wenn es gelöst war.
play = Spiel starten
