title =
    .race = Corrida · { $difficulty }
    .daily = Do dia · { $difficulty }
    .past-daily = { $date } · { $difficulty }
home = Início
menu = Menu
time = Tempo
mistakes = Erros
mistakes-under =
    { $count ->
        [one] Erro
       *[other] Erros
    }
at-least = { $count }+
pause = Pausar
resume = Retomar
paused = Em pausa
carry-on = Voltar ao jogo
signs =
    .saved = Salvo
    .saving = Salvando
    .connecting = Conectando
    .offline = Offline
    .full = Não salvo
    .signed-out = Sem sessão
board-help = As setas movem, os dígitos preenchem, e o ponto de interrogação lista todas as teclas.

undo = Desfazer
redo = Refazer
erase = Apagar
hint = Dica
tools = Recursos
modes =
    .value = Dígitos
    .corner = Canto
    .note = Notas
    .colour = Cor
    .palette = Mais
left =
    { $count ->
        [0] não falta nenhum
        [one] falta { $count }
       *[other] faltam { $count }
    }
pairs = Pares

lit-cells =
    { $count ->
        [0] Nenhuma célula destacada
        [one] { $count } célula destacada
       *[other] { $count } células destacadas
    }
cells-changed = { $count } células alteradas
house =
    .row = Linha { $number }: { $digits }
    .column = Coluna { $number }: { $digits }
    .box = Bloco { $number }: { $digits }
blank = vazia
teammate = Um colega
by = { $name }: { $what }
wrong-at = { $place }: dígito errado.
mistakes-now = Erros: { $count }.
ignored =
    .no_selection = Selecione uma célula primeiro.
    .given = Um dígito inicial não pode ser alterado.
    .filled = Uma célula preenchida não aceita anotações.
    .nothing_to_undo = Nada para desfazer.
    .nothing_to_redo = Nada para refazer.
surprises =
    .superseded = Um colega alterou isso depois, e o trabalho dele foi mantido.
    .not_next = O jogo já tinha avançado em outro lugar, por isso essa ação foi ignorada.
needs-server = Isso exige conexão.
travel-waits = Isso vai aparecer quando a conexão voltar.
refused = Uma jogada não foi salva. { $why }
crossed = Enquanto isso, este jogo também avançou em outro lugar. As suas jogadas daqui entraram por cima.
solved-meanwhile = Este jogo foi resolvido em outro lugar antes de as suas últimas jogadas chegarem.
restored = O servidor foi restaurado de uma cópia de segurança, e este jogo voltou a um ponto anterior.
moves-wait = As suas jogadas aguardam neste dispositivo.
sign-in = Entrar
why = Por quê?
at-risk = Este navegador não consegue guardar as suas jogadas. Mantenha a página aberta até aparecer Salvo.
