read-how = escreva 81 células, em uma linha ou em nove fileiras, com 0 ou um ponto nas vazias
read-long-link = peça ao autor do sudoku o link longo do f-puzzles, ou digite o sudoku à mão
link-advice = copie de novo o link inteiro
read-cells =
    { $cells ->
        [0] { $cells } células
        [one] { $cells } célula
       *[other] { $cells } células
    }
read-a-variant = um sudoku do tipo “{ $variant }”

no-puzzle = nenhum sudoku encontrado: { read-how }
binary-data =
    a linha { $line } tem dados binários, como os de uma planilha, um PDF ou uma imagem: cole as células ou salve-as como
    texto ou CSV
past-limit = a linha { $line } ultrapassa o limite de { $limit }
puzzle-length = a linha { $line } tem { read-cells }, e não 81
puzzle-length-of-size = { puzzle-length }: parece um sudoku { $side }×{ $side }
puzzle-length-of-sukaku = { puzzle-length }: parece um sukaku, que tem candidatos em vez de dígitos iniciais
row-length = a linha { $line } tem { read-cells }, e não 9
grid-length = a grade da linha { $line } tem { read-cells }, e não 81
row-count =
    a grade da linha { $line } tem { $rows ->
        [0] { $rows } fileiras
        [one] { $rows } fileira
       *[other] { $rows } fileiras
    }, e não 9
with-total = { $fault } ({ $total } células ao todo, e não 81)
not-a-cell = a linha { $line } tem { $quote }, que não é uma célula: escreva de 1 a 9, ou 0 ou um ponto nas vazias
rounded-by-spreadsheet =
    a linha { $line } tem um sudoku que uma planilha arredondou como número, e os dígitos se perderam: use o arquivo
    original ou importe essa coluna como texto
uneven-spaces = a grade da linha { $line } usa espaços nas células vazias, e eles não se alinham: escreva 0 ou um ponto em cada uma
doubtful-rows = as fileiras a partir da linha { $line } estão em conflito, e há outras junto delas: alguma pode estar ausente ou repetida
unknown-markup = a linha { $line } inicia o que parece uma grade, em uma forma de { $markup } que não pode ser lida: { read-how }
unknown-grid = a linha { $line } inicia o que parece uma grade, mas não foi possível lê-la: { read-how }
no-givens = a linha { $line } tem uma posição sem dígitos iniciais, só com dígitos ou candidatos de um jogador
lone-mask = a linha { $line } tem uma máscara de células, sem uma grade que lhe corresponda
only-nine = linha { $line }: este é um sudoku { $side }×{ $side }, e só é possível ler 9×9
only-classic = linha { $line }: este é { read-a-variant }, e só é possível ler sudoku clássico
other-size = linha { $line }: este é um sudoku { $side }×{ $side }, e só é possível ler de 4×4 a 9×9
other-form = linha { $line }: este é { read-a-variant }, e não é possível ler as suas regras neste formato
random-seed =
    a linha { $line } tem uma semente aleatória do Solo, que não contém o sudoku: cole o id do jogo, que tem `:` no lugar de `#`
lone-map = a linha { $line } tem o mapa de regiões de um sudoku irregular, sem os dígitos iniciais logo antes
short-link =
    a linha { $line } tem um link curto, que só aponta para um sudoku em outro site, e o Ninefold não acessa outros sites:
    { read-long-link }
drawing-link =
    a linha { $line } tem um link do SudokuPad que contém só a aparência de um sudoku, e não as regras: { read-long-link }
bare-link = a linha { $line } tem um link que não contém 81 células, e os links nunca são abertos
link-cut = a linha { $line } tem um link incompleto: { link-advice }
link-damaged = a linha { $line } tem um link incompleto ou danificado: { link-advice }
more-warnings = e mais { $count }

