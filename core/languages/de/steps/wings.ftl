cell-options = In { $cell } steht eine { $digits }.

wing-look =
    { $board ->
        [plain] Schau dir { $pivot } an, dazu die Felder mit zwei Kandidaten in seiner Zeile, seiner Spalte und seinem Block.
       *[other] Schau dir { $pivot } an, dazu die Felder mit zwei Kandidaten, die es sieht.
    }
wing-pincer = Steht in { $pivot } eine { $digit }, dann steht { seen-are-not }, sondern eine { $other }.
wing-pivot = Andernfalls steht die { $digit } in { $pivot } selbst.

large-wing-look =
    Schau dir { $tip } an und suche { $house-as-loc } { $size } Felder, die zusammen nur { $width } Kandidaten haben.
large-wing = Die { $size } Felder { $body } { $house-as-loc } haben zusammen nur { $width } Kandidaten: { $digits }.
large-wing-seen =
    Unter den { $size } Feldern kann eine { $taken } nur in { $seen } stehen, und { $tip } { $board ->
        [plain] teilt { large-wing-seen-cells } Zeile, Spalte oder Block
       *[other] sieht { large-wing-seen-cells }
    }.
# The object of "teilt" or "sieht" above.
large-wing-seen-cells =
    { $seen-count ->
        [one] { seen-it }
       *[other] { seen-all }
    }
large-wing-one-link =
    Steht also in { $tip } eine { $taken }, verlieren die { $size } Felder diese Ziffer und brauchen alle übrigen: { $rest }.
large-wing-either-way = Das heißt: Die { $digit } steht in { $tip } oder in { $places }.
large-wing-two-links =
    Was also auch in { $tip } steht: Die { $size } Felder verlieren diese Ziffer und brauchen alle übrigen.
large-wing-locked = Zusammen enthalten die { $width } Felder dann jede der { $width } Ziffern genau einmal.
large-wing-removing =
    Ein Feld, das { $board ->
        [plain] mit allen dortigen Plätzen
       *[other] alle dortigen Plätze
    } einer Ziffer { sees }, kann diese Ziffer nicht enthalten: Streiche { $gone }.
