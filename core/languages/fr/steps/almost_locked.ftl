als-doubly-linked-name = ALS-XZ à double lien
als-look = Cherchez { $count } ensembles de cases qui ont chacun un candidat de plus que de cases. Commencez par { $cells }.
als-name =
    { $number ->
        [1] premier ensemble
        [2] deuxième ensemble
       *[3] troisième ensemble
    }
als-cell = Le { als-name } se réduit à la case { $cell }, qui vaut { $digits }.
als-set =
    Le { als-name } est formé de { $cells }, dans { $house }. Ces cases ont { $width } candidats en tout : { $digits }.
als-almost =
    Chaque ensemble est presque verrouillé : il a un candidat de plus que de cases. S’il perd un chiffre, il lui faut
    tous les autres.

als-suppose = Supposons que le premier ensemble n’ait pas de { $digit } : { are-not }.
als-loses = Chaque { $digit } du { als-name } { sees } ce { $digit }, donc l’ensemble le perd : { are-not }.
als-needs =
    { $size ->
        [1] Alors { $holders } vaut { $digit }.
       *[other] Il faut alors à cet ensemble tous ses autres chiffres, et son { $digit } va en { $holders }.
    }
als-ends = Le premier ou le { als-name } contient donc { a-digit }, en { $places }.

als-link =
    Chaque { $digit } du premier ensemble { sees } chaque { $digit } du deuxième, donc un seul ensemble peut le contenir.
als-two-links =
    Aucun ensemble ne peut perdre à la fois { $links } : chacun contient donc l’un et perd l’autre. Il faut alors à
    chacun tous ses autres chiffres.
als-two-links-shared =
    Une case ne peut pas valoir { $links } si elle { sees } toutes les places de ce chiffre dans les deux ensembles.
als-two-links-others =
    Une case ne peut pas contenir un autre chiffre d’un ensemble si elle { sees } toutes les places de ce chiffre dans
    cet ensemble.

sue-de-coq-look =
    Là où { $line } croise { $region }, cherchez deux cases qui ont au moins quatre candidats en tout, ou trois qui en
    ont au moins cinq.
sue-de-coq = Là où { $line } croise { $region }, { $cells } n’ont en tout que les candidats { $digits }.
sue-de-coq-side =
    { $cells-count ->
        [one] Ailleurs dans { $house }, { $cells } n’a que { $digits }.
       *[other] Ailleurs dans { $house }, { $cells } n’ont en tout que { $digits }.
    }
sue-de-coq-count =
    Cela fait { $size } cases et { $size } chiffres. Aucun ne peut s’y répéter, car ses places sont toutes dans
    { $line } ou toutes dans { $region }. Chacun sert donc une fois.
sue-de-coq-count-twice =
    Cela fait { $size } cases. On ne peut y répéter que { $twice }, une fois dans chaque zone. Il y a juste assez de
    chiffres pour les remplir, donc chacun sert autant de fois que possible.
sue-de-coq-supply = { CAPITAL($house) } reçoit { $digits } dans ces cases, et donc dans aucune autre.
