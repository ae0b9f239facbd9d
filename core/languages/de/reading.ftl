read-how = Schreib 81 Felder, in einer Zeile oder in neun Reihen, mit 0 oder einem Punkt für ein leeres Feld
read-long-link = Bitte den Autor des Rätsels um den langen f-puzzles-Link, oder gib das Rätsel von Hand ein
link-advice = Kopiere den ganzen Link noch einmal
read-cells =
    { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }
read-a-variant = ein Rätsel der Variante „{ $variant }“

no-puzzle = kein Rätsel gefunden: { read-how }
binary-data =
    Zeile { $line } enthält Binärdaten, wie in einer Arbeitsmappe, einem PDF oder einem Bild: Füge die Felder ein oder
    speichere sie als Text oder CSV
past-limit = Zeile { $line } überschreitet das Limit ({ $limit })
puzzle-length = Zeile { $line } hat { read-cells } statt 81
puzzle-length-of-size = { puzzle-length }: Das sieht nach einem { $side }×{ $side }-Rätsel aus
puzzle-length-of-sukaku = { puzzle-length }: Das sieht nach einem Sukaku aus, das Kandidaten und keine Vorgaben hat
row-length = Zeile { $line } hat { read-cells } statt 9
grid-length = das Gitter ab Zeile { $line } hat { read-cells } statt 81
row-count =
    das Gitter ab Zeile { $line } hat { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    } statt 9
with-total = { $fault } (insgesamt { $total } Felder statt 81)
not-a-cell = Zeile { $line } enthält { $quote }, und das ist kein Feld: Schreib 1 bis 9, für ein leeres Feld 0 oder einen Punkt
rounded-by-spreadsheet =
    Zeile { $line } enthält ein Rätsel, das eine Tabellenkalkulation zu einer Zahl gerundet hat, sodass seine Ziffern
    verloren sind: Nimm die Originaldatei oder importiere diese Spalte als Text
uneven-spaces =
    das Gitter ab Zeile { $line } hat Leerzeichen für leere Felder, und sie stehen nicht bündig: Schreib dafür jeweils 0
    oder einen Punkt
doubtful-rows =
    die Reihen ab Zeile { $line } widersprechen sich, und daneben stehen weitere: Vielleicht fehlt eine oder ist doppelt
unknown-markup =
    in Zeile { $line } beginnt anscheinend ein Gitter, aber in einer Form von { $markup }, die sich nicht lesen lässt:
    { read-how }
unknown-grid = in Zeile { $line } beginnt anscheinend ein Gitter, das sich aber nicht lesen lässt: { read-how }
no-givens = Zeile { $line } enthält eine Stellung ohne Vorgaben, nur mit Ziffern oder Kandidaten eines Spielers
lone-mask = Zeile { $line } enthält eine Feldmaske, aber kein Gitter, zu dem sie passt
only-nine = Zeile { $line }: Das ist ein { $side }×{ $side }-Rätsel, gelesen werden kann aber nur 9×9
only-classic = Zeile { $line }: Das ist { read-a-variant }, gelesen werden kann aber nur klassisches Sudoku
other-size = Zeile { $line }: Das ist ein { $side }×{ $side }-Rätsel, gelesen werden kann aber nur 4×4 bis 9×9
other-form = Zeile { $line }: Das ist { read-a-variant }, und seine Regeln lassen sich aus diesem Format nicht lesen
random-seed =
    Zeile { $line } enthält einen Zufallsstartwert von Solo, in dem kein Rätsel steckt: Füge die Spiel-ID ein, die ein `:`
    anstelle des `#` hat
lone-map = Zeile { $line } enthält den Regionenplan eines Freiform-Sudokus, aber direkt davor stehen keine Vorgaben
short-link =
    Zeile { $line } enthält einen Kurzlink, der nur auf ein Rätsel auf einer anderen Website verweist, und Ninefold ruft
    keine anderen Websites auf: { read-long-link }
drawing-link =
    Zeile { $line } enthält einen SudokuPad-Link, in dem nur das Aussehen eines Rätsels steckt, aber nicht seine Regeln:
    { read-long-link }
bare-link = Zeile { $line } enthält einen Link, in dem keine 81 Felder stehen, und Links werden nie abgerufen
link-cut = Zeile { $line } enthält einen Link, der abgeschnitten ist: { link-advice }
link-damaged = Zeile { $line } enthält einen Link, der abgeschnitten oder beschädigt ist: { link-advice }
more-warnings = und { $count } mehr

