headline = Le sudoku qui s’explique.
lead = Sans inscription, chaque coup enregistré, et des indices qui font progresser.
welcome = Vous revoilà !
welcome-named = Vous revoilà, { $name } !
welcome-new = Bienvenue !
welcome-new-named = Bienvenue, { $name } !
showcase =
    .name = Singleton caché
    .text = Il faut un 7 dans le bloc 1, et la colonne 3 en a déjà un.
new-game = Nouvelle partie
difficulties =
    .easy = Un début en douceur, bloc par bloc.
    .medium = Lignes et colonnes entrent en jeu.
    .hard = À vos notes : paires et Wings.
    .diabolical = Motifs et chaînes, sans jamais deviner.
other-difficulties =
    .easy = Un début en douceur, sans notes.
    .medium = Chaque étape demande plus d’attention.
    .hard = À vos notes.
    .diabolical = De longs raisonnements, sans jamais deviner.
kinds =
    .label = Types et tailles
    .detail = 4×4, Killer et bien d’autres
play = Jouer en { $order }
newcomer = Vous débutez ?
how-to-play = Comment jouer
due = À réviser :
due-names =
    { $others ->
        [0] { $first }
        [one] { $first } et { $others } autre
       *[other] { $first } et { $others } autres
    }
back-to-classic = Retour au classique
now-classic = « Nouvelle partie » repasse en 9×9 classique.

daily-classic = Classique · { $difficulty }
daily = Grille du jour
more-dailies =
    .label = Autres jours
    .detail = Les jours passés et la variante du jour
daily-detail = { $difficulty }, la même grille pour tous
daily-started = { $difficulty }, en cours
daily-solved = { $difficulty }, résolue en { $time }
streak =
    { $days ->
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }

continue = Continuer
shelf = Parties à afficher
shelves =
    .unfinished = En cours
    .solved = Résolues
your-games = Vos parties
none-unfinished = Aucune partie en cours. Une nouvelle grille n’attend que vous.
no-others = Aucune autre partie en cours.
unsaved = Pas encore enregistrée
damaged =
    .title = Endommagée
    .detail = Le serveur ne peut pas lire cette partie.
none-solved = Les grilles que vous résolvez sont gardées ici, chacune avec son replay.
show-more = Afficher plus
offline = Le serveur est injoignable. Vous pouvez toujours jouer les parties déjà ouvertes sur cet appareil.
cells-left =
    { $left ->
        [one] { $left } case restante
       *[other] { $left } cases restantes
    }
mistakes =
    { $mistakes ->
        [0] Aucune erreur
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }
tags =
    .daily = Du jour
    .race = Course
    .shared = Partagée
    .spectator = Spectateur
daily-of = Grille du { $date }
delete-named = Supprimer : { $game }
leave-named = Quitter : { $game }
deleting =
    .title = Supprimer cette partie ?
    .detail =
        Sa grille et son replay seront supprimés définitivement, y compris pour vos invités. Une grille résolue reste
        dans vos statistiques et dans votre série.
    .action = Supprimer
    .done = Partie supprimée.
forfeit = Si sa course n’est pas terminée, vous la quittez aussi, sans pouvoir y revenir.
leaving =
    .title = Quitter cette partie ?
    .detail = Les autres continuent. Il vous faudra une invitation pour revenir.
    .action = Quitter
    .done = Vous avez quitté la partie.

race = Votre course · { $order }
race-status =
    .waiting = En attente du départ
    .running = En cours
    .finished = Terminée
race-on =
    .title = La course est lancée
    .detail = Le chrono tourne.
    .action = Aller à votre grille
past-races = Courses passées

more = Autres façons de jouer
way-race =
    .label = Course
    .detail = Une même grille, entre amis ou en classe
way-import =
    .label = Importer
    .detail = Collez, ouvrez ou saisissez une grille
way-code =
    .label = Saisir un code
    .detail = D’une course, d’un ami ou de votre autre appareil
way-pair =
    .label = Continuer sur un autre appareil
    .detail = Emportez vos parties
way-worksheets =
    .label = Fiches
    .detail = Des pages de grilles à imprimer, avec les solutions
