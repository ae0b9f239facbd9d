description = Le sudoku qui s’explique, sur tous vos appareils, en solo ou à plusieurs.
needs-scripts = Ninefold a besoin de JavaScript.
too-old = Ce navigateur est trop ancien pour Ninefold, qui demande au moins Safari 16.5, Firefox 121 ou Chrome 120.

guest = Invité
browser-on = { $browser } sur { $system }
standings-column =
    { $column ->
        [place] rang
        [name] nom
        [time] temps
        [time_ms] temps_ms
        [mistakes] erreurs
        [filled] remplies
        [blanks] vides
       *[left] abandon
    }

puzzle-warning = grille { $label } : { $warning }
puzzle-unexplained = Grille { $label } : { $why }
puzzle-explained =
    Grille { $label } : { $difficulty ->
        [easy] facile
        [medium] moyenne
        [hard] difficile
       *[diabolical] diabolique
    }, cotée { $rating }
several-solutions = cette grille a plusieurs solutions
position-unlisted = Position { $label } : { $why }
position-listed =
    Position { $label } : { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }
digits-clash = les chiffres sont en conflit en { $cells }
