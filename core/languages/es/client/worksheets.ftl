title = Fichas
lead = Sudokus para imprimir, cada uno con un código QR que lo abre para jugar.
count = Sudokus (1–{ $most })
count-limit = Una ficha tiene de 1 a { $most } sudokus.
per-page = Por página
answers =
    .label = Soluciones
    .detail = En páginas aparte, al final
print = Imprimir
others = Otros sudokus
link = Enlace a esta ficha
closed = A este sitio se entra con invitación. Un alumno nuevo necesitará una para jugar con un código QR.
localhost =
    Un teléfono no puede abrir estos códigos QR, porque la dirección de esta página solo funciona en este equipo. Para imprimir
    códigos que funcionen, ábrela con la dirección de red del servidor.

making = Creando el sudoku { $number } de { $total }…
ready = { puzzles } en { $pages ->
        [one] { $pages } página
       *[other] { $pages } páginas
    }. Para A4 o carta.
ready-with-answers = { puzzles } en { $front }, y las soluciones en { $back }. Para A4 o carta.
puzzles =
    { $total ->
        [one] { $total } sudoku
       *[other] { $total } sudokus
    }
span =
    { $pages ->
        [1] la página { $first }
       *[other] las páginas { $first }–{ $last }
    }
no-more = Solo se han encontrado { $total } sudokus distintos de este tipo. Con un tablero más grande hay más.
small-sums = Con 6 por página, las sumas de las jaulas salen en letra pequeña. Con 4 se leen mejor.
changed =
    Estos no son los sudokus que dio este enlace al principio: se actualizó el servidor o se modificó el enlace. Estas
    soluciones no sirven para una impresión anterior.
stopped = La ficha aún no está completa, así que no se puede imprimir.
busy = El servidor ha estado demasiado ocupado para crear sudokus. Espera un momento y vuelve a intentarlo.
unready = Esta ficha aún no está completa. Cierra esto e imprímela cuando estén creados todos sus sudokus.

heading = Sudoku · { $grade }
heading-of-kind = Sudoku { $kind } · { $grade }
answers-heading = Soluciones · { $heading }
name = Nombre
jigsaw-rule = Coloca los números del 1 al { $size } en cada fila, columna y región marcada.
number = N.º { $number }
scan = Escanea y juega
play = Escanea para jugar el sudoku { $number }
imprint = Ninefold · Ficha { $seed }
page = Página { $number } de { $total }
answer-page = Soluciones, página { $number } de { $total }

bad-link = Este enlace no corresponde a ninguna ficha
afresh = Crear una ficha nueva
takes =
    .one-of = Su «{ $part }» debe ser { $values }.
    .up-to = Su «{ $part }» debe ser un número entero del 1 al { $most }.
    .mark = El final está cortado o mal escrito.
levels-are-classic = Indica un nivel. Solo el 9×9 clásico tiene niveles, y cada uno pertenece a una dificultad.
not-made = No se crean sudokus así. Lo más parecido es { $nearest }.

bad-code = Está cortado o mal escrito. Vuelve a escanear el código de la ficha.
gone = Este servidor no crea el sudoku que indica. Puede que se haya actualizado desde que se imprimió la ficha.
