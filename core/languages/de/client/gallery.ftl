title = Arten und Größen
size = Größe
variant = Art
change = Ändern
change-kind = Art oder Größe ändern
choose = Wählen: { $order }
size-help = Kinder fangen am besten mit 4×4 an.
sentence =
    { $variant ->
        [classic] { $size ->
            [5] Trage 1 bis 5 in jede Zeile und Spalte ein.
            [7] Trage 1 bis 7 in jede Zeile und Spalte ein.
           *[other] Trage 1 bis { $size } in jede Zeile, jede Spalte und jeden Block ein.
        }
        [killer] Die Ziffern in einem Käfig wiederholen sich nie und ergeben zusammen seine Zahl.
        [jigsaw] Verwinkelte Regionen ersetzen die Blöcke.
        [diagonal] Auf einer markierten Diagonale wiederholt sich keine Ziffer.
        [windoku] { $size ->
            [9] Auch jedes schattierte Fenster enthält 1 bis 9.
           *[other] Auch das schattierte Fenster enthält 1 bis { $size }.
        }
        [anti_knight] Felder, die einen Springerzug auseinanderliegen, enthalten nie dieselbe Ziffer.
        [odd_even] In Kreisen stehen ungerade Ziffern, in Quadraten gerade.
        [thermo] Auf einem Thermometer steigen die Ziffern von der Kugel aus an.
        [arrow] Die Ziffern auf einem Pfeil ergeben zusammen die in seinem Kreis.
        [kropki] Ein weißer Punkt verbindet Ziffern mit Abstand 1, ein schwarzer eine Ziffer und ihr Doppeltes. Nicht alle Punkte sind vorgegeben.
        [xv] { $size ->
            [4] Ziffern an einem V ergeben zusammen 5, andere Nachbarn nie.
            [5] Ziffern an einem V ergeben zusammen 5, andere Nachbarn nie.
           *[other] Ziffern an einem X ergeben zusammen 10, an einem V 5, andere Nachbarn keines von beiden.
        }
        [whispers] Nachbarn auf einer Linie unterscheiden sich um mindestens { $gap }.
        [renban] Eine Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
        [sandwich] Eine Zahl am Rand ist die Summe der Ziffern zwischen der 1 und der { $size }.
       *[other] Es hat eigene Regeln, die beim Gitter stehen.
    }
only = nur { $sizes }
forced = { $kind } gibt es nur in { $sizes }, deshalb ist jetzt { $instead } gewählt.
