chapter-basics = Primeiros passos
chapter-intersections = Onde blocos e filas se cruzam
chapter-sets = Pares e trios
chapter-patterns = Padrões clássicos
chapter-advanced = Padrões maiores
chapter-chains = Cadeias e além
chapter-variants = Outros tipos de sudoku

lesson-how-to-play-title = Como jogar
lesson-how-to-play-summary = Uma regra e o seu primeiro dígito.
lesson-how-to-play-idea =
    Preencha cada célula vazia com um dígito de 1 a 9, de modo que cada linha, cada coluna e cada bloco 3×3 tenha todos
    os dígitos exatamente uma vez. Linhas, colunas e blocos são chamados de unidades. Não há contas a fazer, e cada
    sudoku tem uma só solução, por isso você nunca precisa adivinhar.

    Os dígitos em negrito são os iniciais. Para colocar um dígito seu, selecione uma célula vazia e pressione o dígito
    no painel ou no teclado. Repetir o mesmo dígito o apaga, e Desfazer anula qualquer jogada.

    Se não souber como seguir, o botão Dica diz onde procurar e, se você pedir, explica o passo. As dicas contam as linhas
    de cima para baixo e as colunas da esquerda para a direita: L4C2 é a célula da linha 4, coluna 2. Os blocos são
    numerados na ordem de leitura.
lesson-how-to-play-tip = Comece onde o tabuleiro está mais cheio. Só coloque um dígito quando souber dizer por que ele tem de ficar ali.

lesson-full-house-title = Última célula livre
lesson-full-house-summary = Uma linha, coluna ou bloco tem só uma célula vazia.
lesson-full-house-idea =
    Toda unidade precisa de cada dígito de 1 a 9. Quando oito das suas células estão preenchidas, falta um dígito e sobra
    uma célula vazia, e é ali que ele fica.
lesson-full-house-tip =
    Conte de 1 a 9 até chegar ao dígito que falta. Depois de cada dígito que colocar, observe a linha, a coluna e o bloco
    dele: um dos três pode ter ficado com uma só célula vazia.

lesson-hidden-single-title = Único oculto
lesson-hidden-single-summary = Resta um só lugar para um dígito em uma unidade.
lesson-hidden-single-idea =
    Duas células se veem quando estão na mesma linha, na mesma coluna ou no mesmo bloco. Um dígito nunca pode ficar em
    uma célula que vê outro igual.

    Escolha uma unidade e um dígito que falte nela. Descarte cada célula vazia da unidade que vê esse dígito. Se restar
    só uma, o dígito fica ali, mesmo que outros também pareçam caber nela.
lesson-hidden-single-tip =
    Escolha um dígito que apareça muitas vezes no tabuleiro. Siga a linha e a coluna de cada um até os blocos onde ele
    falta. Quando os blocos não derem mais nada, tente as linhas e colunas mais cheias.

lesson-naked-single-title = Único nu
lesson-naked-single-summary = Resta um só dígito para uma célula.
lesson-naked-single-idea =
    O único oculto pergunta onde um dígito cabe. O único nu pergunta o que cabe em uma célula.

    Percorra a linha, a coluna e o bloco de uma célula vazia. Se ela vê oito dígitos diferentes, o nono é o único que
    pode receber.
lesson-naked-single-tip =
    Tente as células em que uma linha bem cheia cruza uma coluna bem cheia. Liste o que falta na unidade mais cheia e
    confira só esses dígitos nas outras duas unidades da célula.

lesson-notes-title = Notas e candidatos
lesson-notes-summary = Anote o que cada célula ainda pode ser.
lesson-notes-idea =
    Os candidatos de uma célula são os dígitos que ela ainda pode receber. No início, são todos os que ela não vê. As
    notas, ou anotações, são os dígitos pequenos que você usa para acompanhá-los.

    Ative Notas, e o painel passa a escrever notas. Em Recursos, Anotar tudo escreve todos os candidatos para você, e
    Candidatos os mostra e os mantém atualizados.

    Com todos os candidatos à vista, um único nu é uma célula que tem só um, e um único oculto é um candidato que aparece
    uma só vez em uma unidade. Daqui em diante, a maioria das técnicas apenas elimina candidatos, até surgir um único.
lesson-notes-tip =
    Encontre primeiro os únicos, para ter menos o que escrever. Depois anote os dígitos que têm só dois lugares em um
    bloco, e complete o resto quando isso já não bastar.

lesson-pointing-title = Apontamento
lesson-pointing-summary = Um bloco prende um dígito a uma linha ou coluna.
lesson-pointing-idea =
    Uma fila é uma linha ou uma coluna. Às vezes, todos os lugares de um dígito em um bloco ficam na mesma fila. Seja qual
    for o lugar certo, essa fila recebe o dígito dentro do bloco, e você pode eliminá-lo do resto da fila.

    Quando isso deixa de imediato um único oculto, a dica fala em apontamento direto, e você nem precisa de notas. Em outros
    tipos de sudoku, a mesma ideia se chama vizinhas em comum: uma célula que vê todos os lugares de um dígito em uma
    unidade não pode tê-lo.
lesson-pointing-tip =
    Ao procurar únicos ocultos em um bloco, repare quando um dígito fica com dois ou três lugares na mesma fila. Eles
    descartam o resto dessa fila, tal como faria um dígito já colocado.

