statement =
    { $clue-kind ->
        [cage] Os dígitos { $clue-as-de } somam { $value }.
        [arrow] A soma dos dígitos ao longo { $clue-as-de } é o número do círculo.
        [double_arrow] Os dígitos internos { $clue-as-de } somam o mesmo que as duas pontas.
        [region_sum] { CAPITAL($clue) } tem a mesma soma em cada região por onde passa.
        [zipper] { CAPITAL($clue-as-em) }, os dígitos à mesma distância do meio dão sempre a mesma soma. Se houver célula central, ela contém essa soma.
        [little_killer] Os dígitos { $clue-as-de } somam { $value } e podem se repetir.
        [difference] { CAPITAL($clue) } liga dígitos cuja diferença é { $value }.
        [ratio] { CAPITAL($clue) } liga um dígito { $value ->
            [2] ao seu dobro
           *[other] a outro que vale { $value } vezes o primeiro
        }.
        [xv] { CAPITAL($clue) } liga dígitos que somam { $value }.
        [nonconsecutive] Dígitos vizinhos sem ponto entre eles não podem ser consecutivos.
        [negative_ratio] Todos os pontos pretos estão indicados, logo dígitos vizinhos sem ponto entre eles não têm a proporção de um ponto preto.
        [negative_xv] Todos os X e V estão indicados, logo dígitos vizinhos sem essas marcas não somam 5 nem 10.
        [maximum] { CAPITAL($clue) } é maior que os seus vizinhos.
        [minimum] { CAPITAL($clue) } é menor que os seus vizinhos.
        [clone] Cada célula { $clue-as-de } tem o mesmo dígito que a sua gêmea.
        [palindrome] { CAPITAL($clue) } tem a mesma leitura nos dois sentidos.
        [quadruple] As células em volta { $clue-as-de } têm de conter { $digits }.
        [thermometer] Os dígitos crescem ao longo { $clue-as-de }.
        [slow_thermometer] Os dígitos nunca diminuem ao longo { $clue-as-de }.
        [whisper] { CAPITAL($clue-as-em) }, a diferença entre vizinhos é de pelo menos { $value }.
        [renban] { CAPITAL($clue) } contém dígitos consecutivos, em qualquer ordem.
        [nabner] { CAPITAL($clue-as-em) }, não há dois dígitos iguais nem consecutivos.
        [between] Os dígitos internos { $clue-as-de } ficam estritamente entre os valores das pontas.
        [lockout] As pontas { $clue-as-de } diferem em pelo menos { $half }, e os dígitos internos ficam fora do intervalo entre elas.
        [entropic] Quaisquer três células seguidas { $clue-as-de } têm um dígito baixo, um médio e um alto.
        [modular] Quaisquer três células seguidas { $clue-as-de } dão restos diferentes na divisão por 3.
        [sandwich] { CAPITAL($clue) } diz que os dígitos entre o 1 e o { $size } somam { $value }.
        [x_sum] { CAPITAL($clue-as-em) }, o primeiro dígito diz quantos dígitos somar, contando com ele. A soma é { $value }.
        [skyscraper] Um dígito é visível se for maior que todos os anteriores. { CAPITAL($clue) } diz quantos são visíveis: { $value }.
        [column_indexer] O dígito de um índice de coluna indica uma coluna. Nela, na mesma linha, fica o número da coluna do próprio índice.
        [row_indexer] O dígito de um índice de linha indica uma linha. Nela, na mesma coluna, fica o número da linha do próprio índice.
        [box_indexer] O dígito de um índice de bloco indica uma posição no seu bloco. Nela fica o número da posição do próprio índice.
       *[other] { CAPITAL($clue) } diz: { $meaning }
    }
