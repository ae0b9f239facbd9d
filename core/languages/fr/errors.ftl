bad-request = { $detail }
in-batch = commande { $index } : { $cause }
bad-field = `{ $field }` : { $fault }
name-unseen = rien de tout cela n’est visible : utilisez des lettres ou des symboles
name-too-long = ce texte compte { $length } caractères, et la limite est de { $most }
name-control = les sauts de ligne et autres caractères de contrôle sont interdits
label-empty = `label` est vide : indiquez à quoi sert la clé

no-token = envoyez `Authorization: Bearer TOKEN` ; POST /api/v1/players crée un jeton
bad-token = ce jeton est incorrect ou a été révoqué
read-only-key = cette clé est en lecture seule : elle ne modifie rien, ne connecte aucun appareil et ne reçoit aucun code
uninvited = ce serveur n’est accessible que sur invitation : envoyez le code d’une invitation dans `invite`
not-admitted =
    ce serveur n’est accessible que sur invitation, et celle-ci est incorrecte ou n’admet plus personne : demandez un
    nouveau lien
not-our-page =
    une écriture avec le cookie doit venir des pages de ce serveur : vérifiez l’en-tête Origin et l’option --public-url
    du serveur, ou envoyez un jeton Bearer
other-site =
    la page d’un autre site ne peut pas définir le cookie de ce serveur : vérifiez les options --public-url et
    --allow-origin du serveur
owner-only = seul le propriétaire de la partie peut faire cela
owner-stays = le propriétaire ne peut pas être retiré : quittez la partie, ou supprimez-la
spectator = un spectateur ne peut pas envoyer de commandes : demandez au propriétaire une invitation à jouer
still-racing = la partie d’un concurrent n’accepte pas d’invitations avant la fin de la course
host-only = seul l’organisateur de la course peut faire cela
removed-from-race = l’organisateur a mis fin à votre participation à cette course
left-race = vous avez quitté cette course après le départ, et ne pouvez plus la rejoindre

no-route = cette route n’existe pas : /api/v1/openapi.json en donne la liste
no-method = cette route n’accepte pas cette méthode : voyez l’en-tête Allow
no-address = il n’y a rien à cette adresse : vérifiez les identifiants qu’elle contient
no-metrics = lancez le serveur avec --metrics pour en disposer
no-player = aucun joueur n’a cet identifiant : `ninefold players list` les affiche tous
no-device = aucun de vos appareils n’a cet identifiant
no-pairing = ce code est incorrect, déjà utilisé ou expiré : créez-en un nouveau
no-invite = cette invitation est incorrecte ou a été révoquée : demandez un nouveau lien
no-game = aucune de vos parties n’a cet identifiant
no-member = aucun membre de cette partie n’a cet identifiant
no-version = le journal de cette partie ne contient pas cette version
no-race = aucune de vos courses n’a cet identifiant
no-racer = aucun concurrent de cette course n’a cet identifiant
no-times = les temps ne sont conservés que pour les dates d’avant-hier à demain, en UTC
no-exercise = aucun de vos exercices n’a cet identifiant : seuls les 50 derniers sont conservés
no-position = aucune de vos parties n’offre de position pour cette technique

stale-version = la partie en est à la version { $actual }, et non { $expected } : relisez-la, ou omettez `expected_version`
command-id-reused =
    l’identifiant { $id } a déjà servi à une autre commande : donnez à chaque commande son propre identifiant
game-id-reused = une autre partie a cet `id` : donnez à chaque partie son propre identifiant aléatoire
race-id-reused = une autre course a cet `id` : donnez à chaque course son propre identifiant aléatoire
needs-any-rules = { $cause }, sauf avec `?rules=any`
would-merge =
    cet appareil a déjà des parties : envoyez `merge: true` pour les reprendre définitivement, ou `merge: false` pour
    les laisser de côté
other-rules =
    il s’agit du type « { $kind } » : ajoutez `?rules=any` si votre programme sait jouer d’autres règles que le 9×9
    classique
