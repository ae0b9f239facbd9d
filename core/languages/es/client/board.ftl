board = Tablero de sudoku
place = Fila { $row }, columna { $column }
empty = vacía
given = inicial
notes =
    { $count ->
        [0] sin notas
       *[other] notas { $digits }
    }
corner =
    { $count ->
        [0] sin notas de esquina
       *[other] esquina { $digits }
    }
candidates =
    { $count ->
        [0] sin candidatos
       *[other] candidatos { $digits }
    }
struck = no es { $digits }
coordinates =
    .across = c{ $number }
    .down = f{ $number }
marker =
    { $colour ->
        [1] Marca amarilla
        [2] Marca verde
        [3] Marca rosa
        [4] Marca azul
        [5] Marca naranja
        [6] Marca violeta
        [7] Marca turquesa
        [8] Marca lima
        [9] Marca gris
       *[0] Sin marca
    }
conflict = conflicto
wrong = incorrecto
lit = resaltada
selected-by = seleccionada por { $name }
