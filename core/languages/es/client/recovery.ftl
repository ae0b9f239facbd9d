title = Clave de recuperación
why =
    No hay contraseña: tu navegador te recuerda. Si algún día se borran sus datos o lo pierdes, una clave de recuperación te
    devuelve tus partidas.
make = Crear clave de recuperación
lost = ¿Has perdido la tuya? Crea otra y quita la anterior en «Dispositivos y claves».

offer-title = Pon tus partidas a salvo
decline = No, gracias
later = Puedes crear una cuando quieras en Ajustes.
played-before = ¿Ya jugabas aquí?

label = Clave de recuperación
dialog-title = Tu clave de recuperación
save-now = Guárdala ahora, porque solo se muestra esta vez.
save-file = Guardar como archivo
saved = Busca «{ $name }» en tus descargas. Envíatelo por correo o imprímelo, por si pierdes este dispositivo.
how-to-use = Para usarla, entra en { $host } y elige «Recuperar mis partidas».
secret = No la compartas: quien la tenga puede jugar como tú.
done = Listo

file =
    .title = Clave de recuperación de Ninefold
    .title-named = Clave de recuperación de Ninefold para { $name }
    .when = Si Ninefold te ha olvidado, o tienes un teléfono o un equipo nuevo:
    .go = 1. Entra en { $address }
    .choose = 2. Elige «Recuperar mis partidas». Está en la primera página y en Ajustes.
    .open = 3. Elige «Abrir mi archivo de clave» y selecciona este archivo, o escribe la clave de arriba.
    .secret = No compartas esto: quien tenga la clave puede jugar como tú.
