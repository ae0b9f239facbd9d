description = 会讲解的数独。在你的所有设备上，独自玩或一起玩。
needs-scripts = Ninefold需要启用JavaScript。
too-old = 浏览器版本过旧。Ninefold需要Safari 16.5、Firefox 121、Chrome 120或更新的版本。

guest = 访客
browser-on = { $system }上的{ $browser }
standings-column =
    { $column ->
        [place] 名次
        [name] 昵称
        [time] 用时
        [time_ms] 用时（毫秒）
        [mistakes] 错误
        [filled] 已填格数
        [blanks] 空格数
       *[left] 已退出
    }

puzzle-warning = 题目{ $label }：{ $warning }
puzzle-unexplained = 题目{ $label }：{ $why }
puzzle-explained =
    题目{ $label }：{ $difficulty ->
        [easy] 简单
        [medium] 中等
        [hard] 困难
       *[diabolical] 地狱
    }，难度分{ $rating }
several-solutions = 这道题不止一个解
position-unlisted = 局面{ $label }：{ $why }
position-listed = 局面{ $label }：{ $count }个步骤
digits-clash = { $cells }的数字有冲突
