names =
    .boxes = Sudoku
    .regions = Irregular
    .patches = Regiones
    .boxless = Sin cajas
    .rising_diagonal = Diagonal ascendente
    .falling_diagonal = Diagonal descendente
    .disjoint_groups = Grupos disjuntos
    .extra_region = Región extra
    .anti_knight = Anticaballo
    .anti_king = Antirrey
    .odd = Casilla impar
    .even = Casilla par
    .candidates = Lista de números
    .maximum = Máximo
    .minimum = Mínimo
    .clone = Clon
    .quadruple = Cuádruple
    .difference = Punto blanco
    .ratio = Punto negro
    .xv = X y V
    .nonconsecutive = No consecutivos
    .negative_ratio = Todos los puntos negros
    .negative_xv = Todas las X y V
    .cage = Jaula
    .arrow = Flecha
    .double_arrow = Flecha doble
    .region_sum = Línea de suma por regiones
    .zipper = Línea cremallera
    .thermometer = Termómetro
    .slow_thermometer = Termómetro lento
    .palindrome = Palíndromo
    .whisper = Línea de susurros
    .renban = Línea renban
    .nabner = Línea nabner
    .between = Línea de intervalo
    .lockout = Línea de exclusión
    .entropic = Línea entrópica
    .modular = Línea modular
    .little_killer = Little killer
    .sandwich = Sándwich
    .x_sum = Suma X
    .skyscraper = Rascacielos
    .column_indexer = Índice de columna
    .row_indexer = Índice de fila
    .box_indexer = Índice de caja
all-digits =
    { $size ->
        [4] los números 1, 2, 3 y 4
       *[other] los números del 1 al { $size }
    }
box =
    { $boxed ->
        [yes] caja
       *[no] región
    }
multiple =
    { $ratio ->
        [2] el doble
       *[other] { $ratio } veces el valor
    }
xv-sum =
    { $sum ->
        [5] Los números a ambos lados de una V suman 5.
        [10] Los números a ambos lados de una X suman 10.
       *[other] Los números a ambos lados de un { $sum } pequeño suman { $sum }.
    }
