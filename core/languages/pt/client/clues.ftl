way =
    .up-left = acima à esquerda
    .up = acima
    .up-right = acima à direita
    .left = à esquerda
    .here = aqui
    .right = à direita
    .down-left = abaixo à esquerda
    .down = abaixo
    .down-right = abaixo à direita
side =
    .up-left = canto superior esquerdo
    .up = lado de cima
    .up-right = canto superior direito
    .left = lado esquerdo
    .here = centro
    .right = lado direito
    .down-left = canto inferior esquerdo
    .down = lado de baixo
    .down-right = canto inferior direito
with = com linha { $row } coluna { $column }
broken = violação de { $clue }
more = e mais { $count }
unknown = uma pista que esta página não consegue mostrar

region =
    { $number ->
        [0] sem região
       *[other] região { $number }
    }
extra-region = região extra { $number }
cage =
    { $cells ->
        [one] gaiola de { $sum } em { $cells } célula
       *[other] gaiola de { $sum } em { $cells } células
    }
sumless-cage =
    { $cells ->
        [one] gaiola de { $cells } célula
       *[other] gaiola de { $cells } células
    }
candidates =
    { $count ->
        [0] nenhum dígito permitido
       *[other] só { $digits }
    }
clone = clone { $other }
quadruple =
    { $count ->
        [0] quádruplo sem dígitos no { $side }
       *[other] quádruplo { $digits } no { $side }
    }

dots =
    .difference =
        { $value ->
            [1] ponto branco { $way }
           *[other] ponto branco de { $value } { $way }
        }
    .ratio =
        { $value ->
            [2] ponto preto { $way }
           *[other] ponto preto de { $value } { $way }
        }
    .xv =
        { $value ->
            [10] X { $way }
            [5] V { $way }
           *[other] soma de { $value } { $way }
        }

on-line = { $line }, { $place } de { $length }, continua { $way }
end-of-line = { $line }, { $place } de { $length }
whisper = linha de sussurro de { $gap }
bulb =
    { $length ->
        [1] círculo de seta
       *[other] cápsula de seta, dígito { $place } de { $length }
    }
shaft = seta { $way }
outside = { $clue } { $value } a partir do { $side }

drawn = desenho de { $figure }
drawn-with-words = desenho de { $figure } “{ $words }”
drawn-at = { $drawing } no { $side }
figures =
    .line = linha
    .cage = gaiola
    .rectangle = retângulo
    .circle = círculo
    .text = texto

names =
    .rising_diagonal = diagonal ascendente
    .falling_diagonal = diagonal descendente
    .odd = ímpar
    .even = par
    .maximum = máximo
    .minimum = mínimo
    .column_indexer = índice de coluna
    .row_indexer = índice de linha
    .box_indexer = índice de bloco
    .arrow = seta
    .double_arrow = seta dupla
    .region_sum = linha de soma por região
    .zipper = linha zíper
    .thermometer = termômetro
    .slow_thermometer = termômetro lento
    .palindrome = palíndromo
    .renban = linha renban
    .nabner = linha nabner
    .between = linha de intervalo
    .lockout = linha de exclusão
    .entropic = linha entrópica
    .modular = linha modular
    .little_killer = little killer
    .sandwich = sanduíche
    .x_sum = soma X
    .skyscraper = arranha-céus
