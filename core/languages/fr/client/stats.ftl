title = Statistiques
which-times = Les temps sont ceux des grilles résolues en solo, sans indice, avec au moins 36 cases sur 81 à remplir.
solved = Résolues
started = Lancées
streak = Série en cours
days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
best = Record
median = Médiane
mistakes = Erreurs
none = –
solved-of =
    { $started ->
        [0] Pas encore essayé
       *[other] { $solved ->
            [one] { $solved } résolue sur { $started }
           *[other] { $solved } résolues sur { $started }
        }
    }
unrated =
    { $mistakes ->
        [0] Aucune erreur.
        [one] { $mistakes } erreur.
       *[other] { $mistakes } erreurs.
    } Les grilles sans cote comptent dans les totaux, mais n’établissent pas de temps.
kinds = Types et tailles
other-kinds = Autres types et tailles
part = { $solved } sur { $started }
no-times = Pas encore de temps
chart = Derniers temps, du plus ancien au plus récent : { $times }
chart-caption =
    { $games ->
        [1] Votre seul temps jusqu’ici
       *[other] Les { $games } derniers temps, du plus ancien au plus récent
    }
empty-title = Pas encore de statistiques
empty-detail = Résolvez une grille : vos temps, votre série et les techniques que vous trouvez s’afficheront ici.
no-games =
    Aucune partie ne compte encore ici. Un exercice n’est pas une partie, et une partie supprimée ne compte que si elle
    a été résolue.
play = Jouer une partie
