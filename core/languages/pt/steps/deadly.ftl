unique-loop-look =
    { $size ->
        [4] Procure um retângulo em que todas as células tenham os candidatos { $pair }.
       *[other] Procure um ciclo em que todas as células tenham os candidatos { $pair }.
    }
unique-loop =
    { $cells } têm os candidatos { $pair } e formam { $cells-count ->
        [4] { a-rectangle }
       *[other] um ciclo, com duas células em cada linha, coluna e { $board ->
            [plain] bloco
           *[other] região
        } por onde passa
    }.
a-rectangle =
    { $board ->
        [plain] um retângulo dentro de dois blocos
       *[other] um retângulo
    }
unique-loop-swapping =
    Se elas não tivessem outros candidatos, os dois dígitos poderiam trocar de lugar, e o sudoku teria duas soluções.
    Mas ele só tem uma.

grave-look = Quase todas as células vazias têm dois candidatos. Observe as que têm mais.
grave =
    Cada célula vazia teria então dois candidatos, e cada dígito que falta, dois lugares em cada linha, coluna e
    { $board ->
        [plain] bloco
       *[other] região
    }. Um tabuleiro assim tem várias soluções ou nenhuma, mas este sudoku tem exatamente uma.
grave-extra = o { candidate }
grave-extras = Imagine o tabuleiro sem { $extras }.
grave-also = Tire também { $extras }.

way-out =
    { $holders-count ->
        [one] Só { $holders } pode quebrar este padrão, logo tem de ser { $extra }.
       *[other] Só { $holders } podem quebrar este padrão, logo uma delas tem de ser { $extra }.
    }
escape-one-cell = Assim, não cabe mais nada ali: elimine { $gone }.
escape-one-digit = Seja qual for, { ruled-out }.
escape-naked-set =
    Em { $cells } só cabe { $digits }. Junto com a célula que quebra o padrão, isso esgota esses dígitos
    { $house-as-em }: elimine { $gone }.
escape-hidden-set =
    Logo, só uma das duas fica livre para { $digits }. Fora delas, { $house-as-em }, esses dígitos só cabem em { $cells }.
escape-hidden-set-removing = Eles precisam de todo esse espaço, logo nenhum outro dígito cabe ali: elimine { $gone }.
escape-locked-digit =
    A outra tem de ser { $digit }, que { $house-as-em } só cabe nessas duas células. Logo, não cabe mais nada em nenhuma
    delas: elimine { $gone }.
