clue-look = Mira { $clue }.
clue-cells-look = Mira { $cells } y recuerda { $clue }.
going-by =
    { $noted ->
        [yes] Según los candidatos
       *[no] Tal como está el tablero
    }
bound =
    { $what } es como { $least ->
        [yes] mínimo
       *[no] máximo
    } { $number }

so-is = Por tanto, { is }.
so-not = Por tanto, { are-not }.
share = { $digits } para { $cells }
so-keep = Eso solo deja { $shares }.
also-keep = Además, solo deja { $shares }.

partners-only = { $cell } es { $digits }, que solo puede ir con { $partners }.
partners-barred = { $cell } es { $digits }, que no puede ir con { $barred-as-ni }.
partners-none =
    { $clue-kind ->
        [whisper] Ningún número está tan lejos de { $digits-as-ni }.
        [difference] Ningún número está a esa distancia de { $digits-as-ni }.
        [ratio] Ningún número forma una pareja así con { $digits-as-ni }.
        [xv] Ningún otro número da esa suma con { $digits-as-ni }.
       *[other] Ningún número podría ir con { $victims }.
    }
partners-none-nor = Lo mismo vale para { $clues }.
partners-none-anywhere = Lo mismo vale para todas las indicaciones de ese tipo.
partner-shared = Si { is }, entonces { $ends } deben ser ambas { $partner }. Pero se ven, así que tienen que ser distintas.

climb =
    { $anchor }. Contando hacia { $upward ->
        [yes] arriba
       *[no] abajo
    } desde ahí{ $noted ->
        [yes] { " " }con los candidatos
       *[no] { "" }
    }, { $bounds }.
climb-also = Más adelante, { $bounds }.
side =
    { $cells } { $cells-count ->
        [one] lleva un número { $is_low ->
            [yes] bajo
           *[no] alto
        }
       *[other] llevan números { $is_low ->
            [yes] bajos
           *[no] altos
        }
    }
highs-and-lows =
    Dos números bajos ({ $low }) están siempre demasiado cerca, igual que dos altos ({ $high }). Así que bajos y altos se alternan.
highs-and-lows-known = { going-by }, { $known }, así que { $sides }.

required-once =
    { $others-count ->
        [0] Para el { $digit } solo queda { $cell }.
       *[other] El { $digit } no es candidato en { $others }.
    }
required-places =
    { $digits-count ->
        [one] El { $digits } está en { $places }
       *[other] El { $digits-as-el } están cada uno en { $places }
    }
required-in-house = { required-places }, lo que descarta las demás casillas { $house-as-de }.
required-seen =
    { required-places }, lo que descarta toda casilla que vea a { $places-count ->
        [2] ambas
       *[other] todas ellas
    }.
required-by-trial =
    Según los candidatos, la indicación no puede cumplirse sin { $partly ->
        [yes] { a-digit } en { $places }
       *[no] { a-digit }
    }.
required-by-house = { CAPITAL($house) } debe tener su { $digit } en { $places }.
required-by-house-barring = Sea cual sea, la indicación ya no puede cumplirse con { $victims }.

leftovers-look = Compara { $lines } con { $regions }.
leftovers =
    Cada fila, columna y región contiene cada número una vez, así que los números { $lines-as-de } son los mismos que los
    { $regions-as-de }.
leftovers-sides =
    Al quitar las casillas que comparten, lo que sobra debe coincidir: { $inside } por un lado, y { $outside } por el otro.
leftovers-holding = Un lado tiene el { $digits-as-el } en { $holders }, así que el otro necesita lo mismo.
leftovers-lacking =
    { $cells-count ->
        [one] { $cells } no puede ser
       *[other] { $cells } no pueden ser
    } { $digits-as-ni }, así que las casillas del otro lado tampoco.

sandwich-empty = Por tanto, el { $crusts-as-el } van juntos.
sandwich-fillings =
    { going-by }, el relleno solo puede ser { $sets }, lo que ocupa { $lengths } { $longest ->
        [one] casilla
       *[other] casillas
    }.
sandwich-lengths = { going-by }, eso ocupa { $lengths } casillas.
sandwich-crust = el { $digit } en { $places }
sandwich-crusts = Eso solo deja lugar para { $places }.
sandwich-both-crusts = Así, el { $crusts-as-el } solo caben en { $places }.
sandwich-other-crust = Con { $placed }, hay que poner { $open }.
sandwich-inside =
    { $length ->
        [0] No cabe otro número en { $first } ni en { $last }.
       *[other] Los números de la suma van entre { $first } y { $last }, y todos los demás, fuera.
    }
sandwich-anywhere = Esté donde esté el sándwich, los números de la suma van dentro, y todos los demás, fuera.
ways-x-sum = { going-by }, esos números solo pueden ser { $sets }.
ways-x-sum-order = El primer número de la suma va delante, el resto le sigue en cualquier orden y todos los demás van después.
ways-x-sum-many = { going-by }, eso solo funciona si { $cell } es { $first }, y solo con ciertos números en las casillas que cuenta.
ways-skyline = { going-by }, los números que se ven solo pueden ser { $sets }, y los demás quedan ocultos tras uno mayor.
ways-skyscraper = Con { $victims }, se verían demasiados números, o demasiado pocos.
ways-quadruple = { going-by }, con { $victims } no quedarían casillas suficientes para esos números.
ways-in-threes = Por tanto, el tipo de número se repite cada tres casillas.
ways-in-order = { going-by }, ese orden solo permite { $shares }.
ways-ends =
    { going-by }, con { $victims } ningún número del otro extremo { $is_between ->
        [yes] deja espacio para las casillas intermedias
       *[no] queda lo bastante lejos y deja un número para cada casilla interior
    }.
ways-known-ends = Sus extremos son { $ends }.
ways-inner =
    { going-by }, ningún par de números válido en los extremos { $is_between ->
        [yes] deja el { $digits-as-el } dentro de su intervalo
       *[no] deja el { $digits-as-el } fuera de su intervalo
    }.
ways-indexer = Por tanto, el número de { $cell } indica dónde está el { $digit }.
ways-indexer-agreeing = { going-by }, ambos solo concuerdan si { $cell } es { $digits } y el { $digit } está en { $places }.
ways-other = { going-by }, no hay forma de lograrlo con { $victims }.
