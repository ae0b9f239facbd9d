title = Tagesrätsel
puzzle-of = Tagesrätsel vom { $date }

calendar = Kalender
earlier = Voriger Monat
later = Nächster Monat
to-today = Heute
first-weekday = 1
day-state =
    { $classic ->
        [solved] { $day }. Klassisches Rätsel gelöst.{ variant-state }
        [begun] { $day }. Klassisches Rätsel begonnen.{ variant-state }
       *[untouched] { $variant ->
            [untouched] { $day }. Nicht begonnen.
           *[other] { $day }.{ variant-state }
        }
    }
variant-state =
    { $variant ->
        [solved] { " " }Variante gelöst.
        [begun] { " " }Variante begonnen.
       *[untouched] { "" }
    }
keys = Die Pfeiltasten wählen einen Tag, Bild auf und Bild ab einen Monat. Enter führt zu den Rätseln des Tages.
legend =
    .solved = Gelöst
    .begun = Begonnen
    .variant = Variante

variant = Variante
variant-at = Variante · { $difficulty }
play = Spielen
resume = Weiter
solved-in = Gelöst in { $time }
streak-rule =
    .today = Ein beliebiges klassisches Rätsel hält deine Serie am Laufen. Die Variante zählt dafür nicht.
    .past = Ein klassisches Rätsel, das du später löst, zählt für sein eigenes Datum. Nachholen schließt also Lücken in der Serie.

times =
    .today = Zeiten von heute
    .yesterday = Zeiten von gestern
columns =
    .place = Platz
    .name = Name
    .time = Zeit
you = Du
namesake = ({ $number })
penalty = Die Zeiten enthalten 30 Sekunden für jeden Fehler.
no-times = Noch steht niemand in der Tabelle.
visitor = Die Tabelle erscheint, sobald du ein Spiel begonnen hast.
hidden = Deine Zeit von { $time } wird niemandem gezeigt.
beyond = Deine Zeit ist { $time }. Die Tabelle zeigt die 50 Schnellsten.
left-out =
    .shared = Du hast in einem gemeinsamen Spiel gelöst, deshalb steht deine Zeit nicht in der Tabelle.
    .hints = Du hast mit einem Tipp gelöst, deshalb steht deine Zeit nicht in der Tabelle.
    .not_comparable = Deine Zeit steht nicht in der Tabelle, denn dort zählen nur erste Versuche, die von Anfang an gestoppt wurden.
fairness = Welche Zeiten zählen
fairness-detail =
    .tries =
        Nur dein erster Versuch an einem Rätsel, allein und ohne Tipp gelöst. Beginnst du es neu oder siehst du es vor dem
        Lösen im Spiel von Freunden, ist dieser Versuch beendet.
    .clock = Lief das Spiel laut Server viel länger als auf deiner Uhr, etwa nach dem Offline-Spielen, gilt seine Messung.
choice =
    .label = Meine Zeiten zeigen
    .detail = Alle auf diesem Server sehen dann deinen Namen mit deinen Zeiten der letzten Tage.
joining =
    .title = Deine Zeiten zeigen?
    .detail =
        Alle auf diesem Server sehen diesen Namen neben deinen Zeiten der letzten Tage. Du kannst sie jederzeit wieder
        herausnehmen.
    .action = Meine Zeiten zeigen
withdrawn = Deine Zeiten stehen nicht mehr in der Tabelle.

share = Teilen
share-title = Ergebnis teilen
result = Dein Ergebnis
gives-nothing-away = Es verrät nichts über das Rätsel.
shared =
    .heading = Ninefold-Tagesrätsel, { $date }
    .together = Gemeinsam gelöst in { $time }
    .mistakes =
        { $mistakes ->
            [0] Keine Fehler
           *[other] { $mistakes } Fehler
        }
    .hints =
        { $hints ->
            [0] Keine Tipps
            [one] { $hints } Tipp
           *[other] { $hints } Tipps
        }
