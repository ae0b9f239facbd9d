empty-rectangle =
    { CAPITAL($house-as-loc) } kann die { $digit } nur { $row-as-loc } oder { $column-as-loc } stehen. Die Felder abseits
    dieser beiden Linien bilden dort das leere Rechteck.
strong-link-first =
    Angenommen, { are-not }. Dann muss die { $digit } { $house-as-gen } in { $end } stehen, denn einen anderen Platz hat
    sie dort nicht.
strong-link-next = Dann steht { seen-are-not }, also muss die { $digit } { $house-as-gen } in { $end } stehen.
strong-link-closing =
    Dann steht { seen-are-not }, wie angenommen. Damit schließt sich eine Schleife: Entweder gilt all das, oder überall
    gilt das Gegenteil.

remote-pair-look = Folge den Feldern, die nur die Kandidaten { $pair } haben.
remote-pair = { $cells } haben nur die Kandidaten { $pair }.
remote-pair-alternating =
    Da jedes Feld { $board ->
        [plain] mit dem nächsten
       *[other] das nächste
    } { sees }, wechseln sich die beiden Ziffern ab.
remote-pair-ends =
    Die Anzahl der Felder ist gerade, also enthält eines der Enden { $ends } die { $one } und das andere die { $other }.
remote-pair-removing =
    Ein Feld, das { seen-each } der beiden Felder { $ends } { sees }, kann keine der zwei Ziffern enthalten:
    Streiche { $gone }.
