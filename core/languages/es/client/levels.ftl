name =
    { $level ->
        [1] Primeros pasos
        [2] Barrido
        [3] Únicos
        [4] Apuntadores
        [5] Pares
        [6] Wings
        [7] Patrones
        [8] Cadenas
       *[9] Maestría
    }
asks =
    { $level ->
        [1] Un primer sudoku, casi completo.
        [2] Encuentra el único lugar de un número en una caja.
        [3] Filas, columnas y casillas con un solo número posible.
        [4] Apuntadores y reducción línea-caja, donde se cruzan cajas y líneas.
        [5] Pares, tríos y el X-Wing.
        [6] Rascacielos, wings y rectángulos.
        [7] Patrones más grandes y las primeras cadenas.
        [8] Más cadenas y patrones poco comunes.
       *[9] Cadenas largas o forzadas.
    }
range =
    { $count ->
        [1] Nivel { $first }: { $names }
       *[other] Niveles { $first }–{ $last }: { $names }
    }

title = Niveles
with-techniques = Niveles y técnicas
by = Elegir por
lists =
    .levels = Nivel
    .techniques = Técnica
level-lead = Juega uno, y «Nueva partida» seguirá en ese nivel.
technique-lead = Juega un sudoku completo que la requiera.
loading = Cargando las técnicas…
