colouring-trap-name = Coloreado simple, trampa
colouring-wrap-name = Coloreado simple, contradicción
colouring-look = Busca pares de casillas que sean los dos únicos lugares del { $digit } en una unidad y que se enlacen entre sí.
colouring =
    Si una unidad solo tiene dos lugares para el { $digit }, exactamente uno de ellos es { $digit }. Empezando por { $start },
    da dos colores distintos a cada uno de esos pares.
colouring-first = Un color es para { $cells }.
colouring-second = El otro es para { $cells }.
colouring-either = O todas las casillas del primer color son { $digit } y ninguna del segundo lo es, o al revés.
colouring-wrap =
    Pero { $one } { sees } { $other }, así que no pueden ser ambas { $digit }. Como son del mismo color, ninguna casilla de
    ese color es { $digit }.
colouring-trap =
    En ambos casos, una casilla no puede ser { $digit } si { sees } una de cada color. { $count ->
        [one] Eso le pasa a { $cell }, por { $one } y { $other }.
       *[other] Eso le pasa, por ejemplo, a { $cell }, por { $one } y { $other }.
    }
