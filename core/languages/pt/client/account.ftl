pairing = Continuar em outro dispositivo
scan = No outro dispositivo, leia o código QR ou digite isto em “Digitar um código”.
expires-in = Funciona uma vez e expira em { $time }. Quem o usar joga como você, por isso use-o só nos seus dispositivos.
expired = Esse código expirou.
new-code = Gerar novo código
linked = O outro dispositivo foi vinculado. Agora os seus jogos acompanham você nos dois.
done = Pronto

pair-title = Vincular este dispositivo?
pair-detail = Este dispositivo vai jogar como a pessoa para quem o código foi criado, com os mesmos jogos e ajustes.
pair-warning =
    Isto é só para os seus próprios dispositivos. Se você não criou este link nem o pediu a quem administra o site, não
    continue: peça um convite.
pair-merge = Se você já tem jogos aqui, poderá escolher se quer juntá-los. A junção não pode ser desfeita.
pair-action = Vincular este dispositivo
paired = Este dispositivo está vinculado.
bad-code =
    .title = Este código não funciona
    .detail =
        Ele pode estar mal digitado, já usado ou expirado. Gere outro no seu outro dispositivo, ou peça a quem administra
        o site.

signed-out-title = A sessão deste dispositivo foi encerrada
recover = Recuperar meus jogos
sign-in-detail = Se você guardou uma chave de recuperação, abra o arquivo dela, ou cole ou digite a chave.
no-key =
    Não tem chave? Em um dispositivo que ainda tenha os seus jogos, escolha “Continuar em outro dispositivo” para obter um
    código. Quem administra este servidor também pode lhe dar um.
open-key-file = Abrir o arquivo da chave
no-key-in-file = Não há nenhuma chave nesse arquivo. Procure um chamado “{ $name }”.
key-file-name = Chave de recuperação do Ninefold.txt
code-or-key = Código ou chave
sign-in = Entrar
signed-in = Sessão iniciada.
bad-key = Essa chave não funciona. Ela pode estar mal digitada ou ter sido removida.
read-only-key = Essa chave é só de leitura, para scripts. Não serve para entrar.
afresh = Continuar como novo jogador
afresh-detail =
    { $moves ->
        [0] Os seus jogos ficam com o jogador antigo, e você ainda pode entrar mais tarde.
        [one] Os seus jogos ficam com o jogador antigo. Este dispositivo guarda { $moves } jogada não salva, caso você entre mais tarde.
       *[other] Os seus jogos ficam com o jogador antigo. Este dispositivo guarda as { $moves } jogadas não salvas, caso você entre mais tarde.
    }

merge-title = Você já tem jogos aqui
merge = Juntar tudo
merge-detail = Se você juntar tudo, os jogos e dispositivos dos dois passam a ser de um só jogador. Isso não pode ser desfeito.
leave-behind = Deixá-los para trás
leave-behind-detail = Se você os deixar para trás, só outro dispositivo vinculado ou uma chave poderá abri-los de novo.