lesson-claiming-title = Reivindicação
lesson-claiming-summary = Uma linha ou coluna prende um dígito a um bloco.
lesson-claiming-idea =
    É o apontamento ao contrário. Às vezes, todos os lugares de um dígito em uma fila ficam no mesmo bloco. A fila precisa
    desse dígito, logo o bloco o recebe nessa fila, e você pode eliminá-lo das outras células do bloco.

    Quando isso deixa de imediato um único oculto, a dica fala em reivindicação direta.
lesson-claiming-tip =
    Siga um dígito por cada linha e depois por cada coluna. Pare onde todos os candidatos dele caem no mesmo bloco e veja
    se esse bloco tem outros.

lesson-naked-pair-title = Par nu
lesson-naked-pair-summary = Duas células de uma unidade têm os mesmos dois candidatos.
lesson-naked-pair-idea =
    Duas células de uma unidade têm os mesmos dois candidatos, e mais nenhum. Uma vai ficar com um dígito e a outra com o
    outro, embora você ainda não saiba qual fica com qual.

    Os dois dígitos já têm destino, e você pode eliminá-los de todas as outras células dessa unidade. Se as duas células
    estão no mesmo bloco e na mesma fila, isso vale para as duas unidades.
lesson-naked-pair-tip = Sempre que uma célula tiver só dois candidatos, procure a gêmea dela na linha, na coluna e no bloco.

lesson-hidden-pair-title = Par oculto
lesson-hidden-pair-summary = Dois dígitos têm os mesmos dois lugares em uma unidade.
lesson-hidden-pair-idea =
    Dois dígitos só cabem nas mesmas duas células de uma unidade. A unidade precisa de ambos, logo eles ocupam essas duas
    células. Não sobra espaço para mais nada: elimine delas todos os outros candidatos.

    Quando isso deixa outro dígito com um só lugar na unidade, a dica fala em par oculto direto.
lesson-hidden-pair-tip =
    Em uma unidade, encontre os dígitos que têm exatamente dois lugares e compare esses lugares. Dois dígitos que aparecem
    ambos na mesma linha e na mesma coluna, fora de um bloco, costumam deixar um par oculto dentro dele.

lesson-naked-triple-title = Trio nu
lesson-naked-triple-summary = Três células de uma unidade têm, juntas, só três candidatos.
lesson-naked-triple-idea =
    Três células de uma unidade têm, juntas, só três candidatos diferentes. Como precisam de três dígitos diferentes, usam
    os três, e você pode eliminá-los do resto da unidade.

    Nenhuma célula precisa ter os três. Células com 1 e 2, com 2 e 3, e com 1 e 3 também formam um trio.
lesson-naked-triple-tip =
    Observe só as células com dois ou três candidatos. Escolha duas que tenham, juntas, três dígitos e procure na mesma
    unidade uma terceira que não acrescente nenhum dígito novo.

lesson-hidden-triple-title = Trio oculto
lesson-hidden-triple-summary = Três dígitos têm, juntos, só três lugares em uma unidade.
lesson-hidden-triple-idea =
    Três dígitos só cabem nas mesmas três células de uma unidade. Eles ocupam essas três células, e você pode eliminar
    delas todos os outros candidatos. Um dígito não precisa ser candidato nas três.

    Quando isso deixa outro dígito com um só lugar na unidade, a dica fala em trio oculto direto.
lesson-hidden-triple-tip =
    Escolha uma unidade com muitas células vazias e liste os dígitos que têm dois ou três lugares nela. Procure três cujos
    lugares cubram apenas três células.

lesson-x-wing-title = X-Wing
lesson-x-wing-summary = Duas linhas prendem um dígito às mesmas duas colunas.
lesson-x-wing-idea =
    Um dígito tem só dois lugares em cada uma de duas linhas, e esses lugares ficam nas mesmas duas colunas. As quatro
    células são os cantos de um retângulo.

    Cada linha precisa do dígito, e as duas não podem tê-lo na mesma coluna. Logo, ele ocupa dois cantos opostos, um em
    cada coluna, e você pode eliminá-lo de todas as outras células dessas colunas. O mesmo vale trocando linhas por colunas.
lesson-x-wing-tip =
    Destaque os candidatos de um dígito. Encontre as linhas em que ele tem exatamente dois lugares e veja se duas delas se
    alinham. Depois tente as colunas.

lesson-skyscraper-title = Arranha-céu
lesson-skyscraper-summary = Como um X-Wing, mas com um canto desalinhado.
lesson-skyscraper-idea =
    Quando um dígito tem só dois lugares em uma unidade, eles formam uma ligação forte: se um não tem o dígito, o outro
    tem.

    Um arranha-céu são duas ligações fortes do mesmo dígito, em duas colunas ou em duas linhas. Uma ponta de cada, a base,
    fica na mesma fila transversal. As outras duas pontas são os topos.

    Se um topo não tem o dígito, a sua base tem. Então a outra base não tem, logo o outro topo tem. Pelo menos um topo tem
    o dígito, por isso elimine-o de todas as células que veem os dois topos.
lesson-skyscraper-tip =
    Procure como se fosse um X-Wing e aproveite os que falham por pouco: duas filas cujos lugares coincidem em uma só ponta.
    Os candidatos a eliminar ficam nos blocos dos dois topos.

