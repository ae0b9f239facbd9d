aligned-look = ¿Qué números pueden tener a la vez { $cells }?
aligned =
    Supón que { $cell } es { $digit } y prueba todas las formas de rellenar { $others } { $board ->
        [plain] sin repetir número en una fila, columna o caja
       *[other] sin repetir número en casillas que se ven
    }.
aligned-case =
    { $watcher } es { $digits }, y { sees } { $cells-count ->
        [2] ambas
       *[other] las tres
    } casillas. Se quedaría sin candidatos con { $combinations }.
aligned-also = Lo mismo pasaría con { $combinations }.
aligned-none-left = No queda ninguna forma, así que elimina { $gone }.
