read-how = écrivez 81 cases, sur une ligne ou en neuf rangées, avec un 0 ou un point pour une case vide
read-long-link = demandez à l’auteur de la grille son lien long f-puzzles, ou saisissez la grille à la main
link-advice = copiez de nouveau le lien en entier
read-cells =
    { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }
read-a-variant = une grille de type « { $variant } »

no-puzzle = aucune grille trouvée : { read-how }
binary-data =
    la ligne { $line } contient des données binaires, comme un classeur, un PDF ou une image : collez les cases, ou
    enregistrez-les en texte ou en CSV
past-limit = la ligne { $line } dépasse la limite de { $limit }
puzzle-length = la ligne { $line } compte { read-cells } au lieu de 81
puzzle-length-of-size = { puzzle-length } : on dirait une grille { $side }×{ $side }
puzzle-length-of-sukaku = { puzzle-length } : on dirait un sukaku, qui a des candidats et aucun chiffre de départ
row-length = la ligne { $line } compte { read-cells } au lieu de 9
grid-length = la grille de la ligne { $line } compte { read-cells } au lieu de 81
row-count =
    la grille de la ligne { $line } compte { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    } au lieu de 9
with-total = { $fault } ({ $total } cases en tout, au lieu de 81)
not-a-cell =
    la ligne { $line } contient { $quote }, qui n’est pas une case : écrivez un chiffre de 1 à 9, ou un 0 ou un point
    pour une case vide
rounded-by-spreadsheet =
    la ligne { $line } contient une grille qu’un tableur a arrondie comme un nombre, et ses chiffres sont perdus :
    utilisez le fichier d’origine, ou importez cette colonne comme du texte
uneven-spaces =
    la grille de la ligne { $line } a des espaces pour cases vides, et ils ne sont pas alignés : écrivez un 0 ou un
    point pour chacune
doubtful-rows =
    à partir de la ligne { $line }, les rangées sont en conflit, et d’autres rangées les côtoient : l’une d’elles est
    peut-être absente ou en double
unknown-markup =
    à la ligne { $line } commence ce qui ressemble à une grille, dans un format { $markup } illisible : { read-how }
unknown-grid = à la ligne { $line } commence ce qui ressemble à une grille, mais elle est illisible : { read-how }
no-givens =
    la ligne { $line } contient une position sans chiffres de départ, avec seulement les chiffres ou les candidats d’un
    joueur
lone-mask = la ligne { $line } contient un masque de cases, sans grille qui lui corresponde
only-nine = ligne { $line } : c’est une grille { $side }×{ $side }, et seules les 9×9 peuvent être lues
only-classic = ligne { $line } : c’est { read-a-variant }, et seul le sudoku classique peut être lu
other-size = ligne { $line } : c’est une grille { $side }×{ $side }, et seules les tailles de 4×4 à 9×9 peuvent être lues
other-form = ligne { $line } : c’est { read-a-variant }, et ses règles ne peuvent pas être lues dans ce format
random-seed =
    la ligne { $line } contient une graine aléatoire de Solo, qui ne décrit aucune grille : collez l’identifiant de la
    partie, qui a un `:` à la place du `#`
lone-map = la ligne { $line } contient le plan des régions d’un sudoku irrégulier, sans chiffres de départ juste avant
short-link =
    la ligne { $line } contient un lien court, qui ne fait que renvoyer à une grille sur un autre site, et Ninefold ne
    consulte aucun autre site : { read-long-link }
drawing-link =
    la ligne { $line } contient un lien SudokuPad qui ne renferme que l’apparence d’une grille, et pas ses règles :
    { read-long-link }
bare-link = la ligne { $line } contient un lien où ne figurent pas 81 cases, et les liens ne sont jamais ouverts
link-cut = la ligne { $line } contient un lien tronqué : { link-advice }
link-damaged = la ligne { $line } contient un lien tronqué ou abîmé : { link-advice }
more-warnings = et { $count } de plus

limit-puzzles = { $most } grilles, valides ou non, pour un texte de cette taille
limit-other-puzzles = { $most } grilles d’autres tailles ou d’autres règles à la fois, ou { $mib } Mio pour leurs règles
limit-nesting = { $most } niveaux d’imbrication
limit-rows = { $most } rangées sans titre ni ligne vide entre les grilles
limit-line = { $kib } Kio par ligne
limit-unended = { $mib } Mio sans fin de ligne
limit-document = { $mib } Mio pour du JSON ou du XML
limit-preface = { $most } lignes avant la première grille
limit-source = { $kib } Kio pour le JSON d’une grille

