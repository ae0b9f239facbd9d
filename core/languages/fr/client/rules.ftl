names =
    .boxes = Sudoku
    .regions = Irrégulier
    .patches = Régions
    .boxless = Sans blocs
    .rising_diagonal = Diagonale montante
    .falling_diagonal = Diagonale descendante
    .disjoint_groups = Groupes disjoints
    .extra_region = Région supplémentaire
    .anti_knight = Anti-cavalier
    .anti_king = Anti-roi
    .odd = Case impaire
    .even = Case paire
    .candidates = Liste de chiffres
    .maximum = Maximum
    .minimum = Minimum
    .clone = Clone
    .quadruple = Quadruple
    .difference = Point blanc
    .ratio = Point noir
    .xv = X et V
    .nonconsecutive = Non-consécutifs
    .negative_ratio = Tous les points noirs indiqués
    .negative_xv = Tous les X et V indiqués
    .cage = Cage
    .arrow = Flèche
    .double_arrow = Double flèche
    .region_sum = Ligne à sommes égales
    .zipper = Ligne zipper
    .thermometer = Thermomètre
    .slow_thermometer = Thermomètre lent
    .palindrome = Palindrome
    .whisper = Ligne de murmures
    .renban = Ligne renban
    .nabner = Ligne nabner
    .between = Ligne d’encadrement
    .lockout = Ligne d’exclusion
    .entropic = Ligne entropique
    .modular = Ligne modulaire
    .little_killer = Little Killer
    .sandwich = Sandwich
    .x_sum = Somme X
    .skyscraper = Gratte-ciel
    .column_indexer = Index de colonne
    .row_indexer = Index de ligne
    .box_indexer = Index de bloc
all-digits =
    { $size ->
        [4] 1, 2, 3 et 4
       *[other] les chiffres de 1 à { $size }
    }
box =
    { $boxed ->
        [yes] bloc
       *[no] région
    }
# `box`, with its article.
a-box =
    { $boxed ->
        [yes] un { box }
       *[no] une { box }
    }
multiple =
    { $ratio ->
        [2] le double de
       *[other] { $ratio } fois
    }
xv-sum =
    { $sum ->
        [5] Les chiffres de part et d’autre d’un V totalisent 5.
        [10] Les chiffres de part et d’autre d’un X totalisent 10.
       *[other] Les chiffres de part et d’autre d’un petit { $sum } totalisent { $sum }.
    }
