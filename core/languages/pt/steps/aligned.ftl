aligned-look = Que dígitos { $cells } podem ter ao mesmo tempo?
aligned =
    Suponha que { $cell } seja { $digit } e teste todas as formas de preencher { $others } { $board ->
        [plain] sem repetir dígitos em linha, coluna ou bloco
       *[other] sem repetir dígitos em células que se veem
    }.
aligned-case =
    { $watcher } é { $digits } e { sees } { $cells-count ->
        [2] as duas
       *[other] as três
    } células. Ficaria sem candidatos com { $combinations }.
aligned-also = Também ficaria sem nenhum com { $combinations }.
aligned-none-left = Não resta nenhuma forma. Portanto, elimine { $gone }.
