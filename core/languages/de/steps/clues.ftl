clue-look = Schau dir { $clue-as-acc } an.
clue-cells-look = Schau dir { $cells } an und denk an { $clue-as-acc }.
going-by =
    { $noted ->
        [yes] Nach Lage der Kandidaten
       *[no] Nach jetzigem Stand
    }
bound =
    { $form ->
        [inv] ist { $what }
       *[other] { $what } ist
    } { $least ->
        [yes] mindestens
       *[no] höchstens
    } { $number }

so-is = Also steht in { $cell } eine { $digit }.
so-not = Also steht { none-in }.
share = die { $digits } für { $cells }
so-keep = Übrig bleibt nur { $shares }.
also-keep = Außerdem bleibt nur { $shares }.

partners-only = In { $cell } steht eine { $digits }, und dazu passt nur eine { $partners }.
partners-barred = In { $cell } steht eine { $digits }, und dazu passt keine { $barred }.
partners-none =
    { $clue-kind ->
        [whisper] Keine Ziffer ist so weit von der { $digits } entfernt.
        [difference] Keine Ziffer hat diesen Abstand zur { $digits }.
        [ratio] Keine Ziffer bildet mit der { $digits } ein solches Paar.
        [xv] Keine andere Ziffer ergibt mit der { $digits } diese Summe.
       *[other] Zu { $victims-as-dat } würde keine Ziffer passen.
    }
partners-none-nor = Dasselbe gilt für { $clues-as-acc }.
partners-none-anywhere = Dasselbe gilt für alle Hinweise dieser Art.
partner-shared =
    Steht in { $cell } eine { $digit }, muss in { $ends } je eine { $partner } stehen. Die beiden sehen einander aber
    und müssen verschieden sein.

climb =
    { $anchor-as-short }. Von dort { $noted ->
        [yes] entlang der Kandidaten{ " " }
       *[no] { "" }
    }{ $upward ->
        [yes] aufwärts
       *[no] abwärts
    } gezählt heißt das: { $bounds-as-short }.
climb-also = Weiter gilt: { $bounds-as-short }.
side =
    { $form ->
        [inv] { side-verb } { $cells }
       *[other] { $cells } { side-verb }
    } { $is_low ->
        [yes] niedrig
       *[no] hoch
    }
# The verb of `side`.
side-verb =
    { $cells-count ->
        [one] ist
       *[other] sind
    }
highs-and-lows =
    Zwei niedrige Ziffern ({ $low }) liegen dafür zu nah beieinander, zwei hohe ({ $high }) ebenso. Also wechseln sich
    niedrig und hoch ab.
highs-and-lows-known = { going-by } { $known-as-inv }. Daraus folgt: { $sides }.

required-once =
    { $others-count ->
        [0] Für die { $digit } bleibt nur { $cell }.
       *[other] In { $others } ist die { $digit } kein Kandidat.
    }
required-places =
    { $digits-count ->
        [one] Die { $digits } steht in { $places }
       *[other] Jede der Ziffern { $digits } steht in { $places }
    }
required-in-house = { required-places } und daher nirgends sonst { $house-as-loc }.
required-seen =
    { required-places } und daher in keinem Feld, das { $places-count ->
        [2] beide
       *[other] sie alle
    } sieht.
required-by-trial =
    Nach Lage der Kandidaten lässt sich der Hinweis nicht ohne { $partly ->
        [yes] { a-digit } in { $places }
       *[no] { a-digit }
    } erfüllen.
required-by-house = { CAPITAL($house-as-loc) } muss die { $digit } in { $places } stehen.
required-by-house-barring = So oder so lässt sich der Hinweis dann mit { $victims-as-dat } nicht erfüllen.

leftovers-look = Vergleiche { $lines-as-acc } mit { $regions-as-dat }.
leftovers =
    Jede Zeile, Spalte und Region enthält jede Ziffer einmal, also stehen { $lines-as-loc } dieselben Ziffern wie
    { $regions-as-loc }.
leftovers-sides =
    Lässt du die gemeinsamen Felder weg, muss der Rest übereinstimmen: { $inside } auf der einen Seite, { $outside } auf
    der anderen.
leftovers-holding = Die eine Seite hat die { $digits } in { $holders }, also braucht die andere sie auch.
leftovers-lacking =
    { $cells-count ->
        [one] In { $cells } kann keine
       *[other] In keinem der Felder { $cells } kann eine
    } { $digits } stehen, also auch in keinem Feld der anderen Seite.

sandwich-empty = Also stehen { $crusts } direkt nebeneinander.
sandwich-fillings =
    { going-by } kommt dafür nur { $sets } infrage, und das belegt { $lengths } { $longest ->
        [one] Feld
       *[other] Felder
    }.
sandwich-lengths = { going-by } braucht es dafür { $lengths } Felder.
sandwich-crust =
    { $form ->
        [dat] der
       *[other] die
    } { $digit } in { $places }
sandwich-crusts = Platz bleibt damit nur für { $places-as-acc }.
sandwich-both-crusts = Für { $crusts } bleibt damit nur in { $places } Platz.
sandwich-other-crust = Mit { $placed-as-dat } landet { $open }.
sandwich-inside =
    { $length ->
        [0] In { $first } und { $last } passt keine andere Ziffer.
       *[other] Die Ziffern der Summe stehen zwischen { $first } und { $last }, alle anderen außerhalb.
    }
sandwich-anywhere = Wo auch immer das Sandwich liegt: Die Ziffern der Summe stehen darin, alle anderen außerhalb.
ways-x-sum = { going-by } kommt dafür nur { $sets } infrage.
ways-x-sum-order = Die erste Ziffer der Summe steht vorn, die übrigen folgen in beliebiger Reihenfolge, und alle anderen Ziffern kommen danach.
ways-x-sum-many = { going-by } geht das nur, wenn in { $cell } eine { $first } steht, und nur mit bestimmten Ziffern in den mitgezählten Feldern.
ways-skyline = { going-by } können nur { $sets } sichtbar sein, und jede andere Ziffer wird von einer höheren verdeckt.
ways-skyscraper = Mit { $victims-as-dat } wären zu viele oder zu wenige Ziffern sichtbar.
ways-quadruple = { going-by } blieben mit { $victims-as-dat } zu wenige Felder für diese Ziffern.
ways-in-threes = Also enthält jedes dritte Feld darauf dieselbe Sorte Ziffer.
ways-in-order = { going-by } erlaubt diese Abfolge nur { $shares }.
ways-ends =
    { going-by } gibt es mit { $victims-as-dat } am anderen Ende keine Ziffer, die { $is_between ->
        [yes] den Feldern dazwischen genug Raum lässt
       *[no] weit genug entfernt ist und jedem inneren Feld eine Ziffer lässt
    }.
ways-known-ends = An den Enden stehen { $ends }.
ways-inner =
    { going-by } gibt es für die Enden keine zwei passenden Ziffern, { $is_between ->
        [yes] zwischen denen die { $digits } liegt
       *[no] bei denen die { $digits } außerhalb der Spanne liegt
    }.
ways-indexer = Die Ziffer in { $cell } gibt also an, wo die { $digit } steht.
ways-indexer-agreeing = { going-by } passt beides nur zusammen, wenn in { $cell } eine { $digits } steht und die { $digit } in { $places }.
ways-other = { going-by } ist das mit { $victims-as-dat } nicht möglich.
