full-house-look = Observe { $house }: falta pouco para completar.
full-house =
    { $cell } é a última célula vazia { $house-as-de }, e o { $digit } é o único dígito que falta ali.
    Logo, { $cell } é { $digit }.

hidden-single-look = Onde cabe o { $digit } { $house-as-em }?
hidden-single-need = { CAPITAL($house) } precisa de { a-digit }.
hidden-single-all-removed = Passos anteriores eliminaram o { $digit } de todas as outras células vazias, logo { $cell } é { $digit }.
hidden-single-removed = Passos anteriores eliminaram o { $digit } de { $cells }.
hidden-single-marked =
    { $mark ->
        [odd] A marca de ímpar não o permite em { $cells }.
        [even] A marca de par não o permite em { $cells }.
       *[other] As pistas não o permitem em { $cells }.
    }
hidden-single-far = O { $digit } de { $holder } descarta { $cells }, { bond }.
hidden-single-blocked =
    { $blockers-count ->
        [one] O { $digit } de { $blockers } descarta
       *[other] Os dígitos { $digit } de { $blockers } descartam
    } { $all ->
        [yes] todas as outras células vazias
       *[no] as demais células vazias
    }, logo { $cell } é { $digit }.

naked-single-look = Que dígitos ainda cabem em { $cell }?
naked-single = Só um dígito cabe em { $cell }: { $reasons }. Logo, { $cell } é { $digit }.
naked-single-left = Isso deixa { $digits } para { $cell }, mas { $reasons }. Logo, { $cell } é { $digit }.
naked-single-rest = Quanto aos outros dígitos de { $cell }, { $reasons }. Logo, { $cell } é { $digit }.
naked-single-reasons = Quanto a { $cell }, { $reasons }.
naked-single-also = Além disso, { $reasons }.
naked-single-marked =
    { $mark ->
        [odd] a célula está marcada como ímpar
        [even] a célula está marcada como par
       *[other] as pistas só lhe permitem { $digits }
    }
naked-single-seen =
    { $home-kind ->
        [box] a sua linha, coluna e bloco já contêm { $digits }
        [region] a sua linha, coluna e região já contêm { $digits }
       *[other] a sua linha e coluna já contêm { $digits }
    }
naked-single-far =
    { $digits-count ->
        [one] o { $digits } já está { bond }
       *[other] { $digits } já estão { bond }
    }
naked-single-removed = passos anteriores eliminaram { the-digits }
