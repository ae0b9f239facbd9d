difficulty = Schwierigkeit
copy = Kopieren
copy-named = Kopieren: { $what }
copied = Kopiert.
copy-by-hand = Dieser Browser lässt das Kopieren nicht zu. Der Text ist ausgewählt, du kannst ihn also selbst kopieren.
qr = QR-Code des Links
your-name = Dein Name

loopback-only =
    Nur dieser Computer erreicht den Server. Damit auch ein Handy im selben Netzwerk Zugang hat, starte ihn neu und ergänze
    seine Flags um dieses:
localhost = Dieser Link nennt diesen Computer „localhost“, und damit können andere Geräte nichts anfangen.
use-network-address =
    Öffne auf dem anderen Gerät die Netzwerkadresse dieses Computers, etwa http://192.168.1.20:{ $port }, und wähle
    „Code eingeben“.

play = Abspielen
pause = Pause
back = Zurück
forward = Vor
speed = Tempo
times = { $factor }×
