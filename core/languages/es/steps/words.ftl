candidate = el { $digit-as-el } en { $cell }
a-digit = un { $digit }
spelled =
    { $count ->
        [0] cero
        [1] un
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }

list-and =
    { $place ->
        [middle] { $head }, { next-item }
       *[last] { $head } y { next-item }
    }
list-or =
    { $place ->
        [middle] { $head }, { next-item }
       *[last] { $head } { $form ->
            [ni] ni
            [el] { $count ->
                [2] o
                [3] o
               *[other] { o-u }
            }
           *[plain] { o-u }
        } { next-item }
    }
# The form `el` repeats the article in a short list of digits: "el 1 y el 6". The form `ni` is for a negated one.
next-item =
    { $form ->
        [el] { $count ->
            [2] el { $next }
            [3] el { $next }
           *[other] { $next }
        }
       *[plain] { $next }
    }
# "O" is "u" before the sound o: "7 u 8".
o-u =
    { $next ->
        [8] u
        [11] u
       *[other] o
    }
list-plain = { $head }, { $next }
list-clauses = { $head }, y { $next }
list-alternatives = { $head }, o { $next }
list-sentences = { $head } { $next }
list-removals =
    { $count ->
        [2] { $head }, y { $next }
       *[other] { $place ->
            [middle] { $head }; { $next }
           *[last] { $head }, y { $next }
        }
    }

removal = el { $digits-as-el } de { $cells }
is = { $cell } es { $digit }
is-not = { $cell } no es { $digit-as-ni }
are-not =
    { $cells-count ->
        [one] { $cells } no es { $digit-as-ni }
       *[other] { $cells } no son { $digit-as-ni }
    }
seen-are-not =
    { $via-count ->
        [0] { are-not }
       *[other] { $cells }, también en { $via }, no { $cells-count ->
            [one] es
           *[other] son
        } { $digit-as-ni }
    }
sees =
    { $board ->
        [plain] comparte fila, columna o caja con
       *[other] ve a
    }
# `sees` in the subjunctive, after "ninguna casilla que".
may-see =
    { $board ->
        [plain] comparta fila, columna o caja con
       *[other] vea a
    }
ruled-out =
    ninguna casilla que { may-see } { $holders-count ->
        [2] ambas
       *[other] todas ellas
    } puede ser { $digit }: elimina { $gone }

where-digit-look = Mira dónde puede ir el { $digit } en { $houses }.
so-one-of-them = Por tanto, { $holders } es { $digit }. Sea cual sea, { ruled-out }.
chain-ends = Por tanto, si { are-not }, lo es { $end }. Al menos una de ellas es { $digit }.
chain-ends-removing =
    { $holders-count ->
        [one] Ninguna casilla que { may-see } { $holders } puede ser { $digit }: elimina { $gone }.
       *[other] Ninguna casilla que { may-see } { $holders } a la vez puede ser { $digit }: elimina { $gone }.
    }
loop-joint = En ambos casos, { $either }, lo que descarta { $victims }.
relies-on =
    Se dice que dos casillas se ven si no pueden tener el mismo número. Aquí, algunas se ven a causa { $clues-as-de }.
so-remove = Por tanto, elimina { $gone }.
also-remove = Elimina también { $gone }.
direct-single = En { $house }, el { $digit } solo cabía en { $places }. Ya solo queda una de esas casillas, así que { is }.
leaves-single = Con eso, al { $digit } solo le queda un lugar en { $house }, así que { $cell } es { $digit }.
