bad-request = { $detail }
in-batch = comando { $index }: { $cause }
bad-field = `{ $field }`: { $fault }
name-unseen = esto no contiene nada visible: usa letras o símbolos
name-too-long = esto tiene { $length } caracteres, y el límite es { $most }
name-control = no se permiten saltos de línea ni otros caracteres de control
label-empty = `label` está vacío: indica para qué es la clave

no-token = envía `Authorization: Bearer TOKEN`; POST /api/v1/players crea un token
bad-token = este token es incorrecto o se ha revocado
read-only-key = esta clave es de solo lectura: no cambia nada, no inicia sesiones y no tiene acceso a códigos
uninvited = a este servidor solo se entra con invitación: envía el código de una como `invite`
not-admitted =
    a este servidor solo se entra con invitación, y esta es incorrecta o ya no admite a nadie más: pide un enlace nuevo
not-our-page =
    una escritura con la cookie debe venir de las páginas de este servidor: revisa la cabecera Origin y el --public-url del
    servidor, o envía un token bearer
other-site = una página de otro sitio no puede establecer la cookie de este servidor: revisa --public-url y --allow-origin en el servidor
owner-only = solo el propietario de la partida puede hacer esto
owner-stays = no se puede expulsar al propietario: sal de la partida o elimínala
spectator = un espectador no puede enviar comandos: pide al propietario una invitación de jugador
still-racing = la partida de un participante no admite invitaciones hasta que termine la carrera
host-only = solo el anfitrión de la carrera puede hacer esto
removed-from-race = el anfitrión te ha expulsado de esta carrera
left-race = saliste de esta carrera cuando ya había empezado y no puedes volver a unirte

no-route = esa ruta no existe: /api/v1/openapi.json las enumera
no-method = esta ruta no admite ese método: consulta la cabecera Allow
no-address = no hay nada en esta dirección: revisa sus id
no-metrics = inicia el servidor con --metrics para disponer de esto
no-player = no hay ningún jugador con este id: `ninefold players list` los muestra todos
no-device = no tienes ningún dispositivo con este id
no-pairing = este código es incorrecto, ya se usó o ha vencido: crea uno nuevo
no-invite = esta invitación es incorrecta o se ha revocado: pide un enlace nuevo
no-game = no tienes ninguna partida con este id
no-member = esta partida no tiene ningún miembro con este id
no-version = el registro de esta partida no tiene esa versión
no-race = no estás en ninguna carrera con este id
no-racer = esta carrera no tiene ningún participante con este id
no-times = solo se guardan los tiempos de las fechas entre anteayer y mañana, en UTC
no-exercise = no tienes ningún ejercicio con este id: solo se guardan los últimos 50
no-position = ninguna de tus partidas tiene una posición para esta técnica

stale-version = la partida está en la versión { $actual }, no en la { $expected }: vuelve a leerla u omite `expected_version`
command-id-reused = el id { $id } ya se usó en otro comando: da a cada comando su propio id
game-id-reused = otra partida tiene este `id`: da a cada partida uno propio y aleatorio
race-id-reused = otra carrera tiene este `id`: da a cada carrera uno propio y aleatorio
needs-any-rules = { $cause }, salvo con `?rules=any`
would-merge =
    este dispositivo ya tiene partidas: envía `merge: true` para traerlas definitivamente, o `merge: false` para dejarlas atrás
other-rules = esto es de tipo «{ $kind }»: añade `?rules=any` si tu programa admite otras reglas además del 9×9 clásico
race-started = esta carrera ya ha empezado
race-not-started = esta carrera no ha empezado: iníciala o elimínala
race-not-finished = la revancha sigue a una carrera terminada: termina esta primero
race-finished = esta carrera ha terminado
not-solved = el entrenador comenta una partida cuando ya está resuelta

full =
    el límite es de { $most } { $what ->
        [commands] comandos guardados por partida: empieza una nueva
        [players] jugadores por partida
        [spectators] espectadores por partida
        [joins] entradas de una misma persona en una partida
        [invites] invitaciones por partida: usa una de ellas o revócalas
        [racers] participantes por carrera
        [games] partidas por jugador: elimina algunas
        [races] carreras sin terminar por anfitrión: termina o cancela algunas
        [race_rules] bytes de reglas en las carreras sin terminar de un anfitrión: termina o cancela algunas
       *[devices] dispositivos por jugador: quita uno
    }
over-budget =
    el límite es de { $most } { $what ->
        [game] por partida: empieza una nueva
        [player] para las partidas propias de un jugador: elimina algunas
       *[server] para todas las partidas de este servidor: elimina algunas o avisa a quien lo administra
    }
too-large = el cuerpo supera el límite de { $kib } KiB
rate-limited = el límite es de { $limit }: espera y vuelve a intentarlo
rate-of-player = { $most } solicitudes y comandos en lote por segundo y jugador, en ráfagas de { $burst }
rate-of-puzzles = { $most } solicitudes a /puzzles por segundo y dirección, en ráfagas de { $burst }
rate-of-new-players = { $most } jugadores nuevos por hora y dirección
rate-of-streams = { $most } flujos abiertos por jugador
rate-of-uploads = { $mib } MiB de envíos grandes y respuestas sin leer por dirección
rate-of-guesses =
    { $most } { $what ->
        [address] códigos incorrectos por minuto y dirección
        [player] códigos incorrectos por minuto y jugador
        [room] códigos cortos incorrectos por minuto y dirección
        [server] códigos cortos incorrectos por minuto en este servidor
       *[repeats] intentos por minuto con el mismo código incorrecto
    }

no-solution = este sudoku no tiene solución
givens-clash = este sudoku no tiene solución: los números iniciales están en conflicto en { $cells }
many-solutions = este sudoku tiene más de una solución: añade un número inicial o empieza la partida con `allow_ambiguous`
many-puzzles = aquí hay { $count } sudokus: envía uno (/puzzles/parse los enumera)
solved-already = esta cuadrícula ya está resuelta: envía el sudoku con sus casillas vacías
rules-too-large = las reglas y los dibujos de este sudoku superan el límite de { $kib } KiB por partida
words-not-rated = { $words }. Se puede jugar, pero no evaluar ni explicar
words-not-listed = { $words }. Se puede jugar, pero no enumerar sus pasos
words-not-raced = alguna regla de este sudoku solo figura en su texto, y no trae una solución con la que juzgar una carrera
too-hard = este sudoku es demasiado difícil para la búsqueda: se rindió antes de poder contar las soluciones
hints-too-hard =
    las pistas de este sudoku tardan en encontrarse: pídelas de una en una, mientras nadie más cambie el tablero

busy = el servidor está demasiado ocupado: vuelve a intentarlo
beaten = otra operación llegó antes: vuelve a intentarlo
newer-database =
    una versión más reciente de Ninefold ha actualizado la base de datos, y este servidor es anterior: vuelve a intentarlo para
    llegar a otro
database-failed = la base de datos no pudo hacer esto: vuelve a intentarlo, con el mismo `id` si es un comando
damaged-game = no se puede abrir esta partida: { $cause }. Quien administra el servidor puede restaurarla de una copia de seguridad
damaged = algo necesario para esto está dañado en la base de datos ({ $cause }). Quien la administra puede localizarlo con `ninefold check`
internal = el servidor ha tenido un fallo, que consta en su registro
