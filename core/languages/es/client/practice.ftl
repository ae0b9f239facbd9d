title = Práctica
title-of = Práctica: { $name }
finding = Buscando una posición…
not-started = No se pudo cargar el ejercicio
missing =
    .title = Ese ejercicio no existe
    .detail = Un ejercicio solo se abre para su propio jugador, que conserva los últimos 50.
unknown =
    .title = No hay práctica para esto
    .detail = En las lecciones están todas las técnicas que se pueden practicar.
none-own =
    .title = No hay ninguna posición tuya
    .detail = Ninguna de tus partidas ha dejado una posición para esta técnica.
fresh = Practicar con una posición nueva
own = Aquí te atascaste en una de tus partidas.
lessons = Lecciones
game = Partida

pad-does =
    .light-first = Elige una casilla o resalta un número
    .light-or-pattern = Elige casillas o resalta un número
    .light = Resalta un número
    .place = Pulsa el número que va ahí
    .eliminate = Pulsa un candidato para eliminarlo
    .pattern-or-place = Comprueba estas casillas o pon un número
    .pattern-or-eliminate = Comprueba estas casillas o elimina un número
pad-paints =
    { $digit ->
        [0] Colorea casillas o elige qué número colorear
       *[other] Colorea los { $digit } o casillas enteras
    }
highlight = Resaltar
pairs = Pares
colour = Color
clear = Limpiar
reveal = Solución
reveal-in-full = Ver la solución
check = Comprobar
marked =
    .cells =
        { $count ->
            [one] { $count } casilla
           *[other] { $count } casillas
        }
    .eliminate =
        { $count ->
            [one] { $count } descarte
           *[other] { $count } descartes
        }
    .place =
        { $count ->
            [one] { $count } número
           *[other] { $count } números
        }
to-remove = marcado para eliminar: { $digits }
mark-first =
    .pattern = Selecciona primero las casillas del patrón, o una casilla y luego un número.
    .candidates = Selecciona primero una casilla y pulsa un número.
keys =
    Las flechas mueven, Espacio selecciona, 1–9 marca, Mayús con 1–9 resalta y Enter comprueba. El clic derecho marca un candidato.
colour-key = C colorea.

verdicts =
    .right = ¡Correcto!
    .near = Casi.
    .wrong = No es eso.
    .revealed = La solución
kept = { $reason } Tus marcas se conservan.
follow = Las flechas lo recorren paso a paso.
next = Otro ejercicio
lesson = Lección
next-lesson = Siguiente lección
puzzle = Sudoku entero
