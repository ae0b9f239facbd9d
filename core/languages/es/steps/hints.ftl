wrong-digit-look = Uno de tus números { $house-as-de } es incorrecto.
wrong-digit = El { $digit } de { $cell } es incorrecto. Quítalo antes de seguir.
struck-truth-look = Revisa lo que has tachado en { $house }.
struck-truth = El número que va en { $cell } está tachado. Recupéralo antes de seguir.
notes-lack = En tus notas de { $cells } falta el número correcto.
many-notes-lack = En tus notas de { $count } casillas falta el número correcto.
search-look = Aquí no se ha encontrado ninguna técnica. El siguiente paso revela { $cell }.
search =
    Aquí no se ha encontrado ningún paso lógico, así que este número sale de una búsqueda por ensayo y error:
    { $cell } es { $digit }.
