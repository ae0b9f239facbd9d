way =
    .up-left = en haut à gauche
    .up = au-dessus
    .up-right = en haut à droite
    .left = à gauche
    .here = ici
    .right = à droite
    .down-left = en bas à gauche
    .down = en dessous
    .down-right = en bas à droite
side =
    .up-left = en haut à gauche
    .up = en haut
    .up-right = en haut à droite
    .left = à gauche
    .here = au milieu
    .right = à droite
    .down-left = en bas à gauche
    .down = en bas
    .down-right = en bas à droite
with = avec ligne { $row } colonne { $column }
broken = contrainte enfreinte : { $clue }
more = et { $count } de plus
unknown = une contrainte que cette page ne peut pas afficher

region =
    { $number ->
        [0] aucune région
       *[other] région { $number }
    }
extra-region = région supplémentaire { $number }
cage =
    { $cells ->
        [one] cage de { $sum } en { $cells } case
       *[other] cage de { $sum } en { $cells } cases
    }
sumless-cage =
    { $cells ->
        [one] cage de { $cells } case
       *[other] cage de { $cells } cases
    }
candidates =
    { $count ->
        [0] aucun chiffre permis
       *[other] seulement { $digits }
    }
clone = clone { $other }
quadruple =
    { $count ->
        [0] quadruple sans chiffres { $side }
       *[other] quadruple { $digits } { $side }
    }

dots =
    .difference =
        { $value ->
            [1] point blanc { $way }
           *[other] point blanc de { $value } { $way }
        }
    .ratio =
        { $value ->
            [2] point noir { $way }
           *[other] point noir de { $value } { $way }
        }
    .xv =
        { $value ->
            [10] X { $way }
            [5] V { $way }
           *[other] somme de { $value } { $way }
        }

on-line = { $line }, { $place } sur { $length }, suite { $way }
end-of-line = { $line }, { $place } sur { $length }
whisper = ligne de murmures d’écart { $gap }
bulb =
    { $length ->
        [1] cercle de flèche
       *[other] capsule de flèche, chiffre { $place } sur { $length }
    }
shaft = flèche { $way }
outside = { $clue } { $value }, dans la marge { $side }

drawn = dessin : { $figure }
drawn-with-words = dessin : { $figure } « { $words } »
drawn-at = { $drawing } { $side }
figures =
    .line = trait
    .cage = cage
    .rectangle = rectangle
    .circle = cercle
    .text = texte

names =
    .rising_diagonal = diagonale montante
    .falling_diagonal = diagonale descendante
    .odd = impair
    .even = pair
    .maximum = maximum
    .minimum = minimum
    .column_indexer = index de colonne
    .row_indexer = index de ligne
    .box_indexer = index de bloc
    .arrow = flèche
    .double_arrow = double flèche
    .region_sum = ligne à sommes égales
    .zipper = ligne zipper
    .thermometer = thermomètre
    .slow_thermometer = thermomètre lent
    .palindrome = palindrome
    .renban = ligne renban
    .nabner = ligne nabner
    .between = ligne d’encadrement
    .lockout = ligne d’exclusion
    .entropic = ligne entropique
    .modular = ligne modulaire
    .little_killer = Little Killer
    .sandwich = sandwich
    .x_sum = somme X
    .skyscraper = gratte-ciel
