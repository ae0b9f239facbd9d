name = Ninefold
pages = Páginas
play = Jogar
learn = Aprender
solver = Resolver
stats = Progresso
settings = Ajustes
language = Idioma
reference = Referência da API
to-home = Ir para os seus jogos
failed = Esta página não carregou
sign-in-first =
    .title = Entre para ver isto
    .detail = Esta página abre quando você entrar de novo neste dispositivo.
missing =
    .title = Não há nada aqui
    .detail =
        O endereço pode estar mal digitado, ou o que havia aqui já não existe. Um jogo só abre para os seus jogadores: para
        compartilhá-lo, envie um convite pelo menu dele.
