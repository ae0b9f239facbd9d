difficulty = Dificultad
copy = Copiar
copy-named = Copiar: { $what }
copied = Copiado.
copy-by-hand = Este navegador no permitió copiarlo. Está seleccionado para que lo copies tú.
qr = Código QR del enlace
your-name = Tu nombre

loopback-only =
    Solo este equipo puede acceder al servidor. Para dar acceso a un teléfono de la misma red, reinícialo añadiendo esto a sus
    demás opciones:
localhost = Este enlace llama «localhost» a este equipo, y otros dispositivos no pueden abrirlo.
use-network-address =
    En el otro dispositivo, abre la dirección de red de este equipo, por ejemplo http://192.168.1.20:{ $port }, y elige «Usar
    un código».

play = Reproducir
pause = Pausar
back = Atrás
forward = Adelante
speed = Velocidad
times = { $factor }×