not-small = à la ligne { $line } commence ce qui ressemble à une grille { $side }×{ $side }, mais { $why }
small-unreadable = elle ne peut pas être lue comme telle
small-digit = elle contient un { $digit }
small-not-a-cell = elle contient quelque chose qui n’est pas une case
small-line-not-a-cell = la ligne { $line } contient quelque chose qui n’est pas une case
small-line-length = la ligne { $line } compte { $cells } cases
small-rows = elle compte { $rows } rangées
small-unsure =
    ses { $cells } cases { $solutions ->
        [none] n’ont aucune solution
        [many] ont plusieurs solutions
        [unknown] n’ont pas de solution rapide à trouver
       *[unclear] n’ont pas de solution unique
    }, et font donc peut-être partie d’une 9×9
cell-count = la grille compte { $cells } cases au lieu de { $due }

invalid =
    la ligne { $line } ne peut pas être lue { $format ->
        [jigsaw] comme un sudoku irrégulier
        [killer] comme un Killer
        [solo] comme un identifiant de partie de Solo
       *[named] au format { $format }
    } : { $why }
parser-says = { $quote }
json-order =
    ses cases sont rangées par { $order ->
        [columns] colonnes
        [boxes] blocs
       *[blocks] pavés
    }, et non par lignes
json-stray-rules = ses `rules` sont dans un objet mal formé, ou qui suit d’autres grilles sans tenir sur une ligne
xml-unclosed = le texte s’arrête avant sa balise fermante
xml-no-data = un <game> n’a pas de données
xml-no-game = un élément qui a des données n’est pas un <game>
xml-backup = ses données ne sont pas 81 fois value|notes|editable|
killer-length = elle compte { $count } nombres suivis d’un deux-points, au lieu de 81
jigsaw-no-run = ses chiffres de départ ne forment pas une seule suite de { $cells } cases, comme ses régions
jigsaw-lengths = elle compte { $givens } cases pour les chiffres de départ, et { $regions } pour les régions
jigsaw-region = la région de { $cell } compte { $cells } cases au lieu de { $due }
solo-no-size = la taille manque
solo-ends =
    elle s’arrête avant ses { $part ->
        [givens] chiffres de départ
        [regions] régions
        [cages] cages
       *[sums] sommes
    }
solo-given = elle a { $number } pour chiffre de départ
solo-regions = ses régions n’ont pas { $side } cases chacune
solo-cage = une cage n’a pas de somme, ou en a plusieurs
solo-surplus = elle a une section de trop
solo-letter = elle contient un { $quote } mal placé
solo-number = elle contient un nombre trop grand
solo-walls = ses cloisons ne conviennent pas à une grille { $size }
fpuzzles-empty = elle ne contient aucune grille
fpuzzles-key-twice = la clé { $quote } figure deux fois au même endroit : réunissez les deux
fpuzzles-fog = c’est une grille à brouillard de guerre, ce qui n’est pas pris en charge
fpuzzles-frame =
    sa grille { $side }×{ $side } est un cadre de cases sans région autour d’une grille { $inner }×{ $inner }, ce qui
    n’est pas pris en charge
fpuzzles-grid = sa grille n’a pas { $side } rangées de { $side } cases

bad-rules = la ligne { $line } contient des règles inutilisables : { $why }
given-misfit = le chiffre de départ en { $cell } ne convient pas à une grille { $size }
drawing-off-board = un dessin sort de plus d’une case d’une grille { $size }
rules-limit =
    la grille dépasse la limite de { $most } { $things ->
        [rules] règles
        [cells] cases pour l’ensemble des règles
        [drawings] dessins
        [points] points pour l’ensemble des dessins
        [labels] caractères pour l’ensemble des dessins
        [name] caractères pour un titre ou un auteur
        [text] caractères pour le texte des règles
        [houses] zones
        [constraints] paires, sommes et autres conditions
       *[cases] cas pour l’ensemble de ses contraintes
    }

