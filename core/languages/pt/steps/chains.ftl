chain-look = O que acontece se { $supposition-as-fut }?
chain-suppose =
    { $turn ->
        [first] Primeiro, suponha que { $supposition-as-subj }.
        [later] Agora, suponha que { $supposition-as-subj }.
       *[only] Suponha que { $supposition-as-subj }.
    }

link-left =
    { $choice ->
        [cell] tem de ser { $placed }
       *[house] o { $digit } { $house-as-de } tem de ficar em { $cell }
    }
link-restated =
    { $choice ->
        [cell] Então { $cell } tem de ser { $placed }, o único candidato que lhe resta.
       *[house] Então { link-left }, o único lugar que lhe resta.
    }
link-supposed = Pela suposição, { are-not }, logo { link-left }.
link-next = Então { seen-are-not }, logo { link-left }.
link-in-cell = Então { $cells } não pode ser também { $digit }, logo { link-left }.
link-because = Como { $causes }, sabemos que { seen-are-not }, logo { link-left }.
link-recalled = Já sabemos que { are-not }, logo { link-left }.
link-locked-cell = Agora { $cell } é { $digits }, e qualquer dessas opções descarta { $victims }.
link-locked-house = Agora o { $digit } { $house-as-de } fica em { $cells }, e qualquer dessas opções descarta { $victims }.
link-locked-also = Qualquer delas também descarta { $victims }.
link-seen = Como { $cause }, sabemos que { $facts }.
facts-next = Então { $facts }.
facts-recalled = Lembre-se de que { $facts }.
facts-also = Além disso, { $facts }.

clue-next = Então { $clue } descarta { $victims }.
clue-also = Também descarta { $victims }.
clue-because = Como { $causes }, { $clue } descarta { $victims }.
clue-broken-next = Mas então é impossível satisfazer { $clue }.
clue-broken-because = Mas, como { $causes }, é impossível satisfazer { $clue }.

either-digit = { $cell } é { $one } ou { $other }
either-cell = { $one } ou { $other } é { $digit }
either = { $one } ou { $other }
loop-closing =
    Então { seen-are-not }, como supusemos. Isso fecha um ciclo: ou tudo isso vale, ou vale tudo ao contrário.
chain-ends-differ = Assim, se { $start }, então { $end }. Ou { $one }, ou { $end }, ou as duas coisas.
chain-ends-see =
    Se { $cell } fosse { $digit }, nenhuma das duas valeria: ela não poderia ser { $own }, e { $other }, que { sees }
    { $cell }, não poderia ser { $digit }.
chain-ends-by-clues = Por causa { $clues-as-de }, qualquer das duas descartaria { $victims }.
chain-ends-by-many-clues = Por causa das pistas em volta, qualquer das duas descartaria { $victims }.
w-wing-look = Observe { $twins }, que têm os mesmos dois candidatos.
w-wing-twins = { $twins } só podem ser { $digits }.

true-or-false-look = O que acontece se { $supposition-as-fut }? E no caso contrário?
true-or-false = Ou { $supposition }, ou não é.
cell-cases-look = Teste os candidatos de { $cell }, um por um.
house-cases-look = Teste os lugares do { $digit } { $house-as-em }, um por um.
house-cases = O { $digit } { $house-as-de } fica em { $cells }.
case-conclusion = Então { seen-are-not }.
cases-agree = Um desses casos é verdadeiro, e todos levam à mesma conclusão: { verdict }.
clash-with-supposition = Mas isso é o contrário do que supusemos.
clash-in-cell = Mas { $cell } não pode ser { $one } e { $other } ao mesmo tempo.
clash-in-house = Mas agora { $house } tem o { $digit } duas vezes, em { $one } e { $other }.
clash-with-clue = Mas então { $cell } é e não é { $digit } ao mesmo tempo.
supposition-wrong = Logo, a suposição estava errada: { verdict }.
verdict =
    { $holds ->
        [yes] { $cell } é { $digit }
       *[no] elimine o { $digit } de { $cell }
    }