limit-puzzles = { $most } Rätsel, gültig oder nicht, für einen Text dieser Größe
limit-other-puzzles = { $most } Rätsel anderer Größen oder Regeln auf einmal oder { $mib } MiB für ihre Regeln
limit-nesting = { $most } Verschachtelungsebenen
limit-rows = { $most } Reihen ohne Titel oder Leerzeile zwischen den Rätseln
limit-line = { $kib } KiB pro Zeile
limit-unended = { $mib } MiB ohne Zeilenende
limit-document = { $mib } MiB für JSON oder XML
limit-preface = { $most } Zeilen vor dem ersten Rätsel
limit-source = { $kib } KiB für das JSON eines Rätsels

not-small = in Zeile { $line } beginnt anscheinend ein { $side }×{ $side }-Rätsel, aber { $why }
small-unreadable = es lässt sich nicht als solches lesen
small-digit = es enthält eine { $digit }
small-not-a-cell = es enthält etwas, das kein Feld ist
small-line-not-a-cell = Zeile { $line } enthält etwas, das kein Feld ist
small-line-length = Zeile { $line } hat { read-cells }
small-rows =
    es hat { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    }
small-unsure =
    seine { $cells } Felder haben { $solutions ->
        [none] keine Lösung
        [many] mehr als eine Lösung
        [unknown] keine schnell zu findende Lösung
       *[unclear] keine eindeutige Lösung
    }, sind also vielleicht Teil eines 9×9-Rätsels
cell-count = es hat { read-cells } statt { $due }

invalid =
    Zeile { $line } lässt sich nicht als { $format ->
        [jigsaw] Freiform-Sudoku
        [killer] Killer-Sudoku
        [solo] Spiel-ID von Solo
       *[named] { $format }
    } lesen: { CAPITAL($why) }
parser-says = { $quote }
json-order =
    die Felder sind nach { $order ->
        [columns] Spalten
        [boxes] Blöcken
       *[blocks] Blöcken
    } geordnet statt nach Reihen
json-stray-rules =
    die `rules` stehen in einem Objekt, das nicht wohlgeformt ist oder das auf andere Rätsel folgt und nicht in einer
    einzigen Zeile steht
xml-unclosed = der Text endet vor dem schließenden Tag
xml-no-data = ein <game> hat keine Daten
xml-no-game = ein Element mit Daten ist kein <game>
xml-backup = die Daten bestehen nicht aus 81-mal value|notes|editable|
killer-length = es hat { $count } Zahlen mit je einem Doppelpunkt dahinter statt 81
jigsaw-no-run = die Vorgaben sind, anders als die Regionen, keine durchgehende Folge von { $cells } Feldern
jigsaw-lengths = es hat { $givens } Felder für die Vorgaben und { $regions } für die Regionen
jigsaw-region = die Region von { $cell } hat { read-cells } statt { $due }
solo-no-size = die Größe fehlt
solo-ends =
    sie endet vor den { $part ->
        [givens] Vorgaben
        [regions] Regionen
        [cages] Käfigen
       *[sums] Summen
    }
solo-given = sie hat { $number } als Vorgabe
solo-regions = die Regionen haben nicht je { $side } Felder
solo-cage = ein Käfig hat keine Summe oder mehrere
solo-surplus = sie hat einen Teil zu viel
solo-letter = ein { $quote } steht an der falschen Stelle
solo-number = eine Zahl ist zu groß
solo-walls = die Wände passen nicht zu einem { $size }-Gitter
fpuzzles-empty = darin steckt kein Rätsel
fpuzzles-key-twice = der Schlüssel { $quote } steht zweimal an derselben Stelle: Fasse die beiden zusammen
fpuzzles-fog = es ist ein Rätsel mit Nebel (Fog of War), und das wird nicht unterstützt
fpuzzles-frame =
    das { $side }×{ $side }-Gitter ist ein Rahmen aus Feldern ohne Region um ein { $inner }×{ $inner }-Rätsel, und das wird
    nicht unterstützt
fpuzzles-grid = das Gitter besteht nicht aus { $side } Reihen zu je { $side } Feldern

bad-rules = Zeile { $line } enthält Regeln, die sich nicht verwenden lassen: { CAPITAL($why) }
given-misfit = die Vorgabe in { $cell } passt nicht zu einem { $size }-Gitter
drawing-off-board = eine Zeichnung liegt mehr als ein Feld außerhalb eines { $size }-Gitters
rules-limit =
    das Rätsel überschreitet das Limit von { $most } { $things ->
        [rules] Regeln
        [cells] Feldern in allen Regeln
        [drawings] Zeichnungen
        [points] Punkten in allen Zeichnungen
        [labels] Zeichen in allen Zeichnungen
        [name] Zeichen für Titel oder Autor
        [text] Zeichen für den Regeltext
        [houses] Häusern
        [constraints] Paaren, Summen und anderen Bedingungen
       *[cases] Fällen für alle seine Hinweise
    }

