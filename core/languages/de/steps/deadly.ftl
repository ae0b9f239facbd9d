unique-loop-look =
    { $size ->
        [4] Suche ein Rechteck aus Feldern, die alle die Kandidaten { $pair } haben.
       *[other] Suche eine Schleife aus Feldern, die alle die Kandidaten { $pair } haben.
    }
unique-loop =
    { $cells } haben alle die Kandidaten { $pair } und bilden { $cells-count ->
        [4] { a-rectangle }
       *[other] eine Schleife, mit je zwei Feldern in jeder ihrer Zeilen, Spalten und { $board ->
            [plain] Blöcke
           *[other] Regionen
        }
    }.
a-rectangle =
    { $board ->
        [plain] ein Rechteck in zwei Blöcken
       *[other] ein Rechteck
    }
unique-loop-swapping =
    Hätten sie keine weiteren Kandidaten, könnten die beiden Ziffern dort die Plätze tauschen, und das Rätsel hätte zwei
    Lösungen. Es hat aber nur eine.

grave-look = Fast jedes leere Feld hat zwei Kandidaten. Schau dir die an, die mehr haben.
grave =
    Dann hätte jedes leere Feld zwei Kandidaten und jede fehlende Ziffer zwei Plätze pro Zeile, Spalte und
    { $board ->
        [plain] Block
       *[other] Region
    }. So ein Gitter hat mehrere Lösungen oder keine, dieses Rätsel aber genau eine.
grave-extra = { candidate }
grave-extras = Stell dir das Gitter ohne { $extras } vor.
grave-also = Lass auch { $extras } weg.

way-out =
    { $holders-count ->
        [one] Nur { $holders } kann dieses Muster durchbrechen, also muss dort
       *[other] Nur { $holders } können dieses Muster durchbrechen, also muss in einem dieser Felder
    } eine { $extra } stehen.
escape-one-cell = Für etwas anderes bleibt dort kein Platz: Streiche { $gone }.
escape-one-digit = So oder so { ruled-out }.
escape-naked-set =
    In { $cells } kann nur eine { $digits } stehen. Nimmst du das Feld dazu, das das Muster durchbricht, sind diese
    Ziffern { $house-as-loc } verbraucht: Streiche { $gone }.
escape-hidden-set =
    Also ist nur eines der beiden für { $digits } frei. Sonst haben diese Ziffern { $house-as-loc } nur in { $cells } Platz.
escape-hidden-set-removing = Sie brauchen all diese Plätze, also passt dort keine andere Ziffer: Streiche { $gone }.
escape-locked-digit =
    Im anderen muss die { $digit } stehen, denn sie hat { $house-as-loc } nur diese beiden Plätze. Für etwas anderes ist
    also in keinem der beiden Platz: Streiche { $gone }.