limit-puzzles = { $most } sudokus, válidos ou não, para um texto deste tamanho
limit-other-puzzles = { $most } sudokus de outros tamanhos ou regras de uma só vez, ou { $mib } MiB para as suas regras
limit-nesting = { $most } níveis de aninhamento
limit-rows = { $most } fileiras sem título nem linha vazia entre os sudokus
limit-line = { $kib } KiB por linha
limit-unended = { $mib } MiB sem quebra de linha
limit-document = { $mib } MiB para JSON ou XML
limit-preface = { $most } linhas antes do primeiro sudoku
limit-source = { $kib } KiB para o JSON de um sudoku

not-small = a linha { $line } inicia o que parece um sudoku { $side }×{ $side }, mas { $why }
small-unreadable = não é possível lê-lo como tal
small-digit = ele tem um { $digit }
small-not-a-cell = ele tem algo que não é uma célula
small-line-not-a-cell = a linha { $line } tem algo que não é uma célula
small-line-length = a linha { $line } tem { read-cells }
small-rows = ele tem { $rows } fileiras
small-unsure =
    as suas { $cells } células { $solutions ->
        [none] não têm solução
        [many] têm mais de uma solução
        [unknown] não têm uma solução que se encontre depressa
       *[unclear] não têm solução única
    }, por isso podem ser parte de um 9×9
cell-count = tem { read-cells }, e não { $due }

invalid =
    não é possível ler a linha { $line } como { $format ->
        [jigsaw] um sudoku irregular
        [killer] um killer
        [solo] um id de jogo do Solo
       *[named] { $format }
    }: { $why }
parser-says = { $quote }
json-order =
    as células estão organizadas em { $order ->
        [columns] colunas
        [boxes] blocos
       *[blocks] blocos
    }, e não em fileiras
json-stray-rules =
    as suas `rules` estão em um objeto malformado, ou em um que vem depois de outros sudokus e ocupa mais de uma linha
xml-unclosed = termina antes da tag de fechamento
xml-no-data = há um <game> sem dados
xml-no-game = há um elemento com dados que não é um <game>
xml-backup = os dados não são 81 vezes value|notes|editable|
killer-length = tem { $count } números seguidos de dois-pontos, e não 81
jigsaw-no-run = os dígitos iniciais não formam uma única sequência de { $cells } células, como as regiões
jigsaw-lengths = tem { $givens } células de dígitos iniciais e { $regions } de regiões
jigsaw-region = a região de { $cell } tem { read-cells }, e não { $due }
solo-no-size = falta o tamanho
solo-ends =
    termina antes { $part ->
        [givens] dos dígitos iniciais
        [regions] das regiões
        [cages] das gaiolas
       *[sums] das somas
    }
solo-given = tem { $number } como dígito inicial
solo-regions = as regiões não têm { $side } células cada
solo-cage = uma gaiola não tem soma, ou tem várias
solo-surplus = tem uma parte a mais
solo-letter = tem um { $quote } fora do lugar
solo-number = tem um número grande demais
solo-walls = as paredes não correspondem a um tabuleiro { $size }
fpuzzles-empty = não contém nenhum sudoku
fpuzzles-key-twice = tem a chave { $quote } duas vezes no mesmo lugar: junte as duas em uma
fpuzzles-fog = é um sudoku com névoa de guerra, que não é suportado
fpuzzles-frame =
    a grade { $side }×{ $side } é uma moldura de células sem região em volta de um sudoku { $inner }×{ $inner }, o que não é
    suportado
fpuzzles-grid = a grade não tem { $side } fileiras de { $side } células

bad-rules = a linha { $line } tem regras que não podem ser usadas: { $why }
given-misfit = o dígito inicial de { $cell } não cabe em um tabuleiro { $size }
drawing-off-board = um desenho fica mais de uma célula para fora de um tabuleiro { $size }
rules-limit =
    ultrapassa o limite de { $most } { $things ->
        [rules] regras
        [cells] células no total das regras
        [drawings] desenhos
        [points] pontos no total dos desenhos
        [labels] caracteres no total dos desenhos
        [name] caracteres para o título ou o autor
        [text] caracteres para o texto das regras
        [houses] unidades
        [constraints] pares, somas e outras restrições
       *[cases] casos no total das pistas
    }

