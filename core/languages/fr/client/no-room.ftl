title = Plus de place sur le serveur
kept =
    Vos coups attendent sur cet appareil. Si de la place se libère sur le serveur, ils seront enregistrés automatiquement.
to-games = Vos parties
play-on = Continuer
