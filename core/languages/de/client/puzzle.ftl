title = Rätsel importieren
lead = Aus einem Forum, einer Datei, einem Link oder der Zeitung.
shared-title = Ein Rätsel für dich
offer-title = Dieses Rätsel spielen?
source = Rätsel oder Link einfügen
source-short = Rätsel einfügen
source-help = 81 Ziffern, neun Zeilen, ein Link von f-puzzles oder SudokuPad, ein Killer aus einem Forum, .sdk, CSV, JSON und mehr.
choose-file = Datei wählen
clear = Leeren
correct = Korrigieren
edit = Ändern
fetch-rules = Neu laden, um die Regeln zu sehen
opening = Das Rätsel wird geöffnet …
bad-link = Dieser Link lässt sich nicht öffnen
cut-short = Der Link ist abgeschnitten. Kopiere ihn ganz und versuch es noch einmal.
by = von { $author }
undo = Zurück
redo = Vorwärts
cleared = Geleert. „Zurück“ stellt alles wieder her.
replaced = Dein Gitter wurde ersetzt. „Zurück“ stellt es wieder her.
travelled =
    .undo = Rückgängig gemacht.
    .redo = Wiederhergestellt.
go-on = Mit einem früheren Entwurf weitermachen
drafts = Frühere Entwürfe
draft-has =
    .givens =
        { $givens ->
            [one] { $givens } Vorgabe
           *[other] { $givens } Vorgaben
        }
    .clues =
        { $clues ->
            [one] { $clues } Hinweis
           *[other] { $clues } Hinweise
        }
board-kept = Das Gitter ist so, wie du es verlassen hast.
list-kept = Liste und Gitter sind so, wie du sie verlassen hast.
empty = Darin steht nichts.
too-large = Diese Datei ist größer als 4 MiB.

board = Rätsel zum Importieren
pad = Ziffern
erase = Löschen
blank = Leer
remove = Entfernen
variant = Variante
done = Fertig
no-such-digit = Dieses Gitter hat die Ziffern 1 bis { $size }.
typing = Was du eingibst
layers =
    .givens = Vorgaben
    .own = Meine Ziffern
type-here =
    .givens = Tippe die gedruckten Ziffern ins Gitter. Du steckst fest? Ergänze deine eigenen unter „Meine Ziffern“.
    .own = Tippe die Ziffern, die du eingetragen hast. Vorgaben werden übersprungen.
is-given = Diese Ziffer ist eine Vorgabe. Wähle „Vorgaben“, um sie zu ändern.
typed =
    { $digit ->
        [0] Leer in { $cell }
       *[other] { $digit } in { $cell }
    }

found = { $puzzles } Rätsel gefunden
numbered = Rätsel { $number }
previous = Vorige Rätsel
next = Nächste Rätsel
go-to = Zu Nummer springen
left-out = Ausgelassen: { $fault }
more-warnings =
    { $more ->
        [one] Und { $more } weitere Warnung.
       *[other] Und { $more } weitere Warnungen.
    }

checking = Das Rätsel wird geprüft …
gists =
    .one = Eine Lösung: spielbereit
    .clashing = Ziffern im Konflikt: Details
    .many = Mehrere Lösungen: Details
    .none = Keine Lösung: Warum?
    .failed = Nicht geprüft: Warum?
    .words = Regel nur im Text: Details
    .unknown = Zu schwer zum Prüfen: Details
    .unrated = Zu schwer zum Bewerten: Details
    .unready = Regionen unfertig: Warum?
    .checking = Wird geprüft …
words =
    .clashing = Konflikt
    .many = Mehrere
    .none = Unlösbar
    .failed = Ungeprüft
    .words = Textregel
    .unknown = Zu schwer
    .unrated = Zu schwer
    .unready = Unfertig
    .checking = Prüft
total =
    { $isMore ->
        [yes] Die Summen ergeben { $total }: { $gap } mehr als die { $due } eines vollen Gitters.
       *[no] Die Summen ergeben { $total }: { $gap } weniger als die { $due } eines vollen Gitters.
    }
regions-large =
    { $large ->
        [one] { $large } Region hat
       *[other] { $large } Regionen haben
    } mehr als { $size } Felder{ $small ->
        [0] { "." }
        [one] , und { $small } hat weniger.
       *[other] , und { $small } haben weniger.
    }
regions-small =
    { $small ->
        [one] { $small } Region hat weniger als { $size } Felder.
       *[other] { $small } Regionen haben weniger als { $size } Felder.
    }
cells-loose =
    { $cells ->
        [one] { $cells } Feld gehört noch zu keiner Region.
       *[other] { $cells } Felder gehören noch zu keiner Region.
    }
accept-regions = Trotzdem prüfen
see-verdict = { $word }: Ergebnis ansehen
unfit = Es lässt sich nicht prüfen: { $fault }
too-often = Von hier wurden gerade zu viele Rätsel geprüft. Warte kurz und versuch es noch einmal.
busy = Der Server ist mit anderen schweren Rätseln beschäftigt. Versuch es gleich noch einmal.
in-words = Eine Regel steht nur im Text
under-known =
    .none = Die Hinweise allein lassen keine Lösung zu.
    .many = Die Hinweise allein lassen mehrere Lösungen zu.
    .one = Die Hinweise allein lassen genau eine Lösung zu.
    .unknown = Die Hinweise allein sind zu schwer zu prüfen.