lesson-two-string-kite-title = Pipa de dois fios
lesson-two-string-kite-summary = Ligações fortes em uma linha e em uma coluna se encontram em um bloco.
lesson-two-string-kite-idea =
    Um dígito tem uma ligação forte em uma linha e outra em uma coluna: são os dois fios da pipa, ou papagaio. Uma ponta de
    cada fica no mesmo bloco, em duas células diferentes. O bloco só pode ter o dígito uma vez, logo pelo menos uma das
    pontas distantes o tem. Elimine o dígito da célula que vê as duas pontas distantes.

    Quaisquer duas ligações fortes de um dígito funcionam assim, se uma ponta de uma vê uma ponta da outra. Quando não são
    arranha-céu nem pipa, recebem o nome de Turbot Fish. Na versão com grupos, uma ponta são duas ou três células no mesmo
    bloco e na mesma fila.
lesson-two-string-kite-tip =
    Destaque um dígito e encontre uma linha e uma coluna que tenham dois lugares para ele cada. Se elas têm pontas no mesmo
    bloco, veja onde a linha de uma ponta distante cruza a coluna da outra.

lesson-xy-wing-title = XY-Wing
lesson-xy-wing-summary = Seja qual for o valor de uma célula, ela força o mesmo dígito por perto.
lesson-xy-wing-idea =
    Três células têm dois candidatos cada. A do meio, o pivô, é X ou Y, e as letras representam dígitos quaisquer. Ela vê
    as outras duas, as pinças: uma é X ou Z, e a outra, Y ou Z.

    Se o pivô é X, a primeira pinça é Z. Se é Y, a segunda é Z. Nos dois casos, pelo menos uma pinça é Z, por isso elimine
    Z de todas as células que veem as duas pinças.
lesson-xy-wing-tip =
    Destaque as células com dois candidatos. Teste cada uma como pivô: entre as células que ela vê, procure duas que tenham
    cada uma um dígito diferente em comum com ela, e o mesmo terceiro dígito.

lesson-unique-rectangle-title = Retângulo único
lesson-unique-rectangle-summary = Evite quatro células que poderiam trocar dois dígitos entre si.
lesson-unique-rectangle-idea =
    Considere quatro células vazias em duas linhas, duas colunas e apenas dois blocos. Se elas ficassem só com dois dígitos,
    você poderia trocá-los e obter uma segunda solução. Um sudoku só tem uma, logo algum canto tem de ter outro dígito.

    No tipo 1, três cantos têm só os mesmos dois candidatos, logo o quarto não pode ser nenhum deles. Nos tipos 2 e 5, os
    cantos têm, juntos, um só dígito extra, que sai de qualquer célula que veja todos os seus lugares ali. No tipo 3, os
    dígitos extras de dois cantos funcionam como uma célula de um par ou trio nu. Nos tipos 4 e 6, ligações fortes de um
    dos dois dígitos mostram quais candidatos forçariam a troca.

    Um ciclo único é a mesma ideia com seis células ou mais. Nenhum dos dois é seguro em um tipo de sudoku com mais regras,
    que poderiam proibir a troca.
lesson-unique-rectangle-tip =
    Parta de um par nu em uma fila. Procure, nas duas filas transversais, mais duas células que tenham ambos os dígitos, e
    confira se as quatro ficam em apenas dois blocos.

lesson-bivalue-universal-grave-title = Túmulo universal bivalor (BUG)
lesson-bivalue-universal-grave-summary = Todas as células vazias têm dois candidatos, menos uma.
lesson-bivalue-universal-grave-idea =
    Uma célula bivalor é a que tem dois candidatos. Imagine que todas as células vazias sejam assim e que cada candidato
    apareça exatamente duas vezes em cada uma das suas unidades. Um tabuleiro desses, o túmulo ou BUG, nunca tem exatamente
    uma solução, logo o seu sudoku não pode chegar a ele.

    Se uma só célula com três candidatos é tudo o que separa o tabuleiro do túmulo, ela tem de ficar com o seu dígito
    extra: o que aparece três vezes nas suas unidades. Se várias células têm dígitos extras, pelo menos um deles é
    verdadeiro, e você pode eliminar o que todos eles descartariam.
lesson-bivalue-universal-grave-tip =
    Perto do fim do jogo, destaque as células com dois candidatos. Se só uma célula vazia ficar sem destaque, conte quantas
    vezes cada candidato dela aparece na sua linha.

lesson-remote-pair-title = Par remoto
lesson-remote-pair-summary = Os mesmos dois dígitos se alternam por um caminho de células.
lesson-remote-pair-idea =
    Várias células têm os mesmos dois candidatos, e mais nenhum, e cada uma vê a seguinte. Se a primeira tem um dígito, a
    segunda tem o outro, a terceira volta a ter o primeiro, e assim por diante.

    Em um caminho de quatro células, ou de qualquer número par maior, as duas pontas têm dígitos diferentes. Elas funcionam
    como um par nu à distância: elimine os dois dígitos de todas as células que veem as duas pontas.
lesson-remote-pair-tip =
    Quando o mesmo par aparece quatro vezes ou mais, vá de uma célula à seguinte contando ímpar, par, ímpar, par. Procure
    uma célula que veja uma ímpar e uma par.

