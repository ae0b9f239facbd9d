solved = ¡Resuelto!
solved-together = ¡Resuelto en equipo!
hints = Pistas
next = Otra partida
unsaved = Aún sin guardar: estas cifras son provisionales.
race-penalty = En la clasificación, los errores aumentan este tiempo.
race-unsaved = Aún sin guardar: el reloj de la carrera sigue hasta que el servidor reciba tus jugadas.
race-clock = Aquí terminaste en { $time }, pero en una carrera cuenta el momento en que se entera el servidor.
