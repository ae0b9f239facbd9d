label =
    { $count ->
        [one] Esta casilla
       *[other] Estas { $count } casillas
    }
set = Poner
disqualify = Descartar
plural = los { $digit }
