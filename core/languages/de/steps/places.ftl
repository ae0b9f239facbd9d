cell = r{ $row }c{ $column }

## Articles and endings by $form, for each gender. `loc` is "in" with the dative, or "auf" in those that end in -on.

der =
    { $form ->
        [acc] den
        [dat] dem
        [gen] des
        [loc] im
       *[other] der
    }
die =
    { $form ->
        [dat] der
        [gen] der
        [loc] in der
       *[other] die
    }
das =
    { $form ->
        [dat] dem
        [gen] des
        [loc] im
       *[other] das
    }
die-plural =
    { $form ->
        [dat] den
        [gen] der
        [loc] in den
       *[other] die
    }
der-on =
    { $form ->
        [loc] auf dem
       *[other] { der }
    }
die-on =
    { $form ->
        [loc] auf der
       *[other] { die }
    }
das-on =
    { $form ->
        [loc] auf dem
       *[other] { das }
    }
# Before a numbered house, which takes no article.
no-article =
    { $form ->
        [gen] von{ " " }
        [loc] in{ " " }
       *[other] { "" }
    }
# Of an adjective before a masculine noun, and before any other singular.
ending-der =
    { $form ->
        [plain] e
       *[other] en
    }
ending =
    { $form ->
        [plain] e
        [acc] e
       *[other] en
    }
genitive-s =
    { $form ->
        [gen] s
       *[other] { "" }
    }
dative-n =
    { $form ->
        [dat] n
        [loc] n
       *[other] { "" }
    }

## Houses and clues

houses =
    { $kind ->
        [row] { $numbers-count ->
            [one] { no-article }Zeile
           *[other] { die-plural } Zeilen
        }
        [column] { $numbers-count ->
            [one] { no-article }Spalte
           *[other] { die-plural } Spalten
        }
        [box] { $numbers-count ->
            [one] { no-article }Block
           *[other] { die-plural } Blöcke{ dative-n }
        }
        [region] { $numbers-count ->
            [one] { no-article }Region
           *[other] { die-plural } Regionen
        }
       *[disjoint_groups] { $numbers-count ->
            [one] { die } disjunkt{ ending } Gruppe
           *[other] { die-plural } disjunkten Gruppen
        }
    } { $numbers }

clue =
    { $kind ->
        [rising_diagonal] { die-on } steigend{ ending } Diagonale
        [falling_diagonal] { die-on } fallend{ ending } Diagonale
        [disjoint_groups] { die } Regel der disjunkten Gruppen
        [extra_region] { die } Extraregion bei { $first }
        [anti_knight] { die } Anti-Springer-Regel
        [anti_king] { die } Anti-König-Regel
        [odd] { die } Ungerade-Markierung in { $first }
        [even] { die } Gerade-Markierung in { $first }
        [candidates] { die } Ziffernliste in { $first }
        [maximum] { das } Maximum{ genitive-s } bei { $first }
        [minimum] { das } Minimum{ genitive-s } bei { $first }
        [clone] { der } Klon{ genitive-s } bei { $first }
        [quadruple] { das } Quadrupel{ genitive-s } zwischen { $first } und { $last }
        [difference] { der } weiß{ ending-der } Punkt{ genitive-s } zwischen { $first } und { $last }
        [ratio] { der } schwarz{ ending-der } Punkt{ genitive-s } zwischen { $first } und { $last }
        [xv] { $value ->
            [5] { das } V
            [10] { das } X
           *[other] { die } Summe
        } zwischen { $first } und { $last }
        [nonconsecutive] { das } Verbot{ genitive-s } aufeinanderfolgender Nachbarn
        [negative_ratio] { die } Regel „Alle schwarzen Punkte vorgegeben“
        [negative_xv] { die } Regel „Alle X und V vorgegeben“
        [cage] { der } Käfig{ genitive-s } bei { $first }
        [arrow] { der-on } Pfeil{ genitive-s } ab { $first }
        [double_arrow] { der-on } Doppelpfeil{ genitive-s } von { $first } bis { $last }
        [region_sum] { die-on } Regionssummen-Linie von { $first } bis { $last }
        [zipper] { die-on } Zipper-Linie von { $first } bis { $last }
        [thermometer] { das-on } Thermometer{ genitive-s } von { $first } bis { $last }
        [slow_thermometer] { das-on } langsam{ ending } Thermometer{ genitive-s } von { $first } bis { $last }
        [palindrome] { das-on } Palindrom{ genitive-s } von { $first } bis { $last }
        [whisper] { die-on } Flüsterlinie von { $first } bis { $last }
        [renban] { die-on } Renban-Linie von { $first } bis { $last }
        [nabner] { die-on } Nabner-Linie von { $first } bis { $last }
        [between] { die-on } Between-Linie von { $first } bis { $last }
        [lockout] { die-on } Lockout-Linie von { $first } bis { $last }
        [entropic] { die-on } Entropie-Linie von { $first } bis { $last }
        [modular] { die-on } Modulo-Linie von { $first } bis { $last }
        [little_killer] { die-on } Little-Killer-Diagonale ab { $first }
        [sandwich] { die } Sandwich-Summe { $line-as-gen }
        [x_sum] { die } X-Summe { $line-as-gen } ab { $first }
        [skyscraper] { der } Hochhaus-Hinweis{ $form ->
            [gen] es
           *[other] { "" }
        } { $line-as-gen } ab { $first }
        [column_indexer] { die } Spaltenindex-Regel
        [row_indexer] { die } Zeilenindex-Regel
        [box_indexer] { die } Blockindex-Regel
       *[other] { $first ->
            [nowhere] { die } Sonderregel
           *[other] { die } Bedingung bei { $first }
        }
    }

bond =
    { $clue-kind ->
        [anti_knight] einen Springerzug entfernt
        [anti_king] einen Königszug entfernt
        [disjoint_groups] in derselben disjunkten Gruppe
        [cage] im selben Käfig
        [extra_region] in derselben Extraregion
       *[other] { $clue-as-loc }
    }
