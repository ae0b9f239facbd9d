title = Importar un sudoku
lead = De un foro, un archivo, un enlace o un periódico.
shared-title = Un sudoku para ti
offer-title = ¿Jugar este sudoku?
source = Pega un sudoku o un enlace
source-short = Pega un sudoku
source-help = 81 cifras, nueve filas, un enlace de f-puzzles o SudokuPad, un killer de un foro, .sdk, CSV, JSON y más.
choose-file = Elegir archivo
clear = Vaciar
correct = Corregir
edit = Editar
fetch-rules = Recarga para ver las reglas
opening = Abriendo el sudoku…
bad-link = Este enlace no se abre
cut-short = El enlace está cortado. Cópialo entero y vuelve a intentarlo.
by = de { $author }
undo = Deshacer
redo = Rehacer
cleared = Vaciado. Puedes recuperarlo con «Deshacer».
replaced = Se ha reemplazado el tablero que creaste. Puedes recuperarlo con «Deshacer».
travelled =
    .undo = Deshecho.
    .redo = Rehecho.
go-on = Seguir con un borrador anterior
drafts = Borradores anteriores
draft-has =
    .givens =
        { $givens ->
            [one] { $givens } número inicial
           *[other] { $givens } números iniciales
        }
    .clues =
        { $clues ->
            [one] { $clues } indicación
           *[other] { $clues } indicaciones
        }
board-kept = El tablero está como lo dejaste.
list-kept = La lista y el tablero están como los dejaste.
empty = No contiene nada.
too-large = Ese archivo ocupa más de 4 MiB.

board = Sudoku para importar
pad = Números
erase = Borrar
blank = Vacía
remove = Quitar
variant = Variante
done = Listo
no-such-digit = Este tablero usa los números del 1 al { $size }.
typing = Lo que escribes
layers =
    .givens = Iniciales
    .own = Mis números
type-here =
    .givens = Copia en el tablero los números impresos. ¿Te has atascado? Añade los tuyos en «Mis números».
    .own = Escribe los números que has puesto tú. Los iniciales se saltan.
is-given = Ese número es inicial. Elige «Iniciales» para cambiarlo.
typed =
    { $digit ->
        [0] Casilla vacía en { $cell }
       *[other] { $digit } en { $cell }
    }

found =
    { $puzzles ->
        [one] { $puzzles } sudoku encontrado
       *[other] { $puzzles } sudokus encontrados
    }
numbered = Sudoku { $number }
previous = Sudokus anteriores
next = Sudokus siguientes
go-to = Ir al número
left-out = Se omitió: { $fault }
more-warnings =
    { $more ->
        [one] Y { $more } aviso más.
       *[other] Y { $more } avisos más.
    }

checking = Comprobando el sudoku…
gists =
    .one = Solución única: listo para jugar
    .clashing = Tus números chocan: ver más
    .many = Varias soluciones: ver más
    .none = Sin solución: ver por qué
    .failed = Sin comprobar: ver por qué
    .words = Una regla en texto: ver más
    .unknown = Difícil de comprobar: ver más
    .unrated = Difícil de evaluar: ver más
    .unready = Regiones a medias: ver por qué
    .checking = Comprobando…
words =
    .clashing = Conflicto
    .many = Varias
    .none = Sin solución
    .failed = Sin revisar
    .words = En texto
    .unknown = Muy difícil
    .unrated = Muy difícil
    .unready = A medias
    .checking = Revisando
total =
    { $isMore ->
        [yes] Las sumas dan { $total }: { $gap } más que los { $due } de un tablero completo.
       *[no] Las sumas dan { $total }: { $gap } menos que los { $due } de un tablero completo.
    }
regions-large =
    { $large ->
        [one] { $large } región tiene
       *[other] { $large } regiones tienen
    } más de { $size } casillas{ $small ->
        [0] { "." }
        [one] , y { $small } tiene menos.
       *[other] , y { $small } tienen menos.
    }
regions-small =
    { $small ->
        [one] { $small } región tiene menos de { $size } casillas.
       *[other] { $small } regiones tienen menos de { $size } casillas.
    }
cells-loose =
    { $cells ->
        [one] { $cells } casilla aún no está en ninguna región.
       *[other] { $cells } casillas aún no están en ninguna región.
    }
accept-regions = Comprobarlo tal cual
see-verdict = { $word }: ver el resultado
unfit = No se puede comprobar: { $fault }
too-often = Se acaban de comprobar demasiados sudokus desde aquí. Espera un momento y vuelve a intentarlo.
busy = El servidor está ocupado con otros sudokus difíciles. Inténtalo de nuevo en un momento.
in-words = Una regla solo figura en el texto
under-known =
    .none = Las indicaciones por sí solas no dejan ninguna solución.
    .many = Las indicaciones por sí solas dejan varias soluciones.
    .one = Las indicaciones por sí solas dejan una única solución.
    .unknown = Las indicaciones por sí solas son demasiado difíciles de comprobar.
