title = No hay espacio en el servidor
kept = Tus jugadas esperan en este dispositivo. Si se libera espacio en el servidor, se guardarán solas.
to-games = Tus partidas
play-on = Seguir jugando