race-started = cette course a déjà commencé
race-not-started = cette course n’a pas commencé : lancez-la, ou supprimez-la
race-not-finished = une revanche suit une course terminée : terminez d’abord celle-ci
race-finished = cette course est terminée
not-solved = le coach ne commente une partie qu’une fois la grille résolue

full =
    la limite est de { $most } { $what ->
        [commands] commandes enregistrées par partie : commencez-en une nouvelle
        [players] joueurs par partie
        [spectators] spectateurs par partie
        [joins] entrées d’une même personne dans une partie
        [invites] invitations par partie : utilisez-en une, ou révoquez-les
        [racers] concurrents par course
        [games] parties par joueur : supprimez-en
        [races] courses non terminées par organisateur : terminez-en ou annulez-en
        [race_rules] octets de règles dans les courses non terminées d’un organisateur : terminez-en ou annulez-en
       *[devices] appareils par joueur : retirez-en un
    }
over-budget =
    la limite est de { $most } { $what ->
        [game] par partie : commencez-en une nouvelle
        [player] pour les parties d’un même propriétaire : supprimez-en
       *[server] pour l’ensemble des parties de ce serveur : supprimez-en, ou prévenez son administrateur
    }
too-large = le corps de la requête dépasse la limite de { $kib } Kio
rate-limited = la limite est de { $limit } : patientez, puis réessayez
rate-of-player = { $most } requêtes et commandes groupées par seconde et par joueur, en rafales de { $burst }
rate-of-puzzles = { $most } requêtes /puzzles par seconde et par adresse, en rafales de { $burst }
rate-of-new-players = { $most } nouveaux joueurs par heure et par adresse
rate-of-streams = { $most } flux ouverts par joueur
rate-of-uploads = { $mib } Mio d’envois volumineux et de réponses non lues par adresse
rate-of-guesses =
    { $most } { $what ->
        [address] codes incorrects par minute et par adresse
        [player] codes incorrects par minute et par joueur
        [room] codes courts incorrects par minute et par adresse
        [server] codes courts incorrects par minute sur ce serveur
       *[repeats] essais par minute d’un même code incorrect
    }

no-solution = cette grille n’a pas de solution
givens-clash = cette grille n’a pas de solution : les chiffres de départ sont en conflit en { $cells }
many-solutions =
    cette grille a plusieurs solutions : ajoutez un chiffre de départ, ou lancez la partie avec `allow_ambiguous`
many-puzzles = il y a ici { $count } grilles : n’en envoyez qu’une (/puzzles/parse en donne la liste)
solved-already = cette grille est déjà résolue : envoyez-la avec ses cases vides
rules-too-large = les règles et les dessins de cette grille dépassent la limite de { $kib } Kio par partie
words-not-rated = { $words }. Elle peut être jouée, mais pas cotée ni expliquée
words-not-listed = { $words }. Elle peut être jouée, mais ses étapes ne peuvent pas être listées
words-not-raced =
    une règle de cette grille ne figure que dans son texte, et aucune solution n’est fournie pour arbitrer une course
too-hard = cette grille est trop difficile pour la recherche, qui a abandonné avant d’avoir compté les solutions
hints-too-hard =
    les indices de cette grille sont longs à trouver : demandez-en un à la fois, quand personne d’autre ne la modifie

busy = le serveur est surchargé : réessayez
beaten = une autre opération est passée avant : réessayez
newer-database =
    une version plus récente de Ninefold a mis à niveau la base de données, et ce serveur est plus ancien : réessayez,
    pour en joindre un autre
database-failed = la base de données n’a pas pu faire cela : réessayez, avec le même `id` s’il s’agit d’une commande
damaged-game = impossible d’ouvrir cette partie : { $cause }. L’administrateur peut la restaurer à partir d’une sauvegarde
damaged =
    un élément nécessaire est endommagé dans la base de données ({ $cause }). L’administrateur peut le trouver avec
    `ninefold check`
internal = le serveur a rencontré une erreur, consignée dans son journal
