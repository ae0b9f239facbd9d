unique-loop-look =
    { $size ->
        [4] Cherchez un rectangle de cases qui ont chacune les candidats { $pair }.
       *[other] Cherchez une boucle de cases qui ont chacune les candidats { $pair }.
    }
unique-loop =
    { $cells } ont chacune les candidats { $pair }, et forment { $cells-count ->
        [4] { a-rectangle }
       *[other] une boucle, avec deux cases par ligne, par colonne et par { $board ->
            [plain] bloc
           *[other] région
        }
    }.
a-rectangle =
    { $board ->
        [plain] un rectangle sur deux blocs
       *[other] un rectangle
    }
unique-loop-swapping =
    Si elles n’avaient pas d’autre candidat, on pourrait y échanger ces deux chiffres, et la grille aurait deux
    solutions. Or elle n’en a qu’une.

grave-look = Presque toutes les cases vides ont deux candidats. Regardez celles qui en ont plus.
grave =
    Chaque case vide aurait alors deux candidats, et chaque chiffre manquant deux places par ligne, par colonne et par
    { $board ->
        [plain] bloc
       *[other] région
    }. Une telle grille a plusieurs solutions ou aucune, or celle-ci en a exactement une.
grave-extra = le { candidate }
grave-extras = Imaginez la grille sans { $extras }.
grave-also = Ôtez aussi { $extras }.

way-out =
    { $holders-count ->
        [one] Seule { $holders } peut briser ce motif : elle vaut donc { $extra }.
       *[other] Seules { $holders } peuvent briser ce motif : l’une d’elles vaut donc { $extra }.
    }
escape-one-cell = Il n’y reste de place pour rien d’autre : éliminez { $gone }.
escape-one-digit = Dans tous les cas, { ruled-out }.
escape-naked-set =
    En { $cells }, il ne peut y avoir que { $digits }. Avec la case qui brise le motif, ces chiffres sont donc tous pris
    dans { $house } : éliminez { $gone }.
escape-hidden-set =
    Une seule des deux est donc libre pour { $digits }. Ailleurs dans { $house }, ces chiffres ne peuvent aller qu’en
    { $cells }.
escape-hidden-set-removing = Il leur faut toute cette place, donc aucun autre chiffre ne peut y aller : éliminez { $gone }.
escape-locked-digit =
    L’autre doit contenir le { $digit }, qui n’a que ces deux places dans { $house }. Aucune des deux ne peut donc
    contenir autre chose : éliminez { $gone }.
