fish = { CAPITAL($bases) } brauchen je { a-digit } und haben für sie nur { $covers-as-loc } Platz.
fish-removing =
    { $along-kind ->
        [row] Ihre { $digit }en müssen in verschiedenen Spalten stehen und belegen so { fish-all } Spalten.
            Kein anderes Feld dieser Spalten kann eine { $digit } enthalten: Streiche { $gone }.
       *[column] Ihre { $digit }en müssen in verschiedenen Zeilen stehen und belegen so { fish-all } Zeilen.
            Kein anderes Feld dieser Zeilen kann eine { $digit } enthalten: Streiche { $gone }.
    }
fish-all =
    { $size-count ->
        [2] beide
       *[other] alle { $size }
    }
