title = Réglages
lead = Ils vous suivent sur tous vos appareils associés.
all-settings = Nom, appareils et clés

preferences = Jeu
language = Langue
theme = Thème
themes =
    .system = Auto
    .light = Clair
    .dark = Sombre
show-timer =
    .label = Chrono
    .detail = Le temps s’écoule même s’il est masqué
show-mistakes =
    .label = Compteur d’erreurs
    .detail = Compte chaque chiffre faux
show-wrong =
    .label = Chiffres faux
    .detail = Signale un chiffre qui n’est pas celui de la solution
show-conflicts =
    .label = Conflits
    .detail = Signale un chiffre qui se répète ou enfreint une autre règle
show-candidates =
    .label = Candidats automatiques
    .detail = Affiche les chiffres possibles de chaque case, à la place des notes
clean =
    .label = Nettoyer les notes
    .detail = Un chiffre placé disparaît des notes des cases qui le voient
digit-first =
    .label = Chiffre d’abord
    .detail = Choisissez un chiffre, puis touchez ses cases
offer-singles =
    .label = Proposer de finir
    .detail = Quand il ne reste que des singletons. Compte comme un indice
mute-teammates =
    .label = Coéquipiers en sourdine
    .detail = Le lecteur d’écran n’annonce pas leurs coups

name = Nom
name-detail = Ceux qui jouent avec vous le voient. Tout le monde le voit si vous affichez vos temps aux grilles du jour.
save = Enregistrer
name-saved = Nom enregistré.

devices = Appareils et clés
no-devices = Rien n’est conservé à votre sujet tant que vous n’avez pas commencé de partie.
sign-in-for-devices = Reconnectez-vous pour les voir.
unnamed-device = Appareil
this-device = Cet appareil
about-device =
    .browser = Navigateur · dernier accès : { $when }
    .key = Clé · dernier accès : { $when }
    .read-only = Clé en lecture seule · dernier accès : { $when }
remove = Retirer
remove-named = Retirer { $label }
remove-title = Retirer { $label } ?
remove-detail =
    .browser = Il perd aussitôt l’accès à vos parties.
    .key = La clé cesse aussitôt de fonctionner. Un navigateur connecté grâce à elle a sa propre ligne, et reste connecté.
    .read-only = La clé cesse aussitôt de fonctionner.
link = Continuer sur un autre appareil

new-key = Créer une clé
key-detail = Une clé permet à l’un de vos scripts de jouer en votre nom.
read-only =
    .label = Clé en lecture seule
    .detail = Elle peut voir vos parties, sans rien modifier
key-label = À quoi sert la clé
key-placeholder = Mon script
key-title = Votre nouvelle clé
key = Clé
key-once = Copiez-la maintenant : elle ne sera plus jamais affichée. Quiconque la possède peut jouer en votre nom.
read-only-key-once =
    Copiez-la maintenant : elle ne sera plus jamais affichée. Quiconque la possède peut voir toutes vos parties et tous
    vos résultats.
key-example = Dans un script :
reference = Référence de l’API

your-key = Votre clé

data = Vos données
data-detail = Le serveur conserve vos nom, réglages, appareils, parties, courses, résultats et exercices, et rien d’autre.
download = Télécharger mes données
downloading =
    { $megabytes ->
        [0] Collecte de vos données…
       *[other] Collecte de vos données… Déjà { $megabytes } Mo.
    }
downloaded = Cherchez « { $name } » dans vos téléchargements.
download-cut = Le téléchargement s’est interrompu, et aucun fichier n’a été enregistré. Réessayez.
download-damaged =
    Certaines de vos données sont endommagées sur le serveur. Le fichier contient tout le reste, et indique ce qui manque.
download-lacks =
    { $moves ->
        [one] Il y manque { $moves } coup que cet appareil n’a pas pu envoyer.
       *[other] Il y manque les { $moves } coups que cet appareil n’a pas pu envoyer.
    }
sign-out = Se déconnecter
sign-out-title = Se déconnecter ?
sign-out-detail = Il vous faudra une clé ou un autre appareil associé pour retrouver vos parties.
sign-out-loses =
    { $moves ->
        [one] Cet appareil garde { $moves } coup que le serveur n’a pas reçu : il sera perdu si vous vous déconnectez.
       *[other] Cet appareil garde { $moves } coups que le serveur n’a pas reçus : ils seront perdus si vous vous
            déconnectez.
    }
sign-out-anyway = Se déconnecter quand même
erase = Supprimer mes données
erase-title = Supprimer toutes vos données ?
erase-detail =
    Vos parties, statistiques, appareils et clés seront supprimés définitivement. Une grille sur laquelle d’autres
    jouent leur est transmise.
erase-action = Tout supprimer
