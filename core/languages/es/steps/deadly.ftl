unique-loop-look =
    { $size ->
        [4] Busca un rectángulo de casillas que tengan en común los candidatos { $pair }.
       *[other] Busca un bucle de casillas que tengan en común los candidatos { $pair }.
    }
unique-loop =
    { $cells } tienen en común los candidatos { $pair }, y forman { $cells-count ->
        [4] { a-rectangle }
       *[other] un bucle, con dos casillas en cada una de sus filas, columnas y { $board ->
            [plain] cajas
           *[other] regiones
        }
    }.
a-rectangle =
    { $board ->
        [plain] un rectángulo dentro de dos cajas
       *[other] un rectángulo
    }
unique-loop-swapping =
    Si no tuvieran más candidatos, los dos números podrían intercambiarse y el sudoku tendría dos soluciones. Pero solo
    tiene una.

grave-look = Casi todas las casillas vacías tienen dos candidatos. Mira las que tienen más.
grave =
    Cada casilla vacía tendría dos candidatos, y cada número pendiente, dos lugares en cada fila, columna y
    { $board ->
        [plain] caja
       *[other] región
    }. Un tablero así tiene varias soluciones o ninguna, pero este sudoku tiene exactamente una.
grave-extra = { candidate }
grave-extras = Imagina el tablero sin { $extras }.
grave-also = Quita también { $extras }.

way-out =
    Solo { $holders } { $holders-count ->
        [one] puede romper este patrón, así que
       *[other] pueden romper este patrón, así que una de ellas
    } debe ser { $extra }.
escape-one-cell = Allí ya no cabe nada más: elimina { $gone }.
escape-one-digit = Sea cual sea, { ruled-out }.
escape-naked-set =
    { $cells } solo { $cells-count ->
        [one] puede
       *[other] pueden
    } ser { $digits }. Contando la casilla que rompe el patrón, esos números quedan agotados en
    { $house }: elimina { $gone }.
escape-hidden-set =
    Así que solo una de las dos queda libre para { $digits }. Aparte de ella, en { $house } estos números solo caben en { $cells }.
escape-hidden-set-removing = Necesitan todo ese espacio, así que allí no cabe otro número: elimina { $gone }.
escape-locked-digit =
    La otra debe ser { $digit }, que en { $house } solo cabe en esas dos casillas. Así que ninguna de las dos admite nada
    más: elimina { $gone }.
