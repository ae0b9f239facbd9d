solved = Grille résolue !
solved-together = Résolue ensemble !
hints = Indices
hints-under =
    { $count ->
        [one] Indice
       *[other] Indices
    }
next = Partie suivante
next-together = Rejouer ensemble
unsaved = Pas encore enregistré : ces résultats sont provisoires.
race-penalty = Soit { $time }, plus { $penalty } pour les erreurs.
race-unsaved = Pas encore enregistré : le chrono de la course tourne tant que le serveur n’a pas vos coups.
race-clock = Vous avez fini en { $time } ici, mais en course, c’est le moment où le serveur l’apprend qui compte.
