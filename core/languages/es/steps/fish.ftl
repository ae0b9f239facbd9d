fish = { CAPITAL($bases) } necesitan { a-digit } cada una, y solo les cabe en { $covers }.
fish-removing =
    { $along-kind ->
        [row] Cada { $digit } debe ir en una columna distinta, así que quedan cubiertas { fish-all } columnas.
            Ninguna otra casilla de esas columnas puede ser { $digit }: elimina { $gone }.
       *[column] Cada { $digit } debe ir en una fila distinta, así que quedan cubiertas { fish-all } filas.
            Ninguna otra casilla de esas filas puede ser { $digit }: elimina { $gone }.
    }
fish-all = las { $size }
