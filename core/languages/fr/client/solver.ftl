title = Solveur
box = Grille
placeholder =
    .rows = Tapez ou collez 9 lignes.
    .blanks = 0 = case vide.
keys = Touches de fonction
default = Exemple
solve = Résoudre !
play = Jouer cette grille
watch = Voir la résolution
back-to-text = Retour au texte
start-over = Recommencer
back-to-mine = Retour à ma grille
earlier = Grille précédente
only-givens = Seuls les chiffres de départ comptent ici. Les chiffres et les annotations ajoutés par un joueur sont ignorés.
one = Grille résolue. C’est la seule solution.
many = Voici une solution, et il en existe d’autres.
unknown = La recherche a abandonné cette grille. Vous pouvez tout de même la jouer, sans indices.
in-words =
    .none =
        Une règle ne figure que dans le texte de l’auteur, et les contraintes seules ne laissent aucune solution. Vous
        pouvez tout de même jouer la grille.
    .many = Une règle ne figure que dans le texte de l’auteur. Cette solution respecte les contraintes, mais d’autres aussi.
    .one =
        Une règle ne figure que dans le texte de l’auteur. Cette solution respecte les contraintes, mais n’est peut-être
        pas la sienne.
    .unknown =
        Une règle ne figure que dans le texte de l’auteur, et la recherche a abandonné. Vous pouvez tout de même jouer
        la grille.

method = Méthode
methods =
    .logic = Logique
    .backtracking = Retour arrière
only-backtracking =
    La logique demande une grille à solution unique selon des règles connues : celle-ci est donc résolue par retour arrière.
slider = Étape
step-of = Étape { $number } sur { $total }
rating = { NUMBER($rating, minimumFractionDigits: 1) }
solved = Résolue
logic-done = { $difficulty } : son étape la plus dure est cotée { rating }.
backtracking = Retour arrière
backtracking-intro =
    On essaie dans une case vide un chiffre qui convient, et l’on continue. Quand plus rien ne convient, on retire le
    dernier chiffre pour en essayer un autre.
trying = Essai
tries = Un { $digit } convient en { $cell }, pour l’instant.
taking-back = Retrait
takes-back = C’était une impasse : la case { $cell } est de nouveau vide.
backtracking-done = Toutes les cases sont remplies, sans le moindre raisonnement.
unfinished = Recherche en cours
backtracking-cut-short = Le simple retour arrière demande bien plus d’essais qu’on ne peut en montrer ici.
