title = Técnicas
lead = Las que te costaron vuelven para repasarlas, a intervalos cada vez más largos.
jump = Tus técnicas
empty = Resuelve un sudoku o prueba un ejercicio, y aquí verás las técnicas que encuentras sin ayuda y las que te conviene practicar.
studying = El entrenador sigue estudiando tus partidas…
away = El entrenador no ha respondido. Tus técnicas aparecerán cuando lo haga.
to-lessons = Ver las lecciones
weak = Para practicar
others = Las demás
none-weak = No hay nada que repasar
found =
    { $alone ->
        [0] { $helped ->
            [one] Técnica encontrada con ayuda en { $helped } partida, y aún no sin ella.
           *[other] Técnica encontrada con ayuda en { $helped } partidas, y aún no sin ella.
        }
        [one] { $helped ->
            [0] Técnica encontrada sin ayuda en { $alone } partida.
           *[other] Técnica encontrada sin ayuda en { $alone } partida, y con ayuda en { $helped }.
        }
       *[other] { $helped ->
            [0] Técnica encontrada sin ayuda en { $alone } partidas.
           *[other] Técnica encontrada sin ayuda en { $alone } partidas, y con ayuda en { $helped }.
        }
    }
share-alone = { $share } sin ayuda
results = Práctica: { $right } de { $tried } al primer intento.
troubles =
    .hints =
        { $count ->
            [one] { $count } pista
           *[other] { $count } pistas
        }
    .mistakes =
        { $count ->
            [one] { $count } error
           *[other] { $count } errores
        }
    .waits =
        { $count ->
            [one] { $count } espera larga
           *[other] { $count } esperas largas
        }
due-now = Repaso ahora
due-in =
    { $days ->
        [0] Repaso hoy, más tarde
        [1] Repaso mañana
       *[other] Repaso en { $days } días
    }
practise = Practicar
practise-own = Donde te atascaste
named = { $action }: { $name }
