statement =
    { $clue-kind ->
        [cage] Les chiffres { $clue-as-de } totalisent { $value }.
        [arrow] Les chiffres le long { $clue-as-de } ont pour somme le nombre de son cercle.
        [double_arrow] Les chiffres intérieurs { $clue-as-de } ont la même somme que ses deux extrémités.
        [region_sum] { CAPITAL($clue) } a la même somme dans chaque région qu’elle traverse.
        [zipper] Sur { $clue }, les chiffres à égale distance du milieu ont la même somme. S’il y a une case centrale,
            elle contient cette somme.
        [little_killer] Les chiffres { $clue-as-de } totalisent { $value }, et peuvent se répéter.
        [difference] { CAPITAL($clue) } relie des chiffres qui diffèrent de { $value }.
        [ratio] { CAPITAL($clue) } relie un chiffre et { $value ->
            [2] son double
           *[other] { $value } fois ce chiffre
        }.
        [xv] { CAPITAL($clue) } relie des chiffres qui totalisent { $value }.
        [nonconsecutive] Deux chiffres voisins sans point entre eux ne peuvent pas être consécutifs.
        [negative_ratio] Tous les points noirs sont indiqués : deux chiffres voisins sans point ne sont donc pas dans le
            rapport d’un point noir.
        [negative_xv] Tous les X et V sont indiqués : deux chiffres voisins sans X ni V ne totalisent donc ni 5 ni 10.
        [maximum] { CAPITAL($clue) } est plus grand que ses voisins.
        [minimum] { CAPITAL($clue) } est plus petit que ses voisins.
        [clone] Chaque case { $clue-as-de } contient le même chiffre que sa jumelle.
        [palindrome] { CAPITAL($clue) } se lit de la même façon dans les deux sens.
        [quadruple] Les cases autour { $clue-as-de } doivent contenir { $digits }.
        [thermometer] Les chiffres croissent le long { $clue-as-de }.
        [slow_thermometer] Les chiffres ne décroissent jamais le long { $clue-as-de }.
        [whisper] Sur { $clue }, deux chiffres voisins diffèrent d’au moins { $value }.
        [renban] { CAPITAL($clue) } contient des chiffres consécutifs, dans n’importe quel ordre.
        [nabner] Sur { $clue }, deux chiffres ne sont jamais égaux ni consécutifs.
        [between] Les chiffres intérieurs { $clue-as-de } sont strictement compris entre ceux de ses extrémités.
        [lockout] Les extrémités { $clue-as-de } diffèrent d’au moins { $half }, et ses chiffres intérieurs sont hors de
            leur intervalle.
        [entropic] Sur { $clue }, trois cases successives contiennent toujours un petit chiffre, un moyen et un grand.
        [modular] Sur { $clue }, trois cases successives donnent toujours des restes différents dans la division par 3.
        [sandwich] { CAPITAL($clue) } indique que les chiffres entre le 1 et le { $size } totalisent { $value }.
        [x_sum] Dans { $clue }, le premier chiffre dit combien de chiffres additionner, lui compris. Ils totalisent
            { $value }.
        [skyscraper] Un chiffre est visible s’il est plus grand que tous ceux qui le précèdent. { CAPITAL($clue) } dit
            combien sont visibles : { $value }.
        [column_indexer] Le chiffre d’un index de colonne désigne une colonne. On y trouve, sur la même ligne, le numéro
            de la colonne de l’index.
        [row_indexer] Le chiffre d’un index de ligne désigne une ligne. On y trouve, dans la même colonne, le numéro de
            la ligne de l’index.
        [box_indexer] Le chiffre d’un index de bloc désigne une position dans son bloc. On y trouve le numéro de la
            position de l’index.
       *[other] { CAPITAL($clue) } dit ceci : { $meaning }
    }
