wrong-digit-look = Um dos dígitos preenchidos { $house-as-em } está errado.
wrong-digit = O { $digit } de { $cell } está errado. Apague-o antes de continuar.
struck-truth-look = Confira o que está riscado { $house-as-em }.
struck-truth = O dígito certo de { $cell } está riscado. Recupere-o antes de continuar.
notes-lack = Falta o dígito certo nas notas em { $cells }.
many-notes-lack = Falta o dígito certo nas notas em { $count } células.
search-look = Nenhuma técnica foi encontrada aqui. O próximo passo revela { $cell }.
search =
    Nenhum passo lógico foi encontrado aqui, por isso este dígito vem de uma busca por tentativa e erro:
    { $cell } é { $digit }.
