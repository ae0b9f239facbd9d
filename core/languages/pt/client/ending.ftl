solved = Resolvido!
solved-together = Resolvido em grupo!
hints = Dicas
hints-under =
    { $count ->
        [one] Dica
       *[other] Dicas
    }
next = Próximo jogo
next-together = Próximo em grupo
unsaved = Ainda não salvo: estes números são provisórios.
race-penalty = São { $time }, mais { $penalty } por erros.
race-unsaved = Ainda não salvo: o relógio da corrida só para quando o servidor recebe as suas jogadas.
race-clock = Aqui você terminou em { $time }, mas na corrida vale o momento em que o servidor fica sabendo.
