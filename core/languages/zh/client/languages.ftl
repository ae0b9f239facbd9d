title = 语言
automatic =
    .label = 自动
    .detail = 跟随浏览器的语言
made-by-model = 译文由语言模型生成，未经母语人士审阅。
later = 连上服务器后就会切换语言。
