cell = f{ $row }c{ $column }

# The articles of a house or a clue. In the form `de` they bring that preposition: "del termómetro", "de la fila 3".
el =
    { $form ->
        [de] del
       *[plain] el
    }
la =
    { $form ->
        [de] de la
       *[plain] la
    }
los =
    { $form ->
        [de] de los
       *[plain] los
    }
las =
    { $form ->
        [de] de las
       *[plain] las
    }

houses =
    { $kind ->
        [row] { $numbers-count ->
            [one] { la } fila
           *[other] { las } filas
        }
        [column] { $numbers-count ->
            [one] { la } columna
           *[other] { las } columnas
        }
        [box] { $numbers-count ->
            [one] { la } caja
           *[other] { las } cajas
        }
        [region] { $numbers-count ->
            [one] { la } región
           *[other] { las } regiones
        }
       *[disjoint_groups] { $numbers-count ->
            [one] { el } grupo disjunto
           *[other] { los } grupos disjuntos
        }
    } { $numbers }

clue =
    { $kind ->
        [rising_diagonal] { la } diagonal ascendente
        [falling_diagonal] { la } diagonal descendente
        [disjoint_groups] { la } regla de los grupos disjuntos
        [extra_region] { la } región extra de { $first }
        [anti_knight] { la } regla anticaballo
        [anti_king] { la } regla antirrey
        [odd] { la } marca de impar de { $first }
        [even] { la } marca de par de { $first }
        [candidates] { la } lista de números de { $first }
        [maximum] { el } máximo de { $first }
        [minimum] { el } mínimo de { $first }
        [clone] { el } clon de { $first }
        [quadruple] { el } cuádruple entre { $first } y { $last }
        [difference] { el } punto blanco entre { $first } y { $last }
        [ratio] { el } punto negro entre { $first } y { $last }
        [xv] { la } { $value ->
            [5] V
            [10] X
           *[other] suma
        } entre { $first } y { $last }
        [nonconsecutive] { la } regla de no consecutivos
        [negative_ratio] { la } regla de que se muestran todos los puntos negros
        [negative_xv] { la } regla de que se muestran todas las X y las V
        [cage] { la } jaula de { $first }
        [arrow] { la } flecha de { $first }
        [double_arrow] { la } flecha doble de { $first } a { $last }
        [region_sum] { la } línea de suma por regiones de { $first } a { $last }
        [zipper] { la } línea cremallera de { $first } a { $last }
        [thermometer] { el } termómetro de { $first } a { $last }
        [slow_thermometer] { el } termómetro lento de { $first } a { $last }
        [palindrome] { el } palíndromo de { $first } a { $last }
        [whisper] { la } línea de susurros de { $first } a { $last }
        [renban] { la } línea renban de { $first } a { $last }
        [nabner] { la } línea nabner de { $first } a { $last }
        [between] { la } línea de intervalo de { $first } a { $last }
        [lockout] { la } línea de exclusión de { $first } a { $last }
        [entropic] { la } línea entrópica de { $first } a { $last }
        [modular] { la } línea modular de { $first } a { $last }
        [little_killer] { la } diagonal little killer de { $first }
        [sandwich] { la } suma sándwich { $line-as-de }
        [x_sum] { la } suma X { $line-as-de } desde { $first }
        [skyscraper] { la } indicación de rascacielos { $line-as-de } desde { $first }
        [column_indexer] { la } regla de los índices de columna
        [row_indexer] { la } regla de los índices de fila
        [box_indexer] { la } regla de los índices de caja
       *[other] { $first ->
            [nowhere] { la } regla especial
           *[other] { la } indicación de { $first }
        }
    }

bond =
    { $clue-kind ->
        [anti_knight] a un salto de caballo
        [anti_king] a un paso de rey
        [disjoint_groups] en el mismo grupo disjunto
        [cage] en la misma jaula
        [extra_region] en la misma región extra
       *[other] en { $clue }
    }
