headline = Sudoku, das sich selbst erklärt.
lead = Ohne Registrierung, jeder Zug gespeichert, mit Tipps, aus denen du lernst.
welcome = Willkommen zurück.
welcome-named = Willkommen zurück, { $name }.
welcome-new = Willkommen.
welcome-new-named = Willkommen, { $name }.
showcase =
    .name = Versteckter Einer
    .text = Block 1 braucht eine 7, und Spalte 3 hat schon eine.
new-game = Neues Spiel
difficulties =
    .easy = Ein ruhiger Start, Block für Block.
    .medium = Zeilen und Spalten kommen ins Spiel.
    .hard = Zeit für Notizen: Paare und Wings.
    .diabolical = Muster und Ketten, ganz ohne Raten.
other-difficulties =
    .easy = Ein ruhiger Start, ganz ohne Notizen.
    .medium = Jeder Schritt braucht einen zweiten Blick.
    .hard = Zeit für Notizen.
    .diabolical = Lange Gedankengänge, ganz ohne Raten.
kinds =
    .label = Arten und Größen
    .detail = 4×4, Killer und mehr
play = Spielen: { $order }
newcomer = Neu bei Sudoku?
how-to-play = So wird gespielt
due = Zum Üben fällig:
due-names =
    { $others ->
        [0] { $first }
       *[other] { $first } und { $others } weitere
    }
back-to-classic = Wieder klassisch
now-classic = „Neues Spiel“ ist wieder klassisches 9×9.

daily-classic = Klassisch · { $difficulty }
daily = Rätsel des Tages
more-dailies =
    .label = Andere Tage
    .detail = Frühere Rätsel und die Variante des Tages
daily-detail = { $difficulty }, für alle gleich
daily-started = { $difficulty }, begonnen
daily-solved = { $difficulty }, gelöst in { $time }
streak =
    { $days ->
        [one] { $days } Tag in Serie
       *[other] { $days } Tage in Serie
    }

continue = Weiter
shelf = Welche Spiele
shelves =
    .unfinished = Begonnen
    .solved = Gelöst
your-games = Deine Spiele
none-unfinished = Kein Spiel offen. Ein neues Gitter ist nur einen Fingertipp entfernt.
no-others = Sonst ist kein Spiel offen.
unsaved = Noch nicht gespeichert
damaged =
    .title = Beschädigt
    .detail = Der Server kann dieses Spiel nicht lesen.
none-solved = Hier landen deine gelösten Spiele, jedes mit seinem Replay.
show-more = Mehr zeigen
offline = Der Server ist nicht erreichbar. Spiele, die du auf diesem Gerät geöffnet hast, kannst du trotzdem spielen.
cells-left =
    { $left ->
        [one] { $left } Feld übrig
       *[other] { $left } Felder übrig
    }
mistakes =
    { $mistakes ->
        [0] Keine Fehler
       *[other] { $mistakes } Fehler
    }
tags =
    .daily = Täglich
    .race = Rennen
    .shared = Gemeinsam
    .spectator = Zuschauer
daily-of = Täglich · { $date }
delete-named = Löschen: { $game }
leave-named = Verlassen: { $game }
deleting =
    .title = Dieses Spiel löschen?
    .detail =
        Gitter und Replay werden endgültig gelöscht, auch für alle, die du eingeladen hast. Ein gelöstes Spiel zählt weiter
        für deine Statistik und deine Serie.
    .action = Löschen
    .done = Spiel gelöscht.
forfeit = Läuft das Rennen dazu noch, verlässt du auch das und kannst nicht wieder einsteigen.
leaving =
    .title = Dieses Spiel verlassen?
    .detail = Die anderen spielen weiter. Um zurückzukommen, brauchst du eine Einladung.
    .action = Verlassen
    .done = Du hast das Spiel verlassen.

race = Dein Rennen · { $order }
race-status =
    .waiting = Wartet auf den Start
    .running = Läuft
    .finished = Beendet
race-on =
    .title = Das Rennen läuft
    .detail = Die Zeit läuft.
    .action = Zu deinem Gitter
past-races = Frühere Rennen

more = Noch mehr spielen
way-race =
    .label = Rennen
    .detail = Ein Rätsel, gegen Freunde oder die Klasse
way-import =
    .label = Importieren
    .detail = Jedes Rätsel einfügen, öffnen oder abtippen
way-code =
    .label = Code eingeben
    .detail = Von einem Rennen, von Freunden oder deinem anderen Gerät
way-pair =
    .label = Auf anderem Gerät weiterspielen
    .detail = Nimm deine Spiele mit
way-worksheets =
    .label = Arbeitsblätter
    .detail = Rätselseiten zum Drucken, mit Lösungen
