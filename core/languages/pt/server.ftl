description = Sudoku que se explica, em todos os seus dispositivos, a sós ou em grupo.
needs-scripts = O Ninefold precisa de JavaScript.
too-old = Este navegador é antigo demais para o Ninefold, que exige Safari 16.5, Firefox 121, Chrome 120 ou mais recente.

guest = Visitante
browser-on = { $browser } no { $system }
standings-column =
    { $column ->
        [place] posição
        [name] nome
        [time] tempo
        [time_ms] tempo_ms
        [mistakes] erros
        [filled] preenchidas
        [blanks] vazias
       *[left] saiu
    }

puzzle-warning = sudoku { $label }: { $warning }
puzzle-unexplained = Sudoku { $label }: { $why }
puzzle-explained =
    Sudoku { $label }: { $difficulty ->
        [easy] fácil
        [medium] médio
        [hard] difícil
       *[diabolical] diabólico
    }, grau { $rating }
several-solutions = este sudoku tem mais de uma solução
position-unlisted = Posição { $label }: { $why }
position-listed =
    Posição { $label }: { $count ->
        [0] { $count } passos
        [one] { $count } passo
       *[other] { $count } passos
    }
digits-clash = há dígitos em conflito em { $cells }
