wrong-digit-look = Eine deiner Ziffern { $house-as-loc } ist falsch.
wrong-digit = Die { $digit } in { $cell } ist falsch. Lösche sie, bevor du weitermachst.
struck-truth-look = Prüfe, was du { $house-as-loc } gestrichen hast.
struck-truth = Die Ziffer, die in { $cell } gehört, ist gestrichen. Hol sie zurück, bevor du weitermachst.
notes-lack = In deinen Notizen in { $cells } fehlt die Ziffer, die dorthin gehört.
many-notes-lack = In { $count } Feldern fehlt in deinen Notizen die Ziffer, die dorthin gehört.
search-look = Hier wurde keine Technik gefunden. Der nächste Schritt verrät { $cell }.
search =
    Hier wurde kein logischer Schritt gefunden, deshalb stammt diese Ziffer aus einer Suche durch Ausprobieren:
    In { $cell } steht eine { $digit }.
