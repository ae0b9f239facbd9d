fish = Dans chacune { $bases-as-de }, il faut { a-digit }, qui ne peut aller que dans { $covers }.
fish-removing =
    { $along-kind ->
        [row] Leurs { $digit } doivent être dans des colonnes différentes : ils occupent donc { fish-all } colonnes.
            Aucune autre case de ces colonnes ne peut valoir { $digit } : éliminez { $gone }.
       *[column] Leurs { $digit } doivent être dans des lignes différentes : ils occupent donc { fish-all } lignes.
            Aucune autre case de ces lignes ne peut valoir { $digit } : éliminez { $gone }.
    }
fish-all = ces { $size }
