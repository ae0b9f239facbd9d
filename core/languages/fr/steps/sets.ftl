naked-set-look = Dans { $house }, cherchez { $size } cases qui n’ont que { $size } candidats à elles { $size }.
naked-set = Ensemble, { $cells } n’ont que les candidats { $digits }.
naked-set-removing =
    Ces { $size } cases prendront ces { $size } chiffres, donc aucune autre case { $house-as-de } ne peut contenir
    { $size-count ->
        [2] l’un ou l’autre
       *[other] l’un d’eux
    } : éliminez { $gone }.
scattered-set-look = Cherchez { $size } cases qui se voient toutes et n’ont que { $size } candidats à elles { $size }.
scattered-set-removing =
    Elles se voient toutes, donc elles prendront ces { $size } chiffres. Une case qui voit toutes les places d’un
    chiffre parmi elles ne peut pas le contenir : éliminez { $gone }.

hidden-set-look = Regardez où { $digits } peuvent aller dans { $house }.
hidden-set = Il faut placer { $digits } dans { $house }, et ils ne peuvent aller qu’en { $cells }.
hidden-set-fills = Ces { $size } chiffres rempliront ces { $size } cases, donc aucun autre n’y a sa place.
hidden-set-removing =
    Ces { $size } chiffres rempliront ces { $size } cases, donc aucun autre n’y a sa place : éliminez { $gone }.
