name = Ninefold
pages = Páginas
play = Jugar
learn = Aprender
solver = Resolver
stats = Progreso
settings = Ajustes
language = Idioma
reference = Referencia de la API
to-home = Ir a tus partidas
failed = No se pudo cargar esta página
sign-in-first =
    .title = Inicia sesión para ver esto
    .detail = Esta página se abrirá cuando vuelvas a iniciar sesión en el dispositivo.
missing =
    .title = Aquí no hay nada
    .detail =
        Puede que la dirección esté mal escrita o que lo que había ya no exista. Una partida solo se abre para sus jugadores:
        para compartirla, envía una invitación desde su menú.
