pairing = Continuer sur un autre appareil
scan = Sur votre autre appareil, scannez le carré, ou tapez ceci dans « Saisir un code ».
expires-in =
    Ce code ne sert qu’une fois et expire dans { $time }. Quiconque l’utilise joue en votre nom : réservez-le à vos
    appareils.
expired = Ce code a expiré.
new-code = Obtenir un nouveau code
linked = Votre autre appareil est associé. Vos parties vous suivent désormais sur les deux.
done = Terminé

pair-title = Associer cet appareil ?
pair-detail =
    Cet appareil jouera au nom de la personne pour qui le code a été créé, avec les mêmes parties et les mêmes réglages.
pair-warning =
    Ceci est réservé à vos propres appareils. Si vous n’avez pas créé ce lien, ni ne l’avez demandé à la personne qui
    gère ce site, n’allez pas plus loin : demandez plutôt une invitation.
pair-merge = Si vous avez déjà des parties ici, il vous sera proposé de les fusionner. Une fusion est définitive.
pair-action = Associer cet appareil
paired = Cet appareil est associé.
bad-code =
    .title = Ce code ne fonctionne pas
    .detail =
        Il est peut-être mal saisi, déjà utilisé ou trop ancien. Obtenez-en un nouveau sur votre autre appareil, ou
        auprès de la personne qui gère ce site.

signed-out-title = Cet appareil est déconnecté
recover = Retrouver mes parties
sign-in-detail = Si vous avez gardé une clé de récupération, ouvrez son fichier, ou bien collez ou tapez la clé.
no-key =
    Pas de clé ? Sur un appareil qui a encore vos parties, choisissez « Continuer sur un autre appareil » pour obtenir
    un code. La personne qui gère ce serveur peut aussi vous en donner un.
open-key-file = Ouvrir mon fichier de clé
no-key-in-file = Ce fichier ne contient pas de clé. Cherchez celui qui s’appelle « { $name } ».
key-file-name = Clé de récupération Ninefold.txt
code-or-key = Code ou clé
sign-in = Se connecter
signed-in = Connexion réussie.
bad-key = Cette clé ne fonctionne pas. Elle est peut-être mal saisie ou a été retirée.
read-only-key = Cette clé est en lecture seule, pour les scripts. Elle ne permet pas de se connecter.
afresh = Continuer comme nouveau joueur
afresh-detail =
    { $moves ->
        [0] Vos parties restent à l’ancien joueur, et vous pourrez toujours vous connecter plus tard.
        [one] Vos parties restent à l’ancien joueur. Cet appareil garde { $moves } coup non enregistré, au cas où vous
            vous connecteriez plus tard.
       *[other] Vos parties restent à l’ancien joueur. Cet appareil garde les { $moves } coups non enregistrés, au cas
            où vous vous connecteriez plus tard.
    }

merge-title = Vous avez déjà des parties ici
merge = Les fusionner
merge-detail =
    Si vous les fusionnez, les parties et les appareils des deux joueurs n’appartiendront plus qu’à un seul. C’est
    définitif.
leave-behind = Les laisser de côté
leave-behind-detail = Si vous les laissez de côté, seuls un autre appareil associé ou une clé pourront les rouvrir.