of-puzzle = o sudoku { $fault }, o que pode ser uma regra
of-cell = { $cell } { $fault }
of-key = uma regra em `{ $key }` { $fault }
of-drawing = um desenho `{ $key }` { $fault }
of-region = a região { $number } { $fault }
of-rule = uma regra do tipo `{ $type }` { $fault }
fault-at = em { $place } { $fault }

fault-no-digit = tem { $quote }, que não é um dígito de um tabuleiro { $size }
fault-no-cell = tem { $quote }, que não é uma célula
fault-no-region = tem { $quote }, que não é uma região
fault-no-object = tem { $quote } no lugar de um objeto
fault-no-number = tem o valor { $quote }, que não é um número
fault-value = tem o valor { $quote }, e não deveria ter nenhum
fault-values = tem `value` no lugar de `values`
fault-key = tem a chave desconhecida { $quote }
fault-off-board = tem { $place }, que fica fora de um tabuleiro { $size }
fault-repeats = permite repetir dígitos
fault-lines = tem células no lugar de linhas
fault-not-between = não fica entre duas células
fault-not-outside = não aponta de fora para dentro de um tabuleiro { $size }
fault-shared = tem { $cell } em comum com outra
fault-size = tem { $cells } células, e não de 1 a { $most }
fault-direction = não pode apontar na direção indicada
fault-empty = não tem células
fault-joins-itself = liga uma célula a ela mesma
fault-corner = tem mais de quatro células, ou mais dígitos do que células
fault-twins = tem listas de dois tamanhos diferentes
fault-bulb = precisa de um bulbo de uma a três células
fault-edge = não começa na borda do tabuleiro

remark = linha { $line }: { $remark }
two-remarks = { $one }; e { $other }
remark-names-variant = o texto antes deste sudoku menciona uma variante, mas aqui só valem as regras clássicas
remark-single-digits =
    todos os dígitos isolados desta grade de anotações foram lidos como iniciais, embora alguns possam ser do jogador ou
    candidatos sozinhos
remark-solution-of-bad = uma grade foi ignorada, tida como a solução ou uma posição do sudoku inválido ao lado
remark-long-list = em uma lista tão longa, só são lidos os dígitos iniciais, e não a posição
remark-full-beside = esta grade está completa e pode ser uma solução, já que { $fault }
remark-full = esta grade está completa: é uma solução, e nenhum sudoku foi encontrado com ela
remark-late-map =
    estas regiões vieram depois de os seus dígitos iniciais serem lidos como um sudoku clássico, por isso há resposta para
    ambos: escreva as duas partes na mesma linha
remark-position = a grade seguinte, que só acrescenta dígitos, foi lida como a posição de um jogador
remark-mask = a máscara desta grade não diz quais células são as iniciais, por isso foi usado o menor grupo com solução única
remark-short-row = uma fileira tem menos de 9 campos: os que faltam foram lidos como células vazias no fim dela
remark-spaces = cada espaço foi lido como uma célula vazia
remark-joined = foram reunidas 81 células que não estão dispostas em fileiras de nove
remark-deleted = os candidatos eliminados foram ignorados, pois nem todos são formados por dígito, fileira e coluna
remark-full-stop = o último ponto foi lido como ponto final
remark-last-dot = o último ponto foi lido como uma célula: se for um ponto final, falta uma célula
remark-tall-boxes = os blocos foram lidos com { $height } fileiras de altura, pois os largos não dão solução única
remark-drawings = este sudoku tem desenhos que nenhuma regra conhecida explica, por isso pode haver uma regra só no texto
remark-no-givens = nenhum dígito está marcado como `given`, por isso todos foram ignorados, como sendo de um jogador
remark-loose-arrow = a linha de uma seta começa em { $cell }, fora do bulbo, e a primeira célula de uma linha não conta

rule-in-words =
    alguma regra deste sudoku só aparece no texto: { $sign ->
        [none] as regras conhecidas não deixam nenhuma solução
        [many] as regras conhecidas deixam mais de uma solução
        [differs] as regras conhecidas dão uma solução diferente da que vem com o sudoku
        [breaks] a solução que vem com o sudoku viola as regras conhecidas
       *[stated] é o que o próprio sudoku diz
    }