lesson-w-wing-title = W-Wing
lesson-w-wing-summary = Duas células com o mesmo par são unidas por uma ligação forte.
lesson-w-wing-idea =
    Duas células que não se veem têm ambas só os candidatos X e Y. Em outro lugar, X tem uma ligação forte. Uma das pontas
    vê a primeira célula, e a outra vê a segunda.

    Suponha que a primeira célula não seja Y: ela é X. Então a ponta que ela vê não é X, e a outra ponta tem de ser. Isso
    tira o X da segunda célula, que fica com Y. Logo, pelo menos uma das duas células é Y, e você pode eliminar Y de todas
    as células que veem ambas.
lesson-w-wing-tip =
    Encontre duas células com o mesmo par e confira se alguma célula que vê ambas tem um dos dígitos delas. Depois destaque
    o outro dígito e procure uma ligação forte em que cada ponta veja uma das duas células.

lesson-xyz-wing-title = XYZ-Wing
lesson-xyz-wing-summary = Um XY-Wing cujo pivô também tem o terceiro dígito.
lesson-xyz-wing-idea =
    O pivô tem três candidatos: X, Y e Z. Ele vê uma pinça que é X ou Z, e outra que é Y ou Z.

    Se o pivô é X ou Y, uma das pinças é Z. Caso contrário, o próprio pivô é Z. Logo, uma das três células é Z, e você pode
    eliminar Z de todas as células que veem as três.
lesson-xyz-wing-tip =
    Parta de uma célula com três candidatos. Procure uma pinça no bloco dela, e a outra fora do bloco, na mesma linha ou
    coluna. Só as outras duas células que estão nesse bloco e também nessa fila podem perder o Z.

lesson-swordfish-title = Swordfish
lesson-swordfish-summary = Três linhas prendem um dígito às mesmas três colunas.
lesson-swordfish-idea =
    Em três linhas, todos os lugares de um dígito ficam nas mesmas três colunas. Cada linha precisa do dígito em uma coluna
    diferente, logo, juntas, elas o fornecem às três colunas. Elimine o dígito das outras células dessas colunas.

    Uma linha pode ter dois dos três lugares ou todos, e linhas e colunas podem trocar de papel. Padrões assim são chamados
    de peixes: um X-Wing tem duas filas, um Swordfish, três, e um Jellyfish, quatro.
lesson-swordfish-tip =
    Destaque um dígito e liste as colunas de cada linha em que ele tem dois ou três lugares. Procure três linhas que citem
    só três colunas, como você faria com um trio nu.

lesson-naked-quad-title = Quartetos nus e ocultos
lesson-naked-quad-summary = Quatro células e quatro dígitos pertencem uns aos outros.
lesson-naked-quad-idea =
    Em um quarteto nu, quatro células de uma unidade têm, juntas, só quatro candidatos. Elas usam todos esses dígitos, e
    você pode eliminá-los do resto da unidade.

    Em um quarteto oculto, quatro dígitos têm, juntos, só quatro lugares em uma unidade. Eles ocupam essas células, e você
    pode eliminar das quatro todos os outros candidatos.
lesson-naked-quad-tip =
    Tente só as unidades com oito ou nove células vazias. Com menos, as células restantes formam um único, um par ou um
    trio que elimina os mesmos candidatos.

lesson-finned-x-wing-title = Peixes com barbatana
lesson-finned-x-wing-summary = Um peixe com candidatos a mais em um bloco.
lesson-finned-x-wing-idea =
    Um X-Wing com barbatana seria um X-Wing, mas uma das suas duas filas tem um ou dois lugares a mais para o dígito, no
    bloco de um dos cantos. Esses lugares são a barbatana.

    Ou a barbatana tem o dígito, ou não tem e o X-Wing vale. Logo, um candidato pode sair se os dois casos o eliminam: o
    X-Wing o eliminaria, e ele vê a barbatana inteira.

    Isso funciona mesmo quando o canto ao lado da barbatana não tem o candidato, caso que se chama sashimi. O Swordfish e o
    Jellyfish com barbatana são a mesma coisa, com três e com quatro filas.
lesson-finned-x-wing-tip =
    Quando um candidato solto estraga um peixe, veja se ele está no mesmo bloco que um dos cantos. Tudo o que você pode
    eliminar fica nesse bloco.

lesson-empty-rectangle-title = Retângulo vazio
lesson-empty-rectangle-summary = Um bloco faz uma ligação forte dobrar a esquina.
lesson-empty-rectangle-idea =
    Todos os lugares de um dígito em um bloco ficam em uma linha e uma coluna, como uma cruz, um L ou um T. As quatro
    células fora dessas filas são o retângulo vazio. O bloco tem de ter o dígito nessa linha ou nessa coluna.

    Agora considere uma ligação forte fora do bloco, com a ponta próxima em uma dessas duas filas. Se a ponta distante não
    tem o dígito, a próxima tem, e o bloco tem de tê-lo na outra fila. Por isso, elimine o dígito da célula dessa outra
    fila que vê a ponta distante, fora do bloco.
lesson-empty-rectangle-tip =
    Destaque um dígito e encontre um bloco cujos candidatos caibam em uma linha e uma coluna. Siga cada uma dessas filas
    para fora do bloco, até encontrar a ponta de uma ligação forte.

