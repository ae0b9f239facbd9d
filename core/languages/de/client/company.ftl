label = Auch in diesem Spiel
watching = Du schaust zu. Das Gitter ändert sich mit jedem Zug.
watching-paused = Du schaust zu. Das Gitter erscheint wieder, sobald jemand weiterspielt.
hint-of = Tipp von { $name }:
dismiss = Tipp ausblenden
here = verbunden
away = abwesend
joined = { $name } ist dazugekommen.
watchers =
    { $count ->
        [0] Keine Zuschauer
       *[other] { $count } Zuschauer
    }
