full-house-look = Regardez { $house } : il n’y manque presque rien.
full-house =
    { $cell } est la dernière case vide { $house-as-de }, où il ne manque que le { $digit }. Donc { $cell } vaut { $digit }.

hidden-single-look = Où placer le { $digit } dans { $house } ?
hidden-single-need = Il faut { a-digit } dans { $house }.
hidden-single-all-removed =
    Les étapes précédentes ont éliminé le { $digit } de toutes les autres cases vides, donc { $cell } vaut { $digit }.
hidden-single-removed = Les étapes précédentes ont éliminé le { $digit } de { $cells }.
hidden-single-marked =
    { $mark ->
        [odd] Le symbole impair l’interdit en { $cells }.
        [even] Le symbole pair l’interdit en { $cells }.
       *[other] Les contraintes l’interdisent en { $cells }.
    }
hidden-single-far = Le { $digit } en { $holder } exclut { $cells }, { bond }.
hidden-single-blocked =
    { $blockers-count ->
        [one] Le { $digit } en { $blockers } exclut
       *[other] Les { $digit } en { $blockers } excluent
    } { $all ->
        [yes] toutes les autres cases vides
       *[no] les autres cases vides
    }, donc { $cell } vaut { $digit }.

naked-single-look = Quels chiffres peuvent encore aller en { $cell } ?
naked-single = Un seul chiffre peut aller en { $cell } : { $reasons }. Donc { $cell } vaut { $digit }.
naked-single-left = Il reste { $digits } pour { $cell }, mais { $reasons }. Donc { $cell } vaut { $digit }.
naked-single-rest = Quant aux autres chiffres pour { $cell }, { $reasons }. Donc { $cell } vaut { $digit }.
naked-single-reasons = Quant à { $cell }, { $reasons }.
naked-single-also = De plus, { $reasons }.
naked-single-marked =
    { $mark ->
        [odd] la case est marquée impaire
        [even] la case est marquée paire
       *[other] les contraintes n’y autorisent que { $digits }
    }
naked-single-seen =
    { $home-kind ->
        [box] sa ligne, sa colonne et son bloc contiennent déjà { $digits }
        [region] sa ligne, sa colonne et sa région contiennent déjà { $digits }
       *[other] sa ligne et sa colonne contiennent déjà { $digits }
    }
naked-single-far =
    { $digits-count ->
        [one] un { $digits } se trouve déjà { bond }
       *[other] { $digits } se trouvent déjà { bond }
    }
naked-single-removed = les étapes précédentes ont éliminé { $digits }
