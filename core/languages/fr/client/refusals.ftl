codes =
    .no_solution = Cette grille n’a pas de solution. Un chiffre de départ est peut-être faux.
    .many_solutions = Cette grille a plusieurs solutions. Il manque peut-être un chiffre de départ.
    .many_puzzles = Il y a ici plusieurs grilles. Ne gardez que celle que vous voulez.
    .rule_in_words =
        L’une des règles de cette grille ne figure que dans son texte : sa solution ne peut donc pas être calculée.
    .too_hard =
        La recherche de la solution a pris trop de temps et a été abandonnée. Cette grille a peut-être trop peu de
        contraintes.
    .too_large = Ce texte est trop long. Ne gardez que la partie utile.
    .internal = Le serveur a rencontré une erreur, que son administrateur peut examiner.
unreadable = Aucune grille n’a pu être lue. { $why }
how-to-write = Écrivez 81 cases, sur une ligne ou en neuf rangées, avec un 0 ou un point pour une case vide.
other = Le serveur n’a pas pu faire cela. Réessayez.