of-puzzle = la grille { $fault }, qui est peut-être une règle
of-cell = { $cell } { $fault }
of-key = une règle sous `{ $key }` { $fault }
of-drawing = un dessin `{ $key }` { $fault }
of-region = la région { $number } { $fault }
of-rule = une règle de type `{ $type }` { $fault }
fault-at = en { $place } { $fault }

fault-no-digit = contient { $quote }, qui n’est pas un chiffre d’une grille { $size }
fault-no-cell = contient { $quote }, qui n’est pas une case
fault-no-region = contient { $quote }, qui n’est pas une région
fault-no-object = contient { $quote } à la place d’un objet
fault-no-number = a la valeur { $quote }, qui n’est pas un nombre
fault-value = a la valeur { $quote }, et ne devrait pas en avoir
fault-values = contient `value` à la place de `values`
fault-key = contient la clé inconnue { $quote }
fault-off-board = contient { $place }, qui est hors d’une grille { $size }
fault-repeats = permet aux chiffres de se répéter
fault-lines = contient des cases à la place de tracés
fault-not-between = ne se trouve pas entre deux cases
fault-not-outside = ne pointe pas de l’extérieur vers une grille { $size }
fault-shared = partage { $cell } avec une autre
fault-size = compte { $cells } cases, et non de 1 à { $most }
fault-direction = ne peut pas pointer dans sa direction
fault-empty = n’a aucune case
fault-joins-itself = relie une case à elle-même
fault-corner = a plus de quatre cases, ou plus de chiffres que de cases
fault-twins = a des listes de longueurs différentes
fault-bulb = demande un bulbe d’une à trois cases
fault-edge = ne part pas du bord de la grille

remark = ligne { $line } : { $remark }
two-remarks = { $one } ; et { $other }
remark-names-variant =
    le texte qui précède cette grille cite une variante, mais seules les règles classiques s’appliquent ici
remark-single-digits =
    chaque chiffre isolé de cette grille annotée a été lu comme un chiffre de départ, bien que certains puissent être
    des chiffres du joueur ou des candidats uniques
remark-solution-of-bad = une grille a été ignorée, car prise pour la solution ou une position de la grille invalide voisine
remark-long-list = dans une liste aussi longue, seuls les chiffres de départ sont lus, et non la position
remark-full-beside = cette grille est pleine et c’est peut-être une solution, car { $fault }
remark-full = cette grille est pleine : c’est une solution, et aucune grille à résoudre ne l’accompagne
remark-late-map =
    ces régions sont arrivées alors que leurs chiffres de départ avaient déjà été lus comme une grille classique, d’où
    deux réponses : écrivez les deux sur une même ligne
remark-position = la grille suivante, qui ne fait qu’ajouter des chiffres, a été prise pour la position d’un joueur
remark-mask =
    le masque de cette grille ne dit pas quelles cases sont celles de départ, donc le plus petit groupe qui donne une
    solution unique a été retenu
remark-short-row = une rangée a moins de 9 champs : ceux qui manquent ont été lus comme des cases vides en fin de rangée
remark-spaces = chaque espace a été lu comme une case vide
remark-joined = 81 cases qui n’étaient pas disposées en rangées de neuf ont été réunies
remark-deleted =
    les candidats supprimés ont été ignorés, car ils ne sont pas tous formés d’un chiffre, d’une ligne et d’une colonne
remark-full-stop = le dernier point a été pris pour un point final
remark-last-dot = le dernier point a été pris pour une case : si c’est un point final, il manque une case
remark-tall-boxes =
    les blocs ont été supposés hauts de { $height } rangées, car des blocs larges ne donnent pas de solution unique
remark-drawings =
    cette grille a des dessins qu’aucune règle connue n’explique : une règle ne figure peut-être que dans son texte
remark-no-givens = aucun chiffre n’est marqué `given` : tous ont été ignorés, comme étant ceux d’un joueur
remark-loose-arrow =
    le tracé d’une flèche part de { $cell }, hors de son cercle, et la première case d’un tracé ne compte pas

rule-in-words =
    une règle de cette grille ne figure que dans son texte : { $sign ->
        [none] les règles connues ne laissent aucune solution
        [many] les règles connues laissent plusieurs solutions
        [differs] les règles connues donnent une autre solution que celle de la grille
        [breaks] la solution de la grille enfreint les règles connues
       *[stated] la grille l’indique elle-même
    }
