names =
    .boxes = Sudoku
    .regions = Irregular
    .patches = Regiões
    .boxless = Sem blocos
    .rising_diagonal = Diagonal ascendente
    .falling_diagonal = Diagonal descendente
    .disjoint_groups = Grupos disjuntos
    .extra_region = Região extra
    .anti_knight = Anticavalo
    .anti_king = Antirrei
    .odd = Célula ímpar
    .even = Célula par
    .candidates = Lista de dígitos
    .maximum = Máximo
    .minimum = Mínimo
    .clone = Clone
    .quadruple = Quádruplo
    .difference = Ponto branco
    .ratio = Ponto preto
    .xv = X e V
    .nonconsecutive = Não consecutivos
    .negative_ratio = Todos os pontos pretos indicados
    .negative_xv = Todos os X e V indicados
    .cage = Gaiola
    .arrow = Seta
    .double_arrow = Seta dupla
    .region_sum = Linha de soma por região
    .zipper = Linha zíper
    .thermometer = Termômetro
    .slow_thermometer = Termômetro lento
    .palindrome = Palíndromo
    .whisper = Linha de sussurro
    .renban = Linha renban
    .nabner = Linha nabner
    .between = Linha de intervalo
    .lockout = Linha de exclusão
    .entropic = Linha entrópica
    .modular = Linha modular
    .little_killer = Little killer
    .sandwich = Sanduíche
    .x_sum = Soma X
    .skyscraper = Arranha-céus
    .column_indexer = Índice de coluna
    .row_indexer = Índice de linha
    .box_indexer = Índice de bloco
all-digits =
    { $size ->
        [4] 1, 2, 3 e 4
       *[other] os dígitos de 1 a { $size }
    }
box =
    { $boxed ->
        [yes] bloco
       *[no] região
    }
multiple =
    { $ratio ->
        [2] o dobro
        [3] o triplo
       *[other] { $ratio } vezes o valor
    }
xv-sum =
    { $sum ->
        [5] Os dígitos dos dois lados de um V somam 5.
        [10] Os dígitos dos dois lados de um X somam 10.
       *[other] Os dígitos dos dois lados de um { $sum } pequeno somam { $sum }.
    }
