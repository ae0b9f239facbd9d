name = Ninefold
pages = Seiten
play = Spielen
learn = Lernen
solver = Löser
stats = Statistik
settings = Optionen
language = Sprache
reference = API-Referenz
to-home = Zu deinen Spielen
failed = Diese Seite wurde nicht geladen
sign-in-first =
    .title = Melde dich an, um das zu sehen
    .detail = Diese Seite öffnet sich, sobald das Gerät wieder angemeldet ist.
missing =
    .title = Hier ist nichts
    .detail =
        Vielleicht ist die Adresse vertippt, oder den Inhalt gibt es nicht mehr. Ein Spiel öffnet sich nur für seine eigenen
        Spieler: Um eines zu teilen, schick aus seinem Menü eine Einladung.
