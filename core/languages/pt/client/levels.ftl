name =
    { $level ->
        [1] Primeiros passos
        [2] Varredura
        [3] Únicos
        [4] Apontamento
        [5] Pares
        [6] Wings
        [7] Padrões
        [8] Cadeias
       *[9] Maestria
    }
asks =
    { $level ->
        [1] Um primeiro sudoku, quase todo preenchido.
        [2] Encontre o único lugar de um dígito em um bloco.
        [3] Linhas, colunas e células com um só dígito possível.
        [4] Apontamento e reivindicação, onde um bloco cruza uma fila.
        [5] Pares, trios e o X-Wing.
        [6] Arranha-céus, wings e retângulos.
        [7] Padrões maiores e as primeiras cadeias.
        [8] Mais cadeias e padrões raros.
       *[9] Cadeias longas ou forçadas.
    }
range =
    { $count ->
        [1] Nível { $first }: { $names }
       *[other] Níveis { $first }–{ $last }: { $names }
    }

title = Níveis
with-techniques = Níveis e técnicas
by = Escolher por
lists =
    .levels = Nível
    .techniques = Técnica
level-lead = Jogue um, e Novo jogo continua nesse nível.
technique-lead = Jogue um sudoku inteiro que exija a técnica.
loading = Carregando as técnicas…
