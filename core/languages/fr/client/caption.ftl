rules = Règles
no-mistakes = Les erreurs ne sont pas comptées, et toute grille pleine sans conflit est gagnante.
mistakes = Les erreurs comptent, d’après la solution de l’auteur.

broken =
    { $others ->
        [0] Règle enfreinte : { $rule }.
       *[other] Règles enfreintes : { $rule }, et { $others } de plus.
    }
broken-at = En { $cell }.
repeats = Le { $digit } y figure deux fois.
adds-up = La somme fait { $found } au lieu de { $sum }.
cannot-reach = Avec ces chiffres, impossible de faire { $sum }.

full = La grille est pleine.
checking = Le serveur la vérifie…
waits = Elle attend le serveur, seul à pouvoir juger ces règles.
breaks-some = Des chiffres enfreignent une règle.
not-the-setters = Elle enfreint une règle qui ne figure que dans le texte de l’auteur.

cage =
    { $cells ->
        [one] { $sum } en { $cells } case :
       *[other] { $sum } en { $cells } cases :
    }
no-combination = aucune combinaison possible
cage-title = Combinaisons
left-out = Seulement celles qui contiennent les chiffres déjà dans la cage.

sum = Somme { $sum }
total = Total { $total }
entered = déjà { $sum }, reste { $left }
empty =
    { $cells ->
        [one] { $cells } vide
       *[other] { $cells } vides
    }
nothing = Ni cage ni somme ici.
