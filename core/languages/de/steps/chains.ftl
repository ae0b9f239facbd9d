chain-look = Was folgt, wenn { $supposition-as-sub }?
chain-suppose =
    { $turn ->
        [first] Nimm zuerst an, { $supposition }.
        [later] Nimm nun an, { $supposition }.
       *[only] Angenommen, { $supposition }.
    }

link-left =
    { $choice ->
        [cell] muss dort eine { $placed } stehen
       *[house] muss die { $digit } { $house-as-gen } in { $cell } stehen
    }
link-restated =
    { $choice ->
        [cell] Dann muss in { $cell } eine { $placed } stehen, der einzige verbliebene Kandidat.
       *[house] Dann { link-left }, ihrem einzigen verbliebenen Platz.
    }
link-supposed = Nach unserer Annahme steht { none-in }, also { link-left }.
link-next = Dann steht { seen-are-not }, also { link-left }.
link-in-cell = Dann kann in { $cells } nicht zugleich eine { $digit } stehen, also { link-left }.
link-because = Wegen { $causes-as-cause } steht { seen-are-not }, also { link-left }.
link-recalled = Wie wir nun wissen, steht { none-in }, also { link-left }.
link-locked-cell = Nun steht in { $cell } eine { $digits }, und jeder dieser Fälle schließt { $victims } aus.
link-locked-house = Nun steht die { $digit } { $house-as-gen } in { $cells }, und jeder dieser Fälle schließt { $victims } aus.
link-locked-also = Jeder davon schließt auch { $victims } aus.
link-seen = Wegen { $cause-as-cause } gilt: { CAPITAL($facts) }.
facts-next = Daraus folgt: { CAPITAL($facts) }.
facts-recalled = Zur Erinnerung: { CAPITAL($facts) }.
facts-also = Außerdem gilt: { CAPITAL($facts) }.

clue-next = Dann schließt { $clue } { $victims } aus.
clue-also = Das schließt auch { $victims } aus.
clue-because = Wegen { $causes-as-cause } schließt { $clue } { $victims } aus.
clue-broken-next = Dann lässt sich aber { $clue } nicht erfüllen.
clue-broken-because = Wegen { $causes-as-cause } lässt sich aber { $clue } nicht erfüllen.

either-digit = in { $cell } steht eine { $one } oder eine { $other }
either-cell = in { $one } oder { $other } steht eine { $digit }
either = { $one } oder { $other }
loop-closing =
    Dann steht { seen-are-not }, wie angenommen. Damit schließt sich eine Schleife: Entweder gilt all das, oder überall
    gilt das Gegenteil.
chain-ends-differ =
    Wenn also { $start-as-sub }, dann { $end-as-inv }. Mindestens eines trifft zu: { CAPITAL($one) } oder { $end }.
chain-ends-see =
    Stünde in { $cell } eine { $digit }, träfe keines von beiden zu: Dort stünde keine { $own }, und in { $other }, das
    { seen-it } { sees }, keine { $digit }.
chain-ends-by-clues = Wegen { $clues-as-gen } schließt jeder der beiden Fälle { $victims } aus.
chain-ends-by-many-clues = Wegen der umliegenden Hinweise schließt jeder der beiden Fälle { $victims } aus.
w-wing-look = Schau dir { $twins } an: Sie haben dieselben zwei Kandidaten.
w-wing-twins = In { $twins } steht jeweils eine { $digits }.

true-or-false-look = Was folgt, wenn { $supposition-as-sub }, und was, wenn nicht?
true-or-false = Entweder { $supposition-as-inv } oder nicht.
cell-cases-look = Probiere die Kandidaten von { $cell } der Reihe nach durch.
house-cases-look = Probiere die Plätze der { $digit } { $house-as-loc } der Reihe nach durch.
house-cases = Die { $digit } { $house-as-gen } steht in { $cells }.
case-conclusion = Dann steht { seen-are-not }.
cases-agree = Einer dieser Fälle trifft zu, und alle führen zum selben Ergebnis: { verdict }.
clash-with-supposition = Das ist aber das Gegenteil der Annahme.
clash-in-cell = In { $cell } können aber nicht zugleich eine { $one } und eine { $other } stehen.
clash-in-house = Nun steht die { $digit } aber zweimal { $house-as-loc }: in { $one } und { $other }.
clash-with-clue = Dann steht in { $cell } aber zugleich eine { $digit } und keine.
supposition-wrong = Die Annahme war also falsch: { verdict }.
verdict =
    { $holds ->
        [yes] In { $cell } steht eine { $digit }
       *[no] Streiche die { $digit } aus { $cell }
    }
