description = Sudoku, das sich selbst erklärt: auf all deinen Geräten, allein oder gemeinsam.
needs-scripts = Ninefold braucht JavaScript.
too-old = Dieser Browser ist zu alt für Ninefold. Nötig ist mindestens Safari 16.5, Firefox 121 oder Chrome 120.

guest = Gast
browser-on = { $browser } auf { $system }
standings-column =
    { $column ->
        [place] Platz
        [name] Name
        [time] Zeit
        [time_ms] Zeit_ms
        [mistakes] Fehler
        [filled] ausgefüllt
        [blanks] Leerfelder
       *[left] ausgestiegen
    }

puzzle-warning = Rätsel { $label }: { $warning }
puzzle-unexplained = Rätsel { $label }: { $why }
puzzle-explained =
    Rätsel { $label }: { $difficulty ->
        [easy] leicht
        [medium] mittel
        [hard] schwer
       *[diabolical] teuflisch
    }, Wertung { $rating }
several-solutions = dieses Rätsel hat mehr als eine Lösung
position-unlisted = Stellung { $label }: { $why }
position-listed =
    Stellung { $label }: { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }
digits-clash = die Ziffern in { $cells } widersprechen sich
