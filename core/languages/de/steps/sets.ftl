naked-set-look = Suche { $house-as-loc } { $size } Felder, die zusammen nur { $size } Kandidaten haben.
naked-set = { $cells } haben zusammen nur die Kandidaten { $digits }.
naked-set-removing =
    Diese { $size } Felder verbrauchen die { $size } Ziffern, also kann { $size-count ->
        [2] keine der beiden
       *[other] keine davon
    } in einem anderen Feld { $house-as-gen } stehen: Streiche { $gone }.
scattered-set-look = Suche { $size } Felder, die sich alle gegenseitig sehen und zusammen nur { $size } Kandidaten haben.
scattered-set-removing =
    Sie sehen sich alle gegenseitig und verbrauchen daher diese { $size } Ziffern. Ein Feld, das alle dortigen Plätze
    einer Ziffer sieht, kann diese Ziffer nicht enthalten: Streiche { $gone }.

hidden-set-look = Schau, wo { $house-as-loc } die Ziffern { $digits } stehen können.
hidden-set = { CAPITAL($house) } braucht die Ziffern { $digits } und hat für sie nur in { $cells } Platz.
hidden-set-fills = Diese { $size } Ziffern füllen die { $size } Felder, also passt dort keine andere.
hidden-set-removing =
    Diese { $size } Ziffern füllen die { $size } Felder, also passt dort keine andere: Streiche { $gone }.
