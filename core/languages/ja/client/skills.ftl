title = テクニック
lead = 苦戦したテクニックは、少しずつ間隔を空けながら復習に登場します。
jump = あなたのテクニック
empty = 問題や練習問題を解くと、自力で見つけられるテクニックと、練習したいテクニックがここに表示されます。
studying = コーチがゲームを分析しています…
away = コーチから応答がありません。応答があり次第、テクニックを表示します。
to-lessons = レッスンを見る
weak = 要練習
others = その他
none-weak = 今は復習するものがありません
found =
    { $alone ->
        [0] { $helped }ゲームで助けを借りて見つけました。自力ではまだです。
       *[other] { $helped ->
            [0] { $alone }ゲームで自力で見つけました。
           *[other] { $alone }ゲームで自力で、{ $helped }ゲームで助けを借りて見つけました。
        }
    }
share-alone = 自力 { $share }
results = 練習：{ $tried }問中{ $right }問を一発で正解。
troubles =
    .hints = ヒント{ $count }回
    .mistakes = ミス{ $count }回
    .waits = 長考{ $count }回
due-now = 要復習
due-in =
    { $days ->
        [0] 今日このあと復習
        [1] 明日復習
       *[other] { $days }日後に復習
    }
practise = 練習する
practise-own = 行き詰まった局面
named = { $action }：{ $name }
