title = Idioma
automatic =
    .label = Automático
    .detail = O idioma deste navegador
made-by-model = As traduções foram feitas por um modelo de linguagem, e nenhum falante nativo as leu.
later = O idioma vai mudar assim que for possível contatar o servidor.
