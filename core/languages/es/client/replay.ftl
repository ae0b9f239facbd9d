title = Repetición
about =
    { $solved ->
        [yes] { $puzzle }, resuelto en { $time }
       *[no] { $puzzle }, { $time } hasta ahora
    }
rules = Reglas
title-of = Repetición: { $name }
to-race = Volver a la carrera
to-game = Abrir la partida
slider = Jugada
move-of = Jugada { $number } de { $total }
start = El sudoku, antes de la primera jugada.
no-moves = Aún no hay jugadas. La repetición se completa a medida que se juega.
you = Tú
former-player = Un antiguo jugador

did =
    { $move ->
        [value] { $name }: { $digit } colocado en { $where }.
        [unvalue] { $name }: { $digit } quitado de { $where }.
        [pencil] { $name }: cambio de la nota { $digit } en { $where }.
        [erase] { $name }: borrado de { $where }.
        [disqualify] { $name }: { $digit } descartado en { $where }.
        [disqualify_candidates] { $name }: candidatos tachados en { $where }.
        [restore] { $name }: candidato { $digit } recuperado en { $where }.
        [mark] { $name }: cambio de color en { $where }.
        [add_marker] { $name }: cambio de colores en { $where }.
        [mark_candidate] { $name }: cambio de color del { $digit } en { $where }.
        [clear_markers] { $name }: colores quitados.
        [fill_notes] { $name }: notas completadas.
        [set_position] { $name }: posición importada tal como estaba.
        [restart] { $name }: sudoku reiniciado.
        [undo] { $name }: jugada deshecha.
        [redo] { $name }: jugada rehecha.
        [rewind] { $name }: retroceso hasta antes del primer error.
        [take_hint] { $name }: pista aplicada en { $where }.
        [finish_singles] { $name }: únicos completados en { $where }.
       *[other] { $name }: cambio en { $where }.
    }
cells =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
mistake = Error
hint = Pista
show-step = ¿Qué se podía encontrar?
show-move = Ver la jugada
there-was = Se podía encontrar:
set-aside = No se muestran los números incorrectos que había en el tablero.
step-withheld = Eso revelaría parte de la solución. Resuelve primero el sudoku y vuelve después.

mistakes = Errores
hidden = Tus ajustes ocultan los números incorrectos.
reveal = Mostrarlos de todos modos
digit-in = { $digit } en { $cell }
wrong-digits = Incorrecto: { $digits }.
no-mistakes = Ninguno. Una partida limpia.
and-more = Y { $more } más, con su marca en la barra.
time = En qué se fue el tiempo
chart = Gráfico de casillas rellenadas a lo largo del tiempo: { $filled } en { $time }
chart-caption = Casillas rellenadas a lo largo del tiempo
thought = { $time } sin un número nuevo
players = Quién hizo qué
tally =
    .digits =
        { $digits ->
            [one] { $digits } número
           *[other] { $digits } números
        }
    .mistakes =
        { $mistakes ->
            [one] { $mistakes } error
           *[other] { $mistakes } errores
        }
    .hints =
        { $hints ->
            [one] { $hints } pista
           *[other] { $hints } pistas
        }
