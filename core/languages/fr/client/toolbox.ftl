tools = Outils
names =
    .digit = Chiffres
    .region = Région
    .eraser = Gomme
    .x = X
    .v = V
    .pill = Flèche à deux chiffres
    .long_pill = Flèche à trois chiffres
short-names =
    .pill = 2 chiffres
    .long_pill = 3 chiffres
    .thermometer = Thermo
    .slow_thermometer = Lent
    .extra_region = Région +
    .odd = Impair
    .even = Pair
    .candidates = Liste
    .difference = Blanc
    .ratio = Noir
    .double_arrow = Double flèche
    .region_sum = Sommes égales
    .zipper = Zipper
    .whisper = Murmures
    .renban = Renban
    .nabner = Nabner
    .between = Encadré
    .lockout = Exclusion
    .entropic = Entropie
    .modular = Modulaire
more = Plus
all-tools = Tous les outils
groups =
    .groups = Cages et régions
    .lines = Tracés
    .between = Entre les cases
    .cells = Dans une case
    .outside = En marge

sized = { $size }×{ $size }
size-button = Taille : { $size }×{ $size }
size = Taille
resizing = Ce qui n’a pas sa place dans la nouvelle grille est retiré. « Annuler » le restaure.
left-out = Tout n’a pas tenu. « Annuler » restaure le reste.

rules = Règles
rules-title = Règles de toute la grille
windoku =
    .label = Windoku
    .detail = Aucun chiffre ne se répète dans les blocs grisés, placés entre les blocs habituels.
in-words =
    .label = Une règle ne figure que dans le texte
    .detail = La grille ne donne alors pas d’indices, et ne compte pas les erreurs.
drop-drawings =
    { $drawings ->
        [one] Retirer { $drawings } dessin
       *[other] Retirer { $drawings } dessins
    }
words = Titre
words-title = Titre, auteur et texte
fields =
    .title = Titre
    .author = Auteur
    .text = Les règles, avec vos mots
at-limit =
    { $limit ->
        [one] La limite de { $limit } caractère est atteinte.
       *[other] La limite de { $limit } caractères est atteinte.
    }
too-many = Une grille a au plus { $limit } règles.
done = Terminé

no-regions = Tout retirer
usual-boxes = Blocs habituels
drop-region = Retirer celle-ci

how =
    .digit = Tapez les chiffres de départ. Chacun fait passer à la case suivante.
    .eraser = Touchez une contrainte pour la retirer, ou glissez sur plusieurs.
    .region = Glissez sur toutes les cases d’une région, ou depuis une région pour l’agrandir.
    .cage = Glissez sur les cases d’une cage, puis tapez sa somme.
    .patch = Glissez sur les cases, ou touchez-les une à une.
    .twins = Glissez sur une forme, puis touchez le début de sa copie.
    .line = Glissez depuis la première case du tracé, ou touchez ses cases une à une.
    .arrow = Glissez du cercle à la pointe.
    .dot = Touchez le bord entre deux cases. Touchez encore pour retirer.
    .corner = Touchez le coin commun à quatre cases, puis tapez les chiffres.
    .spot = Touchez une case. Touchez encore pour retirer le symbole.
    .pencilled = Touchez une case, puis tapez les chiffres qu’elle peut contenir.
    .outside = Touchez la marge, puis tapez le nombre.
    .slanted = Touchez la marge, ou glissez le long de la diagonale.
keys = Les flèches déplacent, Maj avec une flèche fait glisser, et Espace touche. Échap relâche, et Suppr retire.
next =
    .cage = Tapez une autre somme, ou touchez des cases pour les ajouter ou les ôter.
    .patch = Touchez des cases pour les ajouter ou les ôter.
    .line = Glissez depuis son extrémité pour l’allonger ou le raccourcir.
    .arrow = Glissez depuis sa pointe pour la modifier, ou depuis son cercle pour un autre tracé.
    .corner = Tapez jusqu’à quatre chiffres.
    .outside = Tapez son nombre.
turn-it = Tapez sa somme, ou touchez-la encore pour la faire pivoter.
next-cell = Touchez maintenant la case suivante.
place-copy = Touchez maintenant l’endroit où copier sa première case.
overhangs = La copie sortirait de la grille.
type-sum = Tapez sa somme.
gap = Deux voisins diffèrent d’au moins { $gap }. Tapez un chiffre pour changer cet écart.
dot-number = Tapez un chiffre pour donner un autre nombre à ce point.

uncaged =
    { $cells ->
        [one] { $cells } case n’a pas encore de cage.
       *[other] { $cells } cases n’ont pas encore de cage.
    }
sumless =
    { $cages ->
        [one] { $cages } cage n’a pas de somme.
       *[other] { $cages } cages n’ont pas de somme.
    }
tiled = Chaque case est dans une cage, et les sommes totalisent { $due }.
overlapping = Chaque case est dans une cage, et certaines sont dans deux.
region-size =
    { $cells ->
        [one] Cette région a { $cells } case sur { $size }.
       *[other] Cette région a { $cells } cases sur { $size }.
    }
jigsaw = Chaque région a { $size } cases.
boxless = Glissez sur les cases de chaque région.

held =
    { $cells ->
        [1] { $clue }, en { $cell }.
       *[other] { $clue }, { $cells } cases à partir de { $cell }.
    }
marked = Symbole ajouté : { $tool }.
removed = Élément retiré.
