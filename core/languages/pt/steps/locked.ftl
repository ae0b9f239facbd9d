locked-places = { CAPITAL($base-as-em) }, o { $digit } só cabe em { $places }.
locked-cover =
    Essas células estão todas { $cover-as-em }, e uma delas é { $digit }. Logo, nenhuma outra célula { $cover-as-de } pode
    ser { $digit }.
locked-cover-removing =
    Essas células estão todas { $cover-as-em }, e uma delas é { $digit }. Logo, nenhuma outra célula { $cover-as-de } pode
    ser { $digit }: elimine { $gone }.
common-peers =
    Seja qual for, nenhuma célula que veja { $places-count ->
        [2] ambas
       *[other] todas elas
    } pode ser { $digit }: elimine { $gone }.
