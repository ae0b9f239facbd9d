aligned-look = Welche Ziffern können gleichzeitig in { $cells } stehen?
aligned =
    Nimm an, in { $cell } steht eine { $digit }, und probiere jede Belegung von { $others }, bei der sich { $board ->
        [plain] in keiner Zeile, keiner Spalte und keinem Block eine Ziffer wiederholt
       *[other] keine Ziffer in Feldern wiederholt, die einander sehen
    }.
aligned-case =
    { $watcher } enthält eine { $digits } und { $board ->
        [plain] teilt mit { $cells-count ->
            [2] beiden
           *[other] allen drei
        } Feldern Zeile, Spalte oder Block
       *[other] sieht { $cells-count ->
            [2] beide
           *[other] alle drei
        } Felder
    }. Mit { $combinations-as-dat } bliebe ihm kein Kandidat.
aligned-also = Auch mit { $combinations-as-dat } bliebe ihm keiner.
aligned-none-left = Es bleibt keine Belegung übrig. Streiche also { $gone }.
