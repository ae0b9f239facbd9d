difficulty = Dificuldade
copy = Copiar
copy-named = Copiar: { $what }
copied = Copiado.
copy-by-hand = Este navegador não permitiu copiar. O texto está selecionado, para você copiá-lo.
qr = Código QR do link
your-name = Seu nome

loopback-only =
    Só este computador alcança o servidor. Para deixar entrar um telefone da mesma rede, reinicie o servidor com isto junto
    das outras opções:
localhost = Este link chama este computador de “localhost”, endereço que outros dispositivos não conseguem abrir.
use-network-address =
    No outro dispositivo, abra o endereço de rede deste computador, como http://192.168.1.20:{ $port }, e escolha “Digitar
    um código”.

play = Reproduzir
pause = Pausar
back = Voltar
forward = Avançar
speed = Velocidade
times = { $factor }×
