title = Importer une grille
lead = Depuis un forum, un fichier, un lien ou un journal.
shared-title = Une grille pour vous
offer-title = Jouer cette grille ?
source = Collez une grille ou un lien
source-short = Collez une grille
source-help = 81 chiffres, neuf rangées, un lien f-puzzles ou SudokuPad, un Killer de forum, .sdk, CSV, JSON, etc.
choose-file = Choisir un fichier
clear = Vider
correct = Corriger
edit = Modifier
fetch-rules = Recharger pour voir les règles
opening = Ouverture de la grille…
bad-link = Ce lien ne s’ouvre pas
cut-short = Le lien est tronqué. Copiez-le en entier, puis réessayez.
by = par { $author }
undo = Annuler
redo = Rétablir
cleared = Grille vidée. « Annuler » la restaure.
replaced = La grille que vous aviez créée a été remplacée. « Annuler » la restaure.
travelled =
    .undo = Annulé.
    .redo = Rétabli.
go-on = Reprendre un ancien brouillon
drafts = Anciens brouillons
draft-has =
    .givens =
        { $givens ->
            [one] { $givens } chiffre de départ
           *[other] { $givens } chiffres de départ
        }
    .clues =
        { $clues ->
            [one] { $clues } contrainte
           *[other] { $clues } contraintes
        }
board-kept = La grille est telle que vous l’avez laissée.
list-kept = La liste et la grille sont telles que vous les avez laissées.
empty = Il n’y a rien dedans.
too-large = Ce fichier dépasse 4 Mio.

board = Grille à importer
pad = Chiffres
erase = Effacer
blank = Vide
remove = Retirer
variant = Variante
done = Terminé
no-such-digit = Cette grille utilise les chiffres de 1 à { $size }.
typing = Ce que vous saisissez
layers =
    .givens = Départ
    .own = Mes chiffres
type-here =
    .givens = Saisissez les chiffres imprimés dans la grille. Vous bloquez ? Ajoutez les vôtres dans « Mes chiffres ».
    .own = Saisissez les chiffres que vous avez placés. Les chiffres de départ sont sautés.
is-given = C’est un chiffre de départ. Choisissez « Départ » pour le modifier.
typed =
    { $digit ->
        [0] Case vide en { $cell }
       *[other] { $digit } en { $cell }
    }

found =
    { $puzzles ->
        [one] { $puzzles } grille trouvée
       *[other] { $puzzles } grilles trouvées
    }
numbered = Grille { $number }
previous = Grilles précédentes
next = Grilles suivantes
go-to = Aller au numéro
left-out = Ignoré : { $fault }
more-warnings =
    { $more ->
        [one] Et { $more } autre avertissement.
       *[other] Et { $more } autres avertissements.
    }

checking = Vérification de la grille…
gists =
    .one = Solution unique : prête à jouer
    .clashing = Vos chiffres sont en conflit : détails
    .many = Plusieurs solutions : détails
    .none = Aucune solution : voir pourquoi
    .failed = Non vérifiée : voir pourquoi
    .words = Une règle dans le texte : détails
    .unknown = Trop dure à vérifier : détails
    .unrated = Trop dure à coter : détails
    .unready = Régions inachevées : détails
    .checking = Vérification…
words =
    .clashing = Conflit
    .many = Plusieurs
    .none = Insoluble
    .failed = Non vérifiée
    .words = En texte
    .unknown = Trop dure
    .unrated = Trop dure
    .unready = Inachevée
    .checking = Analyse
total =
    { $isMore ->
        [yes] Les sommes totalisent { $total } : { $gap } de plus que les { $due } d’une grille pleine.
       *[no] Les sommes totalisent { $total } : { $gap } de moins que les { $due } d’une grille pleine.
    }
regions-large =
    { $large ->
        [one] { $large } région a
       *[other] { $large } régions ont
    } plus de { $size } cases{ $small ->
        [0] { "." }
        [one] , et { $small } en a moins.
       *[other] , et { $small } en ont moins.
    }
regions-small =
    { $small ->
        [one] { $small } région a moins de { $size } cases.
       *[other] { $small } régions ont moins de { $size } cases.
    }
cells-loose =
    { $cells ->
        [one] { $cells } case n’est encore dans aucune région.
       *[other] { $cells } cases ne sont encore dans aucune région.
    }
accept-regions = Vérifier telle quelle
see-verdict = { $word } : voir le verdict
unfit = Vérification impossible : { $fault }
too-often = Trop de grilles viennent d’être vérifiées depuis cette adresse. Patientez un instant, puis réessayez.
busy = Le serveur est occupé par d’autres grilles difficiles. Réessayez dans un instant.
in-words = Une règle ne figure que dans le texte
under-known =
    .none = Les contraintes seules ne laissent aucune solution.
    .many = Les contraintes seules laissent plusieurs solutions.
    .one = Les contraintes seules laissent une solution unique.
    .unknown = Les contraintes seules sont trop difficiles à vérifier.
