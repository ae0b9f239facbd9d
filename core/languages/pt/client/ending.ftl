solved = Resolvido!
solved-together = Resolvido em grupo!
hints = Dicas
next = Próximo jogo
unsaved = Ainda não salvo: estes números são provisórios.
race-penalty = Na classificação, os erros aumentam este tempo.
race-unsaved = Ainda não salvo: o relógio da corrida só para quando o servidor recebe as suas jogadas.
race-clock = Aqui você terminou em { $time }, mas na corrida vale o momento em que o servidor fica sabendo.
