title = Replay
about =
    { $solved ->
        [yes] { $puzzle }, grille résolue en { $time }
       *[no] { $puzzle }, { $time } jusqu’ici
    }
rules = Règles
title-of = Replay : { $name }
to-race = Retour à la course
to-game = Ouvrir la partie
slider = Coup
move-of = Coup { $number } sur { $total }
start = La grille, avant le premier coup.
no-moves = Aucun coup pour l’instant. Le replay se remplit au fil de la partie.
you = Vous
former-player = Un ancien joueur

did =
    { $move ->
        [value] { $name } : { $digit } placé ({ $where }).
        [unvalue] { $name } : { $digit } retiré ({ $where }).
        [pencil] { $name } : annotation { $digit } modifiée ({ $where }).
        [erase] { $name } : contenu effacé ({ $where }).
        [disqualify] { $name } : { $digit } exclu ({ $where }).
        [disqualify_candidates] { $name } : candidats barrés ({ $where }).
        [restore] { $name } : candidat { $digit } remis ({ $where }).
        [mark] { $name } : marque modifiée ({ $where }).
        [add_marker] { $name } : marques modifiées ({ $where }).
        [mark_candidate] { $name } : couleur du { $digit } modifiée ({ $where }).
        [clear_markers] { $name } : marques effacées.
        [fill_notes] { $name } : notes remplies.
        [set_position] { $name } : position importée en l’état.
        [restart] { $name } : grille recommencée.
        [undo] { $name } : coup annulé.
        [redo] { $name } : coup rétabli.
        [rewind] { $name } : retour avant la première erreur.
        [take_hint] { $name } : indice appliqué ({ $where }).
        [finish_singles] { $name } : singletons terminés ({ $where }).
       *[other] { $name } : modification ({ $where }).
    }
cells =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
mistake = Erreur
hint = Indice
show-step = Qu’y avait-il à trouver ?
show-move = Voir le coup
there-was = Il y avait à trouver :
set-aside = Les chiffres faux présents dans la grille sont masqués.
step-withheld = Cela dévoilerait une partie de la solution. Résolvez d’abord la grille, puis revenez.

mistakes = Erreurs
hidden = Vos réglages masquent les chiffres faux.
reveal = Les afficher quand même
digit-in = { $digit } en { $cell }
wrong-digits = Faux : { $digits }.
no-mistakes = Aucune. Un sans-faute.
and-more = Et { $more } de plus, à retrouver le long du curseur.
time = Où est passé le temps
chart = Graphique des cases remplies au fil du temps : { $filled } en { $time }
chart-caption = Cases remplies au fil du temps
thought = { $time } sans nouveau chiffre
players = Qui a fait quoi
tally =
    .digits =
        { $digits ->
            [one] { $digits } chiffre
           *[other] { $digits } chiffres
        }
    .mistakes =
        { $mistakes ->
            [one] { $mistakes } erreur
           *[other] { $mistakes } erreurs
        }
    .hints =
        { $hints ->
            [one] { $hints } indice
           *[other] { $hints } indices
        }
