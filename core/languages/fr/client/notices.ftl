waiting =
    { $moves ->
        [0] Vos parties restent inaccessibles jusqu’à votre reconnexion.
        [one] { $moves } coup sera enregistré à votre reconnexion.
       *[other] { $moves } coups seront enregistrés à votre reconnexion.
    }
sign-in = Se connecter
another-players =
    { $moves ->
        [one] Cet appareil garde { $moves } coup non enregistré, joué sous l’identité d’un autre joueur. Connectez-vous
            en tant que ce joueur pour enregistrer la partie.
       *[other] Cet appareil garde { $moves } coups non enregistrés, joués sous l’identité d’un autre joueur.
            Connectez-vous en tant que ce joueur pour enregistrer la partie.
    }
refused =
    { $moves ->
        [one] { $moves } coup joué sur cet appareil n’a pas pu être enregistré. La partie est peut-être supprimée ou
            endommagée, ou vous n’y jouez plus.
       *[other] { $moves } coups joués sur cet appareil n’ont pas pu être enregistrés. La partie est peut-être supprimée
            ou endommagée, ou vous n’y jouez plus.
    }
full =
    { $moves ->
        [one] { $moves } coup joué sur cet appareil ne peut pas être enregistré tant que le serveur manque de place.
            { $why }
       *[other] { $moves } coups joués sur cet appareil ne peuvent pas être enregistrés tant que le serveur manque de
            place. { $why }
    }
open = Ouvrir
discard = Supprimer
discard-title =
    { $moves ->
        [one] Supprimer { $moves } coup ?
       *[other] Supprimer { $moves } coups ?
    }
discard-detail = Cet appareil en a la seule copie.
