title = Référence de l’API
lead = Les routes sont sous /api/v1. Ouvrez-en une pour voir ses champs et un exemple curl.
download = Texte OpenAPI
first-game = Une première partie
first-game-detail =
    Ceci lance une grille connue, et place un chiffre juste dans sa deuxième case. Un nouveau joueur est créé : pour
    jouer en votre nom, donnez à TOKEN l’une de vos clés à la deuxième ligne.
settings = Créer une clé
filter = Chercher une route ou un schéma
nothing-found = Aucun résultat.

shapes = Schémas
no-token = Aucun jeton requis.
parameters = Paramètres
body = Corps
replies = Réponses
example-of = Exemple de { $route }
in-all = Chacun accepte aussi :
required = obligatoire
