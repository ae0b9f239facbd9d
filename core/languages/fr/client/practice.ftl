title = Entraînement
title-of = Entraînement : { $name }
finding = Recherche d’une position…
not-started = L’exercice ne s’est pas chargé
missing =
    .title = Exercice introuvable
    .detail = Un exercice ne s’ouvre que pour son joueur, qui conserve les 50 derniers.
unknown =
    .title = Pas d’entraînement pour cela
    .detail = Les leçons proposent toutes les techniques auxquelles on peut s’entraîner.
none-own =
    .title = Aucune position de vos parties
    .detail = Aucune de vos parties n’a laissé de position pour cette technique.
fresh = S’entraîner sur une nouvelle position
own = Vous avez bloqué ici dans l’une de vos parties.
lessons = Leçons
game = Partie

pad-does =
    .light-first = Choisissez une case, ou surlignez un chiffre
    .light-or-pattern = Choisissez des cases, ou surlignez un chiffre
    .light = Surlignez un chiffre
    .place = Touchez le chiffre qui va là
    .eliminate = Touchez un candidat pour l’éliminer
    .pattern-or-place = Vérifiez ces cases, ou placez un chiffre
    .pattern-or-eliminate = Vérifiez ces cases, ou éliminez un chiffre
pad-paints =
    { $digit ->
        [0] Coloriez des cases, ou choisissez un chiffre
       *[other] Coloriez les { $digit }, ou des cases entières
    }
highlight = Surligner
pairs = Paires
colour = Couleur
clear = Effacer
reveal = Réponse
reveal-in-full = Voir la réponse
check = Vérifier
marked =
    .cells =
        { $count ->
            [one] { $count } case
           *[other] { $count } cases
        }
    .eliminate =
        { $count ->
            [one] { $count } candidat
           *[other] { $count } candidats
        }
    .place =
        { $count ->
            [one] { $count } chiffre
           *[other] { $count } chiffres
        }
to-remove = marquée pour éliminer { $digits }
mark-first =
    .pattern = Sélectionnez d’abord les cases du motif, ou une case puis un chiffre.
    .candidates = Sélectionnez d’abord une case, puis un chiffre.
keys =
    Les flèches déplacent, Espace sélectionne, 1–9 marque, Maj avec 1–9 surligne, et Entrée vérifie. Un clic droit
    marque un candidat.
colour-key = C colorie.

verdicts =
    .right = Exact !
    .near = Presque.
    .wrong = Pas tout à fait.
    .revealed = La réponse
kept = { $reason } Vos marques sont conservées.
follow = Les flèches la déroulent pas à pas.
next = Exercice suivant
lesson = Leçon
next-lesson = Leçon suivante
puzzle = Grille entière
