title = Arbeitsblätter
lead = Rätsel zum Drucken, jedes mit einem QR-Code, der es zum Spielen öffnet.
count = Rätsel (1–{ $most })
count-limit = Ein Arbeitsblatt hat 1 bis { $most } Rätsel.
per-page = Pro Seite
answers =
    .label = Lösungen
    .detail = Auf eigenen Seiten am Ende
print = Drucken
others = Andere Rätsel
link = Link zu diesem Arbeitsblatt
closed = Diese Seite ist nur für Eingeladene. Wer hier neu ist, braucht eine Einladung, um per QR-Code zu spielen.
localhost =
    Ein Handy kann diese QR-Codes nicht öffnen, denn die Adresse dieser Seite gilt nur auf diesem Computer. Öffne sie über die
    Netzwerkadresse des Servers, um funktionierende Codes zu drucken.

making = Rätsel { $number } von { $total } wird erstellt …
ready = { puzzles } auf { $pages ->
        [one] { $pages } Seite
       *[other] { $pages } Seiten
    }. Für A4 oder Letter.
ready-with-answers = { puzzles } auf { $front }, Lösungen auf { $back }. Für A4 oder Letter.
puzzles = { $total } Rätsel
span =
    { $pages ->
        [1] Seite { $first }
       *[other] den Seiten { $first }–{ $last }
    }
no-more = Es wurden nur { $total } verschiedene Rätsel dieser Art gefunden. Bei einem größeren Gitter gibt es mehr.
small-sums = Bei 6 pro Seite sind die Summen der Käfige klein gedruckt. Bei 4 sind sie besser lesbar.
changed =
    Das sind nicht die Rätsel, die dieser Link ursprünglich ergab: Der Server wurde aktualisiert oder der Link geändert. Die
    Lösungen hier passen nicht zu einem früheren Ausdruck.
stopped = Das Arbeitsblatt ist noch nicht vollständig und lässt sich deshalb nicht drucken.
busy = Der Server war zu ausgelastet, um Rätsel zu erstellen. Warte kurz und versuch es noch einmal.
unready = Dieses Arbeitsblatt ist noch nicht vollständig. Schließe das hier und drucke es, sobald alle Rätsel erstellt sind.

heading = Sudoku · { $grade }
heading-of-kind = Sudoku { $kind } · { $grade }
answers-heading = Lösungen · { $heading }
name = Name
jigsaw-rule = Trage 1 bis { $size } in jede Zeile, jede Spalte und jede umrandete Region ein.
number = Nr. { $number }
scan = Scannen und spielen
play = Scannen und Rätsel { $number } spielen
imprint = Ninefold · Arbeitsblatt { $seed }
page = Seite { $number } von { $total }
answer-page = Lösungen, Seite { $number } von { $total }

bad-link = Dieser Link führt zu keinem Arbeitsblatt
afresh = Neues Arbeitsblatt erstellen
takes =
    .one-of = „{ $part }“ muss darin { $values } sein.
    .up-to = „{ $part }“ muss darin eine ganze Zahl von 1 bis { $most } sein.
    .mark = Sein Ende ist abgeschnitten oder vertippt.
levels-are-classic = Er nennt eine Stufe. Stufen gibt es nur beim klassischen 9×9, und jede gehört zu genau einer Schwierigkeit.
not-made = Solche Rätsel werden nicht erstellt. Am nächsten kommt: { $nearest }.

bad-code = Er ist abgeschnitten oder vertippt. Scanne den Code auf dem Arbeitsblatt noch einmal.
gone = Dieser Server erstellt das genannte Rätsel nicht. Vielleicht wurde er seit dem Druck des Arbeitsblatts aktualisiert.
