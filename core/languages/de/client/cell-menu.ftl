label =
    { $count ->
        [one] Dieses Feld
       *[other] Diese { $count } Felder
    }
set = Setzen
disqualify = Streichen
plural = { $digit }en