says =
    .boxes = Placez { all-digits } dans chaque ligne, chaque colonne et chaque bloc.
    .regions = Placez { all-digits } dans chaque ligne, chaque colonne et chaque région bordée d’un trait épais.
    .patches = Placez { all-digits } dans chaque ligne et chaque colonne, sans répétition à l’intérieur d’un contour épais.
    .boxless = Placez { all-digits } dans chaque ligne et chaque colonne.
    .rising_diagonal = Aucun chiffre ne se répète sur la diagonale qui va du coin inférieur gauche au coin supérieur droit.
    .falling_diagonal = Aucun chiffre ne se répète sur la diagonale qui va du coin supérieur gauche au coin inférieur droit.
    .disjoint_groups = Un chiffre n’occupe jamais la même position dans deux { box }s.
    .extra_region =
        { $areFull ->
            [yes] Chaque région grisée contient aussi { all-digits }.
           *[no] Aucun chiffre ne se répète dans une région grisée.
        }
    .anti_knight =
        Deux cases à un saut de cavalier (deux pas dans un sens, un de côté) ne contiennent jamais le même chiffre.
    .anti_king = Deux cases qui se touchent, même par un coin, ne contiennent jamais le même chiffre.
    .odd = Un cercle gris contient un chiffre impair : { $digits }.
    .even = Un carré gris contient un chiffre pair : { $digits }.
    .candidates = Une case où sont imprimés de petits chiffres contient l’un d’eux.
    .maximum =
        Une case dont les flèches pointent vers l’extérieur a un chiffre plus grand que chaque voisine qu’elles désignent.
    .minimum =
        Une case dont les flèches pointent vers l’intérieur a un chiffre plus petit que chaque voisine d’où elles viennent.
    .clone = Les formes marquées de la même façon contiennent les mêmes chiffres aux mêmes places.
    .quadruple =
        Chaque chiffre d’un cercle se trouve dans les quatre cases qui l’entourent, autant de fois qu’il y est inscrit.
    .difference =
        { $values ->
            [same] Les chiffres de part et d’autre d’un point blanc diffèrent de { $value }.
            [some] Les chiffres de part et d’autre d’un point blanc diffèrent du nombre qu’il porte, ou de { $usual }
                s’il n’en porte pas.
           *[own] Les chiffres de part et d’autre d’un point blanc diffèrent du nombre qu’il porte.
        }
    .ratio =
        { $values ->
            [same] { $value ->
                [2] De part et d’autre d’un point noir, un chiffre est le double de l’autre.
               *[other] De part et d’autre d’un point noir, un chiffre vaut { $value } fois l’autre.
            }
            [some] De part et d’autre d’un point noir, un chiffre vaut l’autre multiplié par le nombre du point, ou par
                { $usual } s’il n’y en a pas.
           *[own] De part et d’autre d’un point noir, un chiffre vaut l’autre multiplié par le nombre du point.
        }
    .xv = Les chiffres de part et d’autre d’un V totalisent 5, et ceux d’un X, 10.
    .nonconsecutive =
        { $dots ->
            [white] Tous les points blancs sont indiqués : deux cases qui partagent un côté sans point ne diffèrent
                jamais de 1.
            [some] Deux cases qui partagent un côté sans point ne diffèrent jamais de 1.
           *[none] Deux cases qui partagent un côté ne diffèrent jamais de 1.
        }
    .negative_ratio =
        { $dotted ->
            [yes] Deux cases qui partagent un côté sans point ne contiennent jamais un chiffre et { $multiples } ce chiffre.
           *[no] Deux cases qui partagent un côté ne contiennent jamais un chiffre et { $multiples } ce chiffre.
        }
    .negative_xv = Deux cases qui partagent un côté sans X ni V ne totalisent jamais 5 ni 10.
    .cage =
        { $sums ->
            [none] Aucun chiffre ne se répète dans une cage en pointillé.
            [some] Les chiffres d’une cage en pointillé ne se répètent pas, et ont pour somme le nombre inscrit dans son
                coin, s’il y en a un.
           *[all] Les chiffres d’une cage en pointillé ne se répètent pas, et ont pour somme le nombre inscrit dans son
                coin.
        }
    .arrow =
        { $hasPills ->
            [yes] Les chiffres le long d’une flèche, qui peuvent se répéter, ont pour somme le nombre de son cercle ou
                de sa capsule, lu vers la droite ou vers le bas.
           *[no] Les chiffres le long d’une flèche, qui peuvent se répéter, ont pour somme le chiffre de son cercle.
        }
    .double_arrow = Les chiffres du tracé ont la même somme que les deux cercles à ses extrémités.
    .region_sum = Chaque portion du tracé comprise dans { a-box } a la même somme.
    .zipper = Les chiffres à égale distance du milieu du tracé ont la même somme : le chiffre du milieu, s’il y en a un.
    .thermometer = Les chiffres croissent du bulbe à la pointe, de n’importe quel écart.
    .slow_thermometer = Les chiffres croissent ou restent égaux du bulbe à la pointe.
    .palindrome = Les chiffres du tracé se lisent de la même façon dans les deux sens.
    .whisper =
        { $values ->
            [same] Deux chiffres voisins sur le tracé diffèrent d’au moins { $value }.
            [some] Deux chiffres voisins sur le tracé diffèrent au moins du nombre qu’il porte, ou d’au moins { $usual }
                s’il n’en porte pas.
           *[own] Deux chiffres voisins sur le tracé diffèrent au moins du nombre qu’il porte.
        }
    .renban = Le tracé contient une suite de chiffres sans trou ni répétition, dans n’importe quel ordre.
    .nabner = Où qu’ils soient sur le tracé, deux chiffres ne sont jamais égaux ni consécutifs.
    .between = Chaque chiffre du tracé est plus grand que celui d’un cercle, et plus petit que celui de l’autre.
    .lockout =
        Les deux losanges diffèrent d’au moins { $gap }, et chaque chiffre du tracé est plus grand que les deux ou plus
        petit que les deux.
    .entropic =
        Trois cases successives du tracé contiennent toujours un petit chiffre ({ $low }), un moyen ({ $middle }) et un
        grand ({ $high }).
    .modular = Trois cases successives du tracé contiennent toujours un chiffre de chacun des groupes { $groups }.
    .little_killer =
        Un nombre en marge est la somme de la diagonale que désigne sa flèche, où les chiffres peuvent se répéter.
    .sandwich = Un nombre en marge est la somme des chiffres entre le 1 et le { $size } de sa ligne ou de sa colonne.
    .x_sum = Un nombre en marge est la somme des chiffres les plus proches, et le premier d’entre eux dit combien.
    .skyscraper =
        Un nombre en marge compte les chiffres visibles de là, sachant qu’un chiffre cache les plus petits derrière lui.
    .column_indexer =
        Une case marquée de la colonne 1 dit dans quelle colonne est le 1 de sa ligne, une de la colonne 2 fait de même
        pour le 2, etc.
    .row_indexer =
        Une case marquée de la ligne 1 dit dans quelle ligne est le 1 de sa colonne, une de la ligne 2 fait de même pour
        le 2, etc.
    .box_indexer =
        En comptant les cases d’{ a-box } dans le sens de la lecture, la première, si elle est marquée, dit laquelle
        contient le 1, la deuxième le 2, etc.
unknown =
    .name = Règle spéciale
    .sentence = Cette grille a une règle plus récente que cette page.
in-words = Une règle de cette grille ne figure que dans son texte : il n’y a donc ni indices ni cote.
drawings = Cette grille a des dessins qu’aucune règle connue n’explique : une règle ne figure peut-être que dans son texte.
no-dot = Une telle paire peut aussi ne pas avoir de point.
no-letter = Une telle paire peut aussi n’avoir ni X ni V.
title = Règles
agree = Compris
by = par { $author }
reworded = Le texte de l’auteur change le sens d’une contrainte : c’est lui qui fait foi.
