aligned-look = Quels chiffres { $cells } peuvent-elles contenir ensemble ?
aligned =
    Supposons que { $cell } soit un { $digit }, et essayons toutes les façons de remplir { $others } { $board ->
        [plain] sans répéter de chiffre dans une ligne, une colonne ou un bloc
       *[other] sans répéter de chiffre dans des cases qui se voient
    }.
aligned-case =
    { $watcher } vaut { $digits }, et { sees } { $cells-count ->
        [2] les deux
       *[other] les trois
    } cases. Elle n’aurait plus aucun candidat avec { $combinations }.
aligned-also = Elle n’en aurait pas non plus avec { $combinations }.
aligned-none-left = Il ne reste aucune possibilité : éliminez donc { $gone }.
