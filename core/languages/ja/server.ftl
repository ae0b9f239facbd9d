description = 解き方がわかるナンプレ。どの端末でも、ひとりでも、みんなでも。
needs-scripts = NinefoldにはJavaScriptが必要です。
too-old = このブラウザは古いため、Ninefoldを使えません。Safari 16.5、Firefox 121、Chrome 120以降が必要です。

guest = ゲスト
browser-on = { $system }の{ $browser }
standings-column =
    { $column ->
        [place] 順位
        [name] 名前
        [time] タイム
        [time_ms] タイム（ミリ秒）
        [mistakes] ミス
        [filled] 記入数
        [blanks] 空きマス数
       *[left] 退出
    }

puzzle-warning = 問題{ $label }：{ $warning }
puzzle-unexplained = 問題{ $label }：{ $why }
puzzle-explained =
    問題{ $label }：{ $difficulty ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
       *[diabolical] 超上級
    }、難度{ $rating }
several-solutions = この問題には解が複数あります
position-unlisted = 局面{ $label }：{ $why }
position-listed = 局面{ $label }：手順{ $count }件
digits-clash = { $cells }の数字が矛盾しています
