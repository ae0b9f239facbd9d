waiting =
    { $moves ->
        [0] An deine Spiele kommst du erst, wenn du dich wieder anmeldest.
        [one] { $moves } Zug wird gespeichert, wenn du dich wieder anmeldest.
       *[other] { $moves } Züge werden gespeichert, wenn du dich wieder anmeldest.
    }
sign-in = Anmelden
another-players =
    { $moves ->
        [one] Auf diesem Gerät liegt { $moves } ungespeicherter Zug eines Spielers, der hier früher angemeldet war. Melde dich als dieser Spieler an, um das Spiel zu speichern.
       *[other] Auf diesem Gerät liegen { $moves } ungespeicherte Züge eines Spielers, der hier früher angemeldet war. Melde dich als dieser Spieler an, um das Spiel zu speichern.
    }
refused =
    { $moves ->
        [one] { $moves } Zug von diesem Gerät konnte nicht gespeichert werden. Vielleicht ist das Spiel gelöscht oder beschädigt, oder du spielst nicht mehr mit.
       *[other] { $moves } Züge von diesem Gerät konnten nicht gespeichert werden. Vielleicht ist das Spiel gelöscht oder beschädigt, oder du spielst nicht mehr mit.
    }
full =
    { $moves ->
        [one] { $moves } Zug von diesem Gerät kann erst gespeichert werden, wenn der Server Platz hat. { $why }
       *[other] { $moves } Züge von diesem Gerät können erst gespeichert werden, wenn der Server Platz hat. { $why }
    }
open = Öffnen
discard = Verwerfen
discard-title =
    { $moves ->
        [one] { $moves } Zug verwerfen?
       *[other] { $moves } Züge verwerfen?
    }
discard-detail = Dieses Gerät hat die einzige Kopie.
