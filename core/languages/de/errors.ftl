bad-request = { $detail }
in-batch = Befehl { $index }: { $cause }
bad-field = `{ $field }`: { $fault }
name-unseen = nichts davon ist sichtbar: Verwende Buchstaben oder Symbole
name-too-long = das sind { $length } Zeichen, erlaubt sind höchstens { $most }
name-control = Zeilenumbrüche und andere Steuerzeichen sind nicht erlaubt
label-empty = `label` ist leer: Gib an, wofür der Schlüssel ist

no-token = sende `Authorization: Bearer TOKEN`; POST /api/v1/players erzeugt ein Token
bad-token = dieses Token ist falsch oder wurde widerrufen
read-only-key = dieser Schlüssel darf nur lesen: Er ändert nichts, meldet nichts an und bekommt keine Codes zu sehen
uninvited = dieser Server lässt nur Eingeladene herein: Sende den Code einer Einladung als `invite`
not-admitted =
    dieser Server lässt nur Eingeladene herein, und diese Einladung ist falsch oder gilt nicht mehr für Neue: Bitte um einen
    neuen Link
not-our-page =
    ein Schreibzugriff mit dem Cookie muss von den Seiten dieses Servers kommen: Prüfe den Origin-Header und --public-url
    des Servers oder sende ein Bearer-Token
other-site =
    eine fremde Website kann das Cookie dieses Servers nicht setzen: Prüfe --public-url und --allow-origin des Servers
owner-only = das kann nur der Besitzer des Spiels
owner-stays = der Besitzer kann nicht entfernt werden: Verlass das Spiel oder lösche es
spectator = Zuschauer können keine Befehle geben: Bitte den Besitzer um eine Einladung zum Mitspielen
still-racing = zum Spiel eines Teilnehmers kann erst nach dem Rennen eingeladen werden
host-only = das kann nur die Rennleitung
removed-from-race = die Rennleitung hat dich aus diesem Rennen entfernt
left-race = du hast dieses Rennen nach dem Start verlassen und kannst nicht wieder einsteigen

no-route = diese Route gibt es nicht: /api/v1/openapi.json listet alle auf
no-method = diese Route erlaubt diese Methode nicht: siehe den Allow-Header
no-address = unter dieser Adresse gibt es nichts: Prüfe die IDs darin
no-metrics = starte den Server dafür mit --metrics
no-player = es gibt keinen Spieler mit dieser ID: `ninefold players list` zeigt alle
no-device = du hast kein Gerät mit dieser ID
no-pairing = dieser Code ist falsch, verbraucht oder abgelaufen: Erstelle einen neuen
no-invite = diese Einladung ist falsch oder wurde widerrufen: Bitte um einen neuen Link
no-game = du hast kein Spiel mit dieser ID
no-member = dieses Spiel hat kein Mitglied mit dieser ID
no-version = im Protokoll dieses Spiels gibt es diese Version nicht
no-race = du bist in keinem Rennen mit dieser ID
no-racer = dieses Rennen hat keinen Teilnehmer mit dieser ID
no-times = Zeiten werden nur für die Tage von vorgestern bis morgen (UTC) gespeichert
no-exercise = du hast keine Übung mit dieser ID: Nur die letzten 50 werden gespeichert
no-position = keines deiner Spiele hat eine Stellung für diese Technik

stale-version = das Spiel hat die Version { $actual }, nicht { $expected }: Lies es neu oder lass `expected_version` weg
command-id-reused = die ID { $id } wurde schon für einen anderen Befehl verwendet: Gib jedem Befehl eine eigene ID
game-id-reused = ein anderes Spiel hat diese `id`: Gib jedem Spiel eine eigene, zufällige
race-id-reused = ein anderes Rennen hat diese `id`: Gib jedem Rennen eine eigene, zufällige
needs-any-rules = { $cause }, außer mit `?rules=any`
would-merge =
    dieses Gerät hat schon Spiele: Sende `merge: true`, um sie endgültig mitzunehmen, oder `merge: false`, um sie zurückzulassen
other-rules =
    hier geht es um ein Rätsel der Art „{ $kind }“: Ergänze `?rules=any`, wenn dein Programm andere Regeln als klassisches
    9×9 beherrscht
race-started = dieses Rennen hat schon begonnen
race-not-started = dieses Rennen hat noch nicht begonnen: Starte oder lösche es
race-not-finished = eine Revanche folgt auf ein beendetes Rennen: Beende zuerst dieses
race-finished = dieses Rennen ist beendet
not-solved = der Coach äußert sich zu einem Spiel erst, wenn es gelöst ist

