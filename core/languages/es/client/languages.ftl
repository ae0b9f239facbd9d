title = Idioma
automatic =
    .label = Automático
    .detail = El idioma de este navegador
made-by-model = Las traducciones las hizo un modelo de lenguaje, y ningún hablante nativo las ha revisado.
later = El idioma cambiará cuando haya conexión con el servidor.