own-solution = No hay pistas. El enlace incluye la solución, y tus jugadas se comparan con ella.
no-own-solution = No hay pistas, ni una solución con la que contar los errores.
drawings = Hay dibujos que ninguna regla conocida explica, así que lee el texto del autor.
unknown = La búsqueda se rindió, así que no se sabe cuántas soluciones tiene. Se puede jugar, sin pistas.
too-hard = Tiene solución única, pero es demasiado difícil para evaluarlo o dar pistas. Añade una indicación o un número inicial para jugarlo aquí.
many-under-rules = Este sudoku tiene varias soluciones. Puede que falte una indicación o un número inicial.
may-be-wrong =
    { $givens ->
        [yes] { $clues ->
            [yes] Puede que una indicación o un número inicial esté mal.
           *[no] Puede que un número inicial esté mal.
        }
       *[no] { $clues ->
            [yes] Puede que una indicación esté mal.
           *[no] Puede que una región esté mal.
        }
    }
despite-total =
    { $givens ->
        [yes] Las sumas sí dan { $due }, así que busca dos intercambiadas, un número inicial incorrecto o una casilla en la jaula equivocada.
       *[no] Las sumas sí dan { $due }, así que busca dos intercambiadas o una casilla en la jaula equivocada.
    }
impossible =
    { $type ->
        [sum] { $cells ->
            [one] { $cells } casilla no puede sumar { $number }.
           *[other] { $cells } casillas no pueden sumar { $number }.
        }
        [thermometer] Los números no pueden subir a lo largo de { $cells } casillas.
        [nabner] Una línea nabner no puede tener { $cells } casillas.
        [arrow] Esta flecha es demasiado larga para su círculo.
        [whisper] No hay dos números que difieran en { $number } o más.
        [difference] Dos números vecinos no pueden diferir en { $number }.
        [ratio] Dos números vecinos no pueden guardar la proporción 1:{ $number }.
        [sandwich] Ningún sándwich suma { $number }.
        [x_sum] Ninguna suma X da { $number }.
        [skyscraper] Ninguna línea deja ver { $number } rascacielos.
       *[other] { $cells } casillas no pueden ser todas distintas.
    }
clue-at = Mira la indicación de { $cell }.
some-cells = { $cells } y más
breach = Algunos números iniciales incumplen una regla, así que no hay solución: { $cells }.
rated = { $difficulty }, dificultad { NUMBER($rating, minimumFractionDigits: 1) }
unique =
    { $givens ->
        [0] Sin números iniciales y con solución única.
        [one] { $givens } número inicial y solución única.
       *[other] { $givens } números iniciales y solución única.
    }
too-few =
    { $givens ->
        [one] { $givens } número inicial por ahora. Un sudoku con solución única tiene al menos 17.
       *[other] { $givens } números iniciales por ahora. Un sudoku con solución única tiene al menos 17.
    }
complete = Esta cuadrícula ya está completa.
clash = Algunos números iniciales están en conflicto, así que no hay solución: { $cells }.
none = Este sudoku no tiene solución.
suspects =
    { $count ->
        [1] Con otro número en la casilla resaltada ({ $cell }) tendría exactamente una.
       *[other] Con otro número en cualquiera de las { $count } casillas resaltadas tendría exactamente una.
    }
progress =
    { $digits ->
        [0] Con notas.
        [one] { $marks ->
            [yes] { $digits } número colocado, con notas.
           *[no] { $digits } número colocado.
        }
       *[other] { $marks ->
            [yes] { $digits } números colocados, con notas.
           *[no] { $digits } números colocados.
        }
    }
own-clash =
    { $count ->
        [1] El de { $cell } está en conflicto.
       *[other] { $count } de ellos están en conflicto.
    }
solved-already = Ya está resuelto, así que empieza desde los números iniciales.
play = Jugar este sudoku
play-ambiguous = Jugar sin contar errores
carry-on = Continuar donde estaba
carry-on-ambiguous = Continuar sin contar errores
together = Jugar en equipo
race = Carrera
share = Compartir
share-title = Comparte este sudoku
links-lack-solution =
    Estos enlaces no incluyen la solución, que este sudoku necesita para contar los errores. Para conservarla, envía el enlace
    original del autor.
hint = Pedir una pista
from-givens = Empezar desde los iniciales
