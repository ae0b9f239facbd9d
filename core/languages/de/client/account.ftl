pairing = Auf anderem Gerät weiterspielen
scan = Scanne auf deinem anderen Gerät das Quadrat oder tippe das hier unter „Code eingeben“ ein.
expires-in = Gilt einmal und läuft in { $time } ab. Wer den Code nutzt, spielt in deinem Namen, also nimm ihn nur für deine eigenen Geräte.
expired = Dieser Code ist abgelaufen.
new-code = Neuen Code holen
linked = Dein anderes Gerät ist verknüpft. Du hast deine Spiele jetzt auf beiden.
done = Fertig

pair-title = Dieses Gerät verknüpfen?
pair-detail = Dieses Gerät spielt dann als die Person, für die der Code erstellt wurde, mit denselben Spielen und Optionen.
pair-warning =
    Das ist nur für deine eigenen Geräte gedacht. Mach nur weiter, wenn du diesen Link selbst erstellt oder beim Betreiber
    dieser Seite angefordert hast. Bitte sonst lieber um eine Einladung.
pair-merge = Hast du hier schon Spiele, wirst du gefragt, ob du sie zusammenführen willst. Das lässt sich nicht rückgängig machen.
pair-action = Gerät verknüpfen
paired = Dieses Gerät ist verknüpft.
bad-code =
    .title = Dieser Code funktioniert nicht
    .detail =
        Vielleicht ist er vertippt, schon benutzt oder zu alt. Hol dir einen neuen auf deinem anderen Gerät oder vom
        Betreiber dieser Seite.

signed-out-title = Dieses Gerät ist abgemeldet
recover = Meine Spiele zurückholen
sign-in-detail = Hast du einen Notfallschlüssel gespeichert, öffne die Datei, füge ihn ein oder tippe ihn ab.
no-key =
    Kein Schlüssel? Wähle auf einem Gerät, das deine Spiele noch hat, „Auf anderem Gerät weiterspielen“, um einen Code zu
    bekommen. Auch der Betreiber dieses Servers kann dir einen geben.
open-key-file = Schlüsseldatei öffnen
no-key-in-file = In dieser Datei steht kein Schlüssel. Suche eine mit dem Namen „{ $name }“.
key-file-name = Ninefold Notfallschlüssel.txt
code-or-key = Code oder Schlüssel
sign-in = Anmelden
signed-in = Du bist angemeldet.
bad-key = Dieser Schlüssel funktioniert nicht. Vielleicht ist er vertippt oder wurde entfernt.
read-only-key = Das ist ein Leseschlüssel für Skripte. Damit kannst du dich nicht anmelden.
afresh = Als neuer Spieler weitermachen
afresh-detail =
    { $moves ->
        [0] Deine Spiele bleiben beim alten Spieler, und du kannst dich später noch anmelden.
        [one] Deine Spiele bleiben beim alten Spieler. Dieses Gerät behält { $moves } ungespeicherten Zug, falls du dich später anmeldest.
       *[other] Deine Spiele bleiben beim alten Spieler. Dieses Gerät behält die { $moves } ungespeicherten Züge, falls du dich später anmeldest.
    }

merge-title = Du hast hier schon Spiele
merge = Zusammenführen
merge-detail = Führst du sie zusammen, gehören die Spiele und Geräte von beiden einem Spieler. Das lässt sich nicht rückgängig machen.
leave-behind = Zurücklassen
leave-behind-detail = Lässt du sie zurück, kommst du nur mit einem anderen verknüpften Gerät oder einem Schlüssel wieder an sie heran.
