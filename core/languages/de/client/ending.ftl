solved = Gelöst!
solved-together = Gemeinsam gelöst!
hints = Tipps
next = Nächstes Spiel
unsaved = Noch nicht gespeichert: Diese Zahlen sind vorläufig.
race-penalty = In der Rangliste kommt für Fehler noch Zeit dazu.
race-unsaved = Noch nicht gespeichert: Die Rennuhr läuft, bis der Server deine Züge hat.
race-clock = Hier warst du nach { $time } fertig, im Rennen zählt aber, wann der Server davon erfährt.
