empty-rectangle =
    { CAPITAL($house-as-em) }, o { $digit } só cabe { $row-as-em } ou { $column-as-em }. As suas células fora dessas duas
    filas formam o retângulo vazio.
strong-link-first =
    Suponha que { supposed-not }. Então o { $digit } { $house-as-de } tem de ficar em { $end }, pois não tem outro lugar ali.
strong-link-next = Então { seen-are-not }, logo o { $digit } { $house-as-de } tem de ficar em { $end }.
strong-link-closing =
    Então { seen-are-not }, como supusemos. Isso fecha um ciclo: ou tudo isso vale, ou vale tudo ao contrário.

remote-pair-look = Siga as células cujos únicos candidatos são { $pair }.
remote-pair = { $cells } têm só os candidatos { $pair }.
remote-pair-alternating = Cada uma { sees } a seguinte, logo os dois dígitos se alternam ao longo delas.
remote-pair-ends = O número de células é par, logo uma das pontas, { $ends }, é { $one } e a outra é { $other }.
remote-pair-removing = Nenhuma célula que { may-see } { $ends } ao mesmo tempo pode ter um desses dígitos: elimine { $gone }.
