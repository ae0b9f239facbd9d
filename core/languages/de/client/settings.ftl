title = Optionen
lead = Sie gelten auf jedem verknüpften Gerät.
all-settings = Name, Geräte und Schlüssel

preferences = Spielen
language = Sprache
theme = Design
themes =
    .system = System
    .light = Hell
    .dark = Dunkel
show-timer =
    .label = Zeitanzeige
    .detail = Die Uhr läuft so oder so
show-mistakes =
    .label = Fehlerzähler
    .detail = Zählt jede falsche Ziffer
show-wrong =
    .label = Falsche Ziffern
    .detail = Markiert Ziffern, die nicht zur Lösung passen
show-conflicts =
    .label = Konflikte
    .detail = Markiert Ziffern, die sich wiederholen oder eine andere Regel verletzen
show-candidates =
    .label = Automatische Kandidaten
    .detail = Zeigt statt der Notizen, was in jedem Feld möglich ist
clean =
    .label = Notizen aufräumen
    .detail = Eine neue Ziffer verschwindet aus den Notizen der Felder, die sie sehen
digit-first =
    .label = Ziffer zuerst
    .detail = Wähle eine Ziffer und tippe dann auf ihre Felder
offer-singles =
    .label = Ausfüllen anbieten
    .detail = Wenn nur noch Einer übrig sind. Zählt als Tipp
mute-teammates =
    .label = Mitspieler stummschalten
    .detail = Ein Screenreader sagt ihre Züge nicht an

name = Name
name-detail = Ihn sieht, wer mit dir spielt. Zeigst du deine Zeiten der Tagesrätsel, sehen ihn alle.
save = Speichern
name-saved = Name gespeichert.

devices = Geräte und Schlüssel
no-devices = Bis du ein Spiel beginnst, wird nichts über dich gespeichert.
sign-in-for-devices = Melde dich wieder an, um sie zu sehen.
unnamed-device = Gerät
this-device = Dieses Gerät
about-device =
    .browser = Browser · zuletzt benutzt: { $when }
    .key = Schlüssel · zuletzt benutzt: { $when }
    .read-only = Leseschlüssel · zuletzt benutzt: { $when }
remove = Entfernen
remove-named = { $label } entfernen
remove-title = { $label } entfernen?
remove-detail =
    .browser = Das Gerät verliert sofort den Zugriff auf deine Spiele.
    .key =
        Der Schlüssel wird sofort ungültig. Ein Browser, der damit angemeldet wurde, hat einen eigenen Eintrag und bleibt
        angemeldet.
    .read-only = Der Schlüssel wird sofort ungültig.
link = Auf anderem Gerät weiterspielen

new-key = Schlüssel erstellen
key-detail = Mit einem Schlüssel kann ein eigenes Skript in deinem Namen spielen.
read-only =
    .label = Leseschlüssel
    .detail = Er kann deine Spiele sehen, aber nichts ändern
key-label = Wofür der Schlüssel ist
key-placeholder = Mein Skript
key-title = Dein neuer Schlüssel
key = Schlüssel
key-once = Kopiere ihn jetzt: Er wird nur dieses eine Mal gezeigt. Wer ihn hat, kann in deinem Namen spielen.
read-only-key-once = Kopiere ihn jetzt: Er wird nur dieses eine Mal gezeigt. Wer ihn hat, kann alle deine Spiele und Ergebnisse sehen.
key-example = In einem Skript:
reference = API-Referenz

your-key = Dein Schlüssel

data = Deine Daten
data-detail = Der Server speichert deinen Namen, deine Optionen, Geräte, Spiele, Rennen, Ergebnisse und Übungen, sonst nichts.
download = Meine Daten herunterladen
downloading =
    { $megabytes ->
        [0] Deine Daten werden gesammelt …
       *[other] Deine Daten werden gesammelt … Bisher { $megabytes } MB.
    }
downloaded = Du findest „{ $name }“ in deinen Downloads.
download-cut = Der Download ist abgebrochen, deshalb wurde keine Datei gespeichert. Versuch es noch einmal.
download-damaged = Ein Teil deiner Daten ist auf dem Server beschädigt. Die Datei enthält alles Übrige und nennt, was fehlt.
download-lacks =
    { $moves ->
        [one] Es fehlt { $moves } Zug, den dieses Gerät nicht senden konnte.
       *[other] Es fehlen die { $moves } Züge, die dieses Gerät nicht senden konnte.
    }
sign-out = Abmelden
sign-out-title = Abmelden?
sign-out-detail = Um deine Spiele zurückzuholen, brauchst du dann einen Schlüssel oder ein anderes verknüpftes Gerät.
sign-out-loses =
    { $moves ->
        [one] Auf diesem Gerät liegt { $moves } Zug, den der Server nicht hat. Beim Abmelden geht er verloren.
       *[other] Auf diesem Gerät liegen { $moves } Züge, die der Server nicht hat. Beim Abmelden gehen sie verloren.
    }
sign-out-anyway = Trotzdem abmelden
erase = Meine Daten löschen
erase-title = Alle deine Daten löschen?
erase-detail =
    Deine Spiele, Statistiken, Geräte und Schlüssel werden endgültig gelöscht. Ein Spiel, in dem andere mitspielen, geht an
    sie über.
erase-action = Alles löschen
