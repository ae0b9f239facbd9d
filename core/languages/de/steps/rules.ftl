statement =
    { $clue-kind ->
        [cage] Die Ziffern { $clue-as-loc } ergeben zusammen { $value }.
        [arrow] Die Ziffern { $clue-as-loc } ergeben zusammen die Zahl in seinem Kreis.
        [double_arrow] Die inneren Ziffern { $clue-as-gen } haben dieselbe Summe wie seine beiden Enden.
        [region_sum] { CAPITAL($clue) } hat in jeder Region, durch die sie läuft, dieselbe Summe.
        [zipper] { CAPITAL($clue-as-loc) } haben je zwei Ziffern mit gleichem Abstand zur Mitte dieselbe Summe. Gibt es ein Mittelfeld, steht dort diese Summe.
        [little_killer] Die Ziffern { $clue-as-loc } ergeben zusammen { $value } und dürfen sich wiederholen.
        [difference] { CAPITAL($clue) } verbindet Ziffern, die sich um { $value } unterscheiden.
        [ratio] { CAPITAL($clue) } verbindet eine Ziffer mit { $value ->
            [2] ihrem Doppelten
           *[other] ihrem { $value }-Fachen
        }.
        [xv] { CAPITAL($clue) } verbindet Ziffern mit der Summe { $value }.
        [nonconsecutive] Nachbarn ohne Punkt dazwischen dürfen keine aufeinanderfolgenden Ziffern enthalten.
        [negative_ratio] Alle schwarzen Punkte sind vorgegeben, also stehen Nachbarn ohne Punkt dazwischen nicht im Verhältnis eines schwarzen Punkts.
        [negative_xv] Alle X und V sind vorgegeben, also ergeben Nachbarn ohne Zeichen zusammen weder 5 noch 10.
        [maximum] { CAPITAL($clue) } ist größer als seine Nachbarn.
        [minimum] { CAPITAL($clue) } ist kleiner als seine Nachbarn.
        [clone] Jedes Feld { $clue-as-gen } enthält dieselbe Ziffer wie sein Zwilling.
        [palindrome] { CAPITAL($clue) } liest sich von beiden Enden gleich.
        [quadruple] Die Felder rund um { $clue-as-acc } müssen die { $digits } enthalten.
        [thermometer] { CAPITAL($clue-as-loc) } steigen die Ziffern an.
        [slow_thermometer] { CAPITAL($clue-as-loc) } werden die Ziffern nie kleiner.
        [whisper] Nachbarn { $clue-as-loc } unterscheiden sich um mindestens { $value }.
        [renban] { CAPITAL($clue) } enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
        [nabner] Keine zwei Ziffern { $clue-as-loc } sind gleich oder unterscheiden sich um 1.
        [between] Die inneren Ziffern { $clue-as-gen } sind größer als das eine Ende und kleiner als das andere.
        [lockout] Die Enden { $clue-as-gen } unterscheiden sich um mindestens { $half }, und die inneren Ziffern liegen außerhalb dieser Spanne.
        [entropic] Je drei aufeinanderfolgende Felder { $clue-as-loc } enthalten eine niedrige, eine mittlere und eine hohe Ziffer.
        [modular] Je drei aufeinanderfolgende Felder { $clue-as-loc } lassen beim Teilen durch 3 verschiedene Reste.
        [sandwich] { CAPITAL($clue) } besagt, dass die Ziffern zwischen der 1 und der { $size } zusammen { $value } ergeben.
        [x_sum] Bei { $clue-as-dat } gibt die erste Ziffer an, wie viele Ziffern addiert werden, sie selbst eingeschlossen. Zusammen ergeben sie { $value }.
        [skyscraper] Eine Ziffer ist sichtbar, wenn sie höher ist als alle vor ihr. { CAPITAL($clue) } gibt an, wie viele sichtbar sind: { $value }.
        [column_indexer] Die Ziffer in einem Spaltenindex-Feld nennt eine Spalte. Dort steht in derselben Zeile die Spaltennummer des Indexfelds.
        [row_indexer] Die Ziffer in einem Zeilenindex-Feld nennt eine Zeile. Dort steht in derselben Spalte die Zeilennummer des Indexfelds.
        [box_indexer] Die Ziffer in einem Blockindex-Feld nennt einen Platz in seinem Block. Dort steht die Platznummer des Indexfelds.
       *[other] { CAPITAL($clue) } besagt: { $meaning }
    }
