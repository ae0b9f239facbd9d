rules = Regeln
no-mistakes = Fehler werden nicht gezählt, und jedes volle Gitter ohne Konflikt gewinnt.
mistakes = Fehler zählen, gemessen an der Lösung des Autors.

broken =
    { $others ->
        [0] Verletzt: { $rule }.
       *[other] Verletzt: { $rule } und { $others } weitere.
    }
broken-at = In { $cell }.
repeats = Die { $digit } kommt zweimal vor.
adds-up = Die Summe ist { $found } statt { $sum }.
cannot-reach = Mit diesen Ziffern ist { $sum } nicht erreichbar.

full = Das Gitter ist voll.
checking = Der Server prüft es …
waits = Es wartet auf den Server, denn nur er kann diese Regeln prüfen.
breaks-some = Einige Ziffern verletzen eine Regel.
not-the-setters = Es verletzt eine Regel, die nur im Text des Autors steht.

cage =
    { $cells ->
        [one] { $sum } in { $cells } Feld:
       *[other] { $sum } in { $cells } Feldern:
    }
no-combination = keine Kombination passt
cage-title = Kombinationen
left-out = Nur die mit den Ziffern, die schon im Käfig stehen.

sum = Summe { $sum }
total = Gesamt { $total }
entered = { $sum } eingetragen, Rest { $left }
empty = { $cells } leer
nothing = Hier ist kein Käfig und keine Summe.
