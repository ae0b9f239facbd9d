cell-options = { $cell } es { $digits }.

wing-look =
    { $board ->
        [plain] Mira { $pivot } y las casillas con dos candidatos de su fila, su columna y su caja.
       *[other] Mira { $pivot } y las casillas con dos candidatos a las que ve.
    }
wing-pincer = Si { $pivot } es { $digit }, entonces { seen-are-not }, así que debe ser { $other }.
wing-pivot = En el caso restante, la propia { $pivot } es { $digit }.

large-wing-look = Mira { $tip } y busca { $size } casillas { $house-as-de } que solo reúnan { $width } candidatos.
large-wing = Las { $size } casillas { $body } { $house-as-de } solo reúnen { $width } candidatos: { $digits }.
large-wing-seen =
    De las { $size } casillas, solo { $seen } { $seen-count ->
        [one] puede ser { $taken }, y { $tip } { $board ->
            [plain] comparte fila, columna o caja con ella
           *[other] la ve
        }
       *[other] pueden ser { $taken }, y { $tip } { sees } cada una
    }.
large-wing-one-link = Así que, si { $tip } es { $taken }, las { $size } casillas pierden ese número y deben usar todos los demás: { $rest }.
large-wing-either-way = Es decir, o { $tip } es { $digit }, o lo es { $places }.
large-wing-two-links = Así que, sea cual sea el número de { $tip }, las { $size } casillas lo pierden y deben usar todos los demás.
large-wing-locked = Juntas, las { $width } casillas contienen entonces una vez cada uno de los { $width } números.
large-wing-removing = Si una casilla { sees } todos los lugares de un número en ellas, no puede tenerlo: elimina { $gone }.
