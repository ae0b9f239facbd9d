name =
    { $level ->
        [1] Premiers pas
        [2] Balayage
        [3] Singletons
        [4] Pointage
        [5] Paires
        [6] Wings
        [7] Motifs
        [8] Chaînes
       *[9] Maîtrise
    }
asks =
    { $level ->
        [1] Une première grille, déjà bien remplie.
        [2] Trouver la seule place d’un chiffre dans un bloc.
        [3] Lignes, colonnes, et cases à un seul chiffre possible.
        [4] Pointage et réduction ligne-bloc, là où un bloc croise une rangée.
        [5] Paires, triplets et X-Wing.
        [6] Gratte-ciel, Wings et rectangles.
        [7] De plus grands motifs, et les premières chaînes.
        [8] D’autres chaînes, et des motifs rares.
       *[9] Chaînes longues ou forcées.
    }
range =
    { $count ->
        [1] Niveau { $first } : { $names }
       *[other] Niveaux { $first }–{ $last } : { $names }
    }

title = Niveaux
with-techniques = Niveaux et techniques
by = Choisir par
lists =
    .levels = Niveau
    .techniques = Technique
level-lead = Jouez-en un, et « Nouvelle partie » s’y tiendra.
technique-lead = Jouez une grille entière qui l’exige.
loading = Chargement des techniques…
