list-terms = { $head } + { $next }
list-added = { $head }+{ $next }
list-run = { $head }-{ $next }
times = { $weight } × { $term }
equation = { $left } = { $right }
equation-here = Ici, { $equation }.
equation-leaving = Ici, { $equation }, ce qui laisse { $total } pour { $cells }.
equation-left = Une fois déduits les chiffres déjà placés, { $equation }.
equation-long = Une fois déduits les chiffres déjà placés, les { $count } cases vides doivent fournir le reste.

sum-misfit =
    { $others-count ->
        [one] Si { $cell } valait { $digits }, { $others } devrait valoir { $needs }, { $repeats ->
            [yes] ce que ses candidats ne permettent pas, ou qui répéterait un chiffre
           *[no] ce que ses candidats ne permettent pas
        }.
       *[other] Si { $cell } valait { $digits }, il resterait { $needs } pour { $others }, ce que leurs candidats ne
            permettent pas.
    }
sum-unbalanced = Avec { $victims }, les candidats des autres cases ne pourraient pas compléter la somme.

range = { going-by }, { $sides }, donc { $bound }.
range-long = D’après le minimum et le maximum des autres cases, { $bound }.
range-likewise = De même, { $bounds }.

combinations-differ = { $cells } se voient, donc aucun chiffre ne peut s’y répéter.
combinations-of-sum =
    { $noted ->
        [yes] Parmi leurs candidats, { $size }
       *[no] { $repeats-count ->
            [0] { CAPITAL($size) }
           *[other] Sans autre { $repeats }, { $size }
        }
    } chiffres différents ne font { $total } qu’avec { $sets }.
combinations-of-line =
    { $noted ->
        [yes] D’après les candidats, ses chiffres ne peuvent être que { $sets }.
       *[no] { $held-count ->
            [0] Ses chiffres ne peuvent être que { $sets }.
           *[other] On y trouve déjà { $held }, donc ses chiffres ne peuvent être que { $sets }.
        }
    }
combinations-many = Il y a pour cela { $count } combinaisons de chiffres.
combinations-lacking = Aucune des cases ne peut valoir { $digits }, ce qui laisse { $sets }.
combinations-fitting = Leurs candidats ne permettent que { $sets }.
combinations-share = Chacune de ces combinaisons contient { $digits }.
combinations-arranged =
    Avec { $victims }, les candidats des autres cases ne pourraient compléter aucune de ces combinaisons.

forty-five-name =
    Règle des { $each }, { $shape ->
        [innies] cases intérieures
        [outies] cases extérieures
       *[both] cases intérieures et extérieures
    }
forty-five-look = Additionnez les cages { $houses-as-de }.
forty-five-houses =
    { $houses-count ->
        [one] { CAPITAL($houses) } contient chaque chiffre une fois, et totalise donc { $total }.
       *[other] { CAPITAL($houses) } totalisent { $total }, à raison de { $each } par zone.
    }
forty-five-cages =
    { $cages-count ->
        [one] La cage en { $cages } totalise { $sum }.
       *[other] Les cages en { $cages } totalisent { $sums } = { $sum }.
    }
forty-five-all-cages = Ensemble, ces cages totalisent { $sums } = { $sum }.
forty-five-many = { $count } cases
forty-five-cut =
    { $shape ->
        [innies] Cela couvre { $houses } sauf { $innies }, où doit se trouver le reste : { $total } − { $sum } =
            { $difference }.
        [outies] Cela couvre { $houses } et déborde sur { $outies }, où doit se trouver l’excédent : { $sum } −
            { $total } = { $difference }.
       *[both] Cela couvre { $houses } sauf { $innies }, et déborde sur { $outies }.
    }
forty-five-difference =
    { $difference ->
        [0] Les deux totaux sont égaux, donc ce qui n’est pas couvert a la même somme que ce qui déborde.
       *[other] En comparant { $total } et { $sum }, on voit que ce qui n’est pas couvert totalise { $difference } de
            { $more ->
            [yes] plus
           *[no] moins
        } que ce qui déborde.
    }