says =
    .boxes = Coloque { all-digits } em cada linha, coluna e bloco.
    .regions = Coloque { all-digits } em cada linha, coluna e região de contorno grosso.
    .patches = Coloque { all-digits } em cada linha e coluna, sem repetir dentro de um contorno grosso.
    .boxless = Coloque { all-digits } em cada linha e coluna.
    .rising_diagonal = Nenhum dígito se repete na diagonal que vai do canto inferior esquerdo ao superior direito.
    .falling_diagonal = Nenhum dígito se repete na diagonal que vai do canto superior esquerdo ao inferior direito.
    .disjoint_groups = Um dígito ocupa uma posição diferente em cada { box }.
    .extra_region =
        { $areFull ->
            [yes] Cada região sombreada também contém { all-digits }.
           *[no] Nenhum dígito se repete em uma região sombreada.
        }
    .anti_knight = Células a um salto de cavalo, duas em uma direção e uma para o lado, nunca têm o mesmo dígito.
    .anti_king = Células que se tocam, mesmo que só pelo canto, nunca têm o mesmo dígito.
    .odd = Um círculo cinza contém um dígito ímpar: { $digits }.
    .even = Um quadrado cinza contém um dígito par: { $digits }.
    .candidates = Uma célula com dígitos pequenos impressos contém um deles.
    .maximum = Uma célula com setas para fora é maior que cada vizinha para a qual elas apontam.
    .minimum = Uma célula com setas para dentro é menor que cada vizinha de onde elas vêm.
    .clone = Figuras marcadas do mesmo modo têm os mesmos dígitos nas mesmas posições.
    .quadruple = Cada dígito de um círculo aparece nas quatro células em volta dele, tantas vezes quantas estiver listado.
    .difference =
        { $values ->
            [same] A diferença entre os dígitos dos dois lados de um ponto branco é { $value }.
            [some] A diferença entre os dígitos dos dois lados de um ponto branco é o número dentro dele, ou { $usual } se não houver número.
           *[own] A diferença entre os dígitos dos dois lados de um ponto branco é o número dentro dele.
        }
    .ratio =
        { $values ->
            [same] { $value ->
                [2] Dos dois dígitos ligados por um ponto preto, um é o dobro do outro.
               *[other] Dos dois dígitos ligados por um ponto preto, um é { $value } vezes o outro.
            }
            [some] Em um ponto preto, um dígito é o outro multiplicado pelo número do ponto, ou por { $usual } se não houver número.
           *[own] Em um ponto preto, um dígito é o outro multiplicado pelo número do ponto.
        }
    .xv = Os dígitos dos dois lados de um V somam 5, e os de um X somam 10.
    .nonconsecutive =
        { $dots ->
            [white] Todos os pontos brancos estão indicados: células com um lado em comum e sem ponto nunca diferem em 1.
            [some] Células com um lado em comum e sem ponto nunca diferem em 1.
           *[none] Células com um lado em comum nunca diferem em 1.
        }
    .negative_ratio =
        { $dotted ->
            [yes] Em células com um lado em comum e sem ponto, um dígito nunca é { $multiples } do outro.
           *[no] Em células com um lado em comum, um dígito nunca é { $multiples } do outro.
        }
    .negative_xv = Células com um lado em comum e sem X nem V nunca somam 5 nem 10.
    .cage =
        { $sums ->
            [none] Nenhum dígito se repete em uma gaiola tracejada.
            [some] Os dígitos de uma gaiola tracejada nunca se repetem, e a soma deles é o número no canto, se houver.
           *[all] Os dígitos de uma gaiola tracejada nunca se repetem, e a soma deles é o número no canto.
        }
    .arrow =
        { $hasPills ->
            [yes] A soma dos dígitos de uma seta, que podem se repetir, é o número do seu círculo ou cápsula, lido para a direita ou para baixo.
           *[no] A soma dos dígitos de uma seta, que podem se repetir, é o dígito do seu círculo.
        }
    .double_arrow = Os dígitos ao longo da linha somam o mesmo que os dois círculos das pontas.
    .region_sum = Cada trecho da linha, de { box } em { box }, tem a mesma soma.
    .zipper = Os dígitos à mesma distância do meio da linha dão sempre a mesma soma: o dígito do meio, se houver.
    .thermometer = Os dígitos crescem do bulbo até a ponta, em saltos de qualquer tamanho.
    .slow_thermometer = Os dígitos crescem ou se mantêm do bulbo até a ponta.
    .palindrome = Os dígitos ao longo da linha têm a mesma leitura nos dois sentidos.
    .whisper =
        { $values ->
            [same] A diferença entre dígitos vizinhos na linha é de pelo menos { $value }.
            [some] A diferença entre dígitos vizinhos na linha é pelo menos o número indicado nela, ou { $usual } se não houver número.
           *[own] A diferença entre dígitos vizinhos na linha é pelo menos o número indicado nela.
        }
    .renban = A linha contém uma série de dígitos consecutivos, sem repetição e em qualquer ordem.
    .nabner = Em toda a linha, não há dois dígitos iguais nem com diferença de 1.
    .between = Cada dígito da linha é maior que o dígito de um círculo e menor que o do outro.
    .lockout = Os dois losangos diferem em pelo menos { $gap }, e cada dígito da linha é maior que ambos ou menor que ambos.
    .entropic = Quaisquer três células seguidas da linha têm um dígito baixo ({ $low }), um médio ({ $middle }) e um alto ({ $high }).
    .modular = Quaisquer três células seguidas da linha têm um dígito de cada um destes grupos: { $groups }.
    .little_killer = Um número do lado de fora é a soma da diagonal indicada pela sua seta, na qual os dígitos podem se repetir.
    .sandwich = Um número do lado de fora é a soma dos dígitos entre o 1 e o { $size } na sua linha ou coluna.
    .x_sum = Um número do lado de fora é a soma dos dígitos mais próximos, e o primeiro deles diz quantos são.
    .skyscraper = Um número do lado de fora conta os dígitos visíveis dali: um dígito maior esconde os menores que ficam atrás dele.
    .column_indexer = Uma célula marcada na coluna 1 diz em que coluna fica o 1 da sua linha; uma na coluna 2, o 2; e assim por diante.
    .row_indexer = Uma célula marcada na linha 1 diz em que linha fica o 1 da sua coluna; uma na linha 2, o 2; e assim por diante.
    .box_indexer = Contando as células de cada { box } na ordem de leitura, a primeira, se marcada, diz qual delas tem o 1; a segunda, o 2; e assim por diante.
unknown =
    .name = Regra especial
    .sentence = Este sudoku tem uma regra mais nova do que esta página.
in-words = Alguma regra deste sudoku só aparece no texto, por isso não há dicas nem grau de dificuldade.
drawings = Este sudoku tem desenhos que nenhuma regra conhecida explica, por isso pode haver uma regra só no texto.
no-dot = Um par assim também pode aparecer sem ponto.
no-letter = Um par assim também pode aparecer sem X nem V.
title = Regras
agree = Entendi
by = de { $author }
reworded = O texto do autor muda o sentido de alguma pista, por isso siga o que ele diz.
