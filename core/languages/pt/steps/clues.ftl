clue-look = Observe { $clue }.
clue-cells-look = Observe { $cells } e lembre-se { $clue-as-de }.
going-by =
    { $noted ->
        [yes] Pelos candidatos
       *[no] Nesta posição
    }
bound =
    { $what } é no { $least ->
        [yes] mínimo
       *[no] máximo
    } { $number }

so-is = Portanto, { is }.
so-not = Portanto, { are-not }.
share = { $digits } para { $cells }
so-keep = Isso deixa apenas { $shares }.
also-keep = Também deixa apenas { $shares }.

partners-only = { $cell } é { $digits }, que só combina com { $partners }.
partners-barred = { $cell } é { $digits }, que não combina com { $barred-as-nem }.
partners-none =
    { $clue-kind ->
        [whisper] Nenhum dígito fica tão longe de { $digits }.
        [difference] Nenhum dígito fica a essa distância de { $digits }.
        [ratio] Nenhum dígito forma um par assim com { $digits }.
        [xv] Nenhum outro dígito dá essa soma com { $digits }.
       *[other] Nenhum dígito combinaria com { $victims }.
    }
partners-none-nor = O mesmo vale para { $clues }.
partners-none-anywhere = O mesmo vale para todas as pistas desse tipo.
partner-shared = Se { is }, então { $ends } têm de ser ambas { $partner }. Mas elas se veem, logo não podem ser iguais.

climb =
    { $anchor }. { $upward ->
        [yes] Contando em ordem crescente
       *[no] Contando em ordem decrescente
    } a partir daí{ $noted ->
        [yes] , só com os candidatos
       *[no] { "" }
    }, { $bounds }.
climb-also = Mais adiante, { $bounds }.
side =
    { $cells } { $cells-count ->
        [one] tem
       *[other] têm
    } dígito { $is_low ->
        [yes] baixo
       *[no] alto
    }
highs-and-lows =
    Dois dígitos baixos ({ $low }) são sempre próximos demais para isso, assim como dois altos ({ $high }). Logo, baixos e
    altos se alternam.
highs-and-lows-known = { going-by }, { $known }, logo { $sides }.

required-once =
    { $others-count ->
        [0] Só resta { $cell } para o { $digit }.
       *[other] O { $digit } não é candidato em { $others-as-nem }.
    }
required-places =
    { $digits-count ->
        [one] O { $digits } fica em { $places }
       *[other] Cada um dos dígitos { $digits } fica em { $places }
    }
required-in-house = { required-places }, logo não cabe em outro lugar { $house-as-de }.
required-seen =
    { required-places }, logo não cabe em nenhuma célula que veja { $places-count ->
        [2] ambas
       *[other] todas elas
    }.
required-by-trial =
    Pelos candidatos, não há como cumprir a pista sem { $partly ->
        [yes] { a-digit } em { $places }
       *[no] { a-digit }
    }.
required-by-house = O { $digit } { $house-as-de } tem de ficar em { $places }.
required-by-house-barring = Seja qual for o lugar, não há como cumprir a pista com { $victims }.

leftovers-look = Compare { $lines } com { $regions }.
leftovers =
    Toda linha, coluna e região tem cada dígito uma vez, logo os dígitos { $lines-as-de } são os mesmos { $regions-as-de }.
leftovers-sides =
    Tirando as células em comum, as sobras têm de coincidir: { $inside } de um lado, e { $outside } do outro.
leftovers-holding = Um lado tem { $digits } em { $holders }, logo o outro precisa do mesmo.
leftovers-lacking =
    { $cells-count ->
        [one] { $cells } não pode ser
       *[other] Nenhuma das células { $cells } pode ser
    } { $digits-as-nem }, logo nenhuma célula do outro lado pode.

sandwich-empty = Logo, { $crusts } ficam lado a lado.
sandwich-fillings =
    { going-by }, o recheio só pode ser { $sets }, o que ocupa { $lengths } { $longest ->
        [one] célula
       *[other] células
    }.
sandwich-lengths = { going-by }, isso ocupa { $lengths } células.
sandwich-crust = o { $digit } em { $places }
sandwich-crusts = Assim, só há espaço para { $places }.
sandwich-both-crusts = Assim, { $crusts } só cabem em { $places }.
sandwich-other-crust = Com { $placed }, temos { $open }.
sandwich-inside =
    { $length ->
        [0] Nenhum outro dígito cabe em { $first } nem em { $last }.
       *[other] Os dígitos da soma ficam entre { $first } e { $last }, e todos os outros, do lado de fora.
    }
sandwich-anywhere = Onde quer que o sanduíche esteja, os dígitos da soma ficam dentro dele, e todos os outros, fora.
ways-x-sum = { going-by }, esses dígitos só podem ser { $sets }.
ways-x-sum-order = O primeiro dígito da soma vem na frente, os demais seguem em qualquer ordem, e os que não entram nela vêm depois.
ways-x-sum-many = { going-by }, isso só é possível se { $cell } for { $first }, e só com certos dígitos nas células contadas.
ways-skyline = { going-by }, os dígitos visíveis só podem ser { $sets }, e cada um dos outros se esconde atrás de um maior.
ways-skyscraper = Com { $victims }, haveria dígitos visíveis a mais ou a menos.
ways-quadruple = { going-by }, com { $victims } faltariam células para esses dígitos.
ways-in-threes = Logo, o tipo de dígito se repete de três em três células.
ways-in-order = { going-by }, essa ordem só permite { $shares }.
ways-ends =
    { going-by }, com { $victims }, nenhum dígito na outra ponta { $is_between ->
        [yes] deixa espaço para as células do meio
       *[no] fica longe o bastante e ainda deixa um dígito para cada célula interna
    }.
ways-known-ends = As pontas são { $ends }.
ways-inner =
    { going-by }, nenhum par de dígitos que sirva nas pontas deixa { $digits } { $is_between ->
        [yes] dentro do seu intervalo
       *[no] fora do seu intervalo
    }.
ways-indexer = Logo, o dígito de { $cell } diz onde está o { $digit }.
ways-indexer-agreeing = { going-by }, os dois só concordam se { $cell } for { $digits } e o { $digit } estiver em { $places }.
ways-other = { going-by }, não há como fazer isso com { $victims }.
