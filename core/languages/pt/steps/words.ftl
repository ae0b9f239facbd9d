candidate = { $digit } em { $cell }
a-digit = um { $digit }
spelled =
    { $count ->
        [0] zero
        [1] { $form ->
            [f] uma
           *[plain] um
        }
        [2] { $form ->
            [f] duas
           *[plain] dois
        }
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
       *[other] { $count }
    }

list-and =
    { $place ->
        [middle] { $head }, { $next }
       *[last] { $head } e { $next }
    }
list-or =
    { $place ->
        [middle] { $head }, { $next }
       *[last] { $head } { word-or } { $next }
    }
# After a negation, a list of alternatives is asked for in the form `nem`.
word-or =
    { $form ->
        [nem] nem
       *[plain] ou
    }
list-plain = { $head }, { $next }
list-clauses = { $head }, e { $next }
list-alternatives = { $head }, ou { $next }
list-sentences = { $head } { $next }
list-removals =
    { $count ->
        [2] { $head }, e { $next }
       *[other] { $place ->
            [middle] { $head }; { $next }
           *[last] { $head }; e { $next }
        }
    }

removal = { the-digits } de { $cells }
# A lone digit takes an article, or "elimine 1 de…" would read as a count.
the-digits =
    { $digits-count ->
        [one] o { $digits }
       *[other] { $digits }
    }
# The verb of a clause: `subj` follows "suponha que", and `fut` follows "se".
verb-is =
    { $form ->
        [subj] seja
        [fut] for
       *[plain] é
    }
verb-are =
    { $form ->
        [subj] sejam
        [fut] forem
       *[plain] são
    }
is = { $cell } { verb-is } { $digit }
is-not = { $cell } não { verb-is } { $digit-as-nem }
are-not =
    { $cells-count ->
        [one] { $cells } não { verb-is } { $digit-as-nem }
       *[other] { $cells } não { verb-are } { $digit-as-nem }
    }
# `are-not`, after "suponha que".
supposed-not =
    { $cells-count ->
        [one] { $cells } não seja { $digit-as-nem }
       *[other] { $cells } não sejam { $digit-as-nem }
    }
seen-are-not =
    { $via-count ->
        [0] { are-not }
       *[other] { $cells }, também { $via-as-em }, não { $cells-count ->
            [one] é
           *[other] são
        } { $digit-as-nem }
    }
sees =
    { $board ->
        [plain] divide linha, coluna ou bloco com
       *[other] vê
    }
# `sees`, after "nenhuma célula que".
may-see =
    { $board ->
        [plain] divida linha, coluna ou bloco com
       *[other] veja
    }
ruled-out =
    nenhuma célula que { may-see } { $holders-count ->
        [2] ambas
       *[other] todas elas
    } pode ser { $digit }: elimine { $gone }

where-digit-look = Veja onde o { $digit } cabe { $houses-as-em }.
so-one-of-them = Assim, { $holders } é { $digit }. Seja qual for, { ruled-out }.
chain-ends = Assim, se { are-not }, então { $end } é. Pelo menos uma delas é { $digit }.
chain-ends-removing =
    { $holders-count ->
        [one] Nenhuma célula que { may-see } { $holders } pode ser { $digit }: elimine { $gone }.
       *[other] Nenhuma célula que { may-see } { $holders } ao mesmo tempo pode ser { $digit }: elimine { $gone }.
    }
loop-joint = Nos dois casos, { $either }, o que descarta { $victims }.
relies-on =
    Diz-se que duas células se veem quando não podem ter o mesmo dígito. Aqui, algumas se veem por causa { $clues-as-de }.
so-remove = Portanto, elimine { $gone }.
also-remove = Elimine também { $gone }.
direct-single = { CAPITAL($house-as-em) }, o { $digit } só cabia em { $places }. Resta apenas um desses lugares, logo { is }.
leaves-single = Com isso, resta um só lugar para o { $digit } { $house-as-em }, logo { $cell } é { $digit }.
