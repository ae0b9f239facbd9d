wrong-digit-look = Eine der eingetragenen Ziffern { $house-as-loc } ist falsch.
wrong-digit = Die { $digit } in { $cell } ist falsch. Lösche sie, bevor du weitermachst.
struck-truth-look = Prüfe, was { $house-as-loc } gestrichen ist.
struck-truth = Die Ziffer, die in { $cell } gehört, ist gestrichen. Hol sie zurück, bevor du weitermachst.
notes-lack = In den Notizen in { $cells } fehlt die Ziffer, die dorthin gehört.
many-notes-lack = In { $count } Feldern fehlt in den Notizen die Ziffer, die dorthin gehört.
search-look = Hier wurde keine Technik gefunden. Der nächste Schritt verrät { $cell }.
search =
    Hier wurde kein logischer Schritt gefunden, deshalb stammt diese Ziffer aus einer Suche durch Ausprobieren:
    In { $cell } steht eine { $digit }.
