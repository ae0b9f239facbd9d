name =
    { $level ->
        [1] Erste Schritte
        [2] Scannen
        [3] Einer
        [4] Pointing
        [5] Paare
        [6] Wings
        [7] Muster
        [8] Ketten
       *[9] Meister
    }
asks =
    { $level ->
        [1] Ein erstes Rätsel, größtenteils ausgefüllt.
        [2] Finde den einzigen Platz einer Ziffer im Block.
        [3] Zeilen, Spalten und Felder mit nur noch einer Ziffer.
        [4] Pointing und Claiming, wo ein Block auf eine Linie trifft.
        [5] Paare, Dreier und der X-Wing.
        [6] Skyscraper, Wings und Rechtecke.
        [7] Größere Muster und die ersten Ketten.
        [8] Mehr Ketten und seltene Muster.
       *[9] Lange Ketten oder Forcing Chains.
    }
range =
    { $count ->
        [1] Stufe { $first }: { $names }
       *[other] Stufen { $first }–{ $last }: { $names }
    }

title = Stufen
with-techniques = Stufen und Techniken
by = Wählen nach
lists =
    .levels = Stufe
    .techniques = Technik
level-lead = Spiel eine, dann bleibt „Neues Spiel“ dabei.
technique-lead = Spiel ein ganzes Rätsel, das sie braucht.
loading = Techniken werden geladen …
