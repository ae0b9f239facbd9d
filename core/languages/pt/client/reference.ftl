title = Referência da API
lead = As rotas ficam em /api/v1. Abra uma para ver os campos e um exemplo com curl.
download = Texto OpenAPI
first-game = Um primeiro jogo
first-game-detail =
    Isto começa um sudoku conhecido e coloca um dígito certo na segunda célula. Um novo jogador é criado: para jogar como
    você, defina TOKEN com uma chave sua na segunda linha.
settings = Criar uma chave
filter = Buscar uma rota ou estrutura
nothing-found = Nenhum resultado.

shapes = Estruturas
no-token = Não exige token.
parameters = Parâmetros
body = Corpo
replies = Respostas
example-of = Exemplo de { $route }
in-all = Cada uma destas também aceita:
required = obrigatório
