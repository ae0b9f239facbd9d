label = Aussi sur cette grille
watching = Vous regardez la partie. La grille change au fil du jeu.
watching-paused = Vous regardez la partie. La grille reviendra quand un joueur la reprendra.
hint-of = Indice pour { $name } :
dismiss = Fermer l’indice
here = en ligne
away = hors ligne
joined = { $name } a rejoint la partie.
watchers =
    { $count ->
        [0] Aucun spectateur
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
