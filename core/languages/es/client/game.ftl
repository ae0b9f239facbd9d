title =
    .race = Carrera · { $difficulty }
    .daily = Diario · { $difficulty }
    .past-daily = { $date } · { $difficulty }
home = Inicio
menu = Menú
time = Tiempo
mistakes = Errores
mistakes-under =
    { $count ->
        [one] Error
       *[other] Errores
    }
at-least = { $count }+
pause = Pausar
resume = Reanudar
paused = En pausa
carry-on = Volver a la partida
signs =
    .saved = Guardado
    .saving = Guardando
    .connecting = Conectando
    .offline = Sin red
    .full = Sin guardar
    .signed-out = Sin sesión
board-help = Muévete con las flechas y escribe con los números. El signo de interrogación muestra todos los atajos.

undo = Deshacer
redo = Rehacer
erase = Borrar
hint = Pista
tools = Útiles
modes =
    .value = Números
    .corner = Esquina
    .note = Notas
    .colour = Color
    .palette = Más
left =
    { $count ->
        [one] falta { $count }
       *[other] faltan { $count }
    }
pairs = Pares

lit-cells =
    { $count ->
        [one] { $count } casilla resaltada
       *[other] { $count } casillas resaltadas
    }
cells-changed = { $count } casillas modificadas
house =
    .row = Fila { $number }: { $digits }
    .column = Columna { $number }: { $digits }
    .box = Caja { $number }: { $digits }
blank = vacía
teammate = Alguien del equipo
by = { $name }: { $what }
wrong-at = { $place }: incorrecto.
mistakes-now = Errores: { $count }.
ignored =
    .no_selection = Selecciona primero una casilla.
    .given = Un número inicial no se puede cambiar.
    .filled = Una casilla con número no admite notas.
    .nothing_to_undo = No hay nada que deshacer.
    .nothing_to_redo = No hay nada que rehacer.
surprises =
    .superseded = Alguien del equipo lo cambió después, así que se ha respetado su jugada.
    .not_next = La partida había avanzado en otro lugar, así que eso se ha omitido.
needs-server = Para eso hace falta conexión.
travel-waits = Se verá cuando vuelva la conexión.
refused = No se guardó una jugada. { $why }
crossed = Mientras tanto, esta partida también se jugó en otro lugar. Tus jugadas de aquí se han añadido después.
solved-meanwhile = Esta partida se resolvió en otro lugar antes de que llegaran tus últimas jugadas.
restored = El servidor se restauró desde una copia de seguridad, así que esta partida ha vuelto a un punto anterior.
moves-wait = Tus jugadas esperan en este dispositivo.
sign-in = Iniciar sesión
why = ¿Por qué?
at-risk = Este navegador no puede almacenar tus jugadas. No cierres la página hasta que diga «Guardado».
