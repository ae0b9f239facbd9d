title = Progreso
which-times = Los tiempos son de partidas que resolviste a solas, sin pistas y con al menos 36 de cada 81 casillas por rellenar.
solved = Resueltas
started = Empezadas
streak = Racha diaria
days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
best = Récord
median = Mediana
mistakes = Errores
none = –
solved-of =
    { $started ->
        [0] Aún sin probar
       *[other] Resueltas: { $solved } de { $started }
    }
unrated =
    { $mistakes ->
        [0] Sin errores.
        [one] { $mistakes } error.
       *[other] { $mistakes } errores.
    } Los sudokus sin evaluar cuentan en los totales, pero no marcan tiempos.
kinds = Tipos y tamaños
other-kinds = Otros tipos y tamaños
part = { $solved } de { $started }
no-times = Aún no hay tiempos
chart = Últimos tiempos, del más antiguo al más reciente: { $times }
chart-caption =
    { $games ->
        [1] Tu único tiempo hasta ahora
       *[other] Últimos { $games } tiempos, desde el más antiguo
    }
empty-title = Aún no hay estadísticas
empty-detail = Resuelve un sudoku y aquí verás tus tiempos, tu racha y las técnicas que encuentres.
no-games = Aún no cuenta ninguna partida. La práctica no es una partida, y una eliminada solo cuenta si se resolvió.
play = Jugar una partida