of-puzzle = das Rätsel { $fault }, was eine Regel sein könnte
of-cell = das Feld { $cell } { $fault }
of-key = eine Regel unter `{ $key }` { $fault }
of-drawing = eine Zeichnung vom Typ `{ $key }` { $fault }
of-region = Region { $number } { $fault }
of-rule = eine Regel vom Typ `{ $type }` { $fault }
fault-at = bei { $place } { $fault }

fault-no-digit = enthält { $quote }, was keine Ziffer eines { $size }-Gitters ist
fault-no-cell = enthält { $quote }, was kein Feld ist
fault-no-region = enthält { $quote }, was keine Region ist
fault-no-object = enthält { $quote } anstelle eines Objekts
fault-no-number = hat den Wert { $quote }, der keine Zahl ist
fault-value = hat den Wert { $quote }, sollte aber keinen haben
fault-values = hat `value` anstelle von `values`
fault-key = hat den unbekannten Schlüssel { $quote }
fault-off-board = enthält { $place }, was außerhalb eines { $size }-Gitters liegt
fault-repeats = erlaubt doppelte Ziffern
fault-lines = hat Felder anstelle von Linien
fault-not-between = steht nicht zwischen zwei Feldern
fault-not-outside = zeigt nicht von außen in ein { $size }-Gitter
fault-shared = überschneidet sich in { $cell } mit einer anderen
fault-size = hat { $cells } Felder statt 1 bis { $most }
fault-direction = kann nicht in die angegebene Richtung zeigen
fault-empty = hat keine Felder
fault-joins-itself = verbindet ein Feld mit sich selbst
fault-corner = hat mehr als vier Felder oder mehr Ziffern als Felder
fault-twins = hat Listen verschiedener Länge
fault-bulb = braucht einen Kopf aus einem bis drei Feldern
fault-edge = beginnt nicht am Rand des Gitters

remark = Zeile { $line }: { CAPITAL($remark) }
two-remarks = { $one }; und { $other }
remark-names-variant = der Text vor diesem Rätsel nennt eine Variante, hier gelten aber nur die klassischen Regeln
remark-single-digits =
    jede einzelne Ziffer dieses Kandidatengitters wurde als Vorgabe gelesen, auch wenn manche vom Spieler stammen oder
    einzelne Kandidaten sein können
remark-solution-of-bad = ein Gitter wurde ausgelassen, als Lösung oder Stellung des fehlerhaften Rätsels daneben
remark-long-list = in einer so langen Liste werden nur die Vorgaben gelesen, nicht die Stellung
remark-full-beside = dieses Gitter ist voll und vielleicht eine Lösung, denn { $fault }
remark-full = dieses Gitter ist voll: Es ist eine Lösung, und ein Rätsel wurde dazu nicht gefunden
remark-late-map =
    diese Regionen kamen erst, als ihre Vorgaben schon als klassisches Rätsel gelesen waren, deshalb wird beides
    beantwortet: Schreib beides in eine Zeile
remark-position = das folgende Gitter, das nur Ziffern ergänzt, wurde als Stellung eines Spielers gelesen
remark-mask =
    die Maske dieses Gitters sagt nicht, welche Felder Vorgaben sind, deshalb wurde die kleinere Auswahl mit genau einer
    Lösung genommen
remark-short-row = eine Reihe hat weniger als 9 Einträge: Die fehlenden wurden als leere Felder an ihrem Ende gelesen
remark-spaces = jedes Leerzeichen wurde als leeres Feld gelesen
remark-joined = 81 Felder, die nicht in Neunerreihen stehen, wurden zusammengefügt
remark-deleted = die gestrichenen Kandidaten wurden ausgelassen, da nicht jeder aus Ziffer, Reihe und Spalte besteht
remark-full-stop = der letzte Punkt wurde als Satzzeichen gelesen
remark-last-dot = der letzte Punkt wurde als Feld gelesen: Falls er ein Satzzeichen ist, fehlt ein Feld
remark-tall-boxes = die Blöcke wurden als { $height } Reihen hoch gelesen, da breite keine eindeutige Lösung ergeben
remark-drawings =
    dieses Rätsel hat Zeichnungen, die zu keiner bekannten Regel gehören, also steht eine Regel vielleicht nur in seinem Text
remark-no-givens = keine Ziffer ist als `given` markiert, deshalb wurden alle als Eingaben eines Spielers ausgelassen
remark-loose-arrow =
    die Linie eines Pfeils beginnt in { $cell }, abseits seines Kreises, und das erste Feld einer Linie zählt nicht mit

rule-in-words =
    eine Regel dieses Rätsels steht nur in seinem Text: { $sign ->
        [none] Die bekannten Regeln lassen keine Lösung zu
        [many] Die bekannten Regeln lassen mehr als eine Lösung zu
        [differs] Die bekannten Regeln ergeben eine andere Lösung als die mitgelieferte
        [breaks] Die mitgelieferte Lösung verletzt die bekannten Regeln
       *[stated] Das Rätsel gibt das selbst an
    }
