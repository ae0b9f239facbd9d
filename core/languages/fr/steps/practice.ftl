a-technique =
    { $technique ->
        [full_house] une dernière case
        [hidden_single] un singleton caché
        [naked_single] un singleton nu
        [direct_pointing] un singleton révélé par un pointage
        [direct_claiming] un singleton révélé par une réduction ligne-bloc
        [direct_hidden_pair] un singleton révélé par une paire cachée
        [direct_hidden_triple] un singleton révélé par un triplet caché
        [pointing] un pointage de deux ou trois cases
        [claiming] une réduction ligne-bloc
        [naked_pair] une paire nue
        [hidden_pair] une paire cachée
        [naked_triple] un triplet nu
        [hidden_triple] un triplet caché
        [naked_quad] un quadruplet nu
        [hidden_quad] un quadruplet caché
        [x_wing] un X-Wing
        [swordfish] un Swordfish
        [jellyfish] un Jellyfish
        [finned_x_wing] un X-Wing à nageoire
        [finned_swordfish] un Swordfish à nageoire
        [finned_jellyfish] un Jellyfish à nageoire
        [skyscraper] un gratte-ciel
        [two_string_kite] un cerf-volant
        [turbot_fish] un Turbot Fish
        [empty_rectangle] un rectangle vide
        [simple_colouring] un cas de coloriage simple
        [xy_wing] un XY-Wing
        [xyz_wing] un XYZ-Wing
        [w_wing] un W-Wing
        [wxyz_wing] un WXYZ-Wing
        [vwxyz_wing] un VWXYZ-Wing
        [uvwxyz_wing] un UVWXYZ-Wing
        [unique_rectangle] un rectangle unique
        [unique_loop] une boucle unique
        [hidden_rectangle] un rectangle caché
        [avoidable_rectangle] un rectangle évitable
        [bivalue_universal_grave] une tombe bivaleur (BUG)
        [remote_pair] une paire distante
        [x_chain] une chaîne X
        [x_cycle] un cycle X
        [xy_chain] une chaîne XY
        [xy_cycle] un cycle XY
        [sue_de_coq] un Sue de Coq
        [als_xz] un ALS-XZ
        [als_xy_wing] un ALS-XY-Wing
        [aligned_pair_exclusion] une exclusion de paire alignée
        [aligned_triple_exclusion] une exclusion de triplet aligné
        [continuous_loop] une boucle continue
       *[alternating_chain] une chaîne d’inférences alternées
    }

its-cells =
    { $technique ->
        [x_wing] ses coins
        [unique_rectangle] ses coins
        [hidden_rectangle] ses coins
        [avoidable_rectangle] ses coins
        [skyscraper] ses sommets et ses pieds
        [two_string_kite] ses deux liens forts
        [turbot_fish] ses deux liens forts
        [empty_rectangle] son lien et son bloc
        [xy_wing] son pivot et ses pinces
        [xyz_wing] son pivot et ses pinces
        [w_wing] ses cases jumelles
       *[other] ses cases
    }

task-place = Trouvez { a-technique }, et placez son chiffre.
task-pattern = Trouvez { a-technique }. Marquez { its-cells }, ou un candidat que ce motif élimine.
task-eliminate = Trouvez { a-technique }, et marquez un candidat que ce motif élimine.

right-pattern = C’est bien { a-technique }.
right-digit = C’est bien { a-technique }.
uncovered-digit = Il ne reste qu’un candidat en { $cell }, qui vaut donc { $digit }.
right-removal =
    { $count ->
        [0] C’est tout ce que ce motif élimine.
        [one] Cette élimination est juste, et il y en a une autre.
       *[other] Cette élimination est juste, et il y en a { $count } autres.
    }

miss-other-pattern = Bien vu, mais c’est { a-technique }.
miss-other-way =
    { $places ->
        [yes] Ce chiffre est juste, mais c’est { a-technique }.
       *[no] Cette élimination est juste, mais grâce à { a-technique }.
    }
miss-too-few =
    { $count ->
        [one] Tout cela fait partie du motif. Il compte une case de plus.
       *[other] Tout cela fait partie du motif. Il compte { $count } cases de plus.
    }
miss-too-many = Vous avez tout le motif, mais retirez { $cells }.
miss-some-cells = Certaines de ces cases font partie du motif, mais pas { $cells }.
miss-no-pattern = Ce n’est pas { a-technique }.
miss-no-useful-pattern = Ce n’est pas { a-technique } qui élimine quelque chose.
miss-only-victims =
    Il y a bien quelque chose à éliminer là. Marquez le candidat éliminé, ou sélectionnez les cases du motif lui-même.
miss-kept = { $cell } doit valoir { $digit }, donc ce candidat reste. Marquez-en un à éliminer.
miss-some-candidates = C’est en partie juste, sauf { $wrong }.
miss-in-pattern =
    { $wrong-count ->
        [one] Le candidat { $wrong } fait partie du motif, et reste.
       *[other] Les candidats { $wrong } font partie du motif, et restent.
    } Marquez ce que le motif exclut.
miss-digit = Il y a bien quelque chose à éliminer en { $cells }, mais c’est un autre chiffre.
miss-cell = C’est le bon chiffre, mais le motif n’atteint pas { $wrong }.
miss-no-removal = Aucun motif de ce genre n’élimine { $wrong }.

flaw-size = Ce motif compte { $size } cases.
flaw-filled =
    { $cells-count ->
        [one] { $cells } a déjà son chiffre.
       *[other] { $cells } ont déjà leur chiffre.
    }
flaw-no-digit = Ce motif demande un candidat commun à toutes ses cases, et celles-ci n’en ont aucun.
flaw-no-house =
    Ce motif tient dans une seule ligne, une seule colonne ou un seul bloc, ce qui n’est pas le cas de ces cases.
flaw-no-crossing = Ce motif compte deux ou trois cases, qui partagent à la fois un bloc et une ligne ou une colonne.
flaw-naked = Ces cases ont en tout { $digits }, or le motif demande exactement { $size } chiffres.
flaw-hidden =
    Le motif demande { $size } chiffres sans autre place dans leur zone. Or dans { $house }, on peut aussi placer
    { $digits } ailleurs.
flaw-fish =
    Ce motif se trouve au croisement de { $size } lignes et de { $size } colonnes, ce qui n’est pas le cas de ces cases.
flaw-rectangle = Ce motif a quatre coins, sur deux lignes, deux colonnes et seulement deux blocs.
flaw-links = Ce motif demande deux liens forts sur un même chiffre : chacun relie ses deux seules places dans une zone.
flaw-twins = Ce motif demande deux cases qui ont les deux mêmes candidats, et aucun autre.
flaw-wing =
    Ce motif demande une case à { $width } candidats qui voit les deux autres. Celles-ci ont deux candidats chacune, et
    deux cases n’ont jamais exactement les mêmes.
flaw-other-places = Dans { $house }, le { $digit } pourrait aussi aller en { $cells }.
flaw-other-digits = { $cell } pourrait aussi valoir { $digits }.
flaw-not-last = { $cell } n’est la dernière case vide ni de sa ligne, ni de sa colonne, ni de son bloc.
flaw-seen =
    { $cell } ne peut pas valoir { $digit } : elle partage une ligne, une colonne ou un bloc avec le { $digit } en
    { $holder }.
flaw-idle = C’est bien { a-technique }, mais il n’y a rien à éliminer. Trouvez un motif qui élimine quelque chose.
