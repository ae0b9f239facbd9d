sashimi-technique =
    { $technique ->
        [finned_x_wing] Sashimi X-Wing
        [finned_swordfish] Sashimi Swordfish
       *[other] Sashimi Jellyfish
    }
finned-look = Schau, wo { $houses-as-loc } { a-digit } stehen kann. Fast alle diese Plätze liegen auf gemeinsamen Linien.
finned =
    { CAPITAL($bases) } brauchen je { a-digit }. Die Plätze dafür liegen { $covers-as-loc }, mit { $count-count ->
        [one] einer Ausnahme.
       *[other] { $count } Ausnahmen.
    }
finned-fins =
    { $fins-count ->
        [one] Die Ausnahme ist { $fins }, die sogenannte Flosse.
       *[other] Die Ausnahmen sind { $fins }, die sogenannten Flossen.
    }
finned-without =
    { $fins-count ->
        [one] Steht in der Flosse keine { $digit }, { finned-supply }.
       *[other] Steht in keiner Flosse eine { $digit }, { finned-supply }.
    }
finned-supply =
    { $along-kind ->
        [row] belegen die { $digit }en dieser { $size } Zeilen { fish-all } Spalten,
            und kein anderes Feld dieser Spalten kann eine { $digit } enthalten
       *[column] belegen die { $digit }en dieser { $size } Spalten { fish-all } Zeilen,
            und kein anderes Feld dieser Zeilen kann eine { $digit } enthalten
    }
finned-with =
    Steht in { $fins-count ->
        [one] der
       *[other] einer
    } Flosse eine { $digit }, kann kein Feld, das { $board ->
        [plain] mit ihr
       *[other] sie
    } { sees }, eine { $digit } enthalten.
finned-either-way =
    So oder so kann ein anderes Feld { $covers-as-gen } keine { $digit } enthalten, wenn es { finned-all } { sees }:
    Streiche { $gone }.
finned-all =
    { $fins-count ->
        [one] { $board ->
            [plain] mit der Flosse
           *[other] die Flosse
        }
       *[other] { $board ->
            [plain] mit jeder Flosse
           *[other] jede Flosse
        }
    }
