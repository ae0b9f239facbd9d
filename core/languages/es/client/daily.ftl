title = Sudokus diarios
puzzle-of = Sudoku diario del { $date }

calendar = Calendario
earlier = Mes anterior
later = Mes siguiente
to-today = Hoy
first-weekday = 1
day-state =
    { $classic ->
        [solved] { $day }. Clásico resuelto.{ variant-state }
        [begun] { $day }. Clásico empezado.{ variant-state }
       *[untouched] { $variant ->
            [untouched] { $day }. Sin empezar.
           *[other] { $day }.{ variant-state }
        }
    }
variant-state =
    { $variant ->
        [solved] { " " }Variante resuelta.
        [begun] { " " }Variante empezada.
       *[untouched] { "" }
    }
keys = Las flechas eligen el día, y Re Pág y Av Pág, el mes. Enter lleva a sus sudokus.
legend =
    .solved = Resuelto
    .begun = Empezado
    .variant = Variante

variant = Variante
variant-at = Variante · { $difficulty }
play = Jugar
resume = Continuar
solved-in = Resuelto en { $time }
streak-rule =
    .today = Cualquier sudoku clásico mantiene tu racha. La variante no cuenta.
    .past = Un sudoku clásico resuelto con retraso cuenta para su fecha, así que ponerte al día repara la racha.

times =
    .today = Tiempos de hoy
    .yesterday = Tiempos de ayer
columns =
    .place = Puesto
    .name = Nombre
    .time = Tiempo
you = Tú
namesake = ({ $number })
penalty = Los tiempos incluyen 30 segundos por cada error.
no-times = Aún no hay nadie en la tabla.
visitor = La tabla aparece cuando empiezas una partida.
hidden = Nadie más ve tu tiempo de { $time }.
beyond = Tu tiempo es { $time }. La tabla muestra los 50 mejores.
left-out =
    .shared = Lo resolviste en un tablero compartido, así que tu tiempo no está en la tabla.
    .hints = Usaste una pista, así que tu tiempo no está en la tabla.
    .not_comparable = Tu tiempo no está en la tabla, que solo admite primeros intentos cronometrados desde el principio.
fairness = Qué tiempos cuentan
fairness-detail =
    .tries =
        Solo tu primer intento de cada sudoku, resuelto a solas y sin pistas. Ese intento termina si vuelves a empezarlo o si
        lo ves en el tablero de un amigo antes de resolverlo.
    .clock = Si para el servidor la partida duró mucho más que en tu reloj, como puede pasar al jugar sin conexión, vale su cuenta.
choice =
    .label = Mostrar mis tiempos
    .detail = Cualquiera que use este servidor podrá ver tu nombre y tus tiempos de los últimos días.
joining =
    .title = ¿Mostrar tus tiempos?
    .detail =
        Cualquiera que use este servidor verá este nombre junto a tus tiempos de los últimos días. Puedes retirarlos cuando
        quieras.
    .action = Mostrar mis tiempos
withdrawn = Tus tiempos ya no están en la tabla.

share = Compartir
share-title = Comparte tu resultado
result = Tu resultado
gives-nothing-away = No revela nada del sudoku.
shared =
    .heading = Sudoku diario de Ninefold, { $date }
    .together = Resuelto en equipo en { $time }
    .mistakes =
        { $mistakes ->
            [0] Sin errores
            [one] { $mistakes } error
           *[other] { $mistakes } errores
        }
    .hints =
        { $hints ->
            [0] Sin pistas
            [one] { $hints } pista
           *[other] { $hints } pistas
        }
