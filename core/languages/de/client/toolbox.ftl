tools = Werkzeuge
names =
    .digit = Ziffern
    .region = Region
    .eraser = Radierer
    .x = X
    .v = V
    .pill = Zweistelliger Pfeil
    .long_pill = Dreistelliger Pfeil
short-names =
    .pill = 2-stellig
    .long_pill = 3-stellig
    .thermometer = Thermo
    .slow_thermometer = Langsam
    .extra_region = Extra
    .odd = Ungerade
    .even = Gerade
    .candidates = Liste
    .difference = Weiß
    .ratio = Schwarz
    .double_arrow = Doppel-Pfeil
    .region_sum = Regions-Summe
    .zipper = Zipper
    .whisper = Flüstern
    .renban = Renban
    .nabner = Nabner
    .between = Between
    .lockout = Lockout
    .entropic = Entropie
    .modular = Modulo
more = Mehr
all-tools = Alle Werkzeuge
groups =
    .groups = Käfige und Regionen
    .lines = Linien
    .between = Zwischen Feldern
    .cells = Im Feld
    .outside = Am Rand

sized = { $size }×{ $size }
size-button = Größe: { $size }×{ $size }
size = Größe
resizing = Was im neuen Gitter keinen Platz hat, fällt weg. „Zurück“ stellt es wieder her.
left-out = Manches hat nicht gepasst. „Zurück“ stellt es wieder her.

rules = Regeln
rules-title = Regeln für das ganze Gitter
windoku =
    .label = Windoku
    .detail = In den schattierten Blöcken zwischen den üblichen wiederholt sich keine Ziffer.
in-words =
    .label = Eine Regel steht nur im Text
    .detail = Das Rätsel gibt dann keine Tipps und zählt keine Fehler.
drop-drawings =
    { $drawings ->
        [one] { $drawings } Zeichnung entfernen
       *[other] { $drawings } Zeichnungen entfernen
    }
words = Titel
words-title = Titel, Autor und Text
fields =
    .title = Titel
    .author = Autor
    .text = Die Regeln in deinen Worten
at-limit = Das Limit von { $limit } Zeichen ist erreicht.
too-many = Ein Rätsel hat höchstens { $limit } Regeln.
done = Fertig

no-regions = Alle entfernen
usual-boxes = Übliche Blöcke
drop-region = Diese entfernen

how =
    .digit = Gib die Vorgaben ein. Nach jeder Ziffer geht es ins nächste Feld.
    .eraser = Tippe auf einen Hinweis, um ihn zu entfernen, oder zieh über mehrere.
    .region = Zieh über alle Felder einer Region, oder aus ihr heraus, um sie zu vergrößern.
    .cage = Zieh über die Felder eines Käfigs und gib dann seine Summe ein.
    .patch = Zieh über die Felder oder tippe sie nacheinander an.
    .twins = Zieh über eine Form und tippe dann dorthin, wo ihre Kopie beginnt.
    .line = Zieh vom ersten Feld der Linie aus oder tippe ihre Felder nacheinander an.
    .arrow = Zieh vom Kreis zur Spitze.
    .dot = Tippe auf die Kante zwischen zwei Feldern. Erneutes Tippen entfernt das Zeichen.
    .corner = Tippe dorthin, wo sich vier Felder treffen, und gib die Ziffern ein.
    .spot = Tippe auf ein Feld. Erneutes Tippen entfernt das Zeichen.
    .pencilled = Tippe auf ein Feld und gib die erlaubten Ziffern ein.
    .outside = Tippe auf den Rand und gib die Zahl ein.
    .slanted = Tippe auf den Rand oder zieh die Diagonale entlang.
keys = Pfeile bewegen, Umschalt mit Pfeil zieht, die Leertaste tippt. Esc lässt los, Entf entfernt.
next =
    .cage = Gib eine neue Summe ein oder tippe auf Felder, um sie hinzuzufügen oder zu entfernen.
    .patch = Tippe auf Felder, um sie hinzuzufügen oder zu entfernen.
    .line = Zieh an ihrem Ende, um sie zu verlängern oder zu kürzen.
    .arrow = Zieh an der Spitze, um ihn zu ändern, oder vom Kreis aus für eine weitere Linie.
    .corner = Gib bis zu vier Ziffern ein.
    .outside = Gib die Zahl ein.
turn-it = Gib die Summe ein oder tippe erneut darauf, um die Richtung zu ändern.
next-cell = Tippe jetzt auf das nächste Feld.
place-copy = Tippe jetzt dorthin, wo die Kopie des ersten Felds hinsoll.
overhangs = Die Kopie würde über das Gitter hinausragen.
type-sum = Gib die Summe ein.
gap = Nachbarn unterscheiden sich um mindestens { $gap }. Gib eine Ziffer ein, um das zu ändern.
dot-number = Gib eine Ziffer ein, um diesem Punkt eine andere Zahl zu geben.

uncaged =
    { $cells ->
        [one] { $cells } Feld hat noch keinen Käfig.
       *[other] { $cells } Felder haben noch keinen Käfig.
    }
sumless =
    { $cages ->
        [one] { $cages } Käfig hat keine Summe.
       *[other] { $cages } Käfige haben keine Summe.
    }
tiled = Jedes Feld liegt in einem Käfig, und die Summen ergeben { $due }.
overlapping = Jedes Feld liegt in einem Käfig, manche in zweien.
region-size = Diese Region hat { $cells } von { $size } Feldern.
jigsaw = Jede Region hat { $size } Felder.
boxless = Zieh über die Felder jeder Region.

held =
    { $cells ->
        [1] { $clue }, in { $cell }.
       *[other] { $clue }, { $cells } Felder ab { $cell }.
    }
marked = { $tool } gesetzt.
removed = Entfernt.
