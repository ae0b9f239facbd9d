label = También en este tablero
watching = Estás mirando. El tablero cambia a medida que se juega.
watching-paused = Estás mirando. El tablero volverá cuando alguien reanude la partida.
hint-of = Pista de { $name }:
dismiss = Cerrar la pista
here = en línea
away = ausente
joined = { $name } se ha unido.
watchers =
    { $count ->
        [0] Nadie mirando
       *[other] { $count } mirando
    }
