a-technique =
    { $technique ->
        [full_house] uma última célula livre
        [hidden_single] um único oculto
        [naked_single] um único nu
        [direct_pointing] um único revelado por apontamento
        [direct_claiming] um único revelado por reivindicação
        [direct_hidden_pair] um único revelado por um par oculto
        [direct_hidden_triple] um único revelado por um trio oculto
        [pointing] um par ou trio de apontamento
        [claiming] um par ou trio de reivindicação
        [naked_pair] um par nu
        [hidden_pair] um par oculto
        [naked_triple] um trio nu
        [hidden_triple] um trio oculto
        [naked_quad] um quarteto nu
        [hidden_quad] um quarteto oculto
        [x_wing] um X-Wing
        [swordfish] um Swordfish
        [jellyfish] um Jellyfish
        [finned_x_wing] um X-Wing com barbatana
        [finned_swordfish] um Swordfish com barbatana
        [finned_jellyfish] um Jellyfish com barbatana
        [skyscraper] um arranha-céu
        [two_string_kite] uma pipa de dois fios
        [turbot_fish] um Turbot Fish
        [empty_rectangle] um retângulo vazio
        [simple_colouring] um caso de coloração simples
        [xy_wing] um XY-Wing
        [xyz_wing] um XYZ-Wing
        [w_wing] um W-Wing
        [wxyz_wing] um WXYZ-Wing
        [vwxyz_wing] um VWXYZ-Wing
        [uvwxyz_wing] um UVWXYZ-Wing
        [unique_rectangle] um retângulo único
        [unique_loop] um ciclo único
        [hidden_rectangle] um retângulo oculto
        [avoidable_rectangle] um retângulo evitável
        [bivalue_universal_grave] um túmulo universal bivalor (BUG)
        [remote_pair] um par remoto
        [x_chain] uma cadeia X
        [x_cycle] um ciclo X
        [xy_chain] uma cadeia XY
        [xy_cycle] um ciclo XY
        [sue_de_coq] um Sue de Coq
        [als_xz] um ALS-XZ
        [als_xy_wing] um ALS-XY-Wing
        [aligned_pair_exclusion] uma exclusão por par alinhado
        [aligned_triple_exclusion] uma exclusão por trio alinhado
        [continuous_loop] um ciclo contínuo
       *[alternating_chain] uma cadeia de inferência alternada
    }

its-cells =
    { $technique ->
        [x_wing] os cantos
        [unique_rectangle] os cantos
        [hidden_rectangle] os cantos
        [avoidable_rectangle] os cantos
        [skyscraper] os topos e as bases
        [two_string_kite] as duas ligações fortes
        [turbot_fish] as duas ligações fortes
        [empty_rectangle] a ligação e o bloco
        [xy_wing] o pivô e as pinças
        [xyz_wing] o pivô e as pinças
        [w_wing] as células gêmeas
       *[other] as suas células
    }

task-place = Encontre { a-technique } e coloque o dígito.
task-pattern = Encontre { a-technique }. Marque { its-cells }, ou um candidato que o padrão elimina.
task-eliminate = Encontre { a-technique } e marque um candidato que o padrão elimina.

right-pattern = Isso é { a-technique }.
right-digit = Isso é { a-technique }.
uncovered-digit = Assim, { $cell } fica com um só candidato, logo é { $digit }.
right-removal =
    { $count ->
        [0] O padrão não elimina mais nada.
        [one] Isso pode sair, e mais um candidato também.
       *[other] Isso pode sair, e mais { $count } candidatos também.
    }

miss-other-pattern = Bem observado, mas isso é { a-technique }.
miss-other-way =
    { $places ->
        [yes] O dígito está certo, mas isso é { a-technique }.
       *[no] Isso pode sair, mas graças a { a-technique }.
    }
miss-too-few =
    { $count ->
        [one] Tudo isso faz parte do padrão. Falta uma célula.
       *[other] Tudo isso faz parte do padrão. Faltam { $count } células.
    }
miss-too-many = Você tem o padrão inteiro, mas deixe { $cells } de fora.
miss-some-cells =
    { $cells-count ->
        [one] Algumas dessas células fazem parte do padrão, mas { $cells } não faz.
       *[other] Algumas dessas células fazem parte do padrão, mas { $cells } não fazem.
    }
miss-no-pattern = Isso não é { a-technique }.
miss-no-useful-pattern = Isso não é { a-technique } com algo para eliminar.
miss-only-victims = Algo sai dali, sim. Marque o candidato que sai, ou selecione as células do próprio padrão.
miss-kept = { $cell } tem de ser { $digit }, logo esse candidato fica. Marque um que saia.
miss-some-candidates = Parte disso está certa, mas não { $wrong }.
miss-in-pattern =
    { $wrong-count ->
        [one] { $wrong } faz parte do padrão, e fica.
       *[other] { $wrong } fazem parte do padrão, e ficam.
    } Marque o que o padrão descarta.
miss-digit = Algo sai de { $cells }, sim, mas é outro dígito.
miss-cell = O dígito está certo, mas o padrão não alcança { $wrong }.
miss-no-removal = Nenhum padrão desse tipo elimina { $wrong }.

flaw-size = Este padrão tem { $size-as-f } células.
flaw-filled =
    { $cells-count ->
        [one] { $cells } já está preenchida.
       *[other] { $cells } já estão preenchidas.
    }
flaw-no-digit = Este padrão exige um candidato comum a todas as células, e estas não têm nenhum.
flaw-no-house = Este padrão fica dentro de uma só linha, coluna ou bloco, e estas células não ficam.
flaw-no-crossing = Este padrão tem duas ou três células, que estão no mesmo bloco e também na mesma linha ou coluna.
flaw-naked = Juntas, estas células têm { $digits }, e o padrão exige exatamente { $size } dígitos.
flaw-hidden =
    O padrão exige { $size } dígitos sem outro lugar na sua unidade. Mas { $house-as-em } há outros lugares para
    { $digits }.
flaw-fish = Este padrão fica onde { $size-as-f } linhas cruzam { $size-as-f } colunas, e estas células não ficam.
flaw-rectangle = Este padrão tem quatro cantos, em duas linhas, duas colunas e apenas dois blocos.
flaw-links = Este padrão exige duas ligações fortes do mesmo dígito: cada uma une os dois únicos lugares dele em uma unidade.
flaw-twins = Este padrão exige duas células com os mesmos dois candidatos, e mais nenhum.
flaw-wing =
    Este padrão exige uma célula com { $width } candidatos que veja as outras duas. Essas têm dois candidatos cada, e não
    há duas células com os mesmos.
flaw-other-places = { CAPITAL($house-as-em) }, o { $digit } também caberia em { $cells }.
flaw-other-digits = { $cell } também poderia ser { $digits }.
flaw-not-last = { $cell } não é a última célula vazia da sua linha, nem da sua coluna, nem do seu bloco.
flaw-seen = { $cell } não pode ser { $digit }: divide linha, coluna ou bloco com o { $digit } de { $holder }.
flaw-idle = Isso é { a-technique }, mas não elimina nada. Encontre um caso que elimine.
