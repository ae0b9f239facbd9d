rules = Regras
no-mistakes = Os erros não contam, e qualquer tabuleiro completo sem conflitos vence.
mistakes = Os erros contam, com base na solução do autor.

broken =
    { $others ->
        [0] Regra violada: { $rule }.
       *[other] Regras violadas: { $rule } e mais { $others }.
    }
broken-at = Na { $cell }.
repeats = Tem o { $digit } duas vezes.
adds-up = Soma { $found }, e não { $sum }.
cannot-reach = Com estes dígitos, não pode somar { $sum }.

full = O tabuleiro está completo.
checking = O servidor está conferindo…
waits = Falta a resposta do servidor, o único que pode julgar estas regras.
breaks-some = Alguns dígitos violam uma regra.
not-the-setters = Ele viola uma regra que só aparece no texto do autor.

cage =
    { $cells ->
        [one] { $sum } em { $cells } célula:
       *[other] { $sum } em { $cells } células:
    }
no-combination = nenhuma combinação serve
cage-title = Combinações
left-out = Só as que têm os dígitos que já estão na gaiola.

sum = Soma { $sum }
total = Total { $total }
entered = Soma { $sum }, resto { $left }
empty =
    { $cells ->
        [0] { $cells } vazias
        [one] { $cells } vazia
       *[other] { $cells } vazias
    }
nothing = Não há gaiola nem soma aqui.
