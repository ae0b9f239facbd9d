title = Chave de recuperação
why =
    Não há senha: o navegador se lembra de você. Se um dia os dados dele forem apagados ou perdidos, uma chave de
    recuperação traz os seus jogos de volta.
make = Criar chave de recuperação
lost = Perdeu a sua? Crie outra e remova a antiga em “Dispositivos e chaves”.

offer-title = Proteja os seus jogos
decline = Não, obrigado
later = Você pode criar uma a qualquer momento em Ajustes.
played-before = Já jogou aqui?

label = Chave de recuperação
dialog-title = Sua chave de recuperação
save-now = Guarde-a agora, pois ela só é mostrada desta vez.
save-file = Salvar como arquivo
saved = Procure “{ $name }” nos seus downloads. Envie-o para o seu e-mail ou imprima-o, para o caso de perder este dispositivo.
how-to-use = Para usá-la, vá a { $host } e escolha “Recuperar meus jogos”.
secret = Não a mostre a ninguém: quem a tiver pode jogar como você.
done = Pronto

file =
    .title = Chave de recuperação do Ninefold
    .title-named = Chave de recuperação do Ninefold para { $name }
    .when = Se o Ninefold se esqueceu de você, ou se você tem um novo telefone ou computador:
    .go = 1. Vá a { $address }
    .choose = 2. Escolha "Recuperar meus jogos". A opção fica na página inicial e em Ajustes.
    .open = 3. Escolha "Abrir o arquivo da chave" e selecione este arquivo, ou digite a chave acima.
    .secret = Não mostre isto a ninguém: quem tiver a chave pode jogar como você.
