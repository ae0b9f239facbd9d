title = Ajustes
lead = Eles acompanham você em todos os dispositivos vinculados.
all-settings = Nome, dispositivos e chaves

preferences = Jogo
language = Idioma
theme = Tema
themes =
    .system = Automático
    .light = Claro
    .dark = Escuro
show-timer =
    .label = Cronômetro
    .detail = O tempo corre mesmo quando oculto
show-mistakes =
    .label = Contador de erros
    .detail = Conta cada dígito errado
show-wrong =
    .label = Dígitos errados
    .detail = Marca o dígito que não é o da solução
show-conflicts =
    .label = Conflitos
    .detail = Marca o dígito que se repete ou viola outra regra
show-candidates =
    .label = Candidatos automáticos
    .detail = Mostra o que cabe em cada célula, no lugar das notas
clean =
    .label = Limpar notas
    .detail = Um novo dígito sai das notas das células que o veem
digit-first =
    .label = Dígito primeiro
    .detail = Escolha um dígito e depois toque nas células
offer-singles =
    .label = Sugerir completar
    .detail = Quando só restam únicos. Conta como dica
mute-teammates =
    .label = Silenciar colegas
    .detail = O leitor de tela não anuncia as jogadas deles

name = Nome
name-detail = Quem joga com você o vê. Se você mostrar os seus tempos do dia, todos o veem.
save = Salvar
name-saved = Nome salvo.

devices = Dispositivos e chaves
no-devices = Nada é guardado sobre você até que comece um jogo.
sign-in-for-devices = Entre de novo para vê-los.
unnamed-device = Dispositivo
this-device = Este dispositivo
about-device =
    .browser = Navegador · último uso: { $when }
    .key = Chave · último uso: { $when }
    .read-only = Chave só de leitura · último uso: { $when }
remove = Remover
remove-named = Remover { $label }
remove-title = Remover { $label }?
remove-detail =
    .browser = Ele perde de imediato o acesso aos seus jogos.
    .key =
        A chave deixa de funcionar de imediato. Um navegador que entrou com ela aparece à parte na lista e mantém a sessão.
    .read-only = A chave deixa de funcionar de imediato.
link = Continuar em outro dispositivo

new-key = Criar uma chave
key-detail = Com uma chave, um script seu pode jogar como você.
read-only =
    .label = Chave só de leitura
    .detail = Pode ver os seus jogos, sem alterar nada
key-label = Para que serve a chave
key-placeholder = Meu script
key-title = Sua nova chave
key = Chave
key-once = Copie-a agora: ela só é mostrada desta vez. Quem a tiver pode jogar como você.
read-only-key-once = Copie-a agora: ela só é mostrada desta vez. Quem a tiver pode ver todos os seus jogos e resultados.
key-example = Em um script:
reference = Referência da API

your-key = Sua chave

data = Seus dados
data-detail = O servidor guarda o seu nome, ajustes, dispositivos, jogos, corridas, resultados e treinos, e mais nada.
download = Baixar meus dados
downloading =
    { $megabytes ->
        [0] Reunindo os seus dados…
       *[other] Reunindo os seus dados… { $megabytes } MB até agora.
    }
downloaded = Procure “{ $name }” nos seus downloads.
download-cut = O download foi interrompido, e nenhum arquivo foi salvo. Tente de novo.
download-damaged = Parte dos seus dados está danificada no servidor. O arquivo tem todo o resto e indica o que falta.
download-lacks =
    { $moves ->
        [one] Falta nele { $moves } jogada que este dispositivo não conseguiu enviar.
       *[other] Faltam nele as { $moves } jogadas que este dispositivo não conseguiu enviar.
    }
sign-out = Sair
sign-out-title = Encerrar a sessão?
sign-out-detail = Você vai precisar de uma chave ou de outro dispositivo vinculado para recuperar os seus jogos.
sign-out-loses =
    { $moves ->
        [one] Este dispositivo guarda { $moves } jogada que o servidor não tem, e ela se perde se você sair.
       *[other] Este dispositivo guarda { $moves } jogadas que o servidor não tem, e elas se perdem se você sair.
    }
sign-out-anyway = Sair mesmo assim
erase = Excluir meus dados
erase-title = Excluir todos os seus dados?
erase-detail =
    Os seus jogos, estatísticas, dispositivos e chaves são excluídos de vez. Um tabuleiro em que outras pessoas jogam passa
    para elas.
erase-action = Excluir tudo
