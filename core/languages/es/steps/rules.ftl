statement =
    { $clue-kind ->
        [cage] Los números { $clue-as-de } suman { $value }.
        [arrow] Los números { $clue-as-de } suman el valor de su círculo.
        [double_arrow] Los números interiores { $clue-as-de } suman lo mismo que sus dos extremos.
        [region_sum] { CAPITAL($clue) } suma lo mismo en cada región que atraviesa.
        [zipper] En { $clue }, cada dos números a igual distancia del centro suman lo mismo. Si hay casilla central, contiene esa suma.
        [little_killer] Los números { $clue-as-de } suman { $value } y pueden repetirse.
        [difference] { CAPITAL($clue) } une números que difieren en { $value }.
        [ratio] { CAPITAL($clue) } une un número y { $value ->
            [2] su doble
           *[other] ese mismo número por { $value }
        }.
        [xv] { CAPITAL($clue) } une números que suman { $value }.
        [nonconsecutive] Dos números vecinos sin un punto entre ellos no pueden ser consecutivos.
        [negative_ratio] Se muestran todos los puntos negros, así que dos números vecinos sin punto no guardan la proporción de un punto negro.
        [negative_xv] Se muestran todas las X y las V, así que dos números vecinos sin letra no suman 5 ni 10.
        [maximum] { CAPITAL($clue) } es mayor que sus vecinos.
        [minimum] { CAPITAL($clue) } es menor que sus vecinos.
        [clone] Cada casilla { $clue-as-de } tiene el mismo número que su gemela.
        [palindrome] { CAPITAL($clue) } se lee igual desde ambos extremos.
        [quadruple] Las casillas alrededor { $clue-as-de } deben contener { $digits }.
        [thermometer] Los números suben a lo largo { $clue-as-de }.
        [slow_thermometer] Los números nunca bajan a lo largo { $clue-as-de }.
        [whisper] En { $clue }, los números vecinos difieren al menos en { $value }.
        [renban] { CAPITAL($clue) } contiene números consecutivos, en cualquier orden.
        [nabner] En { $clue } no hay dos números iguales ni consecutivos.
        [between] Los números interiores { $clue-as-de } están estrictamente entre los de sus extremos.
        [lockout] Los extremos { $clue-as-de } difieren al menos en { $half }, y los números interiores quedan fuera de ese intervalo.
        [entropic] Tres casillas seguidas { $clue-as-de } contienen siempre un número bajo, uno medio y uno alto.
        [modular] Tres casillas seguidas { $clue-as-de } dan siempre restos distintos al dividir entre 3.
        [sandwich] { CAPITAL($clue) } indica que los números entre el 1 y el { $size } suman { $value }.
        [x_sum] En { $clue }, el primer número indica cuántos hay que sumar, él incluido. Suman { $value }.
        [skyscraper] Un número se ve si es mayor que todos los anteriores. { CAPITAL($clue) } dice cuántos se ven: { $value }.
        [column_indexer] El número de un índice de columna señala una columna. Allí, en la misma fila, va el número de la columna del propio índice.
        [row_indexer] El número de un índice de fila señala una fila. Allí, en la misma columna, va el número de la fila del propio índice.
        [box_indexer] El número de un índice de caja señala una posición de su caja. Allí va el número de la posición del propio índice.
       *[other] { CAPITAL($clue) } dice: { $meaning }
    }