lesson-simple-colouring-title = Coloração simples
lesson-simple-colouring-summary = Pinte com duas cores as ligações fortes de um dígito.
lesson-simple-colouring-idea =
    Escolha um dígito e dê cores diferentes às duas pontas de uma das suas ligações fortes. Continue por todas as ligações
    fortes que tocam uma célula pintada, sempre trocando de cor. Agora, todas as células de uma cor têm o dígito, e nenhuma
    da outra cor tem.

    Uma célula que vê as duas cores não pode ter o dígito. E se duas células da mesma cor se veem, essa é a cor falsa:
    elimine o dígito de todas as células dela.
lesson-simple-colouring-tip =
    Escolha um dígito que tenha exatamente dois lugares em muitas unidades e use as cores do jogo. Passe só por ligações
    fortes: uma unidade com três lugares não transmite cor.

lesson-hidden-rectangle-title = Retângulo oculto
lesson-hidden-rectangle-summary = Um retângulo único debaixo de muitos outros candidatos.
lesson-hidden-rectangle-idea =
    Quatro células em duas linhas, duas colunas e dois blocos têm, todas elas, os candidatos X e Y, e um canto não tem mais nenhum.
    Observe o canto oposto. Suponha que a linha e a coluna dele não tenham lugar para X fora do retângulo.

    Se esse canto fosse Y, os dois cantos vizinhos seriam X, e o primeiro seria Y. Esses quatro dígitos poderiam ser
    trocados, dando uma segunda solução, por isso elimine Y desse canto oposto. Isso vale mesmo que um canto vizinho já
    tenha perdido o Y.

    Um retângulo evitável tem cantos que você já preencheu. Desde que nenhum seja um dígito inicial, eles ainda poderiam ser
    trocados, logo os outros não podem completar o padrão.
lesson-hidden-rectangle-tip =
    Parta de uma célula com dois candidatos e encontre um retângulo que tenha ambos em todos os cantos. A partir do canto
    oposto, procure duas ligações fortes do mesmo dígito.

lesson-x-chain-title = Cadeia X
lesson-x-chain-summary = Siga um dígito por ligações fortes e fracas, alternadamente.
lesson-x-chain-idea =
    Uma ligação forte diz: se este candidato é falso, aquele é verdadeiro. Uma ligação fraca diz: se este é verdadeiro,
    aquele é falso. Quaisquer dois lugares de um dígito que se veem têm uma ligação fraca.

    Uma cadeia X segue um dígito por ligações fortes e fracas, alternadamente, com uma ligação forte em cada ponta. Se a
    primeira célula não tem o dígito, a última tem. Por isso, elimine o dígito de todas as células que veem as duas pontas.
    Um arranha-céu é uma cadeia X de três ligações.

    Se as pontas se veem, a cadeia se fecha em um ciclo X. Então toda ligação fraca tem o dígito em uma das suas pontas, e
    qualquer outra célula que veja ambas o perde.
lesson-x-chain-tip =
    Destaque um dígito e encontre primeiro todas as suas ligações fortes. Depois una aquelas cujas pontas se veem. Uma
    ligação forte pode servir de fraca, mas nunca o contrário.

lesson-xy-chain-title = Cadeia XY
lesson-xy-chain-summary = Células com dois candidatos caem como dominós.
lesson-xy-chain-idea =
    Uma célula com dois candidatos tem uma ligação forte dentro de si: se não é um, é o outro. Uma cadeia XY é um caminho de
    células assim, em que cada uma vê a seguinte e tem um dígito em comum com ela.

    Suponha que a primeira célula não seja Z. Ela fica com o outro dígito, o que força a célula seguinte, e assim por diante.
    Se isso fizer a última célula ser Z, uma ponta ou a outra é Z. Elimine Z de todas as células que veem as duas pontas.

    Se as pontas se veem, a cadeia se fecha em um ciclo XY. Então o dígito que une cada duas vizinhas está em uma delas, e
    qualquer outra célula que veja ambas o perde.
lesson-xy-chain-tip =
    Destaque as células com dois candidatos. Comece em uma e siga o que ela força, até chegar ao dígito que você deixou de
    fora no início.

lesson-wxyz-wing-title = WXYZ-Wing
lesson-wxyz-wing-summary = Um wing de quatro células e quatro dígitos.
lesson-wxyz-wing-idea =
    Três células de uma unidade têm, juntas, quatro candidatos. Se perdessem qualquer um desses dígitos, seriam um trio nu e
    precisariam dos outros três.

    Uma quarta célula tem só dois desses dígitos, X e Z, e vê todos os X das três células. Ou ela é Z, ou é X e as três
    células precisam de Z. Elimine Z de todas as células que veem todos os lugares de Z nas quatro.

    Um VWXYZ-Wing é o mesmo com cinco células e cinco dígitos, e um UVWXYZ-Wing, com seis.
lesson-wxyz-wing-tip =
    Quando três células não são um trio nu por causa de um só dígito, procure em volta delas uma célula com apenas dois
    candidatos, ambos entre esses quatro dígitos.

