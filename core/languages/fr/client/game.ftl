title =
    .race = Course · { $difficulty }
    .daily = Du jour · { $difficulty }
    .past-daily = { $date } · { $difficulty }
home = Accueil
menu = Menu
time = Temps
mistakes = Erreurs
mistakes-under =
    { $count ->
        [one] Erreur
       *[other] Erreurs
    }
at-least = { $count }+
pause = Pause
resume = Reprendre
paused = En pause
carry-on = Retour à la partie
signs =
    .saved = Enregistré
    .saving = Envoi
    .connecting = Connexion
    .offline = Hors ligne
    .full = Non envoyé
    .signed-out = Déconnecté
board-help =
    Les flèches déplacent la sélection, les chiffres remplissent, et le point d’interrogation liste toutes les touches.

undo = Annuler
redo = Rétablir
erase = Effacer
hint = Indice
tools = Outils
modes =
    .value = Chiffres
    .corner = Coin
    .note = Notes
    .colour = Couleur
    .palette = Plus
left = encore { $count }
pairs = Paires

lit-cells =
    { $count ->
        [one] { $count } case surlignée
       *[other] { $count } cases surlignées
    }
cells-changed =
    { $count ->
        [one] { $count } case modifiée
       *[other] { $count } cases modifiées
    }
house =
    .row = Ligne { $number } : { $digits }
    .column = Colonne { $number } : { $digits }
    .box = Bloc { $number } : { $digits }
blank = vide
teammate = Un coéquipier
by = { $name } : { $what }
wrong-at = { $place } : chiffre faux.
mistakes-now = Erreurs : { $count }.
ignored =
    .no_selection = Sélectionnez d’abord une case.
    .given = Un chiffre de départ ne peut pas être modifié.
    .filled = Une case remplie ne peut pas être annotée.
    .nothing_to_undo = Rien à annuler.
    .nothing_to_redo = Rien à rétablir.
surprises =
    .superseded = Un coéquipier a modifié cela entre-temps : son travail a été conservé.
    .not_next = La partie avait avancé ailleurs : cette action a été ignorée.
needs-server = Il faut une connexion pour cela.
travel-waits = Cela s’affichera au retour de la connexion.
refused = Un coup n’a pas été enregistré. { $why }
crossed = Cette partie a aussi été jouée ailleurs entre-temps. Vos coups d’ici ont été ajoutés à la suite.
solved-meanwhile = Cette grille a été résolue ailleurs avant l’arrivée de vos derniers coups.
restored = Le serveur a été restauré à partir d’une sauvegarde : cette partie est revenue à un état antérieur.
moves-wait = Vos coups attendent sur cet appareil.
sign-in = Se connecter
why = Pourquoi ?
at-risk = Ce navigateur ne peut pas stocker vos coups. Gardez la page ouverte jusqu’à ce qu’elle affiche « Enregistré ».
