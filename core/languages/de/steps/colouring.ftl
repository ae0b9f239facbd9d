colouring-trap-name = Simple Coloring, Trap
colouring-wrap-name = Simple Coloring, Wrap
colouring-look = Suche Felderpaare, die in einem Haus die einzigen zwei Plätze für { a-digit } sind und aneinander anschließen.
colouring =
    Hat ein Haus nur zwei Plätze für { a-digit }, steht die { $digit } in genau einem davon. Beginne bei { $start } und
    gib jedem solchen Paar zwei verschiedene Farben.
colouring-first = Die eine Farbe geht an { $cells }.
colouring-second = Die andere geht an { $cells }.
colouring-either = Entweder steht die { $digit } in jedem Feld der ersten Farbe und in keinem der zweiten, oder umgekehrt.
colouring-wrap =
    Da aber { $one } { $board ->
        [plain] mit
       *[other] das Feld
    } { $other } { sees }, können nicht beide eine { $digit } enthalten. Sie haben dieselbe Farbe, also steht in keinem
    Feld dieser Farbe eine { $digit }.
colouring-trap =
    So oder so kann ein Feld keine { $digit } enthalten, wenn es { $board ->
        [plain] mit Feldern
       *[other] Felder
    } beider Farben { sees }. { $count ->
        [one] Das gilt für { $cell }, wegen { $one } und { $other }.
       *[other] Das gilt zum Beispiel für { $cell }, wegen { $one } und { $other }.
    }
