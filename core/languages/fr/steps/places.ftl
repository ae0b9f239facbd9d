cell = L{ $row }C{ $column }

## The articles, which contract with "de" in the form `de`.

article-le =
    { $form ->
        [de] du
       *[plain] le
    }
article-la =
    { $form ->
        [de] de la
       *[plain] la
    }
article-les =
    { $form ->
        [de] des
       *[plain] les
    }

houses =
    { $kind ->
        [row] { $numbers-count ->
            [one] { article-la } ligne
           *[other] { article-les } lignes
        }
        [column] { $numbers-count ->
            [one] { article-la } colonne
           *[other] { article-les } colonnes
        }
        [box] { $numbers-count ->
            [one] { article-le } bloc
           *[other] { article-les } blocs
        }
        [region] { $numbers-count ->
            [one] { article-la } région
           *[other] { article-les } régions
        }
       *[disjoint_groups] { $numbers-count ->
            [one] { article-le } groupe disjoint
           *[other] { article-les } groupes disjoints
        }
    } { $numbers }

clue =
    { $kind ->
        [rising_diagonal] { article-la } diagonale montante
        [falling_diagonal] { article-la } diagonale descendante
        [disjoint_groups] { article-la } règle des groupes disjoints
        [extra_region] { article-la } région supplémentaire en { $first }
        [anti_knight] { article-la } règle anti-cavalier
        [anti_king] { article-la } règle anti-roi
        [odd] { article-le } symbole impair en { $first }
        [even] { article-le } symbole pair en { $first }
        [candidates] { article-la } liste de chiffres en { $first }
        [maximum] { article-le } maximum en { $first }
        [minimum] { article-le } minimum en { $first }
        [clone] { article-le } clone en { $first }
        [quadruple] { article-le } quadruple entre { $first } et { $last }
        [difference] { article-le } point blanc entre { $first } et { $last }
        [ratio] { article-le } point noir entre { $first } et { $last }
        [xv] { $value ->
            [5] { article-le } V
            [10] { article-le } X
           *[other] { article-la } somme
        } entre { $first } et { $last }
        [nonconsecutive] { article-la } règle des non-consécutifs
        [negative_ratio] { article-la } règle « tous les points noirs sont indiqués »
        [negative_xv] { article-la } règle « tous les X et V sont indiqués »
        [cage] { article-la } cage en { $first }
        [arrow] { article-la } flèche partant de { $first }
        [double_arrow] { article-la } double flèche de { $first } à { $last }
        [region_sum] { article-la } ligne à sommes égales de { $first } à { $last }
        [zipper] { article-la } ligne zipper de { $first } à { $last }
        [thermometer] { article-le } thermomètre de { $first } à { $last }
        [slow_thermometer] { article-le } thermomètre lent de { $first } à { $last }
        [palindrome] { article-le } palindrome de { $first } à { $last }
        [whisper] { article-la } ligne de murmures de { $first } à { $last }
        [renban] { article-la } ligne renban de { $first } à { $last }
        [nabner] { article-la } ligne nabner de { $first } à { $last }
        [between] { article-la } ligne d’encadrement de { $first } à { $last }
        [lockout] { article-la } ligne d’exclusion de { $first } à { $last }
        [entropic] { article-la } ligne entropique de { $first } à { $last }
        [modular] { article-la } ligne modulaire de { $first } à { $last }
        [little_killer] { article-la } diagonale Little Killer partant de { $first }
        [sandwich] { article-la } somme sandwich { $line-as-de }
        [x_sum] { article-la } somme X { $line-as-de } depuis { $first }
        [skyscraper] { article-la } contrainte gratte-ciel { $line-as-de } depuis { $first }
        [column_indexer] { article-la } règle des index de colonne
        [row_indexer] { article-la } règle des index de ligne
        [box_indexer] { article-la } règle des index de bloc
       *[other] { $first ->
            [nowhere] { article-la } règle spéciale
           *[other] { article-la } contrainte en { $first }
        }
    }

bond =
    { $clue-kind ->
        [anti_knight] à un saut de cavalier
        [anti_king] à un pas de roi
        [disjoint_groups] dans le même groupe disjoint
        [cage] dans la même cage
        [extra_region] dans la même région supplémentaire
       *[other] sur { $clue }
    }
