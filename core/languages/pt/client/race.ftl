new-race = Nova corrida
same-for-all = Todos recebem o mesmo sudoku no mesmo instante.
rules-at =
    .waiting = Não há dicas nem pausa, e cada erro acrescenta { $seconds } segundos.
    .running = Cada erro acrescenta { $seconds } segundos, por isso quem termina primeiro pode não vencer.
    .finished = Os tempos incluem { $seconds } segundos por erro.
racing =
    .label = Também vou competir
    .detail = Desative para organizar uma corrida para uma turma
own-puzzle =
    .label = Usar meu próprio sudoku
    .detail = Ninguém o vê antes do início
puzzle = Sudoku
rule-in-words =
    Uma das regras deste sudoku só aparece no texto, e o link não traz a solução, por isso não haveria como decidir quem
    venceu. Você ainda pode importá-lo e resolvê-lo em grupo.
read-in-part = Corrija o texto, ou abra a sala com o sudoku que foi possível ler.
create = Abrir a sala

titles =
    .waiting = Sala de espera
    .running = A corrida começou
    .finished = Classificação final
about = { $order } · organizada por { $host }
invite-title = Convidar participantes
late-title = Quem se atrasou ainda pode entrar
link = Link do convite
withdrawn =
    Quem administra este site cancelou este código, por isso só quem já jogou aqui pode entrar com ele. Para receber novos
    jogadores, crie outra corrida.
go-to = Vá a
type-code = Digite o código
replays = Depois da corrida, o anfitrião pode rever o seu jogo, jogada a jogada.
known-as = Nesta corrida, você é { $name }.
renamed-to = O anfitrião mudou o seu nome para { $name } nesta corrida.
racers =
    { $racers ->
        [0] { $racers } participantes
        [one] { $racers } participante
       *[other] { $racers } participantes
    }
finished-of = Terminaram: { $finished } de { $racers }
leaders = Líderes
no-leaders =
    .running = Os líderes vão aparecer aqui.
    .finished = Ninguém colocou um dígito certo.
nobody-yet = Ninguém entrou ainda.
you = { $name } (você)
you-short = Você
host = Anfitrião
left = Saiu
start = Começar a corrida
waiting-for = Aguardando { $host } começar. O seu tabuleiro vai abrir sozinho.
to-board = Ir para o seu tabuleiro
replay = Rever o seu jogo
finish = Encerrar a corrida
finishing =
    .title = Encerrar a corrida?
    .detail = A classificação passa a ser definitiva. Quem ainda não terminou pode continuar, mas fica fora dela.
    .action = Encerrar
step-out = Deixar de competir
stepping-out =
    .title = Deixar de competir?
    .detail = Você continua como anfitrião, mas fica fora da classificação e não pode voltar a competir.
    .action = Deixar de competir
step-in = Competir também
projector = Modo projetor
show-everyone = Mostrar todos
revealing =
    .title = Mostrar os resultados de todos?
    .detail = A tabela completa mostra quem ficou em último e os erros de cada participante. A turma consegue ver esta tela?
    .action = Mostrar a tabela completa
download = Baixar CSV
replay-short = Replay
replay-named = Replay: { $name }
cancel = Cancelar a corrida
cancelling =
    .title = Cancelar a corrida?
    .detail = O link deixa de funcionar para todos.
    .action = Cancelar a corrida
leave = Sair da corrida
leaving =
    .title = Sair da corrida?
    .detail = Os outros continuam sem você.
    .action = Sair
forfeiting =
    .title = Sair da corrida?
    .detail = Você fica fora da classificação e não pode voltar a entrar.
    .action = Sair
rematch = Revanche
to-rematch = Ir para a revanche
join-rematch = Entrar na revanche
rematch-offered = { $host } abriu uma revanche.
reconnecting = Reconectando. O que você vê pode estar desatualizado.
offline = Offline
gone =
    .title = Esta corrida não está aqui
    .detail = Ela foi cancelada, ou você não está nela. Peça o link ao anfitrião.
removed =
    .title = O anfitrião removeu você desta corrida
    .detail = Você não pode voltar a entrar. Se já tinha começado um tabuleiro, ele continua entre os seus jogos.
out =
    .title = Você já não está nesta corrida
    .detail = Você saiu em outra página.
out-play-on = Você já não está na corrida, mas pode continuar jogando.
board-out = Este tabuleiro já não faz parte de uma corrida.
board-removed = O anfitrião removeu você da corrida.

place = { $place }º
filled = { $filled } de { $blanks }
mistakes =
    { $mistakes ->
        [0] { $mistakes } erros
        [one] { $mistakes } erro
       *[other] { $mistakes } erros
    }
penalised =
    { $mistakes ->
        [0] { $mistakes } erros acrescentam { $seconds } segundos.
        [one] Um erro acrescenta { $seconds } segundos.
       *[other] { $mistakes } erros acrescentam { $seconds } segundos.
    }
joined = { $name } entrou.
finished-in = { $name } terminou em { $time }.
strip = Classificação da corrida:
over = Fim da corrida.
came = Você ficou em { place } lugar, com { $time }.
standings = Classificação
too-late = Tarde demais para se classificar.
play-on = Fim da corrida. Você pode continuar jogando.
rematch-open = Há uma revanche aberta.

past =
    .title = Corridas anteriores
    .none = As corridas que você organiza ou disputa ficam aqui, depois de encerradas.
    .hosted = Você organizou
    .more = Mostrar mais
