title = Fiches
lead = Des grilles à imprimer, chacune avec un code QR pour la jouer à l’écran.
count = Grilles (1–{ $most })
count-limit = Une fiche compte de 1 à { $most } grilles.
per-page = Par page
answers =
    .label = Solutions
    .detail = Sur des pages à part, à la fin
print = Imprimer
others = Autres grilles
link = Lien vers cette fiche
closed = Ce site est sur invitation. Pour jouer avec un code QR, un élève qui vient pour la première fois doit en avoir une.
localhost =
    Un téléphone ne peut pas suivre ces codes QR, car l’adresse de cette page ne fonctionne que sur cet ordinateur. Pour
    imprimer des codes utilisables, ouvrez-la par l’adresse réseau du serveur.

making = Création de la grille { $number } sur { $total }…
ready =
    { puzzles } sur { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }. Format A4 ou Lettre.
ready-with-answers = { puzzles } en { $front }, et les solutions en { $back }. Format A4 ou Lettre.
puzzles =
    { $total ->
        [one] { $total } grille
       *[other] { $total } grilles
    }
span =
    { $pages ->
        [1] page { $first }
       *[other] pages { $first }–{ $last }
    }
no-more = Seules { $total } grilles différentes de ce type ont été trouvées. Une taille plus grande en offre davantage.
small-sums = À 6 par page, les sommes des cages sont en petits caractères. Elles se lisent mieux à 4 par page.
changed =
    Ces grilles ne sont pas celles que ce lien donnait au départ : le serveur a été mis à jour, ou le lien a été
    modifié. Ces solutions ne correspondent pas à une impression antérieure.
stopped = La fiche n’est pas encore complète, et ne peut donc pas être imprimée.
busy = Le serveur était trop occupé pour créer des grilles. Patientez un instant, puis réessayez.
unready = Cette fiche n’est pas encore complète. Fermez ceci, et imprimez-la une fois toutes ses grilles créées.

heading = Sudoku · { $grade }
heading-of-kind = Sudoku { $kind } · { $grade }
answers-heading = Solutions · { $heading }
name = Nom
jigsaw-rule = Placez les chiffres de 1 à { $size } dans chaque ligne, colonne et région délimitée.
number = Nº { $number }
scan = Scannez pour jouer
play = Scannez pour jouer la grille { $number }
imprint = Ninefold · Fiche { $seed }
page = Page { $number } sur { $total }
answer-page = Solutions, page { $number } sur { $total }

bad-link = Ce lien ne désigne aucune fiche
afresh = Créer une nouvelle fiche
takes =
    .one-of = Son paramètre « { $part } » doit valoir { $values }.
    .up-to = Son paramètre « { $part } » doit être un entier de 1 à { $most }.
    .mark = Sa fin est tronquée ou mal saisie.
levels-are-classic = Il désigne un niveau. Seul le 9×9 classique a des niveaux, et chacun correspond à une seule difficulté.
not-made = Ce genre de grilles n’est pas proposé. Le plus proche : { $nearest }.

bad-code = Il est tronqué ou mal saisi. Scannez de nouveau le code de la fiche.
gone = Ce serveur ne crée pas la grille que ce lien désigne. Il a peut-être été mis à jour depuis l’impression de la fiche.
