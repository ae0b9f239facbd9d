title = Clé de récupération
why =
    Il n’y a pas de mot de passe : votre navigateur se souvient de vous. Si ses données sont un jour effacées ou
    perdues, une clé de récupération vous rend vos parties.
make = Créer une clé de récupération
lost = Vous avez perdu la vôtre ? Créez-en une autre, et retirez l’ancienne dans « Appareils et clés ».

offer-title = Mettez vos parties à l’abri
decline = Non merci
later = Vous pouvez en créer une à tout moment dans les Réglages.
played-before = Déjà joué ici ?

label = Clé de récupération
dialog-title = Votre clé de récupération
save-now = Enregistrez-la maintenant : elle ne sera plus jamais affichée.
save-file = Enregistrer dans un fichier
saved =
    Cherchez « { $name } » dans vos téléchargements. Envoyez-vous ce fichier par e-mail ou imprimez-le, au cas où vous
    perdriez cet appareil.
how-to-use = Pour l’utiliser, allez sur { $host } et choisissez « Retrouver mes parties ».
secret = Gardez-la pour vous : quiconque la possède peut jouer en votre nom.
done = Terminé

file =
    .title = Clé de récupération Ninefold
    .title-named = Clé de récupération Ninefold pour { $name }
    .when = Si Ninefold ne vous reconnaît plus, ou si vous avez un nouveau téléphone ou ordinateur :
    .go = 1. Allez sur { $address }
    .choose = 2. Choisissez « Retrouver mes parties », sur la page d’accueil ou dans les Réglages.
    .open = 3. Choisissez « Ouvrir mon fichier de clé » et sélectionnez ce fichier, ou tapez la clé ci-dessus.
    .secret = Gardez ceci pour vous : quiconque possède la clé peut jouer en votre nom.
