name =
    { $colour ->
        [1] Gelb
        [2] Grün
        [3] Rosa
        [4] Blau
        [5] Orange
        [6] Violett
        [7] Türkis
        [8] Hellgrün
       *[9] Grau
    }
two = Markierungen in { $first } und { $second }
coloured = { $digit } in { $colour }
uncoloured = { $digit } ohne Farbe

palette = Palette
targets = Was gefärbt wird
colours = Welche Farbe
cell = Feld
candidate = Kandidat { $digit }
brush = Pinsel
help = Wähle „Feld“ oder eine Ziffer, dann eine Farbe.
brush-help = Wähle eine Farbe, dann die Stellen im Gitter, die sie bekommen.
not-pencilled =
    { $showsCandidates ->
        [yes] Hier gibt es keine kleine { $digit } zum Färben.
       *[no] Hier gibt es keine kleine { $digit } zum Färben. Notiere sie oder schalte „Kandidaten“ ein.
    }
