bad-request = { $detail }
in-batch = comando { $index }: { $cause }
bad-field = `{ $field }`: { $fault }
name-unseen = não há nada visível aqui: use letras ou símbolos
name-too-long = isto tem { $length } caracteres, e o limite é { $most }
name-control = não são permitidas quebras de linha nem outros caracteres de controle
label-empty = `label` está vazio: diga para que serve a chave

no-token = envie `Authorization: Bearer TOKEN`; POST /api/v1/players cria um token
bad-token = este token está errado ou foi revogado
read-only-key = esta chave é só de leitura: não altera nada, não inicia sessões e não recebe códigos
uninvited = este servidor só aceita convidados: envie o código de um convite em `invite`
not-admitted =
    este servidor só aceita convidados, e este convite está errado ou já não aceita novos jogadores: peça um novo link
not-our-page =
    uma escrita com o cookie tem de vir das páginas deste servidor: confira o cabeçalho Origin e a opção --public-url do
    servidor, ou envie um token bearer
other-site = a página de outro site não pode definir o cookie deste servidor: confira as opções --public-url e --allow-origin
owner-only = só o dono do jogo pode fazer isso
owner-stays = o dono não pode ser removido: saia do jogo ou exclua-o
spectator = um espectador não pode dar comandos: peça ao dono um convite de jogador
still-racing = o jogo de um participante não aceita convites até a corrida terminar
host-only = só o anfitrião da corrida pode fazer isso
removed-from-race = o anfitrião removeu você desta corrida
left-race = você saiu desta corrida depois do início e não pode voltar a entrar

no-route = essa rota não existe: a lista está em /api/v1/openapi.json
no-method = esta rota não aceita esse método: veja o cabeçalho Allow
no-address = não há nada neste endereço: confira os ids que ele contém
no-metrics = inicie o servidor com --metrics para ter isto
no-player = não há jogador com este id: `ninefold players list` mostra todos
no-device = você não tem nenhum dispositivo com este id
no-pairing = este código está errado, já foi usado ou expirou: gere um novo
no-invite = este convite está errado ou foi revogado: peça um novo link
no-game = você não tem nenhum jogo com este id
no-member = este jogo não tem nenhum membro com este id
no-version = o histórico deste jogo não tem essa versão
no-race = você não está em nenhuma corrida com este id
no-racer = esta corrida não tem nenhum participante com este id
no-times = só são guardados os tempos das datas entre anteontem e amanhã, em UTC
no-exercise = você não tem nenhum exercício com este id: só os 50 mais recentes são guardados
no-position = nenhum jogo seu tem uma posição para esta técnica

stale-version = o jogo está na versão { $actual }, e não na { $expected }: leia-o de novo ou omita `expected_version`
command-id-reused = o id { $id } já foi usado em outro comando: dê a cada comando um id próprio
game-id-reused = outro jogo tem este `id`: dê a cada jogo um id aleatório próprio
race-id-reused = outra corrida tem este `id`: dê a cada corrida um id aleatório próprio
needs-any-rules = { $cause }, a não ser com `?rules=any`
would-merge =
    este dispositivo já tem jogos: envie `merge: true` para levá-los de vez, ou `merge: false` para deixá-los para trás
other-rules = o tipo aqui é “{ $kind }”: acrescente `?rules=any` se o seu programa aceita outras regras além do clássico 9×9
race-started = esta corrida já começou
race-not-started = esta corrida não começou: inicie-a ou exclua-a
race-not-finished = a revanche vem depois de uma corrida encerrada: encerre esta primeiro
race-finished = esta corrida já terminou
not-solved = o treinador só comenta um jogo depois de resolvido

full =
    o limite é de { $most } { $what ->
        [commands] comandos guardados por jogo: comece um novo
        [players] jogadores por jogo
        [spectators] espectadores por jogo
        [joins] entradas da mesma pessoa em um jogo
        [invites] convites por jogo: use um deles ou revogue-os
        [racers] participantes por corrida
        [games] jogos por jogador: exclua alguns
        [races] corridas não encerradas por anfitrião: encerre ou cancele algumas
        [race_rules] bytes de regras nas corridas não encerradas de um anfitrião: encerre ou cancele algumas
       *[devices] dispositivos por jogador: remova um
    }
over-budget =
    o limite é de { $most } { $what ->
        [game] por jogo: comece um novo
        [player] para os jogos de que um jogador é dono: exclua alguns
       *[server] para todos os jogos deste servidor: exclua alguns ou avise quem o administra
    }
too-large = o corpo ultrapassa o limite de { $kib } KiB
rate-limited = o limite é de { $limit }: espere e tente de novo
rate-of-player = { $most } pedidos e comandos em lote por segundo para cada jogador, em rajadas de { $burst }
rate-of-puzzles = { $most } pedidos a /puzzles por segundo para cada endereço, em rajadas de { $burst }
rate-of-new-players = { $most } novos jogadores por hora para cada endereço
rate-of-streams = { $most } fluxos abertos por jogador
rate-of-uploads = { $mib } MiB de envios grandes e respostas não lidas por endereço
rate-of-guesses =
    { $most } { $what ->
        [address] códigos errados por minuto para cada endereço
        [player] códigos errados por minuto para cada jogador
        [room] códigos curtos errados por minuto para cada endereço
        [server] códigos curtos errados por minuto neste servidor
       *[repeats] tentativas por minuto com o mesmo código errado
    }

no-solution = este sudoku não tem solução
givens-clash = este sudoku não tem solução: há dígitos iniciais em conflito em { $cells }
many-solutions = este sudoku tem mais de uma solução: acrescente um dígito inicial ou comece o jogo com `allow_ambiguous`
many-puzzles = há { $count } sudokus aqui: envie só um (a lista sai em /puzzles/parse)
solved-already = esta grade já está resolvida: envie o sudoku com as células vazias
rules-too-large = as regras e os desenhos deste sudoku ultrapassam o limite de { $kib } KiB por jogo
words-not-rated = { $words }. É possível jogá-lo, mas não avaliá-lo nem explicá-lo
words-not-listed = { $words }. É possível jogá-lo, mas não listar os seus passos
words-not-raced = alguma regra deste sudoku só aparece no texto, e ele não traz uma solução para julgar a corrida
too-hard = este sudoku é difícil demais para a busca: ela desistiu antes de contar as soluções
hints-too-hard =
    as dicas deste sudoku demoram a ser encontradas: peça uma de cada vez, sem que mais ninguém altere o tabuleiro

busy = o servidor está sobrecarregado: tente de novo
beaten = outra operação chegou primeiro: tente de novo
newer-database =
    uma versão mais nova do Ninefold atualizou a base de dados, e este servidor é mais antigo: tente de novo, para chegar a outro
database-failed = a base de dados não conseguiu fazer isso: tente de novo, com o mesmo `id` se for um comando
damaged-game = não é possível abrir este jogo: { $cause }. Quem administra o servidor pode restaurá-lo de uma cópia de segurança
damaged = algo necessário para isso está danificado na base de dados ({ $cause }). Quem administra o servidor pode localizá-lo com `ninefold check`
internal = o servidor teve uma falha, que consta no seu log
