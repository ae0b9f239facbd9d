waiting =
    { $moves ->
        [0] Os seus jogos ficam inacessíveis até você entrar de novo.
        [one] { $moves } jogada será salva quando você entrar de novo.
       *[other] { $moves } jogadas serão salvas quando você entrar de novo.
    }
sign-in = Entrar
another-players =
    { $moves ->
        [one] Este dispositivo guarda { $moves } jogada não salva, de quando era de outro jogador. Entre como esse jogador para salvar o jogo.
       *[other] Este dispositivo guarda { $moves } jogadas não salvas, de quando era de outro jogador. Entre como esse jogador para salvar o jogo.
    }
refused =
    { $moves ->
        [one] Não foi possível salvar { $moves } jogada feita neste dispositivo. O jogo pode ter sido excluído ou danificado, ou talvez você já não jogue nele.
       *[other] Não foi possível salvar { $moves } jogadas feitas neste dispositivo. O jogo pode ter sido excluído ou danificado, ou talvez você já não jogue nele.
    }
full =
    { $moves ->
        [one] { $moves } jogada feita neste dispositivo só poderá ser salva quando o servidor tiver espaço. { $why }
       *[other] { $moves } jogadas feitas neste dispositivo só poderão ser salvas quando o servidor tiver espaço. { $why }
    }
open = Abrir
discard = Descartar
discard-title =
    { $moves ->
        [one] Descartar { $moves } jogada?
       *[other] Descartar { $moves } jogadas?
    }
discard-detail = A única cópia está neste dispositivo.
