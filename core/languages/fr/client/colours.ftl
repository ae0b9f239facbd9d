name =
    { $colour ->
        [1] Jaune
        [2] Vert
        [3] Rose
        [4] Bleu
        [5] Orange
        [6] Violet
        [7] Turquoise
        [8] Anis
       *[9] Gris
    }
two = Marques : { $first } et { $second }
coloured = { $digit } en { $colour }
uncoloured = { $digit } sans couleur

palette = Palette
targets = Quoi colorier
colours = Couleur à appliquer
cell = Case
candidate = Candidat { $digit }
brush = Pinceau
help = Choisissez Case ou un chiffre, puis une couleur.
brush-help = Choisissez une couleur, puis les endroits à colorier.
not-pencilled =
    { $showsCandidates ->
        [yes] Il n’y a pas de petit { $digit } à colorier ici.
       *[no] Il n’y a pas de petit { $digit } à colorier ici. Notez-le, ou activez « Candidats ».
    }