own-solution = Es gibt keine Tipps. Der Link enthält die Lösung, und an ihr wird dein Spiel gemessen.
no-own-solution = Es gibt keine Tipps und keine Lösung, nach der sich Fehler zählen ließen.
drawings = Einige Zeichnungen gehören zu keiner bekannten Regel, lies also den Text des Autors.
unknown = Die Suche hat aufgegeben, die Zahl der Lösungen ist also unbekannt. Du kannst es ohne Tipps spielen.
too-hard = Es hat genau eine Lösung, ist aber zu schwer für Wertung und Tipps. Ergänze einen Hinweis oder eine Vorgabe, um es hier zu spielen.
many-under-rules = Dieses Rätsel hat mehrere Lösungen. Vielleicht fehlt ein Hinweis oder eine Vorgabe.
may-be-wrong =
    { $givens ->
        [yes] { $clues ->
            [yes] Vielleicht ist ein Hinweis oder eine Vorgabe falsch.
           *[no] Vielleicht ist eine Vorgabe falsch.
        }
       *[no] { $clues ->
            [yes] Vielleicht ist ein Hinweis falsch.
           *[no] Vielleicht ist eine Region falsch.
        }
    }
despite-total =
    { $givens ->
        [yes] Die Summen ergeben wie nötig { $due }. Suche also nach zwei vertauschten Summen, einer falschen Vorgabe oder einem Feld im falschen Käfig.
       *[no] Die Summen ergeben wie nötig { $due }. Suche also nach zwei vertauschten Summen oder einem Feld im falschen Käfig.
    }
impossible =
    { $type ->
        [sum] { $cells ->
            [one] { $cells } Feld kann nicht die Summe { $number } ergeben.
           *[other] { $cells } Felder können nicht die Summe { $number } ergeben.
        }
        [thermometer] Ziffern können nicht über { $cells } Felder ansteigen.
        [nabner] Eine Nabner-Linie kann nicht { $cells } Felder haben.
        [arrow] Dieser Pfeil ist zu lang für seinen Kreis.
        [whisper] Keine zwei Ziffern unterscheiden sich um { $number } oder mehr.
        [difference] Nachbarn können sich nicht um { $number } unterscheiden.
        [ratio] Nachbarn können nicht im Verhältnis 1:{ $number } stehen.
        [sandwich] Kein Sandwich ergibt { $number }.
        [x_sum] Keine X-Summe ergibt { $number }.
        [skyscraper] { $number ->
            [one] Keine Linie zeigt { $number } Hochhaus.
           *[other] Keine Linie zeigt { $number } Hochhäuser.
        }
       *[other] { $cells } Felder können nicht alle verschieden sein.
    }
clue-at = Siehe den Hinweis in { $cell }.
some-cells = { $cells } und weitere
breach = Einige Vorgaben verletzen eine Regel, deshalb gibt es keine Lösung: { $cells }.
rated = { $difficulty }, Wertung { NUMBER($rating, minimumFractionDigits: 1) }
unique =
    { $givens ->
        [0] Keine Vorgaben und genau eine Lösung.
        [one] { $givens } Vorgabe und genau eine Lösung.
       *[other] { $givens } Vorgaben und genau eine Lösung.
    }
too-few =
    { $givens ->
        [one] Bisher { $givens } Vorgabe. Ein Rätsel mit genau einer Lösung hat mindestens 17.
       *[other] Bisher { $givens } Vorgaben. Ein Rätsel mit genau einer Lösung hat mindestens 17.
    }
complete = Dieses Gitter ist schon vollständig.
clash = Einige Vorgaben widersprechen sich, deshalb gibt es keine Lösung: { $cells }.
none = Dieses Rätsel hat keine Lösung.
suspects =
    { $count ->
        [1] Mit einer anderen Ziffer im hervorgehobenen Feld ({ $cell }) gäbe es genau eine.
       *[other] Mit einer anderen Ziffer in irgendeinem der { $count } hervorgehobenen Felder gäbe es genau eine.
    }
progress =
    { $digits ->
        [0] Mit Notizen.
        [one] { $marks ->
            [yes] { $digits } Ziffer eingetragen, mit Notizen.
           *[no] { $digits } Ziffer eingetragen.
        }
       *[other] { $marks ->
            [yes] { $digits } Ziffern eingetragen, mit Notizen.
           *[no] { $digits } Ziffern eingetragen.
        }
    }
own-clash =
    { $count ->
        [1] Die in { $cell } steht im Konflikt.
       *[other] { $count } davon stehen im Konflikt.
    }
solved-already = Es ist schon gelöst und beginnt deshalb bei den Vorgaben.
play = Dieses Rätsel spielen
play-ambiguous = Ohne Fehlerzählung spielen
carry-on = Mit diesem Stand weiterspielen
carry-on-ambiguous = Ohne Fehlerzählung weiterspielen
together = Gemeinsam spielen
race = Rennen
share = Teilen
share-title = Dieses Rätsel teilen
links-lack-solution =
    In diesen Links fehlt die Lösung, die dieses Rätsel zum Zählen der Fehler braucht. Soll sie erhalten bleiben, schick den
    Originallink des Autors.
hint = Tipp holen
from-givens = Bei den Vorgaben beginnen
