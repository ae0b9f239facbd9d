title = Sudoku, nur mit Einladung
detail = Gib den Code ein, den du bekommen hast, oder öffne den Link, der dir geschickt wurde.
no-code = Kein Code? Frag den Betreiber dieser Seite oder jemanden, der hier spielt.
needed = Um hier zu spielen, brauchst du eine Einladung.
needed-afresh = Neue Spieler brauchen hier eine Einladung. Öffne ihren Link oder wähle auf der Startseite „Code eingeben“.
spent = Mit dieser Einladung kommt niemand Neues mehr herein. Bitte um einen neuen Link.
perhaps-removed =
    Wenn der Betreiber dieser Seite dich entfernt hat, kannst du dich nicht mehr anmelden.
    Bitte dann um eine neue Einladung.

invited = Du bist zum Sudoku eingeladen
what-happens = Es gibt kein Passwort. Auf diesem Gerät bleibst du angemeldet, und wer mit dir spielt, sieht deinen Namen.
accept = Losspielen
already-in = Du spielst hier schon mit.
withdrawn =
    .title = Diese Einladung gilt nicht mehr für Neue
    .detail = Der Betreiber dieser Seite hat sie zurückgezogen. Bitte um einen neuen Code oder Link.
bad-link =
    .title = Diese Einladung funktioniert nicht
    .detail = Vielleicht ist sie vertippt, aufgebraucht oder abgelaufen. Bitte um einen neuen Link.
