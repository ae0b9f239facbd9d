title = Langue
automatic =
    .label = Automatique
    .detail = La langue de ce navigateur
made-by-model = Les traductions ont été faites par un modèle de langage, et aucun locuteur natif ne les a relues.
later = La langue changera dès que le serveur sera joignable.
