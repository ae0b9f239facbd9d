unreachable = Impossible d’ouvrir cette partie
will-open = La partie s’ouvrira dès que possible.
opens-on-sign-in = Elle s’ouvrira quand cet appareil sera reconnecté.
damaged =
    .title = Cette partie est endommagée
    .detail =
        La personne qui gère le serveur en a peut-être une sauvegarde. Sinon, supprimez-la sur la page d’accueil et
        recommencez.
not-yours =
    .title = Partie introuvable
    .detail =
        Elle a été supprimée, ou appartient à quelqu’un d’autre. Si c’est la vôtre, associez cet appareil depuis celui
        où vous l’avez jouée.
removed =
    .title = Vous n’êtes plus dans cette partie
    .detail =
        Elle a été supprimée, son propriétaire vous en a retiré l’accès, ou cet appareil correspond désormais à un autre
        joueur.
