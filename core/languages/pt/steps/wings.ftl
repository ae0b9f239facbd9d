cell-options = { $cell } é { $digits }.

wing-look =
    { $board ->
        [plain] Observe { $pivot } e as células com dois candidatos na sua linha, na sua coluna e no seu bloco.
       *[other] Observe { $pivot } e as células com dois candidatos que ela vê.
    }
wing-pincer = Se { $pivot } é { $digit }, então { seen-are-not }, logo tem de ser { $other }.
wing-pivot = Caso contrário, a própria { $pivot } é { $digit }.

large-wing-look = Observe { $tip } e procure { $size-as-f } células { $house-as-de } que tenham, juntas, só { $width } candidatos.
large-wing = Juntas, as { $size-as-f } células { $body } { $house-as-de } têm só { $width } candidatos: { $digits }.
large-wing-seen =
    Das { $size-as-f } células, só { $seen } { $seen-count ->
        [one] pode ser { $taken }, e { $tip } { sees } essa célula
       *[other] podem ser { $taken }, e { $tip } { sees } cada uma delas
    }.
large-wing-one-link = Logo, se { $tip } é { $taken }, as { $size-as-f } células perdem esse dígito e têm de usar todos os outros: { $rest }.
large-wing-either-way = Isso significa que ou { $tip } é { $digit }, ou há um { $digit } em { $places }.
large-wing-two-links = Logo, seja qual for o dígito de { $tip }, as { $size-as-f } células o perdem e têm de usar todos os outros.
large-wing-locked = Juntas, as { $width-as-f } células contêm então cada um dos { $width } dígitos uma vez.
large-wing-removing = Uma célula que { sees } todos os lugares de um dígito entre elas não pode tê-lo: elimine { $gone }.
