list-terms = { $head } + { $next }
list-added = { $head }+{ $next }
list-run = { $head }-{ $next }
times = { $weight } × { $term }
equation = { $left } = { $right }
equation-here = Hier gilt { $equation }.
equation-leaving = Hier gilt { $equation }, also bleibt die Summe { $total } für { $cells }.
equation-left = Ziehst du die eingetragenen Ziffern ab, bleibt { $equation }.
equation-long = Ziehst du die eingetragenen Ziffern ab, müssen die { $count } leeren Felder den Rest ergeben.

sum-misfit =
    { $others-count ->
        [one] Stünde in { $cell } eine { $digits }, müsste in { $others } eine { $needs } stehen, { $repeats ->
            [yes] doch die ist dort kein Kandidat oder käme doppelt vor
           *[no] doch die ist dort kein Kandidat
        }.
       *[other] Stünde in { $cell } eine { $digits }, bliebe { $needs } für { $others }, doch das geben deren Kandidaten nicht her.
    }
sum-unbalanced = Mit { $victims-as-dat } ginge die Summe mit den Kandidaten der anderen Felder nicht auf.

range = { going-by } gilt: { $sides-as-short }. Folglich { $bound-as-inv }.
range-long = Nach den kleinsten und größten möglichen Werten der anderen Felder { $bound-as-inv }.
range-likewise = Ebenso gilt: { $bounds-as-short }.

combinations-differ = In { $cells } kann sich keine Ziffer wiederholen, denn die Felder sehen einander.
combinations-of-sum =
    { $noted ->
        [yes] Mit ihren Kandidaten ergeben { $size } verschiedene Ziffern
       *[no] { $repeats-count ->
            [0] { CAPITAL($size) } verschiedene Ziffern ergeben
           *[other] Ohne eine weitere { $repeats } ergeben { $size } verschiedene Ziffern
        }
    } die Summe { $total } nur als { $sets }.
combinations-of-line =
    { $noted ->
        [yes] Nach Lage der Kandidaten kommt dafür nur { $sets } infrage.
       *[no] { $held-count ->
            [0] Dafür kommt nur { $sets } infrage.
           *[other] Sie enthält schon die { $held }, also kommt nur { $sets } infrage.
        }
    }
combinations-many = Dafür gibt es { $count } Kombinationen.
combinations-lacking = In keinem der Felder kann eine { $digits } stehen, also bleibt { $sets }.
combinations-fitting = Die Kandidaten erlauben nur { $sets }.
combinations-share = Jede dieser Kombinationen enthält die { $digits }.
combinations-arranged = Mit { $victims-as-dat } könnten die Kandidaten der anderen Felder keine solche Kombination vervollständigen.

forty-five-name =
    { $each }er-Regel, { $shape ->
        [innies] Innies
        [outies] Outies
       *[both] Innies und Outies
    }
forty-five-look = Addiere die Käfige { $houses-as-gen }.
forty-five-houses =
    { $houses-count ->
        [one] { CAPITAL($houses) } enthält jede Ziffer einmal, hat also die Summe { $total }.
       *[other] { CAPITAL($houses) } haben je die Summe { $each }, zusammen also { $total }.
    }
forty-five-cages =
    { $cages-count ->
        [one] Der Käfig bei { $cages } hat die Summe { $sum }.
       *[other] Die Käfige bei { $cages } ergeben { $sums } = { $sum }.
    }
forty-five-all-cages = Zusammen ergeben diese Käfige { $sums } = { $sum }.
forty-five-many = { $count } Felder{ dative-n }
forty-five-cut =
    { $shape ->
        [innies] Das deckt { $houses-as-acc } bis auf { $innies } ab. Darauf entfällt der Rest:
            { $total } − { $sum } = { $difference }.
        [outies] Das deckt { $houses-as-acc } ganz ab und ragt mit { $outies-as-dat } hinaus. Darauf entfällt der Überschuss:
            { $sum } − { $total } = { $difference }.
       *[both] Das lässt { $houses-as-loc } noch { $innies } unbedeckt und ragt mit { $outies-as-dat } hinaus.
    }
forty-five-difference =
    { $difference ->
        [0] Die beiden Summen sind gleich, also ergibt der unbedeckte Teil genauso viel wie der hinausragende.
       *[other] Der Vergleich von { $total } und { $sum } zeigt: Der unbedeckte Teil ergibt { $difference } { $more ->
            [yes] mehr
           *[no] weniger
        } als der hinausragende.
    }
