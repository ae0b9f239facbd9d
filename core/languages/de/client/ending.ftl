solved = Gelöst!
solved-together = Gemeinsam gelöst!
hints = Tipps
hints-under =
    { $count ->
        [one] Tipp
       *[other] Tipps
    }
next = Nächstes Spiel
next-together = Gemeinsam weiter
unsaved = Noch nicht gespeichert: Diese Zahlen sind vorläufig.
race-penalty = Das sind { $time } plus { $penalty } für Fehler.
race-unsaved = Noch nicht gespeichert: Die Rennuhr läuft, bis der Server deine Züge hat.
race-clock = Hier warst du nach { $time } fertig, im Rennen zählt aber, wann der Server davon erfährt.
