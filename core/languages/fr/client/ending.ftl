solved = Grille résolue !
solved-together = Résolue ensemble !
hints = Indices
next = Partie suivante
unsaved = Pas encore enregistré : ces résultats sont provisoires.
race-penalty = Au classement, les erreurs s’ajoutent à ce temps.
race-unsaved = Pas encore enregistré : le chrono de la course tourne tant que le serveur n’a pas vos coups.
race-clock = Vous avez fini en { $time } ici, mais en course, c’est le moment où le serveur l’apprend qui compte.
