new-race = Nueva carrera
same-for-all = Todos reciben el mismo sudoku al mismo tiempo.
rules-at =
    .waiting = No hay pistas ni pausa, y cada error suma { $seconds } segundos.
    .running = Cada error suma { $seconds } segundos, así que quien termine primero puede no ganar.
    .finished = Los tiempos incluyen { $seconds } segundos por cada error.
racing =
    .label = Yo también compito
    .detail = Desactívalo para organizar una carrera en clase
own-puzzle =
    .label = Usar mi propio sudoku
    .detail = Nadie lo ve antes de empezar
puzzle = Sudoku
rule-in-words =
    Una de las reglas de este sudoku solo figura en su texto, y el enlace no trae la solución, así que no se podría decidir
    quién gana. Aun así, puedes importarlo y resolverlo en equipo.
read-in-part = Corrige el texto o abre la sala con el sudoku que se pudo leer.
create = Abrir la sala

titles =
    .waiting = Sala de espera
    .running = Carrera en marcha
    .finished = Clasificación final
about = { $order } · organiza { $host }
invite-title = Invitar participantes
late-title = Aún es posible unirse
link = Enlace de invitación
withdrawn =
    Quien administra este sitio ha retirado este código, así que solo sirve a quienes ya han jugado aquí. Para admitir a gente
    nueva, crea otra carrera.
go-to = Entra en
type-code = Escribe el código
replays = Después de la carrera, el anfitrión puede ver la repetición de tu partida, jugada a jugada.
known-as = En esta carrera eres { $name }.
renamed-to = El anfitrión te ha puesto el nombre { $name } en esta carrera.
racers =
    { $racers ->
        [one] { $racers } participante
       *[other] { $racers } participantes
    }
finished-of = { $finished } de { $racers } en la meta
leaders = En cabeza
no-leaders =
    .running = Aquí aparecerán quienes vayan en cabeza.
    .finished = Nadie puso un número correcto.
nobody-yet = Aún no se ha unido nadie.
you = { $name } (tú)
you-short = Tú
host = Anfitrión
left = Salió
start = Empezar la carrera
waiting-for = Esperando a que { $host } dé la salida. Tu tablero se abrirá solo.
to-board = Ir a tu tablero
replay = Ver tu repetición
finish = Terminar la carrera
finishing =
    .title = ¿Terminar la carrera?
    .detail = La clasificación será definitiva. Quien siga resolviendo podrá continuar, pero sin puesto.
    .action = Terminar
step-out = Dejar de competir
stepping-out =
    .title = ¿Dejar de competir?
    .detail = Sigues organizando la carrera, pero te quedas sin puesto y no podrás volver a competir.
    .action = Dejar de competir
step-in = Competir también
projector = Vista de proyector
show-everyone = Mostrar a todos
revealing =
    .title = ¿Mostrar los resultados de todos?
    .detail = La tabla completa muestra quién va en último lugar y los errores de cada participante. ¿La clase puede ver esta pantalla?
    .action = Mostrar la tabla completa
download = Descargar CSV
replay-short = Repetición
replay-named = Repetición: { $name }
cancel = Cancelar la carrera
cancelling =
    .title = ¿Cancelar la carrera?
    .detail = Su enlace dejará de funcionar para todos.
    .action = Cancelar la carrera
leave = Salir de la carrera
leaving =
    .title = ¿Salir de la carrera?
    .detail = Los demás siguen sin ti.
    .action = Salir
forfeiting =
    .title = ¿Salir de la carrera?
    .detail = Te quedas sin puesto y no podrás volver a unirte.
    .action = Salir
rematch = Revancha
to-rematch = Ir a la revancha
join-rematch = Unirme a la revancha
rematch-offered = { $host } ha abierto una revancha.
reconnecting = Reconectando. Lo que ves puede no estar al día.
offline = Sin red
gone =
    .title = Esta carrera no está aquí
    .detail = Se canceló o no participas en ella. Pide el enlace a su anfitrión.
removed =
    .title = El anfitrión te ha expulsado de esta carrera
    .detail = No puedes volver a unirte. Si habías empezado un tablero, sigue entre tus partidas.
out =
    .title = Ya no estás en esta carrera
    .detail = Has salido desde otra página.
out-play-on = Ya no estás en la carrera. Puedes seguir jugando.
board-out = Este tablero ya no está en una carrera.
board-removed = El anfitrión te ha expulsado.

place = { $place }.º
filled = { $filled } de { $blanks }
mistakes =
    { $mistakes ->
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    }
penalised =
    { $mistakes ->
        [one] Un error suma { $seconds } segundos.
       *[other] { $mistakes } errores suman { $seconds } segundos.
    }
joined = { $name } se ha unido.
finished-in = { $name } ha terminado en { $time }.
strip = Clasificación de la carrera:
over = Fin de la carrera.
came = Tu puesto: { place }, con { $time }.
standings = Clasificación
too-late = Demasiado tarde para tener puesto.
play-on = Fin de la carrera. Puedes seguir jugando.
rematch-open = Hay una revancha abierta.

past =
    .title = Carreras anteriores
    .none = Aquí se guardan, una vez terminadas, las carreras que organizas o en las que compites.
    .hosted = La organizaste
    .more = Ver más
