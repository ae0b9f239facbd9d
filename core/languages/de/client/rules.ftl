names =
    .boxes = Sudoku
    .regions = Freiform
    .patches = Regionen
    .boxless = Keine Blöcke
    .rising_diagonal = Steigende Diagonale
    .falling_diagonal = Fallende Diagonale
    .disjoint_groups = Disjunkte Gruppen
    .extra_region = Extraregion
    .anti_knight = Anti-Springer
    .anti_king = Anti-König
    .odd = Ungerades Feld
    .even = Gerades Feld
    .candidates = Ziffernliste
    .maximum = Maximum
    .minimum = Minimum
    .clone = Klon
    .quadruple = Quadrupel
    .difference = Weißer Punkt
    .ratio = Schwarzer Punkt
    .xv = X und V
    .nonconsecutive = Nicht aufeinanderfolgend
    .negative_ratio = Alle schwarzen Punkte vorgegeben
    .negative_xv = Alle X und V vorgegeben
    .cage = Käfig
    .arrow = Pfeil
    .double_arrow = Doppelpfeil
    .region_sum = Regionssummen-Linie
    .zipper = Zipper-Linie
    .thermometer = Thermometer
    .slow_thermometer = Langsames Thermometer
    .palindrome = Palindrom
    .whisper = Flüsterlinie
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
    .column_indexer = Spaltenindex
    .row_indexer = Zeilenindex
    .box_indexer = Blockindex
all-digits =
    { $size ->
        [4] 1, 2, 3 und 4
       *[other] 1 bis { $size }
    }
box =
    { $boxed ->
        [yes] Block
       *[no] Region
    }
# `box` in the dative, with its article.
a-box =
    { $boxed ->
        [yes] einem Block
       *[no] einer Region
    }
multiple =
    { $ratio ->
        [2] das Doppelte
       *[other] das { $ratio }-Fache
    }
xv-sum =
    { $sum ->
        [5] Die beiden Ziffern an einem V ergeben zusammen 5.
        [10] Die beiden Ziffern an einem X ergeben zusammen 10.
       *[other] Die beiden Ziffern an einer kleinen { $sum } ergeben zusammen { $sum }.
    }
