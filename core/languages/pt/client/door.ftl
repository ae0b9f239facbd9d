title = Sudoku, só com convite
detail = Digite o código que você recebeu, ou abra o link que lhe enviaram.
no-code = Não tem código? Peça a quem cuida deste site, ou a alguém que joga aqui.
needed = Você precisa de um convite para jogar aqui.
needed-afresh = Aqui, um novo jogador precisa de convite. Abra o link do convite, ou escolha “Digitar um código” na página inicial.
spent = Este convite já não aceita novos jogadores. Peça um novo link.
perhaps-removed = Se quem cuida deste site removeu você, não será possível entrar. Peça um novo convite.

invited = Você recebeu um convite para jogar sudoku
what-happens = Não há senha. Este dispositivo se lembra de você, e quem joga com você vê o seu nome.
accept = Começar a jogar
already-in = Você já joga aqui.
withdrawn =
    .title = Este convite não aceita novos jogadores
    .detail = Quem cuida deste site o cancelou. Peça um novo código ou link.
bad-link =
    .title = Este convite não funciona
    .detail = Ele pode estar mal digitado, esgotado ou fora do prazo. Peça um novo link.
