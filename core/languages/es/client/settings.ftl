title = Ajustes
lead = Te acompañan en todos tus dispositivos vinculados.
all-settings = Nombre, dispositivos y claves

preferences = Juego
language = Idioma
theme = Tema
themes =
    .system = Automático
    .light = Claro
    .dark = Oscuro
show-timer =
    .label = Cronómetro
    .detail = El tiempo corre aunque no se vea
show-mistakes =
    .label = Contador de errores
    .detail = Cuenta cada número incorrecto
show-wrong =
    .label = Números incorrectos
    .detail = Marca los que no coinciden con la solución
show-conflicts =
    .label = Conflictos
    .detail = Marca los números que se repiten o incumplen otra regla
show-candidates =
    .label = Candidatos automáticos
    .detail = Muestra qué cabe en cada casilla, en lugar de las notas
clean =
    .label = Limpiar notas
    .detail = Al poner un número, se borra de las notas de las casillas que lo ven
digit-first =
    .label = Primero el número
    .detail = Elige un número y luego toca sus casillas
offer-singles =
    .label = Ofrecer terminar
    .detail = Cuando solo quedan únicos. Cuenta como una pista
mute-teammates =
    .label = Silenciar al equipo
    .detail = El lector de pantalla no anuncia sus jugadas

name = Nombre
name-detail = Lo ven quienes juegan contigo. Si muestras tus tiempos diarios, lo ve todo el mundo.
save = Guardar
name-saved = Nombre guardado.

devices = Dispositivos y claves
no-devices = No se guarda nada sobre ti hasta que empiezas una partida.
sign-in-for-devices = Vuelve a iniciar sesión para verlos.
unnamed-device = Dispositivo
this-device = Este dispositivo
about-device =
    .browser = Navegador · último uso: { $when }
    .key = Clave · último uso: { $when }
    .read-only = Clave de solo lectura · último uso: { $when }
remove = Quitar
remove-named = Quitar { $label }
remove-title = ¿Quitar { $label }?
remove-detail =
    .browser = Perderá el acceso a tus partidas de inmediato.
    .key =
        La clave dejará de funcionar de inmediato. Un navegador que haya iniciado sesión con ella tiene su propia fila y mantiene
        la sesión.
    .read-only = La clave dejará de funcionar de inmediato.
link = Continuar en otro dispositivo

new-key = Crear una clave
key-detail = Una clave permite que un script tuyo juegue como tú.
read-only =
    .label = Clave de solo lectura
    .detail = Puede ver tus partidas, pero no cambiar nada
key-label = Para qué es la clave
key-placeholder = Mi script
key-title = Tu nueva clave
key = Clave
key-once = Cópiala ahora: solo se muestra esta vez. Quien la tenga puede jugar como tú.
read-only-key-once = Cópiala ahora: solo se muestra esta vez. Quien la tenga puede ver todas tus partidas y resultados.
key-example = En un script:
reference = Referencia de la API

your-key = Tu clave

data = Tus datos
data-detail = El servidor guarda tu nombre, ajustes, dispositivos, partidas, carreras, resultados y prácticas, y nada más.
download = Descargar mis datos
downloading =
    { $megabytes ->
        [0] Reuniendo tus datos…
       *[other] Reuniendo tus datos… { $megabytes } MB hasta ahora.
    }
downloaded = Busca «{ $name }» en tus descargas.
download-cut = La descarga se interrumpió y no se guardó ningún archivo. Vuelve a intentarlo.
download-damaged = Parte de tus datos está dañada en el servidor. El archivo contiene todo lo demás e indica qué falta.
download-lacks =
    { $moves ->
        [one] Le falta { $moves } jugada que este dispositivo no pudo enviar.
       *[other] Le faltan las { $moves } jugadas que este dispositivo no pudo enviar.
    }
sign-out = Cerrar sesión
sign-out-title = ¿Cerrar sesión?
sign-out-detail = Necesitarás una clave u otro dispositivo vinculado para recuperar tus partidas.
sign-out-loses =
    { $moves ->
        [one] Este dispositivo tiene { $moves } jugada que no está en el servidor, y se perderá si cierras sesión.
       *[other] Este dispositivo tiene { $moves } jugadas que no están en el servidor, y se perderán si cierras sesión.
    }
sign-out-anyway = Cerrar sesión igualmente
erase = Eliminar mis datos
erase-title = ¿Eliminar todos tus datos?
erase-detail =
    Tus partidas, estadísticas, dispositivos y claves se eliminan para siempre. Los tableros en los que juegan otros pasan a ser suyos.
erase-action = Eliminar todo
