board = Tabuleiro de sudoku
place = Linha { $row }, coluna { $column }
empty = vazia
given = inicial
notes =
    { $count ->
        [0] sem notas
       *[other] notas { $digits }
    }
corner =
    { $count ->
        [0] nada no canto
       *[other] canto { $digits }
    }
candidates =
    { $count ->
        [0] sem candidatos
       *[other] candidatos { $digits }
    }
struck = não é { $digits }
coordinates =
    .across = C{ $number }
    .down = L{ $number }
marker =
    { $colour ->
        [1] Marcador amarelo
        [2] Marcador verde
        [3] Marcador rosa
        [4] Marcador azul
        [5] Marcador laranja
        [6] Marcador violeta
        [7] Marcador turquesa
        [8] Marcador lima
        [9] Marcador cinza
       *[0] Sem marcador
    }
conflict = conflito
wrong = errado
lit = destacada
selected-by = selecionada por { $name }