lesson-sue-de-coq-title = Sue de Coq
lesson-sue-de-coq-summary = Um bloco e uma fila repartem os dígitos do seu cruzamento.
lesson-sue-de-coq-idea =
    Onde um bloco cruza uma fila, escolha duas ou três células que tenham pelo menos dois candidatos a mais do que células.
    Junte uma ou mais células do resto da fila, e uma ou mais do resto do bloco. As células da fila não podem ter nenhum
    dígito em comum com as do bloco.

    Se isso der tantas células quantos dígitos, todos os dígitos são usados, pois nenhum pode aparecer duas vezes entre elas.
    Elimine do resto da fila os dígitos das células da fila, e do resto do bloco os das células do bloco. Um dígito que só
    o cruzamento tem pode sair de ambos.
lesson-sue-de-coq-tip =
    Encontre uma célula com dois candidatos em uma fila, e uma com outros dois em um bloco que a fila cruza. Veja se o
    cruzamento é feito sobretudo desses quatro dígitos. Se ele tiver um dígito a mais, junte uma célula que o tenha.

lesson-als-xz-title = Conjuntos quase fechados
lesson-als-xz-summary = Grupos de células com um dígito a mais trabalham juntos.
lesson-als-xz-idea =
    Um conjunto quase fechado, ou ALS na sigla em inglês, é um grupo de células de uma unidade com um candidato a mais do
    que células. Se perder um dígito, precisa de todos os outros. O menor deles é uma célula com dois candidatos.

    No ALS-XZ, dois conjuntos desses têm X e Z, e cada X de um vê cada X do outro. No máximo um conjunto pode ficar com X,
    logo pelo menos um precisa de Z. Elimine Z de todas as células que veem todos os lugares de Z em ambos.

    Um ALS-XY-Wing é um XY-Wing com um conjunto no lugar de cada célula. A exclusão por par alinhado e a exclusão por trio
    alinhado chegam lá pelo outro lado: liste as formas de preencher duas ou três células, descarte as que deixariam outra
    célula sem candidatos e elimine qualquer candidato que nenhuma forma use.
lesson-als-xz-tip =
    Comece com conjuntos pequenos em duas unidades que se cruzam. Encontre primeiro o X: os lugares dele nos dois conjuntos
    têm de ficar todos na mesma unidade. Depois teste como Z cada um dos outros dígitos em comum.

lesson-alternating-chain-title = Cadeias alternadas
lesson-alternating-chain-summary = Misture todos os tipos de ligação em uma só cadeia.
lesson-alternating-chain-idea =
    Uma cadeia de inferência alternada, ou AIC na sigla em inglês, alterna ligações fortes e fracas e pode mudar de dígito
    pelo caminho. Uma ligação forte une os dois únicos lugares de um dígito em uma unidade, ou os dois únicos candidatos de
    uma célula. Uma ligação fraca une quaisquer dois candidatos que não podem ser ambos verdadeiros: o mesmo dígito em
    células que se veem, ou dois dígitos na mesma célula.

    Com uma ligação forte em cada ponta, pelo menos uma ponta é verdadeira. Elimine qualquer candidato que tenha ligação
    fraca com as duas pontas.

    Se as pontas têm uma ligação fraca entre si, a cadeia é um ciclo contínuo. Então toda ligação fraca dele tem uma ponta
    verdadeira, e cada uma pode eliminar candidatos da mesma maneira.
lesson-alternating-chain-tip =
    Suponha que um candidato com ligação forte seja falso e vá seguindo: falso, verdadeiro, falso, verdadeiro. A cada
    verdadeiro, veja se ele e o candidato de partida descartam algo em comum.

lesson-cell-forcing-chain-title = Cadeias forçadas
lesson-cell-forcing-chain-summary = Teste todos os casos e fique com o que vale em todos.
lesson-cell-forcing-chain-idea =
    Um dos candidatos de uma célula tem de ser verdadeiro. Suponha um de cada vez e siga o que ele força. O que acontece em
    todos os casos é certo: isso é uma cadeia forçada de célula. Uma cadeia forçada de unidade faz o mesmo com os lugares
    de um dígito em uma unidade.

    Uma suposição também pode se contradizer. O Nishio supõe um candidato e segue só esse dígito, até que alguma unidade
    fique sem lugar para ele. Uma cadeia forçada dinâmica segue todos os dígitos e aproveita tudo o que descobriu pelo
    caminho.

    Alguns poucos sudokus resistem até a isso. A dica encontra então um dígito por busca, ou seja, por tentativa e erro, e
    avisa que foi assim.
lesson-cell-forcing-chain-tip =
    Deixe isto por último. Escolha uma célula com poucos candidatos, em que cada um force algo de imediato, e dê a cada caso
    a sua própria cor.

lesson-killer-title = Killer
lesson-killer-summary = Cada gaiola tracejada tem a sua soma.
lesson-killer-idea =
    Valem as regras de sempre, e o tabuleiro é dividido em gaiolas tracejadas. A soma dos dígitos de uma gaiola é o número
    pequeno no seu canto, e nenhum dígito se repete dentro dela.

    Uma soma muito baixa ou muito alta tem poucas combinações. Duas células que somam 3 são 1 e 2, e duas que somam 17 são 8
    e 9. Três células que somam 7 são 1, 2 e 4. A última célula de uma gaiola se descobre por subtração.

    Um dígito que está em todas as combinações de uma gaiola é um dígito obrigatório, e precisa de um lugar nela. E um
    candidato sai se os candidatos das outras células não conseguem formar com ele a soma exata.

    Cada unidade de um tabuleiro 9×9 soma 45. Se gaiolas inteiras cobrem toda a unidade, menos uma célula, essa célula vale a
    diferença. Se cobrem a unidade e mais uma célula, essa célula vale o excesso. São as chamadas internas e externas
    (innies e outies).
