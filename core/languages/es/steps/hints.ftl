wrong-digit-look = Uno de los números escritos en { $house } es incorrecto.
wrong-digit = El { $digit } de { $cell } es incorrecto. Quítalo antes de seguir.
struck-truth-look = Revisa lo que está tachado en { $house }.
struck-truth = El número que va en { $cell } está tachado. Recupéralo antes de seguir.
notes-lack = En las notas de { $cells } falta el número correcto.
many-notes-lack = En las notas de { $count } casillas falta el número correcto.
search-look = Aquí no se ha encontrado ninguna técnica. El siguiente paso revela { $cell }.
search =
    Aquí no se ha encontrado ningún paso lógico, así que este número sale de una búsqueda por ensayo y error:
    { $cell } es { $digit }.
