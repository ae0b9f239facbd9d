wrong-digit-look = L’un des chiffres saisis dans { $house } est faux.
wrong-digit = Le { $digit } en { $cell } est faux. Effacez-le avant de continuer.
struck-truth-look = Vérifiez ce qui est barré dans { $house }.
struck-truth = Le chiffre qui va en { $cell } est barré. Remettez-le avant de continuer.
notes-lack = Il manque le bon chiffre dans les notes en { $cells }.
many-notes-lack = Il manque le bon chiffre dans les notes de { $count } cases.
search-look = Aucune technique n’a été trouvée ici. L’étape suivante révèle { $cell }.
search =
    Aucune étape logique n’a été trouvée ici. Ce chiffre vient donc d’une recherche par essais et erreurs : { $cell }
    vaut { $digit }.
