board = Sudoku-Gitter
place = Zeile { $row }, Spalte { $column }
empty = leer
given = Vorgabe
notes =
    { $count ->
        [0] keine Notizen
       *[other] Notizen { $digits }
    }
corner =
    { $count ->
        [0] keine Ecknotizen
       *[other] Ecknotizen { $digits }
    }
candidates =
    { $count ->
        [0] keine Kandidaten
       *[other] Kandidaten { $digits }
    }
struck = nicht { $digits }
coordinates =
    .across = c{ $number }
    .down = r{ $number }
marker =
    { $colour ->
        [1] Gelbe Markierung
        [2] Grüne Markierung
        [3] Rosa Markierung
        [4] Blaue Markierung
        [5] Orange Markierung
        [6] Violette Markierung
        [7] Türkise Markierung
        [8] Hellgrüne Markierung
        [9] Graue Markierung
       *[0] Keine Markierung
    }
conflict = Konflikt
wrong = falsch
lit = hervorgehoben
selected-by = ausgewählt von { $name }
