solved = ¡Resuelto!
solved-together = ¡Resuelto en equipo!
hints = Pistas
hints-under =
    { $count ->
        [one] Pista
       *[other] Pistas
    }
next = Otra partida
next-together = Otra en equipo
unsaved = Aún sin guardar: estas cifras son provisionales.
race-penalty = Son { $time }, más { $penalty } por errores.
race-unsaved = Aún sin guardar: el reloj de la carrera sigue hasta que el servidor reciba tus jugadas.
race-clock = Aquí terminaste en { $time }, pero en una carrera cuenta el momento en que se entera el servidor.
