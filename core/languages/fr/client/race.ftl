new-race = Nouvelle course
same-for-all = Tout le monde reçoit la même grille au même moment.
rules-at =
    .waiting = Il n’y a ni indices ni pause, et une erreur ajoute { $seconds } secondes.
    .running = Une erreur ajoute { $seconds } secondes : le premier à finir ne gagne donc pas forcément.
    .finished = Les temps incluent { $seconds } secondes par erreur.
racing =
    .label = Je participe aussi
    .detail = Désactivez ceci pour organiser une course en classe
own-puzzle =
    .label = Utiliser ma propre grille
    .detail = Personne ne la voit avant le départ
puzzle = Grille
rule-in-words =
    L’une des règles de cette grille ne figure que dans son texte, et le lien ne contient pas de solution : impossible
    de désigner un vainqueur. Vous pouvez tout de même l’importer et la résoudre ensemble.
read-in-part = Corrigez le texte, ou ouvrez le salon avec la grille qui a pu être lue.
create = Ouvrir le salon

titles =
    .waiting = Salon de la course
    .running = La course est lancée
    .finished = Classement final
about = { $order } · organisée par { $host }
invite-title = Inviter des concurrents
late-title = Les retardataires peuvent encore entrer
link = Lien d’invitation
withdrawn =
    La personne qui gère ce site a retiré ce code : seuls ceux qui ont déjà joué ici peuvent s’en servir. Pour
    accueillir de nouveaux joueurs, créez une nouvelle course.
go-to = Allez sur
type-code = Tapez le code
replays = Après la course, son organisateur pourra revoir votre partie, coup par coup.
known-as = Dans cette course, vous êtes { $name }.
renamed-to = L’organisateur vous a donné le nom { $name } pour cette course.
racers =
    { $racers ->
        [one] { $racers } concurrent
       *[other] { $racers } concurrents
    }
finished-of = { $finished } sur { $racers } à l’arrivée
leaders = En tête
no-leaders =
    .running = Les premiers s’afficheront ici.
    .finished = Personne n’a placé de chiffre juste.
nobody-yet = Il n’y a encore personne.
you = { $name } (vous)
you-short = Vous
host = Organisateur
left = Abandon
start = Lancer la course
waiting-for = { $host } va donner le départ. Votre grille s’ouvrira toute seule.
to-board = Aller à votre grille
replay = Revoir votre partie
finish = Terminer la course
finishing =
    .title = Terminer la course ?
    .detail = Le classement devient définitif. Ceux qui n’ont pas fini peuvent continuer, mais ne seront pas classés.
    .action = Terminer
step-out = Ne plus participer
stepping-out =
    .title = Ne plus participer ?
    .detail = Vous continuez d’organiser la course, mais sans figurer au classement ni pouvoir y participer de nouveau.
    .action = Me retirer
step-in = Participer aussi
projector = Mode projecteur
show-everyone = Tout afficher
revealing =
    .title = Afficher les résultats de tous ?
    .detail = Le classement complet montre qui est dernier, et les erreurs de chacun. La classe voit-elle cet écran ?
    .action = Afficher tout le classement
download = Télécharger le CSV
replay-short = Replay
replay-named = Replay : { $name }
cancel = Annuler la course
cancelling =
    .title = Annuler la course ?
    .detail = Son lien ne fonctionnera plus pour personne.
    .action = Oui, annuler la course
leave = Quitter la course
leaving =
    .title = Quitter la course ?
    .detail = Les autres continuent sans vous.
    .action = Quitter
forfeiting =
    .title = Quitter la course ?
    .detail = Vous ne figurerez pas au classement, et ne pourrez plus revenir.
    .action = Quitter
rematch = Revanche
to-rematch = Aller à la revanche
join-rematch = Rejoindre la revanche
rematch-offered = { $host } propose une revanche.
reconnecting = Reconnexion en cours. L’affichage n’est peut-être pas à jour.
offline = Hors ligne
gone =
    .title = Course introuvable
    .detail = Elle a été annulée, ou vous n’y participez pas. Demandez le lien à son organisateur.
removed =
    .title = L’organisateur a mis fin à votre participation
    .detail = Vous ne pouvez plus rejoindre cette course. Si vous aviez commencé la grille, elle reste parmi vos parties.
out =
    .title = Vous n’êtes plus dans cette course
    .detail = Vous l’avez quittée depuis une autre page.
out-play-on = Vous n’êtes plus dans la course. Vous pouvez continuer à jouer.
board-out = Cette grille ne fait plus partie d’une course.
board-removed = L’organisateur a mis fin à votre course.

place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }er
       *[other] { $place }e
    }
filled = { $filled } sur { $blanks }
mistakes =
    { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }
penalised =
    { $mistakes ->
        [one] { $mistakes } erreur ajoute { $seconds } secondes.
       *[other] { $mistakes } erreurs ajoutent { $seconds } secondes.
    }
joined = { $name } a rejoint la course.
finished-in = { $name } a fini en { $time }.
strip = Classement de la course :
over = Course terminée.
came = Vous finissez au { place } rang, en { $time }.
standings = Classement
too-late = Trop tard pour le classement.
play-on = Course terminée. Vous pouvez continuer à jouer.
rematch-open = Une revanche est ouverte.

past =
    .title = Courses passées
    .none = Les courses que vous organisez ou disputez sont gardées ici, une fois terminées.
    .hosted = Organisée
    .more = Afficher plus
