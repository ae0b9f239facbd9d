headline = El sudoku que se explica solo.
lead = Sin registro, con cada jugada guardada y pistas que enseñan.
welcome = Hola de nuevo.
welcome-named = Hola de nuevo, { $name }.
welcome-new = Te damos la bienvenida.
welcome-new-named = Hola, { $name }.
showcase =
    .name = Único oculto
    .text = La caja 1 necesita un 7, y la columna 3 ya tiene uno.
new-game = Nueva partida
difficulties =
    .easy = Un comienzo tranquilo, caja a caja.
    .medium = Entran en juego filas y columnas.
    .hard = Prepara tus notas: pares y wings.
    .diabolical = Patrones y cadenas, sin adivinar nunca.
other-difficulties =
    .easy = Un comienzo tranquilo, sin necesidad de notas.
    .medium = Cada paso pide más atención.
    .hard = Prepara tus notas.
    .diabolical = Razonamientos largos, sin adivinar nunca.
kinds =
    .label = Tipos y tamaños
    .detail = 4×4, Killer y más
play = Jugar: { $order }
newcomer = ¿Tu primer sudoku?
how-to-play = Cómo se juega
due = Toca repasar:
due-names =
    { $others ->
        [0] { $first }
       *[other] { $first } y { $others } más
    }
back-to-classic = Volver al clásico
now-classic = «Nueva partida» vuelve a ser el 9×9 clásico.

daily-classic = Clásico · { $difficulty }
daily = Sudoku de hoy
more-dailies =
    .label = Otros días
    .detail = Días pasados y la variante de hoy
daily-detail = { $difficulty }, el mismo para todos
daily-started = { $difficulty }, en curso
daily-solved = { $difficulty }, resuelto en { $time }
streak =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }

continue = Continuar
shelf = Qué partidas
shelves =
    .unfinished = En curso
    .solved = Resueltas
your-games = Tus partidas
none-unfinished = No hay nada en curso. Tienes un tablero nuevo a un toque.
no-others = No hay nada más en curso.
unsaved = Aún sin guardar
damaged =
    .title = Dañada
    .detail = El servidor no puede leer esta partida.
none-solved = Aquí se guardan las partidas que resuelves, cada una con su repetición.
show-more = Ver más
offline = No hay conexión con el servidor. Puedes seguir con las partidas que hayas abierto en este dispositivo.
cells-left =
    { $left ->
        [one] Falta { $left } casilla
       *[other] Faltan { $left } casillas
    }
mistakes =
    { $mistakes ->
        [0] Sin errores
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    }
tags =
    .daily = Diario
    .race = Carrera
    .shared = Compartida
    .spectator = Mirando
daily-of = Diario · { $date }
delete-named = Eliminar: { $game }
leave-named = Salir: { $game }
deleting =
    .title = ¿Eliminar esta partida?
    .detail =
        Su tablero y su repetición se eliminan para siempre, también para quienes invitaste. Si la resolviste, sigue contando
        en tus estadísticas y en tu racha.
    .action = Eliminar
    .done = Partida eliminada.
forfeit = Si su carrera sigue en marcha, también la abandonas y no podrás volver a unirte.
leaving =
    .title = ¿Salir de esta partida?
    .detail = Los demás siguen jugando. Necesitarás una invitación para volver.
    .action = Salir
    .done = Has salido de la partida.

race = Tu carrera · { $order }
race-status =
    .waiting = Por empezar
    .running = En marcha
    .finished = Terminada
race-on =
    .title = Carrera en marcha
    .detail = El tiempo corre.
    .action = Ir a tu tablero
past-races = Carreras anteriores

more = Más formas de jugar
way-race =
    .label = Carrera
    .detail = Un mismo sudoku, contra tus amigos o tu clase
way-import =
    .label = Importar
    .detail = Pega, abre o escribe cualquier sudoku
way-code =
    .label = Usar un código
    .detail = De una carrera, un amigo o tu otro dispositivo
way-pair =
    .label = Continuar en otro dispositivo
    .detail = Llévate tus partidas
way-worksheets =
    .label = Fichas
    .detail = Páginas de sudokus para imprimir, con soluciones