says =
    .boxes = Trage { all-digits } in jede Zeile, jede Spalte und jeden Block ein.
    .regions = Trage { all-digits } in jede Zeile, jede Spalte und jede dick umrandete Region ein.
    .patches = Trage { all-digits } in jede Zeile und Spalte ein, ohne Wiederholung innerhalb einer dicken Umrandung.
    .boxless = Trage { all-digits } in jede Zeile und Spalte ein.
    .rising_diagonal = Auf der Diagonale von unten links nach oben rechts wiederholt sich keine Ziffer.
    .falling_diagonal = Auf der Diagonale von oben links nach unten rechts wiederholt sich keine Ziffer.
    .disjoint_groups =
        Eine Ziffer steht in { a-box } nie an derselben Stelle wie in { $boxed ->
            [yes] einem
           *[no] einer
        } anderen.
    .extra_region =
        { $areFull ->
            [yes] Auch jede schattierte Region enthält { all-digits }.
           *[no] In einer schattierten Region wiederholt sich keine Ziffer.
        }
    .anti_knight = Felder, die einen Springerzug auseinanderliegen (zwei geradeaus, eines zur Seite), enthalten nie dieselbe Ziffer.
    .anti_king = Felder, die sich berühren, auch nur an einer Ecke, enthalten nie dieselbe Ziffer.
    .odd = In einem grauen Kreis steht eine ungerade Ziffer: { $digits }.
    .even = In einem grauen Quadrat steht eine gerade Ziffer: { $digits }.
    .candidates = Ein Feld mit aufgedruckten kleinen Ziffern enthält eine davon.
    .maximum = Ein Feld mit Pfeilen nach außen ist größer als jeder Nachbar, auf den sie zeigen.
    .minimum = Ein Feld mit Pfeilen nach innen ist kleiner als jeder Nachbar, von dem sie kommen.
    .clone = Gleich markierte Formen enthalten dieselben Ziffern an denselben Stellen.
    .quadruple = Jede Ziffer in einem Kreis kommt in den vier Feldern ringsum vor, so oft, wie sie aufgeführt ist.
    .difference =
        { $values ->
            [same] Die beiden Ziffern an einem weißen Punkt unterscheiden sich um { $value }.
            [some] Die beiden Ziffern an einem weißen Punkt unterscheiden sich um die Zahl darin, ohne Zahl um { $usual }.
           *[own] Die beiden Ziffern an einem weißen Punkt unterscheiden sich um die Zahl darin.
        }
    .ratio =
        { $values ->
            [same] { $value ->
                [2] An einem schwarzen Punkt ist die eine Ziffer doppelt so groß wie die andere.
               *[other] An einem schwarzen Punkt ist die eine Ziffer { $value }-mal so groß wie die andere.
            }
            [some] An einem schwarzen Punkt ist die eine Ziffer die andere mal die Zahl darin, ohne Zahl mal { $usual }.
           *[own] An einem schwarzen Punkt ist die eine Ziffer die andere mal die Zahl darin.
        }
    .xv = Die beiden Ziffern an einem V ergeben zusammen 5, an einem X zusammen 10.
    .nonconsecutive =
        { $dots ->
            [white] Alle weißen Punkte sind vorgegeben: Felder mit gemeinsamer Kante und ohne Punkt unterscheiden sich nie um 1.
            [some] Felder mit gemeinsamer Kante und ohne Punkt unterscheiden sich nie um 1.
           *[none] Felder mit gemeinsamer Kante unterscheiden sich nie um 1.
        }
    .negative_ratio =
        { $dotted ->
            [yes] Felder mit gemeinsamer Kante und ohne Punkt enthalten nie eine Ziffer und { $multiples } davon.
           *[no] Felder mit gemeinsamer Kante enthalten nie eine Ziffer und { $multiples } davon.
        }
    .negative_xv = Felder mit gemeinsamer Kante und ohne X oder V ergeben zusammen nie 5 oder 10.
    .cage =
        { $sums ->
            [none] In einem gestrichelten Käfig wiederholt sich keine Ziffer.
            [some] Die Ziffern in einem gestrichelten Käfig wiederholen sich nie und ergeben zusammen die Zahl in seiner Ecke, falls er eine hat.
           *[all] Die Ziffern in einem gestrichelten Käfig wiederholen sich nie und ergeben zusammen die Zahl in seiner Ecke.
        }
    .arrow =
        { $hasPills ->
            [yes] Die Ziffern auf einem Pfeil dürfen sich wiederholen und ergeben zusammen die Zahl in seinem Kreis oder Oval, nach rechts oder unten gelesen.
           *[no] Die Ziffern auf einem Pfeil dürfen sich wiederholen und ergeben zusammen die Ziffer in seinem Kreis.
        }
    .double_arrow = Die Ziffern auf der Linie haben dieselbe Summe wie die beiden Kreise an ihren Enden.
    .region_sum = Jeder Abschnitt der Linie in { a-box } hat dieselbe Summe.
    .zipper = Je zwei Ziffern mit gleichem Abstand zur Mitte der Linie haben dieselbe Summe: die mittlere Ziffer, falls es eine gibt.
    .thermometer = Die Ziffern steigen von der Kugel zur Spitze an, in beliebigen Schritten.
    .slow_thermometer = Von der Kugel zur Spitze steigen die Ziffern an oder bleiben gleich.
    .palindrome = Die Ziffern auf der Linie lesen sich von beiden Enden gleich.
    .whisper =
        { $values ->
            [same] Benachbarte Ziffern auf der Linie unterscheiden sich um mindestens { $value }.
            [some] Benachbarte Ziffern auf der Linie unterscheiden sich mindestens um die Zahl darauf, ohne Zahl um mindestens { $usual }.
           *[own] Benachbarte Ziffern auf der Linie unterscheiden sich mindestens um die Zahl darauf.
        }
    .renban = Die Linie enthält eine Ziffernfolge ohne Lücke und ohne Wiederholung, in beliebiger Anordnung.
    .nabner = Auf der ganzen Linie sind keine zwei Ziffern gleich oder unterscheiden sich um 1.
    .between = Jede Ziffer auf der Linie ist größer als die im einen Kreis und kleiner als die im anderen.
    .lockout = Die beiden Rauten unterscheiden sich um mindestens { $gap }, und jede Ziffer auf der Linie ist größer als beide oder kleiner als beide.
    .entropic = Je drei aufeinanderfolgende Felder der Linie enthalten eine niedrige Ziffer ({ $low }), eine mittlere ({ $middle }) und eine hohe ({ $high }).
    .modular = Je drei aufeinanderfolgende Felder der Linie enthalten aus jeder dieser Gruppen eine Ziffer: { $groups }.
    .little_killer = Eine Zahl am Rand ist die Summe der Diagonale, in die ihr Pfeil zeigt. Ziffern dürfen sich dort wiederholen.
    .sandwich = Eine Zahl am Rand ist die Summe der Ziffern zwischen der 1 und der { $size } in ihrer Zeile oder Spalte.
    .x_sum = Eine Zahl am Rand ist die Summe der nächstgelegenen Ziffern, und die erste davon gibt an, wie viele es sind.
    .skyscraper = Eine Zahl am Rand gibt an, wie viele Ziffern von dort zu sehen sind. Eine höhere Ziffer verdeckt niedrigere hinter sich.
    .column_indexer = Ein markiertes Feld in Spalte 1 gibt an, in welcher Spalte die 1 seiner Zeile steht, eines in Spalte 2 die 2 und so weiter.
    .row_indexer = Ein markiertes Feld in Zeile 1 gibt an, in welcher Zeile die 1 seiner Spalte steht, eines in Zeile 2 die 2 und so weiter.
    .box_indexer = Zählst du die Felder in { a-box } in Leserichtung, gibt ein markiertes erstes Feld an, in welchem die 1 steht, ein zweites die 2 und so weiter.
unknown =
    .name = Sonderregel
    .sentence = Dieses Rätsel hat eine Regel, die neuer ist als diese Seite.
in-words = Eine Regel dieses Rätsels steht nur in seinem Text, deshalb gibt es keine Tipps und keine Wertung.
drawings = Dieses Rätsel hat Zeichnungen, die zu keiner bekannten Regel gehören. Vielleicht steht eine Regel nur in seinem Text.
no-dot = Ein solches Paar kann auch ohne Punkt vorkommen.
no-letter = Ein solches Paar kann auch ohne X oder V vorkommen.
title = Regeln
agree = Verstanden
by = von { $author }
reworded = Der Text des Autors ändert die Bedeutung eines Hinweises, halte dich also an ihn.