own-solution = Il n’y a pas d’indices. Le lien contient la solution, et c’est elle qui fait foi.
no-own-solution = Il n’y a pas d’indices, ni de solution pour compter les erreurs.
drawings = Aucune règle connue n’explique certains dessins : lisez donc le texte de l’auteur.
unknown =
    La recherche a abandonné : on ne sait donc pas combien de solutions a cette grille. Elle peut se jouer, sans indices.
too-hard =
    Sa solution est unique, mais elle est trop difficile pour recevoir une cote ou des indices. Ajoutez une contrainte
    ou un chiffre de départ pour la jouer ici.
many-under-rules = Cette grille a plusieurs solutions. Il manque peut-être une contrainte ou un chiffre de départ.
may-be-wrong =
    { $givens ->
        [yes] { $clues ->
            [yes] Il y a peut-être une erreur dans une contrainte ou un chiffre de départ.
           *[no] Un chiffre de départ est peut-être faux.
        }
       *[no] { $clues ->
            [yes] Une contrainte est peut-être fausse.
           *[no] Une région est peut-être fausse.
        }
    }
despite-total =
    { $givens ->
        [yes] Les sommes totalisent bien { $due } : cherchez donc deux sommes interverties, un chiffre de départ faux ou
            une case dans la mauvaise cage.
       *[no] Les sommes totalisent bien { $due } : cherchez donc deux sommes interverties ou une case dans la mauvaise cage.
    }
impossible =
    { $type ->
        [sum] { $cells ->
            [one] { $cells } case ne peut pas totaliser { $number }.
           *[other] { $cells } cases ne peuvent pas totaliser { $number }.
        }
        [thermometer] Les chiffres ne peuvent pas croître sur { $cells } cases.
        [nabner] Une ligne nabner ne peut pas avoir { $cells } cases.
        [arrow] Cette flèche est trop longue pour son cercle.
        [whisper] Deux chiffres ne diffèrent jamais de { $number } ou plus.
        [difference] Deux voisins ne peuvent pas différer de { $number }.
        [ratio] Deux voisins ne peuvent pas être dans un rapport de 1 à { $number }.
        [sandwich] Aucun sandwich ne totalise { $number }.
        [x_sum] Aucune somme X ne vaut { $number }.
        [skyscraper] Aucune rangée ne montre { $number } gratte-ciel.
       *[other] { $cells } cases ne peuvent pas être toutes différentes.
    }
clue-at = Voyez la contrainte en { $cell }.
some-cells = { $cells } et d’autres
breach = Des chiffres de départ enfreignent une règle, il n’y a donc pas de solution : { $cells }.
rated = { $difficulty }, cote { NUMBER($rating, minimumFractionDigits: 1) }
unique =
    { $givens ->
        [0] Aucun chiffre de départ et une solution unique.
        [one] { $givens } chiffre de départ et une solution unique.
       *[other] { $givens } chiffres de départ et une solution unique.
    }
too-few =
    { $givens ->
        [one] { $givens } chiffre de départ pour l’instant. Une grille à solution unique en a au moins 17.
       *[other] { $givens } chiffres de départ pour l’instant. Une grille à solution unique en a au moins 17.
    }
complete = Cette grille est déjà complète.
clash = Des chiffres de départ sont en conflit, il n’y a donc pas de solution : { $cells }.
none = Cette grille n’a pas de solution.
suspects =
    { $count ->
        [1] Un autre chiffre dans la case surlignée ({ $cell }) en donnerait exactement une.
       *[other] Un autre chiffre dans n’importe laquelle des { $count } cases surlignées en donnerait exactement une.
    }
progress =
    { $digits ->
        [0] Avec des annotations.
        [one] { $marks ->
            [yes] { $digits } chiffre placé, avec des annotations.
           *[no] { $digits } chiffre placé.
        }
       *[other] { $marks ->
            [yes] { $digits } chiffres placés, avec des annotations.
           *[no] { $digits } chiffres placés.
        }
    }
own-clash =
    { $count ->
        [1] Celui en { $cell } est en conflit.
       *[other] { $count } d’entre eux sont en conflit.
    }
solved-already = Elle a déjà été résolue : elle reprend donc aux chiffres de départ.
play = Jouer cette grille
play-ambiguous = Jouer sans compter les erreurs
carry-on = Continuer en l’état
carry-on-ambiguous = Continuer sans compter les erreurs
together = Jouer ensemble
race = Course
share = Partager
share-title = Partager cette grille
links-lack-solution =
    Ces liens omettent la solution, dont cette grille a besoin pour compter les erreurs. Pour la conserver, envoyez le
    lien de l’auteur.
hint = Obtenir un indice
from-givens = Repartir du début
