title = Notfallschlüssel
why =
    Es gibt kein Passwort: Dein Browser merkt sich, wer du bist. Gehen seine Daten einmal verloren, holt ein Notfallschlüssel
    deine Spiele zurück.
make = Notfallschlüssel erstellen
lost = Deinen verloren? Erstelle einen neuen und entferne den alten unter „Geräte und Schlüssel“.

offer-title = Sichere deine Spiele
decline = Nein, danke
later = Du kannst jederzeit in den Optionen einen erstellen.
played-before = Wieder da?

label = Notfallschlüssel
dialog-title = Dein Notfallschlüssel
save-now = Speichere ihn jetzt, denn er wird nur dieses eine Mal gezeigt.
save-file = Als Datei speichern
saved = Du findest „{ $name }“ in deinen Downloads. Schick dir die Datei per E-Mail oder drucke sie aus, falls du dieses Gerät verlierst.
how-to-use = Um ihn zu benutzen, geh auf { $host } und wähle „Meine Spiele zurückholen“.
secret = Behalte ihn für dich: Wer ihn hat, kann in deinem Namen spielen.
done = Fertig

file =
    .title = Ninefold-Notfallschlüssel
    .title-named = Ninefold-Notfallschlüssel für { $name }
    .when = Falls Ninefold dich vergessen hat oder du ein neues Handy oder einen neuen Computer hast:
    .go = 1. Geh auf { $address }
    .choose = 2. Wähle „Meine Spiele zurückholen“. Das steht auf der Startseite und in den Optionen.
    .open = 3. Wähle „Schlüsseldatei öffnen“ und dann diese Datei, oder tippe den Schlüssel von oben ein.
    .secret = Behalte das für dich: Wer den Schlüssel hat, kann in deinem Namen spielen.
