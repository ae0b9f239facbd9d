cell = L{ $row }C{ $column }

# The article of a house or a clue, with the preposition that its $form asks for.
art-o =
    { $form ->
        [em] no
        [de] do
       *[plain] o
    }
art-a =
    { $form ->
        [em] na
        [de] da
       *[plain] a
    }

houses =
    { $kind ->
        [row] { $numbers-count ->
            [one] { art-a } linha
           *[other] { art-a }s linhas
        }
        [column] { $numbers-count ->
            [one] { art-a } coluna
           *[other] { art-a }s colunas
        }
        [box] { $numbers-count ->
            [one] { art-o } bloco
           *[other] { art-o }s blocos
        }
        [region] { $numbers-count ->
            [one] { art-a } região
           *[other] { art-a }s regiões
        }
       *[disjoint_groups] { $numbers-count ->
            [one] { art-o } grupo disjunto
           *[other] { art-o }s grupos disjuntos
        }
    } { $numbers }

clue =
    { $kind ->
        [rising_diagonal] { art-a } diagonal ascendente
        [falling_diagonal] { art-a } diagonal descendente
        [disjoint_groups] { art-a } regra dos grupos disjuntos
        [extra_region] { art-a } região extra de { $first }
        [anti_knight] { art-a } regra anticavalo
        [anti_king] { art-a } regra antirrei
        [odd] { art-a } marca de ímpar em { $first }
        [even] { art-a } marca de par em { $first }
        [candidates] { art-a } lista de dígitos de { $first }
        [maximum] { art-o } máximo em { $first }
        [minimum] { art-o } mínimo em { $first }
        [clone] { art-o } clone em { $first }
        [quadruple] { art-o } quádruplo entre { $first } e { $last }
        [difference] { art-o } ponto branco entre { $first } e { $last }
        [ratio] { art-o } ponto preto entre { $first } e { $last }
        [xv] { $value ->
            [5] { art-o } V
            [10] { art-o } X
           *[other] { art-a } soma
        } entre { $first } e { $last }
        [nonconsecutive] { art-a } regra dos não consecutivos
        [negative_ratio] { art-a } regra de que todos os pontos pretos estão indicados
        [negative_xv] { art-a } regra de que todos os X e V estão indicados
        [cage] { art-a } gaiola de { $first }
        [arrow] { art-a } seta de { $first }
        [double_arrow] { art-a } seta dupla de { $first } a { $last }
        [region_sum] { art-a } linha de soma por região de { $first } a { $last }
        [zipper] { art-a } linha zíper de { $first } a { $last }
        [thermometer] { art-o } termômetro de { $first } a { $last }
        [slow_thermometer] { art-o } termômetro lento de { $first } a { $last }
        [palindrome] { art-o } palíndromo de { $first } a { $last }
        [whisper] { art-a } linha de sussurro de { $first } a { $last }
        [renban] { art-a } linha renban de { $first } a { $last }
        [nabner] { art-a } linha nabner de { $first } a { $last }
        [between] { art-a } linha de intervalo de { $first } a { $last }
        [lockout] { art-a } linha de exclusão de { $first } a { $last }
        [entropic] { art-a } linha entrópica de { $first } a { $last }
        [modular] { art-a } linha modular de { $first } a { $last }
        [little_killer] { art-a } diagonal little killer que parte de { $first }
        [sandwich] { art-a } soma sanduíche { $line-as-de }
        [x_sum] { art-a } soma X { $line-as-de } a partir de { $first }
        [skyscraper] { art-a } pista de arranha-céus { $line-as-de } a partir de { $first }
        [column_indexer] { art-a } regra do índice de coluna
        [row_indexer] { art-a } regra do índice de linha
        [box_indexer] { art-a } regra do índice de bloco
       *[other] { $first ->
            [nowhere] { art-a } regra especial
           *[other] { art-a } pista em { $first }
        }
    }

bond =
    { $clue-kind ->
        [anti_knight] a um salto de cavalo
        [anti_king] a um passo de rei
        [disjoint_groups] no mesmo grupo disjunto
        [cage] na mesma gaiola
        [extra_region] na mesma região extra
       *[other] { $clue-as-em }
    }
