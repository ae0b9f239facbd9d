label =
    { $count ->
        [one] Esta célula
       *[other] Estas { $count } células
    }
set = Colocar
disqualify = Descartar
plural = { $digit }
