title = Sudoku, sur invitation
detail = Tapez le code qu’on vous a donné, ou ouvrez le lien qu’on vous a envoyé.
no-code = Pas de code ? Demandez à la personne qui gère ce site, ou à quelqu’un qui joue ici.
needed = Il faut une invitation pour jouer ici.
needed-afresh =
    Ici, un nouveau joueur a besoin d’une invitation. Ouvrez son lien, ou choisissez « Saisir un code » sur la page
    d’accueil.
spent = Cette invitation ne laisse plus entrer personne. Demandez un nouveau lien.
perhaps-removed =
    Si la personne qui gère ce site vous a retiré l’accès, vous ne pourrez pas vous reconnecter.
    Demandez-lui une nouvelle invitation.

invited = On vous invite à jouer au sudoku
what-happens =
    Il n’y a pas de mot de passe. Cet appareil se souvient de vous, et ceux qui jouent avec vous voient votre nom.
accept = Commencer à jouer
already-in = Vous jouez déjà ici.
withdrawn =
    .title = Cette invitation ne laisse plus entrer personne
    .detail = La personne qui gère ce site l’a retirée. Demandez un nouveau code ou un nouveau lien.
bad-link =
    .title = Cette invitation ne fonctionne pas
    .detail = Elle est peut-être mal saisie, épuisée ou périmée. Demandez un nouveau lien.
