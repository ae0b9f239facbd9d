als-doubly-linked-name = ALS-XZ com ligação dupla
als-look = Procure { $count } conjuntos de células, cada um com um candidato a mais do que células. Comece por { $cells }.
als-name =
    { $number ->
        [1] primeiro conjunto
        [2] segundo conjunto
       *[3] terceiro conjunto
    }
als-cell = O { als-name } é só a célula { $cell }, que é { $digits }.
als-set = O { als-name } é formado por { $cells }, { $house-as-em }. Juntas, elas têm { $width } candidatos: { $digits }.
als-almost =
    Cada conjunto está quase fechado: tem um candidato a mais do que células. Se perder um dígito, precisa de todos os
    outros.

als-suppose = Suponha que o primeiro conjunto não tenha { $digit }: { are-not }.
als-loses = Cada { $digit } do { als-name } { sees } esse { $digit }, logo o conjunto o perde: { are-not }.
als-needs =
    { $size ->
        [1] Então { $holders } é { $digit }.
       *[other] Então esse conjunto precisa de todos os outros dígitos, e o seu { $digit } tem de ficar em { $holders }.
    }
als-ends = Logo, o primeiro conjunto ou o { als-name } tem { a-digit }, em { $places }.

als-link = Cada { $digit } do primeiro conjunto { sees } cada { $digit } do segundo, logo só um dos conjuntos pode tê-lo.
als-two-links =
    Nenhum conjunto pode perder { $links } ao mesmo tempo, logo cada um fica com um deles e perde o outro. Cada um
    precisa então de todos os seus outros dígitos.
als-two-links-shared = Uma célula não pode ser { $links } se { sees } todos os lugares desse dígito nos dois conjuntos.
als-two-links-others = Uma célula não pode ter outro dígito de um conjunto se { sees } todos os lugares desse dígito nesse conjunto.

sue-de-coq-look =
    Onde { $line } cruza { $region }, procure duas células que tenham, juntas, quatro candidatos ou mais, ou três que
    tenham cinco ou mais.
sue-de-coq = Onde { $line } cruza { $region }, { $cells } têm, juntas, só os candidatos { $digits }.
sue-de-coq-side =
    { $cells-count ->
        [one] Em outra parte { $house-as-de }, { $cells } tem só { $digits }.
       *[other] Em outra parte { $house-as-de }, { $cells } têm, juntas, só { $digits }.
    }
sue-de-coq-count =
    São { $size-as-f } células e { $size } dígitos. Nenhum dígito pode se repetir nelas, pois os lugares de cada um ficam
    todos { $line-as-em } ou todos { $region-as-em }. Logo, cada um é usado uma vez.
sue-de-coq-count-twice =
    São { $size-as-f } células. Nelas, só pode haver repetição de { $twice }, uma vez em cada unidade. Os dígitos são a conta
    certa para preenchê-las, logo cada um é usado tantas vezes quanto possível.
sue-de-coq-supply = { CAPITAL($house) } recebe { $digits } nestas células, logo não nas outras.
