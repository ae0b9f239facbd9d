board = Grille de sudoku
place = Ligne { $row }, colonne { $column }
empty = vide
given = chiffre de départ
notes =
    { $count ->
        [0] aucune note
       *[other] notes { $digits }
    }
corner =
    { $count ->
        [0] coin vide
       *[other] coin { $digits }
    }
candidates =
    { $count ->
        [0] aucun candidat
       *[other] candidats { $digits }
    }
struck = pas { $digits }
coordinates =
    .across = C{ $number }
    .down = L{ $number }
marker =
    { $colour ->
        [1] Marque jaune
        [2] Marque verte
        [3] Marque rose
        [4] Marque bleue
        [5] Marque orange
        [6] Marque violette
        [7] Marque turquoise
        [8] Marque anis
        [9] Marque grise
       *[0] Aucune marque
    }
conflict = conflit
wrong = faux
lit = surlignée
selected-by = sélectionnée par { $name }
