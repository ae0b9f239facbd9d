chain-look = ¿Qué pasa si { $supposition }?
chain-suppose =
    { $turn ->
        [first] Supón primero que { $supposition }.
        [later] Supón ahora que { $supposition }.
       *[only] Supón que { $supposition }.
    }

link-left =
    { $choice ->
        [cell] debe ser { $placed }
       *[house] el { $digit } { $house-as-de } debe ir en { $cell }
    }
link-restated =
    { $choice ->
        [cell] Entonces { $cell } debe ser { $placed }, el único candidato que le queda.
       *[house] Entonces { link-left }, el único lugar que le queda.
    }
link-supposed = Hemos supuesto que { are-not }, así que { link-left }.
link-next = Entonces { seen-are-not }, así que { link-left }.
link-in-cell = Entonces { $cells } no puede ser también { $digit }, así que { link-left }.
link-because = Como { $causes }, sabemos que { seen-are-not }, así que { link-left }.
link-recalled = Ya sabemos que { are-not }, así que { link-left }.
link-locked-cell = Ahora { $cell } es { $digits }, y cada opción descarta { $victims }.
link-locked-house = Ahora el { $digit } { $house-as-de } está en { $cells }, y cada opción descarta { $victims }.
link-locked-also = Cada una descarta también { $victims }.
link-seen = Como { $cause }, sabemos que { $facts }.
facts-next = Entonces { $facts }.
facts-recalled = Recuerda que { $facts }.
facts-also = Además, { $facts }.

clue-next = Entonces { $clue } descarta { $victims }.
clue-also = También descarta { $victims }.
clue-because = Como { $causes }, { $clue } descarta { $victims }.
clue-broken-next = Pero entonces no se puede cumplir con { $clue }.
clue-broken-because = Pero como { $causes }, no se puede cumplir con { $clue }.

either-digit = { $cell } es { $one } { $other ->
        [8] u
       *[other] o
    } { $other }
either-cell = { $one } o { $other } es { $digit }
either = { $one } o { $other }
loop-closing =
    Entonces { seen-are-not }, como supusimos. Eso cierra un bucle: o todo es así, o todo es al revés.
chain-ends-differ = Por tanto, si { $start }, entonces { $end }. O { $one }, o { $end }, o ambas cosas.
chain-ends-see =
    Si { $cell } fuera { $digit }, no se cumpliría ninguna: no podría ser { $own }, y { $other }, que { $board ->
        [plain] comparte fila, columna o caja con ella
       *[other] la ve
    }, no podría ser { $digit }.
chain-ends-by-clues = Teniendo en cuenta { $clues }, cualquiera de las dos descartaría { $victims }.
chain-ends-by-many-clues = Teniendo en cuenta las indicaciones de alrededor, cualquiera de las dos descartaría { $victims }.
w-wing-look = Mira { $twins }, que tienen los mismos dos candidatos.
w-wing-twins = { $twins } solo pueden ser { $digits }.

true-or-false-look = ¿Qué pasa si { $supposition }? ¿Y si no?
true-or-false = O { $supposition }, o no lo es.
cell-cases-look = Prueba uno por uno los candidatos de { $cell }.
house-cases-look = Prueba uno por uno los lugares del { $digit } en { $house }.
house-cases = El { $digit } { $house-as-de } está en { $cells }.
case-conclusion = Entonces { seen-are-not }.
cases-agree = Uno de estos casos es cierto, y todos coinciden, así que { verdict }.
clash-with-supposition = Pero eso es lo contrario de lo que supusimos.
clash-in-cell = Pero { $cell } no puede ser { $one } y { $other } a la vez.
clash-in-house = Pero ahora el { $digit } está dos veces en { $house }: en { $one } y en { $other }.
clash-with-clue = Pero entonces { $cell } es y no es { $digit } a la vez.
supposition-wrong = Por tanto, la suposición era falsa: { verdict }.
verdict =
    { $holds ->
        [yes] { $cell } es { $digit }
       *[no] elimina el { $digit } de { $cell }
    }
