candidate =
    { $form ->
        [dat] der
       *[other] die
    } { $digit } in { $cell }
a-digit = eine { $digit }
spelled =
    { $count ->
        [0] keine
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }

list-and =
    { $place ->
        [middle] { $head }, { $next }
       *[last] { $head } und { $next }
    }
list-or =
    { $place ->
        [middle] { $head }, { $next }
       *[last] { $head } oder { $next }
    }
list-plain = { $head }, { $next }
list-clauses =
    { $place ->
        [middle] { $head }, { $next }
       *[last] { $form ->
            [acc] { $head } und { $next }
           *[other] { $head }, und { $next }
        }
    }
list-alternatives = { $head } oder aber { $next }
list-sentences = { $head } { $next }
list-removals =
    { $place ->
        [middle] { $head }, { $next }
       *[last] { $head } sowie { $next }
    }

removal = die { $digits } aus { $cells }
is =
    { $form ->
        [sub] in { $cell } eine { $digit } steht
        [inv] steht in { $cell } eine { $digit }
        [cause] der { $digit } in { $cell }
        [short] { $cell } ist { $digit }
       *[other] in { $cell } steht eine { $digit }
    }
is-not =
    { $form ->
        [sub] in { $cell } keine { $digit } steht
        [inv] steht in { $cell } keine { $digit }
        [cause] der ausgeschlossenen { $digit } in { $cell }
       *[other] in { $cell } steht keine { $digit }
    }
are-not =
    { $form ->
        [sub] { none-in } steht
        [inv] steht { none-in }
        [cause] der ausgeschlossenen { $digit } in { $cells }
       *[other] in { $cells } steht keine { $digit }
    }
# `are-not` without its verb. `seen-are-not` has none either.
none-in = in { $cells } keine { $digit }
seen-are-not =
    { $via-count ->
        [0] { none-in }
       *[other] in { $cells } (ebenfalls { $via-as-loc }) keine { $digit }
    }
sees =
    { $board ->
        [plain] Zeile, Spalte oder Block teilt
       *[other] sieht
    }
# The objects of `sees`, which ends its clause. `seen` goes right before the names of cells.
seen =
    { $board ->
        [plain] mit{ " " }
       *[other] { "" }
    }
seen-both =
    { $board ->
        [plain] mit beiden
       *[other] beide
    }
seen-all =
    { $board ->
        [plain] mit jedem davon
       *[other] jedes davon
    }
seen-each =
    { $board ->
        [plain] mit jedem
       *[other] jedes
    }
seen-it =
    { $board ->
        [plain] mit diesem Feld
       *[other] dieses Feld
    }
ruled-out =
    kann in keinem Feld, das { $holders-count ->
        [2] { seen-both }
       *[other] { seen-all }
    } { sees }, eine { $digit } stehen: Streiche { $gone }

where-digit-look = Schau, wo { $houses-as-loc } { a-digit } stehen kann.
so-one-of-them = Also steht in { $holders } eine { $digit }. So oder so { ruled-out }.
chain-ends = Steht also { none-in }, dann steht sie in { $end }. Mindestens eines dieser Felder enthält die { $digit }.
chain-ends-removing =
    Ein Feld, das { $holders-count ->
        [one] { seen }{ $holders }
        [2] { seen-each } der beiden Felder { $holders }
       *[other] { seen-each } der Felder { $holders }
    } { sees }, kann keine { $digit } enthalten: Streiche { $gone }.
loop-joint = In beiden Fällen gilt: { CAPITAL($either) }. Das schließt { $victims } aus.
relies-on =
    Felder, die nicht dieselbe Ziffer enthalten dürfen, „sehen“ einander. Hier sehen sich manche wegen { $clues-as-gen }.
so-remove = Streiche also { $gone }.
also-remove = Streiche außerdem { $gone }.
direct-single =
    { CAPITAL($house-as-loc) } hatte die { $digit } nur in { $places } Platz. Davon bleibt nur ein Feld, also steht die
    { $digit } in { $cell }.
leaves-single = Damit bleibt { $house-as-loc } nur ein Platz für die { $digit }: Sie steht in { $cell }.
