full-house-look = Schau dir { $house-as-acc } an: Dort ist fast alles ausgefüllt.
full-house =
    { $cell } ist das letzte leere Feld { $house-as-loc }, und dort fehlt nur noch die { $digit }.
    Also steht die { $digit } in { $cell }.

hidden-single-look = Wo kann { $house-as-loc } { a-digit } stehen?
hidden-single-need = { CAPITAL($house) } braucht { a-digit }.
hidden-single-all-removed =
    Frühere Schritte haben die { $digit } dort aus allen anderen leeren Feldern gestrichen, also steht sie in { $cell }.
hidden-single-removed = Frühere Schritte haben die { $digit } aus { $cells } gestrichen.
hidden-single-marked =
    { $mark ->
        [odd] Die Ungerade-Markierung schließt sie in { $cells } aus.
        [even] Die Gerade-Markierung schließt sie in { $cells } aus.
       *[other] Die Hinweise schließen sie in { $cells } aus.
    }
hidden-single-far = Die { $digit } in { $holder } schließt { $cells } aus ({ bond }).
hidden-single-blocked =
    { $blockers-count ->
        [one] Die { $digit } in { $blockers } schließt
       *[other] Die { $digit }en in { $blockers } schließen
    } { $all ->
        [yes] dort alle anderen leeren Felder
       *[no] die übrigen leeren Felder
    } aus, also steht die { $digit } in { $cell }.

naked-single-look = Welche Ziffern passen noch in { $cell }?
naked-single = In { $cell } passt nur eine Ziffer: { CAPITAL($reasons) }. Also steht in { $cell } eine { $digit }.
naked-single-left = Damit bleibt für { $cell } nur { $digits }, aber { $reasons }. Also steht in { $cell } eine { $digit }.
naked-single-rest = Zu den übrigen Ziffern von { $cell }: { CAPITAL($reasons) }. Also steht in { $cell } eine { $digit }.
naked-single-reasons = Für { $cell } gilt: { CAPITAL($reasons) }.
naked-single-also = Außerdem gilt: { CAPITAL($reasons) }.
naked-single-marked =
    { $mark ->
        [odd] das Feld ist als ungerade markiert
        [even] das Feld ist als gerade markiert
       *[other] die Hinweise erlauben dort nur { $digits }
    }
naked-single-seen =
    { $home-kind ->
        [box] seine Zeile, seine Spalte und sein Block enthalten schon die { $digits }
        [region] seine Zeile, Spalte und Region enthalten schon die { $digits }
       *[other] seine Zeile und Spalte enthalten schon die { $digits }
    }
naked-single-far =
    { $digits-count ->
        [one] die { $digits } steht schon { bond }
       *[other] { $digits } stehen schon { bond }
    }
naked-single-removed = frühere Schritte haben die { $digits } gestrichen