lesson-killer-tip =
    Comece pelas gaiolas menores e pelas somas mais extremas. Selecione uma gaiola, e o jogo lista as suas combinações.

lesson-jigsaw-title = Irregular
lesson-jigsaw-summary = Regiões irregulares tomam o lugar dos blocos.
lesson-jigsaw-idea =
    Cada linha, cada coluna e cada região de contorno grosso tem todos os dígitos uma vez. Não há blocos. As regiões são
    unidades, por isso únicos, apontamentos e pares funcionam nelas como sempre.

    Compare algumas linhas ou colunas vizinhas com o mesmo número de regiões que quase as cobrem. Os dois grupos têm os
    mesmos dígitos. Logo, as células das regiões que ficam de fora têm os mesmos dígitos que as células das linhas que ficam
    descobertas. São as chamadas sobras.
lesson-jigsaw-tip =
    Procure uma região que fique quase toda em uma fila. Um dígito em outra parte dessa fila descarta quase toda a região de
    uma só vez.

lesson-diagonal-title = Diagonal
lesson-diagonal-summary = As duas diagonais longas têm todos os dígitos uma vez.
lesson-diagonal-idea =
    Valem as regras de sempre, e cada uma das duas diagonais marcadas também tem todos os dígitos uma vez.

    Uma diagonal é mais uma unidade. Um dígito nela descarta o resto da diagonal, e um dígito com um só lugar nela é um
    único oculto. Em um tabuleiro 9×9, a célula central está nas duas diagonais, por isso vê mais células do que qualquer
    outra.
lesson-diagonal-tip =
    Comece pelo bloco central e pelos blocos dos cantos. Se os lugares de um dígito em um bloco ficam todos em uma diagonal,
    eles apontam ao longo dela.

lesson-windoku-title = Windoku
lesson-windoku-summary = Quatro janelas sombreadas são blocos extras.
lesson-windoku-idea =
    Valem as regras de sempre, e cada uma das quatro janelas 3×3 sombreadas também tem todos os dígitos uma vez.

    Uma janela é mais uma unidade, que as dicas chamam de região extra, e se sobrepõe a quatro blocos. Procure únicos ocultos
    nela como faria em um bloco. Um dígito em uma janela também descarta as células dela que ficam nos outros três blocos.
lesson-windoku-tip =
    Para cada dígito, percorra as quatro janelas depois dos nove blocos. Uma célula de janela vê mais do que as outras, por
    isso confira também se ela é um único nu.

lesson-anti-knight-title = Anticavalo
lesson-anti-knight-summary = Dígitos iguais nunca ficam a um salto de cavalo.
lesson-anti-knight-idea =
    Valem as regras de sempre, e duas células separadas por um salto do cavalo do xadrez não podem ter o mesmo dígito. O
    cavalo anda duas células por uma linha ou coluna e depois uma para o lado.

    Assim, uma célula vê até oito outras por salto de cavalo, e nada no desenho lembra isso. Quando restam dois ou três
    lugares para um dígito em uma unidade, confira se algum deles fica a um salto de cavalo do mesmo dígito, o que o descarta.
lesson-anti-knight-tip =
    Um dígito na borda do seu bloco alcança o bloco vizinho. Depois de colocar um, percorra todos os seus saltos de cavalo.

lesson-odd-even-title = Par e ímpar
lesson-odd-even-summary = Os círculos são ímpares, e os quadrados, pares.
lesson-odd-even-idea =
    Valem as regras de sempre. Um círculo cinza marca uma célula com dígito ímpar, e um quadrado cinza, uma com dígito par.
    Uma célula sem marca pode ter qualquer um dos dois.

    Ao procurar o lugar de um dígito ímpar, ignore os quadrados; para um par, ignore os círculos. Um quadrado só pode ser 2,
    4, 6 ou 8, logo um que veja três desses dígitos é um único nu.
lesson-odd-even-tip =
    Comece pelos quadrados, já que há menos dígitos pares. Quando os quatro pares de uma unidade estão colocados ou reservados
    aos seus quadrados, todas as outras células dela são ímpares.

lesson-thermo-title = Termômetro
lesson-thermo-summary = Os dígitos crescem a partir do bulbo de cada termômetro.
lesson-thermo-idea =
    Valem as regras de sempre. Ao longo de um termômetro, cada dígito é maior que o anterior, a partir do bulbo redondo.
    Eles podem subir mais de um de cada vez.

    Conte subindo a partir do bulbo para saber o mínimo de cada célula, e descendo a partir da ponta para saber o máximo. Em
    um termômetro de sete células, o bulbo é no máximo 3, e a ponta, no mínimo 7. Um dígito no caminho limita os dois lados:
    entre um 4 e um 6, só pode haver um 5.
lesson-thermo-tip =
    Comece pelos termômetros mais longos. Veja onde cabem o 1 e o 9 de cada unidade: em um termômetro, o 1 só cabe no bulbo,
    e o 9, só na ponta.

