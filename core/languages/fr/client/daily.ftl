title = Grilles du jour
puzzle-of = Grille du { $date }

calendar = Calendrier
earlier = Mois précédent
later = Mois suivant
to-today = Aujourd’hui
first-weekday = 1
day-state =
    { $classic ->
        [solved] { $day }. Classique résolue.{ variant-state }
        [begun] { $day }. Classique commencée.{ variant-state }
       *[untouched] { $variant ->
            [untouched] { $day }. Rien de commencé.
           *[other] { $day }.{ variant-state }
        }
    }
variant-state =
    { $variant ->
        [solved] { " " }Variante résolue.
        [begun] { " " }Variante commencée.
       *[untouched] { "" }
    }
keys = Les flèches choisissent un jour, Page précédente et Page suivante un mois. Entrée mène à ses grilles.
legend =
    .solved = Résolue
    .begun = Commencée
    .variant = Variante

variant = Variante
variant-at = Variante · { $difficulty }
play = Jouer
resume = Continuer
solved-in = Résolue en { $time }
streak-rule =
    .today = Une grille classique, n’importe laquelle, prolonge votre série. La variante ne compte pas.
    .past = Une grille classique résolue en retard compte pour sa propre date : la rattraper répare donc une série.

times =
    .today = Temps d’aujourd’hui
    .yesterday = Temps d’hier
columns =
    .place = Rang
    .name = Nom
    .time = Temps
you = Vous
namesake = ({ $number })
penalty = Les temps incluent 30 secondes par erreur.
no-times = Personne ne figure encore au classement.
visitor = Le classement s’affiche dès que vous avez commencé une partie.
hidden = Votre temps de { $time } n’est montré à personne.
beyond = Votre temps est de { $time }. Le classement affiche les 50 plus rapides.
left-out =
    .shared = Vous avez résolu une grille partagée : votre temps n’est donc pas classé.
    .hints = Vous avez pris un indice : votre temps n’est donc pas classé.
    .not_comparable = Votre temps n’est pas classé : seuls comptent les premiers essais chronométrés dès le début.
fairness = Les temps qui comptent
fairness-detail =
    .tries =
        Seul compte votre premier essai, mené en solo et sans indice. Recommencer la grille, ou la voir dans la partie
        d’un ami avant de l’avoir résolue, met fin à cet essai.
    .clock =
        Si le serveur a vu la partie durer bien plus longtemps que votre chrono, comme cela peut arriver après avoir
        joué hors ligne, c’est sa mesure qui compte.
choice =
    .label = Afficher mes temps
    .detail = Tous les utilisateurs de ce serveur verront alors votre nom, avec vos temps des derniers jours.
joining =
    .title = Afficher vos temps ?
    .detail =
        Tous les utilisateurs de ce serveur verront ce nom à côté de vos temps des derniers jours. Vous pourrez les
        retirer à tout moment.
    .action = Afficher mes temps
withdrawn = Vos temps sont retirés du classement.

share = Partager
share-title = Partager votre résultat
result = Votre résultat
gives-nothing-away = Il ne dévoile rien de la grille.
shared =
    .heading = Grille du jour Ninefold, { $date }
    .together = Résolue à plusieurs en { $time }
    .mistakes =
        { $mistakes ->
            [0] Aucune erreur
            [one] { $mistakes } erreur
           *[other] { $mistakes } erreurs
        }
    .hints =
        { $hints ->
            [0] Aucun indice
            [one] { $hints } indice
           *[other] { $hints } indices
        }