says =
    .boxes = Coloca { all-digits } en cada fila, columna y caja.
    .regions = Coloca { all-digits } en cada fila, columna y región de borde grueso.
    .patches = Coloca { all-digits } en cada fila y columna, sin repetir ninguno dentro de un borde grueso.
    .boxless = Coloca { all-digits } en cada fila y columna.
    .rising_diagonal = Ningún número se repite en la diagonal que va de abajo a la izquierda hasta arriba a la derecha.
    .falling_diagonal = Ningún número se repite en la diagonal que va de arriba a la izquierda hasta abajo a la derecha.
    .disjoint_groups = Un número nunca ocupa la misma posición en una { box } que en otra.
    .extra_region =
        { $areFull ->
            [yes] Cada región sombreada también contiene { all-digits }.
           *[no] Ningún número se repite en una región sombreada.
        }
    .anti_knight = Dos casillas a un salto de caballo, dos en una dirección y una hacia un lado, nunca tienen el mismo número.
    .anti_king = Dos casillas que se tocan, aunque sea por una esquina, nunca tienen el mismo número.
    .odd = En un círculo gris va un número impar: { $digits }.
    .even = En un cuadrado gris va un número par: { $digits }.
    .candidates = En una casilla con números pequeños impresos va uno de ellos.
    .maximum = Una casilla con flechas hacia fuera es mayor que cada vecina a la que apuntan.
    .minimum = Una casilla con flechas hacia dentro es menor que cada vecina de la que vienen.
    .clone = Las figuras marcadas igual tienen los mismos números en las mismas posiciones.
    .quadruple = Cada número de un círculo está en las cuatro casillas que lo rodean tantas veces como figura en él.
    .difference =
        { $values ->
            [same] Los números a ambos lados de un punto blanco difieren en { $value }.
            [some] Los números a ambos lados de un punto blanco difieren en el valor del punto, o en { $usual } si no tiene.
           *[own] Los números a ambos lados de un punto blanco difieren en el valor del punto.
        }
    .ratio =
        { $values ->
            [same] { $value ->
                [2] De los números a ambos lados de un punto negro, uno es el doble del otro.
               *[other] De los números a ambos lados de un punto negro, uno es { $value } veces el otro.
            }
            [some] Junto a un punto negro, un número es el otro multiplicado por el valor del punto, o por { $usual } si no tiene.
           *[own] Junto a un punto negro, un número es el otro multiplicado por el valor del punto.
        }
    .xv = Los números a ambos lados de una V suman 5, y los de una X, 10.
    .nonconsecutive =
        { $dots ->
            [white] Se muestran todos los puntos blancos: dos casillas que comparten un lado sin punto nunca difieren en 1.
            [some] Dos casillas que comparten un lado sin punto nunca difieren en 1.
           *[none] Dos casillas que comparten un lado nunca difieren en 1.
        }
    .negative_ratio =
        { $dotted ->
            [yes] Si dos casillas comparten un lado sin punto, una nunca es { $multiples } de la otra.
           *[no] Si dos casillas comparten un lado, una nunca es { $multiples } de la otra.
        }
    .negative_xv = Dos casillas que comparten un lado sin X ni V nunca suman 5 ni 10.
    .cage =
        { $sums ->
            [none] Ningún número se repite en una jaula punteada.
            [some] Los números de una jaula punteada no se repiten y suman la cantidad de su esquina, si la tiene.
           *[all] Los números de una jaula punteada no se repiten y suman la cantidad de su esquina.
        }
    .arrow =
        { $hasPills ->
            [yes] Los números de una flecha, que pueden repetirse, suman el de su círculo u óvalo, leído hacia la derecha o hacia abajo.
           *[no] Los números de una flecha, que pueden repetirse, suman el de su círculo.
        }
    .double_arrow = Los números de la línea suman lo mismo que los dos círculos de sus extremos.
    .region_sum = Cada tramo de la línea dentro de una { box } suma lo mismo.
    .zipper = Cada dos números a igual distancia del centro de la línea suman lo mismo: el número central, si lo hay.
    .thermometer = Los números suben del bulbo a la punta, no necesariamente de uno en uno.
    .slow_thermometer = Los números suben o se mantienen del bulbo a la punta.
    .palindrome = Los números de la línea se leen igual desde ambos extremos.
    .whisper =
        { $values ->
            [same] Dos números seguidos en la línea difieren al menos en { $value }.
            [some] Dos números seguidos en la línea difieren al menos en el valor que esta indica, o en { $usual } si no indica ninguno.
           *[own] Dos números seguidos en la línea difieren al menos en el valor que esta indica.
        }
    .renban = La línea contiene una serie de números sin saltos ni repeticiones, en cualquier orden.
    .nabner = En toda la línea no hay dos números iguales ni que difieran en 1.
    .between = Cada número de la línea es mayor que el de un círculo y menor que el del otro.
    .lockout = Los dos rombos difieren al menos en { $gap }, y cada número de la línea es mayor que ambos o menor que ambos.
    .entropic = Tres casillas seguidas de la línea contienen siempre un número bajo ({ $low }), uno medio ({ $middle }) y uno alto ({ $high }).
    .modular = Tres casillas seguidas de la línea contienen siempre un número de cada grupo: { $groups }.
    .little_killer = Un número fuera del tablero es la suma de la diagonal que señala su flecha, donde puede haber repeticiones.
    .sandwich = Un número fuera del tablero es la suma de los que hay entre el 1 y el { $size } en su fila o columna.
    .x_sum = Un número fuera del tablero es la suma de los más cercanos, y el primero de ellos indica cuántos son.
    .skyscraper = Un número fuera del tablero cuenta los que se ven desde ahí: uno más alto tapa a los más bajos que tiene detrás.
    .column_indexer = Una casilla marcada en la columna 1 indica en qué columna está el 1 de su fila; una en la columna 2, el 2, y así sucesivamente.
    .row_indexer = Una casilla marcada en la fila 1 indica en qué fila está el 1 de su columna; una en la fila 2, el 2, y así sucesivamente.
    .box_indexer = Contando las casillas de una { box } en orden de lectura, la primera, si está marcada, indica en cuál está el 1; la segunda, el 2, y así sucesivamente.
unknown =
    .name = Regla especial
    .sentence = Este sudoku tiene una regla más reciente que esta página.
in-words = Alguna regla de este sudoku solo figura en su texto, así que no hay pistas ni se evalúa su dificultad.
drawings = Este sudoku tiene dibujos que ninguna regla conocida explica, así que puede que alguna regla solo figure en su texto.
no-dot = Una pareja así también puede no llevar punto.
no-letter = Una pareja así también puede no llevar X ni V.
title = Reglas
agree = Entendido
by = de { $author }
reworded = El texto del autor cambia el significado de alguna indicación, así que guíate por él.
