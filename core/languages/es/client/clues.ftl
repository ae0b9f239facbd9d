way =
    .up-left = arriba a la izquierda
    .up = arriba
    .up-right = arriba a la derecha
    .left = a la izquierda
    .here = aquí
    .right = a la derecha
    .down-left = abajo a la izquierda
    .down = abajo
    .down-right = abajo a la derecha
side =
    .up-left = la esquina superior izquierda
    .up = la parte superior
    .up-right = la esquina superior derecha
    .left = la izquierda
    .here = el centro
    .right = la derecha
    .down-left = la esquina inferior izquierda
    .down = la parte inferior
    .down-right = la esquina inferior derecha
with = con fila { $row } columna { $column }
broken = no se cumple: { $clue }
more = y { $count } más
unknown = una indicación que esta página no puede mostrar

region =
    { $number ->
        [0] sin región
       *[other] región { $number }
    }
extra-region = región extra { $number }
cage =
    { $cells ->
        [one] jaula de { $sum } en { $cells } casilla
       *[other] jaula de { $sum } en { $cells } casillas
    }
sumless-cage =
    { $cells ->
        [one] jaula de { $cells } casilla
       *[other] jaula de { $cells } casillas
    }
candidates =
    { $count ->
        [0] no admite nada
       *[other] solo { $digits }
    }
clone = clon { $other }
quadruple =
    { $count ->
        [0] cuádruple sin números en { $side }
       *[other] cuádruple { $digits } en { $side }
    }

dots =
    .difference =
        { $value ->
            [1] punto blanco { $way }
           *[other] punto blanco de { $value } { $way }
        }
    .ratio =
        { $value ->
            [2] punto negro { $way }
           *[other] punto negro de { $value } { $way }
        }
    .xv =
        { $value ->
            [10] X { $way }
            [5] V { $way }
           *[other] suma de { $value } { $way }
        }

on-line = { $line }, { $place } de { $length }, sigue { $way }
end-of-line = { $line }, { $place } de { $length }
whisper = línea de susurros de { $gap }
bulb =
    { $length ->
        [1] círculo de flecha
       *[other] óvalo de flecha, cifra { $place } de { $length }
    }
shaft = flecha { $way }
outside = { $clue } { $value } desde { $side }

drawn = dibujo de { $figure }
drawn-with-words = dibujo de { $figure } «{ $words }»
drawn-at = { $drawing } en { $side }
figures =
    .line = línea
    .cage = jaula
    .rectangle = rectángulo
    .circle = círculo
    .text = texto

names =
    .rising_diagonal = diagonal ascendente
    .falling_diagonal = diagonal descendente
    .odd = impar
    .even = par
    .maximum = máximo
    .minimum = mínimo
    .column_indexer = índice de columna
    .row_indexer = índice de fila
    .box_indexer = índice de caja
    .arrow = flecha
    .double_arrow = flecha doble
    .region_sum = línea de suma por regiones
    .zipper = línea cremallera
    .thermometer = termómetro
    .slow_thermometer = termómetro lento
    .palindrome = palíndromo
    .renban = línea renban
    .nabner = línea nabner
    .between = línea de intervalo
    .lockout = línea de exclusión
    .entropic = línea entrópica
    .modular = línea modular
    .little_killer = little killer
    .sandwich = sándwich
    .x_sum = suma X
    .skyscraper = rascacielos