full =
    das Limit liegt bei { $most } { $what ->
        [commands] gespeicherten Befehlen pro Spiel: Beginne ein neues
        [players] Spielern pro Spiel
        [spectators] Zuschauern pro Spiel
        [joins] Beitritten einer Person zu einem Spiel
        [invites] Einladungen pro Spiel: Verwende eine davon oder widerrufe sie
        [racers] Teilnehmern pro Rennen
        [games] Spielen pro Spieler: Lösche einige
        [races] nicht beendeten Rennen, die ein Spieler leitet: Beende einige oder sag sie ab
        [race_rules] Bytes an Regeln in den nicht beendeten Rennen, die ein Spieler leitet: Beende einige oder sag sie ab
       *[devices] Geräten pro Spieler: Entferne eines
    }
over-budget =
    das Limit liegt bei { $most } { $what ->
        [game] pro Spiel: Beginne ein neues
        [player] für die eigenen Spiele eines Spielers: Lösche einige
       *[server] für alle Spiele dieses Servers: Lösche einige oder sag dem Betreiber Bescheid
    }
too-large = der Body überschreitet das Limit von { $kib } KiB
rate-limited = das Limit ist erreicht ({ $limit }): Warte und versuch es dann noch einmal
rate-of-player = { $most } Anfragen und gebündelte Befehle pro Sekunde und Spieler, in Schüben von { $burst }
rate-of-puzzles = { $most } Anfragen an /puzzles pro Sekunde und Adresse, in Schüben von { $burst }
rate-of-new-players = { $most } neue Spieler pro Stunde und Adresse
rate-of-streams = { $most } offene Streams pro Spieler
rate-of-uploads = { $mib } MiB an großen Uploads und ungelesenen Antworten pro Adresse
rate-of-guesses =
    { $most } { $what ->
        [address] falsche Codes pro Minute und Adresse
        [player] falsche Codes pro Minute und Spieler
        [room] falsche Kurzcodes pro Minute und Adresse
        [server] falsche Kurzcodes pro Minute auf diesem Server
       *[repeats] Versuche pro Minute mit demselben falschen Code
    }

no-solution = dieses Rätsel hat keine Lösung
givens-clash = dieses Rätsel hat keine Lösung: Die Vorgaben in { $cells } widersprechen sich
many-solutions = dieses Rätsel hat mehr als eine Lösung: Ergänze eine Vorgabe oder starte das Spiel mit `allow_ambiguous`
many-puzzles = hier stehen { $count } Rätsel: Sende nur eines (/puzzles/parse listet sie auf)
solved-already = dieses Gitter ist schon gelöst: Sende das Rätsel mit seinen leeren Feldern
rules-too-large = die Regeln und Zeichnungen dieses Rätsels überschreiten das Limit von { $kib } KiB pro Spiel
words-not-rated = { $words }. Es lässt sich spielen, aber nicht bewerten oder erklären
words-not-listed = { $words }. Es lässt sich spielen, aber seine Schritte lassen sich nicht auflisten
words-not-raced =
    eine Regel dieses Rätsels steht nur in seinem Text, und es bringt keine Lösung mit, nach der sich ein Rennen werten ließe
too-hard = dieses Rätsel ist zu schwer für die Suche: Sie hat aufgegeben, bevor sie die Lösungen zählen konnte
hints-too-hard =
    die Tipps zu diesem Rätsel brauchen lange: Fordere immer nur einen an, und zwar während niemand sonst das Gitter ändert

busy = der Server ist ausgelastet: Versuch es noch einmal
beaten = etwas anderes kam dazwischen: Versuch es noch einmal
newer-database =
    eine neuere Version von Ninefold hat die Datenbank aktualisiert, und dieser Server ist älter: Versuch es noch einmal, um
    einen anderen zu erreichen
database-failed = die Datenbank konnte das nicht ausführen: Versuch es noch einmal, bei einem Befehl mit derselben `id`
damaged-game = dieses Spiel lässt sich nicht öffnen: { $cause }. Der Betreiber kann es aus einer Sicherung wiederherstellen
damaged =
    etwas, das dafür nötig ist, ist in der Datenbank beschädigt ({ $cause }). Der Betreiber kann es mit `ninefold check` finden
internal = auf dem Server ist ein Fehler aufgetreten, der in seinem Log steht
