title = Técnicas
lead = A que lhe deu trabalho volta para o treino, em intervalos cada vez maiores.
jump = Suas técnicas
empty = Resolva um sudoku ou faça um exercício, e aqui aparecem as técnicas que você encontra sem ajuda e as que vale treinar.
studying = O treinador ainda está estudando os seus jogos…
away = O treinador não respondeu. As suas técnicas vão aparecer quando ele responder.
to-lessons = Ver as lições
weak = Para treinar
others = As outras
none-weak = O treino está em dia
found =
    { $alone ->
        [0] { $helped ->
            [0] Ainda não encontrada.
            [one] Encontrada com ajuda em { $helped } jogo, mas ainda não sem ela.
           *[other] Encontrada com ajuda em { $helped } jogos, mas ainda não sem ela.
        }
        [one] { $helped ->
            [0] Encontrada sem ajuda em { $alone } jogo.
           *[other] Encontrada sem ajuda em { $alone } jogo, e com ajuda em { $helped }.
        }
       *[other] { $helped ->
            [0] Encontrada sem ajuda em { $alone } jogos.
           *[other] Encontrada sem ajuda em { $alone } jogos, e com ajuda em { $helped }.
        }
    }
share-alone = { $share } sem ajuda
results = Treino: acertou { $right } de { $tried } na primeira tentativa.
troubles =
    .hints =
        { $count ->
            [0] { $count } dicas
            [one] { $count } dica
           *[other] { $count } dicas
        }
    .mistakes =
        { $count ->
            [0] { $count } erros
            [one] { $count } erro
           *[other] { $count } erros
        }
    .waits =
        { $count ->
            [0] { $count } esperas longas
            [one] { $count } espera longa
           *[other] { $count } esperas longas
        }
due-now = Treinar agora
due-in =
    { $days ->
        [0] Treinar ainda hoje
        [1] Treinar amanhã
       *[other] Treinar em { $days } dias
    }
practise = Treinar
practise-own = Onde você parou
named = { $action }: { $name }
