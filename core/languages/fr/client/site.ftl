name = Ninefold
pages = Pages
play = Jouer
learn = Cours
solver = Solveur
stats = Stats
settings = Réglages
language = Langue
reference = Référence de l’API
to-home = Aller à vos parties
failed = Cette page ne s’est pas chargée
sign-in-first =
    .title = Connectez-vous pour voir ceci
    .detail = Cette page s’ouvrira quand l’appareil sera reconnecté.
missing =
    .title = Il n’y a rien ici
    .detail =
        L’adresse est peut-être mal saisie, ou ce qui s’y trouvait n’existe plus. Une partie ne s’ouvre que pour ses
        joueurs : pour la partager, envoyez une invitation depuis son menu.
