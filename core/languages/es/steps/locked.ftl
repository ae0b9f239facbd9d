locked-places = En { $base }, el { $digit } solo puede ir en { $places }.
locked-cover =
    Esas casillas están en { $cover }, y una de ellas es { $digit }. Así que ninguna otra casilla { $cover-as-de } puede serlo.
locked-cover-removing =
    Esas casillas están en { $cover }, y una de ellas es { $digit }. Así que ninguna otra casilla { $cover-as-de } puede serlo:
    elimina { $gone }.
common-peers =
    Sea cual sea, ninguna casilla que vea a { $places-count ->
        [2] ambas
       *[other] todas ellas
    } puede ser { $digit }: elimina { $gone }.