lesson-arrow-title = Seta
lesson-arrow-summary = A soma dos dígitos de uma seta fica no seu círculo.
lesson-arrow-idea =
    Valem as regras de sempre. A soma dos dígitos ao longo de uma seta é o dígito do seu círculo. Eles podem se repetir, se
    as suas células não se veem.

    Observe os limites da soma. O círculo é no máximo 9, o que mantém baixos os dígitos da seta. Três células que se veem
    entre si somam pelo menos 1 + 2 + 3, logo o círculo é 6 ou mais, e nenhuma delas passa de 6. Quando só resta uma célula
    vazia entre a seta e o círculo, some ou subtraia para preenchê-la.
lesson-arrow-tip =
    Calcule a menor soma possível de cada seta. Depois coloque os dígitos altos: uma seta de duas células ou mais não tem 9
    na haste, nem 1 no círculo.

lesson-kropki-title = Kropki
lesson-kropki-summary = Ponto branco é diferença de um, e ponto preto é o dobro.
lesson-kropki-idea =
    Valem as regras de sempre. Dígitos ligados por um ponto branco diferem em 1. Dos dígitos ligados por um ponto preto, um é
    o dobro do outro. Nos sudokus criados aqui, nem todos os pontos possíveis aparecem, por isso uma borda sem ponto não diz
    nada.

    Um ponto preto liga 1 e 2, 2 e 4, 3 e 6, ou 4 e 8, logo nunca toca um 5, 7 ou 9. Qualquer dígito tem no máximo dois
    parceiros do outro lado de um ponto. Em um ponto branco, o 1 pede um 2, e o 9 pede um 8.
lesson-kropki-tip =
    Comece pelos pontos que tocam um dígito. Depois procure três células de uma unidade ligadas por dois pontos pretos: elas
    são 1, 2 e 4, ou 2, 4 e 8.

lesson-xv-title = XV
lesson-xv-summary = Um X soma 10, e um V soma 5.
lesson-xv-idea =
    Valem as regras de sempre. Dígitos ligados por um X somam 10, e dígitos ligados por um V somam 5. Nos sudokus criados
    aqui, todos os X e V aparecem, por isso duas células sem marca entre elas não somam 5 nem 10.

    Um V liga 1 e 4, ou 2 e 3. Um X liga 1 e 9, 2 e 8, 3 e 7, ou 4 e 6. Assim, um dígito em qualquer das marcas revela o
    outro, e um 5 nunca toca uma marca.
lesson-xv-tip =
    Preencha primeiro os parceiros dos dígitos iniciais. Depois use as bordas sem marca: ao lado de um 3, sem marca no meio,
    não há 2 nem 7.

lesson-whispers-title = Sussurros alemães
lesson-whispers-summary = Vizinhos em uma linha verde diferem em pelo menos 5.
lesson-whispers-idea =
    Valem as regras de sempre. Em um tabuleiro 9×9, dígitos seguidos em uma linha verde de sussurro diferem em pelo menos
    5. Em um tabuleiro menor, a diferença é menor, e vem indicada nas regras.

    Nenhum dígito fica tão longe do 5, por isso o 5 nunca está em uma linha dessas. Os outros são baixos, de 1 a 4, ou altos,
    de 6 a 9, e altos e baixos se alternam ao longo dela. O 4 só pode ficar ao lado do 9, e o 6, só ao lado do 1.
lesson-whispers-tip =
    Um só dígito revela quais células de toda a linha verde são baixas e quais são altas, então pinte-as. Um 4 ou um 6 não
    pode ficar entre duas células que se veem.

lesson-renban-title = Renban
lesson-renban-summary = Uma linha roxa tem dígitos consecutivos, em qualquer ordem.
lesson-renban-idea =
    Valem as regras de sempre. Uma linha renban, roxa, tem dígitos consecutivos em qualquer ordem, sem repetição. Uma linha
    de quatro células poderia ser 5, 3, 6, 4.

    Um dígito mantém os outros por perto: em uma linha de três células, eles diferem dele em no máximo 2. Um 1 ou um 9 decide
    a série inteira. E se uma linha tem dois dígitos com um intervalo entre eles, tem de ter todos os dígitos desse intervalo.
lesson-renban-tip =
    Liste as séries possíveis para uma linha renban e veja que dígitos estão em todas. Uma linha de cinco células ou mais
    sempre tem um 5.

lesson-sandwich-title = Sanduíche
lesson-sandwich-summary = Uma pista soma os dígitos entre o 1 e o 9.
lesson-sandwich-idea =
    Valem as regras de sempre. Um número fora do tabuleiro é a soma dos dígitos que ficam entre o 1 e o 9 nessa linha ou
    coluna. O 1 e o 9 são os pães: vêm em qualquer ordem e não entram na conta, que é só do recheio. Em um tabuleiro menor,
    o dígito mais alto faz o papel do 9.

    A soma diz a que distância os pães podem ficar. Com 0, ficam lado a lado; com 2, 3 ou 4, há uma célula entre eles. Com
    35, ficam nas duas pontas. Quando restam poucas formas de cumprir uma pista, liste-as: o candidato que não está em
    nenhuma delas sai.
lesson-sandwich-tip =
    Encontre primeiro os pães, começando pelas maiores somas e pelas filas que já têm um 1 ou um 9. Pinte as células que não
    podem ser nenhum dos dois.
