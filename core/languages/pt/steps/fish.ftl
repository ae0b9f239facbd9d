fish = { CAPITAL($bases) } precisam de { a-digit } cada, e nelas ele só cabe { $covers-as-em }.
fish-removing =
    { $along-kind ->
        [row] Esses dígitos { $digit } têm de ficar em colunas diferentes, logo ocupam { fish-all } colunas.
            Nenhuma outra célula dessas colunas pode ser { $digit }: elimine { $gone }.
       *[column] Esses dígitos { $digit } têm de ficar em linhas diferentes, logo ocupam { fish-all } linhas.
            Nenhuma outra célula dessas linhas pode ser { $digit }: elimine { $gone }.
    }
fish-all = as { $size-as-f }
