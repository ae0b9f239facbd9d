title = Types et tailles
size = Taille
variant = Type
change = Changer
change-kind = Changer de type ou de taille
choose = Choisir { $order }
size-help = Pour les enfants, le 4×4 est un bon début.
sentence =
    { $variant ->
        [classic] { $size ->
            [5] Placez les chiffres de 1 à 5 dans chaque ligne et chaque colonne.
            [7] Placez les chiffres de 1 à 7 dans chaque ligne et chaque colonne.
           *[other] Placez les chiffres de 1 à { $size } dans chaque ligne, colonne et bloc.
        }
        [killer] Les chiffres d’une cage ne se répètent pas, et ont son nombre pour somme.
        [jigsaw] Des régions sinueuses remplacent les blocs.
        [diagonal] Aucun chiffre ne se répète sur une diagonale marquée.
        [windoku] { $size ->
            [9] Chaque fenêtre grisée contient aussi les chiffres de 1 à 9.
           *[other] La fenêtre grisée contient aussi les chiffres de 1 à { $size }.
        }
        [anti_knight] Deux cases à un saut de cavalier n’ont jamais le même chiffre.
        [odd_even] Les cercles contiennent des chiffres impairs, les carrés des chiffres pairs.
        [thermo] Les chiffres croissent le long d’un thermomètre, depuis son bulbe.
        [arrow] Les chiffres d’une flèche ont pour somme celui de son cercle.
        [kropki] Un point blanc relie deux chiffres consécutifs, un noir un chiffre et son double. Les points ne sont
            pas tous indiqués.
        [xv] { $size ->
            [4] Deux voisins font 5 s’ils sont reliés par un V, et seulement dans ce cas.
            [5] Deux voisins font 5 s’ils sont reliés par un V, et seulement dans ce cas.
           *[other] Deux voisins font 10 avec un X, 5 avec un V, et jamais 5 ni 10 sans symbole.
        }
        [whispers] Sur un tracé, deux voisins diffèrent d’au moins { $gap }.
        [renban] Un tracé contient des chiffres consécutifs, dans n’importe quel ordre.
        [sandwich] Un nombre en marge est la somme des chiffres entre le 1 et le { $size }.
       *[other] Ce type a ses propres règles, affichées avec la grille.
    }
only = { $sizes } seulement
forced = Le type { $kind } n’existe qu’en { $sizes } : vous passez donc en { $instead }.
