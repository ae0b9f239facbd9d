way =
    .up-left = links oberhalb
    .up = oberhalb
    .up-right = rechts oberhalb
    .left = links
    .here = hier
    .right = rechts
    .down-left = links unterhalb
    .down = unterhalb
    .down-right = rechts unterhalb
side =
    .up-left = oben links
    .up = oben
    .up-right = oben rechts
    .left = links
    .here = mittig
    .right = rechts
    .down-left = unten links
    .down = unten
    .down-right = unten rechts
with = mit Zeile { $row } Spalte { $column }
broken = verletzt: { $clue }
more = und { $count } mehr
unknown = ein Hinweis, den diese Seite nicht darstellen kann

region =
    { $number ->
        [0] keine Region
       *[other] Region { $number }
    }
extra-region = Extraregion { $number }
cage =
    { $cells ->
        [one] Käfig mit Summe { $sum } in { $cells } Feld
       *[other] Käfig mit Summe { $sum } in { $cells } Feldern
    }
sumless-cage =
    { $cells ->
        [one] Käfig aus { $cells } Feld
       *[other] Käfig aus { $cells } Feldern
    }
candidates =
    { $count ->
        [0] keine Ziffer erlaubt
       *[other] nur { $digits }
    }
clone = Klon { $other }
quadruple =
    { $count ->
        [0] Quadrupel ohne Ziffern { $side }
       *[other] Quadrupel { $digits } { $side }
    }

dots =
    .difference =
        { $value ->
            [1] weißer Punkt { $way }
           *[other] weißer Punkt mit { $value } { $way }
        }
    .ratio =
        { $value ->
            [2] schwarzer Punkt { $way }
           *[other] schwarzer Punkt mit { $value } { $way }
        }
    .xv =
        { $value ->
            [10] X { $way }
            [5] V { $way }
           *[other] Summe { $value } { $way }
        }

on-line = { $line }, { $place } von { $length }, nächstes Feld { $way }
end-of-line = { $line }, { $place } von { $length }
whisper = Flüsterlinie mit Abstand { $gap }
bulb =
    { $length ->
        [1] Pfeilkreis
       *[other] Pfeiloval, Ziffer { $place } von { $length }
    }
shaft = Pfeil { $way }
outside = { $clue } { $value } von { $side }

drawn = Zeichnung: { $figure }
drawn-with-words = Zeichnung: { $figure } „{ $words }“
drawn-at = { $drawing } { $side }
figures =
    .line = Linie
    .cage = Käfig
    .rectangle = Rechteck
    .circle = Kreis
    .text = Text

names =
    .rising_diagonal = steigende Diagonale
    .falling_diagonal = fallende Diagonale
    .odd = ungerade
    .even = gerade
    .maximum = Maximum
    .minimum = Minimum
    .column_indexer = Spaltenindex
    .row_indexer = Zeilenindex
    .box_indexer = Blockindex
    .arrow = Pfeil
    .double_arrow = Doppelpfeil
    .region_sum = Regionssummen-Linie
    .zipper = Zipper-Linie
    .thermometer = Thermometer
    .slow_thermometer = langsames Thermometer
    .palindrome = Palindrom
    .renban = Renban-Linie
    .nabner = Nabner-Linie
    .between = Between-Linie
    .lockout = Lockout-Linie
    .entropic = Entropie-Linie
    .modular = Modulo-Linie
    .little_killer = Little Killer
    .sandwich = Sandwich
    .x_sum = X-Summe
    .skyscraper = Hochhaus
