cell-options = { $cell } vaut { $digits }.

wing-look =
    { $board ->
        [plain] Regardez { $pivot }, et les cases à deux candidats de sa ligne, de sa colonne et de son bloc.
       *[other] Regardez { $pivot }, et les cases à deux candidats qu’elle voit.
    }
wing-pincer = Si { $pivot } vaut { $digit }, alors { seen-are-not } et vaut donc { $other }.
wing-pivot = Sinon, c’est { $pivot } qui vaut { $digit }.

large-wing-look =
    Regardez { $tip }, et cherchez { $size } cases { $house-as-de } qui n’ont que { $width } candidats en tout.
large-wing = Les { $size } cases { $body } { $house-as-de } n’ont que { $width } candidats en tout : { $digits }.
large-wing-seen =
    Parmi ces { $size } cases, { $seen-count ->
        [one] seule { $seen } peut valoir { $taken }, et { $tip } { sees } cette case
       *[other] seules { $seen } peuvent valoir { $taken }, et { $tip } { sees } chacune d’elles
    }.
large-wing-one-link =
    Donc si { $tip } vaut { $taken }, les { $size } cases perdent ce chiffre et doivent prendre tous les autres : { $rest }.
large-wing-either-way = Ainsi, soit { $tip } vaut { $digit }, soit il y a un { $digit } en { $places }.
large-wing-two-links =
    Quel que soit le chiffre de { $tip }, les { $size } cases le perdent donc, et doivent prendre tous les autres.
large-wing-locked = Ensemble, les { $width } cases contiennent alors les { $width } chiffres, une fois chacun.
large-wing-removing =
    Une case qui { sees } toutes les places d’un chiffre parmi elles ne peut pas le contenir : éliminez { $gone }.
